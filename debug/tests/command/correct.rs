//! Correct programs have no finding, and behave as they do alone.

use crate::harness::*;
use std::process::Command;
use systest::{c, succeed};

#[track_caller]
fn assert_clean(loader: &str, driver: &str, name: &str) -> Run {
    eprintln!("{name}, on {driver} under {loader}");
    let run = Run::of(command(loader, driver, &[]).arg(&*CORRECT).arg(name).env("LATE_LIBRARY", &*LATE));
    run.exits(0, &["opencl-debug: no findings in "])
}

#[test]
fn threads_callbacks_and_queried_handles_are_no_findings() {
    for name in ["threads", "event_callbacks", "link_callback", "number_like_a_handle"] {
        for (loader, driver) in [("ocl-icd", "pocl"), ("khronos", "intel")].into_iter().filter(|it| has(it.1))
        {
            assert_clean(loader, driver, name);
        }
    }
    for name in ["queried_handles", "failed_creation", "number_at_an_old_address"] {
        assert_clean("ocl-icd", "pocl", name);
        assert_clean(other_loader(), "rusticl", name);
    }
}

#[test]
fn a_call_through_the_loader_s_own_address_counts_once() {
    for loader in loaders() {
        let mut command = command(loader, "pocl", &[]);
        Run::of(command.arg(&*CORRECT).arg("sub_devices").env("OPENCL_LAYERS", &*SCARCE))
            .exits(0, &["no findings in 12 calls"]);
    }
}

#[test]
fn late_releases_and_a_parent_s_objects_are_no_leaks() {
    for name in ["exit_handler", "library_destructor", "forks"] {
        for loader in loaders() {
            assert_clean(loader, "pocl", name);
        }
    }
}

#[test]
fn the_quarantine_delays_no_destructor_and_changes_no_count() {
    for driver in ["pocl", "pocl-7.1", "rusticl", "intel"].into_iter().filter(|it| has(it)) {
        for name in ["destructors", "context_destructor", "reference_counts"] {
            assert_clean("ocl-icd", driver, name);
        }
    }
}

#[test]
fn the_quarantine_gives_way_to_an_allocation_and_another_layer_still_runs() {
    for loader in loaders() {
        let run = Run::of(
            command(loader, "pocl", &[]).arg(&*CORRECT).arg("many_buffers").env("OPENCL_LAYERS", &*SCARCE),
        );
        assert_eq!(run.exits(0, &["no findings in "]).output, "out of buffers\n".repeat(4));
    }
}

#[test]
fn memory_does_not_follow_the_number_of_calls() {
    let peak = |calls: u32| {
        let run = Run::of(
            command("ocl-icd", "pocl", &[]).arg(&*CORRECT).arg("many_calls").env("CALLS", calls.to_string()),
        );
        let kib: u32 =
            run.exits(0, &[&format!("no findings in {} calls", calls + 7)]).output.parse().unwrap();
        println!("{calls} calls: {kib} KiB");
        kib
    };
    let (fewer, more) = (peak(1_000_000), peak(10_000_000));
    // One byte for each further call would be 8,789 KiB.
    assert!(more < fewer + 2048, "{fewer} KiB grew to {more} KiB");
}

#[test]
fn the_quarantine_adds_little_to_the_peak_of_memory() {
    for (driver, mib) in [("pocl", "32"), ("rusticl", "32"), ("rusticl", "1")] {
        // Without this variable, the loader leaves the layer out.
        let [alone, checked] = ["unset OPENCL_LAYERS", ":"].map(|first| {
            let script = format!("{first}; MIB={mib} exec $0 large_buffers");
            let run = Run::of(command("ocl-icd", driver, &[]).args(["sh", "-c", &script]).arg(&*CORRECT));
            run.exits(0, &[]).output.parse::<f64>().unwrap()
        });
        println!("{mib} MiB on {driver}: {checked} KiB, {:.2} of the program alone", checked / alone);
        assert!(checked < alone * 1.2, "{mib} MiB on {driver}: {alone} KiB became {checked} KiB");
    }
}

#[test]
fn the_quarantine_keeps_no_kernel_alive() {
    for driver in ["pocl", "rusticl"] {
        assert_clean("ocl-icd", driver, "rebuilds");
    }
}

#[test]
fn a_build_waits_for_an_event_that_another_thread_is_passing_on() {
    let mut command = command("ocl-icd", "rusticl", &[]);
    command.arg(&*CORRECT).arg("rebuilds_beside_a_thread");
    Run::of(command.env("OPENCL_LAYERS", &*SCARCE).env("SCARCE_LAYER", &*SCARCE))
        .exits(0, &["no findings in "]);
}

#[test]
fn a_header_may_be_of_another_context() {
    for driver in ["pocl", "rusticl"] {
        assert_clean("ocl-icd", driver, "shared_header");
    }
}

#[test]
#[ignore = "needs PoCL 7.1 from conda-forge: ci/debug runs it"]
fn a_context_keeps_each_of_its_sub_devices_usable() {
    // PoCL 3.1 and Intel's runtime free such a device.
    assert_clean("ocl-icd", "pocl-7.1", "queried_sub_device");
}

#[test]
fn the_report_at_exit_gives_no_thread_the_time_to_crash() {
    Run::of(on_mock(&["--no-leaks"]).arg(&*PLAIN).arg("busy_at_exit")).exits(0, &["with 2 findings hidden"]);
}

#[test]
fn a_daemon_keeps_its_own_descriptors_and_is_still_checked() {
    assert_clean("ocl-icd", "pocl", "closes_descriptors");
}

#[test]
fn sub_devices_that_are_returned_twice_have_two_references() {
    Run::of(on_mock(&[]).arg(&*PLAIN).arg("same_sub_devices")).exits(0, &["no findings in "]);
}

#[test]
fn an_object_from_an_unchecked_function_is_not_taken_for_a_released_one() {
    let run = Run::of(on_mock(&[]).arg(&*PLAIN).arg("unknown_function"));
    run.exits(0, &["cannot be checked: clCreateContextMOCK", "no findings in "]);
}

#[test]
fn a_queue_is_valid_in_the_callback_that_frees_allocations() {
    for driver in ["pocl", "pocl-7.1"].into_iter().filter(|it| has(it)) {
        assert_clean("ocl-icd", driver, "queue_in_callback");
    }
}

#[test]
fn each_of_two_loaders_gets_its_own_calls() {
    let copy = FOLDER.join("libOpenCL-copy.so");
    std::fs::copy(succeed(c::compiler().arg("-print-file-name=libOpenCL.so.1")).trim(), &copy).unwrap();
    let mut command = command("ocl-icd", "pocl", &[]);
    command.arg(&*CORRECT).arg("two_loaders").env("LOADER_COPY", copy).env("MOCK_DRIVER", &*MOCK);
    Run::of(&mut command).exits(0, &["no findings in 13 calls"]);
}

#[test]
fn a_note_fits_in_the_smallest_stack() {
    case("ocl-icd", &[], &CORRECT, "small_stack").exits(0, &["CL_INVALID_ARG_SIZE", "at fail_a_call"]);
}

#[test]
fn lawful_mappings_and_user_events_are_no_findings() {
    for driver in ["pocl", "rusticl"] {
        assert_clean("ocl-icd", driver, "lawful_mappings");
        assert_clean("ocl-icd", driver, "idle_user_event");
    }
}

#[test]
fn a_probe_gets_no_note() {
    assert_eq!(assert_clean("ocl-icd", "pocl", "probes").report.lines().count(), 1);
}

/// The program is sound under the checker that `run` adds, and its own leaks of OpenCL's objects are still reported.
fn assert_checker_is_silent(run: impl Fn(&mut Command) -> &mut Command) {
    for (name, code, last) in
        [("threads", 0, "no findings"), ("forks", 0, "no findings"), ("keeps_its_context", 1, "2 findings")]
    {
        let report = Run::of(run(&mut on_mock(&[])).arg(name)).exits(code, &[&format!("{last} in ")]).report;
        assert!(
            report.lines().all(|line| line.starts_with("opencl-debug:") || line.starts_with("    at ")),
            "{report}"
        );
    }
}

#[test]
fn address_sanitizer_finds_nothing_in_the_layer() {
    let program = build("plain", &["-fsanitize=address"]);
    assert_checker_is_silent(|command| command.arg(&program));
}

#[test]
fn thread_sanitizer_finds_nothing_in_the_layer() {
    let program = build("plain", &["-fsanitize=thread"]);
    // GCC 12's runtime cannot start with as many random bits in addresses as newer kernels use.
    assert_checker_is_silent(|command| command.args(["setarch", "-R"]).arg(&program));
}

#[test]
fn valgrind_finds_nothing_in_the_layer() {
    assert_checker_is_silent(|command| command.args(["valgrind", "-q", "--leak-check=full"]).arg(&*PLAIN));
}

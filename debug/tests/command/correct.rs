//! Correct programs have no finding, and behave as they do alone.

use crate::harness::*;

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
    for name in ["queried_handles", "failed_creation"] {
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
fn the_quarantine_keeps_to_its_size() {
    let mib = assert_clean("ocl-icd", "rusticl", "large_buffers").output.parse::<u32>().unwrap() / 1024;
    assert!(mib < 900, "the peak was {mib} MiB");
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

//! Each kind of finding, planted in C and in Rust, under both loaders.

use crate::harness::*;
use systest::assert_mentions;

#[test]
fn a_leak_names_its_call_and_line_and_a_loop_is_one_entry() {
    for loader in loaders() {
        let findings = [
            ("leak: mem#1, made by clCreateBuffer", "leaked_buffer"),
            (
                "leak: 100 objects (event#1, event#2, ...), made by clEnqueueMarkerWithWaitList",
                "leaked_events",
            ),
        ];
        case(loader, &[], &FAULTS, "leaks").finds("faults.c", &findings);
        let findings = [
            ("leak: program#1, made by clRetainProgram", "leaked_retain"),
            ("leak: kernel#2, made by clCreateKernelsInProgram", "leaked_kernels"),
        ];
        case(loader, &[], &FAULTS, "leaks_through_outputs").finds("faults.c", &findings);
    }
}

#[test]
fn two_callers_of_one_helper_are_two_places() {
    let findings = [
        ("leak: 3 objects (mem#1, mem#2", "first_caller"),
        ("leak: 2 objects (mem#3, mem#5)", "second_caller"),
    ];
    case("ocl-icd", &[], &FAULTS, "leaks_through_a_helper").finds("faults.c", &findings);
}

#[test]
fn a_released_object_is_refused_although_a_new_one_was_made() {
    let findings = [
        ("use of a released object: mem#1, as `buffer` in clEnqueueWriteBuffer", "stale_used"),
        ("release of a released object: mem#1", "stale_released_again"),
        ("use of a released object: event#1, as `event_list` in clWaitForEvents", "stale_event"),
        ("use of a released object: context#1", "stale_context"),
    ];
    for (loader, driver) in [("ocl-icd", "pocl"), (other_loader(), "pocl"), ("ocl-icd", "rusticl")] {
        let run = Run::of(command(loader, driver, &[]).arg(&*FAULTS).arg("released"));
        let history =
            ["mem#1 was released by", &line("faults.c", "stale_released"), &line("faults.c", "stale_made")];
        assert_mentions(&run.finds("faults.c", &findings).went_on().report, &history);
    }
}

#[test]
fn of_two_threads_that_release_one_reference_one_is_refused() {
    let findings = [("release of a released object: mem#", "raced")];
    case("ocl-icd", &[], &FAULTS, "racing_releases").finds("faults.c", &findings).went_on();
}

#[test]
fn a_handle_from_a_query_is_no_reference() {
    let findings = [
        ("release of a released object: program#1", "borrowed_released"),
        ("use of a released object: program#1", "borrowed_too_long"),
    ];
    case("ocl-icd", &[], &FAULTS, "released_with_no_reference").finds("faults.c", &findings).went_on();
}

#[test]
fn a_released_kernel_argument_is_refused() {
    let findings = [
        (
            "use of a released object: mem#1, as argument 0 of kernel `fill` in clEnqueueNDRange",
            "stale_launch",
        ),
        ("use of a released object: mem#1, as argument 2 of kernel `fill` in clSetKernelArg", "stale_set"),
    ];
    for loader in loaders() {
        case(loader, &[], &FAULTS, "released_argument").finds("faults.c", &findings).went_on();
    }
}

#[test]
fn a_bad_list_is_named() {
    let findings = [
        ("bad list: in clEnqueueBarrierWithWaitList, `event_wait_list` is not null but `num_", "empty_list"),
        ("bad list: in clGetDeviceIDs, `devices` is not null but `num_entries` is 0", "empty_listing"),
        ("bad list: in clWaitForEvents, `event_list` is null but `num_events` is 2", "null_list"),
    ];
    for loader in loaders() {
        case(loader, &[], &FAULTS, "lists").finds("faults.c", &findings);
    }
}

#[test]
fn each_kind_is_found_in_rust() {
    let findings = [
        ("leak: command_queue#1", "leak"),
        ("use of a released object: mem#1, as `src_buffer`", "use"),
        ("use of a released object: mem#1, as argument 0", "launch"),
        ("release of a released object: mem#1", "release"),
        ("bad list: in clEnqueueBarrierWithWaitList, `event_wait_list`", "list"),
    ];
    for loader in loaders() {
        let run = Run::of(command(loader, "pocl", &[]).arg(RUST.join("debug-faults")));
        let report = run.finds("faults.rs", &findings).went_on().report;
        assert!(!report.contains("std::") && !report.contains("layer"), "{report}");
    }
}

#[test]
fn extension_functions_are_checked_unless_their_revision_is_older() {
    let findings = [
        ("leak: command_buffer_khr#1, made by clCreateCommandBufferKHR", "leaked_commands"),
        ("use of a released object: command_buffer_khr#2", "stale_commands"),
    ];
    // PoCL 3.1 has revision 0.9.0 of cl_khr_command_buffer, in which a copy has fewer parameters.
    for (loader, driver, is_older) in
        [("ocl-icd", "pocl", true), ("khronos", "pocl-7.1", false)].into_iter().filter(|it| has(it.1))
    {
        let run = Run::of(command(loader, driver, &[]).arg(&*FAULTS).arg("command_buffers"));
        let report = run.finds("faults.c", &findings).went_on().report;
        assert_eq!(report.contains("cannot be checked: clCommandCopyBufferKHR"), is_older, "{report}");
    }
}

#[test]
fn allocations_are_checked() {
    let findings = [
        ("leak: allocation#1, made by clSVMAlloc", "leaked_svm"),
        ("release of a released object: allocation#3", "freed_twice"),
    ];
    case("ocl-icd", &[], &FAULTS, "allocations").finds("faults.c", &findings).went_on();
}

#[test]
#[ignore = "needs two drivers from conda-forge: ci/debug runs it"]
fn allocations_are_checked_on_each_of_two_drivers() {
    let run = Run::of(command("ocl-icd", "pocl-7.1+intel", &[]).arg(&*FAULTS).arg("two_drivers"));
    run.finds("faults.c", &[("leak: 2 objects (allocation#1, allocation#3)", "leaked_usm")]).went_on();
}

#[test]
fn errors_about_arguments_are_explained_and_are_no_findings() {
    let notes = [
        "CL_INVALID_ARG_SIZE: 2 bytes were passed for argument 1 (`ulong value`) of kernel `fill`",
        "CL_INVALID_KERNEL_ARGS: kernel `fill` has no value for argument 1 (`ulong value`), argument 2 (`int* spare`)",
        "no findings",
    ];
    case("ocl-icd", &[], &FAULTS, "explained").exits(0, &notes);
}

#[test]
fn objects_that_were_released_while_their_command_was_pending_are_found() {
    let findings = [
        ("use of a released object: mem#1", "pending_buffer"),
        ("use of a released object: event#2", "pending_event"),
    ];
    for driver in ["pocl", "pocl-7.1", "rusticl", "intel"].into_iter().filter(|it| has(it)) {
        let run = Run::of(command("ocl-icd", driver, &[]).arg(&*FAULTS).arg("released_while_pending"));
        run.finds("faults.c", &findings).went_on();
    }
}

#[test]
fn a_large_buffer_is_found_until_its_address_is_reused_and_as_an_argument_after_that() {
    let findings = [
        ("use of a released object: mem#1, as `memobj`", "large_used"),
        ("use of a released object: mem#1, as argument 0", "large_launched"),
    ];
    case("ocl-icd", &[], &FAULTS, "large_released_argument").finds("faults.c", &findings).went_on();
}

#[test]
fn a_mapping_that_is_never_unmapped_is_a_leak() {
    let findings = [
        ("leak: 100 mappings (mem#1, mem#1, ...), made by clEnqueueMapBuffer", "mapped_often"),
        ("leak: a mapping of mem#2", "mapped_at_exit"),
    ];
    let run = case("ocl-icd", &["--suppress=made by clCreateBuffer"], &FAULTS, "never_unmapped");
    run.finds("faults.c", &findings).went_on().exits(1, &["mem#1 was released by"]);
    case("ocl-icd", &["--no-leaks"], &FAULTS, "never_unmapped").exits(0, &["with 3 findings hidden"]);
}

#[test]
fn a_command_on_a_mapped_buffer_is_found_and_passed_on() {
    let findings = [
        (
            "use of a mapped object: mem#1, as argument 2 of kernel `fill` in clEnqueueNDRangeKernel, is used",
            "mapped_launch",
        ),
        (
            "use of a mapped object: mem#2, as `src_buffer` in clEnqueueCopyBuffer, is used while",
            "mapped_parent",
        ),
        (
            "use of a mapped object: mem#1, as `buffer` in clEnqueueWriteBuffer, is written while",
            "mapped_part",
        ),
    ];
    let run = case("ocl-icd", &[], &FAULTS, "used_while_mapped").finds("faults.c", &findings).went_on();
    run.exits(1, &["mem#1 was mapped by", &line("faults.c", "mapped_for_writing"), "mem#2 was mapped by"]);
}

#[test]
fn a_user_event_that_a_command_waits_for_needs_its_status() {
    let findings = [
        ("abandoned user event: event#1, as `event` in clReleaseEvent", "abandoned"),
        ("abandoned user event: event#2 has no status at exit", "waits_at_exit"),
    ];
    let run = case("ocl-icd", &["--no-leaks"], &FAULTS, "abandoned_user_events");
    run.finds("faults.c", &findings).went_on().exits(1, &[&line("faults.c", "waits_for_released")]);
}

#[test]
fn an_object_of_another_kind_or_context_is_found_and_not_refused() {
    let findings = [
        ("object of another kind: kernel#1, as argument 0 of kernel `fill`", "kernel_as_argument"),
        ("object of another context: mem#1, as argument 0 of kernel `fill`", "foreign_argument"),
        ("object of another kind: kernel#1, as `buffer` in clEnqueueFillBuffer", "kernel_as_buffer"),
        (
            "object of another context: mem#1, as `buffer` in clEnqueueWriteBuffer, belongs to context#2",
            "foreign_buffer",
        ),
    ];
    let options = ["--fail=clSetKernelArg:1", "--fail=clSetKernelArg:2", "--fail=clEnqueueFillBuffer:1"];
    case("ocl-icd", &options, &FAULTS, "wrong_objects").finds("faults.c", &findings).went_on();
}

#[test]
#[ignore = "needs PoCL 7.1, since 3.1 crashes in a recorded launch: ci/debug runs it"]
fn a_command_buffer_with_a_released_argument_is_refused() {
    let findings = [("use of a released object: mem#1, as an argument of a recorded kernel", "stale_replay")];
    let run = Run::of(command("ocl-icd", "pocl-7.1", &[]).arg(&*FAULTS).arg("released_recorded_argument"));
    run.finds("faults.c", &findings).went_on();
}

//! `--fail` and `--sweep`.

use crate::harness::*;

#[test]
fn only_the_chosen_call_fails() {
    let statuses =
        |options: &[&str]| case("ocl-icd", options, &FAULTS, "three_buffers").exits(0, &["no findings"]);
    assert_eq!(statuses(&["--fail", "clCreateBuffer:2"]).output, "0 -5 0 ");
    assert_eq!(
        statuses(&["--fail=clCreateBuffer:1=CL_INVALID_VALUE", "--fail=clCreateBuffer:3=-6"]).output,
        "-30 0 -6 "
    );
    assert_eq!(statuses(&["--fail", "clReleaseMemObject:1"]).output, "0 0 0 ");
    statuses(&["--fail", "clCreateBuffer:4"])
        .exits(0, &["had no effect: the program made 3 calls of clCreateBuffer"]);
}

#[test]
fn a_buffer_whose_release_failed_can_still_be_launched() {
    case("ocl-icd", &["--fail=clReleaseMemObject:1"], &CORRECT, "failed_release").exits(0, &["no findings"]);
}

#[test]
fn calls_are_counted_across_processes() {
    let run = shell(&["--fail", "clCreateBuffer:4"], "$0 three_buffers; $0 three_buffers", &*FAULTS);
    assert_eq!(run.exits(0, &["of 2 processes"]).output, "0 0 0 -5 0 0 ");
}

#[test]
fn a_sweep_reports_a_leak_a_crash_and_a_hang() {
    let parts = [
        "sweeping 6 calls",
        "with --fail clCreateBuffer:1 the program has 1 finding",
        &line("faults.c", "swept_context"),
        "with --fail clCreateBuffer:2 the program crashes with signal 9",
        "with --fail clCreateBuffer:3 the program hangs",
        "3 of 6 runs had",
    ];
    case("ocl-icd", &["--sweep", "--timeout=4"], &FAULTS, "bad_error_paths").exits(1, &parts);
    case("ocl-icd", &["--fail", "clCreateBuffer:1"], &FAULTS, "bad_error_paths")
        .exits(1, &["leak: context#1"]);
}

#[test]
fn a_sweep_sees_a_child_crash() {
    let run = shell(&["--sweep", "--max-runs=5"], "$0 bad_error_paths; exit 1", &*FAULTS);
    run.exits(
        1,
        &["clCreateBuffer:2 the program has a child process that crashes", "1 call did not get a run"],
    );
}

#[test]
fn a_sweep_accepts_an_exit_with_an_error() {
    let run = case(other_loader(), &["--sweep"], &FAULTS, "good_error_paths").exits(0, &["0 of 6 runs had"]);
    assert!(!run.report.contains("incomplete"), "{}", run.report);
}

#[test]
fn a_sweep_finds_the_bugs_of_ocl_and_opencl3() {
    let sweep = |name| Run::of(command("ocl-icd", "pocl", &["--sweep"]).arg(RUST.join(name)));
    let leak = "the program has 1 finding";
    sweep("debug-opencl3_user").exits(1, &["with --fail clGetDeviceInfo:", leak, "leak: command_queue#1"]);
    sweep("debug-ocl_user").exits(1, &["with --fail clRetainContext:1", "release of a released object"]);
}

#[test]
fn a_sweep_needs_a_first_run_that_ends_and_makes_calls() {
    case("ocl-icd", &["--sweep"], &FAULTS, "crashes").exits(1, &["signal 9 (Killed) before the sweep"]);
    shell(&["--sweep"], "true", "sh").exits(1, &["no OpenCL call was seen"]);
}

#[test]
fn a_sweep_reports_only_what_is_new_and_that_once() {
    let sweep = |options: &[&str]| {
        Run::of(on_mock(options).arg(&*FAULTS).arg("repeated_error_paths").env("LATE_LIBRARY", &*LATE))
    };
    let parts = [
        "leaves out 3 findings of the run with no failure",
        "with --fail clCreateBuffer:2 the program has 1 finding",
        &line("faults.c", "leaked_on_error"),
        "with --fail clCreateBuffer:4 the program crashes",
        "4 of 10 runs had",
    ];
    let report = sweep(&["--sweep"]).exits(1, &parts).report;
    assert_eq!([report.matches("with --fail").count(), report.matches("leak:").count()], [2, 1], "{report}");
    sweep(&["--sweep", "--max-runs=7", "--no-leaks"]).exits(0, &["0 of 7 runs", "with 1 finding hidden"]);
}

#[test]
fn a_failed_unmap_or_status_is_not_held_against_the_program() {
    let report = case("ocl-icd", &["--fail=clEnqueueUnmapMemObject:1"], &FAULTS, "used_while_mapped").report;
    assert!(report.contains("is made to fail") && !report.contains("a mapping of"), "{report}");
    let report = case("ocl-icd", &["--fail=clSetUserEventStatus:1"], &CORRECT, "event_callbacks").report;
    assert!(report.contains("is made to fail") && !report.contains("abandoned"), "{report}");
}

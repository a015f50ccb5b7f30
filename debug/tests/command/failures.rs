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
fn a_sweep_needs_a_sound_first_run() {
    case("ocl-icd", &["--sweep"], &FAULTS, "leaks")
        .exits(1, &["has 2 findings before the sweep", "leak: mem#1"]);
    shell(&["--sweep"], "true", "sh").exits(1, &["no OpenCL call was seen"]);
}

#[test]
fn a_sweep_finds_the_bugs_of_ocl_and_opencl3() {
    let sweep = |name| Run::of(command("ocl-icd", "pocl", &["--sweep"]).arg(RUST.join(name)));
    let leak = "the program has 1 finding";
    sweep("debug-opencl3_user").exits(1, &["with --fail clGetDeviceInfo:", leak, "leak: command_queue#1"]);
    sweep("debug-ocl_user").exits(1, &["with --fail clRetainContext:1", "release of a released object"]);
}

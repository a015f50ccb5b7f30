//! What a report shows, what it hides, and `--abort`.

use crate::harness::*;
use std::os::unix::process::ExitStatusExt;
use systest::assert_mentions;

#[test]
fn a_finding_is_hidden_by_any_text_of_its_report_and_is_counted() {
    let run = |options: &[&str]| {
        Run::of(on_mock(options).arg(&*FAULTS).arg("repeated_error_paths").env("LATE_LIBRARY", &*LATE))
    };
    run(&[]).exits(1, &["at leak_once (", ") in liblate.so", "3 findings in 15 calls\n"]);
    let report =
        run(&["--suppress=liblate"]).exits(1, &["2 findings in 15 calls, with 1 finding hidden\n"]).report;
    assert!(!report.contains("leak_once"), "{report}");
    let report = run(&["--suppress=leak_once", "--suppress", "open_scene"]).exits(0, &[]).report;
    assert_eq!(report, "opencl-debug: no findings in 15 calls, with 3 findings hidden\n");
    assert_eq!(run(&["--no-leaks"]).exits(0, &[]).report, report);
}

#[test]
fn hiding_leaks_hides_no_misuse_and_a_hidden_misuse_is_still_refused() {
    case("ocl-icd", &["--no-leaks"], &FAULTS, "released").went_on().exits(1, &["4 findings"]);
    case("ocl-icd", &["--abort", "--suppress=released"], &FAULTS, "released")
        .went_on()
        .exits(0, &["4 findings hidden"]);
}

#[test]
fn many_processes_with_the_same_warning_get_one_line() {
    let script = "for i in 1 2 3; do $0 skips_exit_handlers; $0 leaks; done";
    let run = Run::of(on_mock(&[]).args(["sh", "-c", script]).arg(&*FAULTS));
    let report = run.exits(1, &[", like 2 others, did not run its exit handlers", "2 findings"]).report;
    assert_eq!(report.matches("opencl-debug:").count(), 4, "{report}");
}

#[test]
fn cpp_stacks_are_demangled_and_deep_enough() {
    let program = build("wrapped.cpp", &["-lstdc++"]);
    let findings = [
        ("leak: mem#1", "blur"),
        ("leak: mem#2", "sharpen"),
        ("leak: mem#3", "first_deep"),
        ("leak: mem#4", "second_deep"),
    ];
    let report = case("ocl-icd", &[], &program, "").finds("wrapped.cpp", &findings).report;
    assert_mentions(&report, &["at cl::Buffer::Buffer (", "at filters::blur (", "at wrapper<7> ("]);
    assert!(!report.contains("_Z") && !report.contains("std::") && !report.contains("__gnu_cxx"), "{report}");
}

#[test]
fn a_leaked_extra_reference_shows_where_it_was_retained() {
    let run =
        case("ocl-icd", &[], &FAULTS, "extra_reference").finds("faults.c", &[("leak: mem#1", "extra_made")]);
    run.exits(1, &["mem#1 was retained by clRetainMemObject", &line("faults.c", "extra_retained")]);
}

#[test]
fn the_first_misuse_aborts_the_program_and_a_leak_does_not() {
    let run = case("ocl-icd", &["--abort"], &FAULTS, "released");
    let run = run.finds("faults.c", &[("use of a released object", "stale_used")]);
    assert!(!run.report.contains("did not return"), "{}", run.report);
    assert_eq!(run.exits(1, &["killed by signal 6"]).output, "");
    // Without its cache, PoCL runs its compiler, which sets a handler of its own.
    let run = Run::of(
        command("ocl-icd", "pocl", &["--abort"])
            .arg(&*FAULTS)
            .arg("handles_abort")
            .env("POCL_KERNEL_CACHE", "0"),
    );
    assert_eq!(run.exits(1, &["killed by signal 6"]).output, "handled");
    case("ocl-icd", &["--abort"], &FAULTS, "never_unmapped").went_on().exits(1, &["3 findings in "]);
}

#[test]
fn a_call_that_fails_gets_one_note_for_its_place() {
    let report = case("ocl-icd", &[], &FAULTS, "ignored_errors").exits(0, &["no findings"]).report;
    let notes = Vec::from_iter(report.split("note: ").skip(1));
    let expected = [
        ("clEnqueueNDRangeKernel returned CL_INVALID_WORK_GROUP_SIZE", "uneven_groups"),
        ("clCreateBuffer returned CL_INVALID_BUFFER_SIZE", "empty_buffer"),
        ("clGetDeviceInfo returned CL_INVALID_VALUE", "short_answer"),
    ];
    assert_eq!(notes.len(), expected.len(), "{report}");
    for (note, (text, marker)) in notes.iter().zip(expected) {
        assert_mentions(note, &[text, &line("faults.c", marker)]);
    }
}

#[test]
fn a_call_during_which_the_process_dies_gets_a_note() {
    let run = case("ocl-icd", &[], &FAULTS, "crashing_kernel");
    assert_mentions(&run.report, &["note: clFinish did not return", &line("faults.c", "crashed_during")]);
    let run = case("ocl-icd", &[], &FAULTS, "crashes");
    assert_mentions(&run.report, &["note: clSetUserEventStatus did not return"]);
    assert_eq!(run.status.signal(), Some(9));
    let report = case("ocl-icd", &[], &FAULTS, "skips_exit_handlers").report;
    assert!(!report.contains("note"), "{report}");
}

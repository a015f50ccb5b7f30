//! The trace, the exit status, the streams, child processes and loaders.

use crate::harness::*;
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use systest::{assert_mentions, succeed};

#[test]
fn a_trace_has_names() {
    let lines = [
        "clGetDeviceIDs(platform#1, CL_DEVICE_TYPE_ALL, 1, 0x",
        "\nclCreateContext(NULL, 1, [device#1], NULL, NULL) = context#1\n",
        "\nclCreateBuffer(context#1, CL_MEM_READ_WRITE|CL_MEM_HOST_READ_ONLY, 64, NULL) = mem#1\n",
        "64, NULL) = NULL (CL_OUT_OF_RESOURCES)\n",
        "\nclReleaseMemObject(mem#2) = CL_SUCCESS\n",
    ];
    case(other_loader(), &["--trace", "--fail=clCreateBuffer:2"], &FAULTS, "three_buffers").exits(0, &lines);
    let lines = [
        "\nclCreateKernel(program#1, \"fill\") = kernel#1\n",
        "\nclSetKernelArg(kernel#1, 0, 8, &mem#1) = CL_SUCCESS\n",
        "(command_queue#1, kernel#1, 1, NULL, [1], NULL, 0, NULL, NULL) = CL_INVALID_KERNEL_ARGS\n",
    ];
    case("ocl-icd", &["--trace"], &FAULTS, "explained").exits(0, &lines);
    case("ocl-icd", &["--trace"], &FAULTS, "leaks")
        .exits(1, &["0, NULL, &event) = CL_SUCCESS, event = event#100\n"]);
    case("ocl-icd", &["--trace"], &CORRECT, "failed_creation")
        .exits(0, &["([CL_CONTEXT_PLATFORM, platform#1, 0], "]);
}

#[test]
fn a_trace_shows_a_call_that_crashes() {
    let run = case("ocl-icd", &["--trace"], &FAULTS, "crashes");
    assert_eq!(run.status.signal(), Some(9));
    assert_mentions(
        &run.report,
        &["clSetUserEventStatus(event#1, 0) did not return", "the check is incomplete"],
    );
    let run = case("ocl-icd", &["--trace"], &FAULTS, "bad_pointer");
    assert_mentions(&run.report, &["clWaitForEvents(1, 0x8) did not return", "killed by signal 11"]);
}

#[test]
fn a_trace_shows_a_call_that_hangs_and_a_signal_reaches_the_program() {
    let mut command = command("ocl-icd", "pocl", &["--trace"]);
    let mut child = command.arg(&*FAULTS).arg("hangs").stderr(Stdio::piped()).spawn().unwrap();
    let mut report = BufReader::new(child.stderr.take().unwrap());
    assert!(
        report.by_ref().lines().any(|line| line.unwrap() == "clWaitForEvents(1, [event#1]) is still running")
    );
    succeed(Command::new("sh").args(["-c", &format!("kill {}", child.id())]));
    assert_mentions(&std::io::read_to_string(report).unwrap(), &["did not return", "killed by signal 15"]);
    assert_eq!(child.wait().unwrap().signal(), Some(15));
}

#[test]
fn the_program_keeps_its_streams_and_status() {
    let (log, input, temporary) = (FOLDER.join("log"), FOLDER.join("input"), FOLDER.join("odd: ".repeat(30)));
    fs::write(&input, "in ").unwrap();
    fs::create_dir(&temporary).unwrap();
    let mut command = command("ocl-icd", "pocl", &["--log", log.to_str().unwrap()]);
    command.args(["sh", "-c", "cat; $0 three_buffers; echo own >&2; exit 7"]).arg(&*FAULTS);
    let run = Run::of(command.stdin(fs::File::open(input).unwrap()).env("TMPDIR", &temporary)).exits(7, &[]);
    assert_eq!([run.output, run.report], ["in 0 0 0 ", "own\n"]);
    assert_eq!(systest::read(log), "opencl-debug: no findings in 13 calls\n");
    assert_eq!(fs::read_dir(temporary).unwrap().count(), 0);
}

#[test]
fn child_processes_are_checked() {
    shell(&[], "$0 leaks 2>/dev/null; exit 0", &*FAULTS).exits(1, &["leak: mem#1"]);
    // ocl-icd cuts the list of layers short in the parent's environment.
    let run =
        Run::of(command("ocl-icd", "pocl", &[]).arg(&*FAULTS).arg("parent").env("OPENCL_LAYERS", &*SCARCE));
    run.exits(1, &["] leak: mem#1", "of 2 processes"]);
}

#[test]
fn what_was_not_checked_is_said() {
    shell(&[], "exit 5", "sh").exits(5, &["no OpenCL call was seen"]);
    case("ocl-icd", &[], &FAULTS, "skips_exit_handlers").exits(0, &["not checked for leaks", "incomplete"]);
}

#[test]
fn its_own_errors_name_the_cause() {
    for (option, cause) in [
        ("--fail=clCreateBufer:1", "The nearest is clCreateBuffer."),
        ("--fail=clFinish:1=CL_OUT_OF_RESOURCE", "The nearest is CL_OUT_OF_RESOURCES."),
        ("--fail=clFinish:1=CL_SUCCESS", "is not an error"),
        ("--fail=clFinish:0", "1 or more"),
        ("--fail=clFinish", "as in clCreateBuffer:1"),
        ("--fail=clSVMFree:1", "no way to report a failure"),
        ("--timeout=3", "--sweep"),
        ("--suppress=", "a value is required"),
        ("--log=/", "cannot write the log /"),
    ] {
        assert_eq!(shell(&[option], "echo ran", "sh").exits(2, &[cause]).output, "");
    }
    shell(&["--log=/dev/full"], "true", "sh").exits(2, &["cannot write the report"]);
    Run::of(command("ocl-icd", "pocl", &[]).arg("no-such-program")).exits(2, &["cannot run no-such-program"]);
    Run::of(&mut command("ocl-icd", "pocl", &[])).exits(2, &["PROGRAM"]);
}

#[test]
#[ignore = "needs NVIDIA's loader from conda-forge: ci/debug runs it"]
fn nvidia_s_loader_is_replaced_or_is_an_error() {
    // That loader reads OCL_ICD_FILENAMES, and ocl-icd does not.
    let run = |driver| {
        Run::of(
            command("nvidia", driver, &[])
                .arg(&*FAULTS)
                .arg("leaks")
                .env("OCL_ICD_FILENAMES", "libpocl.so.2"),
        )
    };
    run("pocl").exits(1, &["ignores layers, so the program gets", "leak: mem#1"]);
    run("none").exits(2, &["ignores layers", "Install ocl-icd"]);
}

#[test]
fn a_closed_pipe_is_an_error_of_its_own() {
    let (_, closed) = std::io::pipe().unwrap();
    let run = Run::of(on_mock(&["--trace"]).arg(&*FAULTS).arg("three_buffers").stderr(closed));
    assert_eq!(run.exits(2, &[]).output.split_whitespace().count(), 3);
}

#[test]
fn running_out_of_descriptors_is_an_error_and_the_program_runs_on() {
    // The first `sh` sets the command's limit. Each process of the second stays until all have started.
    let program = "ulimit -Sn 256; mkfifo $1; for i in $(seq 30); do $0 lingers <$1 & done | { exec 3>$1; head -n 30; }";
    let mut command = Command::new("sh");
    command.args([
        "-c",
        "ulimit -Sn 24; exec \"$@\"",
        "sh",
        env!("CARGO_BIN_EXE_opencl-debug"),
        "sh",
        "-c",
        program,
    ]);
    let run = Run::of(command.arg(&*PLAIN).arg(FOLDER.join("fifo")).env("OCL_ICD_VENDORS", &*MOCK));
    assert_eq!(run.exits(2, &["Too many open files", "ulimit -n"]).output, "started\n".repeat(30));
}

#[test]
fn any_signal_that_would_end_it_goes_to_the_program() {
    for signal in ["USR1", "USR2", "ALRM", "RTMIN"] {
        let script = format!("trap 'exit 7' {signal}; echo; for i in $(seq 500); do sleep 0.02; done");
        let mut command = on_mock(&["--log=/dev/null"]);
        let mut child = command.args(["sh", "-c", &script]).stdout(Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        succeed(Command::new("sh").args(["-c", &format!("kill -s {signal} {}", child.id())]));
        assert_eq!(child.wait().unwrap().code(), Some(7), "{signal}");
    }
    // A program's signal to its parent does not come back to it.
    Run::of(on_mock(&[]).args(["sh", "-c", "kill -s USR1 $PPID; sleep 0.2; exit 5"])).exits(5, &[]);
}

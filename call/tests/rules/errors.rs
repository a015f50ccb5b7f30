//! What an error says. ci/call checks the texts for no library and no driver, which need processes of their own.

use crate::mock::{self, CONTEXT, KERNEL, LOGS, PROGRAM, RESULT, STATUS};
use opencl_call::api::*;
use opencl_call::query::program_info;
use opencl_call::{self as cl, Contents, Error, MemFlags, SvmMemFlags};
use systest::assert_mentions;

#[track_caller]
fn text<T>(result: Result<T, Error>) -> String {
    let error = result.err().expect("the call should fail");
    assert_eq!(format!("{error:?}"), error.to_string());
    error.to_string()
}

#[test]
fn it_names_the_function_and_the_code() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let create = || unsafe { cl::create_buffer(CONTEXT, MemFlags::empty(), Contents::uninit(0)) };
    RESULT.set(0);
    STATUS.set(CL_INVALID_BUFFER_SIZE);
    assert_eq!(text(create()), "clCreateBuffer: CL_INVALID_BUFFER_SIZE (-61)");
    let error = create().unwrap_err();
    assert_eq!((error.code(), error.function(), error.build_log()), (-61, Some("clCreateBuffer"), None));
    let _: Box<dyn std::error::Error + Send + Sync> = error.into();

    STATUS.set(-7777);
    assert_eq!(text(create()), "clCreateBuffer: unknown OpenCL error (-7777)");
}

#[test]
fn null_with_no_code_is_an_error() {
    mock::start();
    RESULT.set(0);
    // SAFETY: the mock follows no handle.
    unsafe {
        let allocation = text(cl::svm_alloc::<u8>(CONTEXT, SvmMemFlags::empty(), 1, 0));
        assert_mentions(&allocation, &["clSVMAlloc: CL_MEM_OBJECT_ALLOCATION_FAILURE (-4)", "returned null"]);
        let buffer = text(cl::create_buffer(CONTEXT, MemFlags::empty(), Contents::uninit(1)));
        assert_mentions(&buffer, &["clCreateBuffer", "returned null"]);
    }
}

#[test]
fn it_names_a_kernel_argument() {
    mock::start();
    STATUS.set(CL_INVALID_ARG_SIZE);
    // SAFETY: the mock follows no handle or address.
    unsafe {
        assert_eq!(
            text(cl::set_kernel_arg(KERNEL, 1, 0.5)),
            "clSetKernelArg: CL_INVALID_ARG_SIZE (-51): argument 1"
        );
        assert!(
            text(cl::set_kernel_arg_svm_pointer(KERNEL, 2, mock::address(1))).ends_with("(-51): argument 2")
        );
    }
}

#[test]
fn a_failed_build_compile_or_link_has_each_distinct_log() {
    type Step = fn() -> Result<(), Error>;
    // SAFETY: the mock follows no handle.
    let steps: [(&str, cl_int, Step); 5] = unsafe {
        [
            ("clBuildProgram", CL_BUILD_PROGRAM_FAILURE, || cl::build_program(PROGRAM, &[], "")),
            ("clBuildProgram", CL_INVALID_BUILD_OPTIONS, || {
                cl::build_program_with_callback(PROGRAM, &[], "", |_| {})
            }),
            ("clCompileProgram", CL_COMPILE_PROGRAM_FAILURE, || {
                cl::compile_program(PROGRAM, &[], "", &[], &[])
            }),
            ("clLinkProgram", CL_LINK_PROGRAM_FAILURE, || {
                cl::link_program(CONTEXT, &[], "", &[PROGRAM]).map(drop)
            }),
            ("clLinkProgram", CL_INVALID_LINKER_OPTIONS, || {
                cl::link_program(CONTEXT, &[], "", &[PROGRAM]).map(drop)
            }),
        ]
    };
    for (function, status, step) in steps {
        mock::start();
        STATUS.set(status);
        let heading = format!("{function}: {}", error::Error::new(status));
        // The queries fail until there is a log, which must not hide the first error.
        assert_eq!(text(step()), heading);

        LOGS.set(&["line 1\nline 2\n", "\n", "line 1\nline 2\n", "another"]);
        assert_eq!(text(step()), format!("{heading}\nline 1\nline 2\nanother"));
        assert_eq!(step().unwrap_err().build_log(), Some("line 1\nline 2\nanother"));

        // The compiler has not run, so the log is an earlier build's.
        STATUS.set(CL_INVALID_OPERATION);
        assert_eq!(text(step()), format!("{function}: CL_INVALID_OPERATION (-59)"));
    }
}

#[test]
fn the_question_mark_takes_the_errors_of_the_sys_crate() {
    mock::start();
    // SAFETY: the mock follows no handle.
    let query = || unsafe { program_info::SOURCE.get(PROGRAM) };
    let converted = (|| Ok::<_, Error>(query()?))().unwrap_err();
    assert_eq!((converted.as_query(), converted.code()), (query().err(), CL_OUT_OF_RESOURCES));
    assert_eq!(text::<()>(Err(converted)), "CL_PROGRAM_SOURCE: CL_OUT_OF_RESOURCES (-5)");

    let status = error::Error::new(CL_INVALID_EVENT);
    assert_eq!(text::<()>(Err(status.into())), "CL_INVALID_EVENT (-58)");
    assert_eq!(error::Error::from(Error::from(status)), status);
}

//! What a failed build gives.

use crate::open;
use opencl_call as cl;
use opencl_call::api::*;
use std::ptr::{null, null_mut};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::time::Duration;
use systest::assert_mentions;

const WRONG: &str = "kernel void wrong(global int *x) { *x = no_such_name; }";

#[test]
fn a_failed_build_or_compile_has_the_compilers_message() {
    let (context, _) = open();
    // SAFETY: the context is alive.
    unsafe {
        let program = || cl::create_program_with_source(&context, &["", WRONG]).unwrap();
        let error = cl::build_program(&program(), &[], "").unwrap_err();
        assert_mentions(
            &format!("{error:?}"),
            &["clBuildProgram: CL_BUILD_PROGRAM_FAILURE (-11)\n", "no_such_name"],
        );
        let error = cl::compile_program(&program(), &[], "", &[], &[]).unwrap_err();
        assert_mentions(&format!("{error:?}"), &["clCompileProgram: ", "no_such_name"]);
    }
}

#[test]
fn a_failed_link_has_the_linkers_message_if_the_driver_gives_it() {
    let (context, _) = open();
    let source = "int never_defined(void); kernel void caller(global int *x) { *x = never_defined(); }";
    // SAFETY: the context is alive.
    unsafe {
        let program = cl::create_program_with_source(&context, &[source]).unwrap();
        cl::compile_program(&program, &[], "", &[], &[]).unwrap();
        let error = cl::link_program(&context, &[], "", &[program.handle()]).unwrap_err();
        assert_eq!(error.code(), CL_LINK_PROGRAM_FAILURE);

        // Only a program can hold the log, and PoCL returns none.
        let (context, input) = (context.handle(), program.handle());
        let failed = clLinkProgram(context, 0, null(), null(), 1, &input, None, null_mut(), null_mut());
        let failed = (!failed.is_null()).then(|| cl::Owned::from_handle(failed));
        assert_eq!(error.to_string().contains("never_defined"), failed.is_some(), "{error}");
    }
}

#[test]
fn the_closure_of_a_failed_build_is_dropped() {
    let (context, _) = open();
    let (sender, receiver) = channel::<()>();
    // SAFETY: the context is alive.
    let program = unsafe { cl::create_program_with_source(&context, &[WRONG]) }.unwrap();
    // Whether this fails depends on whether the driver builds before it returns.
    // SAFETY: the program is alive.
    let _ = unsafe { cl::build_program_with_callback(&program, &[], "", move |_| drop(sender)) };
    assert_eq!(receiver.recv_timeout(Duration::from_secs(60)), Err(RecvTimeoutError::Disconnected));
}

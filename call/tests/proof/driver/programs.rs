//! Programs, from each kind of input.

use super::device::{Device, received};
use super::spirv;
use opencl_call::api::*;
use opencl_call::query::{program_build_info, program_info};
use opencl_call::{self as cl, Owned};
use std::sync::mpsc::channel;

const ADD: [&str; 3] = ["kernel void add(global int *data) {", "", " *data += STEP; }"];

fn from_source(device: &Device, parts: &[&str]) -> Owned<cl_program> {
    // SAFETY: the context is alive.
    unsafe { call!(create_program_with_source(&device.context, parts)) }
}

pub fn source_and_binary(device: &Device) {
    let program = from_source(device, &ADD);
    // SAFETY: the objects are alive, and the binary is the driver's own.
    unsafe {
        assert_eq!(program_info::SOURCE.get(program.handle()).unwrap(), ADD.concat());
        call!(build_program(&program, &[device.id], "-DSTEP=2"));
        assert_eq!(device.result_of(&program, "add"), 3);

        let (binaries, mut status) = (program_info::BINARIES.get(program.handle()).unwrap(), vec![1]);
        let cached =
            call!(create_program_with_binary(&device.context, &[device.id], &binaries, Some(&mut status)));
        assert_eq!(status, [CL_SUCCESS]);
        let (sender, built) = channel();
        call!(build_program_with_callback(&cached, &[], "", move |program| sender.send(program).unwrap()));
        assert_eq!(received(&built), cached.handle());
        assert_eq!(device.result_of(&cached, "add"), 3);
    }
}

pub fn compile_and_link(device: &Device) {
    let header = from_source(device, &["#define STEP (4 * TIMES)\n"]);
    let source = ["#include \"step.h\"\n", &ADD.concat()];
    let (first, second) = (from_source(device, &source), from_source(device, &ADD));
    let (context, (sender, done)) = (&device.context, channel());
    let report = move |program| sender.send(program).unwrap();
    // SAFETY: the objects are alive, and each callback has run before its program is used.
    unsafe {
        call!(compile_program(&first, &[], "-DTIMES=2", &[header.handle()], &["step.h"]));
        assert_eq!(device.result_of(&call!(link_program(context, &[], "", &[first.handle()])), "add"), 9);

        call!(compile_program_with_callback(&second, &[device.id], "-DSTEP=2", &[], &[], report.clone()));
        assert_eq!(received(&done), second.handle());
        let inputs = [second.handle()];
        let library =
            call!(link_program_with_callback(context, &[device.id], "-create-library", &inputs, report));
        assert_eq!(received(&done), library.handle());
        let kind = program_build_info::BINARY_TYPE.get(library.handle(), device.id).unwrap();
        assert_eq!(kind, CL_PROGRAM_BINARY_TYPE_LIBRARY);
    }
}

/// Both are only hints, after which programs must still work.
pub fn unload_compiler(device: &Device) {
    // SAFETY: the platform comes from the driver, and no build is running.
    unsafe {
        call!(unload_platform_compiler(device.platform));
        call!(unload_compiler());
        let program = from_source(device, &ADD);
        cl::build_program(&program, &[], "-DSTEP=2").unwrap();
        assert_eq!(device.result_of(&program, "add"), 3);
    }
}

/// Neither PoCL here can build its built-in kernels, so the check is that the name reaches the driver.
pub fn built_in(device: &Device) {
    let (context, devices) = (&device.context, [device.id]);
    // SAFETY: the context has the device, and the program is alive while it is asked.
    unsafe {
        let program =
            call!(create_program_with_built_in_kernels(context, &devices, &"pocl.add.i8 and more"[..11]));
        assert_eq!(program_info::DEVICES.get(program.handle()).unwrap(), devices);
        let refused = cl::create_program_with_built_in_kernels(context, &devices, "pocl.add.i9");
        assert_eq!(refused.unwrap_err().code(), CL_INVALID_VALUE);
    }
}

pub fn il(device: &Device) {
    // SAFETY: the module is valid, and the constant is a 32-bit integer.
    unsafe {
        let program = call!(create_program_with_il(&device.context, &spirv::module()));
        call!(set_program_specialization_constant(&program, spirv::CONSTANT, &[42_u32]));
        cl::build_program(&program, &[], "").unwrap();
        assert_eq!(device.result_of(&program, "put"), 42);
    }
}

pub fn il_khr(device: &Device) {
    // SAFETY: the module is valid.
    unsafe {
        let program = call!(create_program_with_il_khr(&device.context, &spirv::module()));
        cl::build_program(&program, &[], "").unwrap();
        assert_eq!(device.result_of(&program, "put"), 5);
    }
}

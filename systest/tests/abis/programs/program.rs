//! A direct call, a call through a pointer and a callback, against systest/c/mock.c. ci/abis
//! runs it. It has no `std`, so that it needs no SDK on any target; its exit code is its report.

#![no_std]
#![no_main]

use core::ffi::{c_int, c_void};
use core::ptr::{null_mut, without_provenance_mut as handle};
use opencl_sys::extensions::Extensions;
use opencl_sys::*;

const ALL_RIGHT: c_int = 42;

#[inline(always)]
fn stack_pointer() -> usize {
    #[cfg(target_arch = "x86")]
    // SAFETY: it reads one register.
    unsafe {
        let esp;
        core::arch::asm!("mov {}, esp", out(reg) esp);
        esp
    }
    // Elsewhere the callee never pops its arguments.
    #[cfg(not(target_arch = "x86"))]
    0
}

/// Whether a thousand calls are all right, and leave the stack where it was.
#[inline(always)]
fn repeat(call: impl Fn() -> bool) -> bool {
    let before = stack_pointer();
    (0..1000).all(|_| call()) && stack_pointer() == before
}

/// # Safety
/// `calls` must point to a `u32`.
unsafe extern "system" fn notify(event: cl_event, status: cl_int, calls: *mut c_void) {
    // SAFETY: by the contract.
    unsafe { *calls.cast::<u32>() += u32::from(event.addr() == 5 && status == CL_SUBMITTED) };
}

#[cfg(feature = "control")]
extern "C" fn notify_as_c(_: cl_event, _: cl_int, _: *mut c_void) {}

#[unsafe(no_mangle)]
extern "C" fn main() -> c_int {
    // SAFETY: the mock reads no handle, and writes only the count.
    unsafe {
        let direct = || {
            let mut count = 0;
            clGetDeviceIDs(handle(1), 0x1_0000_0002, 7, null_mut(), &mut count) == CL_SUCCESS
                && count == 0x0102_0304
        };
        if !repeat(direct) {
            return 1;
        }

        let table = Extensions::load(handle(1));
        let through_pointers = || {
            let buffer =
                table.clCreateBufferNV(null_mut(), CL_MEM_READ_ONLY, CL_MEM_PINNED_NV, 7, null_mut(), &mut 0);
            buffer.addr() == 427 && table.clTerminateContextKHR.is_some_and(|call| call(handle(3)) == 103)
        };
        if !repeat(through_pointers) {
            return 2;
        }

        let callback = notify;
        #[cfg(feature = "control")]
        let callback = {
            let _ = callback;
            core::mem::transmute::<*const (), unsafe extern "system" fn(_, _, _)>(notify_as_c as *const ())
        };
        let mut calls = 0_u32;
        let drift = clSetEventCallback(handle(5), CL_SUBMITTED, Some(callback), (&raw mut calls).cast());
        match (drift, calls) {
            (0, 10) => ALL_RIGHT,
            (0, _) => 3,
            _ => 4,
        }
    }
}

#[cfg(target_env = "msvc")]
#[unsafe(no_mangle)]
extern "C" fn start() -> ! {
    #[cfg_attr(
        target_arch = "x86",
        link(name = "kernel32", kind = "raw-dylib", import_name_type = "undecorated")
    )]
    #[cfg_attr(not(target_arch = "x86"), link(name = "kernel32", kind = "raw-dylib"))]
    unsafe extern "system" {
        safe fn ExitProcess(code: c_int) -> !;
    }
    ExitProcess(main())
}

// The C library calls `main`.
#[cfg(unix)]
#[link(name = "c")]
unsafe extern "C" {}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}

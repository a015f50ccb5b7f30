//! Prints the result of one call for each argument, which shows the mock library that the call reached.
//! process.rs builds and runs it.

use opencl_sys::api::{self, dynamic::*};
use std::ptr::null_mut;
use std::sync::Barrier;
use std::time::Duration;
use std::{env, process, thread};

fn main() {
    let results: Vec<String> = env::args().skip(1).map(|call| result_of(&call)).collect();
    print!("{}", results.join(" "));
}

fn result_of(call: &str) -> String {
    // SAFETY: every library here is one of the mocks, which read no handle.
    unsafe {
        match call {
            "api" => finish().to_string(),
            "platforms" => api::clGetPlatformIDs(0, null_mut(), &mut 0).to_string(),
            "load" => {
                OpenCl::load().map_or_else(|it| it.to_string(), |cl| cl.clFinish(null_mut()).to_string())
            }
            "by-name" => OpenCl::load_from("libOpenCL.so.1").unwrap().clFinish(null_mut()).to_string(),
            "install" => install(OpenCl::load().unwrap()).is_ok().to_string(),
            "has-pipes" => library().unwrap().clCreatePipe.is_some().to_string(),
            "is-global" => (!dlsym(null_mut(), c"clFinish".as_ptr()).is_null()).to_string(),
            "has-images" => {
                library().map_or_else(|it| it.to_string(), |cl| cl.clCreateImage.is_some().to_string())
            }
            // The flags are `RTLD_LAZY`, and `RTLD_GLOBAL` with it.
            "open-loader" => (!dlopen(c"libOpenCL.so.1".as_ptr(), 1).is_null()).to_string(),
            "open-loader-globally" => (!dlopen(c"libOpenCL.so.1".as_ptr(), 0x101).is_null()).to_string(),
            "open-3-globally" => (!dlopen(c"3.so".as_ptr(), 0x101).is_null()).to_string(),
            "beside-plug-in" => beside_plug_in(),
            _ => root(call),
        }
    }
}

fn finish() -> i32 {
    // SAFETY: the mocks read no handle.
    unsafe { api::clFinish(api::cl_command_queue::null()) }
}

/// Only the binary `calls-root` names a linked function, so the linker drops the library from the other.
fn root(call: &str) -> String {
    const CALLS_ROOT: bool = matches!(env!("CARGO_BIN_NAME").as_bytes(), b"calls-root");
    unsafe extern "system" {
        fn clFinish(queue: opencl_sys::cl_command_queue) -> i32;
    }
    assert!(CALLS_ROOT && call == "root");
    // SAFETY: the mocks read no handle.
    if CALLS_ROOT { unsafe { clFinish(null_mut()) }.to_string() } else { String::new() }
}

unsafe extern "C" {
    fn dlopen(path: *const std::ffi::c_char, flags: i32) -> *mut ();
    fn dlsym(library: *mut (), name: *const std::ffi::c_char) -> *mut ();
}

/// Makes the first call while another thread is in a plug-in's constructor, which then calls `api` too.
fn beside_plug_in() -> String {
    static IN_CONSTRUCTOR: Barrier = Barrier::new(2);
    extern "C" fn constructor() {
        IN_CONSTRUCTOR.wait();
        // The main thread now runs until it needs the dynamic linker's lock, which this thread holds.
        thread::sleep(Duration::from_millis(300));
        print!("{} ", finish());
    }
    // SAFETY: the program has no other thread yet.
    unsafe { env::set_var("HOOK", (constructor as *const () as usize).to_string()) };
    thread::spawn(|| {
        thread::sleep(Duration::from_secs(30));
        eprintln!("the two threads are deadlocked");
        process::abort();
    });
    // SAFETY: the plug-in only calls `constructor`. The flag is `RTLD_LAZY`.
    let opener = thread::spawn(|| assert!(!unsafe { dlopen(c"plug-in.so".as_ptr(), 1) }.is_null()));
    IN_CONSTRUCTOR.wait();
    let result = finish();
    opener.join().unwrap();
    result.to_string()
}

//! `dynamic` on a target with no shared libraries. ci/abis runs it in a WebAssembly interpreter.

use opencl_sys::{api, dynamic::OpenCl};

#[unsafe(no_mangle)]
extern "C" fn load_fails_and_says_why() -> bool {
    // SAFETY: nothing can be loaded, and a null list asks only for the count.
    unsafe {
        OpenCl::load().is_err_and(|error| error.to_string().contains("no shared libraries"))
            && api::clGetPlatformIDs(0, std::ptr::null_mut(), &mut 0) == api::CL_PLATFORM_NOT_FOUND_KHR
    }
}

fn main() {}

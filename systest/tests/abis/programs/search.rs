//! Prints which build of systest/c/mock.c is loaded: by default, or from the argument. ci/abis runs it under wine.

use opencl_sys::dynamic::OpenCl;

fn main() {
    // SAFETY: every library in reach is a build of the mock, which reads no handle.
    unsafe {
        match std::env::args_os().nth(1).map_or_else(|| OpenCl::load(), |path| OpenCl::load_from(path)) {
            Ok(cl) => println!("found mock {}", cl.clFinish(std::ptr::null_mut())),
            Err(error) => println!("{error}"),
        }
    }
}

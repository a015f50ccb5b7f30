//! Names the OpenCL library to the linker, for the functions of the crate root and of `api`.

#[cfg(any(feature = "api", not(feature = "CL_VERSION_1_2")))]
#[allow(dead_code)] // Some feature sets and targets need no such function.
pub mod exports;

generated!(".", "linked.rs"); // the macro `linked!`

// build/link.rs sets each `opencl_*` cfg, to say which file it found.
#[cfg(target_vendor = "apple")]
#[cfg_attr(opencl_apple_library, link(name = "OpenCL"))]
#[cfg_attr(not(opencl_apple_library), link(name = "OpenCL", kind = "framework"))]
unsafe extern "system" {}

// A static program that is given a shared library links, and then crashes. So it always asks for the archive.
// That is decided here because a build script does not see `crt-static` on musl.
#[cfg(any(opencl_archive, all(target_os = "linux", target_feature = "crt-static")))]
#[link(name = "libOpenCL.a", kind = "static", modifiers = "-bundle,+verbatim")]
unsafe extern "system" {}

#[cfg(not(any(windows, target_vendor = "apple")))]
#[cfg(not(any(opencl_archive, all(target_os = "linux", target_feature = "crt-static"))))]
#[cfg_attr(not(opencl_run_time_name), link(name = "libOpenCL.so", modifiers = "+verbatim"))]
#[cfg_attr(opencl_run_time_name, link(name = "libOpenCL.so.1", modifiers = "+verbatim"))]
unsafe extern "system" {}

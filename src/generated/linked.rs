// @generated from the Khronos OpenCL headers (see NOTICE) by scripts/regenerate. Do not edit.

/// Turns a braced list of declarations into an `extern` block of the OpenCL library.
macro_rules! linked { ($functions:tt) => {
#[cfg_attr(all(windows, target_arch = "x86"), link(name = "OpenCL", kind = "raw-dylib", import_name_type = "undecorated"))]
#[cfg_attr(all(windows, not(target_arch = "x86")), link(name = "OpenCL", kind = "raw-dylib"))]
#[allow(clashing_extern_declarations)]
unsafe extern "system" $functions
} }

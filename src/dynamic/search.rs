//! Where each system keeps OpenCL, and how a user gets it.

pub const VARIABLE: &str = "OPENCL_DYLIB_PATH";

pub const NAMES: &[&str] = if cfg!(windows) {
    &["OpenCL.dll"]
} else if cfg!(target_vendor = "apple") {
    // Since macOS 11 this is in the dynamic linker's cache, and is not a file.
    &["/System/Library/Frameworks/OpenCL.framework/OpenCL"]
} else if cfg!(target_os = "android") {
    ANDROID
} else {
    // Run-time packages install only the first.
    &["libOpenCL.so.1", "libOpenCL.so"]
};

// Android has no loader: these are Adreno's, Mali's and PowerVR's drivers, as alibaba/MNN lists them.
macro_rules! android {
    ($lib:literal) => {
        &[
            "libOpenCL.so",
            "libGLES_mali.so",
            "libmali.so",
            concat!("/system/vendor/", $lib, "/libOpenCL.so"),
            concat!("/system/", $lib, "/libOpenCL.so"),
            concat!("/system/vendor/", $lib, "/egl/libGLES_mali.so"),
            concat!("/system/", $lib, "/egl/libGLES_mali.so"),
            concat!("/system/vendor/", $lib, "/libPVROCL.so"),
        ]
    };
}
const ANDROID: &[&str] = if usize::BITS == 64 { android!("lib64") } else { android!("lib") };

pub const WHAT_TO_INSTALL: &str = if cfg!(windows) {
    "Install your GPU's driver (AMD, Intel or NVIDIA), which includes OpenCL.dll, or Intel's CPU runtime for OpenCL."
} else if cfg!(target_vendor = "apple") {
    "OpenCL is part of macOS, and there is nothing to install. Apple's other systems do not have it."
} else if cfg!(target_os = "android") {
    "OpenCL comes with the device, if at all. From Android 12, the app's manifest must name the library in \
     <uses-native-library>."
} else {
    "Install an OpenCL loader (Debian and Ubuntu: ocl-icd-libopencl1; Fedora and Arch: ocl-icd) and a driver: \
     your GPU vendor's, or PoCL for the CPU (Debian and Ubuntu: pocl-opencl-icd)."
};

//! Where each system keeps OpenCL, and how a user gets it.

use std::ffi::OsString;
use std::vec::Vec;

pub const VARIABLE: &str = "OPENCL_DYLIB_PATH";

const NAMES: &[&str] = if cfg!(windows) {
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
            "libPVROCL.so",
            concat!("/system/vendor/", $lib, "/libOpenCL.so"),
            concat!("/system/", $lib, "/libOpenCL.so"),
            concat!("/system/vendor/", $lib, "/egl/libGLES_mali.so"),
            concat!("/system/", $lib, "/egl/libGLES_mali.so"),
            concat!("/system/vendor/", $lib, "/libPVROCL.so"),
        ]
    };
}
const ANDROID: &[&str] = if usize::BITS == 64 { android!("lib64") } else { android!("lib") };

/// What the default load tries, in order.
pub fn candidates() -> Vec<OsString> {
    let names = NAMES.iter().map(OsString::from);
    #[cfg(windows)]
    let names = names.chain(files_on_windows());
    names.collect()
}

/// Opens one of the [`candidates`].
///
/// # Safety
/// This runs the library's initialisers.
pub unsafe fn open(candidate: &std::ffi::OsStr) -> Result<libloading::Library, libloading::Error> {
    // The usual search for a name takes in the working folder, where anyone may have left a DLL. This
    // one has the program's folder, those that it added, and System32.
    #[cfg(windows)]
    if candidate == NAMES[0] {
        use libloading::os::windows::{LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, Library};
        // SAFETY: the contracts are the same.
        return unsafe { Library::load_with_flags(candidate, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS) }
            .map(Into::into);
    }
    // SAFETY: the contracts are the same.
    unsafe { libloading::Library::new(candidate) }
}

/// The rest of Windows's usual search. The program's folder comes again, for a DLL there that needs others
/// from `PATH`. A relative folder would lead back to the working one.
#[cfg(windows)]
fn files_on_windows() -> Vec<OsString> {
    use std::env;
    let program = env::current_exe().ok().and_then(|file| Some(file.parent()?.to_path_buf()));
    let path = env::var_os("PATH").unwrap_or_default();
    let folders =
        program.into_iter().chain(env::var_os("SystemRoot").map(Into::into)).chain(env::split_paths(&path));
    let files = folders.map(|folder| folder.join(NAMES[0]));
    files.filter(|file| file.is_absolute() && file.is_file()).map(Into::into).collect()
}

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

#[cfg(test)]
mod tests {
    /// An app may open a vendor's library by the name in its manifest, where the full path is refused.
    #[test]
    fn android_tries_each_driver_by_its_bare_name_first() {
        for (index, path) in super::ANDROID.iter().enumerate() {
            let name = path.rsplit('/').next().unwrap();
            assert!(super::ANDROID[..=index].contains(&name), "{path}");
        }
    }
}

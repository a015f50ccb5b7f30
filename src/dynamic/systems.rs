//! Where each system keeps OpenCL, and how a user gets it.

/// The environment variable that replaces the default search.
pub const VARIABLE: &str = "OPENCL_DYLIB_PATH";

pub struct System {
    /// The names and paths that the default search tries, in order.
    pub libraries: &'static [&'static str],
    pub how_to_install: &'static str,
}

pub const TARGET: System = if cfg!(windows) {
    WINDOWS
} else if cfg!(target_vendor = "apple") {
    APPLE
} else if cfg!(target_os = "android") {
    ANDROID
} else if cfg!(target_env = "ohos") {
    OPEN_HARMONY
} else if cfg!(any(target_os = "freebsd", target_os = "dragonfly")) {
    FREEBSD
} else if cfg!(target_os = "linux") {
    LINUX
} else {
    OTHER
};

const WINDOWS: System = System {
    libraries: &["OpenCL.dll"],
    how_to_install: "Install your GPU's driver (AMD, Intel or NVIDIA), which includes OpenCL.dll, or Intel's CPU \
                     runtime for OpenCL.",
};

const APPLE: System = System {
    // Since macOS 11 this is in the dynamic linker's cache, and is not a file.
    libraries: &["/System/Library/Frameworks/OpenCL.framework/OpenCL"],
    how_to_install: "OpenCL is part of macOS, and there is nothing to install. Apple's other systems do not have it.",
};

const LINUX: System = System {
    // Run-time packages install only the first.
    libraries: &["libOpenCL.so.1", "libOpenCL.so"],
    how_to_install: "Install an OpenCL loader (Debian and Ubuntu: ocl-icd-libopencl1; Fedora and Arch: ocl-icd) and a \
                     driver: your GPU vendor's, or PoCL for the CPU (Debian and Ubuntu: pocl-opencl-icd).",
};

const FREEBSD: System = System {
    // The bare names reach the ports' folder only after `ldconfig` has run.
    libraries: &["libOpenCL.so.1", "libOpenCL.so", "/usr/local/lib/libOpenCL.so.1"],
    how_to_install: "Install an OpenCL loader (pkg install ocl-icd) and a driver: your GPU vendor's, or PoCL for the \
                     CPU (pkg install pocl).",
};

const OTHER: System = System {
    libraries: LINUX.libraries,
    how_to_install: "Install an OpenCL loader, such as ocl-icd, and a driver: your GPU vendor's, or PoCL for the CPU.",
};

// Phones have no loader. These are the drivers of Adreno, Mali and PowerVR, as alibaba/MNN lists them.
// An app may open a vendor's library by a bare name where the full path is refused, so those come first.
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
const ANDROID: System = System {
    libraries: if usize::BITS == 64 { android!("lib64") } else { android!("lib") },
    how_to_install: "OpenCL comes with the device, if at all. From Android 12, the app's manifest must name the \
                     library in <uses-native-library>.",
};

// These are the drivers of Maleoon and Mali, as alibaba/MNN lists them. It gives only the 64-bit paths.
// `libEGL_impl.so` is the system's link to whichever GPU driver the device has.
macro_rules! open_harmony {
    ($lib:literal) => {
        &[
            "libOpenCL.so",
            "libhvgr_v200.so",
            "libGLES_mali.so",
            "libEGL_impl.so",
            concat!("/vendor/", $lib, "/chipsetsdk/libhvgr_v200.so"),
            concat!("/vendor/", $lib, "/chipsetsdk/libGLES_mali.so"),
            concat!("/system/", $lib, "/libGLES_mali.so"),
            concat!("/vendor/", $lib, "/chipsetsdk/libEGL_impl.so"),
        ]
    };
}
const OPEN_HARMONY: System = System {
    libraries: if usize::BITS == 64 { open_harmony!("lib64") } else { open_harmony!("lib") },
    how_to_install: "OpenCL comes with the device's GPU driver, if at all, and there is nothing to install.",
};

#[cfg(test)]
mod tests {
    #[test]
    fn phones_try_each_driver_by_its_bare_name_first() {
        for libraries in [super::ANDROID.libraries, super::OPEN_HARMONY.libraries] {
            for (index, path) in libraries.iter().enumerate() {
                let name = path.rsplit('/').next().unwrap();
                assert!(libraries[..=index].contains(&name), "{path}");
            }
        }
    }
}

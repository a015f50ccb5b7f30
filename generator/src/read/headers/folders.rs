//! The folders that hold the headers, and which of their files are Khronos's.

use crate::io::{self, Result};
use std::fs;
use std::path::{Path, PathBuf};

/// The header whose folder holds the release.
pub const MAIN: &str = "cl.h";

/// The files that Khronos publishes. Each comes after those that it uses.
pub const KHRONOS: [&str; 18] = [
    "cl_version.h",
    "cl_platform.h",
    MAIN,
    "cl_ext.h",
    "cl_gl.h",
    "cl_half.h",
    "cl_egl.h",
    "cl_d3d10.h",
    "cl_d3d11.h",
    "cl_dx9_media_sharing.h",
    "cl_va_api_media_sharing_intel.h",
    "cl_function_types.h",
    "cl_icd.h",
    "cl_layer.h",
    "cl_ext_intel.h",
    "cl_gl_ext.h",
    "cl_dx9_media_sharing_intel.h",
    "opencl.h",
];

/// An error in one of these stops the build. Any other header that does not parse is skipped.
pub const ESSENTIAL: [&str; 4] = ["cl_platform.h", MAIN, "cl_ext.h", "cl_gl.h"];

pub const REMEDY: &str = "Set OPENCL_INCLUDE_DIR to the absolute paths of the folders that hold `CL/`, written as \
    PATH is. If none has Khronos's CL/cl.h, install that (Debian: opencl-c-headers). Without the `bindgen` \
    feature, no headers are needed.";

/// The `CL/` in each of the user's folders.
pub fn listed(folders: &[PathBuf]) -> Result<Vec<PathBuf>> {
    let inner = |folder: &PathBuf| {
        // A relative path starts at this crate, not at the user's, so an error must show where it led.
        let folder = std::path::absolute(folder).unwrap_or_else(|_| folder.clone());
        match folder.join("CL") {
            inner if inner.is_dir() => Ok(inner),
            _ if ["OpenCL", "OpenCL.framework"].iter().any(|apple| folder.join(apple).is_dir()) => {
                Err(format!(
                    "`{}`, which OPENCL_INCLUDE_DIR lists, has Apple's layout, with `OpenCL/` and no `CL/`.\nThe feature \
                 `apple` has Apple's items and needs no headers. Turn `bindgen` off, or take this folder off the list.",
                    folder.display()
                ))
            }
            _ => Err(format!(
                "`{}`, which OPENCL_INCLUDE_DIR lists, has no `CL/`.\n{REMEDY}",
                folder.display()
            )),
        }
    };
    folders.iter().map(inner).collect()
}

/// The `.h` and `.H` files of a folder, sorted by name.
pub fn headers_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let entries =
        fs::read_dir(folder).map_err(|error| format!("cannot read {}: {error}", folder.display()))?;
    // macOS puts a hidden `._` file beside each one that it copies.
    let is_header = |path: &PathBuf| {
        path.extension().is_some_and(|it| it.eq_ignore_ascii_case("h"))
            && !name(path).starts_with('.')
            && path.is_file()
    };
    let mut headers: Vec<PathBuf> = entries.flatten().map(|entry| entry.path()).filter(is_header).collect();
    headers.sort();
    Ok(headers)
}

pub fn name(file: &Path) -> &str {
    file.file_name().and_then(|name| name.to_str()).unwrap_or_default()
}

pub fn parent(file: &Path) -> &Path {
    file.parent().unwrap_or(file)
}

/// One spelling for all the paths of a file.
pub fn identity(path: &Path) -> PathBuf {
    fs::canonicalize(path).unwrap_or_else(|_| path.to_owned())
}

/// One release of Khronos's headers: the folder of the first `cl.h`, and of each `cl.h` that it includes.
#[derive(Default)]
pub struct Release {
    pub folders: Vec<PathBuf>,
}

impl Release {
    /// The release's file of this name. Where one only includes another, this is the innermost.
    pub fn file(&self, name: &str) -> Option<PathBuf> {
        self.folders.iter().rev().map(|folder| folder.join(name)).find(|file| file.is_file())
    }

    /// Whether the file is one of Khronos's, from another release.
    pub fn excludes(&self, file: &Path) -> bool {
        KHRONOS.contains(&name(file))
            && !self.folders.is_empty()
            && parent(file).join(MAIN).is_file()
            && !self.folders.iter().any(|folder| identity(folder) == identity(parent(file)))
    }
}

/// Has cargo watch each symbolic link on the way to a folder. Cargo compares dates, and after a link is switched
/// to another SDK only the link's own date is new.
pub fn watch_links(folder: &Path, scratch: &Path) {
    // The depth is finite, since the folder was reached through these links.
    for link in folder.ancestors() {
        let Ok(target) = fs::read_link(link) else { continue };
        // Cargo scans all that is behind a link, so one that leads to the build itself would never be fresh.
        if !identity(scratch).starts_with(identity(link)) {
            io::watch(link);
        }
        watch_links(&parent(link).join(target), scratch);
    }
}

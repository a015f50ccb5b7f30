//! Finds the Khronos headers.

use super::{Mode, Result, clang};
use std::fs;
use std::path::PathBuf;

/// The hand-written modules stand on these.
const REQUIRED: [&str; 5] = ["cl_version.h", "cl_platform.h", "cl.h", "cl_ext.h", "cl_gl.h"];

/// Each comes after the headers that it uses. A fixed list, since SDKs put their own files in `CL/` too.
const OPTIONAL: [&str; 13] = [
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

pub const REMEDY: &str = "Set OPENCL_INCLUDE_DIR to the absolute path of a folder that holds the Khronos headers \
    as CL/cl.h (release 2023.02.06 or later), or install them (Debian: opencl-c-headers). Without the `bindgen` \
    feature, no headers are needed.";

pub struct Headers {
    /// The parent of `CL/`.
    pub folder: PathBuf,
    /// Each file's name and text.
    pub files: Vec<(&'static str, String)>,
}

pub fn find(mode: Mode) -> Result<Headers> {
    let (folder, chosen_by) = match crate::path_variable("OPENCL_INCLUDE_DIR") {
        // A relative path starts at this crate, not at the user's, so an error must show where it led.
        Some(folder) => (std::path::absolute(&folder).unwrap_or(folder), "named by OPENCL_INCLUDE_DIR"),
        None => {
            let folder = clang::folder_on_include_path().ok_or_else(|| {
                format!(
                    "CL/cl.h is not on clang's include path, and OPENCL_INCLUDE_DIR is not set.\n{REMEDY}"
                )
            })?;
            (folder, "on clang's include path")
        }
    };
    let path = |name: &str| folder.join("CL").join(name);
    if let Some(name) = ["cl.h"].iter().chain(&REQUIRED).find(|name| !path(name).is_file()) {
        return Err(format!("CL/{name} is not in `{}`, the folder {chosen_by}.\n{REMEDY}", folder.display()));
    }

    let mut files = Vec::new();
    for name in REQUIRED.into_iter().chain(OPTIONAL).filter(|name| path(name).is_file()) {
        files.push((name, super::read(&path(name))?));
    }
    if mode == Mode::Pin && fs::read_dir(path("")).map_or(0, Iterator::count) != files.len() {
        return Err(format!(
            "{} has a file that build/generator/headers.rs does not list",
            path("").display()
        ));
    }
    Ok(Headers { folder, files })
}

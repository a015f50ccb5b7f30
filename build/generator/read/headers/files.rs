//! Which files of a folder are OpenCL's headers.

use crate::generator::io::{self, Result};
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

pub struct Files {
    /// The parent of `CL/`.
    pub folder: PathBuf,
    /// Each file's name and text.
    pub texts: Vec<(&'static str, String)>,
}

/// `chosen_by` says how the folder was found. The pin must have no file that goes unread.
pub fn read(folder: PathBuf, chosen_by: &str, is_pin: bool) -> Result<Files> {
    let path = |name: &str| folder.join("CL").join(name);
    if let Some(name) = ["cl.h"].iter().chain(&REQUIRED).find(|name| !path(name).is_file()) {
        return Err(format!("CL/{name} is not in `{}`, the folder {chosen_by}.\n{REMEDY}", folder.display()));
    }

    let mut texts = Vec::new();
    for name in REQUIRED.into_iter().chain(OPTIONAL).filter(|name| path(name).is_file()) {
        texts.push((name, io::read(&path(name))?));
    }
    if is_pin && fs::read_dir(path("")).map_or(0, Iterator::count) != texts.len() {
        return Err(format!(
            "{} has a file that build/generator/read/headers/files.rs does not list",
            path("").display()
        ));
    }
    Ok(Files { folder, texts })
}

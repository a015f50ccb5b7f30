//! The text of each header, and the few for which clang reads a changed copy.

use super::folders::{self, Release};
use crate::facts::words;
use crate::io::{self, Result};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};

/// Khronos's headers that name Direct3D or VA-API. Their items exist on every target, with no SDK installed.
const INTEROP: [&str; 6] = [
    "cl_d3d10.h",
    "cl_d3d11.h",
    "cl_dx9_media_sharing.h",
    "cl_dx9_media_sharing_intel.h",
    "cl_va_api_media_sharing_intel.h",
    "cl_icd.h",
];
/// Each `#define` in these gives the C type that stands for one of those SDKs' types.
const SDK_TYPES: [&str; 2] =
    [include_str!("../../../stub_headers/sdk/d3d9.h"), include_str!("../../../stub_headers/sdk/va/va.h")];
/// How the names of those SDKs' headers start.
const SDK_HEADERS: [&str; 4] = ["<d3d", "<dxva", "<wtypes.h", "<va/"];

const DEPRECATION_SWITCH: &str = "CL_USE_DEPRECATED_";

pub struct Texts {
    scratch: PathBuf,
    /// By each file's identity.
    texts: HashMap<PathBuf, String>,
    /// The copy that clang reads in place of a file.
    copies: BTreeMap<PathBuf, PathBuf>,
}

impl Texts {
    pub fn new(scratch: &Path) -> Texts {
        Texts { scratch: scratch.to_owned(), texts: HashMap::new(), copies: BTreeMap::new() }
    }

    /// The text that clang sees, of a file that was added.
    pub fn of(&self, file: &Path) -> &str {
        self.texts.get(&folders::identity(file)).map_or("", String::as_str)
    }

    /// Reads a file unless it is known. Returns whether clang must now read a copy in its place.
    pub fn add(&mut self, file: &Path, release: &Release) -> Result<bool> {
        let identity = folders::identity(file);
        if self.texts.contains_key(&identity) {
            return Ok(false);
        }
        // Each build writes the scratch files again, so a watch on one would never let the build be fresh.
        let is_input = !file.starts_with(&self.scratch);
        if is_input {
            io::watch(file);
        }
        let bytes = fs::read(file).map_err(|error| format!("cannot read {}: {error}", file.display()))?;
        let (text, encoding, _) = encoding_rs::UTF_8.decode(&bytes);
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let (text, is_changed) = match folders::name(file) {
            name if is_input && release.excludes(file) => (forwarding(release, name), true),
            name if is_input && INTEROP.contains(&name) => (for_every_target(&text), true),
            // MSVC reads UTF-16, and clang does not.
            _ => (text, encoding != encoding_rs::UTF_8),
        };
        if is_changed {
            let copy = self.scratch.join(format!("copies/{}.h", self.copies.len()));
            io::write(&copy, &text)?;
            self.copies.insert(file.to_owned(), copy);
        }
        self.texts.insert(identity, text);
        Ok(is_changed)
    }

    /// The macros that bring deprecated declarations back. Old headers hide those by default.
    pub fn deprecation_switches(&self) -> BTreeSet<&str> {
        let mentions = self
            .texts
            .values()
            .flat_map(|text| text.match_indices(DEPRECATION_SWITCH).map(|(at, _)| &text[at..]));
        mentions.filter_map(|rest| words(rest).next()).collect()
    }

    /// The arguments that make clang read the copies, under the names of the originals.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        self.copies.iter().flat_map(|(file, copy)| {
            ["-Xclang", "-remap-file", "-Xclang", &format!("{};{}", file.display(), copy.display())]
                .map(String::from)
        })
    }
}

/// A header that stands for the release's own of this name.
pub fn forwarding(release: &Release, name: &str) -> String {
    match release.file(name) {
        Some(file) => format!("#include \"{}\"\n", file.display()),
        None => format!("#error CL/{name} is from another release of the OpenCL headers than CL/cl.h\n"),
    }
}

/// The header as it is on Windows, with plain C types in place of the SDKs'. Macros would do the same, but would
/// also reach the vendors' headers, which must see the real target.
fn for_every_target(text: &str) -> String {
    let definitions = SDK_TYPES.iter().flat_map(|stub| stub.lines());
    let mut replacements: HashMap<&str, &str> =
        definitions.filter_map(|line| line.strip_prefix("#define ")?.split_once(' ')).collect();
    replacements.insert("_WIN32", "__clang__");

    let mut changed = String::new();
    for line in text.lines() {
        let is_sdk_include = line.trim_start().starts_with('#')
            && words(line).next() == Some("include")
            && SDK_HEADERS.iter().any(|header| line.contains(header));
        let mut rest = if is_sdk_include { "" } else { line };
        for word in words(rest) {
            let (before, after) = rest.split_once(word).unwrap_or_default();
            changed.extend([before, replacements.get(word).unwrap_or(&word)]);
            rest = after;
        }
        changed.extend([rest, "\n"]);
    }
    changed
}

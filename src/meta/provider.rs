//! Where an item comes from.

use super::Item;
use super::tables::ITEMS;
use core::fmt;

/// One way to get an item: a version of OpenCL, or an extension. It prints as `OpenCL 2.0` or `cl_khr_fp16`.
#[derive(Debug)]
pub struct Provider {
    /// Empty for a core version.
    pub(super) feature: &'static str,
    pub(super) version: (u8, u8),
    pub(super) beta: bool,
}

impl Provider {
    /// The lowest major and minor version. It is `(1, 0)` for an extension that asks for none.
    pub fn version(&self) -> (u8, u8) {
        self.version
    }

    /// The extension's name.
    pub fn extension(&self) -> Option<&'static str> {
        self.feature().filter(|feature| feature.starts_with("cl_"))
    }

    /// The cargo feature that it needs besides the version's: an extension, `retired`, or the vendor
    /// of a token that is in no extension.
    pub fn feature(&self) -> Option<&'static str> {
        (!self.feature.is_empty()).then_some(self.feature)
    }

    /// Whether it also needs the feature `CL_ENABLE_BETA_EXTENSIONS`.
    pub fn is_beta(&self) -> bool {
        self.beta
    }
}

impl fmt::Display for Provider {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (major, minor) = self.version;
        match (self.feature, self.version) {
            ("", _) => write!(f, "OpenCL {major}.{minor}")?,
            (feature, (1, 0)) => f.write_str(feature)?,
            (feature, _) => write!(f, "{feature} with OpenCL {major}.{minor}")?,
        }
        f.write_str(if self.beta { " (beta)" } else { "" })
    }
}

/// An extension that has a cargo feature.
#[derive(Debug)]
pub struct Extension {
    pub(super) name: &'static str,
    pub(super) beta: bool,
    pub(super) items: &'static [u32],
}

impl Extension {
    /// Its name, which is also its feature's.
    #[inline]
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether Khronos marks it beta.
    pub fn is_beta(&self) -> bool {
        self.beta
    }

    /// Its constants, types and functions.
    pub fn items(&self) -> impl Iterator<Item = &'static Item> + use<> {
        self.items.iter().map(|&index| &ITEMS[index as usize])
    }
}

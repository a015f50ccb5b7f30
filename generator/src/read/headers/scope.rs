//! Which of the names in a translation unit are OpenCL's, and not the system's.

use super::folders::{KHRONOS, name};
use super::libclang::{Unit, position};
use crate::facts::is_function_name;
use clang::{Entity, EntityKind, StorageClass};
use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub struct Scope {
    /// The OpenCL headers: Khronos's in the order of their list, then the rest as they were included.
    pub files: Vec<PathBuf>,
    own: HashSet<PathBuf>,
}

impl Scope {
    pub fn of(unit: &Unit) -> Scope {
        let (mut files, mut own) = (Vec::new(), HashSet::new());
        for it in unit.inclusions() {
            let is_in_folder = it.file.ancestors().skip(1).take(2).any(|folder| name(folder) == "CL");
            let is_wrapped = own.contains(&it.includer) && name(&it.includer) == name(&it.file);
            if (is_in_folder || is_wrapped || rank(&it.file).is_some()) && own.insert(it.file.clone()) {
                files.push(it.file.clone());
            }
        }
        files.sort_by_key(|file| rank(file).unwrap_or(usize::MAX));
        Scope { files, own }
    }

    /// An OpenCL header gives all its names, except that one which starts with `_` must be a library's function.
    /// Any other header that it includes gives the names that look like OpenCL's.
    pub fn has(&self, entity: Entity, name: &str) -> bool {
        let is_opencl_name = name.starts_with("CL_") || name.starts_with("cl_") || is_function_name(name);
        (!name.starts_with('_') || is_in_library(entity))
            && position(entity.get_location())
                .is_some_and(|(file, _)| is_opencl_name || self.own.contains(&file))
    }
}

/// Whether it is a function whose body is not in the header.
pub fn is_in_library(entity: Entity) -> bool {
    entity.get_kind() == EntityKind::FunctionDecl
        && !entity.is_inline_function()
        && entity.get_storage_class() != Some(StorageClass::Static)
}

fn rank(file: &Path) -> Option<usize> {
    KHRONOS.iter().position(|khronos| *khronos == name(file))
}

//! Runs bindgen. The targets are fixed, so the result is the same on every host.

use super::files::{Files, REMEDY};
use crate::generator::facts::{Declaration, Form};
use crate::generator::io::Result;
use crate::generator::model::{Value, Version};
use crate::generator::read::rust;
use bindgen::callbacks::{MacroParsingBehavior, ParseCallbacks};
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const TARGET_64: &str = "aarch64-unknown-linux-gnu";
const TARGET_32: &str = "armv7-unknown-linux-gnueabihf";
const PROBE: &str = "probe_";

/// Loads libclang before bindgen does, since bindgen panics when it is missing.
pub fn load() -> Result<()> {
    println!("cargo::rerun-if-env-changed=LIBCLANG_PATH");
    clang_sys::load().map_err(|error| {
        let searched = match std::env::var("LIBCLANG_PATH") {
            Ok(folder) => format!("in LIBCLANG_PATH (`{folder}`)"),
            Err(_) => "in the system's library folders".to_owned(),
        };
        format!(
            "the `bindgen` feature needs libclang, and none was found {searched}: {error}\n\
             Install it (Debian: libclang-dev), or set LIBCLANG_PATH to its folder."
        )
    })
}

#[derive(Debug, Default)]
struct Callbacks {
    included: Rc<RefCell<Vec<PathBuf>>>,
}

impl ParseCallbacks for Callbacks {
    // bindgen drops macros that hold a cast, so `Clang::macros` evaluates them all instead.
    fn will_parse_macro(&self, _name: &str) -> MacroParsingBehavior {
        MacroParsingBehavior::Ignore
    }

    fn include_file(&self, path: &str) {
        self.included.borrow_mut().push(path.into());
    }

    fn read_env_var(&self, name: &str) {
        println!("cargo::rerun-if-env-changed={name}");
    }
}

/// The folder from which clang takes `<CL/...>` when it is told nothing.
pub fn folder_on_include_path() -> Option<PathBuf> {
    for variable in ["CPATH", "C_INCLUDE_PATH"] {
        println!("cargo::rerun-if-env-changed={variable}");
    }
    let callbacks = Callbacks::default();
    let included = Rc::clone(&callbacks.included);
    bindgen::builder()
        .header_contents("find.h", "#define CL_TARGET_OPENCL_VERSION 100\n#include <CL/cl_version.h>")
        .parse_callbacks(Box::new(callbacks))
        .generate()
        .ok()?;
    let file = included.take().into_iter().find(|path| path.ends_with("cl_version.h"))?;
    file.ancestors().nth(2).map(Path::to_owned)
}

pub struct Clang<'a> {
    pub headers: &'a Files,
    pub version: Version,
}

impl Clang<'_> {
    /// Every type, function and enumerator.
    pub fn declarations(&self) -> Result<Vec<Declaration>> {
        let rust = self.bindgen(TARGET_64, "", "(_?cl|CL|pfn_).*").map_err(|error| {
            format!(
                "the OpenCL headers in `{}` do not parse:\n{}\n{REMEDY}",
                self.headers.folder.display(),
                error.trim()
            )
        })?;
        rust::declarations(&rust)
    }

    /// Each macro's C type and value. One that is not a number or a string is left out.
    pub fn macros(&self, names: &[&str]) -> Result<HashMap<String, Form>> {
        let mut macros = self.evaluate(TARGET_64, names)?;
        let values: Vec<&str> = names.iter().copied().filter(|&name| macros.contains_key(name)).collect();
        for (name, narrow) in self.evaluate(TARGET_32, &values)? {
            if let Form::Constant(_, Value::Integer(narrow)) = narrow {
                if let Some(Form::Constant(_, Value::Integer(wide))) = macros.get_mut(&name) {
                    wide.on_32_bit = narrow.on_32_bit;
                }
            }
        }
        Ok(macros)
    }

    fn evaluate(&self, target: &str, names: &[&str]) -> Result<HashMap<String, Form>> {
        let mut probes = String::new();
        for name in names {
            let _ = writeln!(probes, "static const __auto_type {PROBE}{name} = {name};");
        }
        match self.bindgen(target, &probes, &format!("{PROBE}.*")) {
            Ok(rust) => Ok(rust::declarations(&rust)?
                .into_iter()
                .filter_map(|probe| Some((probe.name.strip_prefix(PROBE)?.to_owned(), probe.form)))
                .collect()),
            Err(_) if names.len() <= 1 => Ok(HashMap::new()),
            // Some macro is no expression: halve the list until it stands alone.
            Err(_) => {
                let (first, second) = names.split_at(names.len() / 2);
                let mut values = self.evaluate(target, first)?;
                values.extend(self.evaluate(target, second)?);
                Ok(values)
            }
        }
    }

    fn bindgen(&self, target: &str, epilogue: &str, allowed: &str) -> Result<String> {
        let includes: String =
            self.headers.texts.iter().map(|(name, _)| format!("#include <CL/{name}>\n")).collect();
        bindgen::builder()
            .header_contents("opencl_sys.h", &(includes + epilogue))
            .detect_include_paths(false)
            .clang_args(["-nostdinc", "-w", "-Ibuild/stand_ins/libc", "-Ibuild/stand_ins/sdk"])
            .clang_arg(format!("-I{}", self.headers.folder.display()))
            .clang_arg(format!("--target={target}"))
            .clang_arg(format!("-DCL_TARGET_OPENCL_VERSION={}", self.version.as_c_target()))
            .clang_args(["-DCL_ENABLE_BETA_EXTENSIONS", "-DCL_USE_DEPRECATED_OPENCL_1_0_APIS"])
            // The Direct3D items hide behind `_WIN32`. The emitter supplies the calling convention.
            .clang_args(["-D_WIN32", "-D__stdcall="])
            .parse_callbacks(Box::new(Callbacks::default()))
            .allowlist_item(allowed)
            .prepend_enum_name(false)
            .generate_comments(false)
            .layout_tests(false)
            .formatter(bindgen::Formatter::None)
            .generate()
            .map(|bindings| bindings.to_string())
            .map_err(|error| error.to_string())
    }
}

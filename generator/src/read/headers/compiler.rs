//! Clang's command line. libclang and bindgen get the same one, so that they see the same headers.

use super::libclang::{Libclang, Unit};
use crate::io::{self, Result};
use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// The committed bindings are translated for the first target, and their constants are evaluated for both.
pub const PORTABLE_TARGETS: [&str; 2] = ["aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf"];

const EXTRA_ARGUMENTS: &str = "BINDGEN_EXTRA_CLANG_ARGS";
const STUB_C_LIBRARY: [(&str, &str); 2] = [
    ("stddef.h", include_str!("../../../stub_headers/libc/stddef.h")),
    ("stdint.h", include_str!("../../../stub_headers/libc/stdint.h")),
];
/// The SIMD headers stay out. They add nothing to a layout, and do not parse if they are another clang's.
const FLAGS: &str = "-w -ferror-limit=0 -fno-spell-checking -U__MMX__ -U__SSE__ -U__SSE2__ -U__AVX__ -U__VEC__ \
    -DCL_ENABLE_BETA_EXTENSIONS";

#[derive(Clone)]
pub struct Compiler {
    libclang: Libclang,
    /// The generator's own arguments.
    pub arguments: Vec<String>,
    /// The user's arguments, which come last. bindgen reads and appends them itself.
    extra: Vec<String>,
    /// The `clang` program, if one is installed.
    program: Option<PathBuf>,
}

impl Compiler {
    /// A compiler that sees the same text on every host.
    pub fn portable(libclang: Libclang, scratch: &Path) -> Result<Compiler> {
        if !extra_arguments().is_empty() {
            return Err(format!("{EXTRA_ARGUMENTS} would change the committed bindings. Unset it."));
        }
        let mut compiler = Compiler { libclang, arguments: flags(), extra: Vec::new(), program: None };
        compiler.add("-nostdinc", "");
        compiler.add("--target=", PORTABLE_TARGETS[0]);
        compiler.use_stub_c_library(scratch)?;
        Ok(compiler)
    }

    /// The compiler that any bindgen crate would use for cargo's target.
    pub fn for_target(libclang: Libclang, scratch: &Path) -> Result<Compiler> {
        ["CLANG_PATH", "CPATH", "C_INCLUDE_PATH", "SDKROOT"].into_iter().for_each(io::watch_variable);
        let mut compiler = Compiler { libclang, arguments: flags(), extra: extra_arguments(), program: None };
        let is_chosen = compiler.extra.iter().any(|it| it == "-target" || it.starts_with("--target="));
        match env::var("TARGET") {
            Ok(target) if !is_chosen && env::var("HOST").as_ref() != Ok(&target) => {
                compiler.add("--target=", clang_triple(&target))
            }
            _ => {}
        }

        compiler.use_search_path_of_program();
        // A cross build often has no C library, and Khronos's headers need only a few typedefs of one.
        let includes: String = STUB_C_LIBRARY.map(|(name, _)| format!("#include <{name}>\n")).concat();
        let unit = compiler.parse(&includes)?;
        if !unit.errors().is_empty() {
            compiler.use_stub_c_library(scratch)?;
        }
        // Headers before 2021 take `intptr_t` from MSVC's stddef.h, and clang's own does not have it.
        if unit.target().0.contains("-msvc") {
            compiler.add("--include=", "stdint.h");
        }
        Ok(compiler)
    }

    /// libclang often lacks the include path that the `clang` program has, so bindgen adds that too.
    fn use_search_path_of_program(&mut self) {
        let Some(clang) = clang_sys::support::Clang::find(None, &self.all_arguments()) else { return };
        for folder in clang.c_search_paths.into_iter().flatten() {
            if !self.is_users(&folder) {
                self.add("-isystem", folder);
            }
        }
        self.program = Some(clang.path);
    }

    /// Whether the user's arguments name this folder, and so decide its place in the include path.
    fn is_users(&self, folder: &Path) -> bool {
        let prefixes = ["-I", "-isystem", "-idirafter", "--include-directory=", ""];
        let names = |argument: &str| {
            prefixes.iter().any(|it| argument.strip_prefix(it).map(Path::new) == Some(folder))
        };
        self.extra.iter().any(|argument| names(argument))
    }

    fn use_stub_c_library(&mut self, scratch: &Path) -> Result<()> {
        let folder = scratch.join("libc");
        STUB_C_LIBRARY.iter().try_for_each(|(name, text)| io::write(&folder.join(name), text))?;
        self.add("-I", folder);
        Ok(())
    }

    /// Adds an option that is joined to its value.
    pub fn add(&mut self, option: &str, value: impl AsRef<Path>) {
        self.arguments.push(format!("{option}{}", value.as_ref().display()));
    }

    fn all_arguments(&self) -> Vec<String> {
        [&self.arguments[..], &self.extra].concat()
    }

    /// Fails only for a bad command line. The unit holds the errors of the source.
    pub fn parse(&self, source: &str) -> Result<Unit> {
        let arguments = self.all_arguments();
        Unit::parse(self.libclang, &arguments, source).ok_or_else(|| {
            // Only the program says why.
            let output = self.program.as_ref().and_then(|program| {
                let mut command = Command::new(program);
                command.args(&arguments).args(["-fsyntax-only", "-xc", "-"]).stdin(Stdio::null()).output().ok()
            });
            format!(
                "libclang rejects its arguments: {}\n{}Correct {EXTRA_ARGUMENTS}. If libclang does not know the \
                 target, install a newer one, or put `--target=` with clang's name for it in that variable.",
                arguments.join(" "),
                String::from_utf8_lossy(&output.map(|it| it.stderr).unwrap_or_default())
            )
        })
    }
}

fn flags() -> Vec<String> {
    FLAGS.split(' ').map(str::to_owned).collect()
}

/// The first of bindgen's three variables that is set, split as bindgen splits it.
fn extra_arguments() -> Vec<String> {
    let targets =
        env::var("TARGET").into_iter().flat_map(|target| [target.clone(), target.replace('-', "_")]);
    let mut names =
        targets.map(|target| format!("{EXTRA_ARGUMENTS}_{target}")).chain([EXTRA_ARGUMENTS.to_owned()]);
    let value = names.find_map(|name| {
        io::watch_variable(&name);
        env::var(name).ok()
    });
    value.map(|value| shlex::split(&value).unwrap_or_else(|| vec![value])).unwrap_or_default()
}

/// Clang's name for a Rust target. It differs in the same few cases as in bindgen.
fn clang_triple(target: &str) -> String {
    let part = |part| match part {
        "aarch64" if target.contains("-apple-") => "arm64",
        "sim" => "simulator",
        "espidf" => "elf",
        _ => ["riscv32", "riscv64"].into_iter().find(|base| str::starts_with(part, base)).unwrap_or(part),
    };
    target.split('-').map(part).collect::<Vec<_>>().join("-")
}

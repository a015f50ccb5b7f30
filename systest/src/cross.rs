//! Builds and runs programs for other targets. The job in ci/ installs what they need: `need_sysroot`, each C
//! compiler, and `need_wine64`, `need_wine32` or qemu.

use crate::{ROOT, headers, succeed};
use std::ffi::OsStr;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

/// A target, by its name in rustc.
#[derive(Clone, Copy, Debug)]
pub struct Target(pub &'static str);

pub const WINDOWS_32: Target = Target("i686-pc-windows-gnu");
pub const WINDOWS_64: Target = Target("x86_64-pc-windows-gnu");

/// Which OpenCL.dll wine gives a program.
#[derive(Clone, Copy)]
pub enum WineOpenCl {
    /// One that Windows's own search finds.
    Native,
    /// Wine's bridge to the host's loader.
    Bridge,
    None,
}

impl Target {
    fn architecture(self) -> &'static str {
        self.0.split('-').next().unwrap()
    }

    pub fn is_windows(self) -> bool {
        self.0.contains("windows")
    }

    /// The name of one of its GNU tools, such as `gcc` or `ar`. MinGW's also serve the MSVC targets.
    pub fn tool(self, name: &str) -> String {
        let system = if self.is_windows() { "w64-mingw32" } else { "linux-gnu" };
        format!("{}-{system}-{name}", self.architecture())
    }

    /// Its C compiler, with the pinned headers, in the top folder of the checkout.
    pub fn c_compiler(self) -> Command {
        let mut compiler = Command::new(self.tool("gcc"));
        compiler.current_dir(ROOT).arg("-I").arg(headers());
        compiler
    }

    /// Builds a shared library from these sources and flags.
    pub fn c_library(self, path: &Path, arguments: &[&str]) {
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        let name = match self.is_windows() {
            true => "-Wl,--kill-at".to_owned(),
            false => format!("-Wl,-soname,{}", path.file_name().unwrap().display()),
        };
        succeed(self.c_compiler().args(["-shared", "-fPIC", &name]).args(arguments).arg("-o").arg(path));
    }

    /// Builds these sources and flags as the OpenCL library in a folder.
    pub fn opencl_library(self, folder: &Path, arguments: &[&str]) -> PathBuf {
        let path = folder.join(if self.is_windows() { "OpenCL.dll" } else { "libOpenCL.so.1" });
        self.c_library(&path, arguments);
        path
    }

    /// Builds a DLL that Rust's `std` imports and wine 8 lacks.
    pub fn std_dll(self, folder: &Path) {
        self.c_library(&folder.join("bcryptprimitives.dll"), &["systest/c/process_prng.c", "-ladvapi32"]);
    }

    /// `cargo build` of a package, which works in `folder` and leaves its programs in `folder/bin`.
    pub fn cargo_build(self, package: &Path, folder: &Path) -> Command {
        let sysroot = env::var("SYSROOT").expect("run this through its job in ci/");
        let flags =
            [self.linker_flags(), vec![format!("--sysroot={sysroot}"), "-Cpanic=abort".into()]].concat();
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(["build", "--quiet", "--target", self.0, "-Zunstable-options"]).current_dir(package);
        cargo.arg("--target-dir").arg(folder).arg("--artifact-dir").arg(folder.join("bin"));
        cargo.env("RUSTC_BOOTSTRAP", "1").env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        cargo
    }

    fn linker_flags(self) -> Vec<String> {
        if self.0.ends_with("msvc") {
            // Unused parts of `core` name helpers of Microsoft's C runtime, which is not here. MinGW's has the stack probe.
            let probe = if self.architecture() == "i686" { "__alloca" } else { "___chkstk_ms" };
            let libgcc = succeed(self.c_compiler().arg("-print-libgcc-file-name"));
            let options = format!(
                "/entry:start /subsystem:console /nodefaultlib /force:unresolved /safeseh:no /include:{probe} \
                 /alternatename:__chkstk={probe}"
            );
            let arguments = options.split(' ').chain([libgcc.trim()]).map(|it| format!("-Clink-arg={it}"));
            arguments.chain(["-Clinker=rust-lld".into()]).collect()
        } else if self.0.ends_with("musl") {
            vec!["-Clinker=rust-lld".into(), "-Clink-self-contained=no".into()]
        } else if self.0.contains("apple") {
            // The link then fails, and rustc prints its arguments.
            vec!["-Clinker=false".into()]
        } else if self.0.starts_with("wasm") {
            Vec::new()
        } else {
            vec![format!("-Clinker={}", self.tool("gcc"))]
        }
    }

    /// Runs a program with the libraries that lie beside it.
    pub fn run(self, folder: &Path, name: &str) -> Command {
        let program = folder.join(name).with_extension(if self.is_windows() { "exe" } else { "" });
        let system = format!("/usr/{}-linux-gnu", self.architecture());
        let command = |name: &str, arguments: &[&str]| {
            let mut command = Command::new(name);
            command.args(arguments).arg(&program);
            command
        };
        match (self.is_windows(), self.architecture()) {
            (true, "i686") => {
                let files = fs::read_dir(folder).unwrap().map(|file| file.unwrap().path());
                let mut wine = command(&format!("{ROOT}/ci/lib/wine32"), &[]);
                wine.args(files.filter(|path| path.extension() == Some(OsStr::new("dll"))));
                wine
            }
            (true, _) => wine64(&program, WineOpenCl::Native),
            (false, "i686") => {
                let libraries = format!("{}:{system}/lib", folder.display());
                command(&format!("{system}/lib/ld-linux.so.2"), &["--library-path", &libraries])
            }
            (false, architecture) => {
                let libraries = format!("LD_LIBRARY_PATH={}", folder.display());
                command(&format!("qemu-{architecture}"), &["-L", &system, "-E", &libraries])
            }
        }
    }
}

/// Runs a program of 64-bit Windows.
pub fn wine64(program: &Path, opencl: WineOpenCl) -> Command {
    assert!(env::var_os("WINEPREFIX").is_some(), "run this through its job in ci/");
    let choice = match opencl {
        WineOpenCl::Native => "n",
        WineOpenCl::Bridge => "b",
        WineOpenCl::None => "",
    };
    let mut wine = Command::new("/usr/lib/wine/wine64");
    wine.env("WINEDEBUG", "-all")
        .env("WINEDLLOVERRIDES", format!("opencl={choice};mscoree,mshtml,winedbg.exe="));
    wine.arg(program);
    wine
}

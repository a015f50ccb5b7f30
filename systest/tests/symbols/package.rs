//! A package in which a `-sys` crate binds C code that calls OpenCL, and a program uses that crate.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::{ROOT, scratch, succeed};

pub const SOURCE: &str = "systest/c/calls_opencl.c";

pub struct Package {
    pub name: &'static str,
    pub folder: PathBuf,
}

impl Package {
    /// `link` is the value of `rustc-link-lib` for the C library, which is called `calls` and belongs in the folder.
    /// No version feature is on. The package's example is a plug-in.
    pub fn new(name: &'static str, link: &str) -> Package {
        let manifest = format!(
            "opencl-raw-sys = {{ path = '{ROOT}', default-features = false, features = ['symbols'] }}\n\
             second = {{ path = '{}', optional = true }}\n\
             [features]\ndynamic = ['opencl-raw-sys/dynamic']\nevery_function = []\nrust_stub = []\n\
             [lib]\npath = '{ROOT}/systest/tests/symbols/programs/binding.rs'\n\
             [[example]]\nname = '{name}_plug_in'\npath = 'plug_in.rs'\ncrate-type = ['cdylib']\n\
             [profile.lto]\ninherits = 'dev'\nlto = true\n\
             [profile.thin]\ninherits = 'dev'\nlto = 'thin'\nopt-level = 1\n",
            SECOND_COPY.display()
        );
        let package = Package::with(name, link, &manifest, &format!("fn main() {{ {name}::probe() }}"));
        fs::write(package.folder.join("plug_in.rs"), format!("extern crate {name};")).unwrap();
        package
    }

    /// A program whose only dependency is a compatibility crate, and which prints what C code gets from `clFinish`.
    pub fn on_compatibility_crate(
        name: &'static str,
        package: &str,
        folder: &str,
        features: &str,
    ) -> Package {
        let dependency = format!(
            "sys = {{ package = '{package}', path = '{ROOT}/compat/{folder}', features = [{features}] }}"
        );
        let main = "extern crate sys;
            unsafe extern \"C\" { safe fn c_finish() -> i32; }
            fn main() { print!(\"{}\", c_finish()) }";
        Package::with(name, "static=calls", &dependency, main)
    }

    /// `manifest` continues the table of dependencies.
    pub fn with(name: &'static str, link: &str, manifest: &str, main: &str) -> Package {
        let folder = scratch(&format!("symbols/{name}"));
        let manifest = format!(
            "[package]\nname = '{name}'\nedition = '2024'\n[workspace]\n[[bin]]\nname = '{name}'\npath = 'main.rs'\n\
             [profile.dev]\ndebug = false\nincremental = false\n[dependencies]\n{manifest}"
        );
        let script = format!("cargo::rustc-link-search={}\ncargo::rustc-link-lib={link}", folder.display());
        fs::write(folder.join("Cargo.toml"), manifest).unwrap();
        fs::write(folder.join("build.rs"), format!("fn main() {{ println!({script:?}) }}")).unwrap();
        fs::write(folder.join("main.rs"), main).unwrap();
        fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();
        Package { name, folder }
    }

    /// Adds a C file to the static library. The compiler's command may have flags already.
    pub fn archive(&self, compiler: &mut Command, source: impl AsRef<Path>) -> &Package {
        let source = Path::new(ROOT).join(source);
        let object = self.folder.join(source.file_name().unwrap()).with_extension("o");
        succeed(compiler.arg("-c").arg(source).arg("-o").arg(&object));
        succeed(Command::new("ar").arg("rcs").arg(self.folder.join("libcalls.a")).arg(object));
        self
    }

    /// Writes C code that names every function in `loader_functions`, and with the macro `CALL` calls each.
    pub fn every_function(&self) -> PathBuf {
        let source = format!(
            "#define CL_TARGET_OPENCL_VERSION 310\n#define CL_USE_DEPRECATED_OPENCL_1_0_APIS\n\
             #include <CL/opencl.h>\n#include <CL/cl_egl.h>\n\
             void *volatile functions[] = {{{}}};\n\
             int c_every_function(void) {{\n\
                 int count = 0;\n\
                 for (; count < sizeof functions / sizeof *functions && functions[count]; count++) {{\n\
             #ifdef CALL\n((void (*)(void))functions[count])();\n#endif\n\
                 }}\n\
                 return count;\n\
             }}\n",
            loader_functions().join(", ")
        );
        fs::write(self.folder.join("every_function.c"), source).unwrap();
        self.folder.join("every_function.c")
    }
}

/// The OpenCL functions that a program or library exports.
pub fn exported_functions(file: &Path) -> Vec<String> {
    let symbols =
        succeed(Command::new("nm").args(["--dynamic", "--defined-only", "--just-symbols"]).arg(file));
    let names = symbols.lines().filter_map(|line| line.split('@').next());
    names.filter(|name| name.starts_with("cl")).map(String::from).collect()
}

/// All that ocl-icd exports, and the one function of OpenCL 3.1, which only Khronos's loader has.
pub fn loader_functions() -> Vec<String> {
    let loader = succeed(systest::c::compiler().arg("-print-file-name=libOpenCL.so.1"));
    let mut names = exported_functions(loader.trim().as_ref());
    names.push("clGetKernelSuggestedLocalWorkSize".into());
    names.sort();
    names.dedup();
    assert!(names.len() >= 133, "{names:?}");
    names
}

/// Another version of this crate, as a build may have two.
static SECOND_COPY: std::sync::LazyLock<PathBuf> = std::sync::LazyLock::new(|| {
    let folder = Path::new(systest::TMP).join(concat!(env!("CARGO_CRATE_NAME"), "-second"));
    let manifest = format!(
        "[package]\nname = 'second'\nedition = '2024'\nbuild = '{ROOT}/build.rs'\n[lib]\npath = '{ROOT}/src/lib.rs'\n\
         [dependencies]\nlibloading = '0.9'\n[lints.rust]\nunexpected_cfgs = 'allow'\n\
         [features]\ndefault = ['api', 'dynamic', 'symbols']\napi = []\ndynamic = []\nsymbols = []\n"
    );
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("Cargo.toml"), manifest).unwrap();
    folder
});

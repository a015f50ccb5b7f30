//! The object files that the build script writes for each processor, and the linkers that read them.

#[path = "../../../build/elf.rs"]
mod written;

use crate::package::{Package, SOURCE, exported_functions};
use std::fs;
use std::path::Path;
use std::process::Command;
use systest::c::{compiler, mock};
use systest::{TMP, headers, scratch, succeed};

#[test]
fn each_processor_s_file_is_what_an_assembler_makes() {
    let folder = scratch("symbols/elf");
    for (arch, width, target, jump) in [
        ("x86_64", "64", "x86_64-linux-gnu", "jmp *opencl_sys_clFinish(%rip)"),
        ("x86", "32", "i686-linux-gnu", "jmp opencl_sys_clFinish"),
        ("aarch64", "64", "aarch64-linux-gnu", "b opencl_sys_clFinish"),
        ("arm", "32", "armv7a-linux-gnueabihf", "b opencl_sys_clFinish"),
    ] {
        let describe = || {
            let dump = |tool, options: &[&str]| {
                succeed(Command::new(tool).args(options).arg("jump.o").current_dir(&folder))
            };
            let text = dump("readelf", &["--file-header", "--hex-dump=.text"])
                + &dump("llvm-objdump", &["--syms", "--reloc"]);
            let keys = ["Class:", "Data:", "Type:", "Machine:", "Flags:", "clFinish", "  0x00000000 "];
            text.lines().filter(|line| keys.iter().any(|key| line.contains(key))).map(String::from).collect()
        };
        let source = format!(
            ".weak clFinish\n.hidden clFinish\n.type clFinish, %function\n\
             clFinish: {jump}\n.size clFinish, . - clFinish\n"
        );
        fs::write(folder.join("jump.s"), source).unwrap();
        succeed(Command::new("clang").args(["-target", target, "-c", "jump.s"]).current_dir(&folder));
        let assembled: Vec<String> = describe();
        assert_eq!(assembled.len(), 9, "{assembled:#?}");
        let processor = written::Processor::named(arch, width).unwrap();
        fs::write(folder.join("jump.o"), processor.object("clFinish")).unwrap();
        assert_eq!(describe(), assembled, "{arch}");
    }
}

/// Android's and CMake's builds link a Rust static library with the C compiler, which exports what is not hidden.
#[test]
fn with_each_linker_a_static_library_serves_c_code_and_exports_nothing() {
    let package = Package::new("symbols_archive", "static=calls");
    package.archive(compiler().arg("-I").arg(headers()), SOURCE);
    let work = Path::new(TMP).join("target");
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args("rustc --lib --crate-type=staticlib --profile=lto --features=dynamic --target-dir".split(' '));
    succeed(cargo.arg(&work).current_dir(&package.folder));
    let main = "int plug_in(void), clFinish(void *);\n\
                int main(void) { __builtin_printf(\"%d %d\", plug_in(), clFinish(0)); }";
    fs::write(package.folder.join("main.c"), main).unwrap();
    let library = mock(&package.folder, "mock.so", &["-DFINISH=4"]);
    for linker in ["bfd", "gold", "mold"] {
        let mut link = compiler();
        link.arg("main.c").arg(work.join("lto/libsymbols_archive.a")).arg(format!("-fuse-ld={linker}"));
        succeed(link.args(["-rdynamic", "-Wl,--fatal-warnings", "-o", linker]).current_dir(&package.folder));
        let program = package.folder.join(linker);
        assert_eq!(succeed(Command::new(&program).env("OPENCL_DYLIB_PATH", &library)), "44 4", "{linker}");
        assert_eq!(exported_functions(&program), [""; 0], "{linker}");
    }
}

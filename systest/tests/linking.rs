//! `link`, against mock libraries and the system's loader.

use opencl_sys::extensions::Extensions;
use opencl_sys::*;
use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::ptr::null_mut;
use std::sync::LazyLock;
use systest::c::{HOST, mock};
use systest::program::Program;
use systest::{ROOT, WHOLE_API, assert_mentions, scratch, succeed};

/// The mocks have only 1.2 symbols, and the program is built with every feature.
const MAIN: &str = "use opencl_sys::*;
    fn main() {
        let handle = std::ptr::without_provenance_mut;
        unsafe { print!(\"{} {}\", clFinish(handle(0)), extensions::Extensions::load(handle(2)).clTerminateContextKHR(handle(1))) }
    }";

fn program(name: &str) -> Program {
    Program::new(name, &format!("{WHOLE_API},dynamic,meta"), MAIN)
}

#[test]
fn a_folder_may_have_either_file() {
    for file in ["libOpenCL.so.1", "libOpenCL.so"] {
        let folder = scratch(&format!("linking/only {file}"));
        mock(&folder, file, &["-DFINISH=7"]);
        let built = program("folder").env("OPENCL_LIB_DIR", &folder).build();
        assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &folder)), "7 201");
    }
}

/// A linker for a system whose OpenCL is whatever lies in this folder.
fn linker_of(folder: &Path) -> PathBuf {
    let script = r#"#!/bin/sh
        here=$(dirname "$0")
        case $1 in -print-file-name=*)
            file=${1#*=}
            if [ -e "$here/$file" ]; then echo "$here/$file"; else echo "$file"; fi
            exit
        esac
        exec cc -L "$here" "$@""#;
    executable(folder.join("linker"), script)
}

fn executable(path: PathBuf, script: &str) -> PathBuf {
    fs::write(&path, script).unwrap();
    fs::set_permissions(&path, fs::Permissions::from_mode(0o755)).unwrap();
    path
}

#[test]
fn the_target_s_linker_says_which_file_there_is() {
    let variable = format!("CARGO_TARGET_{}_LINKER", HOST.to_uppercase().replace('-', "_"));
    let program = |folder: &Path| Program::new("linker", WHOLE_API, MAIN).env(&variable, linker_of(folder));
    for file in ["libOpenCL.so.1", "libOpenCL.so"] {
        let folder = scratch(&format!("linking/system with {file}"));
        mock(&folder, file, &["-DFINISH=8"]);
        let built = program(&folder).build();
        assert_mentions(&built.script_output(), &[&format!("/{file}\n")]);
        assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &folder)), "8 201");
    }
    let warnings = program(&scratch("linking/bare system")).try_build().unwrap().warnings;
    assert_mentions(&warnings.concat(), &["libOpenCL.so.1", "ocl-icd-libopencl1", "OPENCL_LIB_DIR"]);
}

const FINISH: &str = "fn main() { print!(\"{}\", unsafe { opencl_sys::clFinish(std::ptr::null_mut()) }) }";

#[test]
fn a_library_that_is_installed_into_the_sysroot_later_is_found() {
    let folder = scratch("linking/cross");
    let libraries = folder.join("sysroot/usr/lib/aarch64-linux-gnu");
    fs::create_dir_all(&libraries).unwrap();
    // clang itself says what it would find. The sysroot has no C library, so the link is the host's after all.
    let script = format!(
        "#!/bin/sh\ncase \"$*\" in *-print-file-name=*) exec clang \"$@\"; esac\n\
         exec clang -L '{}' \"$@\" --sysroot=/ --target={}",
        libraries.display(),
        *HOST
    );
    let flags = format!(
        "-Clinker={}\x1f-Clink-arg=--sysroot={}\x1f-Clink-arg=--target=aarch64-linux-gnu",
        executable(folder.join("linker"), &script).display(),
        folder.join("sysroot").display()
    );
    let program = || {
        let mut program = Program::new("sysroot", "link", FINISH).env("CARGO_ENCODED_RUSTFLAGS", &flags);
        program.cargo.args(["--target", &HOST]);
        program
    };
    assert_mentions(&program().try_build().unwrap().warnings.concat(), &["knows neither"]);
    mock(&libraries, "libOpenCL.so.1", &["-DFINISH=9"]);
    let built = program().build();
    assert_mentions(&built.script_output(), &[libraries.to_str().unwrap()]);
    assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &libraries)), "9");
}

#[test]
fn a_static_program_links_an_archive_or_nothing() {
    let program = || Program::new("static", "link", FINISH).env("RUSTFLAGS", "-Ctarget-feature=+crt-static");
    let error = program().build_error();
    assert_mentions(&error, &["-l:libOpenCL.a"]);
    assert!(!error.contains("libOpenCL.so"), "{error}");
    let mut check = Command::new(env!("CARGO"));
    let Program { folder, cargo } = program();
    succeed(
        check
            .arg("check")
            .current_dir(folder)
            .envs(cargo.get_envs().map(|(name, value)| (name, value.unwrap()))),
    );

    let folder = scratch("linking/archive");
    let object = mock(&folder, "mock.o", &["-c", "-DFINISH=6"]);
    succeed(Command::new("ar").arg("rcs").arg(folder.join("libOpenCL.a")).arg(object));
    assert_eq!(succeed(&mut program().env("OPENCL_LIB_DIR", &folder).build().command()), "6");
}

#[test]
fn a_program_for_1_1_gets_extension_functions_from_a_library_of_1_1() {
    let folder = scratch("linking/1.1");
    mock(&folder, "libOpenCL.so", &["-DONLY_1_1"]);
    let main = MAIN.replace("handle(2)", "handle(1)");
    let program = Program::without_defaults("old", "link,CL_VERSION_1_1,cl_khr_terminate_context", &main);
    let built = program.env("OPENCL_LIB_DIR", &folder).build();
    assert_eq!(succeed(built.command().env("LD_LIBRARY_PATH", &folder)), "0 101");
}

#[test]
fn a_wrong_folder_is_an_error() {
    let error = program("wrong").env("OPENCL_LIB_DIR", "/no/such folder").build_error();
    assert_mentions(&error, &["OPENCL_LIB_DIR", "/no/such folder", "libOpenCL.so.1"]);
}

#[test]
fn without_the_feature_nothing_is_linked() {
    let built =
        Program::new("unlinked", "full,dynamic", "fn main() { print!(\"{}\", opencl_sys::CL_R) }").build();
    assert!(!built.script_output().contains("rustc-link"));
}

#[test]
fn one_program_holds_this_crate_and_both_peers() {
    let peers =
        "cl-sys = '0.4.3'\npeer = { package = 'opencl-sys', version = '=0.6.5', features = ['static'] }";
    let main = "fn main() {
        let mut platforms = [std::ptr::null_mut(); 4];
        let [a, b, c, d] = &mut platforms;
        unsafe {
            opencl_sys::clGetPlatformIDs(1, a, &mut 0);
            opencl_sys::dynamic::OpenCl::load().unwrap().clGetPlatformIDs(1, b, &mut 0);
            cl_sys::clGetPlatformIDs(1, c, &mut 0);
            peer::clGetPlatformIDs(1, d, &mut 0);
        }
        print!(\"{}\", platforms.iter().all(|&platform| !platform.is_null() && platform == platforms[0]));
    }";
    assert_eq!(
        succeed(&mut Program::with_dependencies("peers", "link,dynamic", peers, main).build().command()),
        "true"
    );
}

#[test]
fn a_function_that_the_loader_does_not_export_is_called_through_the_table() {
    let mut platform = null_mut();
    // SAFETY: the list holds one platform, and PoCL checks its buffers for null.
    unsafe {
        assert_eq!(clGetPlatformIDs(1, &mut platform, null_mut()), CL_SUCCESS);
        let status = Extensions::load(platform).clSetContentSizeBufferPoCL(null_mut(), null_mut());
        assert_eq!(status, CL_INVALID_MEM_OBJECT);
    }
}

/// The build script under `link`, to be run as cargo would for another target.
fn build_script(os: &str) -> Command {
    static SCRIPT: LazyLock<PathBuf> = LazyLock::new(|| {
        let script = scratch("linking/script").join("build-script");
        let mut rustc = Command::new("rustc");
        rustc.args(["--edition=2024", "--cfg=feature=\"link\"", "build.rs", "-o"]).arg(&script);
        succeed(rustc.current_dir(ROOT));
        script
    });
    let mut command = Command::new(&*SCRIPT);
    command.envs([("HOST", "x86_64"), ("TARGET", "aarch64"), ("CARGO_CFG_TARGET_OS", os)]);
    command
}

#[test]
fn the_build_script_reads_every_spelling_of_the_flags() {
    let folder = scratch("linking/flags");
    // It records its arguments, and has only a C library.
    let linker = "#!/bin/sh\nprintf '[%s]' \"$@\" >arguments\n[ $1 != -print-file-name=libc.so ] || echo /built/in/libc.so";
    let linker = executable(folder.join("linker"), linker);
    let cases = [
        ("-Clink-arg=--sysroot=/a b", "[--sysroot=/a b]", "/a b"),
        ("-C|link-arg=--sysroot|-C|link-arg=/a|-Copt-level=3", "[--sysroot][/a]", "/a"),
        ("--codegen=link-args=-target  x --sysroot /a", "[-target][x][--sysroot][/a]", "/a"),
        ("-Clink-args=--sysroot\t/a", "[--sysroot][/a]", "/a"),
        ("--codegen|link-arg=--target=x", "[--target=x]", "/built/in"),
        ("-Clink-arg=--sysroot=/", "[--sysroot=/]", "/built/in"),
    ];
    for (flags, arguments, watched) in cases {
        let mut run = build_script("linux");
        run.current_dir(&folder).env("RUSTC_LINKER", &linker);
        let output = succeed(run.env("CARGO_ENCODED_RUSTFLAGS", flags.replace('|', "\x1f")));
        assert_eq!(systest::read(folder.join("arguments")), format!("[-print-file-name=libc.so]{arguments}"));
        assert_mentions(&output, &[&format!("rerun-if-changed={watched}\n")]);
    }
}

#[test]
fn a_relative_linker_is_found_in_the_user_s_workspace() {
    let mut program = Program::new("relative", "link", FINISH).env("RUSTFLAGS", "-Clinker=./linker");
    let folder = program.folder.clone();
    // A shell sets this.
    program.cargo.env("PWD", &folder);
    // Without a target, the flag would also apply to build scripts, whose working folder is their own package's.
    program.cargo.args(["--target", &HOST]);
    mock(&folder, "libOpenCL.so.1", &["-DFINISH=5"]);
    linker_of(&folder);
    assert_eq!(succeed(program.build().command().env("LD_LIBRARY_PATH", &folder)), "5");
}

#[test]
fn a_linker_that_cannot_be_asked_is_not_said_to_lack_the_library() {
    for linker in ["./elsewhere", "false"] {
        let output =
            succeed(build_script("linux").env("CARGO_ENCODED_RUSTFLAGS", format!("-Clinker={linker}")));
        assert!(!output.contains("warning"), "{output}");
    }
}

#[test]
fn freebsd_s_loader_is_found_among_the_ports() {
    let sysroot = scratch("linking/freebsd");
    let ports = sysroot.join("usr/local/lib");
    fs::create_dir_all(&ports).unwrap();
    let flags = format!(
        "-Clinker=clang\x1f-Clink-arg=--target=x86_64-unknown-freebsd\x1f-Clink-arg=--sysroot={}",
        sysroot.display()
    );
    let run = |os, env| {
        succeed(build_script(os).env("CARGO_ENCODED_RUSTFLAGS", &flags).env("CARGO_CFG_TARGET_ENV", env))
    };
    for (os, env, remedy) in
        [("freebsd", "", "pkg install"), ("linux", "ohos", "`dynamic`"), ("android", "", "`dynamic`")]
    {
        let output = run(os, env);
        assert!(output.contains(remedy) && !output.contains("Debian"), "{output}");
    }
    fs::write(ports.join("libOpenCL.so"), "").unwrap();
    assert_mentions(&run("freebsd", ""), &[&format!("rustc-link-search=native={}\n", ports.display())]);
}

#[test]
fn on_apple_s_targets_the_folder_replaces_the_system_s_framework() {
    let folder = scratch("linking/apple");
    let run = |folder: &Path| {
        succeed(build_script("macos").env("CARGO_CFG_TARGET_VENDOR", "apple").env("OPENCL_LIB_DIR", folder))
    };
    let default = run(Path::new(""));
    assert!(!default.contains("rustc-link") && !default.contains("error"), "{default}");
    assert_mentions(&run(&folder), &["cargo::error=OPENCL_LIB_DIR", "libOpenCL.dylib"]);
    fs::create_dir(folder.join("OpenCL.framework")).unwrap();
    assert_mentions(&run(&folder), &[&format!("rustc-link-search=framework={}\n", folder.display())]);
    fs::write(folder.join("libOpenCL.dylib"), "").unwrap();
    assert_mentions(&run(&folder), &[&format!("rustc-link-search=native={}\n", folder.display())]);
}

//! What a `bindgen` build costs beside a plain bindgen script, and how the generator's time grows with the headers.

use std::collections::HashSet;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Instant, SystemTime};
use systest::generation::{EMPTY, Run, core_headers_and};
use systest::program::Program;
use systest::{headers, read, scratch, succeed};

const ROUNDS: usize = 6;

fn is_word(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The pinned headers, with the extensions of cl_ext.h this many times over, under new names.
fn multiplied(times: usize) -> PathBuf {
    let folder = scratch(&format!("headers/times {times}"));
    succeed(Command::new("cp").arg("-r").arg(headers().join("CL")).arg(&folder));
    let core =
        ["cl.h", "cl_platform.h", "cl_version.h"].map(|file| read(folder.join("CL").join(file))).concat();
    let core: HashSet<&str> = core.split(|c| !is_word(c)).chain(["CL_ENABLE_BETA_EXTENSIONS"]).collect();
    let original = read(folder.join("CL/cl_ext.h"));
    let mut text = original.clone();
    for copy in 1..times {
        for piece in original.split_inclusive(|c| !is_word(c)) {
            let is_shared = core.contains(piece.trim_end_matches(|c| !is_word(c)));
            match ["CL_", "cl_", "_cl_", "cl", "OPENCL_"]
                .into_iter()
                .find(|prefix| piece.starts_with(prefix) && !is_shared)
            {
                Some(prefix) => text += &format!("{prefix}V{copy}{}", &piece[prefix.len()..]),
                None => text += piece,
            }
        }
    }
    std::fs::write(folder.join("CL/cl_ext.h"), text).unwrap();
    folder
}

fn seconds(run: impl FnOnce()) -> f64 {
    let start = Instant::now();
    run();
    start.elapsed().as_secs_f64()
}

/// For each build, the best time that cargo takes to generate and compile the bindings again after a header has
/// changed. The builds take turns, so that a busy moment does not favour one.
fn rebuild<const N: usize>(builds: &mut [Command; N], headers: &Path) -> [f64; N] {
    // The SIMD headers parse only with the libclang that matches the `clang` program.
    let resources = succeed(Command::new("clang").arg("-print-resource-dir"));
    let libclang = Path::new(resources.trim()).ancestors().nth(2).unwrap();
    let mut best = [f64::MAX; N];
    for _ in 0..ROUNDS {
        let header = File::options().append(true).open(headers.join("CL/cl.h")).unwrap();
        header.set_modified(SystemTime::now()).unwrap();
        for (cargo, best) in builds.iter_mut().zip(&mut best) {
            cargo.env("LIBCLANG_PATH", libclang).env("OPENCL_INCLUDE_DIR", headers);
            *best = best.min(seconds(|| drop(succeed(cargo))));
        }
    }
    best
}

/// The smallest bindgen crate for the same headers. It reads only what opencl.h includes, and checks no layout,
/// since the assertions that bindgen writes for the vector types fail.
fn peer(name: &str, flags: &[&str]) -> Command {
    let bindgen = "[build-dependencies]\nbindgen = { version = '0.73', default-features = false, features = ['runtime'] }";
    let main = "#![allow(warnings)]\ninclude!(concat!(env!(\"OUT_DIR\"), \"/bindings.rs\"));\nfn main() {}";
    let program = Program::with_dependencies(name, "", bindgen, main);
    let script = format!(
        r#"fn main() {{
            println!("cargo::rerun-if-env-changed=OPENCL_INCLUDE_DIR");
            let folder = std::env::var("OPENCL_INCLUDE_DIR").unwrap();
            let builder = bindgen::builder().header(format!("{{folder}}/CL/opencl.h"));
            let builder = builder.clang_arg(format!("-I{{folder}}")).clang_args({flags:?}).layout_tests(false);
            let bindings = builder.parse_callbacks(Box::new(bindgen::CargoCallbacks::new())).generate().unwrap();
            bindings.write_to_file(std::env::var("OUT_DIR").unwrap() + "/bindings.rs").unwrap();
        }}"#
    );
    std::fs::write(program.folder.join("build.rs"), script).unwrap();
    program.cargo
}

/// An SDK of OpenCL 1.1 with no extensions. A plain script has the least to do there, and the crate the most to add.
fn old_sdk() -> PathBuf {
    let folder = core_headers_and("old SDK", "");
    let version =
        "#define CL_VERSION_1_0 1\n#define CL_VERSION_1_1 1\n#define CL_TARGET_OPENCL_VERSION 110\n";
    std::fs::write(folder.join("CL/cl_version.h"), version).unwrap();
    std::fs::remove_file(folder.join("CL/cl_half.h")).unwrap();
    folder
}

/// A copy of the headers in a folder, whose dates may then be changed.
fn copied(sdk: &Path) -> PathBuf {
    let folder = scratch("headers/copied");
    succeed(Command::new("cp").arg("-rL").arg(sdk.join("CL")).arg(&folder));
    folder
}

/// `OLD_SDK` can name a folder with real headers, to take the place of the made-up ones.
fn main() {
    let old = std::env::var_os("OLD_SDK").map_or_else(old_sdk, |sdk| copied(sdk.as_ref()));
    let mut builds = [
        Program::new("regenerated", "bindgen,full,link", EMPTY).cargo,
        peer("plain-bindgen", &["-w"]),
        peer("tuned-bindgen", &["-U__MMX__", "-U__SSE__", "-U__SSE2__"]),
    ];
    for (which, headers) in [("the pinned headers", multiplied(1)), ("an old SDK", old)] {
        let [ours, plain, tuned] = rebuild(&mut builds, &headers);
        println!("regenerating and compiling `full` with `link`, on {which}: {ours:.2} s");
        println!("  {:.2} times as long as a plain bindgen script ({plain:.2} s)", ours / plain);
        println!("  {:.2} times as long as one that skips the SIMD headers ({tuned:.2} s)", ours / tuned);
    }

    let generate = |headers: &Path| seconds(|| assert!(Run::on(headers).errors.is_empty()));
    let [once, tenfold] = [1, 10].map(multiplied).map(|headers| generate(&headers).min(generate(&headers)));
    println!(
        "the generator: {once:.2} s, and {:.1} times that with ten times the extensions",
        tenfold / once
    );
}

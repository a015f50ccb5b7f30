//! What depends on the loader, under whichever one the system finds. ci/loaders runs it under each.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use systest::program::{Built, Program};
use systest::{ROOT, assert_mentions, read, scratch, succeed};

const PROBE_FEATURES: &str = "api,link,dynamic,cl_khr_terminate_context,cl_nv_create_buffer";
static PROBE: LazyLock<Built> =
    LazyLock::new(|| Program::new("probe", PROBE_FEATURES, include_str!("probe.rs")).build());

/// Has the loader show these drivers alone.
fn show<'a>(command: &'a mut Command, test: &str, drivers: &[&Path]) -> &'a mut Command {
    let vendors = scratch(&format!("loaders/{test}/vendors"));
    for (index, driver) in drivers.iter().enumerate() {
        fs::write(vendors.join(format!("{index}.icd")), format!("{}\n", driver.display())).unwrap();
    }
    command.env("OCL_ICD_VENDORS", vendors)
}

/// A driver whose name is its version's two digits, which its functions return too.
fn driver(test: &str, version: &str, suffix: &str) -> PathBuf {
    let last = if version == "1.1" { "clCreateEventFromGLsyncKHR" } else { "clCreateFromGLTexture" };
    let result = version.replace('.', "");
    let flags = [("VERSION", version), ("SUFFIX", suffix), ("LAST", last), ("RESULT", &result)];
    let flags = flags.map(|(name, value)| format!("-D{name}={value}"));
    let path = scratch(&format!("loaders/{test}/{version} {suffix}")).join("driver.so");
    systest::c::library("bare_driver.c", path, &flags.each_ref().map(String::as_str))
}

/// Builds one of the examples that are libraries.
fn library(name: &str, features: &str, path: &str) -> PathBuf {
    let target =
        format!("[lib]\nname = 'lib_{name}'\ncrate-type = ['cdylib']\npath = '{ROOT}/examples/{path}'");
    let built = Program::with_dependencies(name, features, &target, "fn main() {}").build();
    built.executable.with_file_name(format!("liblib_{name}.so"))
}

#[test]
fn a_platform_of_1_1_gets_its_own_extension_functions_and_nobody_else_s() {
    let for_1_0 = Program::without_defaults("probe_1_0", PROBE_FEATURES, include_str!("probe.rs")).build();
    let [old, unknown] = ["NV", "OLD"].map(|suffix| driver("old", "1.1", suffix));
    let [khr, nv] = ["KHR", "NV"].map(|suffix| driver("old", "1.2", suffix));
    // A loader's older look-up goes to the first driver whose suffix ends the name.
    let cases: [(&[&Path], &[&str]); 4] = [
        (&[&old], &["11: KHR -59, NV 11"]),
        (&[&old, &khr], &["11: KHR -59, NV 11", "12: KHR 12, NV 12"]),
        (&[&unknown, &nv], &["11: KHR -59, NV -59", "12: KHR 12, NV 12"]),
        (&[&old, &nv], &["11: KHR -59, NV -59", "12: KHR 12, NV 12"]),
    ];
    for (drivers, expected) in cases {
        for probe in [&*PROBE, &for_1_0] {
            let output = succeed(show(probe.command().arg("extensions"), "old", drivers));
            let mut lines: Vec<&str> = output.lines().collect();
            lines.sort();
            assert_eq!(lines, expected, "{drivers:?}");
        }
    }
}

#[test]
fn the_layer_shows_a_cpu_as_a_gpu() {
    let layer = library("gpu_layer", "api,cl_loader_layers", "gpu_layer.rs");
    let run = |question: &str, driver: &Path, layer: &Path| {
        succeed(show(PROBE.command().arg(question).env("OPENCL_LAYERS", layer), "layer", &[driver]))
    };
    let pocl = Path::new("libpocl.so.2");
    assert_mentions(&run("context", pocl, Path::new("")), &["found -1,", "context -1"]);
    assert_mentions(&run("context", pocl, &layer), &["found 0, type 4, cramped -30 true, context 0"]);
    let careless = driver("layer", "1.2", "MOCK");
    assert_eq!(run("device", &careless, &layer), "12: found 0, type 4, cramped -30 true");
}

#[test]
fn clinfo_lists_the_null_driver() {
    let driver = library("null_driver", "cl_khr_icd", "null_driver/lib.rs");
    let report = succeed(show(&mut Command::new("clinfo"), "null", &[&driver]));
    assert_mentions(&report, &["Null driver", "OpenCL 1.2 null"]);
}

#[test]
fn each_function_that_the_loader_lacks_says_so() {
    // SAFETY: the system's loader is trusted.
    let loader = unsafe { libloading::Library::new("libOpenCL.so.1") }.unwrap();
    let (mut lacking, mut unmarked) = (0, 0);
    for declaration in read("src/generated/link.rs").split(";\n") {
        let Some((docs, signature)) = declaration.split_once("pub fn ") else { continue };
        let name = signature.split('(').next().unwrap();
        let is_marked = docs.contains("A loader may lack it") && docs.contains("`api`");
        // SAFETY: the symbol is not used.
        let is_exported = unsafe { loader.get::<*const ()>(name) }.is_ok();
        assert!(is_exported || is_marked, "{name}");
        lacking += usize::from(!is_exported);
        unmarked += usize::from(!is_marked);
    }
    assert!(lacking > 100 && unmarked > 90, "{lacking} lacking, {unmarked} unmarked");
}

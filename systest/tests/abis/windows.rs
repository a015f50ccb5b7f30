//! Whole programs on 64-bit Windows, and where they find their DLL.

use crate::{PROGRAMS, build_with_std};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use systest::cross::{WINDOWS_32, WINDOWS_64, WineOpenCl, wine64};
use systest::{assert_mentions, attempt, scratch, succeed};

const VECTOR_ADD: (&str, &str) = ("vector_add", "examples/vector_add.rs");
const MOCK: &str = "systest/c/mock.c";
const NOT_FOUND: &str = "could not be loaded";

static LINKED: LazyLock<PathBuf> = LazyLock::new(|| {
    build("linked", "query,cl_loader_layers", &[VECTOR_ADD, ("exported", &format!("{PROGRAMS}/exported.rs"))])
});
static LOADED: LazyLock<PathBuf> = LazyLock::new(|| {
    let programs =
        [VECTOR_ADD, ("tables", "examples/tables.rs"), ("search", &format!("{PROGRAMS}/search.rs"))];
    build("loaded", "query,cl_loader_layers,dynamic,cl_khr_icd", &programs)
});

fn build(name: &str, features: &str, programs: &[(&str, &str)]) -> PathBuf {
    let folder = build_with_std(WINDOWS_64, name, features, programs);
    WINDOWS_64.std_dll(&folder);
    folder
}

/// A program's folder, a working folder, a folder for `PATH`, and a vendor's.
struct Machine(PathBuf);

impl Machine {
    fn new(name: &str) -> Machine {
        let top = scratch(&format!("abis/machines/{name}"));
        ["program", "working"].iter().for_each(|folder| fs::create_dir(top.join(folder)).unwrap());
        for file in ["search.exe", "bcryptprimitives.dll"] {
            fs::copy(LOADED.join(file), top.join("program").join(file)).unwrap();
        }
        Machine(top)
    }

    fn windows_path(&self, path: &str) -> String {
        format!("Z:{}", self.0.join(path).display())
    }

    /// A mock that the program reports by this number.
    fn put_mock(&self, path: &str, number: u8) {
        WINDOWS_64.c_library(&self.0.join(path), &[&format!("-DFINISH={number}"), MOCK]);
    }

    /// A DLL that another one depends on.
    fn put_helper(&self, folder: &str, number: u8) {
        let source = self.0.join("helper.c");
        fs::write(&source, format!("int helper(void) {{ return {number}; }}")).unwrap();
        WINDOWS_64.c_library(&self.0.join(folder).join("helper.dll"), &[source.to_str().unwrap()]);
    }

    fn program(&self, name: &str) -> Command {
        let mut command = wine64(&self.0.join("program").join(name), WineOpenCl::Native);
        command.current_dir(self.0.join("working")).env("WINEPATH", self.windows_path("path"));
        command
    }

    fn search(&self) -> Command {
        self.program("search.exe")
    }
}

#[track_caller]
fn assert_says(command: &mut Command, text: &str) {
    assert_mentions(&succeed(command), &[text]);
}

#[test]
fn a_kernel_runs_on_the_host_s_driver_linked_and_loaded() {
    for folder in [&*LINKED, &*LOADED] {
        assert_says(&mut wine64(&folder.join("vector_add.exe"), WineOpenCl::Bridge), "sums are right");
    }
}

#[test]
fn with_no_opencl_the_error_gives_the_remedy() {
    let error = attempt(&mut wine64(&LOADED.join("tables.exe"), WineOpenCl::None)).unwrap_err();
    assert_mentions(&error, &["Install your GPU's driver"]);
}

#[test]
fn the_working_folder_is_searched_only_for_a_relative_path() {
    let machine = Machine::new("working");
    machine.put_mock("working/OpenCL.dll", 1);
    assert_says(&mut machine.search(), NOT_FOUND);
    // Wine has an OpenCL.dll of its own in System32, which would hide the one in the working folder from any search.
    machine.put_mock("working/Other.dll", 1);
    assert_says(machine.search().arg("Other.dll"), NOT_FOUND);
    assert_says(machine.search().env("WINEPATH", "."), NOT_FOUND);
    assert_says(machine.search().arg("./OpenCL.dll"), "found mock 1");
}

#[test]
fn the_program_s_folder_comes_before_path() {
    let machine = Machine::new("order");
    machine.put_mock("working/OpenCL.dll", 1);
    machine.put_mock("path/OpenCL.dll", 2);
    assert_says(&mut machine.search(), "found mock 2");
    assert_says(machine.search().arg("OpenCL"), "found mock 2");
    machine.put_mock("program/OpenCL.dll", 3);
    assert_says(&mut machine.search(), "found mock 3");
}

#[test]
fn a_linked_call_through_api_finds_the_dll_s_export() {
    let machine = Machine::new("exported");
    fs::copy(LINKED.join("exported.exe"), machine.0.join("program/exported.exe")).unwrap();
    machine.put_mock("program/OpenCL.dll", 3);
    assert_says(&mut machine.program("exported.exe"), "exported 3");
}

#[test]
fn a_32_bit_dll_gets_the_hint() {
    let machine = Machine::new("32-bit");
    WINDOWS_32.opencl_library(&machine.0.join("vendor"), &[MOCK]);
    assert_says(machine.search().arg(machine.windows_path("vendor/OpenCL.dll")), "another architecture");
}

#[test]
fn a_dll_s_dependency_is_found_beside_it_and_then_in_path() {
    let machine = Machine::new("dependency");
    machine.put_helper("path", 4);
    let helper = machine.0.join("path/helper.dll");
    let sources = ["-DFINISH=({ int helper(void); helper(); })", MOCK, helper.to_str().unwrap()];
    WINDOWS_64.c_library(&machine.0.join("vendor/driver.dll"), &sources);
    let driver = machine.windows_path("vendor/driver.dll");
    assert_says(machine.search().arg(&driver), "found mock 4");
    machine.put_helper("working", 5);
    machine.put_helper("vendor", 6);
    assert_says(machine.search().arg(&driver), "found mock 6");
    assert_says(machine.search().arg("../vendor/driver.dll"), "found mock 6");
}

#[test]
fn only_a_program_that_is_not_elevated_obeys_the_variable() {
    let machine = Machine::new("elevated");
    machine.put_mock("working/OpenCL.dll", 1);
    let list = r"Z:\no\such.dll;./OpenCL.dll";
    // Wine reports every program as elevated.
    assert_says(machine.search().env("OPENCL_DYLIB_PATH", list), "was ignored");
    let folder = machine.0.join("program");
    WINDOWS_64.c_library(&folder.join("advapi00.dll"), &["systest/c/medium_integrity.c"]);
    copy_with_import(
        &folder.join("search.exe"),
        &folder.join("ordinary.exe"),
        b"advapi32.dll",
        b"advapi00.dll",
    );
    assert_says(machine.program("ordinary.exe").env("OPENCL_DYLIB_PATH", list), "found mock 1");
}

/// Copies a program, and has the copy import another DLL in place of one.
fn copy_with_import<const N: usize>(from: &Path, to: &Path, old: &[u8; N], new: &[u8; N]) {
    let mut bytes = fs::read(from).unwrap();
    while let Some(at) = bytes.windows(N).position(|name| name == old) {
        bytes[at..at + N].copy_from_slice(new);
    }
    fs::write(to, bytes).unwrap();
}

//! Builds `cases` linked and loaded, and runs one of them behind a real loader with two mock drivers.

use std::path::PathBuf;
use std::sync::LazyLock;
use systest::program::{Built, Program};
use systest::{ROOT, attempt, c, catalog, scratch};

pub static LINKED: LazyLock<Built> = LazyLock::new(|| build("api-cases-linked", ""));
pub static LOADED: LazyLock<Built> = LazyLock::new(|| build("api-cases-loaded", "dynamic"));

pub static VENDORS: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = scratch("api/vendors");
    for name in ["A", "B"] {
        let driver =
            c::library("strict_driver.c", folder.join(format!("{name}.so")), &[&format!("-DNAME={name:?}")]);
        std::fs::write(driver.with_extension("icd"), driver.to_str().unwrap()).unwrap();
    }
    folder
});

fn build(name: &str, loading: &str) -> Built {
    let rows = || catalog::rows(catalog::CURRENT);
    let is_extension = |row: &catalog::Row| row.gate.starts_with("cl_") || row.gate == "apple";
    let calls: String = rows().filter(|row| row.kind == "fn" && is_extension(row)).map(call).collect();
    let extensions: Vec<&str> = rows().filter(|row| row.kind == "feature").map(|row| row.name).collect();
    let main = format!(
        "#![allow(deprecated)]\n#[path = '{ROOT}/systest/tests/api/cases/mod.rs']\nmod cases;\nuse opencl_sys::api::*;\n\
         fn main() {{ cases::run(&cases::Everything {{ extensions: {:?}, functions: &[{calls}] }}) }}",
        // Without a revision, `api` refuses the functions whose signature has changed.
        extensions.join(" ")
            + " cl_khr_command_buffer=0x9008 cl_khr_command_buffer_mutable_dispatch=0x9005 \
               cl_ext_buffer_device_address=0x400002"
    );
    let features =
        format!("[features]\ndynamic = []\ndefault = {:?}", Vec::from_iter(loading.split_terminator(',')));
    let ours = format!("api,full,CL_ENABLE_BETA_EXTENSIONS,{loading}");
    Program::with_dependencies(name, &ours, &features, &main.replace('\'', "\"")).build()
}

/// A `cases::Function`, whose arguments the scene chooses by their types.
fn call(row: catalog::Row) -> String {
    let mut depth = 0;
    let is_parameter = |character| {
        depth += i32::from(character == '(') - i32::from(character == ')');
        character == ':' && depth == 1
    };
    let arguments = "scene.argument(), ".repeat(row.ty.matches(is_parameter).count());
    format!("({:?}, {:?}, |scene| scene.status(unsafe {{ {}({arguments}) }})),\n", row.name, row.ty, row.name)
}

#[track_caller]
pub fn run(case: &str, programs: &[&Built]) {
    for program in programs {
        let mut command = program.command();
        command.arg(case).env("OCL_ICD_VENDORS", &*VENDORS);
        attempt(&mut command).unwrap_or_else(|errors| panic!("{}:\n{errors}", program.executable.display()));
    }
}

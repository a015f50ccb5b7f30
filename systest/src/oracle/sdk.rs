//! The three checks of an SDK: it builds and loses no built-in name, each item is what a C compiler sees, and each
//! call gives a true status.

use super::clang::{Names, Unit};
use super::statuses::Calls;
use super::{PRELUDE, measured_on_host, signatures};
use crate::catalog::{CURRENT, Row, rows};
use crate::generation::Run;
use crate::rustc::presence;
use crate::{c, read, scratch};
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

const FEATURES: &str = "full,query,meta,link,retired,CL_ENABLE_BETA_EXTENSIONS";
/// Old copies of Khronos's Direct3D headers include these, and use nothing of them.
const UNUSED_WINDOWS_HEADERS: [&str; 3] = ["dxvahd.h", "wtypes.h", "d3d9types.h"];
/// Vendors' headers take it for granted that these come first.
const FIRST_HEADERS: [&str; 3] = ["cl.h", "cl_ext.h", "cl_gl.h"];
const VERSIONS: [&str; 7] = ["1_0", "1_1", "1_2", "2_0", "2_1", "2_2", "3_0"];

pub struct Checked {
    pub run: Run,
    pub calls: Calls,
    /// The names and the files that the build reports as missing or changed. The checks pass over them.
    pub gaps: Vec<String>,
    pub assertions: usize,
}

/// Checks the headers in these folders.
pub fn check(name: &str, folders: &[PathBuf]) -> Checked {
    let list = env::join_paths(folders).unwrap();
    let run = Run::with(&scratch(&format!("sdks/{name}")), |script| script.env("OPENCL_INCLUDE_DIR", list));
    run.build_library(FEATURES);
    let gaps = Vec::from_iter(run.warnings.iter().filter_map(|warning| gap(warning)));

    let (unit, mut names) = read_in_c(name, folders, &gaps);
    let calls = Calls::build(&unit, &names, &run);
    calls.check();
    let checks = assertions(&unit, &mut names);
    run.check_user(&(PRELUDE.to_owned() + &checks.concat() + &built_in_names(&run, &gaps)));
    Checked { run, calls, gaps, assertions: checks.len() }
}

fn gap(warning: &str) -> Option<String> {
    if let Some((path, _)) = warning.split_once(" is skipped") {
        return Some(path.rsplit('/').next()?.to_owned());
    }
    let is_gap = warning.contains("is left out, since") || warning.contains("other parameters");
    Some(warning.split('`').nth(1).filter(|_| is_gap)?.to_owned())
}

/// Every header of the folders as one C file, and its names without the gaps.
fn read_in_c(name: &str, folders: &[PathBuf], gaps: &[String]) -> (Unit, Names) {
    let folder = scratch(&format!("oracle/{name}"));
    UNUSED_WINDOWS_HEADERS.iter().for_each(|file| fs::write(folder.join(file), "").unwrap());
    let entries = folders.iter().flat_map(|folder| fs::read_dir(folder.join("CL")).unwrap());
    let files: BTreeSet<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    let mut headers =
        Vec::from_iter(files.iter().filter(|it| it.to_lowercase().ends_with(".h") && !gaps.contains(it)));
    headers.sort_by_key(|file| !FIRST_HEADERS.contains(&file.as_str()));
    let switches =
        VERSIONS.map(|version| format!("#define CL_USE_DEPRECATED_OPENCL_{version}_APIS\n")).concat();
    let start = format!(
        "#define CL_ENABLE_BETA_EXTENSIONS\n{switches}{}",
        newest_version(folders).unwrap_or_default()
    );
    let prelude = headers.iter().fold(start, |text, file| format!("{text}#include <CL/{file}>\n"));
    let mut unit = Unit { sdk: [folders, std::slice::from_ref(&folder)].concat(), folder, prelude };

    let mut names = unit.names_by(&|| {
        let mut clang = Command::new("clang");
        clang.args(["-target", &c::HOST, "-U__SSE__", "-U__SSE2__", "-U__MMX__"]);
        clang
    });
    for kind in [&mut names.constants, &mut names.functions, &mut names.typedefs] {
        kind.retain(|name, _| !gaps.contains(name));
    }
    names.records.retain(|name, _| !gaps.contains(name));
    // Only the built-in macros with arguments become functions.
    names.function_macros.retain(|name| !gaps.contains(name) && rows(CURRENT).any(|row| row.name == name));
    // Old headers end a few constants with a semicolon.
    for (name, body) in names.constants.iter().filter(|(_, body)| body.ends_with(';')) {
        unit.prelude += &format!("#undef {name}\n#define {name} {}\n", body.trim_end_matches(';'));
    }
    (unit, names)
}

/// The line that asks for the newest version, which is not the default of every release.
fn newest_version(folders: &[PathBuf]) -> Option<String> {
    let text = folders.iter().find_map(|folder| fs::read_to_string(folder.join("CL/cl_version.h")).ok())?;
    let newest = text.lines().filter_map(|line| line.strip_prefix("#define CL_VERSION_")?.get(..3)).max()?;
    Some(format!("#define CL_TARGET_OPENCL_VERSION {}0\n", newest.replace('_', "")))
}

/// Rust items that compile only if the crate has each of the names as C has it.
fn assertions(unit: &Unit, names: &mut Names) -> Vec<String> {
    let values = measured_on_host(unit, names);
    // Off Windows, C has `void *` for the Direct3D slots, which keep their types here.
    let is_direct3d = |name: &str| name.contains("D3D") || name.contains("DX9");
    names.typedefs.retain(|name, c| !(is_direct3d(name) && c == "void *"));
    for fields in names.records.values_mut() {
        fields.retain(|(name, c)| !is_direct3d(name) && !c.contains("unnamed"));
    }
    [values, signatures(names)].concat()
}

/// Code that compiles only if every stable built-in name is still there. Their typed queries must be too.
fn built_in_names(run: &Run, gaps: &[String]) -> String {
    let queries = read(run.out_dir.join("query.rs"));
    let typed: BTreeSet<&str> = queries.split("name: \"").filter_map(|rest| rest.split('"').next()).collect();
    let is_stable_item =
        |row: &Row| row.kind != "feature" && !row.name.contains("::") && !row.providers.contains("BETA");
    let mut names = Vec::new();
    for row in rows(CURRENT).filter(is_stable_item) {
        if !gaps.iter().any(|gap| row.name.starts_with(gap.as_str())) {
            // A retired query can be one of a beta function.
            assert!(
                row.attribute("returns").is_none() || row.gate == "retired" || typed.contains(row.name),
                "{} has no typed query",
                row.name
            );
            names.push(row.name);
        }
    }
    assert!(names.len() > 2000, "the catalog has only {} stable names", names.len());
    presence("opencl_sys", &names, &[])
}

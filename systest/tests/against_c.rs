//! The committed bindings against a C compiler, on this machine.

use std::path::Path;
use std::process::Command;
use systest::oracle::clang::Unit;
use systest::oracle::{NEWEST, PRELUDE, WINDOWS_32};
use systest::program::Program;
use systest::rustc::{check_crate, presence};
use systest::{ROOT, WHOLE_API, assert_mentions, catalog, in_parallel, read, succeed};

fn verdict(root: &Path, unit: &Unit, checks: &[String]) -> Result<(), String> {
    check_crate(root, &format!("{WHOLE_API},api"), &unit.folder)
        .accepts(&(PRELUDE.to_owned() + &checks.concat()))
}

#[test]
fn values_and_layouts_are_those_of_a_c_program() {
    let unit = Unit::new("values", NEWEST).with_extras();
    let checks = systest::oracle::on_host(&unit);
    println!("{} assertions", checks.len());
    assert!(checks.len() > 2500, "the oracle found only {} things to check", checks.len());
    let in_api = systest::oracle::api(&unit.names(WINDOWS_32), &checks);
    verdict(Path::new(ROOT), &unit, &[checks, in_api].concat()).unwrap_or_else(|errors| panic!("{errors}"));
}

#[test]
fn signatures_and_calling_conventions_are_c_s() {
    let names = Unit::new("signatures", NEWEST).with_extras().names(WINDOWS_32);
    println!(
        "{} constants, {} typedefs, {} functions",
        names.constants.len(),
        names.typedefs.len(),
        names.functions.len()
    );
    assert!(names.functions.len() > 250, "the oracle found only {} functions", names.functions.len());
    // `api` is loaded here, and linked beside the values.
    let checks = [
        systest::oracle::signatures(&names),
        systest::oracle::table_signatures(&names),
        systest::oracle::api(&names, &[]),
    ];
    let main = format!("{PRELUDE}{}fn main() {{}}", checks.concat().concat());
    Program::new("signatures", &format!("{WHOLE_API},api,dynamic"), &main).build();
}

#[test]
fn each_version_has_what_c_sees_and_deprecates_what_c_does() {
    let newest = Unit::new("newest", NEWEST).names(WINDOWS_32);
    let is_vendor =
        |row: &catalog::Row| row.kind == "feature" && !row.name.contains('_') && row.name != "full";
    let vendors: Vec<&str> = catalog::rows(catalog::CURRENT).filter(is_vendor).map(|row| row.name).collect();

    in_parallel(&[100, 110, 120, 200, 210, 220, 300, 310], |_, &version| {
        let unit = Unit::new(&format!("version {version}"), version);
        let seen = unit.names(WINDOWS_32);
        let is_seen = |name: &&str| seen.constants.contains_key(*name) || seen.functions.contains_key(*name);
        let all = newest.constants.keys().chain(newest.functions.keys()).map(String::as_str);
        let (present, absent): (Vec<&str>, Vec<&str>) = all.partition(is_seen);
        assert_eq!(absent.is_empty(), version == NEWEST);

        let mut code = presence("opencl_sys", &present, &absent);
        code += &presence("opencl_sys::api", &present, &absent);
        for name in seen.functions.keys() {
            let expect = if seen.deprecated.contains(name) { "#[expect(deprecated)] " } else { "" };
            for module in ["opencl_sys", "opencl_sys::api"] {
                code += &format!("{expect}const _: () = {{ let _ = {module}::{name}; }};\n");
            }
        }
        let feature = if version == 100 {
            String::new()
        } else {
            format!(",CL_VERSION_{}_{}", version / 100, version / 10 % 10)
        };
        let features =
            format!("{},CL_ENABLE_BETA_EXTENSIONS,deprecated,link,api{feature}", vendors.join(","));
        let verdict = check_crate(Path::new(ROOT), &features, &unit.folder).accepts(&code);
        verdict.unwrap_or_else(|errors| panic!("at version {version}:\n{errors}"));
    });
}

#[test]
fn the_oracle_sees_a_wrong_value_field_handle_and_calling_convention() {
    let unit = Unit::new("control", NEWEST).with_extras();
    succeed(Command::new("cp").arg("-r").arg(Path::new(ROOT).join("src")).arg(&unit.folder));
    let change = |file: &str, right: &str, wrong: &str| {
        let path = unit.folder.join("src/generated").join(file);
        let text = read(&path);
        assert_mentions(&text, &[right]);
        std::fs::write(path, text.replace(right, wrong)).unwrap();
    };
    change(
        "items/constants.rs",
        "CL_DEVICE_NAME: cl_device_info = 0x102B",
        "CL_DEVICE_NAME: cl_device_info = 0x102C",
    );
    change("items/types.rs", "pub num_mip_levels: cl_uint", "pub num_mip_levels: cl_ulong");
    change(
        "items/pointers.rs",
        "clFinish_t = Option<unsafe extern \"system\"",
        "clFinish_t = Option<unsafe extern \"C\"",
    );
    change("api/linked.rs", "clFlush(command_queue: cl_command_queue", "clFlush(command_queue: cl_context");
    change("api/routed.rs", "content_size_buffer: cl_mem", "content_size_buffer: cl_event");
    change("api/types.rs", "pub command: cl_mutable_command_khr", "pub command: cl_command_buffer_khr");

    let errors = verdict(&unit.folder, &unit, &systest::oracle::on_host(&unit)).unwrap_err();
    assert_mentions(
        &errors,
        &["(CL_DEVICE_NAME) as i64 == 4139", "offset_of!(cl_image_desc, r#num_samples)"],
    );
    let errors =
        verdict(&unit.folder, &unit, &systest::oracle::signatures(&unit.names(WINDOWS_32))).unwrap_err();
    assert_mentions(&errors, &["fn(clFinish_t)", "it.r#num_mip_levels"]);
    let errors =
        verdict(&unit.folder, &unit, &systest::oracle::api(&unit.names(WINDOWS_32), &[])).unwrap_err();
    assert_mentions(&errors, &["Some(clFlush)", "Some(clSetContentSizeBufferPoCL)", "it.r#command"]);
}

//! Vendors' SDKs build as they are shipped, each item is what a C compiler sees, and each call gives a true status.
//! ci/sdks runs these tests.

use std::panic::catch_unwind;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};
use systest::generation::{Run, tree};
use systest::oracle::sdk::Checked;
use systest::{assert_mentions, headers, oracle, read, scratch, succeed};

fn folder(variable: &str) -> PathBuf {
    env::var_os(variable).unwrap_or_else(|| panic!("{variable} is not set: run this through ci/sdks")).into()
}

/// Returns the names that the build reports as missing or changed.
fn check(name: &str, folders: &[PathBuf]) -> Vec<String> {
    let Checked { calls, gaps, assertions, .. } = oracle::sdk::check(name, folders);
    println!(
        "{name}: {assertions} assertions, {} calls; reported as left out or changed: {gaps:?}",
        calls.count()
    );
    assert!(assertions > 500 && calls.count() > 0, "the oracle found too little to check");
    gaps
}

fn check_whole(name: &str, sdk: PathBuf) {
    assert_eq!(check(name, &[sdk]), [""; 0]);
}

fn copy(name: &str, release: &Path) -> PathBuf {
    let folder = scratch(&format!("sdks/{name} headers"));
    succeed(Command::new("cp").arg("-rL").arg(release.join("CL")).arg(&folder));
    folder
}

/// A copy of a release, with one of the headers in c/sdks at the end of a file.
fn shaped(name: &str, release: &Path, file: &str, addition: &str) -> PathBuf {
    let folder = copy(name, release);
    let path = folder.join("CL").join(file);
    let mut text = fs::read_to_string(&path).unwrap_or_default();
    text.insert_str(text.rfind("#endif").unwrap_or(0), &read(format!("systest/c/sdks/{addition}")));
    fs::write(path, text).unwrap();
    folder
}

/// A copy of an SDK in which the names of a vendor module are new ones. The module would hide a fault in them.
fn renamed(sdk: &Path, module: &str) -> PathBuf {
    let source = read(format!("src/vendor/{module}.rs"));
    let names = source.lines().filter_map(|line| line.strip_prefix("pub ")?.split([' ', ':']).nth(1));
    let names = Vec::from_iter(names.map(|name| name.trim_end_matches("_fn")));
    assert!(names.len() > 20, "{names:?}");
    let folder = copy(&format!("renamed {module}"), sdk);
    let files = fs::read_dir(folder.join("CL")).unwrap().map(|entry| entry.unwrap().path());
    succeed(Command::new("sed").args(["-Ei", &format!(r"s/\b({})\b/&2/g", names.join("|"))]).args(files));
    assert!(tree(&folder) != tree(&copy(module, sdk)), "the SDK has no name of the module");
    folder
}

#[test]
fn xilinx() {
    // These have no parameter list, and XRT no longer defines them.
    let streams = [
        "clCreateStream",
        "clCreateStreamBuffer",
        "clPollStreams",
        "clReadStream",
        "clReleaseStream",
        "clReleaseStreamBuffer",
        "clWriteStream",
    ];
    let sdk = folder("XILINX_INCLUDE_DIR");
    for (name, sdk) in [("xilinx", sdk.clone()), ("renamed xilinx", renamed(&sdk, "xilinx"))] {
        assert_eq!(check(name, &[sdk, "/usr/include".into()]), streams);
    }
}

#[test]
fn intel_oneapi() {
    check_whole("oneapi", headers());
}

#[test]
fn headers_shaped_like_intel_fpga_s() {
    check_whole("like fpga", shaped("like fpga", Path::new("/usr/include"), "cl_ext_acmefpga.h", "fpga.h"));
}

/// Makes the headers in the folder stop at this version, as in `2_2`.
fn limited_to(newest: &str, sdk: PathBuf) -> PathBuf {
    let versions = ["1_0", "1_1", "1_2", "2_0", "2_1", "2_2"].into_iter().filter(|&it| it <= newest);
    let versions = String::from_iter(versions.map(|it| format!("#define CL_VERSION_{it} 1\n")));
    let target = newest.replace('_', "");
    let target =
        format!("#ifndef CL_TARGET_OPENCL_VERSION\n#define CL_TARGET_OPENCL_VERSION {target}0\n#endif\n");
    fs::write(sdk.join("CL/cl_version.h"), versions + &target).unwrap();
    sdk
}

/// ROCm has a release of 2020 that stops at OpenCL 2.2, and so lacks `cl_version`.
#[test]
fn headers_shaped_like_rocm_s() {
    let sdk = shaped("like rocm", &folder("HEADERS_OF_2020"), "cl_ext.h", "gpu.h");
    check_whole("like rocm", limited_to("2_2", sdk));
}

#[test]
fn headers_that_stop_at_opencl_1() {
    for version in ["1_0", "1_1", "1_2"] {
        let sdk = limited_to(version, copy(version, &folder("HEADERS_OF_2020")));
        // SDKs of that age have no dispatch table.
        fs::remove_file(sdk.join("CL/cl_icd.h")).unwrap();
        check_whole(version, sdk);
    }
}

#[test]
fn khronos_s_headers_of_2020_need_no_c_library_under_msvc() {
    let target = "x86_64-pc-windows-msvc";
    let run = Run::for_target(&copy("msvc", &folder("HEADERS_OF_2020")), target).clean();
    assert_mentions(
        &run.items(),
        &["pub type cl_context_properties = isize;", "pub type cl_long = c_longlong;"],
    );
    run.compile_for(target, "full,query,meta,link");
}

/// Older releases align these types to 8 bytes, where 32-bit x86 Linux and Rust have 4.
#[test]
fn headers_that_align_64_bit_numbers_lose_only_what_holds_them_on_32_bit_x86() {
    let (sdk, target) = (copy("aligned", &folder("HEADERS_OF_2020")), "i686-unknown-linux-gnu");
    let align = r"s/^(typedef \w+ +cl_(long|ulong|double));/\1 __attribute__((aligned(8)));/";
    succeed(Command::new("sed").args(["-Ei", align]).arg(sdk.join("CL/cl_platform.h")));
    // The first is in a vendor module too.
    let header = "#include <CL/cl.h>
        typedef struct { cl_ulong surface_bus_address, marker_bus_address; } cl_bus_address_amd;
        typedef struct { cl_uint a; cl_bitfield b; } cl_wide_acme;
        typedef cl_double cl_pair_acme[2];
        typedef struct { cl_uint a; cl_ulong *b; cl_ulong2 c; } cl_indirect_acme;
        typedef cl_uint cl_spaced_acme __attribute__((aligned(8)));
        extern cl_int clTimeACME(cl_event event, cl_ulong start, cl_double *seconds);";
    fs::write(sdk.join("CL/cl_acme.h"), header).unwrap();

    let run = Run::for_target(&sdk, target);
    assert_mentions(
        &run.items(),
        &["pub type cl_ulong = u64;", "fn clTimeACME(", "struct cl_indirect_acme "],
    );
    let left_out = Vec::from_iter(run.warnings.iter().filter_map(|warning| warning.split('`').nth(1)));
    assert_eq!(left_out, ["cl_pair_acme", "cl_spaced_acme", "cl_wide_acme"]);
    run.compile_for(target, "full,query,meta,link");
}

/// PoCL 3.1 has revision 0.9.0 of `cl_khr_command_buffer`, as Debian's headers do, and PoCL 7.1 has 0.9.6.
#[test]
fn an_old_beta_signature_reaches_only_a_driver_of_its_revision() {
    let run = Run::with(&scratch("sdks/old beta"), |script| script.env("OPENCL_INCLUDE_DIR", "/usr/include"))
        .clean();
    run.build_library("CL_VERSION_1_2,api,cl_khr_command_buffer,CL_ENABLE_BETA_EXTENSIONS");
    let program = run.build_user(&read("systest/tests/sdks/old_fill.rs"));
    let on = |driver| succeed(Command::new(&program).env("OCL_ICD_VENDORS", folder(driver)));
    assert_eq!([on("POCL_3_1"), on("POCL_7_1")], ["0 7", "-59 0"]);
}

/// Each line of the variable is a list of folders, written as `OPENCL_INCLUDE_DIR` is.
#[test]
#[ignore = "ci/sdks runs this on its arguments"]
fn given_folders() {
    let sdks = env::var("SDKS").expect("run this through ci/sdks");
    let fails = |list: &&str| {
        let folders = Vec::from_iter(env::split_paths(list));
        catch_unwind(|| check(&list.replace(['/', ':'], " "), &folders)).is_err()
    };
    let failed = Vec::from_iter(sdks.lines().filter(fails));
    assert!(failed.is_empty(), "these fail: {failed:#?}");
}

//! Which files are read, from which folders.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::Path;
use std::process::Command;
use systest::generation::{EMPTY, Run};
use systest::generation::{core_headers_and, folder_of, tree};
use systest::program::Program;
use systest::{assert_mentions, headers, scratch, succeed};

#[test]
fn every_header_is_read_and_one_that_does_not_parse_is_named() {
    let folder = core_headers_and("every header", "");
    for (file, text) in [
        ("a_fragment.h", "typedef struct { acme_count count; } acme_part;\n"),
        ("a_user.h", "typedef acme_late acme_later;\n"),
        ("broken.h", "#define ACME_BROKEN 1\nstruct open {\n"),
        (
            "cl_acme.h",
            "#define XCL_MEM_BANK_ACME (1 << 2)\ntypedef cl_uint acme_count;\n#include \"a_fragment.h\"\n",
        ),
        ("cl_acme_d3d.h", "#include <d3d11.h>\n#define ACME_DIRECT3D 1\n"),
        ("notes.txt", "not C"),
        ("UPPER.H", "#define ACME_UPPER 1\n"),
        ("z_late.h", "typedef cl_ulong acme_late;\n"),
    ] {
        fs::write(folder.join("CL").join(file), text).unwrap();
    }
    let run = Run::on(&folder);
    assert_eq!(run.warnings.len(), 2, "{:#?}", run.warnings);
    assert_mentions(&run.warnings[0], &["broken.h is skipped", "expected"]);
    assert_mentions(&run.warnings[1], &["cl_acme_d3d.h is skipped", "'d3d11.h' file not found"]);
    let (present, absent) =
        (["XCL_MEM_BANK_ACME", "acme_part", "acme_later", "ACME_UPPER"], ["ACME_BROKEN", "ACME_DIRECT3D"]);
    run.accepts("", &systest::rustc::presence("opencl_sys", &present, &absent));
}

/// Shaped like Xilinx's folder.
fn vendor_only(name: &str) -> std::path::PathBuf {
    let own = "#pragma once\n#include_next <CL/cl_ext.h>\n#define ACME_BANK CL_DEVICE_HALF_FP_CONFIG\n\
               #ifdef CL_VERSION_3_1\n#define ACME_ON_3_1 1\n#endif\n";
    folder_of(name, &[("cl_ext.h", "#include <CL/cl_ext_acme.h>\n"), ("cl_ext_acme.h", own)])
}

#[test]
fn a_folder_with_only_a_vendor_s_files_takes_khronos_s_from_the_system() {
    let items = Run::on(&vendor_only("vendor and system")).clean().items();
    assert_mentions(&items, &["ACME_BANK: c_int = 4147;"]);
    assert!(!items.contains("ACME_ON_3_1"));
}

/// The system's cl_ext.h has another guard than the pinned one, so reading both would not parse.
#[test]
fn a_vendor_s_folder_may_come_before_or_after_khronos_s() {
    let (vendor, pinned) = (vendor_only("vendor and pin"), headers());
    for list in [[&vendor, &pinned], [&pinned, &vendor]] {
        let run = Run::with(&vendor, |script| {
            script.env("OPENCL_INCLUDE_DIR", std::env::join_paths(list).unwrap())
        });
        assert_mentions(&run.clean().items(), &["ACME_BANK: c_int = 4147;", "ACME_ON_3_1"]);
    }
}

#[test]
fn khronos_s_headers_come_from_one_release() {
    let first = core_headers_and("first release", "#define ACME_SDK 1\n");
    fs::remove_file(first.join("CL/cl_egl.h")).unwrap();
    let later = systest::generation::edited_headers("later release", |file, text| match file {
        "cl.h" | "cl_ext.h" | "cl_egl.h" => text + "#define ACME_LATER_RELEASE 1\n",
        _ => text,
    });
    for (file, text) in [
        ("cl_ext_acme.h", "#define ACME_SDK 2\n"),
        ("cl_acme_egl.h", "#include <CL/cl_egl.h>\n"),
        ("cl_acme_more.h", "#include \"cl_ext.h\"\n#define ACME_MORE 3\n"),
    ] {
        fs::write(later.join("CL").join(file), text).unwrap();
    }
    let run = Run::on_all(&[&first, &later]);
    let items = run.items();
    assert_mentions(&items, &["ACME_SDK: c_int = 1;", "ACME_MORE: c_int = 3;"]);
    assert!(!items.contains("ACME_LATER_RELEASE"));
    assert_eq!(run.warnings.len(), 2, "{:#?}", run.warnings);
    assert_mentions(
        &run.warnings.concat(),
        &["cl_acme_egl.h is skipped", "another release", "an earlier folder"],
    );

    // Clang would put a system folder last, wherever it is listed.
    let run =
        Run::with(&later, |it| it.env("OPENCL_INCLUDE_DIR", format!("/usr/include:{}", later.display())));
    let items = run.items();
    assert!(items.contains("ACME_MORE") && !items.contains("ACME_LATER_RELEASE"), "{:#?}", run.warnings);
}

#[test]
fn headers_that_only_include_the_real_ones_give_the_same_items() {
    let real = systest::generation::edited_headers("real", |_, text| text);
    let wrappers = folder_of("wrappers", &[]);
    for file in tree(&real.join("CL")).keys() {
        let text = format!("#include \"../../real/CL/{}\"\n", file.display());
        fs::write(wrappers.join("CL").join(file), text).unwrap();
    }
    let sorted = |folder: &Path| {
        std::collections::BTreeSet::from_iter(Run::on(folder).clean().items().lines().map(String::from))
    };
    assert!(sorted(&wrappers) == sorted(&real));
}

#[test]
fn a_switched_link_is_noticed_though_the_files_are_old() {
    let links = scratch("links");
    // As with Debian's alternatives, the link that moves is behind another, and above the folder.
    symlink("chosen", links.join("sdk")).unwrap();
    let sdks = [1, 2].map(|number| {
        let folder = core_headers_and(
            &format!("sdk {number}/include"),
            &format!("/* cl_uint */\n#define CL_SDK_ACME {number}\n"),
        );
        let sdk = folder.parent().unwrap().to_owned();
        succeed(Command::new("find").arg(&sdk).args(["-exec", "touch", "-d", "2020-01-01", "{}", "+"]));
        (number, sdk)
    });
    let build = || {
        Program::new("switched", "bindgen", EMPTY)
            .env("OPENCL_INCLUDE_DIR", links.join("sdk/include"))
            .build()
    };
    let mut written = Vec::new();
    for (number, sdk) in sdks {
        succeed(Command::new("ln").arg("-sfn").arg(sdk).arg(links.join("chosen")));
        let constants = build().out_dir.join("items/constants.rs");
        assert_mentions(&systest::read(&constants), &[&format!("CL_SDK_ACME: cl_uint = {number};")]);
        written.push(fs::metadata(constants).unwrap().modified().unwrap());
    }
    // With nothing changed, the script does not run again.
    assert_eq!(
        fs::metadata(build().out_dir.join("items/constants.rs")).unwrap().modified().unwrap(),
        written[1]
    );
}

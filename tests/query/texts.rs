//! `has_extension` and `parse_version`.

use opencl_sys::query::{has_extension, parse_version};
use opencl_sys::{CL_KHR_FP16_EXTENSION_NAME, CL_KHR_FP64_EXTENSION_NAME, meta};

#[test]
fn an_extension_is_a_whole_word() {
    let list = String::from("  cl_khr_fp64   cl_khr_icd\tcl_khr_spir\n");
    assert!(
        has_extension(&list, CL_KHR_FP64_EXTENSION_NAME) && !has_extension(&list, CL_KHR_FP16_EXTENSION_NAME)
    );
    let owned = String::from("cl_khr_spir");
    assert!(
        has_extension(&list, "cl_khr_icd") && has_extension(&list, &owned) && has_extension(&list, owned)
    );
    for name in ["", " ", "cl_khr", "khr_icd", "CL_KHR_ICD", "cl_khr_icd\tcl_khr_spir"] {
        assert!(!has_extension(&list, name) && !has_extension("", name), "{name:?}");
    }
}

#[test]
fn no_extension_is_found_inside_another() {
    let names: Vec<&str> = meta::extensions().iter().map(meta::Extension::name).collect();
    let mut inside_others = 0;
    for name in &names {
        let others = names.iter().filter(|other| other != &name).copied().collect::<Vec<_>>().join(" ");
        assert!(!has_extension(&others, name) && has_extension(&names.join(" "), name), "{name}");
        inside_others += usize::from(others.contains(name));
    }
    assert!(inside_others >= 9);
}

#[test]
fn versions() {
    let texts = [
        ("OpenCL 3.0 PoCL 3.1+debian  Linux, None+Asserts, RELOC, SPIR, LLVM 15.0.6", (3, 0)),
        ("OpenCL 1.2 (Oclgrind 21.10)", (1, 2)),
        ("OpenCL 3.0 CUDA", (3, 0)),
        ("OpenCL 3.0", (3, 0)),
        ("OpenCL C 1.2 ", (1, 2)),
        ("OpenCL C 2.0 Adreno(TM) 640", (2, 0)),
        ("OpenCL  C  10.11-beta", (10, 11)),
    ];
    for (text, version) in texts {
        assert_eq!(parse_version(text), Some(version), "{text}");
    }
    let others = [
        "",
        "OpenCL",
        "OpenCL ",
        "OpenCL C ",
        "OpenCL 3",
        "OpenCL 3.",
        "OpenCL .1",
        "OpenCL +1.2",
        "OpenCL 1.-2",
        "OpenCL 1. 2",
        "OpenCL x 1.2",
        "OpenGL 4.6",
        "3.1+debian",
        "OpenCL 4294967296.0",
        "OpenCL ३.०",
    ];
    for text in others {
        assert_eq!(parse_version(text), None, "{text}");
    }
}

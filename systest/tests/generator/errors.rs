//! What the generator cannot use is named, with its remedy.

use std::ffi::OsStr;
use std::fs;
use std::path::Path;
use std::process::Command;
use systest::generation::{EMPTY, Run, regenerate};
use systest::generation::{core_headers_and, extended_headers};
use systest::program::Program;
use systest::rustc::presence;
use systest::{ROOT, assert_mentions, headers, read, scratch, succeed};

#[test]
fn what_is_missing_or_broken_is_named_with_its_remedy() {
    let empty = scratch("nothing here");
    let error = Program::new("broken", "bindgen", EMPTY).env("OPENCL_INCLUDE_DIR", &empty).build_error();
    assert_mentions(&error, &["no `CL/`", "nothing here", "OPENCL_INCLUDE_DIR", "opencl-c-headers"]);

    let error_with =
        |variable, value: &OsStr| Run::with(&empty, |it| it.env(variable, value)).errors.concat();
    assert_mentions(&error_with("OPENCL_INCLUDE_DIR", "inc".as_ref()), &[&format!("{ROOT}/inc")]);
    let list = std::env::join_paths([headers(), empty.clone()]).unwrap();
    assert_mentions(&error_with("OPENCL_INCLUDE_DIR", &list), &["no `CL/`", "nothing here"]);
    assert_mentions(
        &error_with("LIBCLANG_PATH", empty.as_ref()),
        &["nothing here", "LIBCLANG_PATH", "libclang-dev"],
    );

    let broken = extended_headers("broken", "cl_ext.h", "typedef nonsense here;");
    let error = Run::on(&broken).errors.concat();
    assert_mentions(
        &error,
        &["do not parse", "cl_ext.h:", "unknown type name 'nonsense'", "OPENCL_INCLUDE_DIR"],
    );

    let apple = scratch("Apple's layout");
    fs::create_dir(apple.join("OpenCL")).unwrap();
    assert_mentions(
        &Run::on(&apple).errors.concat(),
        &["`OpenCL/` and no `CL/`", "`apple`", "needs no headers"],
    );

    let run = Run::with(&empty, |it| {
        it.env_remove("OPENCL_INCLUDE_DIR").env("BINDGEN_EXTRA_CLANG_ARGS", "-nostdinc")
    });
    assert_mentions(
        &run.errors.concat(),
        &["clang's include path", "OPENCL_INCLUDE_DIR", "opencl-c-headers"],
    );
}

#[test]
fn a_bad_argument_or_target_gets_clang_s_own_message() {
    let folder = core_headers_and("bad arguments", "");
    for (variable, value, message) in [
        ("BINDGEN_EXTRA_CLANG_ARGS", "--no-such-option", "'--no-such-option'"),
        ("BINDGEN_EXTRA_CLANG_ARGS", "-march=no-such-processor", "'no-such-processor'"),
        ("BINDGEN_EXTRA_CLANG_ARGS", "-include no_such_file.h", "'no_such_file.h' file not found"),
        ("TARGET", "z80-unknown-none", "unknown target triple"),
    ] {
        let errors = Run::with(&folder, |script| script.env(variable, value)).errors.concat();
        assert_mentions(&errors, &[message, "BINDGEN_EXTRA_CLANG_ARGS"]);
    }
}

#[test]
fn an_item_that_cannot_be_translated_is_left_out_with_its_reason() {
    let cases = [
        ("cl_bits", "typedef struct { cl_uint a : 3, b : 5; } cl_bits;", "bit-field"),
        (
            "cl_inner_bits",
            "typedef struct _i { union { cl_uint all; struct { cl_uint low : 1; } b; }; } cl_inner_bits;",
            "bit-field",
        ),
        ("cl_wide", "typedef struct { long double a; } cl_wide;", "`long double`"),
        ("cl_complex", "typedef _Complex float cl_complex;", "`_Complex float`"),
        ("cl_simd", "typedef float cl_simd __attribute__((vector_size(16)));", "Rust has no"),
        ("cl_nothing", "typedef struct {} cl_nothing;", "empty"),
        ("cl_aligned_alias", "typedef cl_uint cl_aligned_alias __attribute__((aligned(16)));", "alignment"),
        (
            "cl_tight",
            "typedef struct __attribute__((packed)) { cl_char a; cl_float4 b; } cl_tight;",
            "cannot pack",
        ),
        ("clUseBitsACME", "cl_int clUseBitsACME(cl_context context, cl_bits bits);", "needs `cl_bits`"),
        ("clPrintACME", "cl_int clPrintACME(cl_context context, const char *format, ...);", "`...`"),
        ("clOldACME", "extern void clOldACME();", "parameters"),
        ("clInlineACME", "static inline int clInlineACME(void) { return 1; }", "defined in the header"),
        ("clRenamedACME", "cl_int clRenamedACME(cl_context context) __asm__(\"other\");", "another name"),
        ("acme_open", "typedef int acme_open_t; cl_int acme_open(cl_context context);", "`acme_open_t`"),
        ("acme_state", "extern int acme_state;", "variable"),
        ("CL_ODD", "#define CL_ODD not_declared()", "not a number"),
        ("CL_LIST", "#define CL_LIST 1, 2", "not a number"),
        ("CL_CALL", "#define CL_CALL(x) x", "arguments"),
        ("CL_NO_BUFFER", "#define CL_NO_BUFFER ((cl_mem)-1)", "pointer"),
        ("CL_WIDE_TEXT", "#define CL_WIDE_TEXT L\"wide\"", "wide string"),
        ("CL_TWO_TEXTS", "#define CL_TWO_TEXTS \"a\\0b\"", "NUL"),
        ("CL_PRECISE", "#define CL_PRECISE 1.5L", "no type"),
    ];
    let header = cases.map(|(_, code, _)| code).join("\n") + "\n#define CL_FINE 7\n";
    let folder = core_headers_and("left out", &header);
    let run = Run::on(&folder);
    for (name, _, reason) in cases {
        let warning = run.warnings.iter().find(|it| it.starts_with(&format!("`{name}` is left out")));
        assert_mentions(warning.unwrap_or_else(|| panic!("{name}: {:#?}", run.warnings)), &[reason]);
    }
    assert_eq!(run.warnings.len(), cases.len(), "{:#?}", run.warnings);
    run.accepts("link", &presence("opencl_sys", &["CL_FINE"], &cases.map(|(name, ..)| name)));

    // The test of freshness allows no warning, so the pinned headers cannot keep one.
    assert_mentions(&regenerate(&folder, &scratch("odd")), &["`CL_ODD` is left out", "`CL_FINE`"]);
}

#[test]
fn a_gap_in_the_core_api_is_an_error() {
    let folder = core_headers_and("core gap", "");
    let core = folder.join("CL/cl.h");
    fs::write(&core, read(&core).replace("image_channel_order;", "image_channel_order : 16;")).unwrap();
    assert_mentions(
        &Run::on(&folder).errors.concat(),
        &["`cl_image_format` is in the core API", "bit-field"],
    );
}

#[test]
fn a_vendor_module_s_item_that_the_headers_contradict_does_not_compile() {
    let header = "#define CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT 0x4999\n\
                  cl_mem clCreateBufferNV(cl_context context, cl_uint flags);\n";
    let run = Run::on(&core_headers_and("contradiction", header));
    let errors = run.compile("cl_ext_atomic_counters_32,cl_nv_create_buffer").unwrap_err();
    assert_mentions(
        &errors,
        &["`CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT` as `18841`", "`clCreateBufferNV` as `fn("],
    );
    run.accepts("", "");
}

#[test]
fn a_vendor_s_cfg_is_read_exactly_or_is_an_error() {
    let (copy, headers) = (scratch("vendor cfg"), core_headers_and("vendor cfg", ""));
    succeed(Command::new("cp").args(["-r", "src"]).arg(&copy).current_dir(ROOT));
    let run_with = |file: &str, before: &str, after: &str| {
        let path = Path::new("src/vendor").join(file);
        fs::write(copy.join(&path), format!("{before}{}{after}", read(&path))).unwrap();
        let run = Run::with(&headers, |script| script.current_dir(&copy));
        fs::write(copy.join(&path), read(&path)).unwrap();
        run
    };
    let gated = |cfg| run_with("amd.rs", "", &format!("#[{cfg}]\npub const CL_ODD_AMD: cl_mem_flags = 1;"));
    for cfg in [
        r#"cfg(all(feature = "cl_khr_fp16", feature = "cl_khr_fp64"))"#,
        r#"cfg(not(feature = "cl_khr_fp16"))"#,
        r#"cfg(any(windows, feature = "cl_khr_fp16"))"#,
        r#"cfg(target_os = "linux")"#,
        r#"cfg_attr(unix, cfg(feature = "cl_khr_fp16"))"#,
    ] {
        assert_mentions(&gated(cfg).errors.concat(), &["src/vendor/amd.rs", "`cfg` of `CL_ODD_AMD`"]);
    }
    for (file, before, after) in [
        ("amd.rs", "#![cfg(feature = \"amd\")]\n", ""),
        ("amd.rs", "", "pub struct cl_odd_amd { #[cfg(feature = \"amd\")] pub field: cl_uint }"),
        ("mod.rs", "", "#[cfg(feature = \"amd\")] pub mod odd;"),
    ] {
        assert_mentions(
            &run_with(file, before, after).errors.concat(),
            &[file, "`cfg` on a module or a field"],
        );
    }

    let both = r#"cfg(all(feature = "cl_khr_fp16", feature = "CL_VERSION_2_0"))"#;
    let run = gated(both);
    assert_eq!(run.errors, [""; 0]);
    let scopes = read(run.out_dir.join("meta/scopes.rs"));
    let (above, _) = scopes.split_once("ODD_AMD").unwrap();
    assert_mentions(&above[above.len() - 200..], &[both]);
}

//! The headers are read for cargo's target, with the user's arguments.

use std::path::Path;
use std::process::Command;
use systest::generation::Run;
use systest::generation::core_headers_and;
use systest::{assert_mentions, c};

const BY_SYSTEM: &str = r#"
#ifdef _WIN32
extern cl_int CL_API_CALL clImportACME(cl_context context, void *handle, cl_uint flags);
#define CL_LIBRARY_ACME "acme.dll"
#define CL_SYSTEM_ACME 1
typedef struct { void *handle; } cl_source_acme;
#else
extern cl_int clImportACME(cl_context context, cl_uint flags, int fd);
#define CL_LIBRARY_ACME "libacme.so"
#define CL_SYSTEM_ACME 2
#define CL_MEM_FD_ACME 0x7002
typedef struct { short descriptor; } cl_source_acme;
#endif
"#;

#[test]
fn signatures_strings_values_and_fields_are_the_target_s() {
    let folder = core_headers_and("by system", BY_SYSTEM);
    Run::on(&folder).clean().accepts(
        "link",
        r#"use opencl_sys::*;
        const _: unsafe extern "system" fn(cl_context, cl_uint, i32) -> cl_int = clImportACME;
        const _: () = assert!(matches!(CL_LIBRARY_ACME.to_bytes(), b"libacme.so"));
        const _: () = assert!(CL_MEM_FD_ACME == 0x7002 && CL_SYSTEM_ACME == 2);
        const _: cl_source_acme = cl_source_acme { descriptor: 0_i16 };"#,
    );

    let windows = Run::for_target(&folder, "x86_64-pc-windows-gnu").clean().items();
    assert_mentions(&windows, &["handle: *mut c_void, flags: cl_uint)", r#"c"acme.dll""#, "pub handle:"]);
    assert!(!windows.contains("CL_MEM_FD_ACME"));
}

#[test]
fn a_header_of_another_system_is_not_needed() {
    let header = "#ifdef _WIN32\n#include <windows.h>\n#endif\n#define CL_AFTER_ACME 5\n";
    assert_mentions(
        &Run::on(&core_headers_and("windows.h", header)).clean().items(),
        &["CL_AFTER_ACME: c_int = 5;"],
    );
}

#[test]
fn a_struct_of_the_system_s_types_has_c_s_layout() {
    let header = "#ifdef _WIN32
        typedef struct { void *handle; } cl_timeout_acme;
        #else
        #include <sys/types.h>
        #include <time.h>
        typedef struct { off_t offset; struct timespec limit; } cl_timeout_acme;
        #endif
        typedef struct { int_fast16_t count; } cl_count_acme;
        _Static_assert(sizeof(cl_timeout_acme) == 24 && sizeof(cl_count_acme) == 8, \"as on 64-bit glibc\");";
    let run = Run::on(&core_headers_and("system types", header)).clean();
    run.accepts(
        "",
        "use opencl_sys::*;
        const _: () = assert!(size_of::<cl_timeout_acme>() == 24 && size_of::<cl_count_acme>() == 8);
        const _: fn(cl_timeout_acme) -> i64 = |it| it.limit.tv_nsec;",
    );
    // Only the types that the header uses come with it.
    let items = run.items();
    assert!(!["CLOCK_REALTIME", "fn clock", "pid_t"].iter().any(|name| items.contains(name)));
}

#[test]
fn a_windows_build_reads_the_real_windows_h() {
    let header =
        "#include <windows.h>\ntypedef struct { DWORD flags; LUID adapter; HANDLE handle; } cl_share_acme;\n";
    // windows.h includes the SIMD headers, which parse only if libclang and clang have one version.
    let resources = systest::succeed(Command::new("clang").arg("-print-resource-dir"));
    let run = Run::with(&core_headers_and("mingw", header), |script| {
        script
            .env("TARGET", "x86_64-pc-windows-gnu")
            .env("LIBCLANG_PATH", Path::new(resources.trim()).ancestors().nth(2).unwrap())
    })
    .clean();
    let items = run.items();
    assert_mentions(&items, &["pub adapter: LUID,", "pub type DWORD = c_ulong;", "pub HighPart: LONG,"]);
    assert!(!items.contains("CreateFile"));
    assert_mentions(&systest::read(run.out_dir.join("layouts.rs")), &["size_of::<cl_share_acme>() == 24"]);
}

#[test]
fn the_direct3d_stubs_do_not_reach_a_vendor_s_header() {
    let header = "typedef cl_ushort UINT;\ntypedef struct { UINT plane; } cl_plane_acme;\n";
    let folder = systest::generation::edited_headers("stubs", |_, text| text);
    std::fs::write(folder.join("CL/cl_acme.h"), format!("#include <CL/cl_icd.h>\n{header}")).unwrap();
    assert_mentions(&Run::on(&folder).clean().items(), &["pub plane: UINT,", "pub type UINT = cl_ushort;"]);
}

#[test]
fn what_differs_from_rust_on_one_target_is_left_out_there() {
    let header =
        "extern cl_int clPlainACME(cl_context context);\ntypedef struct { cl_float4 color; } cl_fill_acme;\n";
    let warnings = Run::for_target(&core_headers_and("cdecl", header), "i686-pc-windows-msvc").warnings;
    assert_eq!(warnings.len(), 2, "{warnings:#?}");
    assert_mentions(&warnings[0], &["`clPlainACME` is left out", "calling convention"]);
    assert_mentions(&warnings[1], &["`cl_fill_acme` is left out", "MSVC"]);
}

const EXTRA: &str = "BINDGEN_EXTRA_CLANG_ARGS";

#[cfg(target_arch = "x86_64")]
#[test]
fn extra_arguments_may_name_the_processor_and_the_target() {
    let header = "#ifdef __SSE4_2__\n#define CL_LEVEL_ACME 2\n#else\n#define CL_LEVEL_ACME 1\n#endif\n";
    let folder = core_headers_and("extra", header);
    for (extra, level) in [("-march=x86-64-v2".to_owned(), 2), (format!("--target={}", *c::HOST), 1)] {
        let run = Run::with(&folder, |script| script.env(EXTRA, extra)).clean();
        assert_mentions(&run.items(), &[&format!("CL_LEVEL_ACME: c_int = {level};")]);
    }
}

#[test]
fn extra_arguments_may_name_another_target_s_processor() {
    let folder = core_headers_and("cortex", "#define CL_DIVIDES_ACME __ARM_FEATURE_IDIV\n");
    let run = Run::with(&folder, |it| {
        it.env("TARGET", "armv7-unknown-linux-gnueabihf").env(EXTRA, "-mcpu=cortex-a15")
    });
    assert_mentions(&run.clean().items(), &["CL_DIVIDES_ACME: c_int = 1;"]);
}

/// A macro comes from libclang and a type from bindgen, so this shows that both chose the same variable.
#[test]
fn the_target_s_own_variable_wins_and_is_split_as_a_shell_does() {
    let folder =
        core_headers_and("per target", "#define CL_SIZE_ACME (SIZE)\ntypedef char cl_text_acme[SIZE];\n");
    let (dashes, underscores) =
        (format!("{EXTRA}_{}", *c::HOST), format!("{EXTRA}_{}", c::HOST.replace('-', "_")));
    let variables = [(EXTRA, "-DSIZE=1"), (&underscores, "'-DSIZE=1 + 1' -DOTHER"), (&dashes, "-D SIZE=3")];
    for size in 2..=3 {
        let items =
            Run::with(&folder, |script| script.envs(variables[..size].iter().copied())).clean().items();
        assert_mentions(&items, &[&format!("CL_SIZE_ACME: c_int = {size};"), &format!("[c_char; {size}];")]);
    }
}

#[test]
fn a_handle_stays_one_whatever_its_struct_is_called() {
    let folder = systest::generation::edited_headers("renamed tag", |_, text| {
        text.replace("struct _cl_mutable_command_khr", "struct _cl_command_node")
    });
    Run::on(&folder).clean().accepts(
        "query,full,CL_ENABLE_BETA_EXTENSIONS",
        "const _: bool = opencl_sys::api::cl_mutable_command_khr::null().is_null();
        pub use opencl_sys::api::clGetMutableCommandInfoKHR;",
    );
}

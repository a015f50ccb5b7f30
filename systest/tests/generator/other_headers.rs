//! Headers that are older or newer than the pin, or are another's.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use systest::generation::{EMPTY, Run};
use systest::generation::{committed, core_headers_and, edited_headers, extended_headers, tree};
use systest::program::Program;
use systest::rustc::presence;
use systest::{ROOT, WHOLE_API, assert_mentions, c, scratch, succeed};

/// Each constant's type and each function's name, with the attributes above it.
fn types_and_gates(files: &BTreeMap<PathBuf, String>) -> BTreeMap<String, String> {
    let mut items = BTreeMap::new();
    for (_, text) in files.iter().filter(|(path, _)| path.starts_with("items") || path.ends_with("link.rs")) {
        for item in text.split("///").skip(1) {
            let Some((attributes, rest)) = item.split_once("pub const ").or(item.split_once("pub fn "))
            else {
                continue;
            };
            let (name, ty) = rest.split([' ', '(', ':']).next().zip(rest.split(['=', '(']).next()).unwrap();
            items.insert(name.to_owned(), format!("{} {ty}", attributes.split_once('\n').unwrap().1));
        }
    }
    items
}

#[test]
fn the_system_s_older_headers_give_their_items_the_same_types_and_gates() {
    let main = "fn main() { use opencl_sys::*; let _: (cl_mem_flags, cl_uchar) = \
                (CL_MEM_USE_PERSISTENT_MEM_AMD, cl_device_topology_pcie_amd::default().bus); }";
    let mut program = Program::new("older", &format!("bindgen,{WHOLE_API},dynamic,meta,bytemuck"), main);
    program.cargo.env_remove("OPENCL_INCLUDE_DIR");
    let (older, pinned) = (types_and_gates(&tree(&program.build().out_dir)), types_and_gates(&committed()));
    // Debian's headers have an older revision of this beta extension, and no other part of it may join them.
    let missing = Vec::from_iter(pinned.iter().filter(|(name, _)| !older.contains_key(*name)));
    assert!(missing.iter().all(|(_, declaration)| declaration.contains("BETA")), "{missing:#?}");
    for name in ["CL_KHR_COMMAND_BUFFER_EXTENSION_VERSION", "clCommandSVMMemcpyKHR"] {
        assert!(!older.contains_key(name), "{name} is there: this needs system headers of 2023 or before");
    }
    assert!(older.contains_key("CL_KHR_UNIFIED_SVM_EXTENSION_VERSION"));
    for (name, declaration) in &older {
        assert_eq!(Some(declaration), pinned.get(name), "{name}");
    }

    // Whatever the preprocessor defines with the value of a token is there, ours or theirs.
    let source = scratch("older").join("all.c");
    fs::write(
        &source,
        "#define CL_ENABLE_BETA_EXTENSIONS\n#include <CL/opencl.h>\n#include <CL/cl_layer.h>\n",
    )
    .unwrap();
    let macros = succeed(c::compiler().args(["-E", "-dM"]).arg(source));
    let tokens: Vec<&str> = macros
        .lines()
        .filter(|line| line.contains(" 0x"))
        .filter_map(|line| line.split(' ').nth(1))
        .collect();
    let vendors: String = tree(&Path::new(ROOT).join("src/vendor")).into_values().collect();
    let is_missing = |name: &&&str| {
        name.starts_with("CL_") && !older.contains_key(**name) && !vendors.contains(&format!("const {name}:"))
    };
    assert!(tokens.len() > 500);
    assert_eq!(tokens.iter().filter(is_missing).collect::<Vec<_>>(), [&""; 0]);
}

const NEW_EXTENSION: &str = r#"
/***************************************************************
* cl_acme_widgets
***************************************************************/
#define cl_acme_widgets 1
#define CL_ACME_WIDGETS_EXTENSION_NAME \
    "cl_acme_widgets"

#define CL_ACME_WIDGETS_EXTENSION_VERSION CL_MAKE_VERSION(1, 2, 3)

typedef cl_bitfield cl_widget_flags_acme;
typedef struct _cl_widget_acme* cl_widget_acme;

/* cl_device_info */
#define CL_DEVICE_WIDGETS_ACME 0x7001

/* cl_widget_flags_acme - bitfield */
#define CL_WIDGET_HIGH_ACME (1 << 31)
#define CL_WIDGET_HIGHER_ACME ((cl_bitfield)1 << 40)

/* Error codes */
#define CL_INVALID_WIDGET_ACME -7002

extern CL_API_ENTRY cl_widget_acme CL_API_CALL
clCreateWidgetACME(cl_context context, cl_float f, cl_int* errcode_ret);
"#;

#[test]
fn newer_headers_give_their_new_items_ungated_with_a_warning() {
    let main = r#"use opencl_sys::*;
        fn main() {
            let new: (cl_device_info, cl_widget_flags_acme, cl_widget_flags_acme, cl_int, cl_version) = (
                CL_DEVICE_WIDGETS_ACME, CL_WIDGET_HIGH_ACME, CL_WIDGET_HIGHER_ACME, CL_INVALID_WIDGET_ACME,
                CL_ACME_WIDGETS_EXTENSION_VERSION,
            );
            let _: clCreateWidgetACME_fn = None;
            print!("{new:?} {CL_ACME_WIDGETS_EXTENSION_NAME:?} {:?} ", meta::error_name(-7002));
            print!("{} {}", meta::device_info::WIDGETS_ACME, meta::lookup("clCreateWidgetACME").unwrap().providers()[0]);
        }"#;
    let folder = extended_headers("newer", "cl_ext.h", NEW_EXTENSION);
    let built = Program::new("newer", "bindgen,meta,dynamic", main)
        .env("OPENCL_INCLUDE_DIR", folder)
        .try_build()
        .unwrap();
    assert_eq!(
        succeed(&mut built.command()),
        r#"(28673, 2147483648, 1099511627776, -7002, 4202499) "cl_acme_widgets" Some("CL_INVALID_WIDGET_ACME") 28673 cl_acme_widgets"#
    );
    assert_eq!(built.warnings.len(), 1, "{:?}", built.warnings);
    assert_mentions(&built.warnings[0], &["cl_acme_widgets", "no cargo feature"]);
}

#[test]
fn a_new_function_whose_driver_cannot_be_told_stays_out_of_api() {
    let header = "/***************************************************************
* cl_acme_widgets
***************************************************************/
#define cl_acme_widgets 1
typedef struct _cl_widget_acme* cl_widget_acme;
extern CL_API_ENTRY cl_int CL_API_CALL clWaitACME(cl_uint count, const cl_event* events);
extern CL_API_ENTRY cl_int CL_API_CALL clMakeWidgetACME(cl_context context, cl_widget_acme* widget);
";
    let run = Run::on(&core_headers_and("no route", header));
    assert_mentions(&run.warnings.concat(), &["clWaitACME is left out of `api`", "`Extensions`"]);
    let names = presence("opencl_sys::api", &["clMakeWidgetACME", "clWaitACME_fn"], &["clWaitACME"]);
    run.output_of("api", &(names + EMPTY));
}

#[test]
fn a_function_with_no_banner_is_routed_as_an_extension_s() {
    let header = "typedef struct _cl_stream_acme *cl_stream_acme;
        extern cl_int clImportACME(cl_context context, cl_uint flags, int fd);
        extern cl_int acme_export(cl_mem buffer, int *fd);
        extern cl_stream_acme clCreateStreamACME(cl_context context, cl_int *errcode_ret);
        extern cl_int clPlaceACME(cl_context context, const cl_mem_ahardwarebuffer_host_ptr *place);";
    let folder =
        extended_headers("no banner", "cl_ext.h", "extern cl_int clAppendedACME(cl_context context);");
    let qualcomm = "typedef struct { cl_mem_ext_host_ptr ext_host_ptr; void *ahb_ptr; } cl_mem_ahardwarebuffer_host_ptr;";
    fs::write(folder.join("CL/cl_acme.h"), format!("{qualcomm}\n{header}")).unwrap();
    // No library has these functions, so the program links only if `api` looks them up.
    let main = r#"use opencl_sys::{api::*, meta};
        fn main() {
            std::hint::black_box([clImportACME as *const (), acme_export as _, clCreateStreamACME as _, clAppendedACME as _]);
            print!("{:?}", meta::lookup("clImportACME").unwrap().providers()[0].feature());
        }"#;
    assert_eq!(Run::on(&folder).clean().output_of("api,meta", main), r#"Some("bindgen")"#);
}

#[test]
fn headers_without_cl_half_h_work_as_nvidia_s_must() {
    let folder = core_headers_and("no half", "");
    fs::remove_file(folder.join("CL/cl_half.h")).unwrap();
    let main = "use opencl_sys::*;\nconst _: () = assert!(cl_half_from_float(1.0, CL_HALF_RTZ) == 0x3C00);\nfn main() {}";
    let run = Run::on(&folder);
    run.output_of("", main);
    assert_eq!(run.warnings, [""; 0]);
}

#[test]
fn a_newer_version_joins_the_newest_feature() {
    let folder = edited_headers("version", |file, text| match file {
        "cl_version.h" => {
            text.replace("!= 310", "!= 310 && CL_TARGET_OPENCL_VERSION != 320")
                + "#if CL_TARGET_OPENCL_VERSION >= 320\n#define CL_VERSION_3_2 1\n#endif\n"
        }
        "cl.h" => text.replace(
            "/* cl_filter_mode */\n",
            "/* cl_filter_mode */\n#ifdef CL_VERSION_3_2\n#define CL_FILTER_CUBIC 0x1142\n#endif\n",
        ),
        _ => text,
    });
    let main = "fn main() { let _: opencl_sys::cl_filter_mode = opencl_sys::CL_FILTER_CUBIC; }";
    let run = Run::on(&folder);
    assert_mentions(&run.warnings.concat(), &["CL_VERSION_3_2"]);
    assert_mentions(
        &types_and_gates(&tree(&run.out_dir))["CL_FILTER_CUBIC"],
        &["feature = \"CL_VERSION_3_1\""],
    );
    run.output_of("CL_VERSION_3_1", main);
}

#[test]
fn a_header_that_is_added_later_is_read_in_the_next_build() {
    let folder = core_headers_and("added", "");
    let later = folder.join("cl_later.h");
    fs::write(&later, "#define CL_LATER_ACME 1\n").unwrap();
    let build = |main| Program::new("added", "bindgen", main).env("OPENCL_INCLUDE_DIR", &folder).build();
    let has_it = |out_dir: &Path| types_and_gates(&tree(out_dir)).contains_key("CL_LATER_ACME");
    assert!(!has_it(&build(EMPTY).out_dir));
    // A package manager keeps a file's old time too.
    succeed(Command::new("cp").arg("-p").arg(&later).arg(folder.join("CL")));
    assert!(has_it(&build(EMPTY).out_dir));
}

/// Shaped like PoCL's, which no package has.
const DRIVER_S_HEADER: &str = r#"
typedef cl_uint cl_tensor_type_acme;

/********** Additions to cl_mem_object_type **********/
/* cl_mem_object_type */
#define CL_MEM_OBJECT_TENSOR_ACME 0x8000

typedef union { cl_char small; cl_double real; void *raw; } cl_scalar_acme;
typedef enum { ACME_COPY = 0, CL_KERNEL_GEMM_ACME = 38, ACME_LAST } cl_kernel_id_acme;
typedef struct _cl_gemm_acme { cl_tensor_type_acme type; cl_scalar_acme alpha, beta; } cl_gemm_acme;

typedef cl_int (CL_API_CALL *clRunACME_fn)(cl_command_queue queue, cl_kernel_id_acme id, const cl_gemm_acme *gemm);
extern CL_API_ENTRY cl_int CL_API_CALL
clRunACME (cl_command_queue queue, cl_kernel_id_acme id, const cl_gemm_acme *gemm);
"#;

#[test]
fn a_header_that_only_opencl_h_includes_is_read() {
    let main = r#"use opencl_sys::*;
        unsafe extern "system" fn run(_: cl_command_queue, _: cl_kernel_id_acme, _: *const cl_gemm_acme) -> cl_int { 0 }
        const _: clRunACME_fn = Some(run);
        fn main() {
            let gemm = cl_gemm_acme { beta: cl_scalar_acme { real: 0.5 }, ..Default::default() };
            let constants: (cl_mem_object_type, cl_kernel_id_acme) = (CL_MEM_OBJECT_TENSOR_ACME, CL_KERNEL_GEMM_ACME);
            print!("{constants:?} {} {}", unsafe { gemm.beta.real }, format!("{gemm:?}").contains("alpha"));
        }"#;
    let run = Run::on(&core_headers_and("a driver's", &DRIVER_S_HEADER.replace('\n', "\r\n")));
    assert_eq!(run.output_of("", main), "(32768, 38) 0.5 true");
    assert_eq!(run.warnings, [""; 0]);
}

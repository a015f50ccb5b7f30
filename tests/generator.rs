//! The generator, as a user's build runs it: on the pinned headers, on others, and on none.

mod support;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use support::program::Program;
use support::{ROOT, WHOLE_API, assert_mentions, headers, read, scratch, succeed};

const EMPTY: &str = "fn main() {}";

/// Every file below a folder, by its relative path.
fn tree(folder: &Path) -> BTreeMap<PathBuf, String> {
    let mut files = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        if entry.path().is_dir() {
            files.extend(tree(&entry.path()).into_iter().map(|(path, text)| (name.join(path), text)));
        } else {
            files.insert(name, read(entry.path()));
        }
    }
    files
}

fn committed() -> BTreeMap<PathBuf, String> {
    tree(&Path::new(ROOT).join("src/generated"))
}

#[track_caller]
fn assert_same(fresh: &BTreeMap<PathBuf, String>, committed: &BTreeMap<PathBuf, String>) {
    let differing: Vec<_> =
        fresh.keys().chain(committed.keys()).filter(|&path| fresh.get(path) != committed.get(path)).collect();
    assert!(differing.is_empty(), "run scripts/regenerate: these are stale: {differing:?}");
}

/// A copy of the pinned headers, with each file's text passed through `edit`.
fn edited_headers(name: &str, edit: impl Fn(&str, String) -> String) -> PathBuf {
    let folder = scratch(&format!("headers/{name}"));
    fs::create_dir(folder.join("CL")).unwrap();
    for (file, text) in tree(&headers().join("CL")) {
        fs::write(folder.join("CL").join(&file), edit(file.to_str().unwrap(), text)).unwrap();
    }
    folder
}

/// The pinned headers, with more at the end of one.
fn extended_headers(name: &str, header: &str, more: &str) -> PathBuf {
    edited_headers(name, |file, mut text| {
        if file == header {
            text.insert_str(text.rfind("#ifdef __cplusplus").unwrap(), &format!("{more}\n\n"));
        }
        text
    })
}

#[test]
fn the_committed_bindings_features_and_listing_are_fresh() {
    // A new path each time, or cargo would not run the build script again.
    let fresh = scratch("fresh").join(std::process::id().to_string());
    Program::new("fresh", "bindgen", EMPTY).env("OPENCL_SYS_REGENERATE", &fresh).build();
    assert_same(&tree(&fresh.join("src/generated")), &committed());
    assert!(
        read(fresh.join("Cargo.toml")) == read("Cargo.toml"),
        "run scripts/regenerate: Cargo.toml is stale"
    );
}

#[test]
fn a_windows_copy_of_the_pin_gives_the_committed_bindings() {
    let folder = edited_headers("Program Files (x86)/Open CL", |_, text| {
        format!("\u{FEFF}{}", text.replace('\n', "\r\n"))
    });
    let built = Program::new("crlf", "bindgen", EMPTY).env("OPENCL_INCLUDE_DIR", folder).build();
    let mut expected = committed();
    expected.retain(|path, _| path.extension().unwrap() == "rs");
    assert_same(&tree(&built.out_dir), &expected);
}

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
    assert!(older.len() < pinned.len(), "this needs system headers that are older than the pin");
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
    let macros = succeed(support::c::compiler().args(["-E", "-dM"]).arg(source));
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
fn headers_without_cl_half_h_work_as_nvidia_s_must() {
    let folder = edited_headers("no half", |_, text| text);
    fs::remove_file(folder.join("CL/cl_half.h")).unwrap();
    let main = "use opencl_sys::*;\nconst _: () = assert!(cl_half_from_float(1.0, CL_HALF_RTZ) == 0x3C00);\nfn main() {}";
    Program::new("no-half", "bindgen", main).env("OPENCL_INCLUDE_DIR", folder).build();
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
    let built = Program::new("version", "bindgen,CL_VERSION_3_1", main)
        .env("OPENCL_INCLUDE_DIR", folder)
        .try_build()
        .unwrap();
    assert_mentions(&built.warnings.concat(), &["CL_VERSION_3_2"]);
    assert_mentions(
        &types_and_gates(&tree(&built.out_dir))["CL_FILTER_CUBIC"],
        &["feature = \"CL_VERSION_3_1\""],
    );
}

#[test]
fn a_macro_that_is_dropped_or_untyped_gives_a_warning() {
    let cases = [
        ("CL_ODD", "#define CL_ODD not_declared()"),
        ("CL_BARE", "#define CL_BARE 7"),
        ("CL_CALL", "#define CL_CALL(x) x"),
    ];
    let all = extended_headers("odd", "cl.h", &cases.map(|(_, line)| line).join("\n"));
    let main = "const _: () = assert!(opencl_sys::CL_BARE == 7 && opencl_sys::CL_DEVICE_NAME == 0x102B);\nfn main() {}";
    let built = Program::new("odd", "bindgen", main).env("OPENCL_INCLUDE_DIR", &all).try_build().unwrap();
    assert_mentions(&built.warnings.concat(), &cases.map(|(name, _)| name));

    // The test of freshness allows no warning, so the pin cannot keep one.
    let pin = Program::new("odd", "bindgen", EMPTY).env("OPENCL_INCLUDE_DIR", all);
    let built = pin.env("OPENCL_SYS_REGENERATE", scratch("odd")).try_build().unwrap();
    assert_mentions(&built.warnings.concat(), &cases.map(|(name, _)| name));
}

#[test]
fn what_is_missing_or_broken_is_named_with_its_remedy() {
    let error_with =
        |variable, value: &Path| Program::new("broken", "bindgen", EMPTY).env(variable, value).build_error();
    let empty = scratch("nothing here");
    let error = error_with("OPENCL_INCLUDE_DIR", &empty);
    assert_mentions(&error, &["CL/cl.h", "nothing here", "OPENCL_INCLUDE_DIR", "opencl-c-headers"]);
    assert_mentions(&error_with("OPENCL_INCLUDE_DIR", Path::new("inc")), &[&format!("{ROOT}/inc")]);
    assert_mentions(&error_with("LIBCLANG_PATH", &empty), &["nothing here", "LIBCLANG_PATH", "libclang-dev"]);

    let error =
        error_with("OPENCL_INCLUDE_DIR", &extended_headers("broken", "cl_ext.h", "typedef nonsense here;"));
    assert_mentions(&error, &["do not parse", "cl_ext.h:", "nonsense", "OPENCL_INCLUDE_DIR"]);

    let mut program = Program::new("broken", "bindgen", EMPTY).env("BINDGEN_EXTRA_CLANG_ARGS", "-nostdinc");
    program.cargo.env_remove("OPENCL_INCLUDE_DIR");
    assert_mentions(
        &program.build_error(),
        &["clang's include path", "OPENCL_INCLUDE_DIR", "opencl-c-headers"],
    );
}

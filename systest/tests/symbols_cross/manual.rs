//! Builds the crate of "Binding a C library" from the page's code, and runs its tests on Debian's CLBlast.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;
use systest::{ROOT, TMP, assert_mentions, read, scratch, succeed};

/// Each block of code on the page opens with a comment that names its file. A later block for the same file is added
/// to its end, or to the end of `main` if the comment says so.
fn files() -> BTreeMap<String, String> {
    let mut files = BTreeMap::<String, String>::new();
    for block in read("docs/binding-a-c-library.md").split("```").skip(1).step_by(2) {
        let [_language, comment, code] = block.splitn(3, '\n').collect::<Vec<_>>()[..] else {
            panic!("{block}")
        };
        let name = comment.split([' ', ',']).nth(1).unwrap();
        let file = files.entry(name.to_owned()).or_default();
        let place = if comment.contains("end of main") { file.rfind('}').unwrap() } else { file.len() };
        file.insert_str(place, code);
    }
    files
}

#[test]
fn the_page_s_crate_multiplies_matrices_linked_and_loaded() {
    let folder = scratch("symbols/page");
    for (name, text) in files() {
        fs::create_dir_all(folder.join(&name).parent().unwrap()).unwrap();
        let workspace = "\n[workspace]\n[profile.dev]\ndebug = false\nincremental = false\n";
        let text =
            if name == "Cargo.toml" { text.replace("../opencl-raw-sys", ROOT) + workspace } else { text };
        fs::write(folder.join(name), text).unwrap();
    }
    fs::copy(Path::new(ROOT).join("Cargo.lock"), folder.join("Cargo.lock")).unwrap();

    // Several versions of libclang may be installed, and bindgen takes its built-in headers from `clang`.
    let resources = succeed(Command::new("clang").arg("-print-resource-dir"));
    let libclang = Path::new(resources.trim()).ancestors().nth(2).unwrap();

    let test = |arguments: &str| {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.arg("test").args(arguments.split(' ')).current_dir(&folder).env("LIBCLANG_PATH", libclang);
        cargo.env("CARGO_TARGET_DIR", Path::new(TMP).join("target"));
        cargo
    };
    let passed = ["multiplies_two_matrices ... ok", "takes_our_handles ... ok"];
    assert_mentions(&succeed(&mut test("--tests")), &passed);
    assert_mentions(&succeed(&mut test("--tests --features=opencl-raw-sys/dynamic")), &passed);
    // CLBlast links the loader, so `api` must ignore the variable, or the buffers would be another library's.
    let mut elsewhere = test("--test=product --features=opencl-raw-sys/dynamic");
    assert_mentions(&succeed(elsewhere.env("OPENCL_DYLIB_PATH", "/no/such.so")), &passed[..1]);
}

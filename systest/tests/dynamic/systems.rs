//! The constants of systems that cannot run here. Each test compiles one file of the library for this machine,
//! with another system's `cfg` added.

use std::fs;
use std::process::Command;
use systest::{ROOT, assert_mentions, scratch, succeed};

/// Prints `expression`, which may name the file's private items, under each `cfg`.
fn evaluate<const N: usize>(file: &str, expression: &str, cfgs: [&str; N]) -> [String; N] {
    let folder = scratch(&format!("loading/systems/{}", file.replace('/', "-")));
    let source = fs::read_to_string(format!("{ROOT}/src/{file}")).unwrap();
    fs::write(folder.join("main.rs"), format!("{source}\nfn main() {{ print!(\"{{:?}}\", {expression}) }}"))
        .unwrap();
    cfgs.map(|cfg| {
        let mut rustc = Command::new("rustc");
        rustc.args([
            "--edition=2024",
            "--cap-lints=allow",
            "-Cprefer-dynamic",
            "-Crpath",
            "main.rs",
            "--cfg",
            cfg,
        ]);
        succeed(rustc.current_dir(&folder));
        succeed(&mut Command::new(folder.join("main")))
    })
}

#[test]
fn freebsd_and_open_harmony_have_their_own_libraries_and_advice() {
    let cfgs = [r#"target_os="freebsd""#, r#"target_env="ohos""#];
    let [freebsd, ohos] = evaluate("dynamic/systems.rs", "(TARGET.libraries, TARGET.how_to_install)", cfgs);
    assert_mentions(&freebsd, &["/usr/local/lib/libOpenCL.so.1", "pkg install ocl-icd"]);
    assert_mentions(&ohos, &["/vendor/lib64/chipsetsdk/libhvgr_v200.so", "\"libGLES_mali.so\""]);
    assert!(!(freebsd + &ohos).contains("Debian"));
}

#[test]
fn the_special_handles_of_dlsym_are_each_system_s_own() {
    // The expected values are those of the crate `libc`.
    let cfgs = [r#"target_os="aix""#, r#"target_os="freebsd""#, r#"target_os="hurd""#];
    let handles = evaluate("scope/dl.rs", "(RTLD_DEFAULT, RTLD_NEXT)", cfgs);
    assert_eq!(handles, ["(-1, -3)", "(-2, -1)", "(0, -1)"]);
}

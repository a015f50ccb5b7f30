//! The committed bindings against clang, for other targets. Run it with scripts/check-targets.

mod judge;
mod support;

use judge::clang::Unit;
use judge::{NEWEST, PRELUDE, WINDOWS_32};
use std::fs;
use std::path::Path;
use std::process::Command;
use support::program::Program;
use support::{TMP, WHOLE_API, assert_mentions, attempt, in_parallel};

const TARGETS: [&str; 12] = [
    "i686-unknown-linux-gnu",
    "aarch64-unknown-linux-gnu",
    "s390x-unknown-linux-gnu",
    "riscv64gc-unknown-linux-gnu",
    "armv7-linux-androideabi",
    "aarch64-linux-android",
    "i686-pc-windows-gnu",
    "i686-pc-windows-msvc",
    "x86_64-pc-windows-gnu",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "aarch64-apple-darwin",
];

/// `api`'s extension functions need `alloc` built, so they are judged where their code differs.
const WITH_API: [&str; 3] = ["armv7-linux-androideabi", "i686-pc-windows-msvc", "aarch64-apple-darwin"];

fn check(target: &str, checks: &[String]) -> Result<String, String> {
    let (api, libraries) = if WITH_API.contains(&target) { (",api", "core,alloc") } else { ("", "core") };
    let folder = Program::new(&format!("on-{target}"), &format!("{WHOLE_API},meta{api}"), "").folder;
    fs::write(folder.join("src/lib.rs"), format!("#![no_std]\n{PRELUDE}{}", checks.concat())).unwrap();
    let mut cargo = Command::new(env!("CARGO"));
    cargo
        .args(["check", "--lib", &format!("-Zbuild-std={libraries}"), "--target", target])
        .current_dir(&folder);
    attempt(cargo.env("CARGO_TARGET_DIR", Path::new(TMP).join("targets").join(target)))
}

#[test]
fn every_value_and_layout_is_clang_s_on_every_target() {
    let names = Unit::new("declarations", NEWEST).with_extras().names(WINDOWS_32);
    let signatures = judge::signatures(&names);
    in_parallel(&TARGETS, |_, target| {
        let checks = judge::on_target(&Unit::new(target, NEWEST).with_extras(), target);
        assert!(checks.len() > 2500, "the judge found only {} things to check", checks.len());
        let in_api = if WITH_API.contains(target) { judge::api(&names, &checks) } else { Vec::new() };
        check(target, &[&checks[..], &signatures, &in_api].concat())
            .unwrap_or_else(|errors| panic!("on {target}:\n{errors}"));
        println!("{target}: {} assertions and {} types hold", checks.len(), signatures.len());
    });

    // The control: 32-bit Linux aligns `cl_long` to 4, and 32-bit Windows to 8.
    let windows = judge::on_target(&Unit::new("control", NEWEST).with_extras(), WINDOWS_32);
    assert_mentions(
        &check("i686-unknown-linux-gnu", &windows).unwrap_err(),
        &["(align_of::<cl_long>()) as i64 == 8"],
    );
}

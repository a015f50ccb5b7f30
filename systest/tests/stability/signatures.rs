//! Compares public items with `public-api`, the library behind `cargo public-api diff`.

use crate::Break;
use public_api::diff::PublicApiDiff;
use public_api::tokens::Token;
use public_api::{Builder, PublicApi, PublicItem};
use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::Mutex;
use systest::{TMP, succeed};

/// Each argument is the folder of a package.
pub fn breaks(old: &Path, new: &Path, features: &str) -> Vec<Break> {
    let diff = PublicApiDiff::between(items(old, features), items(new, features));
    // To gain a fixed layout or an auto trait breaks nothing.
    let changed = diff
        .changed
        .iter()
        .filter(|it| it.new.to_string().replacen("#[repr(C)] ", "", 1) != it.old.to_string());
    let lost = diff.removed.iter().chain(changed.map(|change| &change.old));
    let lost = lost.filter(|item| !item.to_string().contains(" !core::"));
    lost.map(|item| Break { path: subject(item), was: item.to_string() }).collect()
}

fn items(package: &Path, features: &str) -> PublicApi {
    // Every checkout and every set of features writes the same file.
    static IN_USE: Mutex<()> = Mutex::new(());
    let _guard = IN_USE.lock();
    let target = Path::new(TMP).join("stability/target");
    let _ = fs::remove_dir_all(target.join("doc"));
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["rustdoc", "--lib", "--features", features, "-Zunstable-options", "--output-format=json"]);
    cargo.args(["--", "--cap-lints=allow"]).env("RUSTC_BOOTSTRAP", "1").env("CARGO_TARGET_DIR", &target);
    succeed(cargo.current_dir(package));
    let json = fs::read_dir(target.join("doc")).unwrap().next().unwrap().unwrap().path();
    let api = Builder::from_rustdoc_json(json).omit_blanket_impls(true).build();
    api.expect("a newer Rust may need a newer `public-api`")
}

/// The item that a line is about, which is the first path in it that starts at the crate's name.
fn subject(item: &PublicItem) -> String {
    let is_crate = |token: &&Token| matches!(token.text(), "opencl_sys" | "opencl_call" | "cl_sys");
    let after_crate = item.tokens().skip_while(|token| !is_crate(token)).skip(2).map(Token::text);
    let mut depth = 0;
    let is_outside_generics = |text: &&str| {
        let was_outside = depth == 0;
        depth += i32::from(*text == "<") - i32::from(*text == ">");
        was_outside && depth <= 0
    };
    after_crate
        .filter(is_outside_generics)
        .take_while(|text| *text == "::" || text.starts_with(|c: char| c.is_alphanumeric() || c == '_'))
        .collect()
}

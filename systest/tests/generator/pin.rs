//! The pinned headers give what is committed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::PathBuf;
use systest::catalog::{CURRENT, rows};
use systest::generation::{FRESH, Run, regenerate};
use systest::generation::{committed, edited_headers, folder_of, tree};
use systest::{headers, read, scratch};

#[track_caller]
fn assert_same(fresh: &BTreeMap<PathBuf, String>, committed: &BTreeMap<PathBuf, String>) {
    let differing: Vec<_> =
        fresh.keys().chain(committed.keys()).filter(|&path| fresh.get(path) != committed.get(path)).collect();
    assert!(differing.is_empty(), "run scripts/regenerate: these are stale: {differing:?}");
}

#[test]
fn the_committed_bindings_features_and_catalog_are_fresh() {
    let fresh = scratch("regenerated");
    assert_eq!(regenerate(&headers(), &fresh), "");
    assert_same(&tree(&fresh.join("src/generated")), &committed());
    for (path, text) in tree(&fresh) {
        assert!(text == read(&path), "run scripts/regenerate: {} is stale", path.display());
    }
}

/// The Rust files, without the two constants whose value depends on the width of a pointer.
fn for_any_width(mut files: BTreeMap<PathBuf, String>) -> BTreeMap<PathBuf, String> {
    files.retain(|path, _| path.extension().unwrap() == "rs" && !path.ends_with("layouts.rs"));
    let depends =
        |line: &&str| ["ICD2_TAG_KHR", "WHOLE_ALLOCATION_ARM"].iter().any(|name| line.contains(name));
    files.values_mut().for_each(|text| *text = text.lines().filter(|line| !depends(line)).collect());
    files
}

#[test]
fn every_encoding_of_the_pin_gives_the_committed_bindings() {
    let folder = edited_headers("Program Files (x86)/Open CL", |_, text| text);
    for (index, (path, text)) in tree(&folder).into_iter().enumerate() {
        let windows = format!("\u{FEFF}{}", text.replace('\n', "\r\n"));
        let bytes: Vec<u8> = match index % 5 {
            0 => windows.into(),
            1 => windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            2 => windows.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            3 => text.replace('\n', "\r").into(),
            _ => [b"/* \xA9 in Latin-1 */\n", text.trim_end().as_bytes()].concat(),
        };
        fs::write(folder.join(path), bytes).unwrap();
    }
    let run = Run::on(&folder).clean();
    assert_same(&for_any_width(tree(&run.out_dir)), &for_any_width(committed()));
    assert!(read(run.out_dir.join("layouts.rs")) == read(FRESH.out_dir.join("layouts.rs")));
}

#[test]
fn headers_that_declare_nothing_give_the_committed_bindings() {
    let run = Run::on(&folder_of("nothing declared", &[("cl.h", "#define CL_VERSION_1_0 1\n")])).clean();
    assert_same(&for_any_width(tree(&run.out_dir)), &for_any_width(committed()));
}

/// Khronos's headers had no names for parameters until 2019, and vendors choose their own.
#[test]
fn parameters_with_other_names_or_none_give_the_committed_bindings() {
    let is_word = |character: char| character.is_alphanumeric() || character == '_';
    let signatures = rows(CURRENT).filter(|row| row.kind == "fn").flat_map(|row| row.ty.split(['(', ' ']));
    let names = BTreeSet::from_iter(signatures.filter_map(|word| word.strip_suffix(':')));
    for (style, replacement) in [("no", ""), ("other", "their_*")] {
        let folder = edited_headers(&format!("{style} parameter names"), |file, text| {
            let edit = |piece: &str| match piece.strip_suffix([',', ')']).filter(|word| names.contains(word))
            {
                Some(name) if file != "cl_half.h" => replacement.replace('*', name) + &piece[name.len()..],
                _ => piece.to_owned(),
            };
            let edit_line = |line: &str| match line.starts_with('#') {
                true => line.to_owned(),
                false => line.split_inclusive(|it| !is_word(it)).map(edit).collect(),
            };
            text.split_inclusive('\n').map(edit_line).collect()
        });
        assert!(!read(folder.join("CL/cl.h")).contains(" errcode_ret"));
        assert_same(&for_any_width(tree(&Run::on(&folder).clean().out_dir)), &for_any_width(committed()));
    }
}

/// Each target has the Direct3D and VA-API items, and the types of the dispatch slots.
#[test]
fn the_pin_gives_the_committed_bindings_on_other_targets() {
    for target in ["i686-pc-windows-gnu", "aarch64-apple-darwin", "riscv64gc-unknown-linux-gnu"] {
        let run = Run::for_target(&edited_headers(target, |_, text| text), target).clean();
        assert_same(&for_any_width(tree(&run.out_dir)), &for_any_width(committed()));
    }
}

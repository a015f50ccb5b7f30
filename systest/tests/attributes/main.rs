//! What the crate knows beyond C, as `api.txt` lists it, against oracles that share nothing with its tables.

mod corrections;
mod handles;
mod hpp;
mod masks;
mod query_types;

use opencl_sys::meta;
use std::sync::LazyLock;
use systest::catalog::{CURRENT, Row, rows};
use systest::oracle::clang::{Names, Unit};

/// What clang sees in the pinned headers.
static C: LazyLock<Names> = LazyLock::new(|| {
    Unit::new("attributes", systest::oracle::NEWEST).with_extras().names(systest::oracle::WINDOWS_32)
});

fn row(name: &str) -> Row<'static> {
    rows(CURRENT).find(|row| row.name == name).unwrap_or_else(|| panic!("{name} is not listed"))
}

/// The catalog with one wrong fact, for a control.
#[track_caller]
fn catalog_with(name: &str, right: &str, wrong: &str) -> String {
    let line = CURRENT.lines().find(|line| line.starts_with(&format!("{name}\t"))).unwrap();
    assert!(line.contains(right), "{line}");
    CURRENT.replace(line, &line.replace(right, wrong))
}

/// The oracles read the catalog, so it must be what the crate holds.
#[test]
fn meta_has_the_listed_facts() {
    for row in rows(CURRENT).filter(|row| row.kind == "const") {
        let item = meta::lookup(row.name).unwrap();
        assert_eq!(item.is_query(), row.attribute("query").is_some(), "{item:?}");
        assert_eq!(
            item.returns().filter(|_| item.is_query()).map(meta::Type::name),
            row.attribute("returns"),
            "{item:?}"
        );
    }
    for group in meta::groups() {
        assert_eq!(
            group.is_mask(),
            row(&format!("meta::{}", group.name())).attribute("mask").is_some(),
            "{group:?}"
        );
    }
}

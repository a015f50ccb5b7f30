//! The name tables against the catalog of every public name.

use opencl_sys::meta::{self, Value};
use std::collections::HashSet;
use systest::program::Program;
use systest::rustc::{check_crate, identifier};
use systest::{ROOT, WHOLE_API, catalog, scratch, succeed};

/// Other tests check the constants against C. This one checks the tables and scopes against the constants.
#[test]
fn the_tables_and_scopes_hold_the_real_constants() {
    let mut checks = String::new();
    for row in catalog::rows(catalog::CURRENT).filter(|row| row.kind == "const") {
        let (name, item) = (row.name, meta::lookup(row.name).unwrap());
        let value = match item.value().unwrap() {
            Value::Integer(n) => format!("{name} as i128 == {n}"),
            Value::Float(x) if x.is_nan() => format!("{name}.is_nan()"),
            Value::Float(x) => format!("({name} as f64).to_bits() == {}", x.to_bits()),
            Value::Text(text) => format!("matches!({name}.to_bytes(), b{text:?})"),
            other => panic!("{other:?}"),
        };
        checks += &format!("const _: {} = {{ assert!({value}); {name} }};\n", item.type_name().unwrap());
    }
    for group in meta::groups() {
        for member in group.members() {
            checks += &format!(
                "const _: () = assert!(meta::{}::{} == {});\n",
                group.name(),
                identifier(member.name()),
                member.item().name()
            );
        }
    }
    let groups: String = meta::groups()
        .iter()
        .map(|group| format!("assert_eq!(meta::{0}::GROUP.name(), {0:?});\n", group.name()))
        .collect();
    let checked = check_crate(ROOT.as_ref(), &format!("{WHOLE_API},meta"), &scratch("meta"));
    let verdict =
        checked.accepts(&format!("#![allow(warnings)]\nuse core::ffi::CStr;\nuse opencl_sys::*;\n{checks}"));
    verdict.unwrap_or_else(|errors| panic!("{errors}"));
    succeed(
        &mut Program::new("groups", "meta", &format!("use opencl_sys::meta;\nfn main() {{\n{groups}}}"))
            .build()
            .command(),
    );
}

#[test]
fn a_name_of_the_khronos_headers_comes_before_one_that_a_vendor_module_adds() {
    let added = catalog::rows(catalog::CURRENT).filter(|row| row.attribute("hand-written").is_some());
    let added: HashSet<&str> = added.map(|row| row.name).collect();
    let mut shared = 0;
    for group in meta::groups() {
        for members in group.members().chunk_by(|a, b| a.value() == b.value()) {
            let is_added = Vec::from_iter(members.iter().map(|member| added.contains(member.item().name())));
            assert!(is_added.is_sorted(), "{members:?}");
            shared += usize::from(is_added.contains(&true) && is_added.contains(&false));
        }
    }
    assert!(shared > 30, "{shared}");
    assert_eq!([-20, -1111].map(meta::error_name), [Some("CL_XILINX_UNIMPLEMENTED"), Some("CL_PIPE_FULL")]);
}

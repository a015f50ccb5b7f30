//! Turns what a C compiler says of the headers into Rust assertions, which hold at compile time or fail the build.

pub mod clang;
pub mod sdk;
pub mod statuses;
mod types;

use crate::{c, succeed};
use clang::{Names, Unit, clang};
use std::process::Command;

pub const NEWEST: u32 = 310;
/// The target that shows every declaration, and every calling convention.
pub const WINDOWS_32: &str = "i686-pc-windows-gnu";

pub const PRELUDE: &str = "#![allow(warnings, invalid_from_utf8)]\nuse core::ffi::*;\nuse core::mem::offset_of;\nuse opencl_sys::*;\n";

/// A C expression that is an integer, and a Rust expression that must be the same one.
struct Question {
    c: String,
    rust: String,
}

fn questions(names: &Names, is_msvc: bool) -> Vec<Question> {
    let mut questions = Vec::new();
    let mut ask = |c: String, rust: String| questions.push(Question { c, rust });
    for (name, body) in &names.constants {
        if body.starts_with('"') {
            ask(format!("sizeof({name})"), format!("{name}.count_bytes() + 1"));
        } else if is_float(names, body) {
            // A NaN's sign and payload are the compiler's choice.
            let c =
                format!("{name} != {name} ? 0 : ((union {{ double x; long long bits; }}) {{ {name} }}).bits");
            ask(c, format!("if {name}.is_nan() {{ 0 }} else {{ ({name} as f64).to_bits() }}"));
            ask(format!("sizeof({name})"), format!("size_of_val(&{name})"));
        } else {
            // C has no unsigned value for `0xAA << 24`, only the `int` with those bits.
            let is_overflow =
                format!("{name} < 0 && sizeof({name}) == 4 && {}", u8::from(body.contains("<<")));
            ask(
                format!("({is_overflow}) ? (long long)(unsigned){name} : (long long){name}"),
                match names.is_sdk && body.contains("<<") {
                    true => format!("if {name} < 0 {{ {name} as u32 as i64 }} else {{ {name} as i64 }}"),
                    false => name.clone(),
                },
            );
        }
    }
    for name in &names.function_macros {
        for arguments in if name.contains("MAKE") {
            ["3, 1, 7", "0xFFFu, 0x7FFu, 0x1FFFu"]
        } else {
            ["0xC01007u", "0xFFFFFFFFu"]
        } {
            ask(format!("{name}({arguments})"), format!("{name}({})", arguments.replace('u', "")));
        }
    }
    let is_opaque = |name: &str, ty: &str| {
        ty == "void" || ty.starts_with("struct ") && !ty.contains('*') && !names.records.contains_key(name)
    };
    for (name, ty) in names.typedefs.iter().filter(|(name, ty)| !ty.contains('(') && !is_opaque(name, ty)) {
        // Under MSVC every enum is an `int`. The crate keeps one type for all targets, which is passed in the same way.
        if ty.starts_with("enum ") && !is_msvc {
            ask(format!("({name})-1 < 0"), format!("{name}::MIN != 0"));
        }
        let is_vector = name.trim_end_matches(char::is_numeric) != name && !name.contains("__");
        ask(format!("sizeof({name})"), format!("size_of::<{name}>()"));
        // Under MSVC the header gives up on aligning vectors. The crate keeps the device's alignment.
        let alignment = if is_vector && is_msvc { "sizeof" } else { "_Alignof" };
        ask(format!("{alignment}({name})"), format!("align_of::<{name}>()"));
    }
    for (name, fields) in &names.records {
        for (field, _) in fields {
            ask(format!("__builtin_offsetof({name}, {field})"), format!("offset_of!({name}, r#{field})"));
        }
    }
    questions
}

fn is_float(names: &Names, body: &str) -> bool {
    let mut words = body.split(|c: char| !c.is_alphanumeric() && c != '_');
    body.contains('.')
        || words.any(|word| {
            ["cl_float", "cl_double"].contains(&word)
                || word.starts_with("__builtin_")
                || names.constants.get(word).is_some_and(|body| is_float(names, body))
        })
}

fn assertions(names: &Names, questions: &[Question], results: Vec<i64>) -> Vec<String> {
    assert_eq!(results.len(), questions.len());
    let numbers =
        questions.iter().zip(results).map(|(Question { rust, .. }, n)| format!("({rust}) as i64 == {n}"));
    let strings = names.constants.iter().filter(|(_, body)| body.starts_with('"'));
    let strings = strings.map(|(name, body)| format!("matches!({name}.to_bytes(), b{body})"));
    numbers
        .chain(strings)
        .map(|claim| format!("const _: () = assert!({claim}, \"{{}}\", r#\"{claim}\"#);\n"))
        .collect()
}

/// Values and layouts, from a program that the host's C compiler builds and runs.
pub fn on_host(unit: &Unit) -> Vec<String> {
    measured_on_host(unit, &unit.names(&c::HOST))
}

fn measured_on_host(unit: &Unit, names: &Names) -> Vec<String> {
    let questions = questions(names, false);
    let prints: String = questions
        .iter()
        .map(|question| format!("printf(\"%lld\\n\", (long long)({}));\n", question.c))
        .collect();
    let program = unit.folder.join("oracle");
    let main = format!("#include <stdio.h>\nint main(void) {{\n{prints}}}\n");
    succeed(unit.compile(c::compiler(), &main).arg("-o").arg(&program));
    let results = succeed(&mut Command::new(program)).lines().map(|line| line.parse().unwrap()).collect();
    assertions(names, &questions, results)
}

/// Values and layouts, from the constants that clang folds for a target.
pub fn on_target(unit: &Unit, target: &str) -> Vec<String> {
    let names = unit.names(target);
    let questions = questions(&names, target.ends_with("msvc"));
    let functions: String = questions
        .iter()
        .zip(0..)
        .map(|(question, n)| format!("long long q{n}(void) {{ return {}; }}\n", question.c))
        .collect();
    let ir = succeed(unit.compile(clang(target), &functions).args(["-O1", "-S", "-emit-llvm", "-o", "-"]));
    let results = ir
        .lines()
        .filter_map(|line| line.trim().strip_prefix("ret i64 "))
        .map(|n| n.parse().unwrap())
        .collect();
    assertions(&names, &questions, results)
}

/// The type of every alias, field and function. These are the same on every target.
pub fn signatures(names: &Names) -> Vec<String> {
    // C does not say which integer an enum is, so its size and its sign are measured.
    let aliases = names
        .typedefs
        .iter()
        .filter(|(name, c)| !names.records.contains_key(*name) && !c.starts_with("enum "));
    aliases.map(|(name, c)| same(names, name, "it", c)).chain(fields_and_functions(names)).collect()
}

fn fields_and_functions(names: &Names) -> Vec<String> {
    let mut checks = Vec::new();
    for (name, fields) in &names.records {
        checks.extend(
            fields.iter().map(|(field, c)| same(names, name, &format!("unsafe {{ it.r#{field} }}"), c)),
        );
    }
    checks.extend(names.functions.iter().map(|(name, c)| same(names, "()", &format!("Some({name})"), c)));
    checks
}

/// Compiles only if `place`, given an `it` of our type, has C's type.
fn same(names: &Names, ours: &str, place: &str, c: &str) -> String {
    format!("const _: fn({ours}) -> {} = |it| {place};\n", types::rust(names, c))
}

/// Every function, struct and handle of `api`, in a module where C's names of handles are `api`'s distinct
/// types. `layouts` is the assertions that hold for the root.
pub fn api(names: &Names, layouts: &[String]) -> Vec<String> {
    let is_handle = |(name, c): &(&String, &String)| **c == format!("struct _{name} *");
    let (handles, others): (Vec<_>, Vec<_>) = names.typedefs.iter().partition(is_handle);
    assert!(handles.len() >= 13, "clang found only {} handles", handles.len());

    let mut checks =
        vec!["mod in_api {\nuse core::{ffi::*, mem::offset_of};\nuse opencl_sys::api::*;\n".to_owned()];
    // Two impls for one type would conflict.
    checks.push("trait Distinct {}\nimpl Distinct for *mut c_void {}\n".to_owned());
    checks.extend(handles.iter().map(|(name, _)| format!("impl Distinct for {name} {{}}\n")));
    for (name, _) in others.iter().filter(|(name, _)| !names.records.contains_key(*name)) {
        checks.push(format!("const _: fn({name}) -> opencl_sys::{name} = |it| it;\n"));
    }
    checks.extend(fields_and_functions(names));
    checks.extend(
        layouts.iter().filter(|claim| claim.contains("_of::<") || claim.contains("offset_of!")).cloned(),
    );
    checks.push("}\n".to_owned());
    checks
}

/// The type of every function's field in the loaded table, and that its method takes the same.
pub fn table_signatures(names: &Names) -> Vec<String> {
    let check = |(name, c): (&String, &String)| {
        let arguments: String = (0..types::parameters(c).len()).map(|n| format!("a{n}, ")).collect();
        format!(
            "const _: fn(dynamic::OpenCl) = |cl| unsafe {{\n    let field: {} = cl.{name};\n    \
             let _ = |{arguments}| [field.unwrap()({arguments}), cl.{name}({arguments})];\n}};\n",
            types::rust(names, c)
        )
    };
    names.functions.iter().map(check).collect()
}

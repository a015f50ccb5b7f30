//! Reads the OpenCL headers as a C compiler does. Each module uses only those above it.

mod libclang; // loads it, and parses

mod compiler; // its command line
mod folders; // where the headers are
mod outline; // the banners, comments and `#if`s that a compiler discards
mod texts; // what the files say

mod scope; // which names are OpenCL's
mod selection; // which files are read
mod symbols; // what clang says of each declaration

mod omissions; // what Rust cannot have
mod probes; // the values of C expressions
mod records; // undoes what bindgen makes of structs
mod translation; // runs bindgen

mod layouts;
mod macros;

use crate::facts::{Declaration, Headers};
use crate::io::Result;
use crate::model::{Gate, Value};
use compiler::{Compiler, PORTABLE_TARGETS};
use macros::Macros;
use scope::Scope;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Reads the headers in each folder's `CL/`. The pinned ones are read for every target at once, and a user's for
/// cargo's target.
pub fn read(
    folders: &[PathBuf],
    is_pin: bool,
    scratch: &Path,
    is_ignored: &dyn Fn(&str) -> bool,
) -> Result<Headers> {
    let libclang = libclang::load()?;
    let scratch = &scratch.join("headers");
    let listed = folders::listed(folders)?;
    let base = if is_pin {
        Compiler::portable(libclang, scratch)?
    } else {
        Compiler::for_target(libclang, scratch)?
    };
    let selection = selection::select(&base, &listed, scratch)?;
    let (compiler, source, unit) = (&selection.compiler_with_copies(), &selection.source, &selection.unit);
    let (triple, pointer_bits) = unit.target();
    let is_msvc = triple.contains("-msvc");

    let scope = Scope::of(unit);
    let mut symbols = symbols::survey(unit, &scope);
    symbols.wanted.retain(|name| !is_ignored(name));
    let arguments = &compiler.arguments;
    // bindgen takes most of the time, so the macros and the text are read meanwhile.
    let (translated, (macros, evaluated, mut outline)) = libclang::in_parallel(
        || translation::declarations(arguments, source, &symbols),
        || {
            let macros = Macros::of(unit, &scope, is_ignored);
            let texts = scope.files.iter().map(|file| (file.as_path(), selection.texts.of(file)));
            let outline = outline::scan(texts, &|name| Some(&macros.0.get(name)?.position));
            let evaluated = macros.evaluate(compiler, source);
            (macros, evaluated, outline)
        },
    );
    let mut declarations = records::as_in_c(translated?, &symbols);
    let mut faults = omissions::faults(&declarations, &symbols, is_msvc);
    let mut measures = Vec::new();
    if !is_pin {
        let unmeasured;
        (measures, unmeasured) = layouts::measure(compiler, source, &declarations, &symbols, is_msvc)?;
        faults
            .extend(unmeasured.into_iter().map(|name| (name, "clang cannot measure its layout".to_owned())));
    }
    let mut left_out = omissions::apply(&mut declarations, &symbols, faults);

    let declared: HashSet<String> = declarations.iter().map(|it| it.name.clone()).collect();
    let mut evaluated = evaluated?;
    if is_pin {
        add_32_bit_values(&mut evaluated, &macros, compiler, source)?;
    }
    left_out.extend(evaluated.left_out.into_iter().filter(|(name, _)| !declared.contains(name)));
    // A macro hides a declaration of its name.
    declarations.retain(|it| !evaluated.constants.contains_key(&it.name));

    outline::place_unnamed_records(&mut outline, &declarations);
    for (name, constant) in evaluated.constants {
        let form = constant.into_form(&|name| declared.contains(name));
        outline::place(&mut outline, &name).definition = macros.notation(&name, &form);
        declarations.push(Declaration { name, form, gate: Gate::always() });
    }
    declarations
        .sort_by_cached_key(|declaration| outline.places.get(&declaration.name).map(|place| place.order));
    let pointer_bits = (!is_pin).then_some(pointer_bits);
    Ok(Headers {
        declarations,
        left_out,
        skipped: selection.skipped.clone(),
        measures,
        pointer_bits,
        ..outline
    })
}

fn add_32_bit_values(
    wide: &mut macros::Evaluated,
    macros: &Macros,
    compiler: &Compiler,
    source: &str,
) -> Result<()> {
    let mut compiler = compiler.clone();
    compiler.add("--target=", PORTABLE_TARGETS[1]);
    for (name, narrow) in macros.evaluate(&compiler, source)?.constants {
        if let (Some(Value::Integer(wide)), Value::Integer(narrow)) =
            (wide.constants.get_mut(&name).map(|it| &mut it.value), narrow.value)
        {
            wide.on_32_bit = narrow.on_32_bit;
        }
    }
    Ok(())
}

//! Turns the addresses of a stack into the program's own functions, files and lines.

use crate::shared::protocol::LAYER_NAME;
use blazesym::symbolize::source::{Elf, Source};
use blazesym::symbolize::{CodeInfo, Input, Symbolized, Symbolizer};
use cpp_demangle::DemangleOptions;

const MOST_SHOWN: usize = 24;

/// The frames that are not the program's, by the start of a file's name, the start of a function's, or a source folder.
const HIDDEN_FILES: [&str; 8] =
    [LAYER_NAME, "libOpenCL", "libc.so", "ld-linux", "libstdc++", "libc++", "libasan", "libtsan"];
const HIDDEN_NAMES: [&str; 5] = ["std::", "core::", "alloc::", "__rust_", "__gnu_cxx::"];
const HIDDEN_FOLDERS: [&str; 3] = ["/rustc/", "/rustlib/src/", "/include/c++/"];

/// `frames` has a line for each return address of a call of `function`. Each frame is shown after a line break.
pub fn describe(symbolizer: &Symbolizer, function: &str, frames: &str) -> String {
    let is_own = |(name, place): &(String, String)| {
        // A binding that has the function's own name would only hide the program's line.
        !name.split("::").any(|part| part == function || part == "_start")
            && !HIDDEN_NAMES.iter().any(|start| name.trim_start_matches('<').starts_with(start))
            && !HIDDEN_FOLDERS.iter().any(|folder| place.contains(folder))
    };
    let frames = frames.lines().filter_map(|line| frames_at(symbolizer, line)).flatten();
    let own = frames.take_while(|(name, _)| !name.contains("__rust_begin_short_backtrace")).filter(is_own);
    own.take(MOST_SHOWN).map(|(name, place)| format!("\n    at {name} {place}")).collect()
}

/// The name and place of the function that has a return address, after those that are inlined there.
fn frames_at(symbolizer: &Symbolizer, line: &str) -> Option<Vec<(String, String)>> {
    let (address, path) = line.split_once(' ')?;
    let (address, file) = (address.parse::<u64>().ok()?, path.rsplit('/').next()?);
    (!HIDDEN_FILES.iter().any(|start| file.starts_with(start))).then_some(())?;
    let here = std::env::current_dir().unwrap_or_default();
    let library = if file.contains(".so") { format!(" in {file}") } else { String::new() };
    let place = |code: Option<&CodeInfo>| match code.map(|code| (code.to_path(), code.line, code.column)) {
        Some((source, Some(line), column)) => {
            let source = source.strip_prefix(&here).unwrap_or(&source).display();
            format!("({source}:{line}:{}){library}", column.unwrap_or(0))
        }
        _ => format!("({file}+{address:#x}, with no debug information)"),
    };
    // The call is the instruction before the return address.
    let (source, call) = (Source::Elf(Elf::new(path)), Input::VirtOffset(address.saturating_sub(1)));
    let Ok(Symbolized::Sym(symbol)) = symbolizer.symbolize_single(&source, call) else {
        return Some(vec![("<unknown>".to_owned(), place(None))]);
    };
    let inlined = symbol.inlined.iter().rev().map(|it| (demangle(&it.name), place(it.code_info.as_ref())));
    Some(inlined.chain([(demangle(&symbol.name), place(symbol.code_info.as_deref()))]).collect())
}

/// A C++ name loses its return type, so that it starts with its namespace.
fn demangle(name: &str) -> String {
    let options = DemangleOptions::new().no_return_type().no_params();
    // A C name such as `f` would pass for a mangled type.
    let cpp = cpp_demangle::Symbol::new(name).ok().filter(|_| name.starts_with("_Z"));
    let rust = rustc_demangle::try_demangle(name).ok().map(|name| format!("{name:#}"));
    rust.or_else(|| cpp?.demangle_with_options(&options).ok()).unwrap_or_else(|| name.to_owned())
}

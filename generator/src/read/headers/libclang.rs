//! Loads libclang, and parses one source in memory.

use crate::io::{self, Result};
use clang::diagnostic::Severity;
use clang::source::SourceLocation;
use clang::{Clang, Entity, EntityKind, EvaluationResult, Index, TranslationUnit, Unsaved};
use std::cell::OnceCell;
use std::collections::HashSet;
use std::path::PathBuf;

/// The name of the source that includes the headers. It exists only in memory.
pub const SOURCE: &str = "opencl_sys.h";

/// The library stays loaded until the process ends, so that no unit has to name its lifetime.
pub type Libclang = &'static Index<'static>;

/// Loads libclang before bindgen does, since bindgen panics when it is missing. A process can do this once.
pub fn load() -> Result<Libclang> {
    io::watch_variable("LIBCLANG_PATH");
    let remedy = "Install it (Debian: libclang-dev), or set LIBCLANG_PATH to its folder.";
    let clang = Clang::new().map_err(|error| {
        let searched = match std::env::var("LIBCLANG_PATH") {
            Ok(folder) => format!("in LIBCLANG_PATH (`{folder}`)"),
            Err(_) => "in the system's library folders".to_owned(),
        };
        format!("the `bindgen` feature needs libclang, and none was found {searched}: {error}\n{remedy}")
    })?;
    if clang_sys::get_library().and_then(|library| library.version()) < Some(clang_sys::Version::V9_0) {
        return Err(format!("the `bindgen` feature needs libclang 9 or newer.\n{remedy}"));
    }
    Ok(Box::leak(Box::new(Index::new(Box::leak(Box::new(clang)), false, false))))
}

/// Runs the first job on another thread. `clang_sys` keeps the loaded library for each thread, so that one gets it too.
pub fn in_parallel<A: Send, B>(first: impl FnOnce() -> A + Send, second: impl FnOnce() -> B) -> (A, B) {
    // Clang recurses deeply, and expects the stack of a main thread.
    const STACK_SIZE: usize = 8 << 20;
    let library = clang_sys::get_library();
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, || {
            clang_sys::set_library(library);
            first()
        });
        let second = second();
        let first = thread.expect("a thread can be started").join();
        (first.unwrap_or_else(|panic| std::panic::resume_unwind(panic)), second)
    })
}

/// The file and the line of a location. Inside a macro, that is where the macro was used. A predefined macro has none.
pub fn position(location: Option<SourceLocation>) -> Option<(PathBuf, usize)> {
    let place = location?.get_expansion_location();
    Some((place.file?.get_path(), place.line as usize))
}

pub enum Number {
    Integer(i128),
    Float(f64),
}

/// The value of a variable's initializer, if it is a constant number.
pub fn number(variable: Entity) -> Option<Number> {
    match variable.evaluate()? {
        EvaluationResult::SignedInteger(n) => Some(Number::Integer(n.into())),
        EvaluationResult::UnsignedInteger(n) => Some(Number::Integer(n.into())),
        EvaluationResult::Float(x) => Some(Number::Float(x)),
        _ => None,
    }
}

/// A parsed translation unit, which may hold errors.
pub struct Unit {
    parsed: TranslationUnit<'static>,
    inclusions: OnceCell<Vec<Inclusion>>,
}

pub struct Error {
    /// Clang's own message, with its file and line.
    pub message: String,
    /// The line, if the error is in the source itself.
    pub source_line: Option<usize>,
}

pub struct Inclusion {
    pub file: PathBuf,
    pub includer: PathBuf,
}

impl Unit {
    /// Returns `None` if clang rejects the arguments, of which libclang gives no details.
    pub fn parse(libclang: Libclang, arguments: &[String], source: &str) -> Option<Unit> {
        let mut parser = libclang.parser(SOURCE);
        parser.arguments(arguments).unsaved(&[Unsaved::new(SOURCE, source)]);
        let parsed = parser.detailed_preprocessing_record(true).keep_going(true).parse().ok()?;
        Some(Unit { parsed, inclusions: OnceCell::new() })
    }

    pub fn errors(&self) -> Vec<Error> {
        let errors =
            self.parsed.get_diagnostics().into_iter().filter(|it| it.get_severity() >= Severity::Error);
        let line = |location| {
            position(Some(location)).and_then(|(file, line)| file.ends_with(SOURCE).then_some(line))
        };
        errors.map(|it| Error { message: it.to_string(), source_line: line(it.get_location()) }).collect()
    }

    /// The first inclusion of each file, in order.
    pub fn inclusions(&self) -> &[Inclusion] {
        self.inclusions.get_or_init(|| {
            let mut seen = HashSet::new();
            let inclusion = |directive: Entity| {
                let file = Some(directive.get_file()?.get_path()).filter(|file| seen.insert(file.clone()))?;
                Some(Inclusion { file, includer: position(directive.get_location()).unwrap_or_default().0 })
            };
            self.all(EntityKind::InclusionDirective).filter_map(inclusion).collect()
        })
    }

    /// The target's triple, and the width of its pointers in bits.
    pub fn target(&self) -> (String, u32) {
        let target = self.parsed.get_target();
        (target.triple, target.pointer_width as u32)
    }

    /// The directives and the declarations at file scope.
    pub fn contents(&self) -> Vec<Entity<'_>> {
        self.parsed.get_entity().get_children()
    }

    pub fn all(&self, kind: EntityKind) -> impl Iterator<Item = Entity<'_>> {
        self.contents().into_iter().filter(move |entity| entity.get_kind() == kind)
    }
}

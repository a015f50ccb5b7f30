//! Scans the headers' text for what a C compiler discards: the `#if`s, extensions' banners and markers, and
//! group comments around each name.

mod lines;
mod section;
#[cfg(test)]
mod tests;

use crate::facts::{Declaration, Form, Headers, Place, function_of, is_function_name, words};
use crate::model::{BETA, Clause, Gate, TYPE_PREFIX, Type, Version};
use lines::{Line, logical_lines};
use section::Section;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

/// Returns the file and the line of the definition of a macro that clang uses.
type Definitions<'a> = &'a dyn Fn(&str) -> Option<&'a (PathBuf, usize)>;

/// Gives the places and the versions.
pub fn scan<'a>(texts: impl Iterator<Item = (&'a Path, &'a str)>, definitions: Definitions<'a>) -> Headers {
    let (mut outline, mut types) = (Headers::default(), HashSet::new());
    for (file, text) in texts {
        outline.versions.extend(versions(text));
        let mut scanner =
            Scanner { outline: &mut outline, types: &mut types, definitions, file, at: Position::default() };
        for line in logical_lines(text) {
            scanner.line(&line);
        }
    }
    outline
}

/// The versions of OpenCL whose macros the text can define.
pub fn versions(text: &str) -> impl Iterator<Item = Version> {
    let directives = text.lines().filter_map(|line| line.trim_start().strip_prefix('#'));
    directives.filter_map(|it| Version::from_feature(words(it.trim_start().strip_prefix("define")?).next()?))
}

/// A name that the text does not show, as when a macro pastes it together, stands at the end.
pub fn place<'a>(outline: &'a mut Headers, name: &str) -> &'a mut Place {
    let order = outline.places.len();
    outline.places.entry(name.to_owned()).or_insert_with(|| new_place(order, Gate::default()))
}

/// A record that has no name in the text stands where the one around it does, which is declared after it.
pub fn place_unnamed_records(outline: &mut Headers, declarations: &[Declaration]) {
    for Declaration { name, form, .. } in declarations.iter().rev() {
        let (Form::Record(record), Some(place)) = (form, outline.places.get(name)) else { continue };
        let (order, providers) = (place.order, place.providers.clone());
        for inner in record.members().flat_map(|field| field.ty.leaves()).filter_map(Type::name) {
            outline.places.entry(inner.to_owned()).or_insert_with(|| new_place(order, providers.clone()));
        }
    }
}

fn new_place(order: usize, providers: Gate) -> Place {
    Place { order, providers, headings: Vec::new(), definition: None, deprecated_after: None }
}

#[derive(Default)]
struct Position {
    /// For each open `#if`, the version and beta macros that it needs.
    conditions: Vec<Vec<String>>,
    section: Section,
    headings: Vec<String>,
    /// Whether a macro was defined after the last of those comments.
    is_below_macro: bool,
    statement: String,
    open_braces: usize,
}

struct Scanner<'a, 'text> {
    outline: &'a mut Headers,
    /// The `cl_` names that the declarations so far mention. Such a word in a banner is no extension.
    types: &'a mut HashSet<String>,
    definitions: Definitions<'text>,
    file: &'text Path,
    at: Position,
}

impl Scanner<'_, '_> {
    fn line(&mut self, line: &Line) {
        let code = line.code.trim();
        if let Some(directive) = code.strip_prefix('#') {
            self.directive(directive.trim_start(), line);
        } else if !code.is_empty() {
            self.code(code);
        } else if line.comment.is_empty() {
            self.at.headings.clear();
        } else if line.comment.starts_with("/***") {
            self.banner(&line.comment);
        } else {
            self.title(&line.comment);
            // A new comment starts a new run of macros, unless it only marks a gap in the numbers.
            if !line.comment.contains("reserved") && std::mem::take(&mut self.at.is_below_macro) {
                self.at.headings.clear();
            }
            self.at.headings.push(line.comment.trim_matches(['/', '*', ' ', '\t', '\n']).to_owned());
        }
    }

    fn banner(&mut self, text: &str) {
        let mut names = words(text).filter(|word| word.starts_with(TYPE_PREFIX)).peekable();
        // A title with no extension in it, such as "Profiler support", ends the extension above it.
        if names.peek().is_none() && words(text).next().is_some() && text.contains('\n') {
            self.at.section = Section::default();
        }
        if let Some(extension) =
            names.find(|&it| !self.types.contains(it) && !text.contains(&format!("{it}.h")))
        {
            self.at.section = Section::below_banner(extension);
        }
    }

    /// Old headers have a plain comment in place of a banner: `cl_khr_icd extension`, or `Extension: cl_khr_spir`.
    fn title(&mut self, comment: &str) {
        let mut words = words(comment);
        if let (Some(name), Some("extension")) | (Some("Extension"), Some(name)) =
            (words.next(), words.next())
        {
            if self.is_extension(name) && self.at.section.extension().is_none_or(|current| current != name) {
                self.banner(name);
            }
        }
    }

    /// Whether the word has the form `cl_vendor_name`, and is neither a type nor a header's guard.
    fn is_extension(&self, word: &str) -> bool {
        word.strip_prefix(TYPE_PREFIX).is_some_and(|rest| rest.contains('_'))
            && words(word).eq([word])
            && !word.trim_end_matches('_').ends_with("_h")
            && !self.types.contains(word)
    }

    fn directive(&mut self, text: &str, line: &Line) {
        let keyword = words(text).next().unwrap_or_default();
        let rest = text.strip_prefix(keyword).unwrap_or_default().trim();
        if matches!(keyword, "else" | "elif" | "endif") {
            self.at.conditions.pop();
        }
        match keyword {
            "if" | "ifdef" | "elif" => self.at.conditions.push(needed_macros(rest)),
            // The other branch defines the same name, or none, so a negation adds no condition.
            "ifndef" | "else" => self.at.conditions.push(Vec::new()),
            "define" => {
                let name = words(rest).next().unwrap_or_default();
                self.define(name, rest.strip_prefix(name).unwrap_or_default().trim(), line)
            }
            _ => {}
        }
    }

    /// Each definition adds its providers, since another version may use it. Only clang's has the group comment.
    fn define(&mut self, name: &str, body: &str, line: &Line) {
        let is_clangs = (self.definitions)(name)
            .is_some_and(|(file, number)| line.numbers.contains(number) && file == self.file);
        let marker =
            if body == "1" { Some(name) } else { body.strip_prefix('"').and_then(|it| it.strip_suffix('"')) };
        match marker.filter(|it| self.is_extension(it) && (self.definitions)(name).is_some()) {
            Some(extension) => {
                self.outline.markers.insert(extension.to_owned());
                self.at.section.mark(extension);
            }
            None => self.at.section.has_items = true,
        }
        let mut clause = self.clause();
        clause.version = Version::from_feature(name).unwrap_or(clause.version);
        let place = place(self.outline, name);
        place.providers = place.providers.or(&Gate::from_iter([clause]));
        if is_clangs {
            place.headings = self.at.headings.clone();
        }
        self.at.is_below_macro = true;
    }

    fn code(&mut self, code: &str) {
        if code.starts_with("extern \"C\"") {
            return;
        }
        for piece in code.split_inclusive(['{', '}', ';']) {
            self.at.statement += piece;
            match piece.as_bytes().last() {
                Some(b'{') => self.at.open_braces += 1,
                Some(b'}') => self.at.open_braces = self.at.open_braces.saturating_sub(1),
                Some(b';') if self.at.open_braces == 0 => {
                    let statement = std::mem::take(&mut self.at.statement);
                    self.statement(&statement);
                }
                _ => {}
            }
        }
        self.at.statement.push(' ');
    }

    fn statement(&mut self, text: &str) {
        self.at.section.has_items = true;
        let here = Gate::from_iter([self.clause()]);
        // C declares a name before it uses it, so its first mention is its definition.
        let words: Vec<&str> = words(text).collect();
        for &word in &words {
            for name in [Some(word), function_of(word)].into_iter().flatten() {
                if !self.outline.places.contains_key(name) {
                    self.place(name).providers = here.clone();
                    self.types.extend(name.starts_with(TYPE_PREFIX).then(|| name.to_owned()));
                }
            }
        }
        let suffix = words.iter().find_map(|word| word.strip_suffix("_DEPRECATED")?.split_once("__"));
        match (words.iter().find(|word| is_function_name(word)), words.last()) {
            (Some(function), _) => {
                let last_good =
                    suffix.and_then(|(_, version)| Version::from_feature(&format!("CL_{version}")));
                let place = self.place(function_of(function).unwrap_or(function));
                place.deprecated_after = place.deprecated_after.or(last_good);
            }
            // A second definition of a type: an extension's, for versions that lack the core one.
            (None, Some(name)) if !text.contains('(') => {
                self.place(name).providers = self.place(name).providers.or(&here)
            }
            _ => {}
        }
    }

    fn clause(&self) -> Clause {
        Clause::of(self.at.conditions.iter().flatten().chain(self.at.section.extension()).map(String::as_str))
    }

    fn place(&mut self, name: &str) -> &mut Place {
        place(self.outline, name)
    }
}

fn needed_macros(condition: &str) -> Vec<String> {
    (condition.split("&&").filter(|term| !term.contains(['!', '|'])))
        .flat_map(words)
        .filter(|&word| word == BETA || Version::from_feature(word).is_some())
        .map(str::to_owned)
        .collect()
}

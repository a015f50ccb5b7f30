//! Reads `tables/*.txt`: the facts that the headers do not state.
//!
//! A row is `key: word word ...`, and an indented line continues it. A line that starts with `#` is a comment.

use crate::facts::*;
use crate::io::Result;
use crate::model::{Gate, GroupKind, Length, ParameterFact, Revision, Type, Version, WellKnown};
use std::collections::HashMap;

type Text = &'static str;

/// A table's file, compiled in, since a build system need not keep this package's folder.
struct Source {
    path: Text,
    text: Text,
}

macro_rules! source {
    ($name:literal) => {
        Source {
            path: concat!("generator/tables/", $name, ".txt"),
            text: include_str!(concat!("../../tables/", $name, ".txt")),
        }
    };
}

pub fn read() -> Result<Tables> {
    let (well_known, conventions) = well_known()?;
    Ok(Tables {
        constants: by_word(source!("constants"), |key| {
            Some(match key.split_once(' ')? {
                ("type", name) => ConstantRule::Type(Type::named(name)),
                ("group", name) => ConstantRule::Group(name.into()),
                ("also", name) => ConstantRule::Also(name.into()),
                ("guest", name) => ConstantRule::Guest(name.into()),
                ("deprecated", name) => ConstantRule::Deprecated(Version::from_feature(name)?),
                _ => return None,
            })
        })?,
        errors: by_key(source!("errors"), |code| Some(code.into()))?,
        extensions: by_key(source!("extensions"), |word| {
            Some(match word.split_once('=').unwrap_or((word, "")) {
                ("unreported", "") => ExtensionRule::Unreported,
                ("version", it) => ExtensionRule::Version(Version::parse(it, '.')?),
                ("needs", name) => ExtensionRule::Needs(name.into()),
                ("reported", name) => ExtensionRule::Reported(name.into()),
                ("alias", name) => ExtensionRule::Alias(name.into()),
                _ => return None,
            })
        })?,
        groups: by_key(source!("groups"), |word| {
            Some(match word {
                "mask" => GroupRule::Kind(GroupKind::Mask),
                "keys" => GroupRule::Kind(GroupKind::PropertyKeys),
                _ if word.starts_with("type=") => GroupRule::Type(Type::named(&word["type=".len()..])),
                _ if word.contains('*') => GroupRule::ShortName(word),
                _ if word.starts_with("cl_") => GroupRule::Type(Type::named(word)),
                _ => word.starts_with("CL_").then_some(GroupRule::Exempt(word))?,
            })
        })?,
        handles: by_key(source!("handles"), |word| {
            Some(match word.split_once('=')? {
                ("retain", name) => HandleRule::Retain(name.into()),
                ("release", name) => HandleRule::Release(name.into()),
                ("invalid", name) => HandleRule::Invalid(name.into()),
                ("sync", "no") => HandleRule::NotSync,
                _ => return None,
            })
        })?,
        headings: table(source!("headings"), each_word, |key, word| {
            Some((key.to_lowercase() + "*", word.into()))
        })?,
        ignored: by_word(source!("ignored"), |_| Some(()))?,
        keys: by_word(source!("keys"), c_type)?,
        meanings: table(
            source!("meanings"),
            |text| vec![text],
            |key, text| {
                Some((key.into(), text.strip_prefix("= ").map_or(Meaning::Sentence(text), Meaning::SameAs)))
            },
        )?,
        notes: table(source!("notes"), |text| vec![text], |key, text| Some((key.into(), text.into())))?,
        pages: by_word(source!("pages"), |key| {
            Some(match key {
                "pages" => PageRule::Own,
                "none" => PageRule::None,
                "txt" | "html" => PageRule::File(key),
                _ => PageRule::Of(key.strip_prefix("page ")?.into()),
            })
        })?,
        parameters: by_word(source!("parameters"), |key| {
            ParameterFact::parse(key, &|partner| Some(partner.to_owned())).map(|_| key)
        })?,
        parameter_notes: parameter_notes()?,
        providers: by_word(source!("providers"), |key| Some(Gate::parse(key)))?,
        queries: by_word(source!("queries"), |key| {
            Some(match key.split_once(' ')? {
                ("input", ty) => QueryRule::Input(c_type(ty)?),
                ("sizes", name) => QueryRule::Sizes(name.into()),
                ("length", name) => QueryRule::Length(Length::CountedBy(name.into())),
                ("capacity", count) => QueryRule::Length(Length::AtMost(count.parse().ok()?)),
                ("group", name) => QueryRule::Group(name.into()),
                _ => return None,
            })
        })?,
        deallocators: by_word(source!("deallocators"), |key| Some(key.into()))?,
        returns: by_word(source!("returns"), |key| {
            if key == "unknown" { Some(None) } else { c_type(key).map(Some) }
        })?,
        routes: by_word(source!("routes"), |key| {
            Some(match key.rsplit_once(' ').unwrap_or((key, "")) {
                ("library", "") => RouteRule::Library,
                ("platform in", name) => RouteRule::Properties(name.into()),
                ("unlisted", "") => RouteRule::Unlisted,
                ("exported", "") => RouteRule::Exported,
                ("listed", name) => RouteRule::Listed(name.into()),
                ("changed", revision) => RouteRule::Changed(Revision::parse(revision)?),
                _ => return None,
            })
        })?,
        second_types: by_word(source!("second_types"), |key| Some(key.into()))?,
        well_known,
        conventions,
    })
}

fn well_known() -> Result<(WellKnown, Conventions)> {
    let table = by_key(source!("well_known"), Some)?;
    let all = |key| table.about(key).map(|&name| name.to_owned()).collect::<Vec<_>>();
    let one = |key| all(key).pop().ok_or(format!("generator/tables/well_known.txt lacks the row `{key}`"));
    let well_known = WellKnown {
        status: one("status")?,
        boolean: one("boolean")?,
        versions: all("versions"),
        missing_function: one("missing function")?,
        query_parameter: one("query parameter")?,
    };
    let conventions = Conventions {
        plain: all("plain"),
        bit_field: one("bit field")?,
        floats: all("floats"),
        status_group: one("status group")?,
        status_parameter: one("status parameter")?,
        sdk_integers: all("SDK integers"),
        sdk_pointers: all("SDK pointers"),
    };
    Ok((well_known, conventions))
}

/// Each line of a note is a row for each of its subjects.
fn parameter_notes() -> Result<Table<Text>> {
    let lines =
        table(source!("parameter_notes"), |line| vec![line], |key, line| Some((String::new(), (key, line))))?;
    let rows = lines.rows.iter().flat_map(|Row { fact: (subjects, line), origin, .. }| {
        let row = move |subject: Text| Row {
            subject: subject.to_owned(),
            fact: *line,
            origin: format!("`{subject}` of {origin}"),
            is_used: false.into(),
        };
        subjects.split_whitespace().map(row)
    });
    Ok(Table { rows: rows.collect(), index: HashMap::new() })
}

fn c_type(spelling: Text) -> Option<CType> {
    Some(match spelling.split_once('[') {
        Some((element, rest)) => CType { spelling, element, length: Some(rest.strip_suffix(']')?) },
        None => CType { spelling, element: spelling, length: None },
    })
}

fn each_word(text: Text) -> Vec<Text> {
    text.split_whitespace().collect()
}

/// A table whose key is a fact about each word.
fn by_word<F>(file: Source, fact: impl Fn(Text) -> Option<F>) -> Result<Table<F>> {
    table(file, each_word, |key, word| Some((word.to_owned(), fact(key)?)))
}

/// A table whose words are facts about the key.
fn by_key<F>(file: Source, fact: impl Fn(Text) -> Option<F>) -> Result<Table<F>> {
    table(file, each_word, |key, word| Some((key.to_owned(), fact(word)?)))
}

fn table<F>(
    file: Source,
    split: impl Fn(Text) -> Vec<Text>,
    subject_and_fact: impl Fn(Text, Text) -> Option<(String, F)>,
) -> Result<Table<F>> {
    let Source { path, text } = file;
    let mut table = Table { rows: Vec::new(), index: HashMap::new() };
    let mut key = "";
    for mut line in text.lines().filter(|line| !line.starts_with('#')) {
        if !line.starts_with(' ') && !line.is_empty() {
            (key, line) = line.split_once(':').ok_or(format!("`{line}` in {path} has no `:`"))?;
        }
        for word in split(line.trim()).into_iter().filter(|word| !word.is_empty()) {
            let origin = format!("`{key}: {word}` in {path}");
            let (subject, fact) = subject_and_fact(key, word)
                .ok_or_else(|| format!("{origin} is not in the form that the file's comments give"))?;
            let heading = if subject.contains('*') { "*" } else { &subject };
            table.index.entry(heading.to_owned()).or_default().push(table.rows.len());
            table.rows.push(Row { subject, fact, origin, is_used: false.into() });
        }
    }
    Ok(table)
}

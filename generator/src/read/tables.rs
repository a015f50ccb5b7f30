//! Reads `tables/*.txt`: the facts that the headers do not state.

use super::rows::{Source, Text, by_key, by_word, one, sentences, several, table, words};
use crate::facts::*;
use crate::io::Result;
use crate::model::{Behavior, Gate, GroupKind, Length, ParameterFact, Revision, Type, Version, WellKnown};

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
        behavior: by_word(source!("behavior"), several, |key| {
            Behavior::parse(key, &|partner| Some(partner.to_owned())).map(|_| key)
        })?,
        constants: by_word(source!("constants"), ConstantRule::question, |key| {
            Some(match key.split_once(' ')? {
                ("type", name) => ConstantRule::Type(Type::named(name)),
                ("group", name) => ConstantRule::Group(name.into()),
                ("also", name) => ConstantRule::Also(name.into()),
                ("guest", name) => ConstantRule::Guest(name.into()),
                ("deprecated", name) => ConstantRule::Deprecated(Version::from_feature(name)?),
                _ => return None,
            })
        })?,
        errors: by_key(source!("errors"), several, |code| Some(code.into()))?,
        extensions: by_key(source!("extensions"), ExtensionRule::question, |word| {
            Some(match word.split_once('=').unwrap_or((word, "")) {
                ("unreported", "") => ExtensionRule::Unreported,
                ("version", it) => ExtensionRule::Version(Version::parse(it, '.')?),
                ("needs", name) => ExtensionRule::Needs(name.into()),
                ("reported", name) => ExtensionRule::Reported(name.into()),
                ("alias", name) => ExtensionRule::Alias(name.into()),
                _ => return None,
            })
        })?,
        groups: by_key(source!("groups"), GroupRule::question, |word| {
            Some(match word {
                "mask" => GroupRule::Kind(GroupKind::Mask),
                "keys" => GroupRule::Kind(GroupKind::PropertyKeys),
                _ if word.starts_with("type=") => GroupRule::Type(Type::named(&word["type=".len()..])),
                _ if word.contains('*') => GroupRule::ShortName(word),
                _ if word.starts_with("cl_") => GroupRule::Type(Type::named(word)),
                _ => word.starts_with("CL_").then_some(GroupRule::Exempt(word))?,
            })
        })?,
        handles: by_key(source!("handles"), HandleRule::question, |word| {
            Some(match word.split_once('=')? {
                ("retain", name) => HandleRule::Retain(name.into()),
                ("release", name) => HandleRule::Release(name.into()),
                ("invalid", name) => HandleRule::Invalid(name.into()),
                ("sync", "no") => HandleRule::NotSync,
                _ => return None,
            })
        })?,
        headings: table(words(source!("headings"))?, several, |key, word| {
            Some((key.to_lowercase() + "*", word.into()))
        })?,
        ignored: by_word(source!("ignored"), one, |_| Some(()))?,
        keys: by_word(source!("keys"), one, c_type)?,
        meanings: sentences(source!("meanings"), one, |text| match text.strip_prefix("= ") {
            Some(other) => Meaning::SameAs(other.to_owned()),
            None => Meaning::Sentence(text),
        })?,
        notes: sentences(source!("notes"), one, |text| text)?,
        pages: by_word(source!("pages"), one, |key| {
            Some(match key {
                "pages" => PageRule::Own,
                "none" => PageRule::None,
                "txt" | "html" => PageRule::File(key),
                _ => PageRule::Of(key.strip_prefix("page ")?.into()),
            })
        })?,
        parameters: by_word(source!("parameters"), several, |key| {
            ParameterFact::parse(key, &|partner| Some(partner.to_owned())).map(|_| key)
        })?,
        parameter_notes: sentences(source!("parameter_notes"), several, |text| text)?,
        providers: by_word(source!("providers"), one, |key| Some(Gate::parse(key)))?,
        queries: by_word(source!("queries"), QueryRule::question, |key| {
            Some(match key.split_once(' ')? {
                ("input", ty) => QueryRule::Input(c_type(ty)?),
                ("sizes", name) => QueryRule::Sizes(name.into()),
                ("length", name) => QueryRule::Length(Length::CountedBy(name.into())),
                ("capacity", count) => QueryRule::Length(Length::AtMost(count.parse().ok()?)),
                ("group", name) => QueryRule::Group(name.into()),
                _ => return None,
            })
        })?,
        deallocators: by_word(source!("deallocators"), one, |key| Some(key.into()))?,
        returns: by_word(source!("returns"), one, |key| {
            if key == "unknown" { Some(None) } else { c_type(key).map(Some) }
        })?,
        routes: by_word(source!("routes"), RouteRule::question, |key| {
            Some(match key.rsplit_once(' ').unwrap_or((key, "")) {
                ("library", "") => RouteRule::Library,
                ("platform in", name) => RouteRule::Properties(name.into()),
                ("unlisted", "") => RouteRule::Unlisted,
                ("exported", "") => RouteRule::Exported,
                ("linkable", "") => RouteRule::Linkable,
                ("listed", name) => RouteRule::Listed(name.into()),
                ("changed", revision) => RouteRule::Changed(Revision::parse(revision)?),
                _ => return None,
            })
        })?,
        second_types: by_word(source!("second_types"), one, |key| Some(key.into()))?,
        units: by_word(source!("units"), one, |key| Some(key.into()))?,
        well_known,
        conventions,
    })
}

fn well_known() -> Result<(WellKnown, Conventions)> {
    let table = by_key(source!("well_known"), several, Some)?;
    let all = |key| table.about(key).map(|&name| name.to_owned()).collect::<Vec<_>>();
    let one = |key| match <[_; 1]>::try_from(all(key)) {
        Ok([name]) => Ok(name),
        Err(names) => {
            Err(format!("`{key}` in generator/tables/well_known.txt needs one name, and has {names:?}"))
        }
    };
    let well_known = WellKnown {
        status: one("status")?,
        boolean: one("boolean")?,
        versions: all("versions"),
        missing_function: one("missing function")?,
        query_parameter: one("query parameter")?,
        platform: one("platform")?,
        oldest_loader: Version::parse(&one("oldest loader")?, '.')
            .ok_or("`oldest loader` in generator/tables/well_known.txt is no version")?,
    };
    let conventions = Conventions {
        plain: all("plain"),
        bit_field: one("bit field")?,
        floats: all("floats"),
        status_group: one("status group")?,
        status_parameter: one("status parameter")?,
        dispatched_by_loaders: all("dispatched by loaders"),
        sdk_integers: all("SDK integers"),
        sdk_pointers: all("SDK pointers"),
    };
    Ok((well_known, conventions))
}

fn c_type(spelling: Text) -> Option<CType> {
    Some(match spelling.split_once('[') {
        Some((element, rest)) => CType { spelling, element, length: Some(rest.strip_suffix(']')?) },
        None => CType { spelling, element: spelling, length: None },
    })
}

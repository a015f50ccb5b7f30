//! `pinned.txt`: the built-in items in their order, as a build on a user's headers reads them. Unlike the catalog,
//! it is in the generator's package, so it has only what the generator cannot derive.

use generator::facts::{DITTO, is_in_tables};
use generator::model::*;

const COLUMNS: &str = "name\tkind\tprovided by\ttype\tvalue\tgroups\tdeprecated since";

pub fn file(api: &Api) -> (String, String) {
    let is_derived = |item: &Item| {
        matches!(item.kind, Kind::FunctionPointer(..)) && is_in_tables(&item.name) && !item.hand_written
    };
    let features = api.features.iter().map(|(feature, _)| format!("{feature}\tfeature"));
    let rows = Vec::from_iter(
        api.items.iter().filter(|item| !is_derived(item)).map(|item| row(api, item)).chain(features),
    );
    let (mut text, mut above) = (format!("{COLUMNS}\n"), "");
    for row in &rows {
        let cells = row.split('\t').zip(above.split('\t').chain(std::iter::repeat("")));
        let cells = Vec::from_iter(
            cells.map(|(cell, above)| if cell == above && !cell.is_empty() { DITTO } else { cell }),
        );
        text += cells.join("\t").trim_end();
        text.push('\n');
        above = row;
    }
    ("generator/pinned.txt".to_owned(), text)
}

fn row(api: &Api, item: &Item) -> String {
    let none = String::new;
    let is_hand_written = |name: &str| api.get(name).is_some_and(|it| it.hand_written);
    let (kind, ty, value) = match &item.kind {
        Kind::Constant(it) => {
            ("const", it.ty.to_string(), if item.hand_written { none() } else { value(&it.value) })
        }
        Kind::FunctionPointer(..) | Kind::Helper(_) => ("other", none(), none()),
        _ if item.hand_written || is_hand_written(&format!("{}_fn", item.name)) => ("other", none(), none()),
        Kind::Alias(ty) => ("type", ty.to_string(), none()),
        Kind::Handle(_) => ("handle", none(), none()),
        Kind::Vector(element, length) => ("vector", element.to_string(), length.to_string()),
        Kind::Function(it) => ("fn", it.signature.to_string(), none()),
        Kind::Record(record) => {
            assert!(
                record.alignment == Alignment::Natural,
                "pinned.txt has no notation for the alignment of {}",
                item.name
            );
            let overlay = |Overlay { member, host }: &Overlay| {
                format!("{} = {}: {}", host.name, member.name, member.ty)
            };
            (
                record.keyword(),
                Field::join(&record.fields),
                Vec::from_iter(record.overlays.iter().map(overlay)).join(" | "),
            )
        }
    };
    let groups = item.constant().map(|it| it.groups.join(" ")).unwrap_or_default();
    let deprecated = item.deprecated_since.map(Version::feature).unwrap_or_default();
    format!("{}\t{kind}\t{}\t{ty}\t{value}\t{groups}\t{deprecated}", item.name, item.providers)
}

/// An integer's value on 32-bit targets follows it, if that is another.
fn value(value: &Value) -> String {
    match *value {
        Value::Integer(number) => {
            let [wide, narrow] = number.literals();
            if wide == narrow { wide } else { format!("{wide} {narrow}") }
        }
        Value::Float(x) => format!("float {x:?}"),
        Value::Text(ref text) => format!("\"{text}\""),
    }
}

//! The one format of every table.
//!
//! A row is `key: text`, and an indented line continues it. A line that starts with `#` is a comment.

use crate::facts::{Origin, Question, Table};
use crate::io::Result;

pub type Text = &'static str;

/// A table's file, compiled in, since a build system need not keep this package's folder.
#[derive(Clone, Copy)]
pub struct Source {
    pub path: Text,
    pub text: Text,
}

/// For a table that can have several facts about a name.
pub fn several<F>(_: &F) -> Option<Text> {
    None
}

/// For a table that has one fact about a name.
pub fn one<F>(_: &F) -> Option<Text> {
    Some("")
}

/// A table whose key is a fact about each word.
pub fn by_word<F>(file: Source, question: Question<F>, fact: impl Fn(Text) -> Option<F>) -> Result<Table<F>> {
    table(words(file)?, question, |key, word| Some((word.to_owned(), fact(key)?)))
}

/// A table whose words are facts about the key.
pub fn by_key<F>(file: Source, question: Question<F>, fact: impl Fn(Text) -> Option<F>) -> Result<Table<F>> {
    table(words(file)?, question, |key, word| Some((key.to_owned(), fact(word)?)))
}

/// A table whose text, joined into one line, is a fact about each word of the key.
pub fn sentences<F>(file: Source, question: Question<F>, fact: impl Fn(String) -> F) -> Result<Table<F>> {
    let each_subject = |row: Origin| row.key.split_ascii_whitespace().map(move |key| Origin { key, ..row });
    table(rows(file)?.into_iter().flat_map(each_subject).collect(), question, |key, text| {
        let joined = match text.contains('\n') {
            true => lines(text.trim_ascii()).map(|(_, line)| line.trim()).collect::<Vec<_>>().join(" "),
            false => text.to_owned(),
        };
        (!joined.is_empty()).then(|| (key.to_owned(), fact(joined)))
    })
}

/// `read` takes a key and a value, and gives the subject and its fact.
pub fn table<F>(
    rows: Vec<Origin>,
    question: Question<F>,
    read: impl Fn(Text, Text) -> Option<(String, F)>,
) -> Result<Table<F>> {
    let mut table = Table::new(question);
    for origin in rows {
        let (subject, fact) = read(origin.key, origin.value)
            .ok_or_else(|| format!("{origin} is not in the form that the file's comments give"))?;
        table.push(subject, fact, origin);
    }
    Ok(table)
}

/// Each word of each row, with its key.
pub fn words(file: Source) -> Result<Vec<Origin>> {
    let mut words = Vec::new();
    for row in rows(file)? {
        for (offset, text) in lines(row.value) {
            words.extend(text.split_ascii_whitespace().map(|value| Origin {
                line: row.line + offset,
                value,
                ..row
            }));
        }
    }
    Ok(words)
}

/// Each row, whose value runs to the end of its last line.
fn rows(Source { path, text }: Source) -> Result<Vec<Origin>> {
    let mut rows: Vec<Origin> = Vec::new();
    let offset = |part: &str| part.as_ptr().addr() - text.as_ptr().addr();
    for (index, line) in lines(text) {
        let number = index + 1;
        if line.starts_with(' ') {
            let row = rows
                .last_mut()
                .ok_or_else(|| format!("{path}:{number} is indented, but continues no row"))?;
            row.value = &text[offset(row.value)..offset(line) + line.len()];
        } else {
            let (key, value) =
                line.split_once(':').ok_or_else(|| format!("`{line}` in {path}:{number} has no `:`"))?;
            rows.push(Origin { path, line: number, key, value: value.trim_ascii() });
        }
    }
    Ok(rows)
}

/// The lines that are neither empty nor comments, each with its index.
fn lines(text: Text) -> impl Iterator<Item = (usize, Text)> {
    text.lines().enumerate().filter(|(_, line)| !matches!(line.as_bytes(), [] | [b'#', ..]))
}

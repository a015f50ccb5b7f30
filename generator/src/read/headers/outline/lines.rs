//! Splits a header into lines as the preprocessor sees them, and each line into its code and its comments.

use std::ops::Range;

#[derive(Debug, Default, PartialEq)]
pub struct Line {
    pub code: String,
    pub comment: String,
    /// The numbers of the lines in the file that it joins.
    pub numbers: Range<usize>,
}

/// A comment or a backslash can join several lines of the file.
pub fn logical_lines(text: &str) -> Vec<Line> {
    let (mut lines, mut line, mut is_in_block, mut is_in_remark) =
        (Vec::new(), Line::default(), false, false);
    let mut first = 1;
    for (physical, number) in text.lines().zip(1..) {
        let continued = physical.trim_end().strip_suffix('\\');
        let mut rest = continued.unwrap_or(physical);
        while let Some(&start) = rest.as_bytes().first() {
            is_in_remark |= !is_in_block && rest.starts_with("//");
            let (is_comment, length) = match start {
                _ if is_in_remark => (true, rest.len()),
                _ if is_in_block || rest.starts_with("/*") => {
                    let start = if is_in_block { 0 } else { 2 };
                    let end = rest[start..].find("*/");
                    is_in_block = end.is_none();
                    (true, end.map_or(rest.len(), |end| start + end + 2))
                }
                b'"' | b'\'' => (false, literal_length(rest.as_bytes())),
                _ => (false, plain_length(rest.as_bytes())),
            };
            *(if is_comment { &mut line.comment } else { &mut line.code }) += &rest[..length];
            rest = &rest[length..];
        }
        match (is_in_block, continued) {
            (true, _) => line.comment.push('\n'),
            (false, Some(_)) => line.code.push(' '),
            (false, None) => {
                lines.push(Line { numbers: first..number + 1, ..std::mem::take(&mut line) });
                (first, is_in_remark) = (number + 1, false);
            }
        }
    }
    lines
}

/// The length of the string or character that the text starts with. One that is not closed ends with the line.
fn literal_length(text: &[u8]) -> usize {
    let mut index = 1;
    while index < text.len() && text[index] != text[0] {
        index += if text[index] == b'\\' { 2 } else { 1 };
    }
    text.len().min(index + 1)
}

/// The length up to the next byte that can start a comment or a literal.
fn plain_length(text: &[u8]) -> usize {
    let mut index = 1;
    while index < text.len() && !matches!(text[index], b'/' | b'"' | b'\'') {
        index += 1;
    }
    index
}

//! A released line that no longer holds, and the one way to accept it: tests/corrected.txt.

use std::fmt;

#[derive(Debug)]
pub struct Break {
    pub name: String,
    pub fault: &'static str,
    pub released: String,
    /// The line that took its place, if one did.
    pub current: Option<String>,
}

/// In the form of a correction, but for the reason.
impl fmt::Display for Break {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{} {}:\n- {}", self.name, self.fault, self.released)?;
        self.current.iter().try_for_each(|line| writeln!(out, "+ {line}"))
    }
}

pub const REMEDY: &str = "Put back what was released. If it was wrong, copy its - and + lines to \
                          tests/corrected.txt, below a comment that gives the source.";

/// Each released line that was wrong, and the line that is promised in its place.
pub struct Corrections<'a>(pub Vec<(&'a str, &'a str)>);

impl<'a> Corrections<'a> {
    pub fn read(text: &'a str) -> Result<Self, String> {
        let mut pairs = Vec::new();
        let mut has_reason = false;
        let mut lines = text.lines().map(str::trim_end);
        while let Some(line) = lines.next() {
            if line.is_empty() || line.starts_with('#') {
                has_reason = !line.is_empty();
                continue;
            }
            let pair = line.strip_prefix("- ").zip(lines.next().and_then(|line| line.strip_prefix("+ ")));
            pairs.push(pair.filter(|_| has_reason).ok_or_else(|| {
                format!("tests/corrected.txt: `{line}` must be a - line, below a comment and above a + line")
            })?);
        }
        Ok(Corrections(pairs))
    }

    /// Later corrections apply to earlier ones.
    pub fn apply(&self, line: &'a str) -> &'a str {
        self.0.iter().fold(line, |line, &(wrong, right)| if line == wrong { right } else { line })
    }
}

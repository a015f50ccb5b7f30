//! Patterns of names, in which each `*` stands for any text, or for none.

pub fn matches(pattern: &str, name: &str) -> bool {
    capture(pattern, name).is_some()
}

/// What the pattern's first `*` stands for in the name, as short as it can be. A pattern without one must equal the
/// name, and gives all of it.
pub fn capture<'a>(pattern: &str, name: &'a str) -> Option<&'a str> {
    // A build script is not optimized, and `split_once` here took a tenth of its time.
    let (pattern_bytes, name_bytes) = (pattern.as_bytes(), name.as_bytes());
    let mut star = 0;
    while star < pattern_bytes.len() && pattern_bytes[star] != b'*' {
        if star == name_bytes.len() || pattern_bytes[star] != name_bytes[star] {
            return None;
        }
        star += 1;
    }
    let Some(rest) = pattern.get(star + 1..) else { return (star == name.len()).then_some(name) };
    let name = &name[star..];
    if !rest.as_bytes().contains(&b'*') {
        return name.strip_suffix(rest);
    }
    let end = (0..=name.len()).find(|&end| name.get(end..).is_some_and(|tail| matches(rest, tail)))?;
    Some(&name[..end])
}

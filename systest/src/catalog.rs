//! Reads the catalog of every public name.

pub struct Row<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub gate: &'a str,
    pub ty: &'a str,
    pub value: &'a str,
    pub providers: &'a str,
    pub groups: &'a str,
    attributes: &'a str,
}

impl<'a> Row<'a> {
    /// The value of one of its attributes. That of a flag is empty.
    pub fn attribute(&self, key: &str) -> Option<&'a str> {
        let mut attributes =
            self.attributes.split("; ").map(|text| text.split_once('=').unwrap_or((text, "")));
        attributes.find(|&(name, _)| name == key).map(|(_, value)| value)
    }
}

pub const CURRENT: &str =
    concat!(include_str!("../../src/generated/api.txt"), include_str!("../../src/generated/scoped.txt"));

pub fn rows(catalog: &str) -> impl Iterator<Item = Row<'_>> {
    catalog.lines().filter(|line| !line.starts_with("name\t")).map(|line| {
        let column = |index| line.split('\t').nth(index).unwrap_or_default();
        Row {
            name: column(0),
            kind: column(1),
            gate: column(2),
            ty: column(3),
            value: column(4),
            providers: column(5),
            groups: column(6),
            attributes: column(8),
        }
    })
}

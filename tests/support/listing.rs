//! Reads `api.txt`.

pub struct Row<'a> {
    pub name: &'a str,
    pub kind: &'a str,
    pub gate: &'a str,
    pub ty: &'a str,
    pub value: &'a str,
    pub providers: &'a str,
}

pub const CURRENT: &str = include_str!("../../src/generated/api.txt");

pub fn rows(listing: &str) -> impl Iterator<Item = Row<'_>> {
    listing.lines().skip(1).map(|line| {
        let column = |index| line.split('\t').nth(index).unwrap_or_default();
        Row {
            name: column(0),
            kind: column(1),
            gate: column(2),
            ty: column(3),
            value: column(4),
            providers: column(5),
        }
    })
}

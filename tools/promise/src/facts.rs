//! Holds the listing against the released one, for what no signature shows: values, gates and features.

use super::corrections::{Break, Corrections};
use super::listing::{Row, rows};
use std::collections::{BTreeMap, BTreeSet, HashMap};

const BETA: &str = "CL_ENABLE_BETA_EXTENSIONS";

/// The columns that are promised.
pub fn line(row: &Row) -> String {
    [row.name, row.kind, row.gate, row.ty, row.value].join("\t").trim_end().to_owned()
}

pub fn corrected(released: &str, corrections: &Corrections) -> String {
    rows(released).map(|row| corrections.apply(&line(&row)).to_owned() + "\n").collect()
}

/// Each feature, and all that it turns on.
struct Features<'a>(BTreeMap<&'a str, BTreeSet<&'a str>>);

impl<'a> Features<'a> {
    fn of(listing: &'a str) -> Self {
        let direct: HashMap<_, _> =
            rows(listing).filter(|row| row.kind == "feature").map(|row| (row.name, row.value)).collect();
        let closure = |feature| {
            let (mut enabled, mut pending) = (BTreeSet::new(), vec![feature]);
            while let Some(feature) = pending.pop() {
                if enabled.insert(feature) {
                    pending.extend(direct.get(feature).unwrap_or(&"").split_whitespace());
                }
            }
            enabled
        };
        Features(direct.keys().map(|&feature| (feature, closure(feature))).collect())
    }

    fn turns_on(&self, feature: &str, other: &str) -> bool {
        feature == other || self.0.get(feature).is_some_and(|enabled| enabled.contains(other))
    }

    fn meet(&self, asked: &[&str], gate: &str) -> bool {
        let is_on = |needed| needed == "always" || asked.iter().any(|feature| self.turns_on(feature, needed));
        gate.split(" | ").any(|clause| clause.split(" + ").all(is_on))
    }

    /// What a user may have asked for to meet the clause: each of its features, or one that turns it on.
    fn ways_to_meet(&self, clause: &'a str) -> Vec<Vec<&'a str>> {
        clause.split(" + ").fold(vec![vec![]], |ways, needed| {
            let wider =
                self.0.keys().copied().filter(|&other| other != needed && self.turns_on(other, needed));
            let choices: Vec<_> = [needed].into_iter().chain(wider).collect();
            ways.iter()
                .flat_map(|way| choices.iter().map(move |&choice| [way, &[choice][..]].concat()))
                .collect()
        })
    }
}

/// A signature without its parameters' names, which no program depends on.
fn essence(row: &Row) -> String {
    if ["struct", "union"].contains(&row.kind) {
        return row.ty.to_owned();
    }
    row.ty.split_inclusive(['(', ',']).map(|part| part.split_once(": ").map_or(part, |(_, ty)| ty)).collect()
}

/// Khronos appends each new core function to the dispatch table, and its docs say so.
pub fn may_grow(name: &str) -> bool {
    name.starts_with("cl_icd_dispatch")
}

fn promised_clauses(gate: &str) -> impl Iterator<Item = &str> {
    gate.split(" | ").filter(|clause| !clause.contains(BETA))
}

/// The clauses that the new gate lacks, to be met by every set of features that met the old one.
fn lost_clauses<'a>(then: &Features<'a>, old: &'a str, now: &Features, new: &str) -> Vec<String> {
    let mut lost = Vec::new();
    for way in promised_clauses(old).flat_map(|clause| then.ways_to_meet(clause)) {
        if !now.meet(&way, new) && !now.meet(&way, &lost.join(" | ")) {
            lost.push(way.join(" + "));
        }
    }
    lost
}

pub struct Comparison<'a> {
    /// Each promised row, and today's of that name and kind.
    pairs: Vec<(Row<'a>, Option<Row<'a>>)>,
    /// The lost clauses of each pair of gates, which many names share.
    lost: HashMap<(&'a str, &'a str), Vec<String>>,
}

impl<'a> Comparison<'a> {
    pub fn new(released: &'a str, current: &'a str) -> Self {
        let (then, now) = (Features::of(released), Features::of(current));
        let mut today: HashMap<_, Row> = rows(current).map(|row| ((row.name, row.kind), row)).collect();
        let (mut pairs, mut lost) = (Vec::new(), HashMap::new());
        for old in rows(released).filter(|row| promised_clauses(row.gate).next().is_some()) {
            let new = today.remove(&(old.name, old.kind));
            if let Some(new) = &new {
                lost.entry((old.gate, new.gate))
                    .or_insert_with(|| lost_clauses(&then, old.gate, &now, new.gate));
            }
            pairs.push((old, new));
        }
        Comparison { pairs, lost }
    }

    fn fault(&self, old: &Row<'a>, new: Option<&Row<'a>>) -> Option<&'static str> {
        let Some(new) = new else { return Some("is gone") };
        let only_grew = may_grow(old.name) && new.ty.starts_with(&format!("{}, ", old.ty));
        // What a feature turns on shows in the gates. Khronos revises extensions, and this constant
        // says which revision the rest describes.
        let value_may_move = old.kind == "feature" || old.name.ends_with("_EXTENSION_VERSION");
        if essence(new) != essence(old) && !only_grew {
            Some("has another type")
        } else if new.value != old.value && !value_may_move {
            Some("has another value")
        } else {
            (!self.lost[&(old.gate, new.gate)].is_empty()).then_some("needs other features")
        }
    }

    pub fn breaks(&self) -> Vec<Break> {
        let broken = |(old, new): &(Row<'a>, Option<Row<'a>>)| {
            let fault = self.fault(old, new.as_ref())?;
            Some(Break { name: old.name.into(), fault, released: line(old), current: new.as_ref().map(line) })
        };
        self.pairs.iter().filter_map(broken).collect()
    }

    /// The rows of kept_gates.txt that give each name back the gates that it lost.
    pub fn gates_to_keep(&self) -> String {
        let mut names: BTreeMap<&str, Vec<&str>> = BTreeMap::new();
        // A name in a scope follows its constant.
        for (old, new) in self.pairs.iter().filter(|(old, _)| !old.name.contains("::")) {
            for clause in new.iter().flat_map(|new| &self.lost[&(old.gate, new.gate)]) {
                names.entry(clause).or_default().push(old.name);
            }
        }
        names.iter().map(|(gate, names)| format!("{gate}: {}\n", names.join(" "))).collect()
    }
}

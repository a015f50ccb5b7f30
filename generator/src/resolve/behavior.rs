//! What tables/behavior.txt and tables/units.txt say of each item.

use super::precedence::Sources;
use crate::facts::Problem;
use crate::model::{Behavior, Item, Name};
use std::collections::HashMap;

pub fn all(sources: &Sources, items: &[Item], problems: &mut Vec<Problem>) -> HashMap<Name, Vec<Behavior>> {
    let mut all: HashMap<Name, Vec<Behavior>> = HashMap::new();
    for item in items {
        let parameter = |name: &str| Some(item.function()?.signature.parameter(name)?.name.clone());
        for row in sources.tables.behavior.about(&item.name) {
            match Behavior::parse(row, &parameter) {
                Some(behavior) => all.entry(item.name.clone()).or_default().push(behavior),
                None => problems.push(Problem::Stale(format!(
                    "`{row}` in generator/tables/behavior.txt names a parameter that {} lacks",
                    item.name
                ))),
            }
        }
    }
    all
}

/// The unit of each parameter that has one, by `function.parameter`.
pub fn units(sources: &Sources, items: &[Item]) -> HashMap<Name, String> {
    let stated = |subject: &str| sources.tables.units.about(subject).next();
    let mut units = HashMap::new();
    for item in items {
        for parameter in item.function().iter().flat_map(|function| &function.signature.parameters) {
            let subject = format!("{}.{}", item.name, parameter.name);
            if let Some(unit) = stated(&subject).or_else(|| stated(&parameter.name)) {
                units.insert(subject, unit.clone());
            }
        }
    }
    units
}

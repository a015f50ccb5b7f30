//! The scopes and the sorted tables of `opencl_sys::meta`.

use super::shapes::Shapes;
use super::text::{Pool, array, cfg, float, identifier, indent, integer};
use crate::model::{Api, Clause, Extension, GroupKind, Integer, Item, Kind, Name, Query, Value};
use std::collections::{BTreeMap, HashMap, HashSet};

/// A name's index in the `ITEMS` table.
type Positions<'a> = HashMap<&'a str, usize>;

pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut items: Vec<&Item> =
        api.items.iter().filter(|item| !matches!(item.kind, Kind::FunctionPointer(..))).collect();
    items.sort_by_key(|item| &item.name);
    let positions: Positions = items.iter().map(|item| item.name.as_str()).zip(0..).collect();
    let members = members_by_value(api);
    let tables = item_tables(api, &items) + &groups(api, &members, &positions) + &extensions(api, &positions);
    [("scopes", scopes(api)), ("tables", tables), ("errors", errors(api, &members))]
        .map(|(name, text)| (format!("meta/{name}.rs"), text))
        .into()
}

struct Member<'a> {
    value: Integer,
    short_name: &'a str,
    item: &'a Item,
}

/// Each group's members, by value, and then with the name to show first.
fn members_by_value(api: &Api) -> BTreeMap<&str, Vec<Member<'_>>> {
    let mut groups = BTreeMap::new();
    for (name, group) in &api.groups {
        let mut members: Vec<Member> = (api.members(group))
            .filter_map(|(member, item)| {
                let Value::Integer(value) = item.constant()?.value else { return None };
                Some(Member { value, short_name: &member.short_name, item })
            })
            .collect();
        members.sort_by_key(|member| {
            (member.value.on_64_bit, member.item.rank(), api.positions[&member.item.name])
        });
        groups.insert(name.as_str(), members);
    }
    groups
}

fn scopes(api: &Api) -> String {
    let mut text = String::new();
    for (index, (name, group)) in api.groups.iter().enumerate() {
        let mut by_cfg: BTreeMap<String, Vec<String>> = BTreeMap::new();
        for (member, item) in api.members(group) {
            by_cfg.entry(cfg(&item.gate)).or_default().push(format!(
                "{} as {},\n",
                item.name,
                identifier(&member.short_name)
            ));
        }
        let mut body = format!(
            "/// This group's table.\npub static GROUP: &super::Group = &super::tables::GROUPS[{index}];\n"
        );
        for (cfg, members) in by_cfg {
            body += &format!("{cfg}pub use crate::{{\n{}}};\n", indent(&members.concat()));
        }
        let what = if group.kind == GroupKind::Mask { "Bits" } else { "Values" };
        text += &format!("/// {what} of type `{}`.\npub mod {name} {{\n{}}}\n", group.ty, indent(&body));
    }
    text
}

fn item_tables(api: &Api, items: &[&Item]) -> String {
    let group_index: HashMap<&String, usize> = api.groups.keys().zip(0..).collect();
    let (mut classes, mut origins, mut literals) = (Pool::default(), Pool::default(), Pool::default());
    let mut shapes = Shapes::new(api);
    let is_queries = |group: &Name| matches!(api.groups[group].kind, GroupKind::Queries { .. });
    let mut rows = Vec::new();
    for item in items {
        let (form, number) = match &item.kind {
            Kind::Constant(constant) => match &constant.value {
                Value::Integer(number) => ("Integer", integer(*number, "i128")),
                Value::Float(x) => {
                    ("Literal", literals.add(format!("Value::Float({})", float(*x, "f64"))).to_string())
                }
                Value::Text(text) => ("Literal", literals.add(format!("Value::Text(c{text:?})")).to_string()),
            },
            Kind::Function(_) | Kind::Helper(_) => ("Function", "0".to_owned()),
            _ => ("Type", "0".to_owned()),
        };
        let constant = item.constant();
        let groups: Vec<usize> = groups_of(item).map(|group| group_index[group]).collect();
        let class = classes.add(format!(
            "Class {{ form: Form::{form}, type_name: {:?}, groups: &{groups:?}, is_query: {}, needs_input: {}, returns: {:?} }}",
            constant.map(|constant| constant.ty.to_string()).unwrap_or_default(),
            constant.is_some_and(|constant| constant.query.is_some()),
            constant.and_then(|constant| constant.query.as_ref()).is_some_and(Query::needs_input),
            groups_of(item).any(is_queries).then(|| shapes.type_of(item)).flatten(),
        ));
        let providers: Vec<String> = item.availability.iter().map(provider).collect();
        let deprecated = item.deprecated_since.map(|version| (version.0, version.1));
        let origin = origins
            .add(format!("Origin {{ providers: &[{}], deprecated: {deprecated:?} }}", providers.join(", ")));
        rows.push(format!(
            "Item {{ name: {:?}, number: {number}, class: {class}, origin: {origin} }}",
            item.name
        ));
    }
    let tables = [
        classes.emit("CLASSES", "Class"),
        origins.emit("ORIGINS", "Origin"),
        literals.emit("LITERALS", "Value"),
    ];
    array("ITEMS", "Item", &rows) + &tables.concat() + &shapes.emit()
}

fn groups_of(item: &Item) -> impl Iterator<Item = &Name> {
    item.constant().into_iter().flat_map(|constant| &constant.groups)
}

fn provider(Clause { feature, version, beta }: &Clause) -> String {
    let feature = feature.as_deref().unwrap_or_default();
    format!("Provider {{ feature: {feature:?}, version: ({}, {}), beta: {beta} }}", version.0, version.1)
}

fn groups(api: &Api, members: &BTreeMap<&str, Vec<Member>>, positions: &Positions) -> String {
    let row = |(name, members): (&&str, &Vec<Member>)| {
        let group = &api.groups[*name];
        let member = |m: &Member| {
            format!("Member {{ name: {:?}, item: {} }},\n", m.short_name, positions[m.item.name.as_str()])
        };
        let members = indent(&members.iter().map(member).collect::<String>());
        format!(
            "Group {{ name: {name:?}, type_name: {:?}, is_mask: {}, members: &[\n{members}] }}",
            group.ty.to_string(),
            group.kind == GroupKind::Mask
        )
    };
    array("GROUPS", "Group", &members.iter().map(row).collect::<Vec<_>>())
}

fn extensions(api: &Api, positions: &Positions) -> String {
    let row = |(name, Extension { is_beta, items, version, needs, .. }): (&Name, &Extension)| {
        let items: Vec<usize> =
            items.iter().filter_map(|item| positions.get(item.as_str()).copied()).collect();
        format!(
            "Extension {{ name: {name:?}, beta: {is_beta}, version: {:?}, needs: &{needs:?}, items: &{items:?} }}",
            (version.0, version.1)
        )
    };
    let numbered = api.extensions.values().enumerate();
    let aliases =
        numbered.flat_map(|(index, it)| it.aliases.iter().map(move |alias| format!("({alias:?}, {index})")));
    array("EXTENSIONS", "Extension", &api.extensions.iter().map(row).collect::<Vec<_>>())
        + &array("EXTENSION_ALIASES", "(&str, usize)", &aliases.collect::<Vec<_>>())
}

/// A perfect hash table. It is separate, so that a program that only names errors links none of the other tables.
fn errors(api: &Api, members: &BTreeMap<&str, Vec<Member>>) -> String {
    let mut names: BTreeMap<i32, &str> = BTreeMap::new();
    for (group, members) in members.iter().filter(|(group, _)| api.groups[**group].kind == GroupKind::Errors)
    {
        let is_guest = |member: &Member| {
            member.item.constant().is_some_and(|it| it.guest_in.iter().any(|of| of == group))
        };
        for member in members.iter().filter(|member| !is_guest(member)) {
            names.entry(member.value.on_64_bit as i32).or_insert(&member.item.name);
        }
    }
    let slot = |code: i32, size: usize| code as u32 as usize % size;
    let mut size = 1;
    while names.keys().map(|&code| slot(code, size)).collect::<HashSet<_>>().len() < names.len() {
        size += 1;
    }
    let mut slots = vec![0; size];
    names.keys().enumerate().for_each(|(index, &code)| slots[slot(code, size)] = index);
    let rows: Vec<String> = names.iter().map(|row| format!("{row:?}")).collect();
    array("CODES", &format!("({}, &str)", api.well_known.status), &rows)
        + &format!("static SLOTS: [u16; {size}] = {slots:?};\n")
}

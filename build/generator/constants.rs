//! Gives each constant its type and its groups.

use super::gate::Version;
use super::listing::Listing;
use super::model::{Api, Constant, Group, Integer, Item, Kind, Type, Value};
use super::outline::{Macro, Outline, Place, words};
use super::tables::{Table, capture, table};
use super::{Mode, Result};
use std::collections::BTreeMap;

/// Types that say how wide a value is, and nothing of what it means.
const PLAIN: &[&str] =
    &["cl_int", "cl_uint", "cl_long", "cl_ulong", "cl_bitfield", "cl_properties", "cl_version"];

struct Rules {
    overrides: Table,
    headings: Table,
    groups: Table,
}

pub fn classify(api: &mut Api, outline: &Outline, listing: &Listing, mode: Mode) -> Result<()> {
    let rules = Rules {
        overrides: table!("constants.txt"),
        headings: table!("headings.txt"),
        groups: table!("groups.txt"),
    };
    for index in 0..api.items.len() {
        let item = &api.items[index];
        let Some(constant) = item.constant() else { continue };
        let name = item.name.clone();
        let place =
            outline.places.get(&name).filter(|place| place.definition.is_some() && !item.hand_written);

        let (ty, groups) = match listing.get(&name) {
            Some(known) => (Some(known.ty.clone()), known.groups.clone()),
            None => rules.type_and_groups(api, item, constant, place),
        };
        let deprecated =
            rules.overrides.keys_of(&name).into_iter().find_map(|key| key.strip_prefix("deprecated "));
        let (c_type, value) = (constant.ty.to_string(), constant.value.clone());
        ty.iter().for_each(|ty| listing.supply_alias(api, ty));

        let body = place.and_then(|place| match &place.definition {
            Some(Macro::Object(body)) => Some(body.as_str()),
            _ => None,
        });
        let (ty, value) = match ty.and_then(|ty| Some((convert(api, &value, &ty, body)?, ty))) {
            Some((value, ty)) => (ty, value),
            None => {
                mode.complain(format!(
                    "no group or rule gives {name} a type that holds it, beyond C's own {c_type}"
                ))?;
                (c_type, value)
            }
        };
        let item = &mut api.items[index];
        item.deprecated_since = deprecated.and_then(Version::from_feature);
        if let Kind::Constant(constant) = &mut item.kind {
            *constant = Constant { ty: Type::Named(ty), value, groups, returns: constant.returns.take() };
        }
    }
    api.groups = rules.collect_groups(api);
    [rules.overrides, rules.headings, rules.groups].iter().try_for_each(|table| table.check_all_used(mode))
}

impl Rules {
    fn type_and_groups(
        &self,
        api: &Api,
        item: &Item,
        constant: &Constant,
        place: Option<&Place>,
    ) -> (Option<String>, Vec<String>) {
        let keys = self.overrides.keys_of(&item.name);
        let with = |prefix| keys.iter().filter_map(move |key| key.strip_prefix(prefix)).map(str::to_owned);
        // A vendor token, an enumerator and a cast each name a type themselves.
        let declared = constant.ty.to_string();
        let mut headings = place.iter().flat_map(|place| place.headings.iter().rev()).chain([&declared]);

        let (ty, mut groups) = if let Some(ty) = with("type ").next() {
            (Some(ty), Vec::new())
        } else if let Some(group) = with("group ").next() {
            (Some(self.type_of(&group)), vec![group])
        } else {
            match constant.value {
                Value::Text(_) => (Some(declared.clone()), Vec::new()),
                Value::Float(_) if declared == "f32" || declared == "cl_float" => {
                    (Some("cl_float".into()), Vec::new())
                }
                Value::Float(_) => (Some("cl_double".into()), Vec::new()),
                Value::Integer(number) => match headings.find_map(|text| self.read_heading(api, text)) {
                    Some((ty, groups)) if !groups.is_empty() => (ty, groups),
                    // A blank line parts half of the error codes from their comment.
                    _ if number.on_64_bit < 0 => (Some("cl_int".into()), vec!["status_code".into()]),
                    plain => plain.unwrap_or_default(),
                },
            }
        };
        groups.extend(with("also "));
        (if item.hand_written { Some(declared.clone()) } else { ty }, groups)
    }

    /// The type and groups that a comment such as `cl_device_info` names.
    fn read_heading(&self, api: &Api, text: &str) -> Option<(Option<String>, Vec<String>)> {
        let mut groups: Vec<String> =
            self.headings.words_of_start(text).into_iter().map(str::to_owned).collect();
        let types: Vec<&str> =
            words(text).filter(|w| w.starts_with("cl_") && api.integer_type(w).is_some()).collect();
        if groups.is_empty() {
            groups
                .extend(types.iter().filter(|ty| !PLAIN.contains(ty)).map(|ty| ty["cl_".len()..].to_owned()));
        }
        let ty =
            groups.first().map(|group| self.type_of(group)).or(types.first().map(|&ty| ty.to_owned()))?;
        Some((Some(ty), groups))
    }

    fn type_of(&self, group: &str) -> String {
        let stated = self.groups.words_of(group).into_iter().find(|word| word.starts_with("cl_"));
        stated.map_or_else(|| format!("cl_{group}"), str::to_owned)
    }

    fn collect_groups(&self, api: &Api) -> BTreeMap<String, Group> {
        let mut groups = BTreeMap::new();
        for (item, constant) in api.constants() {
            for name in &constant.groups {
                let row = self.groups.words_of(name);
                let group = groups.entry(name.clone()).or_insert_with(|| {
                    let ty = self.type_of(name);
                    let is_bitfield =
                        api.aliases(&Type::named(&ty)).any(|ty| ty.name() == Some("cl_bitfield"));
                    Group { ty, is_mask: is_bitfield || row.contains(&"mask"), members: BTreeMap::new() }
                });
                let is_exempt = row.contains(&item.name.as_str());
                let mut patterns =
                    row.iter().filter(|word| word.contains('*') && !is_exempt).chain(&["CL_*"]);
                // A retired name can shorten to its successor's. It then stays whole.
                let is_free = |member: &&str| *member != "GROUP" && !group.members.contains_key(*member);
                let member = patterns.find_map(|pattern| capture(pattern, &item.name).filter(is_free));
                group.members.insert(member.unwrap_or(&item.name).to_owned(), item.name.clone());
            }
        }
        groups
    }
}

/// The value as the given type holds it, or `None` if it does not fit.
fn convert(api: &Api, value: &Value, ty: &str, body: Option<&str>) -> Option<Value> {
    let Value::Integer(mut number) = *value else { return Some(value.clone()) };
    let primitive = api.integer_type(ty)?;
    if let Some(body) = body {
        number.hex = ["0x", "<<", "|", "CL_MAKE_VERSION", "_MAX"].iter().any(|sign| body.contains(sign));
    }
    let fit = |mut n: i128, pointer_bits: u32| {
        let bits = primitive[1..].parse().unwrap_or(pointer_bits);
        if primitive.starts_with('i') {
            return (-(1 << (bits - 1))..1 << (bits - 1)).contains(&n).then_some(n);
        }
        if n < 0 {
            // `1 << 31` overflows C's `int`, and means that one bit. `-1` means every bit.
            n += 1
                << if body.is_some_and(|body| body.contains("<<")) && n >= i32::MIN.into() {
                    32
                } else {
                    bits
                };
        }
        (0..1 << bits).contains(&n).then_some(n)
    };
    Some(Value::Integer(Integer {
        on_64_bit: fit(number.on_64_bit, 64)?,
        on_32_bit: fit(number.on_32_bit, 32)?,
        ..number
    }))
}

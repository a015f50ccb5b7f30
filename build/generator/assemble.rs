//! Joins bindgen's declarations, the outline of the headers and the hand-written modules into the model.

use super::clang::Clang;
use super::gate::{Clause, Gate, Version};
use super::headers::{Headers, REMEDY};
use super::listing::Listing;
use super::model::{Api, Constant, Item, Kind, Type, function_of};
use super::outline::{self, Macro, Outline};
use super::source::{self, Declaration, Form};
use super::tables::table;
use super::{Mode, Result, constants, types};
use std::collections::{BTreeSet, HashSet};
use std::fs;
use std::path::PathBuf;

pub fn api(headers: &Headers, mode: Mode) -> Result<Api> {
    let outline = outline::scan(headers);
    let listing = Listing::recall(mode)?;
    let version = *outline.versions.last().ok_or_else(|| {
        format!("CL/cl_version.h in `{}` defines no OpenCL version.\n{REMEDY}", headers.folder.display())
    })?;
    let clang = Clang { headers, version };

    let (ours, vendors) = hand_written()?;
    let our_names: HashSet<&str> = ours.iter().map(|item| item.name.as_str()).collect();
    let mut theirs = types::tidy(clang.declarations()?);
    theirs.extend(macros(&clang, &outline, &our_names, mode)?);
    theirs.retain(|(name, _)| !our_names.contains(name.as_str()));
    theirs.sort_by_key(|(name, _)| outline.places.get(name).map(|place| place.order));

    let mut api = Api::default();
    api.versions = outline.versions.iter().copied().collect();
    api.vendors = vendors;
    let mut without_feature = BTreeSet::new();
    for (name, kind) in theirs {
        let mut item = placed(&name, kind, &outline, &listing);
        if mode == Mode::User {
            item.gate = existing_features(&item.providers, &listing, &api.versions, &mut without_feature);
        }
        api.add(item);
    }
    for name in without_feature {
        println!(
            "cargo::warning=the headers define {name}, which has no cargo feature yet: its items need none"
        );
    }
    ours.into_iter().for_each(|item| api.add(item));

    add_function_pointers(&mut api);
    constants::classify(&mut api, &outline, &listing, mode)?;
    types::settle(&mut api, &listing)?;
    super::queries::attach(&mut api, mode)?;
    Ok(api)
}

/// The items of `src/vendor`, and the functions that stand for C's macros and inline functions.
/// Also the vendors whose module includes its Khronos items.
fn hand_written() -> Result<(Vec<Item>, Vec<String>)> {
    let folder = fs::read_dir("src/vendor").map_err(|error| format!("cannot read src/vendor: {error}"))?;
    let mut paths: Vec<PathBuf> = folder.flatten().map(|entry| entry.path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "rs"));
    paths.sort();
    paths.extend(["src/version.rs", "src/half.rs"].map(PathBuf::from));

    let (mut items, mut vendors) = (Vec::new(), Vec::new());
    for path in paths {
        let text = super::read(&path)?;
        let included = text.split_once("generated!(\"vendor/").and_then(|(_, rest)| rest.split('.').next());
        vendors.extend(included.map(str::to_owned));
        let declarations = source::read(&text).map_err(|e| format!("{}: {e}", path.display()))?;
        for Declaration { name, form, gate, docs } in declarations {
            let mut kind = Kind::from(form);
            if let Kind::Constant(constant) = &mut kind {
                let returns = docs.split_once("Returns `").and_then(|(_, rest)| rest.split('`').next());
                constant.returns = returns.map(str::to_owned);
            }
            items.push(Item { hand_written: true, ..Item::new(&name, kind, gate) });
        }
    }
    Ok((items, vendors))
}

impl From<Form> for Kind {
    fn from(form: Form) -> Kind {
        match form {
            Form::Constant(ty, value) => {
                Kind::Constant(Constant { ty, value, groups: Vec::new(), returns: None })
            }
            Form::Alias(ty) => Kind::Alias(ty),
            Form::Record(record) => Kind::Record(record),
            Form::ExternFunction(signature) => Kind::Function(signature),
            Form::ConstFunction(signature) => Kind::Helper(signature),
        }
    }
}

/// Evaluates every `CL_` macro, and lets none go missing in silence.
fn macros(clang: &Clang, outline: &Outline, ours: &HashSet<&str>, mode: Mode) -> Result<Vec<(String, Kind)>> {
    let ignored = table!("ignored.txt");
    let (mut objects, mut functions) = (Vec::new(), Vec::new());
    for (name, place) in &outline.places {
        let is_api =
            || name.starts_with("CL_") && ignored.keys_of(name).is_empty() && !ours.contains(name.as_str());
        match &place.definition {
            Some(Macro::Object(body)) if is_api() && !body.is_empty() => objects.push(name.as_str()),
            Some(Macro::Function) if is_api() => functions.push(name.as_str()),
            _ => {}
        }
    }
    ignored.check_all_used(mode)?;
    objects.sort_unstable();
    functions.sort_unstable();

    let values = clang.macros(&objects)?;
    for name in objects.iter().chain(&functions).filter(|&&name| !values.contains_key(name)) {
        mode.complain(format!("the macro {name} is not a number or a string, so it is left out"))?;
    }
    Ok(values.into_iter().map(|(name, form)| (name, form.into())).collect())
}

fn placed(name: &str, kind: Kind, outline: &Outline, listing: &Listing) -> Item {
    if let Some(known) = listing.get(name) {
        return Item {
            deprecated_since: known.deprecated_since,
            ..Item::new(name, kind, known.providers.clone())
        };
    }
    let place = outline.places.get(name);
    let last_good = place.and_then(|place| place.deprecated_after);
    Item {
        deprecated_since: last_good
            .and_then(|last| outline.versions.iter().copied().find(|&next| next > last)),
        ..Item::new(name, kind, place.map_or_else(Gate::always, |place| place.providers.clone()))
    }
}

/// Newer headers can name an extension or a version that Cargo.toml does not.
fn existing_features(
    gate: &Gate,
    listing: &Listing,
    versions: &[Version],
    missing: &mut BTreeSet<String>,
) -> Gate {
    let existing = |clause: &Clause| {
        let mut clause = clause.clone();
        missing.extend(clause.feature.take_if(|feature| !listing.has_feature(feature)));
        let has_feature =
            |version: &Version| *version == Version::FIRST || listing.has_feature(&version.feature());
        if !has_feature(&clause.version) {
            missing.insert(clause.version.feature());
            clause.version = versions.iter().copied().rfind(has_feature).unwrap_or(Version::FIRST);
        }
        clause
    };
    gate.clauses().iter().map(existing).collect()
}

/// Makes each function one signature and a set of pointer types, whichever of them the source had.
fn add_function_pointers(api: &mut Api) {
    for index in 0..api.items.len() {
        let pointer = &api.items[index];
        let (Some(name), Kind::Alias(Type::Function(signature))) =
            (function_of(&pointer.name), &pointer.kind)
        else {
            continue;
        };
        let function = Item::new(name, Kind::Function((**signature).clone()), pointer.providers.clone());
        api.add(Item { gate: pointer.gate.clone(), ..function });
    }
    let functions: Vec<String> = api.functions().map(|(function, _)| function.name.clone()).collect();
    for name in functions.iter().flat_map(|name| [format!("{name}_t"), format!("{name}_fn")]) {
        api.add(Item::new(&name, Kind::Alias(Type::named("c_void")), Gate::default()));
    }

    for index in 0..api.items.len() {
        let name = &api.items[index].name;
        let Some(function) = function_of(name).and_then(|function| api.get(function)) else { continue };
        let Kind::Function(signature) = &function.kind else { continue };
        // One pointer type spells the signature out, and the others name it.
        let by_hand = format!("{}_fn", function.name);
        let is_ours = api.get(&by_hand).is_some_and(|pointer| pointer.hand_written);
        let spelt_out = if is_ours { by_hand } else { format!("{}_t", function.name) };
        let ty = if *name == spelt_out {
            Type::Function(Box::new(signature.clone()))
        } else {
            Type::Named(spelt_out)
        };
        api.items[index] = Item {
            gate: function.gate.clone(),
            hand_written: api.items[index].hand_written,
            ..Item::new(name, Kind::FunctionPointer(function.name.clone(), ty), function.providers.clone())
        };
    }
}

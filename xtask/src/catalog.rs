//! The catalog, in `api.txt` and `scoped.txt`: the model written out, a row for every public name.
//!
//! Each struct is taken apart with no `..`, so a new fact does not compile until it is listed.

use generator::emit::text::identifier;
use generator::model::*;

const COLUMNS: &str = "name\tkind\tgate\ttype\tvalue\tprovided by\tgroups\tdeprecated since\tattributes";

pub fn files(api: &Api) -> [(String, String); 2] {
    let Api {
        items,
        groups,
        extensions,
        features,
        vendors,
        well_known: _,
        routes: _,
        behavior: _,
        units: _, // The pages of opencl-call show them.
        extension_objects: _,
        slots: _,
        positions: _,
        measures: _,
        conflicts: _,
    } = api;
    let mut rows: Vec<_> = items.iter().map(|item| row(api, item)).collect();
    for (feature, implied) in features {
        let attributes = extensions.get(feature).map(|it| extension(feature, it)).unwrap_or_default();
        rows.push(format!("{feature}\tfeature\talways\t\t{}\t\t\t\t{attributes}", implied.join(" ")));
    }
    let mut scoped = Vec::new();
    for vendor in vendors {
        for item in items.iter().filter(|item| item.is_by(vendor)) {
            scoped.push(format!("vendor::{vendor}::{0}\tscoped\t{1}\t\t{0}", item.name, item.gate));
        }
    }
    for (name, group @ Group { ty, kind, members: _ }) in groups {
        let kind = match kind {
            GroupKind::Enumeration => "enumeration".to_owned(),
            GroupKind::Mask => "mask".to_owned(),
            GroupKind::Errors => "errors".to_owned(),
            GroupKind::PropertyKeys => "keys".to_owned(),
            GroupKind::Queries { functions } => format!("queries={}", functions.join(" ")),
        };
        rows.push(format!("meta::{name}\tgroup\talways\t{ty}\t\t\t\t\t{kind}"));
        scoped.push(format!("meta::{name}::GROUP\tscoped\talways"));
        for (Member { short_name, item: _ }, item) in api.members(group) {
            scoped.push(format!(
                "meta::{name}::{}\tscoped\t{}\t\t{}",
                identifier(short_name),
                item.gate,
                item.name
            ));
        }
    }
    [("api.txt", rows), ("scoped.txt", scoped)].map(|(name, mut rows)| {
        rows.sort();
        (name.to_owned(), rows.iter().fold(format!("{COLUMNS}\n"), |text, row| text + row.trim_end() + "\n"))
    })
}

/// The last column: `flag; key=a b; ...`.
#[derive(Default)]
struct Attributes(Vec<String>);

impl Attributes {
    fn flag(&mut self, name: &str, is_set: bool) {
        self.0.extend(is_set.then(|| name.to_owned()));
    }

    fn list<T: ToString>(&mut self, key: &str, values: impl IntoIterator<Item = T>) {
        let values: Vec<String> = values.into_iter().map(|value| value.to_string()).collect();
        self.0.extend((!values.is_empty()).then(|| format!("{key}={}", values.join(" "))));
    }

    /// Each handle that a parameter, a field or the result holds, at any depth.
    fn handles<'a>(&mut self, places: impl Iterator<Item = (&'a str, &'a Type)>) {
        let leaves = places.flat_map(|(place, ty)| ty.leaves().into_iter().map(move |leaf| (place, leaf)));
        let handles = leaves.filter(|(_, leaf)| matches!(leaf, Type::Handle(_)));
        self.list("handles", handles.map(|(place, handle)| format!("{place}:{handle}")));
    }

    /// `@name=role null=when` for each parameter that is more than a number, and `@callback.name` for a callback's.
    fn parameters(&mut self, prefix: &str, signature: &Signature) {
        // The Safety sections show the notes.
        for Parameter { name, ty, role, null, note: _ } in &signature.parameters {
            let null = (*null != Null::Never).then(|| format!("null={null}"));
            let role = (*role != Role::Value).then(|| role.to_string());
            self.list(&format!("{prefix}{name}"), role.into_iter().chain(null));
            if let Type::Function(callback) = ty {
                self.parameters(&format!("{prefix}{name}."), callback);
            }
        }
    }

    fn payload(&mut self, key: &str, payload: &Option<Payload>) {
        let Some(Payload { shape, group, spelling, element_spelling: _ }) = payload else { return };
        self.list(key, [spelling]);
        self.list(&format!("{key} as"), [spell(shape)]);
        self.list(&format!("{key} of"), group);
    }
}

fn spell(shape: &Shape) -> String {
    match shape {
        Shape::Text => "text".to_owned(),
        Shape::Texts => "texts".to_owned(),
        Shape::Bytes => "bytes".to_owned(),
        Shape::One(ty) => ty.to_string(),
        Shape::Array(ty, length) => format!("{length} of {ty}"),
        Shape::List(ty) => format!("list of {ty}"),
        Shape::Binaries { sizes } => format!("binaries of {sizes}"),
    }
}

fn extension(name: &str, extension: &Extension) -> String {
    // Its needs and aliases are the values of the features' rows, and its items name it in theirs.
    let Extension { is_beta, version, reported_as, is_reported, needs: _, aliases: _, items: _ } = extension;
    let mut attributes = Attributes::default();
    attributes.flag("beta", *is_beta);
    attributes.list("version", (*version > Version::FIRST).then_some(version));
    attributes.flag("unreported", !is_reported);
    attributes.list("reported as", (reported_as != name).then_some(reported_as));
    attributes.0.join("; ")
}

/// Its row in `api.txt`.
fn row(api: &Api, item: &Item) -> String {
    // The generated docs show the prose, and the extensions' rows the versions of `availability`.
    let Item { name, kind, providers, gate, deprecated_since, hand_written, availability: _, prose: _ } =
        item;
    let mut attributes = Attributes::default();
    attributes.flag("hand-written", *hand_written);
    let WellKnown {
        status,
        boolean,
        versions,
        missing_function,
        query_parameter: _,
        platform: _,
        oldest_loader: _,
    } = &api.well_known;
    attributes.flag("status", name == status);
    attributes.flag("boolean", name == boolean);
    attributes.flag("version", versions.contains(name));
    attributes.flag("for a missing function", name == missing_function);

    attributes.0.extend(api.routes.get(name).map(Route::to_string));
    attributes.list("behavior", api.behavior_of(name));
    attributes.list("made by", api.extension_objects.get(name).and_then(|object| object.extension.as_ref()));

    let (mut value, mut groups) = (String::new(), String::new());
    let (kind, ty) = match kind {
        Kind::Constant(it) => {
            (value, groups) = (constant(it, &mut attributes), it.groups.join(" "));
            ("const", it.ty.to_string())
        }
        Kind::Alias(ty) | Kind::FunctionPointer(_, ty) => ("type", ty.to_string()),
        Kind::Handle(Handle { retain, release, invalid, is_sync }) => {
            attributes.flag("handle", true);
            attributes.flag("sync", *is_sync);
            attributes.list("retain", retain);
            attributes.list("release", release);
            attributes.list("invalid", invalid);
            ("type", "*mut c_void".to_owned())
        }
        Kind::Record(record) => {
            let Record { fields, overlays, alignment, content, second_type_of, is_union: _ } = record;
            attributes.handles(record.members().map(|field| (field.name.as_str(), &field.ty)));
            let overlay =
                |Overlay { member, host }: &Overlay| format!("{}:{}@{}", member.name, member.ty, host.name);
            attributes.list("overlays", overlays.iter().map(overlay));
            attributes.list("repr", alignment.to_string().strip_prefix(", "));
            attributes.flag("integers", *content != Content::Mixed);
            attributes.flag("unpadded", *content == Content::UnpaddedIntegers);
            attributes.list("second type of", second_type_of);
            (record.keyword(), Field::join(fields))
        }
        Kind::Vector(element, length) => ("vector", format!("[{element}; {length}]")),
        Kind::Function(it) => ("fn", function(it, &mut attributes)),
        Kind::Helper(signature) => ("const fn", signature.to_string()),
    };
    let deprecated = deprecated_since.map(Version::feature).unwrap_or_default();
    let attributes = attributes.0.join("; ");
    format!("{name}\t{kind}\t{gate}\t{ty}\t{value}\t{providers}\t{groups}\t{deprecated}\t{attributes}")
}

/// Gives its value.
fn constant(constant: &Constant, attributes: &mut Attributes) -> String {
    let Constant { value, guest_in, query, key_value, ty: _, groups: _ } = constant;
    attributes.flag("hex", matches!(value, Value::Integer(number) if number.hex));
    attributes.list("guest in", guest_in);
    attributes.payload("takes", key_value);
    if let Some(Query { function, returns, input, length, group: _, short_name: _ }) = query {
        attributes.list("query", [function]);
        attributes.payload("returns", returns);
        attributes.list("input", input.iter().map(spell));
        match length {
            Length::Asked => {}
            Length::CountedBy(query) => attributes.list("counted by", [query]),
            Length::AtMost(length) => attributes.list("at most", [length]),
        }
    }
    match value {
        Value::Integer(n) if n.on_32_bit == n.on_64_bit => n.on_64_bit.to_string(),
        Value::Integer(n) => format!("{} (32-bit: {})", n.on_64_bit, n.on_32_bit),
        Value::Float(x) => format!("{x:?}"),
        Value::Text(text) => format!("{text:?}"),
    }
}

/// Gives its signature.
fn function(function: &Function, attributes: &mut Attributes) -> String {
    let Function { signature, outcome, returns, page, errors, creates } = function;
    let parameters = signature.parameters.iter().map(|it| (it.name.as_str(), &it.ty));
    attributes.handles(parameters.chain(signature.result.iter().map(|ty| ("return", ty))));
    match outcome {
        Outcome::Status => attributes.list("status in", ["return"]),
        Outcome::Pointer { status } => attributes.list("status in", [status.as_deref().unwrap_or("null")]),
        Outcome::Nothing | Outcome::Other => attributes.list("status in", function.status_parameter()),
    }
    let created = |Created { parameter, released_by }: &Created| {
        format!("{}:{released_by}", parameter.as_deref().unwrap_or("return"))
    };
    attributes.list("released by", creates.iter().map(created));
    attributes.list("errors", errors);
    if let Page::Reference(page) | Page::Specification(page) = page {
        attributes.list("page", [page]);
    }
    attributes.parameters("@", signature);
    attributes.list("@return", (*returns != Returned::Value).then_some(returns));
    signature.to_string()
}

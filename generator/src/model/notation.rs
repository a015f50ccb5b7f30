//! The words in which tables/parameters.txt and tables/behavior.txt state their facts, and api.txt lists them.

use super::behavior::Behavior;
use super::parameters::*;
use std::fmt;

/// What one row of the table says.
pub enum ParameterFact {
    Role(Role, Null),
    Null(Null),
    Returned(Returned),
}

impl ParameterFact {
    /// `find` gives the parameter that a name in brackets stands for. The result is `None` if there is none, or if the
    /// text is malformed.
    pub fn parse(text: &str, find: &dyn Fn(&str) -> Option<Partner>) -> Option<ParameterFact> {
        let terms: Vec<Term> = text.split(' ').map(|term| Term::parse(term, find)).collect::<Option<_>>()?;
        let mut rest = &terms[..];
        let null = take(&mut rest, "null", Null::from_term)?;
        let role = match rest {
            [] => return null.map(ParameterFact::Null),
            [term] if term.key == "result" && null.is_none() => {
                return Returned::from_term(term).map(ParameterFact::Returned);
            }
            [term] if term.key.is_empty() => Role::from_term(term)?,
            _ => {
                let kept = take(&mut rest, "kept", Kept::from_term)?.unwrap_or(Kept::Call);
                let elements = take(&mut rest, "of", Elements::from_term)?.unwrap_or(Elements::Data);
                let [access @ Term { key: "", .. }, extent @ Term { key: "", .. }] = rest else {
                    return None;
                };
                let (access, extent) = (Access::from_term(access)?, Extent::from_term(extent)?);
                Role::Memory(Memory { access, extent, elements, kept })
            }
        };
        Some(ParameterFact::Role(role, null.unwrap_or(Null::Never)))
    }
}

impl Behavior {
    /// `find` and the result are as for [`ParameterFact::parse`].
    pub fn parse(text: &str, find: &dyn Fn(&str) -> Option<Partner>) -> Option<Behavior> {
        Behavior::from_term(&Term::parse(text, find).filter(|term| term.key.is_empty())?)
    }
}

/// `key=word(partner,partner)`, of which only the word is required.
struct Term<'a> {
    key: &'a str,
    word: &'a str,
    partners: Vec<Partner>,
}

impl<'a> Term<'a> {
    fn parse(text: &'a str, find: &dyn Fn(&str) -> Option<Partner>) -> Option<Self> {
        let (key, text) = text.split_once('=').unwrap_or(("", text));
        let (word, list) = text.split_once('(').unwrap_or((text, ")"));
        let partner =
            |name: &str| if name.parse::<usize>().is_ok() { Some(name.to_owned()) } else { find(name) };
        let partners = list.strip_suffix(')')?.split_terminator(',').map(partner).collect::<Option<_>>()?;
        Some(Term { key, word, partners })
    }
}

/// Removes and reads the last term, if it has this key. The outer `None` means that it is malformed.
fn take<T>(terms: &mut &[Term], key: &str, read: fn(&Term) -> Option<T>) -> Option<Option<T>> {
    let Some((last, rest)) = terms.split_last().filter(|(last, _)| last.key == key) else {
        return Some(None);
    };
    *terms = rest;
    read(last).map(Some)
}

fn term(word: &str, partners: &[&str]) -> String {
    if partners.is_empty() { word.to_owned() } else { format!("{word}({})", partners.join(",")) }
}

/// Reads and writes a type from one list, so that the table and the catalog cannot disagree. Each entry is a word, its
/// partners, and a value that is also a pattern. `read` and `write` have the match arms that do not fit that form.
macro_rules! words {
    ($ty:ident {
        $($word:literal [$($partner:ident),*] => ($($value:tt)*),)*
    } $(read { $($read:tt)* })? $(write { $($write:tt)* })?) => {
        impl $ty {
            fn from_term(term: &Term) -> Option<Self> {
                match (term.word, &term.partners[..]) {
                    $(($word, [$($partner),*]) => {
                        $(let $partner = $partner.clone();)*
                        Some($($value)*)
                    })*
                    $($($read)*)?
                    _ => None,
                }
            }
        }

        impl fmt::Display for $ty {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str(&match self {
                    $($($value)* => term($word, &[$($partner),*]),)*
                    $($($write)*)?
                })
            }
        }
    };
}

words!(Role {
    "blocking" [] => (Role::Blocking),
    "retained" [] => (Role::Object(Reference::Retained)),
    "released" [] => (Role::Object(Reference::Released)),
    "foreign" [] => (Role::Foreign),
    "address" [] => (Role::Address(Address::Any)),
    "shared-address" [] => (Role::Address(Address::Shared { size: None })),
    "shared-address" [size] => (Role::Address(Address::Shared { size: Some(size) })),
    "freed-address" [] => (Role::Address(Address::Freed)),
    "unmapped-address" [] => (Role::Address(Address::Unmapped)),
    "runs-repeatedly" [data] => (Role::Callback(Callback { runs: Runs::Repeatedly, data })),
    "runs-until-replaced" [data] => (Role::Callback(Callback { runs: Runs::UntilReplaced, data })),
    "runs-during-call" [data] => (Role::Callback(Callback { runs: Runs::DuringCall, data })),
    "runs-on-destruction" [data] => (Role::Callback(Callback { runs: Runs::OnDestruction, data })),
    "runs-after-build" [data] => (Role::Callback(Callback { runs: Runs::AfterBuild, data })),
    "runs-on-status" [data] => (Role::Callback(Callback { runs: Runs::OnStatus, data })),
    "runs-as-command" [data] => (Role::Callback(Callback { runs: Runs::AsCommand, data })),
    "user-data" [] => (Role::UserData { callback: None }),
    "user-data" [callback] => (Role::UserData { callback: Some(callback) }),
    "unknown" [] => (Role::Unknown),
} write {
    // The resolver derives these, so no row states them.
    Role::Value => "value".to_owned(),
    Role::Length => "length".to_owned(),
    Role::Status => "status".to_owned(),
    Role::Object(Reference::Borrowed) => "object".to_owned(),
    Role::Total { of } => term("total", &[of]),
    Role::Memory(Memory { access, extent, elements, kept }) => {
        let elements = if *elements == Elements::Data { String::new() } else { format!(" of={elements}") };
        let kept = if *kept == Kept::Call { String::new() } else { format!(" kept={kept}") };
        format!("{access} {extent}{elements}{kept}")
    }
});

words!(Null {
    "never" [] => (Null::Never),
    "allowed" [] => (Null::Allowed),
    "if-empty" [] => (Null::IfEmpty),
    "always" [] => (Null::Always),
    "with-callback" [] => (Null::WithCallback),
    "by-flags" [flags] => (Null::ByFlags(flags)),
    "sometimes" [] => (Null::Sometimes),
    "unknown" [] => (Null::Unknown),
});

words!(Access {
    "read" [] => (Access::Read),
    "written" [] => (Access::Write),
    "storage" [] => (Access::ReadWrite),
});

words!(Extent {
    "one" [] => (Extent::One),
    "image-origin" [image] => (Extent::ImageOrigin { image }),
    "counted" [count] => (Extent::Counted(count)),
    "bytes" [size] => (Extent::Bytes(size)),
    "listing" [capacity, total] => (Extent::Listing { capacity, total }),
    "query" [selector, size, total] => (Extent::Query { selector, size, total }),
    "setting" [selector, size] => (Extent::Setting { selector, size }),
    "kernel-argument" [size] => (Extent::KernelArgument(size)),
    "string" [] => (Extent::String),
    "properties" [] => (Extent::Properties),
    "partition" [] => (Extent::Partition),
    "rectangle" [origin, region, row_pitch, slice_pitch] => (Extent::Rectangle { origin, region, row_pitch, slice_pitch }),
    "pixels" [image, region, row_pitch, slice_pitch] => (Extent::Pixels { image, region, row_pitch, slice_pitch }),
    "color" [image] => (Extent::Color { image }),
    "chosen-by" [chooser] => (Extent::ChosenBy(chooser)),
} read {
    ("fixed", [length]) => length.parse().ok().map(Extent::Fixed),
    ("image", description) => Some(Extent::Image(description.to_vec())),
} write {
    Extent::Fixed(length) => format!("fixed({length})"),
    Extent::Image(description) => format!("image({})", description.join(",")),
});

words!(Elements {
    "data" [] => (Elements::Data),
    "objects" [] => (Elements::Objects),
    "new-references" [] => (Elements::NewReferences),
    "strings" [] => (Elements::Strings { lengths: None }),
    "strings" [lengths] => (Elements::Strings { lengths: Some(lengths) }),
    "binaries" [lengths] => (Elements::Binaries { lengths }),
    "addresses" [] => (Elements::Addresses(Address::Any)),
    "shared" [] => (Elements::Addresses(Address::Shared { size: None })),
    "shared" [size] => (Elements::Addresses(Address::Shared { size: Some(size) })),
    "freed" [] => (Elements::Addresses(Address::Freed)),
    "unmapped" [] => (Elements::Addresses(Address::Unmapped)),
    "chosen-by" [chooser] => (Elements::ChosenBy(chooser)),
    "places-in" [memory] => (Elements::PlacesIn(memory)),
    "foreign" [] => (Elements::Foreign),
});

words!(Kept {
    "call" [] => (Kept::Call),
    "command" [] => (Kept::Command { blocking: None }),
    "command" [blocking] => (Kept::Command { blocking: Some(blocking) }),
    "command-buffer" [] => (Kept::CommandBuffer),
    "by-flags" [flags] => (Kept::ByFlags(flags)),
    "object" [] => (Kept::Object),
    "forever" [] => (Kept::Forever),
    "unknown" [] => (Kept::Unknown),
});

words!(Returned {
    "value" [] => (Returned::Value),
    "object" [] => (Returned::Object { despite_error: false }),
    "object-despite-error" [] => (Returned::Object { despite_error: true }),
    "allocation" [size] => (Returned::Allocation { size }),
    "mapping" [object] => (Returned::Mapping { object, size: None }),
    "mapping" [object, size] => (Returned::Mapping { object, size: Some(size) }),
    "function-address" [] => (Returned::FunctionAddress),
    "address" [] => (Returned::Address),
    "unknown" [] => (Returned::Unknown),
});

words!(Behavior {
    "range" [buffer, offset, size] => (Behavior::Range { buffer, offset, size }),
    "block" [buffer, origin, region, row_pitch, slice_pitch] => (Behavior::Block { buffer, origin, region, row_pitch, slice_pitch }),
    "pixels" [image, origin, region] => (Behavior::Pixels { image, origin, region }),
    "packed" [buffer, offset, image, region] => (Behavior::Packed { buffer, offset, image, region }),
    "aligns-to" [alignment] => (Behavior::AlignsTo(alignment)),
    "sets-argument" [index] => (Behavior::SetsArgument(index)),
    "looks-up" [name] => (Behavior::LooksUp(name)),
    "finds-devices" [] => (Behavior::FindsDevices),
    "copies-device-memory" [] => (Behavior::CopiesDeviceMemory),
    "takes-struct" [] => (Behavior::TakesStruct),
    "reads" [object] => (Behavior::Reads(object)),
    "writes" [object] => (Behavior::Writes(object)),
    "launches" [] => (Behavior::Launches),
    "records-launch" [] => (Behavior::RecordsLaunch),
    "replays" [] => (Behavior::Replays),
    "waits-outside" [] => (Behavior::WaitsOutside),
    "crosses-contexts" [] => (Behavior::CrossesContexts),
    "allocates" [] => (Behavior::Allocates),
    "may-list-nothing" [] => (Behavior::MayListNothing),
    "gives-own-functions" [] => (Behavior::GivesOwnFunctions),
    "platform" [] => (Behavior::Platform),
    "device" [] => (Behavior::Device),
    "kernel-argument" [] => (Behavior::KernelArgument),
    "empty-mask" [] => (Behavior::EmptyMask),
    "ends-in-minus-one" [] => (Behavior::EndsInMinusOne),
});

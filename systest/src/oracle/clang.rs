//! Asks clang what the headers hold. Nothing here comes from the generator.

use crate::{ROOT, headers, scratch, succeed};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// Macros that configure a C compiler. The crate has features in their place.
const SWITCHES: [&str; 12] = [
    "CL_API_",
    "CL_EXT_PREFIX_",
    "CL_EXT_SUFFIX_",
    "CL_EXTENSION_WEAK_LINK",
    "CL_CALLBACK",
    "CL_ALIGNED",
    "CL_TARGET_OPENCL_VERSION",
    "CL_USE_DEPRECATED_",
    "CL_ENABLE_BETA_EXTENSIONS",
    "CL_HAS_",
    "CL_PROGRAM_STRING_DEBUG_INFO",
    "CL_NO_PROTOTYPES",
];

/// How the names start in the pinned headers. The system's names start otherwise.
const MACRO_PREFIXES: [&str; 2] = ["CL_", "XCL_"];
const NAME_PREFIXES: [&str; 4] = ["cl", "CL", "pfn_", "xcl"];

fn has_prefix(name: &str, prefixes: &[&str]) -> bool {
    prefixes.iter().any(|prefix| name.starts_with(prefix))
}

/// Every header, as one C file for one version.
pub struct Unit {
    pub folder: PathBuf,
    pub prelude: String,
    /// The folders of an SDK, which take the place of the pinned headers.
    pub sdk: Vec<PathBuf>,
}

#[derive(Default)]
pub struct Names {
    /// Each macro's definition. An enumerator's is empty.
    pub constants: BTreeMap<String, String>,
    /// The macros that only name an extension, as `#define cl_acme_tape 1` does.
    pub markers: Vec<String>,
    pub function_macros: Vec<String>,
    /// Each typedef's C type.
    pub typedefs: BTreeMap<String, String>,
    /// The fields of each struct and union, by its typedef, with their C types.
    pub records: BTreeMap<String, Vec<(String, String)>>,
    /// The name of each struct that has a tag and a definition, by its C type: its typedef, or else its tag.
    pub tagged: BTreeMap<String, String>,
    pub functions: BTreeMap<String, String>,
    pub deprecated: Vec<String>,
    /// An SDK is read for the host alone, and its flags can keep C's signed type.
    pub is_sdk: bool,
}

impl Unit {
    pub fn new(name: &str, version: u32) -> Unit {
        let mut files: Vec<_> =
            fs::read_dir(headers().join("CL")).unwrap().map(|file| file.unwrap().file_name()).collect();
        files.sort();
        let includes: String =
            files.iter().map(|file| format!("#include <CL/{}>\n", file.to_string_lossy())).collect();
        let prelude = format!(
            "#define CL_TARGET_OPENCL_VERSION {version}\n#define CL_ENABLE_BETA_EXTENSIONS\n{includes}"
        );
        Unit { folder: scratch(&format!("oracle/{name}")), prelude, sdk: Vec::new() }
    }

    /// Adds the vendors' structs, and the one function that C hides after 1.0.
    pub fn with_extras(mut self) -> Unit {
        self.prelude = format!(
            "#define CL_USE_DEPRECATED_OPENCL_1_0_APIS\n{}#include \"{ROOT}/systest/c/vendor.h\"\n",
            self.prelude
        );
        self
    }

    /// Gives a compiler the headers, and a file of the prelude and this code.
    pub fn compile(&self, compiler: Command, code: &str) -> Command {
        let source = self.folder.join("unit.c");
        fs::write(&source, format!("{}{code}", self.prelude)).unwrap();
        let mut compiler = self.with_include_path(compiler);
        compiler.arg(source);
        compiler
    }

    pub fn with_include_path(&self, mut compiler: Command) -> Command {
        for folder in if self.sdk.is_empty() { vec![headers()] } else { self.sdk.clone() } {
            compiler.arg("-I").arg(folder);
        }
        compiler.arg("-w").arg(format!("-I{ROOT}/generator/stub_headers/sdk"));
        compiler
    }

    pub fn names(&self, target: &str) -> Names {
        self.names_by(&|| clang(target))
    }

    pub fn names_by(&self, clang: &dyn Fn() -> Command) -> Names {
        let mut names = Names { is_sdk: !self.sdk.is_empty(), ..Names::default() };
        let own = names.is_sdk.then(|| self.own_words(clang()));
        let is_own = |name: &str, prefixes: &[&str]| {
            own.as_ref().map_or(has_prefix(name, prefixes), |own| own.contains(name))
        };
        for line in succeed(self.compile(clang(), "").args(["-E", "-dM"])).lines() {
            let definition = line.trim_start_matches("#define ");
            let (name, body) = definition.split_at(definition.find([' ', '(']).unwrap_or(definition.len()));
            let is_switch =
                name.starts_with('_') || has_prefix(name, &SWITCHES) || body.contains("__attribute__");
            if !is_own(name, &MACRO_PREFIXES) || is_switch || body.trim().is_empty() {
                continue;
            } else if name.starts_with("cl_") && body == " 1" {
                names.markers.push(name.to_owned());
            } else if body.starts_with('(') {
                names.function_macros.push(name.to_owned());
            } else {
                names.constants.insert(name.to_owned(), body.trim().to_owned());
            }
        }
        let dump = succeed(self.compile(clang(), "").args(["-fsyntax-only", "-Xclang", "-ast-dump=json"]));
        names.add_declarations(&serde_json::from_str(&dump).unwrap(), &is_own);
        names
    }

    /// The words of the preprocessed headers that occur in an SDK's files, and in none of the system's.
    fn own_words(&self, clang: Command) -> BTreeSet<String> {
        let (mut own, mut foreign, mut is_own) = (BTreeSet::new(), BTreeSet::new(), false);
        let text = succeed(self.compile(clang, "").args(["-E", "-dD"]));
        for line in text.lines() {
            if line.starts_with("# ") {
                is_own = line.contains("/CL/");
            } else {
                let words = line.split(|c: char| !c.is_alphanumeric() && c != '_');
                (if is_own { &mut own } else { &mut foreign }).extend(words);
            }
        }
        own.difference(&foreign).map(|&word| word.to_owned()).collect()
    }
}

pub fn clang(target: &str) -> Command {
    let mut command = Command::new("clang");
    command.args(["-target", &target.replace("riscv64gc", "riscv64"), "-ffreestanding", "-nostdlibinc"]);
    // The SIMD headers would need a C library on some targets, and add nothing to a layout but alignment.
    command.args(["-U__SSE__", "-U__SSE2__", "-U__MMX__"]);
    command
}

fn children(node: &Value) -> &[Value] {
    node["inner"].as_array().map_or(&[], Vec::as_slice)
}

fn name_and_type(node: &Value) -> Option<(String, String)> {
    Some((node["name"].as_str()?.to_owned(), node["type"]["qualType"].as_str()?.to_owned()))
}

impl Names {
    fn add_declarations(&mut self, unit: &Value, is_own: &dyn Fn(&str, &[&str]) -> bool) {
        let definitions = children(unit).iter().filter(|node| node["completeDefinition"] == true);
        let definitions: HashMap<&str, &Value> =
            definitions.filter_map(|it| Some((it["id"].as_str()?, it))).collect();
        let tags = definitions.values().filter_map(|node| node["name"].as_str());
        self.tagged.extend(tags.map(|tag| (format!("struct {tag}"), tag.to_owned())));
        for node in children(unit) {
            match (node["kind"].as_str().unwrap(), name_and_type(node)) {
                ("EnumDecl", _) => {
                    let enumerators = children(node).iter().filter_map(name_and_type);
                    self.constants.extend(
                        enumerators
                            .filter(|(name, _)| is_own(name, &MACRO_PREFIXES))
                            .map(|(name, _)| (name, String::new())),
                    );
                }
                ("TypedefDecl", Some((name, ty))) => {
                    let record = node["inner"][0]["inner"][0]["decl"]["id"]
                        .as_str()
                        .filter(|_| !ty.contains(['*', '(']));
                    let record = record.and_then(|id| definitions.get(id));
                    if is_own(&name, &NAME_PREFIXES) && !name.starts_with('_') {
                        self.records.extend(record.map(|record| (name.clone(), fields(record))));
                        self.tagged.entry(ty.clone()).and_modify(|it| it.clone_from(&name));
                        self.typedefs.insert(name, ty);
                    }
                }
                ("FunctionDecl", Some((name, ty)))
                    if is_own(&name, &NAME_PREFIXES) && node["storageClass"] != "static" =>
                {
                    if children(node).iter().any(|child| child["kind"] == "DeprecatedAttr") {
                        self.deprecated.push(name.clone());
                    }
                    self.functions.insert(name, ty);
                }
                _ => {}
            }
        }
    }
}

/// The crate shows a vector as its array `s`, and an anonymous union as its first member.
fn fields(record: &Value) -> Vec<(String, String)> {
    let nodes = children(record);
    let field = |(index, node): (usize, &Value)| match node["kind"].as_str() {
        Some("FieldDecl") => name_and_type(node),
        // The field that follows an anonymous union has no name.
        Some("RecordDecl") if nodes.get(index + 1)?["name"].is_null() => {
            children(node).iter().find_map(name_and_type)
        }
        _ => None,
    };
    let mut fields: Vec<_> = nodes.iter().enumerate().filter_map(field).collect();
    if fields.first().is_some_and(|(name, _)| name == "s") {
        fields.truncate(1);
    }
    fields
}

//! A property test: vendors' headers in every style that real SDKs use build, agree with C and give true statuses.
//! Set `SEED` to try other headers.

use fastrand::Rng;
use std::fmt::Write;
use std::fs;
use std::process::Command;
use systest::generation::core_headers_and;
use systest::oracle::sdk::{self, Checked};
use systest::rustc::presence;
use systest::succeed;

const FILES: usize = 16;
const EXTENSIONS_IN_A_FILE: usize = 4;
const CORE_HANDLES: [&str; 7] =
    ["cl_platform_id", "cl_device_id", "cl_context", "cl_command_queue", "cl_mem", "cl_kernel", "cl_event"];

fn one_of<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// One vendor's extension, and what must hold for it.
#[derive(Default)]
struct Extension {
    /// The vendor's tag, in capitals.
    tag: String,
    text: String,
    /// Whether a macro states its name.
    is_marked: bool,
    functions: Vec<String>,
    /// Rust items that compile only if the constants have the right types, with no feature on.
    types: String,
    /// Its handle, if it has one, and whether that has functions to retain and release it.
    handle: Option<(String, bool)>,
}

impl Extension {
    fn new(rng: &mut Rng, index: usize) -> Extension {
        let tag =
            format!("V{}{}", char::from(b'A' + (index / 26) as u8), char::from(b'A' + (index % 26) as u8));
        let mut it = Extension { tag, ..Extension::default() };
        let has_opening = it.opening(rng);
        it.constants(rng);
        it.handle(rng);
        for number in 0..rng.usize(1..4) {
            // A name with no tag at its end can be told from the extension above only by what stands between them.
            let name = match has_opening && rng.u8(..5) == 0 {
                true => format!("__{}_work_{number}", it.tag.to_lowercase()),
                false => format!("clWork{number}{}", it.tag),
            };
            let own = it.handle.clone().filter(|_| rng.bool());
            let first = own.as_ref().map_or(one_of(rng, &CORE_HANDLES), |(handle, _)| handle);
            let result = one_of(
                rng,
                &["cl_int", "int", "void", "cl_mem", "size_t", "void *", "const char *", "cl_code"],
            );
            let middle =
                ["cl_uint", "size_t", "const void *", "cl_int *", "const cl_event *", "cl_float", "cl_bool"];
            let mut parameters = vec![first];
            parameters.extend((0..rng.usize(..3)).map(|_| one_of(rng, &middle)));
            parameters.extend(one_of(rng, &[None, Some("cl_int *"), Some("cl_int *"), Some("int *")]));
            it.function(rng, name, result, &parameters);
        }
        it
    }

    /// Writes a banner and a marker, or one or neither, and returns whether there is any.
    fn opening(&mut self, rng: &mut Rng) -> bool {
        let (tag, name) = (&self.tag, format!("cl_{}_tape", self.tag.to_lowercase()));
        let stars = |title: &str| format!("/********************\n * {title} *\n ********************/\n");
        let banner = match rng.u8(..7) {
            0 => stars(&name),
            1 => stars(&format!("{name} extension")),
            2 => stars(&format!("cl_taped_queue{} extension", tag.to_lowercase())),
            3 => stars("cl_qcom_ion_host_ptr extension") + "#define CL_MEM_ION_HOST_PTR_QCOM 0x40A8\n",
            4 => format!("/* {name} extension */\n"),
            5 => stars("Our own additions"),
            _ => String::new(),
        };
        let marker = match rng.u8(..4) {
            0 => format!("#define {name} 1\n"),
            1 => format!("#define CL_{tag}_TAPE_EXTENSION_NAME \\\n    \"{name}\"\n"),
            _ => String::new(),
        };
        self.is_marked = !marker.is_empty();
        self.text += &format!("\n{banner}{marker}");
        self.is_marked || !banner.is_empty()
    }

    fn constants(&mut self, rng: &mut Rng) {
        let groups = [
            ("/* cl_device_info */", "cl_device_info", format!("{:#X}", rng.u16(0x7000..))),
            ("/* cl_mem_flags - bitfield */", "cl_mem_flags", format!("(1 << {})", rng.u8(28..32))),
            ("// Additional cl_command_type", "cl_command_type", rng.u16(..).to_string()),
            ("/* Error codes */", "cl_int", rng.i16(..-7000).to_string()),
        ];
        for (number, (comment, ty, value)) in groups.into_iter().enumerate() {
            let (comment, ty) = if rng.bool() { (comment, ty) } else { ("", "i32") };
            let name = format!("CL_TOKEN_{number}_{}", self.tag);
            writeln!(self.text, "\n{comment}\n#define {name} {value}").unwrap();
            writeln!(self.types, "const _: {ty} = {name};").unwrap();
        }
        let name = format!("cl_record_{}", self.tag.to_lowercase());
        let field = |number| {
            let ty =
                one_of(rng, &["cl_uchar", "cl_ushort", "cl_uint", "cl_ulong", "size_t", "void *", "cl_mem"]);
            format!("{ty} field_{number}; ")
        };
        writeln!(self.text, "\ntypedef struct {{ {}}} {name};", String::from_iter((0..4).map(field)))
            .unwrap();
        writeln!(self.types, "const _: Option<{name}> = None;").unwrap();
    }

    fn handle(&mut self, rng: &mut Rng) {
        let (tag, name) = (self.tag.clone(), format!("cl_tape_{}", self.tag.to_lowercase()));
        let Some((before, after)) = one_of(rng, &[None, Some(("_", "")), Some(("_", "")), Some(("", "_s"))])
        else {
            return;
        };
        writeln!(self.text, "typedef struct {before}{name}{after} *{name};").unwrap();
        self.function(rng, format!("clCreateTape{tag}"), &name, &["cl_context", "cl_int *"]);
        let is_counted = rng.bool();
        for verb in &["Play", "Retain", "Release"][..if is_counted { 3 } else { 1 }] {
            self.function(rng, format!("cl{verb}Tape{tag}"), "cl_int", &[&name]);
        }
        self.handle = Some((name, is_counted));
    }

    fn function(&mut self, rng: &mut Rng, name: String, result: &str, types: &[&str]) {
        let (style, last) = (rng.u8(..3), one_of(rng, &["errcode_ret", "status", "err", "__status"]));
        // The C library's style has the names of the generated code's own variables.
        let first = one_of(rng, &["argument_0", "__address", "__platform", "__result", "__f"]);
        let parameter = |(index, ty): (usize, &&str)| {
            let name = match index {
                0 => first.to_owned(),
                _ if index + 1 == types.len() => last.to_owned(),
                _ => format!("argument_{index}"),
            };
            [ty.to_string(), format!("{ty} /* {name} */"), format!("{ty} {name}")][usize::from(style)].clone()
        };
        let list =
            Vec::from_iter(types.iter().enumerate().map(parameter)).join(one_of(rng, &[", ", ",\n    "]));
        let prototype = match rng.bool() {
            true => format!(
                "extern CL_API_ENTRY {result} CL_API_CALL\n{name}({list}) CL_API_SUFFIX__VERSION_1_0;\n"
            ),
            false => format!("{result} {name}({list});\n"),
        };
        let pointer = format!("typedef {result} (CL_API_CALL *{name}_fn)({list});\n");
        self.text += &match rng.u8(..6) {
            0 if name.starts_with("cl") => pointer,
            1 => prototype + &pointer,
            2 => format!(
                "#ifdef CL_USE_DEPRECATED_OPENCL_{}_APIS\n{prototype}#endif\n",
                one_of(rng, &["1_1", "2_0"])
            ),
            _ => prototype,
        };
        self.functions.push(name);
    }
}

#[test]
fn every_style_builds_agrees_with_c_and_gives_true_statuses() {
    let seed = std::env::var("SEED").map_or(26, |seed| seed.parse().unwrap());
    let rng = &mut Rng::with_seed(seed);
    let extensions =
        Vec::from_iter((0..FILES * EXTENSIONS_IN_A_FILE).map(|index| Extension::new(rng, index)));
    let folder = core_headers_and("vendor styles", "#pragma once\ntypedef cl_int cl_code;\n");
    for (number, extensions) in extensions.chunks(EXTENSIONS_IN_A_FILE).enumerate() {
        let text = String::from_iter(extensions.iter().map(|it| it.text.as_str()));
        let text = format!("#include <CL/opencl.h>\n{text}").replace('\n', one_of(rng, &["\n", "\r\n"]));
        fs::write(folder.join(format!("CL/cl_vendor_{number}.{}", one_of(rng, &["h", "H"]))), text).unwrap();
    }

    let checked = sdk::check("vendor styles", &[folder]);
    assert_eq!(checked.gaps, [""; 0]);
    only_a_marked_extension_must_be_listed(&checked, &extensions);
    each_object_goes_to_the_platform_that_created_it(&checked, &extensions);

    let functions = Vec::from_iter(extensions.iter().flat_map(|it| &it.functions));
    let types = String::from_iter(extensions.iter().map(|it| it.types.as_str()));
    checked.run.accepts(
        "api",
        &format!("use opencl_sys::*;\n{types}{}", presence("opencl_sys::api", &functions, &[])),
    );
}

fn only_a_marked_extension_must_be_listed(Checked { calls, .. }: &Checked, extensions: &[Extension]) {
    let on_a_driver_that_lists_nothing = calls.on("u");
    for Extension { functions, is_marked, text, .. } in extensions {
        for function in functions {
            let was_refused = on_a_driver_that_lists_nothing[&format!("api::{function}")].reached == 0;
            assert_eq!(was_refused, *is_marked, "{function} in:\n{text}");
        }
    }
}

/// Both platforms have every function. An object whose last reference is gone belongs to neither.
fn each_object_goes_to_the_platform_that_created_it(Checked { run, .. }: &Checked, extensions: &[Extension]) {
    let (mut steps, mut expected) = (String::new(), String::new());
    for (tag, (_, is_counted)) in extensions.iter().filter_map(|it| Some((&it.tag, it.handle.as_ref()?))) {
        steps += &format!("let tapes = contexts.map(|it| clCreateTape{tag}(it, &mut 0));\n");
        let verbs =
            if *is_counted { &["Play", "Retain", "Release", "Release", "Play"][..] } else { &["Play"] };
        for (index, verb) in verbs.iter().enumerate() {
            steps += &format!(
                "show(\"{verb} {tag}\", tapes.map(|it| (cl{verb}Tape{tag}(it), mock_take_reached())));\n"
            );
            let outcome = if index == 4 { "[(-59, 0), (-59, 0)]" } else { "[(0, 1), (0, 2)]" };
            expected += &format!("{verb} {tag} {outcome}\n");
        }
    }
    let main = format!(
        "use opencl_sys::api::*;
        unsafe extern \"C\" {{ safe fn mock_take_reached() -> i32; }}
        fn show(what: &str, outcomes: [(i32, i32); 2]) {{ println!(\"{{what}} {{outcomes:?}}\") }}
        fn main() {{ unsafe {{
            let mut contexts = [cl_context::null(); 2];
            assert_eq!(clGetPlatformIDs(2, contexts.as_mut_ptr().cast(), &mut 0), 0);
            {steps}
        }} }}"
    );
    assert!(expected.contains("Retain"), "no extension has a counted handle");
    assert_eq!(
        succeed(Command::new(run.build_user(&main)).env("PLATFORMS", "hh").env("MOCK_STATUS", "0")),
        expected
    );
}

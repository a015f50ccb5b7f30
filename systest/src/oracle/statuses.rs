//! Calls every extension function of an SDK on a mock driver. C's types say where each one's status must be.

use super::clang::{Names, Unit};
use super::types::parameters;
use crate::catalog::{CURRENT, Row, rows};
use crate::generation::Run;
use crate::{ROOT, c, succeed};
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// The status that the mock's functions give. No driver and no refusal has it.
const DRIVER_S_STATUS: i32 = -7777;
const INVALID_OPERATION: i32 = -59;

/// The start of the program. Each call prints the function, the way to it, the platform that it reached, and its status.
const CALLER: &str = r#"#![allow(warnings)]
use core::{ffi::c_void, mem::*, ptr::null_mut};
use opencl_sys::{api, extensions::Extensions};
unsafe extern "C" { safe fn mock_take_reached() -> i32; }
unsafe fn word<T>(address: *mut c_void) -> T { transmute_copy(&address) }
unsafe fn is_zero<T>(result: T) -> bool { core::slice::from_raw_parts((&raw const result).cast::<u8>(), size_of::<T>()).iter().all(|&it| it == 0) }
fn report(name: &str, status: i32, is_zero: bool) { println!("{name} {} {status} {is_zero}", mock_take_reached()) }
fn main() { unsafe {
    let (mut platforms, mut count) = ([api::cl_platform_id::null(); 2], 0);
    assert_eq!(api::clGetPlatformIDs(2, platforms.as_mut_ptr(), &mut count), 0);
    let platform = platforms[count as usize - 1];
    let (table, object) = (Extensions::load_for_api(platform), platform.as_raw());
    let (mut list, mut properties) = ([object; 4], [api::CL_CONTEXT_PLATFORM, object as isize, 0]);
    let (list, properties) = (list.as_mut_ptr() as *mut c_void, properties.as_mut_ptr() as *mut c_void);
"#;

#[derive(Clone, Copy, Debug, PartialEq)]
enum StatusIn {
    Result,
    LastParameter,
    Nowhere,
}

struct Function<'a> {
    name: &'a str,
    result: &'a str,
    parameters: Vec<&'a str>,
    status: StatusIn,
    /// Whether `api` must have it: the crate knows it, or a parameter is an object.
    is_in_api: bool,
    /// Whether only some revisions of its extension have this signature.
    has_changed: bool,
}

/// A program that calls each function through `api` and through its table, and the mock that it is linked to.
pub struct Calls {
    program: PathBuf,
    /// Where each call's status is, and whether its function has changed. A call's name is `api::f` or `table.f`.
    expected: BTreeMap<String, (StatusIn, bool)>,
}

/// What one call did.
#[derive(Debug)]
pub struct Call {
    /// One more than the index of the platform that it reached, or 0.
    pub reached: usize,
    status: i32,
    is_result_zero: bool,
}

impl Calls {
    /// The run's library must have been built.
    pub fn build(unit: &Unit, names: &Names, run: &Run) -> Calls {
        let functions = functions(names);
        fs::write(unit.folder.join("functions.h"), unit.prelude.clone() + &mock(names, &functions)).unwrap();
        let mut compiler = unit.with_include_path(c::compiler());
        compiler
            .args(["-shared", "-O0", "-I"])
            .arg(&unit.folder)
            .arg(format!("{ROOT}/systest/c/sdk_driver.c"));
        succeed(compiler.arg("-o").arg(run.out_dir.join("libOpenCL.so")));

        let (mut main, mut expected) = (CALLER.to_owned(), BTreeMap::new());
        for function in &functions {
            for way in ["table."].into_iter().chain(function.is_in_api.then_some("api::")) {
                let name = format!("{way}{}", function.name);
                main += &call(names, function, &name);
                expected.insert(name, (function.status, function.has_changed));
            }
        }
        Calls { program: run.build_user(&(main + "} }")), expected }
    }

    pub fn count(&self) -> usize {
        self.expected.len()
    }

    /// Makes every call on objects of the last platform, and checks that its status is true to what it reached.
    /// `c/sdk_driver.c` explains the letters.
    #[track_caller]
    pub fn on(&self, platforms: &str) -> BTreeMap<String, Call> {
        let mut program = Command::new(&self.program);
        let printed =
            succeed(program.env("PLATFORMS", platforms).env("MOCK_STATUS", DRIVER_S_STATUS.to_string()));
        let call = |line: &str| {
            let [name, reached, status, is_zero] = Vec::from_iter(line.split(' '))[..] else {
                panic!("{line}")
            };
            let (reached, status) = (reached.parse().unwrap(), status.parse().unwrap());
            (name.to_owned(), Call { reached, status, is_result_zero: is_zero == "true" })
        };
        let calls: BTreeMap<String, Call> = printed.lines().map(call).collect();
        assert!(calls.keys().eq(self.expected.keys()));
        let is_false = |(name, call): &(&String, &Call)| {
            let (place, was_refused) = (self.expected[*name].0, call.reached == 0);
            let status = if was_refused { INVALID_OPERATION } else { DRIVER_S_STATUS };
            place != StatusIn::Nowhere && call.status != status
                || place != StatusIn::Result && was_refused && !call.is_result_zero
        };
        let false_ones = Vec::from_iter(calls.iter().filter(is_false));
        assert!(
            false_ones.is_empty(),
            "on the platforms `{platforms}`, these calls hide what happened: {false_ones:?}"
        );
        calls
    }

    /// Every function is called where a driver has it, alone or beside another driver, and refused where none has.
    #[track_caller]
    pub fn check(&self) {
        let [new, old, lacking, beside] = ["h", "o", "l", "nh"].map(|platforms| self.on(platforms));
        let is_wrong = |(name, (_, has_changed)): &(&String, &(StatusIn, bool))| {
            let [new, old, lacking, beside] =
                [&new, &old, &lacking, &beside].map(|calls| calls[*name].reached);
            new + old != if *has_changed { 1 } else { 2 } || lacking != 0 || beside != 2 * new
        };
        let wrong = Vec::from_iter(self.expected.iter().filter(is_wrong).map(|(name, _)| name));
        assert!(wrong.is_empty(), "these calls do not reach the driver that has their function: {wrong:?}");
    }
}

/// The type, then what each of the SDK's typedefs in turn stands for.
fn typedefs<'a>(names: &'a Names, ty: &'a str) -> impl Iterator<Item = &'a str> {
    std::iter::successors(Some(ty.trim()), |ty| {
        names.typedefs.get(ty.trim_start_matches("const ")).map(String::as_str)
    })
}

/// The extension functions that the headers declare, or that they have only a pointer type of.
fn functions(names: &Names) -> Vec<Function<'_>> {
    let catalog: HashMap<&str, Row> = rows(CURRENT).map(|row| (row.name, row)).collect();
    let pointed_to = names.typedefs.iter().filter(|(_, ty)| ty.contains("(*)")).filter_map(|(name, ty)| {
        let stem = name.strip_suffix("_fn")?;
        stem.strip_prefix("cl")?.starts_with(char::is_uppercase).then_some((stem, ty))
    });
    let all: BTreeMap<&str, &String> =
        pointed_to.chain(names.functions.iter().map(|(name, ty)| (&**name, ty))).collect();
    let function = |(name, ty)| {
        let (known, ty): (_, &str) = (catalog.get(name), ty);
        // Only the core functions have no route.
        known.is_none_or(|row| row.attribute("route").is_some()).then_some(())?;
        let (result, parameters) =
            (ty[..ty.find('(')?].trim(), Vec::from_iter(parameters(ty).into_iter().map(str::trim)));
        let is_object = |ty: &&str| {
            let tag =
                typedefs(names, ty).nth(1).and_then(|ty| ty.strip_prefix("struct ")?.strip_suffix(" *"));
            tag.is_some_and(|tag| {
                tag.contains("cl_") && !names.records.contains_key(tag.trim_start_matches('_'))
            })
        };
        let status = match parameters.last() {
            _ if ["cl_int", "int"].contains(&result.trim_start_matches("const ")) => StatusIn::Result,
            Some(&"cl_int *" | &"int *") => StatusIn::LastParameter,
            _ if typedefs(names, result).any(|ty| ["cl_int", "int", "int32_t"].contains(&ty)) => {
                StatusIn::Result
            }
            _ => StatusIn::Nowhere,
        };
        let has_changed =
            known.and_then(|row| row.attribute("route")).is_some_and(|it| it.contains(" since="));
        let is_in_api = known.is_some() || parameters.iter().any(is_object);
        Some(Function { name, result, parameters, status, is_in_api, has_changed })
    };
    all.into_iter().map(|(name, ty)| (name, ty.as_str())).filter_map(function).collect()
}

/// A statement that makes the call and reports on it. Every object is the platform, and every list has one.
fn call(names: &Names, function: &Function, callee: &str) -> String {
    let argument = |(index, &ty): (usize, &&str)| match typedefs(names, ty).last().unwrap() {
        _ if function.status == StatusIn::LastParameter && index + 1 == function.parameters.len() => {
            "&raw mut status"
        }
        _ if ty.ends_with("cl_context_properties *") => "word(properties)",
        _ if ty == "cl_uint" || ty == "size_t" => "1",
        _ if ty.ends_with('*') => "word(list)",
        underlying if underlying.ends_with('*') => "word(object)",
        _ => "zeroed()",
    };
    let arguments = Vec::from_iter(function.parameters.iter().enumerate().map(argument)).join(", ");
    let status = if function.status == StatusIn::Result { "result" } else { "status" };
    // A struct can have padding, and an enum that is signed counts as a status.
    let is_compound = |ty: &str| names.records.contains_key(ty) || ty.starts_with("enum ");
    let is_zero = if typedefs(names, function.result).any(is_compound) { "true" } else { "is_zero(result)" };
    format!(
        "{{ let mut status = 0; let result = {callee}({arguments}); report({callee:?}, {status}, {is_zero}); }}\n"
    )
}

/// The rest of `functions.h`. A platform can list the built-in extensions, and those that a macro names.
fn mock(names: &Names, functions: &[Function]) -> String {
    let features = rows(CURRENT).filter(|row| row.kind == "feature" && row.name.starts_with("cl_"));
    let built_in = features.map(|row| row.attribute("reported as").unwrap_or(row.name));
    let strings =
        names.constants.values().filter(|body| body.starts_with("\"cl_")).map(|it| it.trim_matches('"'));
    let listed: BTreeSet<&str> =
        built_in.chain(strings).chain(names.markers.iter().map(String::as_str)).collect();

    let (mut definitions, mut look_ups) = (String::new(), String::new());
    for Function { name, result, parameters, status, .. } in functions {
        let declared = parameters.iter().enumerate().map(|(index, ty)| format!("__typeof__({ty}) a{index}"));
        let set = match status {
            StatusIn::LastParameter => format!("*a{} = answer();", parameters.len() - 1),
            _ => String::new(),
        };
        // A new object's address differs between the platforms.
        let end = match status {
            StatusIn::Result => "return answer();".to_owned(),
            _ if *result == "void" => String::new(),
            _ => format!("{result} result; memset(&result, P + 1, sizeof result); return result;"),
        };
        let declared = Vec::from_iter(declared).join(", ");
        definitions +=
            &format!("static {result} mock_##P##_{name}({declared}) {{ reached = P + 1; {set} {end} }} \\\n");
        look_ups += &format!("if (!strcmp(name, {name:?})) return mock_##P##_{name}; \\\n");
    }
    format!(
        "static const char *const NAMES[] = {listed:?};\n#define FUNCTIONS(P) {definitions}\
         static void *find_##P(const char *name) {{ {look_ups} return NULL; }}\n"
    )
}

//! The longer lists of signatures in `compat/`, as the crates that it replaces declare them.

use generator::emit::text::indent;
use generator::facts::capture;
use generator::model::{Api, Clause, Gate, Item, Revisions, Signature, Type, Version};

/// `cl-sys` has the core functions up to this version.
const CL_SYS_VERSION: Version = Version(2, 1);

/// Each file's path from the top of the repository, and its text.
pub fn files(api: &Api) -> Vec<(String, String)> {
    let mut functions: Vec<_> = api.functions().map(|(item, it)| (item, &it.signature)).collect();
    functions.sort_by_key(|(item, _)| &item.name);
    let older = older_commands(api, &functions);
    let older_pointer = |(name, signature): &(String, String)| {
        format!(
            "pub type {name}_t = Option<unsafe extern \"system\" fn{signature}>;\npub type {name}_fn = {name}_t;\n"
        )
    };
    let files = [
        ("cl-sys/src/generated/functions.rs", cl_sys_functions(&functions)),
        ("cl-sys/src/generated/pointers.rs", cl_sys_pointers(&functions)),
        (
            ".older/opencl-sys-0.2/src/generated/functions.rs",
            block("unsafe extern \"system\"", "pub fn", older.clone()),
        ),
        (".older/opencl-sys-0.2/src/generated/pointers.rs", older.iter().map(older_pointer).collect()),
    ];
    files.map(|(name, text)| (format!("compat/{name}"), generator::emit::NOTICE.to_owned() + &text)).into()
}

/// The declarations of functions, in braces.
fn block(opening: &str, prefix: &str, functions: impl IntoIterator<Item = (String, String)>) -> String {
    let declare = |(name, signature)| format!("{prefix} {name}{signature};\n");
    format!("{opening} {{\n{}}}\n", indent(&functions.into_iter().map(declare).collect::<String>()))
}

fn cl_sys_functions(functions: &[(&Item, &Signature)]) -> String {
    let has_core = Gate::from_iter([Clause { version: CL_SYS_VERSION, ..Clause::ALWAYS }]);
    // The crate writes `clGetPlatformIDs` by hand.
    let core = functions.iter().filter(|(it, _)| has_core.implies(&it.gate) && it.name != "clGetPlatformIDs");
    let is_gl = |clause: &Clause| clause.extension() == Some("cl_khr_gl_sharing");
    let gl = functions.iter().filter(|(item, _)| item.gate.clauses().iter().any(is_gl));
    let declare =
        |&(item, signature): &(&Item, &Signature)| (item.name.clone(), as_in_cl_sys(item, signature));
    block("forward!", "fn", core.map(declare)) + &block("forward!", "exported fn", gl.map(declare))
}

/// The signature with the departures of `cl-sys` from C. Its callbacks are safe, and `extern "C"`.
fn as_in_cl_sys(item: &Item, signature: &Signature) -> String {
    let own = match item.name.as_str() {
        "clEnqueueSVMFree" => Some(("*mut *mut c_void", "*const *const c_void")),
        "clCreateImage2D" | "clCreateImage3D" => Some(("*const cl_image_format", "*mut cl_image_format")),
        "clEnqueueWaitForEvents" => Some(("*const cl_event", "*mut cl_event")),
        "clCreateProgramWithBuiltInKernels" => Some(("c_char", "char")),
        _ => None,
    };
    let everywhere = [("unsafe extern \"system\" fn", "extern \"C\" fn"), ("*mut *const", "*const *const")];
    everywhere.into_iter().chain(own).fold(signature.to_string(), |text, (c, theirs)| text.replace(c, theirs))
}

/// `cl-sys` names its Direct3D 11 pointer types without `KHR`, and gives the interfaces no types.
fn cl_sys_pointers(functions: &[(&Item, &Signature)]) -> String {
    let untyped = |leaf: &Type| match leaf.name() {
        Some(name) if name.starts_with("ID3D11") => Type::named("c_void"),
        _ => leaf.clone(),
    };
    let define = |(item, signature): &(&Item, &Signature)| {
        let name = match item.name.as_str() {
            name @ "clGetGLContextInfoKHR" => name,
            name => capture("*KHR", name).filter(|stem| stem.contains("D3D11"))?,
        };
        Some(format!("pub type {name}_fn = extern \"system\" fn{};\n", signature.map(&untyped)))
    };
    functions.iter().filter_map(define).collect()
}

/// `opencl-sys` 0.2 declares the commands whose signatures have changed without their properties, and an update as one
/// struct.
fn older_commands(api: &Api, functions: &[(&Item, &Signature)]) -> Vec<(String, String)> {
    const UPDATE: &str = "(command_buffer: cl_command_buffer_khr, mutable_config: *const cl_mutable_base_config_khr) -> cl_int";
    let has_changed = |name| api.routes.get(name).is_some_and(|it| !matches!(it.revisions, Revisions::All));
    let is_command = |name| capture("clCommand*KHR", name).is_some();
    let older = |&(item, signature): &(&Item, &Signature)| {
        let mut signature = signature.clone();
        signature.parameters.retain(|parameter| parameter.name != "properties");
        (item.name.clone(), signature.to_string())
    };
    let commands =
        functions.iter().filter(|(item, _)| is_command(&item.name) && has_changed(&item.name)).map(older);
    commands.chain([("clUpdateMutableCommandsKHR".to_owned(), UPDATE.to_owned())]).collect()
}

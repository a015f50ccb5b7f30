//! What the feature `symbols` gives C code, whichever other features are on. src/symbols chooses among the files.

use super::tables::missing;
use super::text::{call_at, cfg, indent};
use crate::model::{Api, Function, Item, Parameter, Signature, Type};

pub fn files(api: &Api) -> Vec<(String, String)> {
    let each = |emit: fn(&Api, &Item, &Function) -> String| -> String {
        let functions = api.functions().filter(|(item, _)| has_symbol(api, item));
        functions.map(|(item, function)| emit(api, item, function)).collect()
    };
    let gated_off = format!(
        "/// The functions that C code may call, and that the features leave out of the table.\n\
         #[repr(C)]\npub struct GatedOff {{\n{}}}\n\nimpl GatedOff {{\n    \
         /// # Safety\n    /// `find` must return null, or the address of a function.\n    \
         #[allow(unsafe_op_in_unsafe_fn)]\n    \
         unsafe fn fill(find: &mut dyn FnMut(&CStr) -> *mut c_void) -> Self {{\n        \
         crate::extensions::filled(&[\n{}        ], find)\n    }}\n}}\n",
        indent(&each(|_, item, _| if_gated_off(item, "pub NAME: Option<unsafe extern \"system\" fn()>,"))),
        indent(&indent(&indent(&each(|_, item, _| { if_gated_off(item, "c\"NAME\",") }))))
    );
    let files = [
        ("forwarders", each(forwarder)),
        ("gated_off", gated_off),
        ("imports", super::link::block(&each(import))),
    ];
    files.map(|(name, text)| (format!("symbols/{name}.rs"), text)).into()
}

/// Whether C code may call the function by name.
pub fn has_symbol(api: &Api, item: &Item) -> bool {
    item.is_core() || api.routes.get(&item.name).is_some_and(|route| route.is_linkable)
}

/// The same signature to the machine, in types that need no feature: every pointer is untyped.
pub fn untyped(api: &Api, signature: &Signature) -> Signature {
    let plain = |ty: &Type| match api.resolve(ty) {
        Type::Handle(_) | Type::Pointer { .. } | Type::Function(_) => Type::pointer_to("c_void"),
        other => other.clone(),
    };
    let parameter = |it: &Parameter| Parameter { ty: plain(&it.ty), ..it.clone() };
    let parameters = signature.parameters.iter().map(parameter).collect();
    Signature { parameters, result: signature.result.as_ref().map(plain) }
}

/// The size of the arguments on 32-bit Windows, where it is part of the symbol's name.
fn argument_bytes(untyped: &Signature) -> u32 {
    let bits = |parameter: &Parameter| parameter.ty.primitive().and_then(|it| it.bits).unwrap_or(32).max(32);
    untyped.parameters.iter().map(bits).sum::<u32>() / 8
}

/// The line, with the function's name in place of `NAME`, for the builds whose features leave that function out.
fn if_gated_off(item: &Item, line: &str) -> String {
    let line = line.replace("NAME", &item.name);
    item.gate.predicate().map(|gate| format!("#[cfg(not({gate}))]\n{line}\n")).unwrap_or_default()
}

fn import(api: &Api, item: &Item, function: &Function) -> String {
    let (name, signature) = (&item.name, untyped(api, &function.signature));
    format!(
        "#[cfg_attr(all(target_arch = \"x86\", target_env = \"gnu\", not(target_abi = \"llvm\")), \
         link_name = \"_{name}@{} == {name}\")]\nfn {name}{signature};\n",
        argument_bytes(&signature)
    )
}

fn forwarder(api: &Api, item: &Item, function: &Function) -> String {
    let (name, signature) = (&item.name, untyped(api, &function.signature));
    let call = |address: &str| call_at(address, "*mut c_void", &signature);
    // A program may change a public field before it installs the table, so that field is the one to call.
    let first_call = format!(
        "let __table = dynamic::table();\n{}let __address = transmute(__table.{name});\n{}\
         if bind(&TARGET_{name}, __table, __address) {{ {} }} else {{ {} }}\n",
        cfg(&item.gate),
        if_gated_off(item, "let __address = transmute(__table.gated_off().NAME);"),
        call("__address"),
        missing(api, function, ".cast()"),
    );
    let initial = format!(
        "unsafe extern \"system\" fn first_call{signature} {{\n{}}}\nAtomicPtr::new(first_call as _)\n",
        indent(&first_call)
    );
    format!(
        "define!({name}, {}, TARGET_{name});\nstatic TARGET_{name}: AtomicPtr<c_void> = {{\n{}}};\n\
         #[inline(never)]\nunsafe extern \"system\" fn {name}{signature} {{\n    {}\n}}\n",
        argument_bytes(&signature),
        indent(&initial),
        call(&format!("TARGET_{name}.load(Acquire)"))
    )
}

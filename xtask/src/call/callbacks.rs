//! A callback and its `user_data`, as a closure.

use super::wrapper::{Source, Variant, Wrapper, is_optional_callback, pointee};
use generator::model::{Callback, Extent, Memory, Parameter, Role, Runs, Type};

/// Whether the function runs the compiler, which keeps a log.
pub fn is_build(source: Source) -> bool {
    source
        .parameters()
        .iter()
        .any(|it| matches!(it.role, Role::Callback(Callback { runs: Runs::AfterBuild, .. })))
}

/// Takes a closure, and returns the C function that runs it.
pub fn argument(source: Source, parameter: &Parameter, callback: &Callback, wrapper: &mut Wrapper) -> String {
    let Type::Function(signature) = source.package.api.resolve(&parameter.ty) else {
        unreachable!("a callback has a function's type")
    };
    if is_optional_callback(parameter) && source.variant != Variant::WithCallback {
        return "None".to_owned();
    }
    let name = &parameter.name;
    let (types, values): (Vec<_>, Vec<_>) = signature.parameters.iter().filter_map(closure_argument).unzip();
    let (types, values) = (types.join(", "), values.join(", "));
    let is_repeated = matches!(callback.runs, Runs::Repeatedly | Runs::UntilReplaced | Runs::DuringCall);
    let (bound, register, run, borrow) = match is_repeated {
        true => (format!("F: Fn({types}) + Send + Sync + 'static"), "repeated", "run_shared", "&"),
        false => (format!("F: FnOnce({types}) + Send + 'static"), "once", "take_and_run", ""),
    };
    let user_data = signature.parameters.iter().find(|it| matches!(it.role, Role::UserData { .. }));
    let user_data = &user_data.expect("a callback without user data is written by hand").name;
    wrapper.generic(&bound);
    wrapper.take(name, "F");
    wrapper.conversions.push(format!(
        "unsafe extern \"system\" fn callback<{bound}>{signature} {{\n    \
             closure::{run}({user_data}, |closure: {borrow}F| closure({values}));\n}}\n\
         let {name} = Registration::{register}({name});"
    ));
    wrapper.on_success.extend(match callback.runs {
        Runs::DuringCall => None,
        Runs::Repeatedly => Some(format!("{name}.keep_until_destroyed(result.handle());")),
        _ => Some(format!("{name}.keep();")),
    });
    wrapper.remarks.push(format!("`{name}` {}", when(callback.runs)));
    "Some(callback::<F>)".to_owned()
}

/// The type and the value of what the closure gets for one of the callback's parameters.
fn closure_argument(Parameter { name, ty, role, .. }: &Parameter) -> Option<(String, String)> {
    Some(match (role, pointee(ty)) {
        (Role::UserData { .. } | Role::Length, _) => return None,
        (Role::Memory(Memory { extent: Extent::String, .. }), _) => {
            ("&str".to_owned(), format!("&closure::text_or_empty({name})"))
        }
        (Role::Memory(Memory { extent: Extent::Bytes(size), .. }), _) => {
            ("&[u8]".to_owned(), format!("closure::slice_or_empty({name}.cast(), {size})"))
        }
        (Role::Memory(Memory { extent: Extent::Counted(count), .. }), Some(element)) => {
            (format!("&[{element}]"), format!("closure::slice_or_empty({name}, {count} as usize)"))
        }
        _ => (ty.to_string(), name.clone()),
    })
}

fn when(runs: Runs) -> &'static str {
    match runs {
        Runs::Repeatedly => {
            "runs any number of times, on any thread. It is dropped when the context is destroyed, if the platform and \
             the library have OpenCL 3.0. Otherwise it is kept until the process ends."
        }
        Runs::UntilReplaced => {
            "runs any number of times, on any thread. If this call succeeds, it is kept until the process ends."
        }
        Runs::DuringCall => "runs before this call returns, and is then dropped.",
        Runs::OnDestruction => {
            "runs once, on any thread, when the object is destroyed. Its handle is no longer valid then."
        }
        Runs::AfterBuild => {
            "runs once, on any thread, when the build ends. This call may return before that, and then reports no \
             failure of the compiler. If this call fails, the closure has started or is dropped."
        }
        Runs::OnStatus => {
            "runs once, on any thread, and possibly before this call returns. Some drivers never run it for an event \
             that fails, so wait for the event and not for the closure."
        }
        Runs::AsCommand => {
            "runs once, as the command. If the command is terminated first, it is never dropped."
        }
    }
}

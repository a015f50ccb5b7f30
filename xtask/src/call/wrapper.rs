//! One Rust function while it is being put together.

use super::package::Package;
use generator::model::{Behavior, Function, Item, Kept, Memory, Null, Parameter, Role, Type};

/// Which of the Rust functions for one C function this is.
#[derive(Clone, Copy, PartialEq)]
pub enum Variant {
    /// It blocks, and has no optional callback.
    Plain,
    Nonblocking,
    WithCallback,
}

impl Variant {
    pub fn suffix(self) -> &'static str {
        match self {
            Variant::Plain => "",
            Variant::Nonblocking => "_nonblocking",
            Variant::WithCallback => "_with_callback",
        }
    }
}

/// What the Rust function is made from.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub package: &'a Package<'a>,
    pub item: &'a Item,
    pub function: &'a Function,
    pub variant: Variant,
}

impl<'a> Source<'a> {
    pub fn parameters(self) -> &'a [Parameter] {
        &self.function.signature.parameters
    }

    pub fn behavior(self) -> &'a [Behavior] {
        self.package.api.behavior_of(&self.item.name)
    }

    pub fn variants(self) -> Vec<Variant> {
        let nonblocking = self.keeps_memory_unless_blocking().then_some(Variant::Nonblocking);
        let with_callback =
            self.parameters().iter().any(is_optional_callback).then_some(Variant::WithCallback);
        [Some(Variant::Plain), nonblocking, with_callback].into_iter().flatten().collect()
    }

    pub fn name(self, variant: Variant) -> String {
        self.package.function_name(&self.item.name) + variant.suffix()
    }

    /// Whether the blocking flag decides how long memory is in use, so that each value of it needs its own function.
    pub fn keeps_memory_unless_blocking(self) -> bool {
        (self.parameters().iter()).any(|it| {
            matches!(it.role, Role::Memory(Memory { kept: Kept::Command { blocking: Some(_) }, .. }))
        })
    }
}

/// A value that the function returns.
pub struct Output {
    pub expression: String,
    pub ty: String,
    /// How the docs refer to it.
    pub description: String,
}

#[derive(Default)]
pub struct Wrapper {
    pub generics: Vec<String>,
    /// Each parameter's name and type.
    pub parameters: Vec<(String, String)>,
    /// The parameters that are converted to handles before all else, because the body uses them more than once.
    pub handles: Vec<String>,
    /// Statements that see the other parameters as they were passed.
    pub checks: Vec<String>,
    /// Statements that follow the checks, and may shadow a parameter.
    pub conversions: Vec<String>,
    /// Methods that add a likely cause to the C call's error.
    pub explanations: Vec<String>,
    /// Statements for when the C call has succeeded.
    pub on_success: Vec<String>,
    pub outputs: Vec<Output>,
    /// The parameter that is `NoEvent` or `WithEvent`.
    pub event: Option<String>,
    /// Sentences for the docs.
    pub remarks: Vec<String>,
}

impl Wrapper {
    pub fn take(&mut self, name: &str, ty: impl ToString) {
        self.parameters.push((name.to_owned(), ty.to_string()));
    }

    pub fn type_of(&self, name: &str) -> Option<&str> {
        self.parameters.iter().find(|(own, _)| own == name).map(|(_, ty)| ty.as_str())
    }

    /// The variable that holds this parameter as a bare handle.
    pub fn handle(&mut self, parameter: &str) -> String {
        let name = variable(parameter);
        let is_converted = self.type_of(&name).is_some_and(|ty| ty.starts_with("impl Into<"));
        if is_converted && !self.handles.contains(&name) {
            self.handles.push(name.clone());
        }
        name
    }

    pub fn generic(&mut self, declaration: &str) {
        if !self.generics.iter().any(|known| known == declaration) {
            self.generics.push(declaration.to_owned());
        }
    }

    /// Returns the value that the C function writes to the variable `name`.
    pub fn give(&mut self, name: &str, expression: impl ToString, ty: impl ToString) {
        let description = format!("`{name}`");
        self.outputs.push(Output { expression: expression.to_string(), ty: ty.to_string(), description });
    }
}

pub fn is_optional_callback(parameter: &Parameter) -> bool {
    matches!(parameter.role, Role::Callback(_)) && parameter.null == Null::Allowed
}

/// The Rust name of a parameter. A vendor's can have capitals.
pub fn variable(name: &str) -> String {
    name.to_lowercase()
}

/// What a pointer points to, unless that is `void`.
pub fn pointee(ty: &Type) -> Option<&Type> {
    match ty {
        Type::Pointer { to, .. } if to.primitive().is_none_or(|primitive| primitive.c != "void") => Some(to),
        _ => None,
    }
}

pub fn is_mutable(ty: &Type) -> bool {
    matches!(ty, Type::Pointer { mutable: true, .. })
}

/// A `*const T` as the parameter's own type. Several lists that are only read lack C's `const`.
pub fn const_pointer_as(pointer: String, ty: &Type) -> String {
    let mutability = if is_mutable(ty) { ".cast_mut()" } else { "" };
    let element = if pointee(ty).is_none() { ".cast()" } else { "" };
    format!("{pointer}{mutability}{element}")
}

pub fn null(ty: &Type) -> String {
    match ty {
        Type::Function(_) => "None",
        Type::Pointer { mutable: true, .. } => "ptr::null_mut()",
        Type::Pointer { mutable: false, .. } => "ptr::null()",
        _ => "Default::default()",
    }
    .to_owned()
}

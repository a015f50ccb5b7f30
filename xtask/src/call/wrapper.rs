//! One Rust function while it is being put together.

use super::package::Package;
use generator::model::{Function, Item, Parameter, Type};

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
    /// Statements that see the parameters as they were passed.
    pub checks: Vec<String>,
    /// Statements that follow the checks, and may shadow a parameter.
    pub conversions: Vec<String>,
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

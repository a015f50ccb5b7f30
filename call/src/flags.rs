//! The flag types.

use crate::api::*;

/// Gives a tuple struct the constants, methods and operators of `bitflags`, and a `Debug` that shows the names.
///
/// The form of `bitflags!` that also defines the struct makes a second, hidden type, and is slower to compile.
macro_rules! flags {
    (impl $name:ident: $bits:ty { $($constants:tt)* }) => {
        bitflags::bitflags! {
            impl $name: $bits { $($constants)* }
        }

        impl std::fmt::Debug for $name {
            #[inline]
            fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
                f.write_str(concat!(stringify!($name), "("))?;
                bitflags::parser::to_writer(self, &mut *f)?;
                f.write_str(if self.is_empty() { "0x0)" } else { ")" })
            }
        }
    };
}

include!("generated/flags.rs");

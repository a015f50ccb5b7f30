//! Defines a C symbol that yields to any other definition, and that no program or plug-in exports.
//!
//! `#[no_mangle]` does neither, and stable Rust has no attribute for it, so each object format gets a few lines of
//! assembly. `define!(clFinish, 4, TARGET)` makes the symbol from the Rust function of that name, whose arguments take
//! 4 bytes on 32-bit Windows, and which only calls the pointer in the static `TARGET`. The function and the static
//! must be in the calling module, so that they are in one object file with the assembly.

#![allow(unused_macros)] // Each target uses a few.

/// Link-time optimisation joins the assembly of all crates, and the first copy of this crate then wins.
macro_rules! assemble_once {
    ($name:ident, $item:ident: $($line:expr,)*) => {
        core::arch::global_asm!(
            concat!(".ifndef .Lopencl_sys_has_", stringify!($name)),
            concat!(".set .Lopencl_sys_has_", stringify!($name), ", 1"),
            $($line,)*
            ".endif",
            item = sym $item,
        );
    };
}

/// The symbol is a jump to this alias, in a file of its own from build/symbols.rs. Naming the symbol here makes the
/// linker take that file, unless it has a definition already, even if it meets the C code only after this crate.
#[cfg(opencl_symbols_archive)]
macro_rules! define {
    (@alias $name:ident, $item:ident) => {
        assemble_once! { $name, $item:
            concat!(".weak opencl_sys_", stringify!($name)),
            concat!(".hidden opencl_sys_", stringify!($name)),
            concat!(".set opencl_sys_", stringify!($name), ", {item}"),
            concat!(".globl ", stringify!($name)),
        }
    };
    ($name:ident, $bytes:literal, $target:ident) => {
        // On x86-64 the jump goes through the pointer, since a second jump adds a tenth to a short call.
        #[cfg(target_arch = "x86_64")]
        define!(@alias $name, $target);
        #[cfg(not(target_arch = "x86_64"))]
        define!(@alias $name, $name);
    };
}

/// On ELF's other processors, the symbol itself is a weak, hidden alias.
#[cfg(not(any(windows, target_vendor = "apple", opencl_symbols_archive)))]
macro_rules! define {
    ($name:ident, $bytes:literal, $target:ident) => {
        assemble_once! { $name, $name:
            concat!(".weak ", stringify!($name)),
            concat!(".hidden ", stringify!($name)),
            concat!(".set ", stringify!($name), ", {item}"),
        }
    };
}

/// Mach-O has weak, private definitions. An alias cannot be one, so the symbol is a jump.
#[cfg(target_vendor = "apple")]
macro_rules! define {
    ($name:ident, $bytes:literal, $target:ident) => {
        assemble_once! { $name, $name:
            ".text",
            ".p2align 2",
            concat!(".globl ", symbol!($name, $bytes)),
            concat!(".private_extern ", symbol!($name, $bytes)),
            concat!(".weak_definition ", symbol!($name, $bytes)),
            concat!(symbol!($name, $bytes), ":"),
            jump!(),
        }
    };
}

/// With COFF, Microsoft's linker and LLD take an alternate name for a symbol that nothing defines. Two copies of this
/// crate must give the same one, so it names a jump in a section of which the linker keeps one copy.
#[cfg(windows)]
macro_rules! define {
    ($name:ident, $bytes:literal, $target:ident) => {
        assemble_once! { $name, $name:
            concat!(".section .text$opencl_sys_", stringify!($name), ",\"xr\",discard,opencl_sys_", stringify!($name)),
            ".p2align 2",
            concat!(".globl opencl_sys_", stringify!($name)),
            concat!("opencl_sys_", stringify!($name), ":"),
            label_for_gnu_ld!(symbol!($name, $bytes)),
            jump!(),
            ".section .drectve,\"yn\"",
            concat!(".ascii \" /alternatename:", symbol!($name, $bytes), "=opencl_sys_", stringify!($name), "\""),
            ".text",
        }
    };
}

/// GNU ld knows no alternate names, and does not let what `.weak` makes satisfy another object's reference. It does
/// take a label of its own storage class `C_WEAKEXT` as a weak definition. To LLD, that label is a local one.
#[cfg(all(target_env = "gnu", not(target_abi = "llvm")))]
macro_rules! label_for_gnu_ld {
    ($symbol:expr) => {
        concat!(
            ".def \"",
            $symbol,
            "\"\n.scl 127\n.type 32\n.endef\n.globl \"",
            $symbol,
            "\"\n\"",
            $symbol,
            "\":"
        )
    };
}
#[cfg(not(all(target_env = "gnu", not(target_abi = "llvm"))))]
macro_rules! label_for_gnu_ld {
    ($symbol:expr) => {
        ""
    };
}

/// The name by which C code refers to the function.
#[cfg(target_vendor = "apple")]
macro_rules! symbol {
    ($name:ident, $bytes:literal) => {
        concat!("_", stringify!($name))
    };
}
#[cfg(all(windows, target_arch = "x86"))]
macro_rules! symbol {
    ($name:ident, $bytes:literal) => {
        concat!("_", stringify!($name), "@", $bytes)
    };
}
#[cfg(all(windows, not(target_arch = "x86")))]
macro_rules! symbol {
    ($name:ident, $bytes:literal) => {
        stringify!($name)
    };
}

#[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
macro_rules! jump {
    () => {
        "jmp {item}"
    };
}
#[cfg(any(target_arch = "aarch64", target_arch = "arm"))]
macro_rules! jump {
    () => {
        "b {item}"
    };
}

// These are the processors for which Rust 1.88 has stable assembly. compat/cl-sys/Cargo.toml has the same condition.
#[cfg(not(all(
    any(windows, all(unix, not(target_os = "cygwin"))),
    any(
        target_arch = "aarch64",
        target_arch = "arm",
        target_arch = "loongarch64",
        target_arch = "riscv32",
        target_arch = "riscv64",
        target_arch = "s390x",
        target_arch = "x86",
        target_arch = "x86_64",
    ),
)))]
#[macro_use]
mod unsupported {
    compile_error!(
        "the feature `symbols` cannot forward C code's calls to a loaded library on this target, since it cannot define \
         weak symbols here. Turn on the feature `link` of opencl-raw-sys too, or turn `dynamic` off."
    );

    /// This hides the macros above, so that the error stands alone.
    macro_rules! define {
        ($name:ident, $bytes:literal, $target:ident) => {};
    }
}

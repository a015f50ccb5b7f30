//! Gives the C code in a build the library that `api` calls.
//!
//! Where functions are linked on Unix, that takes nothing more: the library is on the linker's command line.

// Beside `link` there are no forwarders. The crate root's functions would resolve to them, and the linker would
// then drop the library.
#[cfg(all(feature = "dynamic", not(feature = "link")))]
#[macro_use]
mod define;
#[cfg(all(feature = "dynamic", not(feature = "link")))]
mod forwarders;

/// rustc makes an import library from these declarations, and the linker takes from it only what C code calls.
///
/// For 32-bit MinGW, rustc writes each link name as a line of a `.def` file, and would name the symbol `clFinish`.
/// C code calls `_clFinish@4`, so the link name there is `dlltool`'s notation for "import this symbol by that name".
#[cfg(all(windows, any(feature = "link", not(feature = "dynamic"))))]
#[allow(dead_code)]
mod imports {
    use core::ffi::*;
    generated!("symbols/imports.rs");
}

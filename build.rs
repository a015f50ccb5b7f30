//! Chooses the OpenCL library where functions are linked, generates the bindings under `bindgen`, and defines the
//! symbols that C code calls in a loaded library. With none of those, it compiles to almost nothing.

#[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
#[path = "build/link.rs"]
mod link;
#[cfg(all(feature = "symbols", feature = "dynamic", not(feature = "link")))]
#[path = "build/symbols.rs"]
mod symbols;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "bindgen")]
    opencl_sys_generator::build_script::run();
    #[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
    link::run();
    #[cfg(all(feature = "symbols", feature = "dynamic", not(feature = "link")))]
    symbols::run();
}

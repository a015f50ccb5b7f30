//! Chooses the OpenCL library where functions are linked, and generates the bindings under `bindgen`.
//! With neither, it compiles to almost nothing.

#[cfg(feature = "bindgen")]
#[path = "build/generator/mod.rs"]
mod generator;
#[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
#[path = "build/link.rs"]
mod link;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    // The message alone fails the build, where a panic would bury it.
    #[cfg(feature = "bindgen")]
    for line in generator::run().err().unwrap_or_default().lines() {
        println!("cargo::error={line}");
    }
    #[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
    link::run();
}

/// Reads a path from the environment, and has cargo watch it. Empty counts as unset.
#[cfg(feature = "bindgen")]
fn path_variable(name: &str) -> Option<std::path::PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    std::env::var_os(name).filter(|value| !value.is_empty()).map(Into::into)
}

//! Links OpenCL under `link`, and generates the bindings under `bindgen`.
//! With neither, it compiles to almost nothing.

#[cfg(feature = "bindgen")]
#[path = "build/generator/mod.rs"]
mod generator;
#[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
#[path = "build/link.rs"]
mod link;

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    #[cfg(feature = "bindgen")]
    report(generator::run());
    #[cfg(any(feature = "link", all(feature = "api", not(feature = "dynamic"))))]
    report(link::run());
}

/// Fails the build with the message alone, where a panic would bury it.
#[cfg(any(feature = "bindgen", feature = "link", all(feature = "api", not(feature = "dynamic"))))]
fn report(result: Result<(), String>) {
    for line in result.err().unwrap_or_default().lines() {
        println!("cargo::error={line}");
    }
}

/// Reads a path from the environment, and has cargo watch it. Empty counts as unset.
#[cfg(any(feature = "bindgen", feature = "link", all(feature = "api", not(feature = "dynamic"))))]
fn path_variable(name: &str) -> Option<std::path::PathBuf> {
    println!("cargo::rerun-if-env-changed={name}");
    std::env::var_os(name).filter(|value| !value.is_empty()).map(Into::into)
}

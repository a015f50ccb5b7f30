//! Writes the C symbols of the feature `symbols` as an archive, which has one ELF object file for each.
//!
//! A linker takes such a file only if nothing before it has defined the symbol. A definition in the crate's own code
//! would always be there, and would hide a shim's export of that name, or clash with it under link-time optimisation.
//! Each file is one jump to `opencl_sys_NAME`, which src/symbols/define.rs defines.

mod elf;

use elf::Processor;
use std::{env, fs, path::PathBuf};

pub fn run() {
    println!("cargo::rustc-check-cfg=cfg(opencl_symbols_archive)");
    let target = |key| env::var(format!("CARGO_CFG_TARGET_{key}")).unwrap_or_default();
    let is_elf = env::var_os("CARGO_CFG_UNIX").is_some() && target("VENDOR") != "apple";
    let processor = Processor::named(&target("ARCH"), &target("POINTER_WIDTH"));
    let Some(processor) = processor.filter(|_| is_elf && target("ENDIAN") == "little") else { return };

    let folder = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    #[cfg(feature = "bindgen")]
    let forwarders = fs::read_to_string(folder.join("symbols/forwarders.rs")).expect("the generator has run");
    #[cfg(not(feature = "bindgen"))]
    let forwarders = include_str!("../src/generated/symbols/forwarders.rs");

    // The archive needs no index, since rustc copies its files into this crate's own.
    let mut archive = b"!<arch>\n".to_vec();
    let names = forwarders.lines().filter_map(|line| line.strip_prefix("define!(")?.split(',').next());
    for (index, name) in names.enumerate() {
        let (file, object) = (format!("cl{index}.o/"), processor.object(name));
        archive.extend(format!("{file:16}{0:<12}{0:<6}{0:<6}{1:<8}{2:<10}`\n", 0, 644, object.len()).bytes());
        archive.extend(object);
    }
    fs::write(folder.join("libopencl_sys_symbols.a"), archive).expect("OUT_DIR is writable");
    println!("cargo::rustc-link-search=native={}", folder.display());
    println!("cargo::rustc-link-lib=static=opencl_sys_symbols\ncargo::rustc-cfg=opencl_symbols_archive");
}

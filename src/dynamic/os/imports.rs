//! Reads the import tables of a Windows process, which show the DLLs that were linked and not opened later.
//! The offsets are those of Microsoft's "PE Format".

use std::ffi::{CStr, c_char};
use std::ptr::null;
use std::vec::Vec;

/// The handle of a program or DLL, which is the address of its first byte.
type Module = *const u8;

#[cfg_attr(
    target_arch = "x86",
    link(name = "kernel32", kind = "raw-dylib", import_name_type = "undecorated")
)]
#[cfg_attr(not(target_arch = "x86"), link(name = "kernel32", kind = "raw-dylib"))]
unsafe extern "system" {
    fn GetModuleHandleExA(flags: u32, name_or_address: *const c_char, module: &mut Module) -> i32;
}
// These values are from libloaderapi.h.
const UNCHANGED_REFCOUNT: u32 = 2;
const FROM_ADDRESS: u32 = 4;

/// Returns whether the program, or the DLL that holds this code, imports the named DLL directly or through others.
pub fn has_dependency(name: &CStr) -> bool {
    // SAFETY: null stands for the program, and each name ends in NUL. The program, this code's DLL and all that they
    // import stay loaded.
    unsafe {
        let Some(wanted) = loaded(0, name.as_ptr()) else { return false };
        let ours = loaded(FROM_ADDRESS, has_dependency as *const c_char);
        let mut modules: Vec<Module> = loaded(0, null()).into_iter().chain(ours).collect();
        let mut next = 0;
        while let Some(&module) = modules.get(next) {
            for import in imports(module).into_iter().filter_map(|name| loaded(0, name)) {
                if import == wanted {
                    return true;
                }
                if !modules.contains(&import) {
                    modules.push(import);
                }
            }
            next += 1;
        }
    }
    false
}

/// # Safety
/// Without the flag `FROM_ADDRESS`, `name_or_address` must be null or a C string.
unsafe fn loaded(flags: u32, name_or_address: *const c_char) -> Option<Module> {
    let mut module = null();
    // SAFETY: the caller guarantees the name, and an address is only compared.
    (unsafe { GetModuleHandleExA(flags | UNCHANGED_REFCOUNT, name_or_address, &mut module) } != 0)
        .then_some(module)
}

/// Returns the names in a module's import table.
///
/// # Safety
/// The module must stay loaded.
unsafe fn imports(module: Module) -> Vec<*const c_char> {
    const SIGNATURE_POINTER: usize = 0x3C;
    // The signature and the file header come before the optional header.
    const DIRECTORY_COUNT: usize = 24 + if usize::BITS == 64 { 108 } else { 92 };
    const IMPORT_DIRECTORY: usize = DIRECTORY_COUNT + 4 + 8;
    const DESCRIPTOR_SIZE: usize = 20;
    const NAME_IN_DESCRIPTOR: usize = 12;

    // SAFETY: each offset is from the format, or from the module's own headers, which Windows has checked.
    let read = |offset: usize| unsafe { module.add(offset).cast::<u32>().read_unaligned() } as usize;
    let signature = read(SIGNATURE_POINTER);
    let table = if read(signature + DIRECTORY_COUNT) > 1 { read(signature + IMPORT_DIRECTORY) } else { 0 };
    if table == 0 {
        return Vec::new();
    }
    let names = (table..).step_by(DESCRIPTOR_SIZE).map(|descriptor| read(descriptor + NAME_IN_DESCRIPTOR));
    names.take_while(|&name| name != 0).map(|name| module.wrapping_add(name).cast()).collect()
}

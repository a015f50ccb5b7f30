//! DLLs on Windows. The usual search includes the working folder, where anyone may have left a DLL, so
//! this module never gives that search a bare name.

use super::imports;
use crate::dynamic::error::Reason;
use crate::dynamic::table::Address;
use libloading::os::windows::{
    self as dll, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS, LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR,
    LOAD_WITH_ALTERED_SEARCH_PATH,
};
use std::env;
use std::ffi::{CStr, OsStr, OsString, c_void};
use std::path::{self, Path, PathBuf};
use std::ptr::null_mut;
use std::vec::Vec;

pub struct Library(dll::Library);

impl Library {
    /// # Safety
    /// This runs the library's initialisers, so it must be trusted.
    pub unsafe fn open(path: &OsStr) -> Result<Library, Reason> {
        // SAFETY: the caller trusts the library.
        let load = |path: &OsStr, flags| unsafe { dll::Library::load_with_flags(path, flags) };
        let library = if is_bare_name(path) {
            // This searches the program's folder, the folders that it added, and System32.
            load(path, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS)
        } else {
            // The first flags add the DLL's own folder for its dependencies. No flags combine all of those
            // folders with `PATH`, so the next try has the DLL's folder and `PATH`, and the last has the
            // program's folder and `PATH`.
            let file = path::absolute(path).map_err(|error| Reason::system(path, &error))?.into_os_string();
            load(&file, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS | LOAD_LIBRARY_SEARCH_DLL_LOAD_DIR)
                .or_else(|_| load(&file, LOAD_WITH_ALTERED_SEARCH_PATH))
                .or_else(|_| load(&file, 0))
        };
        library.map(Library).map_err(|error| Reason::system(path, &error))
    }

    /// Returns an export of the library, or null.
    pub fn find(&self, name: &CStr) -> Address {
        // SAFETY: the symbol is read as a bare address, which any symbol has.
        unsafe { self.0.get::<Address>(name) }.map_or(null_mut(), |address| *address)
    }
}

fn is_bare_name(path: &OsStr) -> bool {
    Path::new(path).file_name() == Some(path)
}

/// Returns the paths to try for a name: the name itself, and then each file that the rest of Windows's usual
/// search would find. A relative folder is left out, since it leads back to the working folder.
pub fn locations(name: &OsStr) -> Vec<OsString> {
    let mut locations = Vec::from([name.into()]);
    if Path::new(name).is_relative() {
        let program = env::current_exe().ok().and_then(|file| Some(file.parent()?.to_path_buf()));
        let windows = env::var_os("SystemRoot").map(PathBuf::from);
        let path = env::var_os("PATH").unwrap_or_default();
        for folder in program.into_iter().chain(windows).chain(env::split_paths(&path)) {
            let mut file = folder.join(name);
            if file.extension().is_none() {
                file.set_extension("dll");
            }
            if file.is_absolute() && file.is_file() {
                locations.push(file.into());
            }
        }
    }
    locations
}

/// Returns whether OpenCL is a dependency of the program, or of the plug-in that holds this code.
pub fn is_linked() -> bool {
    imports::has_dependency(c"OpenCL.dll")
}

/// A linked library needs no special handling, since `Library::open` returns a DLL that is already loaded.
pub fn keep_bound_library() -> bool {
    false
}

/// Windows binds each import to one DLL, so nothing can replace it.
pub fn bound(_: &CStr) -> Address {
    null_mut()
}

/// # Safety
/// This does nothing, since Windows has no global scope.
pub unsafe fn make_global(_: &OsStr) {}

/// `GetProcAddress` does not search a DLL's dependencies.
pub fn inherits(_: Address, _: &CStr) -> bool {
    false
}

/// Returns whether the process runs above medium integrity, which is the test that Khronos's loader makes.
pub fn is_privileged() -> bool {
    #[cfg_attr(
        target_arch = "x86",
        link(name = "advapi32", kind = "raw-dylib", import_name_type = "undecorated")
    )]
    #[cfg_attr(not(target_arch = "x86"), link(name = "advapi32", kind = "raw-dylib"))]
    unsafe extern "system" {
        fn GetTokenInformation(token: isize, class: i32, into: *mut c_void, size: u32, used: *mut u32)
        -> i32;
        fn GetSidSubAuthority(sid: *mut c_void, index: u32) -> *mut u32;
    }
    // These values are from processthreadsapi.h and winnt.h.
    const CURRENT_PROCESS_TOKEN: isize = -4;
    const TOKEN_INTEGRITY_LEVEL: i32 = 25;
    const SECURITY_MANDATORY_MEDIUM_RID: u32 = 0x2000;

    // The buffer receives a pointer to a SID, a word of attributes, and then the SID, of at most 68 bytes.
    let mut label = [null_mut::<c_void>(); 32];
    let (into, size) = (label.as_mut_ptr(), size_of_val(&label) as u32);
    // SAFETY: `size` is the buffer's size. After a success it starts with a pointer to the SID of an integrity
    // level, which has one sub-authority.
    unsafe {
        GetTokenInformation(CURRENT_PROCESS_TOKEN, TOKEN_INTEGRITY_LEVEL, into.cast(), size, &mut 0) == 0
            || *GetSidSubAuthority(*into, 0) > SECURITY_MANDATORY_MEDIUM_RID
    }
}

//! The few functions of the C library and the unwinder that `std` does not wrap.

use std::ffi::{CStr, OsStr, c_char, c_int, c_long, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

pub const MSG_NOSIGNAL: c_int = 0x4000;
pub const PROT_READ_WRITE: c_int = 3;
pub const SIGABRT: c_int = 6;
/// `SIGILL`, `SIGTRAP`, `SIGABRT`, `SIGBUS`, `SIGFPE` and `SIGSEGV`.
pub const CRASHES: [c_int; 6] = [4, 5, SIGABRT, 7, 8, 11];
pub const MAP_SHARED: c_int = 1;

type FrameVisitor = unsafe extern "C" fn(*mut c_void, &mut Walk) -> c_int;
type ModuleVisitor = extern "C" fn(&Module, usize, &mut Search) -> c_int;

/// The start of `dl_phdr_info`: what was added to a module's addresses, and its path.
#[repr(C)]
struct Module(usize, *const c_char);

#[allow(improper_ctypes)] // C only passes the visitors' data on.
unsafe extern "C" {
    pub fn _Unwind_Backtrace(visit: FrameVisitor, walk: &mut Walk) -> c_int;
    pub fn _Unwind_GetCFA(frame: *mut c_void) -> usize;
    pub fn _Unwind_GetIP(frame: *mut c_void) -> usize;
    pub fn __cxa_atexit(handler: extern "C" fn(usize), data: usize, library: usize) -> c_int;
    pub fn getenv(name: *const c_char) -> *mut c_char;
    pub fn mmap(at: usize, size: usize, access: c_int, flags: c_int, file: c_int, offset: c_long) -> isize;
    pub safe fn pthread_atfork(prepare: usize, parent: usize, child: extern "C" fn()) -> c_int;
    pub fn pthread_mutex_lock(mutex: *mut [u64; 8]) -> c_int;
    pub fn pthread_mutex_unlock(mutex: *mut [u64; 8]) -> c_int;
    pub safe fn raise(signal: c_int) -> c_int;
    pub fn send(socket: c_int, bytes: *const u8, length: usize, flags: c_int) -> isize;
    pub fn signal(signal: c_int, handler: Option<extern "C" fn(c_int)>) -> usize;
    pub safe fn sleep(seconds: u32) -> u32;
    fn dl_iterate_phdr(visit: ModuleVisitor, search: &mut Search) -> c_int;
}

/// For each frame, where on the stack its return address is expected, and that address.
pub type Walk = Vec<(usize, usize)>;
/// An address, and the base and path of the nearest module below it so far.
type Search = (usize, usize, *const c_char);

/// The library or program that has this address of running code, and the address within that file.
/// `dladdr` would wait for a `dlopen` on another thread, whose constructors may be waiting for this one.
pub fn module_at(address: usize) -> (PathBuf, usize) {
    extern "C" fn visit(&Module(base, path): &Module, _: usize, search: &mut Search) -> c_int {
        if search.1 < base && base <= search.0 {
            (search.1, search.2) = (base, path);
        }
        0
    }
    let mut search = (address, 0, c"".as_ptr());
    // SAFETY: the visitor takes this data. A module's path is a string for as long as its code runs.
    let path = unsafe {
        dl_iterate_phdr(visit, &mut search);
        Path::new(OsStr::from_bytes(CStr::from_ptr(search.2).to_bytes()))
    };
    // The program's own path is empty.
    let path = if path == Path::new("") { std::env::current_exe() } else { std::path::absolute(path) };
    (path.unwrap_or_default(), address - search.1)
}

/// The path by which the loader opened this layer.
pub fn own_path() -> PathBuf {
    module_at(own_path as *const () as usize).0
}

//! What differs between operating systems. `unix`, `windows` and `unsupported` have the same functions.

// A static Linux program has no use for `dlopen`: a library that glibc opens crashes, and musl opens none.
#[cfg(all(unix, not(all(target_os = "linux", target_feature = "crt-static"))))]
mod unix;
#[cfg(all(unix, not(all(target_os = "linux", target_feature = "crt-static"))))]
pub(super) use unix::*;

#[cfg(windows)]
mod imports;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
pub(super) use windows::*;

#[cfg(any(not(any(unix, windows)), all(target_os = "linux", target_feature = "crt-static")))]
mod unsupported;
#[cfg(any(not(any(unix, windows)), all(target_os = "linux", target_feature = "crt-static")))]
pub(super) use unsupported::*;

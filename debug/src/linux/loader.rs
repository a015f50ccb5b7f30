//! Makes sure that the program's loader loads layers. NVIDIA's ignores them in silence.

use super::monitor::Plan;
use super::output::{Result, say};
use super::session::{LOADER, Session};
use std::env;
use std::fs::File;
use std::path::PathBuf;
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

/// The argument with which this command runs itself to try a loader.
pub const PROBE: &str = "--probe-loader";

/// Makes one call through the loader, and exits with the number of platforms.
pub fn probe() -> ExitCode {
    type GetPlatformIds = unsafe extern "C" fn(u32, *mut usize, *mut u32) -> i32;
    let mut platforms = 0;
    // SAFETY: the names are strings, and a loader's `clGetPlatformIDs` has this signature.
    unsafe {
        let loader = libc::dlopen(format!("{LOADER}\0").as_ptr().cast(), libc::RTLD_LAZY);
        let function =
            if loader.is_null() { loader } else { libc::dlsym(loader, c"clGetPlatformIDs".as_ptr()) };
        if let Some(function) = std::mem::transmute::<*mut libc::c_void, Option<GetPlatformIds>>(function) {
            function(0, std::ptr::null_mut(), &mut platforms);
        }
    }
    ExitCode::from(platforms.min(u8::MAX.into()) as u8)
}

/// Whether the session's loader loads the layer, and how many platforms it finds.
fn try_loader(session: &Session) -> Result<(bool, i32)> {
    let mut command = Command::new(env::current_exe().map_err(|error| error.to_string())?);
    command.arg(PROBE).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null());
    let (status, report) = session.run(&mut command, Plan::default(), Some(Duration::from_secs(60)))?;
    Ok((!report.processes.is_empty(), status.and_then(|status| status.code()).unwrap_or(0)))
}

pub fn choose(session: &Session, log: &File) -> Result<()> {
    let (loads_layers, platforms) = try_loader(session)?;
    // With no platform, ocl-icd loads no layer either. The program may still bring a driver or a loader of its own.
    if loads_layers || platforms == 0 {
        return Ok(());
    }
    for loader in installed_loaders() {
        let cannot_link = |error| format!("cannot link to {}: {error}", loader.display());
        session.use_loader(&loader).map_err(cannot_link)?;
        if matches!(try_loader(session)?, (true, found) if found >= platforms) {
            let loader = loader.display();
            return say(log, format!("the default {LOADER} ignores layers, so the program gets {loader}"));
        }
    }
    Err(format!(
        "the default {LOADER} ignores layers, as NVIDIA's does, and no other loader here finds the same platforms. \
         Install ocl-icd 2.3 or newer (the package ocl-icd-libopencl1 on Debian and Ubuntu, ocl-icd elsewhere), \
         and make sure that /etc/OpenCL/vendors names the driver, as in: \
         echo libnvidia-opencl.so.1 > /etc/OpenCL/vendors/nvidia.icd"
    ))
}

/// The loaders in `LD_LIBRARY_PATH` and in the dynamic linker's cache.
fn installed_loaders() -> Vec<PathBuf> {
    let folders = env::var_os("LD_LIBRARY_PATH").unwrap_or_default();
    let cache =
        Command::new("/sbin/ldconfig").arg("-p").output().map(|output| output.stdout).unwrap_or_default();
    let cache = String::from_utf8_lossy(&cache);
    let cached = cache.lines().filter_map(|line| Some(PathBuf::from(line.split_once(" => ")?.1)));
    let paths = env::split_paths(&folders).map(|folder| folder.join(LOADER)).chain(cached);
    let loaders = paths.filter(|path| path.ends_with(LOADER) && path.exists());
    loaders.filter_map(|path| std::path::absolute(path).ok()).collect()
}

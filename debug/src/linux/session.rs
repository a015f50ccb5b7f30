//! Makes the layer and the socket available, and runs programs with them.

use super::monitor::{Monitor, Plan};
use super::output::Result;
use super::report::Report;
use super::server::Server;
use super::signals;
use crate::shared::protocol::{LAYER_NAME, SOCKET};
use blazesym::symbolize::Symbolizer;
use std::env;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Write};
use std::os::fd::{AsRawFd, FromRawFd};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};
use tempfile::TempDir;

pub const LOADER: &str = "libOpenCL.so.1";
const LAYER: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/liblayer.so"));

/// The status is `None` if the program ran past the limit.
pub type Run = (Option<ExitStatus>, Report);

pub struct Session {
    /// The temporary folder, by a path that is short enough for a socket and has no colon.
    folder: PathBuf,
    /// It keeps each file's debug information from one run of a sweep to the next.
    symbolizer: Symbolizer,
    _open: (File, File, TempDir),
}

/// The path by which other processes can open a file that this one holds.
fn shared_path(file: &File) -> io::Result<PathBuf> {
    Ok(fs::canonicalize("/proc/self")?.join(format!("fd/{}", file.as_raw_fd())))
}

impl Session {
    pub fn new() -> io::Result<Session> {
        // The layer is a file in memory, because a temporary folder may be mounted `noexec`.
        // SAFETY: the name is a string, and nothing else owns the new descriptor.
        let mut layer = unsafe {
            match libc::memfd_create(c"opencl-debug".as_ptr(), libc::MFD_CLOEXEC) {
                -1 => return Err(io::Error::last_os_error()),
                descriptor => File::from_raw_fd(descriptor),
            }
        };
        layer.write_all(LAYER)?;
        let private = PermissionsExt::from_mode(0o700);
        let temporary = tempfile::Builder::new().prefix("opencl-debug.").permissions(private).tempdir()?;
        let directory = File::open(&temporary)?;
        let folder = shared_path(&directory)?;
        symlink(shared_path(&layer)?, folder.join(LAYER_NAME))?;
        Ok(Session { folder, symbolizer: Symbolizer::new(), _open: (layer, directory, temporary) })
    }

    /// Has programs find this loader, and nothing else from its folder.
    pub fn use_loader(&self, loader: &Path) -> io::Result<()> {
        for link in [LOADER, "libOpenCL.so"].map(|name| self.folder.join(name)) {
            _ = fs::remove_file(&link);
            symlink(loader, link)?;
        }
        Ok(())
    }

    /// With a limit, none of the program's processes outlives the run.
    pub fn run(&self, command: &mut Command, plan: Plan, limit: Option<Duration>) -> Result<Run> {
        // The last layer is the nearest to the program, so the calls of other layers are not taken for the program's.
        let layers = [env::var_os("OPENCL_LAYERS"), Some(self.folder.join(LAYER_NAME).into())];
        command.env("OPENCL_LAYERS", join(layers));
        if self.folder.join(LOADER).exists() {
            let folders = [Some(self.folder.clone().into()), env::var_os("LD_LIBRARY_PATH")];
            command.env("LD_LIBRARY_PATH", join(folders));
        }
        if limit.is_some() {
            command.process_group(0);
        }
        let remedy = "If too many files are open, raise the limit with `ulimit -n`.";
        let cannot_serve = |error| format!("cannot check every process of the program: {error}. {remedy}");
        let mut monitor = Monitor::new(plan, &self.folder, &self.symbolizer);
        let mut server = Server::new(&self.folder.join(SOCKET)).map_err(cannot_serve)?;
        let program = command.get_program().display().to_string();
        let remedy = "Check its name, and write ./ before a file in this folder.";
        let cannot_run = |error| format!("cannot run {program}: {error}. {remedy}");
        let mut child = command.spawn().map_err(cannot_run)?;
        let (start, id) = (Instant::now(), child.id());
        let may_go_on = || limit.is_none_or(|limit| start.elapsed() < limit && signals::received().is_none());
        signals::forward_to(if limit.is_none() { id } else { 0 });
        let (mut served, mut status) = (Ok(true), None);
        while served.is_ok() && status.is_none() && may_go_on() {
            served = server.step(&mut monitor);
            status = child.try_wait().map_err(cannot_run)?;
        }
        if status.is_some() {
            signals::forward_to(0);
        }
        if limit.is_some() {
            // SAFETY: `killpg` takes no pointers. The group is the child's own.
            unsafe { libc::killpg(id as i32, libc::SIGKILL) };
        }
        // If the server has failed, this closes its sockets, and the program runs on unchecked.
        let served = served.and_then(|_| server.drain(&mut monitor));
        child.wait().map_err(cannot_run)?;
        if limit.is_some() && signals::received().is_some() {
            return Err("interrupted".to_owned());
        }
        served.map_err(cannot_serve)?;
        Ok((status, monitor.finish(id)?))
    }
}

fn join(parts: [Option<OsString>; 2]) -> OsString {
    parts.into_iter().flatten().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(":".as_ref())
}

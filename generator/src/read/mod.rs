//! One reader for each source. None knows another.

pub mod rows; // the format of the tables, here and in xtask
mod rust; // Rust source, for the two readers that meet it

mod hand_written;
mod headers;
mod pinned;
mod tables;

use super::facts::Facts;
use super::io::Result;
use std::path::{Path, PathBuf};

/// Each folder holds `CL/`. A user's headers are read together with the catalog of the pinned ones.
pub fn facts(folders: &[PathBuf], is_users: bool, scratch: &Path) -> Result<Facts> {
    std::thread::scope(|scope| {
        let ours = scope.spawn(|| (hand_written::read(), is_users.then(pinned::read).transpose()));
        let tables = tables::read()?;
        let is_ignored = |name: &str| tables.ignored.about(name).next().is_some();
        let headers = headers::read(folders, !is_users, scratch, &is_ignored);
        let (hand_written, pinned) = ours.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        Ok(Facts { hand_written: hand_written?, headers: headers?, pinned: pinned?, tables })
    })
}

//! The connection to the command. The program may close any descriptor and reuse its number, as a daemon does.

use crate::lock::Lock;
use crate::shared::protocol::*;
use crate::system::{self, MAP_SHARED, MSG_NOSIGNAL, PROT_READ_WRITE};
use std::fs::File;
use std::io::{self, BufRead, BufReader};
use std::mem::ManuallyDrop;
use std::os::fd::{AsRawFd, OwnedFd};
use std::os::unix::{fs::MetadataExt, net::UnixStream};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

pub struct Channel {
    /// The command's number for this process.
    number: String,
    socket: Lock<Option<Socket>>,
    /// The sites of the running calls, in a file that the command reads if the process dies. A handler for signals
    /// would be seen by the program, and would miss a crash on one of the driver's threads.
    running: &'static [AtomicU32; SLOTS],
}

/// A descriptor, and the device and inode that it had at first.
struct Socket(ManuallyDrop<File>, (u64, u64));

impl Channel {
    /// Also returns the command's settings.
    pub fn open() -> Option<(Channel, String)> {
        let mut socket = Socket::connect()?;
        let reply = socket.exchange(START, &std::process::id().to_string())?;
        let (number, settings) = reply.split_once(' ')?;
        let path = system::own_path().with_file_name(number);
        let file = File::options().read(true).write(true).open(path).ok()?;
        // SAFETY: the command made the file with this size, and only reads it. The mapping is never removed.
        let running = unsafe {
            let address = system::mmap(0, 4 * SLOTS, PROT_READ_WRITE, MAP_SHARED, file.as_raw_fd(), 0);
            (address != -1).then(|| &*(address as *const _))?
        };
        let channel = Channel { number: number.to_owned(), socket: Lock::default(), running };
        *channel.socket.lock() = Some(socket);
        Some((channel, settings.to_owned()))
    }

    /// Returns the command's reply, which is empty if the command has gone.
    pub fn send(&self, tag: u8, text: &str) -> String {
        let mut socket = self.socket.lock();
        if socket.as_ref().is_none_or(|Socket(file, first)| identity(file) != Some(*first)) {
            *socket = Socket::connect();
            socket.as_mut().and_then(|socket| socket.exchange(RESUME, &self.number));
        }
        socket.as_mut().and_then(|socket| socket.exchange(tag, text)).unwrap_or_default()
    }

    /// Shows the command that the call at this site is running, until the slot is set to 0 again. The caller must
    /// hold a lock that keeps other threads from taking the same slot.
    #[inline(always)]
    pub fn show_running(&self, site: u32) -> Option<&AtomicU32> {
        self.running.iter().find(|slot| slot.load(Relaxed) == 0).inspect(|slot| slot.store(site, Relaxed))
    }
}

fn identity(file: &File) -> Option<(u64, u64)> {
    file.metadata().map(|metadata| (metadata.dev(), metadata.ino())).ok()
}

impl Socket {
    fn connect() -> Option<Socket> {
        // A clone never takes the number of a standard stream that the program has closed.
        let stream = UnixStream::connect(system::own_path().with_file_name(SOCKET)).ok()?.try_clone().ok()?;
        let file = File::from(OwnedFd::from(stream));
        identity(&file).map(|identity| Socket(ManuallyDrop::new(file), identity))
    }

    fn exchange(&mut self, tag: u8, text: &str) -> Option<String> {
        let message = format!("{}{}\0", tag as char, text.replace('\0', " "));
        let mut rest = message.as_bytes();
        while !rest.is_empty() {
            // SAFETY: the slice has this length. A plain write would raise `SIGPIPE` if the command has gone.
            match unsafe { system::send(self.0.as_raw_fd(), rest.as_ptr(), rest.len(), MSG_NOSIGNAL) } {
                -1 => (io::Error::last_os_error().kind() == io::ErrorKind::Interrupted).then_some(())?,
                sent => rest = &rest[sent as usize..],
            }
        }
        let mut reply = Vec::new();
        if has_reply(tag) {
            BufReader::new(&*self.0).read_until(0, &mut reply).ok()?;
        }
        Some(String::from_utf8_lossy(reply.strip_suffix(&[0])?).into_owned())
    }
}

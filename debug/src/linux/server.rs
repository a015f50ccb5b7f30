//! The sockets of one run's processes, which one thread serves in turn.

use super::monitor::Monitor;
use crate::shared::protocol::has_reply;
use std::io::{self, Read, Write};
use std::os::fd::AsRawFd;
use std::os::unix::net::{UnixListener, UnixStream};
use std::path::Path;
use std::time::{Duration, Instant};

/// How long a process that outlives the program gets to end. A daemon is not waited for.
const GRACE: Duration = Duration::from_secs(1);

pub struct Server {
    listener: UnixListener,
    /// Each with the number of its process, and what has come of its next message.
    connections: Vec<(UnixStream, usize, Vec<u8>)>,
}

impl Server {
    pub fn new(path: &Path) -> io::Result<Server> {
        _ = std::fs::remove_file(path);
        Ok(Server { listener: UnixListener::bind(path)?, connections: Vec::new() })
    }

    /// Waits a moment for messages and connections, handles them, and returns whether there were any.
    pub fn step(&mut self, monitor: &mut Monitor) -> io::Result<bool> {
        let sockets = self.connections.iter().map(|it| it.0.as_raw_fd()).chain([self.listener.as_raw_fd()]);
        let mut polls =
            Vec::from_iter(sockets.map(|fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 }));
        // The end of a connected program ends the wait, so only the end of another one has to be looked for often.
        let milliseconds = if self.connections.is_empty() { 3 } else { 50 };
        // SAFETY: the array has this length. A signal interrupts the wait, and then nothing is ready.
        let ready = unsafe { libc::poll(polls.as_mut_ptr(), polls.len() as _, milliseconds) };
        for index in (0..self.connections.len()).rev().filter(|&index| polls[index].revents != 0) {
            let (stream, process, received) = &mut self.connections[index];
            let mut buffer = [0; 8192];
            let length = stream.read(&mut buffer).unwrap_or(0);
            received.extend(&buffer[..length]);
            while let Some(end) = received.iter().position(|&byte| byte == 0) {
                let [tag, text @ ..] = &received[..end] else { break };
                let reply = monitor.receive(process, *tag, &String::from_utf8_lossy(text))? + "\0";
                // A process can die before it reads its reply.
                _ = has_reply(*tag).then(|| stream.write_all(reply.as_bytes()));
                received.drain(..=end);
            }
            if length == 0 {
                self.connections.remove(index);
            }
        }
        if polls.last().is_some_and(|listener| listener.revents != 0) {
            self.connections.push((self.listener.accept()?.0, usize::MAX, Vec::new()));
        }
        monitor.show_slow_calls();
        Ok(ready != 0)
    }

    /// Reads on until each connected process has ended, after the program itself has.
    pub fn drain(mut self, monitor: &mut Monitor) -> io::Result<()> {
        let start = Instant::now();
        while (self.step(monitor)? || !self.connections.is_empty()) && start.elapsed() < GRACE {}
        Ok(())
    }
}

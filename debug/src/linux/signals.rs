//! Lets the command outlive an interrupted program, so that it can say which calls were running.

use std::ffi::{CStr, c_int, c_void};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};

static RECEIVED: AtomicI32 = AtomicI32::new(0);
static SENDER: AtomicI32 = AtomicI32::new(0);
static CHILD: AtomicI32 = AtomicI32::new(0);

pub fn install() {
    // Each of these would end the command, and leave the program running.
    let to_stop = [libc::SIGHUP, libc::SIGINT, libc::SIGQUIT, libc::SIGTERM, libc::SIGPWR];
    let others = [libc::SIGUSR1, libc::SIGUSR2, libc::SIGALRM, libc::SIGVTALRM, libc::SIGPROF, libc::SIGIO];
    for signal in to_stop.into_iter().chain(others).chain(libc::SIGRTMIN()..=libc::SIGRTMAX()) {
        // SAFETY: a zeroed `sigaction` is valid, and the handler does only what is safe in a signal handler.
        unsafe {
            let mut action: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut action);
            // The program must inherit an ignored signal, as under `nohup`.
            if action.sa_sigaction != libc::SIG_IGN {
                action.sa_sigaction = handle as *const () as usize;
                action.sa_flags = libc::SA_SIGINFO | libc::SA_RESTART;
                libc::sigaction(signal, &action, std::ptr::null_mut());
            }
        }
    }
}

extern "C" fn handle(signal: c_int, info: &libc::siginfo_t, _: *mut c_void) {
    // SAFETY: the field is an integer, whatever the signal.
    SENDER.store(if info.si_code <= 0 { unsafe { info.si_pid() } } else { 0 }, SeqCst);
    RECEIVED.store(signal, SeqCst);
    // A terminal sends its signals to the program too.
    if info.si_code != libc::SI_KERNEL {
        forward(signal);
    }
}

fn forward(signal: c_int) {
    // What the program tells its parent or its group must not come back to it.
    if let child @ 1.. = CHILD.load(SeqCst)
        && child != SENDER.load(SeqCst)
    {
        // SAFETY: `kill` takes no pointers.
        unsafe { libc::kill(child, signal) };
    }
}

/// With 0, signals go to no process.
pub fn forward_to(child: u32) {
    CHILD.store(child as i32, SeqCst);
    received().into_iter().for_each(forward);
}

pub fn received() -> Option<c_int> {
    Some(RECEIVED.load(SeqCst)).filter(|&signal| signal != 0)
}

pub fn name(signal: c_int) -> String {
    // SAFETY: `strsignal` returns a string for any number, and only the main thread calls it.
    format!("signal {signal} ({})", unsafe { CStr::from_ptr(libc::strsignal(signal)) }.to_string_lossy())
}

/// Ends this process as the program ended, but with no core dump to overwrite the program's.
pub fn die_of(signal: c_int) -> ! {
    // SAFETY: none of these calls takes a pointer.
    unsafe {
        libc::prctl(libc::PR_SET_DUMPABLE, 0 as libc::c_ulong);
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
    std::process::exit(128 + signal)
}

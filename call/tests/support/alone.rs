//! For the tests that need a process to themselves.

use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, thread};

/// Runs the calling test again in new processes, where no other test has used the library. One that hangs fails.
pub fn alone(processes: usize, test: impl FnOnce()) {
    const CHILD: &str = "OPENCL_CALL_TEST_IS_ALONE";
    /// A name that matched no test would also give a status of success.
    const PASSED: i32 = 42;
    if env::var_os(CHILD).is_some() {
        test();
        std::process::exit(PASSED);
    }
    for _ in 0..processes {
        let mut command = Command::new(env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap()]).env(CHILD, "1");
        let (mut child, start) = (command.spawn().unwrap(), Instant::now());
        while child.try_wait().unwrap().is_none() {
            if start.elapsed() > Duration::from_secs(60) {
                child.kill().unwrap();
            }
            thread::sleep(Duration::from_millis(10));
        }
        assert_eq!(child.wait().unwrap().code(), Some(PASSED), "the test failed or hung");
    }
}

//! Which functions ran. A call counts only if it succeeded, in a check that passed.

use std::collections::BTreeSet;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::sync::Mutex;

/// The calls of the check that is running.
static PENDING: Mutex<Vec<&str>> = Mutex::new(Vec::new());

/// Calls a function of `opencl-call`, tallies it, and gives the value of its `Ok`.
macro_rules! call {
    ($function:ident($($argument:expr),* $(,)?)) => {
        $crate::tally::Outcome::recorded(opencl_call::$function($($argument),*), stringify!($function))
    };
}

pub trait Outcome {
    type Value;

    fn recorded(self, function: &'static str) -> Self::Value;
}

impl Outcome for () {
    type Value = ();

    fn recorded(self, function: &'static str) {
        PENDING.lock().unwrap().push(function);
    }
}

impl<T> Outcome for Option<T> {
    type Value = Self;

    fn recorded(self, function: &'static str) -> Self {
        ().recorded(function);
        self
    }
}

impl<T> Outcome for Result<T, opencl_call::Error> {
    type Value = T;

    #[track_caller]
    fn recorded(self, function: &'static str) -> T {
        ().recorded(function);
        self.unwrap()
    }
}

/// What one process found.
#[derive(Default)]
pub struct Tally {
    pub functions: BTreeSet<String>,
    /// Those that the driver lists.
    pub extensions: BTreeSet<String>,
    failures: usize,
}

impl Tally {
    pub fn check(&mut self, name: &str, check: impl FnOnce()) {
        let is_ok = catch_unwind(AssertUnwindSafe(check)).is_ok();
        println!("test {name} ... {}", if is_ok { "ok" } else { "FAILED" });
        let calls = std::mem::take(&mut *PENDING.lock().unwrap());
        if is_ok {
            self.functions.extend(calls.into_iter().map(str::to_owned));
        } else {
            self.failures += 1;
        }
    }

    /// Says whether every check passed.
    pub fn save(&self, file: &Path) -> bool {
        let line = |names: &BTreeSet<String>| Vec::from_iter(names.iter().cloned()).join(" ");
        std::fs::write(file, format!("{}\n{}\n", line(&self.functions), line(&self.extensions))).unwrap();
        println!("{} functions ran, {} checks failed", self.functions.len(), self.failures);
        self.failures == 0
    }

    pub fn load(file: &Path) -> Tally {
        let text =
            std::fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let mut lines = text.lines().map(|line| line.split_whitespace().map(str::to_owned).collect());
        Tally { functions: lines.next().unwrap(), extensions: lines.next().unwrap(), failures: 0 }
    }
}

use std::io::{self, Write};

/// How a command ended, in order of weight; the number is its exit code.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Ending {
    Pass,
    Fail,
    Error,
}

impl From<bool> for Ending {
    fn from(passed: bool) -> Self {
        if passed { Self::Pass } else { Self::Fail }
    }
}

/// Unlike `eprintln!`, this does not panic when standard error is full or closed.
pub fn complain(error: &io::Error) {
    _ = writeln!(io::stderr(), "mazed: {error}");
}

//! Stops a long job from another thread.
//!
//! A cancelled job returns an error like any other, and never unwinds. So no destructor can turn a
//! cancellation into an abort, and a program may be built with `panic = "abort"`.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};

/// A hot loop looks at the flag once in this many steps, which is every few dozen microseconds.
pub const STEPS_PER_CHECK: usize = 4096;

/// A flag that one thread sets and the job looks at now and then.
#[derive(Default)]
pub struct Cancel(AtomicBool);

/// The job was given up, because nobody waits for it any more.
#[derive(Debug, PartialEq, Eq)]
pub struct Cancelled;

impl Cancel {
    /// Runs `job` with a flag that nobody can set.
    pub fn never<T>(job: impl FnOnce(&Self) -> Result<T, Cancelled>) -> T {
        job(&Self::default()).expect("nobody else has the flag")
    }

    pub fn set(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    #[inline]
    pub fn check(&self) -> Result<(), Cancelled> {
        if self.0.load(Ordering::Relaxed) { Err(Cancelled) } else { Ok(()) }
    }

    /// [`Self::check`] for a hot loop, which passes the number of its step.
    #[inline]
    pub fn check_at(&self, step: usize) -> Result<(), Cancelled> {
        if step.is_multiple_of(STEPS_PER_CHECK) { self.check() } else { Ok(()) }
    }
}

impl From<Cancelled> for io::Error {
    fn from(_: Cancelled) -> Self {
        io::ErrorKind::ConnectionAborted.into()
    }
}

//! Stops a long job from another thread.
//!
//! Loops call [`checkpoint`] now and then, and an interrupted job unwinds from there. No algorithm
//! has to pass a token down or an error up, and code that nobody interrupts never notices.

use std::cell::RefCell;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static CURRENT: RefCell<Option<Interrupt>> = const { RefCell::new(None) };
}

#[derive(Clone, Default)]
pub struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    /// The interrupt that governs this thread, for handing on to the threads that it starts.
    pub fn current() -> Self {
        CURRENT.with_borrow(Clone::clone).unwrap_or_default()
    }

    pub fn raise(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Runs `job`, which unwinds at its first checkpoint after [`Self::raise`].
    pub fn govern<T>(&self, job: impl FnOnce() -> T) -> T {
        struct Restore(Option<Interrupt>);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0.take());
            }
        }
        let _restore = Restore(CURRENT.replace(Some(self.clone())));
        job()
    }
}

#[cold]
pub fn checkpoint() {
    // A destructor may reach a checkpoint while the job unwinds, and a second unwind would abort.
    if std::thread::panicking() {
        return;
    }
    if CURRENT.with_borrow(|current| current.as_ref().is_some_and(|flag| flag.0.load(Ordering::Relaxed))) {
        // Unlike `panic!`, this prints nothing.
        resume_unwind(Box::new("interrupted"));
    }
}

/// A checkpoint for hot loops: acts on one `count` in 4096.
#[inline]
pub fn checkpoint_at(count: usize) {
    if count.is_multiple_of(4096) {
        checkpoint();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Algorithm, Maze, Recipe};

    #[test]
    fn every_algorithm_stops_when_interrupted() {
        let interrupt = Interrupt::default();
        interrupt.raise();
        for &algorithm in Algorithm::ALL {
            let recipe = Recipe::new(algorithm, 300, 300, 1).unwrap();
            let carve = || Maze::generate(&recipe);
            assert!(std::panic::catch_unwind(|| interrupt.govern(carve)).is_err(), "{recipe}");
            assert_eq!(carve().grid().rows(), 300, "the thread is usable again");
        }
    }
}

//! A line of jobs that wait for a turn on a core.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::problem::Refusal;

pub struct Queue {
    turns: Arc<Semaphore>,
    /// The estimated time of the jobs that wait.
    backlog_nanos: AtomicUsize,
    most_backlog_nanos: usize,
}

impl Queue {
    pub fn new(workers: usize, max_wait: Duration) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(workers)),
            backlog_nanos: AtomicUsize::new(0),
            most_backlog_nanos: workers * max_wait.as_nanos() as usize,
        }
    }

    pub fn backlog(&self) -> Duration {
        Duration::from_nanos(self.backlog_nanos.load(Relaxed) as u64)
    }

    /// Refuses a new job if it would wait too long. One that has begun is never refused.
    pub fn require_room(&self) -> Result<(), Refusal> {
        if self.backlog_nanos.load(Relaxed) > self.most_backlog_nanos {
            return Err(Refusal::Overloaded("the queue is full"));
        }
        Ok(())
    }

    pub async fn wait(&self, nanos: usize) -> OwnedSemaphorePermit {
        self.backlog_nanos.fetch_add(nanos, Relaxed);
        let _waiting = Waiting { queue: self, nanos };
        self.turns.clone().acquire_owned().await.expect("a queue is never closed")
    }
}

/// Takes a job off the backlog when its wait ends, also if its client has left.
struct Waiting<'a> {
    queue: &'a Queue,
    nanos: usize,
}

impl Drop for Waiting<'_> {
    fn drop(&mut self) {
        self.queue.backlog_nanos.fetch_sub(self.nanos, Relaxed);
    }
}

//! Where a job runs: tiny ones on the spot, and the rest on threads, in a queue for short jobs and
//! one for long jobs, so that neither kind waits behind the other.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use super::Settings;
use super::budget::{Budget, Lease};
use super::problem::Refusal;
use super::socket::MOST_TIMEOUTS;
use crate::ErrorCode;
use crate::cancel::Cancel;
use crate::cost::Cost;

/// Below this, handing a job to a thread would cost a fair part of the job.
const INLINE_NANOS: usize = 300_000;
/// A short job never holds up the next for longer than a person would notice.
const SHORT_NANOS: usize = 30_000_000;

pub struct Work {
    pub budget: Arc<Budget>,
    pub short: Lane,
    pub long: Lane,
    pub deadline: Duration,
    /// The longest that a stream waits for its client to take a piece.
    pub longest_stall: Duration,
    pub workers: usize,
}

pub struct Lane {
    turns: Arc<Semaphore>,
    /// The estimated time of the jobs that wait, and its limit.
    backlog: AtomicUsize,
    most_backlog: usize,
}

/// Stops a job when whoever awaits it goes away, whether the client left or the deadline passed.
#[derive(Default)]
pub struct StopOnDrop(pub Arc<Cancel>);

impl Drop for StopOnDrop {
    fn drop(&mut self) {
        self.0.set();
    }
}

impl Lane {
    fn new(workers: usize, max_wait: Duration) -> Self {
        Self {
            turns: Arc::new(Semaphore::new(workers)),
            backlog: AtomicUsize::new(0),
            most_backlog: workers * max_wait.as_nanos() as usize,
        }
    }

    pub fn backlog(&self) -> Duration {
        Duration::from_nanos(self.backlog.load(Relaxed) as u64)
    }

    pub async fn turn(&self) -> OwnedSemaphorePermit {
        self.turns.clone().acquire_owned().await.expect("a lane is never closed")
    }

    async fn join(&self, nanos: usize) -> Result<OwnedSemaphorePermit, Refusal> {
        struct Waiting<'a>(&'a AtomicUsize, usize);
        impl Drop for Waiting<'_> {
            fn drop(&mut self) {
                self.0.fetch_sub(self.1, Relaxed);
            }
        }
        let ahead = self.backlog.fetch_add(nanos, Relaxed);
        let _waiting = Waiting(&self.backlog, nanos);
        if ahead > self.most_backlog { Err(Refusal::Overloaded("the queue is full")) } else { Ok(self.turn().await) }
    }
}

impl Work {
    pub fn new(settings: &Settings) -> Self {
        let workers = settings.workers();
        let [short, long] = [(); 2].map(|()| Lane::new(workers, settings.max_wait));
        Self {
            budget: Budget::new((settings.store_mib + settings.work_mib) << 20),
            short,
            long,
            deadline: settings.job_timeout,
            longest_stall: settings.write_timeout * (MOST_TIMEOUTS + 1),
            workers,
        }
    }

    pub fn is_inline(cost: Cost) -> bool {
        cost.nanos <= INLINE_NANOS
    }

    pub fn lane(&self, nanos: usize) -> &Lane {
        if nanos <= SHORT_NANOS { &self.short } else { &self.long }
    }

    /// Waits for a turn, and only then takes the memory, so that a queue holds none.
    pub async fn admit(&self, cost: Cost) -> Result<(OwnedSemaphorePermit, Lease), Refusal> {
        if cost.bytes > self.budget.largest() {
            let (needed, limit) = (cost.bytes >> 20, self.budget.largest() >> 20);
            return Err(ErrorCode::TooLarge
                .because(format!("the job needs about {needed} MiB; this service allows {limit}"))
                .into());
        }
        let turn = self.lane(cost.nanos).join(cost.nanos).await?;
        Ok((turn, self.budget.lease(cost.bytes)?))
    }

    pub async fn in_time<T>(&self, job: impl Future<Output = Result<T, Refusal>>) -> Result<T, Refusal> {
        tokio::time::timeout(self.deadline, job)
            .await
            .map_err(|_| Refusal::Overloaded("the job passed its deadline"))?
    }

    /// Runs `job`, which gets the lease for `cost` to keep with its result or to drop.
    pub async fn run<T: Send + 'static>(
        &self,
        cost: Cost,
        job: impl FnOnce(Lease, &Cancel) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        if Self::is_inline(cost) {
            return Ok(job(self.budget.lease(cost.bytes)?, &Cancel::default()));
        }
        // Boxed, so that the common inline case does not carry this future's size.
        Box::pin(self.in_time(async {
            let (turn, lease) = self.admit(cost).await?;
            let stop = StopOnDrop::default();
            let cancel = stop.0.clone();
            let thread = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                job(lease, &cancel)
            });
            thread.await.map_err(|_| Refusal::Internal)
        }))
        .await
    }
}

#[cfg(test)]
mod tests {
    use clap::Parser;

    use super::*;

    #[tokio::test]
    async fn a_panic_costs_one_job_and_returns_its_turn_and_memory() {
        let work = Work::new(&Settings::parse_from(["mazed", "--workers", "1"]));
        let cost = Cost::new(SHORT_NANOS, 1 << 20);
        let failed: Result<(), _> = work.run(cost, |_lease, _| panic!("on purpose")).await;
        assert!(matches!(failed, Err(Refusal::Internal)));
        assert_eq!(work.budget.used(), 0);
        assert_eq!(work.run(cost, |_, _| 7).await.unwrap(), 7);
    }
}

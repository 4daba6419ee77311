//! Where a job runs: a tiny one on the spot, and the rest on threads. New short jobs, long jobs and
//! the streams under way each have a queue, so that no kind waits behind another.

use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;

use prometheus_client::metrics::counter::Counter;
use tokio::sync::OwnedSemaphorePermit;
use tokio::time::{Instant, sleep, timeout_at};

use super::budget::{Budget, Lease};
use super::estimate::Cost;
use super::problem::Refusal;
use super::queue::Queue;
use super::settings::Settings;
use super::socket::MOST_TIMEOUTS;
use crate::cancel::Cancel;
use crate::error::{Error, ErrorCode};

/// Below this, handing a job to a thread would cost a fair part of the job.
const INLINE_NANOS: usize = 300_000;
/// A short job never holds up the next for longer than a person would notice.
const SHORT_NANOS: usize = 30_000_000;
/// A job that has had a short turn for this long was estimated wrongly, or shares its core.
const OVERRUN: Duration = Duration::from_nanos(2 * SHORT_NANOS as u64);

pub struct Work {
    pub budget: Arc<Budget>,
    pub short: Queue,
    pub long: Queue,
    streams: Queue,
    pub workers: usize,
    pub job_timeout: Duration,
    /// The longest that a stream waits for its client to take a piece.
    pub longest_stall: Duration,
    pub estimated_nanos: Counter,
    pub overruns: Counter,
    /// Frees that many bytes of what is only kept to save time, if there are as many.
    pub make_room: OnceLock<Box<dyn Fn(usize) + Send + Sync>>,
}

/// The right to use a core, until it is dropped. The permit in it can be exchanged from outside.
pub struct Turn(Arc<Mutex<Option<OwnedSemaphorePermit>>>);

/// When a request must have begun its reply. Its clock starts with its first job on a thread, and
/// all of its jobs share it.
#[derive(Default)]
pub struct Deadline(OnceLock<Instant>);

/// Cancels a job when whoever awaits it goes away, whether the client left or the deadline passed.
#[derive(Default)]
pub struct CancelOnDrop(pub Arc<Cancel>);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.set();
    }
}

impl Turn {
    fn new(permit: OwnedSemaphorePermit) -> Self {
        Self(Arc::new(Mutex::new(Some(permit))))
    }
}

impl Work {
    pub fn new(settings: &Settings) -> Arc<Self> {
        let workers = settings.workers();
        let queue = || Queue::new(workers, settings.max_wait);
        Arc::new(Self {
            budget: Budget::new((settings.store_mib + settings.work_mib) << 20),
            short: queue(),
            long: queue(),
            streams: queue(),
            workers,
            job_timeout: settings.job_timeout,
            longest_stall: settings.write_timeout * (MOST_TIMEOUTS + 1),
            estimated_nanos: Counter::default(),
            overruns: Counter::default(),
            make_room: OnceLock::new(),
        })
    }

    pub fn is_inline(cost: Cost) -> bool {
        cost.nanos <= INLINE_NANOS
    }

    /// Runs `job`, which gets the lease for `cost` to keep with its result or to drop.
    pub async fn run<T: Send + 'static>(
        self: &Arc<Self>,
        cost: Cost,
        deadline: &Deadline,
        job: impl FnOnce(Lease, &Cancel) -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        if Self::is_inline(cost) {
            return Ok(job(self.admit_inline(cost)?, &Cancel::default()));
        }
        let on_a_thread = async {
            let (turn, lease) = self.admit(cost).await?;
            let guard = CancelOnDrop::default();
            let cancel = guard.0.clone();
            let thread = tokio::task::spawn_blocking(move || {
                let _turn = turn;
                job(lease, &cancel)
            });
            thread.await.map_err(|_| Refusal::Internal)
        };
        self.in_time(deadline, on_a_thread).await
    }

    /// The job is boxed, so that the common inline case does not carry its size.
    pub fn in_time<T>(
        &self,
        deadline: &Deadline,
        job: impl Future<Output = Result<T, Refusal>>,
    ) -> impl Future<Output = Result<T, Refusal>> {
        let deadline = *deadline.0.get_or_init(|| Instant::now() + self.job_timeout);
        Box::pin(async move {
            timeout_at(deadline, job).await.unwrap_or(Err(Refusal::Overloaded("the job passed its deadline")))
        })
    }

    pub fn admit_inline(&self, cost: Cost) -> Result<Lease, Refusal> {
        self.estimated_nanos.inc_by(cost.nanos as u64);
        self.budget.lease(cost.bytes)
    }

    /// Waits for a turn, and only then takes the memory, so that a queue holds none.
    pub async fn admit(self: &Arc<Self>, cost: Cost) -> Result<(Turn, Lease), Refusal> {
        self.require_that_it_could_fit(cost.bytes)?;
        let is_short = cost.nanos <= SHORT_NANOS;
        let queue = if is_short { &self.short } else { &self.long };
        queue.require_room()?;
        let turn = Turn::new(queue.wait(cost.nanos).await);
        if let (shortfall @ 1.., Some(make_room)) = (self.budget.shortfall(cost.bytes), self.make_room.get()) {
            make_room(shortfall);
        }
        let lease = self.budget.lease(cost.bytes)?;
        self.estimated_nanos.inc_by(cost.nanos as u64);
        if is_short {
            tokio::spawn(self.clone().demote_on_overrun(Arc::downgrade(&turn.0)));
        }
        Ok((turn, lease))
    }

    pub fn require_that_it_could_fit(&self, bytes: usize) -> Result<(), Error> {
        let limit = self.budget.ceiling_for(bytes);
        if bytes > limit {
            let message = format!("the job needs about {} MiB; this service allows {}", bytes >> 20, limit >> 20);
            return Err(ErrorCode::TooLarge.because(message));
        }
        Ok(())
    }

    /// The turn for a further step of a stream that has begun.
    pub async fn next_turn(&self, nanos: usize) -> Turn {
        let queue = if nanos <= SHORT_NANOS { &self.streams } else { &self.long };
        self.estimated_nanos.inc_by(nanos as u64);
        Turn::new(queue.wait(nanos).await)
    }

    /// An estimate can be wrong. A job that overruns its short turn runs on, but as a long job.
    async fn demote_on_overrun(self: Arc<Self>, turn: Weak<Mutex<Option<OwnedSemaphorePermit>>>) {
        let exchange = |permit| turn.upgrade().map(|turn| *turn.lock().expect("no holder panics") = permit);
        sleep(OVERRUN).await;
        if exchange(None).is_some() {
            self.overruns.inc();
            exchange(Some(self.long.wait(0).await));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHORT: Cost = Cost::new(SHORT_NANOS, 1 << 20);

    fn one_worker() -> Arc<Work> {
        Work::new(&Settings { workers: Some(1.try_into().unwrap()), ..Settings::default() })
    }

    #[tokio::test]
    async fn a_panic_costs_one_job_and_returns_its_turn_and_memory() {
        let work = one_worker();
        let failed: Result<(), _> = work.run(SHORT, &Deadline::default(), |_lease, _| panic!("on purpose")).await;
        assert!(matches!(failed, Err(Refusal::Internal)));
        assert_eq!(work.budget.used(), 0);
        assert_eq!(work.run(SHORT, &Deadline::default(), |_, _| 7).await.unwrap(), 7);
    }

    #[tokio::test]
    async fn a_job_that_overruns_its_estimate_does_not_block_the_short_queue() {
        let (work, deadline) = (one_worker(), Deadline::default());
        let (sender, receiver) = std::sync::mpsc::channel();
        // The first job ends only when the second has run.
        let overrunning = work.run(SHORT, &deadline, move |_, _| receiver.recv().is_ok());
        let behind_it = work.run(SHORT, &deadline, move |_, _| sender.send(()).is_ok());
        let (first, second) = tokio::join!(biased; overrunning, behind_it);
        assert!(first.unwrap() && second.unwrap() && work.overruns.get() > 0);
    }
}

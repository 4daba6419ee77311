//! One count of the memory in use, by stored mazes and by requests in flight alike.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytes::Bytes;

use super::problem::Refusal;

/// Only claims up to this size may use the last sixteenth, so large jobs cannot shut them out.
const SMALL_CLAIM: usize = 256 << 10;

pub struct Budget {
    used: AtomicUsize,
    total: usize,
}

/// Bytes of the budget, given back when dropped.
pub struct Lease {
    budget: Arc<Budget>,
    bytes: usize,
}

impl Budget {
    pub fn new(total: usize) -> Arc<Self> {
        Arc::new(Self { used: AtomicUsize::new(0), total })
    }

    pub fn used(&self) -> usize {
        self.used.load(Relaxed)
    }

    /// The most that one lease can ever have.
    pub fn largest(&self) -> usize {
        self.total - self.total / 16
    }

    pub fn lease(self: &Arc<Self>, bytes: usize) -> Result<Lease, Refusal> {
        let mut lease = Lease { budget: self.clone(), bytes: 0 };
        lease.grow_to(bytes)?;
        Ok(lease)
    }
}

impl Lease {
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Refusal> {
        let (budget, more) = (&self.budget, bytes.saturating_sub(self.bytes));
        let ceiling = if bytes <= SMALL_CLAIM { budget.total } else { budget.largest() };
        let claimed =
            budget.used.fetch_update(Relaxed, Relaxed, |used| Some(used + more).filter(|&used| used <= ceiling));
        claimed.map_err(|_| Refusal::Overloaded("the memory budget is in use"))?;
        self.bytes += more;
        Ok(())
    }

    /// Corrects an estimate to what is really held. The memory exists, so this cannot be refused.
    pub fn settle(&mut self, bytes: usize) {
        self.budget.used.fetch_add(bytes.wrapping_sub(std::mem::replace(&mut self.bytes, bytes)), Relaxed);
    }

    /// Ties the lease to `data`, until the socket has taken the last of it.
    pub fn hold(mut self, data: Vec<u8>) -> Bytes {
        struct Held(Vec<u8>, #[expect(dead_code, reason = "kept for its drop")] Lease);
        impl AsRef<[u8]> for Held {
            fn as_ref(&self) -> &[u8] {
                &self.0
            }
        }
        self.settle(data.capacity());
        Bytes::from_owner(Held(data, self))
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.settle(0);
    }
}

//! One count of the memory in use, by stored mazes and by requests in flight alike.

use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use bytes::Bytes;

use super::problem::Refusal;

/// A sixteenth of the budget is kept for the leases up to each of these sizes. So a few large
/// leases can never shut out a smaller one, and it takes hundreds to shut out the smallest.
const RESERVES: [usize; 3] = [256 << 10, 2 << 20, 16 << 20];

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

    /// How full the budget may be once it has granted a lease of this size.
    pub fn ceiling_for(&self, bytes: usize) -> usize {
        let closed_reserves = RESERVES.iter().filter(|&&largest_lease| bytes > largest_lease).count();
        self.total - closed_reserves * (self.total / 16)
    }

    /// How much has to be given back before a lease of this size is granted.
    pub fn shortfall(&self, bytes: usize) -> usize {
        (self.used() + bytes).saturating_sub(self.ceiling_for(bytes))
    }

    pub fn empty_lease(self: &Arc<Self>) -> Lease {
        Lease { budget: self.clone(), bytes: 0 }
    }

    pub fn lease(self: &Arc<Self>, bytes: usize) -> Result<Lease, Refusal> {
        let mut lease = self.empty_lease();
        lease.grow_to(bytes)?;
        Ok(lease)
    }
}

impl Lease {
    pub fn grow_to(&mut self, bytes: usize) -> Result<(), Refusal> {
        if bytes <= self.bytes {
            return Ok(());
        }
        let more = bytes - self.bytes;
        let ceiling = self.budget.ceiling_for(bytes);
        let claim = |used: usize| (used + more <= ceiling).then_some(used + more);
        if self.budget.used.fetch_update(Relaxed, Relaxed, claim).is_err() {
            return Err(Refusal::Overloaded("the memory budget is in use"));
        }
        self.bytes = bytes;
        Ok(())
    }

    /// Corrects an estimate to what is really held. The memory exists, so this cannot be refused.
    pub fn settle(&mut self, bytes: usize) {
        // A wrapping sum also subtracts.
        self.budget.used.fetch_add(bytes.wrapping_sub(self.bytes), Relaxed);
        self.bytes = bytes;
    }

    /// Ties the lease to `data`, which takes `bytes`, until the last copy of the result is dropped.
    pub fn hold(mut self, bytes: usize, data: impl AsRef<[u8]> + Send + 'static) -> Bytes {
        self.settle(bytes);
        Bytes::from_owner(Leased { data, _lease: self })
    }
}

impl Drop for Lease {
    fn drop(&mut self) {
        self.settle(0);
    }
}

struct Leased<T> {
    data: T,
    _lease: Lease,
}

impl<T: AsRef<[u8]>> AsRef<[u8]> for Leased<T> {
    fn as_ref(&self) -> &[u8] {
        self.data.as_ref()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_dozen_leases_of_any_sizes_leave_room_for_a_300x300_maze() {
        let budget = Budget::new(768 << 20);
        let largest_that_fits = || (1..=768 * 4).rev().find_map(|quarters| budget.lease(quarters << 18).ok());
        let greedy: Vec<_> = (0..24).map(|_| largest_that_fits().unwrap()).collect();
        assert!(budget.used() > 700 << 20 && budget.lease(2 << 20).is_ok());
        drop(greedy);
        assert_eq!(budget.used(), 0);
    }
}

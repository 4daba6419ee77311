//! What a job is expected to take, known before it starts.

use std::ops::Add;

/// A rough upper estimate. Time picks the job's queue; bytes are taken from the memory budget.
#[derive(Debug, Clone, Copy, Default)]
pub struct Cost {
    pub nanos: usize,
    pub bytes: usize,
}

impl Cost {
    pub const fn new(nanos: usize, bytes: usize) -> Self {
        Self { nanos, bytes }
    }

    /// The cost of `count` things that each cost this much.
    pub const fn times(self, count: usize) -> Self {
        Self::new(self.nanos * count, self.bytes * count)
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.nanos + other.nanos, self.bytes + other.bytes)
    }
}

//! Questions about a grid: its paths, its soundness and its texture.

mod analysis;
mod census;
pub mod evidence;
mod fault;
mod routes;
mod solve;
mod stats;

pub use analysis::Analysis;
pub use census::{Census, Counts};
pub use fault::{Check, Fault};
pub use routes::Routes;
pub use solve::{Solution, solve};
pub use stats::{LongestPath, Stats, StatsOptions, distances, stats};

//! Questions about a grid: its paths, its soundness and its texture.

mod analysis;
mod census;
mod digest;
pub mod evidence;
mod fault;
mod routes;
pub mod search;
mod solve;
mod stats;
mod tour;

pub use analysis::Analysis;
pub use census::{Census, Counts, is_sealed};
pub use digest::Digest;
pub use fault::{Check, Fault};
pub use routes::Routes;
pub use solve::{Solution, solve};
pub use stats::{LongestPath, Stats, StatsOptions, decisions, distances, distances_to, stats};

//! Questions about a maze: its paths, its soundness, its texture, and whether a given path is right.

mod census;
mod check;
mod evidence;
mod flood;
mod grade;
mod marks;
mod maze_hints;
mod path_hints;
mod routes;
mod solve;
mod stats;
mod verdict;

pub(crate) use census::Census;
pub use census::Counts;
pub use check::{CheckOptions, MazeChecks, Report};
pub(crate) use flood::Flood;
pub use grade::{Grade, PathChecks};
pub(crate) use routes::Routes;
pub use solve::{Ends, Solution};
pub use stats::{LongestPath, Stats, StatsOptions};
pub use verdict::{Check, Fault, Verdict};

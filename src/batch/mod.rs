//! Many mazes from consecutive seeds, carved on all cores and written in seed order; and many grades.

#[cfg(feature = "print")]
mod booklet;
mod filters;
mod grading;
mod plan;
mod request;
mod rounds;
mod search;
mod share;

pub use filters::Split;
pub use grading::{GradeBatch, Step};
pub use plan::{Batch, BatchFormat};
pub use request::{BatchRequest, MOST_MAZES};
pub use rounds::Rounds;
pub use search::Search;

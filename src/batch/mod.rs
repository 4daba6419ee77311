//! Many mazes from consecutive seeds, carved on all cores and written in seed order; and many grades.

mod grading;
mod plan;
mod request;
mod rounds;
mod share;

pub use grading::{GradeBatch, Step};
pub use plan::{Batch, BatchFormat};
pub use request::{BatchRequest, MOST_MAZES};
pub use rounds::Rounds;

//! Verdicts on what people submit: mazes and paths, hints, and the graders' reports.

pub mod graders;
mod marks;
mod maze;
mod maze_checks;
mod maze_hints;
mod outcome;
mod path;
mod path_hints;
mod puzzle;
mod reports;
mod task;
mod verdict;

pub use maze::{CheckOptions, Report, check, is_known_to_pass};
pub use maze_checks::MazeChecks;
pub use outcome::{Outcome, Test};
pub use path::{Grade, PathChecks, grade_path, grade_text};
pub use puzzle::Puzzle;
pub use reports::Reports;
pub use verdict::{Verdict, note_on_ignored};

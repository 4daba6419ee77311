//! Verdicts on what people submit: mazes and paths, scores, hints, and the graders' reports.

mod algorithm;
mod allowances;
mod findings;
pub mod gradebook;
pub mod graders;
mod marks;
mod maze;
mod maze_checks;
mod maze_hints;
mod maze_options;
mod maze_score;
mod outcome;
mod path;
mod path_hints;
mod path_score;
mod points;
mod puzzle;
mod reports;
mod rubric;
mod task;
mod verdict;

pub use maze::{Report, check, is_known_to_pass};
pub use maze_checks::MazeChecks;
pub use maze_options::{AssignedAlgorithm, CheckOptions, ClosedCells};
pub use outcome::{Outcome, Submission, Test, parts_of};
pub use path::{Grade, PathChecks, grade_path, grade_text};
pub use puzzle::Puzzle;
pub use reports::Reports;
pub use rubric::{Rubric, Weights};
pub use verdict::{Verdict, note_on_ignored};

//! Generate, draw, solve, check and grade mazes.
//!
//! A [`Recipe`] gives the same [`Maze`] on every platform and in every release. A maze can also be
//! [read](Maze::read) from what a program printed. Everything else is a method of [`Maze`].
//!
//! ```
//! use mazed::{CheckOptions, Ends, Format, Maze};
//!
//! let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
//! assert!(maze.check(CheckOptions::default()).valid);
//! assert_eq!(maze.solve(Ends::default())?.path.unwrap().moves.len(), 7);
//! let picture = maze.render(&Format::Svg.into())?.to_vec();
//! assert!(picture.starts_with(b"<svg"));
//! # Ok::<(), mazed::Error>(())
//! ```
#![warn(missing_docs)]
// These macros panic when their stream is full or closed.
#![warn(clippy::print_stdout, clippy::print_stderr)]

mod analyze;
mod batch;
mod cancel;
mod cli;
mod deflate;
mod error;
mod generate;
mod http;
mod maze;
mod read;
mod render;
mod subject;
mod web;

pub use analyze::{
    Check, CheckOptions, Counts, Ends, Fault, Grade, LongestPath, MazeChecks, PathChecks, Report, Solution, Stats,
    StatsOptions, Verdict,
};
pub use batch::{Batch, BatchFormat, BatchRequest};
pub use cli::run;
pub use error::{Error, ErrorCode, Place, Result};
pub use generate::{Algorithm, Defect, Recipe, RecipeRequest, Seed, Start, Whole};
pub use http::{Settings, router};
pub use maze::{Direction, Grid, Path, Position, Surroundings, cell};
pub use read::{BitOrder, Family, ReadOptions};
pub use render::{
    Color, Format, FormatOptions, PictureOptions, RenderOptions, Rendering, ReportFormat, ReportOptions,
    write_solution, write_stats, write_steps,
};
pub use subject::Maze;

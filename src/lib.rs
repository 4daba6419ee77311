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
//!
//! Three features are on by default: `print` adds PDF, and PNG off the square grid; `server` adds the HTTP API, and `cli` the `mazed` program.
#![warn(missing_docs)]
// These macros panic when their stream is full or closed.
#![warn(clippy::print_stdout, clippy::print_stderr)]
// Some of the core's crate-private items exist for the service or the commands.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

mod analyze;
mod batch;
mod cancel;
#[cfg(feature = "cli")]
mod cli;
mod error;
mod generate;
mod grade;
mod grid;
#[cfg(feature = "server")]
mod http;
mod maze;
mod names;
mod read;
mod render;

pub use analyze::{Check, Counts, Digest, Fault, LongestPath, Solution, Stats, StatsOptions};
pub use batch::{Batch, BatchFormat, BatchRequest, GradeBatch, Split};
#[cfg(feature = "cli")]
pub use cli::run;
pub use error::{Error, ErrorCode, Place, Result};
pub use generate::{Algorithm, Defect, Exit, Mask, Recipe, RecipeRequest, Seed, Shape, Start, Whole};
pub use grade::{
    AssignedAlgorithm, CheckOptions, ClosedCells, Grade, MazeChecks, PathChecks, Report, Reports, Rubric, Verdict,
    Weights,
};
pub use grid::{Direction, Ends, Family, Grid, Path, Position, Surroundings, Tiling, cell};
#[cfg(feature = "server")]
pub use http::{LogFormat, Settings, router};
pub use maze::{Maze, write_solution, write_stats, write_steps};
pub use read::{BitOrder, Legend, Pick, ReadOptions};
pub use render::{
    Color, Format, FormatOptions, Paper, PictureOptions, PrintOptions, RenderOptions, Rendering, ReportFormat,
    ReportOptions, Title,
};

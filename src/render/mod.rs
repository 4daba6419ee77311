//! Every output: a maze in each format, paths, steps and stats as JSON, and the reports.

pub mod answers;
#[cfg(feature = "print")]
pub mod booklet;
mod buffer;
mod color;
mod description;
mod figure;
mod formats;
mod geometry;
mod json_object;
pub mod media_type;
mod options;
#[cfg(feature = "print")]
mod pdf_maze;
mod print_options;
mod rendering;
mod report;
mod runs;
mod scanlines;
mod scene;
#[cfg(feature = "print")]
mod smooth_png;
mod smooth_svg;
mod style;

pub use buffer::Buffer;
pub use color::Color;
pub use description::Description;
pub use formats::{Format, write_contents};
pub use json_object::JsonObject;
pub use options::{FormatOptions, RenderOptions};
pub use print_options::{Paper, PrintOptions, Title};
pub use rendering::Rendering;
pub use report::{ReportFormat, ReportOptions, outcome_of, outcomes_of};
pub use scene::{Overlay, Scene};
pub use style::PictureOptions;

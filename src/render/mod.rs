//! Every output: a maze in each format, paths, steps and stats as JSON, and the reports.

pub mod answers;
mod buffer;
mod color;
mod description;
mod formats;
mod json_object;
pub mod media_type;
mod options;
mod rendering;
mod report;
mod runs;
mod scanlines;
mod scene;
mod style;

pub use buffer::Buffer;
pub use color::Color;
pub use description::Description;
pub use formats::{Format, write_cells};
pub use json_object::JsonObject;
pub use options::{FormatOptions, RenderOptions};
pub use rendering::Rendering;
pub use report::{ReportFormat, ReportOptions, outcome_of, outcomes_of};
pub use scene::{Overlay, Scene};
pub use style::PictureOptions;

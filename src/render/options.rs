//! What a user can say about how a maze is written.

use serde::Deserialize;

use super::formats::Format;
use super::style::{PictureOptions, Style};
use crate::error::Result;
use crate::grid::Ends;

/// The format of a maze.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct FormatOptions {
    /// The format; JSON by default.
    pub format: Option<Format>,
    /// In a drawing, cut gaps in the border at the start and the exit.
    #[serde(default)]
    pub doors: bool,
}

/// Everything about how to write a maze. Giving either of the `ends` lays the path over it.
#[derive(Debug, Clone, Copy, Default)]
pub struct RenderOptions {
    /// The format.
    pub output: FormatOptions,
    /// The ends of the path to show.
    pub ends: Ends,
    /// How a picture looks.
    pub picture: PictureOptions,
}

impl From<Format> for RenderOptions {
    fn from(format: Format) -> Self {
        Self { output: FormatOptions { format: Some(format), doors: false }, ..Self::default() }
    }
}

impl RenderOptions {
    pub(crate) fn format(&self) -> Format {
        self.output.format.unwrap_or(Format::Json)
    }

    /// Refuses what cannot be written for a maze of that size, before there is a maze.
    pub(crate) fn check(&self, rows: usize, cols: usize) -> Result<Style> {
        self.ends.inside(rows, cols)?;
        self.picture.style(rows, cols, self.format().traits().is_raster)
    }
}

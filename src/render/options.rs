//! What a user can say about how a maze is written.

use serde::Deserialize;

use super::formats::{Format, Traits};
use super::style::{PictureOptions, Style};
use crate::error::{ErrorCode, Result};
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
    /// Show the path from the start, even if no end is given.
    pub solution: bool,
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
        self.require_honoured(self.picture.for_pictures_only(), |format| format.is_picture)?;
        self.require_honoured(self.output.doors.then_some("doors"), |format| format.has_doors)?;
        self.require_honoured((self.picture.markers == Some(true)).then_some("markers"), |format| format.has_markers)?;
        let format = self.format().traits();
        let markers = self.picture.markers.or((!format.is_picture).then_some(false));
        PictureOptions { markers, ..self.picture }.style(rows, cols, format.is_raster)
    }

    pub(crate) fn shows_a_path(&self) -> bool {
        self.solution || self.ends.is_given()
    }

    fn require_honoured(&self, option: Option<&str>, honours: fn(Traits) -> bool) -> Result<()> {
        let format = self.format();
        let Some(option) = option.filter(|_| !honours(format.traits())) else { return Ok(()) };
        let others: Vec<&str> =
            Format::ALL.iter().filter(|other| honours(other.traits())).map(|other| other.name()).collect();
        Err(ErrorCode::Contradictory
            .because(format!("{option} does nothing in format {format}; it works in: {}", others.join(", "))))
    }
}

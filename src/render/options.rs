//! What a user can say about how a maze is written.

use serde::Deserialize;

use super::formats::{Format, Traits};
use super::print_options::PrintOptions;
use super::style::{PictureOptions, Style};
use crate::error::{ErrorCode, Result};
use crate::grid::{Ends, Mesh};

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
    /// How a PDF is laid out.
    pub print: PrintOptions,
    /// In a PDF, add the answer key on a page of its own.
    pub answer_key: bool,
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
    pub(crate) fn check(&self, mesh: Mesh) -> Result<Style> {
        self.ends.inside(mesh)?;
        self.require_possible_on(mesh)?;
        self.print.per_page()?;
        self.require_honoured(self.print.given().or(self.answer_key.then_some("solutions")), |format| {
            format.is_printed
        })?;
        self.require_honoured(self.picture.for_pictures_only(), |format| format.is_picture)?;
        self.require_honoured(self.output.doors.then_some("doors"), |format| format.has_doors)?;
        self.require_honoured((self.picture.markers == Some(true)).then_some("markers"), |format| format.has_markers)?;
        let format = self.format().traits();
        let markers = self.picture.markers.or((!format.is_picture || format.is_printed).then_some(false));
        PictureOptions { markers, ..self.picture }.style(mesh, format.is_raster)
    }

    pub(crate) fn shows_a_path(&self) -> bool {
        self.solution || self.answer_key || self.ends.is_given()
    }

    fn require_possible_on(&self, mesh: Mesh) -> Result<()> {
        /// Smooth lines take a hundred times as long as pixels, and paper could not show more.
        const MOST_SMOOTH_CELLS: usize = 1_000_000;
        let (format, traits) = (self.format(), self.format().traits());
        if !traits.is_for_any_grid && !mesh.is_square() {
            let instead = format!("use one of: {}", formats_that(|format| format.is_for_any_grid));
            mesh.require_squares(&format!("format {format}"), &instead)?;
        }
        let is_smooth = traits.is_printed || (traits.is_raster && !mesh.is_square());
        if is_smooth && !cfg!(feature = "print") {
            return Err(ErrorCode::Contradictory.because(format!("this {format} needs the crate's feature print")));
        }
        let cells = mesh.cell_count();
        if is_smooth && cells > MOST_SMOOTH_CELLS {
            let message = format!(
                "the maze has {cells} cells; the limit for this {format} is {MOST_SMOOTH_CELLS}, and svg has none"
            );
            return Err(ErrorCode::TooLarge.because(message));
        }
        Ok(())
    }

    fn require_honoured(&self, option: Option<&str>, honours: fn(Traits) -> bool) -> Result<()> {
        let format = self.format();
        let Some(option) = option.filter(|_| !honours(format.traits())) else { return Ok(()) };
        Err(ErrorCode::Contradictory
            .because(format!("{option} does nothing in format {format}; it works in: {}", formats_that(honours))))
    }
}

fn formats_that(qualify: fn(Traits) -> bool) -> String {
    let formats = Format::ALL.iter().filter(|format| qualify(format.traits()));
    formats.map(|format| format.name()).collect::<Vec<_>>().join(", ")
}

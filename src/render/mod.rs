//! Every output: a maze in each format, paths, steps and stats as JSON, and the reports.

mod answers;
mod graders;
mod pen;
mod report;
mod scene;
mod style;

use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

pub(crate) use answers::{write_json, write_steps_or_cancel};
pub use answers::{write_solution, write_stats, write_steps};
pub(crate) use json::{LINKS, Summary, write_cells, write_summary};
pub(crate) use pen::Pen;
pub(crate) use report::Outcome;
pub use report::{ReportFormat, ReportOptions};
pub use style::{Color, PictureOptions};

use crate::error::Result;
use crate::{Ends, Maze};
use scene::Scene;
use style::Style;

/// Registers the formats. Each module has a `write` function and a `MEDIA_TYPE`.
macro_rules! formats {
    ($($(#[$doc:meta])* $variant:ident in $module:ident,)*) => {
        /// A way to write a maze.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
        #[serde(rename_all = "lowercase")]
        pub enum Format {
            $($(#[$doc])* $variant,)*
        }

        impl Format {
            /// Every format. Of those with one media type, the first is the one that the type asks for.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The value for `Content-Type`.
            pub fn media_type(self) -> &'static str {
                match self { $(Self::$variant => $module::MEDIA_TYPE,)* }
            }

            fn write(self, scene: &Scene, pen: &mut Pen) -> io::Result<()> {
                match self { $(Self::$variant => $module::write(scene, pen),)* }
            }
        }
    };
}

mod ascii;
mod blocks;
mod boxes;
mod bytes;
mod edges;
mod json;
mod png;
mod svg;
mod tiled;
mod unicode;

formats! {
    /// The maze's description, and `cells` as rows of bytes.
    Json in json,
    /// The raw cell bytes.
    Bytes in bytes,
    /// The underscore drawing; `boxes` when there is a path to show.
    Ascii in ascii,
    /// The `+---+` drawing, with `*` on the path.
    Boxes in boxes,
    /// Box-drawing characters.
    Unicode in unicode,
    /// `#` walls on a lattice of 2 rows + 1 by 2 cols + 1.
    Blocks in blocks,
    /// A vector picture.
    Svg in svg,
    /// A raster picture.
    Png in png,
    /// A Tiled JSON map of the lattice.
    Tiled in tiled,
    /// A JSON list of passages.
    Edges in edges,
}

pub(crate) const JSON: &str = "application/json";
const TEXT: &str = "text/plain; charset=utf-8";

/// The format of a maze.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
pub struct FormatOptions {
    /// The format; over HTTP it wins over `Accept`. JSON by default.
    #[arg(long)]
    #[param(inline)]
    pub format: Option<Format>,
    /// In a drawing, cut gaps in the border at the start and the exit.
    #[arg(long)]
    #[serde(default)]
    #[param(required = false)]
    pub doors: bool,
}

/// Everything about how to write a maze. Giving either of the `ends` lays the path over it.
#[derive(Debug, Clone, Copy, Default, clap::Args)]
pub struct RenderOptions {
    /// The format.
    #[command(flatten)]
    pub output: FormatOptions,
    /// The ends of the path to show.
    #[command(flatten)]
    pub ends: Ends,
    /// How a picture looks.
    #[command(flatten)]
    pub picture: PictureOptions,
}

impl From<Format> for RenderOptions {
    fn from(format: Format) -> Self {
        Self { output: FormatOptions { format: Some(format), doors: false }, ..Self::default() }
    }
}

impl RenderOptions {
    pub(crate) fn format(&self) -> Format {
        match self.output.format.unwrap_or(Format::Json) {
            Format::Ascii if self.ends.is_given() => Format::Boxes,
            format => format,
        }
    }

    /// Refuses what cannot be written for a maze of that size, before there is a maze.
    pub(crate) fn check(&self, rows: usize, cols: usize) -> Result<Style> {
        self.ends.inside(rows, cols)?;
        self.picture.style(rows, cols, self.format() == Format::Png)
    }
}

/// A maze that is ready to write: nothing but the writer can fail any more.
pub struct Rendering<'a> {
    scene: Scene<'a>,
    format: Format,
}

impl Rendering<'_> {
    /// Streams the output in small pieces, in linear time.
    pub fn write_to(&self, out: &mut dyn Write) -> io::Result<()> {
        Pen::drawing(out, |pen| self.format.write(&self.scene, pen))
    }

    /// The whole output.
    pub fn to_vec(&self) -> Vec<u8> {
        let mut out = Vec::with_capacity(3 * self.scene.cells.len() + 1024);
        self.write_to(&mut out).expect("a Vec takes everything");
        out
    }
}

impl Maze {
    /// Checks the options and finds the path that they ask for.
    ///
    /// ```
    /// use mazed::{Format, Maze};
    ///
    /// let maze = Maze::generate(&"backtracker-3x4-42".parse()?);
    /// let drawing = maze.render(&Format::Ascii.into())?.to_vec();
    /// assert_eq!(drawing, b" _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\n");
    /// # Ok::<(), mazed::Error>(())
    /// ```
    pub fn render(&self, options: &RenderOptions) -> Result<Rendering<'_>> {
        let style = options.check(self.grid.rows(), self.grid.cols())?;
        self.source.as_ref().map_or(Ok(()), |source| source.require_expected_size(&self.grid))?;
        let overlay = options.ends.is_given().then(|| self.solve(options.ends)).transpose()?;
        let scene = Scene::new(self, overlay.map(|solution| solution.path), options.output.doors, style);
        Ok(Rendering { scene, format: options.format() })
    }
}

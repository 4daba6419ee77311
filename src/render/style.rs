//! Sizes and colours of the pictures.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;
use utoipa::IntoParams;

use super::scene::{START, Scene};
use crate::error::{Error, ErrorCode, Result, quoted, within};
use crate::maze::cell::{EXIT, SOLID};

/// Enough for the largest default maze, in any shape, at one pixel per wall.
const MOST_PIXELS: usize = 200_000_000;
/// A default picture shrinks its cells to stay about this large.
const COMFORTABLE_PIXELS: usize = 4096 * 4096;
const DEFAULT_SCALE: usize = 16;
const HEAT_LEVELS: u8 = 48;

/// Indexes into [`Style::palette`]. The commonest come first, so that most pictures need few bits.
pub mod ink {
    pub const BACKGROUND: u8 = 0;
    pub const WALL: u8 = 1;
    pub const START: u8 = 2;
    pub const EXIT: u8 = 3;
    pub const PATH: u8 = 4;
    pub const HEAT: u8 = 5;
}

/// How `svg` and `png` look.
#[derive(Debug, Clone, Copy, Default, Deserialize, IntoParams, clap::Args)]
#[into_params(parameter_in = Query)]
#[command(next_help_heading = "Pictures")]
pub struct PictureOptions {
    /// Pixels across the inside of a cell; 16 by default, less for large mazes.
    #[arg(long)]
    #[param(value_type = Option<u32>, minimum = 1, maximum = 256)]
    pub scale: Option<i64>,
    /// Pixels across a wall; an eighth of `scale` by default, and at least 1.
    #[arg(long)]
    #[param(value_type = Option<u32>, minimum = 1, maximum = 256)]
    pub wall_size: Option<i64>,
    /// The walls' CSS colour, such as `navy` or `1f2937`.
    #[arg(long)]
    #[param(value_type = Option<String>, example = "navy")]
    pub wall_color: Option<Color>,
    /// The floor's CSS colour.
    #[arg(long)]
    #[param(value_type = Option<String>, example = "white")]
    pub background: Option<Color>,
    /// The path's CSS colour.
    #[arg(long)]
    #[param(value_type = Option<String>, example = "e11d48")]
    pub path_color: Option<Color>,
    /// Colour the start green and the exit amber; true by default, except at `scale` 1.
    #[arg(long)]
    pub markers: Option<bool>,
    /// Shade each cell by its distance from the exit.
    #[arg(long)]
    #[serde(default)]
    #[param(required = false)]
    pub heatmap: bool,
}

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = |_| {
            ErrorCode::InvalidValue.because(format!("{} is not a CSS colour, such as navy or 1f2937", quoted(text)))
        };
        csscolorparser::parse(text).map(|color| Self(color.to_rgba8())).map_err(refusal)
    }
}

impl TryFrom<String> for Color {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let channels = if self.0[3] == u8::MAX { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}

/// [`PictureOptions`] checked, with every default filled in.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    pub scale: usize,
    pub wall: usize,
    pub width: usize,
    pub height: usize,
    pub markers: bool,
    pub heatmap: bool,
    colors: [Color; ink::HEAT as usize],
}

impl PictureOptions {
    /// The style for a maze of that size. A raster has a limit on its pixels.
    pub(crate) fn style(&self, rows: usize, cols: usize, is_raster: bool) -> Result<Style> {
        let pixels =
            |field, given: Option<i64>| given.map(|value| within(field, value, 1..=256).map(|value| value as usize));
        let (scale, wall) =
            (pixels("scale", self.scale).transpose()?, pixels("wall_size", self.wall_size).transpose()?);
        let rgb = |hex: u32| Color((hex << 8 | 0xFF).to_be_bytes());
        let [background, wall_color, path] =
            [(self.background, 0xFFFFFF), (self.wall_color, 0x1F2937), (self.path_color, 0xE11D48)]
                .map(|(given, default)| given.unwrap_or(rgb(default)));
        let at = |scale: usize| {
            let wall = wall.unwrap_or((scale / 8).max(1));
            let [height, width] = [rows, cols].map(|cells| cells * (scale + wall) + wall);
            let colors = [background, wall_color, rgb(0x4ADE80), rgb(0xFBBF24), path];
            Style {
                scale,
                wall,
                width,
                height,
                markers: self.markers.unwrap_or(scale > 1),
                heatmap: self.heatmap,
                colors,
            }
        };
        let largest =
            |most: usize, limit: usize| (1..=most).rev().find(|&scale| !is_raster || at(scale).pixels() <= limit);
        let style = at(scale.or_else(|| largest(DEFAULT_SCALE, COMFORTABLE_PIXELS)).unwrap_or(1));
        if !is_raster || style.pixels() <= MOST_PIXELS {
            return Ok(style);
        }
        let advice = largest(style.scale, MOST_PIXELS)
            .map_or("no scale would fit; try wall_size=1 or format=svg".into(), |scale| {
                format!("scale={scale} would fit")
            });
        let Style { scale, width, height, .. } = style;
        Err(ErrorCode::TooLarge.because(format!(
            "scale is {scale}, which makes {width}x{height} pixels; the limit is {MOST_PIXELS}, and {advice}"
        )))
    }
}

impl Style {
    pub fn pixels(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// The width of the path's line: a third of a cell, with equal margins.
    pub fn trail(&self) -> usize {
        self.scale - 2 * (self.scale / 3)
    }

    /// The colour of each [`ink`]. Heat runs from pale yellow at the exit to blue far from it.
    pub fn palette(&self) -> Vec<Color> {
        let heat = (0..if self.heatmap { HEAT_LEVELS } else { 0 }).map(|level| {
            let far = f32::from(level) / f32::from(HEAT_LEVELS - 1);
            Color(
                csscolorparser::Color::from_hsla(55.0 + 175.0 * far, 0.85 - 0.2 * far, 0.88 - 0.24 * far, 1.0)
                    .to_rgba8(),
            )
        });
        self.colors.into_iter().chain(heat).collect()
    }

    /// The ink inside a sketch's cell, given the `floor` around it.
    #[inline]
    pub fn fill(&self, mark: u8, floor: u8) -> u8 {
        match mark {
            _ if mark & (SOLID | EXIT | START) == 0 => floor,
            _ if mark & SOLID != 0 => ink::WALL,
            _ if !self.markers => floor,
            _ if mark & EXIT != 0 => ink::EXIT,
            _ => ink::START,
        }
    }
}

impl Scene<'_> {
    /// Each cell's floor ink for a heat map; empty without one.
    pub fn heat(&self) -> Vec<u8> {
        let distances = if self.style.heatmap { self.maze.distances() } else { Vec::new() };
        let farthest = distances.iter().filter(|&&distance| distance != u32::MAX).max().map_or(1, |&most| most + 1);
        let per_move = f64::from(HEAT_LEVELS) / f64::from(farthest);
        let shade = |&distance: &u32| {
            if distance == u32::MAX { ink::BACKGROUND } else { ink::HEAT + (f64::from(distance) * per_move) as u8 }
        };
        distances.iter().map(shade).collect()
    }
}

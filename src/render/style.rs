//! Sizes and colours of the pictures.

use serde::Deserialize;

use super::color::Color;
use super::geometry::extent;
use crate::error::{Error, ErrorCode, Result, within};
use crate::grid::Mesh;

/// Enough for the largest default maze, in any shape, at one pixel per wall.
const MOST_PIXELS: usize = 200_000_000;
/// A default picture shrinks its cells to stay about this large.
const COMFORTABLE_PIXELS: usize = 4096 * 4096;
const DEFAULT_SCALE: usize = 16;
const MOST_PIXELS_PER_PART: i64 = 256;
/// Enough that no step between shades shows, and few enough that a picture compresses.
pub const HEAT_LEVELS: u8 = 48;

const WHITE: Color = Color::opaque(0xFFFFFF);
const SLATE: Color = Color::opaque(0x1F2937);
const GREEN: Color = Color::opaque(0x4ADE80);
const AMBER: Color = Color::opaque(0xFBBF24);
const RED: Color = Color::opaque(0xE11D48);

/// Indexes into [`Style::palette`]. The commonest come first, so that most pictures need few bits.
pub mod ink {
    pub const BACKGROUND: u8 = 0;
    pub const WALL: u8 = 1;
    pub const START: u8 = 2;
    pub const EXIT: u8 = 3;
    pub const PATH: u8 = 4;
    pub const HEAT: u8 = 5;
}

/// How `svg`, `png` and `pdf` look.
#[derive(Debug, Clone, Copy, Default, Deserialize)]
pub struct PictureOptions {
    /// Pixels across the inside of a cell; 16 by default, less for large mazes.
    pub scale: Option<i64>,
    /// Pixels across a wall; an eighth of `scale` by default, and at least 1.
    pub wall_size: Option<i64>,
    /// The walls' CSS colour, such as `navy` or `1f2937`.
    pub wall_color: Option<Color>,
    /// The floor's CSS colour.
    pub background: Option<Color>,
    /// The path's CSS colour.
    pub path_color: Option<Color>,
    /// Show the start and the exit: green and amber in a picture, and `S` and `E` in a drawing.
    /// True by default only in a picture whose `scale` is above 1.
    pub markers: Option<bool>,
    /// Shade each cell by its distance from the exit.
    #[serde(default)]
    pub heatmap: bool,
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
    /// The name of an option that is given, and that only a picture can honour.
    pub(super) fn for_pictures_only(&self) -> Option<&'static str> {
        let given = [
            ("scale", self.scale.is_some()),
            ("wall_size", self.wall_size.is_some()),
            ("wall_color", self.wall_color.is_some()),
            ("background", self.background.is_some()),
            ("path_color", self.path_color.is_some()),
            ("heatmap", self.heatmap),
        ];
        given.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
    }

    /// The style for a maze of that size. A raster has a limit on its pixels.
    pub(super) fn style(&self, mesh: Mesh, is_raster: bool) -> Result<Style> {
        for (field, pixels) in [("scale", self.scale), ("wall_size", self.wall_size)] {
            within(field, pixels.unwrap_or(1), 1..=MOST_PIXELS_PER_PART)?;
        }
        let scale = match self.scale {
            Some(scale) => scale as usize,
            None if is_raster => self.largest_scale(mesh, DEFAULT_SCALE, COMFORTABLE_PIXELS).unwrap_or(1),
            None => DEFAULT_SCALE,
        };
        let style = self.at_scale(mesh, scale);
        if is_raster && style.pixels() > MOST_PIXELS {
            return Err(too_large(&style, self.largest_scale(mesh, scale, MOST_PIXELS)));
        }
        Ok(style)
    }

    fn largest_scale(&self, mesh: Mesh, up_to: usize, most_pixels: usize) -> Option<usize> {
        (1..=up_to).rev().find(|&scale| self.at_scale(mesh, scale).pixels() <= most_pixels)
    }

    fn at_scale(&self, mesh: Mesh, scale: usize) -> Style {
        let wall = self.wall_size.map_or((scale / 8).max(1), |pixels| pixels as usize);
        let (across, down) = extent(mesh);
        let pixels = |corridors: f64| (corridors * (scale + wall) as f64).round() as usize + wall;
        Style {
            scale,
            wall,
            width: pixels(across),
            height: pixels(down),
            markers: self.markers.unwrap_or(scale > 1),
            heatmap: self.heatmap,
            colors: [
                self.background.unwrap_or(WHITE),
                self.wall_color.unwrap_or(SLATE),
                GREEN,
                AMBER,
                self.path_color.unwrap_or(RED),
            ],
        }
    }
}

fn too_large(style: &Style, scale_that_fits: Option<usize>) -> Error {
    let advice = match scale_that_fits {
        Some(scale) => format!("scale={scale} would fit"),
        None => "no scale would fit; try wall_size=1 or format=svg".into(),
    };
    let Style { scale, width, height, .. } = style;
    ErrorCode::TooLarge.because(format!(
        "scale is {scale}, which makes {width}x{height} pixels; the limit is {MOST_PIXELS}, and {advice}"
    ))
}

impl Style {
    pub fn pixels(&self) -> usize {
        self.width.saturating_mul(self.height)
    }

    /// The width of the path's line: a third of a cell, with equal margins.
    pub fn path_width(&self) -> usize {
        self.scale - 2 * (self.scale / 3)
    }

    /// The colour of each [`ink`]. Heat runs from pale yellow at the exit to blue far from it.
    pub fn palette(&self) -> Vec<Color> {
        let mut palette = self.colors.to_vec();
        if self.heatmap {
            palette.extend((0..HEAT_LEVELS).map(|level| {
                let far = f32::from(level) / f32::from(HEAT_LEVELS - 1);
                Color::from_hsl(55.0 + 175.0 * far, 85.0 - 20.0 * far, 88.0 - 24.0 * far)
            }));
        }
        palette
    }
}

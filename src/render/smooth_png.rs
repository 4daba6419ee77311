//! A [`Figure`] as a PNG with smooth lines. It is painted in bands, so that a large one takes little memory.

use std::io;
use std::ops::Range;

use png::{ColorType, Encoder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, PathBuilder, Pixmap, Transform};

use super::buffer::Buffer;
use super::color::Color;
use super::figure::{Figure, Pen};
use super::geometry::{CORRIDOR, Point, Stroke};
use super::scanlines::{Content, Scanlines};
use super::scene::Scene;
use super::style::ink;

const PIXELS_PER_BAND: usize = 1 << 22;
/// The painter slows down on paths with many lines side by side.
const STROKES_AT_ONCE: usize = 16;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let figure = Figure::new(scene);
    let [width, height] = figure.pixels();
    let scale = figure.pixels_per_unit();
    let [red, green, blue, opacity] = scene.style.palette()[usize::from(ink::BACKGROUND)].0;
    let mut encoder = Encoder::new(buffer, width as u32, height as u32);
    encoder.set_color(ColorType::Rgba);
    let mut scanlines = Scanlines::new(encoder.write_header()?, Content::Large);

    let band_height = (PIXELS_PER_BAND / width).max(1);
    for top in (0..height).step_by(band_height) {
        let rows = band_height.min(height - top);
        let mut pixmap = Pixmap::new(width as u32, rows as u32).expect("a band is neither empty nor huge");
        pixmap.fill(tiny_skia::Color::from_rgba8(red, green, blue, opacity));
        let transform = Transform::from_scale(scale, scale)
            .pre_translate(-figure.least[0], -figure.least[1])
            .post_translate(0.0, -(top as f32));
        let in_units = |pixels: usize| (figure.least[1] + pixels as f32 / scale) as i32;
        let margin = 4 * CORRIDOR + figure.wall_width as i32;
        let visible = in_units(top) - margin..in_units(top + rows) + margin;
        let mut painter = Painter { pixmap, transform, visible, strokes: Vec::new() };
        figure.draw(&mut painter, true)?;
        for row in painter.pixmap.take_demultiplied().chunks(4 * width) {
            scanlines.write(row)?;
        }
    }
    scanlines.finish()
}

struct Painter {
    pixmap: Pixmap,
    transform: Transform,
    /// The heights at which a stroke can touch the band.
    visible: Range<i32>,
    strokes: Vec<Stroke>,
}

fn path_of(strokes: &[Stroke]) -> Option<tiny_skia::Path> {
    let mut path = PathBuilder::new();
    let mut end: Option<Point> = None;
    for stroke in strokes {
        let [[from_x, from_y], [x, y]] =
            [stroke.from, stroke.to].map(|point| point.map(|coordinate| coordinate as f32));
        if end.replace(stroke.to) != Some(stroke.from) {
            path.move_to(from_x, from_y);
        }
        if stroke.radius == 0 {
            path.line_to(x, y);
        } else {
            let [[x1, y1], [x2, y2]] = stroke.handles();
            path.cubic_to(x1, y1, x2, y2, x, y);
        }
    }
    path.finish()
}

fn paint(Color([red, green, blue, opacity]): Color, anti_alias: bool) -> Paint<'static> {
    let mut paint = Paint { anti_alias, ..Paint::default() };
    paint.set_color_rgba8(red, green, blue, opacity);
    paint
}

impl Pen for Painter {
    fn add(&mut self, stroke: Stroke) {
        if self.visible.contains(&stroke.from[1]) {
            self.strokes.push(stroke);
        }
    }

    fn stroke(&mut self, color: Color, width: f32) -> io::Result<()> {
        let style =
            tiny_skia::Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Default::default() };
        for path in self.strokes.chunks(STROKES_AT_ONCE).filter_map(path_of) {
            self.pixmap.stroke_path(&path, &paint(color, true), &style, self.transform, None);
        }
        self.strokes.clear();
        Ok(())
    }

    /// Smoothing would leave seams between cells.
    fn fill(&mut self, color: Color) -> io::Result<()> {
        if let Some(path) = path_of(&self.strokes) {
            self.pixmap.fill_path(&path, &paint(color, false), FillRule::Winding, self.transform, None);
        }
        self.strokes.clear();
        Ok(())
    }
}

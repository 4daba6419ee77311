//! One maze in a box on a PDF page, with arrows at its doors. Nothing in it depends on colour.

use std::io;

use pdf_writer::Content;
use pdf_writer::types::{LineCapStyle, LineJoinStyle};

use super::color::Color;
use super::figure::{Figure, Pen};
use super::geometry::{CORRIDOR, Point, Stroke};
use super::scene::Scene;
use super::style::ink;
use crate::grid::{Position, Side};

/// The length of an arrow, and so the room that is left around the maze, in points.
const ARROW: f32 = 18.0;
const THICKEST_WALL: f32 = 2.5;

/// A part of the page, in points from its bottom left corner.
#[derive(Clone, Copy)]
pub struct Area {
    pub left: f32,
    pub bottom: f32,
    pub width: f32,
    pub height: f32,
}

pub fn draw(scene: &Scene, area: Area, shows_path: bool, content: &mut Content) -> io::Result<()> {
    let mut figure = Figure::new(scene);
    let [width, height] = figure.size;
    let scale = ((area.width - 2.0 * ARROW) / width).min((area.height - 2.0 * ARROW) / height);
    let [middle_x, middle_y] = [figure.least[0] + width / 2.0, figure.least[1] + height / 2.0];
    let (x, y) = (area.left + area.width / 2.0, area.bottom + area.height / 2.0);
    content.save_state().transform([scale, 0.0, 0.0, -scale, x - scale * middle_x, y + scale * middle_y]);
    content.set_line_cap(LineCapStyle::RoundCap).set_line_join(LineJoinStyle::RoundJoin);
    let palette = scene.style.palette();
    let [red, green, blue] = on_white(palette[usize::from(ink::BACKGROUND)]);
    content.set_fill_rgb(red, green, blue).rect(figure.least[0], figure.least[1], width, height).fill_nonzero();

    figure.wall_width = figure.wall_width.min(THICKEST_WALL / scale);
    figure.draw(&mut PdfPen { content, end: None }, shows_path)?;

    let [red, green, blue] = on_white(palette[usize::from(ink::WALL)]);
    content.set_stroke_rgb(red, green, blue).set_fill_rgb(red, green, blue);
    let grid = scene.grid;
    // The exit's door is the first, and the start's the last.
    for (at, door, is_exit) in [(grid.exit(), scene.doors.first(), true), (grid.start(), scene.doors.last(), false)] {
        match door.filter(|door| door.0 == at) {
            Some(&(_, side)) => arrow(&figure, at, side, is_exit, ARROW / scale, content),
            None => dot(figure.geometry.middle(at), is_exit, content),
        }
    }
    content.restore_state();
    Ok(())
}

/// It points in at the start, and out at the exit.
fn arrow(figure: &Figure, at: Position, side: Side, is_exit: bool, length: f32, content: &mut Content) {
    let door = figure.geometry.side(at, side).middle();
    let inside = figure.geometry.middle(at);
    let outward = [door[0] - inside[0] as f32, door[1] - inside[1] as f32];
    let [out_x, out_y] = outward.map(|part| part * length / outward[0].hypot(outward[1]));
    let point = |along: f32, across: f32| {
        let along = if is_exit { along } else { 1.1 - along };
        [door[0] + along * out_x - across * out_y, door[1] + along * out_y + across * out_x]
    };
    let outline = [(0.1, 0.06), (0.6, 0.06), (0.6, 0.22), (1.0, 0.0), (0.6, -0.22), (0.6, -0.06), (0.1, -0.06)];
    for (nth, [x, y]) in outline.map(|(along, across)| point(along, across)).into_iter().enumerate() {
        if nth == 0 {
            content.move_to(x, y)
        } else {
            content.line_to(x, y)
        };
    }
    content.fill_nonzero();
}

/// For an end with no door: a ring at the start, and a dot at the exit.
fn dot(middle: Point, is_exit: bool, content: &mut Content) {
    let [x, y] = middle.map(|coordinate| coordinate as f32);
    let width = 0.6 * CORRIDOR as f32;
    content.set_line_width(width).move_to(x, y).line_to(x, y).stroke();
    if !is_exit {
        content
            .save_state()
            .set_stroke_gray(1.0)
            .set_line_width(0.6 * width)
            .move_to(x, y)
            .line_to(x, y)
            .stroke()
            .restore_state();
    }
}

fn on_white(Color([red, green, blue, opacity]): Color) -> [f32; 3] {
    [red, green, blue].map(|channel| 1.0 - f32::from(255 - channel) * f32::from(opacity) / (255.0 * 255.0))
}

struct PdfPen<'a> {
    content: &'a mut Content,
    end: Option<Point>,
}

impl Pen for PdfPen<'_> {
    fn begin(&mut self, color: Color, width: f32) {
        let [red, green, blue] = on_white(color);
        self.content.set_stroke_rgb(red, green, blue).set_fill_rgb(red, green, blue).set_line_width(width);
    }

    #[inline]
    fn add(&mut self, stroke: Stroke) {
        if self.end.replace(stroke.to) != Some(stroke.from) {
            self.content.move_to(stroke.from[0] as f32, stroke.from[1] as f32);
        }
        let [x, y] = stroke.to.map(|coordinate| coordinate as f32);
        if stroke.radius == 0 {
            self.content.line_to(x, y);
        } else {
            let [[x1, y1], [x2, y2]] = stroke.handles().map(|handle| handle.map(f32::round));
            self.content.cubic_to(x1, y1, x2, y2, x, y);
        }
    }

    fn stroke(&mut self, _: Color, _: f32) -> io::Result<()> {
        self.end = None;
        self.content.stroke();
        Ok(())
    }

    /// A thin outline hides the seams between cells.
    fn fill(&mut self, _: Color) -> io::Result<()> {
        self.end = None;
        self.content.fill_nonzero_and_stroke();
        Ok(())
    }
}

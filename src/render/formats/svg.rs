//! A vector picture, in units of one cell with the walls on whole numbers.

use std::io;

use super::traits::Traits;
use crate::grid::bits;
use crate::grid::cell::{EXIT, SOLID, START};
use crate::render::buffer::Buffer;
use crate::render::runs::Runs;
use crate::render::scene::Scene;
use crate::render::smooth_svg;
use crate::render::style::ink;

pub const TRAITS: Traits = Traits::picture("image/svg+xml", "svg");

/// XML parsers limit the length of an attribute, so a long path is cut into several.
const STROKES_PER_PATH: usize = 20_000;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    if !scene.grid.mesh.is_square() {
        return smooth_svg::write(scene, buffer);
    }
    let style = &scene.style;
    let palette = style.palette();
    let color = |ink: u8| palette[usize::from(ink)];
    let units = |pixels: usize| pixels as f64 / (style.scale + style.wall) as f64;
    let wall = units(style.wall);
    let corner = -wall / 2.0;
    let width = units(style.width);
    let height = units(style.height);
    // ImageMagick strokes every shape in black unless the root says otherwise.
    buffer.text(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{corner:.4} {corner:.4} {width:.4} {height:.4}\" stroke=\"none\">\n\
         <title>A maze of {} rows and {} columns</title>\n\
         <rect x=\"{corner:.4}\" y=\"{corner:.4}\" width=\"{width:.4}\" height=\"{height:.4}\" fill=\"{}\"/>\n",
        style.width, style.height, scene.rows, scene.cols, color(ink::BACKGROUND),
    ));
    floors(scene, buffer, &palette.iter().map(ToString::to_string).collect::<Vec<_>>())?;
    buffer.text(format!(
        "<g id=\"walls\" fill=\"none\" stroke=\"{}\" stroke-width=\"{wall:.4}\" stroke-linecap=\"square\">\n",
        color(ink::WALL)
    ));
    strokes(scene, buffer, Runs::WALLS)?;
    if let Some(first) = scene.first_on_path() {
        buffer.text(format!(
            "<g id=\"path\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.4}\" stroke-linecap=\"round\" transform=\"translate(.5 .5)\">\n\
             <path d=\"M{} {}h0\"/>\n",
            color(ink::PATH), units(style.path_width()), first % scene.cols, first / scene.cols,
        ));
        strokes(scene, buffer, Runs::PATH)?;
    }
    buffer.text("</svg>\n");
    buffer.status()
}

/// One rectangle for each run of cells that share an ink other than the background's.
fn floors(scene: &Scene, buffer: &mut Buffer, colors: &[String]) -> io::Result<()> {
    let heat = scene.heat();
    buffer.text("<g id=\"floors\" shape-rendering=\"crispEdges\">\n");
    let mut inks = Vec::new();
    scene.for_each_line(|row, _, line| {
        if row == scene.rows || heat.is_empty() && bits::count(line, |corner| corner & (SOLID | EXIT | START) != 0) == 0
        {
            return Ok(());
        }
        let floor = |col| heat.get(row * scene.cols + col).copied().unwrap_or(ink::BACKGROUND);
        inks.clear();
        inks.extend((0..scene.cols).map(|col| scene.ink_inside(line[col], floor(col))));
        let mut col = 0;
        for run in inks.chunk_by(|one, next| one == next) {
            if run[0] != ink::BACKGROUND {
                buffer.short(|rect| {
                    rect.text("<rect x=\"")
                        .number(col)
                        .text("\" y=\"")
                        .number(row)
                        .text("\" width=\"")
                        .number(run.len());
                    rect.text("\" height=\"1\" fill=\"").text(&colors[usize::from(run[0])]).text("\"/>\n");
                });
            }
            col += run.len();
        }
        buffer.status()
    })?;
    buffer.text("</g>\n");
    buffer.status()
}

/// Finishes a group with one stroke for each run.
fn strokes(scene: &Scene, buffer: &mut Buffer, runs: Runs) -> io::Result<()> {
    let mut path = SvgPath::default();
    buffer.text("<path d=\"");
    runs.for_each(scene, buffer, Buffer::status, |buffer, from, to| path.stroke(buffer, from, to))?;
    buffer.text("\"/>\n</g>\n");
    Ok(())
}

/// Each stroke is written relative to the end of the last, which keeps the numbers short.
#[derive(Default)]
struct SvgPath {
    end: (usize, usize),
    stroke_count: usize,
}

impl SvgPath {
    #[inline]
    fn stroke(&mut self, buffer: &mut Buffer, from: (usize, usize), to: (usize, usize)) {
        let command = if from.1 == to.1 { b'h' } else { b'v' };
        self.stroke_count += 1;
        if self.stroke_count.is_multiple_of(STROKES_PER_PATH) {
            buffer.text("\"/>\n<path d=\"");
            self.end = (0, 0);
        }
        let right = from.0 as isize - self.end.0 as isize;
        let down = from.1 as isize - self.end.1 as isize;
        let length = (to.0 - from.0) + (to.1 - from.1);
        buffer.short(|cursor| _ = cursor.text("m").signed(right).text(" ").signed(down).text([command]).number(length));
        self.end = to;
    }
}

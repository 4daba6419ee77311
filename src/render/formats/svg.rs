//! A vector picture, in units of one cell with the walls on whole numbers.

use std::io;

use super::traits::Traits;
use crate::grid::bits;
use crate::grid::cell::{EXIT, NORTH, SOLID, WEST};
use crate::render::buffer::Buffer;
use crate::render::scene::{PATH_NORTH, PATH_WEST, START, Scene};
use crate::render::style::ink;

pub const TRAITS: Traits = Traits::new("image/svg+xml", "svg");

/// XML parsers limit the length of an attribute, so a long path is cut into several.
const STROKES_PER_PATH: usize = 20_000;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    let style = &scene.style;
    let palette = style.palette();
    let color = |ink: u8| palette[usize::from(ink)];
    let units = |pixels: usize| pixels as f64 / (style.scale + style.wall) as f64;
    let wall = units(style.wall);
    let corner = -wall / 2.0;
    let width = units(style.width);
    let height = units(style.height);
    buffer.text(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{corner:.4} {corner:.4} {width:.4} {height:.4}\">\n\
         <title>A maze of {} rows and {} columns</title>\n\
         <rect x=\"{corner:.4}\" y=\"{corner:.4}\" width=\"{width:.4}\" height=\"{height:.4}\" fill=\"{}\"/>\n",
        style.width, style.height, scene.rows, scene.cols, color(ink::BACKGROUND),
    ));
    floors(scene, buffer, &palette.iter().map(ToString::to_string).collect::<Vec<_>>())?;
    buffer.text(format!(
        "<g id=\"walls\" fill=\"none\" stroke=\"{}\" stroke-width=\"{wall:.4}\" stroke-linecap=\"square\">\n",
        color(ink::WALL)
    ));
    strokes(scene, buffer, NORTH, WEST, 0)?;
    if let Some(first) = scene.first_on_path() {
        buffer.text(format!(
            "<g id=\"path\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.4}\" stroke-linecap=\"round\" transform=\"translate(.5 .5)\">\n\
             <path d=\"M{} {}h0\"/>\n",
            color(ink::PATH), units(style.path_width()), first % scene.cols, first / scene.cols,
        ));
        strokes(scene, buffer, PATH_WEST, PATH_NORTH, 1)?;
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

/// Finishes a group with one stroke for each straight run of corners that have the flag `horizontal`
/// or `vertical`, moved `back` along its own direction. A run begins and ends where the bits of a
/// word change.
fn strokes(scene: &Scene, buffer: &mut Buffer, horizontal: u8, vertical: u8, back: usize) -> io::Result<()> {
    let mut path = SvgPath::default();
    let mut vertical_starts = vec![0u32; scene.cols + 1];
    buffer.text("<path d=\"");
    scene.for_each_line(|row, above, line| {
        let mut unfinished_start = 0;
        let mut carry = 0;
        for (nth, (above, line)) in above.chunks(64).zip(line.chunks(64)).enumerate() {
            let columns = |word: u64| bits::ones(word).map(move |place| 64 * nth + place);

            let here = bits::gather(line, horizontal);
            let to_the_left = here << 1 | carry;
            let mut continued = (carry == 1).then_some(unfinished_start);
            let mut starts = columns(here & !to_the_left);
            for end in columns(to_the_left & !here) {
                let start = continued.take().or_else(|| starts.next()).expect("a run ends after it starts");
                path.stroke(buffer, (start - back, row), (end - back, row), b'h');
            }
            unfinished_start = starts.next().unwrap_or(unfinished_start);
            carry = here >> 63;

            let here = bits::gather(line, vertical);
            let above = bits::gather(above, vertical);
            for col in columns(above & !here) {
                path.stroke(buffer, (col, vertical_starts[col] as usize - back), (col, row - back), b'v');
            }
            for col in columns(here & !above) {
                vertical_starts[col] = row as u32;
            }
        }
        buffer.status()
    })?;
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
    fn stroke(&mut self, buffer: &mut Buffer, from: (usize, usize), to: (usize, usize), command: u8) {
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

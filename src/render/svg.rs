//! A vector picture, in units of one cell with the walls on whole numbers.

use std::io;

use super::pen::Pen;
use super::scene::{START, Scene, TRAIL_NORTH, TRAIL_WEST};
use super::style::ink;
use crate::maze::bits;
use crate::maze::cell::{EXIT, NORTH, SOLID, WEST};

pub const MEDIA_TYPE: &str = "image/svg+xml";

/// XML parsers limit the length of an attribute, so a long path is cut into several.
const STROKES_PER_PATH: usize = 20_000;

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    let (style, palette) = (&scene.style, scene.style.palette());
    let color = |ink: u8| palette[usize::from(ink)];
    let units = |pixels: usize| pixels as f64 / (style.scale + style.wall) as f64;
    let (wall, corner) = (units(style.wall), -units(style.wall) / 2.0);
    let (width, height) = (units(style.width), units(style.height));
    pen.text(format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{}\" height=\"{}\" viewBox=\"{corner:.4} {corner:.4} {width:.4} {height:.4}\">\n\
         <title>A maze of {} rows and {} columns</title>\n\
         <rect x=\"{corner:.4}\" y=\"{corner:.4}\" width=\"{width:.4}\" height=\"{height:.4}\" fill=\"{}\"/>\n",
        style.width, style.height, scene.rows, scene.cols, color(ink::BACKGROUND),
    ));
    floors(scene, pen, &palette.iter().map(ToString::to_string).collect::<Vec<_>>())?;
    pen.text(format!(
        "<g id=\"walls\" fill=\"none\" stroke=\"{}\" stroke-width=\"{wall:.4}\" stroke-linecap=\"square\">\n",
        color(ink::WALL)
    ));
    strokes(scene, pen, NORTH, WEST, 0)?;
    if let Some(first) = scene.first_on_path() {
        pen.text(format!(
            "<g id=\"path\" fill=\"none\" stroke=\"{}\" stroke-width=\"{:.4}\" stroke-linecap=\"round\" transform=\"translate(.5 .5)\">\n\
             <path d=\"M{} {}h0\"/>\n",
            color(ink::PATH), units(style.trail()), first % scene.cols, first / scene.cols,
        ));
        strokes(scene, pen, TRAIL_WEST, TRAIL_NORTH, 1)?;
    }
    pen.text("</svg>\n");
    pen.status()
}

/// One rectangle for each run of cells that share an ink other than the background's.
fn floors(scene: &Scene, pen: &mut Pen, colors: &[String]) -> io::Result<()> {
    let heat = scene.heat();
    pen.text("<g id=\"floors\" shape-rendering=\"crispEdges\">\n");
    let mut inks = Vec::new();
    scene.sketch(|row, _, line| {
        if row == scene.rows || heat.is_empty() && bits::count(line, |mark| mark & (SOLID | EXIT | START) != 0) == 0 {
            return Ok(());
        }
        let floor = |col| heat.get(row * scene.cols + col).copied().unwrap_or(ink::BACKGROUND);
        inks.clear();
        inks.extend((0..scene.cols).map(|col| scene.style.fill(line[col], floor(col))));
        let mut col = 0;
        for run in inks.chunk_by(|one, next| one == next) {
            if run[0] != ink::BACKGROUND {
                pen.line(|rect| {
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
        pen.status()
    })?;
    pen.text("</g>\n");
    pen.status()
}

/// Finishes a group with each straight run of `level` and `upright` marks as one stroke, moved
/// `back` along its own direction. Runs are found from where the bits of a word change.
fn strokes(scene: &Scene, pen: &mut Pen, level: u8, upright: u8, back: usize) -> io::Result<()> {
    let (mut x, mut y, mut count) = (0, 0, 0);
    let mut stroke =
        |pen: &mut Pen, (from_x, from_y): (usize, usize), (to_x, to_y): (usize, usize), command: [u8; 1]| {
            count += 1;
            if count % STROKES_PER_PATH == 0 {
                pen.text("\"/>\n<path d=\"");
                (x, y) = (0, 0);
            }
            pen.line(|line| {
                line.text("m").signed(from_x as isize - x as isize).text(" ").signed(from_y as isize - y as isize);
                line.text(command).number(to_x - from_x + to_y - from_y);
            });
            (x, y) = (to_x, to_y);
        };
    let mut began = vec![0u32; scene.cols + 1];
    pen.text("<path d=\"");
    scene.sketch(|row, above, line| {
        let (mut run_start, mut carry) = (0, 0);
        for ((above, line), first) in above.chunks(64).zip(line.chunks(64)).zip((0..).step_by(64)) {
            let now = bits::gather(line, level);
            let before = now << 1 | std::mem::replace(&mut carry, now >> 63);
            let (starts, ends) = (now & !before, before & !now);
            let mut starts = bits::ones(starts).map(|place| first + place);
            let mut continued = (before & 1 == 1).then_some(run_start);
            for end in bits::ones(ends) {
                let start = continued.take().or_else(|| starts.next()).expect("a run ends after it starts");
                stroke(pen, (start - back, row), (first + end - back, row), *b"h");
            }
            run_start = starts.next().unwrap_or(run_start);

            let (now, before) = (bits::gather(line, upright), bits::gather(above, upright));
            for col in bits::ones(before & !now).map(|place| first + place) {
                stroke(pen, (col, began[col] as usize - back), (col, row - back), *b"v");
            }
            bits::ones(now & !before).for_each(|place| began[first + place] = row as u32);
        }
        pen.status()
    })?;
    pen.text("\"/>\n</g>\n");
    pen.status()
}

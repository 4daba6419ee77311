//! Black-and-white PNG pictures, which become a text of tiles.

use std::io::Cursor;

use png::{Decoder, Limits, Transformations};

use super::characters::{common_divisor, find};
use crate::error::{Error, ErrorCode, Result};
use crate::grid::DOORS;

const SIGNATURE: &[u8] = b"\x89PNG\r\n\x1A\n";
/// As many as we draw ourselves.
const MOST_PIXELS: usize = 200_000_000;
/// A row is decoded whole, at up to eight bytes per pixel.
const WIDEST: usize = 4_000_000;

/// A pixel of less opacity is clear.
const FAINTEST: u8 = 64;
pub const WALL: u8 = b'#';
const FLOOR: u8 = b' ';
const NEITHER: u8 = b'?';

/// A picture as lines of tiles.
pub struct Tiles {
    pub lines: Vec<u8>,
    /// Its walls are thinner than its cells, so the tiles are a lattice.
    pub is_lattice: bool,
}

/// The width and the height that a PNG's header states.
fn size(raw: &[u8]) -> Option<[usize; 2]> {
    let header = raw.strip_prefix(SIGNATURE)?.get(8..16).unwrap_or(&[0; 8]);
    let (sides, _) = header.as_chunks::<4>();
    Some([0, 1].map(|nth| u32::from_be_bytes(sides[nth]) as usize))
}

/// The pixels that reading this file will decode, and how many of them make a row. `None` if it is no PNG.
pub fn pixel_count(raw: &[u8]) -> Option<(usize, usize)> {
    let [width, height] = size(raw)?;
    Some(if is_too_large(width, height) { (0, 0) } else { (width * height, width) })
}

fn is_too_large(width: usize, height: usize) -> bool {
    width > WIDEST || height > WIDEST || width.saturating_mul(height) > MOST_PIXELS
}

/// `None` if the file is no PNG.
pub fn read(raw: &[u8]) -> Option<Result<Tiles>> {
    tiles(raw, tile_for)
}

/// The same for a solved maze, whose path may have any colour.
pub fn read_answer(raw: &[u8]) -> Option<Result<Tiles>> {
    /// How far a colour's channels lie apart. Those of our own slate walls lie nearer.
    const LEAST_COLORFUL: u8 = 64;
    tiles(raw, |color @ [red, green, blue], opacity| {
        let is_colorful = red.max(green).max(blue) - red.min(green).min(blue) >= LEAST_COLORFUL;
        match tile_for(color, opacity) {
            marker @ (b'S' | b'E') => marker,
            _ if is_colorful && opacity >= FAINTEST => b'*',
            tile => tile,
        }
    })
}

fn tiles(raw: &[u8], tile_for: TileFor) -> Option<Result<Tiles>> {
    Some(pixels(raw, tile_for)?.and_then(|(pixels, width)| Picture::without_margin(&pixels, width)?.tiles()))
}

/// [`WALL`] for each pixel that is neither light nor clear, and the width. `None` if the file is no PNG.
pub fn silhouette(raw: &[u8]) -> Option<Result<(Vec<u8>, usize)>> {
    pixels(
        raw,
        |color, opacity| if opacity >= 128 && color.iter().any(|&channel| channel < 128) { WALL } else { FLOOR },
    )
}

type TileFor = fn(color: [u8; 3], opacity: u8) -> u8;

fn pixels(raw: &[u8], tile_for: TileFor) -> Option<Result<(Vec<u8>, usize)>> {
    let [width, height] = size(raw)?;
    if is_too_large(width, height) {
        let message =
            format!("the picture has {width}x{height} pixels; the limit is {MOST_PIXELS}, and {WIDEST} to a side");
        return Some(Err(ErrorCode::TooLarge.because(message)));
    }
    Some(decode(raw, tile_for).map(|pixels| (pixels, width)))
}

fn refusal(why: impl std::fmt::Display) -> Error {
    ErrorCode::Unreadable.because(format!("the picture cannot be read as a maze: {why}"))
}

/// One tile character for each pixel.
fn decode(raw: &[u8], tile_for: TileFor) -> Result<Vec<u8>> {
    let mut decoder = Decoder::new_with_limits(Cursor::new(raw), Limits { bytes: 16 * WIDEST });
    decoder.set_transformations(Transformations::normalize_to_color8());
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    let mut reader = decoder.read_info().map_err(refusal)?;
    if reader.info().interlaced {
        return Err(refusal("it is interlaced; save it without interlacing"));
    }
    let channels = reader.output_color_type().0.samples();
    let mut pixels = Vec::with_capacity(reader.info().width as usize * reader.info().height as usize);
    while let Some(row) = reader.next_row().map_err(refusal)? {
        // Neighbouring pixels are nearly always alike.
        let mut last = (&[][..], NEITHER);
        pixels.extend(row.data().chunks_exact(channels).map(|pixel| {
            if pixel.iter().ne(last.0) {
                let (color, opacity) = color_and_opacity(pixel);
                last = (pixel, tile_for(color, opacity));
            }
            last.1
        }));
    }
    Ok(pixels)
}

fn color_and_opacity(pixel: &[u8]) -> ([u8; 3], u8) {
    match *pixel {
        [grey] => ([grey; 3], u8::MAX),
        [grey, opacity] => ([grey; 3], opacity),
        [red, green, blue] => ([red, green, blue], u8::MAX),
        [red, green, blue, opacity, ..] => ([red, green, blue], opacity),
        [] => ([0; 3], 0),
    }
}

/// Dark is wall, and light or clear is floor. Our own green, amber and red are the start, the exit and the path.
fn tile_for(color: [u8; 3], opacity: u8) -> u8 {
    match (color, color.into_iter().max().unwrap_or(0)) {
        _ if opacity < FAINTEST => FLOOR,
        ([0x4A, 0xDE, 0x80], _) => b'S',
        ([0xFB, 0xBF, 0x24], _) => b'E',
        ([0xE1, 0x1D, 0x48], _) => b'*',
        (_, ..=96) => WALL,
        (_, 192..) => FLOOR,
        _ => NEITHER,
    }
}

struct Picture<'a> {
    rows: Vec<&'a [u8]>,
    has_margin: bool,
}

impl<'a> Picture<'a> {
    fn without_margin(pixels: &'a [u8], width: usize) -> Result<Self> {
        if let Some(index) = find(pixels, |pixel| pixel == NEITHER) {
            return Err(refusal(format!(
                "the pixel at x {} and y {} is neither dark nor light",
                index % width,
                index / width
            )));
        }
        let first_wall = |row: &[u8]| memchr::memchr(WALL, row);
        let top = first_wall(pixels).ok_or_else(|| refusal("it has no dark pixel"))? / width;
        let bottom = memchr::memrchr(WALL, pixels).unwrap_or(0) / width;
        let left = pixels.chunks(width).filter_map(first_wall).min().unwrap_or(0);
        let right = pixels.chunks(width).filter_map(|row| memchr::memrchr(WALL, row)).max().unwrap_or(0);
        let rows: Vec<&[u8]> = pixels.chunks(width).take(bottom + 1).skip(top).map(|row| &row[left..=right]).collect();
        Ok(Self { has_margin: rows.len() * rows[0].len() < pixels.len(), rows })
    }

    /// For each distance from the left or the top: whether a wall begins there, and whether one ends.
    fn edges(&self) -> (Vec<bool>, Vec<bool>) {
        let (width, height) = (self.rows[0].len(), self.rows.len());
        let mut begins = vec![false; width.max(height) + 1];
        let mut ends = begins.clone();
        ends[width] = true;
        ends[height] = true;
        for (y, row) in self.rows.iter().enumerate() {
            let above = if y > 0 { self.rows[y - 1] } else { &[] };
            if *row == above {
                continue;
            }
            let change = |before: u8, now: u8| [(before != WALL) & (now == WALL), (before == WALL) & (now != WALL)];
            for (x, pair) in row.windows(2).enumerate() {
                let [begins_here, ends_here] = change(pair[0], pair[1]);
                begins[x + 1] |= begins_here;
                ends[x + 1] |= ends_here;
            }
            for (&before, &now) in above.iter().zip(*row) {
                let [begins_here, ends_here] = change(before, now);
                begins[y] |= begins_here;
                ends[y] |= ends_here;
            }
        }
        (begins, ends)
    }

    fn tiles(&self) -> Result<Tiles> {
        let (begins, ends) = self.edges();
        let places = |edges: &[bool]| -> Vec<usize> { (0..edges.len()).filter(|&at| edges[at]).collect() };
        let (begins, ends) = (places(&begins), places(&ends));
        // Thin walls all begin at a multiple of the pitch, and are as thick as the first.
        let wall = ends[0];
        let pitch = common_divisor(begins.iter().copied().chain(ends.iter().map(|end| end - wall)));
        let is_lattice = pitch > wall && pitch != 2 * wall;
        let scale = common_divisor(begins.iter().chain(&ends).copied());
        if !is_lattice && wall > 2 * scale {
            return Err(refusal("its walls are not on a regular grid; scale it by a whole number, without smoothing"));
        }
        // The first pixel and the middle one of each tile, along one side.
        let samples = |length: usize| -> Vec<[usize; 2]> {
            let of_cell = |post: usize| [[post, post], [post + wall, post + wall + (pitch - wall) / 2]];
            match is_lattice {
                true => (0..length).step_by(pitch).flat_map(of_cell).filter(|&[first, _]| first < length).collect(),
                false => (0..length).step_by(scale).map(|first| [first, first + scale / 2]).collect(),
            }
        };
        let (ys, xs) = (samples(self.rows.len()), samples(self.rows[0].len()));
        let mut lines = Vec::with_capacity(ys.len() * (xs.len() + 1));
        for [first_y, middle_y] in &ys {
            // A path runs through the middle of a tile, over the colour of its start or exit.
            lines.extend(xs.iter().map(|&[first_x, middle_x]| match self.rows[*first_y][first_x] {
                marker @ (b'S' | b'E') => marker,
                _ => self.rows[*middle_y][middle_x],
            }));
            lines.push(b'\n');
        }
        self.require_border(&lines, xs.len())?;
        Ok(Tiles { lines, is_lattice })
    }

    /// Light walls on a dark floor look like a margin around a broken border.
    fn require_border(&self, lines: &[u8], width: usize) -> Result<()> {
        let rows = || lines.chunks(width + 1).map(|row| &row[..width]);
        let ends = rows().take(1).chain(rows().next_back()).flatten();
        let border: Vec<u8> = ends.copied().chain(rows().flat_map(|row| [row[0], row[width - 1]])).collect();
        let gaps = border.iter().filter(|&&tile| tile != WALL).count();
        let allowed = if self.has_margin { DOORS } else { border.len() / 4 };
        if gaps > allowed.max(DOORS) {
            return Err(refusal("it has no dark border; allowed: dark walls on a light floor"));
        }
        Ok(())
    }
}

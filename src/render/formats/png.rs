//! A raster picture: palette rows, packed into as few bits as its colours need.

use std::hint::select_unpredictable;
use std::io;

use png::{BitDepth, ColorType, Encoder};

use super::traits::Traits;
use crate::grid::bits;
use crate::grid::cell::{NORTH, PATH, SOLID, WEST};
use crate::render::buffer::Buffer;
use crate::render::scanlines::{Content, Scanlines};
use crate::render::scene::{PATH_NORTH, PATH_WEST, Scene, arms};
use crate::render::style::{Style, ink};

pub const TRAITS: Traits = Traits { is_raster: true, ..Traits::picture("image/png", "png") };

/// A picture with fewer bytes than this before compression is small.
const SMALL_BYTES: usize = 256 << 10;
/// The pixels that one store paints.
const BRUSH: usize = 16;

pub fn write(scene: &Scene, buffer: &mut Buffer) -> io::Result<()> {
    #[cfg(feature = "print")]
    if !scene.grid.mesh.is_square() {
        return crate::render::smooth_png::write(scene, buffer);
    }
    let style = &scene.style;
    let (depth, inks) = match scene.first_on_path() {
        _ if style.heatmap => (BitDepth::Eight, usize::MAX),
        Some(_) => (BitDepth::Four, usize::from(ink::HEAT)),
        None if style.markers => (BitDepth::Two, 4),
        None => (BitDepth::One, 2),
    };
    let palette: Vec<_> = style.palette().into_iter().take(inks).map(|color| color.0).collect();
    let mut encoder = Encoder::new(buffer, style.width as u32, style.height as u32);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(depth);
    encoder.set_palette(palette.iter().flat_map(|color| &color[..3]).copied().collect::<Vec<_>>());
    if palette.iter().any(|color| color[3] < u8::MAX) {
        encoder.set_trns(palette.iter().map(|color| color[3]).collect::<Vec<_>>());
    }
    let is_lattice = depth == BitDepth::One && style.scale == 1 && style.wall == 1;
    let content = match style.pixels() * depth as usize / 8 {
        _ if is_lattice => Content::Noise,
        ..SMALL_BYTES => Content::Small,
        _ => Content::Large,
    };
    let mut scanlines = Scanlines::new(encoder.write_header()?, content);
    if is_lattice {
        lattice(scene, |packed| scanlines.write(packed))?;
    } else {
        let (mut previous, mut packed) = (Vec::new(), Vec::new());
        paint(scene, |pixels, mut times| {
            if times > 0 && pixels != previous {
                pixels.clone_into(&mut previous);
                pack(pixels, depth, &mut packed);
                scanlines.write(&packed)?;
                times -= 1;
            }
            scanlines.repeat(packed.len(), times)
        })?;
    }
    scanlines.finish()
}

/// One bit for each cell, wall and post, four cells to a byte, with no pixel painted on its own.
fn lattice(scene: &Scene, mut emit: impl FnMut(&[u8]) -> io::Result<()>) -> io::Result<()> {
    let mut packed = Vec::new();
    scene.for_each_line(|row, _, line| {
        let mut scanline = |first_of_pair: fn(u32) -> u32| {
            packed.clear();
            pack_by(line, &mut packed, |four| low_pairs(first_of_pair(u32::from_le_bytes(four))));
            emit(&packed)
        };
        const EACH: u32 = 0x0101_0101;
        scanline(|corners| corners & (EACH * NORTH as u32) | (EACH * 2))?;
        if row < scene.rows {
            scanline(|corners| corners & (EACH * WEST as u32) | (corners & (EACH * SOLID as u32)) >> 6)?;
        }
        Ok(())
    })
}

/// Calls `emit(pixels, times)` for each distinct scanline, with one ink per byte.
fn paint(scene: &Scene, mut emit: impl FnMut(&[u8], usize) -> io::Result<()>) -> io::Result<()> {
    let style @ &Style { scale, wall, width, .. } = &scene.style;
    let pitch = scale + wall;
    let path_width = style.path_width();
    let heat = scene.heat();
    let margin = (scale - path_width) / 2;
    let core = |col: usize| col * pitch + wall + margin;
    let mut floors = vec![0; width + scale + BRUSH];
    let mut tops = vec![0; width + scale + BRUSH];
    scene.for_each_line(|row, above, line| {
        let floor = |col: usize| {
            heat.get(row.min(scene.rows - 1) * scene.cols + col.min(scene.cols - 1)).copied().unwrap_or(ink::BACKGROUND)
        };
        let wall_or_floor = |is_wall: bool, col| select_unpredictable(is_wall, ink::WALL, floor(col));
        let cross = |pixels: &mut [u8]| {
            bits::places(line, PATH_NORTH).for_each(|col| pixels[core(col)..][..path_width].fill(ink::PATH))
        };
        // The row above left its floors here: its lower margin shows where the path goes on.
        if row > 0 {
            cross(&mut floors);
            emit(&floors[..width], margin)?;
        }
        for (col, &corner) in line.iter().enumerate() {
            let before = col.checked_sub(1).map_or(0, |before| line[before]);
            // At one pixel per cell the picture is the lattice, which has all its posts.
            let has_post = scale == 1 || arms(above[col], before, corner) != 0;
            stroke(&mut tops, col * pitch, wall, wall_or_floor(has_post, col));
            stroke(&mut tops, col * pitch + wall, scale, wall_or_floor(corner & NORTH != 0, col));
        }
        cross(&mut tops);
        emit(&tops[..width], wall)?;
        if row < scene.rows {
            for (col, &corner) in line.iter().enumerate() {
                stroke(&mut floors, col * pitch, wall, wall_or_floor(corner & WEST != 0, col));
                stroke(&mut floors, col * pitch + wall, scale, scene.ink_inside(corner, floor(col)));
            }
            tops.copy_from_slice(&floors);
            cross(&mut tops);
            emit(&tops[..width], margin)?;
            bits::places(line, PATH).for_each(|col| tops[core(col)..][..path_width].fill(ink::PATH));
            bits::places(line, PATH_WEST).for_each(|col| tops[core(col - 1)..core(col)].fill(ink::PATH));
            emit(&tops[..width], path_width)?;
        }
        Ok(())
    })
}

fn pack(pixels: &[u8], depth: BitDepth, packed: &mut Vec<u8>) {
    packed.clear();
    match depth {
        // The product lines up the low bit of each byte in its top byte, the first one highest.
        BitDepth::One => {
            pack_by(pixels, packed, |eight| (u64::from_le_bytes(eight).wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8)
        }
        BitDepth::Two => pack_by(pixels, packed, |four| low_pairs(u32::from_le_bytes(four))),
        BitDepth::Four => pack_by(pixels, packed, |[first, second]| first << 4 | second),
        _ => packed.extend(pixels),
    }
}

/// Appends one byte for each group of values. A short last group is filled with zeros.
#[inline]
fn pack_by<const GROUP: usize>(values: &[u8], packed: &mut Vec<u8>, byte_for: impl Fn([u8; GROUP]) -> u8) {
    let (groups, rest) = values.as_chunks::<GROUP>();
    packed.extend(groups.iter().map(|&group| byte_for(group)));
    if !rest.is_empty() {
        packed.push(byte_for(std::array::from_fn(|nth| rest.get(nth).copied().unwrap_or(0))));
    }
}

/// The two low bits of each of four bytes, the first one highest. The bytes have no other bits.
#[inline]
fn low_pairs(four: u32) -> u8 {
    (four.wrapping_mul(0x4010_0401) >> 24) as u8
}

/// Paints from left to right. It may spill a little to the right, which the next stroke covers: one
/// store of a fixed width is several times quicker than a fill of any length.
#[inline]
fn stroke(pixels: &mut [u8], first: usize, length: usize, ink: u8) {
    let mut at = first;
    loop {
        pixels[at..][..BRUSH].fill(ink);
        at += BRUSH;
        if at >= first + length {
            break;
        }
    }
}

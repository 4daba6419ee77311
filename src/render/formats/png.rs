//! A raster picture: palette rows, packed into as few bits as its colours need.

use std::io;

use png::{BitDepth, ColorType, Encoder};

use super::traits::Traits;
use crate::grid::bits;
use crate::grid::cell::{NORTH, PATH, SOLID, WEST};
use crate::render::buffer::Buffer;
use crate::render::scanlines::Scanlines;
use crate::render::scene::{PATH_NORTH, PATH_WEST, Scene, arms};
use crate::render::style::{Style, ink};

pub const TRAITS: Traits = Traits { is_raster: true, ..Traits::picture("image/png", "png") };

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
    let mut scanlines = Scanlines::new(encoder.write_header()?, is_lattice);
    let mut emit = |packed: &[u8], times: usize| scanlines.write(packed, times);
    if is_lattice {
        lattice(scene, &mut emit)?;
    } else {
        let mut packed = Vec::new();
        paint(scene, |pixels, times| {
            if times > 0 {
                pack(pixels, depth, &mut packed);
                emit(&packed, times)?;
            }
            Ok(())
        })?;
    }
    scanlines.finish()
}

/// One bit for each cell, wall and post, four cells to a byte, with no pixel painted on its own.
fn lattice(scene: &Scene, emit: &mut impl FnMut(&[u8], usize) -> io::Result<()>) -> io::Result<()> {
    let mut packed = Vec::new();
    scene.for_each_line(|row, _, line| {
        let mut scanline = |first_of_pair: fn(u32) -> u32| {
            // The product moves the low two bits of each byte into its top byte, first cell highest.
            let pack = |four: [u8; 4]| (first_of_pair(u32::from_le_bytes(four)).wrapping_mul(0x4010_0401) >> 24) as u8;
            let (fours, rest) = line.as_chunks::<4>();
            packed.clear();
            packed.extend(fours.iter().map(|&four| pack(four)));
            packed.extend(
                (!rest.is_empty()).then(|| pack(std::array::from_fn(|nth| rest.get(nth).copied().unwrap_or(0)))),
            );
            emit(&packed, 1)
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
    let mut floors = vec![0; width + scale];
    let mut tops = vec![0; width + scale];
    scene.for_each_line(|row, above, line| {
        let floor = |col: usize| {
            heat.get(row.min(scene.rows - 1) * scene.cols + col.min(scene.cols - 1)).copied().unwrap_or(ink::BACKGROUND)
        };
        let wall_or_floor = |is_wall: bool, col| if is_wall { ink::WALL } else { floor(col) };
        let cross = |pixels: &mut [u8]| {
            bits::places(line, PATH_NORTH).for_each(|col| pixels[core(col)..][..path_width].fill(ink::PATH))
        };
        let fill_floors = |pixels: &mut [u8], line: &[u8], floor: &dyn Fn(usize) -> u8| {
            for (col, (span, &corner)) in pixels.chunks_exact_mut(pitch).zip(line).enumerate() {
                span.fill(scene.ink_inside(corner, floor(col)));
                span[..wall].fill(if corner & WEST != 0 { ink::WALL } else { floor(col) });
            }
        };
        // The row above left its floors here: its lower margin shows where the path goes on.
        if row > 0 {
            cross(&mut floors);
            emit(&floors[..width], margin)?;
        }
        for (col, span) in tops.chunks_exact_mut(pitch).enumerate() {
            let before = col.checked_sub(1).map_or(0, |before| line[before]);
            span.fill(wall_or_floor(line[col] & NORTH != 0, col));
            // At one pixel per cell the picture is the lattice, which has all its posts.
            span[..wall].fill(wall_or_floor(scale == 1 || arms(above[col], before, line[col]) != 0, col));
        }
        cross(&mut tops);
        emit(&tops[..width], wall)?;
        if row < scene.rows {
            fill_floors(&mut floors, line, &floor);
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
    fn by<const PER_BYTE: usize>(pixels: &[u8], packed: &mut Vec<u8>) {
        let byte = |group: &[u8]| {
            group.iter().enumerate().fold(0, |byte, (nth, ink)| byte | ink << (8 - (nth + 1) * 8 / PER_BYTE))
        };
        let (groups, rest) = pixels.as_chunks::<PER_BYTE>();
        packed.extend(groups.iter().map(|group| byte(group)));
        packed.extend((!rest.is_empty()).then(|| byte(rest)));
    }
    packed.clear();
    match depth {
        BitDepth::One => by::<8>(pixels, packed),
        BitDepth::Two => by::<4>(pixels, packed),
        BitDepth::Four => by::<2>(pixels, packed),
        _ => by::<1>(pixels, packed),
    }
}

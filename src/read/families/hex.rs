//! One hex digit per cell, as the 42 school prints them, with a footer of entry, exit and moves.

use super::tile_map::TileMap;
use super::tile_walls::are_wall_bits;
use crate::error::Result;
use crate::grid::{Family, Position};
use crate::read::bit_order::BitOrder;
use crate::read::characters::find;
use crate::read::line::Line;
use crate::read::reading::{Input, Reading};

/// Letters have bit 64 set, and their low half is nine less than their value.
#[inline]
pub fn digit(character: u8) -> u8 {
    (character % 16 + 9 * (character >> 6)) % 16
}

/// Whether these characters are walls in hex, perhaps with a mistake, and not tiles.
pub fn is_hex(input: Input, map: &TileMap) -> bool {
    if input.options.input.is_some() || input.options.named_walls().is_some() {
        return input.options.input == Some(Family::Hex);
    }
    let count = |test: fn(&u8) -> bool| crate::grid::bits::count(&map.tiles, |tile| test(&tile));
    let is_nearly_all_hex = 4 * count(u8::is_ascii_hexdigit) > 3 * map.tiles.len();
    let has_other_letters = count(|tile| matches!(tile, b'S' | b'W' | b'X' | b'#' | b'.')) > 0;
    is_nearly_all_hex && !has_other_letters && {
        let values: Vec<u8> = map.tiles.iter().map(|&tile| digit(tile)).collect();
        are_wall_bits(&values, map.cols, BitOrder::CLOCKWISE)
    }
}

pub fn read(input: Input, map: TileMap) -> Result<Reading> {
    let text = input.text;
    if let Some(nth) = find(&map.tiles, |tile| !tile.is_ascii_hexdigit()) {
        let message = match map.tiles[nth] {
            0 => format!(
                "the rows differ in length: this one has {} digits, and the longest {}",
                nth % map.cols,
                map.cols
            ),
            other => format!("{} is not a hex digit", text.show(&[other])),
        };
        return Err(text.unreadable(map.offset(input, nth), message));
    }
    let order = input.options.bits.unwrap_or(BitOrder::CLOCKWISE);
    let walls = order.decoding();
    let mut cells = map.tiles;
    cells.iter_mut().for_each(|cell| *cell = walls[usize::from(digit(*cell))]);
    let mut reading = Reading::new(Family::Hex, map.cols, cells, map.places, map.line_count);
    reading.bit_order = Some(order);

    let footer = &input.rest[map.line_count..];
    let Some(entry) = footer.first().and_then(point) else { return Ok(reading) };
    let Some(exit) = footer.get(1).and_then(point) else {
        return Err(text.unreadable(footer[0].start, "the footer needs two lines of x,y: the entry, then the exit"));
    };
    Ok(Reading { start: Some(entry), exit: Some(exit), has_footer: true, line_count: map.line_count + 2, ..reading })
}

/// A footer's `x,y`, perhaps in brackets or after a label.
fn point(line: &Line) -> Option<Position> {
    const LONGEST: usize = 64;
    let text = str::from_utf8(line.text).ok().filter(|text| text.len() <= LONGEST)?;
    let pair = text.rsplit([':', '=']).next()?.trim().trim_matches(['(', ')', '[', ']']);
    pair.parse().ok().map(Position::transposed)
}

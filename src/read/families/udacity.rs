//! The mazes of Udacity's robot project: the size, then one line for each column, from the bottom up.
//! A set bit is an opening: 1 north, 2 east, 4 south and 8 west.

use super::table::parse_row;
use crate::grid::Family;
use crate::grid::cell::WALLS;
use crate::read::bit_order::BitOrder;
use crate::read::reading::{Input, Offer, Places, Reading};
use crate::read::values::values;

/// Nothing but a border that is closed when read this way tells such a file from cell bytes.
pub fn read(input: Input) -> Offer {
    let [size] = input.rows.first()?.numbers(1)?[..] else { return None };
    let columns = input.rows[1..].get(..size).filter(|_| size > 1 && input.options.bits.is_none())?;
    let mut openings = Vec::new();
    for (nth, column) in columns.iter().enumerate() {
        parse_row(input.text, column, &mut openings).ok()?;
        let own = openings.get(nth * size..).filter(|own| own.len() == size && own.iter().all(|&value| value < 16))?;
        let is_closed_on = |side: u16| own.iter().all(|value| value & side == 0);
        let is_closed = own[0] & 4 == 0
            && own[size - 1] & 1 == 0
            && (nth > 0 || is_closed_on(8))
            && (nth + 1 < size || is_closed_on(2));
        if !is_closed && input.options.input.is_none() {
            return None;
        }
    }
    // Tile maps of 0 and 1 never open to the south or the west.
    if openings.iter().all(|&value| value < 4) {
        return None;
    }
    if let Err(error) = input.require_within_limit(size, size) {
        return Some(Err(error));
    }
    let sides = BitOrder::CLOCKWISE.decoding();
    let mut cells = vec![0; size * size];
    let mut offsets = vec![0; size * size];
    for (col, column) in columns.iter().enumerate() {
        for (height, value) in values(column.text).take(size).enumerate() {
            let index = (size - 1 - height) * size + col;
            cells[index] = WALLS ^ sides[usize::from(openings[col * size + height])];
            offsets[index] = column.offset(value.start);
        }
    }
    Some(Ok(Reading::new(Family::Udacity, size, cells, Places::Scattered { offsets, cols: size }, 1 + size)))
}

//! What a grid's border shows: which character is the wall, or that the values are wall bits instead.

use crate::analyze::Census;
use crate::grid::cell::{SOLID, WALLS};
use crate::grid::{DOORS, Direction, Grid, Position, bits};
use crate::read::bit_order::BitOrder;
use crate::read::ends::is_marker;
use crate::read::text::Text;

pub const USUAL_WALLS: &str = "#%█▓■⬛🧱Xx";
/// A border of these is the edge of an open field.
const NEVER_WALLS: &str = "\0 ._-·□⬜";

/// Whether a row is one character from end to end, but for a door or two.
pub fn is_border(row: &[u8]) -> bool {
    let doors = if row.len() > 2 * DOORS + 2 { DOORS } else { usize::from(row.len() > 3) };
    let is_wall_throughout = |wall: u8| !b"\0 .".contains(&wall) && bits::count(row, |tile| tile != wall) <= doors;
    row.len() > 2 && (is_wall_throughout(row[0]) || is_wall_throughout(row[row.len() - 1]))
}

/// The index of each tile on the border, once.
pub fn border(rows: usize, cols: usize) -> impl Iterator<Item = usize> + Clone {
    (0..rows).flat_map(move |row| {
        let step = if row == 0 || row + 1 == rows { 1 } else { cols.max(2) - 1 };
        (row * cols..(row + 1) * cols).step_by(step)
    })
}

fn commonest_on_border(values: &[u8], cols: usize) -> (u8, usize, usize) {
    let mut counts = [0; 256];
    border(values.len() / cols, cols).for_each(|index| counts[usize::from(values[index])] += 1);
    let commonest = (0..=u8::MAX).max_by_key(|&value| counts[usize::from(value)]).unwrap_or(0);
    (commonest, counts[usize::from(commonest)], counts.iter().sum())
}

/// Whether small numbers stand for the walls of cells, and not for tiles.
///
/// Cells that close the border are cells. Otherwise, a border of one value or a grid of mostly 0 and
/// 1 is tiles, and so is one that never counts past 9.
pub fn are_wall_bits(values: &[u8], cols: usize, order: BitOrder) -> bool {
    let rows = values.len() / cols;
    let walls = order.decoding();
    let has_wall =
        |row: usize, col: usize, side: Direction| walls[usize::from(values[row * cols + col] % 16)] & side.wall() != 0;
    let closed_ends =
        (0..cols).filter(|&col| has_wall(0, col, Direction::North) && has_wall(rows - 1, col, Direction::South));
    let closed_sides =
        (0..rows).filter(|&row| has_wall(row, 0, Direction::West) && has_wall(row, cols - 1, Direction::East));
    let open_count = rows + cols - closed_ends.count() - closed_sides.count();
    if open_count <= DOORS && 2 * open_count < rows.min(cols) {
        return true;
    }
    let (value, count, length) = commonest_on_border(values, cols);
    let has_plain_border = rows.min(cols) > 2 && 4 * count >= 3 * length && value % 16 != WALLS;
    let is_mostly_binary = 4 * bits::count(values, |value| value < 2) >= 3 * values.len();
    !has_plain_border && !is_mostly_binary && values.iter().any(|&value| value > 9)
}

/// The wall character, if the map shows it.
///
/// The character that makes the whole border is the wall. Without one, it is the commonest of the
/// usual walls, or else the character of most of the border if all the floor then hangs together.
pub fn detect(text: &Text, tiles: &[u8], cols: usize, counts: &[usize; 256], is_named: &[bool; 256]) -> Option<u8> {
    let rows = tiles.len() / cols;
    let (candidate, on_border, border_length) = commonest_on_border(tiles, cols);
    let could_be_wall =
        !text.set_of(NEVER_WALLS)[usize::from(candidate)] && !is_named[usize::from(candidate)] && rows.min(cols) > 2;
    let usual = text.set_of(USUAL_WALLS);
    let usual_wall = (0..=u8::MAX)
        .filter(|&code| usual[usize::from(code)] && !is_named[usize::from(code)] && counts[usize::from(code)] > 0)
        .max_by_key(|&code| counts[usize::from(code)]);

    // These are the floor at least as often as the wall, so they have to prove themselves.
    let is_doubtful = matches!(candidate, b'0' | b'o' | b'O') || text.code_of('░') == Some(candidate);
    let leads_inward = |index: usize| {
        let at = Position::new(index / cols, index % cols);
        let is_open = |at: Position| at.row < rows && at.col < cols && tiles[at.row * cols + at.col] != candidate;
        is_marker(tiles[index]) || Direction::ALL.into_iter().any(|side| is_open(at.toward(side)))
    };
    let has_whole_border = border_length - on_border <= DOORS
        && border(rows, cols).filter(|&index| tiles[index] != candidate).all(leads_inward);
    if could_be_wall && has_whole_border && !is_doubtful {
        return Some(candidate);
    }
    // A few crosses among 0s and 1s are marks.
    let binary_count = counts[usize::from(b'0')] + counts[usize::from(b'1')];
    let is_outweighed = |wall: u8| {
        4 * counts[usize::from(wall)] < binary_count
            || (could_be_wall && !is_doubtful && candidate != wall && matches!(wall, b'X' | b'x'))
    };
    if let Some(wall) = usual_wall.filter(|&wall| !is_outweighed(wall)) {
        return Some(wall);
    }
    let has_enough_border =
        if is_doubtful { 10 * on_border >= 9 * border_length } else { 2 * on_border > border_length };
    (could_be_wall && has_enough_border && floor_hangs_together(tiles, cols, candidate)).then_some(candidate)
}

/// Whether the other tiles are one region, and a fair part of the map.
fn floor_hangs_together(tiles: &[u8], cols: usize, wall: u8) -> bool {
    let cells = tiles.iter().map(|&tile| if tile == wall { SOLID } else { 0 }).collect();
    let Ok(grid) = Grid::new(tiles.len() / cols, cols, cells) else { return false };
    let counts = Census::of(&grid).counts;
    counts.regions == 1 && 4 * counts.cells >= tiles.len()
}

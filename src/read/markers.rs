//! The start, the exits and the marked path of a maze that has been read.

use super::reading::Reading;
use super::sheet::Sheet;
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EXIT, PATH, SOLID};
use crate::grid::{Grid, bits};

/// In order of precedence.
const STARTS: &[u8] = b"SsAaPp@";
const EXITS: &[u8] = b"EeGgFfBbTt$";
const MARKS: &[u8] = b"*.oOxX+~^v<>#23456789";
pub const EXOTIC_MARKS: &str = "•●○◦▪→←↑↓";
/// Always floor. The first is the padding of a short row.
pub const FLOORS: &str = "\0 01_-·░□⬜";

pub fn is_end(byte: u8) -> bool {
    STARTS.contains(&byte) || EXITS.contains(&byte)
}

pub fn is_known(byte: u8) -> bool {
    is_end(byte) || MARKS.contains(&byte) || byte.is_ascii_digit()
}

/// The grid with its ends and path marks, and a second cell that is marked as the start.
///
/// An end comes from what the text states, else from a marker, else from a gap in the border: the
/// first in reading order is the entrance and the last the exit.
pub fn into_grid(reading: &mut Reading, sheet: &Sheet) -> Result<(Grid, Option<usize>)> {
    let mut cells = std::mem::take(&mut reading.cells);
    let starts = if reading.family.is_drawing() { apply_symbols(reading, sheet, &mut cells) } else { Vec::new() };
    let marks_exit = bits::places(&cells, EXIT).next().is_some();
    let mut grid = Grid::new(cells.len() / reading.cols, reading.cols, cells)?;
    let mut gaps: Vec<_> =
        grid.gaps().map(|(cell, _)| cell).take(if reading.family.is_drawing() { 3 } else { 0 }).collect();
    gaps.sort_unstable();
    let is_marked = |cell: &usize| starts.first() == Some(cell) || marks_exit && grid.cells[*cell] & EXIT != 0;
    let mut doors: Vec<_> =
        gaps.iter().filter(|cell| gaps.len() < 3 && !is_marked(cell)).map(|&cell| grid.position(cell)).collect();
    let exit =
        reading.exit.filter(|&at| grid.contains(at) && at != grid.exit()).or_else(|| doors.pop_if(|_| !marks_exit));
    let start = reading
        .start
        .filter(|&at| grid.contains(at))
        .or(starts.first().map(|&cell| grid.position(cell)))
        .or(doors.first().copied());
    // A start in the default exit's corner must not make the maze trivial.
    let lacks_exit =
        !marks_exit && reading.exit.is_none() && starts.first().map(|&cell| grid.position(cell)) == Some(grid.exit());
    let last_floor = || grid.cells.iter().rposition(|cell| cell & SOLID == 0).map(|cell| grid.position(cell));
    if let Some(exit) = exit.or_else(|| last_floor().filter(|_| lacks_exit)) {
        grid.move_exit(exit);
    }
    // Nor must an exit in the default start's corner.
    let first_floor = || grid.cells.iter().position(|cell| cell & SOLID == 0).map(|cell| grid.position(cell));
    grid.start = start.or_else(|| first_floor().filter(|_| grid.start == grid.exit())).unwrap_or(grid.start);
    Ok((grid, starts.get(1).copied()))
}

/// Sets the exit and path bits, and returns the first two cells that are marked as the start.
fn apply_symbols(reading: &Reading, sheet: &Sheet, cells: &mut [u8]) -> Vec<usize> {
    let is_tiles = matches!(reading.family, Family::Tiles | Family::Blocks);
    let mut counts = [0usize; 256];
    for symbols in reading.symbols.chunks(128) {
        // Most stretches are nothing but blanks and walls, which a vectorised count settles.
        let plain = [b' ', 0].map(|plain| (plain, bits::count(symbols, |symbol| symbol == plain)));
        if plain[0].1 + plain[1].1 == symbols.len() {
            plain.into_iter().for_each(|(symbol, count)| counts[usize::from(symbol)] += count);
        } else {
            symbols.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        }
    }
    let count = |symbol: u8| counts[usize::from(symbol)];
    let mut is_floor = sheet.set_of(if is_tiles { FLOORS } else { " █" });
    // Where nothing is blank, the commonest character is the floor; but a star is always a path.
    if (1..256).all(|code| !is_floor[code] || counts[code] == 0) {
        let is_star = sheet.set_of("*•");
        let commonest = (1..256).filter(|&code| !is_star[code] && !is_end(code as u8)).max_by_key(|&code| counts[code]);
        is_floor[commonest.unwrap_or(0)] = true;
    }
    let first_present = |symbols: &[u8]| symbols.iter().copied().find(|&symbol| count(symbol) > 0);
    let mut lone_digits = (b'2'..=b'9').filter(|&digit| is_tiles && count(digit) == 1);
    let start = first_present(STARTS).or_else(|| lone_digits.next());
    // In a Pac-Man layout the dots are the goal, and G is a ghost.
    let dots = first_present(b".")
        .filter(|_| start == Some(b'P') && !is_floor[usize::from(b'.')] && (count(b'.') == 1 || count(b'E') == 0));
    let lone_cross = [b'X', b'x'].into_iter().find(|&cross| count(cross) == 1 && start.is_some());
    let exit = dots.or(first_present(EXITS)).or_else(|| lone_digits.next()).or(lone_cross);

    let is_mark =
        |symbol: u8| !is_floor[usize::from(symbol)] && !is_end(symbol) && Some(symbol) != start && Some(symbol) != exit;
    let has_path = (0..=u8::MAX).any(|symbol| count(symbol) > 0 && is_mark(symbol));
    let flags: [u8; 256] = std::array::from_fn(|code| {
        let symbol = code as u8;
        let is_on_path =
            is_mark(symbol) || has_path && (Some(symbol) == start || Some(symbol) == exit && count(symbol) == 1);
        u8::from(is_on_path) * PATH + u8::from(Some(symbol) == exit) * EXIT
    });
    cells.iter_mut().zip(&reading.symbols).for_each(|(cell, &symbol)| *cell |= flags[usize::from(symbol)]);
    start.map_or(Vec::new(), |symbol| memchr::memchr_iter(symbol, &reading.symbols).take(2).collect())
}

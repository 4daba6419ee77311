//! The start, the exits and the marked path of a maze that has been read.

use super::options::ReadOptions;
use super::reading::Reading;
use super::text::Text;
use crate::error::Result;
use crate::grid::cell::{EXIT, PATH, SOLID};
use crate::grid::{DOORS, Grid, Position, bits};

/// In order of precedence.
const STARTS: &[u8] = b"SsAaPp@";
const EXITS: &[u8] = b"EeGgFfBbTt$";
/// Markers of the start that solvers also leave all along their path.
const TRAILS: &[u8] = b"Pp@";
pub const MARKS: &str = "*.oOxX+~^v<>#•●○◦▪→←↑↓";
/// The first is what fills out a short row, and stands in for a wall tile.
pub const FLOORS: &str = "\0 01_-·░□⬜";

pub fn is_marker(byte: u8) -> bool {
    STARTS.contains(&byte) || EXITS.contains(&byte)
}

/// What the text has said about a maze's ends.
#[derive(Debug, Clone, Copy)]
pub struct Stated {
    pub start: bool,
    pub exit: bool,
    /// A second cell with the start's marker.
    pub rival_start: Option<Position>,
}

/// The grid with its ends and path marks.
///
/// An end comes from what the text states, else from a marker, else from a gap in the border: the
/// first in reading order is the entrance and the last the exit. Failing those, they are corners.
pub fn into_grid(reading: &mut Reading, text: &Text, options: &ReadOptions, is_answer: bool) -> Result<(Grid, Stated)> {
    let mut cells = std::mem::take(&mut reading.cells);
    let marked_starts = apply_symbols(reading, text, options, is_answer, &mut cells);
    let has_marked_exit = bits::count(&cells, |cell| cell & EXIT != 0) > 0;
    let mut grid = Grid::new(cells.len() / reading.cols, reading.cols, cells)?;
    let marked_starts: Vec<Position> = marked_starts.into_iter().map(|cell| grid.position(cell)).collect();

    let start = reading.start.filter(|&at| grid.contains(at)).or(marked_starts.first().copied());
    let exit = reading.exit.filter(|&at| grid.contains(at)).or(has_marked_exit.then_some(grid.exit()));
    let mut doors = if reading.family.is_drawing() { doors(&grid) } else { Vec::new() };
    doors.retain(|&at| Some(at) != start && !(has_marked_exit && grid.cell(at) & EXIT != 0));
    let exit_or_door = exit.or_else(|| doors.pop());
    let start_or_door = start.or(doors.first().copied());

    // One end in the other's usual corner must not make the maze trivial.
    let is_floor = |cell: &u8| cell & SOLID == 0;
    let first_floor = grid.position(grid.cells.iter().position(is_floor).unwrap_or(0));
    let last_floor = grid.start();
    let final_exit = exit_or_door.unwrap_or(if start_or_door == Some(first_floor) { last_floor } else { first_floor });
    grid.start = start_or_door.unwrap_or(if final_exit == last_floor { first_floor } else { last_floor });
    if final_exit != grid.exit() {
        grid.move_exit(final_exit);
    }
    let stated = Stated {
        start: start.or(reading.start).is_some(),
        exit: exit.or(reading.exit).is_some(),
        rival_start: marked_starts.get(1).copied(),
    };
    Ok((grid, stated))
}

/// The cells behind the gaps in the border, in reading order, if there are only one or two.
fn doors(grid: &Grid) -> Vec<Position> {
    let mut doors: Vec<Position> = grid.gaps().take(DOORS + 1).map(|(cell, _)| grid.position(cell)).collect();
    doors.sort_unstable();
    if doors.len() > DOORS { Vec::new() } else { doors }
}

pub fn count_each(symbols: &[u8]) -> [usize; 256] {
    let mut counts = [0; 256];
    // Most stretches hold only a few different characters, and counting those vectorises.
    for stretch in symbols.chunks(1024) {
        let first = stretch[0];
        let second = stretch.iter().copied().find(|&symbol| symbol != first).unwrap_or(!first);
        let [firsts, seconds] = [first, second].map(|wanted| bits::count(stretch, |symbol| symbol == wanted));
        if firsts + seconds == stretch.len() {
            counts[usize::from(first)] += firsts;
            counts[usize::from(second)] += seconds;
        } else {
            stretch.iter().for_each(|&symbol| counts[usize::from(symbol)] += 1);
        }
    }
    counts
}

/// Sets the exit and path bits, and returns the first two cells that are marked as the start.
fn apply_symbols(
    reading: &Reading,
    text: &Text,
    options: &ReadOptions,
    is_answer: bool,
    cells: &mut [u8],
) -> Vec<usize> {
    let counts = count_each(&reading.symbols);
    let count = |symbol: u8| counts[usize::from(symbol)];
    let present: Vec<u8> = (1..=u8::MAX).filter(|&symbol| count(symbol) > 0).collect();
    let is_floor = floors(reading, text, options, &present, &counts);
    let others: Vec<u8> = present.into_iter().filter(|&symbol| !is_floor[usize::from(symbol)]).collect();
    if others.is_empty() {
        return Vec::new();
    }

    let named =
        |characters: &str| -> Vec<u8> { characters.chars().filter_map(|character| text.code_of(character)).collect() };
    let named_marks = options.named(|legend| &legend.path).map(named);
    let named_starts = options.named(|legend| &legend.start).map(named);
    let named_exits = options.named(|legend| &legend.exit).map(named);
    let is_named = |symbol: &u8| {
        [&named_marks, &named_starts, &named_exits].into_iter().flatten().any(|named| named.contains(symbol))
    };
    let unnamed: Vec<u8> = others.iter().copied().filter(|symbol| !is_named(symbol)).collect();
    let is_trail = |symbol: u8| is_answer && TRAILS.contains(&symbol) && count(symbol) > 1;
    let first_of =
        |symbols: &[u8]| symbols.iter().copied().find(|&symbol| unnamed.contains(&symbol) && !is_trail(symbol));
    let mut lone_digits = unnamed
        .iter()
        .copied()
        .filter(|&symbol| reading.family.has_tiles() && symbol.is_ascii_digit() && count(symbol) == 1);

    let starts =
        named_starts.clone().unwrap_or_else(|| Vec::from_iter(first_of(STARTS).or_else(|| lone_digits.next())));
    let exits = named_exits.clone().unwrap_or_else(|| {
        // In a Pac-Man layout the dots are the goal, and G is a ghost.
        let dots = first_of(b".").filter(|_| starts == b"P" && (count(b'.') == 1 || count(b'E') == 0));
        let lone_mark = unnamed.iter().copied().find(|&symbol| {
            !starts.is_empty() && count(symbol) == 1 && !is_marker(symbol) && !starts.contains(&symbol)
        });
        Vec::from_iter(dots.or(first_of(EXITS)).or_else(|| lone_digits.next()).or(lone_mark))
    });
    let is_unexplained =
        |symbol: u8| (is_trail(symbol) || !is_marker(symbol)) && !starts.contains(&symbol) && !exits.contains(&symbol);
    let marks = named_marks
        .clone()
        .unwrap_or_else(|| unnamed.iter().copied().filter(|&symbol| is_unexplained(symbol)).collect());

    // A path runs through its ends, whose markers hide its marks.
    let path_through_ends = if marks.iter().any(|&mark| count(mark) > 0) { PATH } else { 0 };
    let mut flags = [0; 256];
    marks.iter().for_each(|&mark| flags[usize::from(mark)] = PATH);
    starts.iter().for_each(|&start| flags[usize::from(start)] = path_through_ends);
    exits
        .iter()
        .for_each(|&exit| flags[usize::from(exit)] = EXIT | if count(exit) == 1 { path_through_ends } else { 0 });
    for (cell, &symbol) in cells.iter_mut().zip(&reading.symbols) {
        *cell |= flags[usize::from(symbol)];
    }
    starts.iter().flat_map(|&start| memchr::memchr_iter(start, &reading.symbols)).take(2).collect()
}

fn floors(reading: &Reading, text: &Text, options: &ReadOptions, present: &[u8], counts: &[usize; 256]) -> [bool; 256] {
    if let Some(named) = options.named(|legend| &legend.floor) {
        return text.set_of(&format!("\0{named}"));
    }
    let mut is_floor = text.set_of(if reading.family.has_tiles() { FLOORS } else { "\0 █" });
    // A single 1 or 0 beside another floor is a marker.
    for digit in [b'0', b'1'] {
        let has_other_floor = present
            .iter()
            .any(|&symbol| symbol != digit && is_floor[usize::from(symbol)] && counts[usize::from(symbol)] > 1);
        is_floor[usize::from(digit)] &= !(counts[usize::from(digit)] == 1 && has_other_floor);
    }
    if let Some(floor) = commonest_where_nothing_is_blank(text, present, counts, &is_floor) {
        is_floor[usize::from(floor)] = true;
    }
    is_floor
}

/// Where nothing is blank, the commonest character is the floor; but a star or a cross is always a path.
pub fn commonest_where_nothing_is_blank(
    text: &Text,
    present: &[u8],
    counts: &[usize; 256],
    is_floor: &[bool; 256],
) -> Option<u8> {
    const MOST_MARKERS: usize = 2;
    if present.iter().any(|&symbol| is_floor[usize::from(symbol)]) {
        return None;
    }
    let is_path = text.set_of("*•Xx");
    let could_be_floor = |&symbol: &u8| {
        !is_path[usize::from(symbol)] && (!is_marker(symbol) || counts[usize::from(symbol)] > MOST_MARKERS)
    };
    present.iter().copied().filter(could_be_floor).max_by_key(|&symbol| counts[usize::from(symbol)])
}

//! The copies of a known maze in an answer. A mark is what differs from the original.

use std::sync::Arc;

use super::ends::{MARKS, is_marker};
use super::mazes::{self, Mazes};
use super::options::ReadOptions;
use super::source::Source;
use super::text::Text;
use crate::error::Result;
use crate::grid::cell::{PATH, SOLID};
use crate::grid::{Family, Grid, bits};

/// The mazes in an answer, each with the path bit on its marks.
pub fn read(text: &Arc<Text>, grid: &Grid, source: Option<&Source>) -> Result<Mazes> {
    let same_reading = source.map(|source| ReadOptions { input: None, pick: None, ..source.options().clone() });
    let options = ReadOptions { rows: Some(grid.rows()), cols: Some(grid.cols()), ..same_reading.unwrap_or_default() };
    let is_same = |other: &Grid| other.cols() == grid.cols() && other.passages() == grid.passages();

    // With the original's wall known, any other character can be a mark.
    let wall = source.filter(|_| options.named_walls().is_none()).and_then(|source| wall_tile(grid, source));
    let with_its_wall = wall.and_then(|wall| {
        let mazes = mazes::in_text(text, &ReadOptions { wall: Some(wall.into()), ..options.clone() }, true).ok()?;
        mazes.iter().any(|(copy, _)| is_same(copy)).then_some(mazes)
    });
    let mut mazes = with_its_wall.map_or_else(|| mazes::in_text(text, &options, true), Ok)?;

    // A list of positions is also a grid of two columns, and a line of moves a grid of one row.
    mazes.retain(|(copy, source)| {
        let is_drawn = source.family.is_drawing() && source.family != Family::Tiles;
        is_drawn || (copy.rows() > 1 && copy.cols() > 2) || is_same(copy)
    });
    if let Some(original) =
        source.filter(|source| !source.symbols.is_empty() && options.named(|legend| &legend.path).is_none())
    {
        for (copy, source) in &mut mazes {
            if copy.cols() == grid.cols() && source.symbols.len() == original.symbols.len() {
                mark_differences(copy, source, original);
            }
        }
    }
    Ok(mazes)
}

/// One character in every cell passes for floor. In an answer with no other path, it is a path that fills the maze.
pub fn take_floor_for_marks(copy: &mut Grid, source: &Source) {
    let Some(&first) = source.symbols.first() else { return };
    if first > b' ' && !source.family.has_tiles() && source.symbols.iter().all(|&symbol| symbol == first) {
        copy.cells.iter_mut().for_each(|cell| *cell |= PATH);
    }
}

pub fn wall_tile(grid: &Grid, source: &Source) -> Option<char> {
    let wall = bits::places(grid.cells(), SOLID).next().filter(|_| source.family == Family::Tiles)?;
    let text = &source.whole.text;
    Some(text.character(*text.bytes.get(source.places.offset(text, grid.position(wall)) as usize)?))
}

/// A copy in a style of its own, in which no floor is left as it was, keeps the marks that were read in it.
fn mark_differences(copy: &mut Grid, source: &Source, original: &Source) {
    let [before, after] = [original, source].map(|source| characters(&source.whole.text));
    let pairs = || {
        original
            .symbols
            .iter()
            .zip(&source.symbols)
            .map(|(&old, &new)| (before[usize::from(old)], after[usize::from(new)]))
    };
    let is_letter = |character: char| u8::try_from(character).is_ok_and(is_marker);
    let floor = || pairs().zip(&copy.cells).filter(|&((old, _), cell)| cell & SOLID == 0 && !is_letter(old));
    let keeps_the_floor = floor().any(|((old, new), _)| old == new);
    let is_all_one_mark = || floor().all(|((_, new), cell)| cell & PATH == 0 && MARKS.contains(new));
    if keeps_the_floor || is_all_one_mark() {
        for (cell, (old, new)) in copy.cells.iter_mut().zip(pairs()) {
            let is_mark = old != new && *cell & SOLID == 0 && !(is_letter(old) && new == ' ');
            *cell = if is_mark { *cell | PATH } else { *cell & !PATH };
        }
    }
}

/// What each byte stands for. The padding of a short row is as good as a blank.
fn characters(text: &Text) -> [char; 256] {
    std::array::from_fn(|code| if code == 0 { ' ' } else { text.character(code as u8) })
}

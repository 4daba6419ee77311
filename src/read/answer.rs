//! Finds the path in a submission: spelt out, or marked on a maze.

use std::sync::Arc;

use super::detect::{Kind, kind};
use super::json::{self, Object};
use super::maze::{maze_on, sheet_of};
use super::options::ReadOptions;
use super::sheet::Sheet;
use super::source::Source;
use super::walk::{self, Answer};
use crate::error::Result;
use crate::grid::Family;
use crate::grid::Grid;
use crate::grid::bits;
use crate::grid::cell::PATH;

/// The answer in a text of its own, and the redrawn maze if it has one.
pub fn path(raw: &[u8], grid: &Grid, source: Option<&Source>) -> Result<(Answer, Option<(Grid, Source)>)> {
    let sheet = sheet_of(raw)?;
    let whole = 0..sheet.bytes.len();
    let lines = sheet.lines(whole.clone())?;
    let is_drawn = lines
        .iter()
        .take(1000)
        .filter(|line| matches!(kind(line), Kind::BoxDrawing | Kind::Strokes) || line.has(b'#'))
        .count()
        > 1;
    let object = json::object_start(&lines).map(|start| Object::parse(&sheet, start)).transpose()?;
    drop(lines);
    if let Some(object) = object.filter(|object| object.cells.is_none()) {
        let listed = object.path.or(object.moves).map(|value| json::range(&sheet, value));
        return Ok((
            if object.found == Some(false) { Answer::NoPath } else { spelt_out(&sheet, listed.unwrap_or(whole))? },
            None,
        ));
    }

    let same_reading = source.map(|source| ReadOptions { input: None, ..source.options.clone() });
    let options = ReadOptions { rows: Some(grid.rows()), cols: Some(grid.cols()), ..same_reading.unwrap_or_default() };
    let redrawn = maze_on(&sheet, &options);
    // A list of positions is also a grid of two columns, and a line of moves a grid of one row.
    let is_copy = |(redrawn, source): &(Grid, Source)| {
        let is_surely_a_maze = grid.rows() > 1 && grid.cols() > 2
            || matches!(source.family, Family::Ascii | Family::Boxes | Family::Unicode | Family::Blocks);
        options.fits(redrawn.rows(), redrawn.cols()) && (is_surely_a_maze || redrawn.passages() == grid.passages())
    };
    match redrawn {
        Ok(redrawn) if is_drawn || is_copy(&redrawn) => {
            Ok((carried_path(&redrawn.0, Some(&redrawn.1))?, Some(redrawn)))
        }
        other => {
            let maze_error = other.err().filter(|_| is_drawn);
            spelt_out(&sheet, whole).map(|answer| (answer, None)).map_err(|error| maze_error.unwrap_or(error))
        }
    }
}

/// The answer in a maze's own text: its marks, or else what follows the maze.
pub fn carried_path(grid: &Grid, source: Option<&Source>) -> Result<Answer> {
    match source {
        Some(source) if bits::places(grid.cells(), PATH).next().is_none() => {
            let sheet = &source.sheet;
            let none = || {
                sheet.unreadable(
                    source.end as u32,
                    "the maze carries no path: no cell is marked, and no positions or moves follow it",
                )
            };
            walk::read(sheet, source.end..sheet.bytes.len())?.ok_or_else(none)
        }
        _ => Ok(Answer::Marks),
    }
}

fn spelt_out(sheet: &Arc<Sheet>, range: std::ops::Range<usize>) -> Result<Answer> {
    let expected =
        "no line holds a path: positions such as (2,3), moves such as NNW or up left, a marked maze, or \"no path\"";
    walk::read(sheet, range.clone())?.ok_or_else(|| sheet.unreadable(range.start as u32, expected))
}

//! Finds the path in a submission: spelt out, or marked on a maze.

use std::sync::Arc;

use super::detect::{Kind, kind};
use super::json::{self, Object};
use super::sheet::Sheet;
use super::walk::{self, Walk};
use super::{Family, ReadOptions};
use crate::Maze;
use crate::error::Result;
use crate::maze::bits;
use crate::maze::cell::PATH;

pub enum Answer {
    NoPath,
    /// The cells of a maze that have the path bit.
    Marks,
    Walk(Walk),
}

/// The answer in a text of its own, and the redrawn maze if it has one.
pub fn path(raw: &[u8], original: &Maze) -> Result<(Answer, Option<Maze>)> {
    let sheet = super::sheet_of(raw)?;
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

    let grid = &original.grid;
    let same_reading = original.source.as_ref().map(|source| ReadOptions { input: None, ..source.options.clone() });
    let options = ReadOptions { rows: Some(grid.rows()), cols: Some(grid.cols()), ..same_reading.unwrap_or_default() };
    let redrawn =
        super::maze_on(&sheet, &options).map(|(grid, source)| Maze { source: Some(Box::new(source)), ..grid.into() });
    // A list of positions is also a grid of two columns, and a line of moves a grid of one row.
    let is_copy = |redrawn: &Maze| {
        let is_surely_a_maze = grid.rows() > 1 && grid.cols() > 2
            || matches!(redrawn.read_as(), Some(Family::Ascii | Family::Boxes | Family::Unicode | Family::Blocks));
        options.fits(redrawn.grid.rows(), redrawn.grid.cols())
            && (is_surely_a_maze || redrawn.grid.passages() == grid.passages())
    };
    match redrawn {
        Ok(redrawn) if is_drawn || is_copy(&redrawn) => Ok((carried_path(&redrawn)?, Some(redrawn))),
        other => {
            let maze_error = other.err().filter(|_| is_drawn);
            spelt_out(&sheet, whole).map(|answer| (answer, None)).map_err(|error| maze_error.unwrap_or(error))
        }
    }
}

/// The answer in a maze's own text: its marks, or else what follows the maze.
pub fn carried_path(maze: &Maze) -> Result<Answer> {
    match &maze.source {
        Some(source) if bits::places(maze.grid.cells(), PATH).next().is_none() => {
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

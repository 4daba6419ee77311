//! Finds the path in a submission: spelt out, or marked on a maze.

use super::mazes::{self, only_one};
use super::options::ReadOptions;
use super::paths::{self, Answer};
use super::source::Source;
use crate::error::Result;
use crate::grid::cell::PATH;
use crate::grid::{Family, Grid, bits};

pub struct Submitted {
    pub answer: Answer,
    /// The maze that a text of its own has drawn again.
    pub redrawn: Option<(Grid, Source)>,
    /// The numbers of the lines that were taken for prose.
    pub ignored_lines: Vec<usize>,
}

/// The answer in a text of its own.
pub fn path(raw: &[u8], grid: &Grid, source: Option<&Source>) -> Result<Submitted> {
    let text = mazes::decode(raw)?;
    let spelt_out = paths::read(&text, 0..text.bytes.len()).and_then(|(answer, prose)| {
        let expected = "no line holds a path: positions such as (2,3), moves such as NNW or up left, a marked maze, or \"no path\"";
        let answer = answer.ok_or_else(|| text.unreadable(0, expected))?;
        Ok(Submitted { answer, redrawn: None, ignored_lines: text.line_numbers(prose) })
    });
    // A list of positions is also a grid of two columns, and a line of moves a grid of one row.
    let is_surely_a_path = |submitted: &Submitted| grid.cols() > 2 && matches!(submitted.answer, Answer::Walk(_));
    if spelt_out.as_ref().is_ok_and(is_surely_a_path) {
        return spelt_out;
    }

    let same_reading = source.map(|source| ReadOptions { input: None, pick: None, ..source.options().clone() });
    let options = ReadOptions { rows: Some(grid.rows()), cols: Some(grid.cols()), ..same_reading.unwrap_or_default() };
    let mut mazes = match mazes::in_text(&text, &options, true) {
        Ok(mazes) => mazes,
        Err(error) if spelt_out.is_err() && paths::has_rows_of_a_maze(&text)? => return Err(error),
        Err(_) => return spelt_out,
    };
    mazes.retain(|(redrawn, source)| {
        let is_drawn = source.family.is_drawing() && source.family != Family::Tiles;
        is_drawn
            || (redrawn.rows() > 1 && redrawn.cols() > 2)
            || (redrawn.cols() == grid.cols() && redrawn.passages() == grid.passages())
    });
    if mazes.is_empty() {
        return spelt_out;
    }
    let (redrawn, source) = only_one(mazes)?;
    let carried = carried_path(&redrawn, Some(&source))?;
    Ok(Submitted { redrawn: Some((redrawn, source)), ..carried })
}

/// The answer in a maze's own text: its marks, or else what follows the maze.
pub fn carried_path(grid: &Grid, source: Option<&Source>) -> Result<Submitted> {
    let ignored_lines = source.map(|source| source.ignored_lines().to_vec()).unwrap_or_default();
    let Some(source) = source.filter(|_| bits::places(grid.cells(), PATH).next().is_none()) else {
        return Ok(Submitted { answer: Answer::Marks, redrawn: None, ignored_lines });
    };
    let text = &source.whole.text;
    let message = "the maze carries no path: no cell is marked, and no positions or moves follow it";
    let (answer, _) = paths::read(text, source.path_range.clone())?;
    let answer = answer.ok_or_else(|| text.unreadable(source.path_range.start as u32, message))?;
    Ok(Submitted { answer, redrawn: None, ignored_lines })
}

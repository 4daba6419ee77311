//! Finds the path in a submission: spelt out, or marked on a maze.

use std::ops::Range;
use std::sync::Arc;

use super::labels::final_answer;
use super::mazes::{self, copy_with_the_path};
use super::options::ReadOptions;
use super::paths::{self, Answer, SECOND_PATH};
use super::picture;
use super::reprints;
use super::source::Source;
use super::text::Text;
use crate::error::Result;
use crate::grid::cell::PATH;
use crate::grid::{Grid, bits};

pub struct Submitted {
    pub answer: Answer,
    /// The maze that a text of its own has drawn again.
    pub redrawn: Option<(Grid, Source)>,
    /// The numbers of the lines that were taken for prose.
    pub ignored_lines: Vec<usize>,
}

/// The answer in a text of its own.
pub fn path(raw: &[u8], grid: &Grid, source: Option<&Source>) -> Result<Submitted> {
    if let Some(tiles) = picture::read_answer(raw) {
        grid.mesh.require_squares("a path in a picture", "give its positions")?;
        let options = ReadOptions { rows: Some(grid.rows()), cols: Some(grid.cols()), ..ReadOptions::default() };
        let redrawn = Some(copy_with_the_path(mazes::in_picture(tiles?, &options)?));
        return Ok(Submitted { answer: Answer::Marks { also_spelt: None }, redrawn, ignored_lines: Vec::new() });
    }
    let text = mazes::decode(raw)?;
    let spelt_out = paths::read(&text, 0..text.bytes.len()).and_then(|(answer, prose)| {
        let expected = "no line holds a path: positions such as (2,3), moves such as NNW or up left, a marked maze, or \"no path\"";
        let answer = answer.ok_or_else(|| text.unreadable(0, expected))?;
        Ok(Submitted { answer, redrawn: None, ignored_lines: text.line_numbers(prose) })
    });
    // A list of positions is also a grid of two columns, and a line of moves a grid of one row.
    // Walls such as `W` or `1` look like a path too.
    let could_be_the_maze = grid.cols() <= 2
        || source.and_then(|source| reprints::wall_tile(grid, source)).is_some_and(char::is_alphanumeric);
    let is_surely_a_path = |submitted: &Submitted| !could_be_the_maze && matches!(submitted.answer, Answer::Walk(_));
    if spelt_out.as_ref().is_ok_and(is_surely_a_path) || !grid.mesh.is_square() {
        return spelt_out;
    }

    let copies = match reprints::read(&text, grid, source) {
        Ok(copies) if copies.is_empty() => return spelt_out,
        Ok(copies) => copies,
        Err(error) if spelt_out.is_err() && paths::has_rows_of_a_maze(&text)? => return Err(error),
        Err(_) => return spelt_out,
    };
    let original_has_no_floor = source.is_none_or(|source| source.symbols.is_empty());
    let above = 0..copies[0].1.begins;
    let between: Vec<Range<usize>> = copies.iter().map(|(_, source)| source.path_range.clone()).collect();
    let (mut redrawn, source) = copy_with_the_path(copies);
    let elsewhere = || between.into_iter().rev().chain([above]).find_map(|range| paths::read(&text, range).ok()?.0);
    let answer = carried(&redrawn, &source)?.or_else(elsewhere).unwrap_or_else(|| {
        if original_has_no_floor {
            reprints::take_floor_for_marks(&mut redrawn, &source);
        }
        Answer::Marks { also_spelt: None }
    });
    Ok(Submitted { answer, ignored_lines: source.ignored_lines().to_vec(), redrawn: Some((redrawn, source)) })
}

pub fn is_only_a_path(raw: &[u8]) -> bool {
    let read = mazes::decode(raw).and_then(|text| paths::read(&text, 0..text.bytes.len()));
    matches!(read, Ok((Some(Answer::Walk(_)), _)))
}

/// The answer in a maze's own text.
pub fn carried_path(grid: &Grid, source: Option<&Source>) -> Result<Submitted> {
    let Some(source) = source else {
        return Ok(Submitted { answer: Answer::Marks { also_spelt: None }, redrawn: None, ignored_lines: Vec::new() });
    };
    let message = "the maze carries no path: no cell is marked, and no positions or moves follow it";
    let missing = || source.whole.text.unreadable(source.path_range.start as u32, message);
    let answer = carried(grid, source)?.ok_or_else(missing)?;
    Ok(Submitted { answer, redrawn: None, ignored_lines: source.ignored_lines().to_vec() })
}

/// A maze's marks, or else what follows it. A final answer below it wins over its marks, and so does
/// "no path", since a search that fails leaves marks too.
fn carried(grid: &Grid, source: &Source) -> Result<Option<Answer>> {
    let text: &Arc<Text> = &source.whole.text;
    let following = paths::read(text, source.path_range.clone()).map(|(answer, _)| answer);
    let has_marks = bits::places(grid.cells(), PATH).next().is_some();
    let is_overruled = matches!(following, Ok(Some(_))) && final_answer(text, source.path_range.clone()).is_some();
    if !has_marks || is_overruled || matches!(following, Ok(Some(Answer::NoPath))) {
        return following;
    }
    if let Some(rival) = source.rival_marks {
        return Err(text.ambiguous(source.begins.max(rival) as u32, SECOND_PATH));
    }
    // One or two positions beside marks are the path's ends.
    let also_spelt = match following {
        Ok(Some(Answer::Walk(walk))) if walk.steps.length() > 1 => Some(walk),
        _ => None,
    };
    Ok(Some(Answer::Marks { also_spelt }))
}

//! The fields of JSON answers that can be too long to build whole: paths, steps and distances.
//! Errors among such answers are here too.

use std::io;

use super::json_object::JsonObject;
use crate::analyze::{Solution, Stats};
use crate::error::Error;
use crate::generate::Recipe;
use crate::grid::{Family, Position};

pub fn solution(object: &mut JsonObject, solution: &Solution, read_as: Option<Family>) -> io::Result<()> {
    let path = solution.path.as_ref();
    object.field("found", &path.is_some())?;
    if let Some(family) = read_as {
        object.field("read_as", &family)?;
    }
    if let Some(is_guess) = solution.ends_guessed {
        object.field("ends_guessed", &is_guess)?;
    }
    object.field("from", &solution.from)?;
    object.field("to", &solution.to)?;
    object.field("length", &path.map(|path| path.length()))?;

    if solution.has_moves {
        let buffer = object.key("moves");
        buffer.text("\"");
        buffer.each(path.map_or(&[], |path| &path.moves), |side| [side.letter() as u8]);
        buffer.text("\"");
    }

    match path {
        // This is the commonest long reply, and a walk of named moves is quicker than one on any grid.
        Some(path) if solution.has_moves => {
            object.key("path").list(path.from.walk(path.moves.iter().copied()), |cursor, at| _ = cursor.position(at))
        }
        Some(path) => object.key("path").list(path.cells(), |cursor, at| _ = cursor.position(at)),
        None => object.field("path", &[(); 0]),
    }
}

pub fn steps(object: &mut JsonObject, recipe: &Recipe, steps: impl Iterator<Item = [Position; 2]>) -> io::Result<()> {
    object.field("id", &recipe.id())?;
    object.field("rows", &recipe.rows())?;
    object.field("cols", &recipe.cols())?;
    object.key("steps").list(steps, |cursor, [from, to]| {
        cursor.text("[").position(from).text(",").position(to).text("]");
    })
}

/// A distance of `u32::MAX` stands for no way.
pub fn stats(object: &mut JsonObject, stats: &Stats, distances: Option<&[u32]>) -> io::Result<()> {
    object.fields_of(stats)?;
    let Some(distances) = distances else { return Ok(()) };
    let buffer = object.key("distances");
    for nth in 0..stats.mesh.rows {
        let row = &distances[stats.mesh.index(Position::new(nth, 0))..][..stats.mesh.length_of(nth)];
        buffer.text(if nth == 0 { "[" } else { "," });
        buffer.list(row.iter(), |cursor, &moves| {
            match moves {
                u32::MAX => cursor.text("null"),
                _ => cursor.number(moves as usize),
            };
        })?;
    }
    buffer.text("]");
    Ok(())
}

/// What takes the place of a result, where one bad input must not sink the others.
pub fn error(object: &mut JsonObject, error: &Error) -> io::Result<()> {
    let (line, column) = error.place.map(|place| (place.line, place.column)).unzip();
    let fields =
        serde_json::json!({"code": error.code.name(), "detail": error.to_string(), "line": line, "column": column});
    object.field("error", &fields)
}

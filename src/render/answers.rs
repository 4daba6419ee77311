//! JSON answers. Paths, steps and distances can be too long to build whole, so they are streamed.

use std::io::{self, Write};

use serde::Serialize;

use super::pen::Pen;
use crate::cancel::Cancel;
use crate::maze::Position;
use crate::{Ends, Family, Maze, Recipe, Solution, StatsOptions};

/// Writes an object on a line.
pub fn write_json(object: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    Pen::drawing(out, |pen| {
        pen.open_object(object)?;
        pen.text("}\n");
        Ok(())
    })
}

/// Writes a maze's solution as JSON: `found`, `from`, `to`, `length`, `moves` and `path`.
pub fn write_solution(maze: &Maze, solution: &Solution, out: &mut dyn Write) -> io::Result<()> {
    Pen::drawing(out, |pen| {
        pen.solution(solution, maze.read_as())?;
        pen.text("\n");
        Ok(())
    })
}

impl Pen<'_> {
    pub fn solution(&mut self, solution: &Solution, read_as: Option<Family>) -> io::Result<()> {
        #[derive(Serialize)]
        struct Head {
            found: bool,
            #[serde(skip_serializing_if = "Option::is_none")]
            read_as: Option<Family>,
            from: Position,
            to: Position,
            length: Option<usize>,
        }
        let Solution { from, to, ref path } = *solution;
        self.open_object(&Head {
            found: path.is_some(),
            read_as,
            from,
            to,
            length: path.as_ref().map(|path| path.moves.len()),
        })?;
        self.text(",\"moves\":\"");
        let moves = path.as_ref().map_or(&[][..], |path| &path.moves);
        self.columns(moves, moves, |side, _| [side.letter() as u8]);
        self.text("\",\"path\":");
        match path {
            Some(path) => self.list(path.cells(), |line, at| _ = line.position(at))?,
            None => self.text("[]"),
        }
        self.text("}");
        Ok(())
    }
}

/// Writes a recipe's [steps](Recipe::steps) as JSON, carving the maze to learn them.
pub fn write_steps(recipe: &Recipe, out: &mut dyn Write) -> io::Result<()> {
    write_steps_or_cancel(recipe, out, &Cancel::default())
}

pub fn write_steps_or_cancel(recipe: &Recipe, out: &mut dyn Write, cancel: &Cancel) -> io::Result<()> {
    let steps = recipe.steps_or_cancel(cancel)?;
    Pen::drawing(out, |pen| {
        pen.text(format!("{{\"id\":\"{recipe}\",\"rows\":{},\"cols\":{},\"steps\":", recipe.rows, recipe.cols));
        pen.list(steps, |line, [from, to]| _ = line.text("[").position(from).text(",").position(to).text("]"))?;
        pen.text("}\n");
        Ok(())
    })
}

/// Writes a maze's [stats](Maze::stats) as JSON, with its [distances](Maze::distances) as rows on request.
pub fn write_stats(maze: &Maze, ends: Ends, options: StatsOptions, out: &mut dyn Write) -> io::Result<()> {
    let (stats, distances) = (maze.stats(ends)?, options.distances.then(|| maze.distances()));
    Pen::drawing(out, |pen| {
        pen.open_object(&stats)?;
        if let Some(distances) = distances {
            for (nth, row) in distances.chunks_exact(stats.cols).enumerate() {
                pen.text(if nth == 0 { ",\"distances\":[" } else { "," });
                pen.list(row.iter(), |line, &moves| {
                    _ = if moves == u32::MAX { line.text("null") } else { line.number(moves as usize) }
                })?;
            }
            pen.text("]");
        }
        pen.text("}\n");
        Ok(())
    })
}

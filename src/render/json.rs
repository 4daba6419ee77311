//! The maze's description and its rows of cell bytes.

use std::io;
use std::sync::LazyLock;

use serde::Serialize;
use utoipa::ToSchema;

use super::pen::{Glyphs, Pen};
use super::scene::Scene;
use crate::generate::{Algorithm, Defect, Recipe};
use crate::maze::Position;
use crate::{Family, Maze};

pub const MEDIA_TYPE: &str = super::JSON;

static CELL_AFTER_COMMA: LazyLock<Glyphs> = LazyLock::new(|| Glyphs::new(|cell| format!(",{cell}")));

/// A maze without its cells. A submitted maze has `read_as` instead of the fields of a recipe.
#[derive(Serialize, ToSchema)]
pub struct Summary {
    /// The recipe in its one spelling, which rebuilds the maze anywhere and for ever.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(example = "backtracker-30x40-42", nullable = false)]
    id: Option<String>,
    rows: usize,
    cols: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    algorithm: Option<Algorithm>,
    /// Only for `growing-tree`.
    #[serde(skip_serializing_if = "Option::is_none")]
    newest: Option<u8>,
    /// Only for a braided maze.
    #[serde(skip_serializing_if = "Option::is_none")]
    braid: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Defect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<Family>,
    start: Position,
    exit: Position,
}

impl Summary {
    pub fn of(maze: &Maze) -> Self {
        let (grid, recipe) = (&maze.grid, maze.recipe);
        Self {
            id: recipe.as_ref().map(Recipe::id),
            rows: grid.rows(),
            cols: grid.cols(),
            seed: recipe.map(|recipe| recipe.seed),
            algorithm: recipe.map(|recipe| recipe.algorithm),
            newest: recipe.filter(|recipe| recipe.algorithm == Algorithm::GrowingTree).map(|recipe| recipe.newest),
            braid: recipe.map(|recipe| recipe.braid).filter(|&percent| percent > 0),
            fault: recipe.and_then(|recipe| recipe.fault),
            read_as: maze.read_as(),
            start: grid.start(),
            exit: grid.exit(),
        }
    }
}

/// Where to find more about a stored maze: each link's name, and what follows the id in its URL.
pub const LINKS: [(&str, &str); 6] = [
    ("self", ""),
    ("path", "/path"),
    ("check", "/check"),
    ("stats", "/stats"),
    ("steps", "/steps"),
    ("grade", "/grade"),
];

/// Opens an object with the maze's summary and its links.
pub fn write_summary(maze: &Maze, pen: &mut Pen) -> io::Result<()> {
    let summary = Summary::of(maze);
    pen.open_object(&summary)?;
    let Some(id) = summary.id else { return Ok(()) };
    for (nth, (name, tail)) in LINKS.into_iter().enumerate() {
        // An id has nothing in it to escape.
        pen.line(|line| _ = line.text(if nth == 0 { ",\"links\":{\"" } else { ",\"" }).text(name).text("\":\"/mazes/"));
        pen.text(&id);
        pen.line(|line| _ = line.text(tail).text("\""));
    }
    pen.text("}");
    pen.status()
}

pub fn write(scene: &Scene, pen: &mut Pen) -> io::Result<()> {
    write_summary(scene.maze, pen)?;
    write_cells(&scene.cells, scene.cols, pen);
    pen.text("}\n");
    pen.status()
}

/// Adds the field `cells` to an open object.
pub fn write_cells(cells: &[u8], cols: usize, pen: &mut Pen) {
    let glyphs = &*CELL_AFTER_COMMA;
    pen.text(",\"cells\":[[");
    for (nth, row) in cells.chunks_exact(cols).enumerate() {
        pen.line(|line| _ = if nth > 0 { line.text("],[") } else { line }.number(row[0].into()));
        pen.glyphs(&row[1..], glyphs);
    }
    pen.text("]]");
}

//! What JSON says about a maze besides its cells.

use std::io;

use serde::Serialize;

use super::json_object::JsonObject;
use crate::generate::{Algorithm, Defect, Recipe, Shape};
use crate::grid::{Family, Grid, Position, Tiling};

/// Lets a caller add fields about a maze that has this id.
pub type MoreFields = fn(id: &str, &mut JsonObject) -> io::Result<()>;

/// A maze that was read has `read_as` instead of the fields of a recipe.
#[derive(Serialize)]
pub struct Description {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    rows: usize,
    cols: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    grid: Option<Tiling>,
    #[serde(skip_serializing_if = "Option::is_none")]
    shape: Option<Shape>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    algorithm: Option<Algorithm>,
    #[serde(skip_serializing_if = "Option::is_none")]
    newest: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    braid: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fault: Option<Defect>,
    #[serde(skip_serializing_if = "Option::is_none")]
    read_as: Option<Family>,
    start: Position,
    exit: Position,
}

impl Description {
    pub fn new(grid: &Grid, recipe: Option<&Recipe>, read_as: Option<Family>) -> Self {
        Self {
            id: recipe.map(Recipe::id),
            rows: grid.rows(),
            cols: grid.cols(),
            grid: (!grid.mesh.is_square()).then_some(grid.tiling()),
            shape: recipe.and_then(Recipe::shape),
            seed: recipe.map(Recipe::seed),
            algorithm: recipe.map(Recipe::algorithm),
            newest: recipe.and_then(Recipe::newest),
            braid: recipe.map(Recipe::braid).filter(|&percent| percent > 0),
            fault: recipe.and_then(Recipe::fault),
            read_as,
            start: grid.start(),
            exit: grid.exit(),
        }
    }

    pub fn write(&self, object: &mut JsonObject, more_fields: Option<MoreFields>) -> io::Result<()> {
        object.fields_of(self)?;
        match (&self.id, more_fields) {
            (Some(id), Some(write_more)) => write_more(id, object),
            _ => Ok(()),
        }
    }
}

//! The families of mazes, one strict parser each, and the parts that several of them share.

mod boxes;
mod hex;
mod json;
mod lattice;
mod micromouse;
mod moving_ai;
mod numbers;
mod school_21;
mod table;
mod tile_map;
mod tile_walls;
mod tiles;
mod udacity;
mod underscore;
mod unicode;

pub use json::{Object, begins_object};

use super::prose::mark_prose;
use super::reading::{Input, Offer, Reading};
use super::wrappers;
use crate::error::Result;
use crate::grid::Family;

type Parser = fn(Input) -> Offer;

/// The families whose first lines are words or a size.
pub fn offer_with_header(input: Input) -> Offer {
    let parsers: [(Family, Parser); 3] =
        [(Family::MovingAi, moving_ai::read), (Family::School21, school_21::read), (Family::Udacity, udacity::read)];
    let is_open = input.options.named_walls().is_none();
    parsers
        .into_iter()
        .filter(|&(family, _)| input.allows(&[family]) && (is_open || family == Family::MovingAi))
        .find_map(|(_, read)| read(input))
}

/// The families that begin with a row. Those with the stricter beginnings are asked first.
pub fn offer(input: Input) -> Offer {
    let parsers: [(&[Family], Parser); 6] = [
        (&[Family::Micromouse], micromouse::read),
        (&[Family::Unicode], unicode::read),
        (&[Family::Boxes], boxes::read),
        (&[Family::Ascii], underscore::read),
        (&[Family::Json, Family::Numbers, Family::Hex, Family::Tiles, Family::Blocks], numbers::read),
        (&[Family::Hex, Family::Tiles, Family::Blocks], tiles::read),
    ];
    // Whoever names a wall has a tile map.
    let has_tiles = input.options.input.is_none() && input.options.named_walls().is_some();
    let is_asked = |families: &[Family]| input.allows(families) && (!has_tiles || families.contains(&Family::Tiles));
    parsers.into_iter().filter(|(families, _)| is_asked(families)).find_map(|(_, read)| read(input))
}

/// The maze in a JSON object's field, which holds rows of numbers or of characters.
pub fn read_object(input: Input, object: &Object) -> Offer {
    let range = object.cells.clone()?;
    let read = || -> Result<Reading> {
        let mut lines = wrappers::peel(input.text, input.text.lines(range.clone())?)?;
        mark_prose(input.text, input.options, &mut lines);
        let not_rows = || input.text.unreadable(range.start as u32, "this field must be a list of the maze's rows");
        let is_list = input.text.bytes[range.start] == b'[' && !lines.is_empty();
        let inner = Input { rows: &lines, rest: &lines, ..input };
        let mut reading = is_list.then(|| offer(inner)).flatten().ok_or_else(not_rows)??;
        if reading.line_count < lines.len() {
            return Err(input
                .text
                .unreadable(lines[reading.line_count].start, "this is not a row like those before it"));
        }
        reading.start = object.start.map(|at| at.inside("start", reading.rows(), reading.cols)).transpose()?;
        reading.exit = object.exit.map(|at| at.inside("exit", reading.rows(), reading.cols)).transpose()?;
        Ok(reading)
    };
    Some(read())
}

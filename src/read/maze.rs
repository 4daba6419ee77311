//! Picks a text's family, and reads the maze in it.

use std::sync::Arc;

use super::options::ReadOptions;
use super::reading::{Reading, Text};
use super::sheet::Sheet;
use super::source::Source;
use super::{detect, hex, json, markers, numbers, posts, tiles, underscore, unicode};
use crate::error::Result;
use crate::grid::{Family, Grid};

/// Offsets into a text are 32 bits.
pub const MOST_BYTES: usize = 1 << 30;

pub fn maze(raw: &[u8], options: &ReadOptions) -> Result<(Grid, Source)> {
    maze_on(&sheet_of(raw)?, options)
}

pub fn sheet_of(raw: &[u8]) -> Result<Arc<Sheet>> {
    crate::error::within("the text's size in bytes", raw.len(), 0..=MOST_BYTES)?;
    Ok(Arc::new(Sheet::new(raw)))
}

pub fn maze_on(sheet: &Arc<Sheet>, options: &ReadOptions) -> Result<(Grid, Source)> {
    options.check()?;
    let lines = sheet.lines(0..sheet.bytes.len())?;
    let text = Text { sheet, lines: &lines, options };
    let object = json::object_start(&lines);
    let family = options.input.or(object.map(|_| Family::Json)).or_else(|| match detect::family(&lines) {
        // Separated tiles go through the table of numbers, which knows `wall` too.
        Some(Family::Numbers) if options.wall.is_some() => Some(Family::Numbers),
        _ if options.wall.is_some() => Some(Family::Tiles),
        detected => detected,
    });
    let mut reading = match family {
        Some(Family::Json | Family::Numbers) => {
            object.map_or_else(|| numbers::read(text), |start| json::read(text, start))
        }
        Some(Family::Hex) => hex::read(text),
        Some(Family::Ascii) => underscore::read(text),
        Some(Family::Boxes) => posts::read(text),
        Some(Family::Unicode) => unicode::read(text),
        Some(Family::Tiles | Family::Blocks) if detect::family(&lines) == Some(Family::Numbers) => numbers::read(text),
        Some(Family::Tiles | Family::Blocks) => tiles::read(text),
        None => Err(text.no_maze("a maze: numbers, a drawing or a tile map")),
    }?;
    if !reading.family.is_drawing() {
        text.refuse_stacked_grids(&reading)?;
    }
    let (grid, rival_start) = markers::into_grid(&mut reading, sheet)?;
    let Reading { family, places, end, bit_order, footer, .. } = reading;
    Ok((
        grid,
        Source { family, options: options.clone(), bit_order, footer, sheet: sheet.clone(), places, end, rival_start },
    ))
}

//! From a text, as a program printed it, to a grid or a path. The rules are in `docs/reading.md`.

mod answer;
mod detect;
mod hex;
mod json;
mod lattice;
mod markers;
mod numbers;
mod options;
mod posts;
mod sheet;
mod source;
mod table;
mod tile_map;
mod tiles;
mod underscore;
mod unicode;
mod walk;

use std::sync::Arc;

pub(crate) use answer::{Answer, carried_path, path};
pub use options::{BitOrder, Family, ReadOptions};
pub(crate) use sheet::MOST_LINES;
pub(crate) use source::Source;
pub(crate) use walk::{Steps, Walk};

use crate::Recipe;
use crate::error::{Error, ErrorCode, Result};
use crate::maze::cell::{NORTH, SOUTH};
use crate::maze::{Grid, Position};
use sheet::{Line, Sheet};
use source::Footer;

/// Offsets into a text are 32 bits.
pub const MOST_BYTES: usize = 1 << 30;

/// What every reader works from.
#[derive(Clone, Copy)]
struct Text<'a> {
    sheet: &'a Sheet,
    lines: &'a [Line<'a>],
    options: &'a ReadOptions,
}

/// What every reader gives back.
struct Reading {
    family: Family,
    cols: usize,
    cells: Vec<u8>,
    /// Each cell's offset in the sheet.
    places: Vec<u32>,
    /// Where the text after the maze begins.
    end: usize,
    /// In a drawing, the character in each cell.
    symbols: Vec<u8>,
    bit_order: Option<BitOrder>,
    footer: Option<Footer>,
    start: Option<Position>,
    exit: Option<Position>,
}

impl Reading {
    fn new(family: Family, cols: usize, cells: Vec<u8>, places: Vec<u32>, end: usize) -> Self {
        Self {
            family,
            cols,
            cells,
            places,
            end,
            symbols: Vec::new(),
            bit_order: None,
            footer: None,
            start: None,
            exit: None,
        }
    }
}

impl Text<'_> {
    /// Refuses a grid before it is allocated: over the limit, or mostly padding for short lines.
    fn admit(&self, rows: usize, cols: usize, longest: &Line) -> Result<()> {
        let (cells, limit) = (rows.saturating_mul(cols), self.options.max_cells.unwrap_or(Recipe::DEFAULT_MAX_CELLS));
        if cells > 2 * self.sheet.bytes.len() + 1024 {
            let message = "the lines differ in length so much that most of the grid would be padding";
            return Err(self.sheet.unreadable(longest.offset(longest.text.len()), message));
        }
        if cells > limit {
            return Err(ErrorCode::TooLarge
                .because(format!("the maze is {rows}x{cols}, which is {cells} cells; the limit is {limit}")));
        }
        Ok(())
    }

    /// Refuses a line of a drawing that alone reaches further than the others.
    fn refuse_overhang(&self, lines: &[Line], reach: impl Fn(&Line) -> usize) -> Result<()> {
        let longest = lines.iter().map(&reach).max().unwrap_or(0);
        let mut longest_lines = lines.iter().filter(|line| reach(line) == longest);
        match (longest_lines.next(), longest_lines.next()) {
            (Some(odd), None) if lines.len() > 2 => Err(self
                .sheet
                .unreadable(odd.offset(longest - 1), "the lines differ in length: this one is longer than the rest")),
            _ => Ok(()),
        }
    }

    fn second_maze(&self, offset: u32) -> Error {
        self.sheet.unreadable(offset, "a second maze seems to begin here; send one at a time")
    }

    /// Refuses cell bytes with a wall right across them where the rows stand further apart.
    fn refuse_stacked_grids(&self, Reading { cols, cells, places, .. }: &Reading) -> Result<()> {
        let is_walled = |first: usize, wall: u8| cells[first..first + cols].iter().all(|cell| cell & wall != 0);
        let lines_before = |first: usize| {
            let between = &self.sheet.bytes[places[first - 1] as usize..places[first] as usize];
            memchr::memchr_iter(b'\n', between).count()
        };
        let is_seam = |&first: &usize| {
            is_walled(first - cols, SOUTH)
                && is_walled(first, NORTH)
                && lines_before(first) > lines_before(first - cols)
        };
        (2 * cols..cells.len())
            .step_by(*cols)
            .find(is_seam)
            .map_or(Ok(()), |first| Err(self.second_maze(places[first])))
    }

    fn no_maze(&self, wanted: &str) -> Error {
        match self.lines.first() {
            Some(line) => self.sheet.unreadable(line.offset(line.indent()), format!("no line is a row of {wanted}")),
            None => self.sheet.unreadable(0, "the text is empty"),
        }
    }
}

pub fn maze(raw: &[u8], options: &ReadOptions) -> Result<(Grid, Source)> {
    maze_on(&sheet_of(raw)?, options)
}

fn sheet_of(raw: &[u8]) -> Result<Arc<Sheet>> {
    crate::error::within("the text's size in bytes", raw.len(), 0..=MOST_BYTES)?;
    Ok(Arc::new(Sheet::new(raw)))
}

fn maze_on(sheet: &Arc<Sheet>, options: &ReadOptions) -> Result<(Grid, Source)> {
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

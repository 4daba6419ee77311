//! What every family's reader is given, and what it gives back.

use super::options::{BitOrder, ReadOptions};
use super::sheet::{Line, Sheet};
use super::source::Footer;
use crate::error::{Error, ErrorCode, Result};
use crate::generate::Recipe;
use crate::grid::cell::{NORTH, SOUTH};
use crate::grid::{Family, Position};

/// What every reader works from.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    pub sheet: &'a Sheet,
    pub lines: &'a [Line<'a>],
    pub options: &'a ReadOptions,
}

/// What every reader gives back.
pub struct Reading {
    pub family: Family,
    pub cols: usize,
    pub cells: Vec<u8>,
    /// Each cell's offset in the sheet.
    pub places: Vec<u32>,
    /// Where the text after the maze begins.
    pub end: usize,
    /// In a drawing, the character in each cell.
    pub symbols: Vec<u8>,
    pub bit_order: Option<BitOrder>,
    pub footer: Option<Footer>,
    pub start: Option<Position>,
    pub exit: Option<Position>,
}

impl Reading {
    pub fn new(family: Family, cols: usize, cells: Vec<u8>, places: Vec<u32>, end: usize) -> Self {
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
    pub fn admit(&self, rows: usize, cols: usize, longest: &Line) -> Result<()> {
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
    pub fn refuse_overhang(&self, lines: &[Line], reach: impl Fn(&Line) -> usize) -> Result<()> {
        let longest = lines.iter().map(&reach).max().unwrap_or(0);
        let mut longest_lines = lines.iter().filter(|line| reach(line) == longest);
        match (longest_lines.next(), longest_lines.next()) {
            (Some(odd), None) if lines.len() > 2 => Err(self
                .sheet
                .unreadable(odd.offset(longest - 1), "the lines differ in length: this one is longer than the rest")),
            _ => Ok(()),
        }
    }

    pub fn second_maze(&self, offset: u32) -> Error {
        self.sheet.unreadable(offset, "a second maze seems to begin here; send one at a time")
    }

    /// Refuses cell bytes with a wall right across them where the rows stand further apart.
    pub fn refuse_stacked_grids(&self, Reading { cols, cells, places, .. }: &Reading) -> Result<()> {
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

    pub fn no_maze(&self, wanted: &str) -> Error {
        match self.lines.first() {
            Some(line) => self.sheet.unreadable(line.offset(line.indent()), format!("no line is a row of {wanted}")),
            None => self.sheet.unreadable(0, "the text is empty"),
        }
    }
}

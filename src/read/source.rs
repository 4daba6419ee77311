//! What a maze remembers of the text that it was read from.

use std::ops::Range;
use std::sync::Arc;

use super::bit_order::BitOrder;
use super::ends::Stated;
use super::options::ReadOptions;
use super::reading::Places;
use super::text::Text;
use crate::error::{ErrorCode, Place, Result};
use crate::grid::{Ends, Family, Grid, Position};

#[derive(Debug)]
pub struct Source {
    pub family: Family,
    pub bit_order: Option<BitOrder>,
    pub footer: Option<Footer>,
    pub spells_out_path: bool,
    pub(super) stated: Stated,
    pub(super) places: Places,
    /// In a drawing, the character in each cell.
    pub(super) symbols: Vec<u8>,
    /// The offset at which the maze begins.
    pub(super) begins: usize,
    /// Where another copy of this maze begins, whose marks differ from these.
    pub(super) rival_marks: Option<usize>,
    /// The part of the text that may spell out a path through this maze.
    pub(super) path_range: Range<usize>,
    pub(super) whole: Arc<Whole>,
}

/// What the mazes of one text share.
#[derive(Debug)]
pub struct Whole {
    pub text: Arc<Text>,
    pub options: ReadOptions,
    pub ignored_lines: Vec<usize>,
    pub maze_count: usize,
}

/// The ends that a hex file states, which may lie outside its grid.
#[derive(Debug, Clone, Copy)]
pub struct Footer {
    pub entry: Position,
    pub exit: Position,
}

impl Source {
    pub fn options(&self) -> &ReadOptions {
        &self.whole.options
    }

    /// The numbers of the lines that were taken for prose.
    pub fn ignored_lines(&self) -> &[usize] {
        &self.whole.ignored_lines
    }

    pub fn place(&self, at: Position) -> Place {
        self.whole.text.place(self.places.offset(&self.whole.text, at))
    }

    pub fn path_text(&self) -> &[u8] {
        &self.whole.text.bytes[self.path_range.clone()]
    }

    /// With its share of the text.
    pub fn footprint(&self) -> usize {
        self.whole.text.footprint().div_ceil(self.whole.maze_count) + self.places.footprint() + self.symbols.capacity()
    }

    /// For the start and the exit, whether neither the text nor the user has said where it is.
    pub fn guessed_ends(&self, given: Ends) -> [bool; 2] {
        [!self.stated.start && given.from.is_none(), !self.stated.exit && given.to.is_none()]
    }

    /// For the start and the exit, whether a character in its cell shows it.
    pub fn lettered_ends(&self) -> [bool; 2] {
        [self.stated.start, self.stated.exit].map(|is_stated| is_stated && !self.symbols.is_empty())
    }

    pub fn size_mismatch(&self, grid: &Grid) -> Option<String> {
        let options = self.options();
        let [rows, cols] = [options.rows, options.cols].map(|size| size.map_or("any".into(), |size| size.to_string()));
        let mismatch =
            || format!("The maze has {} rows and {} columns; expected: {rows} and {cols}.", grid.rows(), grid.cols());
        (!options.fits(grid.rows(), grid.cols())).then(mismatch)
    }

    /// Only a check has a verdict for the wrong size; everything else refuses it.
    pub fn require_expected_size(&self, grid: &Grid) -> Result<()> {
        self.size_mismatch(grid).map_or(Ok(()), |message| Err(ErrorCode::Contradictory.because(message)))
    }

    /// The `given` ends, or else the footer's.
    pub fn ends(&self, grid: &Grid, given: Ends) -> Result<Ends> {
        self.require_expected_size(grid)?;
        if let (None, Some(rival)) = (given.from, self.stated.rival_start) {
            let text = &self.whole.text;
            let message = "the start is marked more than once; choose one with from=row,col";
            return Err(text.ambiguous(self.places.offset(text, rival), message));
        }
        let printed = |end: fn(Footer) -> Position| self.footer.map(end).filter(|&at| !grid.contains(at));
        Ok(Ends { from: given.from.or(printed(|footer| footer.entry)), to: given.to.or(printed(|footer| footer.exit)) })
    }
}

//! What a maze remembers of the text that it was read from.

use std::sync::Arc;

use super::options::{BitOrder, ReadOptions};
use super::sheet::Sheet;
use crate::error::{ErrorCode, Place, Result};
use crate::grid::Family;
use crate::grid::{Ends, Grid, Position};

#[derive(Debug)]
pub struct Source {
    pub family: Family,
    pub options: ReadOptions,
    pub bit_order: Option<BitOrder>,
    pub footer: Option<Footer>,
    pub(super) sheet: Arc<Sheet>,
    /// Each cell's offset in the sheet.
    pub(super) places: Vec<u32>,
    /// Where the text after the maze begins.
    pub(super) end: usize,
    /// A second cell with the start's marker.
    pub(super) rival_start: Option<usize>,
}

/// The ends that a hex file states, which may lie outside its grid.
#[derive(Debug, Clone, Copy)]
pub struct Footer {
    pub entry: Position,
    pub exit: Position,
}

impl Source {
    pub fn place(&self, cell: usize) -> Place {
        self.sheet.place(self.places[cell])
    }

    pub fn text_after_maze(&self) -> &[u8] {
        &self.sheet.bytes[self.end..]
    }

    pub fn footprint(&self) -> usize {
        self.sheet.bytes.capacity() + 4 * self.places.capacity()
    }

    pub fn size_mismatch(&self, grid: &Grid) -> Option<String> {
        let [rows, cols] =
            [self.options.rows, self.options.cols].map(|size| size.map_or("any".into(), |size| size.to_string()));
        let mismatch =
            || format!("The maze has {} rows and {} columns; expected: {rows} and {cols}.", grid.rows(), grid.cols());
        (!self.options.fits(grid.rows(), grid.cols())).then(mismatch)
    }

    /// Only a check has a verdict for the wrong size; everything else refuses it.
    pub fn require_expected_size(&self, grid: &Grid) -> Result<()> {
        self.size_mismatch(grid).map_or(Ok(()), |message| Err(ErrorCode::Contradictory.because(message)))
    }

    /// The `given` ends, or else the footer's.
    pub fn ends(&self, grid: &Grid, given: Ends) -> Result<Ends> {
        self.require_expected_size(grid)?;
        if let (None, Some(rival)) = (given.from, self.rival_start) {
            return Err(self
                .sheet
                .ambiguous(self.places[rival], "the start is marked more than once; choose one with from=row,col"));
        }
        let printed = |end: fn(Footer) -> Position| self.footer.map(end).filter(|&at| !grid.contains(at));
        Ok(Ends { from: given.from.or(printed(|footer| footer.entry)), to: given.to.or(printed(|footer| footer.exit)) })
    }
}

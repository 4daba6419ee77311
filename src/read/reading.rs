//! What every family's parser is given, and what it offers.

use std::ops::Range;

use super::bit_order::BitOrder;
use super::line::Line;
use super::options::ReadOptions;
use super::text::Text;
use super::values::values;
use crate::error::{ErrorCode, Result};
use crate::generate::Recipe;
use crate::grid::{Family, Position};

/// A place in a text where a maze might begin.
#[derive(Clone, Copy)]
pub struct Input<'a> {
    pub text: &'a Text,
    pub options: &'a ReadOptions,
    /// From here up to the next line of prose.
    pub rows: &'a [Line<'a>],
    /// From here to the end of the text.
    pub rest: &'a [Line<'a>],
    /// The text answers a maze that is known, and whose size the options give.
    pub is_answer: bool,
}

/// `None` if the lines do not begin like a maze of that family.
pub type Offer = Option<Result<Reading>>;

pub struct Reading {
    pub family: Family,
    pub cols: usize,
    pub cells: Vec<u8>,
    pub places: Places,
    /// How many lines it takes in.
    pub line_count: usize,
    /// In a drawing, the character in each cell.
    pub symbols: Vec<u8>,
    pub bit_order: Option<BitOrder>,
    /// The ends that the text states in words or numbers. A footer's may lie outside the grid.
    pub start: Option<Position>,
    pub exit: Option<Position>,
    pub has_footer: bool,
    /// The rows of a drawing that stop before their east wall: the first cell that is missing in each.
    pub missing_from: Vec<Position>,
    /// Its first line numbers the columns.
    pub has_heading: bool,
}

/// Where each cell stands in the text.
#[derive(Debug)]
pub enum Places {
    /// Each row's cells are `step` characters apart, from the beginning of its range.
    Spaced { rows: Vec<Range<u32>>, step: usize },
    /// Each row's cells are its values, after the first `skipped`.
    Listed { rows: Vec<Range<u32>>, skipped: usize },
    /// The offset of each cell.
    Scattered { offsets: Vec<u32>, cols: usize },
    /// The cells are on the odd rows of a lattice of tiles, half way between posts that are `pitch` apart.
    Lattice { tiles: Box<Places>, pitch: usize },
}

impl Reading {
    pub fn new(family: Family, cols: usize, cells: Vec<u8>, places: Places, line_count: usize) -> Self {
        Self {
            family,
            cols,
            cells,
            places,
            line_count,
            symbols: Vec::new(),
            bit_order: None,
            start: None,
            exit: None,
            has_footer: false,
            missing_from: Vec::new(),
            has_heading: false,
        }
    }

    pub fn rows(&self) -> usize {
        self.cells.len() / self.cols
    }
}

impl Places {
    pub fn spaced(lines: &[Line], first_column: usize, step: usize) -> Self {
        Self::Spaced { rows: lines.iter().map(|line| line.offset(first_column)..line.end() as u32).collect(), step }
    }

    pub fn listed(lines: &[Line], skipped: usize) -> Self {
        Self::Listed { rows: lines.iter().map(|line| line.start..line.end() as u32).collect(), skipped }
    }

    pub fn offset(&self, text: &Text, at: Position) -> u32 {
        match self {
            Self::Spaced { rows, step } => {
                (rows[at.row].start as usize + at.col * step).min(rows[at.row].end as usize) as u32
            }
            Self::Listed { rows, skipped } => {
                let Range { start, end } = rows[at.row];
                let value = values(&text.bytes[start as usize..end as usize]).nth(skipped + at.col);
                value.map_or(end, |value| start + value.start as u32)
            }
            Self::Scattered { offsets, cols } => offsets[at.row * cols + at.col],
            Self::Lattice { tiles, pitch } => {
                tiles.offset(text, Position::new(2 * at.row + 1, pitch * at.col + pitch / 2))
            }
        }
    }

    pub fn footprint(&self) -> usize {
        match self {
            Self::Spaced { rows, .. } | Self::Listed { rows, .. } => 8 * rows.capacity(),
            Self::Scattered { offsets, .. } => 4 * offsets.capacity(),
            Self::Lattice { tiles, .. } => tiles.footprint(),
        }
    }
}

impl Input<'_> {
    pub fn allows(&self, families: &[Family]) -> bool {
        self.options.input.is_none_or(|input| families.contains(&input))
    }

    pub fn require_within_limit(&self, rows: usize, cols: usize) -> Result<()> {
        let cells = rows.saturating_mul(cols);
        let limit = self.options.max_cells.unwrap_or(Recipe::DEFAULT_MAX_CELLS);
        if cells > limit {
            return Err(ErrorCode::TooLarge
                .because(format!("the maze is {rows}x{cols}, which is {cells} cells; the limit is {limit}")));
        }
        Ok(())
    }

    /// The `columns` of these lines, one line after the other, with `padding` where a line is short.
    /// One long line over many short ones must not make a huge grid.
    pub fn rectangle(&self, lines: &[Line], columns: Range<usize>, padding: u8) -> Result<Vec<u8>> {
        const SMALL: usize = 1024;
        let size = lines.len().saturating_mul(columns.len());
        let present: usize = lines.iter().map(|line| line.width as usize + 1).sum();
        if size > 2 * present + SMALL {
            let longest = lines.iter().max_by_key(|line| line.text.len()).expect("a large grid has a line");
            return Err(self.text.unreadable(
                longest.end() as u32,
                "the lines differ in length so much that most of the grid would be padding",
            ));
        }
        let mut rectangle = Vec::with_capacity(size);
        for (nth, line) in lines.iter().enumerate() {
            rectangle.extend(line.text.get(columns.start..columns.end.min(line.text.len())).unwrap_or_default());
            rectangle.resize((nth + 1) * columns.len(), padding);
        }
        Ok(rectangle)
    }
}

/// The length that rows should have: the first one's, unless the next two outvote it.
pub fn usual_length(mut lengths: impl Iterator<Item = usize>) -> usize {
    match [lengths.next(), lengths.next(), lengths.next()] {
        [_, Some(second), Some(third)] if second == third => second,
        [first, ..] => first.unwrap_or(0),
    }
}

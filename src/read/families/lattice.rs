//! What all line drawings share: walls at fixed distances, and cells between them.

use crate::error::Result;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};
use crate::grid::{Family, Position, bits};
use crate::read::characters::{arms, is_blank};
use crate::read::line::Line;
use crate::read::reading::{Input, Places, Reading};

/// A drawing as a rectangle of characters, from its first post to its last.
pub struct Drawing<'a> {
    pub lines: &'a [Line<'a>],
    /// The column of the first post.
    pub left: usize,
    pub width: usize,
    pub characters: Vec<u8>,
}

/// Which lines of a drawing hold what.
pub struct Lattice {
    /// The distance between posts.
    pub pitch: usize,
    /// The lines of horizontal walls: one more than there are rows.
    pub wall_lines: Vec<u32>,
    /// A line through each row of cells.
    pub cell_lines: Vec<u32>,
}

impl<'a> Drawing<'a> {
    pub fn new(input: Input, lines: &'a [Line<'a>], left: usize, right: usize) -> Result<Self> {
        Ok(Self { lines, left, width: right + 1 - left, characters: input.rectangle(lines, left..right + 1, b' ')? })
    }

    #[inline]
    pub fn line(&self, nth: usize) -> &[u8] {
        &self.characters[nth * self.width..][..self.width]
    }

    /// Refuses the first character of a line that `fits` does not accept, given the byte of `pattern`
    /// in its column.
    #[inline]
    pub fn require(
        &self,
        input: Input,
        nth: usize,
        pattern: &[u8],
        what: &str,
        fits: impl Fn(u8, u8) -> bool,
    ) -> Result<()> {
        let pairs = || self.line(nth).iter().zip(pattern);
        // With no early exit, the test of a sound line vectorises.
        if pairs().fold(true, |all, (&byte, &expected)| all & fits(byte, expected)) {
            return Ok(());
        }
        let column = pairs().position(|(&byte, &expected)| !fits(byte, expected)).unwrap_or(0);
        Err(input.text.misfit(&self.lines[nth], self.left + column, what))
    }

    /// For each column: [`BORDER`], [`POST`] or [`BETWEEN`].
    pub fn columns(&self, pitch: usize) -> Vec<u8> {
        let mut columns = vec![BETWEEN; self.width];
        columns.iter_mut().step_by(pitch).for_each(|column| *column = POST);
        columns[0] = BORDER;
        columns[self.width - 1] = BORDER;
        columns
    }

    /// `is_horizontal` judges the character half way between two posts. `is_vertical` judges a
    /// post's column in the lines above, through and below a row.
    #[inline]
    pub fn read(
        &self,
        input: Input,
        family: Family,
        lattice: &Lattice,
        is_horizontal: impl Fn(u8) -> bool,
        is_vertical: impl Fn([u8; 3]) -> bool,
    ) -> Result<Reading> {
        let pitch = lattice.pitch;
        let rows = lattice.cell_lines.len();
        let cols = (self.width - 1) / pitch;
        if rows == 0 || cols == 0 {
            return Err(input.text.unreadable(self.lines[0].start, "the drawing has no cells"));
        }
        input.require_within_limit(rows, cols)?;
        let mut cells = Vec::with_capacity(rows * cols);
        let mut symbols = vec![b' '; rows * cols];
        for (row, symbols) in symbols.chunks_mut(cols).enumerate() {
            let above = self.line(lattice.wall_lines[row] as usize);
            let through = self.line(lattice.cell_lines[row] as usize);
            let below = self.line(lattice.wall_lines[row + 1] as usize);
            let vertical_at = |post: usize| u8::from(is_vertical([above[post], through[post], below[post]]));
            let mut west = vertical_at(0);
            cells.extend((0..cols).map(|col| {
                let middle = col * pitch + pitch / 2;
                let east = vertical_at((col + 1) * pitch);
                let horizontals =
                    u8::from(is_horizontal(above[middle])) * NORTH + u8::from(is_horizontal(below[middle])) * SOUTH;
                horizontals + std::mem::replace(&mut west, east) * WEST + east * EAST
            }));
            if bits::count(through, is_symbol) > 0 {
                for (symbol, cell) in symbols.iter_mut().zip(through.chunks(pitch)) {
                    *symbol = cell[1..].iter().copied().fold(b' ', stronger);
                }
            }
        }
        self.mark_cells_behind_doors(lattice, &mut symbols);

        let cell_lines = || lattice.cell_lines.iter().map(|&nth| &self.lines[nth as usize]);
        let is_ruled_table = cells.len() > 2 && cells.iter().all(|&cell| cell == NORTH | WEST | SOUTH | EAST);
        if is_ruled_table
            && symbols.iter().filter(|&&symbol| symbol != b' ').nth(2).is_some()
            && symbols.iter().any(|&symbol| symbol != symbols[0])
        {
            return Err(input.text.unreadable(
                self.lines[0].start,
                "this is a table with lines around its values; send the values without the lines",
            ));
        }
        let short_rows = cell_lines().enumerate().filter(|(_, line)| (line.width as usize) < self.left + self.width);
        let missing_from = short_rows
            .map(|(row, line)| Position::new(row, (line.width as usize).saturating_sub(self.left + 1) / pitch))
            .take(3)
            .collect();
        let places = Places::Spaced {
            rows: cell_lines().map(|line| line.offset(self.left + pitch / 2)..line.end() as u32).collect(),
            step: pitch,
        };
        Ok(Reading { symbols, missing_from, ..Reading::new(family, cols, cells, places, self.lines.len()) })
    }

    /// A letter in a gap of the border marks the cell behind it.
    fn mark_cells_behind_doors(&self, lattice: &Lattice, symbols: &mut [u8]) {
        let rows = lattice.cell_lines.len();
        let cols = symbols.len() / rows;
        let mut mark = |row: usize, col: usize, byte: u8| {
            if byte.is_ascii_alphabetic() && byte != b'v' {
                symbols[row * cols + col] = byte;
            }
        };
        for (row, &nth) in lattice.cell_lines.iter().enumerate() {
            mark(row, 0, self.line(nth as usize)[0]);
            mark(row, cols - 1, self.line(nth as usize)[cols * lattice.pitch]);
        }
        for (row, nth) in [(0, lattice.wall_lines[0]), (rows - 1, lattice.wall_lines[rows])] {
            for (col, between_posts) in self.line(nth as usize).chunks(lattice.pitch).take(cols).enumerate() {
                between_posts[1..].iter().for_each(|&byte| mark(row, col, byte));
            }
        }
    }
}

pub const BETWEEN: u8 = 0;
pub const POST: u8 = 1;
pub const BORDER: u8 = 2;

/// Anything but a blank or a part of a wall.
#[inline]
fn is_symbol(byte: u8) -> bool {
    !(is_blank(byte) | (byte == b'_') | (byte == b'|') | (arms(byte) != 0))
}

/// Of two characters in one cell, a letter wins over a mark.
#[inline]
fn stronger(best: u8, byte: u8) -> u8 {
    if is_symbol(byte) & !best.is_ascii_alphabetic() { byte } else { best }
}

/// What may stand where a path crosses an opening.
#[inline]
pub fn is_opening_or_mark(byte: u8) -> bool {
    let is_mark = b"*.+~^<>#@$".iter().fold(false, |any, &mark| any | (byte == mark));
    let is_alphanumeric = ((byte | 32).wrapping_sub(b'a') < 26) | (byte.wrapping_sub(b'0') < 10);
    is_blank(byte) | is_alphanumeric | is_mark | (byte >= 0x80)
}

/// Refuses a line that alone reaches further than the others, and returns how far they reach.
pub fn common_reach(input: Input, lines: &[Line], reach: impl Fn(&Line) -> usize) -> Result<usize> {
    let longest = lines.iter().map(&reach).max().unwrap_or(0);
    let mut longest_lines = lines.iter().filter(|line| reach(line) == longest);
    match (longest_lines.next(), longest_lines.next()) {
        (Some(odd), None) if lines.len() > 2 => Err(input
            .text
            .unreadable(odd.offset(longest), "the lines differ in length: this one is longer than the rest")),
        _ => Ok(longest),
    }
}

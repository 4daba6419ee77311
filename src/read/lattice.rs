//! What all line drawings share: walls at fixed distances, and cells between them.

use super::markers;
use super::reading::{Reading, Text};
use super::sheet::{Line, arms, is_blank};
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};

pub struct Lattice<'a> {
    /// The lines of the level walls: one more than there are rows.
    pub levels: &'a [Line<'a>],
    /// A line through each row of cells.
    pub rooms: &'a [Line<'a>],
    /// The column of the first post, and the distance between posts.
    pub left: usize,
    pub pitch: usize,
    pub cols: usize,
}

impl Lattice<'_> {
    /// `is_level` judges a character between two posts, and `is_upright` a row and a post's column.
    #[inline]
    pub fn read(
        &self,
        text: Text,
        family: Family,
        is_level: impl Fn(u8) -> bool,
        is_upright: impl Fn(usize, usize) -> bool,
    ) -> Result<Reading> {
        let &Self { levels, rooms, left, pitch, cols } = self;
        let (rows, last) = (rooms.len(), levels[levels.len() - 1]);
        if rows == 0 || cols == 0 {
            return Err(text.sheet.unreadable(last.start, "the drawing has no cells"));
        }
        text.admit(rows, cols, levels.iter().chain(rooms).max_by_key(|line| line.text.len()).unwrap_or(&last))?;
        let mut reading =
            Reading::new(family, cols, Vec::with_capacity(rows * cols), Vec::with_capacity(rows * cols), last.end());
        reading.symbols.reserve_exact(rows * cols);
        for (row, room) in rooms.iter().enumerate() {
            if let Some(side) = [left, left + cols * pitch].into_iter().find(|&side| !fits_border(room.at(side))) {
                let message = format!("{} is neither a wall nor a gap", text.sheet.show(&[room.at(side)]));
                return Err(text.sheet.unreadable(room.offset(side), message));
            }
            let posts = (0..cols).map(|col| left + col * pitch);
            let level = |line: usize, post: usize| u8::from(is_level(levels[line].at(post + pitch / 2)));
            let upright = |post: usize| u8::from(is_upright(row, post));
            let walls = |post| {
                level(row, post) * NORTH
                    + upright(post) * WEST
                    + level(row + 1, post) * SOUTH
                    + upright(post + pitch) * EAST
            };
            reading.cells.extend(posts.clone().map(walls));
            reading.places.extend(posts.clone().map(|post| room.offset(post + pitch / 2)));
            // Only the characters that are there: a cell can be far wider than a short line.
            let inside = |post: usize| room.text.iter().skip(post + 1).take(pitch - 1).copied();
            reading.symbols.extend(posts.map(|post| inside(post).fold(b' ', stronger)));
        }
        // A letter in a gap of the border marks the cell behind it.
        let mut mark = |cell: usize, byte: u8| {
            if byte.is_ascii_alphabetic() && byte != b'v' {
                reading.symbols[cell] = byte;
            }
        };
        for (row, room) in rooms.iter().enumerate() {
            mark(row * cols, room.at(left));
            mark(row * cols + cols - 1, room.at(left + cols * pitch));
        }
        for column in (0..cols * pitch).filter(|column| column % pitch != 0) {
            mark(column / pitch, levels[0].at(left + column));
            mark((rows - 1) * cols + column / pitch, last.at(left + column));
        }
        Ok(reading)
    }

    /// The line's characters between each two posts.
    pub fn segments<'a>(&self, line: &Line<'a>) -> impl Iterator<Item = (usize, &'a [u8])> {
        let (text, pitch) = (line.text, self.pitch);
        let firsts =
            (0..self.cols).map(move |col| self.left + col * pitch + 1).take_while(move |&first| first < text.len());
        firsts.map(move |first| (first, &text[first..text.len().min(first + pitch - 1)]))
    }

    /// For each column up to the last post's, whether a post stands there.
    pub fn post_columns(&self) -> impl Fn(usize) -> bool + use<> {
        let mut posts = vec![false; self.left + self.cols * self.pitch + 1];
        posts[self.left..].iter_mut().step_by(self.pitch).for_each(|is_post| *is_post = true);
        move |column| posts.get(column).copied().unwrap_or(false)
    }
}

/// A wall, or a gap that may hold a label, a path mark or part of an arrow.
fn fits_border(byte: u8) -> bool {
    !byte.is_ascii_punctuation() || b"|_-=".contains(&byte) || markers::is_known(byte)
}

/// Of two characters in one cell, a letter wins over a mark, and a mark over part of a wall.
#[inline]
fn stronger(best: u8, byte: u8) -> u8 {
    let is_nothing = is_blank(byte) | (byte == b'_') | (arms(byte) != 0);
    if is_nothing | best.is_ascii_alphabetic() { best } else { byte }
}

/// The greatest common divisor of the columns' distances from `left`; 0 if there are none.
pub fn common_pitch(left: usize, columns: impl Iterator<Item = usize>) -> usize {
    columns.fold(0, |mut pitch, column| {
        let mut rest = column.abs_diff(left);
        while pitch != 0 {
            (rest, pitch) = (pitch, (rest as u32 % pitch as u32) as usize);
        }
        rest
    })
}

/// The columns of `line` whose character passes `test`.
pub fn columns_where(line: &Line, test: impl Fn(u8) -> bool) -> impl Iterator<Item = usize> {
    let word = move |bytes: &[u8]| {
        let mut passes = [0; 64];
        passes.iter_mut().zip(bytes).for_each(|(pass, &byte)| *pass = test(byte).into());
        crate::grid::bits::gather(&passes, 1)
    };
    line.text
        .chunks(64)
        .map(word)
        .enumerate()
        .flat_map(|(nth, word)| crate::grid::bits::ones(word).map(move |place| nth * 64 + place))
}

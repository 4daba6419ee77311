//! An outline that a user has drawn.

use std::fmt;
use std::str::FromStr;

use serde::de::{self, Deserialize, Deserializer};

use crate::error::{Error, ErrorCode, Result};

/// Any outline, as rows in which `#` is a cell. It is stretched to the maze's size.
///
/// ```
/// let mask = mazed::Mask::from_rows(&["###", "#.."])?;
/// assert_eq!(mask, "###,#".parse()?);
/// # Ok::<(), mazed::Error>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Mask {
    pub(crate) rows: u8,
    pub(crate) cols: u8,
    /// Bit `n` of a row is its column `n`.
    lines: [u64; Self::LONGEST_SIDE],
}

impl Mask {
    /// The most rows and columns. A mask travels in its maze's id.
    pub const LONGEST_SIDE: usize = 64;

    /// A short row is empty to its end.
    pub fn from_rows(rows: &[impl AsRef<str>]) -> Result<Self> {
        let cols = rows.iter().map(|row| row.as_ref().chars().count()).max().unwrap_or(0);
        Self::from_fn(rows.len(), cols, |row, col| rows[row].as_ref().chars().nth(col) == Some('#'))
    }

    pub(crate) fn from_fn(rows: usize, cols: usize, is_cell: impl Fn(usize, usize) -> bool) -> Result<Self> {
        if rows.max(cols) > Self::LONGEST_SIDE {
            let message = format!("the mask is {rows}x{cols}; allowed: up to 64x64, which size then enlarges");
            return Err(ErrorCode::TooLarge.because(message));
        }
        let line = |row| (0..cols).filter(|&col| row < rows && is_cell(row, col)).map(|col| 1 << col).sum();
        let lines: [u64; Self::LONGEST_SIDE] = std::array::from_fn(line);
        if lines == [0; Self::LONGEST_SIDE] {
            return Err(ErrorCode::Contradictory.because("the mask is empty; write # for each of its cells"));
        }
        Ok(Self { rows: rows as u8, cols: cols as u8, lines })
    }

    pub(super) fn line(&self, row: usize) -> u64 {
        self.lines[row]
    }

    fn digits_per_row(cols: usize) -> usize {
        cols.div_ceil(4)
    }

    /// Undoes [`Display`](fmt::Display).
    pub(super) fn from_id(text: &str) -> Option<Self> {
        let (size, digits) = text.split_once('.')?;
        let (rows, cols) = size.split_once('x')?;
        let (rows, cols): (u8, u8) = (rows.parse().ok()?, cols.parse().ok()?);
        let width = Self::digits_per_row(cols.into());
        let line = |row: usize| u64::from_str_radix(digits.get(row * width..(row + 1) * width)?, 16).ok();
        let lines: Vec<u64> = (0..rows.into()).map(line).collect::<Option<_>>()?;
        Self::from_fn(rows.into(), cols.into(), |row, col| lines[row] >> col & 1 == 1).ok()
    }
}

/// As in an id: the size, a dot, and each row in hex with its first column as the lowest bit.
impl fmt::Display for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}.", self.rows, self.cols)?;
        let width = Self::digits_per_row(self.cols.into());
        self.lines[..self.rows.into()].iter().try_for_each(|line| write!(formatter, "{line:0width$x}"))
    }
}

impl fmt::Debug for Mask {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Mask({self})")
    }
}

/// Rows that are parted by line ends or by commas.
impl FromStr for Mask {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::from_rows(&Vec::from_iter(text.lines().flat_map(|line| line.split(','))))
    }
}

impl<'de> Deserialize<'de> for Mask {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mask = match serde_json::Value::deserialize(deserializer)? {
            serde_json::Value::String(text) => text.parse(),
            rows => Self::from_rows(&Vec::<String>::deserialize(rows).map_err(de::Error::custom)?),
        };
        mask.map_err(de::Error::custom)
    }
}

//! The short lines of numbers above a maze: its size, and perhaps a seed or two positions.

use super::edges::{self, Side};
use super::families;
use super::line::Line;
use super::reading::{Input, Reading};
use crate::error::Result;

/// A count of mazes or a seed, the size, and two positions.
const MOST_LINES: usize = 4;
/// The size and two positions on one line.
const MOST_NUMBERS: usize = 6;

pub struct Sized {
    pub reading: Reading,
    pub lines_above: usize,
    /// The offsets of those of them that say nothing about the size.
    pub prose: Vec<u32>,
}

fn few_numbers(line: &Line) -> Option<Vec<usize>> {
    line.numbers(MOST_NUMBERS).filter(|numbers| matches!(numbers.len(), 1 | 2 | 4 | 6))
}

/// The maze below, if these lines state its size, or are one line that cannot be its first row.
pub fn read_below_size(input: Input) -> Result<Option<Sized>> {
    let heading: Vec<Vec<usize>> = input.rows.iter().take(MOST_LINES).map_while(few_numbers).collect();
    let mut unexplained = None;
    for count in 1..=heading.len() {
        let numbers = heading[..count].concat();
        let (titles, below) = below_titles(input, count);
        let reading = match below.rows.first().and_then(|_| families::offer(below)) {
            Some(Ok(reading)) if reading.cells.len() > 1 => reading,
            Some(Err(error)) if counts_rows(&numbers, below.rows) => return Err(error),
            _ => continue,
        };
        let lines_above = count + titles;
        let is_closed =
            edges::gaps(&reading.cells, reading.cols, Side::Top) <= usize::from(reading.family.is_drawing()) * 2;
        let is_like_a_row = heading[count - 1].len() == input.rest[lines_above].words().count()
            && few_numbers(&input.rest[lines_above]).is_some();
        let offsets = |first: usize| input.rest[first..lines_above].iter().map(|line| line.start).collect();
        let as_grid = || families::offer(Input { rows: &input.rows[..count], ..input });
        let is_a_maze = || numbers.len() > 2 && matches!(as_grid(), Some(Ok(grid)) if edges::is_closed_grid(&grid));
        if states_size(&heading[..count], &reading) && !is_a_maze() && (is_closed || !is_like_a_row) {
            return Ok(Some(Sized { prose: offsets(count), reading, lines_above }));
        }
        if count == 1 && numbers.len() <= 2 && is_closed && !is_like_a_row && reading.cols > 2 {
            let is_half_right =
                numbers.len() == 2 && numbers.iter().any(|&number| number == reading.rows() || number == reading.cols);
            let size = (reading.rows(), reading.cols);
            unexplained =
                Some(if is_half_right { Err(size) } else { Ok(Sized { prose: offsets(0), reading, lines_above }) });
        }
    }
    // A first row of hex digits or of tiles can look like a number.
    if unexplained.is_some() && matches!(families::offer(input), Some(Ok(reading)) if reading.line_count > 1) {
        return Ok(None);
    }
    let refusal = |(rows, cols)| {
        let message = format!("this line is neither the size of the {rows}x{cols} maze below it, nor a whole row");
        input.text.unreadable(input.rows[0].start, message)
    };
    unexplained.transpose().map_err(refusal)
}

/// Whether these numbers are plainly the size of the rows below, whose own error is then the one to report.
fn counts_rows(numbers: &[usize], rows: &[Line]) -> bool {
    numbers.len() <= 2 && rows.len() > 2 && numbers.contains(&rows.len()) && few_numbers(&rows[0]).is_none()
}

/// The number of titles that follow the first `skipped` lines, and what stands below them.
fn below_titles(input: Input, skipped: usize) -> (usize, Input) {
    let titles = input.rest[skipped..].iter().take(MOST_LINES).take_while(|line| line.is_prose).count();
    let rest = &input.rest[skipped + titles..];
    let rows = if titles == 0 {
        &input.rows[skipped..]
    } else {
        &rest[..rest.iter().take_while(|line| !line.is_prose).count()]
    };
    (titles, Input { rows, rest, ..input })
}

/// In either order, and for a tile map in tiles or in the cells of its lattice. A line with one
/// number may come first.
fn states_size(heading: &[Vec<usize>], reading: &Reading) -> bool {
    let (rows, cols) = (reading.rows(), reading.cols);
    let sizes = [[rows, cols], [rows / 2, cols / 2], [2 * rows + 1, 2 * cols + 1]];
    let sizes = &sizes[..if reading.family.is_drawing() { 3 } else { 1 }];
    let numbers = heading.concat();
    let is_one_first = heading[0].len() == 1;
    let is_stated = |&[rows, cols]: &[usize; 2]| {
        let is_pair = |pair: &[usize]| pair == [rows, cols] || pair == [cols, rows];
        let is_side = is_one_first && numbers[0] == rows && (numbers.len() == 1 || rows == cols);
        is_side || numbers.windows(2).take(1 + usize::from(is_one_first)).any(is_pair)
    };
    // `1 1` is far more often a row between two walls than the size of one cell.
    numbers.len() <= MOST_NUMBERS + 1 && sizes.iter().filter(|&&size| size != [1, 1]).any(is_stated)
}

/// A length, a time or a seed with no line like it below; or a size above JSON, which has its own.
pub fn is_lone_number(input: Input) -> bool {
    let is_a_maze = input.options.expects_a_size() && input.options.rows.is_none_or(|rows| rows == 1);
    let stands_alone =
        input.rows.get(1).is_none_or(|below| below.follows_gap || !below.first().is_ascii_alphanumeric());
    let is_above_object = input.rest.get(1).is_some_and(|below| families::begins_object(input.text, below));
    input.rows[0].numbers(1 + usize::from(is_above_object)).is_some()
        && !input.rows[0].has(b'[')
        && stands_alone
        && !is_a_maze
        && input.options.input.is_none()
}

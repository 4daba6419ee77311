//! School 21's two matrices of 0 and 1: after the size, each cell's east wall, then its south wall.

use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};
use crate::read::characters::is_separator;
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Places, Reading};

pub fn read(input: Input) -> Offer {
    let [rows, cols] = input.rows.first()?.numbers(2)?[..] else { return None };
    let lines = &input.rows[1..];
    let second_matrix = lines.get(rows).filter(|_| rows > 0 && cols > 0)?;
    let is_row = |line: &Line| {
        line.words().map(<[u8]>::len).eq(std::iter::repeat_n(1, cols)) && line.is_all(is_bit_or_separator)
    };
    // A tile map after its size has a wall all round, where the east walls have one only on the right.
    let is_tile_map = || {
        rows > 2
            && cols > 2
            && !lines[0].has(b'0')
            && !lines[rows - 1].has(b'0')
            && lines[..rows].iter().any(|line| line.has(b'0'))
    };
    let is_two_matrices =
        is_row(&lines[0]) && is_row(second_matrix) && (second_matrix.follows_gap || lines.len() >= 2 * rows);
    (input.options.input.is_some() || (is_two_matrices && !is_tile_map())).then(|| read_matrices(input, rows, cols))
}

fn is_bit_or_separator(byte: u8) -> bool {
    matches!(byte, b'0' | b'1') || is_separator(byte)
}

fn read_matrices(input: Input, rows: usize, cols: usize) -> Result<Reading> {
    let text = input.text;
    input.require_within_limit(rows, cols)?;
    let Some(lines) = input.rows[1..].get(..2 * rows) else {
        let message = format!(
            "the maze is cut short: its size promises two matrices of {rows} rows, and {} rows follow",
            input.rows.len() - 1
        );
        return Err(text.unreadable(input.rows[input.rows.len() - 1].end() as u32, message));
    };
    let mut has_wall = Vec::new();
    for (nth, line) in lines.iter().enumerate() {
        if let Some(column) = line.text.iter().position(|&byte| !is_bit_or_separator(byte)) {
            return Err(text.misfit(line, column, "is neither 0 nor 1"));
        }
        has_wall.extend(line.text.iter().filter(|byte| byte.is_ascii_digit()).map(|&digit| digit == b'1'));
        if has_wall.len() != (nth + 1) * cols {
            return Err(text.unreadable(
                line.end() as u32,
                format!("the rows differ in length: this one does not have the {cols} values that the size promises"),
            ));
        }
    }
    let (east, south) = has_wall.split_at(rows * cols);
    let cell = |index: usize| {
        let has_north = index < cols || south[index - cols];
        let has_west = index.is_multiple_of(cols) || east[index - 1];
        u8::from(has_north) * NORTH
            + u8::from(has_west) * WEST
            + u8::from(south[index]) * SOUTH
            + u8::from(east[index]) * EAST
    };
    Ok(Reading::new(
        Family::School21,
        cols,
        (0..rows * cols).map(cell).collect(),
        Places::listed(&lines[..rows], 0),
        1 + 2 * rows,
    ))
}

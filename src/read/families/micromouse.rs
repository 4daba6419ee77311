//! Micromouse files with one cell per line: `x y N E S W`, where y counts upward and 1 is a wall.

use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EAST, NORTH, SOUTH, WEST};
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Places, Reading};

struct Cell {
    x: u32,
    y: u32,
    walls: u8,
}

fn cell(line: &Line) -> Option<Cell> {
    let [x, y, sides @ ..]: [usize; 6] = line.numbers(6)?.try_into().ok()?;
    let walls = sides.iter().zip([NORTH, EAST, SOUTH, WEST]).map(|(&has_wall, wall)| [0, wall].get(has_wall).copied());
    Some(Cell { x: x.try_into().ok()?, y: y.try_into().ok()?, walls: walls.sum::<Option<u8>>()? })
}

/// Six columns of 0 and 1 are also a tile map, so the first lines have to count cells: up to 2, or
/// through a whole maze of 2x2.
pub fn read(input: Input) -> Offer {
    let first: Vec<(u32, u32)> = input.rows.iter().take(5).map_while(cell).map(|cell| (cell.x, cell.y)).collect();
    let counts_cells = matches!(
        first[..],
        [(0, 0), (0, 1), (0, 2), ..]
            | [(0, 0), (1, 0), (2, 0), ..]
            | [(0, 0), (0, 1), (1, 0), (1, 1)]
            | [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]
    );
    let are_positions = first.len() == 5
        && first.iter().filter(|(x, y)| x.max(y) > &1).count() > 2
        && first.windows(2).all(|pair| pair[0].0 <= pair[1].0 && pair[0] != pair[1]);
    (counts_cells || are_positions || (input.options.input.is_some() && !first.is_empty())).then(|| read_cells(input))
}

fn read_cells(input: Input) -> Result<Reading> {
    let text = input.text;
    let mut listed = Vec::new();
    for line in input.rows {
        match cell(line) {
            Some(Cell { x: 0, y: 0, .. }) if !listed.is_empty() => break,
            Some(cell) => listed.push(cell),
            None if line.follows_gap || !line.first().is_ascii_digit() => break,
            None => {
                return Err(text.unreadable(
                    line.start,
                    "a cell's line is x, y, and 0 or 1 for each of north, east, south and west",
                ));
            }
        }
    }
    let cols = listed.iter().map(|cell| cell.x as usize + 1).max().unwrap_or(1);
    let rows = listed.iter().map(|cell| cell.y as usize + 1).max().unwrap_or(1);
    if rows * cols != listed.len() {
        let message = format!(
            "{} cells are listed, which do not make a maze of {rows}x{cols}: a line is missing or repeated",
            listed.len()
        );
        return Err(text.unreadable(input.rows[listed.len() - 1].start, message));
    }
    input.require_within_limit(rows, cols)?;
    let mut cells = vec![0; rows * cols];
    let mut offsets = vec![u32::MAX; rows * cols];
    for (cell, line) in listed.iter().zip(input.rows) {
        let index = (rows - 1 - cell.y as usize) * cols + cell.x as usize;
        if std::mem::replace(&mut offsets[index], line.start) != u32::MAX {
            return Err(
                text.unreadable(line.start, format!("the cell at x {} and y {} is listed twice", cell.x, cell.y))
            );
        }
        cells[index] = cell.walls;
    }
    Ok(Reading::new(Family::Micromouse, cols, cells, Places::Scattered { offsets, cols }, listed.len()))
}

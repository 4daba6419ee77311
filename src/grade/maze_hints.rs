//! The likely cause of a faulty maze. A hint is given only when its repair makes the maze right.

use std::ops::RangeInclusive;

use super::maze_checks::MazeChecks;
use super::puzzle::Puzzle;
use crate::analyze::{Census, evidence};
use crate::grid::cell::WALLS;
use crate::grid::{Direction, Grid};
use crate::read::BitOrder;

pub fn likely_cause(maze: Puzzle, checks: MazeChecks, allowed_gaps: &RangeInclusive<usize>) -> Option<String> {
    let grid = maze.grid();
    let source = maze.source;
    let is_right = |cells: Vec<u8>| {
        let census = Census::of(&Grid::new(grid.rows(), grid.cols(), cells).expect("the size is unchanged"));
        MazeChecks::of(&census, allowed_gaps.contains(&census.counts.openings)).all_hold()
    };
    if checks.size_correct == Some(false) {
        let is_swapped =
            source?.options().fits(grid.cols(), grid.rows()) && MazeChecks { size_correct: None, ..checks }.all_hold();
        return is_swapped
            .then(|| "Rows and columns are swapped: the maze has the size expected, turned on its side.".into());
    }
    if !checks.walls_consistent && is_right(with_both_faces_open(grid)) {
        return Some(
            "A wall was removed on one side only: a passage must clear the wall bit in both of its cells.".into(),
        );
    }
    let read_in = source?.bit_order?;
    let candidates = [false, true].into_iter().flat_map(|inverted| BitOrder::all().map(move |order| (order, inverted)));
    let (order, inverted) =
        candidates.filter(|&candidate| candidate != (read_in, false)).find(|&(order, inverted)| {
            let printed = read_in.encoding();
            let table = order.decoding();
            let flip = if inverted { WALLS } else { 0 };
            let reread = |cell: u8| cell & !WALLS | table[usize::from(printed[usize::from(cell & WALLS)] ^ flip)];
            // The border rules out nearly every order before the whole grid is looked at.
            let gaps_on =
                |side: Direction| grid.edge(side).filter(move |&index| reread(grid.cells[index]) & side.wall() == 0);
            let gaps = Direction::ALL.into_iter().flat_map(gaps_on).take(allowed_gaps.end().saturating_add(1)).count();
            allowed_gaps.contains(&gaps) && is_right(grid.cells.iter().map(|&cell| reread(cell)).collect())
        })?;
    Some(match inverted {
        true => format!("The bits mark passages instead of walls: inverted, in the order {order}, the maze is right."),
        false if order == read_in.transposed() => {
            format!(
                "Rows and columns are swapped: the grid is printed column by column, which is the bit order bits={order}."
            )
        }
        false => format!("The walls are in another bit order: with bits={order}, lowest bit first, the maze is right."),
    })
}

fn with_both_faces_open(grid: &Grid) -> Vec<u8> {
    let mut repaired = grid.clone();
    evidence::one_sided_walls(grid).for_each(|(at, side)| repaired.connect(at, side));
    repaired.cells
}

//! Opens walls in random order wherever they part two regions: even texture, many short dead
//! ends. Nearly linear time; twelve bytes per cell.

use std::ops::BitXor;

use super::canvas::{Canvas, Step};
use super::random::Random;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::Direction;

pub const EFFORT_PER_CELL: usize = 120;

/// About what a core's own cache holds.
const CACHED_CELLS: usize = 1 << 18;

pub fn carve<const LOG: bool>(canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
    let walls = shuffled_walls(canvas, random, cancel)?;
    let first = canvas.cell(0, 0);
    let mut parents: Vec<u32> = (0..(canvas.cell(canvas.recipe.rows, 0) - first) as u32).collect();
    for walls in walls.chunks(64) {
        cancel.check()?;
        let sides = |wall: &Step, canvas: &Canvas<LOG>| {
            [wall.cell(), canvas.beyond(wall.cell(), wall.side())].map(|cell| cell - first)
        };
        if parents.len() > CACHED_CELLS {
            // Each join waits for the last, and so would each of its cache misses. Reading ahead
            // lets the misses of many walls overlap.
            let ancestor = |cell: usize| parents[parents[parents[cell] as usize] as usize];
            let touch = |wall: &Step| {
                sides(wall, canvas).map(ancestor).iter().fold(canvas.marks[wall.cell()].into(), u32::bitxor)
            };
            std::hint::black_box(walls.iter().map(touch).fold(0, u32::bitxor));
        }
        for wall in walls {
            let [near, far] = sides(wall, canvas).map(|cell| root(&mut parents, cell));
            // Joining a region to itself changes nothing, so this needs no branch.
            parents[near.max(far)] = near.min(far) as u32;
            canvas.open_if(near != far, wall.cell(), wall.side());
        }
    }
    Ok(())
}

fn shuffled_walls<const LOG: bool>(
    canvas: &Canvas<LOG>,
    random: &mut Random,
    cancel: &Cancel,
) -> Result<Vec<Step>, Cancelled> {
    let (rows, cols) = (canvas.recipe.rows, canvas.recipe.cols);
    let mut walls = Vec::with_capacity(2 * rows * cols - rows - cols);
    for row in 0..rows {
        let first = canvas.cell(row, 0);
        walls.extend((first..first + cols - 1).map(|cell| Step::new(cell, Direction::East)));
        if row + 1 < rows {
            walls.extend((first..first + cols).map(|cell| Step::new(cell, Direction::South)));
        }
    }
    for last in 1..walls.len() {
        cancel.check_at(last)?;
        walls.swap(last, random.below(last + 1));
    }
    Ok(walls)
}

/// Climbs three levels before it looks, which is nearly always enough: a root is its own parent,
/// and spare loads cost less than a mispredicted exit.
#[inline]
fn root(parents: &mut [u32], cell: usize) -> usize {
    let parent = parents[cell] as usize;
    let mut top = parents[parents[parent] as usize] as usize;
    while parents[top] as usize != top {
        parents[top] = parents[parents[top] as usize];
        top = parents[top] as usize;
    }
    parents[parent] = top as u32;
    parents[cell] = top as u32;
    top
}

//! Opens dead ends into loops.

use super::random::Random;
use crate::grid::cell::WALLS;
use crate::grid::{Direction, Grid, Position, Sides, bits};

/// Removes `percent` of the dead ends, rounded up, and tells `opened` of each new passage.
pub fn braid(grid: &mut Grid, percent: u8, random: &mut Random, mut opened: impl FnMut(Position, Direction)) {
    let is_dead_end = |cell: u8| (cell & WALLS).count_ones() == 3;
    let mut ahead = bits::count(&grid.cells, is_dead_end);
    let mut wanted = (ahead * usize::from(percent)).div_ceil(100);
    for index in 0..grid.cells.len() {
        if !is_dead_end(grid.cells[index]) {
            continue;
        }
        // Taking each with the chance wanted / ahead meets the total, spread evenly.
        let is_taken = random.below(ahead) < wanted;
        ahead -= 1;
        let at = grid.position(index);
        let inner_walls = grid.neighbors(at).fold(0, |sides, side| sides | side.wall()) & grid.cells[index];
        if is_taken && inner_walls != 0 {
            let side = Direction::from_index(random.side(Sides(inner_walls.into())));
            let beyond = grid.index(at.toward(side));
            let also_opened = usize::from(is_dead_end(grid.cells[beyond]));
            ahead -= if beyond > index { also_opened } else { 0 };
            wanted = wanted.saturating_sub(1 + also_opened);
            grid.connect(at, side);
            opened(at, side);
        }
    }
}

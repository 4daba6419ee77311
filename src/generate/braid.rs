//! Opens dead ends into loops.

use super::random::Random;
use crate::grid::{Grid, Mesh, Side, Sides, Topology, bits};

/// Removes `percent` of the dead ends, rounded up, and tells `opened` of each new passage.
pub fn braid(grid: &mut Grid, percent: u8, random: &mut Random, mut opened: impl FnMut(usize, Side)) {
    let mut open = grid.passages();
    let is_dead_end = |sides: u8| sides.is_power_of_two();
    let mut ahead = bits::count(&open, is_dead_end);
    let mut wanted = (ahead * usize::from(percent)).div_ceil(100);
    for cell in 0..open.len() {
        if !is_dead_end(open[cell]) {
            continue;
        }
        // Taking each with the chance wanted / ahead meets the total, spread evenly.
        let is_taken = random.below(ahead) < wanted;
        ahead -= 1;
        if !is_taken {
            continue;
        }
        let at = grid.position(cell);
        let inner_walls =
            Sides::from_fn(Mesh::SIDES, |side| open[cell] >> side & 1 == 0 && grid.floor_beyond(at, side).is_some());
        if !inner_walls.is_empty() {
            let side = random.side(inner_walls);
            let beyond = grid.mesh.neighbor(cell, side);
            let also_opened = usize::from(is_dead_end(open[beyond]));
            ahead -= if beyond > cell { also_opened } else { 0 };
            wanted = wanted.saturating_sub(1 + also_opened);
            open[cell] |= 1 << side;
            open[beyond] |= 1 << grid.mesh.facing(cell, side);
            opened(cell, side);
        }
    }
    grid.set_passages(&open);
}

//! Opens walls in random order wherever they part two regions: even texture, many short dead
//! ends. Nearly linear time; twelve bytes per cell.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Random, Traits};

pub const TRAITS: Traits = Traits::with_effort(120);

/// About what a core's own cache holds.
const CACHED_CELLS: usize = 1 << 18;
/// How many walls' cache misses can overlap.
const READ_AHEAD: usize = 64;

pub fn carve<L: Layout>(
    canvas: &mut Canvas<L, impl Log>,
    random: &mut Random,
    context: Context,
) -> Result<(), Cancelled> {
    let mut walls = canvas.layout.inner_walls();
    for last in 1..walls.len() {
        context.cancel.check_at(last)?;
        walls.swap(last, random.below(last + 1));
    }

    let mut regions = Regions::new(&canvas.layout);
    for walls in walls.chunks(READ_AHEAD) {
        context.cancel.check()?;
        if canvas.layout.cell_count() > CACHED_CELLS {
            read_ahead(canvas, &regions, walls);
        }
        for &wall in walls {
            let (cell, side) = L::unpack(wall);
            let were_apart = regions.join(cell, canvas.layout.neighbor(cell, side));
            canvas.open_if(were_apart, cell, side);
        }
    }
    Ok(())
}

/// Each join waits for the last, and so would each of its cache misses. Touching what many walls
/// will need lets their misses overlap.
fn read_ahead<L: Layout>(canvas: &Canvas<L, impl Log>, regions: &Regions, walls: &[u32]) {
    let mut touched = 0;
    for &wall in walls {
        let (cell, side) = L::unpack(wall);
        touched ^= regions.ancestor(cell) ^ regions.ancestor(canvas.layout.neighbor(cell, side));
        touched ^= usize::from(canvas.is_visited(cell));
    }
    std::hint::black_box(touched);
}

/// Union-find.
struct Regions {
    /// A region's root is its own parent.
    parents: Vec<u32>,
}

impl Regions {
    fn new(layout: &impl Layout) -> Self {
        let last_cell = layout.cell(layout.cell_count() - 1);
        Self { parents: (0..last_cell as u32 + 1).collect() }
    }

    /// Merges the regions of two cells. False if they were one already.
    #[inline(always)]
    fn join(&mut self, one: usize, other: usize) -> bool {
        let one = self.root(one);
        let other = self.root(other);
        // Joining a region to itself changes nothing, so this needs no branch.
        self.parents[one.max(other)] = one.min(other) as u32;
        one != other
    }

    /// Three levels up, which is nearly always the root: spare loads cost less than a mispredicted exit.
    #[inline]
    fn ancestor(&self, cell: usize) -> usize {
        self.parent(self.parent(self.parent(cell)))
    }

    #[inline]
    fn root(&mut self, cell: usize) -> usize {
        let parent = self.parent(cell);
        let mut top = self.ancestor(cell);
        while self.parent(top) != top {
            self.parents[top] = self.parents[self.parent(top)];
            top = self.parent(top);
        }
        self.parents[parent] = top as u32;
        self.parents[cell] = top as u32;
        top
    }

    #[inline]
    fn parent(&self, cell: usize) -> usize {
        self.parents[cell] as usize
    }
}

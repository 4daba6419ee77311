//! Opens walls in random order wherever they part two regions: even texture, many short dead
//! ends. Nearly linear time; about twelve bytes per cell.

use super::toolkit::{Cancelled, Canvas, Context, Layout, Log, Random, Traits};

pub const TRAITS: Traits = Traits::with_effort(120);

/// About what a core's own cache holds. In a larger maze, nearly all the time goes into waiting for memory.
const CACHED_CELLS: usize = 1 << 18;
/// How many walls' cache misses can overlap.
const READ_AHEAD: usize = 64;
/// With this many cells for each region, most cells are in the largest one.
const CELLS_PER_REGION_LATE: usize = 18;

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

    let passage_count = move_passages_to_front(&mut walls, &canvas.layout, context)?;
    for (nth, &passage) in walls[..passage_count].iter().enumerate() {
        context.cancel.check_at(nth)?;
        let (cell, side) = L::unpack(passage);
        canvas.open_if(true, cell, side);
    }
    Ok(())
}

/// Goes through the walls in order. Each one that parts two regions joins them, and becomes a passage.
fn move_passages_to_front<L: Layout>(mut walls: &mut [u32], layout: &L, context: Context) -> Result<usize, Cancelled> {
    let cell_count = layout.cell_count();
    let is_large = cell_count > CACHED_CELLS;
    let mut regions = Regions::new(layout);
    let mut has_dropped_walls = false;
    let mut passage_count = 0;
    let mut next = 0;
    while passage_count < cell_count - 1 && next < walls.len() {
        context.cancel.check()?;
        let is_late = cell_count - passage_count < cell_count / CELLS_PER_REGION_LATE;
        if is_large && is_late && !has_dropped_walls {
            let kept = drop_walls_inside_largest_region(&mut walls[next..], &mut regions, layout);
            walls = &mut walls[..next + kept];
            has_dropped_walls = true;
        }
        let next_few = next..walls.len().min(next + READ_AHEAD);
        next = next_few.end;
        if is_large {
            read_ahead(&walls[next_few.clone()], &regions, layout);
        }
        for nth in next_few {
            let wall = walls[nth];
            let [one, other] = cells_beside(wall, layout);
            // The next wall overwrites this one, unless the count goes up.
            walls[passage_count] = wall;
            passage_count += usize::from(regions.join(one, other));
        }
    }
    Ok(passage_count)
}

#[inline]
fn cells_beside<L: Layout>(wall: u32, layout: &L) -> [usize; 2] {
    let (cell, side) = L::unpack(wall);
    [cell, layout.neighbor(cell, side)]
}

/// Each join waits for the last, and so would each of its cache misses. Touching what many walls
/// will need, one level of parents at a time, lets their misses overlap.
fn read_ahead(walls: &[u32], regions: &Regions, layout: &impl Layout) {
    let mut cells = [[0; 2]; READ_AHEAD];
    for (pair, &wall) in cells.iter_mut().zip(walls) {
        *pair = cells_beside(wall, layout);
    }
    for _level in 0..3 {
        cells.as_flattened_mut().iter_mut().for_each(|cell| *cell = regions.parent(*cell));
    }
    std::hint::black_box(cells);
}

/// Those walls would stay anyway. One bit for each cell says which they are, and fits in the cache.
/// Moves the others to the front, and returns their number.
fn drop_walls_inside_largest_region(walls: &mut [u32], regions: &mut Regions, layout: &impl Layout) -> usize {
    let members = regions.members_of_largest();
    let mut kept = 0;
    for nth in 0..walls.len() {
        let [one, other] = cells_beside(walls[nth], layout).map(|cell| members[cell / 64] >> (cell % 64) & 1);
        walls[kept] = walls[nth];
        kept += usize::from(one & other == 0);
    }
    kept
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

    /// A bit for each cell of the region that holds most of them. If none does, any region will do.
    fn members_of_largest(&mut self) -> Vec<u64> {
        // A parent comes before its child, so one pass leads every cell straight to its root.
        let (mut leader, mut lead) = (0, 0usize);
        for cell in 0..self.parents.len() {
            let root = self.parents[self.parent(cell)];
            self.parents[cell] = root;
            // The majority vote of Boyer and Moore.
            leader = if lead == 0 { root } else { leader };
            lead = if root == leader { lead + 1 } else { lead - 1 };
        }
        let word = |roots: &[u32]| roots.iter().rev().fold(0, |word, &root| word << 1 | u64::from(root == leader));
        self.parents.chunks(64).map(word).collect()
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

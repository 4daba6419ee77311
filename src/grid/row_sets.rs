/// Which cells of the current row are connected through the rows above it.
///
/// Passages cannot cross, so each set can be kept as a ring in column order, and two neighbours
/// share a set exactly when one follows the other in a ring. Both operations are then a few
/// stores, with no search and no branch.
pub struct RowSets {
    links: Vec<Link>,
}

#[derive(Clone, Copy)]
struct Link {
    before: u32,
    after: u32,
}

impl RowSets {
    /// Every column in a set of its own.
    pub fn new(cols: usize) -> Self {
        Self { links: (0..cols as u32).map(|col| Link { before: col, after: col }).collect() }
    }

    /// Merges the sets of `col` and `col + 1`. False if they were one already.
    #[inline]
    pub fn join(&mut self, col: usize) -> bool {
        let links = &mut self.links[..];
        let after = links[col].after;
        let before = links[col + 1].before;
        links[before as usize].after = after;
        links[after as usize].before = before;
        links[col].after = col as u32 + 1;
        links[col + 1].before = col as u32;
        before != col as u32
    }

    /// Moves `col` to a set of its own. False if it was alone already.
    #[inline]
    pub fn detach(&mut self, col: usize) -> bool {
        let links = &mut self.links[..];
        let Link { before, after } = links[col];
        links[before as usize].after = after;
        links[after as usize].before = before;
        links[col] = Link { before: col as u32, after: col as u32 };
        after != col as u32
    }
}

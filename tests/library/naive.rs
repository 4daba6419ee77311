//! Slow and obvious answers, which share no code with the library.

use mazed::Grid;

pub fn beyond(grid: &Grid, cell: usize, side: usize) -> Option<usize> {
    let (row, col) = (cell / grid.cols(), cell % grid.cols());
    match side {
        0 => (row > 0).then(|| cell - grid.cols()),
        1 => (col > 0).then(|| cell - 1),
        2 => (row + 1 < grid.rows()).then(|| cell + grid.cols()),
        _ => (col + 1 < grid.cols()).then(|| cell + 1),
    }
}

pub fn is_open(grid: &Grid, cell: usize, side: usize) -> bool {
    grid.cells()[cell] & 1 << side == 0
}

pub fn through(grid: &Grid, cell: usize, side: usize) -> Option<usize> {
    beyond(grid, cell, side).filter(|&next| is_open(grid, cell, side) && is_open(grid, next, side ^ 2))
}

pub fn links(grid: &Grid, cell: usize) -> Vec<usize> {
    (0..4).filter_map(|side| through(grid, cell, side)).collect()
}

pub fn distances(grid: &Grid, from: usize) -> Vec<Option<usize>> {
    let mut distances = vec![None; grid.cells().len()];
    let mut queue = std::collections::VecDeque::from([(from, 0)]);
    while let Some((cell, distance)) = queue.pop_front() {
        if distances[cell].is_none() {
            distances[cell] = Some(distance);
            queue.extend(links(grid, cell).into_iter().map(|next| (next, distance + 1)));
        }
    }
    distances
}

/// The six checks in their published order, then passages, regions and loops.
pub fn check(grid: &Grid) -> ([bool; 6], [usize; 3]) {
    let cells = 0..grid.cells().len();
    let sides = || cells.clone().flat_map(|cell| (0..4).map(move |side| (cell, side)));
    let passages = cells.clone().map(|cell| links(grid, cell).len()).sum::<usize>() / 2;
    let (mut unseen, mut regions): (Vec<_>, _) = (cells.clone().collect(), 0);
    while let Some(&first) = unseen.first() {
        let reached = distances(grid, first);
        unseen.retain(|&cell| reached[cell].is_none());
        regions += 1;
    }
    let loops = passages + regions - cells.len();
    let circles = |cell| [3, 2, 1, 0].into_iter().try_fold(cell, |cell, side| through(grid, cell, side)).is_some();
    let checks = [
        cells.len() == 1 || grid.cells().iter().all(|cell| cell & 15 != 15),
        sides().all(|(cell, side)| beyond(grid, cell, side).is_some() || !is_open(grid, cell, side)),
        regions == 1,
        sides().all(|(cell, side)| {
            beyond(grid, cell, side).is_none_or(|next| is_open(grid, cell, side) == is_open(grid, next, side ^ 2))
        }),
        loops == 0,
        !cells.clone().any(circles),
    ];
    (checks, [passages, regions, loops])
}

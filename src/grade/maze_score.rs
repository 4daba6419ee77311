//! The rule for a faulty maze: count its faults, and each doubling of the count costs the same.
//!
//! With `f` faults in `n` cells the credit is `1 - log(f + 1) / log(n)`. A maze with nothing carved
//! has a fault for every cell but one, and earns nothing.

use std::ops::RangeInclusive;

use super::puzzle::Puzzle;
use super::rubric::{Credit, HINTED_CREDIT, Rubric};
use crate::analyze::{Census, Check};
use crate::error::counted;

pub fn credit(maze: Puzzle, allowed_gaps: &RangeInclusive<usize>, rubric: Rubric, has_hint: bool) -> Credit {
    let grid = maze.grid();
    let Census { counts, sealed_cells, one_sided_walls, open_areas } = *maze.analysis.census();
    let expected = maze.source.map(|source| source.options());
    let rows = expected.and_then(|options| options.rows).unwrap_or(grid.rows());
    let cols = expected.and_then(|options| options.cols).unwrap_or(grid.cols());
    let nearest_allowed = counts.openings.clamp(*allowed_gaps.start(), *allowed_gaps.end());

    let of_check = |check, count: usize| if rubric.weight(check) > 0.0 { count } else { 0 };
    // An unvisited cell is an island too, and counts once.
    let islands = of_check(Check::AllReachable, counts.regions - 1)
        .max(of_check(Check::AllVisited, sealed_cells.min(counts.regions - 1)));
    let kinds = [
        (islands, "island"),
        (of_check(Check::NoLoops, counts.loops), "loop"),
        (of_check(Check::NoOpenAreas, open_areas), "open area"),
        (of_check(Check::WallsConsistent, one_sided_walls), "one-sided wall"),
        (of_check(Check::BoundariesCorrect, counts.openings.abs_diff(nearest_allowed)), "wrong border wall"),
        (of_check(Check::SizeCorrect, rows.abs_diff(grid.rows())), "missing or extra row"),
        (of_check(Check::SizeCorrect, cols.abs_diff(grid.cols())), "missing or extra column"),
    ];
    let faults: usize = kinds.iter().map(|&(count, _)| count).sum();
    let cells = counts.cells.min(rows.saturating_mul(cols));
    let share = (1.0 - (faults as f64).ln_1p() / (cells.max(2) as f64).ln()).max(0.0);
    if has_hint && share < HINTED_CREDIT {
        return Credit::hinted();
    }
    let found = kinds.into_iter().filter(|&(count, _)| count > 0).map(|(count, noun)| counted(count, noun));
    let reason = format!("In {} the faults are: {}.", counted(cells, "cell"), found.collect::<Vec<_>>().join(", "));
    Credit { share, reason }
}

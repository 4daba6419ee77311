//! Finds the cells behind the failures that a census has counted.

use std::ops::RangeInclusive;

use super::census::{Census, is_sealed, open_areas};
use super::verdict::{Check, Fault, counted};
use super::{Flood, Routes};
use crate::maze::Direction::{self, East, South};
use crate::maze::cell::SOLID;
use crate::maze::{Grid, Position};

/// The first few faults of each failed check, and whether anything was left out.
pub fn gather(grid: &Grid, census: &Census, allowed_gaps: &RangeInclusive<usize>) -> (Vec<Fault>, bool) {
    let counts = census.counts;
    let (islands, loops) =
        if counts.regions > 1 || counts.loops > 0 { islands_and_loops(grid, census) } else { (vec![], vec![]) };
    let wrong_gaps = if allowed_gaps.contains(&counts.openings) { 0 } else { counts.openings.max(1) };
    let open = if census.open_areas > 0 { grid.passages() } else { Vec::new() };
    let kinds: [(usize, &mut dyn Iterator<Item = Fault>); 6] = [
        (census.sealed_cells, &mut sealed_cells(grid)),
        (wrong_gaps, &mut gaps(grid, counts.openings, allowed_gaps)),
        (counts.regions - 1, &mut islands.into_iter()),
        (census.one_sided_walls, &mut one_sided_walls(grid).map(|(at, side)| one_sided_wall(at, side))),
        (counts.loops, &mut loops.into_iter()),
        (census.open_areas, &mut open_areas(&open, grid.cols()).map(|index| open_area(grid.position(index)))),
    ];
    let too_many = kinds.iter().any(|(count, _)| *count > Fault::MOST_PER_CHECK);
    let faults: Vec<_> =
        kinds.into_iter().flat_map(|(count, faults)| faults.take(count.min(Fault::MOST_PER_CHECK))).collect();
    let truncated = too_many || faults.iter().any(|fault| fault.truncated);
    (faults, truncated)
}

fn sealed_cells(grid: &Grid) -> impl Iterator<Item = Fault> {
    let sealed = (0..grid.cells.len()).filter(|&index| is_sealed(grid.cells[index])).map(|index| grid.position(index));
    sealed.map(|at| Fault::new(Check::AllVisited, format!("{at} still has all four walls."), [at]))
}

fn gaps(grid: &Grid, found: usize, allowed: &RangeInclusive<usize>) -> impl Iterator<Item = Fault> {
    let allowed = match (*allowed.start(), *allowed.end()) {
        (0, 0) => "none".to_owned(),
        (0, most) => format!("at most {most}"),
        (exactly, _) => format!("exactly {exactly}"),
    };
    let total = format!("The border has {}, and must have {allowed}.", counted(found, "gap"));
    let none = (found == 0).then(|| Fault::new(Check::BoundariesCorrect, total.clone(), []));
    none.into_iter().chain(grid.gaps().map(move |(index, side)| {
        let at = grid.position(index);
        Fault::new(Check::BoundariesCorrect, format!("{at} has no {} wall. {total}", side.name()), [at]).facing(side)
    }))
}

/// Each wall that only one of its cells has, as that cell and its side.
pub fn one_sided_walls(grid: &Grid) -> impl Iterator<Item = (Position, Direction)> {
    let cells = (0..grid.rows()).flat_map(|row| (0..grid.cols()).map(move |col| Position::new(row, col)));
    cells.flat_map(|at| [(at, South), (at, East)]).filter(|&(at, side)| grid.contains(at.toward(side))).filter_map(
        |(at, side)| {
            let faces = [(at, side), (at.toward(side), side.opposite())];
            let [near, far] = faces.map(|(at, side)| grid.cell(at) & side.wall() != 0);
            (near != far).then_some(faces[usize::from(far)])
        },
    )
}

fn one_sided_wall(at: Position, side: Direction) -> Fault {
    let beyond = at.toward(side);
    let message = format!("{at} has its {} wall, but {beyond} lacks its {} wall.", side.name(), side.opposite().name());
    Fault::new(Check::WallsConsistent, message, [at, beyond]).facing(side)
}

fn open_area(at: Position) -> Fault {
    let block = [at, at.toward(East), at.toward(South), at.toward(South).toward(East)];
    Fault::new(Check::NoOpenAreas, format!("The 2x2 block from {at} to {} has no inner wall.", block[3]), block)
}

fn islands_and_loops(grid: &Grid, census: &Census) -> (Vec<Fault>, Vec<Fault>) {
    let mut flood = Flood::new(grid);
    let mut regions = Vec::new();
    for first in 0..grid.cells.len() {
        let has_enough = regions.len() >= census.counts.regions.min(Fault::MOST_PER_CHECK + 1);
        if has_enough && flood.closing.len() >= census.counts.loops.min(Fault::MOST_PER_CHECK) {
            break;
        }
        if !flood.has_reached(first) && grid.cells[first] & SOLID == 0 {
            let (mut size, mut sample) = (1, if has_enough { Vec::new() } else { vec![first] });
            flood.spread([first], |cell, _| {
                size += 1;
                if !has_enough && sample.len() <= Fault::MOST_CELLS {
                    sample.push(cell);
                }
            });
            regions.extend((!has_enough).then_some((size, sample)));
        }
    }
    // The largest region is the maze, and the others are its islands.
    let mainland = (0..regions.len()).rev().max_by_key(|&nth| regions[nth].0).expect("a grid has a cell");
    regions.remove(mainland);
    let island = |(size, sample): (usize, Vec<usize>)| {
        let message =
            format!("An island of {} at {} is cut off from the rest.", counted(size, "cell"), grid.position(sample[0]));
        Fault::new(Check::AllReachable, message, sample.into_iter().map(|cell| grid.position(cell)))
    };
    let routes = Routes::of(&flood);
    let loops = flood.closing.iter().take(Fault::MOST_PER_CHECK).map(|&(cell, side)| ring(grid, &routes, cell, side));
    (regions.into_iter().map(island).collect(), loops.collect())
}

/// The loop that a passage closes, clockwise from its first cell in reading order.
fn ring(grid: &Grid, routes: &Routes, cell: usize, side: Direction) -> Fault {
    let at = grid.position(cell);
    let mut moves = routes.between(cell, grid.index(at.toward(side)));
    moves.push(side.opposite());
    let (first, skipped) = at.walk(moves.iter().copied()).zip(0..).min().expect("a walk has a cell");
    moves.rotate_left(skipped);
    if moves[0] != East {
        moves.reverse();
        moves.iter_mut().for_each(|side| *side = side.opposite());
    }
    let message = format!("A loop of {} cells runs through {first}.", moves.len());
    Fault::new(Check::NoLoops, message, first.walk(moves.iter().copied()).take(moves.len()))
}

//! Finds the cells behind the failures that a census has counted.

use std::ops::RangeInclusive;

use super::analysis::Solvable;
use super::census::{Census, is_sealed, open_areas};
use super::fault::{Check, Fault};
use super::routes::Routes;
use crate::error::counted;
use crate::grid::Direction::{self, East, South};
use crate::grid::cell::SOLID;
use crate::grid::{Grid, Mesh, Position, Square};

/// The first few faults of each failed check, and whether anything was left out.
pub fn gather(grid: &Grid, census: &Census, allowed_gaps: &RangeInclusive<usize>) -> (Vec<Fault>, bool) {
    let counts = census.counts;
    let (islands, loops) = match grid.mesh.is_square() {
        _ if counts.regions == 1 && counts.loops == 0 => (vec![], vec![]),
        true => islands_and_loops::<Square>(grid, census),
        false => islands_and_loops::<Mesh>(grid, census),
    };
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
    let inner_sides =
        cells.flat_map(|at| [(at, South), (at, East)]).filter(|&(at, side)| grid.contains(at.toward(side)));
    inner_sides.filter_map(|(at, side)| {
        let beyond = at.toward(side);
        let has_wall = grid.cell(at) & side.wall() != 0;
        let neighbor_has_wall = grid.cell(beyond) & side.opposite().wall() != 0;
        if has_wall == neighbor_has_wall {
            return None;
        }
        Some(if has_wall { (at, side) } else { (beyond, side.opposite()) })
    })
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

struct Region {
    size: usize,
    first_cells: Vec<usize>,
}

/// Floods one region after another, until it has seen as many islands and loops as a report lists.
fn islands_and_loops<T: Solvable>(grid: &Grid, census: &Census) -> (Vec<Fault>, Vec<Fault>) {
    // One of the regions is the maze itself.
    let regions_wanted = census.counts.regions.min(Fault::MOST_PER_CHECK + 1);
    let loops_wanted = census.counts.loops.min(Fault::MOST_PER_CHECK);
    let mut flood = T::flood(grid);
    let mut regions = Vec::new();
    for first in 0..grid.cells.len() {
        if flood.has_reached(first) || grid.cells[first] & SOLID != 0 {
            continue;
        }
        if regions.len() < regions_wanted {
            let mut region = Region { size: 1, first_cells: vec![first] };
            flood.spread([first], |cell, _| {
                region.size += 1;
                if region.first_cells.len() <= Fault::MOST_CELLS {
                    region.first_cells.push(cell);
                }
            });
            regions.push(region);
        } else {
            flood.spread([first], |_, _| {});
        }
        if regions.len() == regions_wanted && flood.closing_passages.len() >= loops_wanted {
            break;
        }
    }
    // The largest region is the maze, and the others are its islands.
    let mainland = (0..regions.len()).rev().max_by_key(|&nth| regions[nth].size).expect("a grid has a cell");
    regions.remove(mainland);
    let islands = regions.iter().map(|region| island(grid, region)).collect();

    let routes = Routes::of(&flood);
    let closing_passages = flood.closing_passages.iter().take(loops_wanted);
    let loops =
        closing_passages.map(|&(cell, side)| ring(grid, &routes, cell, flood.topology.neighbor(cell, side))).collect();
    (islands, loops)
}

fn island(grid: &Grid, region: &Region) -> Fault {
    let at = grid.position(region.first_cells[0]);
    let message = format!("An island of {} at {at} is cut off from the rest.", counted(region.size, "cell"));
    Fault::new(Check::AllReachable, message, region.first_cells.iter().map(|&cell| grid.position(cell)))
}

/// The loop that the passage between two cells closes, from its first cell in reading order toward
/// the earlier of that cell's two neighbours in it. On squares that is clockwise.
fn ring<T: Solvable>(grid: &Grid, routes: &Routes<T>, one: usize, other: usize) -> Fault {
    let way = T::path(grid, grid.position(one), grid.position(other), routes.between(one, other, T::as_move));
    let mut cells: Vec<u32> = Vec::with_capacity(way.length() + 1);
    cells.extend(way.cells().map(|at| grid.index(at) as u32));
    let first = (0..cells.len()).min_by_key(|&nth| cells[nth]).expect("a loop has cells");
    cells.rotate_left(first);
    if cells[1] > cells[cells.len() - 1] {
        cells[1..].reverse();
    }
    let message = format!("A loop of {} cells runs through {}.", cells.len(), grid.position(cells[0] as usize));
    Fault::new(Check::NoLoops, message, cells.into_iter().map(|cell| grid.position(cell as usize)))
}

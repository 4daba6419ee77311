//! What each kind of job is expected to take, known before it starts. Time picks the job's queue,
//! and bytes are taken from the memory budget.
//!
//! Both are upper bounds. The tests of this module hold the bytes against real allocations, and
//! `benches/run estimates` holds the times against the clock. A new algorithm or format gets a
//! cautious estimate until somebody gives it a closer one.

#[cfg(test)]
mod tests;

use std::ops::Add;

use crate::analyze::StatsOptions;
use crate::batch::{BatchFormat, Rounds, Search};
use crate::error::Result;
use crate::generate::{Algorithm, Recipe};
use crate::grade::{CheckOptions, Grade, is_known_to_pass};
use crate::grid::cell::SOLID;
use crate::grid::{Ends, Mesh, Position, Tiling, bits};
use crate::maze::Maze;
use crate::read::{MOST_LINES, MOST_MAZES, pixel_count};
use crate::render::{Format, RenderOptions};

/// Above this many cells, an algorithm that jumps about the maze waits for memory.
const CACHED_CELLS: usize = 1 << 20;
/// The messages, tables and small buffers of any job.
const ODDS_AND_ENDS: Cost = Cost::new(5_000, 16 << 10);
/// A report with the most faults that it can list, and their drawings.
const REPORT: Cost = Cost::new(100_000, 128 << 10);
/// One of a batch's distinct mazes. A hash set that grows holds its old table and its new one.
const FINGERPRINT: Cost = Cost::new(0, 32);
/// Batches that wait for more memory can wait for each other, so all but the longest take theirs
/// at the start. The longest take it as they go, since a slow client may never get that far.
const FINGERPRINTS_IN_ADVANCE: usize = 500_000;
/// Beyond this, a random walk is a long job whatever its estimate.
const LONGEST_WINDING: usize = 3000;
/// zlib's window and tables.
pub const COMPRESSOR: Cost = Cost::new(50_000, 576 << 10);

#[derive(Debug, Clone, Copy, Default)]
pub struct Cost {
    pub nanos: usize,
    pub bytes: usize,
}

impl Cost {
    pub const fn new(nanos: usize, bytes: usize) -> Self {
        Self { nanos, bytes }
    }

    /// The cost of `count` things that each cost this much.
    pub const fn times(self, count: usize) -> Self {
        Self::new(self.nanos * count, self.bytes * count)
    }

    /// The cost of two steps, where the first frees its memory before the second begins.
    pub fn then(self, next: Self) -> Self {
        Self::new(self.nanos + next.nanos, self.bytes.max(next.bytes))
    }

    pub fn only_if(self, is_needed: bool) -> Self {
        self.times(usize::from(is_needed))
    }
}

impl Add for Cost {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.nanos + other.nanos, self.bytes + other.bytes)
    }
}

/// How much longer a pass over a grid takes than over squares.
fn slowdown(mesh: Mesh) -> usize {
    if mesh.is_square() { 1 } else { 8 }
}

/// `cost` for each cell of a maze.
fn per_cell(maze: &Maze, cost: Cost) -> Cost {
    Cost::new(cost.nanos * slowdown(maze.grid().mesh), cost.bytes).times(cells_of(maze))
}

/// A PDF is put together in memory, in lists that grow by doubling.
fn page(mesh: Mesh, filled_cells: usize) -> Cost {
    let each = if mesh.is_square() { Cost::new(60, 70) } else { Cost::new(400, 260) };
    each.times(mesh.cell_count()) + Cost::new(1000, 1200).times(filled_cells) + Cost::new(20_000, 16 << 10)
}

fn cells_of(maze: &Maze) -> usize {
    maze.grid().cells().len()
}

/// The bytes that a maze holds once it has been solved.
pub fn kept(maze: &Maze) -> usize {
    // Its own struct, its key and its share of the map's tables.
    const OVERHEAD: usize = size_of::<Maze>() + size_of::<Recipe>() + 256;
    let routes = cells_of(maze).div_ceil(2);
    cells_of(maze) + routes + maze.source.as_ref().map_or(0, |source| source.footprint()) + OVERHEAD
}

/// Building a maze, the maze included.
pub fn generate(recipe: &Recipe) -> Cost {
    let is_cached = recipe.cells() <= CACHED_CELLS;
    let carving = match recipe.algorithm {
        Algorithm::BinaryTree | Algorithm::Sidewinder => Cost::new(2, 1),
        Algorithm::Eller | Algorithm::RecursiveDivision | Algorithm::HuntAndKill => Cost::new(8, 1),
        Algorithm::Backtracker => Cost::new(9, 4),
        Algorithm::Prim => Cost::new(if is_cached { 10 } else { 20 }, 4),
        Algorithm::GrowingTree => Cost::new(if is_cached { 20 } else { 40 }, 4),
        Algorithm::Wilson => Cost::new(30, 1),
        Algorithm::AldousBroder => Cost::new(if is_cached { 60 } else { 120 }, 1),
        _ => Cost::new(if is_cached { 30 } else { 150 }, 12),
    };
    let padded_cells = (recipe.rows() + 2) * (recipe.cols() + 1);
    // A mask can wind a corridor to and fro.
    let windings = recipe.mask().map_or(1, |mask| usize::from(mask.rows.max(mask.cols)).isqrt() * 2);
    let longest_side =
        if recipe.tiling() == Tiling::Polar { 2 * recipe.rows() } else { recipe.rows().max(recipe.cols()) };
    let longest_side = longest_side.max((longest_side * windings).min(LONGEST_WINDING));
    let other_grid = Cost::new(3 * carving.nanos, carving.bytes / 2 + 2).times(recipe.cells())
        + Cost::new(500, 48 * recipe.mask().map_or(4, |mask| mask.cols.into())).times(recipe.rows());
    carving.times(recipe.cells())
        + Cost::new(0, padded_cells)
        + other_grid.only_if(!recipe.is_plain())
        + Cost::new(10, 4).times(recipe.rows())
        + Cost::new(0, 8).times(recipe.cols()).only_if(recipe.algorithm == Algorithm::Eller)
        + Cost::new(0, padded_cells / 8).only_if(recipe.algorithm == Algorithm::Kruskal)
        + Cost::new(25, 0).times(longest_side.pow(2)).only_if(recipe.algorithm.traits().is_random_walk)
        + Cost::new(20 * slowdown(recipe.mesh), 2).times(recipe.cells()).only_if(recipe.is_reworked())
        + ODDS_AND_ENDS
}

pub fn steps(recipe: &Recipe) -> Cost {
    // Braiding adds steps, so the list may have to grow.
    generate(recipe) + Cost::new(20, if recipe.braid > 0 { 12 } else { 4 }).times(recipe.cells())
}

/// The next round of a batch, with what the batch keeps between rounds. Its shares run side by side.
pub fn round(rounds: &Rounds) -> Cost {
    let batch = rounds.batch;
    let cells = batch.recipe.cells();
    let scratch =
        generate(&batch.recipe) + Cost::new(10 * slowdown(batch.recipe.mesh), 3).times(batch.floods_per_maze() * cells);
    let text =
        Cost::new(1000, 1500) + Cost::new(2, 12).times(cells) + Cost::new(5, 40).times(cells).only_if(batch.solutions);
    let text = text
        + (Cost::new(20, 45).times(cells) + Cost::new(40, 130).times(batch.recipe.rows() + batch.recipe.cols()))
            .only_if(batch.drawing.is_some());
    let text = text + (Cost::new(80, 130).times(cells) + Cost::new(2000, 3000)).only_if(!batch.recipe.is_plain());
    let booklet = (page(batch.recipe.mesh, 0) + Cost::new(scratch.nanos, 0))
        .times(batch.count() * (1 + usize::from(batch.solutions)));
    let mazes = rounds.largest_size();
    let threads = mazes.div_ceil(batch.share_size());
    let kept = (rounds.written() + mazes).max(FINGERPRINTS_IN_ADVANCE).min(batch.count());
    let fingerprints = FINGERPRINT.times(kept).only_if(batch.distinct);
    let nanos = (scratch.nanos - ODDS_AND_ENDS.nanos + text.nanos) * mazes.min(batch.share_size());
    Cost::new(nanos, threads * scratch.bytes + mazes * text.bytes)
        + fingerprints
        + booklet.only_if(batch.format == BatchFormat::Pdf)
}

/// One step of a search, which keeps no maze.
pub fn search(search: &Search) -> Cost {
    let batch = &search.batch;
    let one = generate(&batch.recipe) + Cost::new(15, 5).times(batch.recipe.cells());
    Cost::new((one.nanos - ODDS_AND_ENDS.nanos) * batch.share_size(), one.bytes)
}

/// The round that takes the most memory, given the first.
pub fn last_round(first: &Rounds) -> Cost {
    round(first) + FINGERPRINT.times(first.batch.count()).only_if(first.batch.distinct)
}

/// Taking a form or a JSON object apart.
pub fn unwrap(body: &[u8]) -> Cost {
    Cost::new(10, 4).times(body.len()) + ODDS_AND_ENDS
}

/// Reading a text or a picture, its mazes included.
pub fn read(text: &[u8], max_cells: usize) -> Cost {
    if let Some((pixels, width)) = pixel_count(text) {
        // The tiles are at most the pixels, and a lattice has four for each cell.
        let tiles = pixels.min(9 * max_cells);
        let decoding = Cost::new(4, 1).times(pixels) + Cost::new(0, 64).times(width) + COMPRESSOR;
        return decoding + parse(tiles, pixels / width.max(1), 1, max_cells) + Cost::new(2, 1).times(text.len());
    }
    let breaks = bits::count(text, |byte| byte == b'\n' || byte == b'\r');
    let lists =
        bits::count(text, |byte| (byte == b']') | (byte == b'"') | (byte == b'\'') | (byte == b'}') | (byte == b')'));
    let mazes = (breaks + lists / 4).min(text.len() / 5);
    // A row in round brackets takes half the memory of a line, and a list of positions has millions.
    let round_lists = bits::count(text, |byte| byte == b')');
    let rows = breaks + lists - round_lists + round_lists.min(MOST_LINES) / 2;
    Cost::new(4, 5).times(text.len()).then(parse(text.len(), rows, mazes, max_cells)) + ODDS_AND_ENDS
}

fn parse(length: usize, rows: usize, most_mazes: usize, max_cells: usize) -> Cost {
    // Short lines are padded, so a grid can have more cells than its text has bytes.
    let cells = (2 * length + 1024).min(max_cells);
    Cost::new(8, 3).times(length)
        + Cost::new(2, 7).times(cells)
        + Cost::new(300, 144).times(rows.min(MOST_LINES) + 1)
        + Cost::new(2000, 1500).times(most_mazes.min(MOST_MAZES))
}

/// One flood from the exits, which begins by queueing every side of every exit.
fn flood(maze: &Maze) -> Cost {
    per_cell(maze, Cost::new(8, 2)) + Cost::new(20, 100).times(maze.analysis.exit_count) + ODDS_AND_ENDS
}

/// Solving, with writing the path out. A path can take in every cell.
pub fn path(maze: &Maze, ends: Ends) -> Cost {
    let has_routes = maze.analysis.kept_routes_are_a_tree().is_some_and(|is_tree| ends.to.is_none() || is_tree);
    let floods = if ends.to.is_some() { 2 } else { 1 };
    per_cell(maze, Cost::new(8, 3)) + flood(maze).times(floods).only_if(!has_routes) + ODDS_AND_ENDS
}

pub fn check(maze: &Maze, options: CheckOptions) -> Cost {
    if is_known_to_pass(maze.as_puzzle(), options) {
        return ODDS_AND_ENDS;
    }
    let is_perfect =
        options.openings.is_none() && maze.recipe().is_some_and(|recipe| recipe.braid == 0 && recipe.fault.is_none());
    let census = per_cell(maze, Cost::new(5, 2)) + Cost::new(0, 8).times(maze.grid().cols().min(cells_of(maze) / 2));
    let evidence = per_cell(maze, Cost::new(25, 9)) + REPORT;
    let copy = Cost::new(4, 1)
        .times(cells_of(maze))
        .times(usize::from(options.closed.is_some()) + usize::from(maze.read_as().is_some()));
    let search = per_cell(maze, Cost::new(50, 11)) + REPORT;
    census + copy + evidence.only_if(!is_perfect) + search.only_if(options.algorithm.is_some()) + ODDS_AND_ENDS
}

/// The reports of all the mazes are kept until they are written. A small maze has a short one.
pub fn check_all(mazes: &[Maze], options: CheckOptions) -> Cost {
    let report = |maze: &Maze| Cost::new(0, (8192 + 512 * cells_of(maze)).min(REPORT.bytes)).only_if(mazes.len() > 1);
    let checking = mazes.iter().fold(Cost::default(), |sum, maze| sum.then(check(maze, options)));
    mazes.iter().map(report).fold(checking, Cost::add)
}

pub fn stats(maze: &Maze, ends: Ends, options: StatsOptions) -> Cost {
    let distances = per_cell(maze, Cost::new(20, 4));
    path(maze, ends) + flood(maze) + per_cell(maze, Cost::new(2, 1)) + distances.only_if(options.distances)
}

/// Without `answer`, the maze's own text carries the path.
pub fn grade(maze: &Maze, answer: Option<&[u8]>, ends: Ends, max_cells: usize) -> Cost {
    let text = answer.or(maze.source.as_ref().map(|source| source.path_text())).unwrap_or_default();
    let as_a_list = Cost::new(10, 9).times(text.len());
    // A faulty path's credit takes a flood of its own.
    let judging = per_cell(maze, Cost::new(15, 7)) + flood(maze);
    let reading = read(text, max_cells) + per_cell(maze, Cost::new(0, 2));
    path(maze, ends).then(reading).then(as_a_list + judging) + REPORT
}

/// The cells that a grade lists on request, in a list that grows by doubling.
pub fn listed_cells(maze: &Maze, answer: Option<&[u8]>) -> Cost {
    let text = answer.or(maze.source.as_ref().map(|source| source.path_text())).unwrap_or_default();
    Cost::new(40, 3 * size_of::<Position>()).times((text.len() + cells_of(maze)).min(Grade::MOST_CELLS))
}

pub fn render(maze: &Maze, options: &RenderOptions) -> Result<Cost> {
    let (rows, cols) = (maze.grid().rows(), maze.grid().cols());
    let style = options.check(maze.grid().mesh)?;
    let cells = cells_of(maze);
    let mesh = maze.grid().mesh;
    let drawing = match options.format() {
        Format::Pdf => {
            let solid =
                if maze.recipe().is_some() { 0 } else { bits::count(maze.grid().cells(), |cell| cell & SOLID != 0) };
            page(mesh, if style.heatmap { cells } else { solid }).times(1 + usize::from(options.answer_key))
        }
        Format::Geometry => Cost::new(300, 0).times(cells) + Cost::new(20, 64).times(cols).only_if(!mesh.is_square()),
        Format::Png if !mesh.is_square() => {
            Cost::new(
                3000 * cells + 15 * style.pixels(),
                4 * style.pixels().min(1 << 22) + 16 * style.width + (2 << 20),
            ) + COMPRESSOR
        }
        _ if !mesh.is_square() => {
            Cost::new(if style.heatmap { 600 } else { 80 }, 1).times(cells) + Cost::new(20, 64).times(cols)
        }
        Format::Json | Format::Bytes | Format::Numbers | Format::Hex => Cost::new(1, 0).times(cells),
        Format::Ascii | Format::Blocks => Cost::new(1, 0).times(cells) + Cost::new(0, 2).times(cols),
        Format::Boxes | Format::Unicode => Cost::new(3, 0).times(cells) + Cost::new(0, 3).times(cols),
        Format::Edges => Cost::new(30, 1).times(cells) + Cost::new(0, 8).times(cols),
        Format::Tiled => Cost::new(25, 0).times(cells) + Cost::new(0, 8).times(cols),
        format if format.traits().is_raster => Cost::new(10 * cells + style.pixels() / 2, 6 * style.width) + COMPRESSOR,
        _ => Cost::new(12, 1).times(cells) + Cost::new(0, 8).times(cols),
    };
    let overlay = path(maze, options.ends) + Cost::new(2, 1).times(cells);
    let heat = flood(maze) + Cost::new(25, 4).times(cells);
    let cut_out = Cost::new(1, 1).times(cells).only_if(maze.recipe().is_some_and(|recipe| !recipe.is_plain()));
    Ok(drawing
        + cut_out
        + Cost::new(20, 0).times(rows)
        + overlay.only_if(options.shows_a_path())
        + heat.only_if(style.heatmap)
        + ODDS_AND_ENDS)
}

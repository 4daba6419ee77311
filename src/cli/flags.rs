//! The library's options as flags. Each group is converted once, and the library never sees clap.

use clap::Args;
use clap::builder::BoolishValueParser;

use super::files::mask_in;
use super::named::named;
use crate::analyze::StatsOptions;
use crate::batch::{BatchRequest, Split};
use crate::generate::{Algorithm, Defect, Exit, Mask, RecipeRequest, Seed, Shape, Start, Whole};
use crate::grade::{AssignedAlgorithm, CheckOptions, ClosedCells, Rubric, Weights};
use crate::grid::{Ends, Family, Position, Tiling};
use crate::read::{BitOrder, Legend, Pick, ReadOptions};
use crate::render::{
    Color, Format, FormatOptions, Paper, PictureOptions, PrintOptions, RenderOptions, ReportFormat, ReportOptions,
    Title,
};

#[derive(Args, Clone)]
pub struct RecipeFlags {
    /// The number of rows.
    #[arg(long)]
    rows: Option<Whole>,
    /// The number of columns.
    #[arg(long)]
    cols: Option<Whole>,
    #[command(flatten)]
    rest: RestOfRecipeFlags,
}

// A command that reads texts has `--rows` and `--cols` already.
#[derive(Args, Clone, Default, PartialEq)]
pub struct RestOfRecipeFlags {
    /// Rows and columns of a square maze.
    #[arg(long)]
    size: Option<Whole>,
    /// Another name for `rows`.
    #[arg(long)]
    height: Option<Whole>,
    /// Another name for `cols`.
    #[arg(long)]
    width: Option<Whole>,
    /// The shape of the cells; square by default. On the polar grid, --size counts rings.
    #[arg(long, value_parser = named!(Tiling), ignore_case = true)]
    grid: Option<Tiling>,
    /// A named outline.
    #[arg(long, value_parser = named!(Shape), ignore_case = true)]
    shape: Option<Shape>,
    /// Any outline: a text file in which # is a cell, a PNG that is dark there, or rows such as '###,#.#'.
    #[arg(long, value_parser = mask_in, value_name = "FILE")]
    mask: Option<Mask>,
    /// 0 to 2^64-1. Random if left out.
    #[arg(long)]
    seed: Option<Seed>,
    /// Any text, instead of `seed`: the first six bytes of its SHA-256 are the seed.
    #[arg(long)]
    seed_phrase: Option<String>,
    /// How to carve; `backtracker` by default.
    #[arg(long, value_parser = named!(Algorithm), ignore_case = true)]
    algorithm: Option<Algorithm>,
    /// For `growing-tree`: the percent of picks that take the newest cell; 50 by default.
    #[arg(long)]
    newest: Option<Whole>,
    /// A position, `farthest` or `random`; the bottom right corner by default.
    #[arg(long)]
    start: Option<Start>,
    /// A position, `farthest` or `random`; the top left corner by default.
    #[arg(long)]
    exit: Option<Exit>,
    /// The percent of dead ends to open into loops; 0 by default.
    #[arg(long)]
    braid: Option<Whole>,
    /// One defect to plant, for testing a checker.
    #[arg(long, value_parser = named!(Defect), ignore_case = true)]
    fault: Option<Defect>,
}

impl From<RecipeFlags> for RecipeRequest {
    fn from(flags: RecipeFlags) -> Self {
        Self { rows: flags.rows, cols: flags.cols, ..flags.rest.into() }
    }
}

impl From<RestOfRecipeFlags> for RecipeRequest {
    fn from(flags: RestOfRecipeFlags) -> Self {
        Self {
            size: flags.size,
            rows: None,
            cols: None,
            height: flags.height,
            width: flags.width,
            grid: flags.grid,
            shape: flags.shape,
            mask: flags.mask,
            seed: flags.seed,
            seed_phrase: flags.seed_phrase,
            algorithm: flags.algorithm,
            newest: flags.newest,
            start: flags.start,
            exit: flags.exit,
            braid: flags.braid,
            fault: flags.fault,
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Batches and filters")]
pub struct BatchFlags {
    /// How many mazes, from consecutive seeds.
    #[arg(long)]
    count: Option<Whole>,
    /// Add each maze's `stats`, in NDJSON.
    #[arg(long, requires = "count")]
    stats: bool,
    /// Keep only mazes whose solution has at least this many moves.
    #[arg(long)]
    min_length: Option<usize>,
    /// Keep only mazes whose solution has at most this many moves.
    #[arg(long)]
    max_length: Option<usize>,
    /// Keep only mazes whose solution passes at least this many forks.
    #[arg(long)]
    min_decisions: Option<usize>,
    /// Keep only mazes whose solution passes at most this many forks.
    #[arg(long)]
    max_decisions: Option<usize>,
    /// Keep only the mazes of this part of all mazes.
    #[arg(long, value_parser = named!(Split), ignore_case = true)]
    split: Option<Split>,
    /// Add each maze's `drawing` in this text format, in NDJSON.
    #[arg(long, requires = "count", value_name = "FORMAT")]
    draw: Option<Format>,
    /// Keep only the first of mazes that have the same cells.
    #[arg(long, requires = "count")]
    distinct: bool,
}

impl From<BatchFlags> for BatchRequest {
    fn from(flags: BatchFlags) -> Self {
        Self {
            count: flags.count,
            stats: flags.stats,
            min_length: flags.min_length,
            max_length: flags.max_length,
            distinct: flags.distinct,
            min_decisions: flags.min_decisions,
            max_decisions: flags.max_decisions,
            split: flags.split,
            draw: flags.draw,
            ..Self::default()
        }
    }
}

#[derive(Args, Clone)]
pub struct EndsFlags {
    /// Where the path begins, as `row,col`; the start by default.
    #[arg(long, value_name = "ROW,COL")]
    from: Option<Position>,
    /// Where the path ends, as `row,col`; the nearest exit by default.
    #[arg(long, value_name = "ROW,COL")]
    to: Option<Position>,
}

impl From<EndsFlags> for Ends {
    fn from(flags: EndsFlags) -> Self {
        Self { from: flags.from, to: flags.to }
    }
}

#[derive(Args, Clone)]
pub struct RenderFlags {
    /// In a drawing, cut gaps in the border at the start and the exit.
    #[arg(long)]
    doors: bool,
    /// Lay the path from the start over the maze.
    #[arg(long)]
    solution: bool,
    /// In a PDF, add answer keys at the back. In another batch, add each maze's solution.
    #[arg(long)]
    solutions: bool,
    /// A PDF's paper; a4 by default.
    #[arg(long, value_parser = named!(Paper), ignore_case = true)]
    paper: Option<Paper>,
    /// The mazes on each page of a PDF, from 1 (the default) to 12.
    #[arg(long)]
    per_page: Option<usize>,
    /// The heading of each page of a PDF.
    #[arg(long)]
    title: Option<Title>,
    #[command(flatten)]
    ends: EndsFlags,
    #[command(flatten)]
    picture: PictureFlags,
}

impl RenderFlags {
    pub fn in_format(self, format: Option<Format>) -> RenderOptions {
        let output = FormatOptions { format, doors: self.doors };
        RenderOptions {
            output,
            ends: self.ends.into(),
            solution: self.solution,
            picture: self.picture.into(),
            print: PrintOptions { paper: self.paper, per_page: self.per_page, title: self.title },
            answer_key: self.solutions,
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Pictures")]
pub struct PictureFlags {
    /// Pixels across the inside of a cell; 16 by default, less for large mazes.
    #[arg(long)]
    scale: Option<i64>,
    /// Pixels across a wall; an eighth of `scale` by default, and at least 1.
    #[arg(long)]
    wall_size: Option<i64>,
    /// The walls' CSS colour, such as `navy` or `1f2937`.
    #[arg(long)]
    wall_color: Option<Color>,
    /// The floor's CSS colour.
    #[arg(long)]
    background: Option<Color>,
    /// The path's CSS colour.
    #[arg(long)]
    path_color: Option<Color>,
    /// Show the start and the exit: in colour in a picture (the default), or as S and E in a drawing.
    #[arg(long, value_parser = BoolishValueParser::new(), num_args = 0..=1, default_missing_value = "true", value_name = "BOOL")]
    markers: Option<bool>,
    /// Shade each cell by its distance from the exit.
    #[arg(long)]
    heatmap: bool,
}

impl From<PictureFlags> for PictureOptions {
    fn from(flags: PictureFlags) -> Self {
        Self {
            scale: flags.scale,
            wall_size: flags.wall_size,
            wall_color: flags.wall_color,
            background: flags.background,
            path_color: flags.path_color,
            markers: flags.markers,
            heatmap: flags.heatmap,
        }
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Reading")]
pub struct ReadFlags {
    /// The text's family; detected by default.
    #[arg(long, value_parser = named!(Family), ignore_case = true)]
    input: Option<Family>,
    /// A tile map's wall characters; detected by default.
    #[arg(long)]
    wall: Option<String>,
    /// A tile map's characters, such as wall:#T,floor:.,start:A,exit:B,path:o
    #[arg(long)]
    legend: Option<Legend>,
    /// Which of several mazes to use: a number from 1, or last.
    #[arg(long)]
    pick: Option<Pick>,
    /// The walls of a number's four low bits, lowest first: NWSE by default, and NESW for hex.
    #[arg(long)]
    bits: Option<BitOrder>,
    /// The number of rows expected.
    #[arg(long)]
    rows: Option<usize>,
    /// The number of columns expected.
    #[arg(long)]
    cols: Option<usize>,
}

impl From<ReadFlags> for ReadOptions {
    fn from(flags: ReadFlags) -> Self {
        Self {
            input: flags.input,
            wall: flags.wall,
            legend: flags.legend,
            pick: flags.pick,
            bits: flags.bits,
            rows: flags.rows,
            cols: flags.cols,
            max_cells: None,
        }
    }
}

#[derive(Args, Clone)]
pub struct CheckFlags {
    /// The exact number of gaps in the border. By default none, or up to two in a drawing.
    #[arg(long)]
    openings: Option<usize>,
    /// What a cell with all four walls is; unvisited by default.
    #[arg(long, value_parser = named!(ClosedCells), ignore_case = true)]
    closed: Option<ClosedCells>,
    /// The algorithm that must have carved the maze.
    #[arg(long, value_parser = named!(AssignedAlgorithm), ignore_case = true)]
    algorithm: Option<AssignedAlgorithm>,
    #[command(flatten)]
    rubric: RubricFlags,
}

impl From<CheckFlags> for CheckOptions {
    fn from(flags: CheckFlags) -> Self {
        Self { openings: flags.openings, closed: flags.closed, algorithm: flags.algorithm, rubric: flags.rubric.into() }
    }
}

#[derive(Args, Clone)]
pub struct RubricFlags {
    /// Each check's weight, such as no_loops:3,shortest:0; 1 by default.
    #[arg(long)]
    weights: Option<Weights>,
    /// Whether faulty work earns a part of the score; true by default.
    #[arg(long, value_parser = BoolishValueParser::new(), value_name = "BOOL")]
    partial: Option<bool>,
}

impl From<RubricFlags> for Rubric {
    fn from(flags: RubricFlags) -> Self {
        Self { weights: flags.weights, partial: flags.partial }
    }
}

#[derive(Args, Clone)]
pub struct ReportFlags {
    /// The format; JSON by default.
    #[arg(long, value_parser = named!(ReportFormat), ignore_case = true)]
    format: Option<ReportFormat>,
    /// The total for the graders' formats; 100 by default.
    #[arg(long)]
    points: Option<f64>,
}

impl From<ReportFlags> for ReportOptions {
    fn from(flags: ReportFlags) -> Self {
        Self { format: flags.format, points: flags.points }
    }
}

#[derive(Args, Clone)]
pub struct StatsFlags {
    /// Also give each cell's distance from the exit.
    #[arg(long)]
    distances: bool,
}

impl From<StatsFlags> for StatsOptions {
    fn from(flags: StatsFlags) -> Self {
        Self { distances: flags.distances }
    }
}

//! Scores follow the work: each kind of mistake has its range, and more damage never earns more.

use std::ops::RangeInclusive;

use mazed::{
    Algorithm, CheckOptions, ClosedCells, Direction, Ends, Format, FormatOptions, Grid, Maze, Path, Position,
    ReadOptions, Recipe, RenderOptions, ReportFormat, ReportOptions, Rubric,
};
use proptest::prelude::*;
use serde_json::Value;

use crate::{Dice, any_damaged, maze, naive, seeded, text_of, walls_of};

const SIZE: usize = 15;

fn any_task() -> impl Strategy<Value = Maze> {
    (prop::sample::select(Algorithm::ALL), any::<u64>())
        .prop_map(|(algorithm, seed)| Maze::generate(&Recipe::new(algorithm, SIZE, SIZE, seed).unwrap()))
}

fn as_numbers(cells: &[u8], cols: usize) -> String {
    cells.chunks(cols).map(|row| row.iter().map(|cell| format!("{cell} ")).collect::<String>() + "\n").collect()
}

fn score_of_text(text: &str) -> f64 {
    let options = ReadOptions { rows: Some(SIZE), cols: Some(SIZE), ..ReadOptions::default() };
    Maze::read(text.as_bytes(), &options).unwrap().check(CheckOptions::default()).score
}

fn score_of(cells: &[u8]) -> f64 {
    score_of_text(&as_numbers(cells, SIZE))
}

/// Each inner wall or passage, as a cell and its south or east side.
fn inner_sides(grid: &Grid) -> Vec<(usize, usize)> {
    let sides = (0..SIZE * SIZE).flat_map(|cell| [(cell, 2), (cell, 3)]);
    sides.filter(|&(cell, side)| naive::beyond(grid, cell, side).is_some()).collect()
}

fn flip(cells: &mut [u8], (cell, side): (usize, usize)) {
    cells[cell] ^= 1 << side;
    cells[cell + if side == 2 { SIZE } else { 1 }] ^= 1 << (side ^ 2);
}

fn positions(cells: impl IntoIterator<Item = Position>) -> String {
    cells.into_iter().map(|at| format!("({},{}) ", at.row, at.col)).collect()
}

fn marked(maze: &Maze, marks: impl IntoIterator<Item = Position>) -> String {
    let mut cells = maze.grid().cells().to_vec();
    marks.into_iter().for_each(|at| cells[at.row * SIZE + at.col] |= 16);
    as_numbers(&cells, SIZE)
}

fn solution(maze: &Maze) -> Path {
    maze.solve(Ends::default()).unwrap().path.unwrap()
}

/// The solution's cells, with a step aside and back wherever `wanted` says so.
fn with_detours(maze: &Maze, mut wanted: usize) -> Vec<Position> {
    let way: Vec<Position> = solution(maze).cells().collect();
    let mut cells = Vec::new();
    for &at in &way[..way.len() - 1] {
        cells.push(at);
        let aside = maze.grid().connected_neighbors(at).map(|side| at.toward(side)).find(|next| !way.contains(next));
        if let Some(aside) = aside.filter(|_| wanted > 0) {
            cells.extend([aside, at]);
            wanted -= 1;
        }
    }
    cells.extend(way.last());
    cells
}

#[track_caller]
fn assert_within(range: RangeInclusive<f64>, scores: impl IntoIterator<Item = f64>) {
    scores.into_iter().enumerate().for_each(|(nth, score)| assert!(range.contains(&score), "{nth}: {score}"));
}

#[track_caller]
fn assert_never_rises(scores: impl IntoIterator<Item = f64>) {
    let scores: Vec<f64> = scores.into_iter().collect();
    assert!(scores.is_sorted_by(|before, after| before >= after) && scores[0] > scores[scores.len() - 1], "{scores:?}");
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn each_kind_of_faulty_maze_has_its_range(task in any_task(), seed: u64) {
        let mut dice = Dice(seed);
        let sides = inner_sides(task.grid());
        let mut one_wall = walls_of(&task);
        flip(&mut one_wall, sides[dice.below(sides.len())]);
        let mut one_face = walls_of(&task);
        one_face[dice.below(SIZE * SIZE)] ^= 1 << dice.below(4);
        assert_within(0.6..=0.95, [score_of(&one_wall), score_of(&one_face)]);

        let of_size = |rows, cols, format| score_of_text(&text_of(&maze(&format!("prim-{rows}x{cols}-{seed}")), format));
        for format in [Format::Numbers, Format::Boxes, Format::Blocks] {
            assert_within(0.5..=0.9, [(14, 15), (16, 15), (15, 14), (16, 16)].map(|(rows, cols)| of_size(rows, cols, format)));
            assert_within(0.0..=0.1, [2, 3, 5].map(|size| of_size(size, size, format)));
        }

        let uncarved = vec![15; SIZE * SIZE];
        let mut half = Grid::new(SIZE, SIZE, uncarved.clone()).unwrap();
        for [from, to] in task.recipe().unwrap().steps().take(SIZE * SIZE / 2) {
            half.connect(from, Direction::ALL.into_iter().find(|&side| from.toward(side) == to).unwrap());
        }
        assert_within(0.1..=0.5, [score_of(half.cells())]);

        let (mut random, mut room) = (uncarved.clone(), uncarved.clone());
        sides.iter().filter(|_| dice.below(2) == 0).for_each(|&side| flip(&mut random, side));
        sides.iter().for_each(|&side| flip(&mut room, side));
        assert_within(0.0..=0.35, [score_of(&random)]);
        assert_within(0.0..=0.1, [score_of(&uncarved), score_of(&room)]);
    }

    #[test]
    fn each_kind_of_faulty_path_has_its_range(task in any_task()) {
        let score = |text: &str| task.grade(Some(text.as_bytes()), Ends::default()).unwrap().score;
        let way: Vec<Position> = solution(&task).cells().collect();
        let detour = with_detours(&task, 2);
        assert_within(0.6..=0.95, [positions(detour.clone()), marked(&task, detour)].map(|text| score(&text)));
        let from_one = way.iter().map(|at| Position::new(at.row + 1, at.col + 1));
        assert_within(0.5..=0.9, [positions(from_one), positions(way.iter().rev().copied())].map(|text| score(&text)));
        let half = || way[..way.len() / 2].iter().copied();
        assert_within(0.1..=0.5, [positions(half()), marked(&task, half())].map(|text| score(&text)));

        let ends = [way[0], way[way.len() - 1]];
        let everywhere = || (0..SIZE * SIZE).rev().map(|cell| Position::new(cell / SIZE, cell % SIZE));
        let next_to_nothing = [
            solution(&task).moves[0].letter().to_string(),
            positions(ends),
            marked(&task, ends),
            marked(&task, everywhere()),
            marked(&task, []),
            text_of(&task, Format::Boxes),
        ];
        assert_within(0.0..=0.1, next_to_nothing.map(|text| score(&text)));
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn further_damage_never_raises_a_score(task in any_task(), seed: u64) {
        let mut dice = Dice(seed);
        for adds_walls in [false, true] {
            let mut sides = inner_sides(task.grid());
            sides.retain(|&(cell, side)| naive::is_open(task.grid(), cell, side) == adds_walls);
            dice.shuffle(&mut sides);
            let mut cells = walls_of(&task);
            assert_never_rises(sides.into_iter().map(|side| {
                flip(&mut cells, side);
                score_of(&cells)
            }));
        }

        let score = |text: String| task.grade(Some(text.as_bytes()), Ends::default()).unwrap().score;
        let way: Vec<Position> = solution(&task).cells().collect();
        let shorter_and_shorter = || (1..=way.len()).rev().map(|length| way[..length].iter().copied());
        assert_never_rises(shorter_and_shorter().map(|cells| score(positions(cells))));
        assert_never_rises(shorter_and_shorter().map(|cells| score(marked(&task, cells))));
        assert_never_rises((0..8).map(|count| score(positions(with_detours(&task, count)))));
        let mut others: Vec<Position> = (0..SIZE * SIZE).map(|cell| Position::new(cell / SIZE, cell % SIZE)).collect();
        dice.shuffle(&mut others);
        assert_never_rises((0..=others.len()).map(|count| score(marked(&task, way.iter().chain(&others[..count]).copied()))));
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_tests_add_up_to_the_score_and_say_what_cost_the_rest(
        mazes in prop::collection::vec(any_damaged(), 1..4), cents in 0..3000u32, weights in [0..4u8, 0..4u8],
    ) {
        let weights = Some(format!("no_loops:{},walls_consistent:{}", weights[0], weights[1]).parse().unwrap());
        let options = CheckOptions { rubric: Rubric { weights, partial: None }, ..CheckOptions::default() };
        let reports = Maze::check_all(&mazes, options);
        let points = f64::from(cents) / 100.0;
        let mut out = Vec::new();
        ReportOptions { format: Some(ReportFormat::Gradescope), points: Some(points) }.write_all(&reports, &mazes, &mut out).unwrap();
        let result: Value = serde_json::from_slice(&out).unwrap();

        let tests = result["tests"].as_array().unwrap();
        let sum = |field: &str| tests.iter().map(|test| test[field].as_f64().unwrap()).sum::<f64>();
        let score = result["score"].as_f64().unwrap();
        prop_assert!((sum("score") - score).abs() < 1e-9 && (sum("max_score") - points).abs() < 1e-9);
        prop_assert!((score - reports.score * points).abs() < 0.0151, "{} of {}", score, reports.score * points);
        prop_assert_eq!(reports.valid, reports.score == 1.0);
        for test in tests {
            prop_assert!(test["score"] == test["max_score"] || test["output"] != "", "{}", test);
        }
    }
}

#[test]
fn weights_say_how_much_a_check_counts() {
    let with_a_loop = maze("backtracker-15x15-1_fault-loop");
    let check = |weights: &str, partial| {
        let rubric = Rubric { weights: Some(weights.parse().unwrap()), partial };
        with_a_loop.check(CheckOptions { rubric, ..CheckOptions::default() })
    };
    assert_never_rises(["all_visited:3", "shortest:3", "no_loops:3"].map(|weights| check(weights, None).score));
    assert_eq!(check("shortest:0", None).score, with_a_loop.check(CheckOptions::default()).score);
    assert_eq!(check("no_loops:1", Some(false)).score, 0.0);
    let forgiven = check("no_loops:0,no_open_areas:0", Some(false));
    assert!(forgiven.valid && forgiven.score == 1.0 && !forgiven.checks.no_loops && !forgiven.faults.is_empty());
    for weights in ["", "no_loops", "no_loops:-1", "no_loops:NaN", "loops:1", "shortest:1,shortest:2"] {
        assert!(weights.parse::<mazed::Weights>().is_err(), "{weights}");
    }

    let task = maze("backtracker-15x15-1");
    let everywhere = marked(&task, (0..SIZE * SIZE).map(|cell| Position::new(cell / SIZE, cell % SIZE)));
    let any_length = Rubric { weights: Some("shortest:0".parse().unwrap()), partial: None };
    assert_eq!(task.grade(Some(everywhere.as_bytes()), Ends::default()).unwrap().scored_by(any_length).score, 0.0);
}

fn is_valid(text: &str, options: CheckOptions) -> bool {
    Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap().check(options).valid
}

#[test]
fn closed_cells_are_decoration_on_request_unless_they_hide_a_fault() {
    let solid = CheckOptions { closed: Some(ClosedCells::Solid), ..CheckOptions::default() };
    assert!(!is_valid("3 5 9\n14 15 14", CheckOptions::default()) && is_valid("3 5 9\n14 15 14", solid));
    for text in ["3 1 9\n14 15 14", "15 15 15\n15 15 15", "7 13 15\n15 15 15"] {
        assert!(!is_valid(text, solid), "{text}");
    }
}

#[test]
fn a_tile_map_needs_no_border_but_one_that_it_has_must_be_whole() {
    assert!(is_valid("S.#..\n#.#.#\n#...#\n###.E", CheckOptions::default()));
    assert!(!is_valid("# ### #\n#     #\n### ###", CheckOptions::default()));
}

#[test]
fn the_digest_follows_the_walls_alone() {
    let digest = |maze: &Maze| maze.check(CheckOptions::default()).digest;
    let original = maze("prim-6x9-4");
    for format in
        [Format::Json, Format::Numbers, Format::Hex, Format::Ascii, Format::Unicode, Format::Blocks, Format::Png]
    {
        let has_doors = [Format::Ascii, Format::Unicode, Format::Blocks].contains(&format);
        for (doors, from) in [(false, None), (has_doors, (format != Format::Png).then_some(Position::new(3, 3)))] {
            let output = FormatOptions { format: Some(format), doors };
            let options = RenderOptions { output, ends: Ends { from, to: None }, ..RenderOptions::default() };
            let copy = Maze::read(&original.render(&options).unwrap().to_vec(), &ReadOptions::default()).unwrap();
            assert_eq!(digest(&copy), digest(&original), "{format}");
        }
    }
    let others = ["prim-6x9-5", "prim-6x9-4_fault-loop", "prim-6x9-4_fault-one-sided-wall", "prim-1x6-1", "prim-6x1-1"];
    let digests: std::collections::HashSet<_> =
        others.iter().map(|id| digest(&maze(id))).chain([digest(&original)]).collect();
    assert_eq!(digests.len(), others.len() + 1);
    assert_eq!(digest(&maze("backtracker-3x4-42")).to_string(), "1a1becdef6afe906");
}

#[test]
fn a_map_of_walls_that_is_not_carved_is_no_small_maze() {
    let score =
        |text: &str| Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap().check(CheckOptions::default()).score;
    let walls = |rows: usize| format!("{}\n", "#".repeat(15)).repeat(rows);
    assert_within(
        0.0..=0.1,
        ["# #############\n", "#     #########\n"].map(|row| score(&(walls(1) + row + &walls(13)))),
    );
    let top = text_of(&maze("prim-4x7-1"), Format::Blocks);
    assert_within(0.1..=0.5, [score(&(top.clone() + &walls(6)))]);
    assert_eq!(score(&(top + &walls(1))), 1.0);
}

#[test]
fn a_map_that_is_hardly_carved_scores_little_at_an_even_size_too() {
    for size in 6..=21 {
        let walls = format!("{}\n", "#".repeat(size));
        let text = format!("{walls}#{}#\n{}", " ".repeat(size - 2), walls.repeat(size - 2));
        let report = Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap().check(CheckOptions::default());
        assert!(!report.checks.all_visited && report.score < 0.35, "{text}{report:?}");
    }
}

#[test]
fn a_lattice_that_is_carved_from_the_corner_needs_no_border() {
    for seed in 0..20 {
        let with_border = text_of(&maze(&format!("backtracker-10x10-{seed}")), Format::Blocks);
        let text: String = with_border.lines().skip(1).map(|line| line[1..].replace(' ', ".") + "\n").collect();
        assert!(is_valid(&text, CheckOptions::default()), "{text}");
    }
}

//! Hexagons, triangles, rings and outlines, against neighbours that are worked out here.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use mazed::{CheckOptions, Ends, Format, Mask, Maze, Position, ReadOptions, RecipeRequest, Shape, Tiling};
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::{maze, seeded, text_of};

type Cell = (usize, usize);

const WALKERS: [&str; 7] =
    ["backtracker", "kruskal", "prim", "wilson", "aldous-broder", "hunt-and-kill", "growing-tree"];
const RING_LENGTHS: [usize; 14] = [1, 6, 12, 24, 24, 24, 48, 48, 48, 48, 48, 48, 96, 96];

fn are_neighbors(tiling: Tiling, one: Cell, other: Cell) -> bool {
    let ((row, col), (next_row, next_col)) = (one.min(other), one.max(other));
    if row == next_row {
        return next_col - col == 1 || (tiling == Tiling::Polar && row > 0 && next_col - col + 1 == RING_LENGTHS[row]);
    }
    next_row == row + 1
        && match tiling {
            Tiling::Hex => (2 * col + row % 2).abs_diff(2 * next_col + next_row % 2) == 1,
            Tiling::Triangle => col == next_col && (row + col) % 2 == 0,
            Tiling::Polar => next_col * RING_LENGTHS[row] / RING_LENGTHS[next_row] == col,
            _ => col == next_col,
        }
}

fn generate(fields: Value) -> mazed::Result<Maze> {
    let request: RecipeRequest = serde_json::from_value(fields).unwrap();
    let recipe = request.check(1_000_000)?;
    assert_eq!(recipe.to_string().parse(), Ok(recipe));
    Ok(Maze::generate(&recipe))
}

fn edges(maze: &Maze) -> Vec<[Cell; 2]> {
    serde_json::from_str(&text_of(maze, Format::Edges)).unwrap()
}

fn cell(at: Position) -> Cell {
    (at.row, at.col)
}

fn distances(from: Cell, cells: &BTreeSet<Cell>, are_joined: impl Fn(Cell, Cell) -> bool) -> BTreeMap<Cell, usize> {
    let mut found = BTreeMap::from([(from, 0)]);
    let mut queue = VecDeque::from([from]);
    while let Some(at) = queue.pop_front() {
        for &next in cells.range((at.0.saturating_sub(1), 0)..(at.0 + 2, 0)) {
            if are_joined(at, next) && !found.contains_key(&next) {
                found.insert(next, found[&at] + 1);
                queue.push_back(next);
            }
        }
    }
    found
}

/// Fails unless the passages join neighbours and span their cells, and every answer agrees with them.
fn cells_of_a_sound_maze(maze: &Maze, is_braided: bool) -> BTreeSet<Cell> {
    let (grid, passages) = (maze.grid(), edges(maze));
    let pairs: BTreeSet<[Cell; 2]> = passages.iter().flat_map(|&[one, other]| [[one, other], [other, one]]).collect();
    let cells: BTreeSet<Cell> = pairs.iter().map(|pair| pair[0]).chain([cell(grid.start())]).collect();
    assert!(
        passages.iter().all(|&[one, other]| are_neighbors(grid.tiling(), one, other))
            && pairs.len() == 2 * passages.len()
    );
    let from_exit = distances(cell(grid.exit()), &cells, |one, other| pairs.contains(&[one, other]));
    assert_eq!(from_exit.len(), cells.len());
    assert!(cells.len() == 1 || grid.start() != grid.exit());

    let loops = passages.len() + 1 - cells.len();
    let report = maze.check(CheckOptions::default());
    assert!(is_braided || loops == 0);
    assert_eq!((report.valid, report.counts.cells, report.counts.loops), (loops == 0, cells.len(), loops));
    for ring in report.faults.iter().filter(|fault| fault.check == mazed::Check::NoLoops && !fault.truncated) {
        assert!(
            ring.cells
                .iter()
                .zip(ring.cells.iter().cycle().skip(1))
                .all(|(&one, &other)| pairs.contains(&[cell(one), cell(other)]))
        );
    }
    let steps: BTreeSet<[Cell; 2]> = maze
        .recipe()
        .unwrap()
        .steps()
        .flat_map(|[one, other]| [[cell(one), cell(other)], [cell(other), cell(one)]])
        .collect();
    assert_eq!(steps, pairs);

    let way: Vec<Cell> = maze.solve(Ends::default()).unwrap().path.unwrap().cells().map(cell).collect();
    assert_eq!(way.len() - 1, from_exit[&cell(grid.start())]);
    assert!(way.windows(2).all(|step| pairs.contains(&[step[0], step[1]])));
    let grade = |way: &[Cell]| maze.grade(Some(json!(way).to_string().as_bytes()), Ends::default()).unwrap();
    assert!(grade(&way).valid && (way.len() < 5 || (0.1..0.5).contains(&grade(&way[..way.len() / 2 + 1]).score)));
    let stats = maze.stats(Ends::default()).unwrap();
    let dead_ends = cells.iter().filter(|&&at| pairs.range([at, (0, 0)]..[at, (usize::MAX, 0)]).count() == 1).count();
    assert_eq!((stats.cells, stats.dead_ends, stats.solution_length), (cells.len(), dead_ends, Some(way.len() - 1)));
    cells
}

/// Requires that the two cells of each inner side give it the same two corners.
fn opened_by_polygons(tiling: Tiling, geometry: &str) -> Vec<[Cell; 2]> {
    let pair = |value: &Value| serde_json::from_value::<(i64, i64)>(value.clone()).unwrap();
    let cell = |value: &Value| (pair(value).0 as usize, pair(value).1 as usize);
    let geometry: Value = serde_json::from_str(geometry).unwrap();
    let (least, most) = (pair(&geometry["bounds"][0]), pair(&geometry["bounds"][1]));
    let (mut corners, mut opened) = (BTreeMap::new(), Vec::new());
    for polygon in geometry["polygons"].as_array().unwrap() {
        let sides = polygon["sides"].as_array().unwrap();
        for (nth, side) in sides.iter().enumerate().filter(|(_, side)| !side["beyond"].is_null()) {
            let cells = [cell(&polygon["at"]), cell(&side["beyond"])];
            let (from, to) = (pair(&side["from"]), pair(&sides[(nth + 1) % sides.len()]["from"]));
            assert!(are_neighbors(tiling, cells[0], cells[1]));
            assert!((least.0..=most.0).contains(&from.0) && (least.1..=most.1).contains(&from.1));
            corners.insert(cells, [from.min(to), from.max(to)]);
            opened.extend((side["open"] == true).then_some(cells));
        }
    }
    assert!(corners.iter().all(|(&[one, other], ends)| corners[&[other, one]] == *ends));
    opened
}

fn any_options() -> impl Strategy<Value = Value> {
    let end = || prop::sample::select(vec![json!(null), json!("random"), json!("farthest")]);
    (prop::sample::select(&WALKERS[..]), any::<u64>(), prop_oneof![Just(0), Just(0), 1..=100], end(), end()).prop_map(
        |(algorithm, seed, braid, start, exit)| json!({"algorithm": algorithm, "seed": seed, "braid": braid, "start": start, "exit": exit}),
    )
}

fn with(mut options: Value, more: Value) -> Value {
    options.as_object_mut().unwrap().extend(more.as_object().unwrap().clone());
    options
}

fn any_flat_tiling() -> impl Strategy<Value = Tiling> {
    prop::sample::select(vec![Tiling::Square, Tiling::Hex, Tiling::Triangle])
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_grid_gets_a_spanning_tree(options in any_options(), tiling in prop::sample::select(Tiling::ALL), rows in 1..14usize, cols in 2..14usize) {
        let size = if tiling == Tiling::Polar { json!({"size": rows, "grid": tiling}) } else { json!({"rows": rows, "cols": cols, "grid": tiling}) };
        let cells = cells_of_a_sound_maze(&generate(with(options.clone(), size)).unwrap(), options["braid"] != 0);
        let length = |row| if tiling == Tiling::Polar { RING_LENGTHS[row] } else { cols };
        prop_assert_eq!(cells, (0..rows).flat_map(|row| (0..length(row)).map(move |col| (row, col))).collect());
    }

    #[test]
    fn polygons_touch_their_neighbors_and_open_where_the_edges_are(options in any_options(), tiling in prop::sample::select(Tiling::ALL), size in 9..12usize, has_shape: bool) {
        let shape = (has_shape && tiling != Tiling::Polar).then_some("ring");
        let maze = generate(with(options, json!({"size": size, "grid": tiling, "shape": shape}))).unwrap();
        let mut opened = opened_by_polygons(tiling, &text_of(&maze, Format::Geometry));
        let mut both_ways: Vec<[Cell; 2]> = edges(&maze).into_iter().flat_map(|[one, other]| [[one, other], [other, one]]).collect();
        opened.sort();
        both_ways.sort();
        prop_assert_eq!(opened, both_ways);
    }

    #[test]
    fn every_shape_gets_a_spanning_tree(options in any_options(), tiling in any_flat_tiling(), shape in prop::sample::select(Shape::ALL), rows in 5..20usize, cols in 9..24usize) {
        let maze = generate(with(options.clone(), json!({"rows": rows, "cols": cols, "grid": tiling, "shape": shape}))).unwrap();
        let cells = cells_of_a_sound_maze(&maze, options["braid"] != 0);
        prop_assert!(cells.len() < rows * cols);
    }

    #[test]
    fn a_mask_gets_a_spanning_tree_on_its_largest_part(
        options in any_options(), tiling in any_flat_tiling(), rows in prop::collection::vec("[###.#]{9}|#{3}[.#]#{5}", 1..10), times in 1..3usize,
    ) {
        let drawn = |&(row, col): &Cell| rows[row / times].as_bytes()[col / times] == b'#';
        let all: BTreeSet<Cell> = (0..rows.len() * times).flat_map(|row| (0..9 * times).map(move |col| (row, col))).filter(drawn).collect();
        prop_assume!(!all.is_empty());
        let (mut left, mut largest) = (all.clone(), BTreeSet::new());
        while let Some(&first) = left.first() {
            let part: BTreeSet<Cell> = distances(first, &all, |one, other| are_neighbors(tiling, one, other)).into_keys().collect();
            left.retain(|at| !part.contains(at));
            largest = if part.len() > largest.len() { part } else { largest };
        }
        let maze = generate(with(options.clone(), json!({"rows": rows.len() * times, "cols": 9 * times, "grid": tiling, "mask": rows}))).unwrap();
        prop_assert_eq!(cells_of_a_sound_maze(&maze, options["braid"] != 0), largest);
        if tiling == Tiling::Square {
            let back = Maze::read(text_of(&maze, Format::Json).as_bytes(), &ReadOptions::default());
            prop_assert_eq!(back.as_ref().map(Maze::grid), Ok(maze.grid()));
        }
    }
}

#[test]
fn a_large_shape_is_its_own_mirror_image_and_has_its_area() {
    for (shape, share) in [("circle", 0.785), ("ring", 0.626), ("diamond", 0.5), ("heart", 0.6), ("star", 0.386)] {
        let cells = cells_of_a_sound_maze(&maze(&format!("prim-60x60-1_shape-{shape}")), false);
        assert!(cells.iter().all(|&(row, col)| cells.contains(&(row, 59 - col))), "{shape}");
        assert!((cells.len() as f64 / 3600.0 - share).abs() < 0.02, "{shape}: {}", cells.len());
    }
}

/// The counts of spanning trees are by Kirchhoff's theorem.
#[test]
fn wilson_is_uniform_on_every_grid() {
    for (id, trees) in
        [("2x3-_grid-hex", 55), ("2x5-_grid-triangle", 35), ("2x6-_grid-polar", 320), ("3x3-_mask-3x3.773", 56)]
    {
        const EACH: usize = 60;
        let mut counts: BTreeMap<_, usize> = BTreeMap::new();
        for seed in 0..trees * EACH {
            *counts
                .entry(edges(&maze(&format!("wilson-{}", id.replacen("-_", &format!("-{seed}_"), 1)))))
                .or_default() += 1;
        }
        let chi_square: f64 = counts.values().map(|&count| (count as f64 - EACH as f64).powi(2) / EACH as f64).sum();
        assert_eq!(counts.len(), trees, "{id}");
        assert!(chi_square < trees as f64 + 4.0 * (2.0 * trees as f64).sqrt(), "{id}: {chi_square}");
    }
}

#[test]
fn what_cannot_work_is_refused_with_what_would() {
    for (fields, advice) in [
        (json!({"size": 20, "shape": "heart", "algorithm": "eller"}), "wilson"),
        (json!({"size": 4, "shape": "star"}), "5x5"),
        (json!({"rows": 3, "cols": 1, "grid": "triangle"}), "2 columns"),
        (json!({"size": 9, "grid": "polar", "shape": "ring"}), "hex"),
        (json!({"rows": 9, "cols": 7, "grid": "polar"}), "size"),
        (json!({"size": 9, "grid": "polar", "start": [1, 6]}), "place 0 to 5"),
        (json!({"size": 9, "shape": "circle", "exit": [0, 0]}), "is inside"),
        (json!({"size": 1, "mask": ["#..", "..."]}), "larger"),
        (json!({"size": 9, "grid": "hex", "fault": "loop"}), "braid"),
        (json!({"size": 600, "grid": "polar"}), "limit"),
    ] {
        let error = generate(fields.clone()).unwrap_err();
        assert!(error.message.contains(advice), "{fields}: {error}");
    }
    assert!(Mask::from_rows(&["..", " "]).is_err() && Mask::from_rows(&["#".repeat(65)]).is_err());
    let hexagons = maze("prim-4x4-1_grid-hex");
    assert!(hexagons.render(&Format::Ascii.into()).err().unwrap().message.contains("svg"));
    assert!(hexagons.grade(Some(b"NNW"), Ends::default()).unwrap_err().message.contains("positions"));
}

#[test]
fn a_mask_file_is_read_as_people_save_it_and_scaled_down() {
    let clean = Mask::from_rows(&["###", "#..", "##."]).unwrap();
    for file in [
        "###\n#..\n##.\n",
        "\u{FEFF}My letter\r\n\r\n###\r\n#\r\n##\r\n\r\n",
        "###   \n#  \n## \n",
        "#,#,#\n#,,\n#,#,\n",
        "#\t#\t#\n#\t\t\n#\t#\t",
    ] {
        assert_eq!(Mask::read(file.as_bytes()), Ok(clean), "{file}");
    }
    let half = Mask::from_rows(&vec!["#".repeat(32) + &".".repeat(32); 32]).unwrap();
    assert_eq!(Mask::read(("#".repeat(100) + &".".repeat(100) + "\n").repeat(100).as_bytes()), Ok(half));

    let mut picture = Vec::new();
    let mut writer = png::Encoder::new(&mut picture, 256, 128).write_header().unwrap();
    writer.write_image_data(&[[90; 128], [200; 128]].concat().repeat(128)).unwrap();
    drop(writer);
    assert_eq!(Mask::read(&picture), Ok(half));
}

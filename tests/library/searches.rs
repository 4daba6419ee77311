//! `depth_first` and `looks_random`, against searches that are written out here.

use mazed::{Algorithm, AssignedAlgorithm, CheckOptions, Format, Grid, Maze, ReadOptions, Recipe, Report};
use proptest::prelude::*;

use crate::{Dice, maze, naive, seeded, text_of};

fn check(maze: &Maze) -> Report {
    maze.check(CheckOptions { algorithm: Some(AssignedAlgorithm::Backtracker), ..CheckOptions::default() })
}

fn verdicts(maze: &Maze) -> [bool; 2] {
    let checks = check(maze).checks;
    [checks.depth_first.unwrap(), checks.looks_random.unwrap()]
}

/// The recursive backtracker. `order` gives the sides to try, from the side by which a cell was entered.
fn search(rows: usize, cols: usize, first: usize, mut order: impl FnMut(usize) -> [usize; 4]) -> Maze {
    fn visit(shape: &Grid, cells: &mut [u8], cell: usize, heading: usize, order: &mut dyn FnMut(usize) -> [usize; 4]) {
        for side in order(heading) {
            if let Some(next) = naive::beyond(shape, cell, side).filter(|&next| cells[next] == 15) {
                cells[cell] -= 1 << side;
                cells[next] -= 1 << (side ^ 2);
                visit(shape, cells, next, side, order);
            }
        }
    }
    let mut cells = vec![15; rows * cols];
    visit(&Grid::new(rows, cols, cells.clone()).unwrap(), &mut cells, first, 0, &mut order);
    Grid::new(rows, cols, cells).unwrap().into()
}

/// Tries every first cell, and asks of every inner wall whether one of its cells lies on the way to the other.
fn is_depth_first(grid: &Grid) -> bool {
    let cells = 0..grid.cells().len();
    let between: Vec<_> = cells.clone().map(|cell| naive::distances(grid, cell)).collect();
    let is_on_the_way = |first: usize, one: usize, other: usize| {
        between[first][one].unwrap() + between[one][other].unwrap() == between[first][other].unwrap()
    };
    cells.clone().any(|first| {
        cells.clone().all(|cell| {
            let mut neighbors = (0..4).filter_map(|side| naive::beyond(grid, cell, side));
            neighbors.all(|other| is_on_the_way(first, cell, other) || is_on_the_way(first, other, cell))
        })
    })
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn depth_first_agrees_with_trying_every_first_cell(
        algorithm in prop::sample::select(Algorithm::ALL), rows in 1..7usize, cols in 1..7usize, seed: u64,
    ) {
        let maze = Maze::generate(&Recipe::new(algorithm, rows, cols, seed).unwrap());
        prop_assert_eq!(verdicts(&maze)[0], is_depth_first(maze.grid()));
    }
}

#[test]
fn no_other_algorithm_passes_for_the_backtracker() {
    for &algorithm in Algorithm::ALL {
        for seed in 0..50 {
            let report = check(&Maze::generate(&Recipe::new(algorithm, 12, 12, seed).unwrap()));
            assert_eq!(report.score, if algorithm == Algorithm::Backtracker { 1.0 } else { 0.5 }, "{algorithm} {seed}");
        }
    }
}

#[test]
fn a_tile_map_without_thin_walls_gets_no_verdict_on_its_algorithm() {
    let text = "######\n#  # #\n##   #\n#  # #\n######";
    let report = check(&Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap());
    assert_eq!((report.valid, report.checks.depth_first, report.checks.looks_random), (true, None, None));
}

#[test]
fn a_comb_fails_with_a_wall_between_two_of_its_teeth_in_any_family() {
    let comb = Maze::read(b"3 1 1 9\n10 10 10 10\n14 14 14 14", &ReadOptions::default()).unwrap();
    let fault = &check(&comb).faults[0];
    assert!(fault.cells[0].row == fault.cells[1].row && fault.cells[0].row > 0 && fault.line.is_some(), "{fault:?}");

    let as_tiles = |maze: &Maze| Maze::read(text_of(maze, Format::Blocks).as_bytes(), &ReadOptions::default()).unwrap();
    let cells = &check(&as_tiles(&comb)).faults[0].cells;
    assert!(cells[0].row % 2 == 1 && cells[0].col.abs_diff(cells[1].col) == 2, "{cells:?}");
    assert!(check(&as_tiles(&maze("backtracker-9x9-1"))).valid);

    for (id, score) in [("backtracker-8x8-3", 1.0), ("prim-8x8-3", 0.5)] {
        let of_even_size = text_of(&maze(id), Format::Blocks).replace('\n', "#\n") + &"#".repeat(18);
        assert_eq!(check(&Maze::read(of_even_size.as_bytes(), &ReadOptions::default()).unwrap()).score, score);
    }
}

#[test]
fn a_faulty_maze_never_outscores_the_perfect_one_that_it_came_from() {
    assert!(check(&maze("prim-15x15-1_fault-loop")).score < check(&maze("prim-15x15-1")).score);
}

#[test]
fn every_fixed_order_is_caught_from_every_first_cell() {
    let orders = (0..256usize).map(|code| [0, 2, 4, 6].map(|shift| code >> shift & 3));
    for order in orders.filter(|order| (0..4).all(|side| order.contains(&side))) {
        for first in 0..8 * 7 {
            assert_eq!(verdicts(&search(8, 7, first, |_| order)), [true, false], "{order:?} from {first}");
            let turning = search(8, 7, first, |heading| order.map(|turn| (heading + turn) % 4));
            assert_eq!(verdicts(&turning), [true, false], "turns {order:?} from {first}");
        }
        assert_eq!(verdicts(&search(4, 4, 0, |_| order)), [true, true], "too small to tell");
    }
    let snake = check(&search(10, 10, 0, |_| [3, 1, 2, 0]));
    assert!(snake.score == 0.5 && snake.faults[0].message.contains("81 choices"), "{snake:?}");
}

/// The shapes that only just have walls enough to tell, where chance is likeliest to mislead.
#[test]
fn honest_work_is_never_accused() {
    let mut dice = Dice(1);
    for (rows, cols) in [(2, 33), (3, 17), (9, 5), (7, 7)] {
        for seed in 0..100_000 {
            let first = dice.below(rows * cols);
            let shuffled = search(rows, cols, first, |_| {
                let mut sides = [0, 1, 2, 3];
                dice.shuffle(&mut sides);
                sides
            });
            let stacked = Maze::generate(&Recipe::new(Algorithm::Backtracker, rows, cols, seed).unwrap());
            assert!(check(&shuffled).valid && check(&stacked).valid, "{rows}x{cols}, {seed}");
        }
    }
}

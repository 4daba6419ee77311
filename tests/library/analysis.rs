use mazed::{Check, CheckOptions, Ends, Grid, Maze, Position, ReadOptions, Verdict};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::{any_damaged, any_recipe, maze, naive, seeded};

fn index(grid: &Grid, at: Position) -> usize {
    at.row * grid.cols() + at.col
}

fn check(text: &str) -> mazed::Report {
    Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap().check(CheckOptions::default())
}

fn failed(text: &str) -> Vec<Check> {
    check(text).checks().into_iter().filter(|(_, holds)| !holds).map(|(check, _)| check).collect()
}

#[test]
fn every_check_is_seen_to_fail() {
    assert_eq!(failed("[[39,13]]"), []);
    assert_eq!(failed("[[47]]"), []);
    assert_eq!(failed("[[35,9],[6,12]]"), [Check::NoLoops, Check::NoOpenAreas]);
    assert_eq!(failed("[[35,9,11],[6,12,14]]"), [Check::AllReachable, Check::NoLoops, Check::NoOpenAreas]);
    assert_eq!(failed("[[39,15]]"), [Check::AllVisited, Check::AllReachable, Check::WallsConsistent]);
    assert_eq!(failed("[[39,5]]"), [Check::BoundariesCorrect]);
    assert_eq!(
        check("[[35,9],[6,12]]").faults[0].cells,
        [(0, 0), (0, 1), (1, 1), (1, 0)].map(|(row, col)| Position::new(row, col))
    );
}

#[test]
fn solid_cells_count_for_nothing() {
    let report = check("[[35,5,13],[14,64,79]]");
    assert!(report.valid);
    assert_eq!((report.counts.cells, report.counts.passages), (4, 3));
}

#[test]
fn evidence_is_capped_and_says_so() {
    let report = maze("kruskal-200x200-1_braid-100").check(CheckOptions::default());
    assert!(report.truncated && report.counts.loops > 1000 && report.faults.len() <= 10);
}

#[test]
fn a_hint_names_the_one_repair_that_helps() {
    let hint = |text| check(text).hint.unwrap_or_default();
    assert!(hint("[[39,15]]").contains("one side only"));
    assert!(hint("9 3 9 3\n10 12 6 10\n14 13 5 6").contains("bits=NESW"));
    assert!(hint("3 10 14\n9 6 7\n3 12 5\n9 10 12").contains("swapped"));
    assert!(hint("12 6 12 6\n5 9 3 5\n1 8 10 3").contains("passages instead of walls"));
    assert_eq!(hint("[[35,9],[6,12]]"), "");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_check_agrees_with_a_naive_one_and_its_evidence_is_true(maze in any_damaged()) {
        let (grid, report) = (maze.grid(), maze.check(CheckOptions::default()));
        let (checks, counts) = naive::check(grid);
        prop_assert_eq!(report.checks().iter().map(|check| check.1).collect::<Vec<_>>(), checks);
        prop_assert_eq!([report.counts.passages, report.counts.regions, report.counts.loops], counts);
        for (check, holds) in report.checks() {
            prop_assert_eq!(holds, report.faults.iter().all(|fault| fault.check != check));
        }
        for fault in report.faults.iter().filter(|fault| !fault.truncated) {
            let cells: Vec<_> = fault.cells.iter().map(|&at| index(grid, at)).collect();
            let linked = |one: usize, other: usize| naive::links(grid, cells[one]).contains(&cells[other % cells.len()]);
            let side = fault.direction.map_or(0, |side| side as usize);
            let distinct = cells.iter().collect::<std::collections::HashSet<_>>().len();
            prop_assert_eq!(distinct, cells.len());
            let is_true = match fault.check {
                Check::AllVisited => grid.cells()[cells[0]] & 15 == 15,
                Check::BoundariesCorrect => naive::beyond(grid, cells[0], side).is_none() && naive::is_open(grid, cells[0], side),
                Check::AllReachable => naive::distances(grid, cells[0]).iter().flatten().count() == cells.len(),
                Check::WallsConsistent => !naive::is_open(grid, cells[0], side) && naive::is_open(grid, cells[1], side ^ 2),
                Check::NoLoops => cells.len() >= 4 && (0..cells.len()).all(|nth| linked(nth, nth + 1)),
                _ => linked(0, 1) && linked(0, 2) && linked(1, 3) && linked(2, 3),
            };
            prop_assert!(is_true, "{:?}", fault);
        }
    }

    #[test]
    fn paths_are_legal_and_shortest(maze in prop_oneof![any_damaged(), any_recipe().prop_map(|recipe| Maze::generate(&recipe))], from: Index, to: Option<Index>) {
        let grid = maze.grid();
        let position = |pick: Index| Position::new(pick.index(grid.cells().len()) / grid.cols(), pick.index(grid.cells().len()) % grid.cols());
        let (from, to) = (position(from), to.map(position));
        let solution = maze.solve(Ends { from: Some(from), to }).unwrap();
        let goal = index(grid, to.unwrap_or_default());
        prop_assert_eq!(solution.path.as_ref().map(|path| path.moves.len()), naive::distances(grid, goal)[index(grid, from)]);
        if let Some(path) = solution.path {
            let cells: Vec<_> = path.cells().map(|at| index(grid, at)).collect();
            prop_assert!(cells.windows(2).all(|pair| naive::links(grid, pair[0]).contains(&pair[1])));
            prop_assert_eq!((cells[0], cells[cells.len() - 1], index(grid, path.to)), (index(grid, from), goal, goal));
        }
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn stats_agree_with_naive_ones(maze in any_damaged()) {
        let (grid, stats) = (maze.grid(), maze.stats(mazed::Ends::default()).unwrap());
        let with = |ways: &[usize]| (0..grid.cells().len()).filter(|&cell| ways.contains(&naive::links(grid, cell).len())).count();
        prop_assert_eq!([stats.dead_ends, stats.corridors, stats.junctions], [with(&[1]), with(&[2]), with(&[3, 4])]);
        let from_exit = naive::distances(grid, 0);
        prop_assert_eq!(stats.solution_length, from_exit[grid.cells().len() - 1]);
        prop_assert!(maze.distances().iter().zip(&from_exit).all(|(&ours, naive)| ours == naive.map_or(u32::MAX, |moves| moves as u32)));
        let longest = &stats.longest_path;
        prop_assert_eq!(naive::distances(grid, index(grid, longest.from))[index(grid, longest.to)], Some(longest.length));
        let reached = (0..from_exit.len()).filter(|&cell| from_exit[cell].is_some());
        let diameter = reached.flat_map(|cell| naive::distances(grid, cell)).flatten().max();
        prop_assert!(!longest.exact || diameter == Some(longest.length));
    }
}

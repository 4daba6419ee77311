use std::collections::HashMap;

use mazed::{Algorithm, CheckOptions, Ends, ErrorCode, Grid, Maze, Recipe};
use proptest::prelude::*;

use crate::{any_recipe, maze, naive, seeded};

fn dead_ends(grid: &Grid) -> usize {
    (0..grid.cells().len()).filter(|&cell| naive::links(grid, cell).len() == 1).count()
}

/// The mean percent of dead ends and the mean longest path, over 200 seeds at 36x36.
fn texture(id: impl Fn(u64) -> String) -> (f64, f64) {
    let stats: Vec<_> = (0..200).map(|seed| maze(&id(seed)).stats(mazed::Ends::default()).unwrap()).collect();
    let mean = |measure: fn(&mazed::Stats) -> usize| stats.iter().map(measure).sum::<usize>() as f64 / 200.0;
    (mean(|stats| stats.dead_ends) / 12.96, mean(|stats| stats.longest_path.length))
}

#[test]
fn each_algorithm_has_its_known_texture() {
    for (name, options, dead_ends, longest) in [
        ("backtracker", "", 10.2, 636.0),
        ("growing-tree", "_newest-100", 10.2, 636.0),
        ("hunt-and-kill", "", 9.6, 309.0),
        ("binary-tree", "", 25.1, 134.0),
        ("sidewinder", "", 27.5, 156.0),
        ("wilson", "", 29.2, 195.0),
        ("aldous-broder", "", 29.2, 195.0),
        ("kruskal", "", 30.4, 170.0),
        ("prim", "", 35.4, 107.0),
    ] {
        let found = texture(|seed| format!("{name}-36x36-{seed}{options}"));
        println!("{name}: {found:?}");
        assert!((found.0 - dead_ends).abs() <= 0.5 && (found.1 / longest - 1.0).abs() <= 0.06, "{name}: {found:?}");
    }
}

#[test]
fn fewer_newest_picks_give_more_dead_ends() {
    let [random, mixed] =
        ["_newest-0", ""].map(|options| texture(|seed| format!("growing-tree-36x36-{seed}{options}")).0);
    assert!(random > mixed + 3.0 && mixed > 13.0, "{random} {mixed}");
}

#[test]
fn the_random_walks_are_uniform_and_kruskal_is_not() {
    let chi_square = |algorithm| {
        let mut counts = HashMap::<_, f64>::new();
        for seed in 0..192 * 500 {
            *counts
                .entry(Maze::generate(&Recipe::new(algorithm, 3, 3, seed).unwrap()).grid().cells().to_vec())
                .or_default() += 1.0;
        }
        assert_eq!(counts.len(), 192);
        counts.values().map(|count| (count - 500.0).powi(2) / 500.0).sum::<f64>()
    };
    // With 191 degrees of freedom, a fair source passes 257 once in a thousand runs.
    assert!(chi_square(Algorithm::Wilson) < 257.0);
    assert!(chi_square(Algorithm::AldousBroder) < 257.0);
    assert!(chi_square(Algorithm::Kruskal) > 257.0);
}

#[test]
fn impossible_recipes_are_refused() {
    assert_eq!("wilson-1x1000000-1".parse::<Recipe>().unwrap_err().code, ErrorCode::TooLarge);
    for id in ["prim-1x9-1_fault-loop", "prim-1x1-1_fault-island", "prim-1x1-1_fault-one-sided-wall"] {
        assert!(id.parse::<Recipe>().unwrap_err().message.contains("needs at least"), "{id}");
    }
}

#[test]
fn nothing_recurses_with_the_size_of_a_maze() {
    let job = || {
        for algorithm in Algorithm::ALL {
            let maze = maze(&format!("{}-200x200-1_braid-1", algorithm.name()));
            assert!(maze.check(CheckOptions::default()).checks.all_reachable);
            assert!(maze.stats(mazed::Ends::default()).unwrap().solution_length >= Some(398));
        }
        assert_eq!(maze("backtracker-1x500000-1").solve(Ends::default()).unwrap().path.unwrap().moves.len(), 499_999);
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(job).unwrap().join().unwrap();
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn every_maze_is_perfect(recipe in any_recipe()) {
        prop_assert_eq!(naive::check(Maze::generate(&recipe).grid()).0, [true; 6]);
    }

    #[test]
    fn the_steps_rebuild_the_maze(recipe in any_recipe(), braid in prop::sample::select(vec!["", "_braid-40"])) {
        let recipe: Recipe = format!("{recipe}{braid}").parse().unwrap();
        let whole = Maze::generate(&recipe);
        let mut grid = Grid::new(whole.grid().rows(), whole.grid().cols(), vec![15; whole.grid().cells().len()]).unwrap();
        for [from, to] in recipe.steps() {
            let side = grid.neighbors(from).find(|&side| from.toward(side) == to).unwrap();
            prop_assert!(!grid.connected_neighbors(from).any(|open| open == side));
            grid.connect(from, side);
        }
        prop_assert_eq!(&grid, whole.grid());
    }

    #[test]
    fn braiding_removes_its_share_of_dead_ends(recipe in any_recipe(), percent in 1..=100usize) {
        let (before, after) = (Maze::generate(&recipe), maze(&format!("{recipe}_braid-{percent}")));
        let (checks, [.., loops]) = naive::check(after.grid());
        prop_assert_eq!(&checks[..4], [true; 4]);
        if before.grid().rows() > 1 && before.grid().cols() > 1 {
            let (was, is) = (dead_ends(before.grid()), dead_ends(after.grid()));
            let wanted = (was * percent).div_ceil(100);
            prop_assert!(loops > 0 && (wanted..=wanted + 1).contains(&(was - is)), "{} to {}", was, is);
        }
    }

    #[test]
    fn each_fault_fails_its_check(recipe in any_recipe(), nth in 0..4usize, braid in prop::sample::select(vec!["", "_braid-100"])) {
        let (fault, check) = [("loop", 4), ("island", 2), ("one-sided-wall", 3), ("border-gap", 1)][nth];
        let is_possible = match fault {
            "loop" => recipe.rows() > 1 && recipe.cols() > 1,
            "border-gap" => true,
            _ => recipe.rows() * recipe.cols() > 1,
        };
        let faulty = format!("{recipe}{braid}_fault-{fault}").parse::<Recipe>();
        prop_assert_eq!(faulty.is_ok(), is_possible);
        if let Ok(faulty) = faulty {
            let (checks, [_, regions, _]) = naive::check(Maze::generate(&faulty).grid());
            prop_assert!(!checks[check] && regions <= 2);
        }
    }

    #[test]
    fn in_a_roomy_maze_a_fault_fails_nothing_else(seed: u64, fault in prop::sample::select(vec!["loop", "island", "one-sided-wall", "border-gap"])) {
        let (checks, _) = naive::check(maze(&format!("backtracker-9x9-{seed}_fault-{fault}")).grid());
        prop_assert_eq!(checks.iter().filter(|holds| !**holds).count(), 1);
    }

    #[test]
    fn the_farthest_start_is_farthest(recipe in any_recipe()) {
        let maze = maze(&format!("{recipe}_start-farthest_braid-10"));
        let length = maze.solve(Ends::default()).unwrap().path.map(|path| path.moves.len());
        prop_assert_eq!(length, naive::distances(maze.grid(), 0).into_iter().max().unwrap());
    }
}

#[test]
fn a_default_end_gives_way_but_a_released_id_keeps_its_meaning() {
    let id = |fields: &str| {
        let request: mazed::RecipeRequest =
            serde_json::from_str(&format!(r#"{{"size": 10, "seed": 1, {fields}}}"#)).unwrap();
        request.check(100).unwrap().to_string()
    };
    for fields in [r#""exit": [9,9]"#, r#""start": [0,0]"#] {
        assert_eq!(id(fields), "backtracker-10x10-1_start-0.0_exit-9.9");
    }
    assert_eq!(id(r#""start": [9,9], "exit": [9,9]"#), "backtracker-10x10-1_exit-9.9");
    for released in ["backtracker-10x10-1_exit-9.9", "backtracker-10x10-1_start-0.0"] {
        let maze = crate::maze(released);
        assert_eq!(maze.grid().start(), maze.grid().exit());
    }
}

#[test]
fn random_and_farthest_ends_keep_the_walls_and_never_meet() {
    let mut pairs = std::collections::HashSet::new();
    for seed in 0..600 {
        let plain = crate::maze(&format!("prim-2x3-{seed}_fault-border-gap"));
        for start in ["", "_start-random", "_start-farthest"] {
            for exit in ["", "_exit-random", "_exit-farthest"] {
                let maze = crate::maze(&format!("prim-2x3-{seed}{start}{exit}_fault-border-gap"));
                let grid = maze.grid();
                let [from, to] = [grid.start(), grid.exit()].map(|at| at.row * 3 + at.col);
                let longest_from = |cell| crate::naive::distances(grid, cell).into_iter().max().unwrap();
                let length = crate::naive::distances(grid, from)[to];
                assert!(from != to && crate::walls_of(&maze) == crate::walls_of(&plain));
                assert_eq!(grid.cells().iter().filter(|&&cell| cell & 32 != 0).count(), 1);
                assert!(!start.ends_with("farthest") || length == longest_from(to));
                assert!(!exit.ends_with("farthest") || length == longest_from(from));
                pairs.extend((start == "_start-random" && exit == "_exit-random").then_some((from, to)));
            }
        }
    }
    assert_eq!(pairs.len(), 6 * 5);
    assert_eq!(crate::maze("prim-1x1-1_start-random_exit-random").grid().cells(), [47]);
}

use mazed::{Algorithm, Direction, Format, Grid, Maze, Position, Recipe, RecipeRequest};
use proptest::prelude::*;
use sha2::{Digest, Sha256};

use crate::{maze, rows_of, seeded, text_of};

fn sha256(bytes: &[u8]) -> String {
    Sha256::digest(bytes).iter().map(|byte| format!("{byte:02x}")).collect()
}

struct SplitMix(u64);

impl SplitMix {
    fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9E3779B97F4A7C15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xBF58476D1CE4E5B9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94D049BB133111EB);
        z ^ (z >> 31)
    }

    fn below(&mut self, bound: usize) -> usize {
        (((self.next() >> 32) * bound as u64) >> 32) as usize
    }
}

/// The stack backtracker as a course teaches it.
fn textbook(rows: usize, cols: usize, seed: u64) -> Grid {
    let (mut grid, mut random) = (Grid::new(rows, cols, vec![15; rows * cols]).unwrap(), SplitMix(seed));
    let mut visited = vec![vec![false; cols]; rows];
    let first = random.below(rows * cols);
    let mut stack = vec![Position::new(first / cols, first % cols)];
    while let Some(cell) = stack.pop() {
        visited[cell.row][cell.col] = true;
        let unvisited: Vec<_> = grid.unvisited_neighbors(cell, |at| visited[at.row][at.col]).collect();
        if !unvisited.is_empty() {
            let side = unvisited[random.below(unvisited.len())];
            grid.connect(cell, side);
            stack.extend([cell, cell.toward(side)]);
        }
    }
    grid
}

#[test]
fn the_published_vectors_match() {
    let mut stream = SplitMix(42);
    assert_eq!([stream.next(), stream.next()], [13679457532755275413, 2949826092126892291]);
    assert_eq!(rows_of(maze("backtracker-3x4-42").grid()), [[35, 9, 3, 9], [10, 6, 12, 10], [14, 7, 5, 12]]);
    assert_eq!(rows_of(maze("backtracker-2x5-0").grid()), [[43, 3, 1, 5, 9], [6, 12, 6, 13, 14]]);
    assert_eq!(rows_of(maze("backtracker-2x2-18446744073709551615").grid()), [[35, 13], [6, 13]]);
    assert_eq!(rows_of(maze("backtracker-1x1-5").grid()), [[47]]);
    assert_eq!(
        sha256(maze("backtracker-100x100-7").grid().cells()),
        "bd1a9c868645466887724f6eb4cc59b567592bd9ed054bd07560a490f236a84a"
    );
    assert_eq!(text_of(&maze("backtracker-3x4-42"), Format::Ascii), " _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\n");
}

/// A released recipe gives the same maze for ever, so no line of the table may ever change.
#[test]
fn the_golden_vectors_in_the_docs_match() {
    let docs = std::fs::read_to_string("docs/generation.md").unwrap();
    let table = docs.split("## Golden vectors").nth(1).unwrap();
    let rows: Vec<Vec<_>> =
        table.lines().filter(|line| line.starts_with("| `")).map(|line| line.split('`').collect()).collect();
    for row in &rows {
        let format = if row[1].contains("_grid-") { mazed::Format::Edges } else { mazed::Format::Bytes };
        assert_eq!(sha256(&maze(row[1]).render(&format.into()).unwrap().to_vec())[..16], *row[3], "{}", row[1]);
    }
    assert!(Algorithm::ALL.iter().all(|algorithm| rows.iter().any(|row| row[1].starts_with(algorithm.name()))));
}

#[test]
fn a_phrase_is_hashed_into_a_seed() {
    let request =
        RecipeRequest { size: Some(5.into()), seed_phrase: Some("hw8/alice".into()), ..RecipeRequest::default() };
    assert_eq!(request.check(100).unwrap().to_string(), "backtracker-5x5-206220471628579");
}

#[test]
fn the_four_neighbour_queries_agree_with_the_drawing() {
    use Direction::{East, North, South, West};
    let maze = maze("backtracker-3x4-42");
    let (grid, at, is_top_row) = (maze.grid(), Position::new(1, 1), |at: Position| at.row == 0);
    assert!(grid.neighbors(Position::new(0, 3)).eq([West, South]));
    assert!(grid.connected_neighbors(at).eq([North, East]));
    assert!(grid.unvisited_neighbors(at, is_top_row).eq([West, South, East]));
    assert!(grid.unvisited_connected_neighbors(at, is_top_row).eq([East]));
}

#[test]
fn an_id_has_one_spelling() {
    let full = "growing-tree-4x5-9_newest-75_start-1.2_exit-3.0_braid-20_fault-one-sided-wall";
    assert_eq!(full.parse::<Recipe>().unwrap().to_string(), full);
    for other in [
        "prim-04x5-9",
        "prim-4x5-+9",
        "Prim-4x5-9",
        "prim-4x5-9_braid-0",
        "prim-4x5-9_start-3.4",
        "prim-4x5-9_braid-5_exit-1.1",
        "prim-0x5-9",
        "prim-4x5",
    ] {
        assert_eq!(other.parse::<Recipe>().unwrap_err().code, mazed::ErrorCode::UnknownId, "{other}");
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_tuned_backtracker_is_the_textbook_one(rows in 1..80usize, cols in 1..80usize, seed: u64) {
        let tuned = Maze::generate(&Recipe::new(Algorithm::Backtracker, rows, cols, seed).unwrap());
        prop_assert_eq!(tuned.grid(), &textbook(rows, cols, seed));
    }
}

//! The library against independent answers: published vectors, naive twins and decoders.

mod accounting;
mod algorithms;
mod analysis;
mod answers;
mod batch;
mod grading;
mod grids;
mod layers;
mod naive;
mod pictures;
mod reading;
mod scores;
mod searches;
mod seed_contract;
mod styles;

use mazed::{Algorithm, Format, Grid, Maze, Recipe};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn maze(id: &str) -> Maze {
    Maze::generate(&id.parse().unwrap())
}

fn rows_of(grid: &Grid) -> Vec<Vec<u8>> {
    grid.cells().chunks(grid.cols()).map(<[u8]>::to_vec).collect()
}

fn walls_of(maze: &Maze) -> Vec<u8> {
    maze.grid().cells().iter().map(|cell| cell & 15).collect()
}

fn text_of(maze: &Maze, format: Format) -> String {
    String::from_utf8(maze.render(&format.into()).unwrap().to_vec()).unwrap()
}

/// A seeded stream for tests, unlike the library's own.
struct Dice(u64);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }

    fn shuffle<T>(&mut self, items: &mut [T]) {
        (1..items.len()).rev().for_each(|last| items.swap(last, self.below(last + 1)));
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() }
}

/// Small and thin shapes, and widths around the 64 cells that fit a word.
fn any_recipe() -> impl Strategy<Value = Recipe> {
    let shape = prop_oneof![
        (1..4usize, 1..4usize),
        (1..14usize, 1..14usize),
        (1..4usize, 60..135usize),
        (60..70usize, 1..3usize)
    ];
    (prop::sample::select(Algorithm::ALL), shape, any::<u64>())
        .prop_map(|(algorithm, (rows, cols), seed)| Recipe::new(algorithm, rows, cols, seed).unwrap())
}

/// A maze with some wall bits flipped, on one side or both.
fn any_damaged() -> impl Strategy<Value = Maze> {
    let blows = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, any::<bool>()), 0..12);
    (any_recipe(), blows).prop_map(|(recipe, blows)| {
        let whole = Maze::generate(&recipe);
        let (grid, mut cells) = (whole.grid(), whole.grid().cells().to_vec());
        for (place, side, both) in blows {
            let cell = place.index(cells.len());
            cells[cell] ^= 1 << side;
            if let Some(beyond) = naive::beyond(grid, cell, side).filter(|_| both) {
                cells[beyond] ^= 1 << (side ^ 2);
            }
        }
        Grid::new(grid.rows(), grid.cols(), cells).unwrap().into()
    })
}

//! What the benchmarks and the baseline service share.

use mazeir::algorithm::DepthFirst;
use mazeir::map::Orthogonal;

/// A maze from the fastest Rust backtracker among the peers.
pub fn mazeir(rows: usize, cols: usize, seed: u64) -> Orthogonal {
    let mut maze = Orthogonal::new(cols, rows);
    // Its generator needs a state with bits set throughout.
    maze.depth_first_with_seed(
        (u128::from(seed) * 2 + 1).wrapping_mul(0x2545_F491_4F6C_DD1D_9E37_79B9_7F4A_7C15).to_le_bytes(),
    );
    maze
}

//! From a recipe to a grid. The order of draws in every file here is frozen: see
//! `docs/generation.md`.

mod braid;
mod canvas;
mod fault;
mod id;
mod random;
mod recipe;
mod request;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

pub use fault::Defect;
pub use recipe::{Recipe, Start};
pub use request::{RecipeRequest, Seed, Whole};

use crate::analyze::Flood;
use crate::cancel::{Cancel, Cancelled};
use crate::maze::{Grid, Position};
use canvas::{Canvas, Step};
use random::Random;

/// Registers the algorithms. Each module has a `carve` function and an `EFFORT_PER_CELL`.
macro_rules! algorithms {
    ($($(#[$doc:meta])* $name:literal => $variant:ident in $module:ident,)*) => {
        /// A way to carve a perfect maze.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema, clap::ValueEnum)]
        #[serde(rename_all = "kebab-case")]
        pub enum Algorithm {
            $($(#[$doc])* $variant,)*
        }

        impl Algorithm {
            /// Every algorithm, the default first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name in recipes and ids.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            fn effort_per_cell(self) -> usize {
                match self { $(Self::$variant => $module::EFFORT_PER_CELL,)* }
            }

            fn carve<const LOG: bool>(self, canvas: &mut Canvas<LOG>, random: &mut Random, cancel: &Cancel) -> Result<(), Cancelled> {
                match self { $(Self::$variant => $module::carve(canvas, random, cancel),)* }
            }
        }
    };
}

mod aldous_broder;
mod backtracker;
mod binary_tree;
mod eller;
mod growing_tree;
mod hunt_and_kill;
mod kruskal;
mod prim;
mod recursive_division;
mod sidewinder;
mod wilson;

algorithms! {
    /// Long winding corridors and few dead ends.
    "backtracker" => Backtracker in backtracker,
    /// An even texture with many short dead ends.
    "kruskal" => Kruskal in kruskal,
    /// Short twigs that radiate from one cell.
    "prim" => Prim in prim,
    /// Every perfect maze is equally likely.
    "wilson" => Wilson in wilson,
    /// Every perfect maze is equally likely; slower than wilson.
    "aldous-broder" => AldousBroder in aldous_broder,
    /// An even texture, built row by row.
    "eller" => Eller in eller,
    /// Long corridors with shorter solutions than the backtracker's.
    "hunt-and-kill" => HuntAndKill in hunt_and_kill,
    /// From twigs to corridors, set by `newest`.
    "growing-tree" => GrowingTree in growing_tree,
    /// An open top row and a vertical grain.
    "sidewinder" => Sidewinder in sidewinder,
    /// An open top row and left column, and a diagonal drift.
    "binary-tree" => BinaryTree in binary_tree,
    /// Long straight walls and nested boxes.
    "recursive-division" => RecursiveDivision in recursive_division,
}

impl Recipe {
    /// The grid, which is the same for the same recipe for ever.
    pub(crate) fn grid(&self, cancel: &Cancel) -> Result<Grid, Cancelled> {
        let (mut grid, _, mut random) = self.carve::<false>(cancel)?;
        grid.start = match self.start {
            Start::At(position) => position,
            Start::Farthest => grid.position(Flood::new(&grid).spread([grid.index(self.exit)], |_, _| {})),
        };
        if let Some(defect) = self.fault {
            defect.plant(&mut grid, &mut random);
        }
        Ok(grid)
    }

    /// The passages in the order they were carved, each as the cell left and the cell entered.
    /// Braiding comes last. A planted fault is not carved, so it is not here.
    pub fn steps(&self) -> impl Iterator<Item = [Position; 2]> + use<> {
        Cancel::never(|cancel| self.steps_or_cancel(cancel))
    }

    pub(crate) fn steps_or_cancel(
        &self,
        cancel: &Cancel,
    ) -> Result<impl Iterator<Item = [Position; 2]> + use<>, Cancelled> {
        let recipe = *self;
        Ok(self.carve::<true>(cancel)?.1.into_iter().map(move |step| {
            let from = step.position(&recipe);
            [from, from.toward(step.side())]
        }))
    }

    fn carve<const LOG: bool>(&self, cancel: &Cancel) -> Result<(Grid, Vec<Step>, Random), Cancelled> {
        let mut random = Random(self.seed);
        let mut canvas = Canvas::<LOG>::new(self);
        self.algorithm.carve(&mut canvas, &mut random, cancel)?;
        let (cells, mut steps) = canvas.into_walls();
        let mut grid = Grid::carved(self.rows, self.cols, cells, self.exit);
        if self.braid > 0 {
            braid::braid(&mut grid, self.braid, &mut random, |at, side| {
                if LOG {
                    steps.push(Step::at(self, at, side));
                }
            });
        }
        Ok((grid, steps, random))
    }

    /// A measure of the work in carving, about a nanosecond to the unit. It decides how long a batch
    /// searches, and so which searches succeed: it is frozen, like the order of draws.
    pub(crate) fn effort(&self) -> usize {
        let reworking = if self.is_reworked() { 15 } else { 0 };
        let walking = if self.walks_at_random() { 25 * self.rows.max(self.cols).pow(2) } else { 0 };
        (self.algorithm.effort_per_cell() + reworking) * self.cells() + walking + 10 * self.rows
    }

    /// Whether more passes follow the carving.
    pub(crate) fn is_reworked(&self) -> bool {
        self.braid > 0 || self.fault.is_some() || self.start == Start::Farthest
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The flag is set while the algorithm is under way, so a check at its beginning is not enough.
    #[test]
    fn every_algorithm_stops_half_way_when_cancelled() {
        for &algorithm in Algorithm::ALL {
            let recipe = Recipe::new(algorithm, 3000, 3000, 1).unwrap();
            let stopped_half_way = |delay_micros: u64| {
                let mut canvas = Canvas::<true>::new(&recipe);
                let cancel = Cancel::default();
                let outcome = std::thread::scope(|scope| {
                    scope.spawn(|| {
                        std::thread::sleep(std::time::Duration::from_micros(delay_micros));
                        cancel.set();
                    });
                    algorithm.carve(&mut canvas, &mut Random(1), &cancel)
                });
                outcome == Err(Cancelled) && (1..recipe.cells() - 1).contains(&canvas.log.len())
            };
            assert!((0..16).any(|doublings| stopped_half_way(100 << doublings)), "{recipe}");
        }
    }
}

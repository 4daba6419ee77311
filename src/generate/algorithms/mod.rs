//! The algorithms, one file each. A file has `TRAITS` and `carve`, and is registered here.
//!
//! A `carve` that takes any `Layout` is registered for `any` grid. The others need whole `rectangles` of squares.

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
#[cfg(test)]
mod tests;
mod toolkit;
mod wilson;

pub use toolkit::Context;
use toolkit::{Cancelled, Canvas, Layout, Log, Random, SquareLayout, Traits};

use crate::names::named_enum;

/// The first expression for an algorithm that works on any grid, and else the second.
macro_rules! by_grids {
    (any, $any:expr, $rectangles:expr) => {
        $any
    };
    (rectangles, $any:expr, $rectangles:expr) => {
        $rectangles
    };
}

macro_rules! algorithms {
    ($($(#[doc = $description:literal])* $variant:ident = $name:literal in $module:ident for $grids:ident,)*) => {
        named_enum! {
            /// A way to carve a perfect maze.
            pub enum Algorithm {
                $($(#[doc = $description])* $variant = $name,)*
            }
        }

        impl Algorithm {
            pub(crate) fn traits(self) -> Traits {
                match self { $(Self::$variant => $module::TRAITS,)* }
            }

            pub(crate) fn works_on_any_grid(self) -> bool {
                match self { $(Self::$variant => by_grids!($grids, true, false),)* }
            }

            #[inline(never)]
            pub(crate) fn carve_any<L: Layout>(
                self,
                canvas: &mut Canvas<L, impl Log>,
                random: &mut Random,
                context: Context,
            ) -> Result<(), Cancelled> {
                match self {
                    $(Self::$variant => by_grids!($grids, $module::carve(canvas, random, context), unreachable!("no recipe has this")),)*
                }
            }

            pub(crate) fn carve(
                self,
                canvas: &mut Canvas<SquareLayout, impl Log>,
                random: &mut Random,
                context: Context,
            ) -> Result<(), Cancelled> {
                $(
                    // In a function of its own, the compiler can keep the canvas's fields in registers.
                    #[inline(never)]
                    fn $module(canvas: &mut Canvas<SquareLayout, impl Log>, random: &mut Random, context: Context) -> Result<(), Cancelled> {
                        $module::carve(canvas, random, context)
                    }
                )*
                match self { $(Self::$variant => $module(canvas, random, context),)* }
            }
        }
    };
}

algorithms! {
    /// Long winding corridors and few dead ends.
    Backtracker = "backtracker" in backtracker for any,
    /// An even texture with many short dead ends.
    Kruskal = "kruskal" in kruskal for any,
    /// Short twigs that radiate from one cell.
    Prim = "prim" in prim for any,
    /// Every perfect maze is equally likely.
    Wilson = "wilson" in wilson for any,
    /// Every perfect maze is equally likely; slower than wilson.
    AldousBroder = "aldous-broder" in aldous_broder for any,
    /// An even texture, built row by row.
    Eller = "eller" in eller for rectangles,
    /// Long corridors with shorter solutions than the backtracker's.
    HuntAndKill = "hunt-and-kill" in hunt_and_kill for any,
    /// From twigs to corridors, set by `newest`.
    GrowingTree = "growing-tree" in growing_tree for any,
    /// An open top row and a vertical grain.
    Sidewinder = "sidewinder" in sidewinder for rectangles,
    /// An open top row and left column, and a diagonal drift.
    BinaryTree = "binary-tree" in binary_tree for rectangles,
    /// Long straight walls and nested boxes.
    RecursiveDivision = "recursive-division" in recursive_division for rectangles,
}

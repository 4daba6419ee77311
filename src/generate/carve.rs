//! Follows a recipe: carves, braids, places the ends and plants a defect, in that order.

use super::algorithms::Context;
use super::braid::braid;
use super::canvas::{Canvas, Log};
use super::ends;
use super::random::Random;
use super::recipe::Recipe;
use super::square_layout::SquareLayout;
use crate::cancel::{Cancel, Cancelled};
use crate::grid::{Direction, Grid, Position, Side, Topology};

impl Recipe {
    /// The grid, which is the same for the same recipe for ever.
    pub(crate) fn grid(&self, cancel: &Cancel) -> Result<Grid, Cancelled> {
        let mut random = Random::new(self.seed);
        let (mut grid, ()) = self.carve_and_braid((), &mut random, cancel)?;
        ends::place(self, &mut grid);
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
        let (_, log) = self.carve_and_braid(Vec::with_capacity(self.cells()), &mut Random::new(self.seed), cancel)?;
        let layout = SquareLayout::new(self.rows, self.cols);
        Ok(log.into_iter().map(move |passage| {
            let (cell, side) = SquareLayout::unpack(passage);
            let from = layout.position(cell);
            [from, from.toward(Direction::from_index(side))]
        }))
    }

    fn carve_and_braid<G: Log>(&self, log: G, random: &mut Random, cancel: &Cancel) -> Result<(Grid, G), Cancelled> {
        let mut canvas = Canvas::new(SquareLayout::new(self.rows, self.cols), log);
        self.algorithm.carve(&mut canvas, random, Context { newest_percent: self.newest.into(), cancel })?;
        let mut grid = Grid::carved(self.rows, self.cols, canvas.walls(), self.exit.position().unwrap_or_default());
        if self.braid > 0 {
            braid(&mut grid, self.braid, random, |at, side| {
                canvas.log.note(SquareLayout::pack(canvas.layout.cell_at(at.row, at.col), side as Side));
            });
        }
        Ok((grid, canvas.log))
    }
}

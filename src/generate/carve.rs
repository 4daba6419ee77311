//! Follows a recipe: carves, braids, places the ends and plants a defect, in that order.

use super::algorithms::Context;
use super::braid::braid;
use super::canvas::{Canvas, Log};
use super::layout::{Layout, Rows};
use super::other_layouts::{HexLayout, TriangleLayout};
use super::outlined::Outlined;
use super::random::Random;
use super::recipe::Recipe;
use super::square_layout::SquareLayout;
use super::{ends, outline};
use crate::cancel::{Cancel, Cancelled};
use crate::grid::cell::{SOLID, WALLS};
use crate::grid::rings::{self, Rings};
use crate::grid::{Grid, KEPT_SIDES, Mesh, Position, Tiling, Topology};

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
        let mesh = self.mesh;
        Ok(log.into_iter().map(move |passage| {
            let (cell, side) = Mesh::unpack(passage);
            let from = mesh.position(cell);
            [from, mesh.beyond(from, side).expect("a passage leads to a cell")]
        }))
    }

    /// The log is in the numbers of the recipe's [`Mesh`].
    fn carve_and_braid<G: Log>(&self, log: G, random: &mut Random, cancel: &Cancel) -> Result<(Grid, G), Cancelled> {
        let mesh = self.mesh;
        let context = Context { newest_percent: self.newest.into(), cancel };
        let (cells, mut log) = match mesh.tiling {
            Tiling::Square if self.outline.is_none() => {
                let mut canvas = Canvas::new(SquareLayout::new(mesh.rows, mesh.cols), log);
                self.algorithm.carve(&mut canvas, random, context)?;
                (canvas.walls(), self.renumbered(canvas, SquareLayout::position))
            }
            Tiling::Square => self.carve_rows(SquareLayout::new(mesh.rows, mesh.cols), log, random, context)?,
            Tiling::Hex => self.carve_rows(HexLayout::new(mesh), log, random, context)?,
            Tiling::Triangle => self.carve_rows(TriangleLayout::new(mesh), log, random, context)?,
            Tiling::Polar => {
                let mut canvas = Canvas::new(Rings::new(mesh.rows), log);
                self.algorithm.carve_any(&mut canvas, random, context)?;
                canvas.finish();
                let cells = (0..mesh.cell_count()).map(|cell| canvas.open_sides(cell, KEPT_SIDES)).collect();
                (cells, self.renumbered(canvas, |_, cell| rings::position_of(cell)))
            }
        };
        let mut grid = Grid::on_mesh(mesh, cells);
        if self.braid > 0 {
            braid(&mut grid, self.braid, random, |cell, side| log.note(Mesh::pack(cell, side)));
        }
        Ok((grid, log))
    }

    fn carve_rows<R: Rows, G: Log>(
        &self,
        rows: R,
        log: G,
        random: &mut Random,
        context: Context,
    ) -> Result<(Vec<u8>, G), Cancelled> {
        let mesh = self.mesh;
        let mut canvas = Canvas::new(Outlined::new(rows, outline::spans(mesh, self.outline.as_ref())), log);
        self.algorithm.carve_any(&mut canvas, random, context)?;
        canvas.finish();
        // Only a square's byte has walls; the others have passages.
        let (sides, closed) = if R::SIDES == Tiling::Square.sides() { (R::SIDES, WALLS) } else { (KEPT_SIDES, 0) };
        let mut cells = vec![SOLID | closed; mesh.cell_count()];
        for span in &canvas.layout.spans {
            let own_cells = &mut cells[span.row * mesh.cols..][span.cols.clone()];
            for (cell, slot) in own_cells.iter_mut().zip(canvas.layout.slots_of(span)) {
                *cell = closed ^ canvas.open_sides(slot, sides);
            }
        }
        Ok((cells, self.renumbered(canvas, |layout, slot| layout.rows.position(slot))))
    }

    fn renumbered<L: Layout, G: Log>(&self, canvas: Canvas<L, G>, position: impl Fn(&L, usize) -> Position) -> G {
        let Canvas { layout, mut log, .. } = canvas;
        log.rewrite(|passage| {
            let (slot, side) = L::unpack(passage);
            Mesh::pack(self.mesh.index(position(&layout, slot)), side)
        });
        log
    }
}

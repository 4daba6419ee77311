//! A maze on any grid as fills and strokes, which SVG, PNG and PDF then only have to spell.

use std::io;

use super::color::Color;
use super::geometry::{CORRIDOR, Geometry, Stroke};
use super::runs::Runs;
use super::scene::Scene;
use super::style::ink;
use crate::grid::cell::SOLID;
use crate::grid::mesh::points_up;
use crate::grid::{KEPT_SIDES, Position, Side, Tiling, bits};

/// A pen is lifted after this many strokes, since every format or library has a limit on one path.
const STROKES_PER_PATH: usize = 10_000;

pub trait Pen {
    /// For a format that needs to know before the first stroke of a path.
    fn begin(&mut self, _color: Color, _width: f32) {}
    fn add(&mut self, stroke: Stroke);
    /// Draws what has been added, with round ends.
    fn stroke(&mut self, color: Color, width: f32) -> io::Result<()>;
    /// Fills the outline that has been added.
    fn fill(&mut self, color: Color) -> io::Result<()>;
}

pub struct Figure<'a> {
    pub scene: &'a Scene<'a>,
    pub geometry: Geometry,
    /// The corners of the box around the walls.
    pub least: [f32; 2],
    pub size: [f32; 2],
    pub wall_width: f32,
    heat: Vec<u8>,
}

impl<'a> Figure<'a> {
    pub fn new(scene: &'a Scene<'a>) -> Self {
        let geometry = Geometry::new(scene.grid.mesh);
        let wall_width = scene.style.wall as f32 / pixels_per_unit(scene);
        let mesh = scene.grid.mesh;
        let [least, most] = if mesh.is_square() && !scene.is_cut_out {
            [[0, 0], [mesh.cols, mesh.rows].map(|cells| cells as i32 * CORRIDOR)]
        } else {
            geometry.bounds(scene.grid)
        };
        let size = [0, 1].map(|axis| (most[axis] - least[axis]) as f32 + wall_width);
        Self {
            scene,
            geometry,
            least: least.map(|least| least as f32 - wall_width / 2.0),
            size,
            wall_width,
            heat: scene.heat(),
        }
    }

    pub fn pixels_per_unit(&self) -> f32 {
        pixels_per_unit(self.scene)
    }

    /// The width and the height in pixels.
    pub fn pixels(&self) -> [usize; 2] {
        self.size.map(|units| ((units * self.pixels_per_unit()).round() as usize).max(1))
    }

    pub fn draw(&self, pen: &mut impl Pen, shows_path: bool) -> io::Result<()> {
        let palette = self.scene.style.palette();
        self.floors(pen, &palette)?;
        let mut walls =
            Line { pen, color: palette[usize::from(ink::WALL)], width: self.wall_width, count: 0, status: Ok(()) };
        if self.scene.grid.mesh.is_square() {
            self.runs(Runs::WALLS, 0, &mut walls)?
        } else {
            self.walls(&mut walls)?
        }
        walls.finish()?;
        if !shows_path {
            return Ok(());
        }
        let width = self.scene.style.path_width() as f32 / self.pixels_per_unit();
        let mut path = Line { pen, color: palette[usize::from(ink::PATH)], width, count: 0, status: Ok(()) };
        match &self.scene.path {
            Some(way) if !self.scene.grid.mesh.is_square() => {
                self.geometry.for_each_stroke_along(way.cells(), |stroke| path.add(stroke))
            }
            None if !self.scene.grid.mesh.is_square() => {}
            _ => self.runs(Runs::PATH, CORRIDOR / 2, &mut path)?,
        }
        path.finish()
    }

    fn floors(&self, pen: &mut impl Pen, palette: &[Color]) -> io::Result<()> {
        let grid = self.scene.grid;
        let mut fill = |at: Position, ink: u8| {
            pen.begin(palette[usize::from(ink)], 1.0);
            self.geometry.sides_in_turn(at).iter().for_each(|&side| pen.add(self.geometry.side(at, side)));
            pen.fill(palette[usize::from(ink)])
        };
        for (at, &ink) in grid.mesh.positions().zip(&self.heat).filter(|&(_, &ink)| ink != ink::BACKGROUND) {
            fill(at, ink)?;
        }
        // The wall tiles of a map that was read.
        if grid.mesh.is_square() {
            bits::places(&self.scene.cells, SOLID).try_for_each(|cell| fill(grid.position(cell), ink::WALL))?;
        }
        if self.scene.style.markers {
            fill(grid.start(), ink::START)?;
            grid.exits().try_for_each(|exit| fill(grid.position(exit), ink::EXIT))?;
        }
        Ok(())
    }

    fn runs<P: Pen>(&self, runs: Runs, offset: i32, line: &mut Line<P>) -> io::Result<()> {
        let point = |(col, row): (usize, usize)| [col, row].map(|cells| cells as i32 * CORRIDOR + offset);
        runs.for_each(self.scene, line, Line::status, |line, from, to| line.add(Stroke::line(point(from), point(to))))
    }

    /// Each wall once: from the cell that keeps it, or from its only cell.
    fn walls<P: Pen>(&self, line: &mut Line<P>) -> io::Result<()> {
        let grid = self.scene.grid;
        let mesh = grid.mesh;
        let is_whole = self.scene.recipe.is_none_or(|recipe| recipe.outline.is_none());
        for row in 0..mesh.rows {
            let cells = &grid.cells[mesh.index(Position::new(row, 0))..][..mesh.length_of(row)];
            for (col, &cell) in cells.iter().enumerate().filter(|(_, cell)| *cell & SOLID == 0) {
                let at = Position::new(row, col);
                let own = own_sides(mesh.tiling, at);
                let mut walls = own & !cell;
                let is_inside = is_whole
                    && row > 0
                    && row + 1 < mesh.rows
                    && (mesh.tiling == Tiling::Polar || (col > 0 && col + 1 < mesh.cols));
                if !is_inside {
                    let others = self.geometry.sides_in_turn(at).iter().filter(|&&side| own >> side & 1 == 0);
                    others.filter(|&&side| grid.floor_beyond(at, side).is_none()).for_each(|side| walls |= 1 << side);
                    self.scene.doors.iter().filter(|door| door.0 == at).for_each(|(_, side)| walls &= !(1 << side));
                }
                bits::ones(walls.into()).for_each(|side: Side| line.add(self.geometry.side(at, side)));
            }
            line.status()?;
        }
        Ok(())
    }
}

/// Among the sides that a cell keeps, those that it draws. A neighbour draws the others.
#[inline]
fn own_sides(tiling: Tiling, at: Position) -> u8 {
    match tiling {
        Tiling::Triangle if points_up(at) => 0b001,
        Tiling::Triangle => 0b101,
        Tiling::Polar if at.row == 0 => 0,
        Tiling::Polar => 0b011,
        _ => (1 << KEPT_SIDES) - 1,
    }
}

fn pixels_per_unit(scene: &Scene) -> f32 {
    (scene.style.scale + scene.style.wall) as f32 / CORRIDOR as f32
}

/// Strokes of one colour and width. Like a buffer, it keeps an error until it is asked.
struct Line<'a, P> {
    pen: &'a mut P,
    color: Color,
    width: f32,
    count: usize,
    status: io::Result<()>,
}

impl<P: Pen> Line<'_, P> {
    #[inline]
    fn add(&mut self, stroke: Stroke) {
        if self.status.is_err() {
            return;
        }
        if self.count == 0 {
            self.pen.begin(self.color, self.width);
        }
        self.pen.add(stroke);
        self.count += 1;
        if self.count == STROKES_PER_PATH {
            self.count = 0;
            self.status = self.pen.stroke(self.color, self.width);
        }
    }

    fn status(&mut self) -> io::Result<()> {
        std::mem::replace(&mut self.status, Ok(()))
    }

    fn finish(mut self) -> io::Result<()> {
        self.status()?;
        if self.count > 0 { self.pen.stroke(self.color, self.width) } else { Ok(()) }
    }
}

//! Where the cells and sides of hexagons, triangles and rings lie. A corridor is about 100 units wide.

use std::f64::consts::TAU;

use crate::grid::cell::SOLID;
use crate::grid::mesh::{BASE, points_up};
use crate::grid::rings::{self, ANTICLOCKWISE, CLOCKWISE, INWARD, OUTWARD};
use crate::grid::{Grid, Mesh, Position, Side, Tiling};

pub const CORRIDOR: i32 = 100;

/// To the right, and down.
pub type Point = [i32; 2];

#[derive(Clone, Copy)]
pub struct Stroke {
    pub from: Point,
    pub to: Point,
    /// For an arc, which goes the short way round the origin; 0 for a straight line.
    pub radius: i32,
}

impl Stroke {
    pub fn line(from: Point, to: Point) -> Self {
        Self { from, to, radius: 0 }
    }

    pub fn is_clockwise(self) -> bool {
        i64::from(self.from[0]) * i64::from(self.to[1]) > i64::from(self.from[1]) * i64::from(self.to[0])
    }

    pub fn middle(self) -> [f32; 2] {
        let middle = [0, 1].map(|axis| (self.from[axis] + self.to[axis]) as f32 / 2.0);
        let stretch = if self.radius == 0 { 1.0 } else { self.radius as f32 / middle[0].hypot(middle[1]) };
        middle.map(|coordinate| coordinate * stretch)
    }

    /// The two handles of the cubic curve that follows an arc.
    pub fn handles(self) -> [[f32; 2]; 2] {
        let [[x0, y0], [x1, y1]] = [self.from, self.to].map(|point| point.map(f64::from));
        let angle = (x0 * y1 - y0 * x1).atan2(x0 * x1 + y0 * y1);
        let reach = 4.0 / 3.0 * (angle / 4.0).tan();
        [[x0 - reach * y0, y0 + reach * x0], [x1 + reach * y1, y1 - reach * x1]]
            .map(|point| point.map(|value| value as f32))
    }
}

pub struct Geometry {
    pub mesh: Mesh,
    /// For rings: the sine and the cosine of each half place of the last ring.
    directions: Vec<(f64, f64)>,
}

/// From a hexagon's middle, anticlockwise from the top. Side `n` runs from corner `n` to the next.
const HEX_CORNERS: [Point; 7] = [[0, -58], [-50, -29], [-50, 29], [0, 58], [50, 29], [50, -29], [0, -58]];

/// The width and the height of a whole grid, in corridors.
pub fn extent(mesh: Mesh) -> (f64, f64) {
    let (across, down) = mesh.tiling.spacing();
    let (width, height) = match mesh.tiling {
        Tiling::Square => (mesh.cols * across, mesh.rows * down),
        Tiling::Hex => (mesh.cols * across + across / 2, mesh.rows * down + down / 3),
        Tiling::Triangle => ((mesh.cols + 1) * across, mesh.rows * down),
        Tiling::Polar => (2 * mesh.rows * across, 2 * mesh.rows * down),
    };
    (width as f64 / f64::from(CORRIDOR), height as f64 / f64::from(CORRIDOR))
}

impl Geometry {
    pub fn new(mesh: Mesh) -> Self {
        let count = if mesh.tiling == Tiling::Polar { 2 * rings::length_of(mesh.rows) } else { 0 };
        Self { mesh, directions: (0..count).map(|nth| (TAU * nth as f64 / count as f64).sin_cos()).collect() }
    }

    /// The least and the greatest coordinates of the cells that are not solid.
    pub fn bounds(&self, grid: &Grid) -> [Point; 2] {
        if self.mesh.tiling == Tiling::Polar {
            return [-1, 1].map(|sign| [sign * self.mesh.rows as i32 * CORRIDOR; 2]);
        }
        let (mut least, mut most) = ([i32::MAX; 2], [i32::MIN; 2]);
        for (row, cells) in grid.cells.chunks(self.mesh.cols).enumerate() {
            let is_floor = |cell: &u8| cell & SOLID == 0;
            let outermost = [cells.iter().position(is_floor), cells.iter().rposition(is_floor)];
            for at in outermost.into_iter().flatten().map(|col| Position::new(row, col)) {
                for corner in self.sides_in_turn(at).iter().map(|&side| self.side(at, side).from) {
                    least = [0, 1].map(|axis| least[axis].min(corner[axis]));
                    most = [0, 1].map(|axis| most[axis].max(corner[axis]));
                }
            }
        }
        [least, most]
    }

    /// The point that lies `half_places` of that ring clockwise from the top.
    #[inline]
    fn on_ring(&self, ring: usize, half_places: usize, radius: i32) -> Point {
        let step = self.directions.len() / (2 * rings::length_of(ring.max(1)));
        let (sine, cosine) = self.directions.get(half_places * step).copied().unwrap_or((0.0, 1.0));
        [sine, -cosine].map(|share| (share * f64::from(radius) + 0.5f64.copysign(share)) as i32)
    }

    /// Where a cell's row and column put it.
    #[inline]
    fn anchor(&self, at: Position) -> Point {
        let (across, down) = self.mesh.tiling.spacing();
        let shift = if self.mesh.tiling == Tiling::Hex { at.row % 2 * across / 2 } else { 0 };
        [(at.col * across + shift) as i32, (at.row * down) as i32]
    }

    pub fn middle(&self, at: Position) -> Point {
        let [x, y] = self.anchor(at);
        let height = self.mesh.tiling.spacing().1 as i32;
        match self.mesh.tiling {
            Tiling::Square => [x + CORRIDOR / 2, y + CORRIDOR / 2],
            Tiling::Hex => [x, y],
            Tiling::Triangle => [x, y + if points_up(at) { 2 * height / 3 } else { height / 3 }],
            Tiling::Polar if at.row == 0 => [0, 0],
            Tiling::Polar => self.on_ring(at.row, 2 * at.col + 1, middle_radius(at.row)),
        }
    }

    /// A cell's sides, each of which ends where the next begins.
    pub fn sides_in_turn(&self, at: Position) -> &'static [Side] {
        match self.mesh.tiling {
            Tiling::Square => &[0, 3, 2, 1],
            Tiling::Triangle => &[0, BASE, 1],
            Tiling::Polar if at.row > 0 && self.splits(at.row) => {
                &[INWARD, CLOCKWISE, OUTWARD + 1, OUTWARD, ANTICLOCKWISE]
            }
            Tiling::Polar if at.row > 0 => &[INWARD, CLOCKWISE, OUTWARD, ANTICLOCKWISE],
            Tiling::Hex | Tiling::Polar => &[0, 1, 2, 3, 4, 5],
        }
    }

    fn splits(&self, ring: usize) -> bool {
        ring + 1 < self.mesh.rows && rings::length_of(ring + 1) > rings::length_of(ring)
    }

    #[inline]
    pub fn side(&self, at: Position, side: Side) -> Stroke {
        let [x, y] = self.anchor(at);
        let between = |from: Point, to: Point| Stroke::line([x + from[0], y + from[1]], [x + to[0], y + to[1]]);
        match self.mesh.tiling {
            Tiling::Square => {
                let [from, to] = [[[0, 0], [1, 0]], [[0, 1], [0, 0]], [[1, 1], [0, 1]], [[1, 0], [1, 1]]][side];
                between(from.map(|unit| unit * CORRIDOR), to.map(|unit| unit * CORRIDOR))
            }
            Tiling::Hex => between(HEX_CORNERS[side], HEX_CORNERS[side + 1]),
            Tiling::Triangle => {
                let (half, height) = self.mesh.tiling.spacing();
                let (half, height) = (half as i32, height as i32);
                let (tip, base) = if points_up(at) { (0, height) } else { (height, 0) };
                let [from, to] =
                    [[[0, tip], [-half, base]], [[half, base], [0, tip]], [[-half, base], [half, base]]][side];
                between(from, to)
            }
            Tiling::Polar => self.side_in_rings(at, side),
        }
    }

    #[inline]
    fn side_in_rings(&self, Position { row: ring, col: place }: Position, side: Side) -> Stroke {
        let (inner, outer) = (ring as i32 * CORRIDOR, (ring as i32 + 1) * CORRIDOR);
        let point = |half_places, radius| self.on_ring(ring, 2 * place + half_places, radius);
        let arc = |from, to, radius| Stroke { from: point(from, radius), to: point(to, radius), radius };
        match side {
            _ if ring == 0 => arc(2 * side, 2 * side + 2, outer),
            INWARD => arc(0, 2, inner),
            CLOCKWISE => Stroke::line(point(2, inner), point(2, outer)),
            ANTICLOCKWISE => Stroke::line(point(0, outer), point(0, inner)),
            OUTWARD => arc(if self.splits(ring) { 1 } else { 2 }, 0, outer),
            _ => arc(2, 1, outer),
        }
    }

    /// The line through the corridors along `cells`. Each stroke begins where the last has ended.
    pub fn for_each_stroke_along(&self, mut cells: impl Iterator<Item = Position>, mut draw: impl FnMut(Stroke)) {
        let Some(mut at) = cells.next() else { return };
        let mut pen = self.middle(at);
        let mut draw_to = |to: Point, radius: i32| draw(Stroke { from: std::mem::replace(&mut pen, to), to, radius });
        let within =
            |at: Position| if self.mesh.tiling == Tiling::Polar && at.row > 0 { middle_radius(at.row) } else { 0 };
        for next in cells {
            if self.mesh.tiling == Tiling::Polar && next.row != at.row {
                // Between rings the way is radial, through the middle of the outer cell.
                let outer = at.max(next);
                let on = |ring: Position| self.on_ring(outer.row, 2 * outer.col + 1, within(ring));
                draw_to(on(at), within(at));
                draw_to(on(next), 0);
            } else {
                let side = self.mesh.side_toward(at, next).expect("a path goes from neighbour to neighbour");
                draw_to(self.side(at, side).middle().map(|coordinate| coordinate.round() as i32), within(at));
            }
            at = next;
        }
        draw_to(self.middle(at), within(at));
    }
}

fn middle_radius(ring: usize) -> i32 {
    ring as i32 * CORRIDOR + CORRIDOR / 2
}

//! A grid of tiles, taken one cell per tile or as a lattice.

use std::collections::BTreeSet;

use super::markers;
use super::reading::{Reading, Text};
use super::table::{CHARACTER, Table};
use crate::error::Result;
use crate::grid::Family;
use crate::grid::cell::{EAST, NORTH, SOLID, SOUTH, WALLS, WEST};

/// The floor that fills out a short row.
pub const PADDING: u8 = 0;
pub const USUAL_WALLS: &str = "#%█▓■⬛🧱Xx";

pub struct TileMap {
    pub cols: usize,
    pub tiles: Vec<u8>,
    pub places: Vec<u32>,
    pub walls: Walls,
    pub end: usize,
}

/// Which characters are walls, and which may appear at all.
pub struct Walls {
    walls: [bool; 256],
    allowed: [bool; 256],
    /// An unusual wall character, which has to prove itself by making up the border.
    guess: Option<u8>,
}

impl Walls {
    /// The `wall` option, else the commonest usual wall in `sample`, else 1, else the commonest character.
    pub fn among(text: Text, sample: impl Iterator<Item = u8>) -> Self {
        let sheet = text.sheet;
        if let Some(given) = &text.options.wall {
            return Self { walls: sheet.set_of(given), allowed: [true; 256], guess: None };
        }
        let mut counts = [0usize; 256];
        sample.for_each(|byte| counts[usize::from(byte)] += 1);
        let commonest = |among: &dyn Fn(usize) -> bool| {
            (0..256).filter(|&code| counts[code] > 0 && among(code)).max_by_key(|&code| counts[code])
        };
        let (usual, floors) = (sheet.set_of(USUAL_WALLS), sheet.set_of(markers::FLOORS));
        let likeliest =
            commonest(&|code| !floors[code] && !super::sheet::is_separator(code as u8) && code != usize::from(b'.'));
        let digit = [b'1', b'0'].map(usize::from).into_iter().find(|&digit| counts[digit] > 0);
        let zeros_and_ones = counts[usize::from(b'0')] + counts[usize::from(b'1')];
        // A few X's among other walls are marks, and a few digits are a size line.
        let is_common =
            |&code: &usize| 4 * counts[code] >= likeliest.map_or(0, |most| counts[most]).max(zeros_and_ones);
        let known = commonest(&|code| usual[code]).filter(is_common);
        let wall =
            known.or(likeliest.filter(|&code| counts[code] > zeros_and_ones)).or(digit).unwrap_or(usize::from(b'#'));
        let mut walls = [false; 256];
        walls[wall] = true;
        let mut allowed = sheet.set_of(markers::EXOTIC_MARKS);
        let has_digits = (wall as u8).is_ascii_digit();
        for (code, byte) in (0..=u8::MAX).enumerate() {
            allowed[code] |=
                walls[code] || floors[code] || markers::is_known(byte) && (has_digits || !matches!(byte, b'2'..=b'9'));
        }
        Self { walls, allowed, guess: known.is_none().then_some(wall as u8) }
    }

    #[inline]
    pub fn has(&self, byte: u8) -> bool {
        self.walls[usize::from(byte)]
    }

    #[inline]
    pub fn allows(&self, byte: u8) -> bool {
        self.allowed[usize::from(byte)]
    }
}

impl TileMap {
    /// Numbers of several digits are markers, and become the digits from 2 in their order.
    pub fn from_table(text: Text, table: Table) -> Result<Self> {
        let Table { cols, values, places, end, .. } = table;
        let markers: BTreeSet<u16> = values.iter().copied().filter(|value| (2..CHARACTER).contains(value)).collect();
        let is_renumbered = markers.last().is_some_and(|&largest| largest > 9);
        if let Some(extra) = markers.iter().nth(8).and_then(|extra| values.iter().position(|value| value == extra)) {
            return Err(text.sheet.ambiguous(
                places[extra],
                "too many different numbers for a tile map; input=numbers reads them as cell bytes",
            ));
        }
        let tile = |&value: &u16| match value {
            CHARACTER.. => value as u8,
            2.. if is_renumbered => b'2' + markers.range(..value).count() as u8,
            _ => b'0' + value as u8,
        };
        let tiles: Vec<u8> = values.iter().map(tile).collect();
        Ok(Self { cols, walls: Walls::among(text, tiles.iter().copied()), tiles, places, end })
    }

    pub fn read(self, text: Text) -> Result<Reading> {
        let (sheet, options) = (text.sheet, text.options);
        let (rows, cols) = (self.tiles.len() / self.cols, self.cols);
        if let Some(guess) = self.walls.guess {
            let sides = (0..rows).flat_map(|row| [row * cols, row * cols + cols - 1]);
            let border = (0..cols).flat_map(|col| [col, (rows - 1) * cols + col]).chain(sides);
            if border.filter(|&tile| self.tiles[tile] == guess).count() <= rows + cols {
                let message = format!(
                    "no border shows which character is the wall; name it with wall=, if it is {} or another",
                    sheet.show(&[guess])
                );
                return Err(sheet.ambiguous(self.places[0], message));
            }
        }
        if let Some(nth) = self.tiles.iter().position(|&tile| !self.walls.allows(tile)) {
            let message = format!(
                "{} is not a wall, floor, marker or path mark; wall= names the wall characters",
                sheet.show(&self.tiles[nth..=nth])
            );
            return Err(sheet.unreadable(self.places[nth], message));
        }
        if let Some(nth) = self.first_missing_tile() {
            let message =
                format!("the rows differ in length: this one has {} tiles, and the longest {cols}", nth % cols);
            return Err(sheet.unreadable(self.places[nth], message));
        }
        // Many programs print each block twice, to make it square.
        let is_doubled =
            || cols % 4 == 2 && self.tiles.chunks(2).all(|pair| self.walls.has(pair[0]) == self.walls.has(pair[1]));
        let stride = if rows % 2 == 1 && is_doubled() { 2 } else { 1 };
        let is_lattice = rows % 2 == 1 && cols / stride % 2 == 1 && rows > 1 && cols / stride > 1;
        let (cell_rows, cell_cols) = (rows / 2, cols / stride / 2);
        let is_expected = options.expects_a_size()
            && !options.fits(rows, cols)
            && (options.fits(cell_rows, cell_cols) || options.fits(cell_cols, cell_rows));
        match options.input {
            Some(Family::Blocks) if !is_lattice => Err(sheet.unreadable(
                self.places[0],
                format!("a lattice has an odd number of rows and of columns, from 3; this one is {rows}x{cols}"),
            )),
            Some(Family::Blocks) => Ok(self.to_lattice(cell_rows, cell_cols, stride)),
            None if is_lattice && is_expected => Ok(self.to_lattice(cell_rows, cell_cols, stride)),
            _ => Ok(self.into_tiles(rows)),
        }
    }

    /// The end of a short row, unless the floor is blank and so may have been trimmed.
    fn first_missing_tile(&self) -> Option<usize> {
        let has = |tile: u8| self.tiles.contains(&tile);
        let has_visible_floor = || {
            has(b'0') && has(b'1') || !has(b' ') && b"01._-".iter().any(|&floor| !self.walls.has(floor) && has(floor))
        };
        memchr::memchr(PADDING, &self.tiles).filter(|_| has_visible_floor())
    }

    fn into_tiles(self, rows: usize) -> Reading {
        let Self { cols, mut tiles, places, walls, end } = self;
        let mut cells: Vec<u8> = tiles.iter().map(|&tile| u8::from(walls.has(tile)) * (SOLID | WALLS)).collect();
        tiles.iter_mut().for_each(|tile| *tile = std::hint::select_unpredictable(walls.has(*tile), PADDING, *tile));
        // A floor tile on the edge is one gap, even in a corner.
        for row in [0, rows - 1] {
            cells[row * cols] |= WEST;
            cells[row * cols + cols - 1] |= EAST;
        }
        if rows == 1 {
            cells.iter_mut().for_each(|cell| *cell |= SOUTH);
        }
        Reading { symbols: tiles, ..Reading::new(Family::Tiles, cols, cells, places, end) }
    }

    fn to_lattice(&self, rows: usize, cols: usize, stride: usize) -> Reading {
        let mut reading = Reading::new(Family::Blocks, cols, Vec::new(), Vec::new(), self.end);
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let center = (2 * row + 1) * self.cols + (2 * col + 1) * stride;
            let sides = [
                (center - self.cols, NORTH),
                (center - stride, WEST),
                (center + self.cols, SOUTH),
                (center + stride, EAST),
            ];
            let walls = sides.map(|(tile, wall)| u8::from(self.walls.has(self.tiles[tile])) * wall).iter().sum();
            let is_filled = self.walls.has(self.tiles[center]);
            // A letter in a gap of the border marks the cell behind it.
            let on_border = [row == 0, col == 0, row + 1 == rows, col + 1 == cols];
            let beyond = sides
                .into_iter()
                .zip(on_border)
                .filter(|(_, on_border)| *on_border)
                .map(|((tile, _), _)| self.tiles[tile]);
            let symbol = beyond.into_iter().find(|&tile| markers::is_end(tile) && !self.walls.has(tile));
            reading.cells.push(if is_filled { WALLS } else { walls });
            reading.symbols.push(symbol.unwrap_or(if is_filled { PADDING } else { self.tiles[center] }));
            reading.places.push(self.places[center]);
        }
        reading
    }
}

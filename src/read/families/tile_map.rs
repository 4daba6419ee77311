//! A grid of characters, taken one cell per tile or as a lattice.

use std::cmp::Reverse;

use super::tile_walls::{border, detect};
use crate::error::{Error, Result};
use crate::grid::cell::{EAST, NORTH, SOLID, SOUTH, WALLS, WEST};
use crate::grid::{DOORS, Family, Position};
use crate::read::characters::find;
use crate::read::ends::{FLOORS, MARKS, commonest_where_nothing_is_blank, count_each, is_marker};
use crate::read::options::ReadOptions;
use crate::read::reading::{Input, Places, Reading};

/// The floor that fills out a short row.
pub const PADDING: u8 = 0;

pub struct TileMap {
    pub cols: usize,
    pub tiles: Vec<u8>,
    pub places: Places,
    pub line_count: usize,
}

/// For each character, whether it is a wall.
type Walls = [bool; 256];

impl TileMap {
    pub fn offset(&self, input: Input, index: usize) -> u32 {
        self.places.offset(input.text, Position::new(index / self.cols, index % self.cols))
    }

    fn rows(&self) -> usize {
        self.tiles.len() / self.cols
    }

    pub fn read(mut self, input: Input) -> Result<Reading> {
        let options = input.options;
        let counts = count_each(&self.tiles);
        let walls = self.walls(input, &counts)?;
        self.require_known_tiles(input, &walls, &counts)?;
        if !(options.expects_a_size() && options.fits(self.rows(), self.cols)) {
            let has_a_wall = walls.iter().zip(counts).any(|(&is_wall, count)| is_wall && count > 0);
            if self.rows() == 1 && !has_a_wall {
                return Err(input.text.unreadable(self.offset(input, 0), "one line without a wall is no tile map"));
            }
            if let Some(pitch) = self.pitch_of_wide_cells(options, &walls) {
                input.require_within_limit(self.rows() / 2, self.cols / pitch)?;
                return Ok(self.into_lattice(&walls, pitch));
            }
            self.narrow_wide_tiles(&walls);
        }

        let (rows, cols) = (self.rows(), self.cols);
        let is_lattice = rows % 2 == 1 && cols % 2 == 1 && rows > 1 && cols > 1;
        if options.input == Some(Family::Blocks) && !is_lattice {
            let message =
                format!("a lattice has an odd number of rows and of columns, from 3; this one is {rows}x{cols}");
            return Err(input.text.unreadable(self.offset(input, 0), message));
        }
        if options.input == Some(Family::Blocks)
            || (options.input.is_none() && is_lattice && self.is_expected_as_lattice(options, &walls))
        {
            input.require_within_limit(rows / 2, cols / 2)?;
            return Ok(self.into_lattice(&walls, 2));
        }
        input.require_within_limit(rows, cols)?;
        Ok(self.into_cells(&walls))
    }

    /// Whether the size expected counts cells and not tiles. A lattice of the wrong size is still a lattice.
    fn is_expected_as_lattice(&self, options: &ReadOptions, walls: &Walls) -> bool {
        /// A row and a column of cells, in tiles.
        const NEARLY: usize = 4;
        let (rows, cols) = (self.rows(), self.cols);
        let off_by = |wanted: Option<usize>, size: usize| wanted.map_or(0, |wanted| wanted.abs_diff(size));
        let misfit = |rows, cols| off_by(options.rows, rows) + off_by(options.cols, cols);
        let could_be_tiles = misfit(rows, cols) <= NEARLY.min(misfit(rows / 2, cols / 2));
        let fits = options.fits(rows / 2, cols / 2) || options.fits(cols / 2, rows / 2);
        !options.fits(rows, cols) && (fits || (!could_be_tiles && self.has_posts(2, walls)))
    }

    fn has_posts(&self, pitch: usize, walls: &Walls) -> bool {
        let mut posts = self.tiles.chunks(self.cols).step_by(2).flat_map(|row| row.iter().step_by(pitch));
        posts.all(|&post| walls[usize::from(post)])
    }

    fn walls(&self, input: Input, counts: &[usize; 256]) -> Result<Walls> {
        let text = input.text;
        let walls = match input.options.named_walls() {
            Some(named) => text.set_of(named),
            None => {
                let ask = || self.which_is_the_wall(input, counts);
                let wall =
                    detect(text, &self.tiles, self.cols, counts, &named_floors_and_markers(input)).ok_or_else(ask)?;
                std::array::from_fn(|code| code == usize::from(wall))
            }
        };
        let depends_on_color = |code: u8| {
            counts[usize::from(code)] > 0 && (walls[usize::from(code)] || code == b' ') && text.is_many_colored(code)
        };
        if let Some(code) = (0..=u8::MAX).find(|&code| depends_on_color(code)) {
            let message = format!(
                "{} comes in several colours, which may tell walls from floor; print the maze without colours",
                text.show(&[code])
            );
            return Err(text.unreadable(self.offset(input, 0), message));
        }
        Ok(walls)
    }

    /// The choices are the two commonest characters: as a rule the wall and the floor. But if several
    /// characters close the border around blanks, as `[]` can, they are the wall together.
    fn which_is_the_wall(&self, input: Input, counts: &[usize; 256]) -> Error {
        let text = input.text;
        let mut present: Vec<u8> = (b'!'..=u8::MAX).filter(|&code| counts[usize::from(code)] > 0).collect();
        present.sort_by_key(|&code| Reverse(counts[usize::from(code)]));
        let on_border = count_each(&border(self.rows(), self.cols).map(|index| self.tiles[index]).collect::<Vec<_>>());
        let is_closed = on_border[usize::from(b' ')] + on_border[usize::from(PADDING)] <= DOORS;
        let border_walls: String = present
            .iter()
            .filter(|&&code| on_border[usize::from(code)] > 1)
            .map(|&code| text.character(code))
            .collect();
        let choices = if is_closed && counts[usize::from(b' ')] > DOORS && !border_walls.is_empty() {
            [format!("wall={border_walls}")].into()
        } else {
            present.iter().take(2).map(|&code| format!("wall={}", text.character(code))).collect()
        };
        let message = "no border shows which character is the wall; name it with wall=";
        Error { choices, ..text.ambiguous(self.offset(input, 0), message) }
    }

    /// A character that nothing explains could be another wall.
    fn require_known_tiles(&self, input: Input, walls: &Walls, counts: &[usize; 256]) -> Result<()> {
        let text = input.text;
        let is_floor = text.set_of(FLOORS);
        let present: Vec<u8> =
            (1..=u8::MAX).filter(|&code| counts[usize::from(code)] > 0 && !walls[usize::from(code)]).collect();
        let has_digits = (b'0'..=b'9').any(|digit| walls[usize::from(digit)]);
        let has_blank_floor = counts[usize::from(b' ')] > 0 && !(present.contains(&b'0') && has_digits);
        if let Some(nth) = memchr::memchr(PADDING, &self.tiles)
            .filter(|_| !has_blank_floor && !present.is_empty() && present.iter().any(|code| b"01._-".contains(code)))
        {
            let message = format!(
                "the rows differ in length: this one has {} tiles, and the longest {}",
                nth % self.cols,
                self.cols
            );
            return Err(text.unreadable(self.offset(input, nth), message));
        }

        let is_named = named_floors_and_markers(input);
        let names_the_floor = input.options.named(|legend| &legend.floor).is_some();
        if input.options.named_walls().is_some() && !names_the_floor {
            return Ok(());
        }
        let only_floor =
            commonest_where_nothing_is_blank(text, &present, counts, &is_floor).filter(|_| !names_the_floor);
        let is_mark = text.set_of(MARKS);
        let is_on_border = |code: u8| border(self.rows(), self.cols).any(|index| self.tiles[index] == code);
        let is_known = |code: u8| {
            let (index, count) = (usize::from(code), counts[usize::from(code)]);
            let is_lone_marker = count == 1 && !code.is_ascii_punctuation() && !is_on_border(code);
            let is_usual_digit = code.is_ascii_digit() && has_digits && count <= self.tiles.len() / 4;
            let is_second_wall = code == b'#' || (code == b'1' && !has_digits && count > 1);
            let is_usual_marker = is_marker(code) && (count <= 2 || matches!(code, b'E' | b'G' | b'S' | b'e' | b'g'));
            is_named[index]
                || Some(code) == only_floor
                || is_lone_marker
                || is_usual_marker
                || (!is_second_wall && (is_floor[index] || is_mark[index] || is_usual_digit))
        };
        let Some(unknown) = present
            .into_iter()
            .filter(|&code| !is_known(code))
            .min_by_key(|&code| find(&self.tiles, |tile| tile == code))
        else {
            return Ok(());
        };
        let message = format!(
            "{} is not a known wall, floor, marker or path mark; if it belongs, name all of the wall characters with wall=",
            text.show(&[unknown])
        );
        let known_walls: String =
            (1..=u8::MAX).filter(|&code| walls[usize::from(code)]).map(|code| text.character(code)).collect();
        let choices = [format!("wall={known_walls}{}", text.character(unknown)), format!("wall={known_walls}")].into();
        let offset = self.offset(input, find(&self.tiles, |tile| tile == unknown).unwrap_or(0));
        Err(Error { choices, ..text.unreadable(offset, message) })
    }

    /// Many programs print each tile two or three characters wide, to make it square.
    fn narrow_wide_tiles(&mut self, walls: &Walls) {
        let is_wall = |tile: &u8| walls[usize::from(*tile)];
        let Places::Spaced { step, .. } = &mut self.places else { return };
        let is_width = |&width: &usize| {
            let are_rows_alike = |rows: &[u8]| {
                rows.chunks(self.cols).all(|row| row.iter().map(is_wall).eq(rows[..self.cols].iter().map(is_wall)))
            };
            self.cols.is_multiple_of(width)
                && self.cols >= 3 * width
                && self.tiles.chunks(width).all(|tile| tile.iter().all(|part| is_wall(part) == is_wall(&tile[0])))
                // Where the rows repeat as well, the corridors really are that wide.
                && !self.tiles.chunks(width * self.cols).all(are_rows_alike)
        };
        let Some(width) = [3, 2].into_iter().find(is_width) else { return };
        self.tiles = self.tiles.chunks(width).map(most_telling).collect();
        self.cols /= width;
        *step *= width;
    }

    /// The distance between posts in a lattice such as `#  #  #`, whose cells are wider than its walls.
    /// A small tile map can look like that by chance, so there the options have to ask for a lattice.
    fn pitch_of_wide_cells(&self, options: &ReadOptions, walls: &Walls) -> Option<usize> {
        const FEWEST_CELLS_TO_A_SIDE: usize = 3;
        let is_wall = |tile: &u8| walls[usize::from(*tile)];
        let is_pitch = |&pitch: &usize| {
            let is_plain =
                || (self.rows() / 2).min(self.cols / pitch) >= FEWEST_CELLS_TO_A_SIDE && self.has_posts(pitch, walls);
            let is_meant = || match (options.input, options.cols) {
                (None | Some(Family::Blocks), Some(cols)) if cols == self.cols / pitch => true,
                (Some(Family::Blocks), _) => !self.has_posts(2, walls),
                (None, _) => !self.has_posts(2, walls) && is_plain(),
                _ => false,
            };
            let is_even = |cell: &[u8]| cell[1..].iter().all(|part| is_wall(part) == is_wall(&cell[1]));
            self.cols % pitch == 1
                && self.tiles.chunks(self.cols).all(|row| row.chunks_exact(pitch).all(is_even))
                && is_meant()
        };
        [4, 3].into_iter().find(is_pitch).filter(|_| self.rows() % 2 == 1 && self.rows() > 1)
    }

    pub fn into_cells(self, walls: &Walls) -> Reading {
        let (rows, cols) = (self.rows(), self.cols);
        let missing_from = self.tiles.chunks(cols).enumerate().filter(|(_, row)| row[cols - 1] == PADDING);
        let missing_from = missing_from
            .map(|(row, tiles)| Position::new(row, memchr::memchr(PADDING, tiles).unwrap_or(0)))
            .take(3)
            .collect();
        let mut cells: Vec<u8> =
            self.tiles.iter().map(|&tile| u8::from(walls[usize::from(tile)]) * (SOLID | WALLS)).collect();
        let mut symbols = self.tiles;
        for (symbol, &cell) in symbols.iter_mut().zip(&cells) {
            *symbol = if cell == 0 { *symbol } else { PADDING };
        }
        // A floor tile on the edge is one gap, even in a corner.
        for row in [0, rows - 1] {
            cells[row * cols] |= WEST;
            cells[row * cols + cols - 1] |= EAST;
        }
        if rows == 1 {
            cells.iter_mut().for_each(|cell| *cell |= SOUTH);
        }
        Reading { symbols, missing_from, ..Reading::new(Family::Tiles, cols, cells, self.places, self.line_count) }
    }

    /// The cells lie on the odd rows, between posts that are `pitch` apart.
    #[inline(always)]
    fn into_lattice(self, walls: &Walls, pitch: usize) -> Reading {
        let (rows, cols) = (self.rows() / 2, self.cols / pitch);
        let is_wall = |tile: u8| walls[usize::from(tile)];
        let mut cells = Vec::with_capacity(rows * cols);
        let mut symbols = Vec::with_capacity(rows * cols);
        for row in 0..rows {
            let [above, line, below] = [0, 1, 2].map(|nth| &self.tiles[(2 * row + nth) * self.cols..][..self.cols]);
            for col in 0..cols {
                let (west, center, east) = (pitch * col, pitch * col + pitch / 2, pitch * (col + 1));
                let sides = [(above[center], NORTH), (line[west], WEST), (below[center], SOUTH), (line[east], EAST)];
                let own_walls = sides.iter().map(|&(tile, wall)| u8::from(is_wall(tile)) * wall).sum();
                let is_filled = is_wall(line[center]);
                cells.push(if is_filled { WALLS } else { own_walls });
                symbols.push(if is_filled { PADDING } else { most_telling(&line[west + 1..east]) });
            }
        }
        // A letter in a gap of the border marks the cell behind it.
        for index in
            border(self.rows(), self.cols).filter(|&index| is_marker(self.tiles[index]) && !is_wall(self.tiles[index]))
        {
            let behind = |tile: usize, pitch: usize, count: usize| (tile.saturating_sub(1) / pitch).min(count - 1);
            let (row, col) = (behind(index / self.cols, 2, rows), behind(index % self.cols, pitch, cols));
            symbols[row * cols + col] = self.tiles[index];
        }
        let places = Places::Lattice { tiles: Box::new(self.places), pitch };
        Reading { symbols, ..Reading::new(Family::Blocks, cols, cells, places, self.line_count) }
    }
}

/// Of the characters in one cell, a marker wins over a mark, and that over a blank.
#[inline]
fn most_telling(parts: &[u8]) -> u8 {
    let rank = |&part: &u8| (is_marker(part), part > b' ');
    parts.iter().copied().max_by_key(rank).unwrap_or(PADDING)
}

fn named_floors_and_markers(input: Input) -> [bool; 256] {
    let legend =
        input.options.legend.iter().flat_map(|legend| [&legend.floor, &legend.start, &legend.exit, &legend.path]);
    input.text.set_of(&legend.flatten().cloned().collect::<String>())
}

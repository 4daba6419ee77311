//! The maps of the MovingAI benchmarks: a header of four lines, then one character per tile.

use super::tile_map::TileMap;
use crate::error::Result;
use crate::grid::Family;
use crate::read::line::Line;
use crate::read::reading::{Input, Offer, Places, Reading};

/// Ground, and swamp, which can be entered from it.
const FLOORS: &[u8] = b".GS";
/// Out of bounds, trees, and water, which cannot be entered from the ground.
const WALLS: &str = "@OTW";
const HEADER_LINES: usize = 4;

pub fn read(input: Input) -> Offer {
    let kind = input.rest.first()?;
    field(kind, b"type octile")?;
    let broken = || input.text.unreadable(kind.start, "a MovingAI header is four lines: type, height, width and map");
    Some(size(&input.rest[1..]).ok_or_else(broken).and_then(|(rows, cols)| read_map(input, rows, cols)))
}

fn size(header: &[Line]) -> Option<(usize, usize)> {
    let [first, second, map, ..] = header else { return None };
    let number =
        |line: &Line, name: &[u8]| field(line, name)?.numbers(1).map(|numbers| numbers[0]).filter(|&number| number > 0);
    let either = |name: &[u8]| number(first, name).or(number(second, name));
    field(map, b"map").and(either(b"height").zip(either(b"width")))
}

/// What follows `name` at the beginning of the line.
fn field<'a>(line: &Line<'a>, name: &[u8]) -> Option<Line<'a>> {
    line.trimmed().get(..name.len())?.eq_ignore_ascii_case(name).then(|| line.from(line.indent() + name.len()))
}

fn read_map(input: Input, rows: usize, cols: usize) -> Result<Reading> {
    let text = input.text;
    input.require_within_limit(rows, cols)?;
    let Some(lines) = input.rest[HEADER_LINES..].get(..rows) else {
        let message = format!(
            "the map is cut short: its header promises {rows} rows, and {} follow",
            input.rest.len() - HEADER_LINES
        );
        return Err(text.unreadable(input.rest[input.rest.len() - 1].end() as u32, message));
    };
    let walls = text.set_of(input.options.named_walls().unwrap_or(WALLS));
    let is_tile = |byte: u8| FLOORS.contains(&byte) || WALLS.as_bytes().contains(&byte) || walls[usize::from(byte)];
    let lines: Vec<Line> = lines.iter().map(|line| line.from(line.indent())).collect();
    for line in &lines {
        if let Some(column) = line.text.iter().position(|&byte| !is_tile(byte)) {
            return Err(text.misfit(line, column, "is no tile of a MovingAI map"));
        }
        if line.text.len() != cols {
            return Err(text.unreadable(
                line.offset(cols),
                format!("this row has {} tiles, and the header says {cols}", line.text.len()),
            ));
        }
    }
    if let Some(extra) = input
        .rest
        .get(HEADER_LINES + rows)
        .filter(|line| line.trimmed().len() == cols && line.trimmed().iter().all(|&byte| is_tile(byte)))
    {
        return Err(
            text.unreadable(extra.start, format!("this row is one more than the {rows} that the header promises"))
        );
    }
    let tiles = input.rectangle(&lines, 0..cols, b' ')?;
    let map = TileMap { cols, tiles, places: Places::spaced(&lines, 0, 1), line_count: HEADER_LINES + rows };
    // G and S are kinds of ground here, and no markers.
    Ok(Reading { family: Family::MovingAi, symbols: Vec::new(), ..map.into_cells(&walls) })
}

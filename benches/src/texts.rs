//! A maze and its solution, as programs print them.

use mazed::cell::{EAST, NORTH, SOUTH, WEST};
use mazed::{Ends, Format, Maze, Path, PictureOptions, RenderOptions};

pub type Printer = fn(&Maze) -> Vec<u8>;
/// A name, the text, and the most cells that it is tried with.
pub type Printed = (&'static str, Printer, usize);

const ANY_SIZE: usize = usize::MAX;
const A_MILLION: usize = 1_000_000;

pub const MAZES: &[Printed] = &[
    ("json", |maze| drawn(maze, Format::Json), ANY_SIZE),
    ("numbers", |maze| rows_as(maze, |cell| format!("{cell} ")).into(), ANY_SIZE),
    ("numbers, scrambled", |maze| rows_as(maze, |cell| format!("{} ", cell.wrapping_mul(11) % 16)).into(), ANY_SIZE),
    ("hex", |maze| rows_as(maze, |cell| format!("{:X}", clockwise(cell))).into(), ANY_SIZE),
    ("ascii", |maze| drawn(maze, Format::Ascii), ANY_SIZE),
    ("boxes", |maze| drawn(maze, Format::Boxes), ANY_SIZE),
    ("unicode", |maze| drawn(maze, Format::Unicode), ANY_SIZE),
    ("tiles", |maze| drawn(maze, Format::Blocks), ANY_SIZE),
    ("blocks", |maze| drawn(maze, Format::Blocks), ANY_SIZE),
    ("movingai", moving_ai, A_MILLION),
    ("school21", school_21, A_MILLION),
    ("micromouse", micromouse, A_MILLION),
    ("udacity", udacity, A_MILLION),
    ("png", |maze| picture(maze, 1), A_MILLION),
    ("png at scale 8", |maze| picture(maze, 8), A_MILLION),
    (
        "quoted rows",
        |maze| tiles(maze).lines().map(|row| format!("\"{row}\",\n")).collect::<String>().into(),
        A_MILLION,
    ),
    ("wide tiles", |maze| tiles(maze).replace(' ', "  ").replace('#', "██").into(), A_MILLION),
    ("colours", |maze| tiles(maze).replace('#', "\x1B[31m#\x1B[0m").into(), A_MILLION),
    ("utf-16", |maze| utf_16(&tiles(maze).replace('\n', "\r\n")), A_MILLION),
    ("two mazes", |maze| [&b"Maze:\n"[..], &drawn(maze, Format::Ascii)].concat().repeat(2), A_MILLION),
];

pub const ANSWERS: [(&str, Printer); 6] = [
    ("moves", moves),
    ("half the moves", |maze| moves(maze)[..solution(maze).moves.len() / 2].to_vec()),
    ("positions", |maze| solution(maze).cells().map(|at| at.to_string()).collect::<String>().into()),
    ("reversed positions", |maze| {
        Vec::from_iter(solution(maze).cells()).iter().rev().map(|at| format!("{at}\n")).collect::<String>().into()
    }),
    ("marks", |maze| solved(maze, Format::Numbers)),
    ("a marked drawing", |maze| solved(maze, Format::Boxes)),
];

/// A copy has nothing kept, and keeps nothing for the maze that is timed.
fn copy(maze: &Maze) -> Maze {
    Maze::from(maze.grid().clone())
}

fn solution(maze: &Maze) -> Path {
    copy(maze).solve(Ends::default()).unwrap().path.unwrap()
}

pub fn moves(maze: &Maze) -> Vec<u8> {
    solution(maze).moves.iter().map(|side| side.letter() as u8).collect()
}

/// Empty on a grid that does not have the format.
fn solved(maze: &Maze, format: Format) -> Vec<u8> {
    copy(maze).render(&RenderOptions { solution: true, ..format.into() }).map_or(Vec::new(), |drawing| drawing.to_vec())
}

pub fn drawn(maze: &Maze, format: Format) -> Vec<u8> {
    maze.render(&format.into()).unwrap().to_vec()
}

fn tiles(maze: &Maze) -> String {
    String::from_utf8(drawn(maze, Format::Blocks)).unwrap()
}

fn picture(maze: &Maze, scale: i64) -> Vec<u8> {
    let picture = PictureOptions { scale: Some(scale), markers: Some(false), ..PictureOptions::default() };
    maze.render(&RenderOptions { picture, ..Format::Png.into() }).unwrap().to_vec()
}

fn utf_16(text: &str) -> Vec<u8> {
    "\u{FEFF}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// North 1, east 2, south 4 and west 8.
fn clockwise(cell: u8) -> u8 {
    cell & (NORTH | SOUTH) | (cell & WEST) << 2 | (cell & EAST) >> 2
}

fn rows_as(maze: &Maze, cell: fn(u8) -> String) -> String {
    let texts: Vec<_> = (0..=u8::MAX).map(cell).collect();
    let row = |cells: &[u8]| cells.iter().map(|&cell| &texts[usize::from(cell)][..]).chain(["\n"]).collect::<String>();
    maze.grid().cells().chunks(maze.grid().cols()).map(row).collect()
}

fn moving_ai(maze: &Maze) -> Vec<u8> {
    let [height, width] = [maze.grid().rows(), maze.grid().cols()].map(|cells| 2 * cells + 1);
    let map = tiles(maze).replace(' ', ".").replace('#', "@");
    format!("type octile\nheight {height}\nwidth {width}\nmap\n{map}").into()
}

fn school_21(maze: &Maze) -> Vec<u8> {
    let east = rows_as(maze, |cell| format!("{} ", u8::from(cell & EAST != 0)));
    let south = rows_as(maze, |cell| format!("{} ", u8::from(cell & SOUTH != 0)));
    format!("{} {}\n{east}\n{south}", maze.grid().rows(), maze.grid().cols()).into()
}

/// Each column from the bottom up.
fn columns(maze: &Maze) -> impl Iterator<Item = impl Iterator<Item = u8>> {
    let grid = maze.grid();
    (0..grid.cols()).map(|col| grid.cells()[col..].iter().copied().step_by(grid.cols()).rev())
}

fn micromouse(maze: &Maze) -> Vec<u8> {
    let mut text = String::new();
    for (x, column) in columns(maze).enumerate() {
        for (y, cell) in column.enumerate() {
            let [north, east, south, west] = [NORTH, EAST, SOUTH, WEST].map(|wall| u8::from(cell & wall != 0));
            text += &format!("{x} {y} {north} {east} {south} {west}\n");
        }
    }
    text.into()
}

/// The format has only square mazes.
fn udacity(maze: &Maze) -> Vec<u8> {
    if maze.grid().rows() != maze.grid().cols() {
        return Vec::new();
    }
    let lines =
        columns(maze).map(|column| Vec::from_iter(column.map(|cell| (15 - clockwise(cell)).to_string())).join(","));
    format!("{}\n{}\n", maze.grid().rows(), Vec::from_iter(lines).join("\n")).into()
}

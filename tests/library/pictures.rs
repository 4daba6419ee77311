//! Pictures are decoded, and the walls and the path are recovered from them.

use std::collections::BTreeSet;

use mazed::{Ends, ErrorCode, Format, Maze, PictureOptions, Position, RenderOptions};
use proptest::prelude::*;

use crate::{any_recipe, maze, seeded, walls_of};

const WALL: [u8; 3] = [0x1F, 0x29, 0x37];
const PATH: [u8; 3] = [0xE1, 0x1D, 0x48];

fn draw(maze: &Maze, format: Format, picture: PictureOptions, solved: bool) -> Vec<u8> {
    let ends = Ends { from: solved.then_some(maze.grid().start()), to: None };
    maze.render(&RenderOptions { picture, ends, ..format.into() }).unwrap().to_vec()
}

fn decode(file: &[u8]) -> Vec<Vec<[u8; 3]>> {
    let mut decoder = png::Decoder::new(std::io::Cursor::new(file));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    pixels.chunks(frame.line_size).map(|line| line.as_chunks::<3>().0.to_vec()).collect()
}

/// The path on the lattice, where cell `[r,c]` is `(2r+1, 2c+1)` and passages lie between.
fn path_tiles(maze: &Maze) -> BTreeSet<(usize, usize)> {
    let cells: Vec<Position> = maze.solve(Ends::default()).unwrap().path.unwrap().cells().collect();
    let between = |one: &Position, other: &Position| (one.row + other.row + 1, one.col + other.col + 1);
    cells.iter().map(|at| between(at, at)).chain(cells.windows(2).map(|pair| between(&pair[0], &pair[1]))).collect()
}

fn walls_from(maze: &Maze, is_wall: impl Fn(usize, usize) -> bool) -> Vec<u8> {
    let centres =
        (0..maze.grid().rows()).flat_map(|row| (0..maze.grid().cols()).map(move |col| (2 * row + 1, 2 * col + 1)));
    let walls = |(y, x): (usize, usize)| {
        [(y - 1, x), (y, x - 1), (y + 1, x), (y, x + 1)]
            .iter()
            .rev()
            .fold(0, |cell, &(y, x)| cell << 1 | u8::from(is_wall(y, x)))
    };
    centres.map(walls).collect()
}

/// The lattice tiles that a group's strokes cover, after `shift` half cells.
fn stroked(svg: &roxmltree::Document, id: &str, shift: i64) -> BTreeSet<(usize, usize)> {
    let group = svg.descendants().find(|node| node.attribute("id") == Some(id)).unwrap();
    let mut tiles = BTreeSet::new();
    for data in group.children().filter_map(|node| node.attribute("d")) {
        let (mut y, mut x) = (0, 0);
        let starts: Vec<_> = data.match_indices(char::is_alphabetic).map(|(at, _)| at).chain([data.len()]).collect();
        for command in starts.windows(2).map(|pair| &data[pair[0]..pair[1]]) {
            let numbers: Vec<i64> = command[1..].split(' ').map(|number| 2 * number.parse::<i64>().unwrap()).collect();
            let (down, right) = match &command[..1] {
                "m" | "M" => {
                    (x, y) = (x + numbers[0], y + numbers[1]);
                    continue;
                }
                "h" => (0, 1),
                _ => (1, 0),
            };
            tiles.extend(
                (0..=numbers[0]).map(|step| ((y + down * step + shift) as usize, (x + right * step + shift) as usize)),
            );
            (y, x) = (y + down * numbers[0], x + right * numbers[0]);
        }
    }
    tiles
}

#[test]
fn a_long_svg_is_cut_into_paths_that_still_join_up() {
    let maze = maze("kruskal-250x250-1");
    let text = String::from_utf8(draw(&maze, Format::Svg, PictureOptions::default(), false)).unwrap();
    let walls = stroked(&roxmltree::Document::parse(&text).unwrap(), "walls", 0);
    assert!(text.matches("<path").count() > 1);
    assert_eq!(walls_from(&maze, |y, x| walls.contains(&(y, x))), walls_of(&maze));
}

#[test]
fn the_ends_are_marked_and_heat_follows_distance() {
    let maze = maze("backtracker-3x4-42");
    let centre = |pixels: &[Vec<[u8; 3]>], row: usize, col: usize| pixels[row * 18 + 10][col * 18 + 10];
    let plain = decode(&draw(&maze, Format::Png, PictureOptions::default(), false));
    assert_eq!(
        [centre(&plain, 0, 0), centre(&plain, 2, 3), centre(&plain, 1, 1)],
        [[0xFB, 0xBF, 0x24], [0x4A, 0xDE, 0x80], [0xFF; 3]]
    );
    let heat = decode(&draw(&maze, Format::Png, PictureOptions { heatmap: true, ..PictureOptions::default() }, false));
    assert_eq!(centre(&heat, 0, 1), centre(&heat, 1, 0));
    assert!(centre(&heat, 0, 1)[0] > centre(&heat, 2, 1)[0]);
}

#[test]
fn too_large_a_picture_is_refused_with_the_scale_that_fits() {
    let maze = maze("binary-tree-2000x2000-1");
    let at = |scale| {
        maze.render(&RenderOptions {
            picture: PictureOptions { scale: Some(scale), ..PictureOptions::default() },
            ..Format::Png.into()
        })
        .err()
    };
    let error = at(100).unwrap();
    assert!(error.code == ErrorCode::TooLarge && error.message.contains("scale=6 would fit"), "{error}");
    assert!(at(6).is_none() && at(7).is_some());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_png_shows_the_walls_and_the_path(recipe in any_recipe(), scale in prop_oneof![Just(1usize), 1..10usize], wall in 1..3usize) {
        let maze = maze(&format!("{recipe}_braid-30"));
        let picture = PictureOptions { scale: Some(scale as i64), wall_size: Some(wall as i64), ..PictureOptions::default() };
        let [puzzle, key] = [false, true].map(|solved| decode(&draw(&maze, Format::Png, picture, solved)));
        let pixel = |tile: usize| tile / 2 * (scale + wall) + tile % 2 * (wall + scale / 2);
        prop_assert_eq!((puzzle.len(), puzzle[0].len()), (pixel(2 * maze.grid().rows()) + wall, pixel(2 * maze.grid().cols()) + wall));
        prop_assert_eq!(walls_from(&maze, |y, x| puzzle[pixel(y)][pixel(x)] == WALL), walls_of(&maze));
        let tiles = (0..=2 * maze.grid().rows()).flat_map(|y| (0..=2 * maze.grid().cols()).map(move |x| (y, x)));
        prop_assert_eq!(tiles.filter(|&(y, x)| key[pixel(y)][pixel(x)] == PATH).collect::<BTreeSet<_>>(), path_tiles(&maze));
        let pairs = puzzle.iter().flatten().zip(key.iter().flatten());
        prop_assert!(pairs.filter(|(_, key)| **key != PATH).all(|(puzzle, key)| puzzle == key));
    }

    #[test]
    fn an_svg_shows_the_walls_and_the_path(recipe in any_recipe()) {
        let maze = maze(&format!("{recipe}_braid-30"));
        let [puzzle, key] = [false, true].map(|solved| String::from_utf8(draw(&maze, Format::Svg, PictureOptions::default(), solved)).unwrap());
        let svg = roxmltree::Document::parse(&key).unwrap();
        let walls = stroked(&svg, "walls", 0);
        prop_assert_eq!(walls_from(&maze, |y, x| walls.contains(&(y, x))), walls_of(&maze));
        prop_assert_eq!(stroked(&svg, "path", 1), path_tiles(&maze));
        prop_assert_eq!(puzzle.strip_suffix("</svg>\n"), key.split("<g id=\"path\"").next());
    }
}

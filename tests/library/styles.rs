//! Ways of printing a maze, each written here on its own and tried at many small sizes.

use mazed::cell::{EAST, NORTH, SOUTH};
use mazed::{Ends, Error, Family, Format, Maze, Position, ReadOptions, RenderOptions};

use crate::{maze, text_of, walls_of};

fn read(text: impl AsRef<[u8]>) -> Result<Maze, Error> {
    Maze::read(text.as_ref(), &ReadOptions::default())
}

/// A drawing with a post at every corner, and cells that are `width` characters wide.
fn with_posts(maze: &Maze, [post, floor, side]: [&str; 3], width: usize) -> String {
    let wall_line = |row: &[u8], wall: u8| -> String {
        let spans = row.iter().map(|cell| if cell & wall != 0 { floor } else { " " }.repeat(width) + post);
        format!("{post}{}\n", spans.collect::<String>())
    };
    let cell_line = |row: &[u8]| -> String {
        let spans = row.iter().map(|cell| " ".repeat(width) + if cell & EAST != 0 { side } else { " " });
        format!("{side}{}\n", spans.collect::<String>())
    };
    let rows = || maze.grid().cells().chunks(maze.grid().cols());
    let top = wall_line(rows().next().unwrap(), NORTH);
    rows().fold(top, |text, row| text + &cell_line(row) + &wall_line(row, SOUTH))
}

/// At one size or another, a line has the length of a date, a size or a prompt.
#[test]
fn a_drawing_reads_the_same_at_every_small_size_and_cell_width() {
    let mut wrong = Vec::new();
    for (rows, cols) in (1..=4).flat_map(|rows| (1..=12).map(move |cols| (rows, cols))) {
        for (seed, width) in (0..3).flat_map(|seed| (1..=5).map(move |width| (seed, width))) {
            let maze = maze(&format!("backtracker-{rows}x{cols}-{seed}"));
            for characters in [["+", "-", "|"], ["o", "-", "|"], ["*", "-", "|"], [".", "-", "|"], ["+", "=", "|"]] {
                let drawing = with_posts(&maze, characters, width);
                for text in [drawing.clone(), format!("Maze of 2027-01-05\n2027-01-05\n\n{drawing}\nDone\n")] {
                    let found = read(&text).map(|maze| walls_of(&maze));
                    if found != Ok(walls_of(&maze)) {
                        wrong.push(format!("{text}{found:?}"));
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{} are wrong: {}", wrong.len(), wrong.join("\n\n"));
}

/// Several mazes of each size from 2x2 to 6x9.
fn small_mazes() -> impl Iterator<Item = Maze> {
    let sizes = (2..=6).flat_map(|rows| (2..=9).map(move |cols| format!("{rows}x{cols}")));
    sizes.flat_map(|size| (0..8).map(move |seed| maze(&format!("backtracker-{size}-{seed}"))))
}

fn each_row(maze: &Maze, row: impl Fn(&[u8]) -> String) -> String {
    maze.grid().cells().chunks(maze.grid().cols()).map(|cells| row(cells) + "\n").collect()
}

#[test]
fn numbers_may_be_padded_with_zeros() {
    for maze in small_mazes() {
        for width in [2, 3] {
            let text = each_row(&maze, |row| row.iter().map(|cell| format!("{cell:0width$} ")).collect());
            assert_eq!(read(&text).map(|maze| walls_of(&maze)), Ok(walls_of(&maze)), "{text}");
        }
    }
}

#[test]
fn a_corridor_of_dashes_is_floor_and_no_rule() {
    for maze in small_mazes() {
        let tiles = text_of(&maze, Format::Blocks);
        for (wall, floor) in [("#", "-"), ("x", "-"), ("#", "_")] {
            let text = tiles.replace(' ', floor).replace('#', wall);
            assert_eq!(read(&text).map(|maze| walls_of(&maze)), Ok(walls_of(&read(&tiles).unwrap())), "{text}");
        }
    }
}

#[test]
fn an_underscore_drawing_may_have_wide_cells() {
    for maze in small_mazes() {
        for (width, post) in [(1, " "), (1, "_"), (2, " "), (2, "_"), (3, " "), (3, "_"), (4, " ")] {
            let cell = |cell: &u8| {
                if cell & SOUTH != 0 { "_" } else { " " }.repeat(width) + if cell & EAST != 0 { "|" } else { post }
            };
            let top = format!("{post}{}", "_".repeat(width)).repeat(maze.grid().cols());
            let text = top + "\n" + &each_row(&maze, |row| format!("|{}", row.iter().map(cell).collect::<String>()));
            assert_eq!(read(&text).map(|maze| walls_of(&maze)), Ok(walls_of(&maze)), "{text}");
        }
    }
}

#[test]
fn wide_underscore_cells_carry_marks_and_name_their_mistakes() {
    let marked = read(" ___ ___\n|_S_    |\n|_E_ ___|").unwrap();
    let solution = marked.solve(Ends::default()).unwrap();
    assert_eq!((solution.from, solution.to), (Position::new(0, 0), Position::new(1, 0)));
    assert_eq!(solution.path.unwrap().length(), 3);

    for (broken_row, column) in [("|  ___  |", 2), ("|    |  |", 6)] {
        let text = format!(" ___ ___\n|___    |\n{broken_row}\n|___    |\n|___ ___|");
        assert_eq!(read(text).unwrap_err().place.map(|at| (at.line, at.column)), Some((3, column)));
    }
}

#[test]
fn narrow_underscore_cells_stay_narrow_in_an_empty_room_or_when_expected() {
    assert_eq!(read("_________\n|       |\n|_______|").unwrap().grid().cols(), 4);
    let options = ReadOptions { cols: Some(4), ..ReadOptions::default() };
    assert_eq!(Maze::read(b"_________\n|   |   |\n|_______|", &options).unwrap().grid().cols(), 4);
}

#[test]
fn a_lattice_of_tiles_may_have_cells_wider_than_its_walls() {
    for maze in small_mazes() {
        let (rows, cols) = (Some(maze.grid().rows()), Some(maze.grid().cols()));
        let by_name = ReadOptions { input: Some(Family::Blocks), ..ReadOptions::default() };
        let unaided = (rows > Some(2) && cols > Some(2)).then(|| (ReadOptions::default(), 2));
        let by_size = ReadOptions { rows, cols, ..ReadOptions::default() };
        for (options, narrowest) in [(by_name, 1), (by_size, 1)].into_iter().chain(unaided) {
            for width in narrowest..=3 {
                let text = with_posts(&maze, ["#", "#", "#"], width);
                let found = Maze::read(text.as_bytes(), &options).map(|maze| walls_of(&maze));
                assert_eq!(found, Ok(walls_of(&maze)), "{text}");
            }
        }
    }
}

#[test]
fn a_wall_of_several_characters_is_offered_as_one_choice() {
    let tiles = text_of(&maze("backtracker-3x4-42"), Format::Blocks);
    let text = tiles.replace(' ', "  ").replace('#', "[]");
    assert_eq!(*read(&text).unwrap_err().choices, ["wall=[]"]);
    let options = ReadOptions { wall: Some("[]".into()), ..ReadOptions::default() };
    assert_eq!(walls_of(&Maze::read(text.as_bytes(), &options).unwrap()), walls_of(&read(tiles).unwrap()));
}

#[test]
fn a_top_line_of_dashes_may_lack_its_last_post() {
    for maze in small_mazes() {
        let lines = |row: &[u8]| {
            let sides: String = row.iter().map(|cell| if cell & EAST != 0 { " |" } else { "  " }).collect();
            let floors: String = row.iter().map(|cell| if cell & SOUTH != 0 { "-+" } else { " +" }).collect();
            format!("|{sides}\n|{floors}")
        };
        let text = "--".repeat(maze.grid().cols()) + "\n" + &each_row(&maze, lines);
        assert_eq!(read(&text).map(|maze| walls_of(&maze)), Ok(walls_of(&maze)), "{text}");
    }
}

#[test]
fn wide_cells_stay_tiles_for_whoever_asks_for_tiles() {
    let text = with_posts(&maze("backtracker-3x4-42"), ["#", "#", "#"], 2);
    let by_name = ReadOptions { input: Some(Family::Tiles), ..ReadOptions::default() };
    for options in [by_name, ReadOptions { rows: Some(7), cols: Some(13), ..ReadOptions::default() }] {
        assert_eq!(Maze::read(text.as_bytes(), &options).unwrap().grid().cols(), 13);
    }
}

#[test]
fn walls_of_ones_around_a_blank_floor_are_no_size() {
    for seed in 0..300 {
        let tiles =
            text_of(&maze(&format!("prim-{}x{}-{seed}_fault-loop", 2 + seed % 3, 2 + seed % 2)), Format::Blocks);
        let text = tiles.replace('#', "1");
        assert_eq!(read(&text).map(|maze| walls_of(&maze)), Ok(walls_of(&read(&tiles).unwrap())), "{text}");
    }
}

#[test]
fn a_path_may_be_marked_with_any_usual_character_even_if_it_fills_the_maze() {
    for maze in small_mazes().chain([maze("backtracker-1x7-1"), maze("backtracker-7x1-1")]) {
        let solved = maze.render(&RenderOptions { solution: true, ..Format::Boxes.into() }).unwrap().to_vec();
        for mark in ["*", ".", "o", "#", "@", "P", "p"] {
            let answer = str::from_utf8(&solved).unwrap().replace('*', mark);
            assert!(maze.grade(Some(answer.as_bytes()), Ends::default()).unwrap().valid, "{answer}");
        }
    }
}

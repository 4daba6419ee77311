use mazed::{
    CheckOptions, Ends, Error, ErrorCode, Family, Format, FormatOptions, Maze, Position, ReadOptions, RenderOptions,
};
use proptest::prelude::*;

use crate::{any_recipe, maze, seeded, text_of, walls_of};

const ID: &str = "backtracker-3x4-42";

/// That maze as programs print it.
const SPELLINGS: &[(Family, &str)] = &[
    (Family::Json, "[[35,9,3,9],[10,6,12,10],[14,7,5,12]]"),
    (Family::Json, "maze = [[35, 9, 3, 9], [10, 6, 12, 10], [14, 7, 5, 12]]"),
    (Family::Json, "Rows: Columns: {\"cells\": [[35,9,3,9],[10,6,12,10],[14,7,5,12]]}"),
    (Family::Json, "[[35  9  3  9]\n [10  6 12 10]\n [14  7  5 12]]"),
    (Family::Json, "[\n [\n  35,\n  9,\n  3,\n  9\n ],\n [10, 6, 12, 10],\n [14, 7, 5, 12]\n]"),
    (Family::Json, "{\"name\": \"é\",\n\"cells\": [[35,9,3,9],[10,6,12,10],[14,7,5,12]]}"),
    (Family::Json, "array([[35,  9,  3,  9],\n       [10,  6, 12, 10],\n       [14,  7,  5, 12]], dtype=uint8)"),
    (Family::Numbers, "35 9 3 9 \n10 6 12 10 \n14 7 5 12 "),
    (Family::Numbers, "[35, 9, 3, 9]\n[10, 6, 12, 10]\n[14, 7, 5, 12]"),
    (Family::Numbers, "35;9;3;9\n;;;\n10;6;12;10\n14;7;5;12"),
    (Family::Numbers, "\"35\",9.0,3,9\n10,6,12,10\n14,7,5,12"),
    (Family::Numbers, "35\t9\t3\t9\n10\t6\t12\t10\n14\t7\t5\t12"),
    (Family::Hex, "9393\nAC6A\nED56"),
    (Family::Hex, "9 3 9 3\na c 6 a\ne d 5 6"),
    (Family::Ascii, " _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|"),
    (Family::Ascii, "_________\n|   |   |\n| |___| |\n|_|_____|"),
    (Family::Ascii, "._._._._.\n| . | . |\n| |_._| |\n|_|_._._|"),
    (
        Family::Boxes,
        "+--+--+--+--+\n|     |     |\n+  +  +  +  +\n|  |     |  |\n+  +--+--+  +\n|  |        |\n+--+--+--+--+",
    ),
    (Family::Boxes, "o-o-o-o-o\n|   |   |\no o o o o\n| |   | |\no o-o-o o\n| |     |\no-o-o-o-o"),
    (Family::Boxes, " - - - -\n|. .|. .|\n\n|.|. .|.|\n   - -\n|.|. . .|\n - - - -"),
    (Family::Boxes, "+---+---+\n|   |   |\n| + + + |\n| |   | |\n| +---+ |\n| |     |\n+-+-----+"),
    (
        Family::Boxes,
        "+-+-+-+-+\n|   |   |\n|   |   |\n+ + + + +\n| |   | |\n| |   | |\n+ +-+-+ +\n| |     |\n| |     |\n+-+-+-+-+",
    ),
    (Family::Unicode, "┌───┬───┐\n│   │   │\n│ │ │ │ │\n│ │   │ │\n│ ├───┘ │\n│ │     │\n└─┴─────┘"),
    (Family::Unicode, "┏━━━┳━━━┓\n┃ ╻ ╹ ╻ ┃\n┃ ┣━━━┛ ┃\n┗━┻━━━━━┛"),
    (Family::Unicode, "┌─┬─┐\n│╷╵╷│\n│├─┘│\n└┴──┘"),
];

/// One small tile map: 9 floor tiles, and 7 moves from start to exit.
const TILE_MAPS: &[&str] = &[
    "######\n#S   #\n#### #\n# E  #\n######",
    "%%%%%%\n%P   %\n%%%% %\n% .  %\n%%%%%%",
    "XXXXXX\nXa...X\nXXXX.X\nX.b..X\nXXXXXX",
    "██████\n█s   █\n████ █\n█ g  █\n██████",
    "******\n*S   *\n**** *\n* F  *\n******",
    "111111\n1A0001\n111101\n10B001\n111111",
    "# # # # # #\n# S       #\n# # # #   #\n#   E     #\n# # # # # #",
    "#,#,#,#,#,#\n#,S,.,.,.,#\n#,#,#,#,.,#\n#,.,E,.,.,#\n#,#,#,#,#,#",
    "#  #  #  #  #  #\n#  S  .  .  .  #\n#  #  #  #  .  #\n#  .  E  .  .  #\n#  #  #  #  #  #",
    "1 1 1 1 1 1\n1 2 0 0 0 1\n1 1 1 1 0 1\n1 0 3 0 0 1\n1 1 1 1 1 1",
    "1,1,1,1,1,1\n1,200,0,0,0,1\n1,1,1,1,0,1\n1,0,201,0,0,1\n1,1,1,1,1,1",
    "[[1,1,1,1,1,1],[1,\"S\",0,0,0,1],[1,1,1,1,0,1],[1,0,\"E\",0,0,1],[1,1,1,1,1,1]]",
    "['#', '#', '#', '#', '#', '#']\n['#', 'S', '.', '.', '.', '#']\n['#', '#', '#', '#', '.', '#']\n['#', '.', 'E', '.', '.', '#']\n['#', '#', '#', '#', '#', '#']",
];

fn read(text: impl AsRef<[u8]>) -> Result<Maze, Error> {
    Maze::read(text.as_ref(), &ReadOptions::default())
}

/// The text as people save and send it.
fn as_saved(text: &str, size: &str) -> Vec<Vec<u8>> {
    let each_line = |change: &dyn Fn(&str) -> String| text.lines().map(change).collect::<Vec<_>>().join("\n");
    let utf16 = format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        text.to_owned(),
        format!("\u{FEFF}{}\r\n", text.replace('\n', "\r\n")),
        text.replace('\n', "\r"),
        format!("\n\n{}\n\n", text.replace('\n', "\n\n")),
        each_line(&|line| format!("    {line}")),
        each_line(&|line| format!("\t{line}  ")),
        format!("All cells on board visited: true\nAll boundaries correct: true\n{text}\nDone in 3 ms"),
        format!("=== Maze #1 (3x4) ===\n--------------------\n{text}\n===================="),
        format!("{size}\n{text}"),
        format!("```\n{text}\n```"),
    ];
    texts.into_iter().map(String::into_bytes).chain([utf16]).collect()
}

#[test]
fn every_spelling_gives_the_same_walls_however_it_is_saved() {
    let mut wrong = Vec::new();
    for (family, clean) in SPELLINGS {
        for text in as_saved(clean, "3 4") {
            let found = read(&text).map(|maze| (maze.read_as(), walls_of(&maze)));
            if found != Ok((Some(*family), walls_of(&maze(ID)))) {
                wrong.push(format!("{}\n{found:?}", String::from_utf8_lossy(&text)));
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn every_tile_map_gives_the_same_maze_however_it_is_saved() {
    let mut wrong = Vec::new();
    for text in TILE_MAPS.iter().flat_map(|clean| as_saved(clean, "5 6")) {
        let found = read(&text).map(|maze| {
            let (report, solution) = (maze.check(CheckOptions::default()), maze.solve(Ends::default()).unwrap());
            (
                report.valid,
                report.rows,
                report.cols,
                report.counts.cells,
                solution.from,
                solution.to,
                solution.path.map(|path| path.moves.len()),
            )
        });
        if found != Ok((true, 5, 6, 9, Position::new(1, 1), Position::new(3, 2), Some(7))) {
            wrong.push(format!("{}\n{found:?}", String::from_utf8_lossy(&text)));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn a_broken_row_is_an_error_at_its_place() {
    let mut wrong = Vec::new();
    for (text, line, column) in [
        ("35 9 3 9\n10 6 12\n14 7 5 12", 2, 8),
        ("35 9 3 9\n10 six 12 10\n14 7 5 12", 2, 4),
        ("inf,9,3,9\n10,6,12,10\n14,7,5,12", 1, 1),
        ("35,9,3,9\n10,6,12,10\n#REF!,7,5,12", 3, 1),
        ("35 9 null 9\n10 6 12 10\n14 7 5 12", 1, 6),
        ("35 9 3 9\n10 6 12 10\n14 7 5 -12", 3, 8),
        ("35 9 3 9\n10 6 12 10\n14 7 5 200", 3, 8),
        ("[[35,9],[6,", 1, 12),
        ("9393\nAC6A5\nED56", 2, 5),
        ("9393\nAC6A\nEG56", 3, 2),
        (" _ _ _ _\n|   |   |\n||_ _| |\n|_|_ _ _|", 3, 2),
        (" _ _ _ _\n|   |   |\nSegmentation fault\n|_|_ _ _|", 2, 10),
        ("+--+--+\n|     |\n+  +--+\n| |   |\n+--+--+", 4, 3),
        ("+--+--+\n|     |\n+ +--+\n|     |\n+--+--+", 3, 5),
        ("+--+--+\n|     |\n|  |  |\n+--+--+\n|     |\n+--+--+", 3, 1),
        ("┌───┬───┐\n│   │   │\n│ ││ │ │\n│ │   │ │\n└─┴─────┘", 3, 9),
        ("#####\n# ? #\n#####", 2, 3),
        ("##?##\n#   #\n#####", 1, 3),
        ("#####\n#   ##\n#   #\n#####", 2, 6),
        // The first row is the odd one.
        ("35 9 3\n10 6 12 10\n14 7 5 12", 1, 7),
        ("939\nAC6A\nED56", 1, 4),
        ("+--+-\n|     |\n+  +--+\n|     |\n+--+--+", 1, 5),
        ("[35, 9, 3\n[10, 6, 12, 10]\n[14, 7, 5, 12]", 1, 10),
        // Words share a line with a row at the edge.
        ("35 9 3 9\n10 6 12 10\n14 7 Segmentation fault", 3, 6),
        ("9393\nAC6A\nED5Killed", 3, 1),
        ("#####\n#   #\n# # #\n#   #\n###Killed", 5, 1),
        ("#####\n# #Killed\n### #\n#   #\n#####", 2, 1),
        ("+--+--+\n| null  |\n+  +--+\n|     |\n+--+--+", 2, 8),
        ("┏━━━┳━━━┓\n┃ ╻ ╹ ╻ ┃\n┃ ┣━━━┛ ┃\n┗━┻━Killed", 4, 1),
        ("┏━━━┳━━━┓\n┃ ╻ ╹ ╻  ┃\n┃ ┣━━━┛ ┃\n┗━┻━━━━━┛", 2, 10),
        ("+--+--+\n|     ?\n+--+--+", 2, 7),
        // Only blanks can have been trimmed.
        ("11111\n1000\n10101\n11111", 2, 5),
        ("#####\n#...#\n#.#\n#####", 3, 4),
    ] {
        let found = read(text).map(|maze| walls_of(&maze));
        if found.as_ref().err().and_then(|error| error.place).map(|at| (at.line, at.column)) != Some((line, column)) {
            wrong.push(format!("{text:?}, {line}, {column}: {found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn an_ambiguous_text_names_the_option_that_settles_it() {
    let text = "0001\n0100\n0000";
    let error = read(text).unwrap_err();
    assert!(error.code == ErrorCode::Ambiguous && error.message.contains("wall="), "{error}");
    let settled =
        Maze::read(text.as_bytes(), &ReadOptions { wall: Some("1".into()), ..ReadOptions::default() }).unwrap();
    assert_eq!(settled.check(CheckOptions::default()).counts.cells, 10);
    let two_starts = read("#####\n#SSE#\n#####").unwrap();
    assert!(two_starts.solve(Ends::default()).unwrap_err().message.contains("from="));
}

#[test]
fn headers_frames_and_labels_are_no_rows() {
    let mut wrong = Vec::new();
    let digits = "11111\n10001\n10101\n11111";
    let spaced = "1 1 1 1 1\n1 0 0 0 1\n1 0 1 0 1\n1 1 1 1 1";
    let compact = "┏━━━┳━━━┓\n┃ ╻ ╹ ╻ ┃\n┃ ┣━━━┛ ┃\n┗━┻━━━━━┛";
    let boxes = "+-----+-----+\n|           |\n+     +-----+\n|           |\n+-----+-----+";
    for (plain, text) in [
        (digits, format!("5 4\n1 1\n3 2\n{digits}")),
        (digits, format!("{digits}\n1 1\n3 2")),
        (spaced, format!("5 4\n1 1\n3 2\n{spaced}")),
        (spaced, format!("4 5 1 1 2 3\n{spaced}")),
        (compact, format!("╔══════╗\n║ Maze ║\n╚══════╝\n{compact}\n┌──────┐\n│ Quit │\n└──────┘")),
        (boxes, format!("| Maze |\n{boxes}")),
        ("#########\n#       #\n#########", "+------+\n#########\n#       #\n#########\n## Bye ##".into()),
        ("35 9 3 9\n14 6 12 14", "2024-01-04 12:00:01 INFO start\n35 9 3 9\n14 6 12 14".into()),
        (boxes, boxes.replacen("|     ", "|START", 1)),
        (" _ _\n|   |\n|_|_|", "my_maze | seed 4\n _ _\n|   |\n|_|_|".into()),
        ("#####\n#   #\n#####", "### Maze ###\n#####\n#   #\n#####\n# the end #".into()),
    ] {
        let found = read(&text).map(|maze| walls_of(&maze));
        if found != Ok(walls_of(&read(plain).unwrap())) {
            wrong.push(format!("{text}\n{found:?}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
}

#[test]
fn colours_that_could_be_walls_are_named() {
    let error = read("#####\n#\x1b[31m#\x1b[0m#\x1b[30m#\x1b[0m#\n#####").unwrap_err();
    assert!(error.message.contains("colours"), "{error}");
}

#[test]
fn a_row_of_column_numbers_is_a_heading() {
    assert_eq!(read("0,1,2,3\n35,9,3,9\n10,6,12,10\n14,7,5,12").unwrap().grid(), maze(ID).grid());
}

#[test]
fn collapsed_spaces_are_named() {
    let collapsed: Vec<_> = text_of(&maze("backtracker-20x20-1"), Format::Ascii)
        .split(' ')
        .filter(|part| !part.is_empty())
        .map(str::to_owned)
        .collect();
    assert!(read(collapsed.join(" ")).unwrap_err().message.contains("collapsed"));
}

#[test]
fn ends_come_from_markers_then_gaps_and_the_nearest_exit_wins() {
    let ends = |text| {
        read(text)
            .and_then(|maze| maze.solve(Ends::default()))
            .map(|found| format!("{} {}", found.from, found.to))
            .unwrap()
    };
    assert_eq!(ends("+ +-+\n|   |\n+-+ +\n|   |\n+-+ +"), "[0,0] [1,1]");
    assert_eq!(ends("+ +-+\n|  E|\n+-+ +\n|S  |\n+-+ +"), "[1,0] [0,1]");
    assert_eq!(ends("+-+S+\n|   |\n+-+ +\nE   |\n+-+-+"), "[0,1] [1,0]");
    assert_eq!(ends("+-+-+\n|S  |\n+-+ +\n|   |\n+-+-+"), "[0,0] [1,1]");
    assert_eq!(ends("########\n#E  S E#\n########"), "[1,4] [1,6]");
    assert_eq!(ends("9393\nAC6A\nED56\n\n3,0\n1,2\nSSWW"), "[0,3] [2,1]");
}

#[test]
fn the_expected_size_is_a_check_and_picks_the_lattice() {
    let blocks = text_of(&maze(ID), Format::Blocks);
    let report = |rows, cols| {
        Maze::read(blocks.as_bytes(), &ReadOptions { rows: Some(rows), cols: Some(cols), ..ReadOptions::default() })
            .unwrap()
            .check(CheckOptions::default())
    };
    let summary = |rows, cols| (report(rows, cols).read_as.unwrap(), report(rows, cols).checks.size_correct.unwrap());
    assert_eq!(
        [summary(3, 4), summary(7, 9), summary(4, 3), summary(5, 5)],
        [(Family::Blocks, true), (Family::Tiles, true), (Family::Blocks, false), (Family::Blocks, false)]
    );
    assert!(report(4, 3).hint.unwrap().contains("swapped"));
}

#[test]
fn one_long_line_over_many_short_ones_makes_no_huge_grid() {
    for (top, row) in [("#", "# #"), (" _", "|_|"), ("+-", "| |\n+-+"), ("─┬", "│ │"), ("1 ", "1 0"), ("A", "A5")]
    {
        let text = format!("{}\n{}", top.repeat(3000), format!("{row}\n").repeat(3000));
        match Maze::read_all(text.as_bytes(), &ReadOptions::default()) {
            Ok(mazes) => {
                assert!(mazes.iter().map(|maze| maze.grid().cells().len()).sum::<usize>() < text.len(), "{row}")
            }
            // Padding the 9 million cells would be within the limit on cells; the lines must be blamed first.
            Err(error) => assert!(error.code != ErrorCode::TooLarge && error.place.is_some(), "{row}: {error}"),
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn our_own_output_reads_back(recipe in any_recipe(), braid in prop::sample::select(vec!["", "_braid-100"]), doors: bool, solved: bool) {
        let maze = maze(&format!("{recipe}{braid}"));
        for format in [Format::Json, Format::Ascii, Format::Boxes, Format::Unicode, Format::Blocks] {
            let doors = doors && format != Format::Json;
            let ends = Ends { from: solved.then_some(maze.grid().start()), to: None };
            let text = maze.render(&RenderOptions { output: FormatOptions { format: Some(format), doors }, ends, ..RenderOptions::default() }).unwrap().to_vec();
            let back = Maze::read(&text, &ReadOptions { input: (format == Format::Blocks).then_some(Family::Blocks), ..ReadOptions::default() });
            let (mut expected, last) = (walls_of(&maze), maze.grid().cells().len() - 1);
            if doors {
                expected[0] &= !1;
                expected[last] &= !4;
            }
            prop_assert_eq!(back.as_ref().map(walls_of), Ok(expected), "\n{}", String::from_utf8_lossy(&text));
            if solved {
                let grade = maze.grade(Some(&text), Ends::default());
                prop_assert!(grade.as_ref().is_ok_and(|grade| grade.valid), "{:?}\n{}", grade, String::from_utf8_lossy(&text));
            }
        }
    }
}

#[test]
fn the_number_grids_are_written_as_courses_print_them() {
    assert_eq!(text_of(&maze(ID), Format::Numbers), "35 9 3 9\n10 6 12 10\n14 7 5 12\n");
    assert_eq!(text_of(&maze(ID), Format::Hex), "9393\nAC6A\nED56\n\n3,2\n0,0\n");
    let solved = RenderOptions { ends: Ends { from: Some(Position::new(1, 1)), to: None }, ..Format::Hex.into() };
    assert_eq!(maze(ID).render(&solved).unwrap().to_vec(), b"9393\nAC6A\nED56\n\n1,1\n0,0\nNW\n");
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn the_number_grids_read_back(recipe in any_recipe().prop_filter("a lone value", |recipe| recipe.rows() * recipe.cols() > 1)) {
        let original = Maze::generate(&recipe);
        for format in [Format::Numbers, Format::Hex] {
            let text = text_of(&original, format);
            let back = Maze::read(text.as_bytes(), &ReadOptions::default());
            prop_assert_eq!(back.as_ref().map(Maze::grid), Ok(original.grid()), "{}", text);
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_drawing_with_markers_reads_back_with_its_ends(rows in 2..9usize, cols in 2..9usize, seed: u64, solution: bool) {
        let original = maze(&format!("prim-{rows}x{cols}-{seed}_start-0.{}_exit-{}.0", seed as usize % cols, rows - 1));
        for format in [Format::Boxes, Format::Unicode, Format::Blocks] {
            let picture = mazed::PictureOptions { markers: Some(true), ..Default::default() };
            let text = original.render(&RenderOptions { picture, solution, ..format.into() }).unwrap().to_vec();
            let back = Maze::read(&text, &ReadOptions { rows: Some(rows), ..ReadOptions::default() }).unwrap();
            prop_assert_eq!((back.grid().start(), back.grid().exit()), (original.grid().start(), original.grid().exit()));
            prop_assert_eq!(walls_of(&back), walls_of(&original));
            prop_assert_eq!(original.grade(Some(&text), Ends::default()).unwrap().valid, solution || original.solve(Ends::default()).unwrap().path.unwrap().moves.len() == 1);
        }
    }
}

#[test]
fn a_micromouse_line_with_a_number_out_of_range_is_refused() {
    let options = ReadOptions { input: Some(Family::Micromouse), ..ReadOptions::default() };
    let with_last_line = |line: &str| {
        Maze::read(format!("0 0 0 1 1 1\n0 1 1 0 0 1\n1 0 0 1 1 1\n{line}\n").as_bytes(), &options).map(drop)
    };
    assert_eq!(with_last_line("1 1 1 1 0 0"), Ok(()));
    for line in ["1 1 1 201 0 0", "4294967297 1 1 1 0 0"] {
        assert_eq!(with_last_line(line).unwrap_err().place.map(|place| place.line), Some(4), "{line}");
    }
}

#[test]
fn a_list_that_ends_inside_the_name_of_the_next_is_refused() {
    let error = Maze::read(b"a = [\nc] b = [\n", &ReadOptions::default()).unwrap_err();
    assert_eq!(error.place.map(|place| (place.line, place.column)), Some((2, 2)), "{error}");
}

#[test]
fn a_traceback_after_the_work_is_prose() {
    const TRACEBACK: &str = "Traceback (most recent call last):
  File \"maze.py\", line 9, in <module>
    f((0, 0), (1, 1))
  File \"maze.py\", line 5, in f
    return g[9][9] + h(1)
           ~~~~^^^
    ^^^^
IndexError: list index out of range
";
    let original = maze(ID);
    for (_, spelling) in SPELLINGS {
        let found = read(format!("{spelling}\n{TRACEBACK}")).unwrap();
        assert_eq!(walls_of(&found), walls_of(&original), "{spelling}");
        assert!(!found.check(CheckOptions::default()).spells_out_path, "{spelling}");
    }
    let marked = original.render(&RenderOptions { solution: true, ..Format::Boxes.into() }).unwrap().to_vec();
    let positions = "(2,3) (1,3) (0,3) (0,2) (1,2) (1,1) (0,1) (0,0)";
    for answer in ["NNWSWNW", "^^<v<^<", positions, str::from_utf8(&marked).unwrap()] {
        let grade = original.grade(Some(format!("{answer}\n{TRACEBACK}").as_bytes()), Ends::default());
        assert_eq!(grade.map(|grade| grade.valid), Ok(true), "{answer}");
    }
}

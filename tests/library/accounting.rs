//! Nothing in a text vanishes: each line is maze, size, path or prose, and the reply lists the prose.

use mazed::{
    CheckOptions, Ends, ErrorCode, Family, Format, FormatOptions, Maze, PictureOptions, Position, ReadOptions,
    RenderOptions,
};
use proptest::prelude::*;

use crate::{maze, seeded, text_of, walls_of};

const ID: &str = "backtracker-3x4-42";
const TILES: &str = "#######\n#S  # #\n### # #\n#    E#\n#######";

const WRITTEN: [Family; 12] = [
    Family::Json,
    Family::Numbers,
    Family::Hex,
    Family::Ascii,
    Family::Boxes,
    Family::Unicode,
    Family::Tiles,
    Family::MovingAi,
    Family::School21,
    Family::Micromouse,
    Family::Udacity,
    Family::Blocks,
];

/// The lines of a square maze in a family, written from that family's own description.
fn lines_in(family: Family, maze: &Maze) -> Vec<String> {
    let size = maze.grid().rows();
    let walls = walls_of(maze);
    let has = |row: usize, col: usize, wall: u8| u8::from(walls[row * size + col] & wall != 0);
    let clockwise = |row, col| has(row, col, 1) + 2 * has(row, col, 8) + 4 * has(row, col, 4) + 8 * has(row, col, 2);
    let table = |separator: &str, value: &dyn Fn(usize, usize) -> String| -> Vec<String> {
        (0..size).map(|row| (0..size).map(|col| value(row, col)).collect::<Vec<_>>().join(separator)).collect()
    };
    let drawn = |format| -> Vec<String> { text_of(maze, format).lines().map(str::to_owned).collect() };
    let tiles = |wall: char, floor: char| -> Vec<String> {
        let tile = |character| if character == '#' { wall } else { floor };
        drawn(Format::Blocks).iter().map(|line| line.chars().map(tile).collect()).collect()
    };
    let number = |row: usize, col: usize| walls[row * size + col].to_string();
    match family {
        Family::Json => {
            let rows = table(", ", &number).into_iter().map(|row| format!("  [{row}],"));
            ["[".to_owned()].into_iter().chain(rows).chain(["]".to_owned()]).collect()
        }
        Family::Numbers => table(" ", &number),
        Family::Hex => table("", &|row, col| format!("{:X}", clockwise(row, col))),
        Family::Ascii => drawn(Format::Ascii),
        Family::Boxes => drawn(Format::Boxes),
        Family::Unicode => drawn(Format::Unicode),
        Family::Tiles => tiles('1', '0'),
        Family::MovingAi => {
            let side = 2 * size + 1;
            let header =
                ["type octile".to_owned(), format!("height {side}"), format!("width {side}"), "map".to_owned()];
            [header.to_vec(), tiles('@', '.')].concat()
        }
        Family::School21 => {
            let matrix = |wall| table(" ", &|row, col| has(row, col, wall).to_string());
            [vec![format!("{size} {size}")], matrix(8), vec![String::new()], matrix(4)].concat()
        }
        Family::Micromouse => {
            let line = |x: usize, y: usize| {
                let [north, east, south, west] = [1, 8, 4, 2].map(|wall| has(size - 1 - y, x, wall));
                format!("{x} {y} {north} {east} {south} {west}")
            };
            (0..size * size).map(|nth| line(nth / size, nth % size)).collect()
        }
        Family::Udacity => {
            let columns = table(",", &|x, y| (15 - clockwise(size - 1 - y, x)).to_string());
            [vec![size.to_string()], columns].concat()
        }
        _ => drawn(Format::Blocks),
    }
}

fn read_all(text: &str) -> mazed::Result<Vec<Maze>> {
    Maze::read_all(text.as_bytes(), &ReadOptions::default())
}

/// The width and the walls of each maze.
fn shapes(text: &str) -> mazed::Result<Vec<(usize, Vec<u8>)>> {
    Ok(read_all(text)?.iter().map(|maze| (maze.grid().cols(), walls_of(maze))).collect())
}

fn any_family() -> impl Strategy<Value = Family> {
    prop::sample::select(WRITTEN.to_vec())
}

fn any_square() -> impl Strategy<Value = Maze> {
    (3..9usize, 0..1000u32).prop_map(|(size, seed)| maze(&format!("backtracker-{size}x{size}-{seed}")))
}

#[derive(Debug, Clone, Copy)]
enum Damage {
    Corrupt(&'static str),
    Cut,
    Drop,
    Repeat,
    Append,
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn every_family_reads_as_the_maze_that_it_was_written_from(family in any_family(), maze in any_square()) {
        let text = lines_in(family, &maze).join("\n");
        let back = Maze::read(text.as_bytes(), &ReadOptions::default()).expect(&text);
        let report = back.check(CheckOptions::default());
        prop_assert!(report.valid, "{}", text);
        prop_assert_eq!(report.ignored_lines, Some(vec![]));
        if matches!(family, Family::Tiles | Family::Blocks | Family::MovingAi) {
            prop_assert_eq!(report.counts.cells, 2 * maze.grid().cells().len() - 1);
        } else {
            prop_assert_eq!((back.read_as(), walls_of(&back)), (Some(family), walls_of(&maze)));
        }
    }

    #[test]
    fn a_damaged_row_is_an_error_or_shows_in_the_reading(
        family in any_family(),
        maze in any_square(),
        row: prop::sample::Index,
        damage in prop::sample::select(vec![
            Damage::Corrupt("?"), Damage::Corrupt("null"), Damage::Corrupt("Killed"),
            Damage::Cut, Damage::Drop, Damage::Repeat, Damage::Append,
        ]),
    ) {
        let mut lines = lines_in(family, &maze);
        let whole = shapes(&lines.join("\n")).unwrap();
        let rows: Vec<usize> = (0..lines.len()).filter(|&nth| lines[nth].chars().count() > 2).collect();
        let nth = *row.get(&rows);
        let half: String = lines[nth].chars().take(lines[nth].chars().count() / 2).collect();
        match damage {
            Damage::Corrupt(junk) => lines[nth] = format!("{half}{junk}"),
            // A line that has lost only posts and blanks has lost no wall.
            Damage::Cut if lines[nth][half.len()..].chars().all(|lost| "+ ".contains(lost)) => return Ok(()),
            Damage::Cut => lines[nth] = half,
            Damage::Drop => _ = lines.remove(nth),
            Damage::Repeat => lines.insert(nth, lines[nth].clone()),
            Damage::Append => lines.push(lines[nth].clone()),
        }
        let text = lines.join("\n");
        let Ok(mazes) = read_all(&text) else { return Ok(()) };
        // A line of walls alone is also a rule, and a header is no row: those may be listed as prose.
        let is_listed = !Maze::check_all(&mazes, CheckOptions::default()).ignored_lines.is_empty();
        let may_be_prose = !lines[nth.min(lines.len() - 1)].contains(|character: char| character.is_ascii_digit()) || family == Family::MovingAi || (nth == 0 && family == Family::School21);
        prop_assert!(shapes(&text).unwrap() != whole || (is_listed && may_be_prose), "{:?}\n{}", damage, text);
    }

    #[test]
    fn a_second_maze_of_any_family_is_checked_too(
        families in [any_family(), any_family()],
        good in any_square(),
        seed in 0..1000u32,
        faulty_is_first: bool,
        between in prop::sample::select(vec!["\n", "\n\n", "\nAll cells on board visited: true\n"]),
    ) {
        let faulty = maze(&format!("backtracker-5x5-{seed}_braid-100"));
        let mut texts = [lines_in(families[0], &good).join("\n"), lines_in(families[1], &faulty).join("\n")];
        if faulty_is_first {
            texts.reverse();
        }
        let text = texts.join(between);
        if between == "\n" {
            let is_valid = read_all(&text).is_ok_and(|mazes| Maze::check_all(&mazes, CheckOptions::default()).valid);
            prop_assert!(!is_valid, "{}", text);
        } else {
            let each: Vec<_> = texts.iter().flat_map(|text| shapes(text).unwrap()).collect();
            prop_assert_eq!(shapes(&text), Ok(each), "\n{}", text);
        }
    }

    #[test]
    fn our_own_png_reads_back(maze in any_square(), scale in prop::option::of(3..20i64), doors: bool) {
        let options = RenderOptions {
            output: FormatOptions { format: Some(Format::Png), doors },
            picture: PictureOptions { scale, ..PictureOptions::default() },
            ..RenderOptions::default()
        };
        let png = maze.render(&options).unwrap().to_vec();
        let size = Some(maze.grid().rows());
        let back = Maze::read(&png, &ReadOptions { rows: size, cols: size, ..ReadOptions::default() }).unwrap();
        let mut expected = walls_of(&maze);
        if doors {
            expected[0] &= !1;
            *expected.last_mut().unwrap() &= !4;
        }
        prop_assert_eq!((back.read_as(), walls_of(&back)), (Some(Family::Png), expected));
    }
}

#[test]
fn wrappers_change_nothing() {
    let each_line = |change: &dyn Fn(&str) -> String| TILES.lines().map(change).collect::<Vec<_>>().join("\n");
    let each_tile = |change: &dyn Fn(char) -> String| each_line(&|line| line.chars().map(change).collect());
    for text in [
        format!("maze = [\n{}\n]", each_line(&|line| format!("    \"{line}\","))),
        format!("{:?}", TILES.lines().collect::<Vec<_>>()),
        format!("{{\"grid\": {:?}}}", TILES.lines().collect::<Vec<_>>()),
        format!("+-------+\n{}\n+-------+", each_line(&|line| format!("|{line}|"))),
        format!("Enter a size: {TILES}"),
        each_tile(&|tile| format!("[{tile}]")),
        each_tile(&|tile| if tile == '#' { "##".into() } else { format!("{tile} ") }),
        each_tile(&|tile| if tile == '#' { "███".into() } else { format!(" {tile} ") }),
        TILES.replace('S', "\x1b[32mS\x1b[0m"),
        TILES.replace('#', "&"),
        format!("$ java Maze 4\n[1] Generate\n> 1\n[=====>    ] 50%\n1.5\nS\n{TILES}\n100%"),
    ] {
        assert_eq!(shapes(&text), shapes(TILES), "{text}");
    }
}

#[test]
fn the_reply_lists_the_prose_and_neither_the_size_nor_the_path() {
    let text = "Seed: 42\n3 4\n35 9 3 9\n10 6 12 10\n14 7 5 12\n\nPath: NNWSWNW\n-----\nDone in 3 ms";
    let maze = Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(maze.check(CheckOptions::default()).ignored_lines, Some(vec![1, 8, 9]));
    assert!(maze.grade(None, Ends::default()).unwrap().valid);
}

#[test]
fn one_of_several_mazes_has_to_be_picked_unless_they_are_the_same() {
    let read = |text: &str, pick: Option<&str>| {
        let options = ReadOptions { pick: pick.map(|pick| pick.parse().unwrap()), ..ReadOptions::default() };
        Maze::read(text.as_bytes(), &options).map(|maze| walls_of(&maze))
    };
    let (first, last) = (maze(ID), maze("backtracker-3x4-43"));
    let both = text_of(&first, Format::Boxes) + &text_of(&last, Format::Json);
    assert_eq!(read(&both, None).unwrap_err().code, ErrorCode::Ambiguous);
    assert_eq!([read(&both, Some("1")), read(&both, Some("last"))], [Ok(walls_of(&first)), Ok(walls_of(&last))]);
    assert!(read(&both, Some("3")).unwrap_err().message.contains("2 mazes"));

    let then_solved = format!("{TILES}\nSolved:\n#######\n#S**# #\n###*# #\n#  **E#\n#######");
    let maze = Maze::read(then_solved.as_bytes(), &ReadOptions::default()).unwrap();
    assert_eq!(maze.grade(None, Ends::default()).map(|grade| (grade.valid, grade.length)), Ok((true, Some(6))));
}

#[test]
fn two_columns_after_a_maze_are_a_maze_unless_they_walk() {
    let count = |text: &str| read_all(&format!("39 9\n7 12\n\n{text}")).unwrap().len();
    assert_eq!([count("35 9\n6 4"), count("1 1\n0 1\n0 0")], [2, 1]);
}

#[test]
fn a_legend_says_what_every_tile_is() {
    let options =
        ReadOptions { legend: Some("wall:TW,floor:g,start:h,exit:S".parse().unwrap()), ..ReadOptions::default() };
    let solution = Maze::read(b"hgTg\nWgTS\ngggg", &options).unwrap().solve(Ends::default()).unwrap();
    assert_eq!((solution.from, solution.to), (Position::new(0, 0), Position::new(1, 3)));
    assert_eq!((solution.path.unwrap().moves.len(), solution.ends_guessed), (6, Some(false)));
}

#[test]
fn a_path_may_run_either_way_only_between_guessed_ends() {
    let doors = RenderOptions {
        output: FormatOptions { format: Some(Format::Boxes), doors: true },
        ..RenderOptions::default()
    };
    let drawing = Maze::read(&maze(ID).render(&doors).unwrap().to_vec(), &ReadOptions::default()).unwrap();
    for path in ["NNWSWNW", "ESENESS"] {
        let grade = drawing.grade(Some(path.as_bytes()), Ends::default()).unwrap();
        assert_eq!((grade.valid, grade.ends_guessed), (true, Some(true)), "{path}");
    }
    let marked = Maze::read(TILES.as_bytes(), &ReadOptions::default()).unwrap();
    let grade = marked.grade(Some(b"WWNNWW"), Ends::default()).unwrap();
    assert_eq!((grade.valid, grade.ends_guessed), (false, Some(false)));
}

#[test]
fn a_path_gets_the_same_accounting() {
    let grade = |text: &str| maze(ID).grade(Some(text.as_bytes()), Ends::default());
    for (text, ignored_lines) in [
        ("Solving...\nPath: NNWSWNW\nLength: 7", vec![1, 3]),
        ("Path: NNWSWNW\nSolution: NNWSWNW", vec![]),
        ("Path: NNWW\nThat hits a wall.\nFinal answer: NNWSWNW", vec![1, 2]),
        ("So we get\n$\\boxed{NNWSWNW}$", vec![1]),
    ] {
        assert_eq!(
            grade(text).map(|grade| (grade.valid, grade.ignored_lines)),
            Ok((true, Some(ignored_lines))),
            "{text}"
        );
    }
    for text in [
        "N N W ? S W N W",
        "(2,3) (1,?)\n(0,3) (0,2) (1,2) (1,1) (0,1) (0,0)",
        "Path: NNWW\nPath: NNWSWNW",
        "NNWSWNW\n(2,3) (2,2) (2,1)",
        "NNWSWNW\n35 9 3 9",
    ] {
        assert!(grade(text).is_err(), "{text}");
    }
}

#[test]
fn what_is_cut_short_or_no_text_is_called_that() {
    let message = |text: &[u8]| Maze::read(text, &ReadOptions::default()).unwrap_err().message;
    for format in [Format::Ascii, Format::Boxes, Format::Unicode, Format::Blocks] {
        let drawing = text_of(&maze("backtracker-12x12-1"), format);
        let beginning: Vec<&str> = drawing.lines().take(8).collect();
        assert!(message(beginning.join("\n").as_bytes()).contains("cut short"), "{format}");
    }
    assert!(message(b"PK\x03\x04\x14\0\0\0\x08\0").contains("binary"));
    assert!(message(b"47").contains("no line holds a maze"));

    let mut huge = maze(ID).render(&Format::Png.into()).unwrap().to_vec();
    huge[16..24].copy_from_slice(&[0, 1, 0, 0, 0, 1, 0, 0]);
    assert_eq!(Maze::read(&huge, &ReadOptions::default()).unwrap_err().code, ErrorCode::TooLarge);
}

#[test]
fn a_door_in_each_does_not_make_two_mazes_one() {
    let text = "+-+-+-+\n|     |\n+ +-+ +\n| |   |\n+-+-+ +\nNext maze\n+ +-+-+\n|     |\n+ +-+ +\n| |   |\n+-+-+-+";
    assert_eq!(Maze::read_all(text.as_bytes(), &ReadOptions::default()).map(|mazes| mazes.len()), Ok(2));
}

#[test]
fn a_size_does_not_hide_the_question_about_the_map_below_it() {
    let error = Maze::read(b"4 5\n---@-\n@@-@-\n-----\n-@@@-", &ReadOptions::default()).unwrap_err();
    assert!(error.message.contains("wall="), "{error}");
}

#[test]
fn naming_a_wall_does_not_make_every_line_a_maze() {
    let options = ReadOptions { wall: Some("#".into()), ..ReadOptions::default() };
    assert!(Maze::read(b"35 9\nDone", &options).is_err());
    assert_eq!(Maze::read(b"S..#E", &options).unwrap().grid().cols(), 5);
}

#[test]
fn a_log_of_positions_may_come_before_a_maze() {
    let logged = format!("(0, 0)\n(0, 1)\n(1, 1)\n{}", text_of(&maze(ID), Format::Boxes));
    assert_eq!(walls_of(&Maze::read(logged.as_bytes(), &ReadOptions::default()).unwrap()), walls_of(&maze(ID)));
}

#[test]
fn a_check_says_when_a_path_comes_with_the_maze() {
    let spells_out_path = |text: &str| read_all(text).unwrap()[0].check(Default::default()).spells_out_path;
    for maze in ["9393\nAC6A\nED56\n\n0,0\n3,2\n", "[[39,9],[7,12]]\n"] {
        assert!(!spells_out_path(maze) && !spells_out_path(&format!("{maze}Done in 3 ms\n")));
        assert!(
            spells_out_path(&format!("{maze}ESENESS\n")) && spells_out_path(&format!("{maze}Path: (1,1) (0,1) (0,0)"))
        );
    }
}

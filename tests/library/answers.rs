//! Right work passes, however it is printed, and nothing else does.

use mazed::{Ends, ErrorCode, Grade, Maze, Position, ReadOptions, Result};

use crate::maze;

const PLAIN: &str = "35 9 3 9\n10 6 12 10\n14 7 5 12\n";
const SOLVED: &str = "51 25 19 25\n10 22 28 26\n14 7 5 28\n";
const ASTRAY: &str = "35 9 3 9\n10 6 12 10\n14 23 21 28\n";
const TILES: &str = "#######\n#S..#.#\n###.#.#\n#....E#\n#######\n";

fn grade(answer: &str) -> Result<Grade> {
    maze("backtracker-3x4-42").grade(Some(answer.as_bytes()), Ends::default())
}

fn read(text: &str, wall: Option<&str>) -> Maze {
    Maze::read(text.as_bytes(), &ReadOptions { wall: wall.map(Into::into), ..ReadOptions::default() }).unwrap()
}

fn score(maze: &Maze, answer: &str) -> f64 {
    maze.grade(Some(answer.as_bytes()), Ends::default()).unwrap_or_else(|error| panic!("{answer}: {error}")).score
}

#[test]
fn the_copy_that_carries_the_path_is_graded() {
    for answer in [
        format!("Before\n{PLAIN}After\n{SOLVED}"),
        format!("{SOLVED}\n{PLAIN}"),
        format!("{SOLVED}Once more\n{SOLVED}7\n"),
        format!("Row and column? {SOLVED}Path: NNWSWNW"),
        format!("{SOLVED}(3,4) (2,4) (1,4) (1,3) (2,3) (2,2) (1,2) (1,1)"),
        format!("Path: NNWSWNW\n{PLAIN}"),
        format!("{PLAIN}Path: NNWSWNW\nThe maze again\n{PLAIN}"),
        format!("First try\n{ASTRAY}Final answer:\n{SOLVED}"),
        format!("{ASTRAY}Final answer: NNWSWNW"),
    ] {
        assert_eq!(grade(&answer).map(|grade| grade.score), Ok(1.0), "{answer}");
    }
    let own_text = read(&format!("{PLAIN}Solved\n{SOLVED}"), None);
    assert!(own_text.grade(None, Ends::default()).unwrap().valid);
}

#[test]
fn two_different_paths_are_ambiguous_without_a_final_answer() {
    for answer in [
        format!("{ASTRAY}or else\n{SOLVED}"),
        format!("{SOLVED}Path: WWNN"),
        format!("{ASTRAY}Path: NNWSWNW"),
        "Path: NNWSWNW\nAlternative: WWNNEE".to_owned(),
    ] {
        assert_eq!(grade(&answer).map_err(|error| error.code), Err(ErrorCode::Ambiguous), "{answer}");
    }
    assert!(read(&format!("{ASTRAY}or else\n{SOLVED}"), None).grade(None, Ends::default()).is_err());
}

#[test]
fn only_a_final_answer_counts() {
    for answer in [
        "N N ? W\n(2,3) (1\nFinal answer: NNWSWNW",
        "WW fails, so the final answer is NNWSWNW.",
        "up, left\n**Answer:** NNWSWNW\nTo check it, go back:\nESENESS",
        "Perhaps WWN.\n<answer>\nNNWSWNW\n</answer>",
        "So $\\boxed{\\text{NNWSWNW}}$ is what we get, and not W W N.",
        "Step 1: N\nStep 2: N\nW S W N\nFinal step: W",
    ] {
        assert_eq!(grade(answer).map(|grade| grade.score), Ok(1.0), "{answer}");
    }
    for answer in ["NNWSWNW\nFinal answer: NNW", "NNWSWNW\nNo: my final answer is to go left.", "NNWSWNW\nthen: EE"] {
        assert!(!grade(answer).is_ok_and(|grade| grade.valid), "{answer}");
    }
}

#[test]
fn words_that_belong_to_a_path_do_not_spoil_it() {
    let cells = [(2, 3), (1, 3), (0, 3), (0, 2), (1, 2), (1, 1), (0, 1), (0, 0)];
    let listed = |spell: fn(usize, usize) -> String, separator| cells.map(|(row, col)| spell(row, col)).join(separator);
    for answer in [
        format!("START -> {} -> Goal!", listed(|row, col| format!("({row},{col})"), " -> ")),
        listed(|row, col| format!("java.awt.Point[x={col},y={row}]"), ", "),
        listed(|row, col| format!("Coordinate(row={row}, col={col})"), "\n"),
        listed(|row, col| format!("Vector2({row}, {col})"), " "),
        format!("Visited: (2,3) (2,2) (2,1) (1,3)\nBFS: {}", listed(|row, col| format!("[{row},{col}]"), "")),
        "N N W S W N W done".to_owned(),
        "NNWSWNW (7 moves)".to_owned(),
        "^^<v<^<".to_owned(),
        "Optional[UP, UP, LEFT, DOWN, LEFT, UP, LEFT]".to_owned(),
        "<think>\nWWW\nno path here?\n</think>\nNNWSWNW".to_owned(),
        format!("(7, [{}])", listed(|row, col| format!("({row}, {col})"), ", ")),
        format!("([{}], 7)", listed(|row, col| format!("({row}, {col})"), ", ")),
        format!("(True, deque([{}]))", listed(|row, col| format!("(np.int64({row}), np.int64({col}))"), ", ")),
        format!("$\\boxed{{{}}}$", listed(|row, col| format!("({row},{col})"), " \\rightarrow ")),
        cells.windows(2).map(|pair| format!("{:?} -> {:?}\n", pair[0], pair[1])).collect(),
    ] {
        assert_eq!(grade(&answer).map(|grade| grade.score), Ok(1.0), "{answer}");
    }
}

#[test]
fn a_broken_grid_is_never_read_as_positions() {
    for answer in ["51 25 19 25\n10 22 28\n14 7 5 28", "51 25\n10 22\n14 7", "51 25 19 25 10 22 28 26 14 7 5 28"] {
        assert!(!grade(answer).is_ok_and(|grade| grade.path_read_as == "coordinates"), "{answer}");
    }
}

#[test]
fn a_mark_is_what_differs_from_the_original() {
    let dotted = read(TILES, None);
    for mark in ["*", " ", "@", "1", "%", "→"] {
        let solved = "#######\n#S**#.#\n###*#.#\n#..**E#\n#######".replace('*', mark);
        assert_eq!(score(&dotted, &solved), 1.0, "{solved}");
        assert_eq!(score(&dotted, &format!("{TILES}Solution\n{solved}")), 1.0, "{solved}");
    }
    assert_eq!(score(&dotted, "#######\n#S**# #\n###*# #\n#  **E#\n#######"), 1.0);
    for useless in [TILES.to_owned(), TILES.replace('.', " "), TILES.replace('.', "*"), TILES.replace('.', "E")] {
        assert_eq!(score(&dotted, &useless), 0.0, "{useless}");
    }

    let starry = read("**X*\nX***\n**X*", Some("X"));
    assert_eq!(["++X*\nX+++\n**X+", "**X*\nX***\n**X*"].map(|answer| score(&starry, answer)), [1.0, 0.0]);
    assert_eq!(score(&read("#####\n#S E#\n#####", None), "#####\n#S.E#\n#####"), 1.0);
}

#[test]
fn a_letter_off_the_path_is_no_stray_mark() {
    let from = Ends { from: Some(Position::new(3, 1)), to: None };
    let answer = b"#######\n#S..#.#\n###.#.#\n#****E#\n#######";
    assert!(read(TILES, None).grade(Some(answer), from).unwrap().valid);
}

#[test]
fn a_crash_does_not_say_that_there_is_no_path() {
    let walled_in = read("[[47,15]]", None);
    for answer in [
        "Path not found.",
        "The exit is unreachable",
        "Impossible!",
        "Error: no path to the exit",
        "\\boxed{no path}",
        "Solvable: false",
        "NO",
        "[[63,15]]\nNo path found",
    ] {
        assert_eq!(score(&walled_in, answer), 1.0, "{answer}");
    }
    for crash in [
        "sh: 1: solution: not found",
        "Unsolvable: false",
        "Checking if it is unsolvable...\nPath found!",
        "TODO: no solution yet",
        "Error: no path given",
        "zsh: command not found: path",
        "Error: maze.txt not found",
        "The system cannot find the path specified.",
        "Maze.java:9: error: unreachable statement",
        "thread 'main' panicked at src/main.rs:2:5:\ninternal error: entered unreachable code",
        "Traceback (most recent call last):\n  raise Unsolvable(no path)\nNameError",
        "    System.out.println(\"No path\")\n1 error",
    ] {
        assert!(walled_in.grade(Some(crash.as_bytes()), Ends::default()).is_err(), "{crash}");
    }
}

#[test]
fn a_wall_is_no_end_for_a_task() {
    let error = read(TILES, None).grade(Some(b"no path"), Ends { from: Some(Position::new(0, 0)), to: None });
    assert_eq!(error.unwrap_err().code, ErrorCode::InvalidValue);
}

#[test]
fn a_copy_of_a_known_tile_map_is_found_among_other_output() {
    let solved = "#######\n#S**#.#\n###*#.#\n#..**E#\n#######\n";
    for wall in ["#", "W", "X"] {
        let (plain, solved) = (TILES.replace('#', wall), solved.replace('#', wall));
        for answer in [solved.clone(), format!("{plain}Solved:\n{solved}"), format!("{plain}{solved}0.003s")] {
            assert_eq!(score(&read(&plain, None), &answer), 1.0, "{answer}");
        }
    }
    let (plain, solved) = ("S..#.\n.#...\n.#.#.\n...#E\n", "S**#.\n.#***\n.#.#*\n...#E\n");
    for answer in [format!("{plain}\n{solved}"), format!("{solved}7")] {
        assert_eq!(score(&read(plain, None), &answer), 1.0, "{answer}");
    }
    let digits = read("0 0 0 1 0\n0 1 0 0 0\n0 1 0 1 0\n0 0 0 1 0", Some("1"));
    assert_eq!(score(&digits, "* * * 1 0\n0 1 * * *\n0 1 0 1 *\n0 0 0 1 *"), 1.0);

    let stars_only = ReadOptions { legend: Some("path:*".parse().unwrap()), ..ReadOptions::default() };
    let with_dead_ends = "#######\n#S**#x#\n###*#x#\n#xx**E#\n#######";
    assert_eq!(score(&Maze::read(TILES.as_bytes(), &stars_only).unwrap(), with_dead_ends), 1.0);
}

#[test]
fn counted_moves_are_refused_and_not_misread() {
    for answer in ["2U 1L 1D", "2R 2D 2R 2D", "R2 D2"] {
        assert!(grade(answer).is_err(), "{answer}");
    }
}

#[test]
fn a_picture_is_an_answer_with_its_path_in_any_colour() {
    let maze = maze("backtracker-7x9-5");
    for (scale, color, markers) in [(1, "red", false), (1, "navy", false), (16, "e11d48", true), (9, "0080ff", true)] {
        let picture = mazed::PictureOptions {
            scale: Some(scale),
            path_color: Some(color.parse().unwrap()),
            markers: Some(markers),
            ..Default::default()
        };
        let score_from = |from| {
            let options = mazed::RenderOptions { ends: Ends { from, to: None }, picture, ..mazed::Format::Png.into() };
            maze.grade(Some(&maze.render(&options).unwrap().to_vec()), Ends::default()).unwrap().score
        };
        assert_eq!(score_from(Some(maze.grid().start())), 1.0, "{color} at {scale}");
        assert!(score_from(Some(Position::new(0, 1))) < 0.1 && score_from(None) == 0.0, "{color} at {scale}");
    }
}

use mazed::{Check, Ends, Grade, Maze, ReadOptions, Verdict};

use crate::maze;

fn grade(path: &str) -> Grade {
    maze("backtracker-3x4-42")
        .grade(Some(path.as_bytes()), Ends::default())
        .unwrap_or_else(|error| panic!("{path}: {error}"))
}

fn failed(grade: &Grade) -> Vec<Check> {
    grade.checks().into_iter().filter(|(_, holds)| !holds).map(|(check, _)| check).collect()
}

fn read(text: &str) -> Maze {
    Maze::read(text.as_bytes(), &ReadOptions::default()).unwrap()
}

#[test]
fn the_right_path_passes_in_every_spelling() {
    for path in [
        "NNWSWNW",
        "n n w s w n w\r\n",
        "UULDLUL",
        "up, up, left, down, left, up, left",
        "North\nNorth\nWest\nSouth\nWest\nNorth\nWest",
        "['N', 'N', 'W', 'S', 'W', 'N', 'W']",
        "Solving from (2,3) to (0,0)\nPath: N -> N -> W -> S -> W -> N -> W\nPath length: 7",
        "Start: (2,3)\nExit: (0,0)\nMoves: NNWSWNW\nSteps: 7",
        "[[2,3],[1,3],[0,3],[0,2],[1,2],[1,1],[0,1],[0,0]]",
        "[\n[\n2,\n3\n],\n[1,3],[0,3],[0,2],[1,2],[1,1],[0,1],[0,0]\n]",
        "[(2, 3), (1, 3), (0, 3), (0, 2), (1, 2), (1, 1), (0, 1), (0, 0)]",
        "(2,3)->(1,3)->(0,3)->(0,2)->(1,2)->(1,1)->(0,1)->(0,0)",
        "7\n2 3\n1 3\n0 3\n0 2\n1 2\n1 1\n0 1\n0 0",
        "length,7\nrow,col\n2,3\n1,3\n0,3\n0,2\n1,2\n1,1\n0,1\n0,0",
        "x,y\n3,2\n3,1\n3,0\n2,0\n2,1\n1,1\n1,0\n0,0",
        "↑↑←↓←↑←",
        "N → N → W → S → W → N → W",
        "The shortest path is NNWSWNW",
        "r2c3 r1c3 r0c3 r0c2 r1c2 r1c1 r0c1 r0c0",
        "1. (2,3)\n2. (1,3)\n3. (0,3)\n4. (0,2)\n5. (1,2)\n6. (1,1)\n7. (0,1)\n8. (0,0)",
        "x=3,y=2\nx=3,y=1\nx=3,y=0\nx=2,y=0\nx=2,y=1\nx=1,y=1\nx=1,y=0\nx=0,y=0",
        r#"[{"row":2,"col":3},{"row":1,"col":3},{"row":0,"col":3},{"row":0,"col":2},{"row":1,"col":2},{"row":1,"col":1},{"row":0,"col":1},{"row":0,"col":0}]"#,
        r#"{"found":true,"from":[2,3],"length":7,"moves":"NNWSWNW"}"#,
        "51 25 19 25 \n10 22 28 26 \n14 7 5 28 \n",
        "+-+-+-+-+\n|E *|* *|\n+ + + + +\n| |* *|*|\n+ +-+-+ +\n| |    S|\n+-+-+-+-+",
        "#########\n#...#...#\n# #.#.#.#\n# #...#.#\n# #####.#\n# #    .#\n#########",
        " _ _ _ _\n|   |   |\n| |_ _| |\n|_|_ _ _|\nPath: NNWSWNW",
    ] {
        let grade = grade(path);
        assert!(grade.valid && grade.length == Some(7), "{path}: {grade:?}");
    }
}

#[test]
fn each_check_fails_with_its_place() {
    use Check::{MovesLegal, NoRevisits, ReachesExit, Shortest, StartsAtStart, WallsUnchanged};
    assert_eq!(failed(&grade("(1,3) (0,3) (0,2) (1,2) (1,1) (0,1) (0,0)")), [StartsAtStart, Shortest]);
    assert_eq!(failed(&grade("NNWSWN")), [ReachesExit, Shortest]);
    assert_eq!(failed(&grade("WENNWSWNW")), [NoRevisits, Shortest]);
    assert_eq!(failed(&grade("(2,3) (0,0)")), [MovesLegal, Shortest]);
    assert_eq!(failed(&grade("51 25 19 25\n10 22 28 26\n14 7 21 28")), [NoRevisits, Shortest]);
    assert_eq!(failed(&grade("51 25 19 25\n10 22 12 26\n14 7 5 28")), [MovesLegal, ReachesExit, Shortest]);
    assert_eq!(
        failed(&grade("51 17 17 25\n10 6 12 26\n14 7 5 28")),
        [MovesLegal, ReachesExit, Shortest, WallsUnchanged]
    );
    let fault = &grade("Path:\nN N\nW W W").faults[0];
    assert_eq!((fault.check, fault.move_index, fault.line, fault.column), (MovesLegal, Some(3), Some(3), Some(3)));
}

#[test]
fn a_hint_names_the_one_repair_that_helps() {
    for (path, cause) in [
        ("(3,2) (3,1) (3,0) (2,0) (2,1) (1,1) (1,0) (0,0)", "swapped"),
        ("(3,4) (2,4) (1,4) (1,3) (2,3) (2,2) (1,2) (1,1)", "counted from 1"),
        ("(0,0) (0,1) (1,1) (1,2) (0,2) (0,3) (1,3) (2,3)", "reversed"),
        ("ESENESS", "reversed"),
        ("NNNNWWSSWWNNWW", "doubled"),
        ("SSWNWSW", "North and south"),
    ] {
        assert!(grade(path).hint.is_some_and(|hint| hint.contains(cause)), "{path}");
    }
    assert_eq!(grade("WWN").hint, None);
    let swapped_exit = read("9393\nAC6A\nED56\n\n0,0\n2,3\nESENESS").grade(None, Ends::default()).unwrap();
    assert!(!swapped_exit.valid && swapped_exit.hint.unwrap().contains("exit is printed as row,col"));
}

#[test]
fn any_shortest_path_passes_and_a_longer_one_does_not() {
    let room = read("[[35,1,9],[6,4,12]]");
    let verdicts =
        ["NWW", "WNW", "WWN", "NWSWN"].map(|path| room.grade(Some(path.as_bytes()), Ends::default()).unwrap().valid);
    assert_eq!(verdicts, [true, true, true, false]);
}

#[test]
fn no_path_passes_only_when_true_and_a_blank_answer_earns_nothing() {
    assert!(read("[[47,15]]").grade(Some(b"No path found."), Ends::default()).unwrap().valid);
    for answer in ["no path", "None", "Path: []", "-1", "Length: -1"] {
        assert_eq!(failed(&grade(answer)).len(), 5, "{answer}");
    }
    for crash in ["java.lang.NullPointerException", "TypeError: 'NoneType' object", "exit status -11"] {
        assert!(read("[[47,15]]").grade(Some(crash.as_bytes()), Ends::default()).is_err(), "{crash}");
    }
    assert_eq!(failed(&grade("(2,3)")).len(), 5);
}

#[test]
fn a_damaged_path_is_an_error_and_never_half_read() {
    for path in [
        "",
        "NaN,3\n1,3\n0,3",
        "hello there",
        "NNWXSWNW",
        "(2,3) (1,3) (0",
        "(2,3)\noops\n(1,3)",
        "2N 1W",
        "(2.5,3)",
        "(2,3)\n(1,",
    ] {
        assert!(maze("backtracker-3x4-42").grade(Some(path.as_bytes()), Ends::default()).is_err(), "{path}");
    }
}

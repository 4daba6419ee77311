//! A whole class, from the roster to the gradebook.

use std::fs;
use std::path::PathBuf;

use crate::mazed;

const RECIPE: &str = "--seed-phrase hw8/{name} --rows 6 --cols 7";

struct Folder(PathBuf);

impl Folder {
    fn new(name: &str) -> Self {
        let path = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("classes").join(name);
        _ = fs::remove_dir_all(&path);
        fs::create_dir_all(path.join("work")).unwrap();
        Self(path)
    }

    fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        fs::write(self.0.join(file), content).unwrap();
    }

    fn read(&self, file: &str) -> String {
        fs::read_to_string(self.0.join(file)).unwrap()
    }

    /// The exit code, and the output and the errors together.
    fn run(&self, arguments: &str) -> (i32, String) {
        let output = mazed(arguments).current_dir(&self.0).output().unwrap();
        (output.status.code().unwrap(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
    }

    fn solved(&self, name: &str) -> String {
        self.run(&format!("generate {} --format numbers --from 5,6", RECIPE.replace("{name}", name))).1
    }
}

#[test]
fn each_student_is_graded_on_their_own_maze() {
    let class = Folder::new("own");
    class.write("roster.txt", "ada\nbo\ncy\ndi\n");
    assert_eq!(
        class.run(&format!("generate {RECIPE} --names roster.txt --format numbers --out mazes/{{name}}.txt")).0,
        0
    );
    class.write("work/Ada.txt", class.solved("ada"));
    class.write("work/bo.out", class.solved("ada"));
    class.write("work/cy.txt", class.read("mazes/cy.txt"));
    class.write("work/eve.txt", class.solved("eve"));
    class.write("work/.DS_Store", "\0");

    let (code, csv) = class.run(&format!("grade work {RECIPE} --names roster.txt --format csv --points 10"));
    let rows: Vec<&str> = csv.lines().collect();
    assert_eq!((code, rows.len(), rows[0]), (1, 6, "name,score,max_score,valid,problem,same_as,file"));
    assert!(rows[1].starts_with("ada,10,10,true,,bo,"), "{csv}");
    assert!(rows[2].starts_with("bo,0") && rows[2].contains(",ada,"), "{csv}");
    assert!(rows[3].starts_with("cy,0,10,false,No cell is marked.,,"), "{csv}");
    assert!(rows[4].starts_with("di,0,10,false,") && rows[4].contains("no file"), "{csv}");
    assert!(rows[5].starts_with("eve,0,10,false,") && rows[5].contains("roster"), "{csv}");

    class.run(&format!("grade work {RECIPE} --format gradescope --out results/{{name}}.json"));
    assert!(class.read("results/eve.json").contains("\"score\":100.0"));
    for mistake in ["--from 9,9", "--out work/{name}.txt", "--id prim-6x7-1", "wrok"] {
        assert_eq!(class.run(&format!("grade work {RECIPE} --format csv {mistake}")).0, 2, "{mistake}");
    }
    assert_eq!(class.run("grade work --size 6 --format csv").0, 2);
    assert_eq!(class.run("grade work --size 6 --seed-phrase {Name} --format csv").0, 2);
    class.write("work/di.txt", "NNWW");
    assert_eq!(class.run("grade work --format csv").0, 2);
    assert_eq!(class.read("work/eve.txt"), class.solved("eve"));
}

#[test]
fn a_roster_is_read_as_people_save_it() {
    let class = Folder::new("saved");
    let mazes_of = |roster: &[u8]| {
        class.write("roster.csv", roster);
        class.run(&format!("generate {RECIPE} --names roster.csv"))
    };
    let clean = mazes_of("ada\nDoe, Zoë\n".as_bytes());
    assert_eq!((clean.0, clean.1.lines().count()), (0, 2));
    let utf_16: Vec<u8> = "\u{FEFF}ada\r\nDoe, Zoë".encode_utf16().flat_map(u16::to_le_bytes).collect();
    for roster in
        ["\u{FEFF}ada,,\r\n,,\r\n\"Doe, Zoë\",,\r\n".as_bytes(), " ada \r\rDoe, Zoe\u{308}\t".as_bytes(), &utf_16]
    {
        assert_eq!(mazes_of(roster), clean);
    }
    for (roster, cause) in
        [(&b"ada,17\nbo,18"[..], "columns"), (b"ada\nAda", "twice"), (b"Zo\xEB", "UTF-8"), (b"\n", "no names")]
    {
        let (code, message) = mazes_of(roster);
        assert!(code == 2 && message.contains(cause), "{message}");
    }
}

#[test]
fn a_name_cannot_lead_out_of_the_output_folder() {
    let class = Folder::new("escape");
    for name in ["../up", "/tmp/x", "..", "a\\b", "c:d"] {
        class.write("roster.txt", format!("ada\n{name}"));
        assert_eq!(
            class.run(&format!("generate {RECIPE} --names roster.txt --out out/{{name}}/maze.txt")).0,
            2,
            "{name}"
        );
        assert!(!class.0.join("out").exists());
    }
}

#[test]
fn a_name_stays_text_in_a_spreadsheet_and_the_same_maze_is_found_in_any_family() {
    let class = Folder::new("formulas");
    class.write("work/=1+1.txt", class.run("generate --size 5 --seed 1 --format blocks").1);
    class.write("work/a;@b, c.txt", class.run("generate --size 5 --seed 1 --format ascii --doors").1);
    class.write("work/other.txt", class.run("generate --size 5 --seed 2").1);
    let csv = class.run("check work --format csv").1;
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[1].starts_with("'=1+1,100,100,true,,\"a;'@b, c\","), "{csv}");
    assert!(rows[2].starts_with("\"a;'@b, c\",100,100,true,,'=1+1,"), "{csv}");
    assert!(rows[3].starts_with("other,100,100,true,,,"), "{csv}");
}

#[test]
fn the_command_grades_lines_of_json_too() {
    let class = Folder::new("lines");
    class.write("answers.ndjson", "{\"id\": \"backtracker-3x4-42\", \"answer\": \"NNW\"}\n");
    let (code, line) = class.run("grade --batch answers.ndjson --partial false");
    assert!(code == 1 && line.starts_with("{\"valid\":false,\"score\":0.0,"), "{line}");
}

#[test]
fn a_student_may_have_a_folder() {
    let class = Folder::new("folders");
    for folder in ["ada", "bo.b", "cy"] {
        fs::create_dir(class.0.join("work").join(folder)).unwrap();
    }
    class.write("work/ada/out.txt", "39 13");
    class.write("work/bo.b/out.txt", "47 15");
    let scores = |arguments: &str| -> Vec<String> {
        let csv = class.run(&format!("check {arguments} --format csv")).1;
        csv.lines().skip(1).map(|row| row.split(',').take(2).collect::<Vec<_>>().join(" ")).collect()
    };
    assert_eq!(scores("work"), ["ada 100", "bo.b 0", "cy 0"]);

    class.write("work/ada/maze.py", "print(39, 13)");
    let (code, message) = class.run("check work --format csv");
    assert!(code == 2 && message.contains("work/*/out.txt") && !message.contains("score"), "{message}");
    assert_eq!(scores("work/ada/out.txt work/bo.b/out.txt"), ["ada 100", "bo.b 0"]);
}

#[test]
fn the_extension_of_the_output_names_its_format_unless_a_flag_does() {
    let class = Folder::new("extensions");
    for (arguments, file, beginning) in [
        ("generate --size 5", "maze.PNG", &b"\x89PNG"[..]),
        ("generate --size 5 --count 2", "book.pdf", b"%PDF"),
        ("generate --size 5", "maze.txt", b"{"),
        ("generate --size 5 --format boxes", "maze.png", b"+---"),
        ("check --id prim-5x5-1", "grades.csv", b"name,score"),
    ] {
        assert_eq!(class.run(&format!("{arguments} --out {file}")).0, 0, "{arguments}");
        assert!(fs::read(class.0.join(file)).unwrap().starts_with(beginning), "{arguments} {file}");
    }
}

//! Each kind of job's real peak allocation, against its estimate.

use std::io::sink;

use super::*;
use crate::batch::BatchRequest;
use crate::cancel::Cancel;
use crate::grade::{AssignedAlgorithm, ClosedCells};
use crate::grid::{Grid, Position};
use crate::http::settings::Settings;
use crate::http::upload::Upload;
use crate::maze::{write_solution, write_stats, write_steps};
use crate::read::ReadOptions;
use crate::render::{ReportFormat, ReportOptions};

const SHAPES: [(usize, usize); 7] =
    [(1, 1), (30, 30), (513, 512), (1, 263_000), (263_000, 1), (2, 66_000), (66_000, 2)];
const TEXT_BYTES: usize = 530_000;
const TEXT_REPORT: ReportOptions = ReportOptions { format: Some(ReportFormat::Text), points: None };

/// Gathers the jobs that took more than their estimate, and fails with all of them.
#[derive(Default)]
struct Audit(Vec<String>);

impl Audit {
    fn hold<T>(&mut self, name: &str, estimate: Cost, job: impl FnOnce() -> T) {
        let peak = allocation_counter::measure(|| drop(job())).bytes_max as usize;
        if peak > estimate.bytes {
            self.0.push(format!("{name}: took {peak} bytes, estimated {}", estimate.bytes));
        }
    }

    fn finish(self) {
        assert!(self.0.is_empty(), "{}", self.0.join("\n"));
    }

    /// Every job on a maze, each on a fresh copy that has kept no findings.
    fn hold_jobs_on(&mut self, name: &str, fresh: impl Fn() -> Maze) {
        let grid = fresh().grid().clone();
        let between = Ends { from: Some(grid.exit()), to: Some(grid.start()) };
        for ends in [Ends::default(), between] {
            let maze = fresh();
            for _first_and_again in 0..2 {
                self.hold(&format!("path {name} {ends:?}"), path(&maze, ends), || {
                    maze.solve(ends).map(|solution| write_solution(&maze, &solution, &mut sink()))
                });
            }
            for distances in [false, true] {
                let (maze, options) = (fresh(), StatsOptions { distances });
                self.hold(&format!("stats {name} {ends:?} {options:?}"), stats(&maze, ends, options), || {
                    write_stats(&maze, ends, options, &mut sink())
                });
            }
        }
        let maze = fresh();
        let usual = CheckOptions::default();
        let strict =
            CheckOptions { closed: Some(ClosedCells::Solid), algorithm: Some(AssignedAlgorithm::Backtracker), ..usual };
        for options in [usual, usual, CheckOptions { openings: Some(3), ..usual }, strict] {
            self.hold(&format!("check {name} {options:?}"), check(&maze, options), || {
                TEXT_REPORT.write(&maze.check(options), &maze, &mut sink())
            });
        }
        self.hold_grade(&format!("{name} as its own answer"), &fresh(), None);
        self.hold_grade(&format!("{name} with one move"), &fresh(), Some(b"W"));
    }

    fn hold_grade(&mut self, name: &str, maze: &Maze, answer: Option<&[u8]>) {
        let estimate = grade(maze, answer, Ends::default(), Recipe::DEFAULT_MAX_CELLS);
        let with_cells = estimate + listed_cells(maze, answer);
        self.hold(&format!("grade {name}"), estimate, || {
            maze.grade(answer, Ends::default()).map(|grade| TEXT_REPORT.write(&grade, maze, &mut sink()))
        });
        self.hold(&format!("grade {name}, with its cells"), with_cells, || {
            maze.grade_with_cells(answer, Ends::default()).map(|grade| TEXT_REPORT.write(&grade, maze, &mut sink()))
        });
    }
}

fn recipe(id: &str) -> Recipe {
    id.parse().unwrap()
}

fn solved(format: Format, maze: &Maze) -> RenderOptions {
    RenderOptions { ends: Ends { from: Some(maze.grid().start()), to: None }, ..format.into() }
}

/// Our own drawings in every shape, and texts that are as costly as their size allows.
fn odd_texts() -> Vec<(String, Vec<u8>)> {
    let mut texts = Vec::new();
    for (rows, cols) in [(3, 4), (257, 256), (1, 66_000), (66_000, 1)] {
        let maze = Maze::generate(&recipe(&format!("backtracker-{rows}x{cols}-1")));
        for &format in Format::ALL {
            texts.push((format!("{format:?} {rows}x{cols}"), maze.render(&solved(format, &maze)).unwrap().to_vec()));
        }
    }
    for row in ["(1)", "(1,1),", "(10)"] {
        texts.push((format!("nested {row}"), format!("({})", row.repeat(66_000)).into()));
    }
    let units: [&[u8]; 23] = [
        b"47 47\n47 47\nmaze\n",
        b"{\"cells\":[[47]]}\n",
        b"Final answer: N\n",
        b"1 ",
        b"1\n",
        b"1,1\n",
        b"15 ",
        b"A5",
        b"A\n",
        b"#",
        b"#\n",
        b"# E",
        b"+-+\n| |\n",
        b"+\n|\n",
        b"|_",
        b"|\n",
        b"NS",
        b"N\n",
        b"[1]",
        b"\n",
        b"\xFF",
        b"1 1 N ",
        "┼\n".as_bytes(),
    ];
    for unit in units {
        texts.push((format!("{:?} repeated", unit.escape_ascii().to_string()), unit.repeat(TEXT_BYTES / unit.len())));
    }
    let ragged = format!("{}\n#\n", "# ".repeat(300) + "##").repeat(TEXT_BYTES / 600);
    texts.push(("many faulty mazes".into(), "3 1 9\n2 0 8\n6 4 4\nmaze\n".repeat(9000).into()));
    texts.push(("ragged tiles".into(), ragged.into()));
    texts
}

#[test]
fn carving() {
    let mut audit = Audit::default();
    for algorithm in Algorithm::ALL {
        for (rows, cols) in SHAPES {
            for options in ["", "_start-farthest_braid-100_fault-island"] {
                // The random walks refuse strips, and one cell has no island.
                let Ok(recipe) = format!("{}-{rows}x{cols}-1{options}", algorithm.name()).parse() else { continue };
                audit.hold(&format!("generate {recipe}"), generate(&recipe), || Maze::generate(&recipe));
                audit.hold(&format!("steps {recipe}"), steps(&recipe), || write_steps(&recipe, &mut sink()));
            }
        }
    }
    audit.finish();
}

#[test]
fn the_largest_default_maze_can_be_carved_beside_a_full_store() {
    let settings = Settings::default();
    let budget = crate::http::work::Work::new(&settings).budget.clone();
    let _store = budget.lease(settings.store_mib << 20).unwrap();
    for algorithm in Algorithm::ALL {
        for size in ["5000x5000", "1x25000000", "25000000x1"] {
            let Ok(recipe) = format!("{}-{size}-1_braid-9", algorithm.name()).parse() else { continue };
            assert!(budget.lease(generate(&recipe).bytes).is_ok(), "{recipe}");
        }
    }
}

#[test]
fn the_longest_default_answer_can_be_graded_on_the_largest_maze() {
    let settings = Settings::default();
    let work = crate::http::work::Work::new(&settings);
    let maze = Maze::generate(&recipe("binary-tree-5000x5000-1"));
    for unit in ["(1,1)", "NS"] {
        let answer = unit.repeat((settings.max_body_mib << 20) / unit.len());
        let cost = grade(&maze, Some(answer.as_bytes()), Default::default(), settings.max_cells);
        assert_eq!(work.require_that_it_could_fit(cost.bytes + answer.len() + kept(&maze)), Ok(()), "{unit:?}");
    }
}

#[test]
fn analysing() {
    let mut audit = Audit::default();
    for (rows, cols) in SHAPES {
        for (algorithm, options) in [("backtracker", ""), ("prim", "_braid-100_fault-border-gap")] {
            let recipe = recipe(&format!("{algorithm}-{rows}x{cols}-1{options}"));
            audit.hold_jobs_on(&recipe.to_string(), || Maze::generate(&recipe));
        }
        for (name, cell) in [("open floor", 0), ("all exits", 32), ("all marked", 16), ("uncarved", 15)] {
            let grid = Grid::new(rows, cols, vec![cell; rows * cols]).unwrap();
            audit.hold_jobs_on(&format!("{name} {rows}x{cols}"), || grid.clone().into());
        }
    }
    audit.finish();
}

#[test]
fn drawing() {
    let mut audit = Audit::default();
    for (rows, cols) in SHAPES {
        for &format in Format::ALL {
            for (has_path, heatmap) in [(false, false), (true, false), (true, true)] {
                let maze = Maze::generate(&recipe(&format!("backtracker-{rows}x{cols}-1")));
                let mut options = RenderOptions::from(format);
                options.ends.to = has_path.then_some(Position::default());
                options.picture.heatmap = heatmap && format.traits().is_picture;
                let name = format!("{format:?} {rows}x{cols}, path {has_path}, heat {heatmap}");
                let estimate = render(&maze, &options).unwrap();
                audit.hold(&name, estimate, || maze.render(&options).unwrap().write_to(&mut sink()));
            }
        }
    }
    audit.finish();
}

#[test]
fn other_grids_and_outlines() {
    let comb = format!("_mask-64x64.{}{}", "f".repeat(16), "5".repeat(16 * 63));
    let mut audit = Audit::default();
    for (size, territory) in [
        ("257x256", "_grid-hex"),
        ("5000x2", "_grid-triangle"),
        ("2x5000", "_grid-hex"),
        ("130x768", "_grid-polar"),
        ("1x1", "_grid-polar"),
        ("300x300", "_shape-heart"),
        ("1000x64", &comb),
    ] {
        for algorithm in ["backtracker", "kruskal", "hunt-and-kill"] {
            for options in ["", "_start-farthest_braid-100"] {
                let recipe = recipe(&format!("{algorithm}-{size}-1{territory}{options}"));
                let name = format!("{algorithm} {size} {options}");
                audit.hold(&format!("generate {name}"), generate(&recipe), || Maze::generate(&recipe));
                audit.hold(&format!("steps {name}"), steps(&recipe), || write_steps(&recipe, &mut sink()));
                if algorithm == "backtracker" {
                    audit.hold_jobs_on(&name, || Maze::generate(&recipe));
                }
            }
        }
        let maze = Maze::generate(&recipe(&format!("backtracker-{size}-1{territory}")));
        for &format in Format::ALL {
            let mut options = solved(format, &maze);
            options.picture.scale = format.traits().is_raster.then_some(2);
            options.picture.heatmap = format.traits().is_picture && size.len() % 2 == 0;
            let Ok(estimate) = render(&maze, &options) else { continue };
            audit.hold(&format!("{format} {size}"), estimate, || maze.render(&options).unwrap().write_to(&mut sink()));
        }
    }
    for (id, format) in [
        ("prim-9x48-1_grid-polar", BatchFormat::Pdf),
        ("prim-30x30-1", BatchFormat::Pdf),
        ("prim-9x9-1_grid-hex", BatchFormat::Ndjson),
    ] {
        let request =
            BatchRequest { count: Some(50.into()), format: Some(format), solutions: true, ..BatchRequest::default() };
        let batch = request.check(recipe(id)).unwrap();
        audit.hold(id, round(&Rounds::new(&batch, 1)), || batch.write_to(&mut sink(), 1, |_| {}));
    }
    audit.finish();
}

#[test]
fn the_largest_answer_can_be_graded_on_the_largest_maze() {
    let budget = crate::http::work::Work::new(&Settings::default()).budget.clone();
    let maze = Maze::from(Grid::new(5000, 5000, vec![15; 25_000_000]).unwrap());
    let answer = b"NS".repeat(16 << 20);
    let _held = budget.lease(kept(&maze) + answer.len()).unwrap();
    assert!(budget.lease(grade(&maze, Some(&answer), Ends::default(), Recipe::DEFAULT_MAX_CELLS).bytes).is_ok());
}

#[test]
fn reading_and_grading() {
    let mut audit = Audit::default();
    for (name, text) in odd_texts() {
        let read_maze = || Maze::read(&text, &ReadOptions::default());
        audit.hold(&format!("read {name}"), read(&text, Recipe::DEFAULT_MAX_CELLS), read_maze);
        let read_all = || Maze::read_all(&text, &ReadOptions::default());
        audit.hold(&format!("read all {name}"), read(&text, Recipe::DEFAULT_MAX_CELLS), read_all);
        if let Ok(mazes) = read_all() {
            let options = CheckOptions::default();
            audit.hold(&format!("check all {name}"), check_all(&mazes, options), || {
                TEXT_REPORT.write_all(&Maze::check_all(&mazes, options), &mazes, &mut sink())
            });
        }
        if read_maze().is_ok() {
            audit.hold_jobs_on(&name, || read_maze().unwrap());
        }
        for id in ["backtracker-3x4-1", "backtracker-257x256-1", "backtracker-1x66000-1"] {
            audit.hold_grade(&format!("{name} on {id}"), &Maze::generate(&recipe(id)), Some(&text));
        }
    }
    audit.finish();
}

#[test]
fn unwrapping() {
    let keys: String = (0..TEXT_BYTES / 10).map(|key| format!(",\"{key}\":0")).collect();
    let long = "a\\n".repeat(TEXT_BYTES / 3);
    let part = |name: &str| format!("--b\r\nContent-Disposition: form-data; name=\"{name}\"\r\n\r\n{long}\r\n");
    let mut audit = Audit::default();
    for (name, boundary, body) in [
        ("unknown keys", None, format!("{{\"maze\":0{keys}}}")),
        ("a long key", None, format!("{{\"maze\":0,\"{long}\":0}}")),
        ("escapes", None, format!("{{\"maze\":\"{long}\"}}")),
        ("nesting", None, format!("{{\"maze\":{}", "[".repeat(TEXT_BYTES))),
        ("a form", Some("b"), part("maze") + &part("path") + "--b--\r\n"),
        ("a long part name", Some("b"), part(&long.replace('\\', "")) + "--b--\r\n"),
    ] {
        let upload = Upload { bytes: body.into(), boundary: boundary.map(str::to_owned) };
        audit.hold(name, unwrap(&upload.bytes), || upload.split_maze_and_path());
    }
    audit.finish();
}

#[test]
fn batches() {
    let mut audit = Audit::default();
    for (size, count) in [("1x1", 20_000), ("8x8", 120_000), ("513x512", 2), ("1x263000", 2), ("263000x1", 2)] {
        for algorithm in ["backtracker", "binary-tree", "kruskal"] {
            for (solutions, distinct) in [(false, false), (true, false), (false, size == "8x8")] {
                let request = BatchRequest {
                    count: Some(count.into()),
                    solutions,
                    stats: solutions,
                    draw: (solutions && algorithm == "kruskal").then_some(Format::Unicode),
                    distinct,
                    ..BatchRequest::default()
                };
                let batch = request.check(recipe(&format!("{algorithm}-{size}-1"))).unwrap();
                // Allocations are counted on one thread, and each further thread is like it.
                let mut rounds = Rounds::new(&batch, 1);
                let mut kept_bytes = 0;
                while !rounds.is_done() {
                    let estimate = round(&rounds).bytes as i64;
                    let measured =
                        allocation_counter::measure(|| rounds.write_next(&mut sink(), &Cancel::default()).unwrap());
                    let peak = kept_bytes + measured.bytes_max as i64;
                    audit.0.extend(
                        (peak > estimate).then(|| {
                            format!("{algorithm} {size} {request:?}: took {peak} bytes, estimated {estimate}")
                        }),
                    );
                    kept_bytes += measured.bytes_current;
                }
            }
        }
    }
    audit.finish();
}

//! Every feature through the library, HTTP and the command line, on squares and on odd shapes.

use std::io::{Write, sink};
use std::process::{Command, Stdio};
use std::time::Instant;

use mazed::{
    Algorithm, AssignedAlgorithm, BatchRequest, CheckOptions, Ends, Family, Format, GradeBatch, Maze, ReadOptions,
    StatsOptions,
};

use crate::service::{Service, mazed_binary};
use crate::timing::{figure, fresh_seed, per_cell, ratio};

const SHAPES: [(usize, usize); 7] =
    [(30, 30), (100, 100), (1000, 1000), (4000, 4000), (37, 2711), (1, 3000), (3000, 1)];
const LARGEST_BODY: usize = 32 << 20;

type Text = Box<dyn Fn(&Maze) -> Vec<u8>>;
type Call = Box<dyn Fn(&str, &Maze, &[u8])>;

/// In `route` and `command`, ID stands for the maze's id.
struct Feature {
    name: String,
    algorithm: Algorithm,
    options: &'static str,
    text: Option<Text>,
    call: Call,
    route: String,
    command: Option<String>,
}

fn feature(name: &str, route: &str, command: &str, call: impl Fn(&str, &Maze, &[u8]) + 'static) -> Feature {
    let command = Some(command.to_owned()).filter(|command| !command.is_empty());
    Feature {
        name: name.into(),
        algorithm: Algorithm::Backtracker,
        options: "",
        text: None,
        call: Box::new(call),
        route: route.into(),
        command,
    }
}

fn drawn(maze: &Maze, format: Format) -> Vec<u8> {
    maze.render(&format.into()).unwrap().to_vec()
}

fn rows_as(maze: &Maze, cell: fn(u8) -> String) -> Vec<u8> {
    let texts: Vec<_> = (0..=u8::MAX).map(cell).collect();
    let row = |cells: &[u8]| cells.iter().map(|&cell| &texts[usize::from(cell)][..]).chain(["\n"]).collect::<String>();
    maze.grid().cells().chunks(maze.grid().cols()).map(row).collect::<String>().into()
}

fn features() -> Vec<Feature> {
    let mut all = Vec::new();
    for &algorithm in Algorithm::ALL {
        let generate = |id: &str, _: &Maze, _: &[u8]| drop(Maze::generate(&id.parse().unwrap()));
        all.push(Feature {
            algorithm,
            ..feature(algorithm.name(), "/mazes/ID/cell?at=0,0", "render --id ID --format bytes", generate)
        });
    }
    let braid = |id: &str, _: &Maze, _: &[u8]| drop(Maze::generate(&id.parse().unwrap()));
    all.push(Feature {
        options: "_braid-50",
        ..feature("braid", "/mazes/ID/cell?at=0,0", "render --id ID --format bytes", braid)
    });
    // A PDF has a limit on its cells, and its own table.
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Pdf) {
        let name = format.name();
        let write =
            move |_: &str, maze: &Maze, _: &[u8]| maze.render(&format.into()).unwrap().write_to(&mut sink()).unwrap();
        all.push(feature(
            &format!("format {name}"),
            &format!("/mazes/ID?format={name}"),
            &format!("render --id ID --format {name}"),
            write,
        ));
    }
    let check = |_: &str, maze: &Maze, _: &[u8]| drop(maze.check(CheckOptions::default()));
    all.extend([
        feature("path", "/mazes/ID/path", "path --id ID", |_, maze, _| {
            mazed::write_solution(maze, &maze.solve(Ends::default()).unwrap(), &mut sink()).unwrap()
        }),
        feature("check", "/mazes/ID/check", "check --id ID", check),
        Feature {
            options: "_braid-100_fault-island",
            ..feature("check, badly broken", "/mazes/ID/check", "check --id ID", check)
        },
        feature(
            "check the algorithm",
            "/mazes/ID/check?algorithm=backtracker",
            "check --id ID --algorithm backtracker",
            |_, maze, _| {
                drop(
                    maze.check(CheckOptions {
                        algorithm: Some(AssignedAlgorithm::Backtracker),
                        ..CheckOptions::default()
                    }),
                )
            },
        ),
        feature("stats", "/mazes/ID/stats", "stats --id ID", |_, maze, _| {
            mazed::write_stats(maze, Ends::default(), StatsOptions::default(), &mut sink()).unwrap()
        }),
        feature("steps", "/mazes/ID/steps", "", |id, _, _| {
            mazed::write_steps(&id.parse().unwrap(), &mut sink()).unwrap()
        }),
    ]);
    let solution = |maze: &Maze| Maze::from(maze.grid().clone()).solve(Ends::default()).unwrap().path.unwrap();
    let paths: [(_, Text); 5] = [
        (
            "half the moves",
            Box::new(move |maze| {
                let moves = solution(maze).moves;
                moves[..moves.len() / 2].iter().map(|side| side.letter() as u8).collect()
            }),
        ),
        (
            "marks",
            Box::new(|maze| {
                let ends = Ends { from: Some(maze.grid().start()), to: None };
                Maze::from(maze.grid().clone())
                    .render(&mazed::RenderOptions { ends, ..Format::Numbers.into() })
                    .unwrap()
                    .to_vec()
            }),
        ),
        ("moves", Box::new(move |maze| solution(maze).moves.iter().map(|side| side.letter() as u8).collect())),
        ("positions", Box::new(move |maze| solution(maze).cells().map(|at| at.to_string()).collect::<String>().into())),
        (
            "reversed positions",
            Box::new(move |maze| {
                Vec::from_iter(solution(maze).cells())
                    .iter()
                    .rev()
                    .map(|at| format!("{at}\n"))
                    .collect::<String>()
                    .into()
            }),
        ),
    ];
    for (name, text) in paths {
        let grade = |_: &str, maze: &Maze, text: &[u8]| drop(maze.grade(Some(text), Ends::default()).unwrap());
        all.push(Feature {
            text: Some(text),
            ..feature(&format!("grade {name}"), "/mazes/ID/grade", "grade --id ID", grade)
        });
    }
    let texts: [(_, Text); 9] = [
        (Family::Json, Box::new(|maze| drawn(maze, Format::Json))),
        (Family::Numbers, Box::new(|maze| rows_as(maze, |cell| format!("{cell} ")))),
        (
            Family::Hex,
            Box::new(|maze| rows_as(maze, |cell| format!("{:X}", cell & 5 | (cell & 2) << 2 | (cell & 8) >> 2))),
        ),
        (Family::Ascii, Box::new(|maze| drawn(maze, Format::Ascii))),
        (Family::Boxes, Box::new(|maze| drawn(maze, Format::Boxes))),
        (Family::Unicode, Box::new(|maze| drawn(maze, Format::Unicode))),
        (Family::Tiles, Box::new(|maze| drawn(maze, Format::Blocks))),
        (Family::Blocks, Box::new(|maze| drawn(maze, Format::Blocks))),
        (Family::Numbers, Box::new(|maze| rows_as(maze, |cell| format!("{} ", cell.wrapping_mul(11) % 16)))),
    ];
    for (nth, (family, text)) in texts.into_iter().enumerate() {
        let input = (family == Family::Blocks).then_some(family);
        let options = ReadOptions { input, max_cells: Some(usize::MAX), ..ReadOptions::default() };
        let read = move |_: &str, _: &Maze, text: &[u8]| drop(Maze::read(text, &options).unwrap());
        let [query, flag] =
            ["?input=", " --input "].map(|prefix| input.map_or(String::new(), |family| format!("{prefix}{family}")));
        let name = format!("read {family}{}", if nth == 8 { ", scrambled" } else { "" });
        all.push(Feature {
            text: Some(text),
            ..feature(&name, &format!("/check{query}"), &format!("check --max-cells 99000000{flag}"), read)
        });
    }
    all
}

impl Feature {
    fn input(&self, (rows, cols): (usize, usize), seed: u64) -> (String, Maze, Vec<u8>) {
        let id = format!("{}-{rows}x{cols}-{seed}{}", self.algorithm.name(), self.options);
        let maze = Maze::generate(&id.parse().unwrap());
        let text = self.text.as_ref().map_or(Vec::new(), |text| text(&maze));
        (id, maze, text)
    }

    /// Nanoseconds per cell: the library, a first request, a repeated one, and the command.
    fn measure(&self, service: &Service, shape: (usize, usize)) -> ([Option<f64>; 4], f64) {
        let cells = shape.0 * shape.1;
        let library = per_cell(cells, |seed| self.input(shape, seed), |(id, maze, text)| (self.call)(id, maze, text));
        let timed = |job: &mut dyn FnMut() -> bool| {
            let start = Instant::now();
            job().then(|| start.elapsed().as_nanos() as f64 / cells as f64)
        };
        let (mut best, mut bytes) = ([Some(library), None, None, None], 0);
        for _ in 0..((2e7 / (library * cells as f64)) as usize).clamp(1, 5) {
            let (id, _, text) = self.input(shape, fresh_seed());
            let (route, body) = (self.route.replace("ID", &id), self.text.as_ref().map(|_| &text[..]));
            let mut request = || text.len() <= LARGEST_BODY && service.ask(&route, body, &mut sink()).unwrap() == 200;
            let times = [
                timed(&mut request),
                timed(&mut request),
                self.command
                    .as_ref()
                    .and_then(|command| timed(&mut || run_command(&command.replace("ID", &id), &text))),
            ];
            best[1..]
                .iter_mut()
                .zip(times)
                .for_each(|(best, time)| *best = time.into_iter().chain(*best).reduce(f64::min));
            bytes = text.len();
        }
        (best, bytes as f64 * 1000.0 / (library * cells as f64))
    }
}

pub fn run_command(arguments: &str, input: &[u8]) -> bool {
    let mut child = Command::new(mazed_binary())
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait().unwrap().code().is_some_and(|code| code < 2)
}

pub fn run(filter: &str) {
    let service = Service::start("mazed", None);
    println!(
        "| Feature | {} | MB/s |\n|---|{}---|",
        SHAPES.map(|(rows, cols)| format!("{rows}x{cols}")).join(" | "),
        "---|".repeat(SHAPES.len())
    );
    for feature in features().iter().filter(|feature| feature.name.contains(filter)) {
        let measured = SHAPES.map(|shape| feature.measure(&service, shape));
        let cells = measured.map(|(times, _)| times.map(|time| time.map_or("-".into(), figure)).join(" / "));
        let rate = if feature.name.starts_with("read") { format!("{:.0}", measured[2].1) } else { String::new() };
        println!("| {} | {} | {rate} |", feature.name, cells.join(" | "));
    }
    if "batch".contains(filter) {
        batch(&service);
    }
    if "other grids".contains(filter) {
        crate::grids::run();
    }
    if "grade batch".contains(filter) {
        grade_batch();
    }
}

/// The service's processor time for each answer, in one batch and in one request each.
fn grade_batch() {
    const COUNT: usize = 20_000;
    let service = Service::start("mazed", Some("0"));
    let answers = || -> Vec<(String, String)> {
        let answer = |seed| {
            let id = format!("backtracker-10x10-{seed}");
            let path = Maze::generate(&id.parse().unwrap()).solve(Ends::default()).unwrap().path.unwrap();
            (id, path.moves.iter().map(|side| side.letter()).collect())
        };
        (fresh_seed()..).take(COUNT).map(answer).collect()
    };
    let lines: String =
        answers().iter().map(|(id, moves)| format!("{{\"id\":\"{id}\",\"answer\":\"{moves}\"}}\n")).collect();
    let micros_each = |clock: &dyn Fn() -> f64, job: &dyn Fn()| {
        let once = |_| {
            let before = clock();
            job();
            (clock() - before) / 1000.0 / COUNT as f64
        };
        (0..3).map(once).fold(f64::MAX, f64::min)
    };
    let began = Instant::now();
    let (wall, processor) = (|| began.elapsed().as_nanos() as f64, || service.processor_nanos());
    let library =
        micros_each(&wall, &|| assert!(GradeBatch::default().write_to(lines.as_bytes(), &mut sink()).unwrap()));
    let command = micros_each(&wall, &|| assert!(run_command("grade --batch -", lines.as_bytes())));
    let http = micros_each(&processor, &|| drop(service.fetch("/grade/batch", Some(lines.as_bytes()))));
    let singly = micros_each(&processor, &|| {
        answers()
            .iter()
            .for_each(|(id, moves)| drop(service.fetch(&format!("/mazes/{id}/grade"), Some(moves.as_bytes()))))
    });
    println!(
        "\nGrading answers to 10x10 mazes, in µs each: library {library:.1}, command {command:.1}, `POST /grade/batch` {http:.1}, \
         and one request each {singly:.1}, which is {} as long.",
        ratio(singly / http, 5.0)
    );
}

fn batch(service: &Service) {
    let seed = fresh_seed();
    let batch = BatchRequest { count: Some(1_000_000.into()), ..BatchRequest::default() }
        .check(format!("backtracker-10x10-{seed}").parse().unwrap())
        .unwrap();
    let rate = |job: &dyn Fn()| {
        let once = |_| {
            let start = Instant::now();
            job();
            1e6 / start.elapsed().as_secs_f64()
        };
        (0..3).map(once).fold(0.0, f64::max)
    };
    let threads = std::thread::available_parallelism().unwrap().get();
    let library = rate(&|| batch.write_to(&mut sink(), threads, |_| {}).unwrap());
    let body = format!(r#"{{"size": 10, "seed": {seed}, "count": 1000000}}"#);
    let http = rate(&|| assert_eq!(service.ask("/mazes/batch", Some(body.as_bytes()), &mut sink()).unwrap(), 200));
    let command = rate(&|| assert!(run_command(&format!("generate --size 10 --seed {seed} --count 1000000"), b"")));
    let [of_http, of_command] = [http, command].map(|rate| 100.0 * rate / library);
    println!(
        "\nA million 10x10 mazes as NDJSON, per second: library {library:.0}, HTTP {http:.0} ({of_http:.0}%), command {command:.0} ({of_command:.0}%)."
    );
}

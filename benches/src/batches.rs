//! Many mazes at once: batches of each kind, searches, and the work of a class.

use std::fs;
use std::io::sink;
use std::time::Instant;

use mazed::{BatchRequest, CheckOptions, Ends, Format, GradeBatch, Maze, ReadOptions, RecipeRequest};
use serde_json::{Value, json};

use crate::feature::run_command;
use crate::service::Service;
use crate::texts;
use crate::timing::{best_nanos, figure, fresh_seed, ratio};

pub fn run(filter: &str) {
    let service = Service::start("mazed", None);
    let batches = [
        json!({"size": 10, "count": 1_000_000}),
        json!({"size": 10, "count": 200_000, "split": "train", "distinct": true}),
        json!({"size": 10, "count": 50_000, "min_decisions": 8}),
        json!({"size": 10, "count": 200_000, "draw": "blocks", "markers": true, "solutions": true}),
        json!({"size": 10, "count": 200_000, "format": "npy", "solutions": true}),
        json!({"size": 10, "count": 50_000, "grid": "hex"}),
        json!({"size": 13, "count": 50_000, "shape": "heart"}),
        json!({"size": 311, "count": 200, "split": "train", "format": "npy", "solutions": true}),
        json!({"size": 23, "count": 1000, "format": "pdf", "solutions": true}),
    ];
    println!("Microseconds for each maze, on all cores.\n\n| Batch | Library | HTTP | Command |\n|---|---|---|---|");
    for fields in batches.into_iter().filter(|fields| fields.to_string().contains(filter)) {
        batch(&service, fields);
    }
    let others: [(&str, &dyn Fn()); 3] = [("search", &|| search(&service)), ("grades", &grades), ("class", &class)];
    others.into_iter().filter(|(name, _)| name.contains(filter)).for_each(|(_, run)| run());
}

fn as_flags(fields: &Value) -> String {
    let flag = |(name, value): (&String, &Value)| {
        let value = if value.is_boolean() { String::new() } else { format!(" {value}").replace('"', "") };
        format!(" --{}{value}", name.replace('_', "-"))
    };
    fields.as_object().unwrap().iter().map(flag).collect()
}

fn batch(service: &Service, mut fields: Value) {
    let name = as_flags(&fields);
    fields["seed"] = fresh_seed().into();
    let recipe = serde_json::from_value::<RecipeRequest>(fields.clone()).unwrap().check(usize::MAX).unwrap();
    let batch = serde_json::from_value::<BatchRequest>(fields.clone()).unwrap().check(recipe).unwrap();
    let threads = std::thread::available_parallelism().unwrap().get();
    let jobs: [&dyn Fn(); 3] = [
        &|| batch.write_to(&mut sink(), threads, |_| {}).unwrap(),
        &|| assert_eq!(service.ask("/mazes/batch", Some(fields.to_string().as_bytes()), &mut sink()).unwrap(), 200),
        &|| assert!(run_command(&format!("generate{}", as_flags(&fields)), b"")),
    ];
    let micros = jobs.map(|job| figure(best_nanos(3, job) / 1000.0 / batch.count() as f64));
    println!("| `{}` | {} |", name.trim(), micros.join(" | "));
}

/// One URL that finds a hard maze and draws it.
fn search(service: &Service) {
    const COUNT: u64 = 200;
    let hard = BatchRequest { min_decisions: Some(16), ..BatchRequest::default() };
    let jobs: [&dyn Fn(u64); 3] = [
        &|seed| {
            let found = hard.find(format!("backtracker-15x15-{seed}").parse().unwrap()).unwrap();
            texts::drawn(&Maze::generate(&found), Format::Svg);
        },
        &|seed| drop(service.fetch(&format!("/mazes?size=15&min_decisions=16&format=svg&seed={seed}"), None)),
        &|seed| assert!(run_command(&format!("generate --size 15 --min-decisions 16 --format svg --seed {seed}"), b"")),
    ];
    let each = |job: &dyn Fn(u64)| best_nanos(1, || (0..COUNT).for_each(|_| job(fresh_seed() << 8))) / COUNT as f64;
    println!(
        "| A search for 16 decisions in 15x15, as SVG | {} |",
        jobs.map(|job| figure(each(job) / 1000.0)).join(" | ")
    );
}

/// A folder of drawings, into a gradebook.
fn class() {
    const STUDENTS: usize = 500;
    let folder = std::env::temp_dir().join(format!("mazed-class-{}", std::process::id()));
    fs::create_dir(&folder).unwrap();
    let mut drawings = Vec::new();
    for seed in (fresh_seed()..).take(STUDENTS) {
        let id = format!("backtracker-15x15-{seed}{}", if seed % 3 == 0 { "_fault-loop" } else { "" });
        drawings.push(texts::drawn(&Maze::generate(&id.parse().unwrap()), Format::Ascii));
        fs::write(folder.join(format!("{seed}.txt")), &drawings[drawings.len() - 1]).unwrap();
    }
    let check =
        |text: &Vec<u8>| drop(Maze::read(text, &ReadOptions::default()).unwrap().check(CheckOptions::default()));
    let library = best_nanos(5, || drawings.iter().for_each(check));
    let command = best_nanos(5, || assert!(run_command(&format!("check {} --format csv", folder.display()), b"")));
    fs::remove_dir_all(folder).unwrap();
    let [library, command] = [library, command].map(|nanos| figure(nanos / 1000.0 / STUDENTS as f64));
    println!(
        "\nChecking a class's 15x15 drawings, in µs each: library {library}, and a folder into a gradebook {command}."
    );
}

/// The service's processor time for each answer, in one batch and in one request each.
fn grades() {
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

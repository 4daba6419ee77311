//! The other grids, outlines and booklets, beside plain squares.

use std::io::sink;

use mazed::{BatchFormat, BatchRequest, Format, Maze, Recipe};

use crate::feature::run_command;
use crate::service::Service;
use crate::timing::{best_nanos, figure, fresh_seed, per_cell};

const ROUNDS: usize = 9;

/// Each has about 250,000 cells. After its id: how many times the square's carving it may take.
const KINDS: [(&str, &str, &str, f64); 5] = [
    ("square", "500x500", "", 1.0),
    ("hex", "500x500", "_grid-hex", 2.0),
    ("triangle", "500x500", "_grid-triangle", 2.0),
    ("heart", "620x620", "_shape-heart", 2.0),
    ("polar", "282x1536", "_grid-polar", 6.0),
];

fn at_most(ratio: f64, target: f64) -> String {
    format!("{ratio:.1}x{}", if ratio > target { " **missed**" } else { "" })
}

pub fn run(_filter: &str) {
    let service = Service::start("mazed", None);
    println!(
        "| Grid | Carving | The command, as SVG | A first request for SVG | `png` | `pdf` |\n|---|---|---|---|---|---|"
    );
    let mut square = None;
    for (name, size, options, target) in KINDS {
        let id = |seed: u64| format!("backtracker-{size}-{seed}{options}");
        let maze = Maze::generate(&id(1).parse().unwrap());
        let cells = maze.check(Default::default()).counts.cells;
        let carving =
            per_cell(cells, |seed| id(seed).parse::<Recipe>().unwrap(), |recipe| drop(Maze::generate(recipe)));
        let command =
            best_nanos(ROUNDS, || assert!(run_command(&format!("render --id {} --format svg", id(fresh_seed())), b"")))
                / cells as f64;
        let request =
            best_nanos(ROUNDS, || drop(service.fetch(&format!("/mazes/{}?format=svg", id(fresh_seed())), None)))
                / cells as f64;
        let [png, pdf] = [Format::Png, Format::Pdf].map(|format| {
            per_cell(cells, |_| (), |()| maze.render(&format.into()).unwrap().write_to(&mut sink()).unwrap())
        });
        let (square_carving, square_command) = *square.get_or_insert((carving, command));
        println!(
            "| {name} | {} = {} | {} = {} | {} | {} | {} |",
            figure(carving),
            at_most(carving / square_carving, target),
            figure(command),
            at_most(command / square_command, 7.0),
            figure(request),
            figure(png),
            figure(pdf),
        );
    }
    let [squares, rings] = ["backtracker-30x30-SEED", "backtracker-15x96-SEED_grid-polar"].map(booklet_over_svg);
    println!(
        "\nA booklet of 100 mazes takes {} as long as their SVGs for squares, and {} for rings.",
        at_most(squares, 5.0),
        at_most(rings, 5.0)
    );
}

fn booklet_over_svg(id: &str) -> f64 {
    const COUNT: usize = 100;
    let recipe = |seed: usize| id.replace("SEED", &seed.to_string()).parse::<Recipe>().unwrap();
    let request = BatchRequest { count: Some(COUNT.into()), format: Some(BatchFormat::Pdf), ..BatchRequest::default() };
    let booklet = best_nanos(ROUNDS, || request.check(recipe(0)).unwrap().write_to(&mut sink(), 1, |_| {}).unwrap());
    let draw = |seed| Maze::generate(&recipe(seed)).render(&Format::Svg.into()).unwrap().write_to(&mut sink()).unwrap();
    booklet / best_nanos(ROUNDS, || (0..COUNT).for_each(draw))
}

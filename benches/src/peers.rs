//! The library beside the fastest peer for each operation.

use crate::mazeir_maze::mazeir;
use amaze::generators::{Eller4, GrowingTree4, Kruskal4, MazeGenerator2D, MixedCell, Prim4, RecursiveBacktracker4};
use amaze::preamble::{DfsSolver, GridCoord2D, MazeSolver};
use knossos::maze::{self as knossos_maze, AsciiNarrow, OrthogonalMaze, OrthogonalMazeBuilder};
use maze_generator::ellers_algorithm::EllersGenerator;
use maze_generator::prelude::{Generator, SvgOptions};
use mazed::{Algorithm, CheckOptions, Ends, Format, Maze, PictureOptions, Position, Recipe, RenderOptions};
use mazeir::output::Draw;

use crate::timing::{figure, per_cell, ratio};

const SIDES: [usize; 2] = [100, 1000];
/// The Mazeir backtracker's time in the run that the Daedalus figures come from.
const MAZEIR_THEN: f64 = 59.0;

/// Our time and each peer's, in nanoseconds per cell.
type Times = (f64, Vec<(&'static str, f64)>);

struct Bench {
    side: usize,
    mazeir: f64,
}

impl Bench {
    fn time<I, O>(&self, prepare: impl FnMut(u64) -> I, job: impl FnMut(&I) -> O) -> f64 {
        per_cell(self.side * self.side, prepare, job)
    }

    fn seeded<O>(&self, job: impl Fn(u64) -> O) -> f64 {
        self.time(|seed| seed, |&seed| job(seed))
    }

    /// Daedalus 3.5 is on no package registry, so its recorded times are scaled to this machine.
    fn daedalus(&self, then: [f64; 2]) -> (&'static str, f64) {
        ("Daedalus (scaled)", then[usize::from(self.side > SIDES[0])] * self.mazeir / MAZEIR_THEN)
    }

    fn ours(&self, algorithm: Algorithm, seed: u64) -> Maze {
        Maze::generate(&Recipe::new(algorithm, self.side, self.side, seed).unwrap())
    }

    fn on_ours<O>(&self, job: impl FnMut(&Maze) -> O) -> f64 {
        self.time(|seed| self.ours(Algorithm::Backtracker, seed), job)
    }

    fn amaze<G: MazeGenerator2D>(&self, generator: impl Fn(u64) -> G) -> (&'static str, f64) {
        ("amaze", self.seeded(|seed| generator(seed).generate(self.side, self.side)))
    }

    fn knossos_maze(&self, algorithm: impl knossos_maze::Algorithm + 'static, seed: u64) -> OrthogonalMaze {
        OrthogonalMazeBuilder::new()
            .width(self.side)
            .height(self.side)
            .algorithm(Box::new(algorithm))
            .seed(Some(seed))
            .build()
    }

    fn knossos<A: knossos_maze::Algorithm + 'static>(&self, algorithm: impl Fn() -> A) -> (&'static str, f64) {
        ("knossos", self.seeded(|seed| self.knossos_maze(algorithm(), seed)))
    }

    fn generate(&self, algorithm: Algorithm) -> Times {
        let peers = match algorithm {
            Algorithm::Backtracker => vec![self.daedalus([49.0, 50.0]), ("Mazeir", self.mazeir)],
            Algorithm::Prim => vec![self.daedalus([66.0, 123.0]), self.amaze(Prim4::new_from_seed)],
            Algorithm::Kruskal => vec![self.daedalus([72.0, 237.0]), self.amaze(Kruskal4::new_from_seed)],
            Algorithm::Wilson => vec![self.daedalus([80.0, 199.0])],
            Algorithm::AldousBroder => vec![self.daedalus([462.0, 622.0])],
            Algorithm::Eller => vec![self.daedalus([38.0, 38.0]), self.amaze(Eller4::new_from_seed)],
            Algorithm::HuntAndKill if self.side == SIDES[0] => vec![self.knossos(knossos_maze::HuntAndKill::new)],
            Algorithm::HuntAndKill => vec![self.daedalus([f64::NAN, 228.0])],
            Algorithm::GrowingTree if self.side == SIDES[0] => {
                vec![self.amaze(|seed| {
                    GrowingTree4::new_from_seed_with_selector(seed, MixedCell { newest_probability: 0.5 })
                })]
            }
            Algorithm::GrowingTree => vec![self.daedalus([f64::NAN, 110.0])],
            Algorithm::Sidewinder => vec![self.knossos(|| knossos_maze::Sidewinder)],
            Algorithm::BinaryTree => {
                vec![self.daedalus([11.0, 12.0]), self.amaze(amaze::generators::BinaryTree4::new_from_seed)]
            }
            Algorithm::RecursiveDivision => {
                vec![self.daedalus([18.0, 18.0]), self.knossos(|| knossos_maze::RecursiveDivision)]
            }
            // Until it has a peer of its own kind.
            _ => vec![("Mazeir", self.mazeir)],
        };
        (self.seeded(|seed| self.ours(algorithm, seed)), peers)
    }

    fn solvers(&self) -> Vec<(&'static str, f64)> {
        let (far, near) = (GridCoord2D::new(self.side - 1, self.side - 1), GridCoord2D::new(0, 0));
        let carve = |seed| RecursiveBacktracker4::new_from_seed(seed).generate(self.side, self.side);
        vec![self.daedalus([31.0, 27.0]), ("amaze", self.time(carve, |grid| DfsSolver.solve(grid, far, near)))]
    }

    fn solve_again(&self) -> f64 {
        let solved = |seed| {
            let maze = self.ours(Algorithm::Backtracker, seed);
            maze.solve(Ends::default()).unwrap();
            maze
        };
        // Several cells per maze, or the best round would be the one with the luckiest cell.
        let starts =
            [1, 3, 5, 7].map(|eighths| Position::new(self.side * eighths / 8, self.side * (eighths * 3 % 8) / 8));
        self.time(solved, |maze| starts.map(|from| maze.solve(Ends { from: Some(from), to: None })))
            / starts.len() as f64
    }

    fn render(&self, options: RenderOptions) -> f64 {
        self.on_ours(|maze| maze.render(&options).unwrap().to_vec())
    }

    fn bytes_per_cell(&self, bytes: usize) -> f64 {
        bytes as f64 / (self.side * self.side) as f64
    }

    fn png(&self) -> Times {
        let options = RenderOptions {
            picture: PictureOptions { scale: Some(1), ..PictureOptions::default() },
            ..Format::Png.into()
        };
        let draw = |maze: &mazeir::map::Orthogonal| {
            let mut file = Vec::new();
            maze.draw(&mut file).map(|()| file).unwrap()
        };
        let sizes = [
            self.ours(Algorithm::Backtracker, 1).render(&options).unwrap().to_vec(),
            draw(&mazeir(self.side, self.side, 1)),
        ];
        let [ours, theirs] = sizes.map(|file| self.bytes_per_cell(file.len()));
        eprintln!("png at {0}x{0}: {ours:.3} bytes per cell; Mazeir {theirs:.3}", self.side);
        (self.render(options), vec![("Mazeir", self.time(|seed| mazeir(self.side, self.side, seed), draw))])
    }

    fn svg(&self) -> Times {
        // Of this peer's generators, Eller's is the one that finishes a large maze in time.
        let theirs = EllersGenerator::new(Some([1; 32])).generate(self.side as i32, self.side as i32).unwrap();
        let size = self.ours(Algorithm::Backtracker, 1).render(&Format::Svg.into()).unwrap().to_vec().len();
        eprintln!("svg at {0}x{0}: {1:.2} bytes per cell", self.side, self.bytes_per_cell(size));
        (
            self.render(Format::Svg.into()),
            vec![("maze_generator", self.time(|_| (), |()| theirs.to_svg(SvgOptions::default())))],
        )
    }
}

/// No peer has a fast check, so this stands in: count the cells reached and the passages.
fn plain_flood_fill(maze: &Maze) -> bool {
    let (cells, cols) = (maze.grid().cells(), maze.grid().cols());
    let (mut seen, mut stack, mut reached, mut open_sides) = (vec![false; cells.len()], vec![0usize], 0, 0);
    seen[0] = true;
    while let Some(cell) = stack.pop() {
        reached += 1;
        for (wall, next) in [(1, cell.wrapping_sub(cols)), (2, cell.wrapping_sub(1)), (4, cell + cols), (8, cell + 1)] {
            if cells[cell] & wall == 0 {
                open_sides += 1;
                if !std::mem::replace(&mut seen[next], true) {
                    stack.push(next);
                }
            }
        }
    }
    reached == cells.len() && open_sides == 2 * (reached - 1)
}

pub fn run(filter: &str) {
    let benches =
        SIDES.map(|side| Bench { side, mazeir: per_cell(side * side, |seed| seed, |&seed| mazeir(side, side, seed)) });
    println!(
        "The Mazeir backtracker takes {} / {} ns per cell.\n",
        figure(benches[0].mazeir),
        figure(benches[1].mazeir)
    );
    println!("| Operation | mazed | Fastest peer | Ratio | Target |\n|---|---|---|---|---|");
    let row = |name: &str, target: f64, measure: &dyn Fn(&Bench) -> Times| {
        if !name.contains(filter) {
            return;
        }
        let [small, large] = benches.each_ref().map(|bench| {
            let (ours, peers) = measure(bench);
            let (peer, theirs) =
                peers.into_iter().min_by(|one, other| one.1.total_cmp(&other.1)).expect("there is a peer");
            [figure(ours), format!("{peer} {}", figure(theirs)), ratio(theirs / ours, target)]
        });
        let columns: Vec<_> = small.iter().zip(&large).map(|(small, large)| format!("{small} / {large}")).collect();
        println!("| {name} | {} | {target}x |", columns.join(" | "));
    };
    for &algorithm in Algorithm::ALL {
        let target = match algorithm {
            Algorithm::BinaryTree => 5.0,
            Algorithm::Backtracker | Algorithm::Prim | Algorithm::HuntAndKill => 4.0,
            Algorithm::GrowingTree | Algorithm::Sidewinder => 3.0,
            _ => 2.0,
        };
        row(&format!("`{}`", algorithm.name()), target, &|bench| bench.generate(algorithm));
    }
    row("Solve, first time", 2.0, &|bench| (bench.on_ours(|maze| maze.solve(Ends::default())), bench.solvers()));
    row("Solve again, from another cell", 10.0, &|bench| (bench.solve_again(), bench.solvers()));
    row("Check, first time", 2.0, &|bench| {
        (
            bench.on_ours(|maze| maze.check(CheckOptions::default())),
            vec![("flood fill", bench.on_ours(plain_flood_fill))],
        )
    });
    row("`json`", 5.0, &|bench| {
        let as_rows = |seed| {
            bench
                .ours(Algorithm::Backtracker, seed)
                .grid()
                .cells()
                .chunks(bench.side)
                .map(<[u8]>::to_vec)
                .collect::<Vec<_>>()
        };
        (bench.render(Format::Json.into()), vec![("serde_json", bench.time(as_rows, serde_json::to_vec))])
    });
    row("`ascii`", 10.0, &|bench| {
        let carve = |seed| bench.knossos_maze(knossos_maze::GrowingTree::new(knossos_maze::Method::Newest), seed);
        (bench.render(Format::Ascii.into()), vec![("knossos", bench.time(carve, |maze| maze.format(AsciiNarrow)))])
    });
    row("`png`, one pixel per wall", 2.0, &Bench::png);
    row("`svg`", 20.0, &Bench::svg);
    if "growth".contains(filter) {
        growth();
    }
}

/// The time per cell at 4000x4000 over that at 1000x1000, which is to be at most 1.5.
fn growth() {
    let grown = |name: &str, measure: &dyn Fn(&Bench) -> f64| {
        let [small, large] = [1000, 4000].map(|side| measure(&Bench { side, mazeir: f64::NAN }));
        format!("{name} {:.2}{}", large / small, if large > 1.5 * small { " **missed**" } else { "" })
    };
    let ratios = [
        grown("`backtracker`", &|bench| bench.seeded(|seed| bench.ours(Algorithm::Backtracker, seed))),
        grown("solve", &|bench| bench.on_ours(|maze| maze.solve(Ends::default()))),
        grown("check", &|bench| bench.on_ours(|maze| maze.check(CheckOptions::default()))),
    ];
    println!("\nFrom 1000x1000 to 4000x4000 the time per cell may grow 1.5 times: {}.", ratios.join(", "));
}

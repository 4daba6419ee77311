//! One thing that users do with a maze, timed through the library, HTTP and the command line.

use std::io::{self, Write, sink};
use std::process::{Command, Stdio};
use std::time::Instant;

use mazed::{Algorithm, Maze};

use crate::service::{Service, mazed_binary};
use crate::texts::Printer;
use crate::timing::{figure, fresh_seed, per_cell};

const LARGEST_BODY: usize = 32 << 20;

/// Gets the maze's id, the maze and the feature's text.
type Call = Box<dyn Fn(&str, &Maze, &[u8]) -> io::Result<()>>;

/// In `route` and `command`, ID stands for the maze's id.
pub struct Feature {
    pub name: String,
    pub algorithm: Algorithm,
    /// The end of the id.
    pub options: &'static str,
    /// What is sent with the request.
    pub text: Option<Printer>,
    /// A larger maze would be over a limit, and take long to prepare.
    pub most_cells: usize,
    pub call: Call,
    pub route: String,
    /// Empty if there is none.
    pub command: String,
}

/// A size, and the part of an id that gives its grid and outline.
#[derive(Clone, Copy)]
pub struct Kind {
    pub rows: usize,
    pub cols: usize,
    pub options: &'static str,
}

/// Nanoseconds per cell, or `None` where the maze is refused.
#[derive(Default)]
pub struct Times {
    pub library: Option<f64>,
    first_request: Option<f64>,
    repeated_request: Option<f64>,
    command: Option<f64>,
    pub text_bytes_per_cell: f64,
}

impl Times {
    pub fn in_a_row(&self) -> String {
        let times = [self.library, self.first_request, self.repeated_request, self.command];
        times.map(|time| time.map_or("-".into(), figure)).join(" / ")
    }
}

impl Feature {
    pub fn new(
        name: &str,
        route: &str,
        command: &str,
        call: impl Fn(&str, &Maze, &[u8]) -> io::Result<()> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            algorithm: Algorithm::Backtracker,
            options: "",
            text: None,
            most_cells: usize::MAX,
            call: Box::new(call),
            route: route.into(),
            command: command.into(),
        }
    }

    fn input(&self, kind: Kind, seed: u64) -> Option<(String, Maze, Vec<u8>)> {
        let id = format!("{}-{}x{}-{seed}{}{}", self.algorithm, kind.rows, kind.cols, kind.options, self.options);
        let maze = Maze::generate(&id.parse().ok().filter(|_| kind.rows * kind.cols <= self.most_cells)?);
        let text = self.text.map_or(Vec::new(), |text| text(&maze));
        Some((id, maze, text))
    }

    pub fn measure(&self, service: &Service, kind: Kind) -> Times {
        let call = |(id, maze, text): &(String, Maze, Vec<u8>)| (self.call)(id, maze, text);
        let Some((_, maze, text)) = self.input(kind, fresh_seed()).filter(|input| call(input).is_ok()) else {
            return Times::default();
        };
        let cells = maze.grid().cells().iter().filter(|&cell| cell & mazed::cell::SOLID == 0).count();
        let library = per_cell(cells, |seed| self.input(kind, seed).unwrap(), call);
        let text_bytes_per_cell = text.len() as f64 / cells as f64;
        let mut times = Times { library: Some(library), text_bytes_per_cell, ..Times::default() };
        let keep_best = |best: &mut Option<f64>, job: &dyn Fn() -> bool| {
            let began = Instant::now();
            let time = job().then(|| began.elapsed().as_nanos() as f64 / cells as f64);
            *best = time.into_iter().chain(*best).reduce(f64::min);
        };
        for _ in 0..((2e7 / (library * cells as f64)) as usize).clamp(1, 5) {
            let (id, _, text) = self.input(kind, fresh_seed()).unwrap();
            let (route, body) = (self.route.replace("ID", &id), self.text.map(|_| &text[..]));
            let request = || text.len() <= LARGEST_BODY && service.ask(&route, body, &mut sink()).unwrap() == 200;
            keep_best(&mut times.first_request, &request);
            keep_best(&mut times.repeated_request, &request);
            let command = || !self.command.is_empty() && run_command(&self.command.replace("ID", &id), &text);
            keep_best(&mut times.command, &command);
        }
        times
    }
}

/// Whether it ends with a verdict, and not with an error.
pub fn run_command(arguments: &str, input: &[u8]) -> bool {
    let mut child = Command::new(mazed_binary())
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::null())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(input).unwrap();
    child.wait().unwrap().code().is_some_and(|code| code < 2)
}

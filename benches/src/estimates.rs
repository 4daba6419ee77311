//! The processor time that each kind of request takes, over the service's estimate for its jobs.

use std::io::sink;

use mazed::{Algorithm, Format, Maze};

use crate::service::Service;
use crate::timing::fresh_seed;

/// The usual size of a job on a thread, and ten times it.
const CELLS: [usize; 2] = [250_000, 2_500_000];
/// An estimate is a rough bound, and the time includes the kernel's for moving the bytes.
const MOST_RATIO: f64 = 3.0;

type Body = Box<dyn Fn(&str, usize) -> Option<Vec<u8>>>;

/// In `route`, ID stands for the id of a maze that is already stored, and NEW for one that is not.
struct Kind {
    name: String,
    algorithm: Algorithm,
    route: String,
    body: Body,
}

fn kind(name: &str, route: &str, body: impl Fn(&str, usize) -> Option<Vec<u8>> + 'static) -> Kind {
    Kind { name: name.into(), algorithm: Algorithm::Backtracker, route: route.into(), body: Box::new(body) }
}

fn kinds() -> Vec<Kind> {
    let no_body = |_: &str, _| None;
    let mut kinds = Vec::new();
    for &algorithm in Algorithm::ALL {
        kinds.push(Kind { algorithm, ..kind(algorithm.name(), "/mazes/NEW/cell?at=0,0", no_body) });
    }
    for &format in Format::ALL {
        let name = format.name();
        kinds.push(kind(&format!("format {name}"), &format!("/mazes/ID?format={name}"), no_body));
    }
    for tail in [
        "?format=svg&heatmap=true&to=0,0",
        "/path",
        "/check",
        "/check?algorithm=backtracker",
        "/stats?distances=true",
        "/steps",
    ] {
        kinds.push(kind(tail, &format!("/mazes/ID{tail}"), no_body));
    }
    for tail in ["?format=svg", "?format=png", "/stats", "/check"] {
        kinds.push(kind(&format!("hex {tail}"), &format!("/mazes/NEW_grid-hex{tail}"), no_body));
    }
    kinds.push(kind("faulty check", "/mazes/NEW_braid-100_fault-island/check", no_body));
    for format in [Format::Json, Format::Ascii, Format::Boxes, Format::Unicode, Format::Blocks, Format::Png] {
        let draw =
            move |id: &str, _| Some(Maze::generate(&id.parse().unwrap()).render(&format.into()).unwrap().to_vec());
        kinds.push(kind(&format!("read {format:?}"), "/check", draw));
    }
    let rare_characters: String = ('Ā'..'Ɛ').collect();
    for unit in ["1 ", "A\n", "#\n", "+\n|\n", "┼\n", "NS", "(1,1)", "go\n", &rare_characters] {
        for route in ["/check", "/mazes/ID/grade"] {
            let name = format!("{route} of {:?} repeated", &unit[..unit.floor_char_boundary(6)]);
            let unit = unit.to_owned();
            kinds.push(kind(&name, route, move |_, bytes| Some(unit.repeat(bytes / unit.len()).into())));
        }
    }
    kinds.push(kind("one very wide cell", "/check", |_, bytes| {
        let border = format!("+{}+\n", "-".repeat(bytes / 4));
        Some(format!("{border}{}|\n{border}", "|\n+\n".repeat(bytes / 8)).into())
    }));
    kinds.push(kind("unknown JSON keys", "/grade", |_, bytes| {
        Some(
            format!("{{\"maze\":0{}}}", (0..bytes / 10).map(|key| format!(",\"{key:x}\":0")).collect::<String>())
                .into(),
        )
    }));
    kinds.push(kind("a short path", "/mazes/ID/grade", |_, _| Some(b"W".into())));
    kinds.push(kind("many mazes", "/check", |_, bytes| Some("35 9\n6 12\nmaze\n".repeat(bytes / 300).into())));
    kinds.push(kind("a batch of grades", "/grade/batch", |_, bytes| {
        Some(
            (0..bytes / 50)
                .map(|seed| format!("{{\"id\":\"prim-10x10-{seed}\",\"answer\":\"NWNW\"}}\n"))
                .collect::<String>()
                .into(),
        )
    }));
    kinds.push(kind("batch", "/mazes/batch", |_, cells| {
        Some(format!(r#"{{"size": 10, "count": {}, "solutions": true, "stats": true}}"#, cells / 100).into())
    }));
    kinds
}

impl Kind {
    fn ratio(&self, service: &Service, rows: usize, cols: usize) -> Option<f64> {
        let id = format!("{}-{rows}x{cols}-{}", self.algorithm.name(), fresh_seed());
        id.parse::<mazed::Recipe>().ok()?;
        if self.route.contains("ID") {
            service.fetch(&format!("/mazes/{id}/cell?at=0,0"), None);
        }
        let route = self.route.replace("ID", &id).replace("NEW", &id);
        let body = (self.body)(&id, rows * cols);
        let estimated = || service.metric("mazed_job_estimated_nanoseconds_total");
        let before = (estimated(), service.processor_nanos());
        let status = service.ask(&route, body.as_deref(), &mut sink()).ok()?;
        let taken = service.processor_nanos() - before.1;
        (status != 413 && (status == 200 || body.is_some())).then(|| taken / (estimated() - before.0))
    }

    /// The worst of a square and two strips, each the best of three.
    fn worst_ratio(&self, service: &Service, cells: usize) -> f64 {
        let best = |(rows, cols)| (0..3).filter_map(|_| self.ratio(service, rows, cols)).reduce(f64::min);
        [(cells.isqrt(), cells.isqrt()), (4, cells / 4), (cells / 4, 4)]
            .into_iter()
            .filter_map(best)
            .fold(0.0, f64::max)
    }
}

pub fn run(filter: &str) {
    // On one core, a batch starts no threads, whose time would be lost when they end.
    let service = Service::start("mazed", Some("0"));
    println!("| Request | {} cells or bytes | {} |\n|---|---|---|", CELLS[0], CELLS[1]);
    for kind in kinds().iter().filter(|kind| kind.name.contains(filter)) {
        let [usual, tenfold] = CELLS.map(|cells| {
            let ratio = kind.worst_ratio(&service, cells);
            format!("{ratio:.2}{}", if ratio > MOST_RATIO { " **missed**" } else { "" })
        });
        println!("| `{}` | {usual} | {tenfold} |", kind.name.replace('|', "\\|"));
    }
}

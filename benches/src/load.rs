//! The service with its default settings, under clients that ask too much.

use std::hash::{DefaultHasher, Hasher};
use std::io::{self, Write, sink};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use mazed::{Format, Maze};

use crate::service::{Service, post_new_seeds};
use crate::timing::fresh_seed;

type Request = (String, Option<Vec<u8>>);

/// Hashes a reply without keeping it.
#[derive(Default)]
struct Digest(DefaultHasher);

impl Write for Digest {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn digest(service: &Service, (path, body): &Request) -> io::Result<(u16, u64)> {
    let mut digest = Digest::default();
    service.ask(path, body.as_deref(), &mut digest).map(|status| (status, digest.0.finish()))
}

fn create(service: &Service, side: usize) -> u16 {
    service.ask("/mazes", Some(format!(r#"{{"size": {side}}}"#).as_bytes()), &mut sink()).unwrap()
}

/// The 99th percentile of 30x30 requests that all succeed, in milliseconds.
fn small_requests(service: &Service, duration: Duration) -> String {
    let (began, mut times) = (Instant::now(), Vec::new());
    while began.elapsed() < duration {
        let start = Instant::now();
        service.fetch(
            &format!("/mazes/backtracker-30x30-{}{}", fresh_seed(), ["", "/path", "/check"][times.len() % 3]),
            None,
        );
        times.push(start.elapsed().as_secs_f64() * 1000.0);
        std::thread::sleep(Duration::from_millis(2));
    }
    times.sort_by(f64::total_cmp);
    format!("{} requests for 30x30 all succeed, p99 {:.1} ms", times.len(), times[times.len() * 99 / 100])
}

fn small_beside_large() -> String {
    let (service, duration, began) = (Service::start("mazed", None), Duration::from_secs(10), Instant::now());
    std::thread::scope(|scope| {
        for _ in 0..8 {
            scope.spawn(|| while began.elapsed() < duration && create(&service, 5000) == 201 {});
        }
        small_requests(&service, duration)
    })
}

/// The largest request of each kind.
fn largest_requests() -> Vec<Request> {
    let drawn =
        |id: &str, format: Format| Maze::generate(&id.parse().unwrap()).render(&format.into()).unwrap().to_vec();
    let gets = [
        "backtracker-5000x5000-1",
        "kruskal-5000x5000-2/check",
        "aldous-broder-5000x5000-2/cell?at=0,0",
        "kruskal-1x25000000-2/cell?at=0,0",
        "eller-1x25000000-3/path",
        "prim-25000000x1-4/check",
        "backtracker-5000x5000-5?format=png&from=4999,4999",
        "prim-5000x5000-6?format=png&heatmap=true",
        "sidewinder-1x25000000-7?format=png&from=0,9",
        "eller-5000x5000-8?format=svg",
        "binary-tree-5000x5000-9/stats?distances=true",
        "growing-tree-5000x5000-10_braid-100_fault-island/check",
        "kruskal-2000x2000-11/steps",
    ];
    let posts = [
        ("/mazes/batch", br#"{"size": 2000, "seed": 1, "count": 4, "solutions": true, "stats": true}"#.to_vec()),
        ("/mazes/batch", br#"{"size": 10, "seed": 1, "count": 300000, "distinct": true}"#.to_vec()),
        ("/check", drawn("prim-4090x4090-1", Format::Ascii)),
        ("/stats", drawn("prim-2499x2499-1", Format::Blocks)),
        ("/check", format!("{}\n", "A5".repeat(2500)).repeat(5000).into()),
        ("/mazes/backtracker-5000x5000-1/grade", "(1,1)".repeat(6_700_000).into()),
        ("/mazes/backtracker-5000x5000-1/grade", "NS".repeat(16 << 20).into()),
    ];
    gets.map(|path| (format!("/mazes/{path}"), None))
        .into_iter()
        .chain(posts.map(|(path, body)| (path.into(), Some(body))))
        .collect()
}

/// Sends a request and leaves, after a wait that differs each time.
fn ask_and_leave(service: &Service, (path, body): &Request, turn: usize) {
    let method = if body.is_some() { "POST" } else { ["GET", "HEAD"][turn / 7 % 2] };
    let body = body.as_deref().unwrap_or_default();
    let head = format!("{method} {path} HTTP/1.1\r\nContent-Length: {}\r\n\r\n", body.len());
    let mut socket = service.open(head.as_bytes()).unwrap();
    // The service may refuse the body before it is sent.
    _ = socket.write_all(body);
    std::thread::sleep(Duration::from_millis(1 << (turn % 13)));
}

fn crowd() -> String {
    let (service, requests) = (Service::start("mazed", None), largest_requests());
    let alone = |request: &Request| {
        Some(digest(&service, request).unwrap()).filter(|(status, _)| *status == 200).expect(&request.0)
    };
    let expected: Vec<_> = requests.iter().map(alone).collect();
    let (idle_peak, began, counts) = (service.mebibytes("VmHWM"), Instant::now(), [const { AtomicUsize::new(0) }; 3]);
    let left = AtomicUsize::new(0);
    std::thread::scope(|scope| {
        for _ in 0..50 {
            scope.spawn(|| {
                while began.elapsed().as_secs() < 60 {
                    let turn = left.fetch_add(1, Relaxed);
                    ask_and_leave(&service, &requests[turn % requests.len()], turn);
                    std::thread::sleep(Duration::from_secs(1));
                }
            });
        }
        for client in 0..200 {
            let (service, requests, expected, counts) = (&service, &requests, &expected, &counts);
            scope.spawn(move || {
                for nth in (client..).map(|turn| turn % requests.len()).take_while(|_| began.elapsed().as_secs() < 60) {
                    let outcome = match digest(service, &requests[nth]) {
                        Ok(reply) if reply == expected[nth] => 0,
                        Ok((503, _)) => 1,
                        other => {
                            eprintln!("{}: {other:?}", requests[nth].0);
                            2
                        }
                    };
                    counts[outcome].fetch_add(1, Relaxed);
                    std::thread::sleep(Duration::from_secs(outcome as u64));
                }
            });
        }
    });
    let ([right, refused, wrong], peak) = (counts.map(AtomicUsize::into_inner), service.mebibytes("VmHWM"));
    format!(
        "All {} succeed alone (peak {idle_peak:.0} MiB). Together: {right} right, {refused} 503s, {wrong} other, {left:?} left early; peak {peak:.0} MiB",
        requests.len()
    )
}

fn million_posts() -> String {
    let service = Service::start("mazed", None);
    let (first, mut posted, mut memory) = (service.fetch("/mazes/backtracker-30x30-1", None), 0.0, Vec::new());
    while posted < 1e6 {
        posted += 4.0 * service.rate(&post_new_seeds(30), 4);
        memory.push(format!("{:.0} MiB after {posted:.0}", service.mebibytes("VmRSS")));
    }
    assert!(service.fetch("/mazes/backtracker-30x30-1", None) == first);
    format!("{}, {}; the first id is unchanged", memory[0], memory[memory.len() - 1])
}

fn bad_clients() -> String {
    let service = Service::start("mazed", None);
    let texts =
        ["GET /healthz HTTP/1.1\r\nHo", "GET /mazes/prim-1000x1000-1?format=unicode HTTP/1.1\r\nHost: bench\r\n\r\n"];
    service.fetch("/mazes/prim-1000x1000-1/check", None);
    let _held: Vec<_> = (0..2000).map(|nth| service.open(texts[nth % 2].as_bytes()).unwrap()).collect();
    let small = small_requests(&service, Duration::from_secs(5));
    format!("{small}; a new 2000x2000 gets {}; peak {:.0} MiB", create(&service, 2000), service.mebibytes("VmHWM"))
}

fn memory() -> String {
    let growth = |field: &str, side: usize, count: usize, tail: &str| {
        let service = Service::start("mazed", None);
        let idle = service.mebibytes("VmRSS");
        (0..count)
            .for_each(|seed| drop(service.fetch(&format!("/mazes/backtracker-{side}x{side}-{seed}{tail}"), None)));
        (service.mebibytes(field) - idle) * 1048576.0 / (count * side * side) as f64
    };
    let (carving, stored) = (growth("VmHWM", 5000, 1, "/cell?at=0,0"), growth("VmRSS", 1000, 80, "/path?from=0,0"));
    format!("Carving 5000x5000 peaks at {carving:.1}; 80 mazes of 1000x1000, stored and solved, take {stored:.1}")
}

fn batch_memory() -> String {
    let service = Service::start("mazed", None);
    let peaks = [10_000, 1_000_000].map(|count| {
        service
            .ask("/mazes/batch", Some(format!(r#"{{"size": 10, "count": {count}}}"#).as_bytes()), &mut sink())
            .unwrap();
        service.mebibytes("VmHWM")
    });
    format!("Peak {:.0} MiB after 10,000, and {:.0} MiB after a million", peaks[0], peaks[1])
}

pub fn run(filter: &str) {
    println!("| Scenario | Result |\n|---|---|");
    let scenarios = [
        ("Bytes per cell, for the backtracker", memory as fn() -> String),
        ("Batches of 10x10 mazes", batch_memory),
        ("Eight clients keep asking for new 5000x5000 mazes", small_beside_large),
        ("A million different 30x30 POSTs", million_posts),
        ("1000 half-sent requests, and 1000 clients that never read 15 MB", bad_clients),
        ("250 clients mix the largest mazes, pictures, batches and uploads for a minute; 50 leave early", crowd),
    ];
    scenarios
        .iter()
        .filter(|(name, _)| name.contains(filter))
        .for_each(|(name, measure)| println!("| {name} | {} |", measure()));
}

//! Clients that leave, stall or run out of time, on every route and in every format.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use mazed::{Format, Maze};

use crate::server::{ENDLESS_BATCH, Server};

/// Large enough for every job to go to a thread, and for most replies to be streamed.
const ID: &str = "backtracker-700x700";

struct Request {
    method_and_url: String,
    body: String,
}

/// Each route of the OpenAPI document as its method and path, so that a new one is covered too.
fn routes() -> Vec<(String, String)> {
    let mut routes = Vec::new();
    let mut path = "";
    let document = std::fs::read_to_string("openapi.yaml").unwrap();
    for line in document.lines().map(str::trim_end) {
        if line.starts_with("  /") {
            path = line.trim().trim_end_matches(':');
        } else if line == "    get:" || line == "    post:" {
            routes.push((line.trim().trim_end_matches(':').to_uppercase(), path.to_owned()));
        }
    }
    assert!(routes.len() > 15);
    routes
}

/// In each URL, `SEED` stands for the maze's seed.
fn requests() -> Vec<Request> {
    let maze = Maze::generate(&format!("{ID}-1").parse().unwrap());
    let drawing = String::from_utf8(maze.render(&Format::Ascii.into()).unwrap().to_vec()).unwrap();
    let mut requests = Vec::new();
    for (method, path) in routes() {
        let queries = match &path[..] {
            "/mazes/{id}" | "/render" => Format::ALL.iter().map(|format| format!("?format={format}")).collect(),
            "/mazes" if method == "GET" => vec!["?size=700&seed=SEED&min_length=100000".to_owned()],
            "/mazes/{id}/cell" => vec!["?at=0,0".to_owned()],
            _ if path.ends_with("/stats") => vec!["?distances=true".to_owned()],
            _ => vec![String::new()],
        };
        let body = match (&method[..], path.trim_end_matches('/')) {
            ("GET", _) => String::new(),
            (_, "/mazes") => r#"{"size": 700}"#.to_owned(),
            (_, "/mazes/batch") => ENDLESS_BATCH.to_owned(),
            (_, "/mazes/{id}/grade") => "NS".repeat(200_000),
            (_, "/grade/batch") => {
                (0..20).map(|seed| format!("{{\"id\": \"{ID}-{seed}\", \"answer\": \"N\"}}\n")).collect()
            }
            (_, "/grade") => format!("{drawing}\nPath: NNW"),
            _ => drawing.clone(),
        };
        let methods = if method == "GET" { vec!["GET", "HEAD"] } else { vec![&method[..]] };
        for method in methods {
            for query in &queries {
                let url = path.replace("{id}", &format!("{ID}-SEED"));
                requests.push(Request { method_and_url: format!("{method} {url}{query}"), body: body.clone() });
            }
        }
    }
    for tail in ["_grid-hex?format=png", "_grid-triangle_shape-star?format=svg", "_grid-hex/stats"] {
        requests.push(Request { method_and_url: format!("GET /mazes/wilson-300x300-SEED{tail}"), body: String::new() });
    }
    let booklet = r#"{"size": 10, "grid": "polar", "count": 1000, "format": "pdf"}"#;
    requests.push(Request { method_and_url: "POST /mazes/batch".into(), body: booklet.into() });
    requests
}

impl Request {
    fn send(&self, server: &Server, seed: u64) -> TcpStream {
        server.ask(&self.method_and_url.replace("SEED", &seed.to_string()), &self.body)
    }

    fn send_half(&self, server: &Server) -> TcpStream {
        let head = self.method_and_url.replace("SEED", "1");
        let mut socket = server.open(&format!("{head} HTTP/1.1\r\nContent-Length: {}\r\n\r\n", self.body.len()));
        socket.write_all(&self.body.as_bytes()[..self.body.len() / 2]).unwrap();
        socket
    }
}

fn assert_unharmed(server: Server) {
    server.wait_until_idle();
    assert!(!server.get("/metrics").contains("status=\"500\""));
    let log = server.stop("-TERM");
    assert!(!log.contains("panicked"), "{log}");
}

#[test]
fn a_client_may_leave_at_any_point() {
    let server = Server::start("--write-timeout 1000 --job-timeout 1000 --body-timeout 1000");
    let mut new_seeds = 2..;
    for request in requests() {
        drop(request.send_half(&server));
        for millis in [0, 1, 5, 20] {
            let client = request.send(&server, new_seeds.next().unwrap());
            std::thread::sleep(Duration::from_millis(millis));
            drop(client);
        }
        for bytes in [1, 150_000, 600_000] {
            let mut received = Vec::new();
            request.send(&server, 1).take(bytes).read_to_end(&mut received).unwrap();
            assert!(bytes == 1 || matches!(received.get(9), Some(b'2' | b'3')), "{}", request.method_and_url);
        }
        server.wait_until_idle();
    }
    assert_unharmed(server);
}

#[test]
fn a_client_may_stall_at_any_point() {
    let server = Server::start("--write-timeout 0.2 --body-timeout 2 --job-timeout 1000");
    let mut stalled = Vec::new();
    for request in requests() {
        stalled.push(request.send_half(&server));
        for bytes in [1, 300_000] {
            let client = request.send(&server, 1);
            (&client).take(bytes).read_to_end(&mut Vec::new()).unwrap();
            stalled.push(client);
        }
    }
    assert_unharmed(server);
}

#[test]
fn a_deadline_may_pass_at_any_point() {
    for seconds in ["0.001", "0.005", "0.03"] {
        let server = Server::start(&format!("--write-timeout 1000 --job-timeout {seconds}"));
        let mut waiting = Vec::new();
        for request in requests() {
            let mut client = request.send(&server, 1);
            client.read_exact(&mut [0]).unwrap();
            waiting.push(client);
        }
        // A reply that is complete stays in memory for as long as its client is there.
        drop(waiting);
        assert_unharmed(server);
    }
}

//! A running service, and raw connections to it. A wait here is a generous bound on "never", not a
//! measure of speed.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, ChildStderr, Command, Stdio};
use std::time::{Duration, Instant};

use crate::mazed;

pub const PATIENCE: Duration = Duration::from_secs(30);
pub const ENDLESS_BATCH: &str = r#"{"seed": 1, "size": 100, "count": 10000000}"#;

pub struct Server {
    pub child: Child,
    pub log: BufReader<ChildStderr>,
    pub port: u16,
}

impl Server {
    pub fn start(flags: &str) -> Self {
        Self::of(mazed(&format!("--port 0 {flags}")))
    }

    pub fn of(mut command: Command) -> Self {
        let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
        let (mut log, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        log.read_line(&mut line).unwrap();
        let port =
            line.rsplit(':').next().unwrap().trim_end_matches(|letter: char| !letter.is_ascii_digit()).parse().unwrap();
        Self { child, log, port }
    }

    pub fn open(&self, sent: &str) -> TcpStream {
        let mut socket = TcpStream::connect(("127.0.0.1", self.port)).unwrap();
        socket.set_read_timeout(Some(PATIENCE)).unwrap();
        socket.write_all(sent.as_bytes()).unwrap();
        socket
    }

    pub fn ask(&self, method_and_url: &str, body: &str) -> TcpStream {
        self.open(&format!(
            "{method_and_url} HTTP/1.1\r\nHost: test\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        ))
    }

    pub fn get(&self, url: &str) -> String {
        rest_of(self.ask(&format!("GET {url}"), ""))
    }

    pub fn metric(&self, name: &str) -> f64 {
        self.get("/metrics").lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }

    pub fn wait_for_memory(&self, is_reached: impl Fn(f64) -> bool) {
        eventually(|| is_reached(self.metric("mazed_memory_bytes")));
    }

    /// Waits until no request holds any of the memory budget.
    pub fn wait_until_idle(&self) {
        eventually(|| self.metric("mazed_memory_bytes") == self.metric("mazed_store_bytes"));
    }

    /// Returns the rest of the log after a clean exit.
    pub fn stop(mut self, signal: &str) -> String {
        assert!(
            Command::new("sh").args(["-c", &format!("kill {signal} {}", self.child.id())]).status().unwrap().success()
        );
        eventually(|| self.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().success());
        std::io::read_to_string(&mut self.log).unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

pub fn eventually(mut holds: impl FnMut() -> bool) {
    let began = Instant::now();
    while !holds() {
        assert!(began.elapsed() < PATIENCE, "it never happened");
        std::thread::sleep(Duration::from_millis(10));
    }
}

pub fn rest_of(mut socket: TcpStream) -> String {
    let mut reply = Vec::new();
    socket.read_to_end(&mut reply).unwrap();
    String::from_utf8_lossy(&reply).into()
}

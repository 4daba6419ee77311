//! A service under test, on loopback.

use std::io::{self, BufRead, BufReader, Write};
use std::net::TcpStream;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use ureq::Agent;

pub struct Service {
    child: Child,
    pub url: String,
    agent: Agent,
}

pub fn mazed_binary() -> PathBuf {
    std::env::var("MAZED_BIN").unwrap_or(concat!(env!("CARGO_MANIFEST_DIR"), "/../target/release/mazed").into()).into()
}

impl Service {
    /// Starts `mazed` or `baseline` with its default settings, on the given cores or all of them.
    pub fn start(name: &str, cores: Option<&str>) -> Self {
        let mut command = Command::new("taskset");
        command.args(["-c", cores.unwrap_or("0-1023")]);
        match name {
            "baseline" => command.arg(std::env::current_exe().unwrap()).arg("serve-baseline"),
            _ => command.arg(mazed_binary()),
        };
        let mut child = command.env("MAZED_PORT", "0").stderr(Stdio::piped()).spawn().expect("taskset is installed");
        let (mut log, mut line) = (BufReader::new(child.stderr.take().unwrap()), String::new());
        log.read_line(&mut line).unwrap();
        std::thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        let settings = Agent::config_builder()
            .http_status_as_error(false)
            .proxy(None)
            .max_idle_age(std::time::Duration::from_secs(3))
            .max_idle_connections(300)
            .max_idle_connections_per_host(300);
        Self { child, url: line.rsplit(' ').next().unwrap().trim().into(), agent: settings.build().into() }
    }

    /// Sends a GET, or a POST if there is a body, and writes the reply to `out`.
    pub fn ask(&self, path: &str, body: Option<&[u8]>, out: &mut impl io::Write) -> io::Result<u16> {
        let url = format!("{}{path}", self.url);
        let sent = body.map_or_else(
            || self.agent.get(&url).call(),
            |body| self.agent.post(&url).content_type("application/json").send(body),
        );
        let mut reply = sent.map_err(ureq::Error::into_io)?;
        io::copy(&mut BufReader::with_capacity(128 << 10, reply.body_mut().as_reader()), out)
            .map(|_| reply.status().as_u16())
    }

    pub fn fetch(&self, path: &str, body: Option<&[u8]>) -> Vec<u8> {
        let mut reply = Vec::new();
        assert!(self.ask(path, body, &mut reply).unwrap() < 300, "{path}: {}", String::from_utf8_lossy(&reply));
        reply
    }

    pub fn metric(&self, name: &str) -> f64 {
        let metrics = String::from_utf8(self.fetch("/metrics", None)).unwrap();
        metrics.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }

    /// Sends `text` on a connection of its own.
    pub fn open(&self, text: &[u8]) -> io::Result<TcpStream> {
        let mut socket = TcpStream::connect(self.url.trim_start_matches("http://"))?;
        socket.write_all(text).map(|()| socket)
    }

    /// The processor time that the service has used, all threads together.
    pub fn processor_nanos(&self) -> f64 {
        let threads = std::fs::read_dir(format!("/proc/{}/task", self.child.id())).unwrap();
        let nanos = |thread: std::fs::DirEntry| {
            std::fs::read_to_string(thread.path().join("schedstat")).ok()?.split(' ').next()?.parse::<f64>().ok()
        };
        threads.flatten().filter_map(nanos).sum()
    }

    /// `VmRSS` is the memory now and `VmHWM` its peak.
    pub fn mebibytes(&self, field: &str) -> f64 {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
    }

    /// Requests per second under wrk on the second core. `request` is the body of a Lua function of `n`.
    pub fn rate(&self, request: &str, seconds: u32) -> f64 {
        let script = std::env::current_exe().unwrap().with_file_name("requests.lua");
        std::fs::write(&script, format!("local n = 0\nfunction request() n = n + 1; {request} end")).unwrap();
        let arguments =
            format!("-c 1 wrk --threads 1 --connections 16 --timeout 10s --duration {seconds}s {} --script", self.url);
        let output = Command::new("taskset").args(arguments.split(' ')).arg(script).output().unwrap();
        let report = String::from_utf8(output.stdout).unwrap();
        assert!(!report.contains("Non-2xx") && !report.contains("Socket errors"), "{report}");
        report
            .lines()
            .find_map(|line| line.strip_prefix("Requests/sec:")?.trim().parse().ok())
            .expect("wrk is installed")
    }
}

impl Drop for Service {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A Lua request that POSTs a recipe with a new seed each time.
pub fn post_new_seeds(side: usize) -> String {
    let body = format!(
        r#"'{{"rows":{side},"cols":{side},"seed":' .. ({} + n) .. '}}'"#,
        crate::timing::fresh_seed() % 1_000_000_000_000
    );
    format!("return wrk.format('POST', '/mazes', {{['Content-Type'] = 'application/json'}}, {body})")
}

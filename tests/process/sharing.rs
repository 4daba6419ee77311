//! A few costly clients, and the small request beside them.
//!
//! The costly work never ends or takes far longer than the test waits, so no test here is timed.

use std::io::{Read, Write};

use crate::server::{Server, eventually, rest_of};

const SMALL: &str = "/mazes/backtracker-300x300-1/path";
const NO_TIMEOUTS: &str = "--job-timeout 1000 --write-timeout 1000 --body-timeout 1000 --max-wait 1000";
/// Takes ten seconds or more.
const SLOW_MAZE: &str = "/mazes/aldous-broder-10000x10000-1/cell?at=0,0";

fn start(flags: &str) -> Server {
    Server::start(&format!("{NO_TIMEOUTS} --max-cells 100000000 {flags}"))
}

fn assert_ok(reply: &str) {
    assert!(reply.starts_with("HTTP/1.1 200"), "{}", &reply[..reply.floor_char_boundary(500)]);
}

#[test]
fn slow_readers_of_distinct_batches_reserve_only_what_they_use() {
    let server = start("");
    let mut readers =
        [(); 3].map(|()| server.ask("POST /mazes/batch", r#"{"size":10,"count":10000000,"distinct":true}"#));
    readers.iter_mut().for_each(|reader| reader.read_exact(&mut [0; 1000]).unwrap());
    assert!(server.metric("mazed_memory_bytes") < 256e6);
    assert_ok(&server.get(SMALL));
}

#[test]
fn stalled_uploads_leave_room_for_jobs_and_for_small_uploads() {
    let server = start("--max-body-mib 4 --store-mib 16 --work-mib 80");
    let nearly_all = vec![b' '; (4 << 20) - 1];
    let mut stalled = Vec::new();
    for _ in 0..24 {
        let mut client = server.open(&format!("POST /check HTTP/1.1\r\nContent-Length: {}\r\n\r\n", 4 << 20));
        client.write_all(&nearly_all).unwrap();
        stalled.push(client);
    }
    assert_ok(&server.get(SMALL));
    assert_ok(&server.get("/mazes/backtracker-2000x2000-1/check"));
    assert_ok(&rest_of(server.ask("POST /check", "39 13")));
}

#[test]
fn every_round_of_a_large_batch_waits_in_the_long_queue() {
    let server = start("--workers 1");
    let mut batch = server.ask("POST /mazes/batch", r#"{"size": 1500, "algorithm": "kruskal", "count": 1000}"#);
    batch.read_exact(&mut [0; 1000]).unwrap();
    let _blocker = server.ask(&format!("GET {SLOW_MAZE}"), "");
    server.wait_for_memory(|used| used > 200e6);
    std::thread::spawn(move || std::io::copy(&mut batch, &mut std::io::sink()));
    eventually(|| server.metric("mazed_long_queue_seconds") > 0.0);
    assert_ok(&server.get(SMALL));
}

#[test]
fn gzip_does_not_make_a_short_job_a_long_one() {
    let server = start("--workers 1");
    let _blocker = server.ask(&format!("GET {SLOW_MAZE}"), "");
    server.wait_for_memory(|used| used > 0.0);
    let request = "GET /mazes/backtracker-400x400-1/stats HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n";
    assert!(rest_of(server.open(request)).contains("dead_ends"));
    assert_eq!(server.metric("mazed_store_builds_total"), 1.0, "the slow maze is still being carved");
}

#[test]
fn clients_of_one_slow_maze_share_one_build_and_one_deadline() {
    let server = Server::start("--max-cells 100000000 --job-timeout 1");
    let clients = [(); 6].map(|()| server.ask(&format!("GET {SLOW_MAZE}"), ""));
    let replies = clients.map(rest_of);
    assert!(replies.iter().all(|reply| reply.contains("passed its deadline")), "{replies:?}");
    let six_clients = server.metric("mazed_job_estimated_nanoseconds_total");
    server.wait_until_idle();
    server.get(SLOW_MAZE);
    assert_eq!(server.metric("mazed_job_estimated_nanoseconds_total"), 2.0 * six_clients);
}

#[test]
fn a_build_outlives_its_first_client_but_not_its_last() {
    let server = start("");
    let first = server.ask(&format!("GET {SLOW_MAZE}"), "");
    server.wait_for_memory(|used| used > 0.0);
    let one_build = server.metric("mazed_job_estimated_nanoseconds_total");
    let second = server.ask(&format!("GET {SLOW_MAZE}"), "");
    // Besides these, the request for the metrics has a connection.
    eventually(|| server.metric("mazed_connections") == 3.0);
    drop(first);
    eventually(|| server.metric("mazed_connections") == 2.0);
    assert!(server.metric("mazed_memory_bytes") > 0.0);
    assert_eq!(server.metric("mazed_job_estimated_nanoseconds_total"), one_build);
    drop(second);
    server.wait_for_memory(|used| used == 0.0);
    assert_eq!(server.metric("mazed_store_builds_total"), 0.0);
}

/// In quadratic time, each of these texts would take over half an hour.
#[test]
fn one_very_wide_cell_in_many_short_lines_is_read_in_linear_time() {
    let server = start("");
    for (top, row, bottom) in
        [(["+", "-", "+"], "|\n+\n", ["+", "-", "+"]), (["┌", "─", "┐"], "│\n├\n", ["└", "─", "┘"])]
    {
        let line = |[left, middle, right]: [&str; 3]| format!("{left}{}{right}\n", middle.repeat(1_500_001));
        let text = line(top) + &row.repeat(700_000) + row.split_inclusive('\n').next().unwrap() + &line(bottom);
        let reply = rest_of(server.ask("POST /check?cols=1", &text));
        assert!(reply.contains("\"rows\":700001") || reply.contains("\"code\":\"unreadable\""), "{reply}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_json_body_with_a_million_unknown_keys_takes_no_more_than_its_estimate() {
    let server = start("");
    let peak_bytes = || {
        let status = std::fs::read_to_string(format!("/proc/{}/status", server.child.id())).unwrap();
        let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
        1024 * line.split_whitespace().nth(1).unwrap().parse::<usize>().unwrap()
    };
    let keys: String = (0..1_000_000).map(|key| format!(",\"{key:x}\":0")).collect();
    let idle = peak_bytes();
    assert!(rest_of(server.ask("POST /grade", &format!("{{\"maze\":0{keys}}}"))).contains("unknown_field"));
    assert!(peak_bytes() - idle < 5 * keys.len());
}

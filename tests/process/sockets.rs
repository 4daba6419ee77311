//! Connections that are slow, too many, or open at shutdown.

use std::io::{BufRead, Read};
use std::net::Shutdown;
use std::time::Duration;

use crate::server::{ENDLESS_BATCH, PATIENCE, Server, rest_of};
use crate::{mazed, shell};

#[test]
fn slow_headers_and_bodies_meet_their_deadlines() {
    let server = Server::start("--header-timeout 0.5 --body-timeout 0.2");
    assert_eq!(rest_of(server.open("GET /healthz HTT")), "");
    assert!(
        rest_of(server.open("POST /check HTTP/1.1\r\nHost: test\r\nContent-Length: 9\r\n\r\n39"))
            .starts_with("HTTP/1.1 408")
    );
}

#[test]
fn a_client_that_sends_too_much_before_reading_still_learns_why() {
    let server = Server::start("--max-body-mib 1");
    assert!(rest_of(server.ask("POST /check", &" ".repeat(8 << 20))).starts_with("HTTP/1.1 413"));
}

#[test]
fn work_stops_when_its_client_leaves() {
    let server = Server::start("--job-timeout 1000 --write-timeout 1000 --max-cells 100000000");
    for (request, body) in
        [("POST /mazes/batch", ENDLESS_BATCH), ("POST /mazes", r#"{"size": 10000, "algorithm": "aldous-broder"}"#)]
    {
        let client = server.ask(request, body);
        server.wait_for_memory(|used| used > 100_000.0);
        drop(client);
        server.wait_for_memory(|used| used == 0.0);
    }
}

#[test]
fn a_reader_that_stalls_is_dropped_and_its_stream_has_no_end_mark() {
    let server = Server::start("--write-timeout 0.5");
    let stalled = server.ask("POST /mazes/batch", ENDLESS_BATCH);
    server.wait_for_memory(|used| used > 100_000.0);
    server.wait_for_memory(|used| used == 0.0);
    assert!(!rest_of(stalled).ends_with("\r\n0\r\n\r\n"));
}

#[test]
fn a_search_that_gives_up_late_breaks_the_stream() {
    let server = Server::start("");
    let reply = rest_of(server.ask(
        "POST /mazes/batch",
        r#"{"seed": 1, "rows": 2, "cols": 13, "algorithm": "binary-tree", "count": 5000, "distinct": true}"#,
    ));
    assert!(
        reply.starts_with("HTTP/1.1 200") && !reply.ends_with("\r\n0\r\n\r\n") && !reply.contains("\"remaining\":0,")
    );
}

#[test]
fn bad_clients_neither_block_others_nor_hold_up_shutdown() {
    let server = Server::start("--workers 1 --header-timeout 1000 --write-timeout 1000 --drain-timeout 0.3");
    let half_sent: Vec<_> = (0..100).map(|_| server.open("GET /healthz HTTP/1.1\r\nHo")).collect();
    let deaf: Vec<_> = (0..5).map(|_| server.ask("GET /mazes/binary-tree-2000x2000-1?format=unicode", "")).collect();
    assert!(server.get("/mazes/prim-600x600-1/check").contains("\"valid\":true"));
    assert!(server.stop("-TERM").contains("draining"));
    drop((half_sent, deaf));
}

#[test]
fn shutdown_lets_a_running_request_finish() {
    let server = Server::start("--drain-timeout 100");
    let running = server.ask("GET /mazes/aldous-broder-1500x1500-1/check", "");
    server.wait_for_memory(|used| used > 0.0);
    server.stop("-INT");
    assert!(rest_of(running).contains("\"valid\":true"));
}

#[test]
fn a_connection_over_the_cap_waits_for_a_free_one() {
    let server = Server::start("--max-connections 1 --header-timeout 1000");
    let (first, mut second) = (server.open(""), server.ask("GET /healthz", ""));
    second.set_read_timeout(Some(Duration::from_millis(300))).unwrap();
    assert!(second.read(&mut [0]).is_err());
    drop(first);
    second.set_read_timeout(Some(PATIENCE)).unwrap();
    assert!(rest_of(second).starts_with("HTTP/1.1 200"));
}

#[test]
fn running_out_of_descriptors_is_survived() {
    let mut server = Server::of(shell("ulimit -n 24 && exec \"$0\" --port 0"));
    let crowd: Vec<_> = (0..40).map(|_| server.open("")).collect();
    assert!((&mut server.log).lines().next().unwrap().unwrap().contains("cannot accept"));
    drop(crowd);
    assert!(server.get("/healthz").starts_with("HTTP/1.1 200"));
}

#[test]
fn a_taken_port_is_explained_and_health_tells_up_from_down() {
    let server = Server::start("");
    let second = mazed(&format!("--port {}", server.port)).output().unwrap();
    assert!(second.status.code() == Some(2) && String::from_utf8_lossy(&second.stderr).contains("the port is taken"));
    let mut health = mazed(&format!("health --port {}", server.port));
    assert_eq!(health.output().unwrap().status.code(), Some(0));
    drop(server);
    assert_eq!(health.output().unwrap().status.code(), Some(1));
}

#[test]
fn json_logs_name_the_request_and_never_the_submission() {
    let server = Server::start("--log-format json --log-level debug");
    assert!(rest_of(server.ask("POST /check?pick=1&legend=path:private", "35 9\n6 secret\n6 12")).contains("secret"));
    let log = server.stop("-TERM");
    let entry: serde_json::Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert!(entry["path"] == "/check" && entry["status"] == 422 && entry["id"].is_string());
    assert!(!log.contains("secret") && !log.contains("private"));
}

#[test]
fn a_log_that_nobody_reads_stops_nothing() {
    let server = Server::start("");
    assert!((0..600).all(|_| server.get(&format!("/{}", "x".repeat(190))).starts_with("HTTP/1.1 404")));
}

#[test]
fn a_client_that_leaves_a_picture_half_read_does_not_abort_the_process() {
    let server = Server::start("");
    for millis in 0..40 {
        let mut client = server.ask("GET /mazes/backtracker-1000x1000-1?format=png", "");
        client.read_exact(&mut [0; 1000]).unwrap();
        std::thread::sleep(Duration::from_millis(millis * 3));
        drop(client);
        server.wait_for_memory(|used| used < 1_600_000.0);
    }
    server.stop("-TERM");
}

#[test]
fn a_client_that_half_closes_gets_every_reply_whole() {
    let server = Server::start("");
    let request = |version: &str, seed: u64| format!("GET /mazes/wilson-700x700-{seed}/check HTTP/{version}\r\n\r\n");
    for (sent, replies) in [(request("1.0", 1), 1), (request("1.1", 2), 1), (request("1.1", 3) + &request("1.1", 4), 2)]
    {
        let client = server.open(&sent);
        client.shutdown(Shutdown::Write).unwrap();
        let received = rest_of(client);
        let is_whole = |reply: &str| reply.starts_with("HTTP/1.") && reply.contains("\r\n\r\n{\"valid\":true");
        assert_eq!(
            received.split_inclusive("}\n").map(is_whole).collect::<Vec<_>>(),
            vec![true; replies],
            "{received}"
        );
    }
}

#[test]
fn an_http_1_0_client_can_tell_a_stream_that_was_cut_from_a_whole_one() {
    let server = Server::start("--drain-timeout 0.1");
    let request = "GET /mazes/eller-2000x2000-1?format=boxes HTTP/1.0\r\n\r\n";
    assert!(rest_of(server.open(request)).ends_with("+---+\n"));
    let mut cut = server.open(request);
    cut.read_exact(&mut [0; 1000]).unwrap();
    server.stop("-TERM");
    assert_eq!(cut.read_to_end(&mut Vec::new()).unwrap_err().kind(), std::io::ErrorKind::ConnectionReset);
}

#[test]
fn a_slow_client_that_reads_in_bursts_gets_its_whole_reply() {
    let server = Server::start("--write-timeout 0.3");
    let client = server.ask("GET /mazes/eller-2500x2500-1?format=boxes", "");
    (&client).take(8 << 20).read_to_end(&mut Vec::new()).unwrap();
    std::thread::sleep(Duration::from_millis(1200));
    assert!(rest_of(client).ends_with("\r\n0\r\n\r\n"));
}

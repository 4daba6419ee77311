//! Starting in the ways that platforms start a program.

use std::process::Command;

use crate::server::Server;
use crate::{binary, mazed};

const SET_BY_KUBERNETES: &str = "tcp://127.0.0.1:8080";

#[test]
fn the_port_comes_from_the_flag_then_mazed_port_then_port() {
    for (flag, mazed_port, port) in
        [("--port 0", "x", "x"), ("", "0", "x"), ("", SET_BY_KUBERNETES, "0"), ("", "", "0")]
    {
        let mut command = mazed(flag);
        command.env("MAZED_PORT", mazed_port).env("PORT", port);
        let server = Server::of(command);
        assert_ne!(server.port, 8080);
        let mut health = mazed("health");
        assert!(
            health
                .env("MAZED_PORT", SET_BY_KUBERNETES)
                .env("PORT", server.port.to_string())
                .status()
                .unwrap()
                .success()
        );
    }
    let refused = mazed("").env_remove("MAZED_PORT").env("PORT", "http").output().unwrap();
    assert!(refused.status.code() == Some(2) && String::from_utf8_lossy(&refused.stderr).contains("PORT is \"http\""));
}

#[test]
fn a_command_ignores_the_settings_of_the_service() {
    let mut command = mazed("generate --size 2");
    command.env("MAZED_PORT", SET_BY_KUBERNETES).env("PORT", "x").env("MAZED_LOG_LEVEL", "x");
    assert!(command.output().unwrap().status.success());
}

#[cfg(target_env = "gnu")]
#[test]
fn the_service_starts_through_the_dynamic_loader() {
    let maps = std::fs::read_to_string("/proc/self/maps").unwrap();
    let loader = maps.split_whitespace().find(|word| word.contains("/ld-")).unwrap();
    let mut command = Command::new(loader);
    command.args([&binary(), "--port", "0"]);
    assert!(Server::of(command).get("/healthz").starts_with("HTTP/1.1 200"));
}

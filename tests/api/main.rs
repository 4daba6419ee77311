//! The API, in process. The modules mirror its URLs.

mod errors;
mod graders;
mod mazes;
mod service;
mod twins;

use axum::Router;
use axum::body::Body;
use axum::http::{HeaderMap, Request};
use clap::Parser;
use serde_json::Value;
use tower::ServiceExt;

const MAZE: &str = "/mazes/backtracker-3x4-42";

#[derive(Clone)]
struct App(Router);

struct Reply {
    status: u16,
    headers: HeaderMap,
    bytes: Vec<u8>,
}

fn app(flags: &str) -> App {
    App(mazed::router(mazed::Settings::parse_from(["mazed"].into_iter().chain(flags.split_whitespace()))))
}

impl App {
    async fn send(&self, method: &str, url: &str, headers: &[(&str, &str)], body: impl Into<Body>) -> Reply {
        let request = headers
            .iter()
            .fold(Request::builder().method(method).uri(url), |request, &(name, value)| request.header(name, value));
        let (parts, body) = self.0.clone().oneshot(request.body(body.into()).unwrap()).await.unwrap().into_parts();
        Reply {
            status: parts.status.as_u16(),
            headers: parts.headers,
            bytes: axum::body::to_bytes(body, usize::MAX).await.unwrap().into(),
        }
    }

    async fn get(&self, url: &str) -> Reply {
        self.send("GET", url, &[], ()).await
    }

    async fn post(&self, url: &str, body: impl Into<Body>) -> Reply {
        self.send("POST", url, &[], body).await
    }

    async fn metric(&self, name: &str) -> f64 {
        self.get("/metrics").await.text().lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }
}

impl Reply {
    fn text(&self) -> &str {
        str::from_utf8(&self.bytes).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.bytes).unwrap()
    }

    fn header(&self, name: &str) -> &str {
        self.headers[name].to_str().unwrap()
    }
}

//! For operators: the health check and the metrics.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderValue, header};
use axum::response::IntoResponse;
use bytes::Bytes;
use prometheus_client::encoding::text;
use prometheus_client::metrics::gauge::ConstGauge;
use prometheus_client::registry::Registry;

use crate::http::app::App;
use crate::render::media_type::JSON;

pub async fn health() -> impl IntoResponse {
    ([(header::CONTENT_TYPE, HeaderValue::from_static(JSON))], Bytes::from_static(b"{\"status\":\"ok\"}\n"))
}

pub async fn metrics(State(app): State<Arc<App>>) -> impl IntoResponse {
    let App { observer, work, store, .. } = &*app;
    let mut registry = Registry::with_prefix("mazed");
    observer.register(&mut registry);
    registry.register("store_builds", "Mazes built for the map", store.builds.clone());
    registry.register("job_estimated_nanoseconds", "Estimated time of the jobs begun", work.estimated_nanos.clone());
    registry.register("job_overruns", "Short jobs that went on as long ones", work.overruns.clone());
    for (name, help, value) in [
        ("store_mazes", "Mazes in the map", store.maze_count() as f64),
        ("store_bytes", "Bytes in the map", store.bytes() as f64),
        ("memory_bytes", "Bytes of the memory budget in use, the map included", work.budget.used() as f64),
        ("short_queue_seconds", "Estimated time of the short jobs that wait", work.short.backlog().as_secs_f64()),
        ("long_queue_seconds", "Estimated time of the long jobs that wait", work.long.backlog().as_secs_f64()),
    ] {
        registry.register(name, help, ConstGauge::new(value));
    }
    let mut body = String::new();
    text::encode(&mut body, &registry).expect("a String takes everything");
    ([(header::CONTENT_TYPE, "application/openmetrics-text; version=1.0.0; charset=utf-8")], body)
}

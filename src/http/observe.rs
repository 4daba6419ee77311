//! For operators: request ids, the request log, metrics and the health check.

use std::convert::Infallible;
use std::pin::Pin;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll};
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request, State};
use axum::http::{HeaderName, HeaderValue, header};
use axum::response::{IntoResponse, Response};
use futures_util::TryFutureExt;
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::{ConstGauge, Gauge};
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tower::Service;

use super::Shared;
use super::problem::Code;

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");

#[derive(Debug, Clone, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Labels {
    /// The route's template, never the URL: ids have no end.
    route: String,
    status: u16,
}

pub struct Observer {
    requests: Family<Labels, Counter>,
    durations: Family<Labels, Histogram, fn() -> Histogram>,
    pub connections: Gauge,
    next_id: AtomicU64,
}

impl Observer {
    pub fn new() -> Self {
        Self {
            requests: Family::default(),
            durations: Family::new_with_constructor(|| Histogram::new(exponential_buckets(0.0001, 4.0, 10))),
            connections: Gauge::default(),
            // A random beginning keeps the ids of replicas apart.
            next_id: AtomicU64::new(rand::random()),
        }
    }
}

/// The middleware. `axum::middleware::from_fn` would clone the route twice for every request.
#[derive(Clone)]
pub struct Observed<S>(pub Shared, pub S);

impl<S: Service<Request, Error = Infallible, Response: IntoResponse, Future: Send + 'static>> Service<Request>
    for Observed<S>
{
    type Response = Response;
    type Error = Infallible;
    type Future = Pin<Box<dyn Future<Output = Result<Response, Infallible>> + Send>>;

    fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), Infallible>> {
        self.1.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let finish = observe(self.0.clone(), &request);
        Box::pin(self.1.call(request).map_ok(|reply| finish(reply.into_response())))
    }
}

/// Notes a request, and returns what is to be done with its response.
fn observe(app: Shared, request: &Request) -> impl FnOnce(Response) -> Response + use<> {
    let (began, observer) = (Instant::now(), &app.observer);
    let is_plain = |id: &&HeaderValue| {
        (1..=64).contains(&id.len())
            && id.as_bytes().iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte))
    };
    let id = request
        .headers()
        .get(REQUEST_ID)
        .filter(is_plain)
        .cloned()
        .unwrap_or_else(|| observer.next_id.fetch_add(1, Relaxed).into());
    let route = request.extensions().get().map_or("none", MatchedPath::as_str).to_owned();
    let (method, uri) = (request.method().clone(), request.uri().clone());
    let has_long_body = request.body().size_hint().upper().is_none_or(|bytes| bytes > 4096);
    move |mut response| {
        let observer = &app.observer;
        let (labels, elapsed) = (Labels { route, status: response.status().as_u16() }, began.elapsed());
        observer.requests.get_or_create(&labels).inc();
        observer.durations.get_or_create(&labels).observe(elapsed.as_secs_f64());
        // Neither the body nor the query is logged: both can hold a submission or a student's name.
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    id = id.to_str().unwrap_or_default(),
                    method = method.as_str(),
                    path = &uri.path()[..uri.path().floor_char_boundary(200)],
                    status = labels.status,
                    code = response.extensions().get().map(|&Code(code)| code),
                    micros = elapsed.as_micros() as u64,
                    "request"
                )
            };
        }
        match labels.status {
            500 => log!(error),
            400.. => log!(info),
            _ => log!(debug),
        }
        // A refusal may leave the body unread, which ends the connection; the client should know.
        if has_long_body && labels.status >= 400 {
            response.headers_mut().insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        response.headers_mut().insert(REQUEST_ID, id);
        response.headers_mut().insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }
}

/// Ask whether the service is up
#[utoipa::path(get, path = "/healthz", tag = "service", operation_id = "get_health",
    responses((status = 200, description = "It is: `{\"status\": \"ok\"}`.", body = Object)))]
pub async fn health() -> impl IntoResponse {
    (
        [(header::CONTENT_TYPE, HeaderValue::from_static(crate::render::JSON))],
        bytes::Bytes::from_static(b"{\"status\":\"ok\"}\n"),
    )
}

/// Get Prometheus metrics
#[utoipa::path(get, path = "/metrics", tag = "service", operation_id = "get_metrics",
    responses((status = 200, description = "The metrics.", body = String, content_type = "application/openmetrics-text")))]
pub async fn metrics(State(app): State<Shared>) -> impl IntoResponse {
    let (observer, work, (mazes, bytes)) = (&app.observer, &app.work, app.store.size());
    let mut registry = Registry::with_prefix("mazed");
    registry.register("requests", "Requests answered", observer.requests.clone());
    registry.register("request_duration_seconds", "Time until the reply began", observer.durations.clone());
    registry.register("connections", "Open connections", observer.connections.clone());
    registry.register("store_builds", "Mazes built for the map", app.store.builds.clone());
    registry.register("job_estimated_nanoseconds", "Estimated time of the jobs begun", work.estimated_nanos.clone());
    registry.register("job_overruns", "Short jobs that went on as long ones", work.overruns.clone());
    for (name, help, value) in [
        ("store_mazes", "Mazes in the map", mazes as f64),
        ("store_bytes", "Bytes in the map", bytes as f64),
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

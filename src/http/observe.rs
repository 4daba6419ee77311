//! What happens around every request: its id, its log line and its metrics.

use std::convert::Infallible;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::task::{Context, Poll};
use std::time::Instant;

use axum::body::HttpBody;
use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, Method, Uri, header};
use axum::response::{IntoResponse, Response};
use futures_util::TryFutureExt;
use futures_util::future::BoxFuture;
use prometheus_client::encoding::EncodeLabelSet;
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::{Histogram, exponential_buckets};
use prometheus_client::registry::Registry;
use tower::Service;

use super::problem::Code;

const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
/// Room for a UUID or a trace id.
const LONGEST_ID: usize = 64;
/// Room for any real id, and a bound on what a client can put in the log.
const LONGEST_LOGGED_PATH: usize = 200;
/// A body up to this size arrives with its headers, so leaving it unread does not end the connection.
const SHORT_BODY: u64 = 4096;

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

/// What is noted about a request until it has its response.
struct Arrival {
    time: Instant,
    id: HeaderValue,
    route: String,
    method: Method,
    uri: Uri,
    has_long_body: bool,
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

    pub fn register(&self, registry: &mut Registry) {
        registry.register("requests", "Requests answered", self.requests.clone());
        registry.register("request_duration_seconds", "Time until the reply began", self.durations.clone());
        registry.register("connections", "Open connections", self.connections.clone());
    }

    fn arrive(&self, request: &Request) -> Arrival {
        let clients_id = request.headers().get(REQUEST_ID).filter(|id| is_plain(id.as_bytes()));
        Arrival {
            time: Instant::now(),
            id: clients_id.cloned().unwrap_or_else(|| self.next_id.fetch_add(1, Relaxed).into()),
            route: request.extensions().get().map_or("none", MatchedPath::as_str).to_owned(),
            method: request.method().clone(),
            uri: request.uri().clone(),
            has_long_body: request.body().size_hint().upper().is_none_or(|bytes| bytes > SHORT_BODY),
        }
    }

    fn depart(&self, arrival: Arrival, mut response: Response) -> Response {
        let status = response.status().as_u16();
        let elapsed = arrival.time.elapsed();
        let labels = Labels { route: arrival.route, status };
        self.requests.get_or_create(&labels).inc();
        self.durations.get_or_create(&labels).observe(elapsed.as_secs_f64());

        // Neither the body nor the query is logged: both can hold a submission or a student's name.
        let path = arrival.uri.path();
        macro_rules! log {
            ($level:ident) => {
                tracing::$level!(
                    id = arrival.id.to_str().unwrap_or_default(),
                    method = arrival.method.as_str(),
                    path = &path[..path.floor_char_boundary(LONGEST_LOGGED_PATH)],
                    status,
                    code = response.extensions().get().map(|&Code(code)| code),
                    micros = elapsed.as_micros() as u64,
                    "request"
                )
            };
        }
        match status {
            500 => log!(error),
            400.. => log!(info),
            _ => log!(debug),
        }

        let headers = response.headers_mut();
        // A refusal may leave the body unread, which ends the connection; the client should know.
        if arrival.has_long_body && status >= 400 {
            headers.insert(header::CONNECTION, HeaderValue::from_static("close"));
        }
        headers.insert(REQUEST_ID, arrival.id);
        headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
        response
    }
}

fn is_plain(id: &[u8]) -> bool {
    (1..=LONGEST_ID).contains(&id.len()) && id.iter().all(|byte| byte.is_ascii_alphanumeric() || b"-_.:".contains(byte))
}

/// The middleware. `axum::middleware::from_fn` would clone the route twice for every request.
#[derive(Clone)]
pub struct Observed<S> {
    pub observer: Arc<Observer>,
    pub route: S,
}

impl<S> Service<Request> for Observed<S>
where
    S: Service<Request, Error = Infallible, Response: IntoResponse, Future: Send + 'static>,
{
    type Response = Response;
    type Error = Infallible;
    type Future = BoxFuture<'static, Result<Response, Infallible>>;

    fn poll_ready(&mut self, context: &mut Context) -> Poll<Result<(), Infallible>> {
        self.route.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> Self::Future {
        let observer = self.observer.clone();
        let arrival = observer.arrive(&request);
        Box::pin(self.route.call(request).map_ok(move |reply| observer.depart(arrival, reply.into_response())))
    }
}

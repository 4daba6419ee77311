//! How the service runs. `docs/operations.md` explains each setting.

use std::num::NonZero;
use std::time::Duration;

use axum::http::HeaderValue;
use tracing::level_filters::LevelFilter;

use crate::batch::MOST_MAZES;
use crate::generate::Recipe;
use crate::names::named_enum;

/// How the service runs. Start from the default, and set what you need.
///
/// With the feature `cli` it is also a `clap::Parser`, with the flags of the `mazed` program.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Settings {
    /// The address to listen on.
    pub host: String,
    /// The port to listen on; 0 picks a free one.
    pub port: u16,
    /// The origins whose pages may call the API, or `*` for any.
    pub cors_origin: Vec<HeaderValue>,
    /// `INFO` logs refused requests, and `DEBUG` logs every request.
    pub log_level: LevelFilter,
    /// The form of each log line.
    pub log_format: LogFormat,
    /// The most cells in a maze.
    pub max_cells: usize,
    /// The most mazes in a batch.
    pub max_batch: usize,
    /// The largest request body.
    pub max_body_mib: usize,
    /// The memory for stored mazes.
    pub store_mib: usize,
    /// The memory for request bodies, scratch space and unsent replies.
    pub work_mib: usize,
    /// How many jobs each queue runs at once; the number of cores by default.
    pub workers: Option<NonZero<u16>>,
    /// The most connections; further ones wait to be accepted.
    pub max_connections: usize,
    /// A queue is full when its jobs would take this long.
    pub max_wait: Duration,
    /// The time for a job to answer, and for each further piece of a stream.
    pub job_timeout: Duration,
    /// The time to send a request's headers, which also ends idle connections.
    pub header_timeout: Duration,
    /// The time to send a request's body.
    pub body_timeout: Duration,
    /// The time for which a client may stop reading.
    pub write_timeout: Duration,
    /// The time that running requests get after SIGTERM or Ctrl-C.
    pub drain_timeout: Duration,
}

named_enum! {
    /// The form of each log line.
    pub enum LogFormat {
        /// For people.
        Text = "text",
        /// One object per line.
        Json = "json",
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            host: "127.0.0.1".into(),
            port: 8080,
            cors_origin: Vec::new(),
            log_level: LevelFilter::INFO,
            log_format: LogFormat::Text,
            max_cells: Recipe::DEFAULT_MAX_CELLS,
            max_batch: MOST_MAZES,
            max_body_mib: 32,
            store_mib: 128,
            work_mib: 640,
            workers: None,
            max_connections: 4096,
            max_wait: Duration::from_secs(5),
            job_timeout: Duration::from_secs(60),
            header_timeout: Duration::from_secs(10),
            body_timeout: Duration::from_secs(30),
            write_timeout: Duration::from_secs(10),
            drain_timeout: Duration::from_secs(5),
        }
    }
}

impl Settings {
    pub(crate) fn workers(&self) -> usize {
        match self.workers {
            Some(workers) => workers.get().into(),
            None => std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

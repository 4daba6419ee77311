//! The service's flags. Each has an environment variable, and `docs/operations.md` lists them all.

use std::num::NonZero;
use std::time::Duration;

use axum::http::HeaderValue;
use clap::builder::RangedU64ValueParser;
use clap::{Parser, ValueEnum};

use crate::batch::MOST_MAZES;
use crate::{Grid, Recipe};

/// How the service runs.
#[derive(Debug, Clone, Parser)]
#[command(about = None, long_about = None, next_help_heading = "Service")]
pub struct Settings {
    /// The address to listen on
    #[arg(long, env = "MAZED_HOST", default_value = "127.0.0.1")]
    pub(crate) host: String,
    /// The port to listen on; 0 picks a free one [default: $PORT, or 8080]
    #[arg(long, env = "MAZED_PORT", default_value = "", hide_default_value = true, value_parser = port)]
    pub(crate) port: u16,
    /// An origin whose pages may call the API, or * for any; repeat it or use commas
    #[arg(long, env = "MAZED_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN")]
    pub(crate) cors_origin: Vec<HeaderValue>,
    /// info logs refused requests, and debug logs every request
    #[arg(long, env = "MAZED_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    pub(crate) log_level: tracing::level_filters::LevelFilter,
    /// The form of each log line
    #[arg(long, env = "MAZED_LOG_FORMAT", default_value = "text", value_name = "FORMAT")]
    pub(crate) log_format: LogFormat,

    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Recipe::DEFAULT_MAX_CELLS, value_name = "CELLS")]
    #[arg(value_parser = up_to(Grid::MAX_CELLS), help_heading = "Limits")]
    pub(crate) max_cells: usize,
    /// The most mazes in a batch
    #[arg(long, env = "MAZED_MAX_BATCH", default_value_t = MOST_MAZES, value_name = "MAZES")]
    #[arg(value_parser = up_to(MOST_MAZES), help_heading = "Limits")]
    pub(crate) max_batch: usize,
    /// The largest request body
    #[arg(long, env = "MAZED_MAX_BODY_MIB", default_value_t = 32, value_name = "MIB")]
    #[arg(value_parser = up_to(1024), help_heading = "Limits")]
    pub(crate) max_body_mib: usize,
    /// The memory for stored mazes
    #[arg(long, env = "MAZED_STORE_MIB", default_value_t = 128, value_name = "MIB")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    pub(crate) store_mib: usize,
    /// The memory for request bodies, scratch space and unsent replies
    #[arg(long, env = "MAZED_WORK_MIB", default_value_t = 640, value_name = "MIB")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    pub(crate) work_mib: usize,
    /// How many jobs each of the two queues runs at once [default: the number of cores]
    #[arg(long, env = "MAZED_WORKERS", value_name = "JOBS", help_heading = "Limits")]
    workers: Option<NonZero<u16>>,
    /// The most connections; further ones wait to be accepted
    #[arg(long, env = "MAZED_MAX_CONNECTIONS", default_value_t = 4096, value_name = "COUNT")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    pub(crate) max_connections: usize,
    /// A queue is full when its jobs would take this long
    #[arg(long, env = "MAZED_MAX_WAIT", default_value = "5", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) max_wait: Duration,
    /// The time for a job to answer, and for each further piece of a stream
    #[arg(long, env = "MAZED_JOB_TIMEOUT", default_value = "60", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) job_timeout: Duration,
    /// The time to send a request's headers, which also ends idle connections
    #[arg(long, env = "MAZED_HEADER_TIMEOUT", default_value = "10", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) header_timeout: Duration,
    /// The time to send a request's body
    #[arg(long, env = "MAZED_BODY_TIMEOUT", default_value = "30", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) body_timeout: Duration,
    /// The time for which a client may stop reading
    #[arg(long, env = "MAZED_WRITE_TIMEOUT", default_value = "10", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) write_timeout: Duration,
    /// The time that running requests get after SIGTERM or Ctrl-C
    #[arg(long, env = "MAZED_DRAIN_TIMEOUT", default_value = "5", value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    pub(crate) drain_timeout: Duration,
}

#[derive(Debug, Clone, Copy, ValueEnum)]
pub enum LogFormat {
    Text,
    Json,
}

impl Settings {
    pub(crate) fn workers(&self) -> usize {
        self.workers.map_or_else(crate::batch::cores, |workers| workers.get().into())
    }
}

/// Kubernetes sets `MAZED_PORT` to the `tcp://` address of a Service named mazed. That says nothing
/// about where to listen, so it counts as no value. Hosting platforms name the port in `PORT`.
pub fn port(text: &str) -> Result<u16, String> {
    let is_given = |text: &str| !text.is_empty() && !text.contains("://");
    if is_given(text) {
        return text.parse().map_err(|_| "allowed: 0 to 65535".to_owned());
    }
    match std::env::var("PORT") {
        Ok(text) if is_given(&text) => text.parse().map_err(|_| format!("PORT is {text:?}; allowed: 0 to 65535")),
        _ => Ok(8080),
    }
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("allowed: 0.001 to 86400 seconds")
}

//! The service's flags. Each has an environment variable.

use std::num::NonZero;
use std::time::Duration;

use axum::http::HeaderValue;
use clap::builder::RangedU64ValueParser;
use clap::{ArgMatches, Args, Command, CommandFactory, FromArgMatches, Parser};
use tracing::level_filters::LevelFilter;

use super::named::named;
use crate::batch::MOST_MAZES;
use crate::grid::Grid;
use crate::http::{LogFormat, Settings};

#[derive(Parser)]
#[command(about = None, long_about = None, next_help_heading = "Service")]
pub struct ServiceFlags {
    /// The address to listen on
    #[arg(long, env = "MAZED_HOST", default_value = "127.0.0.1")]
    host: String,
    /// The port to listen on; 0 picks a free one [default: $PORT, or 8080]
    #[arg(long, env = "MAZED_PORT", default_value = "", hide_default_value = true, value_parser = port)]
    port: u16,
    /// An origin whose pages may call the API, or * for any; repeat it or use commas
    #[arg(long, env = "MAZED_CORS_ORIGIN", value_delimiter = ',', value_name = "ORIGIN")]
    cors_origin: Vec<HeaderValue>,
    /// info logs refused requests, and debug logs every request
    #[arg(long, env = "MAZED_LOG_LEVEL", default_value = "info", value_name = "LEVEL")]
    log_level: LevelFilter,
    /// The form of each log line
    #[arg(long, env = "MAZED_LOG_FORMAT", default_value = "text", value_parser = named!(LogFormat), value_name = "FORMAT")]
    log_format: LogFormat,
    /// The most cells in a maze
    #[arg(long, env = "MAZED_MAX_CELLS", default_value_t = Settings::default().max_cells, value_name = "CELLS")]
    #[arg(value_parser = up_to(Grid::MAX_CELLS), help_heading = "Limits")]
    max_cells: usize,
    /// The most mazes in a batch
    #[arg(long, env = "MAZED_MAX_BATCH", default_value_t = Settings::default().max_batch, value_name = "MAZES")]
    #[arg(value_parser = up_to(MOST_MAZES), help_heading = "Limits")]
    max_batch: usize,
    /// The largest request body
    #[arg(long, env = "MAZED_MAX_BODY_MIB", default_value_t = Settings::default().max_body_mib, value_name = "MIB")]
    #[arg(value_parser = up_to(1024), help_heading = "Limits")]
    max_body_mib: usize,
    /// The memory for stored mazes
    #[arg(long, env = "MAZED_STORE_MIB", default_value_t = Settings::default().store_mib, value_name = "MIB")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    store_mib: usize,
    /// The memory for request bodies, scratch space and unsent replies
    #[arg(long, env = "MAZED_WORK_MIB", default_value_t = Settings::default().work_mib, value_name = "MIB")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    work_mib: usize,
    /// How many jobs each queue runs at once [default: the number of cores]
    #[arg(long, env = "MAZED_WORKERS", value_name = "JOBS", help_heading = "Limits")]
    workers: Option<NonZero<u16>>,
    /// The most connections; further ones wait to be accepted
    #[arg(long, env = "MAZED_MAX_CONNECTIONS", default_value_t = Settings::default().max_connections, value_name = "COUNT")]
    #[arg(value_parser = up_to(1 << 20), help_heading = "Limits")]
    max_connections: usize,
    /// A queue is full when its jobs would take this long
    #[arg(long, env = "MAZED_MAX_WAIT", default_value = in_seconds(Settings::default().max_wait), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    max_wait: Duration,
    /// The time for a job to answer, and for each further piece of a stream
    #[arg(long, env = "MAZED_JOB_TIMEOUT", default_value = in_seconds(Settings::default().job_timeout), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    job_timeout: Duration,
    /// The time to send a request's headers, which also ends idle connections
    #[arg(long, env = "MAZED_HEADER_TIMEOUT", default_value = in_seconds(Settings::default().header_timeout), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    header_timeout: Duration,
    /// The time to send a request's body
    #[arg(long, env = "MAZED_BODY_TIMEOUT", default_value = in_seconds(Settings::default().body_timeout), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    body_timeout: Duration,
    /// The time for which a client may stop reading
    #[arg(long, env = "MAZED_WRITE_TIMEOUT", default_value = in_seconds(Settings::default().write_timeout), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    write_timeout: Duration,
    /// The time that running requests get after SIGTERM or Ctrl-C
    #[arg(long, env = "MAZED_DRAIN_TIMEOUT", default_value = in_seconds(Settings::default().drain_timeout), value_name = "SECONDS")]
    #[arg(value_parser = seconds, help_heading = "Limits")]
    drain_timeout: Duration,
}

impl From<ServiceFlags> for Settings {
    fn from(flags: ServiceFlags) -> Self {
        Self {
            host: flags.host,
            port: flags.port,
            cors_origin: flags.cors_origin,
            log_level: flags.log_level,
            log_format: flags.log_format,
            max_cells: flags.max_cells,
            max_batch: flags.max_batch,
            max_body_mib: flags.max_body_mib,
            store_mib: flags.store_mib,
            work_mib: flags.work_mib,
            workers: flags.workers,
            max_connections: flags.max_connections,
            max_wait: flags.max_wait,
            job_timeout: flags.job_timeout,
            header_timeout: flags.header_timeout,
            body_timeout: flags.body_timeout,
            write_timeout: flags.write_timeout,
            drain_timeout: flags.drain_timeout,
        }
    }
}

/// Lets a program that embeds the router take the same flags.
impl Parser for Settings {}

impl CommandFactory for Settings {
    fn command() -> Command {
        ServiceFlags::command()
    }

    fn command_for_update() -> Command {
        ServiceFlags::command_for_update()
    }
}

impl Args for Settings {
    fn augment_args(command: Command) -> Command {
        ServiceFlags::augment_args(command)
    }

    fn augment_args_for_update(command: Command) -> Command {
        ServiceFlags::augment_args_for_update(command)
    }
}

impl FromArgMatches for Settings {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        ServiceFlags::from_arg_matches(matches).map(Self::from)
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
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
        _ => Ok(Settings::default().port),
    }
}

fn up_to(most: usize) -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(1..=most as u64)
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("allowed: 0.001 to 86400 seconds")
}

fn in_seconds(duration: Duration) -> String {
    duration.as_secs_f64().to_string()
}

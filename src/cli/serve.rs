//! `mazed` with no command: what a process needs around the service.

use std::io;

use tracing_appender::non_blocking::NonBlockingBuilder;

use crate::http::{self, LogFormat, Settings};

/// If nobody reads the log, lines beyond these are lost instead of requests.
const BUFFERED_LOG_LINES: usize = 4096;
/// For the listener, the log and the runtime's own.
const SPARE_DESCRIPTORS: u64 = 64;

pub fn run(settings: Settings) -> io::Result<()> {
    let (lines, _flush_at_exit) =
        NonBlockingBuilder::default().buffered_lines_limit(BUFFERED_LOG_LINES).finish(io::stderr());
    let log = tracing_subscriber::fmt().with_max_level(settings.log_level).with_target(false).with_writer(lines);
    match settings.log_format {
        LogFormat::Text => log.init(),
        LogFormat::Json => log.json().flatten_event(true).init(),
    }
    // Short of descriptors the service still runs, with fewer connections at a time.
    _ = rlimit::increase_nofile_limit(settings.max_connections as u64 + SPARE_DESCRIPTORS);
    http::serve(settings)
}

//! The page's files, embedded in the binary.

/// Each file's URL, media type and content.
pub const FILES: &[(&str, &str, &str)] = &[("/", "text/html; charset=utf-8", include_str!("index.html"))];

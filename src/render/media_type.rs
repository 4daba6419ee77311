//! The media types that several formats share.

pub const JSON: &str = "application/json";
pub const TEXT: &str = "text/plain; charset=utf-8";
pub const BYTES: &str = "application/octet-stream";
pub const PDF: &str = "application/pdf";

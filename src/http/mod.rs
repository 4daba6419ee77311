//! The HTTP service: the only part that knows axum and tokio.

mod app;
mod budget;
mod call;
mod connection;
pub mod estimate;
mod fields;
mod gzip;
pub mod links;
mod negotiation;
mod observe;
mod openapi;
mod options;
mod pages;
mod parts;
mod pipe;
mod problem;
mod queue;
mod reply;
mod routes;
mod server;
mod settings;
mod socket;
mod store;
mod upload;
mod web;
mod work;

pub use routes::router;
pub use server::serve;
pub use settings::{LogFormat, Settings};

//! Every error reply: an RFC 9457 problem document.

use std::io;

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Serialize;

use crate::error::{Error, ErrorCode, quoted};

const MEDIA_TYPE: &str = "application/problem+json";
/// A parser's message may repeat what it was sent, at any length.
const LONGEST_DETAIL: usize = 600;

/// Why a request gets no answer.
#[derive(Debug, Clone)]
pub enum Refusal {
    /// The library's verdict on the input.
    Input(Error),
    Malformed(String),
    UnknownField(String),
    NoRoute,
    WrongMethod,
    NotAcceptable(String),
    SlowBody,
    BodyTooLarge(usize),
    Compressed,
    Overloaded(&'static str),
    Internal,
}

/// An RFC 9457 problem document.
#[derive(Serialize)]
struct Problem {
    /// Always `about:blank`; `code` tells the problems apart.
    r#type: &'static str,
    /// The status in words.
    title: &'static str,
    status: u16,
    /// A stable name for the cause.
    code: &'static str,
    /// The field, the value received and what is allowed.
    detail: String,
    /// The line of a submitted text, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    line: Option<usize>,
    /// The character in that line, from 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    column: Option<usize>,
    /// Options that would each settle how the text is read.
    #[serde(skip_serializing_if = "<[_]>::is_empty")]
    choices: Box<[String]>,
}

/// Carries a refusal's code to the log, which must not hold its detail: that may quote a submission.
#[derive(Clone, Copy)]
pub struct Code(pub &'static str);

impl Refusal {
    pub fn unknown_name(noun: &str, name: &str, allowed: &[&str]) -> Self {
        let allowed = if allowed.is_empty() { "none".to_owned() } else { allowed.join(", ") };
        Self::UnknownField(format!("{} is no {noun} here; allowed: {allowed}", quoted(name)))
    }
}

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Refusal {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or(Self::Internal, Self::Input)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let (place, choices) = match &self {
            Self::Input(error) => (error.place, error.choices.clone()),
            _ => Default::default(),
        };
        let (status, code, mut detail) = match self {
            Self::Input(error) if error.code == ErrorCode::UnknownId => {
                (StatusCode::NOT_FOUND, error.code.name(), error.message)
            }
            Self::Input(error) => (StatusCode::UNPROCESSABLE_ENTITY, error.code.name(), error.to_string()),
            Self::Malformed(detail) => (StatusCode::BAD_REQUEST, "malformed", detail),
            Self::UnknownField(detail) => (StatusCode::UNPROCESSABLE_ENTITY, "unknown_field", detail),
            Self::NoRoute => (StatusCode::NOT_FOUND, "no_route", "there is no such route; /docs lists them".into()),
            Self::WrongMethod => {
                (StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "the Allow header lists this route's methods".into())
            }
            Self::NotAcceptable(detail) => (StatusCode::NOT_ACCEPTABLE, "not_acceptable", detail),
            Self::SlowBody => (StatusCode::REQUEST_TIMEOUT, "slow_body", "the body did not arrive in time".into()),
            Self::BodyTooLarge(limit) => (
                StatusCode::PAYLOAD_TOO_LARGE,
                "body_too_large",
                format!("the body is over the limit of {limit} bytes"),
            ),
            Self::Compressed => {
                (StatusCode::UNSUPPORTED_MEDIA_TYPE, "compressed_body", "the body is compressed; send it plain".into())
            }
            Self::Overloaded(why) => {
                (StatusCode::SERVICE_UNAVAILABLE, "overloaded", format!("{why}; try again shortly"))
            }
            Self::Internal => (
                StatusCode::INTERNAL_SERVER_ERROR,
                "internal",
                "the service failed; its log has this request's id".into(),
            ),
        };
        if detail.len() > LONGEST_DETAIL {
            let kept = detail.floor_char_boundary(LONGEST_DETAIL / 3)
                ..detail.floor_char_boundary(detail.len() - LONGEST_DETAIL / 2);
            detail.replace_range(kept, "...");
        }
        let problem = Problem {
            r#type: "about:blank",
            title: status.canonical_reason().unwrap_or_default(),
            status: status.as_u16(),
            code,
            detail,
            line: place.map(|at| at.line),
            column: place.map(|at| at.column),
            choices,
        };
        let body = serde_json::to_string(&problem).expect("plain data serialises") + "\n";
        let mut response =
            (status, [(header::CONTENT_TYPE, MEDIA_TYPE)], axum::Extension(Code(code)), body).into_response();
        if status == StatusCode::SERVICE_UNAVAILABLE {
            response.headers_mut().insert(header::RETRY_AFTER, HeaderValue::from_static("1"));
        }
        if status == StatusCode::UNSUPPORTED_MEDIA_TYPE {
            response.headers_mut().insert(header::ACCEPT_ENCODING, HeaderValue::from_static("identity"));
        }
        response
    }
}

//! Request bodies, within the size limit, the deadline and the memory budget.

use axum::body::{Body, HttpBody};
use axum::extract::Request;
use axum::http::header;
use bytes::Bytes;
use futures_util::StreamExt;

use super::app::App;
use super::budget::Lease;
use super::call::Call;
use super::problem::Refusal;
use super::{estimate, parts};
use crate::cancel::Cancel;
use crate::error::ErrorCode;

const GZIP_SIGNATURE: &[u8] = b"\x1F\x8B\x08";

/// A submitted text.
pub struct Upload {
    pub bytes: Bytes,
    /// What parts a form.
    pub boundary: Option<String>,
}

async fn receive(app: &App, body: Body, limit: usize) -> Result<Bytes, Refusal> {
    let announced = body.size_hint();
    if announced.lower() > limit as u64 {
        return Err(Refusal::BodyTooLarge(limit));
    }
    let largest = announced.exact().map_or(limit, |bytes| bytes as usize);
    let receiving = async {
        let mut lease = app.work.budget.empty_lease();
        let mut arriving = app.arriving.empty_lease();
        let mut data = Vec::new();
        let mut frames = body.into_data_stream();
        while let Some(frame) = frames.next().await {
            let frame = frame.map_err(|_| Refusal::Malformed("the body broke off".into()))?;
            let length = data.len() + frame.len();
            if length > limit {
                return Err(Refusal::BodyTooLarge(limit));
            }
            // The room follows what has arrived, so announcing a large body takes nothing.
            if length > data.capacity() {
                let capacity = (2 * length).min(largest).max(length);
                arriving.grow_to(capacity)?;
                lease.grow_to(capacity)?;
                data.reserve_exact(capacity - data.len());
            }
            data.extend_from_slice(&frame);
        }
        Ok(lease.hold(data.capacity(), data))
    };
    tokio::time::timeout(app.settings.body_timeout, receiving).await.map_err(|_| Refusal::SlowBody)?
}

impl Upload {
    pub async fn receive(call: &Call, request: Request) -> Result<Self, Refusal> {
        Self::receive_up_to(call.app.settings.max_body_mib << 20, call, request).await
    }

    pub async fn receive_up_to(limit: usize, call: &Call, request: Request) -> Result<Self, Refusal> {
        if request.headers().get(header::CONTENT_ENCODING).is_some_and(|coding| coding != "identity") {
            return Err(Refusal::Compressed);
        }
        let content_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let form_type = content_type.filter(|value| value.starts_with("multipart"));
        let boundary = form_type.and_then(|value| multer::parse_boundary(value).ok());
        let bytes = receive(&call.app, request.into_body(), limit).await?;
        if bytes.starts_with(GZIP_SIGNATURE) {
            return Err(Refusal::Compressed);
        }
        Ok(Self { bytes, boundary })
    }

    /// None unless it is a form of several parts.
    pub fn form_parts(&self) -> Result<Vec<parts::Part>, Refusal> {
        self.boundary.as_ref().map_or(Ok(Vec::new()), |boundary| parts::of_form(self.bytes.clone(), boundary))
    }

    /// The one text, which a form may wrap in a part of any name.
    pub async fn text(self, call: &Call) -> Result<Bytes, Refusal> {
        let Some(boundary) = self.boundary else { return Ok(self.bytes) };
        let cost = estimate::unwrap(&self.bytes);
        let unwrap = move |lease: Lease, _: &Cancel| match &parts::of_form(self.bytes, &boundary)?[..] {
            [only] => Ok(lease.hold(only.content.len(), only.content.clone())),
            parts => Err(Refusal::Malformed(format!("the form has {} parts; this route takes one", parts.len()))),
        };
        call.app.work.run(cost, &call.deadline, unwrap).await?
    }

    /// `maze` and `path`, from a form or from JSON. Any other body is a maze that carries its path.
    pub async fn maze_and_path(self, call: &Call) -> Result<(Bytes, Option<Bytes>), Refusal> {
        if self.boundary.is_none() && !self.bytes.trim_ascii_start().starts_with(b"{") {
            return Ok((self.bytes, None));
        }
        let budget = call.app.work.budget.clone();
        let cost = estimate::unwrap(&self.bytes);
        let unwrap = move |_lease: Lease, _: &Cancel| {
            let (maze, path) = self.split_maze_and_path()?;
            // The parts may be copies, which the body's own lease does not cover.
            let hold = |part: Bytes| budget.empty_lease().hold(part.len(), part);
            Ok((hold(maze), path.map(hold)))
        };
        call.app.work.run(cost, &call.deadline, unwrap).await?
    }

    pub fn split_maze_and_path(&self) -> Result<(Bytes, Option<Bytes>), Refusal> {
        let parts = match &self.boundary {
            Some(boundary) => Some(parts::of_form(self.bytes.clone(), boundary)?),
            None => parts::of_json(&self.bytes),
        };
        let Some(parts) = parts else { return Ok((self.bytes.clone(), None)) };
        const NAMES: [&str; 2] = ["maze", "path"];
        if let Some(unknown) = parts.iter().find(|part| !NAMES.contains(&&*part.name)) {
            return Err(Refusal::unknown_name("field", &unknown.name, &NAMES));
        }
        let named = |name: &str| parts.iter().find(|part| part.name == name).map(|part| part.content.clone());
        let maze = named("maze").ok_or_else(|| ErrorCode::InvalidValue.because("maze is missing"))?;
        Ok((maze, named("path")))
    }
}

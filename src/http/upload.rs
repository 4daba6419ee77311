//! Request bodies, within the size limit, the deadline and the memory budget.

use std::collections::BTreeMap;

use axum::body::HttpBody;
use axum::extract::{FromRequest, Request};
use axum::http::header;
use bytes::Bytes;
use futures_util::{FutureExt, StreamExt};
use serde_json::value::RawValue;

use super::Shared;
use super::fields::refuse_unknown;
use super::problem::Refusal;
use crate::ErrorCode;
use crate::cost::Cost;

/// A recipe is a few fields, and is parsed on the spot.
const LARGEST_RECIPE: usize = 64 << 10;

/// A submitted text.
pub struct Upload {
    pub bytes: Bytes,
    boundary: Option<String>,
}

/// The body of a request for new mazes.
pub struct RecipeBody(pub Bytes);

impl FromRequest<Shared> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, Refusal> {
        let content_type = request.headers().get(header::CONTENT_TYPE).and_then(|value| value.to_str().ok());
        let boundary = content_type
            .filter(|value| value.starts_with("multipart"))
            .and_then(|value| multer::parse_boundary(value).ok());
        Ok(Self { bytes: receive(request, app, app.settings.max_body_mib << 20).await?, boundary })
    }
}

impl FromRequest<Shared> for RecipeBody {
    type Rejection = Refusal;

    async fn from_request(request: Request, app: &Shared) -> Result<Self, Refusal> {
        receive(request, app, LARGEST_RECIPE).await.map(Self)
    }
}

async fn receive(request: Request, app: &Shared, limit: usize) -> Result<Bytes, Refusal> {
    let announced = request.body().size_hint().lower();
    if announced > limit as u64 {
        return Err(Refusal::BodyTooLarge(limit));
    }
    let receiving = async {
        // The lease follows what has arrived, as do the pages in use, so announcing a large body takes nothing.
        let (mut lease, mut data) = (app.work.budget.lease(0)?, Vec::with_capacity(announced as usize));
        let mut frames = request.into_body().into_data_stream();
        while let Some(frame) = frames.next().await {
            let frame = frame.map_err(|_| Refusal::Malformed("the body broke off".into()))?;
            if data.len() + frame.len() > limit {
                return Err(Refusal::BodyTooLarge(limit));
            }
            lease.grow_to(data.len() + frame.len())?;
            data.extend_from_slice(&frame);
        }
        data.shrink_to_fit();
        Ok(lease.hold(data))
    };
    tokio::time::timeout(app.settings.body_timeout, receiving).await.map_err(|_| Refusal::SlowBody)?
}

impl Upload {
    /// What [`Self::text`] takes.
    pub fn unwrap_cost(&self) -> Cost {
        Cost::new(1, 2).times(if self.boundary.is_some() { self.bytes.len() } else { 0 })
    }

    /// The one text, which a form may wrap in a part of any name.
    pub fn text(&self) -> Result<Bytes, Refusal> {
        let Some(parts) = self.form_parts()? else { return Ok(self.bytes.clone()) };
        let count = parts.len();
        let only = parts.into_values().next().filter(|_| count == 1);
        only.ok_or_else(|| Refusal::Malformed(format!("the form has {count} parts; this route takes one")))
    }

    /// `maze` and `path`, from a form or from JSON. Any other body is a maze that carries its path.
    pub fn maze_and_path(&self) -> Result<(Bytes, Option<Bytes>), Refusal> {
        let Some(mut parts) = self.form_parts()?.or_else(|| self.json_fields()) else {
            return Ok((self.bytes.clone(), None));
        };
        refuse_unknown("field", parts.keys().map(Into::into), &[&["maze", "path"]])?;
        let maze = parts.remove("maze").ok_or_else(|| ErrorCode::InvalidValue.because("maze is missing"))?;
        Ok((maze, parts.remove("path")))
    }

    fn form_parts(&self) -> Result<Option<BTreeMap<String, Bytes>>, Refusal> {
        let Some(boundary) = &self.boundary else { return Ok(None) };
        let mut form =
            multer::Multipart::new(futures_util::stream::iter([std::io::Result::Ok(self.bytes.clone())]), boundary);
        let reading = async {
            let mut parts = BTreeMap::new();
            while let Some(part) = form.next_field().await? {
                let name = part.name().unwrap_or_default().to_owned();
                if parts.len() == 8 || parts.insert(name, part.bytes().await?).is_some() {
                    return Err(multer::Error::StreamReadFailed("its parts repeat or are too many".into()));
                }
            }
            Ok(parts)
        };
        // The whole body is here, so the parser never has to wait.
        let parts = reading.now_or_never().unwrap_or(Err(multer::Error::IncompleteStream));
        parts.map(Some).map_err(|error| Refusal::Malformed(format!("the form is broken: {error}")))
    }

    /// A string stands for its text, and any other value for its JSON.
    fn json_fields(&self) -> Option<BTreeMap<String, Bytes>> {
        #[derive(serde::Deserialize)]
        struct HasMaze<'a> {
            #[serde(borrow, rename = "maze")]
            _maze: &'a RawValue,
        }
        let is_object = self.bytes.trim_ascii_start().starts_with(b"{");
        serde_json::from_slice::<HasMaze>(&self.bytes).ok().filter(|_| is_object)?;
        let fields: BTreeMap<String, Option<&RawValue>> = serde_json::from_slice(&self.bytes).ok()?;
        let text = |value: &RawValue| {
            serde_json::from_str::<String>(value.get())
                .map_or_else(|_| self.bytes.slice_ref(value.get().as_bytes()), Bytes::from)
        };
        Some(fields.into_iter().filter_map(|(name, value)| Some((name, text(value?)))).collect())
    }
}

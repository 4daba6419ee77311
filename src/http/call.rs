//! One request: what its URL and headers ask for, and its deadline.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use headers::{ETag, Header, IfNoneMatch};

use super::app::App;
use super::fields::Fields;
use super::negotiation;
use super::problem::Refusal;
use super::store::LeasedMaze;
use super::work::Deadline;
use crate::generate::Recipe;
use crate::render::media_type::JSON;
use crate::render::{Format, RenderOptions, ReportFormat, ReportOptions};

/// A maze is fixed for ever, but a release may add to how it is written.
const CACHE_CONTROL: HeaderValue = HeaderValue::from_static("public, max-age=86400, immutable");

pub struct Call {
    pub app: Arc<App>,
    pub deadline: Deadline,
    pub takes_gzip: bool,
    uri: Uri,
    accept: Option<HeaderValue>,
    if_none_match: Option<HeaderValue>,
}

impl FromRequestParts<Arc<App>> for Call {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Infallible> {
        // A request has few headers, so looking through them is quicker than hashing a name.
        let header = |name: HeaderName| parts.headers.iter().find(|(given, _)| **given == name).map(|(_, value)| value);
        Ok(Self {
            app: app.clone(),
            deadline: Deadline::default(),
            takes_gzip: header(header::ACCEPT_ENCODING).is_some_and(negotiation::takes_gzip),
            uri: parts.uri.clone(),
            accept: header(header::ACCEPT).cloned(),
            if_none_match: header(header::IF_NONE_MATCH).cloned(),
        })
    }
}

/// The recipe that the URL's id spells. A recipe has room for a mask, and a handler's future is copied
/// several times, so the handlers pass it by reference.
pub struct Id(pub Box<Recipe>);

impl FromRequestParts<Arc<App>> for Id {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let Path(id) = Path::<String>::from_request_parts(parts, app).await.map_err(|_| Refusal::NoRoute)?;
        Ok(Self(Box::new(Recipe::from_id(&id, app.settings.max_cells)?)))
    }
}

impl Call {
    pub fn query(&self) -> Fields<'_> {
        Fields::of_query(self.uri.query().unwrap_or_default())
    }

    pub async fn stored_maze(&self, recipe: &Recipe) -> Result<Arc<LeasedMaze>, Refusal> {
        self.app.store.get(recipe, &self.deadline).await
    }

    /// The format asked for by name, or else by `Accept`.
    pub fn choose<F: Copy>(
        &self,
        named: Option<F>,
        offers: &[F],
        media_type: fn(F) -> &'static str,
    ) -> Result<F, Refusal> {
        match named {
            Some(format) => Ok(format),
            None => negotiation::choose(self.accept.as_ref(), offers, media_type),
        }
    }

    pub fn choose_format(&self, mut options: RenderOptions) -> Result<RenderOptions, Refusal> {
        options.output.format = Some(self.choose(options.output.format, Format::ALL, Format::media_type)?);
        Ok(options)
    }

    pub fn choose_report_format(&self, mut options: ReportOptions) -> Result<ReportOptions, Refusal> {
        options.points()?;
        options.format = Some(self.choose(options.format, ReportFormat::ALL, ReportFormat::media_type)?);
        Ok(options)
    }

    pub fn require_json(&self) -> Result<(), Refusal> {
        self.choose(None, &[JSON], |media_type| media_type).map(drop)
    }

    /// Answers a read of a stored maze with `reply`, unless the client has it already.
    ///
    /// The URL and `format` decide the reply, so its tag is known before the maze is, and is the
    /// same on every replica. It is weak because of compression.
    pub async fn unless_cached(
        &self,
        format: impl Hash,
        reply: impl Future<Output = Result<Response, Refusal>>,
    ) -> Result<Response, Refusal> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), self.uri.path(), self.uri.query(), format).hash(&mut hasher);
        let tag = ["W/\"", itoa::Buffer::new().format(hasher.finish()), "\""].concat();
        let mut response = if self.has_cached(&tag) { StatusCode::NOT_MODIFIED.into_response() } else { reply.await? };
        let headers = response.headers_mut();
        headers.insert(header::ETAG, tag.try_into().expect("digits are valid"));
        headers.insert(header::CACHE_CONTROL, CACHE_CONTROL);
        headers.insert(header::VARY, HeaderValue::from_static("accept, accept-encoding"));
        Ok(response)
    }

    fn has_cached(&self, tag: &str) -> bool {
        let Some(cached_tags) = &self.if_none_match else { return false };
        let tag: ETag = tag.parse().expect("our own tags are valid");
        IfNoneMatch::decode(&mut [cached_tags].into_iter()).is_ok_and(|condition| !condition.precondition_passes(&tag))
    }
}

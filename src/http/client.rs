//! What a request's headers say about the reply: its format, its encoding, and whether the client
//! has it already.

use std::convert::Infallible;
use std::hash::{DefaultHasher, Hash, Hasher};

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::http::{HeaderName, HeaderValue, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

use super::problem::Refusal;
use super::work::Deadline;
use crate::error::quoted;

/// A maze is fixed for ever, but a release may add to how it is written.
const CACHE_CONTROL: HeaderValue = HeaderValue::from_static("public, max-age=86400, immutable");

pub struct Client {
    uri: Uri,
    accept: Option<HeaderValue>,
    if_none_match: Option<HeaderValue>,
    pub takes_gzip: bool,
    pub deadline: Deadline,
}

impl<S: Sync> FromRequestParts<S> for Client {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        // A request has few headers, so looking through them is quicker than hashing a name.
        let header = |name: HeaderName| parts.headers.iter().find(|(given, _)| **given == name).map(|(_, value)| value);
        let takes_gzip = header(header::ACCEPT_ENCODING).and_then(|list| weight(list, &["gzip", "*"])).is_some();
        let [accept, if_none_match] = [header::ACCEPT, header::IF_NONE_MATCH].map(|name| header(name).cloned());
        Ok(Self { uri: parts.uri.clone(), accept, if_none_match, takes_gzip, deadline: Deadline::default() })
    }
}

/// How much a header's list wants the first of `names` that it mentions: its `q` in thousandths,
/// then how early that name comes. `None` if it is not wanted.
fn weight(list: &HeaderValue, names: &[&str]) -> Option<(u32, usize)> {
    let quality = |name: &str| {
        let mut entries = list.to_str().ok()?.split(',').map(|entry| entry.split(';').map(str::trim));
        let mut parameters = entries.find_map(|mut entry| entry.next()?.eq_ignore_ascii_case(name).then_some(entry))?;
        Some(
            parameters
                .find_map(|parameter| parameter.strip_prefix("q=")?.parse().ok())
                .map_or(1000, |q: f32| (q * 1000.0) as u32),
        )
    };
    names
        .iter()
        .zip((0..names.len()).rev())
        .find_map(|(name, rank)| Some((quality(name)?, rank)))
        .filter(|&(q, _)| q > 0)
}

impl Client {
    /// The format asked for by name, else the first of `offers` that `Accept` likes best.
    pub fn choose<F: Copy>(
        &self,
        named: Option<F>,
        offers: &[F],
        media_type: fn(F) -> &'static str,
    ) -> Result<F, Refusal> {
        let accept = self.accept.as_ref().filter(|accept| !accept.is_empty() && *accept != "*/*");
        let (None, Some(accept)) = (named, accept) else { return Ok(named.unwrap_or(offers[0])) };
        let bare = |offer: F| media_type(offer).split(';').next().unwrap_or_default();
        let liking = |offer: F| weight(accept, &[bare(offer), &format!("{}/*", bare(offer).split('/').next()?), "*/*"]);
        let best =
            offers.iter().rev().filter_map(|&offer| Some((offer, liking(offer)?))).max_by_key(|&(_, liking)| liking);
        best.map(|(offer, _)| offer).ok_or_else(|| {
            let types: std::collections::BTreeSet<_> = offers.iter().map(|&offer| bare(offer)).collect();
            let (accept, types) =
                (quoted(&String::from_utf8_lossy(accept.as_bytes())), Vec::from_iter(types).join(", "));
            Refusal::NotAcceptable(format!("Accept is {accept}; allowed: {types}"))
        })
    }

    /// Answers a read of a stored maze. The URL and `variant` decide the reply, so its tag is known
    /// before the maze is, and is the same on every replica. It is weak because of compression.
    pub async fn cached(
        &self,
        variant: impl Hash,
        reply: impl Future<Output = Result<Response, Refusal>>,
    ) -> Result<Response, Refusal> {
        let mut hasher = DefaultHasher::new();
        (env!("CARGO_PKG_VERSION"), self.uri.path(), self.uri.query(), variant).hash(&mut hasher);
        let tag = ["W/\"", itoa::Buffer::new().format(hasher.finish()), "\""].concat();
        let held = self.if_none_match.as_ref().and_then(|tags| tags.to_str().ok());
        let is_held = held.is_some_and(|tags| tags == "*" || tags.contains(&tag[2..]));
        let mut response = if is_held { StatusCode::NOT_MODIFIED.into_response() } else { reply.await? };
        let headers = response.headers_mut();
        headers.insert(header::ETAG, tag.try_into().expect("digits are valid"));
        headers.insert(header::CACHE_CONTROL, CACHE_CONTROL);
        headers.insert(header::VARY, HeaderValue::from_static("accept, accept-encoding"));
        Ok(response)
    }
}

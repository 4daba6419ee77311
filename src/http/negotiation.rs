//! What a client's headers say it can take.

use std::collections::BTreeSet;

use axum::http::HeaderValue;
use mediatype::names::{_STAR, HTML, Q, TEXT};
use mediatype::{MediaType, MediaTypeList, ReadParams};

use super::problem::Refusal;
use crate::error::quoted;

/// The first of `offers` among those that `accept` likes best.
///
/// A tie goes to our order and not the client's, because HTTP libraries list their defaults in any
/// order. An entry that cannot be parsed is passed over, because Java's default has one.
pub fn choose<F: Copy>(
    accept: Option<&HeaderValue>,
    offers: &[F],
    media_type: fn(F) -> &'static str,
) -> Result<F, Refusal> {
    let Some(accept) = accept.filter(|accept| !accept.is_empty() && *accept != "*/*") else { return Ok(offers[0]) };
    let accept = String::from_utf8_lossy(accept.as_bytes());
    let ranges: Vec<MediaType> = MediaTypeList::new(&accept).flatten().collect();
    // A browser asks for HTML first, and then for XML or pictures only out of habit.
    if ranges.first().is_some_and(|range| range.ty == TEXT && range.subty == HTML)
        && ranges.iter().any(|range| range.ty == _STAR)
    {
        return Ok(offers[0]);
    }
    let parsed = |offer: F| MediaType::parse(media_type(offer)).expect("our own media types are valid");
    let mut best = None;
    for &offer in offers {
        let liking = liking(&ranges, &parsed(offer));
        if liking.is_some() && best.is_none_or(|(_, best_liking)| liking > best_liking) {
            best = Some((offer, liking));
        }
    }
    best.map(|(offer, _)| offer).ok_or_else(|| {
        let allowed: BTreeSet<String> = offers.iter().map(|&offer| parsed(offer).essence().to_string()).collect();
        Refusal::NotAcceptable(format!(
            "Accept is {}; allowed: {}",
            quoted(&accept),
            Vec::from_iter(allowed).join(", ")
        ))
    })
}

/// The `q` of the range that names `offer` most exactly, then how exactly. `None` if it is not wanted.
fn liking(ranges: &[MediaType], offer: &MediaType) -> Option<(f32, usize)> {
    let from_exact_to_any = [(2, offer.ty, offer.subty), (1, offer.ty, _STAR), (0, _STAR, _STAR)];
    let (exactness, range) = from_exact_to_any.into_iter().find_map(|(exactness, kind, subtype)| {
        Some((exactness, ranges.iter().find(|range| range.ty == kind && range.subty == subtype)?))
    })?;
    let quality = range.get_param(Q).and_then(|q| q.as_str().parse().ok()).unwrap_or(1.0);
    (quality > 0.0).then_some((quality, exactness))
}

pub fn takes_gzip(accept_encoding: &HeaderValue) -> bool {
    let list = accept_encoding.to_str().unwrap_or_default();
    let is_wanted = |name: &str| {
        let mut entries = list.split(',').map(|entry| entry.split_once(';').unwrap_or((entry, "")));
        let (_, parameter) = entries.find(|(coding, _)| coding.trim().eq_ignore_ascii_case(name))?;
        let quality = parameter.trim().strip_prefix("q=").and_then(|q| q.parse::<f32>().ok());
        Some(quality != Some(0.0))
    };
    is_wanted("gzip").or_else(|| is_wanted("*")).unwrap_or(false)
}

//! Query strings and JSON bodies, read into the library's option types. A name that none of them
//! knows is refused, so that a misspelling never passes as a default.

use std::borrow::Cow;
use std::collections::BTreeMap;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use serde::de::{self, DeserializeOwned, IgnoredAny, Visitor};
use serde::{Deserialize, Deserializer};

use super::problem::Refusal;
use crate::ErrorCode;
use crate::error::quoted;

/// A query string, shared out among up to four types.
pub struct Query<A = Nothing, B = Nothing, C = Nothing, D = Nothing>(pub A, pub B, pub C, pub D);

#[derive(Default, Deserialize)]
pub struct Nothing {}

pub trait Fields: DeserializeOwned + Default {}
impl<T: DeserializeOwned + Default> Fields for T {}

impl<S: Sync, A: Fields, B: Fields, C: Fields, D: Fields> FromRequestParts<S> for Query<A, B, C, D> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let Some(query) = parts.uri.query() else {
            return Ok(Self(A::default(), B::default(), C::default(), D::default()));
        };
        let given = form_urlencoded::parse(query.as_bytes()).map(|(name, _)| name);
        refuse_unknown("parameter", given, &[names::<A>(), names::<B>(), names::<C>(), names::<D>()])?;
        Ok(Self(from_query(query)?, from_query(query)?, from_query(query)?, from_query(query)?))
    }
}

fn from_query<T: Fields>(query: &str) -> Result<T, Refusal> {
    let pairs = || form_urlencoded::parse(query.as_bytes());
    serde_path_to_error::deserialize(serde_urlencoded::Deserializer::new(pairs())).map_err(|error| {
        let (name, cause) = (error.path().to_string(), error.inner().to_string());
        Refusal::Malformed(match pairs().find(|(given, _)| *given == name).map(|(_, value)| quoted(&value)) {
            Some(value) => format!("{name} is {value}: {}", cause.replacen(&value, "that", 1)),
            None => cause,
        })
    })
}

/// A JSON object, shared out between two types, whatever its Content-Type.
pub fn from_json<A: Fields, B: Fields>(body: &[u8]) -> Result<(A, B), Refusal> {
    let given: BTreeMap<Cow<str>, IgnoredAny> = serde_json::from_slice(body).map_err(|error| {
        Refusal::Malformed(format!("the body is not a JSON object, such as {{\"size\": 30}}: {error}"))
    })?;
    refuse_unknown("field", given.into_keys(), &[names::<A>(), names::<B>()])?;
    fn part<T: Fields>(body: &[u8]) -> Result<T, Refusal> {
        if names::<T>().is_empty() {
            return Ok(T::default());
        }
        // Tracking the field's name allocates, so it waits until there is an error to name it in.
        let tracked = |_| serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_slice(body));
        serde_json::from_slice(body)
            .or_else(tracked)
            .map_err(|error| ErrorCode::InvalidValue.because(error.to_string()).into())
    }
    Ok((part(body)?, part(body)?))
}

pub fn refuse_unknown<'a>(
    what: &str,
    mut given: impl Iterator<Item = Cow<'a, str>>,
    known: &[&[&str]],
) -> Result<(), Refusal> {
    given.find(|name| !known.iter().any(|names| names.contains(&&**name))).map_or(Ok(()), |name| {
        let allowed = Some(known.concat().join(", ")).filter(|names| !names.is_empty()).unwrap_or("none".into());
        Err(Refusal::UnknownField(format!("{} is no {what} here; allowed: {allowed}", quoted(&name))))
    })
}

/// A struct's field names, which its `Deserialize` announces before it reads anything.
fn names<T: Fields>() -> &'static [&'static str] {
    struct Listener<'a>(&'a mut &'static [&'static str]);
    impl<'de> Deserializer<'de> for Listener<'_> {
        type Error = de::value::Error;

        fn deserialize_struct<V: Visitor<'de>>(
            self,
            _: &str,
            fields: &'static [&'static str],
            visitor: V,
        ) -> Result<V::Value, Self::Error> {
            *self.0 = fields;
            self.deserialize_any(visitor)
        }

        fn deserialize_any<V: Visitor<'de>>(self, _: V) -> Result<V::Value, Self::Error> {
            Err(de::Error::custom(""))
        }

        serde::forward_to_deserialize_any! {
            bool i8 i16 i32 i64 u8 u16 u32 u64 f32 f64 char str string bytes byte_buf option unit unit_struct
            newtype_struct seq tuple tuple_struct map enum identifier ignored_any
        }
    }
    let mut names: &[&str] = &[];
    _ = T::deserialize(Listener(&mut names));
    names
}

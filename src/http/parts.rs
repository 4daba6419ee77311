//! The named parts of a body that is a form or a JSON object.

use std::fmt;

use bytes::Bytes;
use futures_util::{FutureExt, stream};
use serde::Deserializer;
use serde::de::{self, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::problem::Refusal;
use crate::error::{ErrorCode, quoted};

/// No route takes this many, so the rest need not be kept to refuse the body.
const MOST_PARTS: usize = 32;

pub struct Part {
    pub name: String,
    pub content: Bytes,
}

pub fn of_form(body: Bytes, boundary: &str) -> Result<Vec<Part>, Refusal> {
    let mut form = multer::Multipart::new(stream::iter([std::io::Result::Ok(body)]), boundary);
    let reading = async {
        let mut parts: Vec<Part> = Vec::new();
        while let Some(field) = form.next_field().await? {
            let name = field.name().unwrap_or_default().to_owned();
            if parts.len() == MOST_PARTS || parts.iter().any(|part| part.name == name) {
                let message = format!("the form's part {} repeats, or is one too many", quoted(&name));
                return Ok(Err(ErrorCode::InvalidValue.because(message).into()));
            }
            parts.push(Part { name, content: field.bytes().await? });
        }
        Ok(Ok(parts))
    };
    // The whole body is here, so the parser never has to wait.
    let parts = reading.now_or_never().unwrap_or(Err(multer::Error::IncompleteStream));
    parts.map_err(|error| Refusal::Malformed(format!("the form is broken: {error}")))?
}

/// The fields of an object that has `maze`. A string stands for its text, and any other value for its JSON.
pub fn of_json(body: &Bytes) -> Option<Vec<Part>> {
    let mut parser = serde_json::Deserializer::from_slice(body);
    let fields = parser.deserialize_map(Fields).ok()?;
    parser.end().ok()?;
    let part = |(name, value): (String, &RawValue)| {
        let content = match serde_json::from_str::<String>(value.get()) {
            Ok(text) => Bytes::from(text),
            Err(_) => body.slice_ref(value.get().as_bytes()),
        };
        Part { name, content }
    };
    Some(fields.into_iter().map(part).collect())
}

struct Fields;

impl<'de> Visitor<'de> for Fields {
    type Value = Vec<(String, &'de RawValue)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        let mut fields = Vec::new();
        let mut has_maze = false;
        while let Some((name, value)) = object.next_entry::<String, Option<&RawValue>>()? {
            has_maze |= name == "maze";
            let Some(value) = value.filter(|_| fields.len() < MOST_PARTS) else { continue };
            if fields.iter().any(|(earlier, _)| *earlier == name) {
                return Err(de::Error::custom("a field repeats"));
            }
            fields.push((name, value));
        }
        if has_maze { Ok(fields) } else { Err(de::Error::missing_field("maze")) }
    }
}

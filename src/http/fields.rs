//! The named values of a query string or of a JSON body. A name that nobody asks for is refused, so
//! that a misspelling never passes as a default.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::str::FromStr;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::problem::Refusal;
use crate::error::{Error, ErrorCode, quoted};

pub struct Fields<'a> {
    /// What messages call one of them.
    noun: &'static str,
    given: Vec<(Cow<'a, str>, Value<'a>)>,
    asked_for: Vec<&'static str>,
}

enum Value<'a> {
    Text(Cow<'a, str>),
    Json(&'a RawValue),
}

impl<'a> Fields<'a> {
    pub fn of_query(query: &'a str) -> Self {
        let pairs = form_urlencoded::parse(query.as_bytes());
        Self::new("parameter", pairs.map(|(name, text)| (name, Value::Text(text))).collect())
    }

    pub fn of_json(body: &'a [u8]) -> Result<Self, Refusal> {
        let malformed =
            |error| Refusal::Malformed(format!("the body is not a JSON object, such as {{\"size\": 30}}: {error}"));
        let mut parser = serde_json::Deserializer::from_slice(body);
        let given = parser.deserialize_map(InOrder).map_err(malformed)?;
        parser.end().map_err(malformed)?;
        Ok(Self::new("field", given))
    }

    fn new(noun: &'static str, given: Vec<(Cow<'a, str>, Value<'a>)>) -> Self {
        const MOST_NAMES: usize = 32;
        Self { noun, asked_for: Vec::with_capacity(if given.is_empty() { 0 } else { MOST_NAMES }), given }
    }

    /// The value of that name, if it is given and is not null.
    pub fn get<T: FromStr<Err: Display + Any> + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Refusal> {
        match self.find(name)? {
            None => Ok(None),
            Some(Value::Text(text)) => text.parse().map(Some).map_err(|error| unparsed(name, text, &error)),
            Some(Value::Json(json)) => serde_json::from_str(json.get()).map_err(|error| {
                // The place would be within the value, and mean nothing to the reader.
                let place = format!(" at line {} column {}", error.line(), error.column());
                ErrorCode::InvalidValue
                    .because(format!("{name}: {}", error.to_string().trim_end_matches(&place)))
                    .into()
            }),
        }
    }

    /// A switch that is off unless it is given.
    pub fn is_on(&mut self, name: &'static str) -> Result<bool, Refusal> {
        Ok(self.get(name)?.unwrap_or(false))
    }

    fn find(&mut self, name: &'static str) -> Result<Option<&Value<'a>>, Refusal> {
        if self.given.is_empty() {
            return Ok(None);
        }
        self.asked_for.push(name);
        let mut values = self.given.iter().filter(|(given, _)| given == name).map(|(_, value)| value);
        let first = values.next();
        match values.next() {
            None => Ok(first),
            Some(Value::Text(_)) => Err(Refusal::Malformed(format!("duplicate field `{name}`"))),
            Some(Value::Json(_)) => Err(ErrorCode::InvalidValue.because(format!("duplicate field `{name}`")).into()),
        }
    }

    /// Refuses whatever has not been asked for.
    pub fn finish(self) -> Result<(), Refusal> {
        match self.given.iter().find(|(name, _)| !self.asked_for.contains(&&**name)) {
            Some((name, _)) => Err(Refusal::unknown_name(self.noun, name, &self.asked_for)),
            None => Ok(()),
        }
    }
}

/// A value whose parts disagree is well formed, and so a 422 like any other contradiction.
fn unparsed(name: &str, text: &str, error: &(impl Display + Any)) -> Refusal {
    let text = quoted(text);
    let detail = format!("{name} is {text}: {}", error.to_string().replacen(&text, "that", 1));
    match (error as &dyn Any).downcast_ref::<Error>() {
        Some(Error { code: ErrorCode::Contradictory, .. }) => ErrorCode::Contradictory.because(detail).into(),
        _ => Refusal::Malformed(detail),
    }
}

/// Reads an object's fields as a list, since a map would hide a name that repeats.
struct InOrder;

impl<'a> Visitor<'a> for InOrder {
    type Value = Vec<(Cow<'a, str>, Value<'a>)>;

    fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("a map")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut object: A) -> Result<Self::Value, A::Error> {
        #[derive(Deserialize)]
        struct Name<'a>(#[serde(borrow)] Cow<'a, str>);

        let mut fields = Vec::new();
        while let Some((Name(name), value)) = object.next_entry()? {
            fields.push((name, Value::Json(value)));
        }
        Ok(fields)
    }
}

//! The named values of a query string, a form or a JSON body. A name that nobody asks for is refused, so
//! that a misspelling never passes as a default.

use std::any::Any;
use std::borrow::Cow;
use std::fmt::{self, Display};
use std::num::{IntErrorKind, ParseFloatError, ParseIntError};
use std::str::FromStr;

use serde::de::{DeserializeOwned, MapAccess, Visitor};
use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use super::parts::Part;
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
        Self::of_pairs("parameter", query.as_bytes())
    }

    fn of_pairs(noun: &'static str, encoded: &'a [u8]) -> Self {
        Self::new(noun, form_urlencoded::parse(encoded).map(|(name, text)| (name, Value::Text(text))).collect())
    }

    /// A recipe's body: JSON, or the fields of a form. Clients label either as the other, so the body decides.
    pub fn of_body(body: &'a [u8], form_parts: &'a [Part]) -> Result<Self, Refusal> {
        let text = |part: &'a Part| (Cow::from(&part.name), Value::Text(String::from_utf8_lossy(&part.content)));
        let start = body.trim_ascii();
        match start.first() {
            _ if !form_parts.is_empty() => Ok(Self::new("field", form_parts.iter().map(text).collect())),
            None => Ok(Self::new("field", Vec::new())),
            Some(letter) if letter.is_ascii_alphabetic() && start.contains(&b'=') => Ok(Self::of_pairs("field", start)),
            Some(_) => Self::of_json(body),
        }
    }

    /// The fields of both, as if they had come together.
    pub fn and(mut self, other: Self) -> Self {
        self.given.extend(other.given);
        self
    }

    /// Those that nobody has asked for, as a query.
    pub fn rest_as_query(&self) -> String {
        let mut query = form_urlencoded::Serializer::new(String::new());
        for (name, value) in self.given.iter().filter(|(name, _)| !self.asked_for.contains(&&**name)) {
            query.append_pair(
                name,
                match value {
                    Value::Text(text) => text,
                    Value::Json(json) => json.get(),
                },
            );
        }
        query.finish()
    }

    fn of_json(body: &'a [u8]) -> Result<Self, Refusal> {
        let malformed =
            |error| Refusal::Malformed(format!("the body is not a JSON object, such as {{\"size\": 30}}: {error}"));
        let mut parser = serde_json::Deserializer::from_slice(body);
        let given = parser.deserialize_map(InOrder).map_err(malformed)?;
        parser.end().map_err(malformed)?;
        Ok(Self::new("field", given))
    }

    fn new(noun: &'static str, given: Vec<(Cow<'a, str>, Value<'a>)>) -> Self {
        const MOST_NAMES: usize = 40;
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

    /// [`Self::get`], after which the name is as if it had not been given.
    pub fn take<T: FromStr<Err: Display + Any> + DeserializeOwned>(
        &mut self,
        name: &'static str,
    ) -> Result<Option<T>, Refusal> {
        let value = self.get(name)?;
        self.given.retain(|(given, _)| given != name);
        Ok(value)
    }

    /// A switch that is off unless it is given.
    pub fn is_on(&mut self, name: &'static str) -> Result<bool, Refusal> {
        Ok(self.switch(name)?.unwrap_or(false))
    }

    /// Languages print true as `1` or `True` too, and a form's checkbox sends `on`.
    pub fn switch(&mut self, name: &'static str) -> Result<Option<bool>, Refusal> {
        Ok(self.get::<Switch>(name)?.map(|switch| switch.0))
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

#[derive(Deserialize)]
struct Switch(bool);

impl FromStr for Switch {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match &*text.to_ascii_lowercase() {
            "true" | "1" | "on" => Ok(Self(true)),
            "false" | "0" | "off" => Ok(Self(false)),
            _ => Err("allowed: true or false"),
        }
    }
}

/// A value that is too large, or whose parts disagree, is well formed, and so a 422.
fn unparsed(name: &str, text: &str, error: &(impl Display + Any)) -> Refusal {
    let text = quoted(text);
    let why = match (error as &dyn Any).downcast_ref().map(ParseIntError::kind) {
        None if (error as &dyn Any).is::<ParseFloatError>() => "that is not a number".to_owned(),
        None => error.to_string().replacen(&text, "that", 1),
        Some(IntErrorKind::PosOverflow) => "that is too large".to_owned(),
        Some(_) => "that is not a whole number from 0".to_owned(),
    };
    let detail = format!("{name} is {text}: {why}");
    match (error as &dyn Any).downcast_ref::<Error>() {
        Some(Error { code: code @ (ErrorCode::Contradictory | ErrorCode::TooLarge), .. }) => {
            code.because(detail).into()
        }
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

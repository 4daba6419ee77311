//! Numbers as users give them, read exactly or not at all.

use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::Deserialize;
use serde::de::{self, Deserializer, Unexpected, Visitor};

use crate::error::{Result, within};

/// A whole number of either sign, so that the refusal of -1 can name the field's own range.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Whole(pub(super) i128);

impl Whole {
    pub(crate) fn within(self, field: &str, range: RangeInclusive<usize>) -> Result<usize> {
        within(field, self.0, *range.start() as i128..=*range.end() as i128).map(|value| value as usize)
    }
}

impl From<usize> for Whole {
    fn from(value: usize) -> Self {
        Self(value as i128)
    }
}

impl FromStr for Whole {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl<'de> Deserialize<'de> for Whole {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(WholeNumber("a whole number")).map(Self)
    }
}

/// The first state of the random stream.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Seed(pub u64);

impl FromStr for Seed {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl<'de> Deserialize<'de> for Seed {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        const ALLOWED: &str = "a whole number from 0 to 18446744073709551615, or its digits as a string";
        let value = deserializer.deserialize_any(WholeNumber(ALLOWED))?;
        u64::try_from(value)
            .map(Self)
            .map_err(|_| de::Error::invalid_value(Unexpected::Other(&value.to_string()), &ALLOWED))
    }
}

/// Reads a number exactly or not at all. Holds the words for what is allowed.
struct WholeNumber(&'static str);

impl Visitor<'_> for WholeNumber {
    type Value = i128;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.0)
    }

    fn visit_u64<E>(self, value: u64) -> Result<i128, E> {
        Ok(value.into())
    }

    fn visit_i64<E>(self, value: i64) -> Result<i128, E> {
        Ok(value.into())
    }

    fn visit_f64<E: de::Error>(self, value: f64) -> Result<i128, E> {
        // Above this, 15 digits and a fraction no longer fit a float, which may have been rounded.
        let is_exact = value.fract() == 0.0 && value.abs() < 1e12;
        if is_exact { Ok(value as i128) } else { Err(E::invalid_value(Unexpected::Float(value), &self)) }
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<i128, E> {
        let is_digits = text.len() <= 20 && text.bytes().all(|byte| byte.is_ascii_digit());
        text.parse().ok().filter(|_| is_digits).ok_or_else(|| E::invalid_value(Unexpected::Str(text), &self))
    }
}

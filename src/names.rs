//! Enums whose values users give by name, in any letter case, such as algorithms and formats.

use crate::error::{Error, ErrorCode, quoted};

/// Declares an enum from lines of `Variant = "name"`. The name is what JSON, queries, ids and flags
/// use, and the doc comment is what `--help` shows.
macro_rules! named_enum {
    (
        $(#[doc = $doc:literal])*
        pub enum $enum:ident {
            $($(#[doc = $description:literal])* $variant:ident = $name:literal,)*
        }
    ) => {
        $(#[doc = $doc])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, serde::Serialize)]
        #[non_exhaustive]
        pub enum $enum {
            $($(#[doc = $description])* #[serde(rename = $name)] $variant,)*
        }

        impl $enum {
            /// Every value. Where there is a default, it comes first.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that users give.
            pub fn name(self) -> &'static str {
                match self { $(Self::$variant => $name,)* }
            }

            /// A sentence on what the name stands for.
            pub fn description(self) -> &'static str {
                match self { $(Self::$variant => concat!($($description),*).trim_start(),)* }
            }
        }

        impl std::fmt::Display for $enum {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.name())
            }
        }

        impl std::str::FromStr for $enum {
            type Err = $crate::error::Error;

            fn from_str(name: &str) -> $crate::error::Result<Self> {
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(name));
                found.copied().ok_or_else(|| $crate::names::unknown(name, &[$($name),*]))
            }
        }

        impl<'de> serde::Deserialize<'de> for $enum {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                <String as serde::Deserialize>::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use named_enum;

pub fn unknown(name: &str, allowed: &'static [&'static str]) -> Error {
    ErrorCode::InvalidValue.because(format!("{} is unknown; allowed: {}", quoted(name), allowed.join(", ")))
}

//! What the characters of a tile map stand for, as a user states it.

use std::str::FromStr;

use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result, quoted};

/// The characters for each kind of tile, such as `wall:#T,floor:.,start:A,exit:B,path:o`. A kind
/// that is left out is detected.
#[derive(Debug, Clone, Default, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Legend {
    pub(crate) wall: Option<String>,
    pub(crate) floor: Option<String>,
    pub(crate) start: Option<String>,
    pub(crate) exit: Option<String>,
    pub(crate) path: Option<String>,
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let refusal = |why: &str| ErrorCode::InvalidValue.because(format!("{} is not a legend: {why}", quoted(text)));
        let contradiction = |why: &str| Error { code: ErrorCode::Contradictory, ..refusal(why) };
        let mut legend = Self::default();
        let mut named = String::new();
        for entry in text.split(',') {
            let (kind, characters) = entry.split_once(':').unwrap_or((entry, ""));
            let slot = match kind.trim() {
                "wall" => &mut legend.wall,
                "floor" => &mut legend.floor,
                "start" => &mut legend.start,
                "exit" => &mut legend.exit,
                "path" => &mut legend.path,
                _ => {
                    return Err(refusal("each entry is wall, floor, start, exit or path, a colon, and its characters"));
                }
            };
            const MOST_CHARACTERS: usize = 64;
            if characters.is_empty() || characters.chars().count() > MOST_CHARACTERS {
                return Err(refusal("each kind has 1 to 64 characters"));
            }
            if slot.is_some() {
                return Err(contradiction("a kind comes twice"));
            }
            if characters.chars().any(|character| named.contains(character)) {
                return Err(contradiction("a character stands for two kinds"));
            }
            named += characters;
            *slot = Some(characters.to_owned());
        }
        Ok(legend)
    }
}

impl TryFrom<String> for Legend {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

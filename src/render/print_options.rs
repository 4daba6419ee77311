//! What a user can say about a PDF.

use std::str::FromStr;

use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result, within};
use crate::names::named_enum;

named_enum! {
    /// A size of paper.
    pub enum Paper {
        /// 210 by 297 mm.
        A4 = "a4",
        /// 8.5 by 11 inches.
        Letter = "letter",
    }
}

/// How `pdf` is laid out.
#[derive(Debug, Clone, Copy, Default, PartialEq, Deserialize)]
pub struct PrintOptions {
    /// `a4` by default.
    pub paper: Option<Paper>,
    /// The mazes on a page, from 1 (the default) to 12.
    pub per_page: Option<usize>,
    /// The heading of every page.
    pub title: Option<Title>,
}

impl PrintOptions {
    /// The name of an option that is given.
    pub(crate) fn given(&self) -> Option<&'static str> {
        let all =
            [("paper", self.paper.is_some()), ("per_page", self.per_page.is_some()), ("title", self.title.is_some())];
        all.into_iter().find(|&(_, is_given)| is_given).map(|(name, _)| name)
    }

    pub(crate) fn per_page(&self) -> Result<usize> {
        within("per_page", self.per_page.unwrap_or(1), 1..=12)
    }
}

/// One line that a PDF's standard font can show: up to 80 Western European characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Title {
    /// In the font's encoding, which is Windows-1252.
    codes: [u8; Self::LONGEST],
    length: u8,
}

impl Title {
    const LONGEST: usize = 80;

    pub(crate) fn codes(&self) -> &[u8] {
        &self.codes[..self.length.into()]
    }
}

impl FromStr for Title {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut codes = [0; Self::LONGEST];
        let length = text.chars().count();
        if length > Self::LONGEST {
            return Err(
                ErrorCode::TooLarge.because(format!("the title has {length} characters; allowed: {}", Self::LONGEST))
            );
        }
        for (code, character) in codes.iter_mut().zip(text.chars()) {
            let mut utf_8 = [0; 4];
            let (encoded, _, is_missing) = encoding_rs::WINDOWS_1252.encode(character.encode_utf8(&mut utf_8));
            if is_missing || character.is_control() {
                let message = format!(
                    "the font has no {character:?}; a title may have Western European letters, digits and signs"
                );
                return Err(ErrorCode::Contradictory.because(message));
            }
            *code = encoded[0];
        }
        Ok(Self { codes, length: length as u8 })
    }
}

impl TryFrom<String> for Title {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

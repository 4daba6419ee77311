use std::fmt;
use std::str::FromStr;

use color::{AlphaColor, Hsl, Srgb};
use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result, quoted};

/// Red, green, blue and opacity.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct Color(pub [u8; 4]);

impl Color {
    pub(crate) const fn opaque(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    /// From a hue in degrees, and percents of saturation and lightness.
    pub(crate) fn from_hsl(hue: f32, saturation: f32, lightness: f32) -> Self {
        Self(AlphaColor::<Hsl>::new([hue, saturation, lightness, 1.0]).to_rgba8().to_u8_array())
    }
}

impl FromStr for Color {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        // A `#` has to be escaped in a URL, so it may be left out.
        match color::parse_color(text).or_else(|_| color::parse_color(&format!("#{}", text.trim()))) {
            Ok(color) => Ok(Self(color.to_alpha_color::<Srgb>().to_rgba8().to_u8_array())),
            Err(_) => Err(ErrorCode::InvalidValue
                .because(format!("{} is not a CSS colour, such as navy or 1f2937", quoted(text)))),
        }
    }
}

impl TryFrom<String> for Color {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

impl fmt::Display for Color {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let channels = if self.0[3] == u8::MAX { &self.0[..3] } else { &self.0 };
        f.write_str("#")?;
        channels.iter().try_for_each(|channel| write!(f, "{channel:02x}"))
    }
}

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

use crate::error::{Error, ErrorCode, Result, quoted};
use crate::grid::Direction::{self, East, North, South, West};

/// Which wall each of a number's four low bits stands for, lowest first, such as `NWSE`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(try_from = "String")]
pub struct BitOrder([Direction; 4]);

impl BitOrder {
    pub(crate) const OURS: Self = Self([North, West, South, East]);
    pub(crate) const CLOCKWISE: Self = Self([North, East, South, West]);

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let orders = (0..256).map(|code| Self([0, 2, 4, 6].map(|shift| Direction::from_index(code >> shift))));
        orders.filter(|order| Direction::ALL.iter().all(|side| order.0.contains(side)))
    }

    /// Our wall bits for each printed number.
    pub(crate) fn decoding(self) -> [u8; 16] {
        std::array::from_fn(|printed| crate::grid::bits::ones(printed as u64).map(|bit| self.0[bit].wall()).sum())
    }

    /// The printed number for each set of our wall bits.
    pub(crate) fn encoding(self) -> [u8; 16] {
        let mut table = [0; 16];
        (0..).zip(self.decoding()).for_each(|(printed, walls)| table[usize::from(walls)] = printed);
        table
    }

    pub(crate) fn transposed(self) -> Self {
        Self(self.0.map(Direction::transposed))
    }
}

impl fmt::Display for BitOrder {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|side| write!(f, "{}", side.letter()))
    }
}

impl FromStr for BitOrder {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::all().find(|order| order.to_string().eq_ignore_ascii_case(text)).ok_or_else(|| {
            ErrorCode::InvalidValue
                .because(format!("{} is not the letters N, S, E and W in some order, such as NESW", quoted(text)))
        })
    }
}

impl TryFrom<String> for BitOrder {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        text.parse()
    }
}

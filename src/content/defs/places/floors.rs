//! Ranges of floors.

use std::fmt;
use std::str::FromStr;

use serde_json::json;

use crate::xdata::shape::StringFormat;
use crate::xdata::written_as_string;

/// The highest floor that data may name.
pub const MAX_FLOOR: u32 = 1_000_000;

written_as_string!(Floors => "floors");

pub(in crate::content) const FLOORS_FORMAT: StringFormat = StringFormat {
    name: "floors",
    description: "a range of floors",
    normalize: |text| text.parse().map(|floors: Floors| floors.to_string()),
    xsd_pattern: "[0-9]+( ?- ?[0-9]*)?",
    json_schema: || {
        let range = json!({ "type": "string", "pattern": "^[0-9]+( *- *[0-9]*)?$" });
        json!({ "anyOf": [{ "type": "integer", "minimum": 1 }, range] })
    },
};

/// A range of floors: `7`, `1-10` or `11-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Floors {
    pub first: u32,
    pub last: u32,
}

impl Floors {
    /// How many floors away from this range a floor is: 0 inside it.
    pub fn distance(self, floor: u32) -> u32 {
        floor.abs_diff(floor.clamp(self.first, self.last))
    }
}

impl Default for Floors {
    fn default() -> Self {
        Self { first: 1, last: u32::MAX }
    }
}

impl FromStr for Floors {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let floor = |part: &str| {
            let number = part.trim().parse().ok().filter(|floor| (1..=MAX_FLOOR).contains(floor));
            number.ok_or("floors count from 1 and are written `7`, `1-10` or `11-`")
        };
        let (first, last) = text.split_once('-').unwrap_or((text, text));
        let (first, last) = (floor(first)?, if last.trim().is_empty() { u32::MAX } else { floor(last)? });
        if first > last {
            return Err(format!("the range runs backwards: write `{last}-{first}`"));
        }
        Ok(Self { first, last })
    }
}

impl fmt::Display for Floors {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.last {
            last if last == self.first => write!(f, "{last}"),
            u32::MAX => write!(f, "{}-", self.first),
            last => write!(f, "{}-{last}", self.first),
        }
    }
}

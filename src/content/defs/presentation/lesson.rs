//! What a new player is taught, one thing at a time.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Control, ItemData};
use crate::xdata::{Id, Text};

/// A few words over the map, shown once. Its texts may name a control's key, as in `{undo}`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct LessonData {
    /// The settings remember it by this.
    pub id: Id<Self>,
    /// Of the lessons that are due, the lowest is shown.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub order: u32,
    /// Where it is taught.
    pub place: Venue,
    /// It is not due until this one has been seen.
    pub after: Option<Id<Self>>,
    /// It is due only while the hero can get to one of these. It points at the nearest, and ends when one is dealt with.
    pub about: Option<Subject>,
    /// With `about = "item"`, the items that count; left out, any.
    #[serde(default)]
    pub items: Vec<Id<ItemData>>,
    /// It ends when this is used.
    pub control: Option<Control>,
    /// It ends anyway after this many actions other than plain steps.
    #[schemars(range(min = 1, max = 1000))]
    pub patience: u32,
    /// What it says.
    pub text: Text,
    /// What it says instead while the mouse is in use.
    pub mouse: Option<Text>,
    /// The same for a controller.
    pub controller: Option<Text>,
}

/// A kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Venue {
    Village,
    Tower,
    Cloud,
    Cave,
}

/// A kind of thing on the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Monster,
    Item,
    Door,
    Stairs,
}

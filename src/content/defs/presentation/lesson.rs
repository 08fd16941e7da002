//! What a new player is taught, one thing at a time.

use schemars::JsonSchema;
use serde::Deserialize;

use crate::content::defs::{Control, ItemData};
use crate::xdata::{Id, Text};

/// A tutorial message that is shown once, over the map. Its texts may name a control's key, as in `{undo}`.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct LessonData {
    /// The name under which the settings record that it has been seen.
    pub id: Id<Self>,
    /// When several lessons could be shown, the one with the lowest number comes first.
    #[schemars(range(min = 0, max = 1_000_000))]
    pub order: u32,
    /// Where it is taught.
    pub place: PlaceKind,
    /// It is not shown until this other lesson has been seen.
    pub after: Option<Id<Self>>,
    /// It is shown only while the hero can reach something of this kind. It points at the nearest one, and ends when
    /// the hero deals with one.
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
    /// What it says instead while a controller is in use.
    pub controller: Option<Text>,
}

/// A kind of place.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[serde(rename = "Venue")]
pub enum PlaceKind {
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

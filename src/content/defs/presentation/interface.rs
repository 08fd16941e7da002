//! The window's size, colours, icons, timings and keys.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{Binding, Control, ItemData, Key, SpriteData, Stat, one};
use crate::xdata::{Id, Rgb};

/// How the game looks and is controlled. There is one, and it needs no id.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct InterfaceData {
    /// Always `main`.
    pub id: Id<Self>,
    /// The picture's width in pixels. The window scales it by whole numbers.
    #[schemars(range(min = 480, max = 1920))]
    pub width: i32,
    /// Its height.
    #[schemars(range(min = 270, max = 1080))]
    pub height: i32,
    /// The side of a cell in pixels. Sprites are not scaled to it, so another size needs new sprites.
    #[schemars(range(min = 8, max = 64))]
    pub tile: i32,
    /// The items that the key panel always counts.
    pub key_ring: Vec<Id<ItemData>>,
    /// The characters in the `digits` icon, from left to right.
    pub digits: SmolStr,
    /// The colours of panels and text.
    pub color: Colors,
    /// The pictures that the interface itself uses.
    pub icon: Icons,
    /// How long things take, in milliseconds. 0 turns an animation off.
    pub time: Timings,
    /// The statuses shown beside the hero while they last.
    pub status: Vec<StatusIcon>,
    /// What each key does. If two bindings have the same key, the later one is used.
    pub bind: Vec<Binding>,
    /// The title screen's sky, from top to bottom.
    pub sky: Vec<Rgb>,
    /// The title screen's picture, from back to front.
    pub scenery: Vec<Scenery>,
}

/// The colours of the interface.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Colors {
    /// Behind everything; also shadows and empty bars.
    pub ink: Rgb,
    /// The inside of a panel.
    pub panel: Rgb,
    /// Buttons and the chosen row.
    pub raised: Rgb,
    /// The edge of a panel.
    pub edge: Rgb,
    /// Ordinary text.
    pub text: Rgb,
    /// Labels.
    pub dim: Rgb,
    /// What cannot be used, and old messages.
    pub faint: Rgb,
    /// Headings, key caps and the path.
    pub accent: Rgb,
    /// Gains and cheap fights.
    pub good: Rgb,
    /// Gold and fair fights.
    pub gold: Rgb,
    /// Costly fights and mogu.
    pub warn: Rgb,
    /// Fatal fights and errors.
    pub bad: Rgb,
    /// Traits, statuses and skills.
    pub magic: Rgb,
    /// Reloads and hints.
    pub info: Rgb,
    /// The HP bar and the error banner.
    pub health: Rgb,
    /// The MP bar.
    pub mana: Rgb,
    /// What has not been seen of a cave.
    pub dark: Rgb,
    /// The tint of cave cells that were seen earlier and are now out of sight. It is the colour that white becomes.
    pub fog: Rgb,
}

/// The interface's own pictures.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Icons {
    /// The window's icon.
    pub window: Id<SpriteData>,
    /// Stands in for anything with no sprite.
    pub missing: Id<SpriteData>,
    /// Drawn faintly on a secret wall.
    pub crack: Id<SpriteData>,
    /// A strip of small characters for numbers on the map, all of one width.
    pub digits: Id<SpriteData>,
    /// Points at the suggested tower and at a hint's next step.
    pub pointer: Id<SpriteData>,
    /// Marks a fight that would be fatal.
    pub fatal: Id<SpriteData>,
    /// Drawn over a monster as it is struck.
    pub slash: Id<SpriteData>,
    /// Over a monster that sleeps.
    pub asleep: Id<SpriteData>,
    /// Over a monster that chases the hero.
    pub alert: Id<SpriteData>,
    /// Over a monster that flees.
    pub fleeing: Id<SpriteData>,
    /// Mogu.
    pub mogu: Id<SpriteData>,
    /// Gold.
    pub gold: Id<SpriteData>,
    /// The gold medal.
    pub gold_medal: Id<SpriteData>,
    /// The silver medal.
    pub silver_medal: Id<SpriteData>,
    /// The bronze medal.
    pub bronze_medal: Id<SpriteData>,
}

/// Durations in milliseconds.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Timings {
    /// One step.
    #[schemars(range(min = 0, max = 10_000))]
    pub step: u32,
    /// The longest that a whole walk takes. A long walk is sped up to fit.
    #[schemars(range(min = 0, max = 60_000))]
    pub walk: u32,
    /// How long the view takes to close half of its gap to the hero, on a map that scrolls.
    #[schemars(range(min = 0, max = 10_000))]
    pub camera: u32,
    /// A fight.
    #[schemars(range(min = 0, max = 10_000))]
    pub fight: u32,
    /// One blow in a cave.
    #[schemars(range(min = 0, max = 10_000))]
    pub blow: u32,
    /// One step of exploring a cave.
    #[schemars(range(min = 0, max = 10_000))]
    pub explore: u32,
    /// A door opening.
    #[schemars(range(min = 0, max = 10_000))]
    pub door: u32,
    /// A new floor fading in.
    #[schemars(range(min = 0, max = 10_000))]
    pub fade: u32,
    /// A burst of particles or a shake of the screen.
    #[schemars(range(min = 0, max = 10_000))]
    pub burst: u32,
    /// A boss's entrance.
    #[schemars(range(min = 0, max = 10_000))]
    pub entrance: u32,
    /// A number floating up.
    #[schemars(range(min = 0, max = 10_000))]
    pub float: u32,
    /// One frame of an idle animation.
    #[schemars(range(min = 0, max = 10_000))]
    pub idle: u32,
    /// How long a message stays over the village, or a line of dialogue in a script.
    #[schemars(range(min = 0, max = 60_000))]
    pub read: u32,
    /// The longest key press that walks only one step. While the key is held, the first step takes this long.
    #[schemars(range(min = 10, max = 10_000))]
    pub tap: u32,
    /// How long any other key is held before it repeats.
    #[schemars(range(min = 10, max = 10_000))]
    pub hold: u32,
    /// The time between repeats.
    #[schemars(range(min = 10, max = 10_000))]
    pub repeat: u32,
}

/// The picture of a status.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct StatusIcon {
    /// It is shown while this is above 0.
    pub stat: Stat,
    /// The picture.
    pub sprite: Id<SpriteData>,
}

/// A part of the title picture.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Scenery {
    /// The picture.
    pub sprite: Id<SpriteData>,
    /// Where its middle is, in pixels right of the screen's middle.
    #[schemars(range(min = -2000, max = 2000))]
    pub x: i32,
    /// Where its bottom edge is, in pixels above the screen's bottom.
    #[schemars(range(min = -2000, max = 2000))]
    pub y: i32,
    /// How many times it is enlarged.
    #[serde(default = "one::<i32>")]
    #[schemars(range(min = 1, max = 8))]
    pub scale: i32,
    /// It repeats across the whole screen.
    #[serde(default)]
    pub repeat: bool,
    /// The colour of its glow.
    pub light: Option<Rgb>,
}

impl InterfaceData {
    /// What a key does.
    pub fn control(&self, key: Key) -> Option<Control> {
        self.bind.iter().rfind(|binding| binding.keys.contains(&key)).map(|binding| binding.control)
    }

    /// The keys that are bound to a control.
    pub fn keys(&self, control: Control) -> impl Iterator<Item = Key> {
        let bound = self.bind.iter().flat_map(|binding| &binding.keys).copied();
        bound.filter(move |&key| self.control(key) == Some(control))
    }
}

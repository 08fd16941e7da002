//! Instruments, the effects and music that they play, and what each moment of the game sounds and looks like.

use schemars::JsonSchema;
use serde::Deserialize;
use smol_str::SmolStr;

use crate::content::defs::{SpriteData, hundred, one};
use crate::xdata::Id;

/// How a note sounds. Times are in milliseconds.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct InstrumentData {
    /// The name that sounds use.
    pub id: Id<Self>,
    /// The strength of each harmonic, from the note itself upwards. If left out, it plays noise, brighter for higher notes.
    #[serde(default)]
    #[schemars(inner(range(min = 0, max = 100)))]
    pub harmonics: Vec<u8>,
    /// How long a note takes to reach its full volume.
    #[serde(default = "default_attack")]
    #[schemars(range(min = 2, max = 4000))]
    pub attack: u32,
    /// How long it then takes to fall half of the way to `sustain`.
    #[serde(default = "hundred")]
    #[schemars(range(min = 2, max = 4000))]
    pub decay: i64,
    /// The percentage of its loudness that it keeps while it is held.
    #[serde(default)]
    #[schemars(range(min = 0, max = 100))]
    pub sustain: u8,
    /// How long it takes to fade out after the note ends.
    #[serde(default = "hundred")]
    #[schemars(range(min = 5, max = 4000))]
    pub release: i64,
    /// How many semitones the pitch moves over a whole note.
    #[serde(default)]
    #[schemars(range(min = -48, max = 48))]
    pub slide: i32,
    /// How far the pitch wavers, in hundredths of a semitone.
    #[serde(default)]
    #[schemars(range(min = 0, max = 200))]
    pub vibrato: u8,
}

/// The shortest attack that does not click.
fn default_attack() -> u32 {
    4
}

/// A sound effect, or music that loops.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct SoundData {
    /// The name that other definitions use.
    pub id: Id<Self>,
    /// The length of one step, in milliseconds.
    #[schemars(range(min = 10, max = 4000))]
    pub step: u32,
    /// The volume of its echo, as a percentage. The echo comes three steps later, or after one second if that is
    /// sooner.
    #[serde(default)]
    #[schemars(range(min = 0, max = 60))]
    pub echo: u8,
    /// The parts, which play at the same time.
    pub part: Vec<Part>,
}

/// What one instrument plays.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Part {
    /// The instrument.
    pub instrument: Id<InstrumentData>,
    /// The notes, one word for each step: a note (`C4`, `F#3`, `Bb5`), a chord (`C4+E4`), `-` to hold or `.` to rest.
    /// `|` ends a bar.
    pub notes: SmolStr,
    /// How many times the notes are played.
    #[serde(default = "one::<u32>")]
    #[schemars(range(min = 1, max = 256))]
    pub times: u32,
    /// Its loudness, as a percentage.
    #[serde(default = "hundred")]
    #[schemars(range(min = 1, max = 100))]
    pub volume: i64,
    /// Where it is heard, from -100 on the left to 100 on the right.
    #[serde(default)]
    #[schemars(range(min = -100, max = 100))]
    pub pan: i32,
}

/// What the player hears and sees as things happen. There is one, and it needs no id.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct FeedbackData {
    /// Always `main`.
    pub id: Id<Self>,
    /// The music of the title screen.
    pub title_music: Option<Id<SoundData>>,
    /// The music that replaces a theme's while a boss is there.
    pub boss_music: Option<Id<SoundData>>,
    /// The sound and picture for each event. If two cues have the same event, the later one is used.
    #[serde(default)]
    pub cue: Vec<Cue>,
}

impl FeedbackData {
    pub fn cue(&self, moment: CueEvent) -> Option<&Cue> {
        self.cue.iter().rfind(|cue| cue.on == moment)
    }
}

/// The sound and picture for one kind of event.
#[derive(Clone, Copy, Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub struct Cue {
    /// The event.
    pub on: CueEvent,
    /// What is heard.
    pub sound: Option<Id<SoundData>>,
    /// A picture whose frames play once on the cell where it happened.
    pub sprite: Option<Id<SpriteData>>,
    /// How many pixels the map shakes by.
    #[serde(default)]
    #[schemars(range(min = 0, max = 8))]
    pub shake: i32,
}

/// An event that can have a cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[serde(rename = "Occasion")]
pub enum CueEvent {
    /// The hero takes a step.
    Step,
    /// The hero changes floor.
    Stairs,
    /// The hero is moved across a floor at once.
    Warp,
    /// A door, gate or secret wall opens.
    Door,
    /// A wall is broken.
    Dig,
    /// Something appears or vanishes by itself.
    Conjure,
    /// The hero lands a blow that does not end a fight.
    Hit,
    /// A monster is beaten.
    Kill,
    /// The hero is harmed by a hazard or a single blow.
    Hurt,
    /// A monster notices the hero.
    Alert,
    /// The hero meets a boss.
    Boss,
    /// A boss is beaten.
    BossKill,
    /// A key is gained.
    Key,
    /// Any other item is gained and kept.
    Item,
    /// A stat rises.
    Gem,
    /// HP or MP is restored, or a status is cured.
    Heal,
    /// Gold or mogu is gained.
    Coin,
    /// The hero gets a harmful status.
    Ail,
    /// The hero gains a level.
    LevelUp,
    /// A skill is cast.
    Cast,
    /// Someone speaks.
    Talk,
    /// Something is bought or sold.
    Trade,
    /// Equipment or a skin is put on or taken off.
    Equip,
    /// A haul is banked, or an achievement is earned.
    Reward,
    /// A run begins.
    Enter,
    /// A run is won.
    Win,
    /// The hero dies.
    Lose,
    /// A move is undone or redone, or a segment is restarted.
    Undo,
    /// A command is refused.
    Refuse,
    /// A screen opens.
    Open,
    /// A screen closes.
    Close,
    /// The cursor moves to another row.
    Cursor,
}

//! What only a cave level has: the fog, the turn, the random generator, and what each monster has in mind.

use super::layout::EntityId;
use crate::content::Habit;
use crate::grid::{Grid, Pos, TieBreaker, split_mix};
use crate::rules::combat::Foe;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaveState {
    /// The level's seed, and how many turns the hero has taken on it.
    pub ties: TieBreaker,
    pub rng: CaveRng,
    pub sight: Grid<Sight>,
    /// Of each living monster, in the order that they act.
    pub minds: Vec<(EntityId, Mind)>,
}

/// What the hero knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Unknown,
    Remembered,
    Seen,
}

/// A living monster: its place and wounds, which the world state holds as for any entity, and its mind.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub entity: EntityId,
    pub pos: Pos,
    pub wounds: i64,
    pub mind: Mind,
}

/// What a monster remembers and intends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mind {
    /// All the damage of its blows so far, before the hero's shield.
    pub dealt: i64,
    /// Speed saved up towards its next act.
    pub energy: i64,
    pub mood: Mood,
    /// The middle of its patrol.
    pub lair: Pos,
    /// Which of the steps it is patrolling by.
    pub heading: u8,
    /// Where the hero remembers it sleeping.
    pub spotted: Option<Pos>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Asleep,
    /// It patrols, or stands guard.
    Calm,
    /// It chases or flees the hero, whom it has not seen for this many turns.
    Alert(u16),
}

/// The level's random generator, SplitMix64. Its whole state is one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CaveRng(pub u64);

impl CaveRng {
    /// A number from 0 up to, and not including, `sides`.
    pub fn roll(&mut self, sides: u32) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        (((split_mix(self.0) >> 32) * u64::from(sides)) >> 32) as u32
    }

    pub fn chance(&mut self, percent: u8) -> bool {
        self.roll(100) < percent.into()
    }
}

impl Creature {
    /// An edit to its definition never kills it.
    pub fn hp(&self, foe: &Foe) -> i64 {
        (foe.hp - self.wounds).max(1)
    }

    pub fn is_alert(&self) -> bool {
        matches!(self.mind.mood, Mood::Alert(_))
    }

    pub fn is_fleeing(&self, foe: &Foe, habit: &Habit) -> bool {
        self.is_alert() && i128::from(self.hp(foe)) * 100 <= i128::from(foe.hp) * i128::from(habit.flee)
    }

    /// What it is about, as JSON and text keys spell it.
    pub fn doing(&self, foe: &Foe, habit: &Habit) -> &'static str {
        match self.mind.mood {
            Mood::Asleep => "sleeping",
            Mood::Calm if habit.patrol == 0 => "guarding",
            Mood::Calm => "patrolling",
            Mood::Alert(_) if self.is_fleeing(foe, habit) => "fleeing",
            Mood::Alert(_) => "chasing",
        }
    }
}

impl CaveState {
    pub fn sees(&self, pos: Pos) -> bool {
        self.sight.get(pos) == Some(&Sight::Seen)
    }

    /// Whether a cell has ever been seen.
    pub fn knows(&self, pos: Pos) -> bool {
        self.sight.get(pos).is_some_and(|&sight| sight != Sight::Unknown)
    }
}

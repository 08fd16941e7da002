//! What play changes on a cave level, beyond the hero and the items: the monsters, the fog, the turn and the dice.

use super::CaveView;
use crate::content::Habit;
use crate::grid::{Grid, Pos, Ties, scramble};
use crate::rules::{EntityId, EntityKind, Foe, Level};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaveState {
    /// The level's seed, and how many turns the hero has taken on it.
    pub ties: Ties,
    pub dice: CaveRng,
    pub sight: Grid<Sight>,
    /// The living, in the order that they act.
    pub creatures: Vec<Creature>,
}

/// What the hero knows of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sight {
    Unknown,
    Remembered,
    Seen,
}

/// A monster at large. What it is, and how strong, is its entity's to say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Creature {
    pub entity: EntityId,
    pub pos: Pos,
    pub wounds: i64,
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
        (((scramble(self.0) >> 32) * u64::from(sides)) >> 32) as u32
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
        matches!(self.mood, Mood::Alert(_))
    }

    pub fn is_fleeing(&self, foe: &Foe, habit: &Habit) -> bool {
        self.is_alert() && i128::from(self.hp(foe)) * 100 <= i128::from(foe.hp) * i128::from(habit.flee)
    }

    /// What it is about, as JSON and text keys spell it.
    pub fn doing(&self, foe: &Foe, habit: &Habit) -> &'static str {
        match self.mood {
            Mood::Asleep => "sleeping",
            Mood::Calm if habit.patrol == 0 => "guarding",
            Mood::Calm => "patrolling",
            Mood::Alert(_) if self.is_fleeing(foe, habit) => "fleeing",
            Mood::Alert(_) => "chasing",
        }
    }
}

impl CaveState {
    pub(super) fn new(level: &Level, seed: u64) -> Self {
        let mut dice = CaveRng(seed);
        let entities = level.layout.entities.iter().enumerate();
        let creatures = entities.filter(|(_, entity)| matches!(entity.kind, EntityKind::Monster(_))).map(
            |(entity, placed)| {
                let is_asleep = dice.chance(level.kind(entity).map_or(0, |(_, habit)| habit.asleep));
                let (mood, pos) = (if is_asleep { Mood::Asleep } else { Mood::Calm }, placed.place.pos);
                let heading = dice.roll(8) as u8;
                Creature {
                    entity,
                    pos,
                    wounds: 0,
                    dealt: 0,
                    energy: 0,
                    mood,
                    lair: pos,
                    heading,
                    spotted: None,
                }
            },
        );
        let (creatures, sight) = (creatures.collect(), level.layout.floor(0).marks.map(|_| Sight::Unknown));
        Self { ties: Ties { seed, turn: 0 }, dice, sight, creatures }
    }

    pub fn sees(&self, pos: Pos) -> bool {
        self.sight.get(pos) == Some(&Sight::Seen)
    }

    /// Whether a cell has ever been seen.
    pub fn knows(&self, pos: Pos) -> bool {
        self.sight.get(pos).is_some_and(|&sight| sight != Sight::Unknown)
    }

    /// The monsters that the hero sees or remembers, each as and where the hero knows it.
    pub fn known(&self, level: &Level) -> impl Iterator<Item = Creature> {
        let known = self.creatures.iter().filter_map(|&creature| match creature.spotted {
            _ if self.sees(creature.pos) => Some(creature),
            spotted => Some(Creature { pos: spotted?, mood: Mood::Asleep, ..creature }),
        });
        known.filter(|creature| level.kind(creature.entity).is_some())
    }

    /// The index of the monster on a cell.
    pub fn creature_at(&self, level: &Level, pos: Pos) -> Option<usize> {
        self.creatures
            .iter()
            .position(|creature| creature.pos == pos && level.kind(creature.entity).is_some())
    }

    /// Brings a copy that is kept for show up to a later turn. It loses the monsters that are out of sight.
    pub fn show(&mut self, seen: &CaveView) {
        self.sight = self.sight.map(|&sight| if sight == Sight::Seen { Sight::Remembered } else { sight });
        for &pos in &seen.cells {
            self.sight.get_mut(pos).into_iter().for_each(|sight| *sight = Sight::Seen);
        }
        self.creatures.clone_from(&seen.creatures);
    }
}

//! The settings of a simulated campaign: how well and how fast the bot plays, and for how long.

use serde::Serialize;

use crate::game::{GameEvent, HomeEvent};
use crate::rules::{CaveEvent, Event};

/// How well the bot plays a tower.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Skill {
    /// Never looks ahead, and gives up when stuck.
    Careful,
    /// Plays carefully. When stuck it restarts the segment, thinks, and takes the solver's route.
    #[default]
    Steady,
    /// Takes the solver's route at once.
    Expert,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Plan {
    /// It decides the seed of every run.
    pub seed: u32,
    pub skill: Skill,
    pub pace: Pace,
    /// The minutes of play after which the bot stops for the night, as soon as it is home.
    pub sitting: Option<u32>,
    /// The hours of play after which it stops for good.
    pub most_hours: u32,
}

impl Default for Plan {
    fn default() -> Self {
        Self { seed: 0, skill: Skill::default(), pace: Pace::default(), sitting: None, most_hours: 40 }
    }
}

/// The model of time: how long each action takes, in milliseconds.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct Pace {
    /// Each cell walked.
    pub step: u64,
    /// Each command, on top of what follows.
    pub command: u64,
    /// A fight, door, answer or purchase, which a person weighs first.
    pub choice: u64,
    /// Reading a line of dialogue.
    pub line: u64,
    /// Looking over a new floor, a shop or a result.
    pub look: u64,
    /// Finding a better plan after getting stuck.
    pub rethink: u64,
}

impl Default for Pace {
    fn default() -> Self {
        Self { step: 100, command: 400, choice: 2500, line: 3000, look: 12_000, rethink: 60_000 }
    }
}

impl Pace {
    /// The same for a player who takes this percentage of the time.
    pub fn scaled(self, percent: u32) -> Self {
        let Self { step, command, choice, line, look, rethink } = self;
        let [step, command, choice, line, look, rethink] =
            [step, command, choice, line, look, rethink].map(|time| time * u64::from(percent) / 100);
        Self { step, command, choice, line, look, rethink }
    }

    pub(super) fn of(&self, event: &GameEvent) -> u64 {
        match event {
            GameEvent::Rule(Event::Stepped { .. }) => self.step,
            GameEvent::Rule(
                Event::Fought { .. }
                | Event::Cave(CaveEvent::Slain { .. })
                | Event::Spent { .. }
                | Event::Asked
                | Event::Bought(_),
            )
            | GameEvent::Home(HomeEvent::Met(_) | HomeEvent::Equipped(_) | HomeEvent::Sold { .. }) => {
                self.choice
            }
            GameEvent::Rule(Event::Said { .. }) => self.line,
            GameEvent::Rule(Event::Arrived { first_time: true, .. } | Event::AtShop(_))
            | GameEvent::RunEnded(_) => self.look,
            _ => 0,
        }
    }
}

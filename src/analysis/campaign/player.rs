//! The bot's hands and its watch: every command goes through here, and costs the time that a person would take.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::Serialize;

use super::Plan;
use crate::content::{Data, OfferData, TowerData};
use crate::game::{Command, Game, GameEvent, HomeEvent};
use crate::rules::{CaveEvent, Event};
use crate::session::{OpenError, SendError, Session, Setup};
use crate::xdata::Id;

/// The seconds between two sittings.
const NIGHT: u64 = 20 * 3600;

/// The model of time: what each entity takes, in milliseconds.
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

    fn of(&self, event: &GameEvent) -> u64 {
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
            GameEvent::Rule(Event::Arrived { first_time: true, .. } | Event::Browsed(_))
            | GameEvent::RunEnded(_) => self.look,
            _ => 0,
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the bot's `{command}` was refused: {cause}")]
    Refused { command: Box<Command>, cause: Box<SendError> },
}

pub struct Player {
    session: Session,
    pub plan: Plan,
    /// Milliseconds that have passed and are not yet a whole second of play.
    spare: u64,
    /// The play time when this sitting began.
    sat_down: u64,
    pub script: Vec<Command>,
    /// The village's offers bought since this was last emptied.
    pub bought: Vec<Id<OfferData>>,
    /// The play time when each tower was first open.
    pub opened: BTreeMap<Id<TowerData>, u64>,
}

impl Player {
    pub fn new(data: Arc<Data>, plan: Plan) -> Result<Self, CampaignError> {
        let session = Session::with_data(data.clone(), Setup::default())?;
        let open = data.towers.iter().filter(|tower| session.game().lock(tower.id).is_none());
        let opened = open.map(|tower| (tower.id, 0)).collect();
        Ok(Self { session, plan, spare: 0, sat_down: 0, script: Vec::new(), bought: Vec::new(), opened })
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn seconds(&self) -> u64 {
        self.game().profile().play_seconds
    }

    pub fn send(&mut self, command: impl Into<Command>) -> Result<Vec<GameEvent>, CampaignError> {
        let (events, pace) = (self.tell(command.into())?, self.plan.pace);
        self.take(pace.command + events.iter().map(|event| pace.of(event)).sum::<u64>())?;
        for event in &events {
            match *event {
                GameEvent::Home(HomeEvent::Unlocked(tower)) => _ = self.opened.insert(tower, self.seconds()),
                GameEvent::Rule(Event::Bought(offer)) if self.game().run().is_none() => {
                    self.bought.push(offer)
                }
                _ => {}
            }
        }
        Ok(events)
    }

    /// Lets some milliseconds of play pass.
    pub fn take(&mut self, time: u64) -> Result<(), CampaignError> {
        self.spare += time;
        if let seconds @ 1.. = self.spare / 1000 {
            self.spare %= 1000;
            self.tell(Command::Time(seconds.try_into().unwrap_or(u32::MAX)))?;
        }
        Ok(())
    }

    /// If the sitting is over, the clock moves on and the play time does not.
    pub fn sleep(&mut self) -> Result<(), CampaignError> {
        if self.plan.sitting.is_some_and(|minutes| self.seconds() - self.sat_down >= u64::from(minutes) * 60)
        {
            self.sat_down = self.seconds();
            self.tell(Command::Clock(self.game().options().clock + NIGHT))?;
        }
        Ok(())
    }

    fn tell(&mut self, command: Command) -> Result<Vec<GameEvent>, CampaignError> {
        match self.session.send(&command) {
            Ok(events) => {
                self.script.push(command);
                Ok(events)
            }
            Err(cause) => Err(CampaignError::Refused { command: command.into(), cause: cause.into() }),
        }
    }
}

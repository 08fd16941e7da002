//! Sends the bot's commands and counts simulated time: each command costs the time that a person would take.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::plan::Plan;
use crate::content::{Data, OfferData, TowerData};
use crate::game::{Command, Game, GameEvent, HomeEvent};
use crate::rules::Event;
use crate::session::{OpenError, SendError, Session, Setup};
use crate::xdata::Id;

/// The seconds between two sittings.
const NIGHT: u64 = 20 * 3600;

#[derive(Debug, thiserror::Error)]
pub enum CampaignError {
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error("the bot's `{command}` was refused: {cause}")]
    Refused { command: Box<Command>, cause: Box<SendError> },
}

pub struct TimedSession {
    session: Session,
    pub plan: Plan,
    /// Milliseconds that have passed and are not yet a whole second of play.
    spare: u64,
    /// The play time when this sitting began.
    sitting_start: u64,
    pub script: Vec<Command>,
    /// The village's offers bought since this was last emptied.
    pub bought: Vec<Id<OfferData>>,
    /// The play time when each tower was first open.
    pub opened: BTreeMap<Id<TowerData>, u64>,
}

impl TimedSession {
    pub fn new(data: Arc<Data>, plan: Plan) -> Result<Self, CampaignError> {
        let session = Session::with_data(data.clone(), Setup::default())?;
        let open = data.towers.iter().filter(|tower| session.game().lock(tower.id).is_none());
        let opened = open.map(|tower| (tower.id, 0)).collect();
        Ok(Self { session, plan, spare: 0, sitting_start: 0, script: Vec::new(), bought: Vec::new(), opened })
    }

    pub fn game(&self) -> &Game {
        self.session.game()
    }

    pub fn seconds(&self) -> u64 {
        self.game().profile().play_seconds
    }

    pub fn send(&mut self, command: impl Into<Command>) -> Result<Vec<GameEvent>, CampaignError> {
        let (events, pace) = (self.send_untimed(command.into())?, self.plan.pace);
        self.pass_time(pace.command + events.iter().map(|event| pace.of(event)).sum::<u64>())?;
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
    pub fn pass_time(&mut self, time: u64) -> Result<(), CampaignError> {
        self.spare += time;
        if let seconds @ 1.. = self.spare / 1000 {
            self.spare %= 1000;
            self.send_untimed(Command::Time(seconds.try_into().unwrap_or(u32::MAX)))?;
        }
        Ok(())
    }

    /// If the sitting is over, the clock moves on and the play time does not.
    pub fn sleep(&mut self) -> Result<(), CampaignError> {
        if self
            .plan
            .sitting
            .is_some_and(|minutes| self.seconds() - self.sitting_start >= u64::from(minutes) * 60)
        {
            self.sitting_start = self.seconds();
            self.send_untimed(Command::Clock(self.game().options().clock + NIGHT))?;
        }
        Ok(())
    }

    fn send_untimed(&mut self, command: Command) -> Result<Vec<GameEvent>, CampaignError> {
        match self.session.send(&command) {
            Ok(events) => {
                self.script.push(command);
                Ok(events)
            }
            Err(cause) => Err(CampaignError::Refused { command: command.into(), cause: cause.into() }),
        }
    }
}

//! The permanent game: equipment, food, skins, stamina, gloom, the tall grass, locks and achievements.
//!
//! All of it lives in the profile and changes outside a run's history, so undo cannot touch it.

mod command;
mod event;
mod gear;
mod market;
mod meadow;
mod pay;
mod preview;
mod stamina;
mod tally;

use std::collections::{BTreeMap, BTreeSet};

pub use command::HomeCommand;
pub use event::{HomeDenial, HomeEvent};
pub use gear::{GearBag, MAX_PIECES, Piece, PieceId};
pub use meadow::Find;
pub use pay::{Door, Trip};
pub use preview::Saving;
pub use stamina::Stamina;
pub use tally::Standing;

use super::reload::{current, rekey};
use super::{Command, Denial, Game, GameEvent};
use crate::content::{AchievementData, Data, Def, ItemData, OfferData, Tally, TowerData};
use crate::rules::{Action, WorldState};
use crate::xdata::Id;

/// The part of a profile that the village is about. Food and skins are counted in the purse.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    pub gear: GearBag,
    /// The skin being worn.
    pub skin: Option<Id<ItemData>>,
    pub stamina: Stamina,
    pub gloom: i64,
    /// The records that cannot be read from the rest of the profile.
    pub counts: BTreeMap<Tally, i64>,
    pub achievements: BTreeSet<Id<AchievementData>>,
    /// The towers whose locks have opened.
    pub opened: BTreeSet<Id<TowerData>>,
    /// The seconds of play in each tower's fastest win.
    pub fastest: BTreeMap<Id<TowerData>, u64>,
    /// The doors of each seed that a permanent key has paid for.
    pub vaults: BTreeMap<(Id<TowerData>, u64), BTreeSet<Door>>,
    /// The `once` offers that were taken since the last run.
    pub taken: BTreeSet<Id<OfferData>>,
    /// With the profile's seed, it decides what the next step in tall grass finds.
    pub grass_steps: u64,
    /// What the hero is facing there.
    pub find: Option<Find>,
    pub trip: Trip,
}

impl Game {
    pub(super) fn obey(&mut self, command: HomeCommand, events: &mut Vec<GameEvent>) -> Result<(), Denial> {
        if self.run().is_some() {
            return Err(HomeDenial::Away.into());
        }
        let event = match command {
            HomeCommand::Equip(piece) => self.equip(piece)?,
            HomeCommand::Unequip(piece) => self.unequip(piece)?,
            HomeCommand::Sell(piece) => self.sell(piece)?,
            HomeCommand::SellSpares => self.sell_spares()?,
            HomeCommand::Wear(skin) => self.wear(skin)?,
            HomeCommand::Fight => self.fight_wild()?,
            HomeCommand::Forage => self.forage()?,
            HomeCommand::Flee => self.flee()?,
        };
        events.push(event.into());
        Ok(())
    }

    /// Refuses an action that the level allows, but the profile does not. `next` is where it leads.
    pub(super) fn vet(&self, action: Action, next: &WorldState) -> Result<(), HomeDenial> {
        match (action, self.run()) {
            (Action::Buy(offer), None) => {
                self.data().get(offer).map_or(Ok(()), |offer| self.vet_offer(offer))
            }
            (_, Some(run)) => run.vet_keys(self.level(), self.profile(), next),
            _ => Ok(()),
        }
    }

    /// Draws the consequences of a command that was carried out.
    pub(super) fn follow_up(&mut self, command: &Command, events: &mut Vec<GameEvent>) {
        let has_ended = events.iter().any(|event| matches!(event, GameEvent::RunEnded(_)));
        let is_away = has_ended || self.run().is_some();
        if command.is_idle() || is_away && !events.contains(&GameEvent::LevelChanged) {
            return;
        }
        let (data, mut news) = (self.data().clone(), Vec::new());
        if !matches!(command, Command::Home(_)) {
            self.state.profile.home.find = None;
        }
        if !is_away {
            self.note_purchases(events, &mut news);
            news.extend(self.stir(events));
        }
        let profile = &mut self.state.profile;
        profile.unpack(&data, &mut news);
        profile.home.stamina.rest(&data, self.options.clock);
        profile.review(&data, is_away, &mut news);
        if self.state.run.is_none() {
            self.home.hero = self.state.profile.villager(&data);
        }
        events.extend(news.into_iter().map(GameEvent::Home));
    }
}

impl Home {
    /// Spells every id as the data does today.
    pub(super) fn follow_renames(&mut self, data: &Data) {
        fn renamed<T: Def, C: FromIterator<Id<T>>>(data: &Data, ids: impl IntoIterator<Item = Id<T>>) -> C {
            ids.into_iter().map(|id| current(data, id)).collect()
        }
        use std::mem::take;
        self.gear.follow_renames(data);
        self.skin = self.skin.map(|skin| current(data, skin));
        self.achievements = renamed(data, take(&mut self.achievements));
        self.opened = renamed(data, take(&mut self.opened));
        self.taken = renamed(data, take(&mut self.taken));
        let least = |best: &mut u64, other: u64| *best = if *best == 0 { other } else { other.min(*best) };
        rekey(&mut self.fastest, |tower| current(data, tower), least);
        rekey(&mut self.vaults, |(tower, seed)| (current(data, tower), seed), |all, doors| all.extend(doors));
        for door in &mut self.trip.doors {
            door.1 = current(data, door.1);
        }
    }
}

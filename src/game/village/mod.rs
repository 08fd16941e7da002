//! The game between runs: shops, equipment, food, the tall grass, achievements, and walking from map to map.

pub mod achievements;
pub mod equipment;
pub mod food;
pub mod grass;
pub mod maps;
pub mod preview;
pub mod shops;

use super::command::{Command, HomeCommand};
use super::event::{Denial, GameEvent, HomeEvent};
use super::profile::Profile;
use crate::rules::{Level, WorldState};

/// Carries out a command that works only in the village.
pub fn apply(
    level: &Level,
    world: &WorldState,
    profile: &mut Profile,
    command: HomeCommand,
) -> Result<HomeEvent, Denial> {
    let data = &level.data;
    Ok(match command {
        HomeCommand::Equip(piece) => equipment::equip(data, profile, piece)?,
        HomeCommand::Unequip(piece) => equipment::unequip(profile, piece)?,
        HomeCommand::Sell(piece) => shops::sell(level, world, profile, piece)?,
        HomeCommand::SellSpares => shops::sell_spares(level, world, profile)?,
        HomeCommand::Wear(skin) => equipment::wear_skin(data, profile, skin)?,
        HomeCommand::Fight => grass::fight(data, profile)?,
        HomeCommand::Forage => grass::forage(data, profile)?,
        HomeCommand::Flee => grass::flee(profile)?,
    })
}

/// Updates the profile after a command, and adds to its events: purchases, encounters, new equipment and achievements.
/// During a run it does so only when the level changes.
pub fn after_command(
    level: &Level,
    profile: &mut Profile,
    command: &Command,
    is_in_run: bool,
    clock: u64,
    events: &mut Vec<GameEvent>,
) {
    let is_from_run = is_in_run || events.iter().any(|event| matches!(event, GameEvent::RunEnded(_)));
    if is_from_run && !events.contains(&GameEvent::LevelChanged) {
        return;
    }
    let (data, mut home_events) = (&level.data, Vec::new());
    if !matches!(command, Command::Home(_)) {
        profile.home.encounter = None;
    }
    if !is_from_run {
        shops::record_purchases(data, &mut profile.home, events, &mut home_events);
        home_events.extend(grass::roll_encounter(level, profile, events));
    }
    equipment::stow_new(data, profile, &mut home_events);
    profile.home.stamina.regenerate(data, clock);
    achievements::grant_earned(data, profile, is_from_run, &mut home_events);
    events.extend(home_events.into_iter().map(GameEvent::Home));
}

//! Maps each event to the occasion whose sound and particles the data gives.

use crate::content::{CueEvent, MonsterData, Stat};
use crate::game::{GameEvent, HomeEvent, RunEnd};
use crate::grid::Pos;
use crate::rules::{CaveEvent, EntityId, Event};
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::{as_boss, boss_on_floor, is_boss};
use crate::ui::state::view::View;
use crate::xdata::Id;

/// An event's occasion and its cell. `None` if it has none, or happened on another floor.
pub fn occasion_of(view: &View, playback: &Playback, event: &GameEvent) -> Option<(CueEvent, Pos)> {
    let occasion = match event {
        GameEvent::Rule(event) => return rule_occasion(view, playback, event),
        GameEvent::Home(event) => home_occasion(event)?,
        GameEvent::Entered { .. } => CueEvent::Enter,
        GameEvent::Banked(_) => CueEvent::Reward,
        GameEvent::Undone | GameEvent::Redone | GameEvent::Restarted => CueEvent::Undo,
        GameEvent::RunEnded(result) => match result.end {
            RunEnd::Won => CueEvent::Win,
            RunEnd::Lost => CueEvent::Lose,
            RunEnd::Left | RunEnd::GaveUp => CueEvent::Stairs,
        },
        _ => return None,
    };
    Some((occasion, view.world.at.pos))
}

fn rule_occasion(view: &View, playback: &Playback, event: &Event) -> Option<(CueEvent, Pos)> {
    let occasion = match *event {
        Event::Fought { entity, monster, .. } => {
            return Some((kill_occasion(view, monster), visible_cell_of(playback, entity)?));
        }
        Event::Opened(entity) => return Some((CueEvent::Door, visible_cell_of(playback, entity)?)),
        Event::Vanished(entity) | Event::Appeared(entity) => {
            return Some((CueEvent::Conjure, visible_cell_of(playback, entity)?));
        }
        Event::Dug(place) => return Some((CueEvent::Dig, place.pos)),
        Event::Cave(CaveEvent::Struck { at, .. }) => return Some((CueEvent::Hit, at)),
        Event::Cave(CaveEvent::Slain { monster, at, .. }) => return Some((kill_occasion(view, monster), at)),
        Event::Cave(CaveEvent::Noticed(_)) => CueEvent::Alert,
        Event::Cave(CaveEvent::Hit { damage: 1.., .. }) | Event::Hurt { .. } => CueEvent::Hurt,
        Event::Stepped { .. } => CueEvent::Step,
        Event::Jumped { from, to } if from.floor == to.floor => CueEvent::Warp,
        Event::Jumped { .. } | Event::Arrived { .. } => CueEvent::Stairs,
        Event::Got { item, .. } if view.art.interface.key_ring.contains(&item) => CueEvent::Key,
        // An item that is used at once gets the sound of its effect instead.
        Event::Got { item, .. } => view.data.get(item)?.kept().map(|_| CueEvent::Item)?,
        Event::Changed { stat, by } => stat_occasion(stat, by)?,
        Event::LevelledUp { .. } => CueEvent::LevelUp,
        Event::Cast(_) => CueEvent::Cast,
        Event::Said { .. } => CueEvent::Talk,
        Event::Bought(_) => CueEvent::Trade,
        _ => return None,
    };
    Some((occasion, view.world.at.pos))
}

fn visible_cell_of(playback: &Playback, entity: EntityId) -> Option<Pos> {
    let place = playback.level.layout.has_entity(entity).then(|| playback.place_of(entity))?;
    (place.floor == playback.world.at.floor).then_some(place.pos)
}

fn kill_occasion(view: &View, monster: Id<MonsterData>) -> CueEvent {
    if is_boss(view, monster) { CueEvent::BossKill } else { CueEvent::Kill }
}

/// The boss that an event brings into view.
pub fn boss_met(view: &View, playback: &Playback, event: &GameEvent) -> Option<Id<MonsterData>> {
    match *event {
        GameEvent::Rule(Event::Arrived { first_time: true, .. }) => boss_on_floor(view),
        GameEvent::Rule(Event::Appeared(entity)) => {
            visible_cell_of(playback, entity).and_then(|_| as_boss(view, entity))
        }
        GameEvent::Rule(Event::Cave(CaveEvent::Seen(ref seen))) => {
            seen.creatures.iter().find_map(|creature| as_boss(view, creature.entity))
        }
        _ => None,
    }
}

/// Whether an event takes HP from the hero.
pub fn hurts_hero(event: &GameEvent) -> bool {
    match *event {
        GameEvent::Rule(Event::Fought { fight, .. }) => fight.damage > 0,
        GameEvent::Rule(Event::Hurt { damage, .. } | Event::Cave(CaveEvent::Hit { damage, .. })) => {
            damage > 0
        }
        _ => false,
    }
}

fn home_occasion(event: &HomeEvent) -> Option<CueEvent> {
    Some(match event {
        HomeEvent::Equipped(_) | HomeEvent::Unequipped(_) | HomeEvent::Dressed(_) => CueEvent::Equip,
        HomeEvent::Sold { .. } => CueEvent::Trade,
        HomeEvent::Ate { .. } | HomeEvent::Cheered(_) => CueEvent::Heal,
        HomeEvent::Met(_) => CueEvent::Alert,
        HomeEvent::Beat { .. } => CueEvent::Kill,
        HomeEvent::Picked(_) => CueEvent::Item,
        HomeEvent::Achieved(_) | HomeEvent::Unlocked(_) => CueEvent::Reward,
        _ => return None,
    })
}

fn stat_occasion(stat: Stat, by: i64) -> Option<CueEvent> {
    Some(match stat {
        Stat::Poison | Stat::Weaken | Stat::Curse if by > 0 => CueEvent::Ail,
        Stat::Poison | Stat::Weaken | Stat::Curse => CueEvent::Heal,
        Stat::Exp | Stat::Level | Stat::Focus => return None,
        _ if by <= 0 => return None,
        Stat::Hp | Stat::Mp => CueEvent::Heal,
        Stat::Gold | Stat::Mogu => CueEvent::Coin,
        _ => CueEvent::Gem,
    })
}

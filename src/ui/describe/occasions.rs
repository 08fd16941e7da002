//! Maps each event to the occasion whose sound and particles the data gives.

use crate::content::{MonsterData, Occasion, Stat};
use crate::game::{GameEvent, HomeEvent, RunEnd};
use crate::grid::Pos;
use crate::rules::{CaveEvent, EntityId, Event};
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::{as_boss, boss_on_floor, is_boss};
use crate::ui::state::view::View;
use crate::xdata::Id;

/// An event's occasion and its cell. `None` if it has none, or happened on another floor.
pub fn occasion_of(view: &View, playback: &Playback, event: &GameEvent) -> Option<(Occasion, Pos)> {
    let occasion = match event {
        GameEvent::Rule(event) => return rule_occasion(view, playback, event),
        GameEvent::Home(event) => home_occasion(event)?,
        GameEvent::Entered { .. } => Occasion::Enter,
        GameEvent::Banked(_) => Occasion::Reward,
        GameEvent::Undone | GameEvent::Redone | GameEvent::Restarted => Occasion::Undo,
        GameEvent::RunEnded(result) => match result.end {
            RunEnd::Won => Occasion::Win,
            RunEnd::Lost => Occasion::Lose,
            RunEnd::Left | RunEnd::GaveUp => Occasion::Stairs,
        },
        _ => return None,
    };
    Some((occasion, view.world.at.pos))
}

fn rule_occasion(view: &View, playback: &Playback, event: &Event) -> Option<(Occasion, Pos)> {
    let occasion = match *event {
        Event::Fought { entity, monster, .. } => {
            return Some((kill_occasion(view, monster), visible_cell_of(playback, entity)?));
        }
        Event::Opened(entity) => return Some((Occasion::Door, visible_cell_of(playback, entity)?)),
        Event::Vanished(entity) | Event::Appeared(entity) => {
            return Some((Occasion::Conjure, visible_cell_of(playback, entity)?));
        }
        Event::Dug(place) => return Some((Occasion::Dig, place.pos)),
        Event::Cave(CaveEvent::Struck { at, .. }) => return Some((Occasion::Hit, at)),
        Event::Cave(CaveEvent::Slain { monster, at, .. }) => return Some((kill_occasion(view, monster), at)),
        Event::Cave(CaveEvent::Noticed(_)) => Occasion::Alert,
        Event::Cave(CaveEvent::Hit { damage: 1.., .. }) | Event::Hurt { .. } => Occasion::Hurt,
        Event::Stepped { .. } => Occasion::Step,
        Event::Jumped { from, to } if from.floor == to.floor => Occasion::Warp,
        Event::Jumped { .. } | Event::Arrived { .. } => Occasion::Stairs,
        Event::Got { item, .. } if view.art.interface.key_ring.contains(&item) => Occasion::Key,
        // An item that is used at once gets the sound of its effect instead.
        Event::Got { item, .. } => view.data.get(item)?.kept().map(|_| Occasion::Item)?,
        Event::Changed { stat, by } => stat_occasion(stat, by)?,
        Event::LevelledUp { .. } => Occasion::LevelUp,
        Event::Cast(_) => Occasion::Cast,
        Event::Said { .. } => Occasion::Talk,
        Event::Bought(_) => Occasion::Trade,
        _ => return None,
    };
    Some((occasion, view.world.at.pos))
}

fn visible_cell_of(playback: &Playback, entity: EntityId) -> Option<Pos> {
    let place = playback.level.layout.has_entity(entity).then(|| playback.place_of(entity))?;
    (place.floor == playback.world.at.floor).then_some(place.pos)
}

fn kill_occasion(view: &View, monster: Id<MonsterData>) -> Occasion {
    if is_boss(view, monster) { Occasion::BossKill } else { Occasion::Kill }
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

fn home_occasion(event: &HomeEvent) -> Option<Occasion> {
    Some(match event {
        HomeEvent::Equipped(_) | HomeEvent::Unequipped(_) | HomeEvent::Dressed(_) => Occasion::Equip,
        HomeEvent::Sold { .. } => Occasion::Trade,
        HomeEvent::Ate { .. } | HomeEvent::Cheered(_) => Occasion::Heal,
        HomeEvent::Met(_) => Occasion::Alert,
        HomeEvent::Beat { .. } => Occasion::Kill,
        HomeEvent::Picked(_) => Occasion::Item,
        HomeEvent::Achieved(_) | HomeEvent::Unlocked(_) => Occasion::Reward,
        _ => return None,
    })
}

fn stat_occasion(stat: Stat, by: i64) -> Option<Occasion> {
    Some(match stat {
        Stat::Poison | Stat::Weaken | Stat::Curse if by > 0 => Occasion::Ail,
        Stat::Poison | Stat::Weaken | Stat::Curse => Occasion::Heal,
        Stat::Exp | Stat::Level | Stat::Focus => return None,
        _ if by <= 0 => return None,
        Stat::Hp | Stat::Mp => Occasion::Heal,
        Stat::Gold | Stat::Mogu => Occasion::Coin,
        _ => Occasion::Gem,
    })
}

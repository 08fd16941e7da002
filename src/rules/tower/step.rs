//! One step of the hero, with the fight, door, item, harm and triggers that it meets.

use crate::content::{Moment, Stat};
use crate::grid::Dir;
use crate::rules::combat::Fight;
use crate::rules::command::{Event, Refusal};
use crate::rules::effects::{Turn, clear, fire, is_unneeded, open_gates, take_stairs, talk};
use crate::rules::level::{CellFlags, Level, Role};
use crate::rules::walking::Walker;
use crate::rules::world::{EntityId, Place, WorldState};

/// Takes one step, unless an `enter` trigger there would take the hero's last HP.
pub fn step(turn: &mut Turn, dir: Dir) -> Result<(), Refusal> {
    let walker = Walker::new(turn.level, turn.world);
    let to = walker.passage(turn.world.at, dir)?;
    if !turn.level.flags(turn.world, to).contains(CellFlags::TRAPPED) {
        return step_to(turn, to);
    }
    let hp = turn.world.hero[Stat::Hp];
    let damage = walker.harm(to, hp).max(hp);
    turn.all_or_nothing(|turn| {
        step_to(turn, to)?;
        if turn.world.hero[Stat::Hp] == 0 { Err(Refusal::Deadly { damage, hp }) } else { Ok(()) }
    })
}

fn step_to(turn: &mut Turn, to: Place) -> Result<(), Refusal> {
    let (level, world, from) = (turn.level, &*turn.world, turn.world.at);
    let (mut fight, mut hp, mut met, mut has_contents) = (None, world.hero[Stat::Hp], None, false);
    for entity in level.entities_at(world, to) {
        match *level.role(entity) {
            Role::Door(key) if world.hero.bag.count(key) == 0 => return Err(Refusal::Locked(key)),
            Role::Monster(_) => hp -= fight.insert(winnable_fight(level, world, entity, hp)?).damage,
            Role::Npc(_) | Role::Shop(_) | Role::Tower(_) => met = Some(entity),
            Role::Door(_) | Role::Secret | Role::Gate | Role::Item { .. } => {}
            Role::Missing | Role::Ground { .. } | Role::Block | Role::Warp(_) => continue,
        }
        has_contents = true;
    }
    if let Some(entity) = met {
        meet(turn, entity);
        return Ok(());
    }
    let harm = Walker::new(level, world).zone_harm(to, hp);
    if harm >= hp {
        let has = world.hero[Stat::Hp];
        return Err(Refusal::Deadly { damage: harm.saturating_add(has - hp), hp: has });
    }

    turn.world.hero[Stat::Hp] = hp - harm;
    // A cell holds at most a door and something behind it.
    let mut moments = [None; 2];
    while has_contents && let Some(entity) = next_to_clear(level, turn.world, to) {
        moments = [moments[1], clear(turn, entity, fight).map(|moment| (moment, level.mark(entity)))];
    }
    turn.world.at = to;
    turn.emit(|| Event::Stepped { from, to });
    if harm > 0 {
        turn.emit(|| Event::Hurt { at: to, damage: harm });
    }
    if moments[1].is_some() {
        open_gates(turn, to.floor);
    }
    for (moment, mark) in moments.into_iter().flatten() {
        fire(turn, moment, to.floor, &[mark]);
    }
    land(turn, from, to);
    Ok(())
}

#[inline]
fn next_to_clear(level: &Level, world: &WorldState, place: Place) -> Option<EntityId> {
    let is_cleared =
        |&entity: &EntityId| level.role(entity).stands() && !is_unneeded(level, &world.hero, entity);
    level.entities_at(world, place).find(is_cleared).filter(|_| world.outcome.is_none())
}

/// Sets off the cell that the hero has come to, and takes its stairs. If a trigger has put a monster there,
/// the hero steps back instead, as long as the way back is open.
#[inline]
fn land(turn: &mut Turn, from: Place, to: Place) {
    let level = turn.level;
    let is_attacked = |world: &WorldState| level.is_changeable(to) && level.monster_on_hero(world).is_some();
    if turn.world.at == to
        && level.flags(turn.world, to).contains(CellFlags::WATCHED)
        && !is_attacked(turn.world)
    {
        fire(turn, Moment::Enter, to.floor, &level.marks_at(turn.world, to));
    }
    let world = &*turn.world;
    if world.at != to || world.outcome.is_some() {
        return;
    }
    if !is_attacked(world) {
        if world.asking.is_none() {
            take_stairs(turn);
        }
    } else if !level.is_wall(world, from)
        && !level.entities_at(world, from).any(|entity| level.role(entity).stands())
    {
        turn.world.at = from;
        turn.emit(|| Event::Stepped { from: to, to: from });
    }
}

/// Fights the monster that shares the hero's cell.
pub fn fight_in_place(turn: &mut Turn, monster: EntityId) -> Result<(), Refusal> {
    let (level, floor) = (turn.level, turn.world.at.floor);
    let fight = winnable_fight(level, turn.world, monster, turn.world.hero[Stat::Hp])?;
    turn.world.hero[Stat::Hp] -= fight.damage;
    clear(turn, monster, Some(fight));
    open_gates(turn, floor);
    fire(turn, Moment::Defeat, floor, &[level.mark(monster)]);
    Ok(())
}

/// The fight with a monster, unless a hero with `hp` cannot win it.
#[inline]
fn winnable_fight(level: &Level, world: &WorldState, entity: EntityId, hp: i64) -> Result<Fight, Refusal> {
    let foe = level.role(entity).foe().ok_or(Refusal::NoTarget)?;
    match level.fight(world, entity) {
        None => Err(Refusal::Unbeatable(foe.id)),
        Some(Fight { damage, .. }) if damage >= hp => Err(Refusal::Fatal { monster: foe.id, damage, hp }),
        Some(fight) => Ok(fight),
    }
}

fn meet(turn: &mut Turn, entity: EntityId) {
    if let Role::Npc(npc) = *turn.level.role(entity) {
        talk(turn, entity, npc);
    } else if let Role::Tower(tower) = *turn.level.role(entity) {
        turn.emit(|| Event::AtTowerDoor(tower));
    } else {
        turn.emit(|| Event::AtShop(entity));
    }
}

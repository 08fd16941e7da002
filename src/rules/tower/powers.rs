//! Using items and casting skills.

use crate::content::{Effect, Give, HeroEffect, ItemData, Power, SkillData, Stat};
use crate::grid::Dir;
use crate::rules::command::{Event, Refusal};
use crate::rules::effects::{Cause, Turn, apply};
use crate::rules::hero::Scale;
use crate::rules::level::Level;
use crate::rules::walking::{Walkability, Walker};
use crate::rules::world::{Place, WorldState};
use crate::xdata::Id;

/// The cell that a power would act on from a cell, if it can go that way.
pub fn aim(level: &Level, world: &WorldState, from: Place, power: Power, dir: Dir) -> Option<Place> {
    let next = from.at(from.pos.step(dir));
    match power {
        Power::Dig => {
            let is_inner = Dir::ALL.into_iter().all(|dir| level.layout.contains(next.at(next.pos.step(dir))));
            (is_inner && level.mode.can_be_dug() && level.is_wall(world, next)).then_some(next)
        }
        Power::Blink => {
            let beyond = next.at(next.pos.step(dir));
            (Walker::new(level, world).walkability(beyond) == Walkability::Clear).then_some(beyond)
        }
    }
}

pub fn use_item(turn: &mut Turn, id: Id<ItemData>, dir: Option<Dir>) -> Result<(), Refusal> {
    let item = turn.level.data.get(id).filter(|item| turn.world.hero.bag.count(item.id) > 0);
    let item = item.ok_or(Refusal::NotHeld(id))?;
    if !item.is_usable() {
        return Err(Refusal::NotUsable(id));
    }
    let cause = prepare(turn, item.effects(), item.power, dir)?;
    apply(turn, [HeroEffect::Take(Give { item: item.id, count: 1 })], &cause);
    apply(turn, item.effects(), &cause);
    Ok(())
}

pub fn cast(turn: &mut Turn, id: Id<SkillData>, dir: Option<Dir>) -> Result<(), Refusal> {
    let hero = &turn.world.hero;
    let skill = hero.skills(&turn.level.data).find(|skill| skill.id == id).ok_or(Refusal::NotLearned(id))?;
    if !hero.can_pay(Stat::Mp, skill.mp) {
        return Err(Refusal::TooDear { stat: Stat::Mp, price: skill.mp, has: hero[Stat::Mp] });
    }
    let cause = prepare(turn, skill.effects(), skill.power, dir)?;
    turn.emit(|| Event::Cast(id));
    apply(turn, [HeroEffect::Add { stat: Stat::Mp, amount: -skill.mp }], &cause);
    apply(turn, skill.effects(), &cause);
    Ok(())
}

/// Aims a power the way that was given, or the only way there is. With no power, it refuses effects that would
/// change nothing, so that an antidote is not wasted on a healthy hero.
fn prepare<'a>(
    turn: &Turn,
    effects: impl Iterator<Item = Effect<'a>> + Clone,
    power: Option<Power>,
    dir: Option<Dir>,
) -> Result<Cause, Refusal> {
    let (level, world) = (turn.level, &*turn.world);
    let Some(power) = power else {
        let gives = effects.clone().any(|effect| effect.access().gift().is_some());
        let is_useful = gives
            || world.hero.after(&level.data, effects.filter_map(Effect::on_hero), Scale::NONE) != world.hero;
        return if is_useful { Ok(Cause::PLAIN) } else { Err(Refusal::NoEffect) };
    };
    let ways = Dir::ALL.into_iter().filter(|&way| dir.is_none_or(|dir| dir == way));
    let mut targets = ways.filter_map(|way| aim(level, world, world.at, power, way));
    match (targets.next(), targets.next()) {
        (target @ Some(_), None) => Ok(Cause { target, ..Cause::PLAIN }),
        (None, _) => Err(Refusal::NoTarget),
        (Some(_), Some(_)) => Err(Refusal::WhichWay),
    }
}

//! Which triggers would fire, and what the hero may answer. Nothing here changes the world.

use crate::content::{Choice, Condition, Effect, HeroEffect, Moment, Stat, Step, Trigger};
use crate::rules::hero::Scale;
use crate::rules::level::{CellFlags, Level, asks_or_changes};
use crate::rules::world::{EntityId, Override, Place, TriggerId, WorldState};
use crate::xdata::Text;

/// The open question, as the player sees it.
#[derive(Clone, Debug)]
pub struct Question<'a> {
    pub text: Option<&'a Text>,
    /// Each answer, and whether the hero may give it.
    pub choices: Vec<(&'a Choice, bool)>,
}

#[inline]
pub fn question<'a>(level: &'a Level, world: &WorldState) -> Option<Question<'a>> {
    let id = world.asking?;
    let trigger = level.trigger(id)?;
    let choices =
        trigger.choice.iter().map(|choice| (choice, may_choose(level, world, id, choice))).collect();
    Some(Question { text: trigger.ask.as_ref(), choices })
}

/// The triggers of a floor or an NPC that can still fire at a moment, on a cell with any of `marks`, whatever their conditions.
pub fn unspent<'a>(
    level: &'a Level,
    world: &WorldState,
    (floor, npc): (u16, Option<EntityId>),
    moment: Moment,
    marks: &[char],
) -> impl Iterator<Item = (TriggerId, &'a Trigger)> {
    let all = level.triggers_of(floor, npc).iter().enumerate();
    all.map(move |(index, trigger)| (TriggerId { floor, npc, index }, trigger)).filter(
        move |&(id, trigger)| {
            let spent = if trigger.choice.is_empty() { Override::Fired(id) } else { Override::Answered(id) };
            trigger.on == moment
                && (marks.is_empty() || trigger.at.as_ref().is_none_or(|at| at.contains(marks)))
                && !world.overrides.contains(spent)
        },
    )
}

/// Whether a moment may yet set off a trigger that asks, or does more than speak.
#[inline]
pub fn may_change(level: &Level, world: &WorldState, floor: u16, moment: Moment, marks: &[char]) -> bool {
    level.has_changing_trigger(floor, moment)
        && unspent(level, world, (floor, None), moment, marks).any(|(_, trigger)| asks_or_changes(trigger))
}

/// The most HP that the hero would be down by while a cell's `enter` triggers run.
pub fn trigger_harm(level: &Level, world: &WorldState, place: Place) -> i64 {
    if !level.flags(world, place).contains(CellFlags::TRAPPED) {
        return 0;
    }
    let marks = level.marks_at(world, place);
    let due = unspent(level, world, (place.floor, None), Moment::Enter, &marks).filter(|&(id, trigger)| {
        !world.overrides.contains(Override::Fired(id))
            && holds(level, world, place.floor, &trigger.conditions)
    });
    let (mut lost, mut most) = (0_i64, 0);
    for effect in due.flat_map(|(_, trigger)| &trigger.steps).flat_map(Step::effects) {
        if let Effect::Hero(HeroEffect::Add { stat: Stat::Hp, amount }) = effect {
            lost = lost.saturating_sub(amount);
            most = most.max(lost);
        }
    }
    most
}

pub fn holds(level: &Level, world: &WorldState, floor: u16, conditions: &[Condition]) -> bool {
    let hero = &world.hero;
    conditions.iter().all(|test| {
        let in_range = |value: i64| value >= test.least() && test.below.is_none_or(|below| value < below);
        test.flag.as_ref().is_none_or(|flag| hero.has_flag(flag))
            && test.not_flag.as_ref().is_none_or(|flag| !hero.has_flag(flag))
            && test.item.is_none_or(|item| in_range(hero.bag.count(item)))
            && test.stat.is_none_or(|stat| in_range(hero[stat]))
            && test.cleared.as_ref().is_none_or(|marks| level.is_cleared(world, floor, marks))
    })
}

/// Whether a choice's conditions hold and the hero can pay all that it takes.
pub fn may_choose(level: &Level, world: &WorldState, id: TriggerId, choice: &Choice) -> bool {
    let effects = choice.steps.iter().flat_map(Step::effects).filter_map(Effect::on_hero);
    holds(level, world, id.floor, &choice.conditions)
        && world.hero.can_afford(&level.data, effects, scale_of(level, id))
}

/// An NPC in a slot deals in its floor's amounts.
pub fn scale_of(level: &Level, id: TriggerId) -> Scale {
    id.npc.map_or(Scale::NONE, |npc| level.scale(npc))
}

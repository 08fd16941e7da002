//! Running triggers and their choices. No step sets off a trigger, so every action ends.

use super::apply::{Cause, apply};
use super::trigger_lookup::{holds, may_choose, scale_of, unspent};
use super::turn::Turn;
use crate::content::{Moment, NpcData, Step, Trigger};
use crate::rules::command::{Event, Refusal};
use crate::rules::world::{EntityId, Override, TriggerId};
use crate::xdata::Id;

/// Runs every trigger of a floor for a moment. All conditions are read before any step runs.
#[inline]
pub fn fire(turn: &mut Turn, moment: Moment, floor: u16, marks: &[char]) {
    let (level, world) = (turn.level, &*turn.world);
    if level.triggers(floor).is_empty() {
        return;
    }
    let unspent = unspent(level, world, (floor, None), moment, marks);
    let due: Vec<_> =
        unspent.filter(|(_, trigger)| holds(level, world, floor, &trigger.conditions)).collect();
    for (id, trigger) in due {
        run(turn, id, trigger, None);
    }
}

/// Runs the first `talk` trigger that holds, the floor's before the NPC's own. With none, the NPC says its lines.
pub fn talk(turn: &mut Turn, entity: EntityId, npc: Id<NpcData>) {
    let (level, world) = (turn.level, &*turn.world);
    let (floor, marks) = (level.place_of(world, entity).floor, [level.mark(entity)]);
    let answer = [None, Some(entity)]
        .into_iter()
        .flat_map(|owner| unspent(level, world, (floor, owner), Moment::Talk, &marks))
        .find(|(_, trigger)| holds(level, world, floor, &trigger.conditions));
    match answer {
        Some((id, trigger)) => run(turn, id, trigger, Some(npc)),
        None => {
            for text in level.data.get(npc).iter().flat_map(|npc| &npc.say) {
                turn.emit(|| Event::Said { who: Some(npc), text: text.clone() });
            }
        }
    }
}

/// Gives an answer, counted from 1, to a trigger's question.
pub fn choose(turn: &mut Turn, id: TriggerId, number: usize) -> Result<(), Refusal> {
    let level = turn.level;
    let trigger = level.trigger(id).ok_or(Refusal::NoQuestion)?;
    let choice = trigger.choice.get(number.wrapping_sub(1)).ok_or(Refusal::NoSuchChoice(number))?;
    if !may_choose(level, turn.world, id, choice) {
        return Err(Refusal::ChoiceClosed(number));
    }
    if trigger.fires_once() && choice.steps.iter().any(Step::changes_something) {
        turn.world.overrides.set(Override::Answered(id));
    }
    let speaker = id.npc.and_then(|npc| level.role(npc).npc()).or_else(|| npc_beside(turn, id, trigger));
    run_steps(turn, id, &choice.steps, speaker);
    Ok(())
}

/// The NPC beside the hero that a floor's `talk` trigger speaks for.
fn npc_beside(turn: &Turn, id: TriggerId, trigger: &Trigger) -> Option<Id<NpcData>> {
    let (level, world) = (turn.level, &*turn.world);
    let mut beside = level.entities_on(world, id.floor).filter(|&entity| {
        level.place_of(world, entity).pos.distance(world.at.pos) == 1
            && trigger.at.as_ref().is_none_or(|at| at.contains(level.mark(entity)))
    });
    beside.find_map(|entity| level.role(entity).npc()).filter(|_| trigger.on == Moment::Talk)
}

fn run(turn: &mut Turn, id: TriggerId, trigger: &Trigger, speaker: Option<Id<NpcData>>) {
    if turn.world.outcome.is_some() {
        return;
    }
    let fires_once = trigger.fires_once();
    if !(fires_once && turn.world.overrides.contains(Override::Fired(id))) {
        if fires_once {
            turn.world.overrides.set(Override::Fired(id));
        }
        run_steps(turn, id, &trigger.steps, speaker);
    }
    if !trigger.choice.is_empty() && turn.world.asking.is_none() && turn.world.outcome.is_none() {
        turn.world.asking = Some(id);
        turn.emit(|| Event::Asked);
    }
}

fn run_steps(turn: &mut Turn, id: TriggerId, steps: &[Step], speaker: Option<Id<NpcData>>) {
    let cause =
        Cause { scale: scale_of(turn.level, id), floor: id.floor, npc: id.npc, speaker, target: None };
    for step in steps {
        apply(turn, step.effects(), &cause);
    }
}

//! What monsters do with their turns: sleep, patrol, chase and flee.

use super::blows::{rates, strike_hero};
use super::creatures::kind;
use super::turn::CaveTurn;
use crate::content::{Habit, MonsterData};
use crate::grid::{ChaseGoal, FleeGoal, Pos};
use crate::rules::combat::Foe;
use crate::rules::command::{CaveEvent, CaveView, Event};
use crate::rules::world::{Creature, Mind, Mood};
use crate::xdata::Id;

/// A patrol that could go straight on turns once in this many steps.
const TURN_CHANCE: u32 = 6;

/// Lets the monsters answer what the hero has done, and returns one that has come into view.
/// The new view is inserted among the events at `view_at`.
pub fn pass_turn(cave: &mut CaveTurn, view_at: usize) -> Option<Id<MonsterData>> {
    if cave.is_over() {
        return None;
    }
    cave.was_seen.clear();
    cave.was_seen.extend(cave.creatures.iter().map(|creature| cave.state.sees(creature.pos)));
    cave.look();
    for distances in [&mut cave.pursuit, &mut cave.flank, &mut cave.refuge] {
        distances.is_filled = false;
    }
    for index in 0..cave.creatures.len() {
        take_turn(cave, index);
    }
    cave.state.ties = cave.state.ties.next_turn();
    cave.note_sleepers();
    let view = cave
        .turn
        .events
        .is_some()
        .then(|| CaveView { cells: cave.view.clone(), creatures: cave.known().collect() });
    if let Some((view, events)) = view.zip(cave.turn.events.as_mut()) {
        events.insert(view_at, Event::Cave(CaveEvent::Seen(view.into())));
    }
    // A sleeper that is remembered counts as seen, and so is no news.
    cave.creatures.iter().zip(&cave.was_seen).find_map(|(creature, &was_seen)| {
        (!was_seen && cave.state.sees(creature.pos))
            .then(|| Some(cave.turn.level.role(creature.entity).foe()?.id))?
    })
}

/// A monster strikes only if the hero could see it, awake and hostile, before choosing this turn's action.
/// So nothing hits from round a corner, and exploring can always stop in time.
fn take_turn(cave: &mut CaveTurn, index: usize) {
    let Some((foe, habit)) = kind(cave.turn.level, cave.creatures[index].entity) else { return };
    if cave.is_over() || !update_mood(cave, index, foe, habit) {
        return;
    }
    let ((cost, gain), mind) =
        (rates(cave.rules, &cave.turn.world.hero, foe), &mut cave.creatures[index].mind);
    let energy = mind.energy.min(cost - 1) + gain;
    mind.energy = energy % cost;
    for _ in 0..energy / cost {
        let creature = cave.creatures[index];
        let is_beside = cave.rules.steps().distance(creature.pos, cave.hero_at()) <= 1;
        let step = match creature.mind.mood {
            _ if cave.is_over() => return,
            Mood::Asleep | Mood::Calm => patrol(cave, index, habit),
            Mood::Alert(_) if creature.is_fleeing(foe, habit) => flee(cave, creature.pos),
            Mood::Alert(_) if is_beside => None,
            Mood::Alert(_) => chase(cave, creature.pos),
        };
        match step {
            Some(pos) => {
                let shoved = cave.occupant(pos);
                if let Some(other) = shoved {
                    cave.creatures[other].pos = creature.pos;
                }
                (cave.taken[creature.pos], cave.taken[pos]) = (shoved.is_some(), true);
                cave.creatures[index].pos = pos;
            }
            // A fleeing monster with nowhere to go turns and fights.
            None if is_beside && cave.was_seen[index] && creature.is_alert() => strike_hero(cave, index, foe),
            None => {}
        }
    }
}

/// Changes a monster's mood by what it sees, and returns whether it goes on to act. Noticing the hero takes its turn.
fn update_mood(cave: &mut CaveTurn, index: usize, foe: &Foe, habit: &Habit) -> bool {
    let Creature { pos, mind: Mind { mood, lair, .. }, .. } = cave.creatures[index];
    let is_in_view = cave.state.sees(pos);
    let is_near = is_in_view && pos.is_within(habit.sight, cave.hero_at());
    let (mood, lair, notices) = match mood {
        Mood::Asleep if is_near && cave.state.rng.chance(habit.wake) => (Mood::Alert(0), lair, true),
        Mood::Calm if is_near => (Mood::Alert(0), lair, true),
        Mood::Alert(_) if is_in_view => (Mood::Alert(0), lair, false),
        Mood::Alert(turns) if turns < habit.chase => (Mood::Alert(turns + 1), lair, false),
        Mood::Alert(_) => (Mood::Calm, pos, false),
        Mood::Asleep | Mood::Calm => (mood, lair, false),
    };
    let mind = &mut cave.creatures[index].mind;
    (mind.mood, mind.lair) = (mood, lair);
    if notices {
        cave.emit(CaveEvent::Noticed(foe.id));
    }
    !notices && mood != Mood::Asleep
}

fn is_free(cave: &CaveTurn, pos: Pos) -> bool {
    cave.pursuit.map.is_open(pos) && !cave.taken[pos] && pos != cave.hero_at()
}

/// Straight on, mostly, and never far from its lair.
fn patrol(cave: &mut CaveTurn, index: usize, habit: &Habit) -> Option<Pos> {
    let (Creature { pos, mind, .. }, steps) = (cave.creatures[index], cave.rules.steps().steps());
    let may_go = |cave: &CaveTurn, heading: usize| {
        let to = pos.by(steps[heading % steps.len()]);
        (is_free(cave, to) && to.is_within(habit.patrol, mind.lair)).then_some((heading % steps.len(), to))
    };
    let (heading, to) =
        may_go(cave, mind.heading.into()).filter(|_| cave.state.rng.roll(TURN_CHANCE) > 0).or_else(|| {
            let first = cave.state.rng.roll(steps.len() as u32) as usize;
            (first..first + steps.len()).find_map(|heading| may_go(cave, heading))
        })?;
    cave.creatures[index].mind.heading = heading as u8;
    Some(to)
}

/// The long way round if others hold the short one, so that a pack surrounds the hero.
/// With no way round, it changes places with a monster that is not chasing too.
fn chase(cave: &mut CaveTurn, from: Pos) -> Option<Pos> {
    if !std::mem::replace(&mut cave.flank.is_filled, true) {
        let (chase_goal, steps, map) = (cave.chase_goal(), cave.rules.steps(), &mut cave.flank.map);
        let settled = cave.creatures.iter().filter(|creature| {
            cave.taken[creature.pos]
                && (creature.mind.mood == Mood::Asleep || steps.distance(creature.pos, chase_goal.at) == 1)
        });
        for creature in settled.clone() {
            map.set_open(creature.pos, false);
        }
        map.fill(&chase_goal);
        for creature in settled {
            map.set_open(creature.pos, cave.pursuit.map.is_open(creature.pos));
        }
    }
    cave.pursuit();
    let map = if cave.flank.map.distance(from).is_some() { &cave.flank.map } else { &cave.pursuit.map };
    let gives_way = |pos| {
        let other = cave.occupant(pos).map(|other| cave.creatures[other]);
        let other = other.and_then(|other| Some((other, kind(cave.turn.level, other.entity)?)));
        other.is_some_and(|(other, (foe, habit))| !other.is_alert() || other.is_fleeing(foe, habit))
    };
    let free = map.downhill(from, cave.state.ties, |pos| is_free(cave, pos));
    free.or_else(|| map.downhill(from, cave.state.ties, gives_way))
}

fn flee(cave: &mut CaveTurn, from: Pos) -> Option<Pos> {
    if !std::mem::replace(&mut cave.refuge.is_filled, true) {
        cave.pursuit();
        let (ChaseGoal { at, within }, map) = (cave.chase_goal(), &mut cave.refuge.map);
        map.set_open(at, false);
        map.fill(&FleeGoal { danger: &cave.pursuit.map, safe: within });
        map.set_open(at, cave.pursuit.map.is_open(at));
    }
    cave.pursuit.map.distance(from)?;
    cave.refuge.map.downhill(from, cave.state.ties, |pos| is_free(cave, pos))
}

//! The one function that applies effects, whatever they come from.

use std::collections::BTreeSet;

use super::turn::Turn;
use crate::content::{Effect, Ending, HeroEffect, NpcData, Power, Stat};
use crate::rules::command::Event;
use crate::rules::hero::Scale;
use crate::rules::world::{EntityId, Outcome, Override, Place, Terrain};
use crate::xdata::Id;

/// Where some effects come from, as far as that changes what they do.
#[derive(Clone, Copy)]
pub struct Cause {
    /// Scales their amounts.
    pub scale: Scale,
    /// The floor of the characters that they name, unless they name another.
    pub floor: u16,
    /// The NPC whose own trigger it is. To that trigger, `@` means the NPC.
    pub npc: Option<EntityId>,
    /// Who says a line that names no speaker.
    pub speaker: Option<Id<NpcData>>,
    /// The cell that a power is aimed at.
    pub target: Option<Place>,
}

impl Cause {
    /// For effects that name no cell and are not scaled.
    pub const PLAIN: Self = Self { scale: Scale::NONE, floor: 0, npc: None, speaker: None, target: None };

    pub fn scaled(scale: Scale) -> Self {
        Self { scale, ..Self::PLAIN }
    }
}

/// Applies effects in order, until one of them ends the level. No effect sets off a trigger.
///
/// Changes to stats that follow one another count as one: they are reported together, and levels are gained after the last.
#[inline]
pub fn apply<'a>(turn: &mut Turn, effects: impl IntoIterator<Item = impl Into<Effect<'a>>>, cause: &Cause) {
    let layout = &turn.level.layout;
    let floor_of = |number: Option<u32>| number.map_or(Some(cause.floor), |number| layout.index(number));
    let mut effects = effects.into_iter().map(Into::into).peekable();
    while let Some(effect) = effects.next_if(|_| turn.world.outcome.is_none()) {
        match effect {
            Effect::Hero(effect) => {
                let before = turn.hero_before();
                change_hero(turn, effect, cause.scale);
                while let Some(&Effect::Hero(next)) = effects.peek()
                    && next.access().stat().and(effect.access().stat()).is_some()
                {
                    change_hero(turn, next, cause.scale);
                    effects.next();
                }
                turn.settle_hero(before);
                if turn.world.hero[Stat::Hp] == 0 {
                    turn.end(Outcome::Lost);
                }
            }
            Effect::Say { who, text } => {
                turn.emit(|| Event::Said { who: who.or(cause.speaker), text: text.clone() })
            }
            Effect::Open { floor, marks } => {
                let Some(floor) = floor_of(floor) else { continue };
                open(turn, floor, marks, cause.npc);
                // A `replace` in the same step may bring a gate new guards.
                if !matches!(effects.peek(), Some(Effect::Replace { .. })) {
                    open_gates(turn, floor);
                }
            }
            Effect::Replace { floor, old, new } => {
                let Some(floor) = floor_of(floor) else { continue };
                replace(turn, floor, old, new);
                open_gates(turn, floor);
            }
            Effect::Teleport { floor, mark } => {
                if let Some(to) = floor_of(floor).and_then(|floor| layout.find_mark(floor, mark)) {
                    turn.jump(to);
                }
            }
            Effect::Power(power) => match (power, cause.target) {
                (Power::Dig, Some(wall)) => {
                    turn.world.overrides.set(Override::Terrain(wall, Terrain::Floor));
                    turn.emit(|| Event::Dug(wall));
                }
                (Power::Blink, Some(to)) => turn.jump(to),
                (Power::Dig | Power::Blink, None) => {}
            },
            Effect::End(Ending::Win) => turn.end(Outcome::Won),
            Effect::End(Ending::Lose) => turn.end(Outcome::Lost),
        }
    }
}

#[inline]
fn change_hero(turn: &mut Turn, effect: HeroEffect, scale: Scale) {
    let events = &mut turn.events;
    turn.world.hero.apply_reporting(&turn.level.data, effect, scale, &mut |item, count| {
        if let Some(events) = events {
            events.push(if count < 0 {
                Event::Spent { item, count: -count }
            } else {
                Event::Got { item, count }
            });
        }
    });
}

fn open(turn: &mut Turn, floor: u16, marks: &str, npc: Option<EntityId>) {
    let level = turn.level;
    turn.remove_where(floor, |entity, _| {
        let drawn = level.layout.floor(floor).marks.get(level.entity(entity).place.pos);
        let is_named =
            marks.contains(level.mark(entity)) || drawn.is_some_and(|&drawn| marks.contains(drawn));
        level.role(entity).stands() && (is_named || npc == Some(entity) && marks.contains('@'))
    });
}

/// Clears the cells with the character `old`. Each then gets what the layout put there as `new`, or else a spawn of `new`.
fn replace(turn: &mut Turn, floor: u16, old: char, new: char) {
    let (level, world) = (turn.level, &*turn.world);
    let drawn = level.layout.floor(floor).marks.iter().filter(|&(_, &mark)| mark == old);
    let marked = level.entities_on(world, floor).filter(|&entity| level.mark(entity) == old);
    let places: BTreeSet<_> = drawn
        .map(|(pos, _)| Place { floor, pos })
        .chain(marked.map(|entity| level.entity(entity).place))
        .collect();
    turn.remove_where(floor, |entity, _| places.contains(&level.entity(entity).place));
    for place in places {
        let is_new = |&entity: &EntityId| level.mark(entity) == new;
        let was_placed = level.placed_at(place).any(|entity| is_new(&entity));
        let candidates = if was_placed { level.placed_at(place).len() } else { usize::MAX };
        for entity in level.possible_at(place).take(candidates).filter(is_new) {
            turn.world.show(entity);
            turn.emit(|| Event::Appeared(entity));
        }
    }
}

/// Opens each gate whose guards are gone. One gate may guard another.
#[inline]
pub fn open_gates(turn: &mut Turn, floor: u16) {
    while let Some(gate) = turn.level.gate_to_open(turn.world, floor) {
        turn.world.remove(gate);
        turn.emit(|| Event::Opened(gate));
    }
}

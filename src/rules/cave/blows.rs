//! Fights in a cave: one blow at a time, and wounds that stay.

use super::creatures::{kind, rules};
use super::turn::CaveTurn;
use crate::content::{CaveData, Stat, Trait};
use crate::rules::combat::{Exchange, Fight, Foe};
use crate::rules::command::{CaveEvent, Event};
use crate::rules::effects::{Cause, apply, defeat};
use crate::rules::hero::Hero;
use crate::rules::level::Level;
use crate::rules::number::percent;
use crate::rules::world::{Creature, Mind, Mood, Outcome};

/// The most that a monster does in one of the hero's turns, however fast it is.
pub const MAX_ACTS: i64 = 4;

/// The hero's rate of acting and a monster's.
pub fn rates(cave: &CaveData, hero: &Hero, foe: &Foe) -> (i64, i64) {
    let own = cave.base_speed.saturating_add(hero[Stat::Spd]).min(i64::MAX / (2 * MAX_ACTS));
    (own, cave.base_speed.saturating_add(foe.spd).min(own * MAX_ACTS))
}

/// How many times a monster acts in a hundred of the hero's turns.
pub fn pace(level: &Level, hero: &Hero, foe: &Foe) -> i64 {
    let (own, other) = rates(&rules(level), hero, foe);
    (i128::from(other) * 100 / i128::from(own)) as i64
}

/// What the hero's next blow does to a creature: more if it is asleep, unless it is sturdy.
pub fn next_blow(level: &Level, hero: &Hero, creature: &Creature, foe: &Foe) -> i64 {
    let is_ambush = creature.mind.mood == Mood::Asleep && !foe.traits.contains(&Trait::Sturdy);
    percent(Exchange::between(hero, foe).dealt, if is_ambush { rules(level).ambush } else { 100 })
}

/// How it would go to stand and trade blows with a creature alone, striking first. `None` if it cannot be hurt.
pub fn duel(level: &Level, hero: &Hero, creature: &Creature, foe: &Foe) -> Option<Fight> {
    let Exchange { dealt, taken, counter } = Exchange::between(hero, foe);
    let left = (creature.hp(foe) - next_blow(level, hero, creature, foe)).max(0);
    let more = left.saturating_add(dealt - 1).checked_div(dealt)?;
    let strikes = more.saturating_mul(pace(level, hero, foe)).saturating_add(50) / 100;
    let harm = strikes.saturating_mul(taken).saturating_add(counter.saturating_mul(more + 1));
    let damage = (harm - (hero[Stat::Shield] - creature.mind.dealt).max(0)).max(0);
    Some(Fight { damage: damage.saturating_add(hero[Stat::Poison]), rounds: more + 1 })
}

/// The hero's blow.
pub fn strike(cave: &mut CaveTurn, index: usize) {
    let (level, before) = (cave.turn.level, cave.creatures[index]);
    let (Creature { entity, pos: at, mind, .. }, hero) = (before, &cave.turn.world.hero);
    let Some((foe, habit)) = kind(level, entity) else { return };
    let (exchange, damage, monster) =
        (Exchange::between(hero, foe), next_blow(level, hero, &before, foe), foe.id);
    let mind = Mind { mood: Mood::Alert(0), ..mind };
    let after = Creature { wounds: before.wounds.saturating_add(damage), mind, ..before };
    cave.creatures[index] = after;
    cave.emit(CaveEvent::Struck { entity, monster, at, damage, ambush: damage > exchange.dealt });
    if exchange.counter > 0 {
        hurt_hero(cave, index, foe, exchange.counter);
    }
    if cave.is_over() {
        return;
    }
    if damage >= before.hp(foe) {
        slay(cave, index, foe);
    } else if after.is_fleeing(foe, habit) && !before.is_fleeing(foe, habit) {
        cave.emit(CaveEvent::Fled(monster));
    }
}

/// A monster's blow. One that hurts leaves its statuses.
pub fn strike_hero(cave: &mut CaveTurn, index: usize, foe: &Foe) {
    let taken = Exchange::between(&cave.turn.world.hero, foe).taken;
    if hurt_hero(cave, index, foe, taken) > 0 {
        apply(&mut cave.turn, foe.inflictions(), &Cause::PLAIN);
    }
}

/// Returns the HP lost. The shield takes as much off each monster as it would off a whole fight.
fn hurt_hero(cave: &mut CaveTurn, index: usize, foe: &Foe, amount: i64) -> i64 {
    let (Creature { entity, pos, mind, .. }, hero) = (&mut cave.creatures[index], &mut cave.turn.world.hero);
    let damage = (amount - (hero[Stat::Shield] - mind.dealt).max(0)).max(0);
    mind.dealt = mind.dealt.saturating_add(amount);
    hero.change(Stat::Hp, -damage);
    let hit = CaveEvent::Hit { entity: *entity, monster: foe.id, from: *pos, damage };
    cave.emit(hit);
    if cave.turn.world.hero[Stat::Hp] == 0 {
        cave.turn.end(Outcome::Lost);
    }
    damage
}

/// Ends a fight: poison hurts, short of the last HP, and the hero gets the rewards.
fn slay(cave: &mut CaveTurn, index: usize, foe: &Foe) {
    let Creature { entity, pos: at, mind, .. } = cave.creatures.remove(index);
    cave.taken[at] = cave.occupant(at).is_some();
    cave.emit(CaveEvent::Slain { entity, monster: foe.id, at });
    let (place, hero) = (cave.turn.world.at, &mut cave.turn.world.hero);
    let (poison, lost) =
        (hero[Stat::Poison].min(hero[Stat::Hp] - 1), (mind.dealt - hero[Stat::Shield]).max(0));
    if poison > 0 {
        hero.change(Stat::Hp, -poison);
        cave.turn.emit(|| Event::Hurt { at: place, damage: poison });
    }
    let rewards = foe.rewards(&cave.turn.world.hero, lost);
    defeat(&mut cave.turn, entity, foe, rewards);
}

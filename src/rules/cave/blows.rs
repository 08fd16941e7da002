//! Fights in a cave: one blow at a time, and wounds that stay.

use super::scene::CaveTurn;
use super::{CaveEvent, Creature, Mood};
use crate::content::{Stat, Trait};
use crate::rules::{Event, Exchange, Fight, Foe, Hero, Level, Outcome, percent};

impl Level {
    /// What the hero's next blow does to a creature: more if it is asleep, unless it is sturdy.
    pub fn next_blow(&self, hero: &Hero, creature: &Creature, foe: &Foe) -> i64 {
        let is_ambush = creature.mood == Mood::Asleep && !foe.traits.contains(&Trait::Sturdy);
        percent(Exchange::between(hero, foe).dealt, if is_ambush { self.cave().ambush } else { 100 })
    }

    /// How it would go to stand and trade blows with a creature alone, striking first. `None` if it cannot be hurt.
    pub fn duel(&self, hero: &Hero, creature: &Creature, foe: &Foe) -> Option<Fight> {
        let Exchange { dealt, taken, counter } = Exchange::between(hero, foe);
        let left = (creature.hp(foe) - self.next_blow(hero, creature, foe)).max(0);
        let more = left.saturating_add(dealt - 1).checked_div(dealt)?;
        let strikes = more.saturating_mul(self.pace(hero, foe)).saturating_add(50) / 100;
        let harm = strikes.saturating_mul(taken).saturating_add(counter.saturating_mul(more + 1));
        let damage = (harm - (hero[Stat::Shield] - creature.dealt).max(0)).max(0);
        Some(Fight { damage: damage.saturating_add(hero[Stat::Poison]), rounds: more + 1 })
    }
}

impl CaveTurn<'_> {
    pub fn strike(&mut self, index: usize) {
        let (level, before) = (self.turn.level, self.cave_state.creatures[index]);
        let (Creature { entity, pos: at, .. }, hero) = (before, &self.turn.world.hero);
        let Some((foe, habit)) = level.kind(entity) else { return };
        let (exchange, damage, monster) =
            (Exchange::between(hero, foe), level.next_blow(hero, &before, foe), foe.id);
        let after = Creature { wounds: before.wounds.saturating_add(damage), mood: Mood::Alert(0), ..before };
        self.cave_state.creatures[index] = after;
        self.emit(CaveEvent::Struck { entity, monster, at, damage, ambush: damage > exchange.dealt });
        if exchange.counter > 0 {
            self.hurt(index, foe, exchange.counter);
        }
        if self.is_over() {
        } else if damage >= before.hp(foe) {
            self.slay(index, foe);
        } else if after.is_fleeing(foe, habit) && !before.is_fleeing(foe, habit) {
            self.emit(CaveEvent::Fled(monster));
        }
    }

    /// A monster's blow. One that hurts leaves its statuses.
    pub fn suffer(&mut self, index: usize, foe: &Foe) {
        let taken = Exchange::between(&self.turn.world.hero, foe).taken;
        if self.hurt(index, foe, taken) > 0 && !self.is_over() && self.turn.world.hero[Stat::Immune] == 0 {
            self.turn
                .alter(|hero| foe.statuses().for_each(|(status, by)| hero[status] = hero[status].max(by)));
        }
    }

    /// Gives the HP lost. The shield takes as much off each monster as it would off a whole fight.
    fn hurt(&mut self, index: usize, foe: &Foe, amount: i64) -> i64 {
        let (creature, hero) = (&mut self.cave_state.creatures[index], &mut self.turn.world.hero);
        let damage = (amount - (hero[Stat::Shield] - creature.dealt).max(0)).max(0);
        creature.dealt = creature.dealt.saturating_add(amount);
        hero.change(Stat::Hp, -damage);
        let hit = CaveEvent::Hit { entity: creature.entity, monster: foe.id, from: creature.pos, damage };
        self.emit(hit);
        if self.turn.world.hero[Stat::Hp] == 0 {
            self.turn.end(Outcome::Lost);
        }
        damage
    }

    /// Ends a fight: poison takes its toll, short of the last HP, and the hero takes the spoils.
    fn slay(&mut self, index: usize, foe: &Foe) {
        let Creature { entity, pos: at, dealt, .. } = self.cave_state.creatures.remove(index);
        self.taken[at] = self.cave_state.creature_at(self.turn.level, at).is_some();
        self.emit(CaveEvent::Slain { entity, monster: foe.id, at });
        let (level, place, hero) = (self.turn.level, self.turn.world.at, &mut self.turn.world.hero);
        let (toll, lost) = (hero[Stat::Poison].min(hero[Stat::Hp] - 1), (dealt - hero[Stat::Shield]).max(0));
        if toll > 0 {
            hero.change(Stat::Hp, -toll);
            self.turn.emit(|| Event::Hurt { at: place, damage: toll });
        }
        let Some(monster) = level.data.get(foe.id) else { return };
        self.turn.alter(|hero| {
            Foe { traits: Vec::new(), ..foe.clone() }.settle(hero, lost);
            hero.change(Stat::Mogu, monster.mogu);
        });
        self.turn.give_all(&monster.give, level.scale(entity));
        if monster.is_final {
            self.turn.end(Outcome::Won);
        }
    }
}

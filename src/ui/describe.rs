//! Rules in the player's words: traits, effects and refusals.

use super::view::{View, number, say, signed};
use crate::content::{ItemData, MonsterData, Stat, StatChange, Trait};
use crate::game::Denial;
use crate::rules::{Refusal, Scale};
use crate::solver::SearchFailure;
use crate::xdata::{Id, Rgb};

impl View<'_> {
    pub fn trait_words(&self, rule: Trait) -> String {
        let (key, n) = match rule {
            Trait::Mimic => ("trait.mimic", 0),
            Trait::Sturdy => ("trait.sturdy", 0),
            Trait::Vampire { percent, heals: false } => ("trait.vampire", percent),
            Trait::Vampire { percent, heals: true } => ("trait.vampire-heals", percent),
            Trait::Pierce => ("trait.pierce", 0),
            Trait::MultiStrike { times } => ("trait.multi-strike", times),
            Trait::FirstStrike => ("trait.first-strike", 0),
            Trait::ArmorBreak { percent } => ("trait.armor-break", percent),
            Trait::Purify { times } => ("trait.purify", times),
            Trait::Counter { percent } => ("trait.counter", percent),
            Trait::FixedDamage { amount } => ("trait.fixed-damage", amount),
            Trait::Poison { amount } => ("trait.poison", amount),
            Trait::Weaken { percent } => ("trait.weaken", percent),
            Trait::Curse => ("trait.curse", 0),
            Trait::Zone { amount, range: 1 } => ("trait.zone-beside", amount),
            Trait::Zone { amount, range } => {
                return say!(self, "trait.zone", n = number(amount), range = range);
            }
            Trait::Pincer { percent } => ("trait.pincer", percent),
            Trait::Aura { percent } => ("trait.aura", percent),
        };
        say!(self, key, n = number(n))
    }

    /// What a status or a relic's bonus does at some strength. `None` for a plain number such as attack.
    pub fn status_words(&self, stat: Stat, strength: i64) -> Option<String> {
        let key = format!("status.{}", stat.name());
        self.texts.find(&key).map(|_| say!(self, &key, n = number(strength)))
    }

    /// "Attack +2", or for a status that it has come or gone.
    pub fn change_words(&self, stat: Stat, by: i64) -> String {
        match self.status_words(stat, by) {
            Some(words) if by > 0 => words,
            Some(_) if self.world.hero[stat] == 0 => say!(self, "effect.ended", stat = self.stat(stat)),
            _ => say!(self, "effect.add", stat = self.stat(stat), n = signed(by)),
        }
    }

    /// What an effect would do to the hero as things stand.
    pub fn effect_words(&self, effect: StatChange, scale: Scale) -> String {
        let stat = self.stat(effect.stat);
        let mut after = self.world.hero.clone();
        after.change_stats(&[effect], 1, scale);
        match (effect.set, after[effect.stat] - self.world.hero[effect.stat]) {
            (Some(0), _) if effect.add == 0 => say!(self, "effect.ends", stat = stat),
            (Some(_), _) => (self.status_words(effect.stat, after[effect.stat]))
                .unwrap_or_else(|| say!(self, "effect.set", stat = stat, n = number(after[effect.stat]))),
            (None, 0) if effect.percent != 0 => {
                say!(self, "effect.percent", stat = stat, n = signed(effect.percent))
            }
            (None, by) if by == 0 || effect.stat == Stat::Mp => {
                self.change_words(effect.stat, scale.of(effect.stat, effect.add).max(by))
            }
            (None, by) => self.change_words(effect.stat, by),
        }
    }

    /// "Potion", or "Potion x2".
    pub fn counted(&self, item: Id<ItemData>, count: i64) -> String {
        let name = self.name(item);
        if count == 1 { name.into() } else { say!(self, "item.counted", name = name, n = number(count)) }
    }

    /// The colour of a cost, by the share of the hero's HP that it takes.
    pub fn danger(&self, cost: Option<i64>) -> Rgb {
        let (hp, color) = (self.world.hero[Stat::Hp], self.color);
        match cost {
            Some(..=0) => color.good,
            Some(cost) if cost < hp / 10 => color.text,
            Some(cost) if cost < hp / 3 => color.gold,
            Some(cost) if cost < hp => color.warn,
            _ => color.bad,
        }
    }

    pub fn refusal_words(&self, refusal: Refusal) -> String {
        let key = match refusal {
            Refusal::Locked(key) => return say!(self, "refuse.locked", name = self.name(key)),
            Refusal::NotHeld(item) => return say!(self, "refuse.not-held", name = self.name(item)),
            Refusal::Unbeatable(foe) => return say!(self, "refuse.unbeatable", name = self.name(foe)),
            Refusal::Fatal { damage, hp, .. } | Refusal::Deadly { damage, hp } => {
                return say!(self, "refuse.fatal", n = number((damage - hp).saturating_add(1)));
            }
            Refusal::TooDear { stat, price, has } => {
                return say!(
                    self,
                    "refuse.too-dear",
                    stat = self.stat(stat),
                    n = number((price - has).max(1))
                );
            }
            Refusal::NotVisited(_) => "refuse.not-visited",
            Refusal::NoSafeWay(_) | Refusal::NoPath => "refuse.no-path",
            Refusal::Unseen => "cave.unseen",
            Refusal::Blocked | Refusal::OffMap => "refuse.blocked",
            Refusal::OneWay => "refuse.one-way",
            Refusal::Guarded => "refuse.guarded",
            Refusal::NotUsable(_) => "refuse.not-usable",
            Refusal::NotLearned(_) => "refuse.not-learned",
            Refusal::NoEffect => "refuse.no-effect",
            Refusal::NoTarget | Refusal::WhichWay => "refuse.no-target",
            Refusal::SoldOut(_) => "refuse.sold-out",
            Refusal::ChoiceClosed(_) => "refuse.choice-closed",
            Refusal::Over | Refusal::NotSold(_) | Refusal::NoQuestion | Refusal::NoSuchChoice(_) => {
                "refuse.not-now"
            }
        };
        say!(self, key)
    }

    /// Faults in the data keep their own words, which are for its designer.
    pub fn denial_words(&self, denial: &Denial) -> String {
        match denial {
            &Denial::Rule(Refusal::Unbeatable(monster)) => self.unbeatable_words(monster),
            &Denial::Rule(refusal) => self.refusal_words(refusal),
            Denial::Home(denial) => self.home_denial_words(denial),
            Denial::NothingToUndo => say!(self, "refuse.no-undo"),
            Denial::NothingToRedo => say!(self, "refuse.no-redo"),
            Denial::NoUndo => say!(self, "cave.no-undo"),
            Denial::NoHint => say!(self, "cave.no-hint"),
            Denial::NotInTower => say!(self, "refuse.not-in-tower"),
            Denial::Unwinnable { tower, failure, .. } => {
                say!(self, "refuse.unwinnable", name = self.name(*tower), why = self.failure_words(failure))
            }
            other => other.to_string(),
        }
    }

    /// How much attack the hero lacks for the nearest monster of a kind.
    fn unbeatable_words(&self, monster: Id<MonsterData>) -> String {
        let (level, world) = (self.level, self.world);
        let foes = level
            .entities_on(world, world.at.floor)
            .filter_map(|entity| Some((level.entity(entity).place.pos, level.foe(world, entity)?)));
        let same = foes.filter(|(_, foe)| foe.id == monster && foe.fight(&world.hero).is_none());
        let nearest =
            same.min_by_key(|(pos, _)| pos.x.abs_diff(world.at.pos.x) + pos.y.abs_diff(world.at.pos.y));
        match nearest.and_then(|(_, foe)| Some(foe.forecast(&world.hero).breakpoints.first()?.attack)) {
            Some(attack) => say!(self, "refuse.more-attack", n = number(attack), name = self.name(monster)),
            None => self.refusal_words(Refusal::Unbeatable(monster)),
        }
    }

    /// How far the best route got, and what stopped it.
    pub fn failure_words(&self, failure: &SearchFailure) -> String {
        let why = failure.cause.map(|cause| self.refusal_words(cause)).unwrap_or_default();
        say!(self, "hint.stuck", floor = failure.floor, why = why).trim_end().into()
    }
}

//! Stats, traits and effects as text, and the colours that they are shown in.

use std::cmp::Ordering;

use crate::content::{ItemData, Stat, StatChange, Trait};
use crate::rules::{Scale, short};
use crate::ui::state::view::{View, effective_stat, number, say, signed};
use crate::xdata::{Id, Rgb};

pub fn change_color(view: &View, stat: Stat, by: i64) -> Rgb {
    match stat {
        Stat::Poison | Stat::Weaken | Stat::Curse => {
            if by > 0 {
                view.color.magic
            } else {
                view.color.good
            }
        }
        _ if by < 0 => view.color.dim,
        Stat::Gold => view.color.gold,
        Stat::Mogu => view.color.warn,
        Stat::Mp | Stat::MaxMp => view.color.info,
        _ => view.color.good,
    }
}

pub fn trait_words(view: &View, rule: Trait) -> String {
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
            return say!(view, "trait.zone", n = number(amount), range = range);
        }
        Trait::Pincer { percent } => ("trait.pincer", percent),
        Trait::Aura { percent } => ("trait.aura", percent),
    };
    say!(view, key, n = number(n))
}

/// Describes a status or a relic's bonus at some strength. `None` for an ordinary stat such as attack.
pub fn status_words(view: &View, stat: Stat, strength: i64) -> Option<String> {
    let key = format!("status.{}", stat.name());
    view.texts.find(&key).map(|_| say!(view, &key, n = number(strength)))
}

/// "Attack +2", or for a status that it has come or gone.
pub fn change_words(view: &View, stat: Stat, by: i64) -> String {
    match status_words(view, stat, by) {
        Some(words) if by > 0 => words,
        Some(_) if view.world.hero[stat] == 0 => say!(view, "effect.ended", stat = view.stat(stat)),
        _ => say!(view, "effect.add", stat = view.stat(stat), n = signed(by)),
    }
}

/// Describes what an effect would do to the hero now.
pub fn effect_words(view: &View, effect: StatChange, scale: Scale) -> String {
    let stat = view.stat(effect.stat);
    let mut after = view.world.hero.clone();
    after.change_stats(&[effect], 1, scale);
    match (effect.set, after[effect.stat] - view.world.hero[effect.stat]) {
        (Some(0), _) if effect.add == 0 => say!(view, "effect.ends", stat = stat),
        (Some(_), _) => (status_words(view, effect.stat, after[effect.stat]))
            .unwrap_or_else(|| say!(view, "effect.set", stat = stat, n = number(after[effect.stat]))),
        (None, 0) if effect.percent != 0 => {
            say!(view, "effect.percent", stat = stat, n = signed(effect.percent))
        }
        (None, by) if by == 0 || effect.stat == Stat::Mp => {
            change_words(view, effect.stat, scale.of(effect.stat, effect.add).max(by))
        }
        (None, by) => change_words(view, effect.stat, by),
    }
}

/// "Potion", or "Potion x2".
pub fn counted_name(view: &View, item: Id<ItemData>, count: i64) -> String {
    let name = view.name(item);
    if count == 1 { name.into() } else { say!(view, "item.counted", name = name, n = number(count)) }
}

/// The colour of a cost, by the share of the hero's HP that it takes.
pub fn danger_color(view: &View, cost: Option<i64>) -> Rgb {
    let (hp, color) = (view.world.hero[Stat::Hp], view.color);
    match cost {
        Some(..=0) => color.good,
        Some(cost) if cost < hp / 10 => color.text,
        Some(cost) if cost < hp / 3 => color.gold,
        Some(cost) if cost < hp => color.warn,
        _ => color.bad,
    }
}

pub fn price_words(view: &View, stat: Stat, amount: i64) -> String {
    say!(view, "shop.price", n = number(amount), stat = view.stat(stat))
}

/// Two cells of a table, the first coloured by how it compares.
pub fn beside_par(view: &View, you: i64, par: i64) -> Vec<(String, Rgb)> {
    let tone = match you.cmp(&par) {
        Ordering::Less => view.color.warn,
        Ordering::Equal => view.color.text,
        Ordering::Greater => view.color.good,
    };
    vec![(short(you), tone), (short(par), view.color.dim)]
}

/// The hero's stat as it counts now, and its colour. Where weakness lowers it, the full value follows in brackets.
pub fn stat_value(view: &View, stat: Stat) -> (String, Rgb) {
    match (effective_stat(&view.world.hero, stat), view.world.hero[stat]) {
        (value, full) if value == full => (value.to_string(), view.color.text),
        (value, full) => (format!("{} ({})", number(value), number(full)), view.color.bad),
    }
}

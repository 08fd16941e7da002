//! What a hero's stats and items are worth in HP, found by trying the segment with a little more of each.

use std::collections::BTreeMap;

use crate::content::{ItemData, Keep, Stat};
use crate::rules::{self, Goal, Hero, Level, Role, Scale, WorldState};
use crate::solver::space::changing_stats;
use crate::xdata::Id;

/// One HP, in the unit that prices use.
pub const HP: i64 = 1024;
/// No price goes past this, so that no sum of them overflows.
const MAX_PRICE: i128 = 1 << 56;

/// The stats that are priced by trial, each with the least step to try.
const TRIALS: [(Stat, i64); 14] = [
    (Stat::Patk, 2),
    (Stat::Matk, 2),
    (Stat::Pdef, 2),
    (Stat::Mdef, 2),
    (Stat::Spd, 4),
    (Stat::Shield, 5),
    (Stat::Poison, 5),
    (Stat::Weaken, 10),
    (Stat::Curse, 1),
    (Stat::PotionBonus, 20),
    (Stat::GoldBonus, 20),
    (Stat::ExpBonus, 20),
    (Stat::Leech, 10),
    (Stat::Focus, 1),
];

/// What 0, 1, 2… keys of a kind are worth, in sixteenths of the first.
const KEYS: [i64; 9] = [0, 16, 29, 39, 47, 53, 57, 60, 62];

#[derive(Clone, Default)]
pub struct Prices {
    stats: Vec<(Stat, i64)>,
    items: Vec<(Id<ItemData>, i64)>,
    /// Keys by the price of the first; each further one is worth less.
    keys: Vec<(Id<ItemData>, i64)>,
    /// The cost of a usual fight.
    pub fight: i128,
    /// HP below this counts three times over, so that a route keeps some in hand.
    reserve: i64,
}

impl Prices {
    pub fn value(&self, hero: &Hero) -> i128 {
        let stats = self.stats.iter().map(|&(stat, price)| i128::from(hero[stat]) * i128::from(price));
        let items =
            self.items.iter().map(|&(item, price)| i128::from(hero.bag.count(item)) * i128::from(price));
        let keys = self.keys.iter().map(|&(key, price)| {
            let held = hero.bag.count(key).min(KEYS.len() as i64 - 1);
            i128::from(price) * i128::from(KEYS[held as usize])
        });
        let reserve = 2 * i128::from(hero[Stat::Hp].min(self.reserve)) * i128::from(HP);
        reserve + stats.sum::<i128>() + items.sum::<i128>() + (keys.sum::<i128>() >> 4)
    }

    /// What some amounts of stats are worth.
    pub fn of(&self, amounts: &[(Stat, i64)]) -> i128 {
        let price =
            |stat| self.stats.iter().find(|&&(priced, _)| priced == stat).map_or(0, |&(_, price)| price);
        amounts.iter().map(|&(stat, amount)| i128::from(price(stat)) * i128::from(amount)).sum()
    }

    /// What a change to a hero is worth.
    pub fn gain(&self, hero: &Hero, change: impl FnOnce(&mut Hero)) -> i128 {
        let mut after = hero.clone();
        change(&mut after);
        self.value(&after) - self.value(hero)
    }

    fn add_stat(&mut self, stat: Stat, price: i128) {
        add(&mut self.stats, stat, price);
    }

    fn add_share(&mut self, other: &Self, percent: i128) {
        for &(key, price) in other.keys.iter() {
            add(&mut self.keys, key, price.into());
        }
        self.fight = other.fight;
        for &(stat, price) in other.stats.iter() {
            add(&mut self.stats, stat, i128::from(price) * percent / 100);
        }
    }
}

fn add<K: PartialEq>(prices: &mut Vec<(K, i64)>, key: K, price: i128) {
    let clamp = |price: i128| price.clamp(-MAX_PRICE, MAX_PRICE) as i64;
    match prices.iter_mut().find(|(old, _)| *old == key) {
        Some((_, old)) => *old = clamp(i128::from(*old) + price),
        None if price != 0 => prices.push((key, clamp(price))),
        None => {}
    }
}

/// Prices a segment's states as the search goes on.
pub struct Evaluator<'a> {
    level: &'a Level,
    /// What a hero who has finished the segment is worth.
    pub at_end: Prices,
    /// The stats that anything here changes.
    changing_stats_here: Vec<Stat>,
}

impl<'a> Evaluator<'a> {
    pub fn new(level: &'a Level, from: &WorldState, ahead: Option<&Level>) -> Self {
        let mut evaluator =
            Self { level, at_end: Prices::default(), changing_stats_here: stats_in_play(level) };
        let mut end = Prices::default();
        if level.layout.goal == Goal::Top {
            let tower = level.layout.tower.and_then(|tower| level.data.get(tower));
            let points = tower.map_or(&level.data.game().score[..], |tower| tower.points(&level.data));
            let per_hp =
                points.iter().find(|points| points.stat == Some(Stat::Hp)).map_or(0, |points| points.each);
            for points in points.iter().filter(|points| points.stat != Some(Stat::Hp)) {
                let price = i128::from(points.each) * i128::from(HP) / i128::from(per_hp.max(1));
                if let Some(stat) = points.stat {
                    end.add_stat(stat, price);
                }
                if let Some(item) = points.item {
                    add(&mut end.items, item, price);
                }
            }
        } else {
            // The floors to come are taken to be like the ones in sight.
            let model = ahead.unwrap_or(level);
            let whole = rules::begin(model, from.hero.clone(), None);
            let candidate = Simulation::new(model, &whole);
            end.add_share(&candidate.prices(&evaluator.changing_stats_here), FUTURE * segments_left(level));
            end.add_stat(Stat::Gold, candidate.gold);
            end.add_stat(Stat::Exp, exp_price(level, &end, &from.hero));
        }
        end.add_stat(Stat::Hp, HP.into());
        if level.layout.cloud {
            end.stats.retain(|&(stat, _)| stat != Stat::Gold);
            end.add_stat(Stat::Gold, best_deal(level, from, &end) / 3);
        }
        evaluator.at_end = end;
        evaluator
    }

    /// Prices for states about as far on as this one: their worth at the end, and on the way there.
    /// A narrow beam cannot back out of a dead end, so it `is_cautious`: it keeps HP in hand, and pays less for gems.
    pub fn prices_under_way(&self, world: &WorldState, is_cautious: bool) -> Prices {
        let mut prices = self.at_end.clone();
        if self.level.layout.goal == Goal::Onward && !self.level.layout.cloud {
            // What is left lying now can be fetched later, so the far future should not decide the order.
            let far = prices.stats.iter_mut().filter(|(stat, _)| *stat != Stat::Hp);
            for (_, price) in far {
                *price = (i128::from(*price) * 2 / 3 / segments_left(self.level)) as i64;
            }
        }
        let mut here = Simulation::new(self.level, world).prices(&self.changing_stats_here);
        here.add_stat(Stat::Exp, exp_price(self.level, &here, &world.hero));
        prices.add_share(&here, if is_cautious { PRESENT / 2 } else { PRESENT });
        if is_cautious {
            prices.reserve = (here.fight * RESERVE / i128::from(HP)).try_into().unwrap_or(i64::MAX);
        }
        if self.level.layout.goal == Goal::Top {
            prices.add_stat(Stat::Gold, best_deal(self.level, world, &prices) / 2);
        }
        prices
    }
}

/// How many segments a gem found now will serve in. In an endless tower, as many again as lie below.
fn segments_left(level: &Level) -> i128 {
    let Some(tower) = level.layout.tower.and_then(|tower| level.data.get(tower)) else { return 1 };
    let (floor, length) = (level.layout.number(level.layout.last()), tower.segment_length(&level.data));
    tower.top().map_or(floor.max(3 * length), |top| top.saturating_sub(floor)).div_ceil(length).max(1).into()
}

/// The percentage of a segment's prices that each later segment is taken to add.
const FUTURE: i128 = 100;
/// The percentage of the fights left in a segment that a route is taken to need.
const PRESENT: i128 = 80;
/// The HP to keep in hand, in usual fights.
const RESERVE: i128 = 30;

/// A dry run: the hero takes and fights everything that is left, from the bottom up, with HP to spare.
struct Simulation<'a> {
    level: &'a Level,
    world: &'a WorldState,
    /// No fight counts for more than this, since a route would go round it.
    cap: i64,
    /// The cost of a usual fight.
    fight: i128,
    /// The price of a piece of gold.
    gold: i128,
}

impl<'a> Simulation<'a> {
    fn new(level: &'a Level, world: &'a WorldState) -> Self {
        let mut trial = Self { level, world, cap: i64::MAX, fight: 0, gold: 0 };
        let mut costs = Vec::new();
        let end = trial.run(world.hero.clone(), &mut |damage| costs.push(damage));
        costs.retain(|&cost| cost > 0 && cost < i64::MAX);
        costs.sort_unstable();
        let usual = costs.get(costs.len() / 2).copied().unwrap_or(1);
        let gold = i128::from(end[Stat::Gold] - world.hero[Stat::Gold]).max(1);
        trial.cap = usual.saturating_mul(20);
        trial.fight = i128::from(usual) * i128::from(HP);
        trial.gold = trial.fight * costs.len() as i128 / gold / 3;
        trial
    }

    fn run(&self, mut hero: Hero, pay: &mut impl FnMut(i64)) -> Hero {
        let (level, actor) = (self.level, self.level.data.hero());
        let statuses = [Stat::Poison, Stat::Weaken, Stat::Curse].map(|status| (status, hero[status]));
        let hp = hero[Stat::Hp];
        for entity in self.world.entities() {
            match *level.role(entity) {
                Role::Monster(ref foe) => {
                    hero[Stat::Hp] = hp;
                    let damage = foe.fight(&hero).map_or(self.cap, |fight| fight.damage.min(self.cap));
                    for effect in foe.rewards(&hero, damage.min(i64::MAX / 2)) {
                        hero.apply(&level.data, effect, Scale::NONE);
                    }
                    pay(damage - (hero[Stat::Hp] - hp));
                    for (status, strength) in statuses {
                        hero[status] = strength;
                    }
                    hero.level_up(actor);
                }
                Role::Item { item, one_of: false, .. } => {
                    let item = level.data.get(item);
                    let item = item.filter(|item| matches!(item.kept(), None | Some(Keep::Borrowed)));
                    let effects = item.map(|item| &item.effect);
                    hero[Stat::Hp] = hp;
                    hero.change_stats(effects.map_or(&[], |effects| effects), 1, level.scale(entity));
                    pay(hp - hero[Stat::Hp]);
                }
                _ => {}
            }
        }
        hero
    }

    fn outcome(&self, hero: Hero) -> i128 {
        let mut paid = 0_i128;
        let end = self.run(hero, &mut |damage| paid += i128::from(damage));
        i128::from(end[Stat::Gold]).saturating_mul(self.gold).saturating_sub(paid * i128::from(HP))
    }

    fn prices(&self, changing_stats_here: &[Stat]) -> Prices {
        let (hero, mut prices) = (&self.world.hero, Prices::default());
        let base = self.outcome(hero.clone());
        for (stat, least) in TRIALS.into_iter().filter(|(stat, _)| changing_stats_here.contains(stat)) {
            let is_status = matches!(stat, Stat::Poison | Stat::Weaken | Stat::Curse | Stat::Focus);
            let step = if is_status { least } else { least.max(hero[stat] / 12) };
            let with = |value: i64| {
                let mut other = hero.clone();
                other[stat] = value;
                if value == hero[stat] { base } else { self.outcome(other) }
            };
            let from = if is_status { 0 } else { hero[stat] };
            let price = with(from.saturating_add(step)).saturating_sub(with(from)) / i128::from(step);
            prices.add_stat(stat, if is_status { price } else { price.max(HP.into()) });
        }
        // Neither shows in a dry run; both are worth a few fights.
        for stat in
            [Stat::Levitate, Stat::Immune].into_iter().filter(|stat| changing_stats_here.contains(stat))
        {
            prices.add_stat(stat, self.fight * 3);
        }
        self.price_keys(&mut prices);
        prices.fight = self.fight;
        prices
    }

    /// A key is worth about the fight that its door spares, and a rarer door hides more.
    fn price_keys(&self, prices: &mut Prices) {
        let mut doors = BTreeMap::new();
        for entity in self.world.entities() {
            if let Role::Door(key) = *self.level.role(entity) {
                *doors.entry(key).or_insert(0_i128) += 1;
            }
        }
        let most = doors.values().copied().max().unwrap_or(1);
        for (key, count) in doors {
            let is_permanent = self.level.data.get(key).is_some_and(|key| key.keep == Some(Keep::Permanent));
            if !is_permanent {
                add(&mut prices.keys, key, self.fight * KEY * (100 * most / count).isqrt() / 1000);
            }
        }
    }
}

/// A common key's price, as a percentage of a usual fight.
const KEY: i128 = 60;

fn exp_price(level: &Level, prices: &Prices, hero: &Hero) -> i128 {
    let actor = level.data.hero();
    let level = prices.gain(hero, |hero| hero.change_stats(&actor.level_up, 1, Scale::NONE));
    hero.exp_needed(actor).map_or(0, |needed| level / i128::from(needed))
}

/// The most that a piece of gold buys in the segment's shops.
fn best_deal(level: &Level, world: &WorldState, prices: &Prices) -> i128 {
    let deals = world
        .entities()
        .filter(|&entity| matches!(level.role(entity), Role::Shop(_)))
        .flat_map(|shop| rules::deals(level, world, shop));
    let rate = deals.filter(|deal| deal.offer.currency() == Stat::Gold).map(|deal| {
        let gain = prices.gain(&world.hero, |hero| {
            *hero = hero.after(&level.data, deal.offer.effects(), deal.scale);
        });
        gain / i128::from(deal.price.max(1))
    });
    rate.max().unwrap_or(0).max(0)
}

fn stats_in_play(level: &Level) -> Vec<Stat> {
    let mut stats = changing_stats(level);
    stats.extend(level.data.hero().level_up.iter().map(|effect| effect.stat));
    stats.sort_unstable();
    stats.dedup();
    stats
}

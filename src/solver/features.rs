//! What a level holds, as far as that decides how to search it and what a failed search proves.

use std::collections::BTreeSet;

use crate::content::{Condition, Give, ItemData, Keep, SkillData, Stat, StatChange, Step, Trait, Trigger};
use crate::rules::{Level, MAX_UNPACK, Role, WorldState};
use crate::xdata::Id;

/// The ways in which a level asks more than a plain search does.
#[derive(Clone, Copy, Default)]
pub struct SearchFeatures {
    /// The hero can come to cast a skill.
    pub has_skills: bool,
    /// A skill or tool can break walls or hop. No search tries every use of those.
    pub has_powers: bool,
    /// A door takes a permanent key that can be had. Par never spends one.
    pub has_side_vaults: bool,
    /// Taking an item or winning a free fight at once can be worse than leaving it.
    pub is_delicate: bool,
    /// More HP can be worse than less.
    pub counts_hp: bool,
}

impl SearchFeatures {
    pub fn new(level: &Level, from: &WorldState) -> Self {
        let data = &level.data;
        let (items, mut effects) = stock(level, from.hero.bag.iter().map(|(item, _)| item).collect());
        let skills = castable(level, from, &effects);
        effects.extend(&data.hero().level_up);
        effects.extend(skills.iter().flat_map(|skill| &skill.effect));
        let items = || items.iter().filter_map(|&item| data.get(item));
        let is_vault = |role: &Role| matches!(*role, Role::Door(key) if items().any(|item| item.id == key && item.keep == Some(Keep::Permanent)));
        let traits = || {
            roles(level).flat_map(|role| if let Role::Monster(foe) = role { &foe.traits[..] } else { &[] })
        };
        let counts_hp = traits().any(|rule| matches!(rule, Trait::Vampire { heals: true, .. }))
            || triggers(level).flat_map(two_edged).any(|test| test.stat == Some(Stat::Hp));
        Self {
            has_skills: !skills.is_empty(),
            has_powers: skills.iter().any(|skill| skill.power.is_some())
                || items().any(|item| item.power.is_some()),
            has_side_vaults: roles(level).any(is_vault),
            is_delicate: traits().any(punishes)
                || effects.iter().any(is_timed)
                || data.hero().level_up.iter().any(|effect| effect.percent != 0)
                || demanded_stats(level).any(is_fickle)
                || has_delicate_triggers(level),
            counts_hp,
        }
    }

    /// Whether a resourceful search could do more than a plain one.
    pub fn has_extras(self) -> bool {
        self.has_skills || self.has_powers || self.is_delicate
    }

    /// Whether a search that tried all its states has tried all that can matter.
    pub fn is_covered_by(self, resourceful: bool) -> bool {
        !self.has_powers && !self.has_side_vaults && (resourceful || !self.has_extras())
    }
}

fn roles(level: &Level) -> impl Iterator<Item = &Role> {
    (0..level.layout.entities.len()).map(|entity| level.role(entity))
}

/// The triggers of every floor and person.
fn triggers(level: &Level) -> impl Iterator<Item = &Trigger> {
    let people =
        roles(level).filter_map(|role| if let Role::Npc(npc) = *role { level.data.get(npc) } else { None });
    (0..=level.layout.last())
        .flat_map(|floor| level.triggers(floor))
        .chain(people.flat_map(|npc| &npc.trigger))
}

/// Whether some step of some trigger passes a test.
pub fn any_step(level: &Level, test: impl Fn(&Step) -> bool) -> bool {
    triggers(level).flat_map(Trigger::all_steps).any(test)
}

/// The characters that some `replace` changes, on any floor.
pub fn replaced_marks(level: &Level) -> BTreeSet<char> {
    triggers(level).flat_map(Trigger::all_steps).filter_map(|step| step.replace).collect()
}

/// Whether some trigger asks what is left on its floor.
pub fn counts_entities(level: &Level) -> bool {
    triggers(level).flat_map(Trigger::all_conditions).any(|test| test.cleared.is_some())
}

/// Every stat that something in a segment changes.
pub fn changing_stats(level: &Level) -> Vec<Stat> {
    stock(level, Vec::new()).1.iter().map(|effect| effect.stat).collect()
}

/// `items` and all the others that the hero can come by in a segment, and every effect that can befall the hero.
fn stock(level: &Level, mut items: Vec<Id<ItemData>>) -> (Vec<Id<ItemData>>, Vec<StatChange>) {
    let (data, mut effects) = (&level.data, Vec::new());
    let given = |gives: &[Give]| gives.iter().map(|give| give.item).collect::<Vec<_>>();
    let gain = |stat, add| StatChange { stat, add, percent: 0, set: None };
    for role in roles(level) {
        match *role {
            Role::Item { item, .. } => items.push(item),
            Role::Monster(ref foe) => {
                effects.extend(foe.statuses().map(|(status, strength)| gain(status, strength)));
                items.extend(data.get(foe.id).iter().flat_map(|monster| given(&monster.give)));
            }
            Role::Shop(shop) => {
                for offer in
                    data.get(shop).iter().flat_map(|shop| &shop.offers).filter_map(|&offer| data.get(offer))
                {
                    items.extend(given(&offer.give));
                    effects.extend(&offer.effect);
                }
            }
            _ => {}
        }
    }
    for step in triggers(level).flat_map(Trigger::all_steps) {
        items.extend(step.give);
        // A choice's loss is a price, paid in full or not at all. Any other is `has_delicate_triggers`' concern.
        effects.extend(step.stat.map(|stat| gain(stat, step.add.max(0))));
    }
    let mut known = Vec::new();
    while let Some(id) = items.pop() {
        if let Some(item) = data.get(id).filter(|item| !known.contains(&item.id)) {
            known.push(item.id);
            items.extend(given(&item.give));
            effects.extend(&item.effect);
        }
    }
    (known, effects)
}

/// The skills that the hero could know and pay for after beating everything here.
fn castable<'a>(level: &'a Level, from: &WorldState, effects: &[StatChange]) -> Vec<&'a SkillData> {
    let (data, mut hero) = (&level.data, from.hero.clone());
    let teaches =
        |effect: &StatChange| matches!(effect.stat, Stat::Exp | Stat::ExpBonus | Stat::Level | Stat::MaxMp);
    let revives = any_step(level, |step| step.replace.is_some());
    hero[Stat::Curse] = 0;
    for entity in 0..level.layout.entities.len() {
        if let Role::Monster(foe) = level.role(entity) {
            let times = if revives { i64::MAX } else { from.present.contains(entity).into() };
            hero.change(Stat::Exp, foe.reward(&hero).1.saturating_mul(times));
        }
    }
    hero.level_up(data.hero());
    if effects.iter().any(teaches) {
        (hero[Stat::Level], hero[Stat::MaxMp]) = (i64::MAX, i64::MAX);
    }
    hero.skills(data).filter(|skill| skill.mp <= hero[Stat::MaxMp]).collect()
}

/// The stats that shops take as payment, and that choices take or ask for.
fn demanded_stats(level: &Level) -> impl Iterator<Item = Stat> {
    let data = &level.data;
    let shops =
        roles(level).filter_map(|role| if let Role::Shop(shop) = *role { data.get(shop) } else { None });
    let offers = shops.flat_map(|shop| &shop.offers).filter_map(|&offer| data.get(offer));
    let of_choices = triggers(level).flat_map(|trigger| &trigger.choice).flat_map(|choice| {
        let taken = choice.steps.iter().filter(|step| step.add < 0).filter_map(|step| step.stat);
        taken.chain(choice.conditions.iter().filter_map(|test| test.stat))
    });
    offers.map(|offer| offer.currency()).chain(of_choices)
}

/// Whether the order of fights decides how much of a stat the hero has to spend. Levels use up exp, a fight uses up
/// focus, and statuses do not stack.
fn is_fickle(stat: Stat) -> bool {
    matches!(stat, Stat::Exp | Stat::Level | Stat::MaxMp | Stat::Immune) || is_status(stat)
}

fn is_status(stat: Stat) -> bool {
    matches!(stat, Stat::Poison | Stat::Weaken | Stat::Curse | Stat::Focus)
}

/// Whether an entity is no item, or one that is never worse for being taken at once.
pub fn is_gift(level: &Level, role: &Role) -> bool {
    let Role::Item { item, .. } = *role else { return true };
    let mut unpacked = 0;
    let mut inside = vec![item];
    while let Some(item) = inside.pop().and_then(|item| level.data.get(item)) {
        let is_plain_gain = |effect: &StatChange| {
            effect.add >= 0 && effect.percent == 0 && effect.set.is_none() && !is_status(effect.stat)
        };
        unpacked += 1;
        if unpacked > MAX_UNPACK
            || item.only_if_needed
            || !item.is_usable() && !item.effect.iter().all(is_plain_gain)
        {
            return false;
        }
        inside.extend(item.give.iter().map(|give| give.item));
    }
    true
}

/// Whether a trait turns the hero's own strength or health against the hero.
fn punishes(rule: &Trait) -> bool {
    use Trait::{ArmorBreak, Counter, Mimic, Pincer, Purify, Vampire};
    matches!(
        rule,
        Mimic | Vampire { .. } | ArmorBreak { .. } | Purify { .. } | Counter { .. } | Pincer { .. }
    )
}

/// Whether other gains may be better taken after an effect than before it.
fn is_timed(effect: &StatChange) -> bool {
    let loses = effect.add < 0 || effect.percent < 0 || effect.set.is_some();
    matches!(effect.stat, Stat::Mp | Stat::PotionBonus | Stat::GoldBonus | Stat::ExpBonus)
        || loses && !is_status(effect.stat)
}

/// The conditions that the hero may be better off failing: any of the trigger's own, and a choice's `below`.
fn two_edged(trigger: &Trigger) -> impl Iterator<Item = &Condition> {
    let of_choices = trigger.choice.iter().flat_map(|choice| &choice.conditions);
    trigger.conditions.iter().chain(of_choices.filter(|test| test.below.is_some()))
}

fn has_delicate_triggers(level: &Level) -> bool {
    let measures = |test: &Condition| test.item.is_some() || test.stat.is_some() || test.cleared.is_some();
    let robs = |step: &Step| step.take.is_some() || step.add < 0;
    // What one `replace` brings, another changes only while it is still there.
    let brought: BTreeSet<char> =
        triggers(level).flat_map(Trigger::all_steps).filter_map(|step| step.with).collect();
    triggers(level).any(|trigger| two_edged(trigger).any(measures) || trigger.steps.iter().any(robs))
        || any_step(level, |step| step.replace.is_some_and(|old| brought.contains(&old)))
}

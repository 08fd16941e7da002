//! What a level holds, as far as that decides how to search it and what a failed search proves.

use std::collections::BTreeSet;

use crate::content::{
    Access, Condition, HeroEffect, ItemData, Keep, Resource, SkillData, Stat, Step, Trait, Trigger,
};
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
    pub has_vault_doors: bool,
    /// Taking an item or winning a free fight at once can be worse than leaving it.
    pub order_matters: bool,
    /// More HP can be worse than less.
    pub hp_can_hurt: bool,
    /// An entity stands where the level did not expect one, so the graph may not show all that it does.
    pub has_unexpected_entities: bool,
}

impl SearchFeatures {
    pub fn new(level: &Level, from: &WorldState) -> Self {
        let data = &level.data;
        let (items, mut effects) = obtainable(level, from.hero.bag.iter().map(|(item, _)| item).collect());
        let skills = castable(level, from, &effects);
        let level_up = data.hero().level_up.iter().map(|&change| HeroEffect::Change(change).access());
        effects.extend(level_up.clone());
        effects.extend(skills.iter().flat_map(|skill| skill.effects()).map(|effect| effect.access()));
        let items = || items.iter().filter_map(|&item| data.get(item));
        let is_vault = |role: &Role| matches!(*role, Role::Door(key) if items().any(|item| item.id == key && item.keep == Some(Keep::Permanent)));
        let traits = || {
            roles(level).flat_map(|role| if let Role::Monster(foe) = role { &foe.traits[..] } else { &[] })
        };
        let hp_can_hurt = traits().any(|rule| matches!(rule, Trait::Vampire { heals: true, .. }))
            || triggers(level).flat_map(conditions_worth_failing).any(|test| test.stat == Some(Stat::Hp));
        Self {
            has_skills: !skills.is_empty(),
            has_powers: effects.iter().any(|access| access.is_aimed),
            has_vault_doors: roles(level).any(is_vault),
            order_matters: traits().any(turns_stats_against_hero)
                || effects.iter().any(depends_on_timing)
                || level_up.clone().any(|access| access.reads.is_some())
                || demanded_stats(level).any(depends_on_fight_order)
                || has_order_dependent_triggers(level),
            hp_can_hurt,
            has_unexpected_entities: from
                .overrides
                .visitors()
                .iter()
                .any(|&(place, _)| !level.is_changeable(place)),
        }
    }

    /// Whether a resourceful search could do more than a plain one.
    pub fn needs_full_search(self) -> bool {
        self.has_skills || self.has_powers || self.order_matters
    }

    /// Whether a search that tried all its states has tried all that can matter.
    pub fn is_exhaustive(self, is_full_search: bool) -> bool {
        !self.has_powers
            && !self.has_vault_doors
            && !self.has_unexpected_entities
            && (is_full_search || !self.needs_full_search())
    }
}

fn roles(level: &Level) -> impl Iterator<Item = &Role> {
    level.roles().iter()
}

/// The triggers of every floor and person.
fn triggers(level: &Level) -> impl Iterator<Item = &Trigger> {
    let people =
        roles(level).filter_map(|role| if let Role::Npc(npc) = *role { level.data.get(npc) } else { None });
    (0..=level.layout.last())
        .flat_map(|floor| level.triggers(floor))
        .chain(people.flat_map(|npc| &npc.trigger))
}

/// What each effect of each trigger reads and writes.
pub fn trigger_accesses(level: &Level) -> impl Iterator<Item = Access<'_>> {
    triggers(level).flat_map(Trigger::accesses)
}

/// Whether some trigger asks what is left on its floor.
pub fn counts_entities(level: &Level) -> bool {
    triggers(level).flat_map(Trigger::all_conditions).any(|test| test.cleared.is_some())
}

/// Every stat that something in a segment changes.
pub fn changing_stats(level: &Level) -> Vec<Stat> {
    obtainable(level, Vec::new()).1.iter().filter_map(Access::stat).collect()
}

/// `items` and all the others that the hero can come by in a segment, and every effect that can befall the hero.
fn obtainable(level: &Level, mut items: Vec<Id<ItemData>>) -> (Vec<Id<ItemData>>, Vec<Access<'_>>) {
    let (data, mut effects) = (&level.data, Vec::new());
    for role in roles(level) {
        if let Role::Item { item, .. } = *role {
            items.push(item);
        } else if let Role::Monster(foe) = role {
            effects.extend(foe.inflictions().map(|effect| -> Access { effect.access() }));
            items.extend(foe.loot.iter().map(|give| give.item));
        } else if let Role::Shop(shop) = *role {
            let offers =
                data.get(shop).into_iter().flat_map(|shop| &shop.offers).filter_map(|&offer| data.get(offer));
            effects.extend(offers.flat_map(|offer| offer.effects()).map(HeroEffect::access));
        }
    }
    // A choice's loss is a price, paid in full or not at all. `has_order_dependent_triggers` looks at any other.
    let of_triggers =
        trigger_accesses(level).filter(|access| access.stat().is_some() || access.gift().is_some());
    effects.extend(of_triggers.map(|access| Access { may_lower: false, ..access }));
    items.extend(effects.iter().filter_map(Access::gift));
    let mut known = Vec::new();
    while let Some(id) = items.pop() {
        if let Some(item) = data.get(id).filter(|item| !known.contains(&item.id)) {
            known.push(item.id);
            for access in item.effects().map(|effect| effect.access()) {
                items.extend(access.gift());
                effects.push(access);
            }
        }
    }
    (known, effects)
}

/// The skills that the hero could know and pay for after beating everything here.
fn castable<'a>(level: &'a Level, from: &WorldState, effects: &[Access]) -> Vec<&'a SkillData> {
    let (data, mut hero) = (&level.data, from.hero.clone());
    let teaches = |access: &Access| {
        matches!(access.stat(), Some(Stat::Exp | Stat::ExpBonus | Stat::Level | Stat::MaxMp))
    };
    let revives = trigger_accesses(level).any(|access| access.replaces.is_some());
    hero[Stat::Curse] = 0;
    for (entity, role) in roles(level).enumerate() {
        if let Role::Monster(foe) = role {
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
        let taken = choice
            .steps
            .iter()
            .flat_map(Step::accesses)
            .filter(|access| access.may_lower)
            .filter_map(|access| access.stat());
        taken.chain(choice.conditions.iter().filter_map(|test| test.stat))
    });
    offers.map(|offer| offer.currency()).chain(of_choices)
}

/// Whether the order of fights decides how much of a stat the hero has to spend. Levels use up exp, a fight uses up
/// focus, and statuses do not stack.
fn depends_on_fight_order(stat: Stat) -> bool {
    matches!(stat, Stat::Exp | Stat::Level | Stat::MaxMp | Stat::Immune) || is_status(stat)
}

fn is_status(stat: Stat) -> bool {
    matches!(stat, Stat::Poison | Stat::Weaken | Stat::Curse | Stat::Focus)
}

/// Whether an entity is no item, or one that is never worse for being taken at once.
pub fn is_safe_pickup(level: &Level, role: &Role) -> bool {
    let Role::Item { item, .. } = *role else { return true };
    let mut unpacked = 0;
    let mut inside = vec![item];
    while let Some(item) = inside.pop().and_then(|item| level.data.get(item)) {
        let is_plain_gain = |access: Access| {
            !access.may_lower && access.reads.is_none() && !access.stat().is_some_and(is_status)
        };
        unpacked += 1;
        if unpacked > MAX_UNPACK
            || item.only_if_needed
            || !item.is_usable() && !item.effects().all(|effect| is_plain_gain(effect.access()))
        {
            return false;
        }
        inside.extend(item.give.iter().map(|give| give.item));
    }
    true
}

/// Whether a trait turns the hero's own strength or health against the hero.
fn turns_stats_against_hero(rule: &Trait) -> bool {
    use Trait::{ArmorBreak, Counter, Mimic, Pincer, Purify, Vampire};
    matches!(
        rule,
        Mimic | Vampire { .. } | ArmorBreak { .. } | Purify { .. } | Counter { .. } | Pincer { .. }
    )
}

/// Whether other gains may be better taken after an effect than before it.
fn depends_on_timing(access: &Access) -> bool {
    access.stat().is_some_and(|stat| {
        matches!(stat, Stat::Mp | Stat::PotionBonus | Stat::GoldBonus | Stat::ExpBonus)
            || access.may_lower && !is_status(stat)
    })
}

/// The conditions that the hero may be better off failing: any of the trigger's own, and a choice's `below`.
fn conditions_worth_failing(trigger: &Trigger) -> impl Iterator<Item = &Condition> {
    let of_choices = trigger.choice.iter().flat_map(|choice| &choice.conditions);
    trigger.conditions.iter().chain(of_choices.filter(|test| test.below.is_some()))
}

fn has_order_dependent_triggers(level: &Level) -> bool {
    let measures = |test: &Condition| test.item.is_some() || test.stat.is_some() || test.cleared.is_some();
    let takes_something = |step: &Step| {
        step.accesses().any(|access| matches!(access.costs(), Some(Resource::Item(_) | Resource::Stat(_))))
    };
    // What one `replace` brings, another changes only while it is still there.
    let (replaced, brought): (BTreeSet<char>, BTreeSet<char>) =
        trigger_accesses(level).filter_map(|access| access.replaces).unzip();
    triggers(level).any(|trigger| {
        conditions_worth_failing(trigger).any(measures) || trigger.steps.iter().any(takes_something)
    }) || !replaced.is_disjoint(&brought)
}

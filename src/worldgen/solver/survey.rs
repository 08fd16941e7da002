//! What a stage holds, as far as that decides how to search it.

use crate::rules::{MAX_UNPACK, Role, Stage};
use crate::xdata::Id;
use crate::xdata::defs::{Condition, Effect, Give, ItemData, Moment, Stat, Trait, Trigger};

/// The triggers of every floor and person.
fn triggers(stage: &Stage) -> impl Iterator<Item = &Trigger> {
    let people = (0..stage.layout.things.len()).filter_map(|thing| match *stage.role(thing) {
        Role::Npc(npc) => stage.data.get(npc),
        _ => None,
    });
    (0..=stage.layout.last())
        .flat_map(|floor| stage.triggers(floor))
        .chain(people.flat_map(|npc| &npc.trigger))
}

/// Every item that the hero can come by in a segment, and every stat that something there changes.
pub fn sources(stage: &Stage) -> (Vec<Id<ItemData>>, Vec<Stat>) {
    let data = &stage.data;
    let (mut items, mut stats) = (Vec::new(), Vec::new());
    let given = |gives: &[Give]| gives.iter().map(|give| give.item).collect::<Vec<_>>();
    let changed = |effects: &[Effect]| effects.iter().map(|effect| effect.stat).collect::<Vec<_>>();
    for thing in 0..stage.layout.things.len() {
        match *stage.role(thing) {
            Role::Item { item, .. } => items.push(item),
            Role::Monster(ref foe) => {
                stats.extend(foe.statuses().map(|(status, _)| status));
                items.extend(data.get(foe.id).iter().flat_map(|monster| given(&monster.give)));
            }
            Role::Shop(shop) => {
                for offer in
                    data.get(shop).iter().flat_map(|shop| &shop.offers).filter_map(|&offer| data.get(offer))
                {
                    items.extend(given(&offer.give));
                    stats.extend(changed(&offer.effect));
                }
            }
            _ => {}
        }
    }
    for step in triggers(stage).flat_map(Trigger::all_steps) {
        items.extend(step.give);
        stats.extend(step.stat);
    }
    let mut known = Vec::new();
    while let Some(id) = items.pop() {
        if let Some(item) = data.get(id).filter(|_| !known.contains(&id)) {
            known.push(id);
            items.extend(given(&item.give));
            stats.extend(changed(&item.effect));
        }
    }
    (known, stats)
}

/// Whether a thing is no item, or one that is never worse for being taken at once.
pub fn is_gift(stage: &Stage, role: &Role) -> bool {
    let Role::Item { item, .. } = *role else { return true };
    let mut unpacked = 0;
    let mut inside = vec![item];
    while let Some(item) = inside.pop().and_then(|item| stage.data.get(item)) {
        let is_plain_gain = |effect: &Effect| {
            let is_status = matches!(effect.stat, Stat::Poison | Stat::Weaken | Stat::Curse | Stat::Focus);
            effect.add >= 0 && effect.percent == 0 && effect.set.is_none() && !is_status
        };
        unpacked += 1;
        if unpacked > MAX_UNPACK || !item.is_usable() && !item.effect.iter().all(is_plain_gain) {
            return false;
        }
        inside.extend(item.give.iter().map(|give| give.item));
    }
    true
}

/// Whether more of every stat and item, sooner, is never worse here. Only then can a search rule a segment out.
pub fn is_monotone(stage: &Stage) -> bool {
    let punishes = |rule: &Trait| match rule {
        Trait::Mimic | Trait::Vampire { .. } | Trait::ArmorBreak { .. } | Trait::Purify { .. } => true,
        Trait::Counter { .. } | Trait::Pincer { .. } => true,
        _ => false,
    };
    let timed = |effect: &Effect| {
        matches!(effect.stat, Stat::Mp | Stat::PotionBonus | Stat::GoldBonus | Stat::ExpBonus)
    };
    for thing in 0..stage.layout.things.len() {
        match *stage.role(thing) {
            Role::Monster(ref foe) if foe.traits.iter().any(punishes) => return false,
            Role::Item { item, .. }
                if stage.data.get(item).is_some_and(|item| item.effect.iter().any(timed)) =>
            {
                return false;
            }
            _ => {}
        }
    }
    // A trigger that the hero cannot decline may take what is carried, or be avoided by carrying less.
    !triggers(stage).any(|trigger| {
        let forced = trigger.on != Moment::Talk;
        let tests = |test: &Condition| test.item.is_some() || test.stat.is_some() || test.cleared.is_some();
        trigger.all_conditions().any(|test| test.below.is_some())
            || trigger.conditions.iter().any(tests) && (forced || trigger.all_steps().next().is_some())
            || trigger.steps.iter().any(|step| step.take.is_some() || step.add < 0)
    })
}

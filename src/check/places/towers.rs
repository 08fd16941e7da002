//! Checks whether a tower has a template for every floor and something to put in every slot.

use std::collections::{BTreeMap, BTreeSet};

use crate::check::floors::map_view::{MapView, STAIRS};
use crate::check::report::{one_at_most, report};
use crate::content::{
    Data, FloorTemplateData, MAX_FLOOR, MonsterData, Pick, SlotData, TowerData, did_you_mean,
};
use crate::worldgen::likeness;
use crate::xdata::{Code, Diagnostic, Id, Place, quoted};

/// The slots that a tower must fill, each with a template that uses it.
type Needs = BTreeMap<Id<SlotData>, Id<FloorTemplateData>>;

/// The templates with one tag.
#[derive(Default)]
struct Pool {
    needs: Needs,
    /// Those with no way up.
    dead_ends: Vec<Id<FloorTemplateData>>,
}

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let (mut needs, mut pools): (BTreeMap<_, Needs>, BTreeMap<&str, Pool>) = Default::default();
    for template in data.templates.iter() {
        let view = MapView::template(data, template);
        let slots: Needs =
            view.legends_in_use().filter_map(|legend| Some((legend.slot?, template.id))).collect();
        let is_dead_end = is_dead_end(data, &view);
        for tag in &template.tags {
            let pool = pools.entry(tag).or_default();
            pool.needs.extend(&slots);
            pool.dead_ends.extend(is_dead_end.then_some(template.id));
        }
        needs.insert(template.id, slots);
    }
    slots(data, found);
    let mut empty = BTreeSet::new();
    for tower in data.towers.iter() {
        let place = data.place(tower.id);
        picks(&tower.pick, place, true, found);
        if tower.cave.is_none() && fixed_floors(tower, place, found) {
            gaps(tower, place, found);
        }
        if tower.route.is_some() && tower.cave.is_none() && tower.varies(data) {
            let message = format!("`{}` differs from seed to seed, so no one route wins it", tower.id);
            let help = "delete `route`, or use only fixed floors with no slots or pieces";
            report(found, Code::Conflict, place.field("route"), message, help);
        }
        draws(data, tower, &pools, found);
        let fixed =
            tower.floor.iter().map(|floor| floor.template).chain(tower.cloud).filter_map(|id| needs.get(&id));
        let drawn = tower.draw.iter().filter_map(|draw| Some(&pools.get(draw.tag.as_str())?.needs));
        unfilled(data, tower, fixed.chain(drawn).flatten(), &mut empty, found);
    }
}

fn is_dead_end(data: &Data, view: &MapView) -> bool {
    let ends = |monster| data.get(monster).is_none_or(|monster: &MonsterData| monster.is_final);
    !view.marks.contains(&STAIRS)
        && !view.legends_in_use().any(|legend| legend.floor.is_some() || legend.monster.is_some_and(ends))
        && !view.accesses(data).any(|access| access.ends.is_some() || access.floor.is_some())
}

fn picks(picks: &[Pick], owner: Place, needs_slot: bool, found: &mut Vec<Diagnostic>) {
    for (index, pick) in picks.iter().enumerate() {
        let place = owner.field("pick").item(index);
        one_at_most(place, &["monster", "item", "npc", "shop"], found);
        match (needs_slot, pick.slot) {
            (true, None) => report(
                found,
                Code::MissingField,
                place,
                "a tower's pick needs `slot`",
                "name the slot that it fills",
            ),
            (false, Some(_)) => report(
                found,
                Code::Conflict,
                place.field("slot"),
                "a slot's own pick names no slot",
                "delete it",
            ),
            _ => {}
        }
    }
}

fn slots(data: &Data, found: &mut Vec<Diagnostic>) {
    for slot in data.slots.iter() {
        picks(&slot.pick, data.place(slot.id), false, found);
        // Of the slots in a cycle, only the first by name reports it.
        let chain: Vec<_> = likeness(data, slot.id).collect();
        let place = data.place(slot.id).field("like");
        if chain.iter().skip(1).min() == Some(&slot.id) {
            let message = format!("slot `{}` is, by way of `like`, like itself", slot.id);
            report(found, Code::Cycle, place, message, "delete one `like` of the cycle");
        }
    }
}

/// Returns true if each fixed floor has a distinct number within the tower's height.
fn fixed_floors(tower: &TowerData, place: Place, found: &mut Vec<Diagnostic>) -> bool {
    let (before, mut taken) = (found.len(), BTreeMap::new());
    for (index, (number, _)) in tower.fixed_floors().enumerate() {
        let floor = place.field("floor").item(index);
        if let Some(first) = taken.insert(number, floor) {
            let message = format!("floor {number} is given twice");
            let fault =
                Diagnostic::new(Code::Duplicate, floor.location(), message, "give one of them another `at`");
            found.push(fault.with(first.location(), "first given here"));
            break;
        }
        if let Some(top) = tower.top().filter(|&top| number > top) {
            let message = format!("floor {number} is above the top of `{}`, which is {top}", tower.id);
            report(found, Code::OutOfRange, floor, message, "raise `floors`, or lower `at`");
            break;
        }
    }
    found.len() == before
}

fn gaps(tower: &TowerData, place: Place, found: &mut Vec<Diagnostic>) {
    let fixed = tower.fixed_floors().map(|(number, _)| (number, number));
    let solid =
        tower.draw.iter().filter(|draw| draw.every == 1).map(|draw| (draw.floors.first, draw.floors.last));
    let mut runs: Vec<(u32, u32)> = fixed.chain(solid).collect();
    runs.sort_unstable_by(|a, b| b.cmp(a));
    // Unbroken runs are skipped whole, so a tall tower costs no more than a short one.
    let (mut floor, top) = (1, tower.top().unwrap_or(2 * MAX_FLOOR));
    while floor <= top {
        if let Some((_, last)) = runs.pop_if(|(first, _)| *first <= floor) {
            floor = floor.max(last.saturating_add(1));
        } else if tower.draw.iter().any(|draw| draw.covers(floor)) {
            floor += 1;
        } else {
            let message = format!("nothing fills floor {floor} of `{}`", tower.id);
            let help = "add a `floor` with a template, or a `draw` whose `floors` cover it";
            return report(found, Code::EmptyFloor, place, message, help);
        }
    }
}

fn draws(data: &Data, tower: &TowerData, pools: &BTreeMap<&str, Pool>, found: &mut Vec<Diagnostic>) {
    for (index, draw) in tower.draw.iter().enumerate() {
        let Some(pool) = pools.get(draw.tag.as_str()) else {
            if data.templates.table().is_whole() {
                let place = data.place(tower.id).field("draw").item(index).field("tag");
                let message = format!("no template has the tag {}", quoted(&draw.tag));
                report(
                    found,
                    Code::EmptyFloor,
                    place,
                    message,
                    did_you_mean(&draw.tag, pools.keys().copied().take(1000)),
                );
            }
            continue;
        };
        // On the top floor, a slot may hold the monster that ends the tower.
        let only_top = tower.top().is_some_and(|top| draw.floors.first.max(draw.every) >= top);
        for &template in pool.dead_ends.iter().filter(|_| !only_top) {
            let message =
                format!("`{template}` has no stairs, but towers draw it by the tag {}", quoted(&draw.tag));
            report(found, Code::UnreachableStairs, data.place(template).field("rows"), message, "draw a `>`");
        }
    }
}

/// Each empty slot is reported for the first tower that meets it.
fn unfilled<'a>(
    data: &Data,
    tower: &TowerData,
    needs: impl Iterator<Item = (&'a Id<SlotData>, &'a Id<FloorTemplateData>)>,
    reported: &mut BTreeSet<Id<SlotData>>,
    found: &mut Vec<Diagnostic>,
) {
    // A pick whose slot is missing or misspelt has been reported, and may be the one that is wanted.
    let picked: Option<BTreeSet<_>> = tower.pick.iter().map(|pick| Some(data.get(pick.slot?)?.id)).collect();
    let Some(picked) = picked else { return };
    for (&slot, &template) in needs {
        let is_filled = |slot| {
            picked.contains(&slot) || data.get(slot).is_none_or(|slot: &SlotData| !slot.pick.is_empty())
        };
        let root = likeness(data, slot).last().unwrap_or(slot);
        let is_cycle = likeness(data, slot).filter(|&other| other == root).count() > 1;
        if !likeness(data, slot).any(is_filled) && !is_cycle && reported.insert(root) {
            let message =
                format!("`{}` has nothing to put in the slot `{slot}`, which `{template}` has", tower.id);
            let help =
                format!("give the tower a `pick` with slot=\"{root}\", or give that slot a pick of its own");
            let fault = Diagnostic::new(Code::EmptySlot, data.place(tower.id).location(), message, help);
            found.push(fault.with(data.place(slot).location(), "the slot"));
        }
    }
}

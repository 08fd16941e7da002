//! Checks that a cave's slots can be filled, and that it uses nothing that works only in a tower.

use std::collections::BTreeSet;

use crate::check::report::report;
use crate::content::{CaveData, Data, MonsterData, Pick, SlotData, TowerData};
use crate::worldgen::likeness;
use crate::xdata::{Code, Diagnostic, Id, Place};

pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let mut checked = BTreeSet::new();
    for (tower, cave) in data.towers.iter().filter_map(|tower| Some((tower, tower.cave.as_ref()?))) {
        let place = data.place(tower.id);
        fields(tower, cave, place, found);
        patches(data, cave, place.field("cave"), found);
        for (index, spawn) in cave.spawn.iter().enumerate() {
            let slots = [("slot", Some(spawn.slot)), ("guard", spawn.guard)];
            for (field, slot) in slots.into_iter().filter_map(|(field, slot)| Some((field, slot?))) {
                let at = place.field("cave").field("spawn").item(index).field(field);
                let picks = picks(data, tower, slot);
                // A misspelt slot has been reported, and may be the one that is wanted.
                let is_known = |slot: Option<Id<SlotData>>| slot.is_some_and(|slot| data.get(slot).is_some());
                if picks.is_empty()
                    && is_known(Some(slot))
                    && tower.pick.iter().all(|pick| is_known(pick.slot))
                {
                    let message = format!("`{}` has nothing to put in the slot `{slot}`", tower.id);
                    report(
                        found,
                        Code::EmptySlot,
                        at,
                        message,
                        format!("give it a `pick` with slot=\"{slot}\""),
                    );
                }
                for (pick, written) in picks {
                    if pick.npc.is_some() || pick.shop.is_some() || field == "guard" && pick.item.is_some() {
                        let what = if field == "guard" {
                            "a guard is a monster"
                        } else {
                            "a cave level holds only monsters and items"
                        };
                        let message = format!("{what}, but the slot `{slot}` can give something else");
                        let help = "use another slot; people and shops belong in the cave's `cloud`";
                        let fault = Diagnostic::new(Code::Conflict, at.location(), message, help);
                        found.push(fault.with(written.location(), "this pick"));
                    }
                    let monster = pick.monster.and_then(|id| data.get(id));
                    if let Some(monster) = monster.filter(|monster| checked.insert(monster.id)) {
                        traits(data, monster, written, found);
                    }
                }
            }
        }
    }
}

fn fields(tower: &TowerData, cave: &CaveData, place: Place, found: &mut Vec<Diagnostic>) {
    if ![4, 8].contains(&cave.neighbours) {
        let (at, message) = (place.field("cave").field("neighbours"), "a cell has 4 or 8 neighbours");
        report(found, Code::OutOfRange, at, message, "write 4, or 8 for diagonal steps");
    }
    if tower.floors.is_none() && !tower.endless {
        let message = format!("the cave `{}` has no depth", tower.id);
        report(found, Code::MissingField, place, message, "give it `floors`, or make it `endless`");
    }
    let given =
        [!tower.floor.is_empty(), !tower.draw.is_empty(), !tower.supply.is_empty(), tower.route.is_some()];
    for (field, _) in ["floor", "draw", "supply", "route"].into_iter().zip(given).filter(|&(_, given)| given)
    {
        let message = format!(
            "`{}` is a cave, whose levels are dug and never proven, so it has no use for `{field}`",
            tower.id
        );
        report(found, Code::Conflict, place.field(field), message, "delete it, or the tower's `cave`");
    }
}

fn patches(data: &Data, cave: &CaveData, place: Place, found: &mut Vec<Diagnostic>) {
    for (index, patch) in cave.patch.iter().enumerate() {
        if data.get(patch.tile).is_some_and(|tile| tile.key.is_some() || tile.one_way.is_some()) {
            let message = format!("`{}` is a door or a one-way tile, which a cave cannot have", patch.tile);
            let at = place.field("patch").item(index).field("tile");
            report(found, Code::Conflict, at, message, "use a plain or a solid tile");
        }
    }
}

/// The picks that fill a slot at one depth or another, each with where it is written.
fn picks<'a>(data: &'a Data, tower: &'a TowerData, slot: Id<SlotData>) -> Vec<(&'a Pick, Place<'a>)> {
    let placed = |picks: &'a [Pick], owner: Place<'a>| {
        picks.iter().enumerate().map(move |(index, pick)| (pick, owner.field("pick").item(index)))
    };
    let likes = likeness(data, slot).filter_map(|slot| data.get(slot));
    let mut choices = likes.flat_map(|slot| {
        let towers = placed(&tower.pick, data.place(tower.id)).filter(|(pick, _)| pick.slot == Some(slot.id));
        [towers.collect::<Vec<_>>(), placed(&slot.pick, data.place(slot.id)).collect()]
    });
    choices.find(|picks| !picks.is_empty()).unwrap_or_default()
}

fn traits(data: &Data, monster: &MonsterData, pick: Place, found: &mut Vec<Diagnostic>) {
    for (index, _) in monster.traits.iter().enumerate().filter(|(_, rule)| !rule.suits_cave()) {
        let message = format!(
            "this trait needs a tower's whole fight, but `{}` lives in a cave, where fights go blow by blow",
            monster.id
        );
        let help =
            "a cave monster may have mimic, sturdy, pierce, multi-strike, counter, poison, weaken and curse";
        let at = data.place(monster.id).field("trait").item(index).location();
        found.push(
            Diagnostic::new(Code::CaveTrait, at, message, help).with(pick.location(), "put in the cave here"),
        );
    }
}

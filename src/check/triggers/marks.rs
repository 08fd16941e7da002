//! Whether the characters and floors that steps, conditions and teleports name are there.

use std::collections::BTreeSet;

use super::Script;
use super::setting::{Overview, ScriptedFloor, TowerFloors};
use crate::check::plan::{ARRIVAL, BUILT_IN, STAIRS};
use crate::check::report;
use crate::content::{Access, Data, Legend, TileData};
use crate::xdata::{Code, Diagnostic, Place, Span, quoted};

/// Something that acts on a floor.
#[derive(Clone, Copy)]
enum Act<'a> {
    Effect { access: Access<'a>, is_npcs: bool },
    Warp(&'a Legend),
}

impl Act<'_> {
    fn floor(self) -> Option<u32> {
        match self {
            Self::Effect { access, .. } => access.floor,
            Self::Warp(legend) => legend.floor,
        }
    }

    /// Whether it names only characters that every floor has.
    fn fits_any_floor(self) -> bool {
        match self {
            Self::Effect { access, .. } => matches!(access.lands_on, Some(ARRIVAL | STAIRS)),
            Self::Warp(legend) => matches!(legend.to, Some(ARRIVAL | STAIRS)),
        }
    }
}

/// Passes over the `muddled` triggers, and gives the ids of the floors whose characters are misnamed.
pub fn check(
    overview: &Overview,
    muddled: &BTreeSet<Span>,
    found: &mut Vec<Diagnostic>,
) -> BTreeSet<&'static str> {
    let mut checker =
        Checker { data: overview.data, found, reported: BTreeSet::new(), misnamed: BTreeSet::new() };
    for floor_plan in &overview.floor_plans {
        for (act, place) in acts(floor_plan, muddled).filter(|(act, _)| act.floor().is_none()) {
            checker.on_floor(floor_plan, act, place);
        }
        for (test, place) in live(floor_plan, muddled).flat_map(Script::conditions) {
            let marks = test.cleared.iter().flat_map(|marks| marks.chars());
            marks.for_each(|mark| checker.standing(floor_plan, mark, "cleared", place));
        }
    }
    let afar = |floor_plan| {
        acts(floor_plan, muddled).filter_map(|(act, place)| Some((act.floor()?, act, place))).collect()
    };
    let far: Vec<Vec<_>> = overview.floor_plans.iter().map(afar).collect();
    for setting in &overview.settings {
        let fixed = setting.fixed.iter().map(|(&number, &floor_plan)| (Some(number), floor_plan));
        for (from, floor_plan) in fixed.chain(setting.roaming.iter().map(|&floor_plan| (None, floor_plan))) {
            for &(to, act, place) in &far[floor_plan] {
                if let Some((message, help)) = out_of_reach(overview.data, setting, from, to, act) {
                    checker.add(place.field("floor"), message, help);
                } else if let Some(&target) = setting.fixed.get(&to) {
                    checker.on_floor(&overview.floor_plans[target], act, place);
                }
            }
        }
    }
    checker.misnamed
}

fn live<'a>(floor_plan: &ScriptedFloor<'a>, muddled: &BTreeSet<Span>) -> impl Iterator<Item = Script<'a>> {
    let is_live =
        |&script: &Script| !floor_plan.lacks_cells(script) && !muddled.contains(&script.place.span());
    floor_plan.scripts.iter().copied().filter(is_live)
}

fn acts<'a>(
    floor_plan: &ScriptedFloor<'a>,
    muddled: &BTreeSet<Span>,
) -> impl Iterator<Item = (Act<'a>, Place<'a>)> {
    let steps = live(floor_plan, muddled).flat_map(|script| {
        let on_cells = script.accesses().filter(|(access, _)| access.names_cells());
        on_cells.map(move |(access, place)| (Act::Effect { access, is_npcs: script.is_npcs }, place))
    });
    let warps = floor_plan.legends().filter(|legend| legend.to.is_some());
    steps.chain(warps.map(|legend| (Act::Warp(legend), floor_plan.plan.legend_place(legend.char))))
}

/// Why something on the floor `from` of a tower, or on a floor with no fixed number, cannot act on floor `to`.
fn out_of_reach(
    data: &Data,
    setting: &TowerFloors,
    from: Option<u32>,
    to: u32,
    act: Act,
) -> Option<(String, &'static str)> {
    let (tower, id) = (setting.tower, setting.tower.id);
    let length = tower.segment.or(data.games.iter().next().map(|game| game.segment))?;
    let segment = |floor: u32| (floor - 1) / length;
    let top = tower.top().unwrap_or(u32::MAX);
    match from {
        _ if to > top => {
            Some((format!("`{id}` has no floor {to}: its top is {top}"), "name one of its floors"))
        }
        None if segment(top) > 0 => Some((
            format!("`{id}` may use this template in a segment that has no floor {to}"),
            "name another floor only from a fixed floor",
        )),
        Some(from) if segment(from) != segment(to) => Some((
            format!("floors {from} and {to} of `{id}` are in different segments"),
            "raise the tower's `segment` to hold both",
        )),
        _ if tower.fixed_template(to).is_none() && !act.fits_any_floor() => Some((
            format!("floor {to} of `{id}` is generated, so only its `@` and `>` are sure to be there"),
            "make it a fixed floor",
        )),
        _ => None,
    }
}

struct Checker<'a> {
    data: &'a Data,
    found: &'a mut Vec<Diagnostic>,
    /// A field is reported once, however many floors and towers share it.
    reported: BTreeSet<Span>,
    misnamed: BTreeSet<&'static str>,
}

impl Checker<'_> {
    fn add(&mut self, place: Place, message: String, help: impl Into<String>) {
        if self.reported.insert(place.span()) {
            report(self.found, Code::Conflict, place, message, help);
        }
    }

    fn on_floor(&mut self, floor_plan: &ScriptedFloor, act: Act, place: Place) {
        let before = self.found.len();
        self.names(floor_plan, act, place);
        self.misnamed.extend((self.found.len() > before).then_some(floor_plan.plan.id));
    }

    fn names(&mut self, floor_plan: &ScriptedFloor, act: Act, place: Place) {
        match act {
            // The check of legends reports a `to` that its own floor lacks.
            Act::Warp(&Legend { to: Some(to), floor, .. })
                if floor.is_some() || floor_plan.plan.marks.contains(&to) =>
            {
                self.landing(floor_plan, to, "to", place);
            }
            Act::Warp(_) => {}
            Act::Effect { access, is_npcs } => {
                for mark in access
                    .clears
                    .chars()
                    .filter(|&mark| !(is_npcs && mark == ARRIVAL && access.floor.is_none()))
                {
                    self.standing(floor_plan, mark, access.field, place);
                }
                if let Some(mark) = access.lands_on {
                    self.landing(floor_plan, mark, access.field, place);
                }
                let Some((old, mark)) = access.replaces else { return };
                self.is_there(floor_plan, old, access.field, place);
                if !BUILT_IN.contains(&mark) && floor_plan.plan.legend(mark).is_none() {
                    let message = format!("`{}` has no legend for {}", floor_plan.plan.id, shown(mark));
                    self.add(place.field("with"), message, "add one, or use `#` or `.`");
                }
            }
        }
    }

    fn is_there(&mut self, floor_plan: &ScriptedFloor, mark: char, field: &str, place: Place) -> bool {
        let is_there = floor_plan.marks.contains(&mark);
        if !is_there {
            let message =
                format!("`{field}` names {}, which `{}` does not have", shown(mark), floor_plan.plan.id);
            self.add(
                place.field(field),
                message,
                "draw that character in the rows, or name one that is there",
            );
        }
        is_there
    }

    /// The character must stand for something that can be removed.
    fn standing(&mut self, floor_plan: &ScriptedFloor, mark: char, field: &str, place: Place) {
        let stands = |legend: &Legend| {
            let blocks =
                |tile| self.data.get(tile).is_none_or(|tile: &TileData| tile.solid || tile.key.is_some());
            let ids = [
                legend.monster.is_some(),
                legend.item.is_some(),
                legend.npc.is_some(),
                legend.shop.is_some(),
            ];
            ids.contains(&true)
                || legend.slot.is_some()
                || legend.secret
                || legend.opens_after.is_some()
                || legend.tile.is_some_and(blocks)
        };
        let is_bare = floor_plan.plan.legend(mark).map_or(BUILT_IN.contains(&mark), |legend| !stands(legend));
        // `open` also clears what a `replace` has put on the cells.
        let is_filled = field == "open" && floor_plan.replaced.contains(&mark);
        if self.is_there(floor_plan, mark, field, place) && is_bare && !is_filled {
            let message = format!("`{field}` names {}, where nothing stands that could go", shown(mark));
            self.add(
                place.field(field),
                message,
                "name a door, a solid tile, a monster, an item or a person",
            );
        }
    }

    /// The character must be drawn on just one cell.
    fn landing(&mut self, floor_plan: &ScriptedFloor, mark: char, field: &str, place: Place) {
        let plan = floor_plan.plan;
        let is_chosen =
            plan.pieces.iter().flat_map(|piece| &piece.options).any(|option| option.contains(mark));
        let count = plan.counts.get(&mark).copied().unwrap_or(is_chosen.into());
        if self.is_there(floor_plan, mark, field, place) && count != 1 {
            let message =
                format!("`{field}` needs one cell, but `{}` draws {} {count} times", plan.id, shown(mark));
            self.add(
                place.field(field),
                message,
                "give the cell where the hero lands a character of its own",
            );
        }
    }
}

pub fn shown(mark: char) -> String {
    quoted(mark.encode_utf8(&mut [0; 4]))
}

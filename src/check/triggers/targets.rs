//! Checks whether the characters and floors that steps, conditions and teleports name are there.

use std::collections::BTreeSet;

use super::LocatedTrigger;
use super::overview::{Overview, ScriptedFloor, TowerFloors};
use crate::check::floors::map_view::{ARRIVAL, BUILT_IN, STAIRS};
use crate::check::report::report;
use crate::content::{Access, Data, Legend, TileData};
use crate::xdata::{Code, Diagnostic, Place, Span, quoted};

/// Something that acts on a floor.
#[derive(Clone, Copy)]
enum CellAction<'a> {
    Effect { access: Access<'a>, is_on_npc: bool },
    Warp(&'a Legend),
}

impl CellAction<'_> {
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

/// Skips the `malformed` triggers. Returns the ids of the floors on which something names an invalid target.
pub fn check(
    overview: &Overview,
    malformed: &BTreeSet<Span>,
    found: &mut Vec<Diagnostic>,
) -> BTreeSet<&'static str> {
    let mut checker =
        Checker { data: overview.data, found, reported: BTreeSet::new(), with_bad_targets: BTreeSet::new() };
    for scripted in &overview.scripted_floors {
        for (action, place) in
            cell_actions(scripted, malformed).filter(|(action, _)| action.floor().is_none())
        {
            checker.on_floor(scripted, action, place);
        }
        for (test, place) in applicable(scripted, malformed).flat_map(LocatedTrigger::conditions) {
            let marks = test.cleared.iter().flat_map(|marks| marks.chars());
            for mark in marks {
                checker.check_removable(scripted, mark, "cleared", place);
            }
        }
    }
    let on_other_floors = |scripted| {
        cell_actions(scripted, malformed)
            .filter_map(|(action, place)| Some((action.floor()?, action, place)))
            .collect()
    };
    let remote: Vec<Vec<_>> = overview.scripted_floors.iter().map(on_other_floors).collect();
    for tower_floors in &overview.towers {
        let fixed = tower_floors.fixed.iter().map(|(&number, &scripted)| (Some(number), scripted));
        for (from, scripted) in fixed.chain(tower_floors.unnumbered.iter().map(|&scripted| (None, scripted)))
        {
            for &(to, action, place) in &remote[scripted] {
                if let Some((message, help)) = out_of_reach(overview.data, tower_floors, from, to, action) {
                    checker.add(place.field("floor"), message, help);
                } else if let Some(&target) = tower_floors.fixed.get(&to) {
                    checker.on_floor(&overview.scripted_floors[target], action, place);
                }
            }
        }
    }
    checker.with_bad_targets
}

fn applicable<'a>(
    scripted: &ScriptedFloor<'a>,
    malformed: &BTreeSet<Span>,
) -> impl Iterator<Item = LocatedTrigger<'a>> {
    let applies =
        |&script: &LocatedTrigger| !scripted.lacks_cells(script) && !malformed.contains(&script.place.span());
    scripted.scripts.iter().copied().filter(applies)
}

fn cell_actions<'a>(
    scripted: &ScriptedFloor<'a>,
    malformed: &BTreeSet<Span>,
) -> impl Iterator<Item = (CellAction<'a>, Place<'a>)> {
    let steps = applicable(scripted, malformed).flat_map(|script| {
        let on_cells = script.accesses().filter(|(access, _)| access.names_cells());
        on_cells
            .map(move |(access, place)| (CellAction::Effect { access, is_on_npc: script.is_on_npc }, place))
    });
    let warps = scripted.legends().filter(|legend| legend.to.is_some());
    steps.chain(warps.map(|legend| (CellAction::Warp(legend), scripted.view.legend_place(legend.char))))
}

/// Why something on the floor `from` of a tower, or on a floor with no fixed number, cannot act on floor `to`.
fn out_of_reach(
    data: &Data,
    tower_floors: &TowerFloors,
    from: Option<u32>,
    to: u32,
    action: CellAction,
) -> Option<(String, &'static str)> {
    let (tower, id) = (tower_floors.tower, tower_floors.tower.id);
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
        _ if tower.fixed_template(to).is_none() && !action.fits_any_floor() => Some((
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
    with_bad_targets: BTreeSet<&'static str>,
}

impl Checker<'_> {
    fn add(&mut self, place: Place, message: String, help: impl Into<String>) {
        if self.reported.insert(place.span()) {
            report(self.found, Code::Conflict, place, message, help);
        }
    }

    fn on_floor(&mut self, scripted: &ScriptedFloor, action: CellAction, place: Place) {
        let before = self.found.len();
        self.check_targets(scripted, action, place);
        self.with_bad_targets.extend((self.found.len() > before).then_some(scripted.view.id));
    }

    fn check_targets(&mut self, scripted: &ScriptedFloor, action: CellAction, place: Place) {
        match action {
            // The check of legends reports a `to` that its own floor lacks.
            CellAction::Warp(&Legend { to: Some(to), floor, .. })
                if floor.is_some() || scripted.view.marks.contains(&to) =>
            {
                self.check_destination(scripted, to, "to", place);
            }
            CellAction::Warp(_) => {}
            CellAction::Effect { access, is_on_npc } => {
                for mark in access
                    .clears
                    .chars()
                    .filter(|&mark| !(is_on_npc && mark == ARRIVAL && access.floor.is_none()))
                {
                    self.check_removable(scripted, mark, access.field, place);
                }
                if let Some(mark) = access.lands_on {
                    self.check_destination(scripted, mark, access.field, place);
                }
                let Some((old, mark)) = access.replaces else { return };
                self.check_present(scripted, old, access.field, place);
                if !BUILT_IN.contains(&mark) && scripted.view.legend(mark).is_none() {
                    let message = format!("`{}` has no legend for {}", scripted.view.id, quoted_char(mark));
                    self.add(place.field("with"), message, "add one, or use `#` or `.`");
                }
            }
        }
    }

    fn check_present(&mut self, scripted: &ScriptedFloor, mark: char, field: &str, place: Place) -> bool {
        let check_present = scripted.marks.contains(&mark);
        if !check_present {
            let message =
                format!("`{field}` names {}, which `{}` does not have", quoted_char(mark), scripted.view.id);
            self.add(
                place.field(field),
                message,
                "draw that character in the rows, or name one that is there",
            );
        }
        check_present
    }

    /// The character must stand for something that can be removed.
    fn check_removable(&mut self, scripted: &ScriptedFloor, mark: char, field: &str, place: Place) {
        let is_removable = |legend: &Legend| {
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
        let is_bare =
            scripted.view.legend(mark).map_or(BUILT_IN.contains(&mark), |legend| !is_removable(legend));
        // `open` also clears what a `replace` has put on the cells.
        let is_filled = field == "open" && scripted.replaced.contains(&mark);
        if self.check_present(scripted, mark, field, place) && is_bare && !is_filled {
            let message =
                format!("`{field}` names {}, where nothing stands that could go", quoted_char(mark));
            self.add(
                place.field(field),
                message,
                "name a door, a solid tile, a monster, an item or a person",
            );
        }
    }

    /// The character must be drawn on just one cell.
    fn check_destination(&mut self, scripted: &ScriptedFloor, mark: char, field: &str, place: Place) {
        let view = scripted.view;
        let is_chosen =
            view.pieces.iter().flat_map(|piece| &piece.options).any(|option| option.contains(mark));
        let count = view.counts.get(&mark).copied().unwrap_or(is_chosen.into());
        if self.check_present(scripted, mark, field, place) && count != 1 {
            let message = format!(
                "`{field}` needs one cell, but `{}` draws {} {count} times",
                view.id,
                quoted_char(mark)
            );
            self.add(
                place.field(field),
                message,
                "give the cell where the hero lands a character of its own",
            );
        }
    }
}

pub fn quoted_char(mark: char) -> String {
    quoted(mark.encode_utf8(&mut [0; 4]))
}

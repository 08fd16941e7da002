//! Triggers that cannot fire, as far as their own floor tells.

use std::collections::{BTreeMap, BTreeSet};

use super::overview::{Overview, ScriptedFloor, scripts_of};
use super::targets::quoted_char;
use super::{Branch, LocatedTrigger};
use crate::check::floors::reach::{self, ReachContext};
use crate::content::{Condition, Data, Moment, Stat, Step, Trigger};
use crate::xdata::{Code, Diagnostic, Place, Span, quoted};

/// How many earlier `talk` triggers each is compared with.
const MAX_EARLIER_TALKS: usize = 200;

/// Reports them, and gives where each such trigger or choice is written.
pub fn check(overview: &Overview, context: &ReachContext, found: &mut Vec<Diagnostic>) -> BTreeSet<Span> {
    let data = overview.data;
    // A trigger that several templates inherit is dead only if it is dead in them all.
    let mut verdicts: BTreeMap<Span, Option<Diagnostic>> = BTreeMap::new();
    let mut record = |place: Place, fault: Option<Diagnostic>| {
        let is_alive = fault.is_none();
        verdicts.entry(place.span()).or_insert(fault).take_if(|_| is_alive);
    };
    let own = |scripted: &ScriptedFloor<'_>| scripted.view.triggers.len();
    let floors = overview.scripted_floors.iter().filter(|scripted| own(scripted) > 0);
    let floors = floors.map(|scripted| (Some(scripted), scripted.scripts[..own(scripted)].to_vec()));
    let npcs = data.npcs.iter().map(|npc| (None, scripts_of(data, npc).collect::<Vec<_>>()));
    let mut useless_marks: BTreeMap<(Span, char), Option<Diagnostic>> = BTreeMap::new();
    for (scripted, scripts) in floors.chain(npcs) {
        let floor = scripted.map(|scripted| Floor {
            data,
            scripted,
            reached: reach::reached(data, scripted.view, context),
        });
        for (index, &script) in scripts.iter().enumerate() {
            let misplaced = floor.as_ref().and_then(|floor| floor.misplaced(script, &mut useless_marks));
            let mut fault = misplaced.or_else(|| shadowed(script, &scripts[..index]));
            for branch in script.branches() {
                record(branch.place, fault.take().or_else(|| contradiction(branch)));
            }
        }
    }
    found.extend(useless_marks.into_values().flatten());
    let (dead, faults): (_, Vec<_>) =
        verdicts.into_iter().filter_map(|(span, fault)| Some((span, fault?))).unzip();
    found.extend(faults);
    dead
}

struct Floor<'a> {
    data: &'a Data,
    scripted: &'a ScriptedFloor<'a>,
    /// For each character that the hero can get at, whether the hero can stand on it.
    reached: BTreeMap<char, bool>,
}

impl Floor<'_> {
    /// Returns an error if no cell can set the trigger off. If only some characters of `at` cannot, they go in
    /// `useless_marks`.
    fn misplaced(
        &self,
        script: LocatedTrigger,
        useless_marks: &mut BTreeMap<(Span, char), Option<Diagnostic>>,
    ) -> Option<Diagnostic> {
        let (moment, id) = (script.trigger.on, self.scripted.view.id);
        let never_runs = |field, why: &str, help| {
            let message = format!("this trigger can never fire: {why}");
            Diagnostic::new(Code::DeadTrigger, script.place.field(field).location(), message, help)
        };
        let Some(at) = &script.trigger.at else {
            let has_any =
                self.scripted.marks.iter().any(|&mark| self.scripted.can_trigger(self.data, mark, moment));
            let why = format!("`{id}` has no {}", subject(moment));
            return (!has_any).then(|| never_runs("on", &why, "draw one, or change `on`"));
        };
        let faults: Vec<_> = at.chars().map(|mark| (mark, self.fault(mark, moment))).collect();
        if faults.iter().all(|(_, fault)| fault.is_some()) {
            return faults
                .into_iter()
                .find_map(|(_, fault)| fault)
                .map(|(why, help)| never_runs("at", &why, help));
        }
        let place = script.place.field("at");
        for (mark, fault) in faults {
            let warning =
                fault.map(|(why, help)| Diagnostic::new(Code::NoEffect, place.location(), why, help));
            let is_used = warning.is_none();
            useless_marks.entry((place.span(), mark)).or_insert(warning).take_if(|_| is_used);
        }
        None
    }

    fn fault(&self, mark: char, moment: Moment) -> Option<(String, &'static str)> {
        let (ScriptedFloor { view, marks, .. }, name) = (self.scripted, quoted_char(mark));
        // A character that a `replace` changes or creates is assumed to be reachable.
        let reach = if view.counts.contains_key(&mark) && !self.scripted.replaced.contains(&mark) {
            self.reached.get(&mark).copied()
        } else {
            Some(true)
        };
        if !marks.contains(&mark) {
            Some((format!("`{}` has no {name}", view.id), "draw that character, or name one that is there"))
        } else if !self.scripted.can_trigger(self.data, mark, moment) {
            Some((format!("{name} is no {}", subject(moment)), "change `on`, or name another character"))
        } else if reach.is_none() {
            Some((format!("no way leads from `@` to {name}"), "open a wall, or make it a door or a secret"))
        } else if reach == Some(false) && moment == Moment::Enter {
            Some((
                format!("the hero can never stand on {name}"),
                "name the cell before it; for a person, use on=\"talk\"",
            ))
        } else {
            None
        }
    }
}

fn subject(moment: Moment) -> &'static str {
    match moment {
        Moment::Talk => "NPC to talk to",
        Moment::Take => "item to take",
        Moment::Open => "door or secret wall to open",
        Moment::Defeat => "monster to defeat",
        Moment::Enter | Moment::Arrive => "cell",
    }
}

/// An earlier `talk` that is never used up, and answers whenever this one would.
fn shadowed(script: LocatedTrigger, earlier: &[LocatedTrigger]) -> Option<Diagnostic> {
    let later = script.trigger;
    let hides = |first: &Trigger| {
        let is_settled = first.choice.is_empty()
            || first.choice.iter().flat_map(|choice| &choice.steps).any(Step::changes_something);
        let covers =
            |at: &str| later.at.as_ref().is_some_and(|own| own.chars().all(|mark| at.contains(mark)));
        first.on == Moment::Talk
            && !(first.fires_once() && is_settled)
            && first.at.as_deref().is_none_or(covers)
            && first.conditions.iter().all(|test| later.conditions.contains(test))
    };
    let first = earlier
        .iter()
        .take(MAX_EARLIER_TALKS)
        .find(|first| later.on == Moment::Talk && hides(first.trigger))?;
    let message = "this trigger can never fire: an earlier `talk` always answers first";
    let help = "move it above that one, or give that one a condition or once=\"true\"";
    let fault = Diagnostic::new(Code::DeadTrigger, script.place.location(), message, help);
    Some(fault.with(first.place.location(), "this one answers"))
}

/// The first condition that cannot hold along with those before it.
fn contradiction(branch: Branch) -> Option<Diagnostic> {
    let mut ranges: BTreeMap<(&str, &str), (i64, i64)> =
        BTreeMap::from([(("stat", Stat::Hp.name()), (1, i64::MAX))]);
    let (what, place) = branch.conditions().find_map(|(test, place)| {
        let (what, _) = bounds(test).find(|&(what, (least, below))| {
            let range = ranges.entry(what).or_insert((0, i64::MAX));
            *range = (range.0.max(least), range.1.min(below));
            range.0 >= range.1
        })?;
        Some((what, place))
    })?;
    let why = match what {
        ("flag", flag) => format!("the flag {} cannot be both set and not set", quoted(flag)),
        (_, counted) => format!("no amount of `{counted}` meets its conditions"),
    };
    let message = format!("{}: {why}", branch.never_runs());
    Some(Diagnostic::new(Code::DeadTrigger, place.location(), message, "all conditions must hold at once"))
}

/// What a condition measures, with the least value and the first that is too great. A set flag is 1.
fn bounds(test: &Condition) -> impl Iterator<Item = ((&'static str, &str), (i64, i64))> {
    let range = (test.least(), test.below.unwrap_or(i64::MAX));
    let parts = [
        test.flag.as_deref().map(|flag| (("flag", flag), (1, 2))),
        test.not_flag.as_deref().map(|flag| (("flag", flag), (0, 1))),
        test.item.map(|item| (("item", item.as_str()), range)),
        test.stat.map(|stat| (("stat", stat.name()), range)),
    ];
    parts.into_iter().flatten()
}

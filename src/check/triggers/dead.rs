//! Triggers that cannot fire, as far as their own floor tells.

use std::collections::{BTreeMap, BTreeSet};

use super::marks::shown;
use super::setting::{Overview, ScriptedFloor, scripts_of};
use super::{Branch, Script};
use crate::check::reach::{self, Surroundings};
use crate::content::{Condition, Data, Moment, Stat, Step, Trigger};
use crate::xdata::{Code, Diagnostic, Place, Span, quoted};

/// How many earlier `talk` triggers each is compared with.
const MOST_SHADOWS: usize = 200;

/// Reports them, and gives where each such trigger or choice is written.
pub fn check(overview: &Overview, around: &Surroundings, found: &mut Vec<Diagnostic>) -> BTreeSet<Span> {
    let data = overview.data;
    // A trigger that several templates inherit is dead only if it is dead in them all.
    let mut verdicts: BTreeMap<Span, Option<Diagnostic>> = BTreeMap::new();
    let mut judge = |place: Place, fault: Option<Diagnostic>| {
        let is_alive = fault.is_none();
        verdicts.entry(place.span()).or_insert(fault).take_if(|_| is_alive);
    };
    let own = |floor_plan: &ScriptedFloor<'_>| floor_plan.plan.triggers.len();
    let floors = overview.floor_plans.iter().filter(|floor_plan| own(floor_plan) > 0);
    let floors = floors.map(|floor_plan| (Some(floor_plan), floor_plan.scripts[..own(floor_plan)].to_vec()));
    let people = data.npcs.iter().map(|npc| (None, scripts_of(data, npc).collect::<Vec<_>>()));
    let mut strays: BTreeMap<(Span, char), Option<Diagnostic>> = BTreeMap::new();
    for (floor_plan, scripts) in floors.chain(people) {
        let floor = floor_plan.map(|floor_plan| Floor {
            data,
            floor_plan,
            reached: reach::reached(data, floor_plan.plan, around),
        });
        for (index, &script) in scripts.iter().enumerate() {
            let misplaced = floor.as_ref().and_then(|floor| floor.misplaced(script, &mut strays));
            let mut fault = misplaced.or_else(|| shadowed(script, &scripts[..index]));
            for branch in script.branches() {
                judge(branch.place, fault.take().or_else(|| contradiction(branch)));
            }
        }
    }
    found.extend(strays.into_values().flatten());
    let (dead, faults): (_, Vec<_>) =
        verdicts.into_iter().filter_map(|(span, fault)| Some((span, fault?))).unzip();
    found.extend(faults);
    dead
}

struct Floor<'a> {
    data: &'a Data,
    floor_plan: &'a ScriptedFloor<'a>,
    /// For each character that the hero can get at, whether the hero can stand on it.
    reached: BTreeMap<char, bool>,
}

impl Floor<'_> {
    /// Why no cell sets a trigger off. A character of `at` that is useless beside others goes in `strays`.
    fn misplaced(
        &self,
        script: Script,
        strays: &mut BTreeMap<(Span, char), Option<Diagnostic>>,
    ) -> Option<Diagnostic> {
        let (moment, id) = (script.trigger.on, self.floor_plan.plan.id);
        let never = |field, why: &str, help| {
            let message = format!("this trigger can never fire: {why}");
            Diagnostic::new(Code::DeadTrigger, script.place.field(field).location(), message, help)
        };
        let Some(at) = &script.trigger.at else {
            let has_any =
                self.floor_plan.marks.iter().any(|&mark| self.floor_plan.suits(self.data, mark, moment));
            let why = format!("`{id}` has no {}", subject(moment));
            return (!has_any).then(|| never("on", &why, "draw one, or change `on`"));
        };
        let faults: Vec<_> = at.chars().map(|mark| (mark, self.fault(mark, moment))).collect();
        if faults.iter().all(|(_, fault)| fault.is_some()) {
            return faults
                .into_iter()
                .find_map(|(_, fault)| fault)
                .map(|(why, help)| never("at", &why, help));
        }
        let place = script.place.field("at");
        for (mark, fault) in faults {
            let stray = fault.map(|(why, help)| Diagnostic::new(Code::NoEffect, place.location(), why, help));
            let is_used = stray.is_none();
            strays.entry((place.span(), mark)).or_insert(stray).take_if(|_| is_used);
        }
        None
    }

    fn fault(&self, mark: char, moment: Moment) -> Option<(String, &'static str)> {
        let (ScriptedFloor { plan, marks, .. }, name) = (self.floor_plan, shown(mark));
        // What only a `replace` brings is wherever that puts it.
        let reach = if plan.counts.contains_key(&mark) && !self.floor_plan.replaced.contains(&mark) {
            self.reached.get(&mark).copied()
        } else {
            Some(true)
        };
        if !marks.contains(&mark) {
            Some((format!("`{}` has no {name}", plan.id), "draw that character, or name one that is there"))
        } else if !self.floor_plan.suits(self.data, mark, moment) {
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
fn shadowed(script: Script, earlier: &[Script]) -> Option<Diagnostic> {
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
    let first =
        earlier.iter().take(MOST_SHADOWS).find(|first| later.on == Moment::Talk && hides(first.trigger))?;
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
    let message = format!("{}: {why}", branch.never());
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

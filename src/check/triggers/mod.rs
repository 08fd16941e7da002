//! Checks whether triggers and teleports say something that the rules can do, and whether each trigger can fire.

mod dead;
mod fields;
mod flags;
mod overview;
mod targets;

use std::collections::BTreeSet;

use overview::{Overview, scripts_of};

use super::floors::map_view::MapView;
use super::floors::reach::ReachContext;
use crate::content::{Access, Condition, Data, Step, Trigger};
use crate::xdata::{Code, Diagnostic, Location, Place};

/// Reports mistakes in triggers that the rules would silently ignore.
pub fn check(data: &Data, views: &[MapView], found: &mut Vec<Diagnostic>) {
    let of_floors =
        data.templates.iter().flat_map(|one| LocatedTrigger::all(&one.trigger, data.place(one.id), false));
    let scripts = of_floors.chain(data.npcs.iter().flat_map(|npc| scripts_of(data, npc)));
    let malformed: BTreeSet<_> = scripts
        .filter(|&script| !fields::is_well_formed(script, found))
        .map(|script| script.place.span())
        .collect();
    let overview = Overview::new(data, views);
    let with_bad_targets = targets::check(&overview, &malformed, found);
    // A faulty trigger may be the one meant to open a path, so its floor's reachability errors are withdrawn.
    for scripted in &overview.scripted_floors {
        let is_malformed = |script: &LocatedTrigger| malformed.contains(&script.place.span());
        let lacks_npc =
            scripted.legends().any(|legend| legend.npc.is_some_and(|npc| data.get(npc).is_none()));
        if lacks_npc
            || with_bad_targets.contains(scripted.view.id)
            || scripted.scripts.iter().any(is_malformed)
        {
            let rows = scripted.view.place.field("rows").location();
            let is_here = |at: &Location| at.path() == rows.path() && rows.range.contains(&at.range.start);
            found.retain(|fault| {
                !(matches!(fault.code, Code::UnreachableStairs | Code::SealedLoot)
                    && is_here(&fault.location))
            });
        }
    }
}

/// Triggers that cannot fire, and flags that are never set or never read.
pub fn check_dead_code(data: &Data, found: &mut Vec<Diagnostic>) {
    // An error may have hidden the definition that sets a flag or opens a path.
    if !found.iter().any(Diagnostic::is_error) {
        let views = MapView::all(data);
        let overview = Overview::new(data, &views);
        let dead = dead::check(&overview, &ReachContext::new(data, &views), found);
        flags::check(&overview, &dead, found);
    }
}

/// A trigger and where it is written.
#[derive(Clone, Copy)]
struct LocatedTrigger<'a> {
    trigger: &'a Trigger,
    place: Place<'a>,
    /// It is an NPC's own, not a floor's.
    is_on_npc: bool,
}

/// The conditions and steps of a trigger, or of one of its choices.
#[derive(Clone, Copy)]
struct Branch<'a> {
    conditions: &'a [Condition],
    steps: &'a [Step],
    place: Place<'a>,
    is_choice: bool,
}

impl<'a> LocatedTrigger<'a> {
    fn all(triggers: &'a [Trigger], owner: Place<'a>, is_on_npc: bool) -> impl Iterator<Item = Self> + Clone {
        with_places(triggers, owner, "trigger").map(move |(trigger, place)| Self {
            trigger,
            place,
            is_on_npc,
        })
    }

    /// Its own branch, and then those of its choices.
    fn branches(self) -> impl Iterator<Item = Branch<'a>> {
        let Self { trigger, place, .. } = self;
        let own = Branch { conditions: &trigger.conditions, steps: &trigger.steps, place, is_choice: false };
        let choices = with_places(&trigger.choice, place, "choice").map(|(choice, place)| Branch {
            conditions: &choice.conditions,
            steps: &choice.steps,
            place,
            is_choice: true,
        });
        std::iter::once(own).chain(choices)
    }

    fn conditions(self) -> impl Iterator<Item = (&'a Condition, Place<'a>)> {
        self.branches().flat_map(Branch::conditions)
    }

    fn steps(self) -> impl Iterator<Item = (&'a Step, Place<'a>)> {
        self.branches().flat_map(Branch::steps)
    }

    fn accesses(self) -> impl Iterator<Item = (Access<'a>, Place<'a>)> {
        self.branches().flat_map(Branch::accesses)
    }
}

impl<'a> Branch<'a> {
    /// What each effect reads and writes, and the step that spells it.
    fn accesses(self) -> impl Iterator<Item = (Access<'a>, Place<'a>)> {
        self.steps().flat_map(|(step, place)| step.accesses().map(move |access| (access, place)))
    }

    fn conditions(self) -> impl Iterator<Item = (&'a Condition, Place<'a>)> {
        with_places(self.conditions, self.place, "if")
    }

    fn steps(self) -> impl Iterator<Item = (&'a Step, Place<'a>)> {
        with_places(self.steps, self.place, "do")
    }

    /// How a message about it begins.
    fn never_runs(self) -> &'static str {
        if self.is_choice { "this choice can never be taken" } else { "this trigger can never fire" }
    }
}

/// The members of a list field, each with where it is written.
fn with_places<'a, T>(
    list: &'a [T],
    owner: Place<'a>,
    field: &str,
) -> impl Iterator<Item = (&'a T, Place<'a>)> + Clone + use<'a, T> {
    let whole = owner.field(field);
    list.iter().enumerate().map(move |(index, member)| (member, whole.item(index)))
}

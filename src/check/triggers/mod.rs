//! Whether triggers and teleports say something that the rules can do, and whether each trigger can fire.

mod dead;
mod flags;
mod form;
mod marks;
mod setting;

use std::collections::BTreeSet;

use setting::{Overview, scripts_of};

use super::plan::Drawing;
use super::reach::Surroundings;
use crate::content::{Access, Condition, Data, Step, Trigger};
use crate::xdata::{Code, Diagnostic, Location, Place};

/// What the rules would pass over in silence.
pub fn check(data: &Data, plans: &[Drawing], found: &mut Vec<Diagnostic>) {
    let of_floors =
        data.templates.iter().flat_map(|one| Script::all(&one.trigger, data.place(one.id), false));
    let scripts = of_floors.chain(data.npcs.iter().flat_map(|npc| scripts_of(data, npc)));
    let muddled: BTreeSet<_> =
        scripts.filter(|&script| !form::is_sound(script, found)).map(|script| script.place.span()).collect();
    let overview = Overview::new(data, plans);
    let misnamed = marks::check(&overview, &muddled, found);
    // A faulty trigger may be the one that was to open the way, and that is one mistake.
    for floor_plan in &overview.floor_plans {
        let is_muddled = |script: &Script| muddled.contains(&script.place.span());
        let lacks_person =
            floor_plan.legends().any(|legend| legend.npc.is_some_and(|npc| data.get(npc).is_none()));
        if lacks_person || misnamed.contains(floor_plan.plan.id) || floor_plan.scripts.iter().any(is_muddled)
        {
            let rows = floor_plan.plan.place.field("rows").location();
            let is_here = |at: &Location| at.path() == rows.path() && rows.range.contains(&at.range.start);
            found.retain(|fault| {
                !(matches!(fault.code, Code::UnreachableStairs | Code::SealedLoot)
                    && is_here(&fault.location))
            });
        }
    }
}

/// Triggers that cannot fire, and flags that are never set or never read.
pub fn idle(data: &Data, found: &mut Vec<Diagnostic>) {
    // Whatever an error hides may be the very thing that sets a flag or opens a way.
    if !found.iter().any(Diagnostic::is_error) {
        let plans = Drawing::all(data);
        let overview = Overview::new(data, &plans);
        let dead = dead::check(&overview, &Surroundings::new(data, &plans), found);
        flags::check(&overview, &dead, found);
    }
}

/// A trigger and where it is written.
#[derive(Clone, Copy)]
struct Script<'a> {
    trigger: &'a Trigger,
    place: Place<'a>,
    /// It is an NPC's own, not a floor's.
    is_npcs: bool,
}

/// The conditions and steps of a trigger, or of one of its choices.
#[derive(Clone, Copy)]
struct Branch<'a> {
    conditions: &'a [Condition],
    steps: &'a [Step],
    place: Place<'a>,
    is_choice: bool,
}

impl<'a> Script<'a> {
    fn all(triggers: &'a [Trigger], owner: Place<'a>, is_npcs: bool) -> impl Iterator<Item = Self> + Clone {
        placed(triggers, owner, "trigger").map(move |(trigger, place)| Self { trigger, place, is_npcs })
    }

    /// Its own branch, and then those of its choices.
    fn branches(self) -> impl Iterator<Item = Branch<'a>> {
        let Self { trigger, place, .. } = self;
        let own = Branch { conditions: &trigger.conditions, steps: &trigger.steps, place, is_choice: false };
        let choices = placed(&trigger.choice, place, "choice").map(|(choice, place)| Branch {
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
        placed(self.conditions, self.place, "if")
    }

    fn steps(self) -> impl Iterator<Item = (&'a Step, Place<'a>)> {
        placed(self.steps, self.place, "do")
    }

    /// How a message about it begins.
    fn never(self) -> &'static str {
        if self.is_choice { "this choice can never be taken" } else { "this trigger can never fire" }
    }
}

/// The members of a list field, each with where it is written.
fn placed<'a, T>(
    list: &'a [T],
    owner: Place<'a>,
    field: &str,
) -> impl Iterator<Item = (&'a T, Place<'a>)> + Clone + use<'a, T> {
    let whole = owner.field(field);
    list.iter().enumerate().map(move |(index, member)| (member, whole.item(index)))
}

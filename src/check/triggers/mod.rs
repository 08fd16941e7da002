//! Whether triggers and teleports say something that the rules can do, and whether each trigger can fire.

mod dead;
mod flags;
mod form;
mod marks;
mod setting;

use setting::World;

use crate::xdata::defs::{Condition, Step, Trigger};
use crate::xdata::{Data, Diagnostic, Place};

/// What the rules would pass over in silence.
pub fn check(data: &Data, found: &mut Vec<Diagnostic>) {
    let before = found.len();
    for template in data.templates.iter() {
        Script::all(&template.trigger, data.place(template.id), false)
            .for_each(|one| form::check(one, found));
    }
    for npc in data.npcs.iter() {
        Script::all(&npc.trigger, data.place(npc.id), true).for_each(|one| form::check(one, found));
    }
    // A step that is half written names characters to no purpose.
    if found.len() == before {
        marks::check(&World::new(data), found);
    }
}

/// Triggers that cannot fire, and flags that are never set or never read.
pub fn idle(data: &Data, found: &mut Vec<Diagnostic>) {
    // Whatever an error hides may be the very thing that sets a flag or opens a way.
    if !found.iter().any(Diagnostic::is_error) {
        let world = World::new(data);
        let dead = dead::check(&world, found);
        flags::check(&world, &dead, found);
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
}

impl<'a> Branch<'a> {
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

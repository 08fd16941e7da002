//! Checks a trigger's own fields: those that need another field, and those that cannot apply.

use super::LocatedTrigger;
use crate::check::floors::map_view::{ARRIVAL, STAIRS, WALL};
use crate::check::report::report;
use crate::content::{Condition, Moment, Step};
use crate::xdata::{Code, Diagnostic, Place};

/// Whether it is broken, the field at fault, what is wrong, and the fix.
type Rule = (bool, &'static str, &'static str, &'static str);

/// Reports each malformed part, and returns true if there is none.
pub fn is_well_formed(script: LocatedTrigger, found: &mut Vec<Diagnostic>) -> bool {
    let before = found.len();
    for (test, place) in script.conditions() {
        first_broken(condition_rules(test), place, found);
    }
    for (step, place) in script.steps() {
        if let Step { take: Some(take), give: Some(give), count: count @ 2.., .. } = step {
            let message = format!("`count` could be the number of `{take}` or of `{give}`");
            let help = format!(
                "write two steps, each with its own count: <do take=\"{take}\" count=\"{count}\"/><do give=\"{give}\"/>"
            );
            report(found, Code::Conflict, place.field("count"), message, help);
        } else {
            first_broken(step_rules(step, place), place, found);
        }
    }
    for branch in script.branches() {
        if let Some((_, place)) = branch.steps().skip_while(|(step, _)| step.end.is_none()).nth(1) {
            let help = "put it before the `end`";
            report(found, Code::Conflict, place, "the tower has ended before this step", help);
        }
    }
    if found.len() == before {
        first_broken(trigger_rules(script), script.place, found);
    }
    found.len() == before
}

fn first_broken(rules: impl IntoIterator<Item = Rule>, place: Place, found: &mut Vec<Diagnostic>) {
    if let Some((_, field, message, help)) = rules.into_iter().find(|rule| rule.0) {
        report(found, Code::Conflict, place.field(field), message, help);
    }
}

#[rustfmt::skip]
fn trigger_rules(LocatedTrigger { trigger, is_on_npc, .. }: LocatedTrigger) -> [Rule; 6] {
    let (has_at, asks) = (trigger.at.is_some(), !trigger.choice.is_empty());
    [
        (is_on_npc && trigger.on != Moment::Talk, "on",
            "an NPC's own trigger can only be `talk`", "move it to the floor's template"),
        (is_on_npc && has_at, "at", "an NPC's own trigger applies wherever it stands", "delete `at`"),
        (has_at && trigger.on == Moment::Arrive, "at",
            "`arrive` is for the whole floor, so it has no `at`", "delete `at`, or use on=\"enter\""),
        (trigger.at.as_deref() == Some(""), "at", "`at` names no character", "give one, or delete `at`"),
        (trigger.ask.is_some() && !asks, "ask",
            "this question has no answers", "add a `choice`, or make it a step's `say`"),
        (trigger.steps.is_empty() && !asks, "on", "this trigger does nothing", "add a `do` or a `choice`"),
    ]
}

#[rustfmt::skip]
fn condition_rules(test: &Condition) -> [Rule; 6] {
    let counts = test.item.is_some() || test.stat.is_some();
    [
        (test.at_least.is_some() && !counts, "at-least", "`at-least` has nothing to count", "add `item` or `stat`"),
        (test.below.is_some() && !counts, "below", "`below` has nothing to count", "add `item` or `stat`"),
        (*test == Condition::default(), "flag",
            "this condition tests nothing", "give it `flag`, `not-flag`, `item`, `stat` or `cleared`"),
        (test.flag.as_deref() == Some(""), "flag", "the flag has no name", "name it"),
        (test.not_flag.as_deref() == Some(""), "not-flag", "the flag has no name", "name it"),
        (test.cleared.as_deref() == Some(""), "cleared", "`cleared` names no character", "give one"),
    ]
}

#[rustfmt::skip]
fn step_rules(step: &Step, place: Place) -> [Rule; 14] {
    let is_placed = step.open.is_some() || step.replace.is_some() || step.teleport.is_some();
    [
        (step.replace.is_some() && step.with.is_none(), "replace",
            "`replace` needs `with`", "add the character that the cells become, such as with=\".\""),
        (step.with.is_some() && step.replace.is_none(), "with",
            "`with` needs `replace`", "add the character of the cells that change"),
        (step.replace == Some(WALL), "replace",
            "a drawn wall cannot be replaced", "draw those cells with a character of their own and a solid tile"),
        (matches!(step.with, Some(ARRIVAL | STAIRS)), "with",
            "`@` and `>` cannot be moved", "for more stairs, use a character whose legend has `to` and `floor`"),
        (step.add != 0 && step.stat.is_none(), "add",
            "`add` needs `stat`", "name the stat; for a number of items, use `count`"),
        (step.stat.is_some() && step.add == 0, "stat", "`stat` needs `add`", "say how much it changes"),
        (place.field("count").is_given() && step.take.is_none() && step.give.is_none(), "count",
            "`count` has nothing to count", "add `take` or `give`"),
        (step.who.is_some() && step.say.is_none(), "who", "`who` has nothing to say", "add `say`"),
        (step.floor.is_some() && !is_placed, "floor",
            "`floor` is the floor of `open`, `replace` or `teleport`", "add one; teleport=\"@\" goes to that floor"),
        (step.say.is_none() && !step.changes_something(), "say",
            "this step does nothing", "give it `say`, `give`, `open`, `set` or another action"),
        (step.open.as_deref() == Some(""), "open", "`open` names no character", "give one"),
        (step.set.as_deref() == Some(""), "set", "the flag has no name", "name it"),
        (step.clear.as_deref() == Some(""), "clear", "the flag has no name", "name it"),
        (step.set.is_some() && step.set == step.clear, "clear",
            "this step clears the flag that it sets", "keep one of them"),
    ]
}

//! A description of a trigger by which it can be told from its neighbours after an edit.

use std::fmt::Display;

use crate::content::{Condition, Ending, Moment, Step, Trigger};

/// Checksums of a trigger's fields. Saves hold them, so the text that is summed must never change.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct TriggerSignature {
    /// Of its `on` and `at`.
    pub cause: u32,
    /// Sorted. Each field of its conditions, steps and choices has one of its name, and one of its name and value.
    pub parts: Vec<u32>,
}

impl TriggerSignature {
    pub fn of(trigger: &Trigger) -> Self {
        let mut parts = Parts(Vec::new());
        parts.add("ask", trigger.ask.as_ref().map(|ask| ask.as_str()));
        for choice in &trigger.choice {
            parts.add("text", Some(choice.text.as_str()));
        }
        for condition in trigger.all_conditions() {
            parts.add_condition(condition);
        }
        for step in trigger.all_steps() {
            parts.add_step(step);
        }
        parts.0.sort_unstable();
        let on = match trigger.on {
            Moment::Enter => "enter",
            Moment::Arrive => "arrive",
            Moment::Talk => "talk",
            Moment::Take => "take",
            Moment::Open => "open",
            Moment::Defeat => "defeat",
        };
        let at = trigger.at.as_deref().unwrap_or_default();
        Self { cause: crc32fast::hash(format!("{on} {at}").as_bytes()), parts: parts.0 }
    }

    /// The percentage of their parts that two triggers share.
    pub fn similarity(&self, other: &Self) -> usize {
        let mut others = other.parts.iter().peekable();
        let mut shared = 0;
        for part in &self.parts {
            while others.next_if(|other| *other < part).is_some() {}
            shared += usize::from(others.next_if_eq(&part).is_some());
        }
        200 * shared / (self.parts.len() + other.parts.len()).max(1)
    }
}

struct Parts(Vec<u32>);

impl Parts {
    fn add(&mut self, field: &str, value: Option<impl Display>) {
        if let Some(value) = value {
            self.0.extend([field, &format!("{field}={value}")].map(|text| crc32fast::hash(text.as_bytes())));
        }
    }

    fn add_condition(&mut self, condition: &Condition) {
        let Condition { flag, not_flag, item, stat, at_least, below, cleared } = condition;
        self.add("if flag", flag.as_ref());
        self.add("if not-flag", not_flag.as_ref());
        self.add("if item", *item);
        self.add("if stat", stat.map(|stat| stat.name()));
        self.add("if at-least", *at_least);
        self.add("if below", *below);
        self.add("if cleared", cleared.as_ref());
    }

    fn add_step(&mut self, step: &Step) {
        let &Step {
            ref say,
            who: _,
            take,
            give,
            count,
            stat,
            add,
            ref open,
            replace,
            with,
            ref set,
            ref clear,
            teleport,
            floor,
            end,
        } = step;
        self.add("say", say.as_ref().map(|say| say.as_str()));
        self.add("take", take);
        self.add("give", give);
        self.add("count", (count != 1).then_some(count));
        self.add("stat", stat.map(|stat| stat.name()));
        self.add("add", stat.map(|_| add));
        self.add("open", open.as_ref());
        self.add("replace", replace);
        self.add("with", with);
        self.add("set", set.as_ref());
        self.add("clear", clear.as_ref());
        self.add("teleport", teleport);
        self.add("floor", floor);
        self.add("end", end.map(|end| if end == Ending::Win { "win" } else { "lose" }));
    }
}

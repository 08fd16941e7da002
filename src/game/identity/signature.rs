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
        self.add("say", step.say.as_ref().map(|say| say.as_str()));
        self.add("take", step.take);
        self.add("give", step.give);
        self.add("count", (step.count != 1).then_some(step.count));
        self.add("stat", step.stat.map(|stat| stat.name()));
        self.add("add", step.stat.map(|_| step.add));
        self.add("open", step.open.as_ref());
        self.add("replace", step.replace);
        self.add("with", step.with);
        self.add("set", step.set.as_ref());
        self.add("clear", step.clear.as_ref());
        self.add("teleport", step.teleport);
        self.add("floor", step.floor);
        self.add("end", step.end.map(|end| if end == Ending::Win { "win" } else { "lose" }));
    }
}

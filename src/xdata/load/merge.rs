//! Lays one fragment's fields over the fields so far: replacing, appending, scaling and unsetting.

use std::sync::Arc;

use super::scalar;
use crate::xdata::diagnostic::{Code, Report};
use crate::xdata::shape::Shape;
use crate::xdata::tree::{self, Field, Value};

pub struct Merger<'a, 'f> {
    pub report: &'a mut Report<'f>,
    /// A fault has hidden what there was to inherit.
    pub blind: bool,
    pub broken: bool,
}

impl Merger<'_, '_> {
    /// Percentages scale `parent` if it is given, and otherwise `state`. The result is unsorted.
    pub fn apply(&mut self, state: &mut Vec<Field>, fields: Vec<Field>, parent: Option<&[Field]>) {
        let directives: Vec<Field> = fields
            .iter()
            .filter(|field| field.of.meta && matches!(&*field.of.name, "append" | "unset"))
            .cloned()
            .collect();
        for (name, _) in tree::words(&directives, "unset") {
            state.retain(|field| field.of.name != name);
        }
        for mut field in fields {
            if field.of.meta && matches!(&*field.of.name, "append" | "unset" | "remove") {
                continue;
            }
            let at = state.iter().position(|old| old.of.index == field.of.index);
            let old = at.map(|at| &state[at].value);
            let appends = || {
                field.of.name == "was"
                    || tree::words(&directives, "append").any(|(name, _)| name == field.of.name)
            };
            let scaled =
                parent.map_or(old, |parent| tree::field(parent, &field.of.name).map(|field| &field.value));
            match (&field.value, old) {
                (&Value::Percent(share), _) => field.value = self.scale(&field, share, scaled),
                (Value::List(more), Some(Value::List(first))) if appends() => {
                    field.value = Value::List(first.iter().chain(more.iter()).cloned().collect());
                }
                (Value::Map(more), Some(Value::Map(first))) => {
                    field.value = Value::Map(Arc::new(
                        first
                            .iter()
                            .chain(more.iter())
                            .map(|(key, item)| (key.clone(), item.clone()))
                            .collect(),
                    ));
                }
                (Value::Record(inner), _) if matches!(field.of.shape, Shape::Record(_)) => {
                    let mut merged = old.map_or(&[][..], Value::fields).to_vec();
                    self.apply(
                        &mut merged,
                        inner.to_vec(),
                        parent.map(|_| scaled.map_or(&[][..], Value::fields)),
                    );
                    merged.sort_unstable_by_key(|field| field.of.index);
                    field.value = Value::Record(merged.into());
                }
                _ => {}
            }
            match at {
                Some(at) => state[at] = field,
                None => state.push(field),
            }
        }
    }

    /// Rounds down.
    fn scale(&mut self, field: &Field, share: i64, inherited: Option<&Value>) -> Value {
        let name = &field.of.name;
        match (inherited, field.of.shape) {
            (Some(&Value::Int(number)), &Shape::Int { min, max }) => {
                let scaled = (i128::from(number) * i128::from(share)).div_euclid(100);
                if let Some(scaled) = i64::try_from(scaled).ok().filter(|scaled| (min..=max).contains(scaled))
                {
                    return Value::Int(scaled);
                }
                let fault = scalar::out_of_range(name, &scaled.to_string(), min, max);
                self.report.add(
                    fault.code,
                    field.span,
                    format!("as {share}% of {number}, {}", fault.message),
                    fault.help,
                );
            }
            (Some(_), _) => {}
            (None, _) if self.blind => {}
            (None, _) => match &field.of.default {
                Some(Value::Int(0)) => {
                    let message = format!("no `{name}` is inherited, and {share}% of 0 is 0");
                    self.report.add(Code::NoEffect, field.span, message, "write a plain number");
                    return Value::Int(0);
                }
                Some(default) => return self.scale(field, share, Some(default)),
                None => {
                    let message =
                        format!("`{name}` is {share}%, but there is no inherited `{name}` to scale");
                    let help = "write a plain number, or name a parent that has one with `extends`";
                    self.report.add(Code::NothingToScale, field.span, message, help);
                }
            },
        }
        self.broken = true;
        Value::Broken
    }
}

//! Applies one fragment's fields to the fields so far: replacing, appending, scaling and unsetting.

use std::sync::Arc;

use crate::xdata::diagnostic::{Code, Report};
use crate::xdata::parse::scalar;
use crate::xdata::schema::{Field, Shape, Value, fields};

pub struct FieldMerger<'a, 'f> {
    pub report: &'a mut Report<'f>,
    /// A fault has hidden what there was to inherit.
    pub fields_unknown: bool,
    pub broken: bool,
}

impl FieldMerger<'_, '_> {
    /// Applies `fields` to `state`. Both are sorted, and so is the result. Percentages scale the values of `parent` if
    /// it is given, and otherwise those of `state`.
    pub fn apply(
        &mut self,
        state: &mut dyn Iterator<Item = &Field>,
        mut fields: Vec<Field>,
        parent: Option<&[Field]>,
    ) -> Vec<Field> {
        let is_directive =
            |field: &mut Field| field.of.meta && matches!(&*field.of.name, "append" | "unset" | "remove");
        let directives: Vec<Field> = fields.extract_if(.., is_directive).collect();
        let lists = |directive, field: &Field| {
            fields::words(&directives, directive).any(|(name, _)| name == field.of.name)
        };
        let (mut state, mut kept) = (state.filter(|old| !lists("unset", old)).peekable(), Vec::new());
        for field in &mut fields {
            kept.extend(std::iter::from_fn(|| state.next_if(|old| old.of.index < field.of.index)));
            let old = state.next_if(|old| old.of.index == field.of.index).map(|old| &old.value);
            let scaled = || {
                parent.map_or(old, |parent| fields::find(parent, &field.of.name).map(|field| &field.value))
            };
            field.value = match (&field.value, old) {
                (&Value::Percent(share), _) => self.scale(field, share, scaled()),
                // A `was` list is always appended to, never replaced.
                (Value::List(more), Some(Value::List(first))) if field.of.meta || lists("append", field) => {
                    Value::List(first.iter().chain(more.iter()).cloned().collect())
                }
                (Value::Map(more), Some(Value::Map(first))) => {
                    let all = first.iter().chain(more.iter());
                    Value::Map(Arc::new(all.map(|(key, item)| (key.clone(), item.clone())).collect()))
                }
                (Value::Record(inner), _) if matches!(field.of.shape, Shape::Record(_)) => {
                    let parent = parent.map(|_| scaled().map_or(&[][..], Value::fields));
                    let old = old.map_or(&[][..], Value::fields);
                    Value::Record(self.apply(&mut old.iter(), inner.to_vec(), parent).into())
                }
                _ => continue,
            };
        }
        kept.extend(state);
        if !kept.is_empty() {
            fields.reserve_exact(kept.len());
            fields.extend(kept.into_iter().cloned());
            fields.sort_unstable_by_key(|field| field.of.index);
        }
        fields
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
            (None, _) if self.fields_unknown => {}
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

//! The `mode` field: whether a mod's definition is new, changes the earlier one with its id, or replaces it.

use std::collections::BTreeMap;

use super::layers::UnresolvedKind;
use crate::xdata::Schema;
use crate::xdata::diagnostic::{Code, Report, listing, quoted};
use crate::xdata::parse::{Fragment, SuppressedErrors, missing_fields};
use crate::xdata::schema::{Field, Kind, Shape, Style, Value, fields};
use crate::xdata::source::Span;

/// Drops what is replaced, and reports each definition that does not do what its `mode` says.
pub fn apply(
    schema: &Schema,
    unresolved: &mut UnresolvedKind,
    suppressed: &SuppressedErrors,
    report: &mut Report,
) {
    let (kind, mut with_no_target) = (unresolved.kind, Vec::new());
    for definition in &mut unresolved.definitions {
        let mut start = 0;
        for (index, fragment) in definition.fragments.iter().enumerate() {
            let earlier = &definition.fragments[start..index];
            match (mode(fragment), earlier.first()) {
                (Some((word @ ("change" | "replace"), _)), None) => {
                    with_no_target.push((fragment.id, fragment.span, fragment.layer, word.to_owned()));
                }
                (Some(("replace", _)), Some(_)) => start = index,
                (Some(("new", at)), Some(first)) => {
                    let message = format!("there is already a {} {}", kind.name, quoted(&fragment.id));
                    let help = "give yours another id, or write mode=\"replace\" to take that one's place";
                    report.add(Code::Duplicate, at, message, help).also(first.span, "defined here");
                }
                (None, Some(_)) => warn_if_it_looks_new(schema, kind, fragment, earlier, report),
                _ => {}
            }
        }
        if start > 0 {
            let replaced: Vec<_> = definition.fragments.drain(..start).collect();
            keep_former_ids(&mut definition.fragments[0], &replaced);
        }
        // What it lacks would have come from the definition that it meant to change.
        if let Some(first) = definition.fragments.first_mut() {
            first.may_lack_fields |= mode(first).is_some_and(|(word, _)| word == "change");
        }
    }
    for (id, span, layer, word) in with_no_target {
        if layer > 0 && suppressed.may_hide(kind.name, &id, layer - 1) {
            continue;
        }
        let others = unresolved
            .definitions
            .iter()
            .map(|definition| definition.id.as_str())
            .filter(|&other| id != other);
        let help = report.suggester.nearest(&id, others).map_or_else(
            || "name one that the data folder or an earlier mod defines, or write mode=\"new\"".into(),
            |meant| format!("did you mean `{meant}`?"),
        );
        report.add(
            Code::UnknownId,
            span,
            format!("there is no {} {} to {word}", kind.name, quoted(&id)),
            help,
        );
    }
}

fn mode(fragment: &Fragment) -> Option<(&str, Span)> {
    let field = fields::find_common(&fragment.fields, "mode")?;
    Some((field.value.as_str()?, field.span))
}

/// Old saves must still find a definition that has been replaced.
fn keep_former_ids(fragment: &mut Fragment, replaced: &[Fragment]) {
    let given: Vec<_> = replaced
        .iter()
        .chain([&*fragment])
        .filter_map(|part| fields::find_common(&part.fields, "was"))
        .collect();
    let Some(&last) = given.last() else { return };
    let all = given.iter().flat_map(|field| field.value.items()).cloned().collect();
    let was = Field { value: Value::List(all), ..last.clone() };
    fragment.fields.retain(|field| field.of.index != was.of.index);
    fragment.fields.push(was);
    fragment.fields.sort_by_key(|field| field.of.index);
}

/// An author who has never heard of the earlier definition writes a complete one, and does not expect a merge.
fn warn_if_it_looks_new(
    schema: &Schema,
    kind: &'static Kind,
    fragment: &Fragment,
    earlier: &[Fragment],
    report: &mut Report,
) {
    if !is_complete(schema, kind, fragment) {
        return;
    }
    let fields = earlier.iter().flat_map(|part| &part.fields).filter(|field| !field.of.meta);
    let mut kept: BTreeMap<&str, &Value> =
        fields.map(|field| (field.of.name.as_str(), &field.value)).collect();
    let is_renamed =
        fields::find(&fragment.fields, "name").is_some_and(|name| kept.get("name") != Some(&&name.value));
    kept.retain(|name, _| fields::find(&fragment.fields, name).is_none());
    // A copy of the earlier definition with other numbers is plainly a change.
    if kept.is_empty() && !is_renamed {
        return;
    }
    let mut message =
        format!("there is already a {} {}: this one overwrites it", kind.name, quoted(&fragment.id));
    if !kept.is_empty() {
        message += &format!(", and takes on its {}", listing(kept.keys(), 12));
    }
    let help = "for a new one, choose another id; otherwise add mode=\"change\" to keep the fields that you leave \
                out, or mode=\"replace\" to drop them";
    report.add(Code::IdClash, fragment.span, message, help).also(earlier[0].span, "defined here");
}

/// Whether it has a name or a picture, some rules, and all else that a definition needs to stand by itself.
fn is_complete(schema: &Schema, kind: &'static Kind, fragment: &Fragment) -> bool {
    let fields = &fragment.fields;
    let has = |name| fields::find(fields, name).is_some();
    let is_rule = |field: &Field| match field.of.shape {
        _ if field.of.meta => false,
        Shape::Str(Style::Text) => false,
        Shape::Ref(kind) => !schema.is_picture(kind),
        _ => true,
    };
    // Its main picture is in the field that is named after the kind of picture.
    let has_picture = fields.iter().any(|field| schema.is_picture(&field.of.name));
    let scales = fields.iter().any(|field| matches!(field.value, Value::Percent(_)));
    let stands_alone = !scales
        && !has("append")
        && !has("unset")
        && missing_fields(&kind.record, fields).next().is_none()
        && fields.iter().any(is_rule);
    let is_one_of_many = kind.default_id.is_none() && !kind.may_span_files();
    is_one_of_many && !fragment.broken && (has("name") || has_picture) && (has("extends") || stands_alone)
}

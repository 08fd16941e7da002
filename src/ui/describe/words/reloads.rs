//! The log messages about reloaded data and the proofs that follow.

use std::collections::BTreeSet;

use crate::content::Stat;
use crate::game::LayoutReload;
use crate::session::Notice;
use crate::ui::state::view::{View, number, say};
use crate::xdata::{Change, Edit, Rgb, Value};

/// The most changes of one reload that the log spells out.
const CHANGES: usize = 3;

pub fn notice_words(view: &View, notice: &Notice) -> Vec<(String, Rgb)> {
    let (info, warn) = (view.color.info, view.color.warn);
    vec![match *notice {
        Notice::Reloaded { ref changes, relayout } => {
            return reload_words(view, changes, relayout).into_iter().map(|line| (line, info)).collect();
        }
        Notice::Reproven { after: Err(_), .. } => (say!(view, "reload.no-route"), warn),
        Notice::Reproven { before: Some(before), after: Ok(after) } if before != after => {
            (say!(view, "reload.par-moved", old = number(before), new = number(after)), info)
        }
        Notice::Reproven { after: Ok(after), .. } => (say!(view, "reload.par", n = number(after)), info),
        Notice::NotWatching(ref error) => (say!(view, "reload.not-watching", why = error), warn),
        Notice::OtherData => (say!(view, "log.other-data"), warn),
        Notice::ReplayLost => (say!(view, "log.replay-lost"), warn),
        _ => return Vec::new(),
    }]
}

fn reload_words(view: &View, changes: &[Change], relayout: Option<LayoutReload>) -> Vec<String> {
    let files: BTreeSet<_> = changes.iter().filter_map(|change| change.location.path().file_name()).collect();
    let mut lines = vec![match files.first() {
        None => say!(view, "reload.mended"),
        Some(file) if files.len() == 1 => say!(view, "reload.file", file = file.display()),
        Some(_) => say!(view, "reload.files", n = files.len()),
    }];
    lines.extend(changes.iter().take(CHANGES).map(|change| edit_words(view, change)));
    lines.extend((changes.len() > CHANGES).then(|| say!(view, "reload.more", n = changes.len() - CHANGES)));
    lines.extend((relayout == Some(LayoutReload::Deferred)).then(|| say!(view, "reload.deferred")));
    lines
}

/// "Cave bat: HP 35 > 45".
fn edit_words(view: &View, change: &Change) -> String {
    let name = change.name.as_deref().map_or(change.id, |name| view.texts.translate(name));
    let Edit::Field { field, old, new } = &change.edit else {
        return say!(
            view,
            if change.edit == Edit::Added { "reload.added" } else { "reload.removed" },
            name = name
        );
    };
    let field = Stat::from_name(field).map_or_else(|| field.clone(), |stat| view.stat(stat));
    let brief = |value: &Option<Value>| match value {
        Some(Value::Int(value)) => Some(value.to_string()),
        Some(Value::Bool(value)) => Some(value.to_string()),
        Some(Value::Str(text)) if text.len() < 24 && !text.contains('\n') => Some(text.to_string()),
        _ => None,
    };
    match brief(old).zip(brief(new)) {
        Some((old, new)) => say!(view, "reload.value", name = name, field = field, old = old, new = new),
        None => say!(view, "reload.changed", name = name, field = field),
    }
}

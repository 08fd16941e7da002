//! News from the session: reloads, proofs, hints and saves.

use std::collections::BTreeSet;
use std::time::Duration;

use super::{App, Mode};
use crate::content::Stat;
use crate::game::{Command, Relayout};
use crate::session::Notice;
use crate::ui::intent::Screen;
use crate::ui::view::{View, number, say};
use crate::xdata::{Change, Edit, Rgb, Value};

/// The most changes of one reload that the log spells out.
const CHANGES: usize = 3;

impl App {
    /// After a panic: gives up the game in memory without saving it, and says what is left.
    pub fn abandon(&mut self) -> String {
        self.stop_watching();
        let replay = self.session.abandon();
        let texts = self.session.game().data().texts(self.language);
        let replay = replay.map(|path| texts.format("crash.replay", &[("path", &path.display())]));
        [texts.get("crash.stopped").into()].into_iter().chain(replay).collect::<Vec<String>>().join("\n")
    }

    pub(super) fn hear(&mut self, elapsed: Duration) {
        self.hear_settings();
        let outlook = self.session.outlook().cloned();
        for notice in self.session.tick(elapsed) {
            self.is_stale = true;
            match &notice {
                Notice::JumpedIn(events) => {
                    self.show(&Command::Wait, events.clone());
                }
                Notice::Reloaded { .. } => self.follow_reload(),
                Notice::Reproven { after, .. } => self.reproven = after.as_ref().ok().copied(),
                Notice::Saved(_) => self.failed_save = None,
                Notice::WriteFailed(error) => self.failed_save = Some(error.to_string()),
                _ => {}
            }
            self.hear_saves(&notice);
            self.view().notice_words(&notice).into_iter().for_each(|news| self.note(news));
        }
        self.is_stale |= outlook.as_ref() != self.session.outlook();
    }

    fn follow_reload(&mut self) {
        let game = self.session.game();
        self.art.reload(game.data().clone());
        if self.playback.level.layout != game.level().layout {
            // These name entities and cells of floors that are gone.
            self.screens.retain(|open| {
                !matches!(open.screen, Screen::Shop(_) | Screen::OneOf(_) | Screen::Depart(_))
            });
            self.mode = Mode::Walk;
        }
        self.playback.rebuild_level(game);
        self.follow_settings();
        self.log.next_turn();
    }
}

impl View<'_> {
    fn notice_words(&self, notice: &Notice) -> Vec<(String, Rgb)> {
        let (info, warn) = (self.color.info, self.color.warn);
        vec![match *notice {
            Notice::Reloaded { ref changes, relayout } => {
                return self.reload_words(changes, relayout).into_iter().map(|line| (line, info)).collect();
            }
            Notice::Reproven { after: Err(_), .. } => (say!(self, "reload.no-route"), warn),
            Notice::Reproven { before: Some(before), after: Ok(after) } if before != after => {
                (say!(self, "reload.par-moved", old = number(before), new = number(after)), info)
            }
            Notice::Reproven { after: Ok(after), .. } => (say!(self, "reload.par", n = number(after)), info),
            Notice::NotWatching(ref error) => (say!(self, "reload.not-watching", why = error), warn),
            Notice::OtherData => (say!(self, "log.other-data"), warn),
            Notice::ReplayLost => (say!(self, "log.replay-lost"), warn),
            _ => return Vec::new(),
        }]
    }

    fn reload_words(&self, changes: &[Change], relayout: Option<Relayout>) -> Vec<String> {
        let files: BTreeSet<_> =
            changes.iter().filter_map(|change| change.location.path().file_name()).collect();
        let mut lines = vec![match files.first() {
            None => say!(self, "reload.mended"),
            Some(file) if files.len() == 1 => say!(self, "reload.file", file = file.display()),
            Some(_) => say!(self, "reload.files", n = files.len()),
        }];
        lines.extend(changes.iter().take(CHANGES).map(|change| self.edit_words(change)));
        lines.extend(
            (changes.len() > CHANGES).then(|| say!(self, "reload.more", n = changes.len() - CHANGES)),
        );
        lines.extend((relayout == Some(Relayout::Deferred)).then(|| say!(self, "reload.deferred")));
        lines
    }

    /// "Cave bat: HP 35 > 45".
    fn edit_words(&self, change: &Change) -> String {
        let name = change.name.as_deref().map_or(change.id, |name| self.texts.translate(name));
        let Edit::Field { field, old, new } = &change.edit else {
            return say!(
                self,
                if change.edit == Edit::Added { "reload.added" } else { "reload.removed" },
                name = name
            );
        };
        let field = Stat::from_name(field).map_or_else(|| field.clone(), |stat| self.stat(stat));
        let brief = |value: &Option<Value>| match value {
            Some(Value::Int(value)) => Some(value.to_string()),
            Some(Value::Bool(value)) => Some(value.to_string()),
            Some(Value::Str(text)) if text.len() < 24 && !text.contains('\n') => Some(text.to_string()),
            _ => None,
        };
        match brief(old).zip(brief(new)) {
            Some((old, new)) => say!(self, "reload.value", name = name, field = field, old = old, new = new),
            None => say!(self, "reload.changed", name = name, field = field),
        }
    }
}

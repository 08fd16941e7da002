//! The list of replays, and a plain notice.

use super::{Page, Pages, Row};
use crate::session::{LISTED_REPLAYS, Recording};
use crate::ui::card::Card;
use crate::ui::intent::Intent;
use crate::ui::view::say;

impl Pages<'_> {
    pub(super) fn replays(&self, recordings: &[Recording]) -> Page {
        let (view, color) = (&self.view, self.view.color);
        let row = |recording: &Recording| {
            let name = recording
                .entry
                .as_ref()
                .map_or_else(|| say!(view, "replay.unreadable"), |entry| view.name(entry.tower).into());
            let mut card = Card::new(None, name);
            if let Some(entry) = &recording.entry {
                entry
                    .seed
                    .iter()
                    .for_each(|seed| card.pair(say!(view, "run.seed"), seed.to_string(), color.text));
                card.pair(
                    say!(view, "replay.moves"),
                    recording.lines.saturating_sub(2).to_string(),
                    color.text,
                );
                if entry.pure {
                    card.text(say!(view, "door.pure"), color.magic);
                }
            }
            card.rule();
            card.text(say!(view, "replay.about"), color.dim);
            if recording.is_dated {
                card.text(say!(view, "replay.dated"), color.warn);
            }
            Row::about(card, Some(Intent::Watch(recording.number)))
                .noted(format!("#{}", recording.number), color.dim)
        };
        let mut card = Card::new(None, say!(view, "replay.title"));
        match recordings.len() {
            0 => card.text(say!(view, "replay.none"), color.dim),
            LISTED_REPLAYS => card.text(say!(view, "replay.latest", n = LISTED_REPLAYS), color.dim),
            _ => {}
        }
        Page::new(card, recordings.iter().map(row).collect())
    }

    pub(super) fn notice(&self, title: &str, words: &str) -> Page {
        let mut card = Card::new(None, title);
        card.text(words, self.view.color.text);
        Page::new(card, Vec::new())
    }
}

//! The list of replays.

use crate::session::{LISTED_REPLAYS, Recording};
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn replays_page(view: &View, recordings: &[Recording]) -> Page {
    let color = view.color;
    let row = |recording: &Recording| {
        let name = recording
            .entry
            .as_ref()
            .map_or_else(|| say!(view, "replay.unreadable"), |entry| view.name(entry.tower).into());
        let mut card = Card::new(None, name);
        if let Some(entry) = &recording.entry {
            if let Some(seed) = &entry.seed {
                card.pair(say!(view, "run.seed"), seed.to_string(), color.text);
            }
            card.pair(say!(view, "replay.moves"), recording.lines.saturating_sub(2).to_string(), color.text);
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
            .with_note(format!("#{}", recording.number), color.dim)
    };
    let mut card = Card::new(None, say!(view, "replay.title"));
    match recordings.len() {
        0 => card.text(say!(view, "replay.none"), color.dim),
        LISTED_REPLAYS => card.text(say!(view, "replay.latest", n = LISTED_REPLAYS), color.dim),
        _ => {}
    }
    Page::new(card, recordings.iter().map(row).collect())
}

//! The settings that belong to a profile: encryption and sync, and the choice between two machines' games.

use super::{Page, Pages, Row, Shape};
use crate::save::sync::{Conflict, Side};
use crate::ui::card::Card;
use crate::ui::field::TextField;
use crate::ui::intent::{Intent, Screen};
use crate::ui::saves::{SaveIntent, SaveScreen};
use crate::ui::view::say;
use crate::xdata::Rgb;

impl Pages<'_> {
    /// The settings screen's rows. A game in memory has none.
    pub(super) fn profile_settings(&self) -> Vec<Row> {
        let (view, Some(save_store)) = (&self.view, self.session.save_store()) else { return Vec::new() };
        let switch = |is_on| say!(view, if is_on { "settings.on" } else { "settings.off" });
        let (words, answer) = match save_store.is_encrypted() {
            true => ("encryption.off-ask", "encryption.off"),
            false => ("encryption.on-ask", "encryption.on"),
        };
        let question = self.ask(
            Card::new(None, say!(view, "encryption.title")),
            say!(view, words, origin = save_store.keyring.secrets.key_origin()),
            vec![(answer, SaveIntent::Encrypt(!save_store.is_encrypted()).into())],
        );
        vec![
            Row::new(say!(view, "encryption.title"), question)
                .noted(switch(save_store.is_encrypted()), view.color.gold),
            Row::new(say!(view, "sync.title"), SaveScreen::Sync(None).into())
                .noted(switch(save_store.remote().is_some()), view.color.gold),
        ]
    }

    pub(super) fn sync(&self, status: Option<&(String, Rgb)>) -> Option<Page> {
        let (view, remote) = (&self.view, self.session.save_store()?.remote());
        let mut card = Card::new(None, say!(view, "sync.title"));
        let field =
            TextField::new(say!(view, "sync.address"), |address| SaveIntent::Address(address.into()).into());
        let field = field.about(say!(view, "sync.address-about"));
        let Some(remote) = remote else {
            card.text(say!(view, "sync.about"), view.color.text);
            let rows = vec![Row::new(say!(view, "sync.set-up"), Intent::Open(Screen::Field(field)))];
            return Some(Page::new(card, rows).shaped(Shape::Wide));
        };
        card.text(&remote.address, view.color.gold);
        remote.user.iter().for_each(|user| card.pair(say!(view, "sync.user"), user, view.color.gold));
        match status {
            _ if self.session.is_syncing() => card.text(say!(view, "sync.busy"), view.color.info),
            Some((words, tone)) => card.text(words, *tone),
            None => card.text(say!(view, "sync.when"), view.color.dim),
        }
        let mut rows = vec![
            Row::new(say!(view, "sync.now"), SaveIntent::SyncNow.into()),
            Row::new(say!(view, "sync.change"), Intent::Open(Screen::Field(field.holding(remote.address)))),
            Row::new(say!(view, "sync.stop"), SaveIntent::SyncOff.into()),
        ];
        // It comes first, so that once it is gone the cursor is on nothing that does harm.
        if self.session.conflict().is_some() {
            rows.insert(0, Row::new(say!(view, "sync.choose"), SaveScreen::Conflict.into()));
        }
        Some(Page::new(card, rows).shaped(Shape::Wide))
    }

    pub(super) fn conflict(&self) -> Option<Page> {
        let (view, Conflict { ours, offer }) = (&self.view, self.session.conflict()?);
        let mut card = Card::new(None, say!(view, "sync.conflict", name = view.slot_name(offer.slot)));
        card.text(say!(view, "sync.conflict-about"), view.color.text);
        let side = |key, summary, side| {
            Row::about(view.summary_card(say!(view, key), summary), Some(SaveIntent::Choose(side).into()))
        };
        let rows = vec![
            side("sync.ours", ours, Side::Ours),
            side("sync.theirs", &offer.theirs.summary(), Side::Theirs),
            Row::new(say!(view, "page.not-yet"), Intent::Back),
        ];
        Some(Page::new(card, rows))
    }
}

//! The settings that belong to a profile: encryption and sync, and the choice between two machines' games.

use crate::save::sync::{Conflict, Side};
use crate::ui::describe::cards::saves::summary_card;
use crate::ui::describe::words::saves::slot_name;
use crate::ui::screens::common::ask_first;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::view::say;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, SaveIntent, SaveScreen, Screen};
use crate::ui::widgets::text_field::TextField;
use crate::xdata::Rgb;

/// The settings screen's rows. A game in memory has none.
pub fn profile_setting_rows(context: &PageContext) -> Vec<Row> {
    let (view, Some(save_store)) = (context.view, context.session.save_store()) else { return Vec::new() };
    let switch = |is_on| say!(view, if is_on { "settings.on" } else { "settings.off" });
    let (words, answer) = match save_store.is_encrypted() {
        true => ("encryption.off-ask", "encryption.off"),
        false => ("encryption.on-ask", "encryption.on"),
    };
    let question = ask_first(
        view,
        Card::new(None, say!(view, "encryption.title")),
        say!(view, words, origin = save_store.keyring.secrets.key_origin()),
        vec![(answer, SaveIntent::Encrypt(!save_store.is_encrypted()).into())],
    );
    vec![
        Row::new(say!(view, "encryption.title"), question)
            .with_note(switch(save_store.is_encrypted()), view.color.gold),
        Row::new(say!(view, "sync.title"), SaveScreen::Sync(None).into())
            .with_note(switch(save_store.remote().is_some()), view.color.gold),
    ]
}

pub fn sync_page(context: &PageContext, status: Option<&(String, Rgb)>) -> Option<Page> {
    let (view, remote) = (context.view, context.session.save_store()?.remote());
    let mut card = Card::new(None, say!(view, "sync.title"));
    let field =
        TextField::new(say!(view, "sync.address"), |address| SaveIntent::Address(address.into()).into());
    let field = field.about(say!(view, "sync.address-about"));
    let Some(remote) = remote else {
        card.text(say!(view, "sync.about"), view.color.text);
        let rows = vec![Row::new(say!(view, "sync.set-up"), Intent::Open(Screen::Field(field)))];
        return Some(Page::new(card, rows).with_shape(PageShape::Wide));
    };
    card.text(&remote.address, view.color.gold);
    if let Some(user) = &remote.user {
        card.pair(say!(view, "sync.user"), user, view.color.gold);
    }
    match status {
        _ if context.session.is_syncing() => card.text(say!(view, "sync.busy"), view.color.info),
        Some((words, tone)) => card.text(words, *tone),
        None => card.text(say!(view, "sync.when"), view.color.dim),
    }
    let mut rows = vec![
        Row::new(say!(view, "sync.now"), SaveIntent::SyncNow.into()),
        Row::new(say!(view, "sync.change"), Intent::Open(Screen::Field(field.holding(remote.address)))),
        Row::new(say!(view, "sync.stop"), SaveIntent::SyncOff.into()),
    ];
    // This row is first, so that when it disappears the cursor is on a harmless row.
    if context.session.conflict().is_some() {
        rows.insert(0, Row::new(say!(view, "sync.choose"), SaveScreen::Conflict.into()));
    }
    Some(Page::new(card, rows).with_shape(PageShape::Wide))
}

pub fn conflict_page(context: &PageContext) -> Option<Page> {
    let (view, Conflict { ours, offer }) = (context.view, context.session.conflict()?);
    let mut card = Card::new(None, say!(view, "sync.conflict", name = slot_name(view, offer.slot)));
    card.text(say!(view, "sync.conflict-about"), view.color.text);
    let side = |key, summary, side| {
        Row::about(summary_card(view, say!(view, key), summary), Some(SaveIntent::Choose(side).into()))
    };
    let rows = vec![
        side("sync.ours", ours, Side::Ours),
        side("sync.theirs", &offer.theirs.summary(), Side::Theirs),
        Row::new(say!(view, "page.not-yet"), Intent::Back),
    ];
    Some(Page::new(card, rows))
}

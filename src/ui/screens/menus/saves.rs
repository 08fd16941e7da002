//! The slots, their backups and the profiles. Whatever replaces or removes a save asks first.

use super::sync::{conflict_page, sync_page};
use crate::game::MAX_SLOT;
use crate::save::{Backup, MAX_NAME, Slot, Summary};
use crate::ui::describe::cards::saves::summary_card;
use crate::ui::describe::words::saves::slot_name;
use crate::ui::screens::common::ask_first;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, SaveIntent, SaveScreen, Screen};
use crate::ui::widgets::text_field::TextField;

pub fn saves_page(context: &PageContext, screen: &SaveScreen) -> Option<Page> {
    Some(match screen {
        SaveScreen::Slots { saving, slots } => slots_page(context, *saving, slots),
        SaveScreen::Backups(backups) => backups_page(context.view, backups),
        SaveScreen::Profiles(profiles) => profiles_page(context, profiles),
        SaveScreen::Sync(status) => sync_page(context, status.as_ref())?,
        SaveScreen::Conflict => conflict_page(context)?,
        SaveScreen::Ask(card, answers) => {
            let rows = answers.iter().map(|(label, intent)| Row::new(label, intent.clone())).collect();
            Page::new(card.clone(), rows).with_shape(PageShape::Wide)
        }
    })
}

/// The title menu's row that opens the profiles. A game in memory has none.
pub fn profile_row(context: &PageContext) -> Option<Row> {
    let name = &context.session.save_store()?.profile.name;
    Some(Row::new(say!(context.view, "profiles.current", name = name), SaveIntent::ShowProfiles.into()))
}

fn slots_page(context: &PageContext, saving: bool, slots: &[(Slot, Result<Summary, String>)]) -> Page {
    let (view, is_on_disk) = (context.view, context.session.save_store().is_some());
    let is_free = |&number: &u8| saving && slots.iter().all(|(slot, _)| *slot != Slot::Manual(number));
    let fresh = (1..=MAX_SLOT).find(is_free).map(|number| {
        let mut card = Card::new(None, say!(view, "slots.new", n = number));
        card.text(say!(view, "slots.saving"), view.color.dim);
        Row::about(card, Some(SaveIntent::Save(number).into()))
    });
    let shown = slots.iter().filter(|(slot, _)| !(saving && *slot <= Slot::REPLACED));
    let mut rows: Vec<_> =
        fresh.into_iter().chain(shown.map(|(slot, held)| slot_row(view, saving, *slot, held))).collect();
    if is_on_disk && !saving {
        let mut card = Card::new(None, say!(view, "slots.backups"));
        card.text(say!(view, "slots.backups-about"), view.color.dim);
        rows.push(Row::about(card, Some(SaveIntent::ShowBackups.into())));
    }
    let mut card = Card::new(None, say!(view, if saving { "menu.save" } else { "menu.load" }));
    if !is_on_disk {
        card.text(say!(view, "slots.in-memory"), view.color.dim);
    }
    Page::new(card, rows)
}

fn slot_row(view: &View, saving: bool, slot: Slot, held: &Result<Summary, String>) -> Row {
    let name = slot_name(view, slot);
    let (card, note) = match held {
        Ok(summary) => (summary_card(view, name, summary), (date_note(summary), view.color.dim)),
        Err(fault) => {
            let mut card = Card::new(None, name);
            card.text(fault, view.color.warn);
            (card, (say!(view, "slots.unreadable"), view.color.warn))
        }
    };
    let Slot::Manual(number) = slot else {
        return Row {
            note: Some(note),
            ..Row::about(card, None).disabled_if(Some(say!(view, "slots.in-play")))
        };
    };
    let delete = vec![("slots.delete-yes", SaveIntent::Delete(number).into())];
    let delete = ("slots.delete", ask_first(view, card.clone(), say!(view, "slots.delete-ask"), delete));
    let (words, answers) = match (saving, held) {
        (true, _) => {
            ("slots.overwrite-ask", vec![("slots.overwrite", SaveIntent::Save(number).into()), delete])
        }
        (false, Ok(_)) => ("slots.load-ask", vec![("slots.load", SaveIntent::Load(number).into()), delete]),
        (false, Err(_)) => ("slots.unreadable-ask", vec![delete]),
    };
    let intent = ask_first(view, card.clone(), say!(view, words), answers);
    Row { note: Some(note), ..Row::about(card, Some(intent)) }
}

/// The date that tells saves apart in a list. A save in memory has none.
fn date_note(summary: &Summary) -> String {
    if summary.saved_at > 0 { summary.date() } else { String::new() }
}

fn backups_page(view: &View, backups: &[(Backup, Summary)]) -> Page {
    let row = |(backup, summary): &(Backup, Summary)| {
        let card = summary_card(view, slot_name(view, backup.slot), summary);
        let load = vec![("slots.load", SaveIntent::Restore(*backup).into())];
        let intent = ask_first(view, card.clone(), say!(view, "slots.load-ask"), load);
        Row::about(card, Some(intent)).with_note(date_note(summary), view.color.dim)
    };
    let mut card = Card::new(None, say!(view, "slots.backups"));
    if backups.is_empty() {
        card.text(say!(view, "slots.no-backups"), view.color.dim);
    }
    Page::new(card, backups.iter().map(row).collect())
}

fn profiles_page(context: &PageContext, profiles: &[(String, Option<Summary>)]) -> Page {
    let view = context.view;
    let row = |(name, summary): &(String, Option<Summary>)| {
        let card = summary.as_ref().map(|summary| summary_card(view, name.clone(), summary));
        let card = card.unwrap_or_else(|| Card::new(None, name));
        if context.session.save_store().is_some_and(|own| own.profile.name == *name) {
            return Row::about(card, Some(Intent::Back))
                .with_note(say!(view, "profiles.playing"), view.color.good);
        }
        let delete = vec![("profiles.delete-yes", SaveIntent::Discard(name.clone()).into())];
        let answers = vec![
            ("profiles.switch", SaveIntent::Switch(name.clone()).into()),
            ("slots.delete", ask_first(view, card.clone(), say!(view, "profiles.delete-ask"), delete)),
        ];
        Row::about(card.clone(), Some(ask_first(view, card, say!(view, "profiles.switch-ask"), answers)))
    };
    let mut fresh = Card::new(None, say!(view, "profiles.new"));
    fresh.text(say!(view, "profiles.about"), view.color.dim);
    let field = TextField::new(say!(view, "profiles.new"), |name| SaveIntent::Create(name.into()).into());
    let field = Screen::Field(field.about(say!(view, "profiles.name")).limit(MAX_NAME));
    let rows = profiles.iter().map(row).chain([Row::about(fresh, Some(Intent::Open(field)))]);
    Page::new(Card::new(None, say!(view, "profiles.title")), rows.collect())
}

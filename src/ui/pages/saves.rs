//! The slots, their backups and the profiles. Whatever replaces or removes a save asks first.

use super::{Page, Pages, Row, Shape};
use crate::game::MAX_SLOT;
use crate::save::{Backup, MAX_NAME, Slot, Summary};
use crate::ui::card::Card;
use crate::ui::field::TextField;
use crate::ui::intent::{Intent, Screen};
use crate::ui::saves::{SaveIntent, SaveScreen};
use crate::ui::view::say;

impl Pages<'_> {
    pub(super) fn saves(&self, screen: &SaveScreen) -> Option<Page> {
        Some(match screen {
            SaveScreen::Slots { saving, slots } => self.slots(*saving, slots),
            SaveScreen::Backups(backups) => self.backups(backups),
            SaveScreen::Profiles(profiles) => self.profiles(profiles),
            SaveScreen::Sync(status) => self.sync(status.as_ref())?,
            SaveScreen::Conflict => self.conflict()?,
            SaveScreen::Ask(card, answers) => {
                let rows = answers.iter().map(|(label, intent)| Row::new(label, intent.clone())).collect();
                Page::new(card.clone(), rows).shaped(Shape::Wide)
            }
        })
    }

    /// The title's way to the profiles. A game in memory has none.
    pub(super) fn profile_row(&self) -> Option<Row> {
        let name = &self.session.save_store()?.profile.name;
        Some(Row::new(say!(self.view, "profiles.current", name = name), SaveIntent::ShowProfiles.into()))
    }

    /// A question whose first answer changes nothing.
    pub(super) fn ask(&self, mut card: Card, words: String, answers: Vec<(&str, Intent)>) -> Intent {
        card.rule();
        card.text(words, self.view.color.text);
        let answers = [("page.not-yet", Intent::Back)].into_iter().chain(answers);
        SaveScreen::Ask(card, answers.map(|(key, intent)| (say!(self.view, key), intent)).collect()).into()
    }

    fn slots(&self, saving: bool, slots: &[(Slot, Result<Summary, String>)]) -> Page {
        let (view, is_on_disk) = (&self.view, self.session.save_store().is_some());
        let is_free = |&number: &u8| saving && slots.iter().all(|(slot, _)| *slot != Slot::Manual(number));
        let fresh = (1..=MAX_SLOT).find(is_free).map(|number| {
            let mut card = Card::new(None, say!(view, "slots.new", n = number));
            card.text(say!(view, "slots.saving"), view.color.dim);
            Row::about(card, Some(SaveIntent::Save(number).into()))
        });
        let shown = slots.iter().filter(|(slot, _)| !(saving && *slot <= Slot::REPLACED));
        let mut rows: Vec<_> =
            fresh.into_iter().chain(shown.map(|(slot, held)| self.slot(saving, *slot, held))).collect();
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

    fn slot(&self, saving: bool, slot: Slot, held: &Result<Summary, String>) -> Row {
        let (view, name) = (&self.view, self.view.slot_name(slot));
        let (card, note) = match held {
            Ok(summary) => (view.summary_card(name, summary), (self.brief(summary), view.color.dim)),
            Err(fault) => {
                let mut card = Card::new(None, name);
                card.text(fault, view.color.warn);
                (card, (say!(view, "slots.unreadable"), view.color.warn))
            }
        };
        let Slot::Manual(number) = slot else {
            return Row {
                note: Some(note),
                ..Row::about(card, None).unless(Some(say!(view, "slots.in-play")))
            };
        };
        let delete = vec![("slots.delete-yes", SaveIntent::Delete(number).into())];
        let delete = ("slots.delete", self.ask(card.clone(), say!(view, "slots.delete-ask"), delete));
        let (words, answers) = match (saving, held) {
            (true, _) => {
                ("slots.overwrite-ask", vec![("slots.overwrite", SaveIntent::Save(number).into()), delete])
            }
            (false, Ok(_)) => {
                ("slots.load-ask", vec![("slots.load", SaveIntent::Load(number).into()), delete])
            }
            (false, Err(_)) => ("slots.unreadable-ask", vec![delete]),
        };
        let intent = self.ask(card.clone(), say!(view, words), answers);
        Row { note: Some(note), ..Row::about(card, Some(intent)) }
    }

    /// What tells saves apart in a list. In memory they have no date.
    fn brief(&self, summary: &Summary) -> String {
        if summary.saved_at > 0 { summary.date() } else { String::new() }
    }

    fn backups(&self, backups: &[(Backup, Summary)]) -> Page {
        let view = &self.view;
        let row = |(backup, summary): &(Backup, Summary)| {
            let card = view.summary_card(view.slot_name(backup.slot), summary);
            let load = vec![("slots.load", SaveIntent::Restore(*backup).into())];
            let intent = self.ask(card.clone(), say!(view, "slots.load-ask"), load);
            Row::about(card, Some(intent)).noted(self.brief(summary), view.color.dim)
        };
        let mut card = Card::new(None, say!(view, "slots.backups"));
        if backups.is_empty() {
            card.text(say!(view, "slots.no-backups"), view.color.dim);
        }
        Page::new(card, backups.iter().map(row).collect())
    }

    fn profiles(&self, profiles: &[(String, Option<Summary>)]) -> Page {
        let view = &self.view;
        let row = |(name, summary): &(String, Option<Summary>)| {
            let card = summary.as_ref().map(|summary| view.summary_card(name.clone(), summary));
            let card = card.unwrap_or_else(|| Card::new(None, name));
            if self.session.save_store().is_some_and(|own| own.profile.name == *name) {
                return Row::about(card, Some(Intent::Back))
                    .noted(say!(view, "profiles.playing"), view.color.good);
            }
            let delete = vec![("profiles.delete-yes", SaveIntent::Discard(name.clone()).into())];
            let answers = vec![
                ("profiles.switch", SaveIntent::Switch(name.clone()).into()),
                ("slots.delete", self.ask(card.clone(), say!(view, "profiles.delete-ask"), delete)),
            ];
            Row::about(card.clone(), Some(self.ask(card, say!(view, "profiles.switch-ask"), answers)))
        };
        let mut fresh = Card::new(None, say!(view, "profiles.new"));
        fresh.text(say!(view, "profiles.about"), view.color.dim);
        let field = TextField::new(say!(view, "profiles.new"), |name| SaveIntent::Create(name.into()).into());
        let field = Screen::Field(field.about(say!(view, "profiles.name")).limit(MAX_NAME));
        let rows = profiles.iter().map(row).chain([Row::about(fresh, Some(Intent::Open(field)))]);
        Page::new(Card::new(None, say!(view, "profiles.title")), rows.collect())
    }
}

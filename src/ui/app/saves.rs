//! Carrying out what the screens of saves, profiles and sync ask for, and telling what the session did by itself.

use super::App;
use crate::game::{Command, GameEvent};
use crate::save::sync::Remote;
use crate::save::{SaveError, Slot};
use crate::session::{Notice, SendError};
use crate::ui::card::Card;
use crate::ui::field::TextField;
use crate::ui::intent::Screen;
use crate::ui::saves::{Password, SaveIntent, SaveScreen};
use crate::ui::view::say;
use crate::xdata::Rgb;

impl App {
    pub(super) fn obey_saves(&mut self, intent: SaveIntent) {
        let Err(error) = self.try_saves(intent) else { return };
        let view = self.view();
        let words = match error {
            SendError::Save(error) => view.save_error_words(&error),
            other => other.to_string(),
        };
        let mut card = Card::new(None, say!(view, "save-fault.title"));
        card.text(&words, view.color.warn);
        if self.finished_field.is_some() { self.refuse_text(words) } else { self.tell(card) }
    }

    fn try_saves(&mut self, intent: SaveIntent) -> Result<(), SendError> {
        match intent {
            SaveIntent::ShowSlots { saving } => self.show_slots(saving)?,
            SaveIntent::ShowBackups => {
                self.session.backups().map(|all| self.open_saves(SaveScreen::Backups(all)))?
            }
            SaveIntent::ShowProfiles => self.show_profiles()?,
            SaveIntent::Save(number) => {
                self.session.send(&Command::Save(number)).map(|it| self.resume_with(it))?
            }
            SaveIntent::Load(number) => {
                self.session.send(&Command::Load(number)).map(|it| self.resume_with(it))?
            }
            SaveIntent::Restore(backup) => self.session.restore(backup).map(|it| self.resume_with(it))?,
            SaveIntent::Delete(number) => {
                self.session.delete(number)?;
                let list = self.close_list();
                self.show_slots(matches!(list, Some(SaveScreen::Slots { saving: true, .. })))?;
            }
            SaveIntent::Create(name) => self.create_profile(&name)?,
            SaveIntent::Switch(name) => self.switch_profile(&name)?,
            SaveIntent::Discard(name) => {
                self.session.discard_profile(&name)?;
                self.close_list();
                self.show_profiles()?;
            }
            SaveIntent::Encrypt(on) => self.session.set_encryption(on).map(|()| drop(self.screens.pop()))?,
            SaveIntent::Address(address) => self.ask_user(&address)?,
            SaveIntent::User(remote, user) => self.ask_password(&remote, &user)?,
            SaveIntent::Password(remote, Password(password)) => {
                self.session.start_syncing(remote, &password)?
            }
            SaveIntent::SyncNow => self.session.sync(),
            SaveIntent::SyncOff => self.session.stop_syncing()?,
            // The screen closes by itself after the last conflict.
            SaveIntent::Choose(side) => self.session.settle_conflict(side)?,
        }
        Ok(())
    }

    fn open_saves(&mut self, screen: SaveScreen) {
        self.open(Screen::Saves(screen));
    }

    /// A message that waits to be read.
    fn tell(&mut self, card: Card) {
        self.open_saves(SaveScreen::Ask(card, Vec::new()));
    }

    /// Closes the questions on top, and the list that led to them.
    fn close_list(&mut self) -> Option<SaveScreen> {
        let closed = std::iter::from_fn(|| self.screens.pop()).map(|open| open.screen);
        closed.into_iter().find_map(|screen| match screen {
            Screen::Saves(list @ (SaveScreen::Slots { .. } | SaveScreen::Profiles(_))) => Some(list),
            _ => None,
        })
    }

    fn resume_with(&mut self, events: Vec<GameEvent>) {
        self.screens.clear();
        self.show(&Command::Wait, events);
        self.reopen_question();
    }

    fn show_slots(&mut self, saving: bool) -> Result<(), SaveError> {
        let (listed, view) = (self.session.slots()?, self.view());
        let worded =
            listed.into_iter().map(|(slot, held)| (slot, held.map_err(|it| view.save_error_words(&it))));
        self.open_saves(SaveScreen::Slots { saving, slots: worded.collect() });
        Ok(())
    }

    fn show_profiles(&mut self) -> Result<(), SaveError> {
        self.session.profiles().map(|all| self.open_saves(SaveScreen::Profiles(all)))
    }

    fn create_profile(&mut self, name: &str) -> Result<(), SaveError> {
        // Some file systems do not tell capitals from small letters.
        if self.session.profiles()?.iter().any(|(taken, _)| taken.to_lowercase() == name.to_lowercase()) {
            self.refuse_text(say!(self.view(), "profiles.taken"));
            return Ok(());
        }
        self.switch_profile(name)
    }

    fn switch_profile(&mut self, name: &str) -> Result<(), SaveError> {
        let events = self.session.switch_profile(name)?;
        self.change_settings(|settings| settings.profile = Some(name.into()));
        self.log = Default::default();
        self.resume_with(events);
        self.screens.clear();
        self.open(Screen::Title);
        Ok(())
    }

    fn ask_user(&mut self, address: &str) -> Result<(), SaveError> {
        let remote = Remote::new(address, None)?;
        if !remote.is_server() {
            return self.session.start_syncing(remote, "");
        }
        let (view, last) =
            (self.view(), self.session.save_store().and_then(|save_store| save_store.remote()?.user));
        let known = remote.user.clone().or(last).unwrap_or_default();
        let then = move |user: &str| SaveIntent::User(remote.clone(), user.into()).into();
        let field = TextField::new(say!(view, "sync.user"), then).about(say!(view, "sync.user-about"));
        self.open(Screen::Field(field.holding(known)));
        Ok(())
    }

    fn ask_password(&mut self, remote: &Remote, user: &str) -> Result<(), SaveError> {
        let (view, remote) = (self.view(), Remote::new(&remote.address, Some(user))?);
        if remote.user.is_none() {
            return self.session.start_syncing(remote, "");
        }
        let then =
            move |password: &str| SaveIntent::Password(remote.clone(), Password(password.into())).into();
        let field =
            TextField::new(say!(view, "sync.password"), then).about(say!(view, "sync.password-about"));
        self.open(Screen::Field(field.masked()));
        Ok(())
    }

    pub(super) fn hear_saves(&mut self, notice: &Notice) {
        let view = self.view();
        let (info, warn) = (view.color.info, view.color.warn);
        match *notice {
            Notice::Saved(slot) if slot > Slot::REPLACED => self.note_slot("slots.saved", slot),
            Notice::Loaded(slot) => self.note_slot("slots.loaded", slot),
            Notice::KeptAside(slot) => self.note_slot("slots.kept", slot),
            Notice::Recovered(ref recovery) => self.tell(view.recovery_card(recovery)),
            Notice::SettingsDamaged(ref damage) => self.tell(view.settings_damage_card(damage)),
            Notice::LastSyncFailed(ref error) => self.tell(view.last_sync_card(error)),
            Notice::SyncedUnencrypted(ref slots) => self.tell(view.unencrypted_card(slots)),
            Notice::SyncJournalDamaged => {
                let mut card = Card::new(None, say!(view, "sync.title"));
                card.text(say!(view, "sync.journal-damaged"), view.color.text);
                self.tell(card);
            }
            Notice::ReadOnly(ref why) => self.tell(view.read_only_card(why)),
            Notice::Missing(ref missing) => self.tell(view.missing_card(missing)),
            Notice::Resealed(on) => {
                self.note((say!(view, if on { "encryption.now-on" } else { "encryption.now-off" }), info));
            }
            Notice::Replaced(ref events) => {
                // The others are about the game that is gone, or list slots as they were.
                self.screens.retain(|open| match &open.screen {
                    Screen::Saves(SaveScreen::Ask(_, answers)) => answers.is_empty(),
                    Screen::Saves(screen) => matches!(screen, SaveScreen::Sync(_) | SaveScreen::Conflict),
                    screen => matches!(screen, Screen::Title | Screen::Menu | Screen::Settings),
                });
                self.show(&Command::Wait, events.clone());
            }
            Notice::SyncFailed(ref error) => self.note_sync((view.save_error_words(error), warn)),
            Notice::Synced { .. } if self.session.conflict().is_some() => {
                self.note_sync((say!(view, "sync.undecided"), warn));
                self.open_saves(SaveScreen::Conflict);
            }
            Notice::Synced { ref sent, ref received } => {
                let key =
                    if sent.is_empty() && received.is_empty() { "sync.up-to-date" } else { "sync.done" };
                self.note_sync((say!(view, key, sent = sent.len(), received = received.len()), info));
            }
            _ => {}
        }
    }

    fn note_slot(&mut self, key: &str, slot: Slot) {
        let view = self.view();
        self.note((say!(view, key, name = view.slot_name(slot)), view.color.info));
    }

    fn note_sync(&mut self, news: (String, Rgb)) {
        for open in &mut self.screens {
            if let Screen::Saves(SaveScreen::Sync(status)) = &mut open.screen {
                *status = Some(news.clone());
            }
        }
        self.note(news);
    }
}

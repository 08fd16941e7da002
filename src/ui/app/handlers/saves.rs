//! Carries out what the player asks for on the screens of saves, profiles and sync.

use crate::game::{Command, GameEvent};
use crate::save::SaveError;
use crate::save::sync::Remote;
use crate::session::SendError;
use crate::ui::app::parts::screen_stack::ScreenStack;
use crate::ui::app::presenter::Presenter;
use crate::ui::describe::words::saves::save_error_words;
use crate::ui::state::log::Log;
use crate::ui::state::view::say;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Password, SaveIntent, SaveScreen, Screen};
use crate::ui::widgets::text_field::TextField;

/// An error is shown under the text field that caused it, or else on a screen of its own.
pub fn perform_save_intent(presenter: &mut Presenter, intent: SaveIntent) {
    let Err(error) = try_save_intent(presenter, intent) else { return };
    let view = &presenter.view();
    let why = match error {
        SendError::Save(error) => save_error_words(view, &error),
        other => other.to_string(),
    };
    if presenter.screens.submitted_field.is_some() {
        presenter.reject_text(why);
    } else {
        let mut card = Card::new(None, say!(view, "save-fault.title"));
        card.text(why, view.color.warn);
        presenter.open(Screen::message(card));
    }
}

fn try_save_intent(presenter: &mut Presenter, intent: SaveIntent) -> Result<(), SendError> {
    let session = &mut presenter.session;
    match intent {
        SaveIntent::ShowSlots { saving } => show_slots(presenter, saving)?,
        SaveIntent::ShowBackups => {
            let backups = session.backups()?;
            presenter.open(Screen::Saves(SaveScreen::Backups(backups)));
        }
        SaveIntent::ShowProfiles => show_profiles(presenter)?,
        SaveIntent::Save(number) => {
            let events = session.send(&Command::Save(number))?;
            return_to_game(presenter, events);
        }
        SaveIntent::Load(number) => {
            let events = session.send(&Command::Load(number))?;
            return_to_game(presenter, events);
        }
        SaveIntent::Restore(backup) => {
            let events = session.restore(backup)?;
            return_to_game(presenter, events);
        }
        SaveIntent::Delete(number) => {
            session.delete(number)?;
            let list = close_list(&mut presenter.screens);
            show_slots(presenter, matches!(list, Some(SaveScreen::Slots { saving: true, .. })))?;
        }
        SaveIntent::Create(name) => create_profile(presenter, &name)?,
        SaveIntent::Switch(name) => switch_profile(presenter, &name)?,
        SaveIntent::Discard(name) => {
            session.discard_profile(&name)?;
            close_list(&mut presenter.screens);
            show_profiles(presenter)?;
        }
        SaveIntent::Encrypt(on) => {
            session.set_encryption(on)?;
            presenter.screens.pop();
        }
        SaveIntent::Address(address) => ask_sync_user(presenter, &address)?,
        SaveIntent::User(remote, user) => ask_sync_password(presenter, &remote, &user)?,
        SaveIntent::Password(remote, Password(password)) => session.start_syncing(remote, &password)?,
        SaveIntent::SyncNow => session.sync(),
        SaveIntent::SyncOff => session.stop_syncing()?,
        // The screen closes by itself after the last conflict.
        SaveIntent::Choose(side) => session.settle_conflict(side)?,
    }
    Ok(())
}

/// Closes the questions on top and the list of slots or profiles under them, and returns that list.
fn close_list(screens: &mut ScreenStack) -> Option<SaveScreen> {
    loop {
        if let Screen::Saves(list @ (SaveScreen::Slots { .. } | SaveScreen::Profiles(_))) = screens.pop()? {
            return Some(list);
        }
    }
}

fn return_to_game(presenter: &mut Presenter, events: Vec<GameEvent>) {
    presenter.screens.clear();
    presenter.show_events(&Command::Wait, events);
    presenter.reopen_question();
}

fn show_slots(presenter: &mut Presenter, saving: bool) -> Result<(), SaveError> {
    let (slots, view) = (presenter.session.slots()?, &presenter.view());
    let slots = slots
        .into_iter()
        .map(|(slot, summary)| (slot, summary.map_err(|error| save_error_words(view, &error))));
    presenter.open(Screen::Saves(SaveScreen::Slots { saving, slots: slots.collect() }));
    Ok(())
}

fn show_profiles(presenter: &mut Presenter) -> Result<(), SaveError> {
    let profiles = presenter.session.profiles()?;
    presenter.open(Screen::Saves(SaveScreen::Profiles(profiles)));
    Ok(())
}

fn create_profile(presenter: &mut Presenter, name: &str) -> Result<(), SaveError> {
    // Some file systems ignore case.
    if presenter.session.profiles()?.iter().any(|(taken, _)| taken.to_lowercase() == name.to_lowercase()) {
        presenter.reject_text(say!(presenter.view(), "profiles.taken"));
        return Ok(());
    }
    switch_profile(presenter, name)
}

fn switch_profile(presenter: &mut Presenter, name: &str) -> Result<(), SaveError> {
    let events = presenter.session.switch_profile(name)?;
    presenter.change_settings(|settings| settings.profile = Some(name.into()));
    presenter.log = Log::default();
    return_to_game(presenter, events);
    presenter.screens.clear();
    presenter.open(Screen::Title);
    Ok(())
}

/// A folder needs no user name, so syncing with one starts at once.
fn ask_sync_user(presenter: &mut Presenter, address: &str) -> Result<(), SaveError> {
    let remote = Remote::new(address, None)?;
    if !remote.is_server() {
        return presenter.session.start_syncing(remote, "");
    }
    let view = &presenter.view();
    let last_user = presenter.session.save_store().and_then(|store| store.remote()?.user);
    let suggested = remote.user.clone().or(last_user).unwrap_or_default();
    let on_submit = move |user: &str| SaveIntent::User(remote.clone(), user.into()).into();
    let field = TextField::new(say!(view, "sync.user"), on_submit).about(say!(view, "sync.user-about"));
    presenter.open(Screen::Field(field.holding(suggested)));
    Ok(())
}

fn ask_sync_password(presenter: &mut Presenter, remote: &Remote, user: &str) -> Result<(), SaveError> {
    let (view, remote) = (&presenter.view(), Remote::new(&remote.address, Some(user))?);
    if remote.user.is_none() {
        return presenter.session.start_syncing(remote, "");
    }
    let on_submit =
        move |password: &str| SaveIntent::Password(remote.clone(), Password(password.into())).into();
    let field =
        TextField::new(say!(view, "sync.password"), on_submit).about(say!(view, "sync.password-about"));
    presenter.open(Screen::Field(field.masked()));
    Ok(())
}

//! Handles what the session and the settings file report: reloads, proofs, saves and sync.

use std::time::Duration;

use crate::game::Command;
use crate::save::Slot;
use crate::session::Notice;
use crate::ui::app::parts::input_state::InputMode;
use crate::ui::app::presenter::Presenter;
use crate::ui::describe::cards::saves::{
    last_sync_card, missing_card, read_only_card, recovery_card, settings_damage_card, unencrypted_card,
};
use crate::ui::describe::words::reloads::notice_words;
use crate::ui::describe::words::saves::{save_error_words, slot_name};
use crate::ui::state::view::say;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{SaveScreen, Screen};
use crate::xdata::Rgb;

/// Gives the session the time that has passed, and shows its notices.
pub fn poll_notices(presenter: &mut Presenter, elapsed: Duration) {
    poll_settings(presenter);
    let outlook = presenter.session.outlook().cloned();
    for notice in presenter.session.tick(elapsed) {
        presenter.redraw();
        match &notice {
            Notice::JumpedIn(events) => presenter.show_events(&Command::Wait, events.clone()),
            Notice::Reloaded { .. } => apply_reload(presenter),
            Notice::Reproven { after, .. } => {
                presenter.status.par_after_reload = after.as_ref().ok().copied()
            }
            Notice::Saved(_) => presenter.status.save_error = None,
            Notice::WriteFailed(error) => presenter.status.save_error = Some(error.to_string()),
            _ => {}
        }
        show_save_notice(presenter, &notice);
        for message in notice_words(&presenter.view(), &notice) {
            presenter.add_message(message);
        }
    }
    presenter.status.needs_redraw |= outlook.as_ref() != presenter.session.outlook();
}

fn poll_settings(presenter: &mut Presenter) {
    presenter.status.needs_redraw |= presenter.preferences.file.poll();
    if let Some(path) = presenter.preferences.file.take_backup_path() {
        let view = &presenter.view();
        presenter.add_message((say!(view, "settings.set-aside", path = path.display()), view.color.warn));
        presenter.redraw();
    }
}

fn apply_reload(presenter: &mut Presenter) {
    let game = presenter.session.game();
    presenter.preferences.art.reload(game.data().clone());
    if presenter.playback.level.layout != game.level().layout {
        // These screens refer to entities and cells of floors that no longer exist.
        presenter
            .screens
            .retain(|screen| !matches!(screen, Screen::Shop(_) | Screen::OneOf(_) | Screen::Depart(_)));
        presenter.input.mode = InputMode::Walk;
    }
    presenter.playback.rebuild_level(game);
    presenter.apply_settings();
    presenter.log.next_turn();
}

fn show_save_notice(presenter: &mut Presenter, notice: &Notice) {
    let view = &presenter.view();
    let (info, warn) = (view.color.info, view.color.warn);
    let about_slot = |key, slot| (say!(view, key, name = slot_name(view, slot)), info);
    match *notice {
        Notice::Saved(slot) if slot > Slot::REPLACED => {
            presenter.add_message(about_slot("slots.saved", slot))
        }
        Notice::Loaded(slot) => presenter.add_message(about_slot("slots.loaded", slot)),
        Notice::KeptAside(slot) => presenter.add_message(about_slot("slots.kept", slot)),
        Notice::Recovered(ref recovery) => presenter.open(Screen::message(recovery_card(view, recovery))),
        Notice::SettingsDamaged(ref damage) => {
            presenter.open(Screen::message(settings_damage_card(view, damage)))
        }
        Notice::LastSyncFailed(ref error) => presenter.open(Screen::message(last_sync_card(view, error))),
        Notice::SyncedUnencrypted(ref slots) => {
            presenter.open(Screen::message(unencrypted_card(view, slots)))
        }
        Notice::SyncJournalDamaged => {
            let mut card = Card::new(None, say!(view, "sync.title"));
            card.text(say!(view, "sync.journal-damaged"), view.color.text);
            presenter.open(Screen::message(card));
        }
        Notice::ReadOnly(ref why) => presenter.open(Screen::message(read_only_card(view, why))),
        Notice::Missing(ref missing) => presenter.open(Screen::message(missing_card(view, missing))),
        Notice::EncryptionChanged(on) => {
            presenter
                .add_message((say!(view, if on { "encryption.now-on" } else { "encryption.now-off" }), info));
        }
        Notice::Replaced(ref events) => {
            // The other screens are about the game that was replaced, or list the slots as they were.
            presenter.screens.retain(|screen| match screen {
                Screen::Saves(SaveScreen::Ask(_, answers)) => answers.is_empty(),
                Screen::Saves(screen) => matches!(screen, SaveScreen::Sync(_) | SaveScreen::Conflict),
                screen => matches!(screen, Screen::Title | Screen::Menu | Screen::Settings),
            });
            presenter.show_events(&Command::Wait, events.clone());
        }
        Notice::SyncFailed(ref error) => show_sync_status(presenter, (save_error_words(view, error), warn)),
        Notice::Synced { .. } if presenter.session.conflict().is_some() => {
            show_sync_status(presenter, (say!(view, "sync.undecided"), warn));
            presenter.open(Screen::Saves(SaveScreen::Conflict));
        }
        Notice::Synced { ref sent, ref received } => {
            let key = if sent.is_empty() && received.is_empty() { "sync.up-to-date" } else { "sync.done" };
            show_sync_status(
                presenter,
                (say!(view, key, sent = sent.len(), received = received.len()), info),
            );
        }
        _ => {}
    }
}

/// Shows a message in the log, and on the sync screen if that is open.
fn show_sync_status(presenter: &mut Presenter, message: (String, Rgb)) {
    for screen in presenter.screens.iter_mut() {
        if let Screen::Saves(SaveScreen::Sync(status)) = screen {
            *status = Some(message.clone());
        }
    }
    presenter.add_message(message);
}

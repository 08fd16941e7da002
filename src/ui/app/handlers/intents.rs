//! Carries out intents, and passes each control to whatever has the input: a script, a screen or the map.

use super::actions::{choose_cell, use_tool};
use super::map_controls::map_control;
use super::saves::perform_save_intent;
use super::screen_controls::{field_control, is_undo_through_screens, page_control, undo_through_screens};
use super::scripts::{script_control, start_replay};
use super::settings::{adjust_setting, reset_bindings, toggle_full_screen};
use crate::content::Control;
use crate::game::Command;
use crate::ui::app::parts::input_state::InputMode;
use crate::ui::app::presenter::Presenter;
use crate::ui::app::renderer::Renderer;
use crate::ui::state::view::say;
use crate::ui::widgets::intent::{Intent, Screen};
use crate::ui::widgets::text_field::{EditKey, FieldError};

pub fn perform(presenter: &mut Presenter, renderer: &mut Renderer, intent: Intent) {
    presenter.redraw();
    match intent {
        Intent::Control(control) => handle_control(presenter, renderer, control),
        Intent::Cell(pos) => choose_cell(presenter, pos),
        Intent::Row(row) => choose_row(presenter, renderer, row),
        Intent::MoveCursor(row) => presenter.screens.set_cursor(row),
        Intent::Open(screen) => presenter.open(screen),
        Intent::Replace(screen) => {
            if let Some(open) = presenter.screens.top_mut() {
                open.screen = screen;
            }
        }
        Intent::Back => {
            presenter.screens.pop();
            presenter.play_due_events();
        }
        Intent::Resume => {
            presenter.screens.clear();
            presenter.reopen_question();
        }
        Intent::Send(command) => {
            presenter.screens.clear();
            presenter.input.mode = InputMode::Walk;
            presenter.send(&command);
        }
        Intent::SendAndStay(command) => presenter.send(&command),
        Intent::UseTool(tool) => use_tool(presenter, tool),
        Intent::Seed(digits) => set_door_seed(presenter, &digits),
        Intent::Adjust(setting, step) => adjust_setting(presenter, setting, step),
        Intent::DismissLesson => presenter.dismiss_lesson(),
        Intent::SkipLessons => {
            presenter.screens.clear();
            presenter.change_settings(|settings| settings.lessons = false);
        }
        Intent::Replays => match presenter.session.replays() {
            Ok(recordings) => presenter.open(Screen::Replays(recordings)),
            Err(error) => {
                presenter.open(Screen::Notice(say!(presenter.view(), "replay.title"), error.to_string()))
            }
        },
        Intent::Watch(number) => start_replay(presenter, number),
        Intent::ResetBindings(device) => reset_bindings(presenter, device),
        Intent::Edit(edit) => edit_field(presenter, renderer, edit),
        Intent::Saves(intent) => perform_save_intent(presenter, intent),
        Intent::NewGame => {
            presenter.screens.clear();
            let started = presenter.session.new_game();
            presenter.show_result(&Command::Wait, started);
        }
        Intent::Quit => match presenter.session.close() {
            Ok(()) => presenter.status.has_quit = true,
            Err(error) => presenter.status.save_error = Some(error.to_string()),
        },
    }
}

pub fn handle_control(presenter: &mut Presenter, renderer: &mut Renderer, control: Control) {
    let mut intent = None;
    if control == Control::FullScreen {
        toggle_full_screen(presenter);
    } else if presenter.script.is_active() {
        script_control(presenter, control);
    } else if let Some(field) = presenter.screens.text_field() {
        intent = field_control(field, control);
    } else if is_undo_through_screens(presenter, control) {
        undo_through_screens(presenter, control);
    } else if presenter.screens.is_empty() {
        map_control(presenter, control);
    } else {
        renderer.refresh(presenter);
        intent = page_control(presenter, &renderer.page_layout, control);
    }
    if let Some(intent) = intent {
        perform(presenter, renderer, intent);
    }
}

fn choose_row(presenter: &mut Presenter, renderer: &mut Renderer, row: usize) {
    renderer.refresh(presenter);
    let Some(intent) = renderer.page_layout.intents.get(row).cloned() else { return };
    presenter.screens.set_cursor(row);
    let Some(intent) = intent else { return };
    // A row that stands for a key does what that key does on the map.
    if let Intent::Control(_) = intent {
        presenter.screens.clear();
    }
    perform(presenter, renderer, intent);
}

fn edit_field(presenter: &mut Presenter, renderer: &mut Renderer, edit: EditKey) {
    let Some(field) = presenter.screens.text_field() else { return };
    match edit {
        EditKey::Paste => match (presenter.input.read_clipboard)() {
            text if text.is_empty() => field.error = Some(FieldError::NothingToPaste),
            text => field.insert(&text),
        },
        EditKey::Done => {
            let intent = field.submit();
            presenter.screens.submitted_field = Some(field.clone());
            presenter.screens.pop();
            perform(presenter, renderer, intent);
            presenter.screens.submitted_field = None;
        }
        _ => field.apply(edit),
    }
}

/// No digits mean a random seed.
fn set_door_seed(presenter: &mut Presenter, digits: &str) {
    let Ok(chosen) = (!digits.is_empty()).then(|| digits.parse()).transpose() else {
        return presenter.reject_text(say!(presenter.view(), "door.seed-too-large", n = u64::MAX));
    };
    if let Some(open) = presenter.screens.top_mut()
        && let Screen::Door { seed, .. } = &mut open.screen
    {
        (*seed, open.cursor) = (chosen, 0);
    }
}

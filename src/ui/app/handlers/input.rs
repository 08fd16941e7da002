//! Turns keys and clicks into controls and intents. An input is never lost to an animation: it skips the animation.

use std::sync::Arc;

use super::intents::{handle_control, perform};
use super::screen_controls::{FieldKey, field_key};
use super::scripts::{send_next_line, stop_script};
use super::settings::{rebind_key, toggle_full_screen};
use crate::content::{Control, Key};
use crate::session::ScriptError;
use crate::ui::app::parts::input_state::InputMode;
use crate::ui::app::parts::loader::CommandSource;
use crate::ui::app::presenter::Presenter;
use crate::ui::app::renderer::Renderer;
use crate::ui::gfx::Point;
use crate::ui::state::device::{Device, Input, diagonal, direction};
use crate::ui::state::time::Millis;
use crate::ui::widgets::intent::{Intent, Screen};
use crate::ui::widgets::text_field::EditKey;

pub fn handle_input(presenter: &mut Presenter, renderer: &mut Renderer, input: Input) {
    presenter.input.last_input_at = presenter.playback.clock;
    match input {
        Input::Press(key) => presenter.preferences.device = Device::of(key),
        Input::Click(_) | Input::Cancel | Input::Scroll(_) => presenter.preferences.device = Device::Mouse,
        _ => {}
    }
    if cancels_loading(presenter, &input) {
        return stop_script(presenter);
    } else if presenter.loader.intercept(&input) {
        return;
    }
    match input {
        Input::Release(key) => return presenter.input.release(key),
        Input::Point(pointer) => move_pointer(presenter, renderer, pointer),
        Input::Shortcut(Control::FullScreen) => toggle_full_screen(presenter),
        _ if presenter.script.is_active() => input_during_script(presenter, renderer, &input),
        Input::Press(key) => press(presenter, renderer, key),
        Input::Click(point) => click(presenter, renderer, point),
        Input::Cancel => {
            presenter.skip_animations();
            handle_control(presenter, renderer, Control::Menu);
        }
        Input::Shortcut(control) => {
            presenter.skip_animations();
            handle_control(presenter, renderer, control);
        }
        Input::Text(text) => {
            if let Some(field) = presenter.screens.text_field() {
                field.insert(&text);
            }
        }
        Input::Composing(text) => {
            if let Some(field) = presenter.screens.text_field() {
                field.composing = text;
            }
        }
        Input::Paste => perform(presenter, renderer, Intent::Edit(EditKey::Paste)),
        Input::Scroll(notches) => {
            renderer.refresh(presenter);
            if let Some(open) = presenter.screens.top_mut() {
                let last = renderer.page_layout.count.saturating_sub(1);
                open.cursor = open.cursor.saturating_add_signed(notches as isize).min(last);
            }
        }
    }
    presenter.redraw();
}

/// Going back during a long wait for new floors drops the command, and leaves the game as it was.
fn cancels_loading(presenter: &Presenter, input: &Input) -> bool {
    let is_back = match *input {
        Input::Press(key) => presenter.preferences.control(key) == Some(Control::Menu),
        _ => *input == Input::Cancel,
    };
    is_back && presenter.loader.shows_notice(presenter.playback.clock)
}

/// Sends the waiting command once its floors are ready, and then handles the keys pressed during the wait.
pub fn finish_loading(presenter: &mut Presenter, renderer: &mut Renderer) -> Result<(), ScriptError> {
    presenter.status.needs_redraw |= presenter.loader.is_loading();
    let Some((command, source, inputs)) = presenter.loader.take_ready(&mut presenter.session) else {
        return Ok(());
    };
    match source {
        CommandSource::Player => presenter.send_now(&command),
        CommandSource::Script => send_next_line(presenter)?,
    }
    for input in inputs {
        handle_input(presenter, renderer, input);
    }
    Ok(())
}

fn move_pointer(presenter: &mut Presenter, renderer: &mut Renderer, pointer: Option<Point>) {
    presenter.input.pointer = pointer;
    if let InputMode::Look(_) = presenter.input.mode {
        presenter.input.mode = InputMode::Walk;
    }
    if !presenter.screens.is_empty() {
        renderer.refresh(presenter);
    }
    if let Some(&Intent::Row(row)) = pointer.and_then(|point| renderer.frame.intent_at(point)) {
        presenter.screens.set_cursor(row);
    }
}

fn click(presenter: &mut Presenter, renderer: &mut Renderer, point: Point) {
    renderer.refresh(presenter);
    let intent = renderer
        .frame
        .intent_at(point)
        .cloned()
        .or_else(|| renderer.cell_at(presenter, point).map(Intent::Cell));
    presenter.input.pointer = Some(point);
    // The click was aimed at what was on the screen, so it is dropped if skipping ahead changes the floor or the screen.
    let scene = |presenter: &Presenter| {
        let playback = &presenter.playback;
        (presenter.screens.len(), playback.world.at.floor, Arc::as_ptr(&playback.level.layout))
    };
    let before = scene(presenter);
    presenter.skip_animations();
    if before == scene(presenter)
        && let Some(intent) = intent
    {
        perform(presenter, renderer, intent);
    }
}

fn press(presenter: &mut Presenter, renderer: &mut Renderer, key: Key) {
    presenter.input.pointer = None;
    presenter.skip_animations();
    let control = presenter.preferences.control(key);
    let intent = match (presenter.screens.top_screen(), key.digit()) {
        (Some(&Screen::Rebind(device, control, _)), _) => Some(rebind_key(presenter, device, control, key)),
        (Some(Screen::Field(field)), _) => match field_key(field, key, control) {
            FieldKey::Intent(intent) => Some(intent),
            FieldKey::Ignored => return,
            FieldKey::Control => None,
        },
        (Some(Screen::Question), Some(digit @ 1..)) => Some(Intent::Row(usize::from(digit) - 1)),
        _ => None,
    };
    if let Some(intent) = intent {
        perform(presenter, renderer, intent);
    } else if let Some(control) = control {
        if is_movement(control) || matches!(control, Control::Undo | Control::Redo) {
            start_repeating(presenter, key, control);
        }
        handle_control(presenter, renderer, control);
    }
}

/// While a script plays, the only inputs are those of the replay bar.
fn input_during_script(presenter: &mut Presenter, renderer: &mut Renderer, input: &Input) {
    renderer.refresh(presenter);
    let control = match *input {
        Input::Press(key) => presenter.preferences.control(key),
        Input::Shortcut(control) => Some(control),
        Input::Cancel => Some(Control::Menu),
        Input::Click(point) => match renderer.frame.intent_at(point) {
            Some(&Intent::Control(control)) => Some(control),
            _ => None,
        },
        _ => None,
    };
    let Some(control) = control else { return };
    if let (&Input::Press(key), Control::Left | Control::Right) = (input, control) {
        start_repeating(presenter, key, control);
    }
    handle_control(presenter, renderer, control);
}

fn is_movement(control: Control) -> bool {
    direction(control).is_some() || diagonal(control).is_some()
}

fn moves_hero(presenter: &Presenter, control: Control) -> bool {
    is_movement(control)
        && presenter.screens.is_empty()
        && !presenter.script.is_active()
        && matches!(presenter.input.mode, InputMode::Walk | InputMode::LargeMinimap)
}

fn start_repeating(presenter: &mut Presenter, key: Key, control: Control) {
    let time = presenter.preferences.timings();
    let delay = if moves_hero(presenter, control) { time.tap } else { time.hold };
    presenter.input.hold(key, presenter.playback.clock + Millis::from(delay));
}

/// Repeats the held key, if it is due. The last step ended `overrun` ago, and the next one starts from that
/// moment, so that the hero walks at an even pace.
pub fn repeat_held_key(presenter: &mut Presenter, renderer: &mut Renderer, overrun: Millis) {
    let (clock, time) = (presenter.playback.clock, presenter.preferences.timings());
    let is_animating =
        |presenter: &Presenter| presenter.screens.is_empty() && presenter.playback.is_playing();
    let is_busy = presenter.loader.is_loading() || is_animating(presenter);
    let Some(late) = clock.checked_sub(presenter.input.next_repeat).filter(|_| !is_busy) else { return };
    let Some(control) = presenter.input.held_keys.last().and_then(|&key| presenter.preferences.control(key))
    else {
        return;
    };
    presenter.playback.head_start = overrun.min(late).min((time.step / 2).into());
    handle_control(presenter, renderer, control);
    presenter.playback.head_start = 0;
    let gap = Millis::from(if moves_hero(presenter, control) { time.tap } else { time.repeat });
    presenter.input.next_repeat = clock + if is_animating(presenter) { 0 } else { gap - late.min(gap / 2) };
    presenter.redraw();
}

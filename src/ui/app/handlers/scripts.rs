//! Plays a script or a replay, with pause, step and speed. A replay runs in a game of its own, which is thrown away.

use crate::content::Control;
use crate::session::{Script, ScriptError, Session, Setup};
use crate::ui::app::parts::loader::CommandSource;
use crate::ui::app::parts::script_player::{ScriptPlayer, SuspendedGame};
use crate::ui::app::presenter::Presenter;
use crate::ui::state::log::Log;
use crate::ui::state::playback::Playback;
use crate::ui::state::time::Millis;
use crate::ui::state::view::say;
use crate::ui::widgets::intent::Screen;

pub fn start_script(presenter: &mut Presenter, script: Script) {
    presenter.screens.retain(|screen| *screen != Screen::Title);
    (presenter.script.lines, presenter.lesson) = (script.lines.into(), None);
    presenter.redraw();
}

/// Ends a script, or leaves a replay for the player's own game. A command that is waiting for floors is dropped.
pub fn stop_script(presenter: &mut Presenter) {
    let ScriptPlayer { suspended, error, .. } = std::mem::take(&mut presenter.script);
    (presenter.script.error, presenter.loader.pending) = (error, None);
    if let Some(own) = suspended {
        (presenter.session, presenter.screens, presenter.log) = (own.session, own.screens, own.log);
        reset_playback(presenter);
    }
    presenter.choose_lesson();
    presenter.redraw();
}

pub fn start_replay(presenter: &mut Presenter, number: u32) {
    let opened = presenter.session.replay(number).map_err(|error| error.to_string()).and_then(|script| {
        let session = Session::with_data(presenter.session.game().data().clone(), Setup::default());
        Ok((script, session.map_err(|error| error.to_string())?))
    });
    match opened {
        Ok((script, session)) => {
            presenter.script = ScriptPlayer::default();
            presenter.script.suspended = Some(Box::new(SuspendedGame {
                session: std::mem::replace(&mut presenter.session, session),
                screens: std::mem::take(&mut presenter.screens),
                log: std::mem::take(&mut presenter.log),
            }));
            reset_playback(presenter);
            start_script(presenter, script);
        }
        Err(why) => presenter.open(Screen::Notice(say!(presenter.view(), "replay.unreadable"), why)),
    }
}

/// Shows the session's game as it is now, with no animation.
fn reset_playback(presenter: &mut Presenter) {
    let clock = presenter.playback.clock;
    presenter.playback = Playback::new(presenter.session.game());
    presenter.playback.clock = clock;
}

/// Steps the script once the last line has been shown, and there has been time to read any screen that it opened.
pub fn continue_script(presenter: &mut Presenter) -> Result<(), ScriptError> {
    let (script, clock) = (&presenter.script, presenter.playback.clock);
    let is_speech = presenter.screens.top_screen().is_some_and(Screen::is_speech);
    let reading_time = presenter.preferences.base_interface.time.read / if is_speech { 1 } else { 4 };
    let is_due = match presenter.screens.top() {
        Some(open) => clock >= open.opened_at + Millis::from(reading_time),
        None => !presenter.playback.is_playing() && clock >= script.next_line_at,
    };
    let is_running = script.is_running() || is_speech && script.is_active() && !script.is_paused;
    if is_running && is_due && !presenter.loader.is_loading() { step_script(presenter) } else { Ok(()) }
}

/// Closes the screen that the last line opened, or else sends the next line.
pub fn step_script(presenter: &mut Presenter) -> Result<(), ScriptError> {
    presenter.redraw();
    if presenter.screens.pop().is_none()
        && !presenter.playback.is_playing()
        && let Some(line) = presenter.script.lines.front()
        && !presenter.loader.start(
            &mut presenter.session,
            &line.command,
            CommandSource::Script,
            presenter.playback.clock,
        )
    {
        send_next_line(presenter)?;
    }
    Ok(())
}

/// A refused line ends a script with an error. A replay only stops there, with a notice.
pub fn send_next_line(presenter: &mut Presenter) -> Result<(), ScriptError> {
    let Some(line) = presenter.script.lines.pop_front() else { return Ok(()) };
    let (game, is_replay) = (presenter.session.game(), presenter.script.suspended.is_some());
    let before = (is_replay && game.run().is_some()).then(|| game.clone());
    match presenter.session.send_line(&line) {
        Ok(events) => {
            let pause = if events.is_empty() { 0 } else { presenter.preferences.base_interface.time.step };
            presenter.script.next_line_at = presenter.playback.clock + Millis::from(pause);
            presenter.show_events(&line.command, events);
            presenter.script.record(line, before);
        }
        Err(error) if is_replay => {
            presenter.script.lines.clear();
            presenter.open(Screen::Notice(say!(presenter.view(), "replay.diverged"), error.to_string()));
        }
        Err(error) => return Err(error),
    }
    Ok(())
}

/// The controls of the replay bar.
pub fn script_control(presenter: &mut Presenter, control: Control) {
    let script = &mut presenter.script;
    match control {
        Control::Menu => stop_script(presenter),
        Control::Confirm if script.lines.is_empty() && !presenter.playback.is_playing() => {
            stop_script(presenter)
        }
        Control::Confirm => script.is_paused ^= true,
        Control::Up => script.speed_up(),
        Control::Down => script.slow_down(),
        Control::Right | Control::Redo if !script.lines.is_empty() => {
            script.is_paused = true;
            presenter.skip_animations();
            if presenter.screens.top_screen().is_some_and(|screen| !screen.is_speech()) {
                presenter.screens.pop();
            }
            presenter.script.error = step_script(presenter).err();
        }
        Control::Left | Control::Undo => {
            let Some(game) = script.step_back() else { return };
            presenter.session.rewind(game);
            presenter.screens.clear();
            presenter.log = Log::default();
            reset_playback(presenter);
        }
        _ => {}
    }
}

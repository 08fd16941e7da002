//! The whole interface as one value: it takes input and time, and gives frames and sounds.

mod handlers;
mod inspection;
mod parts;
mod presenter;
mod renderer;

use std::time::Duration;

use crate::audio::Volumes;
use crate::session::{Script, ScriptError, Session};
use crate::settings::{Settings, SettingsFile};
use crate::ui::gfx::{Art, Canvas, Draw, Rect};
use crate::ui::scenes::camera::CameraLag;
use crate::ui::state::device::{Device, Input, KeyLabel};
use crate::ui::state::time::Millis;
use crate::ui::widgets::intent::Screen;
use handlers::actions::continue_exploring;
use handlers::input::{finish_loading, handle_input, repeat_held_key};
use handlers::notices::poll_notices;
use handlers::scripts::{continue_script, start_script, step_script, stop_script};
use parts::input_state::InputMode;
use parts::preferences::Preferences;
use parts::sound::{SoundSelector, Sounds};
use presenter::Presenter;
use renderer::Renderer;

/// After this long with no input, scenery is redrawn only at the idle frame rate, to save power.
const IDLE_AFTER: Millis = 20_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "the data has no `interface`, which the window needs: copy interface.toml from `sporetool new DIR --full`"
)]
pub struct NoInterface;

pub struct App {
    presenter: Presenter,
    renderer: Renderer,
    sounds: SoundSelector,
}

impl App {
    /// Opens on the title screen, or for a jump-in on its floor.
    pub fn new(session: Session, language: &'static str) -> Result<Self, NoInterface> {
        let preferences = Preferences::new(session.game().data().clone(), language).ok_or(NoInterface)?;
        let mut presenter = Presenter::new(session, preferences);
        if !presenter.session.is_jump_in() {
            presenter.open(Screen::Title);
        }
        poll_notices(&mut presenter, Duration::ZERO);
        Ok(Self { presenter, renderer: Renderer::default(), sounds: SoundSelector::default() })
    }

    /// Uses the player's settings. Without this call the defaults apply, nothing is written and no lesson is shown.
    pub fn with_settings(mut self, settings: SettingsFile) -> Self {
        self.presenter.preferences.file = settings;
        self.presenter.apply_settings();
        self
    }

    /// From now on, a command that needs new floors takes effect in a later [`App::tick`] instead of blocking.
    pub fn load_in_background(&mut self) {
        self.presenter.loader.is_enabled = true;
    }

    pub fn set_key_labels(&mut self, key_label: KeyLabel) {
        self.presenter.preferences.key_label = key_label;
        self.presenter.redraw();
    }

    /// Sets the function that reads the system's clipboard.
    pub fn set_clipboard(&mut self, read: impl Fn() -> String + 'static) {
        self.presenter.input.read_clipboard = Box::new(read);
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.presenter.session
    }

    pub fn settings(&self) -> &Settings {
        self.presenter.preferences.settings()
    }

    pub fn settings_file(&mut self) -> &mut SettingsFile {
        &mut self.presenter.preferences.file
    }

    pub fn art(&self) -> &Art {
        &self.presenter.preferences.art
    }

    /// The window's title.
    pub fn title(&self) -> String {
        self.presenter.view().texts.get("title.name").into()
    }

    /// The device that the player used last.
    pub fn device(&self) -> Device {
        self.presenter.preferences.device
    }

    /// Whether the player has chosen to quit, and the game is saved.
    pub fn has_quit(&self) -> bool {
        self.presenter.status.has_quit
    }

    pub fn input(&mut self, input: Input) {
        handle_input(&mut self.presenter, &mut self.renderer, input);
    }

    /// Tells the player about something that the window could not do.
    pub fn warn(&mut self, message: String) {
        self.presenter.refuse(message);
        self.presenter.redraw();
    }

    /// Plays a script as time passes, with its animations.
    pub fn play(&mut self, script: Script) {
        start_script(&mut self.presenter, script);
    }

    /// Ends a script, or leaves a replay for the player's own game.
    pub fn stop_playing(&mut self) {
        stop_script(&mut self.presenter);
    }

    /// For use after a panic: drops the game in memory without saving it, and returns a message for the player.
    pub fn abandon(&mut self) -> String {
        self.stop_playing();
        let replay = self.presenter.session.abandon();
        let texts = self.presenter.session.game().data().texts(self.presenter.preferences.language);
        let mut lines = vec![texts.get("crash.stopped").to_string()];
        lines.extend(replay.map(|path| texts.format("crash.replay", &[("path", &path.display())])));
        lines.join("\n")
    }

    /// Whether the window should draw at its full frame rate.
    pub fn is_animating(&self) -> bool {
        let Presenter { playback, input, script, loader, .. } = &self.presenter;
        playback.is_moving()
            || self.renderer.camera_lag.is_moving()
            || !input.held_keys.is_empty()
            || input.mode == InputMode::Explore
            || script.is_running()
            || loader.is_loading()
    }

    /// Lets time pass. It fails only if a line of the script is refused.
    pub fn tick(&mut self, elapsed: Duration) -> Result<(), ScriptError> {
        let Self { presenter, renderer, .. } = self;
        let idle_frame = presenter.idle_frame();
        let was_moving = presenter.playback.is_moving() || renderer.camera_lag.is_moving();
        presenter.script.error.take().map_or(Ok(()), Err)?;
        presenter.playback.advance_clock(presenter.script.scale_time(elapsed.as_millis() as Millis));
        let overrun = presenter.playback.time_since_motion();
        poll_notices(presenter, elapsed);
        presenter.play_due_events();
        finish_loading(presenter, renderer)?;
        repeat_held_key(presenter, renderer, overrun);
        continue_exploring(presenter);
        continue_script(presenter)?;
        let playback = &presenter.playback;
        let is_active =
            playback.clock < presenter.input.last_input_at + IDLE_AFTER || presenter.script.is_running();
        let has_scenery_moved = is_active
            && !presenter.screens.is_at_title()
            && renderer.tile_map.update(playback, &renderer.camera, presenter.idle_frame());
        if has_scenery_moved || was_moving || playback.is_moving() || idle_frame != presenter.idle_frame() {
            presenter.redraw();
        }
        Ok(())
    }

    /// Skips to the end of the script, of every animation and of every search.
    pub fn wait_for_background(&mut self) -> Result<(), ScriptError> {
        let Self { presenter, renderer, .. } = self;
        while presenter.script.is_running() || presenter.loader.is_loading() {
            if presenter.loader.is_loading() {
                std::thread::sleep(Duration::from_millis(1));
                finish_loading(presenter, renderer)?;
            } else {
                step_script(presenter)?;
            }
            presenter.skip_animations();
        }
        // The second pass shows the notices of the background work that the first waited for.
        for _ in 0..2 {
            poll_notices(presenter, Duration::ZERO);
            presenter.skip_animations();
            presenter.session.wait_for_background();
        }
        presenter.playback.stop_animations();
        renderer.camera_lag = CameraLag::default();
        renderer.tile_map.stop_animations();
        presenter.redraw();
        Ok(())
    }

    /// The current frame's draw list.
    pub fn draws(&mut self) -> &[Draw] {
        self.renderer.refresh(&mut self.presenter);
        &self.renderer.frame.draws
    }

    /// Paints the current frame, unless it is the one last painted. Returns true if it painted.
    pub fn paint(&mut self, canvas: &mut Canvas) -> bool {
        self.renderer.refresh(&mut self.presenter);
        if self.renderer.is_unpainted {
            canvas.paint(self.art(), &self.renderer.frame.draws);
        }
        std::mem::take(&mut self.renderer.is_unpainted)
    }

    /// Where the caret is, while a text field is open. The system's text input should be on only then.
    pub fn caret(&mut self) -> Option<Rect> {
        self.presenter.screens.text_field()?;
        self.renderer.refresh(&mut self.presenter);
        self.renderer.page_layout.caret
    }

    /// The texts that do not fit in the current frame, for testing translations.
    pub fn cut_texts(&mut self) -> &[String] {
        self.renderer.refresh(&mut self.presenter);
        &self.renderer.frame.cut
    }

    /// For tests: the top screen in its `Debug` form, and how many positions its cursor has.
    pub fn open_screen(&mut self) -> Option<(String, usize)> {
        self.renderer.refresh(&mut self.presenter);
        Some((format!("{:?}", self.presenter.screens.top_screen()?), self.renderer.page_layout.count))
    }

    pub fn volumes(&self) -> Volumes {
        Volumes { music: self.settings().music.percent(), effects: self.settings().effects.percent() }
    }

    /// The music of the place, and the sound effects since the last call. A hidden window is silent.
    pub fn take_sounds(&mut self, is_hidden: bool) -> Sounds {
        let (occasions, volumes) = (self.presenter.playback.effects.take_sounds(), self.volumes());
        self.sounds.select(&self.presenter.view(), &self.presenter.screens, occasions, volumes, is_hidden)
    }
}

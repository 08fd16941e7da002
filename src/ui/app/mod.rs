//! The whole interface as one value: it takes input and time, and gives frames.

mod act;
mod cave;
mod compose;
mod events;
mod input;
mod listen;
mod notices;
mod saves;
mod settings;
mod teaching;
mod typing;
mod waiting;
mod watching;

use std::collections::VecDeque;
use std::time::Duration;

pub use input::Input;

use super::field::TextField;
use super::gfx::{Art, Canvas, Draw, Point};
use super::hotkeys::Hotkeys;
use super::intent::{Screen, Tool};
use super::log::Log;
use super::map::{Camera, Follow, Outdoors};
use super::pages::Paging;
use super::pen::Frame;
use super::playback::{Millis, Playback};
use super::prompt::{Device, KeyLabel};
use super::view::View;
use crate::content::InterfaceData;
use crate::grid::Pos;
use crate::session::{Line, ScriptError, Session};
use crate::settings::SettingsFile;
use crate::xdata::Rgb;

/// After this long with no input, the scenery moves only on the idle beat.
const DOZE: Millis = 20_000;

#[derive(Debug, thiserror::Error)]
#[error(
    "the data has no `interface`, which the window needs: copy interface.toml from `sporetool new DIR --full`"
)]
pub struct NoInterface;

/// What the direction keys do while no screen is open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Walk,
    /// They move a cursor, as the mouse would.
    Look(Pos),
    Aim(Tool),
    /// The hero explores a cave level, until any of them is pressed.
    Explore,
    /// The map of a cave level is large.
    TileMap,
}

/// A screen that is open.
struct Open {
    screen: Screen,
    cursor: usize,
    since: Millis,
}

pub struct App {
    session: Session,
    art: Art,
    language: &'static str,
    settings: SettingsFile,
    /// The data's interface, before the settings are laid over it.
    given_look: InterfaceData,
    device: Device,
    key_label: KeyLabel,
    clipboard: Box<dyn Fn() -> String>,
    /// The text field whose intent is being obeyed.
    finished_field: Option<TextField>,
    playback: Playback,
    log: Log,
    hotkeys: Hotkeys,
    ear: listen::Ear,
    /// The last is on top.
    screens: Vec<Open>,
    mode: Mode,
    /// `None` after a key is pressed, until the mouse moves again.
    pointer: Option<Point>,
    held: input::Held,
    /// When the last input came.
    touched: Millis,
    failed_save: Option<String>,
    /// Par's score for this segment under data that has been edited since it began.
    reproven: Option<i64>,
    /// The lines still to play.
    script: VecDeque<Line>,
    viewer: watching::Viewer,
    /// A line that was refused on a step by hand, for the next tick to report.
    script_fault: Option<ScriptError>,
    teaching: Option<teaching::Teaching>,
    waiting: Option<waiting::Waiting>,
    may_wait: bool,
    has_quit: bool,
    /// The last frame made, with what input needs to know of it.
    frame: Frame,
    camera: Camera,
    follow: Follow,
    outdoors: Outdoors,
    paging: Paging,
    /// Something has changed since that frame was made.
    is_stale: bool,
    /// That frame has not been painted.
    is_unpainted: bool,
}

impl App {
    /// Opens on the title screen, or for a jump-in on its floor.
    pub fn new(session: Session, language: &'static str) -> Result<Self, NoInterface> {
        let (art, mut settings) =
            (Art::new(session.game().data().clone()).ok_or(NoInterface)?, SettingsFile::default());
        settings.change(|settings| settings.lessons = false);
        let mut app = Self {
            given_look: art.look.clone(),
            art,
            settings,
            device: Device::default(),
            clipboard: Box::new(String::new),
            finished_field: None,
            playback: Playback::new(session.game()),
            session,
            language,
            key_label: |_| None,
            log: Log::default(),
            hotkeys: Hotkeys::default(),
            ear: listen::Ear::default(),
            screens: Vec::new(),
            mode: Mode::Walk,
            pointer: None,
            held: input::Held::default(),
            touched: 0,
            failed_save: None,
            reproven: None,
            script: VecDeque::new(),
            viewer: Default::default(),
            script_fault: None,
            teaching: None,
            waiting: None,
            may_wait: false,
            has_quit: false,
            frame: Frame::default(),
            camera: Camera::default(),
            follow: Follow::default(),
            outdoors: Outdoors::default(),
            paging: Paging::default(),
            is_stale: true,
            is_unpainted: true,
        };
        if !app.session.is_jump_in() {
            app.open(Screen::Title);
        }
        app.hear(Duration::ZERO);
        Ok(app)
    }

    pub fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    pub fn art(&self) -> &Art {
        &self.art
    }

    /// The name for the window.
    pub fn title(&self) -> String {
        self.view().texts.get("title.name").into()
    }

    pub fn set_key_labels(&mut self, key_label: KeyLabel) {
        (self.key_label, self.is_stale) = (key_label, true);
    }

    pub fn device(&self) -> Device {
        self.device
    }

    /// The window's icon: a square of red, green, blue and alpha bytes.
    pub fn icon(&self, side: i32) -> Vec<u8> {
        let frames = self.art.frames(self.art.look.icon.window);
        let size = frames.first().map_or(Point::default(), |image| image.size());
        let scale = (side / size.x.max(size.y).max(1)).max(1);
        let along = |at: i32, length: i32| (at - (side - length * scale) / 2).div_euclid(scale);
        let points =
            (0..side).flat_map(|y| (0..side).map(move |x| Point::new(along(x, size.x), along(y, size.y))));
        let pixels = points.map(|at| frames.first().map_or(0, |image| image.get(at)));
        pixels.flat_map(|pixel| pixel.rotate_left(8).to_be_bytes()).collect()
    }

    /// Tells the player of something that the window could not do.
    pub fn warn(&mut self, words: String) {
        self.complain(words);
        self.is_stale = true;
    }

    /// Whether the player has chosen to quit, and the game is saved.
    pub fn has_quit(&self) -> bool {
        self.has_quit
    }

    /// Whether frames are wanted at full rate.
    pub fn is_lively(&self) -> bool {
        self.playback.is_moving()
            || self.follow.is_moving()
            || !self.held.keys.is_empty()
            || self.is_running()
            || self.waiting.is_some()
            || self.mode == Mode::Explore
    }

    /// Lets time pass. It fails only if a line of the script is refused.
    pub fn tick(&mut self, elapsed: Duration) -> Result<(), ScriptError> {
        let (beat, was_moving) = (self.beat(), self.playback.is_moving() || self.follow.is_moving());
        self.script_fault.take().map_or(Ok(()), Err)?;
        self.playback.pass(self.sped(elapsed.as_millis() as Millis));
        let overrun = self.playback.overrun();
        self.hear(elapsed);
        self.advance(false);
        self.end_wait()?;
        self.repeat_held(overrun);
        self.explore_on();
        self.run_script()?;
        let is_awake = self.playback.clock < self.touched + DOZE || self.is_running();
        self.is_stale |=
            is_awake && !self.is_at_title() && self.outdoors.stir(&self.playback, &self.camera, self.beat());
        self.is_stale |= was_moving || self.playback.is_moving() || beat != self.beat();
        Ok(())
    }

    /// Skips to the end of the script, of every animation and of every search.
    pub fn settle(&mut self) -> Result<(), ScriptError> {
        while self.is_running() || self.waiting.is_some() {
            if self.waiting.is_some() {
                std::thread::sleep(Duration::from_millis(1));
                self.end_wait()?;
            } else {
                self.next_in_script()?;
            }
            self.advance(true);
        }
        for _ in 0..2 {
            self.hear(Duration::ZERO);
            self.advance(true);
            self.session.settle();
        }
        self.playback.still();
        self.follow = Follow::default();
        self.outdoors.still();
        self.is_stale = true;
        Ok(())
    }

    /// The present frame's draw list.
    pub fn draws(&mut self) -> &[Draw] {
        self.refresh();
        &self.frame.draws
    }

    /// Paints the present frame, unless it is the one last painted. Says whether it did.
    pub fn paint(&mut self, canvas: &mut Canvas) -> bool {
        self.refresh();
        if self.is_unpainted {
            canvas.paint(&self.art, &self.frame.draws);
        }
        std::mem::take(&mut self.is_unpainted)
    }

    fn is_at_title(&self) -> bool {
        self.screens.iter().any(|open| open.screen == Screen::Title)
    }

    /// The frame that idle loops are at.
    fn beat(&self) -> usize {
        self.playback.clock.checked_div(self.art.look.time.idle.into()).unwrap_or(0) as usize
    }

    fn view(&self) -> View<'_> {
        let (game, Playback { level, world, .. }) = (self.session.game(), &self.playback);
        let (data, art) = (&**game.data(), &self.art);
        View {
            game,
            level,
            world,
            data,
            art,
            color: &art.look.color,
            texts: data.texts(self.language),
            par_score: self.session.par_score(),
            device: self.device,
            key_label: self.key_label,
        }
    }

    fn note(&mut self, (text, color): (String, Rgb)) {
        self.log.add(text, color, self.playback.clock);
    }

    fn open(&mut self, screen: Screen) {
        let view = self.view();
        let cursor = match screen {
            Screen::Floors => {
                view.visited().iter().position(|&floor| floor == view.world.at.floor).unwrap_or(0)
            }
            Screen::OneOf(entity) => view.rivals(entity).position(|other| other == entity).unwrap_or(0),
            _ => 0,
        };
        self.screens.push(Open { screen, cursor, since: self.playback.clock });
        (self.mode, self.is_stale) = (Mode::Walk, true);
        self.held.keys.clear();
    }
}

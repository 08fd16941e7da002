//! Every screen that opens over the map is a [`Page`]: a card, and rows to choose from.
//!
//! So one layout and one way of moving about serve them all, for keys and mouse alike.

mod cave;
mod daily;
mod door;
pub mod field;
mod home;
mod layout;
mod menus;
mod offer;
mod replays;
mod run;
mod saves;
mod settings;
mod sync;
mod title;
mod trade;

pub use home::HomeScreen;
pub use layout::{Paging, draw};
pub use settings::Dial;
pub use title::backdrop;

use super::card::Card;
use super::gfx::SpriteId;
use super::intent::{Intent, Screen};
use super::log::Log;
use super::view::View;
use crate::grid::Pos;
use crate::session::Session;
use crate::settings::Settings;
use crate::xdata::Rgb;

#[derive(Default)]
pub struct Page {
    pub card: Card,
    pub rows: Vec<Row>,
    pub shape: Shape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// A list in the middle of the screen, with the chosen row's details beside it.
    #[default]
    List,
    /// As wide as a list with details.
    Wide,
    /// A little wider than a list.
    Report,
    /// The list at one side of the map and the details at the other.
    Beside,
    /// Beside a tower's floor, or else along the bottom or the top, leaving the map in view.
    Speech,
    /// It waits for a key, and a click anywhere gives up.
    Waiting,
    /// The title's menu, which has no way back.
    Title,
}

pub struct Row {
    pub icon: Option<SpriteId>,
    pub label: String,
    /// Under the label.
    pub gist: Option<String>,
    /// At the right.
    pub note: Option<(String, Rgb)>,
    /// What choosing it does, or why it cannot be chosen. A row that is only to read does nothing.
    pub choice: Result<Option<Intent>, String>,
    pub detail: Option<Card>,
}

impl Row {
    fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self {
            icon: None,
            label: label.into(),
            gist: None,
            note: None,
            choice: Ok(Some(intent)),
            detail: None,
        }
    }

    /// A row that stands for a card.
    fn about(card: Card, intent: Option<Intent>) -> Self {
        Self {
            icon: card.icon,
            label: card.title.clone(),
            gist: None,
            note: None,
            choice: Ok(intent),
            detail: Some(card),
        }
    }

    fn noted(self, note: impl Into<String>, color: Rgb) -> Self {
        Self { note: Some((note.into(), color)), ..self }
    }

    fn unless(self, why_not: Option<String>) -> Self {
        Self { choice: why_not.map_or(self.choice, Err), ..self }
    }
}

impl Page {
    fn new(card: Card, rows: Vec<Row>) -> Self {
        Self { card, rows, shape: Shape::List }
    }

    fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }
}

/// What pages are made from.
pub struct Pages<'a> {
    pub view: View<'a>,
    pub session: &'a Session,
    pub log: &'a Log,
    pub language: &'a str,
    pub settings: &'a Settings,
    /// A lesson is on show.
    pub is_teaching: bool,
    /// The cell that the hero faces.
    pub faced: Pos,
}

impl Pages<'_> {
    /// `None` if what the screen was about is gone, as after a reload.
    pub fn page(&self, screen: &Screen) -> Option<Page> {
        if let page @ Some(_) = self.cave_page(screen) {
            return page;
        }
        let exists = |entity: usize| self.view.level.layout.has_entity(entity).then_some(entity);
        Some(match *screen {
            Screen::Title => self.title(),
            Screen::NewGame => self.new_game(),
            Screen::Menu => self.menu(),
            Screen::Help => self.help(),
            Screen::Replays(ref recordings) => self.replays(recordings),
            Screen::Notice(ref title, ref words) => self.notice(title, words),
            Screen::Settings => self.settings(),
            Screen::Bindings(device) => self.bindings(device),
            Screen::Rebind(device, control, needed) => self.rebind(device, control, needed),
            // It draws itself.
            Screen::Field(_) => Page::default(),
            Screen::Messages => self.messages(),
            Screen::Saves(ref screen) => self.saves(screen)?,
            Screen::Book => self.book(),
            Screen::Floors => self.floors(),
            Screen::Bag if self.view.is_village() => self.satchel(),
            Screen::Bag => self.bag(),
            Screen::Home(screen) => self.home(screen)?,
            Screen::Shop(entity) => self.shop(exists(entity)?)?,
            Screen::Talk { who, ref text } => self.talk(who, text),
            Screen::Question => self.question()?,
            Screen::OneOf(entity) => self.one_of(exists(entity)?),
            Screen::Door { tower, seed } => {
                self.with_lock(self.door(self.view.data.get(tower)?, seed), tower)
            }
            Screen::Depart(action) => self.depart(action)?,
            Screen::Leave => self.leave()?,
            Screen::TakeHint => self.take_hint(),
            Screen::Result(ref result) => self.result(result),
        })
    }
}

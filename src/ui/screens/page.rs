//! A page: a card, and rows to choose from.

use crate::grid::Pos;
use crate::session::Session;
use crate::settings::Settings;
use crate::ui::gfx::SpriteId;
use crate::ui::state::log::Log;
use crate::ui::state::view::View;
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;
use crate::xdata::Rgb;

#[derive(Default)]
pub struct Page {
    pub card: Card,
    pub rows: Vec<Row>,
    pub shape: PageShape,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PageShape {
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
    /// Waits for a key. A click anywhere cancels.
    Waiting,
    /// The title's menu, which has no way back.
    Title,
}

pub struct Row {
    pub icon: Option<SpriteId>,
    pub label: String,
    /// Under the label.
    pub subtitle: Option<String>,
    /// At the right.
    pub note: Option<(String, Rgb)>,
    /// What choosing it does, or why it is disabled. A row that only gives information has no intent.
    pub choice: Result<Option<Intent>, String>,
    pub detail: Option<Card>,
}

impl Row {
    pub fn new(label: impl Into<String>, intent: Intent) -> Self {
        Self {
            icon: None,
            label: label.into(),
            subtitle: None,
            note: None,
            choice: Ok(Some(intent)),
            detail: None,
        }
    }

    /// A row with a card's icon and title, and that card as its details.
    pub fn about(card: Card, intent: Option<Intent>) -> Self {
        Self {
            icon: card.icon,
            label: card.title.clone(),
            subtitle: None,
            note: None,
            choice: Ok(intent),
            detail: Some(card),
        }
    }

    pub fn with_note(self, note: impl Into<String>, color: Rgb) -> Self {
        Self { note: Some((note.into(), color)), ..self }
    }

    pub fn disabled_if(self, disabled_reason: Option<String>) -> Self {
        Self { choice: disabled_reason.map_or(self.choice, Err), ..self }
    }
}

impl Page {
    pub fn new(card: Card, rows: Vec<Row>) -> Self {
        Self { card, rows, shape: PageShape::List }
    }

    pub fn with_shape(self, shape: PageShape) -> Self {
        Self { shape, ..self }
    }
}

/// What pages are made from.
pub struct PageContext<'a> {
    pub view: &'a View<'a>,
    pub session: &'a Session,
    pub log: &'a Log,
    pub language: &'a str,
    pub settings: &'a Settings,
    /// A lesson is on show.
    pub has_lesson: bool,
    /// The cell that the hero faces.
    pub faced: Pos,
}

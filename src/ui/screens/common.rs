//! Rows and small pages that many screens use.

use super::page::{Page, Row};
use crate::content::Control;
use crate::game::{Command, HomeCommand};
use crate::ui::describe::words::controls::control_name;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, SaveScreen};

/// A row that sends a command and stays on its page.
pub fn home_row(view: &View, card: Card, command: HomeCommand) -> Row {
    let is_away = view.game.run().is_some();
    Row::about(card, Some(Intent::SendAndStay(Command::Home(command))))
        .disabled_if(is_away.then(|| say!(view, "deny.away")))
}

/// A row that does what a key does, and names the key.
pub fn control_row(view: &View, control: Control) -> Row {
    Row::new(control_name(view, control), Intent::Control(control))
        .with_note(view.prompt(control), view.color.dim)
}

pub fn notice_page(view: &View, title: &str, words: &str) -> Page {
    let mut card = Card::new(None, title);
    card.text(words, view.color.text);
    Page::new(card, Vec::new())
}

/// Asks for confirmation, with the safe answer first.
pub fn are_you_sure(view: &View, title: String, about: String, yes: String, command: Command) -> Page {
    let mut card = Card::new(None, title);
    card.text(about, view.color.text);
    let rows = vec![Row::new(say!(view, "page.not-yet"), Intent::Back), Row::new(yes, Intent::Send(command))];
    Page::new(card, rows)
}

/// An intent that opens a question. Its first answer changes nothing.
pub fn ask_first(view: &View, mut card: Card, words: String, answers: Vec<(&str, Intent)>) -> Intent {
    card.rule();
    card.text(words, view.color.text);
    let answers = [("page.not-yet", Intent::Back)].into_iter().chain(answers);
    SaveScreen::Ask(card, answers.map(|(key, intent)| (say!(view, key), intent)).collect()).into()
}

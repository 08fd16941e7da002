//! The title menu.

use super::saves::profile_row;
use super::settings::language_name;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, SaveIntent, Screen, Setting};

pub fn title_page(context: &PageContext) -> Page {
    let view = context.view;
    let has_played = context.session.is_resumed() || view.game.profile().runs > 0;
    let mut rows =
        vec![Row::new(say!(view, if has_played { "title.continue" } else { "title.begin" }), Intent::Resume)];
    rows.extend(has_played.then(|| Row::new(say!(view, "title.new"), Intent::Open(Screen::NewGame))));
    let load = || Row::new(say!(view, "menu.load"), SaveIntent::ShowSlots { saving: false }.into());
    rows.extend(profile_row(context).into_iter().flat_map(|profile| [load(), profile]));
    let settings = Row::new(say!(view, "settings.title"), Intent::Open(Screen::Settings));
    rows.extend([language_row(context), settings, Row::new(say!(view, "title.quit"), Intent::Quit)]);
    Page::new(Card::default(), rows).with_shape(PageShape::Title)
}

pub fn new_game_page(view: &View) -> Page {
    let mut card = Card::new(None, say!(view, "title.new"));
    card.text(say!(view, "title.new-keeps"), view.color.text);
    let rows = vec![
        Row::new(say!(view, "page.not-yet"), Intent::Back),
        Row::new(say!(view, "title.new-yes"), Intent::NewGame),
    ];
    Page::new(card, rows)
}

fn language_row(context: &PageContext) -> Row {
    let label = say!(context.view, "title.language", name = language_name(context,));
    Row::new(label, Intent::Adjust(Setting::Language, 0))
}

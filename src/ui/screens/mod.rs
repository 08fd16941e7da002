//! The screens that open over the map. Each is built as a [`Page`], so that one layout and one set of keys serve them all.

mod common;
mod inventory;
pub mod layout;
mod meetings;
mod menus;
pub mod page;
mod run;
pub mod text_field;
mod village;

use crate::ui::state::location::Location;
use crate::ui::state::view::View;
use crate::ui::widgets::intent::{HomeScreen, Screen};
use common::notice_page;
use inventory::bag::{bag_page, village_bag_page};
use inventory::food_and_skins::{food_page, skins_page};
use inventory::gear::{gear_page, gear_slot_page, new_piece_page, sell_page};
use meetings::shop::{one_of_page, shop_page};
use meetings::talk::{question_page, talk_page};
use menus::in_game::{help_page, menu_page, messages_page};
use menus::replays::replays_page;
use menus::saves::saves_page;
use menus::settings::{bindings_page, rebind_page, settings_page};
use menus::title::{new_game_page, title_page};
use page::{Page, PageContext};
use run::cave::{descend_page, leave_cave_page, monsters_in_view_page};
use run::floors::{floors_page, monster_book_page};
use run::leaving::{depart_page, leave_page, take_hint_page};
use run::result::result_page;
use village::door::{door_page, with_lock};
use village::meadow::encounter_page;
use village::records::{achievements_page, records_page};

/// The page that a cave shows in place of a tower's, if there is one.
fn cave_page(view: &View, screen: &Screen) -> Option<Page> {
    let run = view.game.run().filter(|run| run.is_cave())?;
    match *screen {
        Screen::Book => Some(monsters_in_view_page(view)),
        Screen::Depart(action) => Some(descend_page(view, run, action)),
        Screen::Leave => Some(leave_cave_page(view, run)),
        _ => None,
    }
}

fn home_page(view: &View, screen: HomeScreen) -> Option<Page> {
    Some(match screen {
        HomeScreen::Items => bag_page(view),
        HomeScreen::Gear => gear_page(view),
        HomeScreen::Slot(slot) => gear_slot_page(view, view.data.get(slot)?),
        HomeScreen::NewPiece(piece) => new_piece_page(view, piece)?,
        HomeScreen::Sell => sell_page(view),
        HomeScreen::Food => food_page(view),
        HomeScreen::Skins => skins_page(view),
        HomeScreen::Achievements => achievements_page(view),
        HomeScreen::Records => records_page(view),
        HomeScreen::Encounter => encounter_page(view)?,
    })
}

/// `None` if what the screen was about is gone, as after a reload.
pub fn page_for(context: &PageContext, screen: &Screen) -> Option<Page> {
    let view = context.view;
    if let page @ Some(_) = cave_page(view, screen) {
        return page;
    }
    let exists = |entity: usize| view.level.layout.has_entity(entity).then_some(entity);
    Some(match *screen {
        Screen::Title => title_page(context),
        Screen::NewGame => new_game_page(view),
        Screen::Menu => menu_page(context),
        Screen::Help => help_page(view),
        Screen::Replays(ref recordings) => replays_page(view, recordings),
        Screen::Notice(ref title, ref words) => notice_page(view, title, words),
        Screen::Settings => settings_page(context),
        Screen::Bindings(device) => bindings_page(context, device),
        Screen::Rebind(device, control, needed) => rebind_page(view, device, control, needed),
        // A text field is drawn by `draw_text_field`, and needs no page.
        Screen::Field(_) => Page::default(),
        Screen::Messages => messages_page(context),
        Screen::Saves(ref screen) => saves_page(context, screen)?,
        Screen::Book => monster_book_page(view),
        Screen::Floors => floors_page(view),
        Screen::Bag if view.location == Location::Village => village_bag_page(view),
        Screen::Bag => bag_page(view),
        Screen::Home(screen) => home_page(view, screen)?,
        Screen::Shop(entity) => shop_page(context, exists(entity)?)?,
        Screen::Talk { who, ref text } => talk_page(view, who, text),
        Screen::Question => question_page(context)?,
        Screen::OneOf(entity) => one_of_page(context, exists(entity)?),
        Screen::Door { tower, seed } => with_lock(view, door_page(view, view.data.get(tower)?, seed), tower),
        Screen::Depart(action) => depart_page(context, action)?,
        Screen::Leave => leave_page(view)?,
        Screen::TakeHint => take_hint_page(view),
        Screen::Result(ref result) => result_page(context, result),
    })
}

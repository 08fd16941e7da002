//! The menu, the list of keys and old messages.

use crate::content::Control;
use crate::game::Run;
use crate::ui::describe::words::controls::control_name;
use crate::ui::screens::common::control_row;
use crate::ui::screens::page::{Page, PageContext, PageShape, Row};
use crate::ui::state::device::diagonal;
use crate::ui::state::location::Location;
use crate::ui::state::queries::has_diagonals;
use crate::ui::state::tool::SLOTS;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{HomeScreen, Intent, SaveIntent, Screen};

/// What the menu offers in place of a tower's undo and hints.
fn cave_menu_rows(view: &View, run: &Run) -> Vec<Row> {
    let control = |control| control_row(view, control);
    let mut rows: Vec<_> = [Control::FloorDown, Control::Book, Control::Bag].map(control).into();
    if !run.can_leave_with_haul() {
        rows.insert(1, control(Control::FloorUp));
    }
    let leave = if run.can_leave_with_haul() { "leave.home" } else { "leave.give-up" };
    rows.push(Row::new(say!(view, leave), Intent::Open(Screen::Leave)));
    rows
}

pub fn menu_page(context: &PageContext) -> Page {
    let view = context.view;
    let control = |control| control_row(view, control);
    let open = |key, screen| Row::new(say!(view, key), Intent::Open(screen));
    let mut rows = vec![Row::new(say!(view, "menu.resume"), Intent::Resume)];
    rows.extend(
        context.has_lesson.then(|| Row::new(say!(view, "settings.skip-lessons"), Intent::SkipLessons)),
    );
    match view.game.run() {
        Some(run) if run.is_cave() => {
            rows.extend(cave_menu_rows(view, run));
        }
        Some(run) => {
            rows.extend([
                control(Control::Redo)
                    .disabled_if((!run.history.can_redo()).then(|| say!(view, "refuse.no-redo"))),
                control(Control::Restart),
                control(Control::Hint),
                control(Control::Bag),
                open(if run.layout.cloud { "leave.home" } else { "leave.give-up" }, Screen::Leave),
            ]);
        }
        None => {
            rows.extend([
                control(Control::Bag),
                open("achievements.title", Screen::Home(HomeScreen::Achievements)),
                open("records.title", Screen::Home(HomeScreen::Records)),
            ]);
        }
    }
    rows.extend([
        Row::new(say!(view, "menu.save"), SaveIntent::ShowSlots { saving: true }.into()),
        Row::new(say!(view, "menu.load"), SaveIntent::ShowSlots { saving: false }.into()),
    ]);
    rows.extend(
        (view.location == Location::Village && !view.game.options().scratch)
            .then(|| Row::new(say!(view, "replay.title"), Intent::Replays)),
    );
    rows.extend([
        control(Control::Messages),
        control(Control::Help),
        open("settings.title", Screen::Settings),
    ]);
    rows.extend((!context.session.is_jump_in()).then(|| open("menu.title", Screen::Title)));
    let is_kept = !view.game.options().scratch && context.session.read_only().is_none();
    rows.push(Row::new(say!(view, if is_kept { "menu.quit" } else { "title.quit" }), Intent::Quit));
    Page::new(Card::new(None, control_name(view, Control::Menu)), rows)
}

pub fn help_page(view: &View) -> Page {
    let mut card = Card::new(None, control_name(view, Control::Help));
    let is_cave = matches!(view.location, Location::CaveLevel | Location::CaveCamp);
    let goal = if is_cave { "cave-help.goal" } else { "help.goal" };
    card.text(say!(view, goal), view.color.text);
    card.text(say!(view, "help.mouse"), view.color.text);
    card.rule();
    let names = |control| view.key_names(control, view.device);
    for &control in
        Control::ALL.iter().filter(|control| !SLOTS.contains(control) && names(**control).count() > 0)
    {
        let key = match control {
            Control::Undo | Control::Redo | Control::Restart if is_cave => continue,
            _ if diagonal(control).is_some() && !has_diagonals(view) => continue,
            Control::Hint if is_cave => "cave-help.hint".into(),
            Control::Confirm if is_cave => "cave-help.confirm".into(),
            Control::Explore if is_cave => "cave-help.explore".into(),
            Control::Floors if is_cave => "cave-help.floors".into(),
            Control::FloorUp if is_cave => "cave-help.floor-up".into(),
            Control::FloorDown if is_cave => "cave-help.floor-down".into(),
            _ => format!("help.{}", control.name()),
        };
        card.pair(say!(view, &key), names(control).take(2).collect::<Vec<_>>().join("  "), view.color.accent);
    }
    let slots = SLOTS.into_iter().filter_map(|slot| names(slot).next());
    card.pair(say!(view, "help.slots"), slots.collect::<Vec<_>>().join("  "), view.color.accent);
    Page::new(card, Vec::new()).with_shape(PageShape::Wide)
}

pub fn messages_page(context: &PageContext) -> Page {
    let mut card = Card::new(None, say!(context.view, "menu.newest-first"));
    for message in context.log.newest_first() {
        card.text(&message.text, message.color);
    }
    Page::new(card, Vec::new()).with_shape(PageShape::Wide)
}

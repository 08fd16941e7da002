//! The menu, the list of keys and old messages.

use super::{HomeScreen, Page, Pages, Row, Shape};
use crate::content::Control;
use crate::ui::card::Card;
use crate::ui::intent::{Intent, SLOTS, Screen, diagonal};
use crate::ui::saves::SaveIntent;
use crate::ui::view::say;

impl Pages<'_> {
    pub(super) fn menu(&self) -> Page {
        let view = &self.view;
        let control = |control| self.control_row(control);
        let open = |key, screen| Row::new(say!(view, key), Intent::Open(screen));
        let mut rows = vec![Row::new(say!(view, "menu.resume"), Intent::Resume)];
        rows.extend(
            self.is_teaching.then(|| Row::new(say!(view, "settings.skip-lessons"), Intent::SkipLessons)),
        );
        if let Some(run) = view.game.run().filter(|run| run.is_cave()) {
            rows.extend(self.cave_rows(run));
        } else if let Some(run) = view.game.run() {
            rows.extend([
                control(Control::Redo)
                    .unless((!run.history.can_redo()).then(|| say!(view, "refuse.no-redo"))),
                control(Control::Restart),
                control(Control::Hint),
                control(Control::Bag),
                open(if run.layout.cloud { "leave.home" } else { "leave.give-up" }, Screen::Leave),
            ]);
        } else {
            rows.extend([
                control(Control::Bag),
                open("achievements.title", Screen::Home(HomeScreen::Achievements)),
                open("records.title", Screen::Home(HomeScreen::Records)),
            ]);
        }
        rows.extend([
            Row::new(say!(view, "menu.save"), SaveIntent::ShowSlots { saving: true }.into()),
            Row::new(say!(view, "menu.load"), SaveIntent::ShowSlots { saving: false }.into()),
        ]);
        rows.extend(
            (view.is_village() && !view.game.options().scratch)
                .then(|| Row::new(say!(view, "replay.title"), Intent::Replays)),
        );
        rows.extend([
            control(Control::Messages),
            control(Control::Help),
            open("settings.title", Screen::Settings),
        ]);
        rows.extend((!self.session.is_jump_in()).then(|| open("menu.title", Screen::Title)));
        let is_kept = !view.game.options().scratch && self.session.read_only().is_none();
        rows.push(Row::new(say!(view, if is_kept { "menu.quit" } else { "title.quit" }), Intent::Quit));
        Page::new(Card::new(None, view.control_name(Control::Menu)), rows)
    }

    /// A row that does what a key does, and names the key.
    pub(super) fn control_row(&self, control: Control) -> Row {
        let view = &self.view;
        Row::new(view.control_name(control), Intent::Control(control))
            .noted(view.prompt(control), view.color.dim)
    }

    pub(super) fn help(&self) -> Page {
        let view = &self.view;
        let mut card = Card::new(None, view.control_name(Control::Help));
        let goal = if view.is_cave() { "cave-help.goal" } else { "help.goal" };
        card.text(say!(view, goal), view.color.text);
        card.text(say!(view, "help.mouse"), view.color.text);
        card.rule();
        let names = |control| view.key_names(control, view.device);
        for &control in
            Control::ALL.iter().filter(|control| !SLOTS.contains(control) && names(**control).count() > 0)
        {
            let key = match control {
                Control::Undo | Control::Redo | Control::Restart if view.is_cave() => continue,
                _ if diagonal(control).is_some() && !view.has_diagonals() => continue,
                Control::Hint if view.is_cave() => "cave-help.hint".into(),
                Control::Confirm if view.is_cave() => "cave-help.confirm".into(),
                Control::Explore if view.is_cave() => "cave-help.explore".into(),
                Control::Floors if view.is_cave() => "cave-help.floors".into(),
                Control::FloorUp if view.is_cave() => "cave-help.floor-up".into(),
                Control::FloorDown if view.is_cave() => "cave-help.floor-down".into(),
                _ => format!("help.{}", control.name()),
            };
            card.pair(
                say!(view, &key),
                names(control).take(2).collect::<Vec<_>>().join("  "),
                view.color.accent,
            );
        }
        let slots = SLOTS.into_iter().filter_map(|slot| names(slot).next());
        card.pair(say!(view, "help.slots"), slots.collect::<Vec<_>>().join("  "), view.color.accent);
        Page::new(card, Vec::new()).shaped(Shape::Wide)
    }

    pub(super) fn messages(&self) -> Page {
        let mut card = Card::new(None, say!(self.view, "menu.newest-first"));
        self.log.newest_first().for_each(|message| card.text(&message.text, message.color));
        Page::new(card, Vec::new()).shaped(Shape::Wide)
    }
}

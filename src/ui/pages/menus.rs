//! The menu, the list of keys, old messages and the save slots.

use super::{Page, Pages, Row, Shape};
use crate::game::{Command, MAX_SLOT};
use crate::save::{Slot, Summary};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, SLOTS, Screen};
use crate::ui::view::{number, say};
use crate::xdata::Id;
use crate::xdata::defs::{Control, TowerData};

impl Pages<'_> {
    pub(super) fn menu(&self) -> Page {
        let view = &self.view;
        let control = |control: Control| {
            Row::new(view.control_name(control), Intent::Control(control))
                .noted(view.prompt(control), view.color.dim)
        };
        let open = |key, screen| Row::new(say!(view, key), Intent::Open(screen));
        let mut rows = vec![Row::new(say!(view, "menu.resume"), Intent::Resume)];
        if let Some(run) = view.game.run() {
            rows.extend([
                control(Control::Redo)
                    .unless((!run.history.can_redo()).then(|| say!(view, "refuse.no-redo"))),
                control(Control::Restart),
                control(Control::Hint),
                control(Control::Bag),
                open(if run.layout.cloud { "leave.home" } else { "leave.give-up" }, Screen::Leave),
            ]);
        }
        rows.extend([
            open("menu.save", Screen::Slots { saving: true }),
            open("menu.load", Screen::Slots { saving: false }),
        ]);
        rows.extend([
            control(Control::Messages),
            control(Control::Help),
            open("settings.title", Screen::Settings),
        ]);
        rows.extend((!self.session.is_jump_in()).then(|| open("menu.title", Screen::Title)));
        rows.push(Row::new(
            say!(view, if view.game.options().scratch { "title.quit" } else { "menu.quit" }),
            Intent::Quit,
        ));
        Page::new(Card::new(None, view.control_name(Control::Menu)), rows)
    }

    pub(super) fn help(&self) -> Page {
        let view = &self.view;
        let mut card = Card::new(None, view.control_name(Control::Help));
        card.text(say!(view, "help.goal"), view.color.text);
        card.text(say!(view, "help.mouse"), view.color.text);
        card.rule();
        let names = |control| view.key_names(control, view.device);
        for &control in
            Control::ALL.iter().filter(|control| !SLOTS.contains(control) && names(**control).count() > 0)
        {
            card.pair(
                say!(view, &format!("help.{}", control.name())),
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

    pub(super) fn slots(&self, saving: bool) -> Page {
        let view = &self.view;
        let used = self.slots.iter().filter_map(|(slot, summary)| match *slot {
            Slot::Manual(number) if number > 0 || !saving => Some((number, summary)),
            _ => None,
        });
        let intent =
            |number| Intent::Send(if saving { Command::Save(number) } else { Command::Load(number) });
        let free = (1..=MAX_SLOT).find(|&number| saving && used.clone().all(|(taken, _)| taken != number));
        let fresh = free.map(|number| Row::new(say!(view, "slots.new", n = number), intent(number)));
        let old = used.map(|(number, summary)| {
            let row = Row::new(view.slot_name(number), intent(number));
            match summary {
                Ok(summary) => row.noted(self.summary_words(summary), view.color.dim),
                Err(error) => {
                    let mut card = Card::new(None, say!(view, "slots.unreadable"));
                    card.text(error.to_string(), view.color.warn);
                    Row { detail: Some(card), ..row.unless(Some(say!(view, "slots.unreadable"))) }
                }
            }
        });
        let rows: Vec<_> = fresh.into_iter().chain(old).collect();
        let mut card = Card::new(None, say!(view, if saving { "menu.save" } else { "menu.load" }));
        let note = if view.game.options().scratch {
            "slots.in-memory"
        } else if saving {
            "slots.saving"
        } else if rows.is_empty() {
            "slots.none"
        } else {
            "slots.loading"
        };
        card.text(say!(view, note), view.color.dim);
        let has_detail = rows.iter().any(|row| row.detail.is_some());
        Page::new(card, rows).shaped(if has_detail { Shape::List } else { Shape::Wide })
    }

    fn summary_words(&self, summary: &Summary) -> String {
        let (view, minutes) = (&self.view, summary.play_seconds / 60);
        let time = format!("{}:{:02}", minutes / 60, minutes % 60);
        match &summary.tower {
            Some(tower) => {
                let name = view.name(Id::<TowerData>::new(tower.as_str()));
                say!(view, "slots.in-tower", name = name, floor = summary.floor, time = time)
            }
            None => say!(view, "slots.at-home", mogu = number(summary.mogu), time = time),
        }
    }
}

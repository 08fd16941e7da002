//! The pages of a cave run: the monsters in view, and the questions before going down or out.

use super::{Page, Pages, Row};
use crate::content::{Control, Stat};
use crate::game::Run;
use crate::rules::{Action, Creature, Goal, cave, short};
use crate::ui::card::Card;
use crate::ui::intent::{Intent, Screen};
use crate::ui::view::{number, say};

impl Pages<'_> {
    /// A cave's own form of a screen, if it has one.
    pub(super) fn cave_page(&self, screen: &Screen) -> Option<Page> {
        let run = self.view.game.run().filter(|run| run.is_cave())?;
        match *screen {
            Screen::Book => Some(self.sightings()),
            Screen::Depart(action) => Some(self.descend(run, action)),
            Screen::Leave => Some(self.climb_out(run)),
            _ => None,
        }
    }

    /// What the menu offers in place of a tower's undo and hints.
    pub(super) fn cave_rows(&self, run: &Run) -> Vec<Row> {
        let view = &self.view;
        let control = |control| self.control_row(control);
        let mut rows: Vec<_> = [Control::FloorDown, Control::Book, Control::Bag].map(control).into();
        if !run.is_at_haven() {
            rows.insert(1, control(Control::FloorUp));
        }
        let leave = if run.is_at_haven() { "leave.home" } else { "leave.give-up" };
        rows.push(Row::new(say!(view, leave), Intent::Open(Screen::Leave)));
        rows
    }

    fn sightings(&self) -> Page {
        let view = &self.view;
        let row = |creature: Creature| {
            let hp =
                say!(view, "foe.hp", n = number(creature.hp(cave::kind(view.level, creature.entity)?.0)));
            Some(Row::about(view.creature_card(&creature)?, None).noted(hp, view.color.text))
        };
        let rows: Vec<_> = view.creatures_in_view().into_iter().filter_map(row).collect();
        let mut card = Card::new(None, say!(view, "cave.in-view"));
        if rows.is_empty() {
            card.text(say!(view, "cave.none-in-view"), view.color.dim);
        }
        Page::new(card, rows)
    }

    fn descend(&self, run: &Run, action: Action) -> Page {
        let (view, hero) = (&self.view, &self.view.world.hero);
        let mut card = Card::new(None, say!(view, "cave.descend"));
        let about = if run.layout.goal == Goal::Top && !run.layout.cloud {
            "depart.top"
        } else {
            "cave.stairs-about"
        };
        card.text(say!(view, about), view.color.text);
        card.rule();
        card.pair(
            view.stat(Stat::Hp),
            format!("{} / {}", number(hero[Stat::Hp]), number(hero[Stat::MaxHp])),
            view.color.text,
        );
        card.pair(say!(view, "cave.at-stake"), number(run.at_stake(view.data)), view.color.warn);
        let rows = vec![
            Row::new(say!(view, "cave.go-down"), Intent::Send(action.into())),
            Row::new(say!(view, "page.not-yet"), Intent::Back),
        ];
        Page::new(card, rows)
    }

    fn climb_out(&self, run: &Run) -> Page {
        let view = &self.view;
        let (title, about) = match run.is_at_haven() {
            true if run.layout.cloud => ("leave.home", "leave.home-about"),
            true => ("leave.home", "cave.climb-about"),
            false => ("leave.give-up", "cave.give-up-about"),
        };
        let about = say!(view, about, n = short(run.at_stake(view.data)));
        self.confirm_leaving(say!(view, title), about)
    }
}

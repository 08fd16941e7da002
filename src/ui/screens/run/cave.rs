//! The pages of a cave run: the monsters in view, and the questions before going down or out.

use super::leaving::confirm_leaving;
use crate::content::Stat;
use crate::game::Run;
use crate::rules::{Action, Creature, Goal, cave, short};
use crate::ui::describe::cards::monster::cave_monster_card;
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::queries::monsters_in_view;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn monsters_in_view_page(view: &View) -> Page {
    let row = |creature: Creature| {
        let hp = say!(view, "foe.hp", n = number(creature.hp(cave::kind(view.level, creature.entity)?.0)));
        Some(Row::about(cave_monster_card(view, &creature)?, None).with_note(hp, view.color.text))
    };
    let rows: Vec<_> = monsters_in_view(view).into_iter().filter_map(row).collect();
    let mut card = Card::new(None, say!(view, "cave.in-view"));
    if rows.is_empty() {
        card.text(say!(view, "cave.none-in-view"), view.color.dim);
    }
    Page::new(card, rows)
}

pub fn descend_page(view: &View, run: &Run, action: Action) -> Page {
    let hero = &view.world.hero;
    let mut card = Card::new(None, say!(view, "cave.descend"));
    let about =
        if run.layout.goal == Goal::Top && !run.layout.cloud { "depart.top" } else { "cave.stairs-about" };
    card.text(say!(view, about), view.color.text);
    card.rule();
    card.pair(
        view.stat(Stat::Hp),
        format!("{} / {}", number(hero[Stat::Hp]), number(hero[Stat::MaxHp])),
        view.color.text,
    );
    card.pair(say!(view, "cave.at-stake"), number(run.unbanked_mogu(view.data)), view.color.warn);
    let rows = vec![
        Row::new(say!(view, "cave.go-down"), Intent::Send(action.into())),
        Row::new(say!(view, "page.not-yet"), Intent::Back),
    ];
    Page::new(card, rows)
}

pub fn leave_cave_page(view: &View, run: &Run) -> Page {
    let (title, about) = match run.can_leave_with_haul() {
        true if run.layout.cloud => ("leave.home", "leave.home-about"),
        true => ("leave.home", "cave.climb-about"),
        false => ("leave.give-up", "cave.give-up-about"),
    };
    let about = say!(view, about, n = short(run.unbanked_mogu(view.data)));
    confirm_leaving(view, say!(view, title), about)
}

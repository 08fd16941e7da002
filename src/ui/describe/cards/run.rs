//! The cards of a run: its score, its floors, and the answer to a hint.

use std::ops::RangeInclusive;

use super::cell::cell_card;
use super::home::add_mood;
use crate::content::Control;
use crate::rules::{Action, Role, score};
use crate::session::Advice;
use crate::ui::describe::words::controls::control_name;
use crate::ui::describe::words::places::floor_title;
use crate::ui::describe::words::refusals::failure_words;
use crate::ui::state::queries::target_of;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::xdata::Rgb;

pub fn run_card(view: &View, par_after_reload: Option<i64>) -> Card {
    let Some(run) = view.game.run() else { return Card::default() };
    let title = floor_title(view, view.world.at.floor).map_or_else(|| say!(view, "run.title"), String::from);
    let (mut card, color) = (Card::new(None, title), view.color);
    let tower = run.tower().and_then(|tower| view.data.get(tower));
    if run.tower().is_some() {
        card.pair(say!(view, "run.score"), number(run.score(view.data)), color.text);
        let par = view.par_score.map_or_else(|| say!(view, "run.no-par"), number);
        let top = run.layout.number(run.layout.last());
        let label = say!(view, "run.par-at", n = top);
        // Par also shops in the cloud, so both its scores are shown: on arriving and after shopping.
        match run.par_progress().zip(tower).filter(|_| run.layout.cloud && view.par_score.is_some()) {
            Some((par_progress, tower)) => {
                card.pair(label, number(score(view.data, tower, &par_progress.before.par, top)), color.gold);
                card.pair(say!(view, "run.par-shopped"), par, color.gold);
            }
            None => card.pair(label, par, color.gold),
        }
        if let Some(par) = par_after_reload.filter(|&par| Some(par) != run.par_score(view.data)) {
            card.pair(say!(view, "run.par-edited"), number(par), color.info);
        }
    }
    if tower.is_none_or(|tower| tower.varies(view.data)) {
        card.pair(say!(view, "run.seed"), run.seed.to_string(), color.text);
    }
    if !run.practice {
        add_mood(view, &mut card);
    }
    if run.pure && !run.practice {
        card.text(say!(view, if run.hinted { "run.hinted" } else { "run.pure" }), color.magic);
    }
    card.rule();
    match view.world.at.floor {
        _ if run.layout.cloud => card.text(say!(view, "run.cloud-tip"), color.faint),
        floor if run.layout.number(floor) == 1 => card.text(say!(view, "run.tip"), color.faint),
        floor => add_remains(view, &mut card, floor..=floor),
    }
    card
}

/// Adds how many monsters and items are left on some floors.
pub fn add_remains(view: &View, card: &mut Card, floors: RangeInclusive<u16>) {
    let (mut monsters, mut items) = (0, 0);
    for entity in floors.flat_map(|floor| view.level.entities_on(view.world, floor)) {
        match view.level.role(entity) {
            Role::Monster(_) => monsters += 1,
            Role::Item { .. } => items += 1,
            _ => {}
        }
    }
    card.pair(say!(view, "floors.monsters"), number(monsters), view.color.text);
    card.pair(
        say!(view, "floors.items"),
        number(items),
        if items > 0 { view.color.gold } else { view.color.text },
    );
}

/// `key` gives the name of a control's key.
pub fn advice_card(view: &View, advice: &Advice, key: impl Fn(Control) -> String) -> Card {
    let (mut card, color) = (Card::new(None, control_name(view, Control::Hint)), view.color);
    let (verdict, tone) = verdict(view, advice);
    card.text(verdict, tone);
    card.rule();
    match advice {
        Advice::Thinking => {}
        Advice::Winnable { next: Some(next), .. } => {
            card.text(step_words(view, *next), color.info);
            card.text(say!(view, "hint.follow", key = key(Control::Confirm)), color.dim);
        }
        Advice::Winnable { next: None, .. } => {
            card.text(say!(view, "hint.more", key = key(Control::Hint)), color.dim)
        }
        Advice::NoRoute(failure) => {
            card.text(failure_words(view, failure), color.dim);
            card.text(say!(view, "hint.undo"), color.info);
        }
    }
    card
}

/// Whether a route was found. A search that only gave up does not claim that there is none.
pub fn verdict(view: &View, advice: &Advice) -> (String, Rgb) {
    match advice {
        Advice::Thinking => (say!(view, "hint.thinking"), view.color.dim),
        Advice::Winnable { hp, .. } => (say!(view, "hint.yes", n = number(*hp)), view.color.good),
        Advice::NoRoute(failure) if failure.impossible => (say!(view, "hint.impossible"), view.color.bad),
        Advice::NoRoute(_) => (say!(view, "hint.not-found"), view.color.warn),
    }
}

fn step_words(view: &View, action: Action) -> String {
    let (key, name) = match action {
        Action::Floor(number) => return say!(view, "hint.floor", n = number),
        Action::Choose(number) => return say!(view, "hint.choose", n = number),
        Action::Use(item, _) => ("hint.use", view.name(item).into()),
        Action::Cast(skill, _) => ("hint.use", view.name(skill).into()),
        Action::Buy(offer) => ("hint.buy", view.offer_name(offer).into()),
        Action::Move(_) | Action::Goto(_) => {
            let card = target_of(view, action).and_then(|pos| cell_card(view, view.world.at.at(pos)));
            ("hint.go", card.map_or_else(|| say!(view, "hint.marked"), |card| card.title))
        }
    };
    say!(view, key, name = name)
}

/// What is left on a floor.
pub fn floor_card(view: &View, floor: u16) -> Card {
    let mut card = Card::new(None, say!(view, "floors.floor", n = view.level.layout.number(floor)));
    card.note = floor_title(view, floor).map(|title| (title.into(), view.color.dim));
    let (mut monsters, mut items) = (0, std::collections::BTreeMap::new());
    for entity in view.level.entities_on(view.world, floor) {
        match *view.level.role(entity) {
            Role::Monster(_) => monsters += 1,
            Role::Item { item, .. } => *items.entry(item).or_insert(0) += 1,
            Role::Npc(npc) => card.text(view.name(npc), view.color.info),
            Role::Shop(shop) => card.text(view.name(shop), view.color.info),
            _ => {}
        }
    }
    card.pair(say!(view, "floors.monsters"), monsters.to_string(), view.color.text);
    for (item, count) in items {
        card.pair(view.name(item), count.to_string(), view.color.gold);
    }
    card
}

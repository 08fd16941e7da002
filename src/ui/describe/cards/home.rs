//! The cards of the permanent game: the hero, requirements, stamina and gloom.

use crate::content::{Need, Stat, StatBlock, TowerData};
use crate::game::NeedProgress;
use crate::ui::describe::words::home::{duration_words, gloom_words, need_words, stamina_words};
use crate::ui::state::view::{View, number, say, signed};
use crate::ui::widgets::card::Card;
use crate::xdata::Id;

/// The hero with all training and equipment.
pub fn hero_card(view: &View) -> Card {
    let actor = view.data.hero();
    let hero = view.game.profile().hero(view.data);
    let mut card = Card::new(Some(view.hero_portrait()), view.texts.name(&actor.name, actor.id));
    for stat in StatBlock::STATS.into_iter().filter(|&stat| hero[stat] > 0) {
        card.pair(view.stat(stat), number(hero[stat]), view.color.text);
    }
    card
}

/// Adds each requirement, with the player's progress.
pub fn add_needs(view: &View, card: &mut Card, standings: impl IntoIterator<Item = NeedProgress>) {
    for standing in standings {
        let (mark, tone) = match standing {
            _ if standing.is_met() => (say!(view, "need.done"), view.color.good),
            NeedProgress { need: Need { least: 1, .. }, .. } => (say!(view, "need.not-yet"), view.color.warn),
            NeedProgress { has, .. } => (say!(view, "need.now", n = number(has)), view.color.warn),
        };
        let words = need_words(view, standing.need);
        card.text(say!(view, "need.line", need = words, mark = mark), tone);
    }
}

/// Adds the requirements of a tower that is locked.
pub fn add_lock(view: &View, card: &mut Card, tower: Id<TowerData>) {
    if let Some(standings) = view.game.lock(tower) {
        card.rule();
        card.text(say!(view, "lock.opens"), view.color.accent);
        add_needs(view, card, standings);
    }
}

/// Adds the stamina and the gloom, where the data has them.
pub fn add_mood(view: &View, card: &mut Card) {
    for (key, words) in [("stamina.name", stamina_words(view)), ("gloom.name", gloom_words(view))] {
        if let Some((words, tone)) = words {
            card.pair(say!(view, key), words, tone);
        }
    }
}

pub fn stamina_card(view: &View) -> Card {
    let Some(rules) = view.data.stamina() else { return Card::default() };
    let mut card = Card::new(rules.sprite, say!(view, "stamina.name"));
    card.note = stamina_words(view);
    card.text(say!(view, "stamina.about", each = rules.per_floor, pay = rules.tired_pay), view.color.text);
    if let wait @ 1.. = view.game.profile().home.stamina.full_in(view.data, view.game.options().clock) {
        card.pair(say!(view, "stamina.full-in"), duration_words(view, wait), view.color.info);
    }
    card
}

pub fn gloom_card(view: &View) -> Card {
    let mut card = Card::new(view.data.gloom().and_then(|rules| rules.sprite), say!(view, "gloom.name"));
    card.note = gloom_words(view);
    card.text(say!(view, "gloom.about"), view.color.text);
    card
}

/// Adds what tiredness and gloom took from the last run's pay, and what the run changed and unlocked.
pub fn add_run_aftermath(view: &View, card: &mut Card) {
    let (trip, color) = (&view.game.profile().home.run_stats, view.color);
    for (key, lost) in [("trip.tired", trip.lost_to_tiredness), ("trip.gloomy", trip.lost_to_gloom)] {
        if lost > 0 {
            card.pair(say!(view, key), signed(-lost), color.bad);
        }
    }
    let moods =
        [("stamina.name", stamina_words(view), -trip.stamina), ("gloom.name", gloom_words(view), trip.gloom)];
    for (key, (value, tone), by) in moods.into_iter().filter_map(|(key, words, by)| Some((key, words?, by))) {
        let words = if by == 0 { value } else { say!(view, "trip.changed", now = value, by = signed(by)) };
        card.pair(say!(view, key), words, tone);
    }
    for &tower in &trip.unlocked {
        card.text(say!(view, "news.unlocked", name = view.name(tower)), color.accent);
    }
    if !trip.achieved.is_empty() {
        let names: Vec<_> = trip.achieved.iter().map(|&id| view.name(id)).collect();
        card.text(say!(view, "news.achieved", name = names.join(&say!(view, "gear.comma"))), color.gold);
        let prizes = trip.achieved.iter().filter_map(|&id| Some(view.data.get(id)?.mogu));
        add_prize(view, card, prizes.fold(0, i64::saturating_add));
    }
}

/// Adds the mogu that achievements pay, if any.
pub fn add_prize(view: &View, card: &mut Card, mogu: i64) {
    if mogu > 0 {
        card.pair(view.stat(Stat::Mogu), signed(mogu), view.color.gold);
    }
}

//! Shows how a piece of gear, a food or training would change the hero.

use super::item::{add_gains, item_card};
use crate::content::{ItemData, Keep, Stat, StatBlock};
use crate::game::Profile;
use crate::rules::{Hero, Scale};
use crate::ui::describe::words::home::{keep_words, mood_changes};
use crate::ui::describe::words::stats::status_words;
use crate::ui::state::view::{View, effective_stat, number, say};
use crate::ui::widgets::card::Card;

/// The most towers in one card.
const TOWERS: usize = 5;

pub fn add_comparison(view: &View, card: &mut Card, item: &ItemData) {
    let profile = view.game.profile();
    let slot = item.wear.and_then(|slot| view.data.get(slot));
    let worn = slot.and_then(|slot| profile.home.gear.worn(view.data).remove(&slot.id));
    card.note = keep_words(view, item).map(|words| (words, view.color.dim));
    if let Some(about) = &item.about {
        card.text(view.texts.phrase(about), view.color.text);
    }
    match worn {
        Some(worn) if worn.item == item.id => {
            add_gains(view, card, &item.effect, &[], Scale::NONE);
            return card.text(say!(view, "gear.same"), view.color.dim);
        }
        Some(worn) => card.text(say!(view, "gear.in-place-of", name = view.name(worn.item)), view.color.dim),
        None => {}
    }
    add_change(view, card, &profile.wearing(view.data, item.id));
}

/// Adds what a food does at home, and what in a run.
pub fn add_food(view: &View, card: &mut Card, food: &ItemData) {
    let color = view.color;
    if let Some(about) = &food.about {
        card.text(view.texts.phrase(about), color.text);
    }
    if food.stamina > 0 || food.cheer > 0 {
        card.text(say!(view, "food.at-home"), color.dim);
        for words in mood_changes(view, food.stamina, food.cheer) {
            card.text(words, color.good);
        }
    }
    if let Some(home) = view.data.home().filter(|home| food.is_usable() && home.lunchbox > 0) {
        card.text(say!(view, "food.in-run", n = number(home.lunchbox)), color.dim);
        add_gains(view, card, &food.effect, &food.give, Scale::NONE);
    }
}

/// An item's card in a village shop or the meadow.
pub fn goods_card(view: &View, item: &ItemData) -> Card {
    let mut card = Card::new(Some(view.sprite(item.id)), view.name(item.id));
    match item.keep {
        Some(Keep::Gear) => add_comparison(view, &mut card, item),
        Some(Keep::Food) => add_food(view, &mut card, item),
        Some(Keep::Skin) => card.text(say!(view, "skin.about"), view.color.dim),
        _ => return item_card(view, item.id, Scale::NONE),
    }
    card
}

/// Adds the stats that differ in a changed profile, and the HP that this saves in each unlocked tower.
pub fn add_change(view: &View, card: &mut Card, changed: &Profile) {
    let color = view.color;
    let [before, after] = [view.game.profile(), changed].map(|profile| profile.hero(view.data));
    add_stats(view, card, &StatBlock::STATS, &before, &after);
    card.rule();
    let mut open = view.data.towers_in_order();
    open.retain(|tower| view.game.lock(tower.id).is_none());
    let mut has_numbers = false;
    for tower in open.split_off(open.len().saturating_sub(TOWERS)) {
        let (words, tone) = match view.game.saving_in(tower, changed).map(|saving| saving.hp) {
            None => (say!(view, "saving.capped"), color.faint),
            Some(0) => (say!(view, "saving.counts"), color.text),
            Some(hp) => {
                has_numbers = true;
                let (key, tone) =
                    if hp > 0 { ("foe.saves", color.good) } else { ("saving.costs", color.bad) };
                (say!(view, key, n = number(hp.saturating_abs())), tone)
            }
        };
        card.pair(view.name(tower.id), words, tone);
    }
    if has_numbers {
        card.text(say!(view, "saving.early"), color.faint);
    }
}

/// Adds "Attack 10 > 12" for each of some stats that differs.
pub fn add_stats(view: &View, card: &mut Card, stats: &[Stat], before: &Hero, after: &Hero) {
    for &stat in stats.iter().filter(|&&stat| status_words(view, stat, 0).is_none()) {
        let [old, new] = [before, after].map(|hero| effective_stat(hero, stat));
        if old != new || before[stat] != after[stat] {
            let words = say!(view, "hud.becomes", old = number(old), new = number(new));
            card.pair(view.stat(stat), words, if new < old { view.color.bad } else { view.color.good });
        }
    }
}

//! Gauges in a row: mogu, permanent keys, stamina and gloom.

use super::layout::GAP;
use crate::content::Stat;
use crate::rules::Scale;
use crate::ui::describe::cards::home::{gloom_card, stamina_card};
use crate::ui::describe::cards::item::item_card;
use crate::ui::describe::words::home::{gloom_words, stamina_words};
use crate::ui::gfx::{Rect, SpriteId};
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{Intent, Screen};
use crate::ui::widgets::painter::Painter;
use crate::xdata::Rgb;

/// Draws the gauges at the right of the bar, and removes that part from it.
pub fn draw_gauges(painter: &mut Painter, bar: &mut Rect) {
    let view = painter.view;
    let mogu = (number(view.world.hero[Stat::Mogu]), view.color.warn);
    gauge(painter, bar, Some(view.art.interface.icon.mogu), mogu, |view| {
        let mut card = Card::new(Some(view.art.interface.icon.mogu), view.stat(Stat::Mogu));
        card.text(say!(view, "satchel.mogu"), view.color.text);
        card
    });
    for &key in &view.art.interface.key_ring {
        if let count @ 1.. = view.game.profile().purse.count(key) {
            let words = (number(count), view.color.warn);
            gauge(painter, bar, Some(view.sprite(key)), words, |view| item_card(view, key, Scale::NONE));
        }
    }
    draw_mood_gauges(painter, bar);
}

/// The stamina and the gloom alone.
pub fn draw_mood_gauges(painter: &mut Painter, bar: &mut Rect) {
    let view = painter.view;
    if let Some((rules, words)) = view.data.gloom().zip(gloom_words(view)) {
        gauge(painter, bar, rules.sprite, words, gloom_card);
    }
    if let Some((rules, words)) = view.data.stamina().zip(stamina_words(view)) {
        gauge(painter, bar, rules.sprite, words, stamina_card);
    }
}

fn gauge(
    painter: &mut Painter,
    bar: &mut Rect,
    sprite: Option<SpriteId>,
    (words, tone): (String, Rgb),
    card: impl FnOnce(&View) -> Card,
) {
    let mut place = bar.cut_right(16 + painter.width(&words) + 2);
    painter.shade(place.inset(-GAP / 2, 0), painter.view.color.ink, 215);
    painter.clickable(place, Intent::Open(Screen::Bag));
    painter.tooltip_over(place, card);
    painter.icon(place.cut_left(16), painter.view.sprite_or_placeholder(sprite), u8::MAX);
    painter.right(place, &words, tone);
    bar.cut_right(GAP);
}

//! Gauges in a row: mogu, permanent keys, stamina and gloom.

use super::GAP;
use crate::content::Stat;
use crate::rules::Scale;
use crate::ui::card::Card;
use crate::ui::gfx::{Rect, SpriteId};
use crate::ui::intent::{Intent, Screen};
use crate::ui::pen::Pen;
use crate::ui::view::{View, number, say};
use crate::xdata::Rgb;

/// Cuts what it needs from the right of the bar.
pub fn draw(pen: &mut Pen, bar: &mut Rect) {
    let view = pen.view;
    let mogu = (number(view.world.hero[Stat::Mogu]), view.color.warn);
    gauge(pen, bar, Some(view.art.look.icon.mogu), mogu, |view| {
        let mut card = Card::new(Some(view.art.look.icon.mogu), view.stat(Stat::Mogu));
        card.text(say!(view, "satchel.mogu"), view.color.text);
        card
    });
    for &key in &view.art.look.key_ring {
        if let count @ 1.. = view.game.profile().purse.count(key) {
            let words = (number(count), view.color.warn);
            gauge(pen, bar, Some(view.sprite(key)), words, |view| view.item_card(key, Scale::NONE));
        }
    }
    mood(pen, bar);
}

/// The stamina and the gloom alone.
pub fn mood(pen: &mut Pen, bar: &mut Rect) {
    let view = pen.view;
    if let Some((rules, words)) = view.data.gloom().zip(view.gloom_words()) {
        gauge(pen, bar, rules.sprite, words, |view| view.gloom_card());
    }
    if let Some((rules, words)) = view.data.stamina().zip(view.stamina_words()) {
        gauge(pen, bar, rules.sprite, words, |view| view.stamina_card());
    }
}

fn gauge(
    pen: &mut Pen,
    bar: &mut Rect,
    sprite: Option<SpriteId>,
    (words, tone): (String, Rgb),
    card: impl FnOnce(&View) -> Card,
) {
    let mut place = bar.cut_right(16 + pen.width(&words) + 2);
    pen.shade(place.inset(-GAP / 2, 0), pen.view.color.ink, 215);
    pen.spot(place, Intent::Open(Screen::Bag));
    pen.explain(place, card);
    pen.icon(place.cut_left(16), pen.view.or_missing(sprite), u8::MAX);
    pen.right(place, &words, tone);
    bar.cut_right(GAP);
}

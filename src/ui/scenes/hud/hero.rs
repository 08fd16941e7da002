//! The hero's three panels: stats, keys and money, and what is carried.

use super::layout::GAP;
use crate::content::{Control, Stat};
use crate::rules::{Hero, Scale, short};
use crate::ui::describe::cards::home::add_mood;
use crate::ui::describe::cards::item::{add_gains, item_card, status_cards, tool_card};
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::describe::words::stats::stat_value;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::state::hotkeys::Hotkeys;
use crate::ui::state::tool::{SLOTS, Tool};
use crate::ui::state::view::{View, effective_stat, number, say};
use crate::ui::widgets::card::{Card, PAD};
use crate::ui::widgets::intent::Intent;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Rgb;

const STATS: [Stat; 6] = [Stat::Patk, Stat::Pdef, Stat::Matk, Stat::Mdef, Stat::Spd, Stat::Shield];
const ICON: i32 = 16;

/// `prospect` is the hero after the walk being previewed.
pub fn draw_hero_panels(
    painter: &mut Painter,
    mut area: Rect,
    preview_hero: Option<&Hero>,
    hotkeys: &Hotkeys,
) {
    let stats = painter.panel(area.cut_top(151));
    stat_panel(painter, stats, preview_hero.unwrap_or(&painter.view.world.hero));
    area.cut_top(GAP - 1);
    let purse = painter.panel(area.cut_top(40));
    keys_and_money(painter, purse);
    area.cut_top(GAP - 1);
    let mut carried = painter.panel(area);
    slots(painter, carried.cut_top(21), hotkeys);
    carried.cut_top(2);
    carried_items(painter, carried.cut_top(ICON));
}

fn stat_panel(painter: &mut Painter, mut area: Rect, after: &Hero) {
    let (view, color, hero, actor) =
        (painter.view, painter.view.color, &painter.view.world.hero, painter.view.data.hero());
    let mut head = area.cut_top(34);
    painter.icon(head.cut_left(32), view.hero_portrait(), u8::MAX);
    head.cut_left(PAD + 1);
    if let Some(needed) = hero.exp_needed(actor) {
        let bar = Rect::new(head.x, head.bottom() - 5, head.w, 3);
        painter.fill(bar, color.ink);
        painter.fill(bar_part(bar, hero[Stat::Exp], needed), color.good);
        painter.tooltip_over(head, |view| level_card(view, needed));
    }
    painter.left(head.cut_top(LINE), view.texts.name(&actor.name, actor.id), color.text);
    painter.left(head.cut_top(LINE), &say!(view, "hud.level", n = hero[Stat::Level]), color.dim);
    area.cut_top(3);
    for (stat, most, tone) in [(Stat::Hp, Stat::MaxHp, color.health), (Stat::Mp, Stat::MaxMp, color.mana)] {
        meter(painter, area.cut_top(LINE + 1), stat, hero[most], after[stat], tone);
        area.cut_top(2);
    }
    area.cut_top(1);
    for stat in STATS {
        let mut row = area.cut_top(LINE - 1);
        painter.tooltip_over(row, |view| stat_card(view, stat));
        let (value, by) =
            (effective_stat(hero, stat), effective_stat(after, stat) - effective_stat(hero, stat));
        if by != 0 {
            let change = format!("{}{}", if by > 0 { "+" } else { "" }, short(by));
            let place = row.cut_right(painter.width(&change) + 3);
            painter.right(place, &change, if by > 0 { color.good } else { color.bad });
        }
        let tone = if value < hero[stat] {
            color.bad
        } else if value == 0 {
            color.faint
        } else {
            color.text
        };
        painter.pair(row, &view.stat(stat), &number(value), tone);
    }
}

/// The left part of a bar, in the proportion of `part` to `whole`.
fn bar_part(bar: Rect, part: i64, whole: i64) -> Rect {
    Rect { w: (f64::from(bar.w) * (part as f64 / whole.max(1) as f64).clamp(0.0, 1.0)).ceil() as i32, ..bar }
}

/// A bar, with a pale part for what the previewed walk would take or give.
fn meter(painter: &mut Painter, area: Rect, stat: Stat, most: i64, after: i64, tone: Rgb) {
    let (view, color, value) = (painter.view, painter.view.color, painter.view.world.hero[stat]);
    let (bar, most) = (area.inset(1, 1), most.max(value).max(after));
    painter.fill(area, color.ink);
    painter.shade(
        bar_part(bar, value.max(after), most),
        if after > value { color.good } else { color.warn },
        170,
    );
    let kept = bar_part(bar, value.min(after), most);
    painter.fill(kept, tone);
    painter.shade(Rect { h: 1, ..kept }, color.text, 70);
    let text = if after == value {
        number(value)
    } else {
        say!(view, "hud.becomes", old = short(value), new = short(after))
    };
    painter.left(area.inset(3, 0), &view.stat(stat), color.text);
    painter.right(area.inset(3, 0), &text, color.text);
    painter.tooltip_over(area, |view| stat_card(view, stat));
}

fn stat_card(view: &View, stat: Stat) -> Card {
    let mut card = Card::new(None, view.stat(stat));
    card.note = Some(stat_value(view, stat));
    card.text(say!(view, &format!("about.{}", stat.name())), view.color.dim);
    card
}

fn level_card(view: &View, needed: i64) -> Card {
    let mut card = Card::new(None, say!(view, "hud.next-level"));
    card.pair(
        view.stat(Stat::Exp),
        format!("{} / {}", short(view.world.hero[Stat::Exp]), short(needed)),
        view.color.text,
    );
    add_gains(view, &mut card, &view.data.hero().level_up, &[], Scale::NONE);
    card
}

fn keys_and_money(painter: &mut Painter, mut area: Rect) {
    let (view, color, hero) = (painter.view, painter.view.color, &painter.view.world.hero);
    let mut ring = area.cut_top(ICON + 1).inset(-2, 0);
    let width = ring.w / view.art.interface.key_ring.len().max(1) as i32;
    for &key in &view.art.interface.key_ring {
        let (mut place, count) = (ring.cut_left(width), hero.bag.count(key));
        painter.tooltip_over(place, |view| item_card(view, key, Scale::NONE));
        painter.icon(place.cut_left(ICON), view.sprite(key), if count > 0 { u8::MAX } else { 130 });
        if painter.width(&count.to_string()) > place.w {
            painter.digits(Point::new(place.right(), place.bottom() - 2), &short(count), color.text);
        } else {
            painter.left(place, &count.to_string(), if count > 0 { color.text } else { color.faint });
        }
    }
    let (icon, mut money) = (view.art.interface.icon, area.inset(-2, 0));
    for (stat, sprite, tone) in [(Stat::Gold, icon.gold, color.gold), (Stat::Mogu, icon.mogu, color.warn)] {
        let mut place = money.cut_left(area.w / 2 + 2);
        painter.tooltip_over(place, |view| {
            let mut card = Card { icon: Some(sprite), ..stat_card(view, stat) };
            if stat == Stat::Mogu {
                add_mood(view, &mut card);
            }
            card
        });
        painter.icon(place.cut_left(ICON), sprite, u8::MAX);
        painter.left(place.inset(1, 0), &number(hero[stat]), tone);
    }
}

/// Skills and usable items, each on a number key.
fn slots(painter: &mut Painter, mut area: Rect, hotkeys: &Hotkeys) {
    let (view, color, width) = (painter.view, painter.view.color, (area.w + 4) / SLOTS.len() as i32);
    for (index, control) in SLOTS.into_iter().enumerate() {
        let place = Rect { w: width - 3, ..area.cut_left(width) };
        let is_over = hotkeys.tool(index).is_some() && painter.clickable(place, Intent::Control(control));
        painter.bordered_box(place, color.ink, if is_over { color.accent } else { color.edge });
        if let Some(tool) = hotkeys.tool(index) {
            let (card, refusal) = (tool_card(view, tool), tool.refusal(view.level, view.world));
            painter.icon(
                place.centred(ICON, ICON),
                view.sprite_or_placeholder(card.icon),
                refusal.map_or(u8::MAX, |_| 90),
            );
            if let Tool::Item(item) = tool
                && view.world.hero.bag.count(item) > 1
            {
                painter.digits(
                    Point::new(place.right() - 1, place.y + 7),
                    &format!("x{}", short(view.world.hero.bag.count(item))),
                    color.text,
                );
            }
            painter.tooltip_over(place, |view| {
                let mut card = card;
                if let Some(why) = refusal {
                    card.text(refusal_words(view, why), color.bad);
                }
                card
            });
        }
        painter.digits(
            Point::new(place.right() - 1, place.bottom() - 2),
            &painter.view.prompt(control),
            color.dim,
        );
    }
}

/// Statuses, relics and whatever else is carried. They overlap when there are many.
fn carried_items(painter: &mut Painter, area: Rect) {
    let view = painter.view;
    let items = view.world.hero.bag.iter().filter_map(|(item, _)| view.data.get(item));
    let items = items.filter(|item| !item.is_usable() && !view.art.interface.key_ring.contains(&item.id));
    let items = items.take((area.w / 4) as usize).map(|item| item_card(view, item.id, Scale::NONE));
    let cards: Vec<_> = status_cards(view).chain(items).collect();
    painter.clickable(area, Intent::Control(Control::Bag));
    if cards.is_empty() {
        painter.left(area, &say!(view, "hud.no-relics"), view.color.edge);
    }
    let pitch = ((area.w - ICON) / (cards.len() as i32 - 1).max(1)).min(ICON + 1);
    for (index, card) in (0..).zip(cards) {
        let place = Rect::new(area.x + index * pitch, area.y, ICON, ICON);
        painter.icon(place, view.sprite_or_placeholder(card.icon), u8::MAX);
        painter.tooltip_over(place, |_| card);
    }
}

//! The hero's three panels: stats, keys and money, and what is carried.

use super::GAP;
use crate::content::{Control, Stat};
use crate::rules::{Hero, Scale, short};
use crate::ui::card::Card;
use crate::ui::gfx::{LINE, Point, Rect};
use crate::ui::hotkeys::Hotkeys;
use crate::ui::intent::{Intent, SLOTS, Tool};
use crate::ui::pen::{PAD, Pen};
use crate::ui::view::{View, effective, number, say};
use crate::xdata::Rgb;

const STATS: [Stat; 6] = [Stat::Patk, Stat::Pdef, Stat::Matk, Stat::Mdef, Stat::Spd, Stat::Shield];
const ICON: i32 = 16;

/// `prospect` is the hero after the walk being previewed.
pub fn draw(pen: &mut Pen, mut area: Rect, prospect: Option<&Hero>, hotkeys: &Hotkeys) {
    let stats = pen.panel(area.cut_top(151));
    stat_panel(pen, stats, prospect.unwrap_or(&pen.view.world.hero));
    area.cut_top(GAP - 1);
    let purse = pen.panel(area.cut_top(40));
    purse_panel(pen, purse);
    area.cut_top(GAP - 1);
    let mut carried = pen.panel(area);
    slots(pen, carried.cut_top(21), hotkeys);
    carried.cut_top(2);
    keepsakes(pen, carried.cut_top(ICON));
}

fn stat_panel(pen: &mut Pen, mut area: Rect, after: &Hero) {
    let (view, color, hero, actor) = (pen.view, pen.view.color, &pen.view.world.hero, pen.view.data.hero());
    let mut head = area.cut_top(34);
    pen.icon(head.cut_left(32), view.hero_portrait(), u8::MAX);
    head.cut_left(PAD + 1);
    if let Some(needed) = hero.exp_needed(actor) {
        let bar = Rect::new(head.x, head.bottom() - 5, head.w, 3);
        pen.fill(bar, color.ink);
        pen.fill(share(bar, hero[Stat::Exp], needed), color.good);
        pen.explain(head, |view| level_card(view, needed));
    }
    pen.left(head.cut_top(LINE), view.texts.name(&actor.name, actor.id), color.text);
    pen.left(head.cut_top(LINE), &say!(view, "hud.level", n = hero[Stat::Level]), color.dim);
    area.cut_top(3);
    for (stat, most, tone) in [(Stat::Hp, Stat::MaxHp, color.health), (Stat::Mp, Stat::MaxMp, color.mana)] {
        meter(pen, area.cut_top(LINE + 1), stat, hero[most], after[stat], tone);
        area.cut_top(2);
    }
    area.cut_top(1);
    for stat in STATS {
        let mut row = area.cut_top(LINE - 1);
        pen.explain(row, |view| stat_card(view, stat));
        let (value, by) = (effective(hero, stat), effective(after, stat) - effective(hero, stat));
        if by != 0 {
            let change = format!("{}{}", if by > 0 { "+" } else { "" }, short(by));
            let place = row.cut_right(pen.width(&change) + 3);
            pen.right(place, &change, if by > 0 { color.good } else { color.bad });
        }
        let tone = if value < hero[stat] {
            color.bad
        } else if value == 0 {
            color.faint
        } else {
            color.text
        };
        pen.pair(row, &view.stat(stat), &number(value), tone);
    }
}

/// The left part of a bar that stands for `part` of `whole`.
fn share(bar: Rect, part: i64, whole: i64) -> Rect {
    Rect { w: (f64::from(bar.w) * (part as f64 / whole.max(1) as f64).clamp(0.0, 1.0)).ceil() as i32, ..bar }
}

/// A bar whose end is pale by what the previewed walk would take or give.
fn meter(pen: &mut Pen, area: Rect, stat: Stat, most: i64, after: i64, tone: Rgb) {
    let (view, color, value) = (pen.view, pen.view.color, pen.view.world.hero[stat]);
    let (bar, most) = (area.inset(1, 1), most.max(value).max(after));
    pen.fill(area, color.ink);
    pen.shade(share(bar, value.max(after), most), if after > value { color.good } else { color.warn }, 170);
    let kept = share(bar, value.min(after), most);
    pen.fill(kept, tone);
    pen.shade(Rect { h: 1, ..kept }, color.text, 70);
    let text = if after == value {
        number(value)
    } else {
        say!(view, "hud.becomes", old = short(value), new = short(after))
    };
    pen.left(area.inset(3, 0), &view.stat(stat), color.text);
    pen.right(area.inset(3, 0), &text, color.text);
    pen.explain(area, |view| stat_card(view, stat));
}

fn stat_card(view: &View, stat: Stat) -> Card {
    let mut card = Card::new(None, view.stat(stat));
    card.note = Some(view.stat_value(stat));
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
    view.add_gains(&mut card, &view.data.hero().level_up, &[], Scale::NONE);
    card
}

fn purse_panel(pen: &mut Pen, mut area: Rect) {
    let (view, color, hero) = (pen.view, pen.view.color, &pen.view.world.hero);
    let mut ring = area.cut_top(ICON + 1).inset(-2, 0);
    let width = ring.w / view.art.look.key_ring.len().max(1) as i32;
    for &key in &view.art.look.key_ring {
        let (mut place, count) = (ring.cut_left(width), hero.bag.count(key));
        pen.explain(place, |view| view.item_card(key, Scale::NONE));
        pen.icon(place.cut_left(ICON), view.sprite(key), if count > 0 { u8::MAX } else { 130 });
        if pen.width(&count.to_string()) > place.w {
            pen.digits(Point::new(place.right(), place.bottom() - 2), &short(count), color.text);
        } else {
            pen.left(place, &count.to_string(), if count > 0 { color.text } else { color.faint });
        }
    }
    let (icon, mut money) = (view.art.look.icon, area.inset(-2, 0));
    for (stat, sprite, tone) in [(Stat::Gold, icon.gold, color.gold), (Stat::Mogu, icon.mogu, color.warn)] {
        let mut place = money.cut_left(area.w / 2 + 2);
        pen.explain(place, |view| {
            let mut card = Card { icon: Some(sprite), ..stat_card(view, stat) };
            if stat == Stat::Mogu {
                view.add_mood(&mut card);
            }
            card
        });
        pen.icon(place.cut_left(ICON), sprite, u8::MAX);
        pen.left(place.inset(1, 0), &number(hero[stat]), tone);
    }
}

/// Skills and usable items, each on a number key.
fn slots(pen: &mut Pen, mut area: Rect, hotkeys: &Hotkeys) {
    let (view, color, width) = (pen.view, pen.view.color, (area.w + 4) / SLOTS.len() as i32);
    for (index, control) in SLOTS.into_iter().enumerate() {
        let place = Rect { w: width - 3, ..area.cut_left(width) };
        let is_over = hotkeys.tool(index).is_some() && pen.spot(place, Intent::Control(control));
        pen.framed(place, color.ink, if is_over { color.accent } else { color.edge });
        if let Some(tool) = hotkeys.tool(index) {
            let (card, refusal) = (view.tool_card(tool), tool.refusal(view.level, view.world));
            pen.icon(place.centred(ICON, ICON), view.or_missing(card.icon), refusal.map_or(u8::MAX, |_| 90));
            if let Tool::Item(item) = tool
                && view.world.hero.bag.count(item) > 1
            {
                pen.digits(
                    Point::new(place.right() - 1, place.y + 7),
                    &format!("x{}", short(view.world.hero.bag.count(item))),
                    color.text,
                );
            }
            pen.explain(place, |view| {
                let mut card = card;
                refusal.into_iter().for_each(|why| card.text(view.refusal_words(why), color.bad));
                card
            });
        }
        pen.digits(Point::new(place.right() - 1, place.bottom() - 2), &pen.key_name(control), color.dim);
    }
}

/// Statuses, relics and whatever else is carried. They overlap when there are many.
fn keepsakes(pen: &mut Pen, area: Rect) {
    let view = pen.view;
    let items = view.world.hero.bag.iter().filter_map(|(item, _)| view.data.get(item));
    let items = items.filter(|item| !item.is_usable() && !view.art.look.key_ring.contains(&item.id));
    let items = items.take((area.w / 4) as usize).map(|item| view.item_card(item.id, Scale::NONE));
    let cards: Vec<_> = view.statuses().chain(items).collect();
    pen.spot(area, Intent::Control(Control::Bag));
    if cards.is_empty() {
        pen.left(area, &say!(view, "hud.no-relics"), view.color.edge);
    }
    let pitch = ((area.w - ICON) / (cards.len() as i32 - 1).max(1)).min(ICON + 1);
    for (index, card) in (0..).zip(cards) {
        let place = Rect::new(area.x + index * pitch, area.y, ICON, ICON);
        pen.icon(place, view.or_missing(card.icon), u8::MAX);
        pen.explain(place, |_| card);
    }
}

//! What a cave's events say in the log, and the numbers that float from its blows.

use crate::content::Control;
use crate::rules::{CaveEvent, Stop, short};
use crate::ui::state::view::{View, number, say};
use crate::xdata::Rgb;

pub fn cave_message(view: &View, event: &CaveEvent) -> Option<(String, Rgb)> {
    let color = view.color;
    let (key, monster, damage, tone) = match *event {
        CaveEvent::Seen(_) | CaveEvent::Stopped(_) => return None,
        CaveEvent::Struck { monster, damage, ambush: true, .. } => {
            ("cave.ambushed", monster, damage, color.good)
        }
        CaveEvent::Struck { monster, damage, .. } => ("cave.struck", monster, damage, color.text),
        CaveEvent::Hit { monster, damage: 0, .. } => ("cave.unhurt", monster, 0, color.dim),
        CaveEvent::Hit { monster, damage, .. } => ("cave.hit", monster, damage, color.bad),
        CaveEvent::Slain { monster, .. } => ("cave.slain", monster, 0, color.accent),
        CaveEvent::Noticed(monster) => ("cave.noticed", monster, 0, color.warn),
        CaveEvent::Fled(monster) => ("cave.fled", monster, 0, color.info),
    };
    Some((say!(view, key, name = view.name(monster), n = number(damage)), tone))
}

pub fn stop_words(view: &View, stop: Stop) -> (String, Rgb) {
    let (key, monster) = match stop {
        Stop::Sighted(monster) => ("cave.sighted", monster),
        Stop::Near(monster) => ("cave.near", monster),
        Stop::InTheWay(monster) => ("cave.in-the-way", monster),
        Stop::Done => {
            let key = if view.level.layout.floor(0).exit.is_some() { "cave.done" } else { "cave.done-last" };
            return (say!(view, key, key = view.prompt(Control::FloorDown)), view.color.good);
        }
    };
    (say!(view, key, name = view.name(monster)), view.color.gold)
}

pub fn cave_floating_number(view: &View, event: &CaveEvent) -> Option<(String, Rgb)> {
    match *event {
        CaveEvent::Struck { damage, ambush, .. } => {
            Some((short(-damage), if ambush { view.color.gold } else { view.color.text }))
        }
        CaveEvent::Hit { damage: damage @ 1.., .. } => Some((short(-damage), view.color.bad)),
        _ => None,
    }
}

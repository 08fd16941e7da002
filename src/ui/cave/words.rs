//! What a cave's events say in the log, and the numbers that float from its blows.

use crate::content::Control;
use crate::rules::{CaveEvent, Stop, short};
use crate::ui::view::{View, number, say};
use crate::xdata::Rgb;

impl View<'_> {
    pub fn cave_news(&self, event: &CaveEvent) -> Option<(String, Rgb)> {
        let color = self.color;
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
        Some((say!(self, key, name = self.name(monster), n = number(damage)), tone))
    }

    pub fn stop_words(&self, stop: Stop) -> (String, Rgb) {
        let (key, monster) = match stop {
            Stop::Sighted(monster) => ("cave.sighted", monster),
            Stop::Near(monster) => ("cave.near", monster),
            Stop::InTheWay(monster) => ("cave.in-the-way", monster),
            Stop::Done => {
                let key =
                    if self.level.layout.floor(0).exit.is_some() { "cave.done" } else { "cave.done-last" };
                return (say!(self, key, key = self.prompt(Control::FloorDown)), self.color.good);
            }
        };
        (say!(self, key, name = self.name(monster)), self.color.gold)
    }

    pub fn cave_float(&self, event: &CaveEvent) -> Option<(String, Rgb)> {
        match *event {
            CaveEvent::Struck { damage, ambush, .. } => {
                Some((short(-damage), if ambush { self.color.gold } else { self.color.text }))
            }
            CaveEvent::Hit { damage: damage @ 1.., .. } => Some((short(-damage), self.color.bad)),
            _ => None,
        }
    }

    /// "Fungus Cave, depth 4 / 12".
    pub fn depth_name(&self) -> String {
        let layout = &self.level.layout;
        let (name, n) = (layout.tower.map_or("", |tower| self.name(tower)), layout.first);
        match layout.tower.and_then(|tower| self.data.get(tower)?.top()) {
            _ if layout.cloud => {
                say!(self, "hud.cloud", name = name, place = self.floor_title(0).unwrap_or_default())
            }
            Some(top) => say!(self, "cave.depth-of", name = name, n = n, top = top),
            None => say!(self, "cave.depth", name = name, n = n),
        }
    }
}

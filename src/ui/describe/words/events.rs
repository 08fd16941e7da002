//! The log message and the floating number of each event.

use super::cave::{cave_floating_number, cave_message};
use super::home::home_message;
use super::leftovers::leftover_words;
use super::places::floor_title;
use super::refusals::failure_words;
use super::stats::{change_color, change_words, counted_name, status_words};
use crate::content::Stat;
use crate::game::GameEvent;
use crate::rules::{EntityKind, Event, Fight, short};
use crate::ui::state::location::Location;
use crate::ui::state::queries::boss_on_floor;
use crate::ui::state::view::{View, number, say};
use crate::xdata::Rgb;

pub fn log_message(view: &View, event: &GameEvent) -> Option<(String, Rgb)> {
    let color = view.color;
    Some(match event {
        GameEvent::Rule(event) => return rule_message(view, event),
        GameEvent::Home(event) => return home_message(view, event),
        GameEvent::Entered { tower, .. } => {
            (say!(view, "log.entered", name = view.name(*tower)), color.accent)
        }
        GameEvent::Unproven(failure) => {
            (say!(view, "log.unproven", why = failure_words(view, failure)), color.warn)
        }
        GameEvent::Banked(haul) => (say!(view, "log.banked", n = number(haul.mogu)), color.warn),
        GameEvent::Explored { taken } => match leftover_words(view) {
            Some(words) => (words, color.info),
            None if *taken == 0 => (say!(view, "log.nothing-free"), color.dim),
            None => return None,
        },
        GameEvent::Undone => (say!(view, "log.undone"), color.dim),
        GameEvent::Redone => (say!(view, "log.redone"), color.dim),
        GameEvent::Restarted => (say!(view, "log.restarted"), color.text),
        GameEvent::LevelChanged | GameEvent::RunEnded(_) => return None,
    })
}

fn rule_message(view: &View, event: &Event) -> Option<(String, Rgb)> {
    let color = view.color;
    Some(match *event {
        Event::Cave(ref event) => return cave_message(view, event),
        Event::Arrived { floor, .. } if view.location == Location::CaveLevel => {
            (say!(view, "cave.arrived", n = floor), color.text)
        }
        Event::Arrived { floor, first_time: true } if !view.level.layout.cloud => match boss_on_floor(view) {
            Some(boss) => (say!(view, "log.boss", n = floor, name = view.name(boss)), color.bad),
            None => match floor_title(view, view.world.at.floor) {
                Some(name) => (say!(view, "log.arrived-at", n = floor, name = name), color.text),
                None => (say!(view, "log.arrived", n = floor), color.text),
            },
        },
        Event::Fought { monster, fight, .. } => {
            let key = if fight.damage == 0 { "log.beat-free" } else { "log.beat" };
            (say!(view, key, name = view.name(monster), n = number(fight.damage)), color.text)
        }
        Event::Hurt { damage, .. } => (say!(view, "log.hurt", n = number(damage)), color.bad),
        Event::Got { item, count } => {
            (say!(view, "log.got", name = counted_name(view, item, count)), color.text)
        }
        Event::Spent { item, count } => {
            (say!(view, "log.spent", name = counted_name(view, item, count)), color.dim)
        }
        Event::Changed { stat: Stat::Exp | Stat::Level, .. } => return None,
        Event::Changed { stat, by } => (change_words(view, stat, by), change_color(view, stat, by)),
        Event::LevelledUp { level } => (say!(view, "log.level", n = level), color.accent),
        Event::Learned(skill) => (say!(view, "log.learned", name = view.name(skill)), color.magic),
        Event::Cast(skill) => (say!(view, "log.cast", name = view.name(skill)), color.magic),
        Event::Bought(offer) => (say!(view, "log.bought", name = view.offer_name(offer)), color.text),
        Event::Opened(entity) => match view.level.find_entity(entity)?.kind {
            EntityKind::Gate { .. } => (say!(view, "log.gate"), color.accent),
            EntityKind::Secret => (say!(view, "log.secret"), color.accent),
            _ => return None,
        },
        Event::Said { who, ref text } => {
            let text = view.texts.phrase(text);
            (
                who.map_or_else(
                    || text.into(),
                    |who| say!(view, "log.said", name = view.name(who), text = text),
                ),
                color.dim,
            )
        }
        _ => return None,
    })
}

pub fn floating_number(view: &View, event: &GameEvent) -> Option<(String, Rgb)> {
    match *event {
        GameEvent::Rule(Event::Fought { fight: Fight { damage, .. }, .. } | Event::Hurt { damage, .. }) => {
            (damage > 0).then(|| (short(-damage), view.color.bad))
        }
        GameEvent::Rule(Event::Cave(ref event)) => cave_floating_number(view, event),
        GameEvent::Rule(Event::Changed { stat, by: by @ 1.. }) => {
            let is_plain = !matches!(stat, Stat::Exp | Stat::Level | Stat::MaxHp | Stat::MaxMp)
                && status_words(view, stat, by).is_none();
            is_plain.then(|| (format!("+{}", short(by)), change_color(view, stat, by)))
        }
        _ => None,
    }
}

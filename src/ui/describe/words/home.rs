//! The permanent game as text: requirements, gear, stamina, gloom and events.

use super::stats::counted_name;
use crate::content::{ItemData, Keep, Need, Stat, Tally};
use crate::game::{Haul, HomeEvent, Piece};
use crate::ui::state::location::Location;
use crate::ui::state::view::{View, number, say, signed};
use crate::xdata::Rgb;

/// "2 h 05 min", "4 min 10 s".
pub fn duration_words(view: &View, seconds: u64) -> String {
    let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
    match hours {
        0 => say!(view, "span.minutes", m = minutes, s = format!("{:02}", seconds % 60)),
        _ => say!(view, "span.hours", h = hours, m = format!("{minutes:02}")),
    }
}

pub fn tally_name(view: &View, tally: Tally) -> String {
    say!(view, &format!("tally.{}", tally.name()))
}

/// "Win Moss Tower", "Attack 14".
pub fn need_words(view: &View, need: Need) -> String {
    let (n, name) = (number(need.least), need.tower.map(|tower| view.name(tower)));
    match (need.count, need.stat, need.achievement, name) {
        (Some(Tally::Wins), .., Some(name)) if need.least == 1 => say!(view, "need.win", name = name),
        (Some(tally), .., Some(name)) => {
            say!(view, "need.in-tower", name = name, what = tally_name(view, tally), n = n)
        }
        (Some(tally), ..) => say!(view, "need.count", what = tally_name(view, tally), n = n),
        (_, Some(stat), ..) => say!(view, "need.stat", what = view.stat(stat), n = n),
        (.., earned, _) => say!(view, "need.achievement", name = earned.map_or("", |id| view.name(id))),
    }
}

pub fn piece_name(view: &View, piece: Piece) -> String {
    say!(view, "gear.piece", name = view.name(piece.item), id = piece.id)
}

/// What kind of item it is, where that is not obvious.
pub fn keep_words(view: &View, item: &ItemData) -> Option<String> {
    let slot = item.wear.map_or("", |slot| view.name(slot));
    Some(match item.keep? {
        Keep::Borrowed => say!(view, "gear.borrowed", slot = slot),
        Keep::Gear if view.location == Location::Village => slot.into(),
        Keep::Gear => say!(view, "gear.found", slot = slot),
        Keep::Food => say!(view, "food.kind"),
        Keep::Skin => say!(view, "skin.kind"),
        Keep::Bag | Keep::Relic | Keep::Permanent => return None,
    })
}

/// "4 mogu, Berries".
pub fn haul_words(view: &View, haul: &Haul) -> String {
    let mogu = say!(view, "shop.price", n = number(haul.mogu), stat = view.stat(Stat::Mogu));
    let items = haul.items.iter().map(|(&item, &count)| counted_name(view, item, count));
    [mogu].into_iter().chain(items).collect::<Vec<_>>().join(&say!(view, "gear.comma"))
}

/// "Stamina +10", "Gloom -5": those of the two that are not 0.
pub fn mood_changes(view: &View, stamina: i64, cheer: i64) -> Vec<String> {
    let changes = [("stamina.name", stamina), ("gloom.name", -cheer)].into_iter().filter(|&(_, by)| by != 0);
    changes.map(|(key, by)| say!(view, "effect.add", stat = say!(view, key), n = signed(by))).collect()
}

pub fn home_message(view: &View, event: &HomeEvent) -> Option<(String, Rgb)> {
    let (color, comma) = (view.color, say!(view, "gear.comma"));
    Some(match *event {
        HomeEvent::Stowed { first, count: 1 } => {
            (say!(view, "news.stowed", name = piece_name(view, first)), color.magic)
        }
        HomeEvent::Stowed { first, count } => {
            (say!(view, "news.stowed", name = counted_name(view, first.item, count as i64)), color.magic)
        }
        HomeEvent::Equipped(piece) => {
            (say!(view, "news.equipped", name = piece_name(view, piece)), color.text)
        }
        HomeEvent::Unequipped(piece) => {
            (say!(view, "news.unequipped", name = piece_name(view, piece)), color.dim)
        }
        HomeEvent::Sold { mogu, .. } => (say!(view, "news.sold", n = number(mogu)), color.warn),
        HomeEvent::Ate { food, stamina, cheer } => {
            let gains = mood_changes(view, stamina, cheer).join(&comma);
            (say!(view, "news.ate", name = view.name(food), gains = gains), color.good)
        }
        HomeEvent::Cheered(by) => (mood_changes(view, 0, by).pop()?, color.good),
        HomeEvent::TooTired => (say!(view, "news.too-tired"), color.dim),
        HomeEvent::Beat { monster, ref loot } => {
            (say!(view, "news.beat", name = view.name(monster), loot = haul_words(view, loot)), color.good)
        }
        HomeEvent::Picked(item) => (say!(view, "log.got", name = view.name(item)), color.good),
        HomeEvent::Fled => (say!(view, "news.fled"), color.dim),
        HomeEvent::Achieved(id) => (say!(view, "news.achieved", name = view.name(id)), color.gold),
        HomeEvent::Unlocked(id) => (say!(view, "news.unlocked", name = view.name(id)), color.accent),
        HomeEvent::Dressed(_) | HomeEvent::Met(_) => return None,
    })
}

/// "80/100", coloured by whether it covers a segment.
pub fn stamina_words(view: &View) -> Option<(String, Rgb)> {
    let (rules, left) = (view.data.stamina()?, view.game.profile().home.stamina.left(view.data)?);
    let is_low = left < rules.per_floor * i64::from(view.data.game().segment);
    Some((format!("{left}/{}", rules.most), if is_low { view.color.bad } else { view.color.good }))
}

pub fn gloom_words(view: &View) -> Option<(String, Rgb)> {
    let gloom = view.data.gloom().map(|_| view.game.profile().home.gloom_share(view.data))?;
    Some((format!("{gloom}%"), if gloom > 0 { view.color.magic } else { view.color.dim }))
}

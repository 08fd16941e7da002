//! What the village's shops do beyond a price and an effect: their conditions, lifting gloom, and buying equipment.

use super::equipment::look_up;
use crate::content::{Data, ItemData, Keep, OfferData, Stat, Tally};
use crate::game::event::{GameEvent, HomeDenial, HomeEvent};
use crate::game::profile::{Haul, Home, MAX_PIECES, Piece, PieceId, Profile};
use crate::grid::Dir;
use crate::rules::{Event, Level, Role, WorldState};

/// Why the village will not sell an offer now, whatever the purse holds.
pub fn check_offer(data: &Data, profile: &Profile, offer: &OfferData) -> Result<(), HomeDenial> {
    let lacks = profile.lacks(data, &offer.need);
    let is_gear = |item| data.get(item).is_some_and(|item: &ItemData| item.keep == Some(Keep::Gear));
    let gear = offer.give.iter().filter(|give| is_gear(give.item));
    let pieces = gear.map(|give| give.count).fold(0, i64::saturating_add);
    let only_cheers = offer.cheer > 0 && offer.effect.is_empty() && offer.give.is_empty();
    if !lacks.is_empty() {
        Err(HomeDenial::NotYet { offer: offer.id, lacks })
    } else if only_cheers && profile.home.gloom == 0 {
        Err(HomeDenial::NotGloomy)
    } else if offer.once && profile.home.taken.contains(&offer.id) {
        Err(HomeDenial::Taken(offer.id))
    } else if pieces > (MAX_PIECES - profile.home.gear.count()) as i64 {
        Err(HomeDenial::BagFull)
    } else {
        Ok(())
    }
}

pub fn record_purchases(
    data: &Data,
    home: &mut Home,
    events: &[GameEvent],
    home_events: &mut Vec<HomeEvent>,
) {
    for event in events {
        match *event {
            GameEvent::Rule(Event::Changed { stat: Stat::Mogu, by: by @ ..0 }) => {
                home.add_to_record(Tally::MoguSpent, -by)
            }
            GameEvent::Rule(Event::Bought(offer)) => {
                let Some(offer) = data.get(offer) else { continue };
                home.taken.extend(offer.once.then_some(offer.id));
                home.add_to_record(Tally::Drills, (!offer.effect.is_empty()).into());
                if offer.cheer > 0 {
                    home.add_to_record(Tally::Visits, 1);
                    home_events.push(HomeEvent::Cheered(home.lift_gloom(offer.cheer)));
                }
            }
            _ => {}
        }
    }
}

/// Whether the hero stands beside a shop that buys equipment.
pub fn can_sell(level: &Level, world: &WorldState) -> bool {
    let mut beside =
        Dir::ALL.into_iter().flat_map(|dir| level.entities_at(world, world.at.at(world.at.pos.step(dir))));
    beside.any(|entity| {
            matches!(*level.role(entity), Role::Shop(shop) if level.data.get(shop).is_some_and(|shop| shop.buys))
        })
}

/// How many pieces `sell spares` would sell, and for how much.
pub fn spares(data: &Data, profile: &Profile) -> (usize, i64) {
    let kinds = profile.home.gear.kinds();
    let worths = kinds.filter_map(|(_, ids)| {
        Some((ids.len() - 1, look_up(data, &profile.home.gear, *ids.first()?).ok()?.1.worth))
    });
    worths.fold((0, 0), |(pieces, mogu), (count, worth)| {
        (pieces + count, mogu.saturating_add(worth.saturating_mul(count as i64)))
    })
}

pub fn sell(
    level: &Level,
    world: &WorldState,
    profile: &mut Profile,
    id: PieceId,
) -> Result<HomeEvent, HomeDenial> {
    let data = &level.data;
    let (piece, &ItemData { worth, .. }) = look_up(data, &profile.home.gear, id)?;
    if profile.home.gear.is_worn(data, id) {
        return Err(HomeDenial::Worn(id));
    }
    sell_pieces(level, world, profile, &[piece], worth)
}

/// Of each kind it keeps the piece being worn, or else the oldest.
pub fn sell_spares(
    level: &Level,
    world: &WorldState,
    profile: &mut Profile,
) -> Result<HomeEvent, HomeDenial> {
    let (data, gear, mut to_sell) = (&level.data, &profile.home.gear, Vec::new());
    let worn = gear.worn(data);
    for (item, ids) in gear.kinds() {
        let kept = worn.values().find(|piece| piece.item == item).map(|piece| &piece.id).or(ids.first());
        if let Some(kept) = kept.filter(|&&kept| look_up(data, &profile.home.gear, kept).is_ok()) {
            to_sell.extend(ids.iter().filter(|&id| id != kept).map(|&id| Piece { id, item }));
        }
    }
    if to_sell.is_empty() {
        return Err(HomeDenial::NoSpares);
    }
    let (_, mogu) = spares(data, profile);
    sell_pieces(level, world, profile, &to_sell, mogu)
}

fn sell_pieces(
    level: &Level,
    world: &WorldState,
    profile: &mut Profile,
    pieces: &[Piece],
    mogu: i64,
) -> Result<HomeEvent, HomeDenial> {
    if !can_sell(level, world) {
        return Err(HomeDenial::NoBuyer);
    }
    for &piece in pieces {
        profile.home.gear.remove(piece);
    }
    profile.purse.credit(&Haul { mogu, ..Haul::default() });
    profile.home.add_to_record(Tally::Sold, pieces.len() as i64);
    Ok(HomeEvent::Sold { pieces: pieces.len(), mogu })
}

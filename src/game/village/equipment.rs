//! Putting on equipment and skins.

use crate::content::{Data, ItemData, Keep};
use crate::game::event::{Denial, HomeDenial, HomeEvent};
use crate::game::profile::{GearBag, MAX_PIECES, Piece, PieceId, Profile, slot_of};
use crate::xdata::{GetData, Id};

/// Moves gear from the purse into the equipment bag, where each piece gets its id.
pub fn stow_new(data: &Data, profile: &mut Profile, home_events: &mut Vec<HomeEvent>) {
    let gear = &mut profile.home.gear;
    profile.purse.items.retain(|&item, left| {
        if slot_of(data, item).is_some() && gear.count() < MAX_PIECES {
            let count = usize::try_from(*left).unwrap_or(MAX_PIECES).min(MAX_PIECES - gear.count());
            home_events
                .extend((count > 0).then(|| HomeEvent::Stowed { first: gear.add(item, count), count }));
            *left -= count as i64;
        }
        *left != 0
    });
}

/// A piece in the bag, with its definition.
pub fn look_up<'d>(data: &'d Data, gear: &GearBag, id: PieceId) -> Result<(Piece, &'d ItemData), HomeDenial> {
    let piece = gear.piece(id).ok_or(HomeDenial::NoSuchPiece(id))?;
    let item = slot_of(data, piece.item).and_then(|_| data.get(piece.item));
    Ok((piece, item.ok_or(HomeDenial::NotGear(piece.item))?))
}

pub fn equip(data: &Data, profile: &mut Profile, id: PieceId) -> Result<HomeEvent, HomeDenial> {
    let (piece, _) = look_up(data, &profile.home.gear, id)?;
    profile.home.gear.wear(data, piece);
    Ok(HomeEvent::Equipped(piece))
}

pub fn unequip(profile: &mut Profile, id: PieceId) -> Result<HomeEvent, HomeDenial> {
    let gear = &mut profile.home.gear;
    let piece = gear.piece(id).ok_or(HomeDenial::NoSuchPiece(id))?;
    if gear.take_off(id) { Ok(HomeEvent::Unequipped(piece)) } else { Err(HomeDenial::NotWorn(id)) }
}

pub fn wear_skin(
    data: &Data,
    profile: &mut Profile,
    skin: Option<Id<ItemData>>,
) -> Result<HomeEvent, Denial> {
    let skin = skin.map(|skin| data.items.get_data(skin.as_str())).transpose()?;
    if let Some(skin) = skin.filter(|skin| !profile.owned(data, Keep::Skin).any(|(own, _)| own.id == skin.id))
    {
        return Err(HomeDenial::NoSuchSkin(skin.id).into());
    }
    let skin = skin.map(|skin| skin.id);
    profile.home.skin = skin;
    Ok(HomeEvent::Dressed(skin))
}

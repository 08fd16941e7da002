//! What the village's shops do beyond a price and an effect: needs, cheer, selling, meals and skins.

use super::{HomeDenial, HomeEvent, MAX_PIECES, Piece, PieceId};
use crate::content::{ItemData, Keep, OfferData, Stat, Tally};
use crate::game::{Denial, Game, GameEvent, Haul};
use crate::grid::Dir;
use crate::rules::{Event, Hero, Refusal, Role};
use crate::xdata::{GetData, Id};

impl Game {
    /// Why the village will not sell an offer now, whatever the purse holds.
    pub fn vet_offer(&self, offer: &OfferData) -> Result<(), HomeDenial> {
        let (data, profile) = (self.data(), self.profile());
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

    pub(super) fn note_purchases(&mut self, events: &[GameEvent], news: &mut Vec<HomeEvent>) {
        let (data, home) = (&self.level.data, &mut self.state.profile.home);
        for event in events {
            match *event {
                GameEvent::Rule(Event::Changed { stat: Stat::Mogu, by: by @ ..0 }) => {
                    home.add(Tally::MoguSpent, -by)
                }
                GameEvent::Rule(Event::Bought(offer)) => {
                    let Some(offer) = data.get(offer) else { continue };
                    home.taken.extend(offer.once.then_some(offer.id));
                    home.add(Tally::Drills, (!offer.effect.is_empty()).into());
                    if offer.cheer > 0 {
                        home.add(Tally::Visits, 1);
                        news.push(HomeEvent::Cheered(home.cheer(offer.cheer)));
                    }
                }
                _ => {}
            }
        }
    }

    /// Whether the hero stands beside a shop that buys equipment.
    pub fn can_sell(&self) -> bool {
        let (level, world) = (self.level(), self.world());
        let mut beside = Dir::ALL
            .into_iter()
            .flat_map(|dir| level.entities_at(world, world.at.at(world.at.pos.step(dir))));
        beside.any(|entity| {
            matches!(*level.role(entity), Role::Shop(shop) if level.data.get(shop).is_some_and(|shop| shop.buys))
        })
    }

    /// How many pieces `sell spares` would sell, and for how much.
    pub fn spares(&self) -> (usize, i64) {
        let kinds = self.profile().home.gear.kinds();
        let worths =
            kinds.filter_map(|(_, ids)| Some((ids.len() - 1, self.gear(*ids.first()?).ok()?.1.worth)));
        worths.fold((0, 0), |(pieces, mogu), (count, worth)| {
            (pieces + count, mogu.saturating_add(worth.saturating_mul(count as i64)))
        })
    }

    pub(super) fn sell(&mut self, id: PieceId) -> Result<HomeEvent, HomeDenial> {
        let (piece, &ItemData { worth, .. }) = self.gear(id)?;
        if self.profile().home.gear.is_worn(self.data(), id) {
            return Err(HomeDenial::Worn(id));
        }
        self.hand_over(&[piece], worth)
    }

    /// Of each kind it keeps the piece being worn, or else the oldest.
    pub(super) fn sell_spares(&mut self) -> Result<HomeEvent, HomeDenial> {
        let (gear, mut spares) = (&self.profile().home.gear, Vec::new());
        let worn = gear.worn(self.data());
        for (item, ids) in gear.kinds() {
            let kept = worn.values().find(|piece| piece.item == item).map(|piece| &piece.id).or(ids.first());
            if let Some(kept) = kept.filter(|&&kept| self.gear(kept).is_ok()) {
                spares.extend(ids.iter().filter(|&id| id != kept).map(|&id| Piece { id, item }));
            }
        }
        if spares.is_empty() {
            return Err(HomeDenial::NoSpares);
        }
        self.hand_over(&spares, self.spares().1)
    }

    fn hand_over(&mut self, pieces: &[Piece], mogu: i64) -> Result<HomeEvent, HomeDenial> {
        if !self.can_sell() {
            return Err(HomeDenial::NoBuyer);
        }
        let profile = &mut self.state.profile;
        pieces.iter().for_each(|&piece| profile.home.gear.remove(piece));
        profile.purse.credit(&Haul { mogu, ..Haul::default() });
        profile.home.add(Tally::Sold, pieces.len() as i64);
        Ok(HomeEvent::Sold { pieces: pieces.len(), mogu })
    }

    pub(super) fn wear(&mut self, skin: Option<Id<ItemData>>) -> Result<HomeEvent, Denial> {
        let skin = skin.map(|skin| self.data().items.get_data(skin.as_str())).transpose()?;
        if let Some(skin) = skin.filter(|skin| !self.owned(Keep::Skin).any(|(own, _)| own.id == skin.id)) {
            return Err(HomeDenial::NoSuchSkin(skin.id).into());
        }
        let skin = skin.map(|skin| skin.id);
        self.state.profile.home.skin = skin;
        Ok(HomeEvent::Dressed(skin))
    }

    /// The skin that the hero is drawn in.
    pub fn skin(&self) -> Option<&ItemData> {
        self.data().get(self.profile().home.skin?).filter(|skin| skin.keep == Some(Keep::Skin))
    }

    /// The profile's items of one kind, with their counts.
    pub fn owned(&self, keep: Keep) -> impl Iterator<Item = (&ItemData, i64)> {
        self.profile().owned(self.data(), keep)
    }

    /// Leaves at home the food that is no use in a run, and what the lunchbox cannot hold.
    pub(in crate::game) fn pack_lunch(&self, hero: &mut Hero) {
        let room = self.data().home().map_or(0, |home| home.lunchbox);
        for (food, count) in self.owned(Keep::Food) {
            hero.bag.add(food.id, if food.is_usable() { count.min(room) } else { 0 } - count);
        }
    }

    /// Whether `use` of an item is a meal at home, and not something for the level.
    pub(in crate::game) fn is_meal(&self, item: Id<ItemData>) -> bool {
        self.run().is_none() && self.data().get(item).is_some_and(|item| item.keep == Some(Keep::Food))
    }

    /// The stamina and the cheer that a food would give now.
    pub fn relish(&self, food: &ItemData) -> (i64, i64) {
        let home = &self.profile().home;
        ({ home.stamina }.restore(self.data(), food.stamina), food.cheer.min(home.gloom))
    }

    pub(in crate::game) fn eat(&mut self, food: Id<ItemData>) -> Result<HomeEvent, Denial> {
        let data = self.data().clone();
        let food = data.items.get_data(food.as_str())?;
        if self.profile().purse.count(food.id) == 0 {
            return Err(Refusal::NotHeld(food.id).into());
        } else if self.relish(food) == (0, 0) {
            return Err(Refusal::NoEffect.into());
        }
        let profile = &mut self.state.profile;
        profile.purse.credit(&Haul::of(food.id, -1));
        let home = &mut profile.home;
        home.add(Tally::Meals, 1);
        let (stamina, cheer) = (home.stamina.restore(&data, food.stamina), home.cheer(food.cheer));
        Ok(HomeEvent::Ate { food: food.id, stamina, cheer })
    }
}

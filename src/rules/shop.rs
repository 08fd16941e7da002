//! Prices and purchases.

use super::turn::Turn;
use super::{EntityId, Event, Level, Refusal, Role, Scale, WorldState};
use crate::content::{OfferData, Stat};
use crate::grid::Dir;
use crate::xdata::Id;

/// An offer as one shop makes it to the hero now.
#[derive(Clone, Copy, Debug)]
pub struct Deal<'a> {
    pub offer: &'a OfferData,
    pub price: i64,
    /// Scales the offer's effects.
    pub scale: Scale,
    /// Why it cannot be bought.
    pub refusal: Option<Refusal>,
}

impl Level {
    /// What a shop sells.
    pub fn deals(&self, world: &WorldState, entity: EntityId) -> impl Iterator<Item = Deal<'_>> {
        let shop = if let Role::Shop(shop) = *self.role(entity) { self.data.get(shop) } else { None };
        let (hero, scale) = (&world.hero, self.scale(entity));
        let offers = shop.iter().flat_map(|shop| &shop.offers).filter_map(|&offer| self.data.get(offer));
        let offers: Vec<_> = offers.collect();
        let shared = shop.is_some_and(|shop| shop.shared_price);
        let all =
            shared.then(|| offers.iter().map(|offer| hero.bought(offer.id)).fold(0, i64::saturating_add));
        offers.into_iter().map(move |offer| {
            let (stat, bought) = (offer.currency(), hero.bought(offer.id));
            let price =
                scale.of(stat, offer.rise.saturating_mul(all.unwrap_or(bought)).saturating_add(offer.price));
            let has = hero[stat];
            let refusal = if offer.limit.is_some_and(|limit| bought >= limit) {
                Some(Refusal::SoldOut(offer.id))
            } else {
                (has < price || stat == Stat::Hp && has == price).then_some(Refusal::TooDear {
                    stat,
                    price,
                    has,
                })
            };
            Deal { offer, price, scale, refusal }
        })
    }
}

impl Turn<'_> {
    pub fn buy(&mut self, id: Id<OfferData>) -> Result<(), Refusal> {
        let (level, world) = (self.level, &*self.world);
        let beside = Dir::ALL
            .into_iter()
            .flat_map(|dir| level.entities_at(world, world.at.at(world.at.pos.step(dir))));
        let deal = beside.flat_map(|entity| level.deals(world, entity)).find(|deal| deal.offer.id == id);
        let Deal { offer, price, scale, refusal } = deal.ok_or(Refusal::NotSold(id))?;
        refusal.map_or(Ok(()), Err)?;
        self.emit(|| Event::Bought(id));
        self.alter(|hero| {
            hero.change(offer.currency(), -price);
            hero.set_bought(id, hero.bought(id).saturating_add(1));
        });
        self.alter(|hero| hero.apply(&offer.effect, 1, scale));
        self.give_all(&offer.give, scale);
        Ok(())
    }
}

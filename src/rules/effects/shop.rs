//! Prices and purchases.

use super::apply::{Cause, apply};
use super::turn::Turn;
use crate::content::{HeroEffect, OfferData};
use crate::grid::Dir;
use crate::rules::command::{Event, Refusal};
use crate::rules::hero::Scale;
use crate::rules::level::{Level, Role};
use crate::rules::world::{EntityId, WorldState};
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

/// What a shop sells.
pub fn deals<'a>(level: &'a Level, world: &WorldState, entity: EntityId) -> impl Iterator<Item = Deal<'a>> {
    let shop = if let Role::Shop(shop) = *level.role(entity) { level.data.get(shop) } else { None };
    let (hero, scale) = (&world.hero, level.scale(entity));
    let offers: Vec<_> =
        shop.iter().flat_map(|shop| &shop.offers).filter_map(|&offer| level.data.get(offer)).collect();
    let is_shared = shop.is_some_and(|shop| shop.shared_price);
    let all_sales =
        is_shared.then(|| offers.iter().map(|offer| hero.bought(offer.id)).fold(0, i64::saturating_add));
    offers.into_iter().map(move |offer| {
        let (stat, bought) = (offer.currency(), hero.bought(offer.id));
        let price = scale
            .of(stat, offer.rise.saturating_mul(all_sales.unwrap_or(bought)).saturating_add(offer.price));
        let refusal = if offer.limit.is_some_and(|limit| bought >= limit) {
            Some(Refusal::SoldOut(offer.id))
        } else {
            (!hero.can_pay(stat, price)).then_some(Refusal::TooDear { stat, price, has: hero[stat] })
        };
        Deal { offer, price, scale, refusal }
    })
}

/// Buys from a shop beside the hero.
pub fn buy(turn: &mut Turn, id: Id<OfferData>) -> Result<(), Refusal> {
    let (level, world) = (turn.level, &*turn.world);
    let beside =
        Dir::ALL.into_iter().flat_map(|dir| level.entities_at(world, world.at.at(world.at.pos.step(dir))));
    let deal = beside.flat_map(|entity| deals(level, world, entity)).find(|deal| deal.offer.id == id);
    let Deal { offer, price, scale, refusal } = deal.ok_or(Refusal::NotSold(id))?;
    refusal.map_or(Ok(()), Err)?;
    turn.emit(|| Event::Bought(id));
    apply(
        turn,
        [HeroEffect::Add { stat: offer.currency(), amount: -price }, HeroEffect::CountSale(id)],
        &Cause::PLAIN,
    );
    apply(turn, offer.effects(), &Cause::scaled(scale));
    Ok(())
}

//! What the bot does in the village. It buys only what speeds its progress, so a person takes longer.

use super::timed_session::{CampaignError, TimedSession};
use crate::content::{ItemData, Keep, Need, OfferData, Stat, TowerData};
use crate::game::{Encounter, HomeCommand, NeedProgress, Profile};
use crate::grid::Dir;
use crate::rules::{self, Action, EntityId, Pathfinder, Role, Walkability, Walker};
use crate::xdata::Id;

/// The most purchases in one go, and the most steps in the grass, for data in which they are free.
const MAX_REPEATS: usize = 200;

/// The stats that it trains towards a cap.
const MAIN_STATS: [Stat; 3] = [Stat::MaxHp, Stat::Patk, Stat::Pdef];

/// Something on sale now, whether or not the purse can pay.
struct ShopOffer<'a> {
    shop: EntityId,
    offer: &'a OfferData,
    price: i64,
    /// The first item that it gives.
    item: Option<&'a ItemData>,
}

/// Shops and hunts in the village.
pub struct VillageBot<'a> {
    pub session: &'a mut TimedSession,
}

impl VillageBot<'_> {
    /// Before a run: sleeps, spends stamina that would go to waste, and buys cheer and food where they pay.
    /// `haul` is what it expects the run to bring.
    pub fn prepare(&mut self, tower: &TowerData, haul: i64) -> Result<(), CampaignError> {
        self.session.sleep()?;
        self.hunt()?;
        let (data, haul) = (self.session.game().data().clone(), i128::from(haul));
        self.buy_best(
            |profile, on_sale| haul * i128::from(on_sale.offer.cheer.min(profile.home.gloom)) / 100,
            true,
        )?;
        let Some(rules) = data.stamina() else { return Ok(()) };
        let cost = rules.per_floor * i64::from(tower.top().unwrap_or(data.game().segment));
        let saved = |profile: &Profile, on_sale: &ShopOffer| {
            let short = cost - profile.home.stamina.left(&data).unwrap_or(0);
            let points = on_sale.item.map_or(0, |food| food.stamina).min(short);
            haul * i128::from(points) * i128::from(100 - rules.tired_pay) / i128::from(100 * cost.max(1))
        };
        self.buy_best(saved, true)
    }

    /// Buys the training and equipment that bring a goal nearest for the mogu. The goal is the stats of the next
    /// lock that asks for any, and after that the cap of the tower that it has just played.
    pub fn improve(&mut self, tower: &TowerData) -> Result<(), CampaignError> {
        let data = self.session.game().data().clone();
        let need =
            |(stat, least)| Need { count: None, tower: None, stat: Some(stat), achievement: None, least };
        let cap: Vec<_> = tower.cap.given().filter(|(stat, _)| MAIN_STATS.contains(stat)).map(need).collect();
        let stats_lacked = |profile: &Profile| {
            let goals = data.locks().iter().map(|lock| &lock.need).chain([&cap]);
            let mut lacks = goals.map(|needs| {
                profile.lacks(&data, needs).into_iter().filter(|lack| lack.need.stat.is_some()).collect()
            });
            lacks.find(|lacks: &Vec<NeedProgress>| !lacks.is_empty()).unwrap_or_default()
        };
        let gain = |profile: &Profile, on_sale: &ShopOffer| {
            let after = match on_sale.item.filter(|item| item.keep == Some(Keep::Gear)) {
                Some(gear) => profile.wearing(&data, gear.id),
                None => profile.trained(on_sale.offer.id),
            };
            // In thousandths of each goal, so that a point of HP does not count like a point of attack.
            let nearer = |&NeedProgress { need, has }: &NeedProgress| {
                i128::from(after.progress(&data, &need).has.min(need.least) - has) * 1000
                    / i128::from(need.least)
            };
            stats_lacked(profile).iter().map(nearer).sum()
        };
        self.wear_best()?;
        self.buy_best(gain, false)
    }

    /// Buys what is worth most for its price, again and again, and saves up if it cannot afford that.
    /// If the worth is `in_mogu`, it must exceed the price.
    fn buy_best(
        &mut self,
        worth: impl Fn(&Profile, &ShopOffer) -> i128,
        in_mogu: bool,
    ) -> Result<(), CampaignError> {
        for _ in 0..MAX_REPEATS {
            let (game, offers_on_sale) = (self.session.game(), self.offers_on_sale());
            let valued = offers_on_sale.iter().map(|on_sale| (worth(game.profile(), on_sale), on_sale));
            let wanted =
                valued.filter(|&(worth, on_sale)| worth > if in_mogu { on_sale.price.into() } else { 0 });
            let best = wanted.max_by_key(|&(worth, on_sale)| {
                worth.saturating_mul(1_000_000) / (i128::from(on_sale.price) + 1)
            });
            let Some((_, on_sale)) = best.filter(|(_, on_sale)| on_sale.price <= game.profile().purse.mogu)
            else {
                break;
            };
            let (shop, offer) = (on_sale.shop, on_sale.offer.id);
            let food = on_sale.item.filter(|item| item.keep == Some(Keep::Food)).map(|food| food.id);
            self.visit(shop)?;
            self.session.send(Action::Buy(offer))?;
            food.into_iter().try_for_each(|food| self.session.send(Action::Use(food, None)).map(drop))?;
            self.wear_best()?;
        }
        Ok(())
    }

    fn offers_on_sale(&self) -> Vec<ShopOffer<'_>> {
        let (game, level, world) =
            (self.session.game(), self.session.game().level(), self.session.game().world());
        let shops = level
            .entities_on(world, world.at.floor)
            .filter(|&entity| matches!(level.role(entity), Role::Shop(_)));
        let deals = shops
            .filter(|&shop| self.can_reach(shop))
            .flat_map(|shop| rules::deals(level, world, shop).map(move |deal| (shop, deal)));
        let on_sale = deals.filter(|(_, deal)| {
            let is_in_stock = deal.offer.limit.is_none_or(|limit| world.hero.bought(deal.offer.id) < limit);
            is_in_stock && deal.offer.currency() == Stat::Mogu && game.check_offer(deal.offer).is_ok()
        });
        let item = |offer: &OfferData| game.data().get(offer.give.first()?.item);
        on_sale
            .map(|(shop, deal)| ShopOffer {
                shop,
                offer: deal.offer,
                price: deal.price,
                item: item(deal.offer),
            })
            .collect()
    }

    /// Wears the most valuable piece for each slot and, beside a shop that buys, sells the rest.
    fn wear_best(&mut self) -> Result<(), CampaignError> {
        let data = self.session.game().data().clone();
        let worth = |item: Id<ItemData>| data.get(item).map_or(0, |item| item.worth);
        let mut kinds: Vec<_> =
            self.session.game().profile().home.gear.kinds().map(|(item, _)| item).collect();
        kinds.sort_by_key(|&item| -worth(item));
        for item in kinds {
            let gear = &self.session.game().profile().home.gear;
            let Some((piece, slot)) = gear.spare(&data, item).zip(data.get(item).and_then(|item| item.wear))
            else {
                continue;
            };
            if gear.worn(&data).get(&slot).is_none_or(|worn| worth(worn.item) < worth(item)) {
                self.session.send(HomeCommand::Equip(piece.id))?;
            } else if self.session.game().can_sell() {
                self.session.send(HomeCommand::Sell(piece.id))?;
            }
        }
        Ok(())
    }

    /// Takes what the tall grass offers for as long as stamina is full, since none returns then.
    fn hunt(&mut self) -> Result<(), CampaignError> {
        for _ in 0..MAX_REPEATS {
            let (level, world) = (self.session.game().level(), self.session.game().world());
            let is_grass = |place| {
                level.is_grass(place)
                    && place != world.at
                    && Walker::new(level, world).walkability(place) == Walkability::Clear
            };
            let is_rested =
                self.session.game().profile().home.stamina.spent == 0 && level.data.meadow().is_some();
            let near = || {
                Dir::ALL
                    .into_iter()
                    .map(|dir| world.at.at(world.at.pos.step(dir)))
                    .find(|&place| is_grass(place))
            };
            let far = || Pathfinder::new(level, world).journey(is_grass).map(|way| way.end);
            let Some(grass) = is_rested.then(|| near().or_else(far)).flatten() else { break };
            self.session.send(Action::Goto(grass.pos))?;
            match self.session.game().profile().home.encounter {
                Some(find) if self.session.game().check_encounter(find).is_err() => {
                    self.session.send(HomeCommand::Flee)?
                }
                Some(Encounter::Monster(_)) => self.session.send(HomeCommand::Fight)?,
                Some(Encounter::Forage(_)) => self.session.send(HomeCommand::Forage)?,
                None => continue,
            };
        }
        Ok(())
    }

    /// Walks up to something, if the village has one within reach.
    pub fn walk_to(&mut self, is_wanted: impl Fn(&Role) -> bool) -> Result<(), CampaignError> {
        let (level, world) = (self.session.game().level(), self.session.game().world());
        let found = level
            .entities_on(world, world.at.floor)
            .find(|&entity| is_wanted(level.role(entity)) && self.can_reach(entity));
        found.map_or(Ok(()), |entity| self.visit(entity))
    }

    fn can_reach(&self, entity: EntityId) -> bool {
        let level = self.session.game().level();
        Pathfinder::new(level, self.session.game().world()).path(level.entity(entity).place.pos).is_ok()
    }

    fn visit(&mut self, entity: EntityId) -> Result<(), CampaignError> {
        let pos = self.session.game().level().entity(entity).place.pos;
        if self.session.game().world().at.pos.distance(pos) > 1 {
            self.session.send(Action::Goto(pos))?;
        }
        Ok(())
    }
}

//! What an offer would change for the hero, and what that saves.

use super::{Pages, Row};
use crate::content::{ItemData, Keep, OfferData, Stat, StatBlock};
use crate::game::{Profile, Saving};
use crate::rules::{self, Action, Deal, Hero, Refusal, Scale};
use crate::ui::card::Card;
use crate::ui::intent::Intent;
use crate::ui::view::{effective, number, say};

/// The most towers in one card.
const TOWERS: usize = 5;

impl Pages<'_> {
    pub(super) fn offer(&self, &Deal { offer, price, scale, refusal }: &Deal) -> Row {
        let (view, color, hero) = (&self.view, self.view.color, &self.view.world.hero);
        let mut card =
            if view.is_village() { self.lasting_offer(offer) } else { self.run_offer(offer, scale) };
        (card.icon, card.title) = (Some(view.offer_sprite(offer.id)), view.offer_name(offer.id).into());
        card.rule();
        for item in offer.give.iter().filter_map(|give| view.data.get(give.item)) {
            let held = match item.kept() {
                Some(Keep::Gear) => {
                    Some(view.game.profile().home.gear.count_of(item.id) as i64).filter(|&held| held > 0)
                }
                Some(Keep::Skin | Keep::Borrowed) | None => None,
                Some(_) => Some(hero.bag.count(item.id)),
            };
            held.into_iter().for_each(|held| card.pair(say!(view, "cell.held"), number(held), color.text));
        }
        if let Some(limit) = offer.limit.filter(|&limit| limit > 1) {
            card.pair(say!(view, "shop.left"), number((limit - hero.bought(offer.id)).max(0)), color.text);
        }
        let denial = view.game.vet_offer(offer).err().filter(|_| view.is_village());
        // A long list leaves little room for a reason.
        let words = |why| match why {
            Refusal::TooDear { price, has, .. } if view.is_village() => {
                say!(view, "deny.short", n = number((price - has).max(1)))
            }
            _ => view.refusal_words(why),
        };
        let why_not = denial.map(|why| view.home_denial_words(&why)).or(refusal.map(words));
        let price = if price == 0 { say!(view, "meadow.free") } else { self.price(offer.currency(), price) };
        Row::about(card, Some(Intent::SendHere(Action::Buy(offer.id).into())))
            .noted(price, color.gold)
            .unless(why_not)
    }

    /// In a run: what it gives, and what that is worth.
    fn run_offer(&self, offer: &OfferData, scale: Scale) -> Card {
        let (view, hero, mut card) = (&self.view, &self.view.world.hero, Card::default());
        let after = hero.after(view.data, offer.effects(), scale);
        match offer.give[..] {
            // The offer bears that item's name already.
            [give] if give.count == 1 && offer.effect.is_empty() => card = view.item_card(give.item, scale),
            _ => view.add_gains(&mut card, &offer.effect, &offer.give, scale),
        }
        self.add_worth(&mut card, &after);
        card
    }

    /// Adds the stats of a changed hero, and the HP saved against the monsters left, or in a cloud shop those ahead.
    pub(super) fn add_worth(&self, card: &mut Card, after: &Hero) {
        let (view, hero) = (&self.view, &self.view.world.hero);
        card.rule();
        self.add_stats(card, Stat::ALL, hero, after);
        // More HP shows above, and makes no fight cheaper.
        let saving = match self.session.ahead().filter(|_| view.level.layout.cloud) {
            _ if Stat::ALL.iter().all(|&stat| hero[stat] == after[stat] || stat == Stat::Hp) => return,
            Some(ahead) => Saving::on_level(ahead, &rules::begin(ahead, hero.clone(), None), after),
            None => Saving::on_level(view.level, view.world, after),
        };
        if saving.monsters > 0 {
            let key = if view.level.layout.cloud { "saving.ahead" } else { "saving.left" };
            let tone = if saving.hp > 0 { view.color.good } else { view.color.dim };
            card.text(say!(view, key, hp = number(saving.hp), n = saving.monsters), tone);
        }
        if saving.in_reach > 0 {
            card.text(say!(view, "saving.in-reach", n = saving.in_reach), view.color.good);
        }
    }

    /// In the village: what it does for good, and what it still needs.
    fn lasting_offer(&self, offer: &OfferData) -> Card {
        let (view, profile) = (&self.view, self.view.game.profile());
        let mut card = match offer.give[..] {
            [give] if give.count == 1 => {
                view.data.get(give.item).map(|item| self.goods_card(item)).unwrap_or_default()
            }
            _ => {
                let mut card = Card::default();
                view.add_gains(&mut card, &[], &offer.give, Scale::NONE);
                card
            }
        };
        if !offer.effect.is_empty() {
            self.add_change(&mut card, &profile.trained(offer.id));
        }
        if offer.cheer > 0 {
            let gloom = profile.home.gloom;
            view.mood_changes(0, offer.cheer).into_iter().for_each(|words| card.text(words, view.color.good));
            let words = say!(view, "hud.becomes", old = gloom, new = (gloom - offer.cheer).max(0));
            card.pair(say!(view, "shop.now", stat = say!(view, "gloom.name")), words, view.color.magic);
        }
        if offer.once {
            card.text(say!(view, "deny.taken"), view.color.dim);
        }
        card.rule();
        view.add_needs(&mut card, profile.lacks(view.data, &offer.need));
        card
    }

    /// An item as the village sees it.
    pub(super) fn goods_card(&self, item: &ItemData) -> Card {
        let mut card = Card::new(Some(self.view.sprite(item.id)), self.view.name(item.id));
        match item.keep {
            Some(Keep::Gear) => self.add_comparison(&mut card, item),
            Some(Keep::Food) => self.add_food(&mut card, item),
            Some(Keep::Skin) => card.text(say!(self.view, "skin.about"), self.view.color.dim),
            _ => return self.view.item_card(item.id, Scale::NONE),
        }
        card
    }

    /// Adds how a changed profile's hero differs, and what that comes to in each open tower.
    pub(super) fn add_change(&self, card: &mut Card, changed: &Profile) {
        let (view, color) = (&self.view, self.view.color);
        let [before, after] = [view.game.profile(), changed].map(|profile| profile.hero(view.data));
        self.add_stats(card, &StatBlock::STATS, &before, &after);
        card.rule();
        let mut open = view.data.towers_in_order();
        open.retain(|tower| view.game.lock(tower.id).is_none());
        let mut has_numbers = false;
        for tower in open.split_off(open.len().saturating_sub(TOWERS)) {
            let (words, tone) = match view.game.saving_in(tower, changed).map(|saving| saving.hp) {
                None => (say!(view, "saving.capped"), color.faint),
                Some(0) => (say!(view, "saving.counts"), color.text),
                Some(hp) => {
                    has_numbers = true;
                    let (key, tone) =
                        if hp > 0 { ("foe.saves", color.good) } else { ("saving.costs", color.bad) };
                    (say!(view, key, n = number(hp.saturating_abs())), tone)
                }
            };
            card.pair(view.name(tower.id), words, tone);
        }
        if has_numbers {
            card.text(say!(view, "saving.early"), color.faint);
        }
    }

    /// Adds "Attack 10 > 12" for each of some stats that differs.
    fn add_stats(&self, card: &mut Card, stats: &[Stat], before: &Hero, after: &Hero) {
        let view = &self.view;
        for &stat in stats.iter().filter(|&&stat| view.status_words(stat, 0).is_none()) {
            let [old, new] = [before, after].map(|hero| effective(hero, stat));
            if old != new || before[stat] != after[stat] {
                let words = say!(view, "hud.becomes", old = number(old), new = number(new));
                card.pair(view.stat(stat), words, if new < old { view.color.bad } else { view.color.good });
            }
        }
    }
}

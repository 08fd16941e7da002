//! What an offer would change for the hero, and what that saves.

use crate::content::{Keep, OfferData, Stat};
use crate::game::HpSaving;
use crate::rules::{self, Action, Deal, Hero, Refusal, Scale};
use crate::ui::describe::cards::comparison::{add_change, add_stats, goods_card};
use crate::ui::describe::cards::home::add_needs;
use crate::ui::describe::cards::item::{add_gains, item_card};
use crate::ui::describe::words::home::mood_changes;
use crate::ui::describe::words::refusals::{home_denial_words, refusal_words};
use crate::ui::describe::words::stats::price_words;
use crate::ui::screens::page::{PageContext, Row};
use crate::ui::state::location::Location;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn offer_row(context: &PageContext, &Deal { offer, price, scale, refusal }: &Deal) -> Row {
    let (view, color, hero) = (context.view, context.view.color, &context.view.world.hero);
    let mut card = if view.location == Location::Village {
        village_offer_card(view, offer)
    } else {
        run_offer_card(context, offer, scale)
    };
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
        if let Some(held) = held {
            card.pair(say!(view, "cell.held"), number(held), color.text);
        }
    }
    if let Some(limit) = offer.limit.filter(|&limit| limit > 1) {
        card.pair(say!(view, "shop.left"), number((limit - hero.bought(offer.id)).max(0)), color.text);
    }
    let denial = view.game.check_offer(offer).err().filter(|_| view.location == Location::Village);
    // A long list leaves little room for a reason.
    let words = |why| match why {
        Refusal::TooDear { price, has, .. } if view.location == Location::Village => {
            say!(view, "deny.short", n = number((price - has).max(1)))
        }
        _ => refusal_words(view, why),
    };
    let disabled_reason = denial.map(|why| home_denial_words(view, &why)).or(refusal.map(words));
    let price =
        if price == 0 { say!(view, "meadow.free") } else { price_words(view, offer.currency(), price) };
    Row::about(card, Some(Intent::SendAndStay(Action::Buy(offer.id).into())))
        .with_note(price, color.gold)
        .disabled_if(disabled_reason)
}

/// In a run: what it gives, and what that is worth.
fn run_offer_card(context: &PageContext, offer: &OfferData, scale: Scale) -> Card {
    let (view, hero, mut card) = (context.view, &context.view.world.hero, Card::default());
    let after = hero.after(view.data, offer.effects(), scale);
    match offer.give[..] {
        // The offer is already named after that item.
        [give] if give.count == 1 && offer.effect.is_empty() => card = item_card(view, give.item, scale),
        _ => add_gains(view, &mut card, &offer.effect, &offer.give, scale),
    }
    add_worth(context, &mut card, &after);
    card
}

/// Adds the stats of a changed hero, and the HP saved against the monsters left, or in a cloud shop those ahead.
pub fn add_worth(context: &PageContext, card: &mut Card, after: &Hero) {
    let (view, hero) = (context.view, &context.view.world.hero);
    card.rule();
    add_stats(view, card, Stat::ALL, hero, after);
    // A change of HP alone is shown above, and makes no fight cheaper.
    let saving = match context.session.ahead().filter(|_| view.level.layout.cloud) {
        _ if Stat::ALL.iter().all(|&stat| hero[stat] == after[stat] || stat == Stat::Hp) => return,
        Some(ahead) => HpSaving::on_level(ahead, &rules::begin(ahead, hero.clone(), None), after),
        None => HpSaving::on_level(view.level, view.world, after),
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

/// The card of a village offer: its permanent effect, and the requirements that are not met yet.
fn village_offer_card(view: &View, offer: &OfferData) -> Card {
    let profile = view.game.profile();
    let mut card = match offer.give[..] {
        [give] if give.count == 1 => {
            view.data.get(give.item).map(|item| goods_card(view, item)).unwrap_or_default()
        }
        _ => {
            let mut card = Card::default();
            add_gains(view, &mut card, &[], &offer.give, Scale::NONE);
            card
        }
    };
    if !offer.effect.is_empty() {
        add_change(view, &mut card, &profile.trained(offer.id));
    }
    if offer.cheer > 0 {
        let gloom = profile.home.gloom;
        for words in mood_changes(view, 0, offer.cheer) {
            card.text(words, view.color.good);
        }
        let words = say!(view, "hud.becomes", old = gloom, new = (gloom - offer.cheer).max(0));
        card.pair(say!(view, "shop.now", stat = say!(view, "gloom.name")), words, view.color.magic);
    }
    if offer.once {
        card.text(say!(view, "deny.taken"), view.color.dim);
    }
    card.rule();
    add_needs(view, &mut card, profile.lacks(view.data, &offer.need));
    card
}

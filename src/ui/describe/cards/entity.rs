//! The card of whatever stands on a cell: a door, a person, a shop and so on.

use super::home::add_lock;
use super::item::item_card;
use super::monster::foe_card;
use crate::content::TileData;
use crate::rules::{self, EntityId, Role};
use crate::ui::state::queries::tile_of;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;

pub fn entity_card(view: &View, entity: EntityId) -> Option<Card> {
    let with = |mut card: Card, text: String, color| {
        card.text(text, color);
        Some(card)
    };
    let (color, tile) = (view.color, || tile_card(view, entity));
    match *view.level.role(entity) {
        Role::Monster(_) => Some(foe_card(view, &*view.level.foe(view.world, entity)?)),
        Role::Item { item, one_of: false, .. } => Some(item_card(view, item, view.level.scale(entity))),
        Role::Item { item, one_of: true, .. } => {
            with(item_card(view, item, view.level.scale(entity)), say!(view, "item.one-of"), color.gold)
        }
        Role::Door(key) => {
            let (mut card, held) = (tile()?, view.world.hero.bag.count(key));
            card.text(say!(view, "cell.door", name = view.name(key)), color.text);
            card.pair(say!(view, "cell.held"), number(held), if held > 0 { color.good } else { color.bad });
            Some(card)
        }
        Role::Gate => with(tile()?, say!(view, "cell.gate"), color.text),
        Role::Ground { one_way: Some(_) } => with(tile()?, say!(view, "cell.one-way"), color.text),
        Role::Ground { one_way: None } | Role::Block => named_tile(view, entity).and_then(|_| tile()),
        Role::Npc(npc) => {
            with(Card::new(Some(view.sprite(npc)), view.name(npc)), say!(view, "cell.npc"), color.dim)
        }
        Role::Shop(shop) => {
            let mut card = Card::new(Some(view.sprite(shop)), view.name(shop));
            for deal in rules::deals(view.level, view.world, entity).take(6) {
                card.pair(view.offer_name(deal.offer.id), number(deal.price), color.gold);
            }
            Some(card)
        }
        Role::Tower(tower) => {
            let about = view.data.get(tower)?.about.as_ref().map_or("", |about| view.texts.phrase(about));
            let mut card = with(Card::new(None, view.name(tower)), about.into(), color.text)?;
            add_lock(view, &mut card, tower);
            Some(card)
        }
        Role::Warp(to) => {
            let place = view.level.place_of(view.world, entity);
            let under = view.level.entities_at(view.world, place).find_map(|other| tile_card(view, other));
            let words = match view.level.layout.number(to.floor) {
                _ if to.floor == place.floor => say!(view, "cell.warp"),
                floor => say!(view, "cell.to-floor", n = floor),
            };
            with(under.unwrap_or_default(), words, color.text)
        }
        Role::Missing => {
            with(Card::new(Some(view.sprite_or_placeholder(None)), ""), say!(view, "cell.missing"), color.dim)
        }
        Role::Secret => None,
    }
}

fn named_tile<'a>(view: &View<'a>, entity: EntityId) -> Option<&'a TileData> {
    tile_of(view, entity).filter(|tile| tile.name.is_some())
}

fn tile_card(view: &View, entity: EntityId) -> Option<Card> {
    tile_of(view, entity).map(|tile| Card::new(tile.sprite, view.name(tile.id)))
}

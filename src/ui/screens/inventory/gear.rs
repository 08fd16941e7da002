//! The equipment bag: slots, comparing, wearing and selling. A row stands for all the pieces of one kind.

use crate::content::{GearSlotData, ItemData, Keep, Stat};
use crate::game::{HomeCommand, HomeDenial, Piece, PieceId};
use crate::rules::Scale;
use crate::ui::describe::cards::comparison::{add_change, add_comparison};
use crate::ui::describe::cards::home::hero_card;
use crate::ui::describe::cards::item::item_card;
use crate::ui::describe::words::home::piece_name;
use crate::ui::describe::words::refusals::home_denial_words;
use crate::ui::describe::words::stats::{counted_name, price_words};
use crate::ui::gfx::SpriteId;
use crate::ui::screens::common::home_row;
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::location::Location;
use crate::ui::state::queries::in_file_order;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::{HomeScreen, Intent};

pub fn gear_icon(view: &View) -> Option<SpriteId> {
    in_file_order::<GearSlotData>(view).first().and_then(|slot| slot.sprite)
}

/// The kinds of gear in the bag, the most valuable first. An item that is no longer gear in the data is left out.
fn gear_kinds<'a>(view: &View<'a>) -> Vec<&'a ItemData> {
    let kinds = view.game.profile().home.gear.kinds().filter_map(|(item, _)| view.data.get(item));
    let mut kinds: Vec<_> = kinds.filter(|item| item.keep == Some(Keep::Gear)).collect();
    kinds.sort_by_key(|item| -item.worth);
    kinds
}

fn gear_kinds_for<'a>(view: &View<'a>, slot: &GearSlotData) -> impl Iterator<Item = &'a ItemData> {
    let fits = |item: &&ItemData| {
        item.wear.and_then(|wear| view.data.get(wear)).is_some_and(|own| own.id == slot.id)
    };
    gear_kinds(view).into_iter().filter(fits).collect::<Vec<_>>().into_iter()
}

pub fn gear_page(view: &View) -> Page {
    let (color, gear) = (view.color, &view.game.profile().home.gear);
    let worn = gear.worn(view.data);
    let slot = |slot: &GearSlotData| {
        let (name, piece) = (view.name(slot.id), worn.get(&slot.id));
        let mut card = hero_card(view);
        if let Some(&piece) = piece {
            card = Card { title: piece_name(view, piece), ..item_card(view, piece.item, Scale::NONE) };
        }
        let is_bare = gear_kinds_for(view, slot).next().is_none();
        let row = Row::about(card, Some(HomeScreen::Slot(slot.id).into()));
        let label = piece.map_or_else(|| say!(view, "gear.empty"), |piece| view.name(piece.item).into());
        let icon =
            Some(piece.map_or(view.sprite_or_placeholder(slot.sprite), |piece| view.sprite(piece.item)));
        Row { icon, label, ..row }
            .with_note(name, color.dim)
            .disabled_if(is_bare.then(|| say!(view, "gear.none-fits")))
    };
    let carried = view.world.hero.bag.iter().filter_map(|(item, count)| Some((view.data.get(item)?, count)));
    let carried = carried.filter(|(item, _)| item.wear.is_some() && view.location != Location::Village).map(
        |(item, count)| {
            let note =
                say!(view, if item.keep == Some(Keep::Borrowed) { "gear.lent" } else { "gear.for-home" });
            let row = Row::about(item_card(view, item.id, Scale::NONE), None);
            Row { label: counted_name(view, item.id, count), ..row }.with_note(note, color.magic)
        },
    );
    let known = gear_kinds(view);
    let strays = gear.kinds().filter(|&(id, _)| known.iter().all(|item| item.id != id)).map(|(item, ids)| {
        let card = Card::new(Some(view.sprite(item)), counted_name(view, item, ids.len() as i64));
        Row::about(card, None).disabled_if(Some(say!(view, "deny.not-gear")))
    });
    let rows = in_file_order(view).into_iter().map(slot).chain(carried).chain(strays).collect();
    Page::new(Card::new(None, say!(view, "gear.title")), rows)
}

pub fn gear_slot_page(view: &View, slot: &GearSlotData) -> Page {
    let (color, profile) = (view.color, view.game.profile());
    let (gear, worn) = (&profile.home.gear, profile.home.gear.worn(view.data).remove(&slot.id));
    let row = |item: &ItemData| {
        let row = match worn.filter(|piece| piece.item == item.id) {
            Some(piece) => {
                let mut card = Card::new(Some(view.sprite(item.id)), piece_name(view, piece));
                card.note = Some((say!(view, "gear.take-off"), color.dim));
                add_change(view, &mut card, &profile.without(view.data, item.id));
                home_row(view, card, HomeCommand::Unequip(piece.id))
                    .with_note(say!(view, "gear.worn"), color.good)
            }
            None => {
                let piece = gear.spare(view.data, item.id)?;
                home_row(view, comparison_card(view, piece), HomeCommand::Equip(piece.id))
            }
        };
        Some(Row { label: counted_name(view, item.id, gear.count_of(item.id) as i64), ..row })
    };
    Page::new(Card::new(None, view.name(slot.id)), gear_kinds_for(view, slot).filter_map(row).collect())
}

/// Compares a piece with what is worn in its slot.
fn comparison_card(view: &View, piece: Piece) -> Card {
    let mut card = Card::new(Some(view.sprite(piece.item)), piece_name(view, piece));
    if let Some(item) = view.data.get(piece.item) {
        add_comparison(view, &mut card, item);
    }
    card
}

pub fn new_piece_page(view: &View, id: PieceId) -> Option<Page> {
    let gear = &view.game.profile().home.gear;
    let piece = gear.piece(id).filter(|_| !gear.is_worn(view.data, id))?;
    let rows = [
        Row::new(say!(view, "gear.wear-now"), Intent::SendAndStay(HomeCommand::Equip(id).into())),
        Row::new(say!(view, "gear.keep"), Intent::Back),
    ];
    let rows = rows.map(|row| Row { detail: Some(comparison_card(view, piece)), ..row });
    Some(Page::new(Card::new(None, say!(view, "news.stowed", name = view.name(piece.item))), rows.into()))
}

pub fn sell_page(view: &View) -> Page {
    let (color, gear) = (view.color, &view.game.profile().home.gear);
    let one = |item: &ItemData| {
        let (spare, mut card) = (gear.spare(view.data, item.id), item_card(view, item.id, Scale::NONE));
        card.title = spare.map_or(card.title, |piece| piece_name(view, piece));
        let is_sold_here = is_on_sale(view, item);
        if !is_sold_here && gear.count_of(item.id) == 1 {
            card.text(say!(view, "sell.rare"), color.warn);
        }
        let row =
            Row::about(card, spare.map(|piece| Intent::SendAndStay(HomeCommand::Sell(piece.id).into())));
        Row { label: counted_name(view, item.id, gear.count_of(item.id) as i64), ..row }
            .with_note(price_words(view, Stat::Mogu, item.worth), color.gold)
            .disabled_if(spare.is_none().then(|| say!(view, "deny.worn")))
    };
    let (pieces, mogu) = view.game.spares();
    let mut spares = Card::new(Some(view.art.interface.icon.mogu), say!(view, "sell.spares"));
    spares.text(say!(view, "sell.spares-about"), color.text);
    spares.pair(say!(view, "tally.pieces"), number(pieces as i64), color.text);
    let spares = home_row(view, spares, HomeCommand::SellSpares)
        .with_note(price_words(view, Stat::Mogu, mogu), color.gold);
    let spares = spares.disabled_if((pieces == 0).then(|| home_denial_words(view, &HomeDenial::NoSpares)));
    let mut card = Card::new(None, say!(view, "sell.title"));
    card.note = Some((
        say!(view, "shop.purse", purse = price_words(view, Stat::Mogu, view.world.hero[Stat::Mogu])),
        color.gold,
    ));
    // The cheapest come first, so that a hasty press sells nothing precious.
    Page::new(card, [spares].into_iter().chain(gear_kinds(view).into_iter().rev().map(one)).collect())
}

/// Whether any offer gives an item.
fn is_on_sale(view: &View, item: &ItemData) -> bool {
    view.data.offers.iter().flat_map(|offer| &offer.give).any(|give| give.item == item.id)
}

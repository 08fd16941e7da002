//! The equipment bag: slots, comparing, wearing and selling. A row stands for all the pieces of one kind.

use super::HomeScreen;
use crate::content::{GearSlotData, ItemData, Keep, Stat};
use crate::game::{HomeCommand, HomeDenial, Piece, PieceId};
use crate::rules::Scale;
use crate::ui::card::Card;
use crate::ui::gfx::SpriteId;
use crate::ui::intent::Intent;
use crate::ui::pages::{Page, Pages, Row};
use crate::ui::view::{number, say};

impl Pages<'_> {
    pub(super) fn gear_icon(&self) -> Option<SpriteId> {
        self.as_written::<GearSlotData>().first().and_then(|slot| slot.sprite)
    }

    /// The kinds in the bag that are gear today, the dearest first.
    fn kinds(&self) -> Vec<&ItemData> {
        let view = &self.view;
        let kinds = view.game.profile().home.gear.kinds().filter_map(|(item, _)| view.data.get(item));
        let mut kinds: Vec<_> = kinds.filter(|item| item.keep == Some(Keep::Gear)).collect();
        kinds.sort_by_key(|item| -item.worth);
        kinds
    }

    fn kinds_for(&self, slot: &GearSlotData) -> impl Iterator<Item = &ItemData> {
        let fits = |item: &&ItemData| {
            item.wear.and_then(|wear| self.view.data.get(wear)).is_some_and(|own| own.id == slot.id)
        };
        self.kinds().into_iter().filter(fits).collect::<Vec<_>>().into_iter()
    }

    pub(in crate::ui::pages) fn gear(&self) -> Page {
        let (view, color, gear) = (&self.view, self.view.color, &self.view.game.profile().home.gear);
        let worn = gear.worn(view.data);
        let slot = |slot: &GearSlotData| {
            let (name, piece) = (view.name(slot.id), worn.get(&slot.id));
            let mut card = self.hero_card();
            if let Some(&piece) = piece {
                card = Card { title: view.piece_name(piece), ..view.item_card(piece.item, Scale::NONE) };
            }
            let is_bare = self.kinds_for(slot).next().is_none();
            let row = Row::about(card, Some(HomeScreen::Slot(slot.id).into()));
            let label = piece.map_or_else(|| say!(view, "gear.empty"), |piece| view.name(piece.item).into());
            let icon = Some(piece.map_or(view.or_missing(slot.sprite), |piece| view.sprite(piece.item)));
            Row { icon, label, ..row }
                .noted(name, color.dim)
                .unless(is_bare.then(|| say!(view, "gear.none-fits")))
        };
        let carried =
            view.world.hero.bag.iter().filter_map(|(item, count)| Some((view.data.get(item)?, count)));
        let carried =
            carried.filter(|(item, _)| item.wear.is_some() && !view.is_village()).map(|(item, count)| {
                let note =
                    say!(view, if item.keep == Some(Keep::Borrowed) { "gear.lent" } else { "gear.for-home" });
                let row = Row::about(view.item_card(item.id, Scale::NONE), None);
                Row { label: view.counted(item.id, count), ..row }.noted(note, color.magic)
            });
        let known = self.kinds();
        let strays =
            gear.kinds().filter(|&(id, _)| known.iter().all(|item| item.id != id)).map(|(item, ids)| {
                let card = Card::new(Some(view.sprite(item)), view.counted(item, ids.len() as i64));
                Row::about(card, None).unless(Some(say!(view, "deny.not-gear")))
            });
        let rows = self.as_written().into_iter().map(slot).chain(carried).chain(strays).collect();
        Page::new(Card::new(None, say!(view, "gear.title")), rows)
    }

    pub(super) fn gear_slot(&self, slot: &GearSlotData) -> Page {
        let (view, color, profile) = (&self.view, self.view.color, self.view.game.profile());
        let (gear, worn) = (&profile.home.gear, profile.home.gear.worn(view.data).remove(&slot.id));
        let row = |item: &ItemData| {
            let row = match worn.filter(|piece| piece.item == item.id) {
                Some(piece) => {
                    let mut card = Card::new(Some(view.sprite(item.id)), view.piece_name(piece));
                    card.note = Some((say!(view, "gear.take-off"), color.dim));
                    self.add_change(&mut card, &profile.without(view.data, item.id));
                    self.home_row(card, HomeCommand::Unequip(piece.id))
                        .noted(say!(view, "gear.worn"), color.good)
                }
                None => {
                    let piece = gear.spare(view.data, item.id)?;
                    self.home_row(self.comparison(piece), HomeCommand::Equip(piece.id))
                }
            };
            Some(Row { label: view.counted(item.id, gear.count_of(item.id) as i64), ..row })
        };
        Page::new(Card::new(None, view.name(slot.id)), self.kinds_for(slot).filter_map(row).collect())
    }

    /// A piece beside what is in its slot.
    fn comparison(&self, piece: Piece) -> Card {
        let view = &self.view;
        let mut card = Card::new(Some(view.sprite(piece.item)), view.piece_name(piece));
        view.data.get(piece.item).into_iter().for_each(|item| self.add_comparison(&mut card, item));
        card
    }

    pub(in crate::ui::pages) fn add_comparison(&self, card: &mut Card, item: &ItemData) {
        let (view, profile) = (&self.view, self.view.game.profile());
        let slot = item.wear.and_then(|slot| view.data.get(slot));
        let worn = slot.and_then(|slot| profile.home.gear.worn(view.data).remove(&slot.id));
        card.note = view.keep_words(item).map(|words| (words, view.color.dim));
        item.about.iter().for_each(|about| card.text(view.texts.phrase(about), view.color.text));
        match worn {
            Some(worn) if worn.item == item.id => {
                view.add_gains(card, &item.effect, &[], Scale::NONE);
                return card.text(say!(view, "gear.same"), view.color.dim);
            }
            Some(worn) => {
                card.text(say!(view, "gear.in-place-of", name = view.name(worn.item)), view.color.dim)
            }
            None => {}
        }
        self.add_change(card, &profile.wearing(view.data, item.id));
    }

    pub(super) fn new_piece(&self, id: PieceId) -> Option<Page> {
        let (view, gear) = (&self.view, &self.view.game.profile().home.gear);
        let piece = gear.piece(id).filter(|_| !gear.is_worn(view.data, id))?;
        let rows = [
            Row::new(say!(view, "gear.wear-now"), Intent::SendHere(HomeCommand::Equip(id).into())),
            Row::new(say!(view, "gear.keep"), Intent::Back),
        ];
        let rows = rows.map(|row| Row { detail: Some(self.comparison(piece)), ..row });
        Some(Page::new(Card::new(None, say!(view, "news.stowed", name = view.name(piece.item))), rows.into()))
    }

    pub(super) fn sell(&self) -> Page {
        let (view, color, gear) = (&self.view, self.view.color, &self.view.game.profile().home.gear);
        let one = |item: &ItemData| {
            let (spare, mut card) = (gear.spare(view.data, item.id), view.item_card(item.id, Scale::NONE));
            card.title = spare.map_or(card.title, |piece| view.piece_name(piece));
            let is_sold_here = self.sells(item);
            if !is_sold_here && gear.count_of(item.id) == 1 {
                card.text(say!(view, "sell.rare"), color.warn);
            }
            let row =
                Row::about(card, spare.map(|piece| Intent::SendHere(HomeCommand::Sell(piece.id).into())));
            Row { label: view.counted(item.id, gear.count_of(item.id) as i64), ..row }
                .noted(self.price(Stat::Mogu, item.worth), color.gold)
                .unless(spare.is_none().then(|| say!(view, "deny.worn")))
        };
        let (pieces, mogu) = view.game.spares();
        let mut spares = Card::new(Some(view.art.look.icon.mogu), say!(view, "sell.spares"));
        spares.text(say!(view, "sell.spares-about"), color.text);
        spares.pair(say!(view, "tally.pieces"), number(pieces as i64), color.text);
        let spares =
            self.home_row(spares, HomeCommand::SellSpares).noted(self.price(Stat::Mogu, mogu), color.gold);
        let spares = spares.unless((pieces == 0).then(|| view.home_denial_words(&HomeDenial::NoSpares)));
        let mut card = Card::new(None, say!(view, "sell.title"));
        card.note = Some((
            say!(view, "shop.purse", purse = self.price(Stat::Mogu, view.world.hero[Stat::Mogu])),
            color.gold,
        ));
        // The cheapest come first, so that a hasty press sells nothing precious.
        Page::new(card, [spares].into_iter().chain(self.kinds().into_iter().rev().map(one)).collect())
    }

    /// Whether any offer gives an item.
    fn sells(&self, item: &ItemData) -> bool {
        self.view.data.offers.iter().flat_map(|offer| &offer.give).any(|give| give.item == item.id)
    }
}

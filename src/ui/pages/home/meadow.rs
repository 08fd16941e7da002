//! Something met in the tall grass: its forecast, and the choice to leave it.

use crate::game::{Find, HomeCommand};
use crate::rules::{Foe, Scale};
use crate::ui::card::Card;
use crate::ui::intent::Intent;
use crate::ui::pages::{Page, Pages, Row};
use crate::ui::view::say;

impl Pages<'_> {
    pub(super) fn encounter(&self) -> Option<Page> {
        let (view, color, find) = (&self.view, self.view.color, self.view.game.profile().home.find?);
        let mut card = Card::default();
        let (detail, take, leave, command) = match find {
            Find::Monster(monster) => {
                let monster = view.data.get(monster)?;
                card.title = say!(view, "meadow.monster");
                card.text(say!(view, "meadow.no-wound"), color.text);
                card.pair(
                    say!(view, "meadow.prize"),
                    view.haul_words(&view.game.wild_loot(monster)),
                    color.warn,
                );
                (
                    view.fight_card(&Foe::new(monster, Scale::NONE)),
                    "meadow.fight",
                    "meadow.back-away",
                    HomeCommand::Fight,
                )
            }
            Find::Forage(item) => {
                card.title = say!(view, "meadow.forage");
                (self.goods_card(view.data.get(item)?), "meadow.pick", "meadow.leave-it", HomeCommand::Forage)
            }
        };
        view.add_mood(&mut card);
        let rows = [
            Row::new(say!(view, take), Intent::Send(command.into()))
                .noted(say!(view, "meadow.cost", n = find.cost(view.data)), color.info)
                .unless(view.game.vet_find(find).err().map(|why| view.denial_words(&why))),
            Row::new(say!(view, leave), Intent::Send(HomeCommand::Flee.into()))
                .noted(say!(view, "meadow.free"), color.dim),
        ];
        Some(Page::new(card, rows.map(|row| Row { detail: Some(detail.clone()), ..row }).into()))
    }
}

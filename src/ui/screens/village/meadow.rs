//! Something met in the tall grass: its forecast, and the choice to leave it.

use crate::game::{Encounter, HomeCommand};
use crate::rules::{Foe, Scale};
use crate::ui::describe::cards::comparison::goods_card;
use crate::ui::describe::cards::home::add_mood;
use crate::ui::describe::cards::monster::fight_card;
use crate::ui::describe::words::home::haul_words;
use crate::ui::describe::words::refusals::denial_words;
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::Card;
use crate::ui::widgets::intent::Intent;

pub fn encounter_page(view: &View) -> Option<Page> {
    let (color, find) = (view.color, view.game.profile().home.encounter?);
    let mut card = Card::default();
    let (detail, take, leave, command) = match find {
        Encounter::Monster(monster) => {
            let monster = view.data.get(monster)?;
            card.title = say!(view, "meadow.monster");
            card.text(say!(view, "meadow.no-wound"), color.text);
            card.pair(
                say!(view, "meadow.prize"),
                haul_words(view, &view.game.wild_loot(monster)),
                color.warn,
            );
            (
                fight_card(view, &Foe::new(monster, Scale::NONE)),
                "meadow.fight",
                "meadow.back-away",
                HomeCommand::Fight,
            )
        }
        Encounter::Forage(item) => {
            card.title = say!(view, "meadow.forage");
            (goods_card(view, view.data.get(item)?), "meadow.pick", "meadow.leave-it", HomeCommand::Forage)
        }
    };
    add_mood(view, &mut card);
    let rows = [
        Row::new(say!(view, take), Intent::Send(command.into()))
            .with_note(say!(view, "meadow.cost", n = find.cost(view.data)), color.info)
            .disabled_if(view.game.check_encounter(find).err().map(|why| denial_words(view, &why))),
        Row::new(say!(view, leave), Intent::Send(HomeCommand::Flee.into()))
            .with_note(say!(view, "meadow.free"), color.dim),
    ];
    Some(Page::new(card, rows.map(|row| Row { detail: Some(detail.clone()), ..row }).into()))
}

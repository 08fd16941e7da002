//! Achievements, play time and records.

use crate::content::{AchievementData, Tally, TowerData};
use crate::game::NeedProgress;
use crate::ui::describe::cards::home::{add_lock, add_needs, add_prize};
use crate::ui::describe::words::home::{duration_words, tally_name};
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::queries::in_file_order;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::Card;

const RUNS: [Tally; 10] = [
    Tally::Runs,
    Tally::Wins,
    Tally::Defeats,
    Tally::Medals,
    Tally::GoldMedals,
    Tally::BestFloor,
    Tally::Floors,
    Tally::Monsters,
    Tally::Bosses,
    Tally::Vaults,
];
const VILLAGE: [Tally; 10] = [
    Tally::MoguEarned,
    Tally::MoguSpent,
    Tally::Drills,
    Tally::Pieces,
    Tally::Sold,
    Tally::Skins,
    Tally::Meals,
    Tally::Visits,
    Tally::WildWins,
    Tally::Forage,
];

pub fn achievements_page(view: &View) -> Page {
    let (color, profile) = (view.color, view.game.profile());
    let row = |achievement: &AchievementData| {
        let is_earned = profile.home.achievements.contains(&achievement.id);
        let mut card = Card::new(Some(view.sprite(achievement.id)), view.name(achievement.id));
        if let Some(about) = &achievement.about {
            card.text(view.texts.phrase(about), color.text);
        }
        card.rule();
        // An earned achievement shows every requirement as met, even if a piece has since been sold or the data edited.
        let standings = achievement.need.iter().map(|need| profile.progress(view.data, need));
        let standings = standings
            .map(|own| NeedProgress { has: if is_earned { own.need.least } else { own.has }, ..own });
        add_needs(view, &mut card, standings.clone());
        add_prize(view, &mut card, achievement.mogu);
        let offers = view.data.offers.iter();
        for offer in
            offers.filter(|offer| offer.need.iter().any(|need| need.achievement == Some(achievement.id)))
        {
            card.text(say!(view, "achievements.puts-on-sale", name = view.offer_name(offer.id)), color.gold);
        }
        let row = Row::about(card, None);
        match standings.into_iter().find(|standing| !standing.is_met()) {
            None => row.with_note(say!(view, "achievements.earned"), color.gold),
            Some(NeedProgress { need, has }) => row
                .with_note(format!("{}/{}", number(has), number(need.least)), color.dim)
                .disabled_if(Some(String::new())),
        }
    };
    let rows: Vec<_> = in_file_order(view).into_iter().map(row).collect();
    let earned = profile.tally(view.data, Tally::Achievements, None);
    Page::new(Card::new(None, say!(view, "achievements.count", n = earned, all = rows.len())), rows)
}

pub fn records_page(view: &View) -> Page {
    let (color, profile) = (view.color, view.game.profile());
    let group = |icon, key, tallies: [Tally; 10]| {
        let mut card = Card::new(Some(icon), say!(view, key));
        for tally in tallies {
            card.pair(tally_name(view, tally), number(profile.tally(view.data, tally, None)), color.text);
        }
        Row::about(card, None)
    };
    let totals = [
        group(view.hero_portrait(), "records.runs", RUNS),
        group(view.art.interface.icon.mogu, "records.village", VILLAGE),
    ];
    let mut card = Card::new(None, say!(view, "records.title"));
    card.pair(say!(view, "records.play-time"), duration_words(view, profile.play_seconds), color.gold);
    Page::new(
        card,
        totals
            .into_iter()
            .chain(view.data.towers_in_order().into_iter().map(|tower| tower_record_row(view, tower)))
            .collect(),
    )
}

fn tower_record_row(view: &View, tower: &TowerData) -> Row {
    let (color, profile) = (view.color, view.game.profile());
    let (best, is_locked) = (profile.best.get(&tower.id), view.game.lock(tower.id).is_some());
    let lock = view.data.home().and_then(|home| home.lock_sprite).filter(|_| is_locked);
    let stairs = view.data.get(tower.theme.unwrap_or(view.data.game().theme)).and_then(|theme| theme.up);
    let icon = best.and_then(|best| best.medal).map(|medal| view.medal(medal)).or(lock).or(stairs);
    let mut card = Card::new(Some(view.sprite_or_placeholder(icon)), view.name(tower.id));
    for tally in [Tally::Wins, Tally::BestFloor, Tally::BestScore] {
        card.pair(
            tally_name(view, tally),
            number(profile.tally(view.data, tally, Some(tower.id))),
            color.text,
        );
    }
    if let Some(&seconds) = profile.home.fastest.get(&tower.id) {
        card.pair(say!(view, "records.fastest"), duration_words(view, seconds), color.text);
    }
    add_lock(view, &mut card, tower.id);
    let note = best.map(|best| say!(view, "floors.floor", n = best.floor));
    Row::about(card, None).with_note(note.unwrap_or_default(), color.dim)
}

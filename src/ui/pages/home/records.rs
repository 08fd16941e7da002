//! Achievements, play time and records.

use crate::content::{AchievementData, Tally, TowerData};
use crate::game::Standing;
use crate::ui::card::Card;
use crate::ui::pages::{Page, Pages, Row};
use crate::ui::view::{number, say};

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

impl Pages<'_> {
    pub(super) fn achievements(&self) -> Page {
        let (view, color, profile) = (&self.view, self.view.color, self.view.game.profile());
        let row = |achievement: &AchievementData| {
            let is_earned = profile.home.achievements.contains(&achievement.id);
            let mut card = Card::new(Some(view.sprite(achievement.id)), view.name(achievement.id));
            achievement.about.iter().for_each(|about| card.text(view.texts.phrase(about), color.text));
            card.rule();
            // What has been earned stays met, though a piece be sold or a number edited.
            let standings = achievement.need.iter().map(|need| profile.standing(view.data, need));
            let standings = standings
                .map(|own| Standing { has: if is_earned { own.need.least } else { own.has }, ..own });
            view.add_needs(&mut card, standings.clone());
            view.add_prize(&mut card, achievement.mogu);
            let offers = view.data.offers.iter();
            for offer in
                offers.filter(|offer| offer.need.iter().any(|need| need.achievement == Some(achievement.id)))
            {
                card.text(
                    say!(view, "achievements.puts-on-sale", name = view.offer_name(offer.id)),
                    color.gold,
                );
            }
            let row = Row::about(card, None);
            match standings.into_iter().find(|standing| !standing.is_met()) {
                None => row.noted(say!(view, "achievements.earned"), color.gold),
                Some(Standing { need, has }) => row
                    .noted(format!("{}/{}", number(has), number(need.least)), color.dim)
                    .unless(Some(String::new())),
            }
        };
        let rows: Vec<_> = self.as_written().into_iter().map(row).collect();
        let earned = profile.tally(view.data, Tally::Achievements, None);
        Page::new(Card::new(None, say!(view, "achievements.count", n = earned, all = rows.len())), rows)
    }

    pub(super) fn records(&self) -> Page {
        let (view, color, profile) = (&self.view, self.view.color, self.view.game.profile());
        let group = |icon, key, tallies: [Tally; 10]| {
            let mut card = Card::new(Some(icon), say!(view, key));
            for tally in tallies {
                card.pair(view.tally_name(tally), number(profile.tally(view.data, tally, None)), color.text);
            }
            Row::about(card, None)
        };
        let totals = [
            group(view.hero_portrait(), "records.runs", RUNS),
            group(view.art.look.icon.mogu, "records.village", VILLAGE),
        ];
        let mut card = Card::new(None, say!(view, "records.title"));
        card.pair(say!(view, "records.play-time"), view.duration(profile.play_seconds), color.gold);
        Page::new(
            card,
            totals
                .into_iter()
                .chain(view.data.towers_in_order().into_iter().map(|tower| self.tower_record(tower)))
                .collect(),
        )
    }

    fn tower_record(&self, tower: &TowerData) -> Row {
        let (view, color, profile) = (&self.view, self.view.color, self.view.game.profile());
        let (best, is_locked) = (profile.best.get(&tower.id), view.game.lock(tower.id).is_some());
        let lock = view.data.home().and_then(|home| home.lock_sprite).filter(|_| is_locked);
        let stairs = view.data.get(tower.theme.unwrap_or(view.data.game().theme)).and_then(|theme| theme.up);
        let icon = best.and_then(|best| best.medal).map(|medal| view.medal(medal)).or(lock).or(stairs);
        let mut card = Card::new(Some(view.or_missing(icon)), view.name(tower.id));
        for tally in [Tally::Wins, Tally::BestFloor, Tally::BestScore] {
            card.pair(
                view.tally_name(tally),
                number(profile.tally(view.data, tally, Some(tower.id))),
                color.text,
            );
        }
        if let Some(&seconds) = profile.home.fastest.get(&tower.id) {
            card.pair(say!(view, "records.fastest"), view.duration(seconds), color.text);
        }
        view.add_lock(&mut card, tower.id);
        let note = best.map(|best| say!(view, "floors.floor", n = best.floor));
        Row::about(card, None).noted(note.unwrap_or_default(), color.dim)
    }
}

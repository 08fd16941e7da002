//! The daily seed's row at a tower's door.

use super::{Pages, Row};
use crate::content::TowerData;
use crate::game::{Command, Entry};
use crate::ui::card::Card;
use crate::ui::intent::Intent;
use crate::ui::view::{number, say};

impl Pages<'_> {
    /// Only a generated tower has one.
    pub(super) fn daily_row(&self, tower: &TowerData) -> Option<Row> {
        let (view, color) = (&self.view, self.view.color);
        let seed = view.game.daily_seed().filter(|_| tower.varies(view.data) && tower.cave.is_none())?;
        let best = view
            .game
            .profile()
            .best
            .get(&tower.id)
            .and_then(|best| best.daily)
            .filter(|daily| daily.seed == seed);
        let mut card = Card::new(None, say!(view, "daily.title"));
        card.text(say!(view, "daily.about"), color.text);
        card.rule();
        card.pair(say!(view, "run.seed"), seed.to_string(), color.text);
        let score = best.map_or_else(|| say!(view, "daily.untried"), |best| number(best.score));
        card.pair(say!(view, "daily.best"), score, color.gold);
        let entry = Entry { tower: tower.id, seed: Some(seed), pure: true, hero: None };
        let note = best.map_or_else(|| say!(view, "daily.new"), |best| number(best.score));
        Some(Row::about(card, Some(Intent::Send(Command::Enter(entry)))).noted(note, color.gold))
    }
}

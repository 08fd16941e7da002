//! Going in and coming out: a tower's door and the result of a run.

use super::{Page, Pages, Row, Shape};
use crate::content::{EntryHero, Stat, StatBlock, TowerData};
use crate::game::{Command, Entry, RunEnd, RunResult};
use crate::rules::{Hero, short};
use crate::ui::card::{Card, Line};
use crate::ui::field::TextField;
use crate::ui::intent::{Intent, Screen};
use crate::ui::view::{number, say, signed};

/// The most digits in a seed.
const SEED_DIGITS: usize = 20;

impl Pages<'_> {
    pub(super) fn door(&self, tower: &TowerData, seed: Option<u64>) -> Page {
        let (view, color) = (&self.view, self.view.color);
        let (best, is_cave) = (view.game.profile().best.get(&tower.id), tower.cave.is_some());
        let mut card =
            Card::new(best.and_then(|best| best.medal).map(|medal| view.medal(medal)), view.name(tower.id));
        let height = tower.top().map_or_else(
            || say!(view, "door.endless"),
            |top| say!(view, if is_cave { "cave.levels" } else { "door.floors" }, n = top),
        );
        card.note = Some((height, color.dim));
        tower.about.iter().for_each(|about| card.text(view.texts.phrase(about), color.text));
        if view.is_suggested(tower.id) {
            card.text(say!(view, "door.suggested"), color.good);
        }
        if let Some(best) = best {
            card.rule();
            card.pair(say!(view, "door.best-score"), number(best.score), color.gold);
            card.pair(
                say!(view, if is_cave { "cave.deepest" } else { "door.best-floor" }),
                best.floor.to_string(),
                color.text,
            );
            card.pair(say!(view, "door.wins"), best.wins.to_string(), color.text);
        }
        let entry = |pure, label, about| {
            let mut detail = Card::new(None, say!(view, label));
            detail.text(say!(view, about), color.text);
            detail.rule();
            detail.lines.extend(self.entrants(tower, pure));
            Row::about(
                detail,
                Some(Intent::Send(Command::Enter(Entry { tower: tower.id, seed, pure, hero: None }))),
            )
        };
        let mut about_seed = Card::new(None, say!(view, "run.seed"));
        about_seed.text(say!(view, if is_cave { "cave.seed-about" } else { "door.seed-about" }), color.text);
        let digits = seed.or(view.game.options().seed).map(|seed| seed.to_string());
        let field = TextField::new(say!(view, "door.type-seed"), |digits| Intent::Seed(digits.into()));
        let field = field.about(say!(view, "door.seed-empty")).digits().limit(SEED_DIGITS);
        let pad = Intent::Open(Screen::Field(field.holding(digits.clone().unwrap_or_default())));
        let mut rows = vec![
            entry(false, "door.enter", if is_cave { "cave.enter-about" } else { "door.enter-about" }),
            entry(true, "door.pure", "door.pure-about"),
            Row::about(about_seed, Some(pad))
                .noted(digits.unwrap_or_else(|| say!(view, "door.random")), color.gold),
        ];
        if is_cave {
            // A cave has no par to measure a pure run by.
            rows.remove(1);
        } else if tower.entry_hero() == EntryHero::Par {
            rows.remove(0);
        } else if view.game.entrant(tower, false).is_weaker_than(&Hero::par(view.data, tower)) {
            // Only par is proven to win, so a weaker hero is not the first choice.
            if let Some(detail) = &mut rows[0].detail {
                detail.text(say!(view, "door.below-par"), color.warn);
            }
            rows.swap(0, 1);
        }
        // A tower that is the same for every seed has no use for one.
        rows.pop_if(|_| !tower.varies(view.data));
        rows.extend(self.daily_row(tower));
        Page::new(card, rows)
    }

    /// The hero who would go in, beside par and the cap. A cave has no par.
    fn entrants(&self, tower: &TowerData, pure: bool) -> Vec<Line> {
        let (view, color) = (&self.view, self.view.color);
        let (you, par) = (view.game.entrant(tower, pure), Hero::par(view.data, tower));
        let line = |label, mut cells: Vec<_>| {
            if tower.cave.is_some() {
                cells.remove(1);
            }
            Line::Table(label, cells)
        };
        let head = ["table.you", "table.par", "table.cap"].map(|key| (say!(view, key), color.faint));
        let rows = StatBlock::STATS.into_iter().filter(|&stat| you[stat] > 0 || par[stat] > 0).map(|stat| {
            let cap = tower.cap.given().find(|&(capped, _)| capped == stat).map_or(par[stat], |(_, cap)| cap);
            let mut values = view.beside_par(you[stat], par[stat]);
            values.push((short(cap), color.dim));
            line(view.stat(stat), values)
        });
        [line(String::new(), head.into())].into_iter().chain(rows).collect()
    }

    pub(super) fn result(&self, result: &RunResult) -> Page {
        let (view, color) = (&self.view, self.view.color);
        let is_cave =
            result.tower.and_then(|tower| view.data.get(tower)).is_some_and(|tower| tower.cave.is_some());
        let icon = result.medal.map_or(view.hero_portrait(), |medal| view.medal(medal));
        let mut card = Card::new(Some(icon), say!(view, &format!("result.{}", result.end.name())));
        card.is_grand = true;
        card.note = result.tower.map(|tower| {
            (
                say!(
                    view,
                    if is_cave { "cave.depth" } else { "hud.floor" },
                    name = view.name(tower),
                    n = result.floor
                ),
                color.text,
            )
        });
        if result.tower.is_some() {
            let beats_par = result.par_score.is_some_and(|par| result.score >= par);
            card.pair(
                say!(view, "run.score"),
                result.score.to_string(),
                if beats_par { color.good } else { color.text },
            );
            let par = result.par_score.map_or_else(|| say!(view, "run.no-par"), |par| par.to_string());
            if !is_cave {
                card.pair(say!(view, "table.par"), par, color.gold);
            }
        }
        card.pair(view.stat(Stat::Hp), result.hp.to_string(), color.text);
        card.pair(say!(view, "trip.time"), view.duration(view.game.profile().home.trip.seconds), color.text);
        card.pair(say!(view, "run.seed"), result.seed.to_string(), color.text);
        card.rule();
        card.pair(say!(view, "result.paid"), number(result.paid.mogu), color.warn);
        for (&item, &count) in &result.paid.items {
            card.pair(view.name(item), signed(count), color.magic);
        }
        if result.lost_mogu > 0 {
            card.pair(say!(view, "result.left-behind"), number(result.lost_mogu), color.bad);
        }
        if !self.session.is_jump_in() {
            view.add_trip(&mut card);
        }
        card.rule();
        match result.medal {
            Some(medal) => card.text(say!(view, &format!("medal.{}", medal.name())), color.gold),
            None if result.end == RunEnd::Won && result.tower.is_some() && !is_cave => {
                card.text(say!(view, "result.no-medal"), color.dim)
            }
            None => {}
        }
        let daily = result.tower.and_then(|tower| view.game.profile().best.get(&tower)?.daily);
        if let Some(daily) = daily.filter(|daily| daily.seed == result.seed && result.pure && !result.hinted)
        {
            card.text(say!(view, "daily.counted", n = number(daily.score)), color.gold);
        }
        if self.session.replay_path().is_some() {
            card.text(say!(view, "result.replay"), color.faint);
        }
        let mut rows = Vec::new();
        if view.game.can_undo_loss() {
            rows.push(Row::new(say!(view, "result.undo"), Intent::Send(Command::Undo)));
        }
        Page::new(card, rows).shaped(Shape::Report)
    }
}

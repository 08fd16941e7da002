//! A tower's door: the ways to enter, the seed and the daily climb.

use crate::content::{EntryHero, StatBlock, TowerData};
use crate::game::{Command, Entry};
use crate::rules::{Hero, short};
use crate::ui::describe::cards::home::add_lock;
use crate::ui::describe::words::stats::beside_par;
use crate::ui::screens::page::{Page, Row};
use crate::ui::state::queries::is_suggested_tower;
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::{Card, CardLine};
use crate::ui::widgets::intent::{Intent, Screen};
use crate::ui::widgets::text_field::TextField;
use crate::xdata::Id;

/// The most digits in a seed.
const SEED_DIGITS: usize = 20;

/// Only a generated tower has one.
fn daily_row(view: &View, tower: &TowerData) -> Option<Row> {
    let color = view.color;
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
    Some(Row::about(card, Some(Intent::Send(Command::Enter(entry)))).with_note(note, color.gold))
}

pub fn door_page(view: &View, tower: &TowerData, seed: Option<u64>) -> Page {
    let color = view.color;
    let (best, is_cave) = (view.game.profile().best.get(&tower.id), tower.cave.is_some());
    let mut card =
        Card::new(best.and_then(|best| best.medal).map(|medal| view.medal(medal)), view.name(tower.id));
    let height = tower.top().map_or_else(
        || say!(view, "door.endless"),
        |top| say!(view, if is_cave { "cave.levels" } else { "door.floors" }, n = top),
    );
    card.note = Some((height, color.dim));
    if let Some(about) = &tower.about {
        card.text(view.texts.phrase(about), color.text);
    }
    if is_suggested_tower(view, tower.id) {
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
        detail.lines.extend(entering_hero_table(view, tower, pure));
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
            .with_note(digits.unwrap_or_else(|| say!(view, "door.random")), color.gold),
    ];
    if is_cave {
        // A cave has no par to measure a pure run by.
        rows.remove(1);
    } else if tower.entry_hero() == EntryHero::Par {
        rows.remove(0);
    } else if view.game.entering_hero(tower, false).is_weaker_than(&Hero::par(view.data, tower)) {
        // Only par is proven to win, so a weaker hero is not the first choice.
        if let Some(detail) = &mut rows[0].detail {
            detail.text(say!(view, "door.below-par"), color.warn);
        }
        rows.swap(0, 1);
    }
    // A tower that is the same for every seed has no use for one.
    rows.pop_if(|_| !tower.varies(view.data));
    rows.extend(daily_row(view, tower));
    Page::new(card, rows)
}

/// A table of the hero who would enter, par and the cap. A cave has no par.
fn entering_hero_table(view: &View, tower: &TowerData, pure: bool) -> Vec<CardLine> {
    let color = view.color;
    let (you, par) = (view.game.entering_hero(tower, pure), Hero::par(view.data, tower));
    let line = |label, mut cells: Vec<_>| {
        if tower.cave.is_some() {
            cells.remove(1);
        }
        CardLine::Table(label, cells)
    };
    let head = ["table.you", "table.par", "table.cap"].map(|key| (say!(view, key), color.faint));
    let rows = StatBlock::STATS.into_iter().filter(|&stat| you[stat] > 0 || par[stat] > 0).map(|stat| {
        let cap = tower.cap.given().find(|&(capped, _)| capped == stat).map_or(par[stat], |(_, cap)| cap);
        let mut values = beside_par(view, you[stat], par[stat]);
        values.push((short(cap), color.dim));
        line(view.stat(stat), values)
    });
    [line(String::new(), head.into())].into_iter().chain(rows).collect()
}

/// If the tower is locked, adds its requirements to the door's page and disables entering.
pub fn with_lock(view: &View, mut door: Page, tower: Id<TowerData>) -> Page {
    if view.game.lock(tower).is_some() {
        add_lock(view, &mut door.card, tower);
        door.card.icon = view.data.home().and_then(|home| home.lock_sprite);
        door.rows = door
            .rows
            .into_iter()
            .take(1)
            .map(|row| row.disabled_if(Some(say!(view, "deny.locked"))))
            .collect();
    }
    door
}

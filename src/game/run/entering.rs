//! Starting a run, and arriving in each of its segments.

use std::sync::Arc;

use super::earnings::Earnings;
use super::origin::{Origin, ParProgress};
use super::reload::follow_edits;
use super::segment_cache::SegmentCache;
use super::state::Run;
use super::vaults::ledger_key;
use crate::content::{Data, EntryHero, Keep, Stat, TowerData};
use crate::game::command::{Entry, HeroSpec};
use crate::game::event::{Denial, GameEvent};
use crate::game::identity::KnownTriggers;
use crate::game::options::Options;
use crate::game::profile::{Haul, Home, Profile, RunStats};
use crate::game::undo::History;
use crate::rules;
use crate::rules::{Event, Hero, Layout, Level, Outcome, WorldState};
use crate::solver::SearchFailure;
use crate::worldgen::{DraftError, SegmentId, TowerGenerator, cave_level};
use crate::xdata::{GetData, Id};

/// A segment with the hero on its first cell, not yet in play.
pub struct Arrival {
    origin: Origin,
    pub level: Level,
    /// Why par has no route through it, if so.
    failure: Option<SearchFailure>,
    pub world: WorldState,
    /// What happened on arriving.
    events: Vec<Event>,
}

impl Arrival {
    fn new(data: &Arc<Data>, origin: Origin, layout: Arc<Layout>, hero: Hero) -> Self {
        let (level, mut events) = (Level::new(data.clone(), layout), Vec::new());
        let world = rules::begin(&level, hero, Some(&mut events));
        Self { origin, level, failure: None, world, events }
    }

    fn in_tower(
        data: &Arc<Data>,
        generator: TowerGenerator,
        proven: bool,
        hero: Hero,
        cache: &mut SegmentCache,
    ) -> Result<Self, Denial> {
        let (par_progress, segment) = ParProgress::playable(data, generator, proven, cache)?;
        let origin = Origin::Tower(par_progress.into());
        Ok(Self { failure: segment.proof.err(), ..Self::new(data, origin, segment.layout, hero) })
    }

    fn in_cave(
        data: &Arc<Data>,
        cave: Id<TowerData>,
        seed: u64,
        level: SegmentId,
        hero: Hero,
    ) -> Result<Self, Denial> {
        Ok(Self::new(data, Origin::Cave(cave), cave_level(data, cave, seed, level)?.into(), hero))
    }

    /// The segment that follows a run's last state in this one. `None` if the run is over.
    pub fn next(
        data: &Arc<Data>,
        run: &Run,
        last: &WorldState,
        cache: &mut SegmentCache,
    ) -> Result<Option<Self>, Denial> {
        let tower = run.tower().map(|tower| data.get(tower).ok_or(DraftError::NoTower(tower))).transpose()?;
        let (Some(tower), Some(Outcome::Cleared)) = (tower, last.outcome) else { return Ok(None) };
        let hero = last.hero.clone();
        match &run.origin {
            Origin::Tower(par) => Self::in_tower(data, par.after.clone(), par.proven, hero, cache).map(Some),
            Origin::Cave(cave) => {
                Self::in_cave(data, *cave, run.seed, run.segment_id().below(data, tower), hero).map(Some)
            }
            Origin::Template(_) => Ok(None),
        }
    }

    /// Moves a run into this segment, and drops the one before. Returns the new level.
    pub fn put_in_play(self, run: &mut Run, home: &mut Home, events: &mut Vec<GameEvent>) -> Level {
        events.push(GameEvent::LevelChanged);
        events.extend(self.failure.map(GameEvent::Unproven));
        events.extend(self.events.into_iter().map(GameEvent::Rule));
        run.origin = self.origin;
        run.layout = self.level.layout.clone();
        run.history = History::new(self.world);
        run.triggers = KnownTriggers::default();
        follow_edits(run, &self.level, home);
        self.level
    }
}

/// Begins a run, and counts it in the profile. `entry` and `hero` are from [`resolve_entry`].
pub fn start(
    data: &Arc<Data>,
    profile: &mut Profile,
    entry: &Entry,
    hero: Hero,
    cache: &mut SegmentCache,
) -> Result<(Run, Arrival), Denial> {
    let (tower, seed) = (data.towers.get_data(entry.tower.as_str())?, entry.seed.unwrap_or_default());
    let brought = Haul::items_of(data, &hero);
    let arrival = match tower.cave {
        Some(_) => Arrival::in_cave(data, tower.id, seed, SegmentId::FIRST, hero)?,
        None => Arrival::in_tower(data, TowerGenerator::new(data, tower, seed), true, hero, cache)?,
    };
    profile.runs = profile.runs.saturating_add(1);
    profile.home.run_stats = RunStats { began: profile.play_seconds, ..RunStats::default() };
    let earlier = profile.ledger.get(&ledger_key(data, tower.id, seed)).cloned().unwrap_or_default();
    let run = Run {
        pure: entry.pure,
        earnings: Earnings { brought, earlier, ..Earnings::default() },
        ..Run::new(arrival.origin.clone(), seed, arrival.level.layout.clone(), WorldState::default())
    };
    Ok((run, arrival))
}

/// Fills in an entry's seed and hero from the profile and the options, so that a replay can begin with it.
pub fn resolve_entry(
    data: &Data,
    profile: &Profile,
    options: Options,
    entry: &Entry,
) -> Result<(Entry, Hero), Denial> {
    let tower = data.towers.get_data(entry.tower.as_str())?;
    let is_always_par = options.par || tower.entry_hero() == EntryHero::Par;
    let pure = entry.pure || is_always_par && entry.hero.is_none();
    let seed = entry.seed.or(options.seed).unwrap_or_else(|| profile.next_seed());
    let hero = match &entry.hero {
        Some(hero_spec) => {
            let mut blank = Hero::default();
            blank[Stat::Hp] = 1;
            hero_spec.over(blank)
        }
        None => entering_hero(data, profile, tower, pure),
    };
    Ok((Entry { tower: tower.id, seed: Some(seed), pure, hero: Some(HeroSpec::of(&hero)) }, hero))
}

/// The hero who would enter a tower: par for a pure run, and otherwise the profile's, within the tower's cap.
pub fn entering_hero(data: &Data, profile: &Profile, tower: &TowerData, pure: bool) -> Hero {
    let par = Hero::par(data, tower);
    if pure || tower.entry_hero() == EntryHero::Par {
        return par;
    }
    let mut hero = profile.hero(data);
    limit_food(data, profile, &mut hero);
    hero.cap(data, tower);
    if tower.entry_hero() == EntryHero::AtLeastPar {
        hero.raise_to(&par);
    }
    hero
}

/// Leaves at home the food that is no use in a run, and what the lunchbox cannot hold.
fn limit_food(data: &Data, profile: &Profile, hero: &mut Hero) {
    let room = data.home().map_or(0, |home| home.lunchbox);
    for (food, count) in profile.owned(data, Keep::Food) {
        hero.bag.add(food.id, if food.is_usable() { count.min(room) } else { 0 } - count);
    }
}

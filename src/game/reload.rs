//! Meeting changed data: renamed ids, a new level, and in a jump-in new floors under the hero's feet.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Best, Game, Haul, MapChanges, Origin, Run, State, identity};
use crate::content::{Data, Def, FloorTemplateData, SlotData, Stat, StatBlock, TowerData};
use crate::rules::{self, FloorSource, Hero, Layout, Level, WorldState};
use crate::worldgen::{self, SegmentId, TowerGenerator};
use crate::xdata::{Change, DefKind, Edit, Id};

/// What became of edits to the layout of floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relayout {
    /// The floors under the hero stay, and the edits show from the next segment.
    Deferred,
    /// The floors of a jump-in were laid out again.
    Applied,
}

impl Game {
    /// Swaps the data. The state stays as it is, so that a later edit can undo a wrong one;
    /// only when `live`, as in a jump-in, are the run's floors laid out again.
    pub fn reload(&mut self, data: Arc<Data>, changes: &[Change], live: bool) -> Option<Relayout> {
        let (asking, layout) = (self.home.asking, self.level.layout.clone());
        let is_redrawn =
            changes.iter().any(|change| moves_entities(change) || live && edits_triggers(change));
        let relayout = self.state.run.as_mut().filter(|_| is_redrawn).map(|run| {
            match live.then(|| run.redraw(&data)).flatten() {
                Some(layout) => {
                    run.move_to(&self.level, &Level::new(data.clone(), layout), changes);
                    Relayout::Applied
                }
                None => Relayout::Deferred,
            }
        });
        if let Some(run) = self.state.run.as_mut().filter(|_| live) {
            run.follow_par(&self.level.data, &data);
        }
        let (old, before_loss) = (self.level.clone(), self.before_loss.take());
        self.rebuild_level(data);
        self.before_loss = before_loss;
        // A villager's question stays open, unless the village itself has changed.
        let asking = asking.filter(|_| layout == self.level.layout);
        self.home.asking = asking.and_then(|site| identity::follow_trigger(&old, &self.level, site));
        relayout
    }
}

/// Whether a change can alter what stands where. The rest of these kinds is read as the hero plays.
fn moves_entities(change: &Change) -> bool {
    let field = match &change.edit {
        Edit::Field { field, .. } => field.split('.').next(),
        Edit::Added | Edit::Removed => None,
    };
    let is_read_live = |field: &str| {
        field.ends_with("-curve")
            || field.ends_with("-mogu")
            || ["score", "floor-points", "route"].contains(&field)
    };
    [FloorTemplateData::KIND, TowerData::KIND, SlotData::KIND].contains(&change.kind)
        && change.affects_rules
        && !field.is_some_and(is_read_live)
}

fn edits_triggers(change: &Change) -> bool {
    change.kind == FloorTemplateData::KIND
        && matches!(&change.edit, Edit::Field { field, .. } if field == "trigger")
}

impl Run {
    /// The present segment as the data draws it now.
    fn redraw(&mut self, data: &Arc<Data>) -> Option<Arc<Layout>> {
        match &mut self.origin {
            Origin::Template(id) => Some(worldgen::preview(data, data.get(*id)?, self.seed).into()),
            &mut Origin::Cave(cave) => {
                let here = SegmentId { first: self.layout.first, cloud: self.layout.cloud };
                Some(worldgen::cave_level(data, cave, self.seed, here).ok()?.into())
            }
            Origin::Tower(par_progress) => {
                let (mut generator, tower) = (par_progress.start(data), data.get(par_progress.before.tower)?);
                let layout = generator.sketch(data).ok()?;
                par_progress.after.next = generator.next.next(data, tower);
                // Fixed floors need no proof to be shown, and looking for one could stall the window.
                let floors = layout.first..=layout.number(layout.last());
                if floors.into_iter().all(|floor| tower.fixed_template(floor).is_some()) {
                    return Some(layout.into());
                }
                Some(generator.advance(data).ok()?.layout)
            }
        }
    }

    /// Changes the hero of a jump-in by as much as an edit has changed the par hero.
    fn follow_par(&mut self, old: &Data, new: &Data) {
        let tower = self.tower().and_then(|tower| old.get(tower).zip(new.get(tower)));
        let (was, is) = tower.map_or_else(
            || (Hero::new(old), Hero::new(new)),
            |(was, is)| (Hero::par(old, was), Hero::par(new, is)),
        );
        let stats = StatBlock::STATS.into_iter().chain([Stat::Hp, Stat::Mp]);
        let edited: Vec<_> = stats.filter(|&stat| was[stat] != is[stat]).collect();
        self.history.revise(|state| {
            let mut state = (!edited.is_empty()).then(|| state.clone())?;
            for &stat in &edited {
                state.hero[stat] =
                    state.hero[stat].saturating_add(is[stat] - was[stat]).max((stat == Stat::Hp).into());
            }
            Some(state)
        });
    }

    /// Carries every recorded state over to another layout. Edited triggers can fire again.
    fn move_to(&mut self, old: &Level, new: &Level, changes: &[Change]) {
        let edited: Vec<_> = changes
            .iter()
            .filter(|change| edits_triggers(change))
            .map(|change| FloorSource::Template(Id::new(change.id)))
            .collect();
        let is_kept = |floor: u16| !edited.contains(&old.layout.floor(floor).source);
        self.history.revise(|state| {
            // A cave level that is dug anew has nothing in common with the old.
            if new.mode.cave().is_some() {
                return (new.layout != old.layout).then(|| rules::begin(new, state.hero.clone(), None));
            }
            let mut changes = MapChanges::default();
            changes.record(old, state);
            changes.overrides.retain(|one| one.trigger().is_none_or(|trigger| is_kept(trigger.floor)));
            let mut moved = WorldState { asking: None, ..state.clone() };
            changes.restore(new, &mut moved);
            Some(moved)
        });
        self.layout = new.layout.clone();
    }
}

impl State {
    /// Spells every id as the data does today. Ids that it does not know stay, for when they come back.
    pub(super) fn follow_renames(&mut self, data: &Data) {
        let profile = &mut self.profile;
        profile.home.follow_renames(data);
        profile.away.follow_renames(data);
        rekey(
            &mut profile.training,
            |offer| current(data, offer),
            |all, times| *all = all.saturating_add(times),
        );
        rekey(&mut profile.best, |tower| current(data, tower), Best::merge);
        let keep_most = |most: &mut Haul, other| *most = most.zip(&other, i64::max);
        rekey(&mut profile.ledger, |(tower, seed)| (current(data, tower), seed), keep_most);
        let mut hauls: Vec<_> = profile.ledger.values_mut().chain([&mut profile.purse]).collect();
        if let Some(result) = &mut profile.last_run {
            result.tower = result.tower.map(|tower| current(data, tower));
            hauls.push(&mut result.paid);
        }
        if let Some(Run { origin, history, account, .. }) = &mut self.run {
            hauls.extend([&mut account.brought, &mut account.earlier, &mut account.earned]);
            history.revise(|state| Some(WorldState { hero: renamed(data, &state.hero)?, ..state.clone() }));
            if let Origin::Cave(cave) = origin {
                *cave = current(data, *cave);
            } else if let Origin::Tower(par_progress) = origin {
                [&mut par_progress.before, &mut par_progress.after]
                    .into_iter()
                    .for_each(|generator| rename_generator(data, generator));
            }
        }
        for haul in hauls {
            rekey(&mut haul.items, |item| current(data, item), |all, count| *all = all.saturating_add(count));
        }
    }
}

/// An id as it is spelt today, or as it is if the data does not know it.
pub(super) fn current<T: Def>(data: &Data, id: Id<T>) -> Id<T> {
    data.get(id).map_or(id, Def::id)
}

pub(super) fn rekey<K: Ord + Copy, V: Default>(
    map: &mut BTreeMap<K, V>,
    key: impl Fn(K) -> K,
    merge: impl Fn(&mut V, V),
) {
    for (old, value) in map.extract_if(.., |&old, _| key(old) != old).collect::<Vec<_>>() {
        merge(map.entry(key(old)).or_default(), value);
    }
}

fn rename_generator(data: &Data, generator: &mut TowerGenerator) {
    generator.tower = current(data, generator.tower);
    generator.last_template = generator.last_template.map(|template| current(data, template));
    if let Some(par) = renamed(data, &generator.par) {
        generator.par = par;
    }
}

/// The hero with today's ids, if any of its own are old.
fn renamed(data: &Data, hero: &Hero) -> Option<Hero> {
    let mut changed = None;
    for (item, count) in hero.bag.iter().filter(|&(item, _)| current(data, item) != item) {
        let bag = &mut changed.get_or_insert_with(|| hero.clone()).bag;
        bag.add(item, -count);
        bag.add(current(data, item), count);
    }
    for (offer, times) in hero.purchases().filter(|&(offer, _)| current(data, offer) != offer) {
        let (changed, today) = (changed.get_or_insert_with(|| hero.clone()), current(data, offer));
        changed.set_bought(offer, 0);
        changed.set_bought(today, changed.bought(today).saturating_add(times));
    }
    changed
}

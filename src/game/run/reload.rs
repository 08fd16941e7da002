//! A run under edited data: renamed ids, renumbered triggers, and in a jump-in floors that are laid out again.

use std::sync::Arc;

use super::origin::Origin;
use super::state::Run;
use super::vaults::follow_moved_doors;
use crate::content::{Data, FloorTemplateData, SlotData, Stat, StatBlock, TowerData};
use crate::game::identity::{MapChanges, TriggerOwner, current_id, with_current_ids};
use crate::game::profile::Home;
use crate::rules::{FloorSource, Hero, Layout, Level, Mode, Override, TriggerId, WorldState};
use crate::worldgen::TowerGenerator;
use crate::xdata::{Change, DefKind, Edit, Id};
use crate::{rules, worldgen};

/// What became of edits to the layout of floors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LayoutReload {
    /// The floors under the hero stay, and the edits show from the next segment.
    Deferred,
    /// The floors of a jump-in were laid out again.
    Applied,
}

/// Applies a designer's edits to a run on the level `old`. Only a jump-in, which is `live`, takes new floors and
/// par stats.
pub fn apply_edits(
    run: &mut Run,
    old: &Level,
    data: &Arc<Data>,
    changes: &[Change],
    live: bool,
) -> Option<LayoutReload> {
    let is_redrawn = changes.iter().any(|change| moves_entities(change) || live && edits_triggers(change));
    let layout_reload = is_redrawn.then(|| match live.then(|| redraw(run, data)).flatten() {
        Some(layout) => {
            move_to(run, old, &Level::new(data.clone(), layout), changes);
            LayoutReload::Applied
        }
        None => LayoutReload::Deferred,
    });
    if live {
        follow_par(run, &old.data, data);
    }
    layout_reload
}

/// Whether a change can alter what stands where. The other fields of these definitions take effect at once.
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

/// The present segment as the edited data lays it out.
fn redraw(run: &mut Run, data: &Arc<Data>) -> Option<Arc<Layout>> {
    match &mut run.origin {
        Origin::Template(id) => Some(worldgen::preview(data, data.get(*id)?, run.seed).into()),
        &mut Origin::Cave(cave) => {
            let here = run.segment_id();
            Some(worldgen::cave_level(data, cave, run.seed, here).ok()?.into())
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
fn follow_par(run: &mut Run, old: &Data, new: &Data) {
    let tower = run.tower().and_then(|tower| old.get(tower).zip(new.get(tower)));
    let (was, is) = tower.map_or_else(
        || (Hero::new(old), Hero::new(new)),
        |(was, is)| (Hero::par(old, was), Hero::par(new, is)),
    );
    let stats = StatBlock::STATS.into_iter().chain([Stat::Hp, Stat::Mp]);
    let edited: Vec<_> = stats.filter(|&stat| was[stat] != is[stat]).collect();
    run.history.replace_states(|state| {
        let mut state = (!edited.is_empty()).then(|| state.clone())?;
        for &stat in &edited {
            state.hero[stat] =
                state.hero[stat].saturating_add(is[stat] - was[stat]).max((stat == Stat::Hp).into());
        }
        Some(state)
    });
}

/// Carries every recorded state over to another layout. Edited triggers can fire again.
fn move_to(run: &mut Run, old: &Level, new: &Level, changes: &[Change]) {
    let edited: Vec<_> = changes
        .iter()
        .filter(|change| edits_triggers(change))
        .map(|change| FloorSource::Template(Id::new(change.id)))
        .collect();
    let is_kept = |floor: u16| !edited.contains(&old.layout.floor(floor).source);
    run.history.replace_states(|state| {
        // A cave level that is generated again has nothing in common with the old.
        if let Mode::Cave(_) = new.mode {
            return (new.layout != old.layout).then(|| rules::begin(new, state.hero.clone(), None));
        }
        let mut changes = MapChanges::default();
        changes.record(old, state);
        changes.overrides.retain(|one| one.trigger().is_none_or(|trigger| is_kept(trigger.floor)));
        let mut moved = WorldState { asking: None, ..state.clone() };
        changes.restore(new, &mut moved);
        Some(moved)
    });
    run.layout = new.layout.clone();
}

/// Brings what the run has recorded in line with the data that `level` was built from.
pub fn follow_edits(run: &mut Run, level: &Level, home: &mut Home) {
    let layout = &level.layout;
    let floors = (0..=layout.last()).map(|floor| TriggerOwner::of(level, floor, None));
    let people = level.roles().iter().map(|role| role.npc().map(TriggerOwner::Npc));
    let numbers = run.triggers.update(&level.data, floors.chain(people).flatten());
    if !numbers.is_unchanged() {
        let follow = |trigger_id: TriggerId| TriggerId {
            index: numbers.get(TriggerOwner::of(level, trigger_id.floor, trigger_id.npc), trigger_id.index),
            ..trigger_id
        };
        let follow_override = |mut one: Override| {
            if let Some(trigger) = one.trigger_mut() {
                *trigger = follow(*trigger);
            }
            one
        };
        run.history.replace_states(|state| {
            let overrides = state.overrides.iter().map(follow_override).collect();
            Some(WorldState { overrides, asking: state.asking.map(follow), ..state.clone() })
        });
    }
    run.earnings.track_temporary_items(&level.data, &run.history.current().hero);
    follow_moved_doors(run, level, home);
}

/// Spells every id in a run as the data does today.
pub fn follow_renames(run: &mut Run, data: &Data) {
    let Run { origin, history, earnings, .. } = run;
    for haul in [&mut earnings.brought, &mut earnings.earlier, &mut earnings.earned] {
        haul.follow_renames(data);
    }
    history.replace_states(|state| {
        Some(WorldState { hero: with_current_ids(data, &state.hero)?, ..state.clone() })
    });
    match origin {
        Origin::Tower(par_progress) => {
            rename_generator(data, &mut par_progress.before);
            rename_generator(data, &mut par_progress.after);
        }
        Origin::Cave(cave) => *cave = current_id(data, *cave),
        Origin::Template(_) => {}
    }
}

fn rename_generator(data: &Data, generator: &mut TowerGenerator) {
    generator.tower = current_id(data, generator.tower);
    generator.last_template = generator.last_template.map(|template| current_id(data, template));
    if let Some(par) = with_current_ids(data, &generator.par) {
        generator.par = par;
    }
}

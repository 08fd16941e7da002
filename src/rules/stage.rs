//! A layout joined to today's data: every thing resolved and scaled once, so that a step looks nothing up by name.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::cave::Bedrock;
use super::{Foe, Hero, Layout, Place, Plan, Progress, Round, Scale, Thing, ThingIx, What};
use crate::grid::{Dir, Grid, Pos};
use crate::xdata::defs::{ItemData, Moment, NpcData, ShopData, TileData, TowerData, Trait, Trigger};
use crate::xdata::{Chart, Data, Def, Id};

/// What a thing does.
#[derive(Clone, Debug)]
pub enum Role {
    /// Its definition is gone from the data. It does nothing, and is back when the definition is.
    Missing,
    /// A tile to walk on.
    Ground {
        one_way: Option<Dir>,
    },
    Block,
    Secret,
    Door(Id<ItemData>),
    Gate,
    Monster(Foe),
    Item {
        item: Id<ItemData>,
        one_of: bool,
    },
    Npc(Id<NpcData>),
    Shop(Id<ShopData>),
    Tower(Id<TowerData>),
    Warp(Place),
}

impl Role {
    /// Whether it counts as something left on the floor, for gates, `cleared` and `open`.
    pub fn stands(&self) -> bool {
        !matches!(self, Self::Missing | Self::Ground { .. } | Self::Warp(_))
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Cell {
    pub things: Range<u32>,
    pub wall: bool,
    /// A block, a gate or a one-way tile can be on it.
    pub hinders: bool,
    /// Some zone or pincer reaches it.
    pub hazard: bool,
    /// Some `enter` trigger covers it.
    pub watched: bool,
    /// One of those triggers can take HP.
    pub trapped: bool,
    /// Some villager's round crosses it.
    pub on_round: bool,
}

#[derive(Debug, Default)]
pub(super) struct Level {
    pub cells: Grid<Cell>,
    pub things: Range<ThingIx>,
    pub gates: Vec<ThingIx>,
    /// Each gate with each thing that keeps it shut.
    guards: Vec<(ThingIx, ThingIx)>,
    /// Monsters with a zone or pincer.
    pub hazards: Vec<ThingIx>,
    pub auras: Vec<(ThingIx, i64)>,
    pub triggers: Vec<Trigger>,
}

/// A segment ready to play. Build a new one when the data reloads; the [`Progress`] carries over.
pub struct Stage {
    pub data: Arc<Data>,
    pub layout: Arc<Layout>,
    roles: Vec<Role>,
    scales: Vec<Scale>,
    pub(super) levels: Vec<Level>,
    chart: Option<Arc<Chart>>,
    pub(super) rounds: Vec<Round>,
    pub(super) bedrock: OnceLock<Bedrock>,
}

impl Stage {
    pub fn new(data: Arc<Data>, layout: Arc<Layout>) -> Self {
        let tower = layout.tower.and_then(|tower| data.get(tower));
        let mut last = (None, Scale::NONE);
        let scale = |thing: &Thing| {
            if last.0 != thing.level {
                last = (
                    thing.level,
                    tower.zip(thing.level).map_or(Scale::NONE, |(tower, at)| Scale::on_floor(tower, at)),
                );
            }
            last.1
        };
        let scales: Vec<_> = layout.things.iter().map(scale).collect();
        let resolve = |(thing, &scale): (&Thing, _)| role(&data, &thing.what, scale).unwrap_or(Role::Missing);
        let roles = layout.things.iter().zip(&scales).map(resolve).collect();
        let chart = if let Plan::Map(map) = layout.floor(0).plan { data.chart(map).cloned() } else { None };
        let (levels, rounds, bedrock) = Default::default();
        let mut stage = Self { data, layout, roles, scales, levels, chart, rounds, bedrock };
        stage.levels = (0..=stage.layout.last()).map(|floor| stage.index_floor(floor)).collect();
        stage.plan_rounds();
        stage
    }

    /// The scenery, if this is a map.
    #[inline]
    pub fn scenery(&self) -> Option<&Arc<Chart>> {
        self.chart.as_ref()
    }

    #[inline]
    pub fn thing(&self, thing: ThingIx) -> &Thing {
        &self.layout.things[thing]
    }

    #[inline]
    pub fn role(&self, thing: ThingIx) -> &Role {
        &self.roles[thing]
    }

    pub fn scale(&self, thing: ThingIx) -> Scale {
        self.scales[thing]
    }

    /// The things that a cell can ever hold, but for villagers on their rounds.
    #[inline]
    pub fn things_ever_at(&self, place: Place) -> Range<ThingIx> {
        self.cell(place).map_or(0..0, |cell| cell.things.start as usize..cell.things.end as usize)
    }

    /// The things on a cell now, the tile first, but for villagers on their rounds.
    #[inline]
    pub(super) fn fixtures_at(&self, progress: &Progress, place: Place) -> impl Iterator<Item = ThingIx> {
        self.things_ever_at(place).filter(|&thing| progress.present.contains(thing))
    }

    /// The things on a cell now, the tile first.
    #[inline]
    pub fn things_at(&self, progress: &Progress, place: Place) -> impl Iterator<Item = ThingIx> {
        self.fixtures_at(progress, place).chain(self.walker_at(progress, place))
    }

    /// The things on a floor now.
    pub fn things_on(&self, progress: &Progress, floor: u16) -> impl Iterator<Item = ThingIx> {
        self.level(floor).things.clone().filter(|&thing| progress.present.contains(thing))
    }

    /// Whether a cell is a drawn wall that still stands. The edge of the map blocks like one.
    #[inline]
    pub fn is_wall(&self, progress: &Progress, place: Place) -> bool {
        self.cell(place).is_none_or(|cell| cell.wall && !progress.is_dug(place))
    }

    /// The monster that a thing is, under the auras of its floor's other monsters.
    #[inline]
    pub fn foe(&self, progress: &Progress, thing: ThingIx) -> Option<Cow<'_, Foe>> {
        let Role::Monster(foe) = self.role(thing) else { return None };
        let auras = self.level(self.thing(thing).place.floor).auras.iter();
        let others = auras.filter(|&&(source, _)| source != thing && progress.present.contains(source));
        Some(match others.map(|&(_, share)| share).sum() {
            0 => Cow::Borrowed(foe),
            share => Cow::Owned(foe.strengthened(share)),
        })
    }

    /// Whether nothing marked with one of these characters is left on a floor.
    pub fn is_cleared(&self, progress: &Progress, floor: u16, marks: &str) -> bool {
        !self
            .things_on(progress, floor)
            .any(|thing| marks.contains(self.thing(thing).mark) && self.role(thing).stands())
    }

    /// Whether a thing is an `only-if-needed` item that would change nothing, and so stays on the floor.
    #[inline]
    pub fn is_unneeded(&self, hero: &Hero, thing: ThingIx) -> bool {
        let Role::Item { item, .. } = *self.role(thing) else { return false };
        if !self.data.get(item).is_some_and(|item| item.only_if_needed) {
            return false;
        }
        let mut after = hero.clone();
        after.receive(&self.data, item, 1, self.scale(thing), &mut |_, _| {});
        after == *hero
    }

    /// Whether a gate's guards are all gone.
    pub fn is_unguarded(&self, progress: &Progress, gate: ThingIx) -> bool {
        let guards = &self.level(self.thing(gate).place.floor).guards;
        !guards.iter().any(|&(kept, guard)| kept == gate && progress.present.contains(guard))
    }

    /// Whether a thing guards a gate, or has a zone, pincer or aura.
    #[inline]
    pub fn affects_others(&self, thing: ThingIx) -> bool {
        let level = self.level(self.thing(thing).place.floor);
        level.hazards.contains(&thing)
            || level.auras.iter().any(|&(source, _)| source == thing)
            || level.guards.iter().any(|&(_, guard)| guard == thing)
    }

    /// The triggers of a floor's template.
    pub fn triggers(&self, floor: u16) -> &[Trigger] {
        &self.level(floor).triggers
    }

    /// Whether a zone, a pincer or an `enter` trigger can ever reach a cell.
    #[inline]
    pub fn is_covered(&self, place: Place) -> bool {
        self.cell(place).is_some_and(|cell| cell.hazard || cell.watched)
    }

    /// Whether a progress, say one from a file, belongs to a segment of this shape.
    pub fn fits(&self, progress: &Progress) -> bool {
        let site = |site: super::Site| {
            site.floor <= self.layout.last() && site.npc.is_none_or(|npc| npc < self.roles.len())
        };
        self.layout.contains(progress.at)
            && progress.present.words().len() == self.roles.len().div_ceil(64)
            && progress.visited.words().len() == self.levels.len().div_ceil(64)
            && progress.asking.is_none_or(site)
    }

    #[inline]
    pub(super) fn level(&self, floor: u16) -> &Level {
        &self.levels[usize::from(floor)]
    }

    #[inline]
    pub(super) fn cell(&self, place: Place) -> Option<&Cell> {
        self.level(place.floor).cells.get(place.pos)
    }

    fn index_floor(&self, index: u16) -> Level {
        let (floor, all) = (self.layout.floor(index), &self.layout.things);
        let things = all.partition_point(|thing| thing.place.floor < index)
            ..all.partition_point(|thing| thing.place.floor <= index);
        let triggers = match floor.plan {
            Plan::Template(id) => {
                self.data.get(id).map(|template| template.trigger.clone()).unwrap_or_default()
            }
            Plan::Map(_) | Plan::Cave(_) => Vec::new(),
        };
        let watch = |cell: &mut Cell, mark: char| {
            let covers = |trigger: &&Trigger| trigger.at.as_deref().is_none_or(|at| at.contains(mark));
            for trigger in triggers.iter().filter(|trigger| trigger.on == Moment::Enter).filter(covers) {
                cell.watched = true;
                cell.trapped |= trigger.steps.iter().any(|step| step.hp_change() < 0);
            }
        };
        let cells = floor.marks.map(|&mark| {
            let mut cell = Cell { wall: mark == '#', ..Cell::default() };
            watch(&mut cell, mark);
            cell
        });
        let mut level = Level { cells, things: things.clone(), ..Level::default() };
        for thing in things {
            let Thing { place, mark, .. } = all[thing];
            let cell = &mut level.cells[place.pos];
            cell.things =
                if cell.things.is_empty() { thing as u32 } else { cell.things.start }..thing as u32 + 1;
            watch(cell, mark);
            cell.hinders |=
                matches!(self.role(thing), Role::Block | Role::Gate | Role::Ground { one_way: Some(_) });
            match (self.role(thing), &all[thing].what) {
                (_, What::Gate { guards, .. }) => {
                    let keeps =
                        |&other: &ThingIx| guards.contains(all[other].mark) && self.role(other).stands();
                    level.gates.push(thing);
                    level.guards.extend(level.things.clone().filter(keeps).map(|guard| (thing, guard)));
                }
                (Role::Monster(foe), _) => level.index_monster(thing, place, foe),
                _ => {}
            }
        }
        Level { triggers, ..level }
    }
}

impl Level {
    fn index_monster(&mut self, thing: ThingIx, place: Place, foe: &Foe) {
        let mut reach = 0;
        for &rule in &foe.traits {
            match rule {
                Trait::Zone { range, .. } => reach = reach.max(range),
                Trait::Pincer { .. } => reach = reach.max(1),
                Trait::Aura { percent } => self.auras.push((thing, percent)),
                _ => {}
            }
        }
        if reach > 0 {
            self.hazards.push(thing);
            let near = |at: i16| at.saturating_sub(reach as i16)..=at.saturating_add(reach as i16);
            let square = near(place.pos.y).flat_map(|y| near(place.pos.x).map(move |x| Pos::new(x, y)));
            for pos in square.filter(|pos| pos.distance(place.pos) <= reach.into()) {
                self.cells.get_mut(pos).into_iter().for_each(|cell| cell.hazard = true);
            }
        }
    }
}

fn role(data: &Data, what: &What, scale: Scale) -> Option<Role> {
    /// The id as it is spelt today, if the definition has been renamed.
    fn current<T: Def>(data: &Data, id: Id<T>) -> Option<Id<T>> {
        data.get(id).map(Def::id)
    }
    Some(match *what {
        What::Wall => Role::Block,
        What::Secret => Role::Secret,
        What::Tile(id) => match *data.get(id)? {
            TileData { key: Some(key), .. } => Role::Door(key),
            TileData { solid: true, .. } => Role::Block,
            TileData { one_way, .. } => Role::Ground { one_way },
        },
        What::Gate { .. } => Role::Gate,
        What::Monster(id) => Role::Monster(Foe::new(data.get(id)?, scale)),
        What::Item(id) => Role::Item { item: current(data, id)?, one_of: false },
        What::OneOf(id) => Role::Item { item: current(data, id)?, one_of: true },
        What::Npc(id) => Role::Npc(current(data, id)?),
        What::Shop(id) => Role::Shop(current(data, id)?),
        What::Tower(id) => Role::Tower(current(data, id)?),
        What::Warp(to) => Role::Warp(to),
    })
}

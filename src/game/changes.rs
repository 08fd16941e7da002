//! What play has done to a layout, by place rather than by index, so that it carries over to an edited one.

use std::collections::{BTreeMap, BTreeSet};

use super::identity::{KnownEntities, KnownTriggers, MapEntityId, TriggerOwner};
use crate::rules::{Bits, EntityId, Layout, Level, Notes, Place, TriggerId, Walkability, WorldState};

/// A trigger, named by where its owner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MapTriggerId {
    pub floor: u16,
    pub npc: Option<MapEntityId>,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct MapChanges {
    /// Where the hero stands; `None` before the first step.
    pub at: Option<Place>,
    /// The entities that have gone, or appeared.
    pub toggled: BTreeSet<MapEntityId>,
    pub fired: BTreeSet<MapTriggerId>,
    pub answered: BTreeSet<MapTriggerId>,
    pub dug: BTreeSet<Place>,
    /// How many seconds into its round each villager is.
    pub strides: BTreeMap<MapEntityId, u32>,
    /// What the spots above stood for when they were recorded.
    pub entities: KnownEntities,
    /// The triggers that the cues above name by number.
    pub triggers: KnownTriggers,
}

fn spot(layout: &Layout, entity: EntityId) -> MapEntityId {
    let (place, mark) = (layout.entities[entity].place, layout.entities[entity].mark);
    let below = layout.entities[..entity].iter().rev().take_while(|other| other.place == place);
    MapEntityId { place, mark, layer: below.filter(|other| other.mark == mark).count() as u8 }
}

fn entity(level: &Level, wanted: MapEntityId) -> Option<EntityId> {
    let entities = &level.layout.entities;
    let from = entities.partition_point(|entity| entity.place < wanted.place);
    (from..entities.len())
        .take_while(|&entity| entities[entity].place == wanted.place)
        .find(|&entity| spot(&level.layout, entity) == wanted)
}

impl MapChanges {
    /// Notes a world state. Traces of entities that this layout lacks are kept, for when they come back.
    pub(super) fn record(&mut self, level: &Level, world: &WorldState) {
        let layout = &level.layout;
        self.at = Some(world.at);
        self.toggled.retain(|&spot| entity(level, spot).is_none());
        let toggled = |&entity: &EntityId| world.present.contains(entity) == layout.entities[entity].hidden;
        self.toggled.extend((0..layout.entities.len()).filter(toggled).map(|entity| spot(layout, entity)));
        if let Some(notes) = &world.notes {
            let trigger_id = |&TriggerId { floor, npc, index }: &TriggerId| MapTriggerId {
                floor,
                npc: npc.map(|npc| spot(layout, npc)),
                index,
            };
            self.fired.extend(notes.fired.iter().map(trigger_id));
            self.answered.extend(notes.answered.iter().map(trigger_id));
            self.dug.extend(&notes.dug);
        }
    }

    /// Moves each trace to where its entity or trigger is in today's data, and notes how they all stand now.
    pub(super) fn follow_edits(&mut self, level: &Level) {
        let layout = &level.layout;
        let placed =
            || (0..layout.entities.len()).map(|entity| (spot(layout, entity), &layout.entities[entity]));
        let moves = self.entities.update(&level.data, placed);
        let moved = |spot: MapEntityId| moves.get(&spot).copied().unwrap_or(spot);
        self.toggled = self.toggled.iter().copied().map(moved).collect();
        self.strides = self.strides.iter().map(|(&spot, &stride)| (moved(spot), stride)).collect();

        let speakers: BTreeSet<_> = self
            .fired
            .iter()
            .chain(&self.answered)
            .filter_map(|trigger_id| trigger_id.npc.map(moved))
            .collect();
        let traced = speakers.iter().chain(&self.toggled);
        self.entities.add(traced.filter_map(|&spot| Some(&layout.entities[entity(level, spot)?])), placed);

        let owner = |spot| self.entities.npc_at(spot).map(TriggerOwner::Npc);
        let numbers = self.triggers.update(&level.data, speakers.iter().copied().filter_map(owner));
        for trigger_ids in [&mut self.fired, &mut self.answered] {
            let follow = |trigger_id: &MapTriggerId| {
                let npc = trigger_id.npc.map(moved);
                MapTriggerId { npc, index: numbers.get(npc.and_then(owner), trigger_id.index), ..*trigger_id }
            };
            *trigger_ids = trigger_ids.iter().map(follow).collect();
        }
    }

    pub(super) fn record_strides(&mut self, level: &Level, world: &WorldState) {
        let strides = world.notes.iter().flat_map(|notes| &notes.strides);
        self.strides = strides.map(|(&walker, &stride)| (spot(&level.layout, walker), stride)).collect();
    }

    /// Lays the traces on a level. The hero keeps the cell if it can still be stood on, or else takes the nearest.
    pub(super) fn restore(&self, level: &Level, world: &mut WorldState) {
        let layout = &level.layout;
        let toggled: BTreeSet<_> = self.toggled.iter().filter_map(|&spot| entity(level, spot)).collect();
        let is_present = |entity: &EntityId| toggled.contains(entity) == layout.entities[*entity].hidden;
        world.present = Bits::of(layout.entities.len(), (0..layout.entities.len()).filter(is_present));
        let site = |&MapTriggerId { floor, npc, index }: &MapTriggerId| {
            let npc = npc.map_or(Some(None), |npc| entity(level, npc).map(Some))?;
            Some(TriggerId { floor, npc, index })
        };
        let notes = Notes {
            fired: self.fired.iter().filter_map(site).collect(),
            answered: self.answered.iter().filter_map(site).collect(),
            dug: self.dug.clone(),
            strides: self
                .strides
                .iter()
                .filter_map(|(&spot, &stride)| Some((entity(level, spot)?, stride)))
                .collect(),
        };
        world.notes = (notes != Notes::default()).then(|| notes.into());
        world.at = self.at.and_then(|at| foothold(level, world, at)).unwrap_or(layout.start());
        world.visited = Bits::of(layout.floors.len(), world.visited.iter().chain([world.at.floor.into()]));
    }
}

fn foothold(level: &Level, world: &WorldState, at: Place) -> Option<Place> {
    let floor = level.layout.floors.get(usize::from(at.floor))?;
    if !matches!(level.walkability(world, at), Walkability::Blocked | Walkability::Target) {
        return Some(at);
    }
    let clear =
        floor.marks.positions().filter(|&pos| level.walkability(world, at.at(pos)) == Walkability::Clear);
    clear.min_by_key(|pos| pos.distance(at.pos)).map(|pos| at.at(pos))
}

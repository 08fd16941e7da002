//! What play has done to a layout, by place rather than by index, so that it carries over to an edited one.

use std::collections::{BTreeMap, BTreeSet};

use super::identity::{KnownThings, KnownTriggers, Spot, TriggerOwner};
use crate::rules::{Bits, Footing, Layout, Notes, Place, Progress, Site, Stage, ThingIx};

/// A trigger, named by where its owner stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cue {
    pub floor: u16,
    pub npc: Option<Spot>,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Traces {
    /// Where the hero stands; `None` before the first step.
    pub at: Option<Place>,
    /// The things that have gone, or appeared.
    pub toggled: BTreeSet<Spot>,
    pub fired: BTreeSet<Cue>,
    pub answered: BTreeSet<Cue>,
    pub dug: BTreeSet<Place>,
    /// How many seconds into its round each villager is.
    pub strides: BTreeMap<Spot, u32>,
    /// What the spots above stood for when they were recorded.
    pub things: KnownThings,
    /// The triggers that the cues above name by number.
    pub triggers: KnownTriggers,
}

fn spot(layout: &Layout, thing: ThingIx) -> Spot {
    let (place, mark) = (layout.things[thing].place, layout.things[thing].mark);
    let below = layout.things[..thing].iter().rev().take_while(|other| other.place == place);
    Spot { place, mark, layer: below.filter(|other| other.mark == mark).count() as u8 }
}

fn thing(stage: &Stage, wanted: Spot) -> Option<ThingIx> {
    let things = &stage.layout.things;
    let from = things.partition_point(|thing| thing.place < wanted.place);
    (from..things.len())
        .take_while(|&thing| things[thing].place == wanted.place)
        .find(|&thing| spot(&stage.layout, thing) == wanted)
}

impl Traces {
    /// Notes a progress. Traces of things that this layout lacks are kept, for when they come back.
    pub(super) fn record(&mut self, stage: &Stage, now: &Progress) {
        let layout = &stage.layout;
        self.at = Some(now.at);
        self.toggled.retain(|&spot| thing(stage, spot).is_none());
        let toggled = |&thing: &ThingIx| now.present.contains(thing) == layout.things[thing].dormant;
        self.toggled.extend((0..layout.things.len()).filter(toggled).map(|thing| spot(layout, thing)));
        if let Some(notes) = &now.notes {
            let cue = |&Site { floor, npc, index }: &Site| Cue {
                floor,
                npc: npc.map(|npc| spot(layout, npc)),
                index,
            };
            self.fired.extend(notes.fired.iter().map(cue));
            self.answered.extend(notes.answered.iter().map(cue));
            self.dug.extend(&notes.dug);
        }
    }

    /// Moves each trace to where its thing or trigger is in today's data, and notes how they all stand now.
    pub(super) fn follow_edits(&mut self, stage: &Stage) {
        let layout = &stage.layout;
        let placed = || (0..layout.things.len()).map(|thing| (spot(layout, thing), &layout.things[thing]));
        let moves = self.things.update(&stage.data, placed);
        let moved = |spot: Spot| moves.get(&spot).copied().unwrap_or(spot);
        self.toggled = self.toggled.iter().copied().map(moved).collect();
        self.strides = self.strides.iter().map(|(&spot, &stride)| (moved(spot), stride)).collect();

        let speakers: BTreeSet<_> =
            self.fired.iter().chain(&self.answered).filter_map(|cue| cue.npc.map(moved)).collect();
        let traced = speakers.iter().chain(&self.toggled);
        self.things.add(traced.filter_map(|&spot| Some(&layout.things[thing(stage, spot)?])), placed);

        let owner = |spot| self.things.npc_at(spot).map(TriggerOwner::Npc);
        let numbers = self.triggers.update(&stage.data, speakers.iter().copied().filter_map(owner));
        for cues in [&mut self.fired, &mut self.answered] {
            let follow = |cue: &Cue| {
                let npc = cue.npc.map(moved);
                Cue { npc, index: numbers.get(npc.and_then(owner), cue.index), ..*cue }
            };
            *cues = cues.iter().map(follow).collect();
        }
    }

    pub(super) fn record_strides(&mut self, stage: &Stage, now: &Progress) {
        let strides = now.notes.iter().flat_map(|notes| &notes.strides);
        self.strides = strides.map(|(&walker, &stride)| (spot(&stage.layout, walker), stride)).collect();
    }

    /// Lays the traces on a stage. The hero keeps the cell if it can still be stood on, or else takes the nearest.
    pub(super) fn restore(&self, stage: &Stage, now: &mut Progress) {
        let layout = &stage.layout;
        let toggled: BTreeSet<_> = self.toggled.iter().filter_map(|&spot| thing(stage, spot)).collect();
        let is_present = |thing: &ThingIx| toggled.contains(thing) == layout.things[*thing].dormant;
        now.present = Bits::of(layout.things.len(), (0..layout.things.len()).filter(is_present));
        let site = |&Cue { floor, npc, index }: &Cue| {
            let npc = npc.map_or(Some(None), |npc| thing(stage, npc).map(Some))?;
            Some(Site { floor, npc, index })
        };
        let notes = Notes {
            fired: self.fired.iter().filter_map(site).collect(),
            answered: self.answered.iter().filter_map(site).collect(),
            dug: self.dug.clone(),
            strides: self
                .strides
                .iter()
                .filter_map(|(&spot, &stride)| Some((thing(stage, spot)?, stride)))
                .collect(),
        };
        now.notes = (notes != Notes::default()).then(|| notes.into());
        now.at = self.at.and_then(|at| foothold(stage, now, at)).unwrap_or(layout.start());
        now.visited = Bits::of(layout.floors.len(), now.visited.iter().chain([now.at.floor.into()]));
    }
}

fn foothold(stage: &Stage, now: &Progress, at: Place) -> Option<Place> {
    let floor = stage.layout.floors.get(usize::from(at.floor))?;
    if !matches!(stage.footing(now, at), Footing::Blocked | Footing::Target) {
        return Some(at);
    }
    let clear = floor.marks.positions().filter(|&pos| stage.footing(now, at.at(pos)) == Footing::Clear);
    clear.min_by_key(|pos| pos.distance(at.pos)).map(|pos| at.at(pos))
}

//! The triggers that a save knows, and how they are matched to those in today's data.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::signature::TriggerSignature;
use crate::content::{Data, FloorTemplateData, NpcData, Trigger};
use crate::rules::{EntityId, FloorSource, Level, Role, TriggerId};
use crate::xdata::Id;

/// How many unmatched triggers an edited one is compared with, so that matching takes linear time.
const MAX_CANDIDATES: usize = 64;
/// The percentage of their parts that two triggers must share to be one that was edited and also moved.
const MOVED_SIMILARITY: usize = 80;

/// A definition that has a list of triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TriggerOwner {
    Template(Id<FloorTemplateData>),
    Npc(Id<NpcData>),
}

impl TriggerOwner {
    /// The owner of an NPC's triggers, or with no NPC of a floor's.
    pub(in crate::game) fn of(level: &Level, floor: u16, npc: Option<EntityId>) -> Option<Self> {
        let owner = match (npc.map(|npc| level.role(npc)), level.layout.floor(floor).source) {
            (Some(&Role::Npc(npc)), _) => Self::Npc(npc),
            (None, FloorSource::Template(template)) => Self::Template(template),
            _ => return None,
        };
        Some(owner.resolve(&level.data)?.0)
    }

    /// The owner as it is spelt today, and its triggers.
    fn resolve(self, data: &Data) -> Option<(Self, &[Trigger])> {
        match self {
            Self::Template(id) => data.get(id).map(|floor| (Self::Template(floor.id), &floor.trigger[..])),
            Self::Npc(id) => data.get(id).map(|npc| (Self::Npc(npc.id), &npc.trigger[..])),
        }
    }
}

/// Each owner's triggers in today's order, and after them those that have gone, in case they come back.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownTriggers(pub BTreeMap<TriggerOwner, Vec<TriggerSignature>>);

/// The new number of each trigger, for the owners whose triggers have changed places.
pub struct Renumbering(BTreeMap<TriggerOwner, Vec<usize>>);

impl Renumbering {
    pub fn is_unchanged(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, owner: Option<TriggerOwner>, old: usize) -> usize {
        owner.and_then(|owner| self.0.get(&owner)?.get(old).copied()).unwrap_or(old)
    }
}

impl KnownTriggers {
    /// Records today's triggers of some owners. An owner that was not known keeps its numbers.
    pub fn update(&mut self, data: &Data, owners: impl IntoIterator<Item = TriggerOwner>) -> Renumbering {
        let today = |owner: TriggerOwner| owner.resolve(data).map_or(owner, |(today, _)| today);
        self.0 =
            std::mem::take(&mut self.0).into_iter().map(|(owner, known)| (today(owner), known)).collect();
        let mut renumbering = BTreeMap::new();
        let owners: BTreeSet<_> = owners.into_iter().collect();
        for (owner, triggers) in owners.into_iter().filter_map(|owner| owner.resolve(data)) {
            let old = self.0.remove(&owner).unwrap_or_default();
            let mut new: Vec<_> = triggers.iter().map(TriggerSignature::of).collect();
            let mut numbers = Vec::new();
            for (matched, signature) in matches(&old, &new).into_iter().zip(old) {
                numbers.push(matched.unwrap_or(new.len()));
                new.extend(matched.is_none().then_some(signature));
            }
            if !numbers.iter().copied().eq(0..numbers.len()) {
                renumbering.insert(owner, numbers);
            }
            self.0.extend((!new.is_empty()).then_some((owner, new)));
        }
        Renumbering(renumbering)
    }
}

/// For each old trigger, the new one that it has become. Unchanged triggers pair off first, in order, then those
/// whose steps were edited, and last those whose moment or cells were.
fn matches(old: &[TriggerSignature], new: &[TriggerSignature]) -> Vec<Option<usize>> {
    let mut matching = Matching { old, new, found: vec![None; old.len()], is_taken: vec![false; new.len()] };
    matching.pair(|signature| (signature.cause, &signature.parts), 0);
    matching.pair(|signature| signature.cause, 1);
    matching.pair(|signature| &signature.parts, 0);
    matching.pair(|_| (), MOVED_SIMILARITY);
    matching.found
}

struct Matching<'a> {
    old: &'a [TriggerSignature],
    new: &'a [TriggerSignature],
    found: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl<'a> Matching<'a> {
    /// Pairs unmatched triggers that have the same key and at least some similarity, the most alike first.
    fn pair<K: Ord>(&mut self, key: impl Fn(&'a TriggerSignature) -> K, least: usize) {
        let mut groups: BTreeMap<K, [Vec<usize>; 2]> = BTreeMap::new();
        for old in (0..self.old.len()).filter(|&old| self.found[old].is_none()) {
            groups.entry(key(&self.old[old])).or_default()[0].push(old);
        }
        for new in (0..self.new.len()).filter(|&new| !self.is_taken[new]) {
            groups.entry(key(&self.new[new])).or_default()[1].push(new);
        }
        let mut pairs = Vec::new();
        for [old_group, new_group] in groups.values() {
            for (rank, &old) in old_group.iter().enumerate() {
                let near =
                    new_group.iter().skip(rank.saturating_sub(MAX_CANDIDATES / 2)).take(MAX_CANDIDATES);
                pairs.extend(near.map(|&new| (Reverse(self.old[old].similarity(&self.new[new])), old, new)));
            }
        }
        pairs.sort_unstable();
        for (Reverse(similarity), old, new) in pairs {
            if similarity >= least && self.found[old].is_none() && !self.is_taken[new] {
                (self.found[old], self.is_taken[new]) = (Some(new), true);
            }
        }
    }
}

/// Where a trigger of `old` is on `new`, which has the same layout and edited data.
pub fn follow_trigger(old: &Level, new: &Level, trigger_id: TriggerId) -> Option<TriggerId> {
    let mut known = KnownTriggers::default();
    known.update(&old.data, TriggerOwner::of(old, trigger_id.floor, trigger_id.npc));
    let owner = TriggerOwner::of(new, trigger_id.floor, trigger_id.npc);
    let trigger_id =
        TriggerId { index: known.update(&new.data, owner).get(owner, trigger_id.index), ..trigger_id };
    new.trigger(trigger_id).map(|_| trigger_id)
}

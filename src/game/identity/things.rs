//! The things of a map that a save knows, and how they are found again once the map has been redrawn.

use std::collections::{BTreeMap, BTreeSet};

use crate::rules::{Place, Thing, What};
use crate::xdata::defs::NpcData;
use crate::xdata::{Data, Id};

/// A thing, named by where it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Spot {
    pub place: Place,
    pub mark: char,
    /// Counts the things with that mark on the cell, from 0: a tile, then what stands on it.
    pub layer: u8,
}

/// All the things of one kind on a map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Peers {
    pub what: What,
    pub dormant: bool,
    /// Where they stand, and where those that have been deleted stood.
    pub spots: BTreeSet<Spot>,
}

/// The kinds of thing of which the hero has used one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownThings(pub Vec<Peers>);

impl Peers {
    fn includes(&self, thing: &Thing) -> bool {
        self.what == thing.what && self.dormant == thing.dormant
    }

    fn spots_among<'a>(&self, placed: impl Iterator<Item = (Spot, &'a Thing)>) -> BTreeSet<Spot> {
        placed.filter(|(_, thing)| self.includes(thing)).map(|(spot, _)| spot).collect()
    }
}

impl KnownThings {
    /// Takes in where the known kinds stand today, and says which things have moved.
    pub fn update<'a, I: Iterator<Item = (Spot, &'a Thing)>>(
        &mut self,
        data: &Data,
        placed: impl Fn() -> I,
    ) -> BTreeMap<Spot, Spot> {
        let mut all_moves = BTreeMap::new();
        for peers in &mut self.0 {
            peers.what = peers.what.renamed(data);
            let today = peers.spots_among(placed());
            let moves = moves(&peers.spots, &today);
            peers.spots.retain(|spot| !moves.contains_key(spot));
            peers.spots.extend(today);
            all_moves.extend(moves);
        }
        all_moves
    }

    /// Comes to know the kinds of some things.
    pub fn add<'a, I: Iterator<Item = (Spot, &'a Thing)>>(
        &mut self,
        things: impl Iterator<Item = &'a Thing>,
        placed: impl Fn() -> I,
    ) {
        for thing in things {
            if !self.0.iter().any(|peers| peers.includes(thing)) {
                let peers =
                    Peers { what: thing.what.clone(), dormant: thing.dormant, spots: BTreeSet::new() };
                self.0.push(Peers { spots: peers.spots_among(placed()), ..peers });
            }
        }
    }

    pub fn npc_at(&self, spot: Spot) -> Option<Id<NpcData>> {
        self.0.iter().find_map(|peers| match peers.what {
            What::Npc(npc) if peers.spots.contains(&spot) => Some(npc),
            _ => None,
        })
    }
}

/// If all have shifted alike, as when a row is added to the map, each follows. Otherwise those that have not moved
/// stay, and the rest pair off in reading order.
fn moves(old: &BTreeSet<Spot>, new: &BTreeSet<Spot>) -> BTreeMap<Spot, Spot> {
    let shift = |(old, new): (&Spot, &Spot)| {
        (new.place.pos.x.wrapping_sub(old.place.pos.x), new.place.pos.y.wrapping_sub(old.place.pos.y))
    };
    let shifts: BTreeSet<_> = old.iter().zip(new).map(shift).collect();
    if old != new && old.len() == new.len() && shifts.len() == 1 {
        old.iter().copied().zip(new.iter().copied()).collect()
    } else {
        old.difference(new).copied().zip(new.difference(old).copied()).collect()
    }
}

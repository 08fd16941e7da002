//! How far a failed search got, and what stopped it.

use std::fmt;

use crate::grid::Pos;
use crate::rules::{Entity, EntityKind, Refusal};

/// The end of a search that found no route.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SearchFailure {
    /// The floor, by its number, and the cell where the way on is blocked.
    pub floor: u32,
    pub pos: Pos,
    /// What stands there.
    pub blocker: Option<Entity>,
    /// Why the hero who got furthest cannot pass. `None` if nothing in sight leads on.
    pub cause: Option<Refusal>,
    /// That hero's HP.
    pub hp: i64,
    /// No route exists. If false, the search only gave up.
    pub impossible: bool,
    /// A wider search would try nothing new.
    pub(super) searched_all: bool,
    /// How far it was from the goal, to compare with other searches of the segment.
    pub(super) distance: u32,
}

impl fmt::Display for SearchFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { floor, pos: Pos { x, y }, hp, .. } = self;
        let verdict = if self.impossible {
            "no route exists"
        } else {
            "the search gave up, so a route may still exist"
        };
        let obstacle = self.obstacle();
        write!(
            f,
            "{verdict}; the best try reached floor {floor} with {hp} HP and stopped at {x} {y}: {obstacle}"
        )
    }
}

impl SearchFailure {
    /// The outcome of a later search, but told from whichever of the two got further.
    pub(super) fn then(self, later: Self) -> Self {
        let searched_all = later.searched_all;
        Self { searched_all, ..if self.distance < later.distance { self } else { later } }
    }

    /// The verdict on a whole tower. Above the first segment only one way of arriving was searched, and another
    /// might bring the key or the flag that is missing.
    pub fn of_tower(self, is_first_segment: bool) -> Self {
        Self { impossible: self.impossible && is_first_segment, ..self }
    }

    /// What blocks the way, in words.
    pub fn obstacle(&self) -> String {
        match (self.cause, self.blocker.as_ref().map(|entity| &entity.kind)) {
            (None | Some(Refusal::Blocked), Some(EntityKind::Npc(npc))) => {
                format!("`{npc}` does not step aside")
            }
            (None | Some(Refusal::Blocked), Some(EntityKind::Shop(shop))) => {
                format!("the shop `{shop}` is in the way")
            }
            (Some(Refusal::Blocked), Some(EntityKind::Tile(tile))) => {
                format!("no trigger opened this `{tile}`")
            }
            (Some(cause), _) => cause.to_string(),
            (None, _) => "nothing that the hero can do there leads on".into(),
        }
    }
}

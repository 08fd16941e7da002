//! What happens on a cave level, beyond the steps and pick-ups that towers have too.

use crate::content::MonsterData;
use crate::grid::Pos;
use crate::rules::world::{Creature, EntityId};
use crate::xdata::Id;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CaveEvent {
    /// The view as a turn leaves it. It comes before the turn's step, so that all can be shown moving at once.
    Seen(Box<CaveView>),
    /// The hero's blow.
    Struck {
        entity: EntityId,
        monster: Id<MonsterData>,
        at: Pos,
        damage: i64,
        ambush: bool,
    },
    /// A monster's blow, or its counter.
    Hit {
        entity: EntityId,
        monster: Id<MonsterData>,
        from: Pos,
        damage: i64,
    },
    Slain {
        entity: EntityId,
        monster: Id<MonsterData>,
        at: Pos,
    },
    /// A monster in view woke, or caught sight of the hero.
    Noticed(Id<MonsterData>),
    /// A blow put a monster to flight.
    Fled(Id<MonsterData>),
    /// Why exploring ended, or a walk was cut short.
    Stopped(Stop),
}

/// All that the hero sees at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaveView {
    pub cells: Vec<Pos>,
    /// Those in view, and the sleepers that are remembered.
    pub creatures: Vec<Creature>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// It came into view.
    Sighted(Id<MonsterData>),
    /// It is after the hero, or near enough to strike.
    Near(Id<MonsterData>),
    /// It stands on the only way on.
    InTheWay(Id<MonsterData>),
    /// Everything that can be reached has been seen, and everything harmless taken.
    Done,
}

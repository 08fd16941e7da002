//! The records `cave` and `cave_dice`: the monsters, the fog and the random generator of a cave level.

use std::sync::Arc;

use super::wire::{CaveCreature, CaveDice, CaveMood, CaveState};
use super::{Container, Damage, SaveLoadBinary};
use crate::game::{History, Run};
use crate::grid::{Grid, Pos, Ties};
use crate::rules::{Creature, Delve, Dice, Layout, Mood, Plan, Progress, Sight, What};

/// A cell's two bits are its index here.
const SIGHTS: [Sight; 3] = [Sight::Unknown, Sight::Remembered, Sight::Seen];

/// Adds the records, if the run is on a cave level.
pub(super) fn put(container: &mut Container, run: &Run) {
    if let Some(delve) = &run.history.now().cave {
        container.put(&delve.save_binary());
        container.put(&CaveDice { state: delve.dice.0 });
    }
}

/// Gives a run on a cave level what those records hold.
pub(super) fn restore(container: &mut Container, mut run: Run) -> Result<Run, Damage> {
    if let Plan::Cave(_) = run.layout.floor(0).plan {
        let dice = Dice(container.require::<CaveDice>()?.state);
        let delve = Delve::load_binary(container.require()?, (run.layout.clone(), dice));
        let cave = Some(delve.ok_or_else(Damage::of::<CaveState>)?.into());
        run.history = History::new(Progress { cave, ..run.history.now().clone() });
    }
    Ok(run)
}

impl SaveLoadBinary for Delve {
    type Template = CaveState;
    type Context = (Arc<Layout>, Dice);

    fn save_binary(&self) -> CaveState {
        let bits = |sight| SIGHTS.iter().position(|other| other == sight).unwrap_or(0) as u8;
        let pack = |cells| <[Sight]>::iter(cells).rev().fold(0, |byte, sight| byte << 2 | bits(sight));
        let sight = self.sight.cells().chunks(4).map(pack).collect();
        CaveState {
            turn: self.ties.turn,
            sight,
            creatures: self.creatures.iter().map(save_creature).collect(),
        }
    }

    fn load_binary(saved: CaveState, (layout, dice): Self::Context) -> Option<Self> {
        let [floor] = &layout.floors[..] else { return None };
        let Plan::Cave(seed) = floor.plan else { return None };
        let cell = |at: usize| SIGHTS.get(usize::from(saved.sight.get(at / 4)? >> (at % 4 * 2) & 3)).copied();
        let cells = (0..floor.marks.cells().len()).map(cell).collect::<Option<_>>()?;
        let sight = Grid::from_cells(floor.marks.width() as usize, cells)?;
        let creatures =
            saved.creatures.iter().map(|saved| load_creature(saved, &layout)).collect::<Option<_>>()?;
        Some(Self { ties: Ties { seed, turn: saved.turn }, dice, sight, creatures })
    }
}

fn save_creature(creature: &Creature) -> CaveCreature {
    let &Creature { thing, pos, wounds, dealt, energy, mood, lair, heading, spotted } = creature;
    let mood = match mood {
        Mood::Asleep => CaveMood::Asleep,
        Mood::Calm => CaveMood::Calm,
        Mood::Alert(turns) => CaveMood::Alert(turns),
    };
    let cell = |pos: Pos| (pos.x, pos.y);
    let (thing, pos, lair, spotted) = (thing as u32, cell(pos), cell(lair), spotted.map(cell));
    CaveCreature { thing, pos, wounds, dealt, energy, mood, lair, heading, spotted }
}

fn load_creature(saved: &CaveCreature, layout: &Layout) -> Option<Creature> {
    let &CaveCreature { wounds, dealt, energy, heading, .. } = saved;
    let (thing, cell) = (saved.thing as usize, |(x, y)| {
        Some(Pos::new(x, y)).filter(|&pos| layout.floor(0).marks.contains(pos))
    });
    if !matches!(layout.things.get(thing)?.what, What::Monster(_)) || wounds.min(dealt).min(energy) < 0 {
        return None;
    }
    let mood = match saved.mood {
        CaveMood::Asleep => Mood::Asleep,
        CaveMood::Calm => Mood::Calm,
        CaveMood::Alert(turns) => Mood::Alert(turns),
    };
    let spotted = saved.spotted.map_or(Some(None), |pos| cell(pos).map(Some))?;
    Some(Creature {
        thing,
        pos: cell(saved.pos)?,
        wounds,
        dealt,
        energy,
        mood,
        lair: cell(saved.lair)?,
        heading,
        spotted,
    })
}

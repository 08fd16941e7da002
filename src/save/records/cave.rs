//! The records `cave` and `cave_dice`: the monsters, the fog and the random generator of a cave level.

use std::sync::Arc;

use crate::game::{History, Run};
use crate::grid::{Grid, Pos, TieBreaker};
use crate::rules::{
    CaveRng, CaveState, EntityId, EntityKind, FloorSource, Layout, Mind, Mood, Sight, WorldState,
};
use crate::save::error::Damage;
use crate::save::format::wire::{self, CaveMind, CaveMood};
use crate::save::format::{Container, DataTemplate, SaveLoadBinary, codec};

/// A cell's two bits are its index here.
const SIGHTS: [Sight; 3] = [Sight::Unknown, Sight::Remembered, Sight::Seen];

/// Adds the records, if the run is on a cave level.
pub(in crate::save) fn put(container: &mut Container, run: &Run) {
    if let Some(cave_state) = &run.history.current().cave {
        container.put(&cave_state.save_binary());
        container.put(&wire::CaveRng { state: cave_state.rng.0 });
    }
}

/// Upgrades the records of a cave level of format 1, whose monsters' places and wounds move to `tower_player`.
pub(in crate::save) fn upgrade_monsters(container: &mut Container) -> Result<(), Damage> {
    let old =
        container.records.iter().find(|record| record.tag == wire::CaveState::TAG && record.version == 1);
    if let Some(old) = old.and_then(|record| codec::decode::<wire::format_1::CaveState>(&record.payload)) {
        let (mut state, mut player) = (container.require()?, container.require()?);
        old.move_monsters_to(&mut state, &mut player);
        container.put(&state);
        container.put(&player);
    }
    Ok(())
}

/// Gives a run on a cave level what those records hold.
pub(in crate::save) fn restore(container: &mut Container, mut run: Run) -> Result<Run, Damage> {
    if let FloorSource::Cave(_) = run.layout.floor(0).source {
        let rng = CaveRng(container.require::<wire::CaveRng>()?.state);
        let cave_state = CaveState::load_binary(container.require()?, (run.layout.clone(), rng));
        let cave = Some(cave_state.ok_or_else(|| Damage::in_record(wire::CaveState::TAG))?.into());
        run.history = History::new(WorldState { cave, ..run.history.current().clone() });
    }
    Ok(run)
}

impl SaveLoadBinary for CaveState {
    type Template = wire::CaveState;
    type Context = (Arc<Layout>, CaveRng);

    fn save_binary(&self) -> wire::CaveState {
        let bits = |sight| SIGHTS.iter().position(|other| other == sight).unwrap_or(0) as u8;
        let pack = |cells| <[Sight]>::iter(cells).rev().fold(0, |byte, sight| byte << 2 | bits(sight));
        let sight = self.sight.cells().chunks(4).map(pack).collect();
        wire::CaveState { turn: self.ties.turn, sight, minds: self.minds.iter().map(save_mind).collect() }
    }

    fn load_binary(saved: wire::CaveState, (layout, rng): Self::Context) -> Option<Self> {
        let [floor] = &layout.floors[..] else { return None };
        let FloorSource::Cave(seed) = floor.source else { return None };
        let cell = |at: usize| SIGHTS.get(usize::from(saved.sight.get(at / 4)? >> (at % 4 * 2) & 3)).copied();
        let cells = (0..floor.marks.cells().len()).map(cell).collect::<Option<_>>()?;
        let sight = Grid::from_cells(floor.marks.width() as usize, cells)?;
        let minds = saved.minds.iter().map(|saved| load_mind(saved, &layout)).collect::<Option<_>>()?;
        Some(Self { ties: TieBreaker { seed, turn: saved.turn }, rng, sight, minds })
    }
}

fn save_mind(&(entity, Mind { dealt, energy, mood, lair, heading, spotted }): &(EntityId, Mind)) -> CaveMind {
    let mood = match mood {
        Mood::Asleep => CaveMood::Asleep,
        Mood::Calm => CaveMood::Calm,
        Mood::Alert(turns) => CaveMood::Alert(turns),
    };
    CaveMind {
        entity: entity as u32,
        dealt,
        energy,
        mood,
        lair: lair.into(),
        heading,
        spotted: spotted.map(Into::into),
    }
}

fn load_mind(saved: &CaveMind, layout: &Layout) -> Option<(EntityId, Mind)> {
    let &CaveMind { dealt, energy, heading, .. } = saved;
    let (entity, cell) = (saved.entity as usize, |(x, y)| {
        Some(Pos::new(x, y)).filter(|&pos| layout.floor(0).marks.contains(pos))
    });
    if !matches!(layout.entities.get(entity)?.kind, EntityKind::Monster(_)) || dealt.min(energy) < 0 {
        return None;
    }
    let mood = match saved.mood {
        CaveMood::Asleep => Mood::Asleep,
        CaveMood::Calm => Mood::Calm,
        CaveMood::Alert(turns) => Mood::Alert(turns),
    };
    let spotted = saved.spotted.map_or(Some(None), |pos| cell(pos).map(Some))?;
    Some((entity, Mind { dealt, energy, mood, lair: cell(saved.lair)?, heading, spotted }))
}

//! Starting a cave level, and carrying out an action there with the monsters' turns.

use super::creatures::{is_ground, kind};
use super::monsters::pass_turn;
use super::turn::CaveTurn;
use super::walks::{explore, path, travel};
use crate::grid::TieBreaker;
use crate::rules::command::{Action, CaveEvent, Event, Refusal, Stop};
use crate::rules::effects::Turn;
use crate::rules::level::{CaveLevel, Level, Mode};
use crate::rules::tower::{cast, use_item};
use crate::rules::world::{CaveRng, CaveState, EntityKind, Mind, Mood, Sight, WorldState};

/// What the hero can do on a cave level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CaveAction {
    Act(Action),
    Wait,
    /// Explores for at most this many steps.
    Explore(u32),
}

/// Decides which monsters sleep, and shows the hero what is in view.
pub fn begin(level: &Level, cave: &CaveLevel, world: &mut WorldState) {
    let (mut rng, mut minds) = (CaveRng(cave.seed), Vec::new());
    for (entity, placed) in level.layout.entities.iter().enumerate() {
        if let EntityKind::Monster(_) = placed.kind {
            let is_asleep = rng.chance(kind(level, entity).map_or(0, |(_, habit)| habit.asleep));
            let mood = if is_asleep { Mood::Asleep } else { Mood::Calm };
            let (lair, heading) = (placed.place.pos, rng.roll(8) as u8);
            minds.push((entity, Mind { dealt: 0, energy: 0, mood, lair, heading, spotted: None }));
        }
    }
    let sight = level.layout.floor(0).marks.map(|_| Sight::Unknown);
    world.cave = Some(CaveState { ties: TieBreaker { seed: cave.seed, turn: 0 }, rng, sight, minds }.into());
    if let Some(mut turn) = CaveTurn::new(Turn { level, world, events: None }, cave) {
        turn.look();
        turn.note_sleepers();
        turn.finish();
    }
}

/// Carries out an action on a cave level, with the monsters' turns. A refused one changes nothing.
pub fn act(
    level: &Level,
    world: &mut WorldState,
    action: CaveAction,
    events: Option<&mut Vec<Event>>,
) -> Result<(), Refusal> {
    let Mode::Cave(cave) = &level.mode else { return Err(Refusal::NoEffect) };
    if world.outcome.is_some() {
        return Err(Refusal::Over);
    }
    let (here, mut turn) = (world.at.pos, Turn { level, world, events });
    let mut way = Vec::new();
    match action {
        CaveAction::Act(Action::Move(dir)) if is_ground(level, turn.world, here.step(dir)) => {
            way.push(here.step(dir))
        }
        CaveAction::Act(Action::Move(_)) => return Err(Refusal::Blocked),
        CaveAction::Act(Action::Goto(target)) => way = path(level, turn.world, target)?,
        CaveAction::Act(Action::Use(item, dir)) => use_item(&mut turn, item, dir)?,
        CaveAction::Act(Action::Cast(skill, dir)) => cast(&mut turn, skill, dir)?,
        CaveAction::Act(Action::Floor(number)) => return Err(Refusal::NotVisited(number)),
        CaveAction::Act(Action::Buy(offer)) => return Err(Refusal::NotSold(offer)),
        CaveAction::Act(Action::Choose(_)) => return Err(Refusal::NoQuestion),
        CaveAction::Wait | CaveAction::Explore(_) => {}
    }
    let mut turn = CaveTurn::new(turn, cave).ok_or(Refusal::NoEffect)?;
    let stop = if let CaveAction::Explore(most) = action {
        explore(&mut turn, most)
    } else if way.is_empty() {
        let event_count = turn.turn.event_count();
        pass_turn(&mut turn, event_count).map(Stop::Sighted)
    } else {
        travel(&mut turn, &way)
    };
    if let Some(stop) = stop {
        turn.emit(CaveEvent::Stopped(stop));
    }
    turn.finish();
    Ok(())
}

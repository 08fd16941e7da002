//! Carrying out each kind of action in a tower.

use super::powers::{cast, use_item};
use super::step::{fight_in_place, step};
use crate::grid::Pos;
use crate::rules::command::{Action, Event, Refusal};
use crate::rules::effects::{Turn, buy, choose, take_stairs};
use crate::rules::level::Level;
use crate::rules::walking::{Pathfinder, Walker};
use crate::rules::world::WorldState;

pub fn act(
    level: &Level,
    world: &mut WorldState,
    action: Action,
    events: Option<&mut Vec<Event>>,
) -> Result<(), Refusal> {
    if world.outcome.is_some() {
        return Err(Refusal::Over);
    }
    // Anything but an answer walks away from an open question.
    let asking = world.asking.take();
    let attacker = level.monster_on_hero(world);
    let turn = &mut Turn { level, world, events };
    let done = match action {
        Action::Move(_) | Action::Goto(_) if let Some(monster) = attacker => fight_in_place(turn, monster),
        Action::Floor(number) if attacker.is_some() => Err(Refusal::NoSafeWay(number)),
        Action::Move(dir) => step(turn, dir),
        Action::Goto(pos) => goto(turn, pos),
        Action::Floor(number) => go_to_floor(turn, number),
        Action::Use(item, dir) => use_item(turn, item, dir),
        Action::Cast(skill, dir) => cast(turn, skill, dir),
        Action::Buy(offer) => buy(turn, offer),
        Action::Choose(number) => asking.ok_or(Refusal::NoQuestion).and_then(|id| choose(turn, id, number)),
    };
    done.inspect_err(|_| world.asking = asking)
}

fn goto(turn: &mut Turn, target: Pos) -> Result<(), Refusal> {
    if target == turn.world.at.pos {
        take_stairs(turn);
        return Ok(());
    }
    let (level, start) = (turn.level, turn.world.at);
    let path = Pathfinder::new(level, turn.world).path(target)?;
    let expected: Vec<_> = level.entities_at(turn.world, start.at(target)).collect();
    turn.all_or_nothing(|turn| {
        for pos in path {
            // A trigger on the way may have moved the hero, asked something or put something in the way.
            let (world, next) = (&*turn.world, start.at(pos));
            let Some(dir) = world.at.pos.dir_to(pos).filter(|_| world.at.floor == start.floor) else { break };
            let is_as_planned = Walker::new(level, world).walkability(next).can_be_crossed()
                || pos == target && level.entities_at(world, next).all(|entity| expected.contains(&entity));
            let is_held_up = world.asking.is_some() || level.monster_on_hero(world).is_some();
            if is_held_up || world.outcome.is_some() || !is_as_planned {
                break;
            }
            step(turn, dir)?;
        }
        Ok(())
    })
}

fn go_to_floor(turn: &mut Turn, number: u32) -> Result<(), Refusal> {
    let to = Pathfinder::new(turn.level, turn.world).landing(number)?;
    if to != turn.world.at {
        turn.jump(to);
    }
    Ok(())
}

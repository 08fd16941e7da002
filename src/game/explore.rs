//! `explore`: takes whatever on the floor costs nothing.

use std::collections::{BTreeMap, VecDeque};

use crate::grid::{Dir, Pos};
use crate::rules::{Action, Event, Footing, Hero, Progress, Role, Stage, ThingIx};
use crate::xdata::defs::Stat;

/// Takes the nearest free item until none is left, and says how many. Each round removes one, so it ends.
pub fn explore(stage: &Stage, now: &mut Progress, events: &mut Vec<Event>) -> usize {
    let mut taken = 0;
    while let Some(way) = way_to_gift(stage, now) {
        if way.into_iter().rev().any(|dir| stage.act(now, Action::Move(dir), Some(events)).is_err()) {
            break;
        }
        taken += 1;
    }
    taken
}

/// The steps, last first, to the nearest harmless item that lies beyond cells where nothing happens.
fn way_to_gift(stage: &Stage, now: &Progress) -> Option<Vec<Dir>> {
    // A map and not a grid, so that an item close by costs little on a large floor.
    let mut came: BTreeMap<Pos, Option<Dir>> = BTreeMap::from([(now.at.pos, None)]);
    let mut open = VecDeque::from([now.at]);
    while let Some(from) = open.pop_front() {
        for dir in Dir::ALL {
            let Some(to) = stage.passage(now, from, dir).ok().filter(|to| !came.contains_key(&to.pos)) else {
                continue;
            };
            came.insert(to.pos, Some(dir));
            match stage.footing(now, to) {
                Footing::Clear => open.push_back(to),
                Footing::Pickup(thing) if is_harmless(stage, &now.hero, thing) => {
                    let back = |&(pos, _): &(Pos, Dir)| came[&pos].map(|dir| (pos.step(dir.opposite()), dir));
                    return Some(
                        std::iter::successors(Some((from.pos, dir)), back).map(|(_, dir)| dir).collect(),
                    );
                }
                _ => {}
            }
        }
    }
    None
}

fn is_harmless(stage: &Stage, hero: &Hero, thing: ThingIx) -> bool {
    let Role::Item { item, .. } = *stage.role(thing) else { return false };
    let mut after = hero.clone();
    after.receive(&stage.data, item, 1, stage.scale(thing), &mut |_, _| {});
    Stat::ALL.iter().all(|&stat| match stat {
        Stat::Poison | Stat::Weaken | Stat::Curse => after[stat] <= hero[stat],
        _ => after[stat] >= hero[stat],
    })
}

//! `explore`: takes whatever on the floor costs nothing.

use std::collections::VecDeque;

use crate::grid::{Dir, Pos};
use crate::rules::{Action, Event, Footing, Hero, Progress, Role, Stage, ThingIx};
use crate::xdata::defs::Stat;

/// Takes the nearest free item until none is left, and says how many. Each round removes one, so it ends.
pub fn explore(stage: &Stage, now: &mut Progress, events: &mut Vec<Event>) -> usize {
    let mut taken = 0;
    while let Some(pos) = nearest_gift(stage, now) {
        if stage.act(now, Action::Goto(pos), Some(events)).is_err() || now.at.pos != pos {
            break;
        }
        taken += 1;
    }
    taken
}

/// The nearest harmless item that can be reached over cells where nothing happens.
fn nearest_gift(stage: &Stage, now: &Progress) -> Option<Pos> {
    let mut seen = stage.layout.floor(now.at.floor).marks.map(|_| false);
    let mut open = VecDeque::from([now.at]);
    seen[now.at.pos] = true;
    while let Some(from) = open.pop_front() {
        for to in Dir::ALL.into_iter().filter_map(|dir| stage.passage(now, from, dir).ok()) {
            if std::mem::replace(&mut seen[to.pos], true) {
                continue;
            }
            match stage.footing(now, to) {
                Footing::Clear => open.push_back(to),
                Footing::Pickup(thing) if is_harmless(stage, &now.hero, thing) => return Some(to.pos),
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

//! Walks of many turns: `goto` and `explore`. They are planned from what the hero has seen, and nothing else.

use super::monsters::MAX_ACTS;
use super::scene::Scene;
use super::{Delve, Mood, Sight, Stop};
use crate::grid::{DistanceMap, Nearest, Pos};
use crate::rules::{Progress, Refusal, Role, Stage, ThingIx};

impl Stage {
    /// The cells that `goto` crosses on a cave level, ending with its target, which a monster may stand on.
    /// It goes round the monsters that the hero knows of, if it can.
    pub fn cave_path(&self, now: &Progress, target: Pos) -> Result<Vec<Pos>, Refusal> {
        let delve = now.cave.as_deref().ok_or(Refusal::NoPath)?;
        if *delve.sight.get(target).ok_or(Refusal::OffMap)? == Sight::Unknown {
            return Err(Refusal::Unseen);
        } else if target == now.at.pos {
            return Ok(Vec::new());
        } else if !self.is_ground(now, target) {
            return Err(Refusal::Blocked);
        }
        let mut chart = self.chart(now, delve);
        let way = [false, true].into_iter().find_map(|through_monsters| {
            for pos in delve.known(self).map(|creature| creature.pos) {
                chart.set_open(pos, through_monsters && self.is_safe(now, pos));
            }
            chart.fill(&target);
            Some(chart.descend(now.at.pos, delve.ties).collect::<Vec<_>>()).filter(|way| !way.is_empty())
        });
        way.ok_or(Refusal::NoPath)
    }

    /// The ground that the hero knows to be safe.
    fn chart(&self, now: &Progress, delve: &Delve) -> DistanceMap {
        let is_open = |pos| delve.knows(pos) && self.is_safe(now, pos);
        DistanceMap::new(delve.sight.width(), delve.sight.height(), self.cave().steps(), is_open)
    }

    /// Whether a walk may cross a cell: it is ground, with no stairs and nothing harmful.
    fn is_safe(&self, now: &Progress, pos: Pos) -> bool {
        self.is_ground(now, pos)
            && !self.is_way_out(now.at.at(pos))
            && self.item_at(now, pos).is_none_or(|item| self.is_harmless(&now.hero, item))
    }

    pub fn item_at(&self, now: &Progress, pos: Pos) -> Option<ThingIx> {
        self.things_at(now, now.at.at(pos)).find(|&thing| matches!(self.role(thing), Role::Item { .. }))
    }
}

impl Scene<'_> {
    /// Follows a path. The first step is taken whatever the danger, so that one can fight and run by clicking.
    pub fn travel(&mut self, path: &[Pos]) -> Option<Stop> {
        let (&target, way) = path.split_last()?;
        let is_attack =
            self.taken[target] && self.delve.known(self.turn.stage).any(|known| known.pos == target);
        for &pos in way {
            let stop = self.obstacle(pos).or_else(|| self.advance(pos).map(Stop::Sighted));
            if self.is_over() {
                return None;
            } else if let Some(stop) = stop.or_else(|| self.threat()) {
                return Some(stop);
            }
        }
        self.obstacle(target)
            .filter(|_| !is_attack && !way.is_empty())
            .or_else(|| self.advance(target).map(Stop::Sighted))
    }

    /// Walks towards the nearest item or edge of the known. That distance falls with every step until something
    /// is learnt or taken, so it cannot go to and fro.
    pub fn explore(&mut self, most: u32) -> Option<Stop> {
        let stage = self.turn.stage;
        let mut chart = stage.chart(self.turn.now, self.delve);
        for _ in 0..most {
            if let Some(stop) = self.threat() {
                return Some(stop);
            }
            let mut ways = [false, true].into_iter();
            let Some(pos) = ways.find_map(|through_sleepers| self.lead(&mut chart, through_sleepers)) else {
                return Some(Stop::Done);
            };
            let takes = stage.item_at(self.turn.now, pos).is_some();
            if let Some(stop) = self.obstacle(pos).or_else(|| self.advance(pos).map(Stop::Sighted)) {
                return Some(stop);
            }
            // What an item would do can depend on the hero, whom the last one has changed.
            let now = &*self.turn.now;
            let items =
                stage.things_on(now, 0).take_while(|_| takes).map(|thing| stage.thing(thing).place.pos);
            for pos in self.view.iter().copied().chain(items.filter(|&pos| self.delve.knows(pos))) {
                chart.set_open(pos, stage.is_safe(now, pos));
            }
        }
        None
    }

    /// The first step towards whatever is nearest to take or to look at.
    fn lead(&self, chart: &mut DistanceMap, through_sleepers: bool) -> Option<Pos> {
        let (stage, now, delve, steps) = (self.turn.stage, &*self.turn.now, &*self.delve, self.cave.steps());
        let sleepers =
            || delve.known(stage).filter(|known| known.mood == Mood::Asleep).map(|known| known.pos);
        sleepers().filter(|_| !through_sleepers).for_each(|pos| chart.set_open(pos, false));
        let is_edge = |pos| steps.of(pos).any(|next| delve.sight.get(next) == Some(&Sight::Unknown));
        let wanted = |pos| pos != now.at.pos && (is_edge(pos) || stage.item_at(now, pos).is_some());
        let step = chart.find(&Nearest { from: &[now.at.pos], wanted }, delve.ties).and_then(|goal| {
            let back = std::iter::once(goal).chain(chart.descend(goal, delve.ties));
            back.take_while(|&pos| pos != now.at.pos).last()
        });
        sleepers().for_each(|pos| chart.set_open(pos, stage.is_safe(now, pos)));
        step
    }

    fn obstacle(&self, pos: Pos) -> Option<Stop> {
        let (foe, _) = self.turn.stage.kind(self.delve.creatures[self.occupant(pos)?].thing)?;
        Some(Stop::InTheWay(foe.id))
    }

    /// A monster in view that is coming for the hero, or that could strike after one more step.
    fn threat(&mut self) -> Option<Stop> {
        let stage = self.turn.stage;
        (0..self.delve.creatures.len()).find_map(|index| {
            let creature = self.delve.creatures[index];
            let (foe, habit) = (creature.is_alert() && self.delve.sees(creature.pos))
                .then(|| stage.kind(creature.thing))??;
            let range = if creature.is_fleeing(foe, habit) { 0 } else { u32::from(self.cave.sight) * 2 };
            let steps = self.pursuit().distance(creature.pos)?;
            (steps <= range.max(MAX_ACTS as u32 + 1)).then_some(Stop::Near(foe.id))
        })
    }
}

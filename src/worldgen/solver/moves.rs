//! The moves that are worth trying from a state.

use std::collections::BTreeSet;

use super::graph::NodeIx;
use super::{Move, Solver, State};
use crate::grid::Dir;
use crate::rules::{Action, Footing, Place, Role};
use crate::xdata::defs::{Keep, Moment, Power, Stat};

/// What being trapped costs a state, in usual fights. A trigger may yet free the hero, so it is not dropped.
const TRAPPED: i128 = 1000;

impl Solver<'_> {
    /// Lists a state's moves. Some may be refused.
    pub fn moves(&self, state: &State, moves: &mut Vec<Move>) {
        let (stage, now) = (self.stage, &state.now);
        let here = |action| Move { from: now.at, action };
        if let Some(question) = stage.question(now) {
            let open = (1..).zip(question.choices).filter(|(_, (_, allowed))| *allowed);
            moves.extend(open.map(|(number, _)| here(Action::Choose(number))));
        }
        if state.perched {
            for dir in Dir::ALL {
                self.approach(state, now.at.at(now.at.pos.step(dir)), here(Action::Move(dir)), moves);
            }
            let has_stairs = stage.link(now, now.at).is_some() || stage.is_way_out(now.at);
            moves.extend(has_stairs.then(|| here(Action::Goto(now.at.pos))));
        }
        self.frontier_moves(state, state.frontier.iter(), moves);
        for item in
            now.hero.bag.iter().filter_map(|(item, _)| stage.data.get(item)).filter(|item| item.is_usable())
        {
            self.aim(state, item.power, |dir| Action::Use(item.id, dir), moves);
        }
        if self.extras.has_skills {
            for skill in now.hero.skills(&stage.data).filter(|skill| skill.mp <= now.hero[Stat::Mp]) {
                self.aim(state, skill.power, |dir| Action::Cast(skill.id, dir), moves);
            }
        }
    }

    /// The moves into the nodes that have come beside the reach since `before`.
    pub(super) fn fresh_moves(&self, state: &State, before: &State, moves: &mut Vec<Move>) {
        self.frontier_moves(
            state,
            state.frontier.iter().filter(|&node| !before.frontier.contains(node)),
            moves,
        );
    }

    fn frontier_moves(&self, state: &State, nodes: impl Iterator<Item = NodeIx>, moves: &mut Vec<Move>) {
        let is_open = |next: &Move| matches!(next.action, Action::Move(dir) if self.stage.passage(&state.now, next.from, dir).is_ok());
        for node in nodes {
            let place = self.graph.nodes[node].place;
            // Where talking can raise a wall, it matters which side the hero talks from.
            let is_person = |thing| matches!(self.stage.role(thing), Role::Npc(_));
            let has_sides = self.graph.closes && self.stage.things_at(&state.now, place).any(is_person);
            for next in
                self.entries(state, node).filter(is_open).take(if has_sides { Dir::ALL.len() } else { 1 })
            {
                self.approach(state, place, next, moves);
            }
        }
    }

    /// Whether a move cleared one monster or door, and did nothing else.
    pub(super) fn is_fruitless(&self, before: &State, next: Move, after: &State) -> bool {
        !before.perched
            && !after.perched
            && after.now.outcome.is_none()
            && before.now.present.count() == after.now.present.count() + 1
            && self.headway(after) <= self.headway(before)
            && matches!(next.action, Action::Move(dir) if self.is_plain(before, next.from.at(next.from.pos.step(dir))))
    }

    /// What a state has done towards the top that its hero does not show, in usual fights.
    pub(super) fn headway(&self, state: &State) -> i128 {
        let floor = state.reach.last().map_or(0, |node| self.graph.nodes[node].place.floor);
        let setback = if self.is_trapped(state) { TRAPPED } else { 0 };
        i128::from(floor) - setback - i128::from(self.graph.guards.shared(&state.now.present))
    }

    /// Whether a cell holds just a door or a monster, whose going changes nothing elsewhere.
    fn is_plain(&self, state: &State, place: Place) -> bool {
        let (stage, things) = (self.stage, self.stage.things_ever_at(place));
        let sets_off = |moment| {
            let marks = [stage.thing(things.start).mark, stage.layout.floor(place.floor).marks[place.pos]];
            stage.may_change(&state.now, place.floor, moment, &marks)
        };
        things.len() == 1
            && !stage.affects_others(things.start)
            && ![Moment::Defeat, Moment::Open, Moment::Enter].into_iter().any(sets_off)
            && stage.stairs(place).is_none()
            && !stage.is_way_out(place)
            && match stage.role(things.start) {
                Role::Door(_) => true,
                Role::Monster(foe) => {
                    stage.data.get(foe.id).is_some_and(|monster| !monster.is_final && monster.give.is_empty())
                }
                _ => false,
            }
    }

    /// The step into a cell, or at a shop its purchases. Par never spends a permanent key.
    fn approach(&self, state: &State, place: Place, step: Move, moves: &mut Vec<Move>) {
        let (stage, now) = (self.stage, &state.now);
        for thing in stage.things_at(now, place) {
            match *stage.role(thing) {
                Role::Shop(_) => {
                    let deals = stage.deals(now, thing).filter(|deal| deal.refusal.is_none());
                    return moves
                        .extend(deals.map(|deal| Move { action: Action::Buy(deal.offer.id), ..step }));
                }
                Role::Door(key) if now.hero.bag.count(key) == 0 => return,
                Role::Door(key)
                    if stage.data.get(key).is_some_and(|key| key.keep == Some(Keep::Permanent)) =>
                {
                    return;
                }
                _ => {}
            }
        }
        moves.push(step);
    }

    /// Whether a move only clears a cell that has nothing new beside it.
    pub(super) fn leads_nowhere(&self, state: &State, next: Move) -> bool {
        let Action::Move(dir) = next.action else { return false };
        let place = next.from.at(next.from.pos.step(dir));
        let is_old = |node: NodeIx| self.graph.edges(node).iter().all(|edge| state.reach.contains(edge.to));
        !self.graph.has_no_dead_ends
            && !state.perched
            && self.graph.node(place).is_some_and(is_old)
            && self.is_plain(state, place)
    }

    /// Each use of a power that opens new ground, or with no power the plain use.
    fn aim(
        &self,
        state: &State,
        power: Option<Power>,
        action: impl Fn(Option<Dir>) -> Action,
        moves: &mut Vec<Move>,
    ) {
        let (stage, now, graph) = (self.stage, &state.now, &self.graph);
        let Some(power) = power else { return moves.push(Move { from: now.at, action: action(None) }) };
        let is_new = |node: NodeIx| {
            !state.reach.contains(node) && stage.footing(now, graph.nodes[node].place) != Footing::Blocked
        };
        let mut opened = BTreeSet::new();
        for edge in state.reach.iter().filter(|_| self.extras.has_powers).flat_map(|node| graph.edges(node)) {
            let Some(target) = stage.aim(now, edge.from, power, edge.dir).and_then(|place| graph.node(place))
            else {
                continue;
            };
            let known = opened.len();
            let beyond =
                graph.edges(target).iter().map(|edge| edge.to).filter(|&node| !state.frontier.contains(node));
            let gained =
                beyond.filter(|_| power == Power::Dig).chain((power == Power::Blink).then_some(target));
            opened.extend(gained.filter(|&node| is_new(node)));
            if opened.len() > known {
                moves.push(Move { from: edge.from, action: action(Some(edge.dir)) });
            }
        }
    }
}

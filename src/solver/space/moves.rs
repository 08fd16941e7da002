//! The moves that are worth trying from a state.

use std::collections::BTreeSet;

use super::graph::NodeId;
use super::solver::Solver;
use super::state::{Move, State};
use crate::content::{Keep, Moment, Power, Stat};
use crate::grid::Dir;
use crate::rules::{self, Action, Place, Role, Walkability, Walker};

/// What being trapped costs a state, in usual fights. A trigger may yet free the hero, so it is not dropped.
const TRAPPED: i128 = 1000;

/// Lists a state's moves. Some may be refused.
pub fn list_moves(solver: &Solver, state: &State, moves: &mut Vec<Move>) {
    let (level, world) = (solver.level, &state.world);
    let here = |action| Move { from: world.at, action };
    if let Some(question) = rules::question(level, world) {
        let open = (1..).zip(question.choices).filter(|(_, (_, allowed))| *allowed);
        moves.extend(open.map(|(number, _)| here(Action::Choose(number))));
    }
    if state.is_isolated {
        for dir in Dir::ALL {
            approach(solver, state, world.at.at(world.at.pos.step(dir)), here(Action::Move(dir)), moves);
        }
        let has_stairs = level.link(world, world.at).is_some() || level.layout.is_way_out(world.at);
        moves.extend(has_stairs.then(|| here(Action::Goto(world.at.pos))));
    }
    frontier_moves(solver, state, state.frontier.ones(), moves);
    for item in
        world.hero.bag.iter().filter_map(|(item, _)| level.data.get(item)).filter(|item| item.is_usable())
    {
        aim(solver, state, item.power, |dir| Action::Use(item.id, dir), moves);
    }
    if solver.features.has_skills {
        for skill in world.hero.skills(&level.data).filter(|skill| skill.mp <= world.hero[Stat::Mp]) {
            aim(solver, state, skill.power, |dir| Action::Cast(skill.id, dir), moves);
        }
    }
}

/// The moves into the nodes that have come beside the reach since `before`.
pub fn new_moves(solver: &Solver, state: &State, before: &State, moves: &mut Vec<Move>) {
    frontier_moves(
        solver,
        state,
        state.frontier.ones().filter(|&node| !before.frontier.contains(node)),
        moves,
    );
}

fn frontier_moves(
    solver: &Solver,
    state: &State,
    nodes: impl Iterator<Item = NodeId>,
    moves: &mut Vec<Move>,
) {
    let is_open = |next: &Move| matches!(next.action, Action::Move(dir) if Walker::new(solver.level, &state.world).passage(next.from, dir).is_ok());
    for node in nodes {
        let place = solver.graph.nodes[node].place;
        // Where talking can raise a wall, it matters which side the hero talks from.
        let is_person = |entity| matches!(solver.level.role(entity), Role::Npc(_));
        let has_sides = solver.graph.closes && solver.level.entities_at(&state.world, place).any(is_person);
        for next in
            solver.entries(state, node).filter(is_open).take(if has_sides { Dir::ALL.len() } else { 1 })
        {
            approach(solver, state, place, next, moves);
        }
    }
}

/// Whether a move cleared one monster or door, and did nothing else.
pub fn only_clears_a_cell(solver: &Solver, before: &State, next: Move, after: &State) -> bool {
    !before.is_isolated
        && !after.is_isolated
        && after.world.outcome.is_none()
        && before.world.present.count_ones(..) == after.world.present.count_ones(..) + 1
        && progress_bonus(solver, after) <= progress_bonus(solver, before)
        && matches!(next.action, Action::Move(dir) if is_plain(solver, before, next.from.at(next.from.pos.step(dir))))
}

/// What a state has done towards the top that its hero does not show, in usual fights.
pub fn progress_bonus(solver: &Solver, state: &State) -> i128 {
    let floor = state.reach.maximum().map_or(0, |node| solver.graph.nodes[node].place.floor);
    let setback = if solver.is_trapped(state) { TRAPPED } else { 0 };
    i128::from(floor) - setback - solver.graph.guards.intersection_count(&state.world.present) as i128
}

/// Whether a cell holds just a door or a monster, whose going changes nothing elsewhere.
fn is_plain(solver: &Solver, state: &State, place: Place) -> bool {
    let (level, entities) = (solver.level, solver.level.placed_at(place));
    let sets_off = |moment| {
        let marks = [level.mark(entities.start), level.layout.floor(place.floor).marks[place.pos]];
        rules::may_change(level, &state.world, place.floor, moment, &marks)
    };
    entities.len() == 1
        && !level.is_changeable(place)
        && !level.affects_others(entities.start)
        && ![Moment::Defeat, Moment::Open, Moment::Enter].into_iter().any(sets_off)
        && level.layout.stairs(place).is_none()
        && !level.layout.is_way_out(place)
        && match level.role(entities.start) {
            Role::Door(_) => true,
            Role::Monster(foe) => !foe.is_final && foe.loot.is_empty(),
            Role::Missing
            | Role::Ground { .. }
            | Role::Block
            | Role::Secret
            | Role::Gate
            | Role::Item { .. }
            | Role::Npc(_)
            | Role::Shop(_)
            | Role::Tower(_)
            | Role::Warp(_) => false,
        }
}

/// The step into a cell, or at a shop its purchases. Par never spends a permanent key.
fn approach(solver: &Solver, state: &State, place: Place, step: Move, moves: &mut Vec<Move>) {
    let (level, world) = (solver.level, &state.world);
    for entity in level.entities_at(world, place) {
        match *level.role(entity) {
            Role::Shop(_) => {
                let deals = rules::deals(level, world, entity).filter(|deal| deal.refusal.is_none());
                return moves.extend(deals.map(|deal| Move { action: Action::Buy(deal.offer.id), ..step }));
            }
            Role::Door(key) if world.hero.bag.count(key) == 0 => return,
            Role::Door(key) if level.data.get(key).is_some_and(|key| key.keep == Some(Keep::Permanent)) => {
                return;
            }
            Role::Missing
            | Role::Ground { .. }
            | Role::Block
            | Role::Secret
            | Role::Door(_)
            | Role::Gate
            | Role::Monster(_)
            | Role::Item { .. }
            | Role::Npc(_)
            | Role::Tower(_)
            | Role::Warp(_) => {}
        }
    }
    moves.push(step);
}

/// Whether a move only clears a cell that has nothing new beside it.
pub fn leads_nowhere(solver: &Solver, state: &State, next: Move) -> bool {
    let Action::Move(dir) = next.action else { return false };
    let place = next.from.at(next.from.pos.step(dir));
    let is_old = |node: NodeId| solver.graph.edges(node).iter().all(|edge| state.reach.contains(edge.to));
    !solver.graph.has_no_dead_ends
        && !state.is_isolated
        && solver.graph.node(place).is_some_and(is_old)
        && is_plain(solver, state, place)
}

/// Each use of a power that opens new ground, or with no power the plain use.
fn aim(
    solver: &Solver,
    state: &State,
    power: Option<Power>,
    action: impl Fn(Option<Dir>) -> Action,
    moves: &mut Vec<Move>,
) {
    let (level, world, graph) = (solver.level, &state.world, &solver.graph);
    let Some(power) = power else { return moves.push(Move { from: world.at, action: action(None) }) };
    let is_new = |node: NodeId| {
        !state.reach.contains(node)
            && Walker::new(level, world).walkability(graph.nodes[node].place) != Walkability::Blocked
    };
    let mut opened = BTreeSet::new();
    for edge in state.reach.ones().filter(|_| solver.features.has_powers).flat_map(|node| graph.edges(node)) {
        let Some(target) =
            rules::aim(level, world, edge.from, power, edge.dir).and_then(|place| graph.node(place))
        else {
            continue;
        };
        let known = opened.len();
        let beyond =
            graph.edges(target).iter().map(|edge| edge.to).filter(|&node| !state.frontier.contains(node));
        let gained = beyond.filter(|_| power == Power::Dig).chain((power == Power::Blink).then_some(target));
        opened.extend(gained.filter(|&node| is_new(node)));
        if opened.len() > known {
            moves.push(Move { from: edge.from, action: action(Some(edge.dir)) });
        }
    }
}

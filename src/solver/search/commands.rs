//! Turning moves into commands, by playing them through the real rules.

use super::polish::is_done;
use crate::rules::{self, Action, Level, Pathfinder, Place, Role, Walkability, Walker, WorldState};
use crate::solver::route::Proof;
use crate::solver::space::{Move, Solver};

/// The commands for some moves, if playing them from the start really ends the segment.
pub fn prove(solver: &Solver, from: &WorldState, moves: &[Move]) -> Option<Proof> {
    prove_for(solver, from, from, moves)
}

/// As [`Solver::prove`], with commands for a hero who is `actual`, a free walk away from `from`.
pub fn prove_for(solver: &Solver, actual: &WorldState, from: &WorldState, moves: &[Move]) -> Option<Proof> {
    let mut state = solver.open_with(from, Some(Vec::new()));
    for &next in moves {
        if !is_done(solver, &state, next) {
            // A move that has become needless may be refused; what counts is how the commands end.
            _ = solver.advance(&mut state, next);
        }
    }
    let proof = write_commands(solver, actual, &state.log?)?;
    proof.end.is_through().then_some(proof)
}

/// Plays every logged move, walking to where each is made.
pub fn write_commands(solver: &Solver, from: &WorldState, log: &[Move]) -> Option<Proof> {
    let mut writer =
        CommandWriter { level: solver.level, proof: Proof { route: Vec::new(), end: from.clone() } };
    log.iter().try_for_each(|&next| writer.write(next))?;
    Some(writer.proof)
}

struct CommandWriter<'a> {
    level: &'a Level,
    proof: Proof,
}

impl CommandWriter<'_> {
    fn play(&mut self, action: Action) -> Option<()> {
        rules::act(self.level, &mut self.proof.end, action, None).ok()?;
        self.proof.route.push(action);
        Some(())
    }

    fn write(&mut self, Move { from, action }: Move) -> Option<()> {
        let level = self.level;
        match action {
            // Where these are done makes no difference.
            Action::Choose(_) | Action::Use(_, None) | Action::Cast(_, None) => return self.play(action),
            Action::Move(_)
            | Action::Goto(_)
            | Action::Floor(_)
            | Action::Buy(_)
            | Action::Use(_, Some(_))
            | Action::Cast(_, Some(_)) => self.go_near(from)?,
        }
        if let Action::Move(dir) = action {
            let target = from.at(from.pos.step(dir));
            let talks = level
                .entities_at(&self.proof.end, target)
                .any(|entity| matches!(level.role(entity), Role::Npc(_)));
            if !talks && target != self.proof.end.at {
                return self.play(Action::Goto(target.pos));
            }
        }
        if self.proof.end.at != from {
            self.play(Action::Goto(from.pos))?;
        }
        self.play(action)
    }

    /// Takes the stairs and teleports after which a `goto` reaches a cell with nothing happening.
    fn go_near(&mut self, place: Place) -> Option<()> {
        let (level, world) = (self.level, &self.proof.end);
        let is_clear = |&pos: &_| Walker::new(level, world).walkability(place.at(pos)) == Walkability::Clear;
        if world.at.floor == place.floor
            && Pathfinder::new(level, world).path(place.pos).is_ok_and(|path| path.iter().all(is_clear))
        {
            return Some(());
        }
        let links = Pathfinder::new(level, world).journey(|cell| cell == place)?.links;
        let &(_, landing) = links.last()?;
        let number = level.layout.number(landing.floor);
        if links.len() > 1 && Pathfinder::new(level, world).landing(number) == Ok(landing) {
            return self.play(Action::Floor(number));
        }
        links.into_iter().try_for_each(|(near, _)| self.play(Action::Goto(near.pos)))
    }
}

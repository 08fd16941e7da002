//! Replaying a route: one that was found before, or the one that an author attaches to a tower.

use crate::rules::{self, Action, ActionError, Level, Outcome, Refusal, WorldState, script_lines};

/// Commands that win a segment, and the state that replaying them gave.
#[derive(Clone, Debug)]
pub struct Proof {
    pub route: Vec<Action>,
    pub end: WorldState,
}

/// Where an attached route fails.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RouteFault {
    /// The line of the route, from 1.
    pub line: usize,
    pub command: String,
    /// The floor that the hero is on.
    pub floor: u32,
    pub problem: RouteProblem,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RouteProblem {
    #[error(transparent)]
    Unreadable(#[from] ActionError),
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error("it loses the run")]
    Loses,
    #[error("the route ends here, and the tower is not won")]
    EndsEarly,
    #[error("the tower is already won before it")]
    GoesOn,
}

/// The proof that a route gives from a state, if it wins the segment.
pub fn replay(level: &Level, from: &WorldState, route: &[Action]) -> Option<Proof> {
    let mut end = from.clone();
    route.iter().try_for_each(|&action| rules::act(level, &mut end, action, None)).ok()?;
    end.is_through().then(|| Proof { route: route.to_vec(), end })
}

/// Follows a route from its command number `at` to the end of a segment, and moves `at` past those commands.
pub fn follow(level: &Level, start: &WorldState, script: &str, at: &mut usize) -> Result<Proof, RouteFault> {
    // `sporetool solve` prints an `enter` first, and its output may be pasted whole.
    let is_entry = |command: &str| {
        command.split_whitespace().next().is_some_and(|verb| verb.eq_ignore_ascii_case("enter"))
    };
    let mut lines = script_lines(script).filter(|(_, command)| !is_entry(command)).skip(*at);
    let mut proof = Proof { route: Vec::new(), end: start.clone() };
    let fault = |end: &WorldState, (line, command): (usize, &str), problem| {
        Err(RouteFault { line, command: command.into(), floor: level.layout.number(end.at.floor), problem })
    };
    while proof.end.outcome.is_none() {
        let Some(line) = lines.next() else {
            return fault(
                &proof.end,
                script_lines(script).last().unwrap_or((1, "")),
                RouteProblem::EndsEarly,
            );
        };
        let parsed = line.1.parse::<Action>().map_err(RouteProblem::from);
        match parsed.and_then(|action| Ok(rules::act(level, &mut proof.end, action, None).map(|()| action)?))
        {
            Ok(_) if proof.end.outcome == Some(Outcome::Lost) => {
                return fault(&proof.end, line, RouteProblem::Loses);
            }
            Ok(action) => proof.route.push(action),
            Err(problem) => return fault(&proof.end, line, problem),
        }
    }
    if let Some(extra) = lines.next().filter(|_| proof.end.outcome == Some(Outcome::Won)) {
        return fault(&proof.end, extra, RouteProblem::GoesOn);
    }
    *at += proof.route.len();
    Ok(proof)
}

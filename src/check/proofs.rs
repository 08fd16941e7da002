//! Checks whether the par hero can win each tower: a fixed one whole, a generated one on a sample of seeds.

use std::sync::Arc;

use rayon::prelude::*;

use crate::content::{Data, TowerData};
use crate::rules::{FloorSource, Refusal};
use crate::solver::{RouteFault, RouteProblem, SearchFailure};
use crate::worldgen::{DraftError, Segment, TowerGenerator, best_route};
use crate::xdata::{Code, Diagnostic, Location, quoted};

/// How many seeds of a generated tower are proven.
const SEEDS: u64 = 4;
/// How many floors of each seed are proven.
const SAMPLED_FLOORS: u32 = 40;
/// The first seed is proven up to the top, if the tower has no more floors than this.
const USUAL_FLOORS: u32 = 200;
/// The first seed is also proven up to the last floor that introduces new content, which may not be above this.
const MAX_FLOORS: u32 = 10_000;

/// Reports each tower once, for the lowest seed that fails.
pub fn check(data: &Arc<Data>, found: &mut Vec<Diagnostic>) {
    let towers: Vec<_> = data.towers.iter().filter(|tower| tower.cave.is_none()).collect();
    found.par_extend(towers.into_par_iter().filter_map(|tower| {
        let seeds = if tower.varies(data) { SEEDS } else { 1 };
        (0..seeds).into_par_iter().find_map_first(|seed| SeededTower { data, tower, seed }.fault())
    }));
}

struct SeededTower<'a> {
    data: &'a Arc<Data>,
    tower: &'a TowerData,
    seed: u64,
}

impl SeededTower<'_> {
    fn fault(&self) -> Option<Diagnostic> {
        let Self { data, tower, seed } = *self;
        if self.last_new_content() > MAX_FLOORS {
            let (id, floor) = (tower.id, self.last_new_content());
            let message =
                format!("tower `{id}` has something new on floor {floor}, which is too high to prove");
            let help =
                format!("keep its fixed floors, and where its draws and picks begin, to floor {MAX_FLOORS}");
            return Some(Diagnostic::new(Code::Unproven, data.place(id).location(), message, help));
        }
        TowerGenerator::new(data, tower, seed).segments(data, self.height()).find_map(|segment| match segment
        {
            Ok(segment) => match (&segment.route_fault, &segment.proof) {
                (Some(fault), _) => Some(self.broken_route(fault, segment.proof.is_ok())),
                (None, Err(_)) if segment.fixed && self.is_won_another_way(&segment) => None,
                (None, Err(failure)) => Some(self.blocked(&segment, failure)),
                (None, Ok(_)) => None,
            },
            Err(error) => {
                let (code, help) = match error {
                    DraftError::TooLarge { .. } => {
                        (Code::Limit, "use smaller floors, or a shorter `segment`")
                    }
                    _ => (
                        Code::EmptyFloor,
                        "add a `floor` with a template, or a `draw` whose `floors` cover it",
                    ),
                };
                Some(Diagnostic::new(code, data.place(tower.id).location(), error.to_string(), help))
            }
        })
    }

    /// Whether the wider search of `sporetool solve` arrives at a later segment with a hero who wins.
    fn is_won_another_way(&self, segment: &Segment) -> bool {
        let is_first = segment.layout.first == 1 && !segment.layout.cloud;
        !is_first
            && best_route(self.data, self.tower, self.seed, self.height())
                .is_ok_and(|tower_route| tower_route.won)
    }

    /// The highest floor that is fixed, or on which a draw or a pick begins.
    fn last_new_content(&self) -> u32 {
        let tower = self.tower;
        let draws = tower.draw.iter().map(|draw| draw.floors.first.next_multiple_of(draw.every));
        let picks = tower.pick.iter().map(|pick| pick.floors.first);
        let floors = tower.fixed_floors().map(|(number, _)| number).chain(draws).chain(picks);
        floors.filter(|&floor| tower.top().is_none_or(|top| floor <= top)).max().unwrap_or(0)
    }

    fn height(&self) -> u32 {
        match self.tower.top() {
            Some(top) if top as usize <= self.tower.floor.len() => top,
            top if self.seed == 0 => {
                top.unwrap_or(0).clamp(SAMPLED_FLOORS, USUAL_FLOORS).max(self.last_new_content())
            }
            _ => SAMPLED_FLOORS,
        }
    }

    /// The tower, with the seed if that matters.
    fn name(&self) -> String {
        let Self { data, tower, seed } = *self;
        let seed = if tower.varies(data) { format!(", seed {seed}") } else { String::new() };
        format!("tower `{}`{seed}", tower.id)
    }

    fn blocked(&self, segment: &Segment, failure: &SearchFailure) -> Diagnostic {
        let (data, name, advice) = (self.data, self.name(), advice(failure.cause));
        let (code, message, help) = if !segment.fixed {
            let (floor, obstacle) = (failure.floor, failure.obstacle());
            let message =
                format!("{name}: no draft or repair gets the par hero past floor {floor}: {obstacle}");
            (Code::Unproven, message, format!("{advice}, or raise the tower's `par` or `supply`"))
        } else if failure.impossible {
            (Code::Unwinnable, format!("{name}: {failure}"), format!("{advice}, or raise the tower's `par`"))
        } else if self.tower.varies(data) {
            (Code::Unproven, format!("{name}: {failure}"), format!("{advice}, or raise the tower's `par`"))
        } else {
            let attach = "if you can win it as it is, put your commands, one a line, in the tower's `route`";
            (Code::Unproven, format!("{name}: {failure}"), format!("{advice}; {attach}"))
        };
        let monster = match failure.cause {
            Some(Refusal::Unbeatable(monster) | Refusal::Fatal { monster, .. }) => {
                Some((data.place(monster).location(), "the monster"))
            }
            _ => None,
        };
        let cell = self.cell(segment, failure).map(|cell| (cell, "the cell"));
        let mut places =
            cell.into_iter().chain(monster).chain([(data.place(self.tower.id).location(), "the tower")]);
        let first = places.next().map_or_else(|| data.place(self.tower.id).location(), |(first, _)| first);
        places.fold(Diagnostic::new(code, first, message, help), |fault, (place, label)| {
            fault.with(place, label)
        })
    }

    /// Where the blocking cell is drawn, if its floor is a fixed one: the others are mirrored and turned.
    fn cell(&self, segment: &Segment, failure: &SearchFailure) -> Option<Location> {
        let layout = &segment.layout;
        let FloorSource::Template(template) = layout.floor(layout.index(failure.floor)?).source else {
            return None;
        };
        let is_fixed = layout.cloud || self.tower.fixed_template(failure.floor).is_some();
        is_fixed.then(|| self.data.place(template).field("rows").cell(failure.pos))
    }

    fn broken_route(&self, fault: &RouteFault, is_solved: bool) -> Diagnostic {
        let RouteFault { line, command, floor, problem } = fault;
        let (id, route) = (self.tower.id, self.tower.route.as_deref().unwrap_or_default());
        let whole = self.data.place(id).field("route").location();
        let before = route.lines().take(line - 1).flat_map(str::chars).filter(|glyph| !glyph.is_whitespace());
        let location = whole.glyph(route, before.count()).unwrap_or(whole);
        let message =
            format!("the route of tower `{id}` fails at {} on floor {floor}: {problem}", quoted(command));
        let help = match problem {
            RouteProblem::GoesOn => "delete the route from here on".into(),
            RouteProblem::Unreadable(_) => "write one command a line, as in a script".into(),
            _ if is_solved => format!("mend it, or paste in what `sporetool solve {id}` prints"),
            _ => "mend the route or the floor; the search found no other way either".into(),
        };
        Diagnostic::new(Code::BrokenRoute, location, message, help)
    }
}

fn advice(cause: Option<Refusal>) -> String {
    match cause {
        Some(Refusal::Unbeatable(monster)) => {
            format!("lower the defence of `{monster}`, put more attack before it")
        }
        Some(Refusal::Fatal { monster, .. }) => {
            format!("weaken `{monster}`, put more potions or gems before it")
        }
        Some(Refusal::Deadly { .. }) => "put more potions before it".into(),
        Some(Refusal::Locked(key)) => format!("put another `{key}` before it"),
        Some(Refusal::Guarded) => "let the hero reach and beat every guard".into(),
        _ => "open a way past it".into(),
    }
}

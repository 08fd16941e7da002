//! Making a draft winnable by adding supplies, within the tower's budget. Monsters and fixed floors never change.
//!
//! First the solver looks for a route for a hero who already holds the supplies. Then par walks that route without
//! them. Wherever par lacks something, one supply is placed on ground that it has already reached.

use std::sync::Arc;

use crate::content::{Give, HeroEffect, ItemData, Keep, Stat, TowerData};
use crate::grid::Dir;
use crate::rules::{self, Entity, EntityKind, Hero, Layout, Level, Place, Refusal, Scale};
use crate::solver::{Effort, Proof, SearchFailure, Solver, State, prove, search};
use crate::xdata::Id;

/// The shares of the budget that are tried in turn, in percent, and whether gems are among them.
const ROUNDS: [(u32, bool); 3] = [(35, false), (100, false), (100, true)];

/// A supply added to a segment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Repair {
    pub item: Id<ItemData>,
    pub place: Place,
}

/// The shortage that a supply makes up for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Shortage {
    Hp,
    Key(Id<ItemData>),
    Strength,
}

impl Shortage {
    fn filled_by(item: &ItemData) -> Self {
        match item.kept().filter(|&keep| keep != Keep::Borrowed) {
            Some(_) => Self::Key(item.id),
            None if item.effect.iter().any(|effect| effect.stat == Stat::Hp) => Self::Hp,
            None => Self::Strength,
        }
    }

    fn from_refusal(refusal: Refusal) -> Option<Self> {
        match refusal {
            Refusal::Locked(key) => Some(Self::Key(key)),
            Refusal::Fatal { .. } | Refusal::Deadly { .. } | Refusal::TooDear { stat: Stat::Hp, .. } => {
                Some(Self::Hp)
            }
            _ => None,
        }
    }
}

/// A layout with supplies added, and its proof.
pub struct Repaired {
    pub layout: Arc<Layout>,
    pub proof: Proof,
    pub repairs: Vec<Repair>,
}

/// Repairs a draft that par is `stuck` in, or says what stops par even with all the supplies.
pub fn repair(
    level: &Level,
    tower: &TowerData,
    par: &Hero,
    mut failure: SearchFailure,
) -> Result<Repaired, SearchFailure> {
    let mut tried = Vec::new();
    for (share, gems) in ROUNDS {
        let supplies =
            tower.supply.iter().filter_map(|supply| Some((level.data.get(supply.item)?, supply.most)));
        let stock: Vec<_> = supplies
            .flat_map(|(item, most)| {
                vec![(item.id, Shortage::filled_by(item)); (most * share).div_ceil(100) as usize]
            })
            .filter(|&(_, need)| gems || need != Shortage::Strength)
            .collect();
        if stock != tried {
            tried.clone_from(&stock);
            match (Repairer { level, tower, stock, repairs: Vec::new() }).repair_route(par) {
                Ok(Some(mended)) => return Ok(mended),
                Ok(None) => {}
                Err(further) => failure = further,
            }
        }
    }
    Err(failure)
}

struct Repairer<'a> {
    level: &'a Level,
    tower: &'a TowerData,
    stock: Vec<(Id<ItemData>, Shortage)>,
    repairs: Vec<Repair>,
}

impl Repairer<'_> {
    /// `None` if there is a route, but its supplies cannot be put down.
    fn repair_route(mut self, par: &Hero) -> Result<Option<Repaired>, SearchFailure> {
        let level = self.level;
        let start = rules::begin(level, par.clone(), None);
        let solver = Solver::new(level, &start);
        let mut state = solver.open(&start);
        while self.supply(&solver, &mut state, Shortage::Strength).is_some() {}
        let mut lent = state.world.clone();
        let scale = Scale::on_floor(self.tower, level.layout.first);
        for &(item, _) in &self.stock {
            lent.hero.apply(&level.data, HeroEffect::Give(Give { item, count: 1 }), scale);
        }
        let moves = search(&solver, &lent, Effort::Quick, None)?;

        for &next in &moves {
            while let Err(refusal) = solver.advance(&mut state, next) {
                let Some(need) = Shortage::from_refusal(refusal) else { break };
                if self.supply(&solver, &mut state, need).is_none() {
                    return Ok(None);
                }
            }
        }
        let mended = Level::new(level.data.clone(), self.layout().into());
        let start = rules::begin(&mended, par.clone(), None);
        let proof = prove(&Solver::new(&mended, &start), &start, &moves);
        Ok(proof.map(|proof| Repaired { layout: mended.layout, proof, repairs: self.repairs }))
    }

    /// Puts a supply on the highest reached ground of a generated floor, and hands it to the hero.
    fn supply(&mut self, solver: &Solver, state: &mut State, need: Shortage) -> Option<()> {
        let (level, layout) = (self.level, &self.level.layout);
        let stocked = self.stock.iter().position(|&(_, meets)| meets == need)?;
        let generated = (0..=layout.last())
            .rev()
            .filter(|&floor| self.tower.fixed_template(layout.number(floor)).is_none());
        let is_open = |place: Place| {
            solver.is_open_ground(state, place) && self.repairs.iter().all(|old| old.place != place)
        };
        let walls = |place: &Place| {
            Dir::ALL.iter().filter(|&&dir| level.is_wall(&state.world, place.at(place.pos.step(dir)))).count()
        };
        let place = generated.into_iter().find_map(|floor| {
            let cells = layout.floor(floor).marks.positions().map(|pos| Place { floor, pos });
            cells.filter(|&place| is_open(place)).max_by_key(walls)
        })?;
        let (item, _) = self.stock.remove(stocked);
        let scale = Scale::on_floor(self.tower, layout.number(place.floor));
        state.world.hero.apply(&level.data, HeroEffect::Give(Give { item, count: 1 }), scale);
        self.repairs.push(Repair { item, place });
        Some(())
    }

    fn layout(&self) -> Layout {
        let mut layout = Layout::clone(&self.level.layout);
        for &Repair { item, place } in &self.repairs {
            let scaled_for = Some(layout.number(place.floor));
            layout.entities.push(Entity {
                place,
                mark: '.',
                kind: EntityKind::Item(item),
                scaled_for,
                hidden: false,
            });
        }
        layout.entities.sort_by_key(|entity| entity.place);
        layout
    }
}

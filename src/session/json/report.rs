//! A game's state as JSON, as `sporetool play` and `sporetool save export` print it.

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::village;
use crate::content::Stat;
use crate::game::{Best, Game, Haul, Medal, Run, RunEnd, RunResult};
use crate::grid::Pos;
use crate::rules::{self, CaveState, Hero, Role, cave};

pub fn report(game: &Game) -> Value {
    let (profile, run) = (game.profile(), game.run());
    let best = |(tower, best): (_, &Best)| {
        (
            tower,
            json!({ "score": best.score, "floor": best.floor, "wins": best.wins, "medal": best.medal.map(Medal::name),
                "daily": best.daily.map(|daily| json!({ "seed": daily.seed, "score": daily.score })) }),
        )
    };
    let home = if run.is_some() { profile.village.at } else { Some(game.world().at) };
    let mut report = json!({
        "is_in_tower": run.is_some(),
        "mogu": profile.purse.mogu,
        "items": profile.purse.items,
        "training": profile.training,
        "player": hero_json(&profile.hero(game.data())),
        "village": { "x": home.map(|at| at.pos.x), "y": home.map(|at| at.pos.y), "flags": profile.flags },
        "runs": profile.runs,
        "play_seconds": profile.play_seconds,
        "best": profile.best.iter().map(best).collect::<BTreeMap<_, _>>(),
        "tower_player": run.map(|_| hero_json(&game.world().hero)),
        "tower_state": run.map(|run| run_json(game, run)),
        "last_run": profile.last_run.as_ref().map(result_json),
    });
    village::extend(&mut report, game);
    report
}

/// Every stat by name, with `_` for `-`, then the bag, the flags and the purchases.
pub fn hero_json(hero: &Hero) -> Value {
    let stats = Stat::ALL.iter().map(|&stat| (stat.name().replace('-', "_"), hero[stat].into()));
    let rest = [
        ("items", json!(hero.bag.iter().collect::<BTreeMap<_, _>>())),
        ("flags", json!(hero.flags().collect::<Vec<_>>())),
        ("bought", json!(hero.purchases().collect::<BTreeMap<_, _>>())),
    ];
    stats.chain(rest.map(|(key, value)| (key.to_owned(), value))).collect::<Map<_, _>>().into()
}

fn run_json(game: &Game, run: &Run) -> Value {
    let (world, layout) = (game.world(), &run.layout);
    json!({
        "tower": run.tower(),
        "seed": run.seed,
        "floor": run.floor(),
        "x": world.at.pos.x,
        "y": world.at.pos.y,
        "in_shop": layout.cloud,
        "segment": { "first": layout.first, "last": layout.number(layout.last()) },
        "visited": world.visited.ones().map(|floor| layout.number(floor as u16)).collect::<Vec<_>>(),
        "pure": run.pure,
        "hinted": run.hinted,
        "score": run.score(game.data()),
        "par_score": run.par_score(game.data()),
        "banked": haul_json(&run.earnings.earned),
        "undo": run.history.cursor(),
        "question": rules::question(game.level(), world).map(|question| {
            let choices: Vec<_> = question.choices.iter().map(|(choice, _)| choice.text.as_str()).collect();
            json!({ "text": question.text.map(|text| text.as_str()), "choices": choices })
        }),
        "cave": world.cave.as_ref().map(|cave_state| cave_json(game, cave_state)),
        "rows": rows(game),
    })
}

/// What the hero knows of a cave level, and no more.
fn cave_json(game: &Game, cave_state: &CaveState) -> Value {
    let (level, floor) = (game.level(), game.level().layout.floor(0));
    let monsters = cave::known(level, game.world()).filter_map(|creature| {
        let ((foe, habit), Pos { x, y }) = (cave::kind(level, creature.entity)?, creature.pos);
        let (hp, doing, in_view) =
            (creature.hp(foe), creature.doing(foe, habit), cave_state.sees(creature.pos));
        Some(json!({ "id": foe.id, "x": x, "y": y, "hp": hp, "doing": doing, "in_view": in_view }))
    });
    let cell = |pos: Pos| json!({ "x": pos.x, "y": pos.y });
    json!({
        "turn": cave_state.ties.turn,
        "rope": cell(floor.arrival),
        "stairs": floor.exit.filter(|&pos| cave_state.knows(pos)).map(cell),
        "monsters": monsters.collect::<Vec<_>>(),
    })
}

/// The hero's floor in its legend's characters, with `@` for the hero and `<` for the way down.
/// In a cave, what has not been seen is blank.
pub fn rows(game: &Game) -> Vec<String> {
    let (level, world) = (game.level(), game.world());
    let floor = level.layout.floor(world.at.floor);
    let monsters: BTreeMap<_, _> =
        cave::known(level, world).map(|creature| (creature.pos, creature.entity)).collect();
    let cells = floor.marks.positions().map(|pos| {
        let place = world.at.at(pos);
        let top = level
            .shown_at(world, place)
            .filter(|&entity| !matches!(level.role(entity), Role::Missing))
            .last();
        match monsters.get(&pos).copied().or(top) {
            _ if world.cave.as_ref().is_some_and(|cave_state| !cave_state.knows(pos)) => ' ',
            _ if place == world.at => '@',
            Some(entity) => level.mark(entity),
            None if level.is_wall(world, place) => '#',
            None if floor.exit == Some(pos) => '>',
            None if level.layout.stairs(place).is_some()
                || level.mode.cave().is_some() && pos == floor.arrival =>
            {
                '<'
            }
            None => '.',
        }
    });
    let cells: Vec<char> = cells.collect();
    cells.chunks(floor.marks.width().max(1) as usize).map(String::from_iter).collect()
}

fn haul_json(haul: &Haul) -> Value {
    json!({ "mogu": haul.mogu, "items": haul.items })
}

fn result_json(result: &RunResult) -> Value {
    json!({
        "tower": result.tower,
        "seed": result.seed,
        "won": result.end == RunEnd::Won,
        "end": result.end.name(),
        "floor": result.floor,
        "hp": result.hp,
        "score": result.score,
        "par_score": result.par_score,
        "pure": result.pure,
        "hinted": result.hinted,
        "medal": result.medal.map(Medal::name),
        "mogu": result.paid.mogu,
        "items": result.paid.items,
        "lost_mogu": result.lost_mogu,
    })
}

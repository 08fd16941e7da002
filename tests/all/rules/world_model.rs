//! Tiles change, and entities move, appear and are altered: the rules, the solver and the saves all follow.

use std::sync::Arc;

use sporespire::content::Stat;
use sporespire::game::{Game, History, Options};
use sporespire::grid::Pos;
use sporespire::rules::{
    Counter, EntityId, Level, MonsterStat, Override, Place, Refusal, Terrain, Walker, WorldState, spawn_id,
};
use sporespire::save::SaveLoadGame;
use sporespire::session::rows;
use sporespire::solver::{Effort, solve};

use crate::support::scenario::scenario_with;

const THORN: &str = r#"<monster id="thorn" hp="1" pdef="99"><trait kind="zone" amount="7"/></monster>"#;

fn at(x: i16, y: i16) -> Place {
    Place { floor: 0, pos: Pos::new(x, y) }
}

fn marked(level: &Level, mark: char) -> EntityId {
    level.layout.entities.iter().position(|entity| entity.mark == mark).unwrap()
}

/// A game on one floor whose world has been changed as one step of its history, after a round trip through a save.
fn changed(floor: &str, change: impl FnOnce(&Level, &mut WorldState)) -> Game {
    let game = scenario_with(&[floor], THORN);
    let (mut save, mut world) = (game.saved(), game.game().world().clone());
    change(game.game().level(), &mut world);
    let states = vec![Arc::new(game.game().world().clone()), Arc::new(world)];
    save.state.run.as_mut().unwrap().history = History::from_states(states, 1).unwrap();
    let loaded = SaveLoadGame::from_bytes(&save.to_bytes()).unwrap();
    assert_eq!(loaded, save);
    Game::resume(game.game().data().clone(), loaded.state, Options::default())
}

fn play(game: &mut Game, command: &str) -> (String, i64) {
    game.apply(&command.parse().unwrap()).unwrap();
    (rows(game).join(" "), game.world().hero[Stat::Hp])
}

#[test]
fn a_monster_that_has_moved_is_fought_where_it_is() {
    let mut game = changed("a@..>", |level, world| world.move_entity(marked(level, 'a'), at(2, 0)));
    assert_eq!(play(&mut game, "move left"), ("@.a.>".into(), 100));
    assert_eq!(play(&mut game, "goto 2 0"), ("..@.>".into(), 90));
    assert!(game.world().overrides.is_empty());
    play(&mut game, "undo");
    play(&mut game, "undo");
    assert_eq!(play(&mut game, "undo"), ("a@..>".into(), 100));
}

#[test]
fn a_zone_moves_with_its_monster() {
    let floor = r#"z.@...> ....... <legend char="z" monster="thorn"/>"#;
    let game = changed(floor, |level, world| world.move_entity(marked(level, 'z'), at(4, 1)));
    let walker = Walker::new(game.level(), game.world());
    assert_eq!([at(1, 0), at(4, 0)].map(|place| walker.harm(place, 100)), [0, 7]);
}

#[test]
fn an_altered_monster_fights_with_its_new_numbers() {
    let mut game = changed("@a.>", |level, world| {
        world.alter_monster(marked(level, 'a'), MonsterStat::Patk, 15);
        world.alter_monster(marked(level, 'a'), MonsterStat::Hp, -10);
    });
    assert_eq!(play(&mut game, "move right").1, 80);
}

#[test]
fn a_prototype_can_be_spawned_on_any_cell() {
    let floor = r#"x@..> <legend char="x"/><trigger on="enter" at="x"><do replace="x" with="a"/></trigger>"#;
    let mut game = changed(floor, |level, world| world.show(spawn_id(level.layout.entities.len(), at(3, 0))));
    assert_eq!(play(&mut game, "move right"), ("..@a>".into(), 100));
    assert_eq!(play(&mut game, "move right"), ("...@>".into(), 90));
}

#[test]
fn a_raised_wall_stops_the_hero_and_the_solver_goes_round_it() {
    let mut game =
        changed("@..> .a..", |_, world| world.overrides.set(Override::Terrain(at(1, 0), Terrain::Wall)));
    assert_eq!(game.apply(&"move right".parse().unwrap()), Err(Refusal::Blocked.into()));
    assert_eq!(solve(game.level(), game.world(), Effort::Quick).unwrap().end.hero[Stat::Hp], 90);
}

#[test]
fn a_variable_is_saved_and_undone_and_tells_two_states_apart() {
    let shards = Counter::Variable("shards".into());
    let mut game = changed("@.>", |_, world| world.hero.set_counter(shards.clone(), -3));
    let before = game.world().clone();
    play(&mut game, "undo");
    assert_eq!([&before, game.world()].map(|world| world.hero.counter(&shards)), [-3, 0]);
    assert!(before.search_key() != game.world().search_key());
}

//! Mushroom Village, as shipped.

use std::sync::Arc;

use sporespire::game::{Command, Game, Options};
use sporespire::grid::Dir;
use sporespire::rules::{Pathfinder, Role, Walkability, Walker, village};
use sporespire::session::Setup;
use sporespire::ui::gfx::Point;

use crate::support::data_xml;
use crate::support::player::Player;

fn village() -> Game {
    Game::new(Arc::new(data_xml("")), 0, Options::default())
}

/// The steps from the start to each entity that `wanted` accepts.
fn steps(game: &Game, wanted: impl Fn(&Role) -> bool) -> Vec<usize> {
    let (level, world) = (game.level(), game.world());
    let entities = level.entities_on(world, 0).filter(|&entity| wanted(level.role(entity)));
    entities
        .map(|entity| Pathfinder::new(level, world).path(level.entity(entity).place.pos).unwrap().len())
        .collect()
}

#[test]
fn every_gate_shop_and_villager_is_a_short_walk_from_the_start() {
    let game = village();
    let marks = &game.level().layout.floor(0).marks;
    assert_eq!((marks.width(), marks.height()), (50, 50));
    let gates = steps(&game, |role| matches!(role, Role::Tower(_)));
    assert!(gates.len() == 6 && gates.iter().all(|&steps| steps <= 36), "{gates:?}");
    let first =
        steps(&game, |role| matches!(role, Role::Tower(it) if ["moss", "lantern"].contains(&it.as_str())));
    assert!(first.len() == 2 && first.iter().all(|&steps| steps <= 10), "{first:?}");
    let shops = steps(&game, |role| matches!(role, Role::Shop(_)));
    assert!(shops.len() == 5 && shops.iter().all(|&steps| steps <= 16), "{shops:?}");
    assert!(steps(&game, |role| matches!(role, Role::Npc(_))).iter().all(|&steps| steps <= 30));
    let grass = marks.positions().filter(|&pos| game.level().is_grass(game.world().at.at(pos)));
    let grass: Vec<_> = grass
        .filter_map(|pos| Some(Pathfinder::new(game.level(), game.world()).path(pos).ok()?.len()))
        .collect();
    assert!(grass.len() > 50 && grass.iter().any(|&steps| steps <= 22), "{grass:?}");
}

#[test]
fn villagers_keep_moving_and_never_shut_a_door_or_meet() {
    let mut game = village();
    let level = game.level().clone();
    let (mut moves, mut before) =
        (vec![0; village::rounds(&level).len()], Vec::from_iter(village::villagers(&level, game.world())));
    assert!(moves.len() >= 5);
    for _ in 0..300 {
        game.apply(&Command::Time(1)).unwrap();
        let (world, after) = (game.world(), Vec::from_iter(village::villagers(&level, game.world())));
        for (index, (&(_, from), &(_, to))) in before.iter().zip(&after).enumerate() {
            moves[index] += from.distance(to);
            assert_eq!(after.iter().filter(|&&(_, other)| other == to).count(), 1);
        }
        for door in
            level.entities_on(world, 0).filter(|&it| matches!(level.role(it), Role::Tower(_) | Role::Shop(_)))
        {
            let place = level.entity(door).place;
            assert!(
                Dir::ALL
                    .into_iter()
                    .any(|dir| Walker::new(&level, world).walkability(place.at(place.pos.step(dir)))
                        == Walkability::Clear)
            );
        }
        before = after;
    }
    assert!(moves.iter().all(|&moves| moves > 50), "{moves:?}");
}

#[test]
fn a_new_player_sees_the_first_gate_and_clicks_into_it() {
    let mut player = Player::with(data_xml(""), Setup::default(), "en");
    player.keys("return").sees("Start here");
    let game = player.game().clone();
    let is_first = |&entity: &usize| matches!(game.level().role(entity), &Role::Tower(it) if Some(it) == game.data().game().first_tower);
    let door =
        game.level().entity(game.level().entities_on(game.world(), 0).find(is_first).unwrap()).place.pos;
    player.click_cell(door.x, door.y).wait(1000).keys("return").wait(1000);
    assert!(player.game().run().is_some(), "{}", player.screen());
}

#[test]
fn the_east_road_leads_to_the_glade_and_back() {
    let mut game = village();
    for (map, name) in [("glade", "Firefly Glade"), ("village", "Mushroom Village")] {
        let tile_map = game.level().mode.tile_map().unwrap().clone();
        let exit = tile_map.marks.positions().find(|&pos| tile_map.exit(pos).is_some()).unwrap();
        game.apply(&sporespire::rules::Action::Goto(exit).into()).unwrap();
        let here = game.profile().map(game.data());
        assert_eq!((here.id.as_str(), here.name.as_ref().unwrap().as_str()), (map, name));
    }
    assert!(game.world().at.pos.x > 45, "back at the village's edge");
}

#[test]
fn a_sign_that_has_scrolled_out_of_view_is_not_drawn_on_the_bar() {
    let bar = |script| {
        let mut player = super::visitor(data_xml(""));
        player.script(script);
        (180..200)
            .flat_map(|x| [264, 266].map(|y| Point::new(x, y)))
            .map(|at| player.pixel(at))
            .collect::<Vec<_>>()
    };
    assert_eq!(bar("goto 24 9"), bar("wait"));
}

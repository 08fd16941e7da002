//! The bytes of a save: what comes back, what is refused, and how large it gets.

use sporespire::game::{Command, Game, Options};
use sporespire::grid::Pos;
use sporespire::rules::Action;
use sporespire::save::{Container, Damage, MAX_STEPS, SaveLoadGame};
use sporespire::solver::{Effort, solve};

use crate::support::scenario::{Scenario, data, scenario, template, two_segments, world};

fn bytes_of(game: &Game) -> Vec<u8> {
    SaveLoadGame { state: game.state().clone(), ..SaveLoadGame::default() }.to_bytes()
}

fn reloaded(game: &Game) -> Game {
    Game::resume(
        game.data().clone(),
        SaveLoadGame::from_bytes(&bytes_of(game)).unwrap().state,
        game.options(),
    )
}

/// A save with something in every record.
fn full_save() -> Vec<u8> {
    let mut game = Scenario::new(&two_segments("chp@>", "cP@a>"));
    game.play("goto 0 1");
    game.play("enter test 1; explore; goto 4 0; leave; goto 1 0; buy t-drill");
    game.play("enter test 2; goto 4 0; move right; move left; move left; goto 3 0; undo");
    game.saved().to_bytes()
}

fn tags(bytes: &[u8]) -> Vec<String> {
    Container::read(bytes).records.into_iter().map(|record| record.tag).collect()
}

#[test]
fn tower_records_exist_only_inside_a_run() {
    let mut game = scenario("@t>");
    let inside = tags(&bytes_of(game.game()));
    game.play("leave");
    assert_eq!(
        inside,
        [tags(&bytes_of(game.game())), vec!["tower_state".into(), "tower_player".into()]].concat()
    );
}

#[test]
fn every_flipped_bit_and_every_cut_is_noticed() {
    let good = full_save();
    for at in 0..good.len() {
        assert_eq!(SaveLoadGame::from_bytes(&good[..at]), Err(Damage::CutShort));
        for bit in 0..8 {
            let mut bad = good.clone();
            bad[at] ^= 1 << bit;
            let damage = SaveLoadGame::from_bytes(&bad).unwrap_err();
            assert!(!matches!(damage, Damage::Newer(_)), "byte {at}");
        }
    }
    assert_eq!(SaveLoadGame::from_bytes(&[&good[..], b"x"].concat()), Err(Damage::StrayBytes));
    assert_eq!(SaveLoadGame::from_bytes(&[0; 500]), Err(Damage::NotASave));
}

#[test]
fn a_wrong_value_under_a_right_checksum_never_panics() {
    let (good, data) = (Container::read(&full_save()), data(&two_segments("chp@>", "cP@a>")));
    let commands =
        ["explore", "redo", "undo", "goto 4 0", "restart", "floor 2", "leave", "move left", "enter test"];
    let mut loaded = 0;
    for (index, record) in good.records.iter().enumerate() {
        for (at, value) in
            (0..record.payload.len()).flat_map(|at| [0, 1, 7, 250, 253].map(|value| (at, value)))
        {
            let mut bad = good.clone();
            bad.records[index].payload[at] = value;
            let Ok(saved) = SaveLoadGame::from_bytes(&bad.to_bytes()) else { continue };
            let mut game = Game::resume(data.clone(), saved.state, Options::default());
            sporespire::session::report(&game);
            for command in &commands {
                drop(game.apply(&command.parse().unwrap()));
            }
            loaded += 1;
        }
    }
    assert!(loaded > 100);
}

#[test]
fn a_save_at_floor_1000_is_the_size_of_one_at_floor_10() {
    let pool =
        ["@ta>", "@at>"].map(|rows| template(&rows[1..3], &format!("{rows} <tags>t-stair</tags>"))).concat();
    let tower = r#"<tower id="stair" endless="true" cloud="f1" floor-mogu="1"><draw tag="t-stair"/></tower>"#;
    let mut game = Game::new(data(&world(&["@>"], "", &format!("{pool}{tower}"))), 0, Options::default());
    game.apply(&"enter stair".parse().unwrap()).unwrap();
    let [low, high] = [11, 1001].map(|floor| {
        while game.run().unwrap().floor() < floor {
            let route = solve(game.level(), game.world(), Effort::Quick).unwrap().route;
            for action in route {
                game.apply(&action.into()).unwrap();
            }
        }
        bytes_of(&game).len()
    });
    assert!(high < low + low / 4, "{low} and {high} bytes");
}

#[test]
fn a_very_long_history_is_cut_but_keeps_its_opening() {
    let mut game = scenario("@t.>").game().clone();
    for step in 0..MAX_STEPS + 51 {
        game.apply(&Action::Goto(Pos::new(1 + (step % 2) as i16, 0)).into()).unwrap();
    }
    let mut loaded = reloaded(&game);
    assert_eq!((loaded.world(), loaded.run().unwrap().history.cursor()), (game.world(), MAX_STEPS));
    for command in [Command::Undo, Command::Restart] {
        assert_eq!(loaded.apply(&command), game.apply(&command));
        assert_eq!(loaded.world(), game.world());
    }
}

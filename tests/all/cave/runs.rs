//! A cave run from the door to home: banking, leaving, dying, saves, reloads and replays.

use std::sync::Arc;

use sporespire::analysis::cave_bot;
use sporespire::content::Stat;
use sporespire::game::{Command, Denial, Game, GameEvent, Options, RunEnd};
use sporespire::save::SaveLoadGame;
use sporespire::session::Setup;

use crate::support::scenario::{Scenario, loaded, template, world};
use crate::support::{Sandbox, data_xml};

/// Three small levels that each hold a coin and pay 3 mogu, with a camp after the second.
fn mine(monster: &str, count: u32) -> String {
    let tower = format!(
        r#"<tower id="mine" floors="3" segment="2" cloud="camp" floor-mogu="3" win-mogu="100">
             <cave width="24" height="16" chambers="3"><spawn slot="c-coin"/><spawn slot="c-foe" count="{count}"/></cave>
           </tower>
           <slot id="c-coin"><pick item="t-coin"/></slot><slot id="c-foe"><pick monster="c-foe"/></slot>{monster}"#
    );
    world(&["@>"], "", &(tower + &template("camp", "@.>")))
}

const MOUSE: &str =
    r#"<monster id="c-foe" hp="500" patk="1"><habit sight="30" patrol="30" chase="1000"/></monster>"#;

fn entered(xml: &str) -> Scenario {
    let mut game = Scenario::new(xml);
    game.play("enter mine 1");
    game
}

fn descend(game: &mut Scenario) -> Vec<GameEvent> {
    let stairs = game.game().level().layout.floor(0).exit.unwrap();
    game.play(&format!("explore; goto {stairs}"))
}

#[test]
fn a_camp_banks_the_haul_and_the_last_stairs_win() {
    let mut game = entered(&mine(MOUSE, 0));
    descend(&mut game);
    assert_eq!((game.floor(), game.stat(Stat::Mogu), game.mogu()), (2, 10, 0));
    assert_eq!(game.game().run().unwrap().unbanked_mogu(game.game().data()), 13);
    descend(&mut game);
    assert_eq!((game.floor_text().as_str(), game.mogu()), ("@.>", 26));
    descend(&mut game);
    descend(&mut game);
    assert_eq!(
        (game.result().end, game.result().floor, game.result().medal, game.mogu()),
        (RunEnd::Won, 3, None, 139)
    );
}

#[test]
fn leaving_by_the_rope_keeps_the_haul_and_elsewhere_loses_it() {
    let mut game = entered(&mine(MOUSE, 0));
    game.play("explore; leave");
    assert_eq!((game.result().end, game.result().lost_mogu, game.mogu()), (RunEnd::GaveUp, 10, 0));
    game.play("enter mine 1");
    let rope = game.game().world().at.pos;
    game.play(&format!("explore; goto {rope}; leave"));
    assert_eq!((game.result().end, game.mogu()), (RunEnd::Left, 10));
    game.play(&format!("enter mine 1; explore; goto {rope}; leave"));
    assert_eq!(game.mogu(), 10, "a seed pays once");
}

#[test]
fn death_ends_the_run_and_the_next_starts_whole() {
    let mut game = entered(&mine(MOUSE, 6));
    for _ in 0..2000 {
        if game.game().run().is_some() {
            game.0.send(&Command::Wait).unwrap();
        }
    }
    assert_eq!((game.result().end, game.result().hp, game.hp()), (RunEnd::Lost, 0, 100));
}

#[test]
fn nothing_is_undone_on_a_level_or_in_a_camp() {
    let mut game = entered(&mine(MOUSE, 0));
    for _ in 0..3 {
        game.play("explore 1");
        for command in ["undo", "redo", "restart"] {
            assert_eq!(game.denied(command), Denial::NoUndo);
        }
        assert_eq!(game.denied("hint"), Denial::NoHint);
        descend(&mut game);
    }
}

#[test]
fn saving_and_loading_at_every_turn_is_the_same_as_playing_on() {
    let data = Arc::new(data_xml(""));
    let mut game = Game::new(data.clone(), 1, Options::default());
    game.apply(&"enter cave 4".parse().unwrap()).unwrap();
    let mut loaded = game.clone();
    while game.run().is_some_and(|run| run.floor() < 5) {
        let bytes = SaveLoadGame { state: loaded.state().clone(), ..SaveLoadGame::default() }.to_bytes();
        assert!(bytes.len() < 16_000);
        loaded =
            Game::resume(data.clone(), SaveLoadGame::from_bytes(&bytes).unwrap().state, Options::default());
        let command = cave_bot::next(&game);
        assert_eq!(loaded.apply(&command).unwrap(), game.apply(&command).unwrap());
        assert_eq!(loaded.state(), game.state());
    }
    assert!(game.run().is_some(), "it has been through a camp, and lives");
}

#[test]
fn an_edit_reaches_the_monsters_at_once_and_a_removal_loses_nothing() {
    let mut game = entered(&mine(MOUSE, 6));
    while game.hp() == 100 {
        game.play("wait");
    }
    let before = game.game().state().clone();
    let gone = mine("", 6).replace(r#"<pick monster="c-foe"/>"#, "<pick/>");
    for xml in [gone.clone(), world(&["@>"], "", ""), mine(&MOUSE.replace(r#"patk="1""#, r#"patk="20""#), 6)]
    {
        game.0.reload(loaded(&xml));
        assert_eq!((game.0.data_errors().len(), game.game().state()), (0, &before));
    }
    let hp = game.hp();
    game.play("wait");
    assert!(game.hp() <= hp - 20);

    let hp = game.hp();
    for xml in [gone, world(&["@>"], "", "")] {
        game.0.reload(loaded(&xml));
        game.play("wait; explore");
        assert_eq!(game.hp(), hp);
    }
}

#[test]
fn a_replay_ends_as_the_run_did() {
    let (sandbox, mut script) = (Sandbox::new(), String::from("enter cave 9\n"));
    let mut game = Scenario::open(Arc::new(data_xml("")), Setup::default());
    game.play(&script);
    while game.floor() < 2 {
        let command = cave_bot::next(game.game());
        game.0.send(&command).unwrap();
        script += &format!("{command}\n");
    }
    let played = sandbox.sporetool_fed(&["play", "--saves", "saves"], &(script + "wait\n")).exits(0).json();
    assert_eq!((&played["is_in_tower"], &played["tower_state"]["tower"]), (&true.into(), &"cave".into()));
    assert_eq!(
        (&played["tower_state"]["floor"], &played["tower_state"]["cave"]["turn"]),
        (&2.into(), &1.into())
    );
    assert_eq!(played["tower_player"]["hp"], game.hp());
    assert!(played["tower_state"]["rows"].to_string().matches(' ').count() > 3700, "most of it is unseen");

    let files = walkdir::WalkDir::new(sandbox.path("saves")).into_iter().flatten();
    let replay = files.filter(|file| file.path().parent().unwrap().ends_with("replays")).last().unwrap();
    let replayed = sandbox.sporetool(&["play", replay.path().to_str().unwrap()]).exits(0).json();
    for part in ["tower_player", "tower_state"] {
        assert_eq!(replayed[part], played[part]);
    }
}

#[test]
fn the_solver_says_that_a_cave_has_no_route() {
    for tool in ["solve", "balance"] {
        Sandbox::new().sporetool(&[tool, "cave"]).exits(1).says("`cave` is a cave");
    }
}

#[test]
fn a_refused_deed_takes_no_turn() {
    let mut game = entered(&mine(MOUSE, 6));
    for action in ["goto 0 0", "goto 99 0", "floor 1", "buy t-drill", "choose 1", "use t-tonic", "cast t-dig"]
    {
        game.refused(action);
    }
}

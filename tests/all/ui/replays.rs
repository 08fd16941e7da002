//! Replays, watched from the menu.

use sporespire::content::Stat;
use sporespire::session::{Setup, Store};

use super::porch;
use crate::support::Sandbox;
use crate::support::player::Player;

const REPLAY: &str = "saves/p/replays/run-0001.txt";

/// Back in the village after twelve steps and a fight, with the list of replays open.
fn after_a_run(sandbox: &Sandbox) -> Player {
    let store = Store::Profile { saves: sandbox.path("saves"), name: "p".into() };
    let mut player = Player::with(porch("@r.............>"), Setup { store, ..Setup::default() }, "en");
    player.script(&format!("enter t 7\n{}leave", "move right\n".repeat(12))).keys("return");
    player.click("Menu").click("Replays").sees("7 Seed");
    player
}

#[test]
fn a_replay_pauses_steps_both_ways_and_leaves_the_real_game_alone() {
    let sandbox = Sandbox::new();
    let mut player = after_a_run(&sandbox);
    let before = player.game().state().clone();
    player.keys("return").wait(150).keys("return").wait(3000);
    assert_eq!((player.cell(), player.stat(Stat::Hp), player.app.is_animating()), ((1, 0), 980, false));
    assert_eq!(player.keys("right right").cell(), (3, 0));
    assert_eq!(player.click("Step").cell(), (4, 0));
    assert_eq!((player.keys("left left left left").cell(), player.stat(Stat::Hp)), ((0, 0), 1000));
    player.keys("x z r").click("Play").sees("You gave up").click("Stop").sees("Replays");
    assert!(
        player.game().state().profile.last_run == before.profile.last_run
            && player.game().profile().runs == 1
    );
    assert!(!sandbox.path("saves/p/replays/run-0002.txt").exists());
}

#[test]
fn a_faster_replay_gets_further_in_the_same_time() {
    let reach = |keys| after_a_run(&Sandbox::new()).keys("return").keys(keys).wait(600).cell().0;
    assert!(reach("down") < reach("") && reach("") < reach("up"));
}

#[test]
fn a_replay_that_cannot_be_read_or_played_says_where_and_the_game_goes_on() {
    let sandbox = Sandbox::new();
    let mut player = after_a_run(&sandbox);
    sandbox.write(REPLAY, "enter t 7\nmove up\n");
    player.keys("return").sees("cannot go on").sees("line 2").keys("escape");
    sandbox.write(REPLAY, "enter t 7\nmvoe up\n");
    player.keys("return").sees("Unreadable replay").sees("line 2");
    assert!(!player.game().options().scratch);
}

//! Stamina, the clock and gloom.

use std::time::SystemTime;

use sporespire::content::Stat;
use sporespire::game::HomeDenial;
use sporespire::rules::Refusal;
use sporespire::xdata::Id;

use super::{WIN, newcomer, village_with, winner};
use crate::support::Sandbox;
use crate::support::scenario::{Scenario, data, on_disk};

#[test]
fn banking_spends_stamina_and_with_none_the_pay_is_less_but_never_nothing() {
    let mut game = newcomer();
    game.play("enter test");
    assert_eq!(game.stamina(), 10);
    game.play("move right");
    assert_eq!((game.stamina(), game.mogu()), (5, 10));
    game.play(&format!("move right; move right; {WIN}"));
    assert_eq!((game.stamina(), game.mogu(), game.result().paid.mogu), (0, 150, 50));
    assert_eq!(game.json()["trip"]["lost_to_tiredness"], 50);
    // Two points of the five that the first floor takes.
    game.play("time 120; enter test; move right; leave");
    assert_eq!(game.result().paid.mogu, 7);
}

#[test]
fn a_seed_that_pays_nothing_costs_no_stamina() {
    let mut game = newcomer();
    game.play("enter test 1; move right; leave; enter test 1; move right; leave");
    assert_eq!((game.stamina(), game.mogu()), (5, 10));
}

#[test]
fn stamina_returns_a_point_at_a_time_and_stops_at_full() {
    let mut game = winner();
    game.play("time 59");
    assert_eq!(game.stamina(), 0);
    game.play("time 1; time 30; time 30");
    assert_eq!(game.stamina(), 2);
    game.play(&format!("time 100000; {WIN}; time 59"));
    assert_eq!(game.stamina(), 0, "a long rest is not saved up");
}

#[test]
fn a_clock_that_is_wrong_and_then_put_right_stops_nothing() {
    let mut game = newcomer();
    game.play(&format!("clock 1000000; {WIN}; clock 4000000000; {WIN}; save 1; clock 1000100; load 1"));
    assert_eq!(game.stamina(), 0);
    game.play("clock 1000220");
    assert_eq!(game.stamina(), 2);
    game.play("clock 0; clock 60");
    assert_eq!(game.stamina(), 3);
    game.play(&format!("clock {}; time 5", u64::MAX));
    assert_eq!(game.stamina(), 10);
}

#[test]
fn stamina_returns_while_the_game_is_closed() {
    let (sandbox, data) = (Sandbox::new(), data(&village_with(&["@>", "@>"], "")));
    let open = || Scenario::open(data.clone(), on_disk(&sandbox.path("saves")));
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs();
    open().play(&format!("clock {}; {WIN}", now - 4 * 60));
    let mut game = open();
    assert_eq!(game.stamina(), 4);
    game.play(&format!("clock {}; {WIN}", now + 1_000_000));
    drop(game);
    let game = open();
    assert_eq!(game.stamina(), 0);
    assert!(game.profile().home.stamina.since.unwrap() < now + 1000, "it does not wait for the wrong date");
}

#[test]
fn gloom_comes_only_after_the_first_win_and_has_a_limit() {
    let mut game = newcomer();
    game.play("enter test; leave; enter test; move left");
    assert_eq!(game.gloom(), 0);
    game.play(&format!("{WIN}; enter test; move right; leave"));
    assert_eq!(game.gloom(), 0, "going home from a cloud shop is no defeat");
    game.play("enter test; leave");
    assert_eq!(game.gloom(), 10);
    game.play("enter test; move left; enter test; move left");
    assert_eq!(game.gloom(), 40);
}

#[test]
fn gloom_shrinks_the_pay_and_not_the_hero_and_a_win_lifts_it() {
    let mut game = winner();
    game.play("enter test; move left; time 600; enter test");
    assert_eq!((game.gloom(), game.hp(), game.stat(Stat::Patk)), (30, 100, 10));
    game.play("move right");
    assert_eq!(game.mogu(), 107);
    game.play("move right; move right");
    assert_eq!((game.gloom(), game.result().paid.mogu, game.mogu()), (10, 7 + 81, 188));
}

#[test]
fn food_and_a_friend_lift_gloom_and_neither_is_wasted() {
    let mut game = winner();
    assert_eq!(game.turned_away("buy t-chat"), HomeDenial::NotGloomy);
    game.play("enter test; leave; buy t-chat");
    assert_eq!((game.gloom(), game.turned_away("buy t-chat")), (6, HomeDenial::Taken(Id::new("t-chat"))));
    game.play("buy t-bun; buy t-bun; use t-bun");
    assert_eq!((game.gloom(), game.stamina(), game.owns("t-bun")), (1, 3, 1));
    game.play("enter test; move right; leave; buy t-chat; time 600");
    assert_eq!((game.gloom(), game.refused("use t-bun")), (0, Refusal::NoEffect));
}

#[test]
fn a_look_into_the_cave_neither_renews_a_chat_nor_counts_its_monsters() {
    let mut game = winner();
    game.play("enter test; leave; buy t-chat; enter cave 1; leave");
    assert_eq!(game.turned_away("buy t-chat"), HomeDenial::Taken(Id::new("t-chat")));
    assert_eq!((game.gloom(), &game.json()["records"]["monsters"]), (6, &0.into()));
}

#[test]
fn a_replay_leaves_a_real_profile_as_it_was() {
    let sandbox = Sandbox::new();
    let mut game = Scenario::open(data(&village_with(&["a@>", "@>"], "")), on_disk(&sandbox.path("saves")));
    game.play(WIN);
    let before = game.profile().home.clone();
    game.play("enter test 9 as hp=50,patk=30; move left; goto 2 0; move right; leave");
    let after = &game.profile().home;
    assert_eq!((after.gloom, &after.counts, game.mogu()), (before.gloom, &before.counts, 100));
}

//! Steps, paths, doors, stairs, items, shops and powers.

use sporespire::content::Stat;
use sporespire::game::{GameEvent, RunEnd};
use sporespire::grid::Pos;
use sporespire::rules::{Event, Place, Refusal};
use sporespire::xdata::Id;

use crate::support::scenario::{scenario, scenario_with};

const PICK: &str = r#"<item id="t-pick" power="dig"/>"#;

#[test]
fn a_door_takes_one_key() {
    let mut game = scenario("@kkY>");
    game.play("goto 1 0; goto 2 0");
    let events = game.play("goto 3 0");
    let [from, to] = [2, 3].map(|x| Place { floor: 0, pos: Pos::new(x, 0) });
    let spent = Event::Spent { item: Id::new("yellow-key"), count: 1 };
    assert_eq!(events, [spent, Event::Opened(2), Event::Stepped { from, to }].map(GameEvent::Rule));
    assert_eq!((game.floor_text().as_str(), game.has("yellow-key")), ("...@>", 1));
}

#[test]
fn walls_edges_and_locked_doors_refuse() {
    let mut game = scenario("#@Y> k...");
    assert_eq!(game.refused("move left"), Refusal::Blocked);
    assert_eq!(game.refused("move up"), Refusal::Blocked);
    assert_eq!(game.refused("move right"), Refusal::Locked(Id::new("yellow-key")));
    assert_eq!(game.refused("goto 0 0"), Refusal::Blocked);
    assert_eq!(game.refused("goto 4 0"), Refusal::OffMap);
    assert_eq!(game.refused("goto -1 0"), Refusal::OffMap);
}

#[test]
fn a_gate_opens_when_its_last_guard_falls() {
    let mut game = scenario(r#"a@a #G# #># <legend char="G" tile="gate" opens-after="a"/>"#);
    game.play("move left; move right");
    assert_eq!(game.refused("move down"), Refusal::Guarded);
    game.play("move right");
    assert_eq!(game.floor_text(), "..@ #.# #>#");
}

#[test]
fn goto_acts_only_on_its_target() {
    let mut game = scenario("@at. .Y.. ...>");
    game.play("goto 3 0");
    assert_eq!(game.floor_text(), ".at@ .Y.. ...>");
    assert_eq!(game.hp(), 100);
}

#[test]
fn goto_is_refused_rather_than_fight_open_or_climb_on_the_way() {
    for floor in ["@a.>", "@Y.>", "@>.."] {
        assert_eq!(scenario(floor).refused("goto 2 0"), Refusal::NoPath, "{floor}");
    }
}

#[test]
fn a_goto_whose_last_step_is_refused_takes_nothing_on_the_way() {
    let mut game = scenario("@tY> k###");
    assert_eq!(game.refused("goto 2 0"), Refusal::Locked(Id::new("yellow-key")));
    assert_eq!(game.floor_text(), "@tY> k###");
}

#[test]
fn stairs_lead_up_and_down_and_floors_keep_their_state() {
    let mut game = scenario_with(&["@tt>", "@.>", "@>"], "");
    assert_eq!(game.refused("floor 2"), Refusal::NotVisited(2));
    game.play("goto 3 0; move right");
    assert_eq!((game.floor(), game.floor_text().as_str()), (2, "<@>"));
    game.play("move left");
    assert_eq!((game.floor(), game.floor_text().as_str()), (1, "...@"));
    game.play("goto 0 0; floor 2; goto 2 0; floor 1; floor 3; move right");
    assert_eq!((game.result().end, game.result().floor, game.result().hp), (RunEnd::Won, 3, 200));
}

#[test]
fn a_one_way_tile_cannot_be_crossed_backwards_even_by_floor() {
    let mut game = scenario_with(&["@>", r#"@}.> <legend char="}" tile="arrow-right"/>"#], "");
    game.play("move right; goto 2 0");
    assert_eq!(game.refused("move left"), Refusal::OneWay);
    assert_eq!(game.refused("floor 1"), Refusal::NoSafeWay(1));
}

#[test]
fn a_secret_wall_opens_only_when_walked_into() {
    let mut game = scenario(r#"@?t> <legend char="?" secret="true"/>"#);
    assert_eq!(game.refused("goto 2 0"), Refusal::NoPath);
    game.play("move right; goto 2 0");
    assert_eq!(game.floor_text(), "..@>");
}

#[test]
fn a_teleport_moves_the_hero_once() {
    let mut game = scenario(r#"@1#2> <legend char="1" to="2"/><legend char="2" to="1"/>"#);
    game.play("move right");
    assert_eq!(game.floor_text(), ".1#@>");
    game.play("goto 3 0");
    assert_eq!(game.floor_text(), ".@#2>");
}

#[test]
fn extra_stairs_lead_to_another_floor() {
    let floors = [r#"1@> <legend char="1" to="2" floor="2"/>"#, r#"@>.2 <legend char="2"/>"#];
    let mut game = scenario_with(&floors, "");
    game.play("move left");
    assert_eq!((game.floor(), game.floor_text().as_str()), (2, "<>.@"));
}

#[test]
fn a_chest_gives_all_that_it_holds() {
    let chest =
        r#"<item id="t-chest"><give item="yellow-key" count="2"/><give item="t-tonic" count="3"/></item>"#;
    let mut game = scenario_with(&[r#"@C> <legend char="C" item="t-chest"/>"#], chest);
    game.play("move right");
    assert_eq!((game.has("yellow-key"), game.has("t-chest"), game.hp()), (2, 0, 250));
}

#[test]
fn taking_one_relic_of_several_removes_the_others() {
    let relic = r#"<item id="t-relic" keep="relic"><effect stat="potion-bonus" add="20"/></item>"#;
    let mut game = scenario_with(&[r#"o@o t.> <legend char="o" item="t-relic" one-of="true"/>"#], relic);
    game.play("move left; move down");
    assert_eq!((game.floor_text().as_str(), game.has("t-relic"), game.hp()), ("... @.>", 1, 160));
    assert_eq!(game.refused("use t-relic"), Refusal::NotUsable(Id::new("t-relic")));
}

#[test]
fn a_pickaxe_breaks_one_inner_wall() {
    let mut game =
        scenario_with(&[r#"##### #x#.> .@##. .#... ..... <legend char="x" item="t-pick"/>"#, "@>"], PICK);
    assert_eq!(game.refused("use t-pick"), Refusal::NotHeld(Id::new("t-pick")));
    game.play("move up");
    assert_eq!(game.refused("use t-pick up"), Refusal::NoTarget);
    game.play("move down");
    assert_eq!(game.refused("use t-pick"), Refusal::WhichWay);
    game.play("move up; use t-pick; goto 3 1");
    assert_eq!((game.floor_text().as_str(), game.has("t-pick")), ("##### #..@> ..##. .#... .....", 0));
}

#[test]
fn skills_need_their_level_and_their_mp() {
    let mut game = scenario("@a.a.a.>");
    assert_eq!(game.refused("cast t-dig"), Refusal::NotLearned(Id::new("t-dig")));
    assert_eq!(game.refused("cast t-blink left"), Refusal::NoTarget);
    game.play("cast t-blink; cast t-blink right");
    assert_eq!((game.floor_text().as_str(), game.stat(Stat::Mp)), (".a.a@a.>", 4));
    assert_eq!(game.refused("cast t-blink right"), Refusal::TooDear { stat: Stat::Mp, price: 8, has: 4 });
}

#[test]
fn a_doubled_blow_lasts_for_one_fight() {
    let mut game = scenario("@aa>");
    game.play("cast t-focus");
    assert_eq!(game.refused("cast t-focus"), Refusal::NoEffect);
    game.play("move right");
    assert_eq!(game.hp(), 95);
    game.play("move right");
    assert_eq!(game.hp(), 85);
}

fn market(shop: &str) -> crate::support::scenario::Scenario {
    let offers = r#"<offer id="t-key" price="2" rise="1" limit="2"><give item="yellow-key"/></offer>
        <offer id="t-edge" price="2" rise="1"><effect stat="patk" add="1"/></offer>
        <offer id="t-blood" currency="hp" price="70"><effect stat="pdef" add="1"/></offer>"#;
    let shop = format!(r#"{offers}<shop id="t-stall" offers="t-key t-edge t-blood" {shop}/>"#);
    let mut game = scenario_with(&[r#"@aaa$ ...>. <legend char="$" shop="t-stall"/>"#], &shop);
    assert_eq!(game.refused("buy t-key"), Refusal::NotSold(Id::new("t-key")));
    game.play("move right; move right; move right");
    game
}

#[test]
fn prices_rise_and_stock_runs_out() {
    let mut game = market("");
    assert_eq!(game.play("move right"), [GameEvent::Rule(Event::AtShop(3))]);
    game.play("buy t-key; buy t-key; buy t-edge");
    assert_eq!((game.stat(Stat::Gold), game.has("yellow-key"), game.stat(Stat::Patk)), (2, 2, 11));
    assert_eq!(game.refused("buy t-key"), Refusal::SoldOut(Id::new("t-key")));
    assert_eq!(game.refused("buy t-edge"), Refusal::TooDear { stat: Stat::Gold, price: 3, has: 2 });
    assert_eq!(game.refused("buy t-blood"), Refusal::TooDear { stat: Stat::Hp, price: 70, has: 70 });
}

#[test]
fn a_shared_price_rises_with_every_sale() {
    let mut game = market(r#"shared-price="true""#);
    game.play("buy t-key; buy t-edge; buy t-key");
    assert_eq!(game.stat(Stat::Gold), 0);
}

#[test]
fn explore_takes_what_is_free_and_nothing_else() {
    let entities = r#"<item id="t-mould"><effect stat="poison" add="1"/></item>
        <monster id="t-imp" hp="1"><trait kind="zone" amount="5"/></monster>"#;
    let floor = r#"tk@rYt a#m#.> t#t### ##.z## ##t### <legend char="m" item="t-mould"/><legend char="z" monster="t-imp"/>"#;
    let mut game = scenario_with(&[floor], entities);
    assert!(game.play("explore").contains(&GameEvent::Explored { taken: 3 }));
    assert_eq!((game.hp(), game.has("yellow-key"), game.stat(Stat::Poison)), (150, 1, 0));
    game.play("goto 2 1; explore");
    assert_eq!(game.floor_text(), "....Yt a#.#.> t#@### ##.z## ##t###");
    assert_eq!(game.play("explore"), [GameEvent::Explored { taken: 0 }]);
    game.play("undo; undo; undo");
    assert_eq!(game.hp(), 100);
}

//! The equipment bag, borrowed equipment, food and skins.

use serde_json::json;
use sporespire::content::Stat;
use sporespire::game::{Game, HomeDenial, MAX_PIECES, Options, PieceId};
use sporespire::rules::Refusal;
use sporespire::xdata::Id;

use super::{WIN, village_with, winner};
use crate::support::scenario::{Scenario, data};

#[test]
fn a_piece_works_only_while_it_is_worn_and_a_slot_holds_one() {
    let mut game = winner();
    game.play("buy t-stick; buy t-blade");
    assert_eq!((game.mogu(), game.stat(Stat::Patk)), (75, 10));
    game.play("equip 1");
    assert_eq!(game.stat(Stat::Patk), 11);
    game.play("equip 2");
    assert_eq!(game.stat(Stat::Patk), 15);
    assert_eq!(
        game.json()["equipment"],
        json!([
            { "id": 1, "item": "t-stick", "slot": "weapon", "worn": false },
            { "id": 2, "item": "t-blade", "slot": "weapon", "worn": true },
        ])
    );
    assert_eq!(game.turned_away("unequip 1"), HomeDenial::NotWorn(PieceId(1)));
    game.play("unequip 2");
    assert_eq!(game.stat(Stat::Patk), 10);
}

#[test]
fn equipment_counts_up_to_the_cap_and_not_in_a_pure_run() {
    let mut game = winner();
    game.play("buy t-blade; buy t-bun; equip 1; enter test");
    assert_eq!(game.stat(Stat::Patk), 12);
    assert_eq!(game.turned_away("unequip 1"), HomeDenial::Away);
    game.play("leave; enter test pure");
    assert_eq!((game.stat(Stat::Patk), game.has("t-bun")), (10, 0));
}

#[test]
fn the_player_changes_no_tower() {
    let layout = |mut game: Scenario| {
        game.play("enter moss 5");
        game.game().run().unwrap().layout.clone()
    };
    let mut rich = winner();
    rich.play("buy t-blade; equip 1; buy t-drill; buy t-bun");
    let shipped = crate::support::data_xml("");
    let mut strong = Game::resume(shipped.into(), rich.game().state().clone(), Options::default());
    strong.apply(&"enter moss 5".parse().unwrap()).unwrap();
    let fresh = layout(Scenario::open(strong.data().clone(), Default::default()));
    assert_eq!(strong.run().unwrap().layout, fresh);
}

#[test]
fn selling_needs_the_smith_and_a_piece_that_is_not_worn_and_no_id_comes_back() {
    let mut game = winner();
    game.play("buy t-blade; equip 1");
    assert_eq!(game.turned_away("sell 1"), HomeDenial::Worn(PieceId(1)));
    game.play("unequip 1; goto 2 2");
    assert_eq!(game.turned_away("sell 1"), HomeDenial::NoBuyer);
    game.play("goto 1 1; sell 1");
    assert_eq!(game.mogu(), 89);
    assert_eq!(game.turned_away("sell 1"), HomeDenial::NoSuchPiece(PieceId(1)));
    game.play("save 1; load 1; buy t-blade");
    assert_eq!(game.json()["equipment"][0]["id"], 2);
}

#[test]
fn ten_thousand_pieces_are_told_apart_and_the_spares_sell_at_once() {
    let mut game = winner();
    game.play("buy t-crate; buy t-blade");
    for id in 1..=10_000 {
        game.0.send(&format!("equip {id}").parse().unwrap()).unwrap();
    }
    game.play("equip 7777; sell 7778; sell spares");
    let left: Vec<_> =
        game.json()["equipment"].as_array().unwrap().iter().map(|piece| piece["id"].clone()).collect();
    assert_eq!((left, game.mogu()), (vec![json!(7777), json!(10_001)], 80 + 2 * 9999));
    assert_eq!(game.turned_away("sell spares"), HomeDenial::NoSpares);
}

#[test]
fn a_full_bag_refuses_a_purchase_and_keeps_a_find_for_later() {
    let mut game = Scenario::new(&village_with(&["b@>"], ""));
    game.play("enter test 1; move right");
    for _ in 0..MAX_PIECES / 10_000 {
        game.0.send(&"buy t-crate".parse().unwrap()).unwrap();
    }
    assert_eq!(game.turned_away("buy t-stick"), HomeDenial::BagFull);
    for command in ["enter test 2", "move left", "goto 2 0", "sell 1"] {
        assert_eq!(game.profile().home.gear.count_of(Id::new("t-blade")), 0);
        game.0.send(&command.parse().unwrap()).unwrap();
    }
    assert_eq!(game.profile().home.gear.count_of(Id::new("t-blade")), 1);
}

#[test]
fn borrowed_equipment_goes_with_the_run_and_found_gear_stays() {
    let mut game = Scenario::new(&village_with(&["lb@>"], ""));
    game.play("enter test 1; explore");
    assert_eq!((game.stat(Stat::Patk), &game.json()["borrowed"]), (17, &json!({ "t-loan": 1 })));
    game.play("goto 3 0");
    assert_eq!((game.stat(Stat::Patk), &game.json()["borrowed"]), (10, &json!({})));
    assert_eq!(
        game.json()["equipment"],
        json!([{ "id": 1, "item": "t-blade", "slot": "weapon", "worn": false }])
    );
}

#[test]
fn borrowed_swords_count_on_top_of_one_another_and_of_the_worn_one() {
    let mut game = Scenario::new(&village_with(&["ll@>"], ""));
    game.play("enter test 1; goto 3 0; buy t-stick; equip 1; enter test 1; explore");
    assert_eq!(game.stat(Stat::Patk), 10 + 1 + 7 + 7);
    assert_eq!(game.json()["equipment"][0]["worn"], true);
}

#[test]
fn no_undo_restart_load_or_second_climb_copies_a_piece() {
    let mut game = Scenario::new(&village_with(&["bu@>", "@>"], ""));
    game.play(
        "enter test 1; explore; undo; explore; restart; explore; save 1; goto 3 0; load 1; goto 3 0; leave",
    );
    game.play("sell 1; enter test 1; explore; goto 3 0; leave; enter test 2; explore; leave");
    assert_eq!(
        (game.profile().home.gear.issued(), game.profile().home.gear.count(), game.owns("t-bun")),
        (1, 0, 1)
    );
}

#[test]
fn a_piece_outlives_its_definition_and_follows_a_rename() {
    let mut game = winner();
    game.play("buy t-blade; equip 1");
    let under = |xml: String| Game::resume(data(&xml), game.game().state().clone(), Options::default());
    let xml = village_with(&["@>"], "");
    let mut gone = under(xml.replace("t-blade", "t-other"));
    assert_eq!((gone.world().hero[Stat::Patk], gone.profile().home.gear.count()), (10, 1));
    assert_eq!(gone.apply(&"sell 1".parse().unwrap()), Err(HomeDenial::NotGear(Id::new("t-blade")).into()));
    let renamed = under(xml.replace("t-blade", "t-other").replace(r#"name="Blade""#, r#"was="t-blade""#));
    assert_eq!(
        (renamed.world().hero[Stat::Patk], renamed.profile().home.gear.count_of(Id::new("t-other"))),
        (15, 1)
    );
}

#[test]
fn a_run_takes_one_portion_and_what_is_not_eaten_comes_home() {
    let mut game = winner();
    game.play("buy t-bun; buy t-bun; buy t-bun; enter test");
    assert_eq!(game.has("t-bun"), 1);
    game.play(&format!("leave; {WIN}"));
    assert_eq!(game.owns("t-bun"), 3);
    game.play("enter test; use t-bun; undo; use t-bun");
    assert_eq!((game.hp(), game.refused("use t-bun")), (125, Refusal::NotHeld(Id::new("t-bun"))));
    game.play("leave");
    assert_eq!(game.json()["food"], json!({ "t-bun": 2 }));
}

#[test]
fn a_skin_is_bought_once_and_worn_at_will() {
    let mut game = winner();
    assert_eq!(game.turned_away("wear t-hat"), HomeDenial::NoSuchSkin(Id::new("t-hat")));
    game.play("buy t-hat; wear t-hat");
    assert_eq!(
        (&game.json()["skin"], game.refused("buy t-hat")),
        (&json!("t-hat"), Refusal::SoldOut(Id::new("t-hat")))
    );
    game.play("wear");
    assert_eq!((&game.json()["skin"], &game.json()["skins"]), (&json!(null), &json!(["t-hat"])));
}

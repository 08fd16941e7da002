//! The life of a run: entering, undo, banking, medals, the village and hints.

use sporespire::content::Stat;
use sporespire::game::{Denial, GameEvent, Medal, RunEnd};
use sporespire::session::Advice;
use sporespire::xdata::Id;

use crate::support::scenario::{Scenario, scenario, template, two_segments, world};

fn rich() -> Scenario {
    Scenario::new(&two_segments("chp@>", "cP@>"))
}

#[test]
fn undo_and_redo_walk_the_whole_segment() {
    let mut game = scenario("@kYa>");
    assert_eq!(game.denied("undo"), Denial::NothingToUndo);
    game.play("move right; move right; move right; wait; undo; undo");
    assert_eq!((game.floor_text().as_str(), game.hp(), game.has("yellow-key")), (".@Ya>", 100, 1));
    game.play("redo; redo; restart");
    assert_eq!(game.floor_text(), "@kYa>");
    game.play("undo");
    assert_eq!((game.floor_text().as_str(), game.hp()), ("...@>", 90));
    game.play("move left");
    assert_eq!(game.denied("redo"), Denial::NothingToRedo);
}

#[test]
fn commands_belong_to_their_phase() {
    let mut game = rich();
    for command in ["undo", "redo", "restart", "leave", "hint"] {
        assert_eq!(game.denied(command), Denial::NotInTower);
    }
    assert!(game.denied("enter tset").to_string().contains("did you mean `test`?"));
    game.play("enter test");
    assert_eq!(game.denied("enter test"), Denial::InTower);
    assert!(game.denied("cast t-blnk").to_string().contains("did you mean `t-blink`?"));
}

#[test]
fn the_haul_is_banked_at_the_cloud_shop_and_at_the_top() {
    let mut game = rich();
    game.play("enter test 1; explore");
    assert_eq!((game.mogu(), game.owns("t-heart")), (0, 0));
    game.play("goto 4 0");
    assert_eq!(
        (game.mogu(), game.owns("t-heart"), game.owns("t-pass"), game.stat(Stat::Mogu)),
        (13, 1, 1, 0)
    );
    assert_eq!(game.denied("undo"), Denial::NothingToUndo);
    game.play("move right; goto 1 0; goto 0 0; goto 3 0");
    assert_eq!((game.mogu(), game.owns("t-heart"), game.owns("t-pass")), (126, 1, 0));
    assert_eq!((game.result().paid.mogu, game.result().floor, game.result().hp), (126, 2, 120));
    assert_eq!((game.hp(), game.stat(Stat::MaxHp)), (120, 120));
}

#[test]
fn giving_up_loses_only_the_unbanked_part_and_a_spent_key_stays_spent() {
    let mut game = rich();
    game.play("enter test 1; explore; goto 4 0; move right; goto 1 0; goto 0 0; leave");
    assert_eq!((game.result().end, game.result().lost_mogu), (RunEnd::GaveUp, 10));
    assert_eq!((game.mogu(), game.owns("t-heart"), game.owns("t-pass")), (13, 1, 0));
    game.play("enter test 2; explore; leave");
    assert_eq!((game.mogu(), game.owns("t-heart"), game.owns("t-pass")), (13, 1, 0));
}

#[test]
fn leaving_from_the_cloud_shop_is_free_and_drops_what_was_temporary() {
    let mut game = rich();
    game.play("enter test 1; explore; goto 4 0; move left; leave");
    assert_eq!((game.result().end, game.mogu(), game.stat(Stat::Patk)), (RunEnd::Left, 13, 10));
    game.play("enter test 2");
    assert_eq!((game.has("t-pass"), game.hp()), (1, 120));
}

#[test]
fn undo_restart_and_load_cannot_duplicate_loot() {
    let mut game = rich();
    game.play("enter test 1; explore; undo; explore; restart; explore; undo; redo; save 1; goto 4 0");
    game.play("restart; load 1; goto 4 0; restart; leave");
    assert_eq!((game.mogu(), game.owns("t-heart"), game.owns("t-pass")), (13, 1, 1));
}

#[test]
fn a_tower_that_never_varies_pays_once_whatever_the_seed() {
    let mut game = Scenario::new(&world(&["h@>"], r#"win-mogu="100""#, ""));
    game.play("enter test 1; explore; goto 2 0; enter test 2; explore; goto 2 0");
    assert_eq!((game.mogu(), game.owns("t-heart")), (100, 1));
}

#[test]
fn a_seed_played_again_pays_only_what_it_improves() {
    let mut game = rich();
    let once = "explore; goto 4 0; leave";
    game.play(&format!("enter test 1; {once}; enter test 1; {once}"));
    assert_eq!((game.mogu(), game.owns("t-heart"), game.result().paid.mogu), (13, 1, 0));
    game.play("enter test 1; explore; goto 4 0; move right; move right");
    assert_eq!((game.mogu(), game.owns("t-heart"), game.result().paid.mogu), (116, 1, 103));
    game.play(&format!("enter test 2; {once}"));
    assert_eq!((game.mogu(), game.owns("t-heart")), (129, 2));
}

#[test]
fn runs_that_name_no_seed_each_get_their_own() {
    let mut game = rich();
    let seeds = [(); 2].map(|()| {
        game.play("enter test; leave");
        game.result().seed
    });
    assert_ne!(seeds[0], seeds[1]);
}

#[test]
fn training_lasts_and_counts_up_to_the_towers_cap() {
    let mut game = rich();
    game.play("enter test 1; goto 4 0; move right; move right");
    game.play("buy t-drill; buy t-drill; buy t-drill");
    assert_eq!((game.mogu(), game.stat(Stat::Patk)), (106 - 10 - 15 - 20, 13));
    game.play("enter test 1");
    assert_eq!((game.stat(Stat::Patk), game.stat(Stat::Mogu)), (12, 0));
    game.play("leave; enter test 1 pure");
    assert_eq!(game.stat(Stat::Patk), 10);
}

#[test]
fn the_village_remembers_the_heros_place_and_a_gift_given() {
    let mut game = rich();
    game.play("goto 1 1; move left; enter test; leave; move left; save 1; load 1; move left");
    assert_eq!((game.mogu(), game.floor_text().as_str()), (10, "..$ n@."));
}

#[test]
fn medals_need_a_pure_win_with_no_hint() {
    let mut game = Scenario::new(&world(&["t@> a.."], "", ""));
    let runs = [
        ("enter test 1; goto 0 0", None),
        ("enter test 1 pure; goto 0 0; hint; undo; redo", None),
        ("enter test 1 pure", Some(Medal::Bronze)),
        ("enter test 1 pure; goto 0 0", Some(Medal::Gold)),
        ("enter test 1 pure; goto 0 0; goto 0 1", Some(Medal::Silver)),
    ];
    for (commands, medal) in runs {
        game.play(&format!("{commands}; goto 2 0"));
        assert_eq!((game.result().medal, game.result().par_score), (medal, Some(150)), "{commands}");
    }
    let best = game.profile().best[&Id::new("test")];
    assert_eq!((best.score, best.medal, best.wins), (150, Some(Medal::Gold), 5));
}

const OGRE: &str = r#"<monster id="t-ogre" hp="60" patk="60"/>"#;

#[test]
fn a_fixed_tower_with_no_route_is_entered_with_a_warning() {
    let mut game = Scenario::new(&world(&[r#"@b> <legend char="b" monster="t-ogre"/>"#], "", OGRE));
    assert!(game.play("enter test").iter().any(|event| matches!(event, GameEvent::Unproven(_))));
}

#[test]
fn a_generated_segment_with_no_route_is_refused_and_nothing_is_lost() {
    let wall = template("wall", r#"@b> <legend char="b" monster="t-ogre"/><tags>t-hard</tags>"#);
    let tower =
        r#"<tower id="hard" floors="2" segment="1"><floor template="f1"/><draw tag="t-hard"/></tower>"#;
    let mut game = Scenario::new(&world(&["@c>"], "", &format!("{OGRE}{wall}{tower}")));
    game.play("enter hard 1; move right");
    assert!(matches!(game.denied("move right"), Denial::Unwinnable { first: 2, .. }));
}

#[test]
fn a_verdict_is_free_and_says_when_the_segment_is_lost() {
    let mut game = scenario("Yk@Y>");
    game.0.ask_verdict();
    assert_eq!(game.0.advice(), Some(&Advice::Thinking));
    game.0.wait_for_background();
    assert_eq!(game.0.advice(), Some(&Advice::Winnable { next: None, hp: 100 }));
    game.play("move left; move left");
    assert_eq!(game.0.advice(), None);
    game.0.ask_verdict();
    game.0.wait_for_background();
    assert!(matches!(game.0.advice(), Some(Advice::NoRoute(_))));
    assert!(!game.game().run().unwrap().hinted);
}

#[test]
fn following_the_hints_clears_a_generated_segment() {
    let mut game = Scenario::open(crate::support::data_xml("").into(), Default::default());
    game.play("enter moss 3");
    for _ in 0..2000 {
        if game.game().level().layout.cloud {
            return;
        }
        game.0.send(&"hint".parse().unwrap()).unwrap();
        game.0.wait_for_background();
        let Some(&Advice::Winnable { next: Some(next), .. }) = game.0.advice() else {
            panic!("{:?}", game.0.advice())
        };
        game.0.send(&next.into()).unwrap();
    }
    panic!("the hints go round in circles");
}

#[test]
fn a_hint_falls_back_on_the_authors_route() {
    // The solver never spends a permanent key, but this route does.
    let xml = world(&["@pP>"], "", "").replace("<cap ", "<route>goto 1 0\ngoto 2 0\ngoto 3 0</route><cap ");
    let mut game = Scenario::new(&xml);
    game.play("enter test; move right; hint");
    game.0.wait_for_background();
    assert_eq!(game.0.advice(), Some(&Advice::Winnable { next: "goto 2 0".parse().ok(), hp: 100 }));
}

#[test]
fn the_cloud_shop_says_whether_the_next_segment_can_be_won() {
    let xml = two_segments("@>", r#"@b> <legend char="b" monster="t-ogre"/>"#)
        .replace("</data>", &format!("{OGRE}</data>"));
    let mut game = Scenario::new(&xml);
    game.play("enter test; move right");
    game.0.wait_for_background();
    assert!(matches!(game.0.outlook(), Some(Advice::NoRoute(_))));
    game.play("move left");
    game.0.wait_for_background();
    assert_eq!(game.0.outlook(), Some(&Advice::Winnable { next: None, hp: 40 }));
    game.play("goto 2 0");
    assert_eq!(game.0.outlook(), None);
}

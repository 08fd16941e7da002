//! Edited data meeting a game in play, an old save, and a designer's jump-in.

use std::time::{Duration, Instant};

use sporespire::content::Stat;
use sporespire::game::{Denial, Game, JumpIn, LayoutReload, Options};
use sporespire::rules::Role;
use sporespire::session::{Notice, OpenError, Session, Setup, report};
use sporespire::xdata::Sources;

use crate::support::Sandbox;
use crate::support::scenario::{Scenario, data, loaded, on_disk, two_segments, world};

fn entered(xml: &str) -> Scenario {
    let mut game = Scenario::new(xml);
    game.play("enter test 1");
    game
}

fn jump(xml: &str, floor: u32) -> Scenario {
    Scenario::open(
        data(xml),
        Setup { jump: Some(JumpIn::Tower { id: "test".into(), floor }), ..Setup::default() },
    )
}

/// Reloads, and gives what became of layout edits.
fn edit(game: &mut Scenario, xml: &str) -> Option<LayoutReload> {
    game.0.reload(loaded(xml));
    let relayout =
        |notice| if let Notice::Reloaded { relayout, .. } = notice { Some(relayout) } else { None };
    game.0.notices().into_iter().find_map(relayout).unwrap_or_else(|| panic!("{:?}", game.0.data_errors()))
}

#[test]
fn a_new_number_applies_at_once_and_par_is_proven_again() {
    let xml = world(&["@aa>"], "", "");
    let mut game = entered(&xml);
    game.play("move right");
    let state = game.game().state().clone();
    assert_eq!(edit(&mut game, &xml.replace(r#"hp="30""#, r#"hp="50""#)), None);
    assert!(matches!(game.notices()[..], [Notice::Reproven { before: Some(80), after: Ok(60) }]));
    assert_eq!(game.game().state(), &state);
    game.play("move right");
    assert_eq!(game.hp(), 70);
    game.play("undo");
    assert_eq!(game.hp(), 90);
    edit(&mut game, &xml.replace(r#"hp="30""#, r#"hp="500""#));
    assert!(matches!(game.notices()[..], [Notice::Reproven { before: Some(60), after: Err(_) }]));
}

#[test]
fn a_broken_file_leaves_the_last_good_data_in_play() {
    let xml = world(&["@a>"], "", "");
    let mut game = entered(&xml);
    game.0.reload(loaded(&xml.replace(r#"hp="30""#, r#"hp="lots""#)));
    assert!(matches!(game.notices()[..], [Notice::DataBroken]));
    assert!(game.0.data_errors()[0].to_string().contains("test.xml:"));
    game.play("move right");
    assert_eq!(game.hp(), 90);
    edit(&mut game, &xml);
    assert!(game.0.data_errors().is_empty());
}

#[test]
fn layout_edits_wait_for_the_next_segment() {
    let mut game = entered(&two_segments("@.>", "@.>"));
    assert_eq!(edit(&mut game, &two_segments("@a>", "@t>")), Some(LayoutReload::Deferred));
    assert_eq!(game.floor_text(), "@.>");
    game.play("goto 2 0; move right");
    assert_eq!(game.floor_text(), "@t>");
}

#[test]
fn an_edit_to_the_village_shows_at_once_and_moves_the_hero_out_of_a_new_wall() {
    let xml = world(&["@>"], "", "");
    let mut game = Scenario::new(&xml);
    game.play("goto 2 1");
    edit(&mut game, &xml.replace("n..", "n.#"));
    assert_eq!(game.floor_text(), "..$ n@#");
    edit(&mut game, &xml);
    assert_eq!(game.floor_text(), "..$ n.@");
}

#[test]
fn a_watched_file_is_swapped_in_by_a_tick() {
    let (sandbox, xml) = (Sandbox::new(), world(&["@a>"], "", ""));
    sandbox.write("mod/test.xml", &xml);
    let sources = Sources { data: None, mods: vec![sandbox.path("mod")] };
    let mut game = Scenario(Session::open(Setup { sources, watch: true, ..Setup::default() }).unwrap());
    game.play("enter test");
    sandbox.write("mod/test.xml", xml.replace(r#"hp="30""#, r#"hp="50""#));
    let began = Instant::now();
    while !game.0.tick(Duration::ZERO).iter().any(|notice| matches!(notice, Notice::Reloaded { .. })) {
        assert!(began.elapsed() < Duration::from_secs(60), "no reload came");
        std::thread::sleep(Duration::from_millis(5));
    }
    game.play("move right");
    assert_eq!(game.hp(), 80);
}

/// A game with something of every kind in its save. Each id ends in `-x`, so that one edit renames it everywhere.
fn well_used() -> (String, Scenario) {
    let floor = r#"@bbiiD$n ......S. s######> <legend char="b" monster="beast-x"/><legend char="i" item="key-x"/>
        <legend char="D" tile="door-x"/><legend char="$" shop="stall-x"/><legend char="n" npc="monk-x"/>
        <legend char="S" item="seed-x"/><legend char="s" item="seed-x"/>"#;
    let definitions = r#"<monster id="beast-x" extends="t-rat"/><item id="key-x"/><tile id="door-x" key="key-x"/>
        <item id="seed-x" keep="permanent"><effect stat="max-hp" add="5"/></item><npc id="monk-x"/>
        <offer id="edge-x" price="1" rise="1"><effect stat="patk" add="1"/></offer><shop id="stall-x" offers="edge-x"/>"#;
    let xml = world(&[floor], r#"win-mogu="50""#, definitions);
    let xml = xml
        .replace("t-drill", "drill-x")
        .replace(r#""f1""#, r#""floor-x""#)
        .replace(r#""test""#, r#""tower-x""#);
    let mut game = Scenario::new(&xml);
    game.play("enter tower-x 1; goto 6 1; goto 7 2; buy drill-x");
    game.play("enter tower-x 2; goto 1 0; goto 3 0; goto 6 1; buy edge-x");
    (xml, game)
}

const IN_USE: [&str; 10] =
    ["beast-x", "key-x", "door-x", "seed-x", "monk-x", "edge-x", "stall-x", "drill-x", "floor-x", "tower-x"];

#[test]
fn each_definition_can_be_removed_and_put_back() {
    let (xml, mut game) = well_used();
    let (state, json) = (game.game().state().clone(), report(game.game()));
    for id in IN_USE {
        edit(&mut game, &xml.replace(id, "other"));
        game.notices();
        assert_eq!(game.game().state(), &state, "{id}");
        // Playing on without it must not crash, and must not lose what is permanent.
        let mut other = game.game().clone();
        report(&other);
        for command in
            ["explore", "goto 2 0", "goto 5 0", "goto 7 0", "restart", "goto 7 2", "leave", "move down"]
        {
            drop(other.apply(&command.parse().unwrap()));
        }
        let back = Game::resume(data(&xml), other.state().clone(), Options::default());
        assert!(back.world().hero[Stat::MaxHp] >= 105 && back.world().hero[Stat::Patk] == 11, "{id}");

        game.play("save 1; load 1");
        edit(&mut game, &xml);
        assert_eq!((game.game().state(), &report(game.game())), (&state, &json), "{id}");
    }
}

#[test]
fn a_removed_monster_is_out_of_the_way_until_it_is_back() {
    let xml = world(&["@a.>"], "", "");
    let mut game = entered(&xml);
    edit(&mut game, &xml.replace("t-rat", "t-mouse"));
    assert!(matches!(game.game().level().role(0), Role::Missing));
    game.play("goto 2 0");
    edit(&mut game, &xml);
    assert_eq!((game.floor_text().as_str(), game.hp()), (".a@>", 100));
}

#[test]
fn a_save_follows_every_rename() {
    let (xml, game) = well_used();
    let was = |xml: String, id: &str| {
        xml.replace(
            &format!(r#"id="{}""#, id.replace("-x", "-y")),
            &format!(r#"id="{}" was="{id}""#, id.replace("-x", "-y")),
        )
    };
    let renamed = IN_USE.into_iter().fold(xml.replace("-x", "-y"), was);
    let mut old = game.game().clone();
    let mut new = Game::resume(data(&renamed), old.state().clone(), Options::default());
    let commands =
        "buy edge-x; undo; undo; goto 5 0; goto 2 0; goto 7 2; buy drill-x; enter tower-x 1; goto 7 2";
    for command in commands.split(';') {
        old.apply(&command.parse().unwrap()).unwrap();
        new.apply(&command.parse().unwrap()).unwrap();
        assert_eq!(report(&new).to_string(), report(&old).to_string().replace("-x", "-y"), "{command}");
    }
}

#[test]
fn a_jump_in_arrives_as_par_would_and_writes_nothing() {
    let (sandbox, data) = (Sandbox::new(), data(&two_segments("@ra>", "@a>")));
    let to = |floor| Setup {
        jump: Some(JumpIn::Tower { id: "test".into(), floor }),
        ..on_disk(&sandbox.path("saves"))
    };
    let mut game = Scenario::open(data.clone(), to(2));
    assert_eq!((game.floor(), game.hp(), game.floor_text().as_str()), (2, 95, "@a>"));
    game.play("save 1; goto 1 0; goto 2 0");
    game.0.close().unwrap();
    assert!(!sandbox.path("saves").exists());
    let error = Session::with_data(data, to(3)).err().unwrap();
    assert!(matches!(error, OpenError::JumpIn(Denial::NoSuchFloor { top: 2, .. })));
}

#[test]
fn a_jump_in_shows_new_rows_at_once_and_keeps_the_heros_place_and_deeds() {
    let mut game = jump(&world(&["@a>", "@k..>"], "", ""), 2);
    game.play("goto 2 0");
    assert_eq!(edit(&mut game, &world(&["@a>", "@k.a> t...."], "", "")), Some(LayoutReload::Applied));
    assert_eq!((game.floor_text().as_str(), game.has("yellow-key"), game.hp()), ("<.@a> t....", 1, 90));
    game.play("undo");
    assert_eq!(game.floor_text(), "@k.a> t....");
    game.play("goto 4 1");
    edit(&mut game, &world(&["@a>", "@.>"], "", ""));
    assert_eq!(game.floor_text(), "<@>");
    edit(&mut game, &world(&["@a>"], "", ""));
    assert_eq!((game.floor(), game.floor_text().as_str()), (1, "@.>"));
}

#[test]
fn an_edited_trigger_fires_again_in_a_jump_in() {
    let xml = world(
        &[r#"@x> <legend char="x"/><trigger on="enter" at="x"><do say="One." set="met"/></trigger>"#],
        "",
        "",
    );
    let template = Setup { jump: Some(JumpIn::Template("f1".into())), ..Setup::default() };
    for mut game in [jump(&xml, 1), Scenario::open(data(&xml), template)] {
        assert_eq!(game.hears("move right; move left; move right; move left"), ["One."]);
        edit(&mut game, &xml.replace("One.", "Two."));
        assert_eq!(game.hears("move right"), ["Two."]);
    }
}

#[test]
fn a_half_written_item_does_not_cost_the_profile_its_own() {
    let xml = two_segments("p@>", "@>");
    let mut game = entered(&xml);
    game.play("move left; goto 2 0; leave; enter test 2");
    edit(&mut game, &xml.replace(r#""t-pass" keep="permanent""#, r#""t-pass""#));
    game.play("leave");
    assert_eq!(game.owns("t-pass"), 1);
}

#[test]
fn a_was_added_in_a_second_edit_still_counts() {
    let xml = world(&["@a>"], "", "");
    let (mut game, renamed) = (entered(&xml), xml.replace("t-rat", "t-mouse"));
    edit(&mut game, &renamed);
    game.0.reload(loaded(&renamed.replace(r#"id="t-mouse""#, r#"id="t-mouse" was="t-rat""#)));
    assert_eq!(game.floor_text(), "@a>");
}

#[test]
fn a_jump_in_follows_an_edit_to_par() {
    let xml = world(&["@aa>"], "", "");
    let mut game = jump(&xml, 1);
    game.play("move right");
    assert_eq!((game.hp(), game.0.par_score()), (90, Some(80)));
    edit(&mut game, &xml.replace("<cap ", r#"<par hp="125"/><cap "#));
    game.notices();
    assert_eq!((game.hp(), game.0.par_score()), (115, Some(105)));
}

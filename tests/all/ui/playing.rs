//! What a new player meets in a run: undo, speech, number keys, Explore, and numbers that must not mislead.

use sporespire::content::Stat;
use sporespire::game::JumpIn;
use sporespire::session::Setup;
use sporespire::ui::gfx::{Draw, Point};
use sporespire::xdata::Id;

use crate::support::data_xml;
use crate::support::player::Player;

fn floor_xml(rows: &str, triggers: &str) -> String {
    format!(
        r#"<monster id="rat" name="Rat" hp="30" patk="20" gold="50"/>
        <monster id="fly" name="Fly" hp="1"/>
        <item id="book" name="Book"><effect stat="level" add="1"/></item>
        <item id="fever" name="Fever"><effect stat="weaken" add="20"/></item>
        <floor-template id="f"><rows>{rows}</rows>
          <legend char="r" monster="rat"/><legend char="f" monster="fly"/><legend char="h" npc="hermit"/>
          <legend char="$" shop="pedlar"/><legend char="b" item="book"/><legend char="w" item="fever"/>
          <legend char="p" item="pickaxe"/><legend char="a" item="antidote"/><legend char="g" item="ruby"/>
          <legend char="L" npc="lantern-lever"/><legend char="x"/>{triggers}
        </floor-template>
        <tower id="t" name="Trial"><floor template="f"/></tower>"#
    )
}

fn on(rows: &str, triggers: &str) -> Player {
    Player::in_tower(data_xml(&floor_xml(rows, triggers)), "t")
}

fn held(player: &mut Player, item: &str) -> i64 {
    player.game().world().hero.bag.count(Id::new(item))
}

#[test]
fn undo_and_redo_pass_through_a_question_by_key_and_by_click() {
    let trade = r#"<trigger on="talk" at="h" ask="A key?"><choice text="Yes"><do give="blue-key"/></choice></trigger>"#;
    let mut player = on("@.h\n..>", trade);
    player.keys("right right").sees("A key?").keys("1");
    assert_eq!(held(&mut player, "blue-key"), 1);
    player.keys("z").sees("A key?").keys("y").does_not_see("A key?");
    assert_eq!(held(&mut player, "blue-key"), 1);
    player.keys("z").sees("A key?").keys("z z").does_not_see("A key?");
    assert_eq!(player.cell(), (0, 0));
    player.click("Redo").click("Redo").sees("A key?").click("Redo");
    assert_eq!(held(&mut player, "blue-key"), 1);
}

#[test]
fn undo_takes_back_a_purchase_and_a_move_that_is_still_being_spoken_of() {
    let mut player = on("@r$\n..>", "");
    player.keys("right right").click("Yellow key");
    assert_eq!(held(&mut player, "yellow-key"), 1);
    assert_eq!(held(player.keys("z"), "yellow-key"), 0);

    let mut player = on("@g>", r#"<trigger on="take" at="g"><do say="One."/><do say="Two."/></trigger>"#);
    player.keys("right").sees("One.").keys("z").sees("Undone.");
    assert_eq!((player.cell(), player.app.open_screen()), ((0, 0), None));
}

#[test]
fn speech_and_questions_cover_no_cell_of_the_floor() {
    for language in ["en", "zh-CN"] {
        let jump = Some(JumpIn::Tower { id: "lantern".into(), floor: 1 });
        let mut player = Player::with(data_xml(""), Setup { jump, ..Setup::default() }, language);
        player.script("goto 6 10\ngoto 6 9\ngoto 10 9\ngoto 6 8");
        while player.app.open_screen().is_some() {
            player.keys("return");
        }
        let cells = (0..13).flat_map(|y| (0..13).map(move |x| (x, y)));
        let cells: Vec<Point> = cells.map(|(x, y)| player.point_of(x, y)).collect();
        player.keys("up").screen();
        assert!(player.app.open_screen().unwrap().0.contains("Fetch that ruby"));
        let panel = player.app.art().interface.color.panel;
        for draw in player.app.draws() {
            if let Draw::Fill { area, color, .. } = *draw {
                assert!(color != panel || !cells.iter().any(|&cell| area.contains(cell)), "{area:?}");
            }
        }
    }
}

#[test]
fn a_number_key_keeps_its_meaning_as_skills_are_learned_and_items_come_and_go() {
    let mut player = on("#######\n#######\n#@pwab#\n#####>#\n#######", "");
    let is_pickaxe =
        |player: &mut Player| _ = player.keys("4").sees("Pickaxe: press a direction").keys("escape");
    is_pickaxe(player.keys("right"));
    is_pickaxe(player.keys("right right"));
    is_pickaxe(player.keys("right"));
    player.keys("1").sees("Cast Double blow");
    assert_eq!(player.keys("5").stat(Stat::Weaken), 0);
    is_pickaxe(&mut player);
    player.keys("5");
    assert_eq!((held(&mut player, "antidote"), held(&mut player, "pickaxe")), (0, 1));
}

#[test]
fn explore_says_why_it_leaves_what_costs_nothing() {
    on("@f>", "").keys("x").sees("Fly costs 0 HP, but Explore starts no fights.");
    on("@w>", "").keys("x").sees("Explore left Fever: it has a drawback.");
    let event = r#"<trigger on="take" at="g"><do set="rich"/></trigger>"#;
    on("@g>", event).keys("x").sees("Explore left Ruby: taking it may set something off.");
    let trap = r#"<trigger on="enter" at="x"><do set="seen"/></trigger>"#;
    on("@xg>", trap).keys("x").sees("Explore left Ruby: the way there");
    on("@rg>", "").keys("x").sees("Nothing here is free.");
}

#[test]
fn the_bag_counts_weakness() {
    on("@w>", "").keys("right i").sees("8 (10) Attack").sees("8 (10) Defence");
}

#[test]
fn a_lever_does_not_offer_to_talk() {
    on(">@L", "").hover(2, 0).sees("Shutter lever").sees("Walk up to interact.");
}

#[test]
fn giving_up_names_the_gloom_that_it_adds_and_no_other() {
    for place in ["t", "cave"] {
        let mut player = Player::with(data_xml(&floor_xml("@.>", "")), Setup::default(), "en");
        let start = format!("enter {place} 1\nexplore 3");
        player.script(&start).keys("escape").click("Give up").does_not_see("Gloom rises").click("Give up");
        assert_eq!(player.game().profile().home.gloom, 0, "there is none before the first win");
        player.script(&format!("enter t 1\ngoto 2 0\n{start}"));
        player.keys("escape").click("Give up").sees("Gloom rises from 0% to 10%.").click("Give up");
        assert_eq!(player.game().profile().home.gloom, 10);
    }
}

#[test]
fn pars_score_for_a_floor_is_the_same_in_the_cloud_shop_above_it() {
    let mut player = Player::with(super::porch("@r.>"), Setup::default(), "en");
    let beside = |player: &mut Player, label: &str| {
        player.screen();
        let texts = player.texts();
        texts[texts.iter().position(|text| text == label).unwrap() - 1].clone()
    };
    let below = beside(player.script("enter t 1"), "Par at 1");
    player.script("goto 1 0\ngoto 3 0");
    assert_eq!(beside(&mut player, "Par at 1"), below);
    let data = player.game().data().clone();
    let shopped = player.game().run().unwrap().par_score(&data).unwrap().to_string();
    assert_eq!(beside(&mut player, "Par after shop"), shopped);
    assert_ne!(shopped, below);
}

#[test]
fn a_loss_is_undone_by_the_results_first_row_or_by_the_undo_key() {
    let trap = r#"<trigger on="enter" at="x"><do end="lose"/></trigger>"#;
    let mut player = on("@.x>", trap);
    player.keys("right");
    for undo in ["return", "z", "button-a"] {
        player.keys("right").sees("You fell").sees("Undo the last step").keys(undo).sees("Undone.");
        assert_eq!((player.app.open_screen(), player.cell()), (None, (1, 0)), "{undo}");
        assert!(player.game().run().is_some(), "{undo}");
    }
    player.keys("right").click("Undo the last step").does_not_see("You fell");
    assert_eq!(player.cell(), (1, 0));
}

#[test]
fn the_undo_key_takes_a_loss_back_while_its_last_words_are_on_the_screen() {
    let mut player = on("@.x>", r#"<trigger on="enter" at="x"><do say="Too late!" end="lose"/></trigger>"#);
    player.keys("right right").sees("Too late!").keys("z").sees("Undone.");
    assert_eq!((player.app.open_screen(), player.cell()), (None, (1, 0)));
}

#[test]
fn the_results_second_row_accepts_a_loss() {
    let data = data_xml(&floor_xml("@x>", r#"<trigger on="enter" at="x"><do end="lose"/></trigger>"#));
    let mut player = Player::with(data, Setup::default(), "en");
    player.script("enter t").keys("right").sees("Go home").keys("down return").does_not_see("You fell");
    assert_eq!(player.app.open_screen(), None);
    assert!(player.game().run().is_none());
}

#[test]
fn a_cell_whose_trigger_takes_hp_shows_its_cost() {
    let lava = r#"<trigger on="enter" at="x" once="false"><do stat="hp" add="-50"/></trigger>"#;
    let mut player = on("@.xx>", lava);
    assert_eq!(player.numbers(), ["-50", "-50"]);
    player.hover(2, 0).sees("Danger").sees("A step here costs 50 HP.");
}

#[test]
fn a_hero_below_par_is_offered_the_pure_run_first_and_warned_on_the_other_row() {
    let porch = r#"<game village="porch"/><map id="porch"><rows>@T</rows><legend char="T" tower="t"/></map>"#;
    let tower =
        floor_xml("@.>", "").replace(r#"name="Trial">"#, r#"name="Trial" hero="own"><par patk="99"/>"#);
    let mut player = Player::with(data_xml(&(tower + porch)), Setup::default(), "en");
    player.keys("return right").does_not_see("weaker than par").keys("down").sees("weaker than par");
    player.keys("up return").screen();
    assert!(player.game().run().unwrap().pure);
}

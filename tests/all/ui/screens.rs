//! The screens, played through keys and clicks with no window.

use sporespire::check;
use sporespire::content::{Data, Key, Stat};
use sporespire::game::{JumpIn, Medal};
use sporespire::session::{Script, Session, Setup, Store};
use sporespire::ui::gfx::{Canvas, Draw, Point};
use sporespire::ui::{App, Input};
use sporespire::xdata::{Id, Overlay, Sources};

use crate::support::player::Player;
use crate::support::{Sandbox, data_xml};

/// The tower `t`, with the floor `f` twice over and a cloud shop between.
fn tower_xml(rows: &str, more: &str) -> String {
    format!(
        r#"<monster id="rat" name="Rat" hp="30" patk="20" gold="50"/>
        <monster id="ogre" name="Ogre" hp="1000" patk="20000"/>
        <monster id="rock" name="Rock" hp="5" pdef="12"/>
        <monster id="eye" name="Eye" hp="1"><trait kind="zone" amount="7"/></monster>
        <item id="gem" name="Gem"><effect stat="patk" add="5"/></item>
        <floor-template id="f"><rows>{rows}</rows>
          <legend char="r" monster="rat"/><legend char="o" monster="ogre"/><legend char="R" monster="rock"/>
          <legend char="e" monster="eye"/><legend char="g" item="gem"/><legend char="p" item="pickaxe"/>
          <legend char="Y" tile="yellow-door"/><legend char="h" npc="hermit"/><legend char="$" shop="pedlar"/>
          <legend char="s" secret="true"/><legend char="k" item="yellow-key"/>
        </floor-template>
        <tower id="t" name="Trial" segment="1" cloud="cloud-shop"><floor template="f"/><floor template="f"/></tower>
        {more}"#
    )
}

fn tower(rows: &str) -> Data {
    data_xml(&tower_xml(rows, ""))
}

fn on(rows: &str) -> Player {
    Player::in_tower(tower(rows), "t")
}

fn reload(player: &mut Player, definitions: &str) {
    let overlay = Overlay::of(&[("test.xml", &format!("<data>{definitions}</data>"))]);
    player.app.session().reload(check::quick_with(&Sources::default(), &overlay));
}

#[test]
fn each_monster_shows_its_cost_and_each_zone_its_harm() {
    let mut player = on("@....>\nroR..e");
    assert_eq!(player.numbers(), ["-7", "-7", "20", "1.9M", "???", "0"]);
    let is_skull = |draw: &&Draw| matches!(draw, Draw::Sprite(picture) if picture.sprite.as_str() == "skull");
    assert_eq!(player.app.draws().iter().filter(is_skull).count(), 1);
}

#[test]
fn pointing_explains_monsters_items_and_doors() {
    let mut player = on("@....>\n.rRgYe");
    player
        .hover(1, 1)
        .sees("20 HP Costs you 3 Rounds saves 10 +5 attack")
        .sees("saves 2 +1 defence")
        .sees("1000 > 980");
    player.hover(2, 1).sees("You cannot hurt it.").sees("+3 attack");
    player.hover(3, 1).sees("Gem Attack +5");
    player.hover(4, 1).sees("Opens with: Yellow key");
    player.hover(5, 1).sees("A step beside it costs 7 HP");
    player.keys("tab right down").sees("Costs you").keys("return");
    assert_eq!(player.stat(Stat::Hp), 980);
}

#[test]
fn no_key_is_lost_while_the_last_is_still_moving() {
    let mut player = on("@kYrg.>");
    player.keys("right right right d keypad-6");
    assert_eq!((player.cell(), player.stat(Stat::Hp), player.stat(Stat::Patk)), ((5, 0), 980, 15));
    player.keys("z z z");
    assert_eq!((player.cell(), player.stat(Stat::Hp)), ((2, 0), 1000));
    assert_eq!(player.keys("y").stat(Stat::Hp), 980);
    assert_eq!(player.keys("r").cell(), (0, 0));
}

#[test]
fn a_held_key_walks_on_and_stops_after_one_fight() {
    let mut player = on("@....rr>");
    player.app.input(Input::Press(Key::Right));
    assert_eq!(player.wait(100).cell(), (1, 0));
    assert_eq!(player.wait(5000).cell(), (5, 0));
}

#[test]
fn the_panels_keep_pace_with_the_walk_and_an_idle_screen_is_not_painted() {
    let (mut player, mut canvas) = (on("@....r>"), Canvas::default());
    player.click_cell(5, 0).wait(50);
    assert_eq!(player.stat(Stat::Hp), 980);
    assert!(player.texts().contains(&"1000".into()));
    assert!(player.wait(3000).texts().contains(&"980".into()));
    let frames = (0..100).filter(|_| player.wait(10).app.paint(&mut canvas)).count();
    assert!((2..=3).contains(&frames), "{frames} frames in an idle second");
}

#[test]
fn a_refusal_says_why() {
    on("@Y\n>o").keys("right").sees("Needs: Yellow key.").keys("z").sees("Nothing to undo.");
    on("@R\n>.").keys("right").sees("You need 3 more attack to hurt Rock.");
}

#[test]
fn a_floor_larger_than_the_view_scrolls_and_can_still_be_clicked() {
    let mut player = on(&format!("@{}>", ".".repeat(60)));
    for segment in 1..=8 {
        assert_eq!(player.click_cell(5 * segment, 0).cell(), (5 * segment, 0));
    }
    assert!((230..250).contains(&player.point_of(40, 0).x));
}

#[test]
fn light_falls_on_the_ground_and_never_on_a_door() {
    let mut lit = on("@Y.\n..>");
    let mut dark =
        Player::in_tower(data_xml(&tower_xml("@Y.\n..>", r#"<theme id="moss" lantern="000000"/>"#)), "t");
    let (door, ground) = (lit.point_of(1, 0), lit.point_of(0, 1));
    dark.app.wait_for_background().unwrap();
    assert_eq!(lit.pixel(door.by(-4, 0)), dark.pixel(door.by(-4, 0)));
    assert_ne!(lit.pixel(ground), dark.pixel(ground));
}

#[test]
fn a_secret_wall_shows_a_crack_and_no_card() {
    let mut player = on("@s>");
    player.hover(1, 0).sees("This run");
    assert!(
        player.app.draws().iter().any(|draw| matches!(draw, Draw::Sprite(p) if p.sprite.as_str() == "crack"))
    );
    player.keys("right").sees("A secret way!");
}

#[test]
fn a_tool_is_aimed_by_key_or_by_click() {
    let rows = "#####\n#####\n#@p.#\n###>#\n#####";
    let mut player = on(rows);
    player.keys("right 4").sees("Pickaxe: press a direction").keys("up up");
    assert_eq!(player.cell(), (2, 1));
    let mut player = on(rows);
    player.click_cell(2, 2).click("Bag").click("Pickaxe").click_cell(2, 3).click_cell(2, 3);
    assert_eq!(player.cell(), (2, 3));
}

#[test]
fn people_ask_and_shops_sell() {
    let mut player = on("@r.>\nh$..");
    player.keys("down").sees("Which shall I teach you?").keys("2").sees("Lower. Lower.").keys("return");
    assert_eq!(player.stat(Stat::Pdef), 11);
    player.click_cell(1, 0).click_cell(1, 1).sees("You have 50 Gold").click("Yellow key");
    assert_eq!(player.game().world().hero.bag.count(Id::new("yellow-key")), 1);
}

#[test]
fn a_whole_tower_by_mouse_alone() {
    let village = r#"<map id="v"><rows>@.T</rows><legend char="T" tower="t"/></map><game village="v"/>"#;
    let mut player = Player::with(data_xml(&tower_xml("@r>", village)), Setup::default(), "en");
    player
        .click("Begin")
        .click_cell(2, 0)
        .click("Seed")
        .click("4")
        .click("2")
        .click("Done")
        .click("Pure run");
    player.click_cell(1, 0).click_cell(2, 0).sees("No way back").click("Not yet");
    assert_eq!(player.cell(), (1, 0));
    player.click_cell(2, 0).click("Climb").click_cell(6, 3).sees("Choose one").click("Back");
    player.click_cell(6, 1).sees("You and par").sees("Yes, you can win").click("Climb");
    player
        .click_cell(1, 0)
        .click_cell(2, 0)
        .click("Climb")
        .sees("You won!")
        .sees("42 Seed")
        .sees("Bronze medal!");
    assert_eq!(player.click("Close").game().profile().best[&Id::new("t")].medal, Some(Medal::Bronze));
}

#[test]
fn giving_up_is_asked_first_and_the_safe_answer_is_ready() {
    let mut player = on("@.>");
    player.click("Menu").click("Give up").sees("cannot be undone").keys("return escape");
    assert!(player.game().run().is_some());
    player.click("Menu").click("Give up").keys("down return").sees("You gave up");
}

#[test]
fn a_hint_costs_a_medal_only_after_asking() {
    let mut player = Player::with(tower("@r>\ng##"), Setup::default(), "en");
    player.script("enter t 1 pure").keys("h").sees("Yes, you can win").keys("h").sees("cannot earn a medal");
    assert!(player.game().run().unwrap().is_for_medal());
    player.keys("down return").sees("Next: Gem.").keys("return");
    assert_eq!(player.stat(Stat::Patk), 15);
    on("@o>").keys("h").sees("No route");
}

#[test]
fn the_floor_list_shows_and_goes_to_a_visited_floor() {
    let mut player = Player::in_tower(data_xml(&tower_xml("@.>", "").replace(r#"segment="1""#, "")), "t");
    player
        .keys("right right")
        .sees("floor 2 / 2")
        .keys("f down")
        .sees("floor 1 / 2")
        .keys("escape")
        .sees("floor 2 / 2")
        .keys("f down return")
        .sees("floor 1 / 2")
        .keys("pageup")
        .sees("floor 2 / 2");
}

#[test]
fn a_reload_shows_at_once_and_a_broken_file_shows_its_line() {
    let (mut player, xml) = (on("@r>"), tower_xml("@r>", ""));
    reload(&mut player, &xml.replace(r#"hp="30""#, r#"hp="45""#));
    assert_eq!(player.sees("Rat: HP 30 > 45").sees("After edits").numbers(), ["40"]);
    reload(&mut player, &xml.replace(r#"hp="1000""#, r#"hp="many""#));
    assert_eq!(player.sees("test.xml:2 has an error").numbers(), ["40"]);
    reload(&mut player, &xml);
    assert_eq!(player.does_not_see("has an error").numbers(), ["20"]);
}

#[test]
fn the_interface_reloads_too() {
    let mut player = on("@r>");
    let look = r#"<interface width="640" append="bind"><color ink="010203"/><bind control="right" keys="n"/></interface>"#;
    reload(&mut player, &tower_xml("@r>", look));
    player.app.wait_for_background().unwrap();
    assert_eq!(player.pixel(Point::new(639, 0)), [1, 2, 3]);
    assert_eq!(player.keys("n").cell(), (1, 0));
}

#[test]
fn a_script_plays_a_step_at_a_time() {
    let mut player = on("@....>");
    player.app.play(Script::parse("move right\nmove right\nmove right").unwrap());
    assert_eq!(player.wait(50).cell(), (1, 0));
    assert_eq!(player.wait(1000).cell(), (3, 0));
}

#[test]
fn a_new_game_keeps_the_old_one_and_a_failed_save_is_shown() {
    let sandbox = Sandbox::new();
    let store = Store::Profile { saves: sandbox.path("saves"), name: "p".into() };
    let mut player = Player::with(tower("@.>"), Setup { store, ..Setup::default() }, "en");
    player
        .script("enter t\nmove right")
        .click("Menu")
        .click("Title")
        .click("New game")
        .click("Start a new game");
    assert!(player.sees("The other game is kept: Slot 1.").game().run().is_none());
    assert_eq!(
        player.click("Menu").click("Load").click("Slot 1").sees("Trial, floor 1").click("Load it").cell(),
        (1, 0)
    );

    player.app.wait_for_background().unwrap();
    std::fs::rename(sandbox.path("saves"), sandbox.path("elsewhere")).unwrap();
    sandbox.write("saves", "a file in the folder's place");
    player.keys("left").click("Menu").click("Save and quit").sees("could not be saved");
    assert!(!player.app.has_quit());
}

#[test]
fn every_shipped_floor_can_be_painted_with_no_placeholder() {
    let (data, mut canvas) = (std::sync::Arc::new(data_xml("")), Canvas::default());
    for template in data.templates.iter() {
        let setup = Setup { jump: Some(JumpIn::Template(template.id.to_string())), ..Setup::default() };
        let session = Session::with_data(data.clone(), setup).unwrap();
        let mut app = App::new(session, "en").unwrap();
        assert!(app.paint(&mut canvas));
        let is_missing =
            |draw: &Draw| matches!(draw, Draw::Sprite(picture) if picture.sprite.as_str() == "missing");
        assert!(!app.draws().iter().any(is_missing), "{}", template.id);
    }
}

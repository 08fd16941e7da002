//! The cave in the window.

use sporespire::game::JumpIn;
use sporespire::grid::Pos;
use sporespire::rules::{Sight, cave};
use sporespire::session::Setup;
use sporespire::settings::SettingsFile;
use sporespire::ui::gfx::Draw;

use crate::support::data_xml;
use crate::support::player::Player;
use crate::ui::newcomer;

/// On the first level of the shipped cave, bare but for these spawns.
fn stocked(spawns: &str, definitions: &str) -> Player {
    let data = data_xml(&format!(
        r#"<tower id="cave"><cave><patch tile="cave-water"/>{spawns}</cave></tower>{definitions}"#
    ));
    Player::in_tower(data, "cave")
}

fn empty() -> Player {
    stocked(r#"<spawn slot="potion"/>"#, "")
}

fn turn(player: &mut Player) -> u64 {
    player.game().world().cave.as_ref().unwrap().ties.turn
}

#[test]
fn exploring_is_shown_step_by_step_and_any_key_stops_it_and_does_no_more() {
    let mut player = empty();
    player.keys("x").wait(600);
    let turns = turn(&mut player);
    assert!((5..40).contains(&turns), "{turns}");
    player.keys("i").wait(600).sees("You stop exploring.");
    assert_eq!(turn(&mut player), turns);
    player.keys("return");
    assert_eq!(turn(&mut player), turns + 1, "no bag is open, so Enter waits");
}

#[test]
fn exploring_says_why_it_stops() {
    let sleeper = r#"<slot id="c-slot"><pick monster="c-owl"/></slot>
        <monster id="c-owl" name="Owl" hp="25" patk="14" spd="10"><habit asleep="100" wake="0"/></monster>"#;
    let mut player = stocked(r#"<spawn slot="c-slot" count="20"/>"#, sleeper);
    player.keys("x");
    while player.wait(100).texts().iter().any(|text| text.starts_with("Exploring")) {}
    player.sees("Owl comes into view.").sees("Owl: 25 HP, takes 20, deals 4");
    let is_mark =
        |draw: &Draw| matches!(draw, Draw::Sprite(picture) if picture.sprite.as_str() == "mark-sleep");
    assert!(player.app.draws().iter().any(is_mark));

    let game = player.game().clone();
    let Pos { x, y } = cave::known(game.level(), game.world()).next().unwrap().pos;
    player.hover(x, y).sees("Asleep").sees("Your ambush");
    player.keys("m").sees("Monsters in view").sees("25 HP");
}

#[test]
fn the_attack_key_walks_up_to_a_monster_and_strikes_it() {
    empty().keys("h").sees("No monster is in view.").sees("PgUp Go home");
    let sleeper = r#"<slot id="c-slot"><pick monster="c-owl"/></slot>
        <monster id="c-owl" name="Owl" hp="25" patk="14" spd="10"><habit asleep="100" wake="0"/></monster>"#;
    let mut player = stocked(r#"<spawn slot="c-slot" count="20"/>"#, sleeper);
    player.script("explore").sees("H Attack");
    let presses = (0..15).position(|_| player.keys("h").screen().contains("Owl falls."));
    assert!(presses.is_some_and(|presses| presses > 1), "{presses:?}");
}

#[test]
fn diagonal_keys_step_only_where_a_cell_has_eight_neighbours() {
    let mut four = empty();
    assert_eq!(four.cell(), four.keys("keypad-7").sees("You cannot walk diagonally").cell());
    let data = data_xml(r#"<tower id="cave"><cave neighbours="8"><spawn slot="potion"/></cave></tower>"#);
    let mut player = Player::in_tower(data, "cave");
    let mut steps = 0;
    for (key, way) in
        [("keypad-7", (-1, -1)), ("keypad-3", (1, 1)), ("keypad-9", (1, -1)), ("keypad-1", (-1, 1))]
    {
        let ((x, y), game) = (player.cell(), player.game().clone());
        let is_open = cave::is_ground(game.level(), game.world(), Pos::new(x + way.0, y + way.1));
        assert_eq!(player.keys(key).cell(), if is_open { (x + way.0, y + way.1) } else { (x, y) });
        steps += u64::from(is_open);
    }
    assert!(steps > 0 && turn(&mut player) == steps);
}

#[test]
fn the_caves_door_has_no_par_and_speaks_of_no_tower() {
    let data =
        data_xml(r#"<map id="v"><rows>@C</rows><legend char="C" tower="cave"/></map><game village="v"/>"#);
    let mut player = Player::with(data, Setup::default(), "en");
    player
        .keys("return right")
        .sees("Cap")
        .does_not_see("Par")
        .does_not_see("tower")
        .keys("down")
        .does_not_see("tower");
}

#[test]
fn seen_ground_is_warm_remembered_ground_grey_and_the_unknown_black() {
    let mut player = empty();
    player.script("explore 25");
    let game = player.game().clone();
    let (here, cave_state) = (game.world().at.pos, game.world().cave.as_ref().unwrap());
    let mut mean = |wanted| {
        let is_shown = |pos: &Pos| pos.x.abs_diff(here.x) < 10 && pos.y.abs_diff(here.y) < 4 && *pos != here;
        let cells: Vec<_> = cave_state
            .sight
            .positions()
            .filter(|pos| {
                is_shown(pos)
                    && cave_state.sight[*pos] == wanted
                    && (wanted == Sight::Unknown || cave::is_ground(game.level(), game.world(), *pos))
            })
            .collect();
        let points: Vec<_> =
            cells.iter().step_by(cells.len() / 8 + 1).map(|pos| player.point_of(pos.x, pos.y)).collect();
        let pixels: Vec<_> = points.into_iter().map(|point| player.pixel(point)).collect();
        [0, 1, 2].map(|channel| {
            pixels.iter().map(|pixel| usize::from(pixel[channel])).sum::<usize>() / pixels.len()
        })
    };
    let [seen, remembered, unknown] = [Sight::Seen, Sight::Remembered, Sight::Unknown].map(&mut mean);
    assert!(seen[0] > seen[2] && seen[0] > remembered[0], "{seen:?}");
    assert!(remembered[0].abs_diff(remembered[2]) < 12 && remembered[0] > 16, "{remembered:?}");
    assert!(unknown.iter().all(|&channel| channel < 16), "{unknown:?}");
}

#[test]
fn keys_lead_to_the_stairs_and_the_rope_and_each_asks_first() {
    let mut player = empty();
    player.keys("pagedown").sees("You have not found a way down.");
    player.keys("z").sees("Nothing is undone in the cave.");
    player.script("explore").sees("Nothing is left to explore.");
    player.keys("pagedown").sees("Go deeper?").click("Go down").sees("depth 2 / 12");
    player.script("explore 9").keys("escape").sees("Give up").keys("escape pageup").sees("depth 2");
    player
        .keys("pageup")
        .sees("you bank your haul")
        .keys("down return")
        .sees("Home safe")
        .does_not_see("Par");
}

#[test]
fn a_click_walks_only_to_what_has_been_seen() {
    let mut player = empty();
    let rope = player.cell();
    player
        .click_cell(rope.0 - 9, rope.1)
        .click_cell(rope.0 + 9, rope.1)
        .sees("You have not seen that place.");
    player.script("explore 4").click_cell(rope.0, rope.1);
    assert_eq!(player.cell(), rope);
}

#[test]
fn a_designer_jumps_to_a_depth_and_sees_it_dug_anew_on_an_edit() {
    let jump = Some(JumpIn::Tower { id: "cave".into(), floor: 7 });
    let mut player = Player::with(data_xml(""), Setup { jump, ..Setup::default() }, "zh-CN");
    player.sees("地下 7 / 12 层");
    player.app.session().reload(crate::support::scenario::loaded(
        r#"<data><tower id="cave"><cave width="30"/></tower></data>"#,
    ));
    assert_eq!(player.wait(20).game().world().cave.as_ref().unwrap().sight.width(), 30);
    player.keys("x").wait(200).sees("地下 7 / 12 层");
}

#[test]
fn a_monster_under_the_fog_is_not_drawn_listed_described_or_pointed_at() {
    let data = data_xml(
        r#"<tower id="cave"><cave sight="3"><spawn slot="c-slot" count="20"/></cave></tower>
        <slot id="c-slot"><pick monster="c-owl"/></slot>
        <monster id="c-owl" name="Owl" sprite="bat" hp="25" patk="14" spd="10">
          <habit asleep="100" wake="0"/>
        </monster>
        <lesson id="cave" remove="true"/>
        <lesson id="c-lesson" order="1" place="cave" about="monster" patience="60" text="An Owl is near."/>"#,
    );
    let mut player = newcomer(data, SettingsFile::default());
    player.script("enter cave 1");
    // The screen reaches further than the hero sees, so a monster is on it before it comes into view.
    let hidden = loop {
        let game = player.script("explore 1").game();
        assert_eq!(cave::known(game.level(), game.world()).count(), 0);
        let hero = game.world().at.pos;
        let is_on_screen = |pos: &Pos| pos.x.abs_diff(hero.x) <= 7 && pos.y.abs_diff(hero.y) <= 6;
        let cells: Vec<_> =
            cave::creatures(game.level(), game.world()).map(|it| it.pos).filter(is_on_screen).collect();
        if !cells.is_empty() {
            break cells;
        }
    };

    for Pos { x, y } in hidden {
        player.hover(x, y).does_not_see("Owl");
    }
    assert_eq!(player.numbers(), [""; 0], "no cost of a fight");
    let red = player.app.art().interface.color.bad;
    let gives_one_away = |draw: &Draw| match draw {
        Draw::Sprite(picture) => ["bat", "mark-sleep"].contains(&picture.sprite.as_str()),
        // A dot on the minimap.
        Draw::Fill { color, .. } => *color == red,
        _ => false,
    };
    assert_eq!(player.app.draws().iter().find(|draw| gives_one_away(draw)), None);
    player.keys("h").sees("No monster is in view.").keys("m").sees("There are none.");

    player.keys("escape").script("explore").keys("m").sees("Owl");
}

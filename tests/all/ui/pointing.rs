//! What the mouse means on a large picture, and that the hero and the cursor can always be seen.

use sporespire::session::Setup;
use sporespire::ui::Input;
use sporespire::ui::gfx::Point;

use crate::support::data_xml;
use crate::support::player::Player;

/// The door of the Lantern Tower in the shipped village.
const DOOR: (i16, i16) = (19, 20);

fn in_village(script: &str) -> Player {
    let mut player = Player::with(data_xml(""), Setup::default(), "en");
    player.click("Begin").script(script);
    player
}

fn open_screen(player: &mut Player) -> String {
    player.app.wait_for_background().unwrap();
    player.app.open_screen().map(|(name, _)| name).unwrap_or_default()
}

fn on_floor(rows: &str) -> Player {
    let xml = format!(
        r#"<monster id="giant" name="Giant" sprite="great-moth" hp="1"/>
        <floor-template id="f"><rows>{rows}</rows><legend char="G" monster="giant"/><legend char="r" item="ruby"/></floor-template>
        <tower id="t"><floor template="f"/></tower>"#
    );
    Player::in_tower(data_xml(&xml), "t")
}

/// The pixels of a cell.
fn cell_pixels(player: &mut Player, centre: Point) -> Vec<[u8; 3]> {
    player.app.wait_for_background().unwrap();
    let canvas = player.canvas();
    (-8..8).flat_map(|y| (-8..8).map(move |x| centre.by(x, y))).map(|at| canvas.pixel(at)).collect()
}

#[test]
fn the_label_and_every_storey_of_the_first_tower_open_its_door() {
    let mut player = in_village("wait");
    assert!(open_screen(player.click("Start here")).starts_with("Door"));
    for storey in 0..4 {
        let mut player = in_village("goto 19 23");
        assert!(open_screen(player.click_cell(DOOR.0, DOOR.1 - storey)).starts_with("Door"), "{storey}");
        player.sees("Lantern Tower");
    }
}

#[test]
fn a_shops_roof_leads_to_its_keeper_and_a_houses_to_its_door() {
    let mut player = in_village("goto 17 25");
    assert!(open_screen(player.click_cell(14, 21)).starts_with("Shop"));
    let mut player = in_village("goto 24 35");
    assert_eq!(open_screen(player.click_cell(20, 34)), "");
    assert_eq!(player.cell(), (20, 36));
}

#[test]
fn the_hero_shows_through_a_tower() {
    let [down, right] = ["goto 19 17\nmove down", "goto 18 18\nmove right"].map(|script| {
        let mut player = in_village(script);
        let centre = player.point_of(19, 18);
        cell_pixels(&mut player, centre)
    });
    // Nothing of a hero who is wholly hidden would change as he turns round.
    let changed = down.iter().zip(&right).filter(|(one, other)| one != other).count();
    assert!(changed > 30, "{changed}");
}

#[test]
fn a_hero_who_is_behind_a_tower_or_under_a_roof_has_an_outline() {
    let bright = |script: &str| {
        let mut player = in_village(script);
        let (x, y) = player.cell();
        let (centre, line) = (player.point_of(x, y), player.app.art().interface.color.text.0);
        let canvas = player.canvas();
        let around = (-10..10).flat_map(|y| (-10..10).map(move |x| centre.by(x, y)));
        around.filter(|&at| canvas.pixel(at) == line).count()
    };
    let in_the_open = bright("goto 24 22");
    for script in ["goto 19 18", "goto 24 17"] {
        assert!(bright(script) > in_the_open + 30, "{script}");
    }
}

#[test]
fn all_of_a_large_monster_shows_its_card_but_an_item_behind_it_keeps_its_own() {
    let mut player = on_floor("@...>\n.....\n..G..");
    let head = player.point_of(2, 1).by(0, 4);
    player.app.input(Input::Point(Some(head)));
    player.sees("Giant").sees("Costs you");
    player.app.input(Input::Click(head));
    assert_eq!(player.cell(), (2, 2));
    on_floor("@...>\n..r..\n..G..").hover(2, 1).sees("Ruby").does_not_see("Giant");
}

#[test]
fn the_cursor_stands_out_on_the_plaza() {
    let mut player = in_village("wait");
    let (x, y) = player.cell();
    let darkest = |player: &mut Player| {
        let (centre, ink) = (player.point_of(x + 1, y), player.app.art().interface.color.ink.0);
        cell_pixels(player, centre).iter().filter(|&&pixel| pixel == ink).count()
    };
    let before = darkest(&mut player);
    assert!(darkest(player.keys("tab right")) >= before + 16);
}

//! One rule for where anyone may step; rounds; exits.

use sporespire::game::{Game, Options};
use sporespire::grid::Pos;
use sporespire::rules::{EntityKind, Pathfinder, Refusal, village};
use sporespire::session::Setup;

use super::rows;
use crate::support::scenario::{Scenario, data, world};

const TILES: &str = r#"<tile id="t-water" solid="true"/><tile id="t-bridge" bridge="true"/><tile id="t-reeds" grass="true"/>
    <npc id="t-walker"><say>Again?</say><trigger on="talk" once="true"><do say="Hello."/></trigger></npc>"#;
const LEGEND: &str =
    r#"<legend char="~" tile="t-water"/><legend char="=" tile="t-bridge"/><legend char="," tile="t-reeds"/>"#;

fn xml(map: &str, more: &str) -> String {
    world(&["@>"], "", &format!(r#"{TILES}<map id="m">{map}{LEGEND}</map>{more}"#))
        .replace(r#"village="yard""#, r#"village="m""#)
}

fn on(map: &str) -> Scenario {
    Scenario::new(&xml(map, ""))
}

fn cell(game: &Scenario) -> (i16, i16) {
    (game.game().world().at.pos.x, game.game().world().at.pos.y)
}

fn walker(game: &Scenario) -> (i16, i16) {
    let (_, pos) = village::villagers(game.game().level(), game.game().world()).next().unwrap();
    (pos.x, pos.y)
}

fn map_id(game: &Scenario) -> &str {
    game.profile().map(game.game().data()).id.as_str()
}

#[test]
fn a_solid_tile_of_any_layer_blocks_unless_it_is_bridged_or_overhead() {
    let layers = [rows(".~. .~."), rows("... .=.")].map(|rows| format!("<layer>{rows}</layer>")).concat();
    let mut game =
        on(&format!(r#"{layers}<layer over="true">{}</layer>{}"#, rows("..~ ~.."), rows("@.. ...")));
    assert_eq!(game.refused("move right"), Refusal::Blocked);
    assert_eq!(game.refused("goto 1 0"), Refusal::Blocked);
    assert_eq!(game.play("goto 2 0").len(), 4, "round by the bridge");
    assert_eq!(game.refused("move right"), Refusal::Blocked, "the edge of the map");
}

#[test]
fn a_walk_goes_round_tall_grass_and_into_it_when_sent_there() {
    let mut game = on(&format!("<layer>{}</layer>{}", rows(".,. ..."), rows("@.. ...")));
    assert_eq!(
        Pathfinder::new(game.game().level(), game.game().world()).path(Pos::new(2, 0)).unwrap().len(),
        4
    );
    game.play("goto 1 0");
    assert!(game.game().level().is_grass(game.game().world().at));
}

const ROUND: &str = r#"<legend char="w" npc="t-walker" round="1" pause="1"/>"#;

#[test]
fn a_villager_walks_round_the_water_rests_and_comes_back() {
    let mut game =
        on(&format!("<layer>{}</layer>{}{ROUND}", rows(".~... ..... ....."), rows("w.1.. ..... ....@")));
    let step = |_| {
        game.play("time 1");
        walker(&game)
    };
    let lap = [(0, 1), (1, 1), (2, 1), (2, 0), (2, 0), (2, 1), (1, 1), (0, 1), (0, 0), (0, 0)];
    assert_eq!((0..20).map(step).collect::<Vec<_>>(), [lap, lap].concat());
}

#[test]
fn seconds_move_a_villager_alike_however_they_are_grouped_and_across_a_save() {
    let map = format!("{}{ROUND}", rows("w...1 ..... @...."));
    for seconds in [3, 10, 27] {
        let (mut whole, mut single) = (on(&map), on(&map));
        whole.play(&format!("time {seconds}"));
        (0..seconds).for_each(|_| drop(single.play("time 1")));
        assert_eq!(walker(&whole), walker(&single));
        let resumed = Game::resume(whole.game().data().clone(), whole.saved().state, Options::default());
        assert_eq!(resumed.world(), whole.game().world());
    }
    let mut game = on(&map);
    game.play("time 4294967292");
    assert_eq!(walker(&game), (2, 0), "a lap is 10 seconds");
}

#[test]
fn a_villager_stops_for_the_hero_and_is_the_same_person_anywhere() {
    let mut game = on(&format!("{}{ROUND}", rows("w...1 ..@.. .....")));
    game.play("time 50");
    assert_eq!(walker(&game), (2, 0));
    assert_eq!((game.hears("move up"), cell(&game)), (vec!["Hello.".to_owned()], (2, 1)));
    game.play("goto 0 0; time 2");
    assert_eq!((cell(&game), walker(&game)), ((0, 0), (4, 0)), "its own cell is free while it is away");
    assert_eq!(game.hears("goto 4 0"), ["Again?"]);
}

fn two_maps(exit: &str) -> String {
    let far = format!(
        r#"<map id="far">{}<legend char="x" map="m"/><legend char="c" item="t-coin"/><legend char="s"/></map>"#,
        rows("@.s.cx")
    );
    xml(&format!(r#"{}<legend char="x" map="far" {exit}/>"#, rows("@x. ...")), &far)
}

#[test]
fn an_exit_leads_to_the_one_that_leads_back_and_each_map_remembers() {
    let mut game = Scenario::new(&two_maps(r#"at="s""#));
    game.play("goto 2 0");
    assert_eq!(map_id(&game), "m", "a walk never crosses an exit on its way");
    game.play("move left");
    assert_eq!((map_id(&game), cell(&game)), ("far", (2, 0)));
    game.play("goto 4 0; move right");
    assert_eq!((map_id(&game), cell(&game), game.mogu()), ("m", (0, 0), 10));
    game.play("move right; goto 4 0");
    assert_eq!(game.mogu(), 10, "the coin stays taken");
    game.play("enter test 1; leave");
    assert_eq!((map_id(&game), cell(&game)), ("far", (4, 0)));
}

#[test]
fn a_hero_on_a_map_that_is_gone_is_in_the_village_until_it_is_back() {
    let mut game = Scenario::new(&two_maps(""));
    game.play("move right");
    let (state, without) = (game.saved().state, data(&xml(&rows("@.. ..."), "")));
    let homeless = Game::resume(without.clone(), state, Options::default());
    assert_eq!(homeless.profile().map(&without).id.as_str(), "m");
    let back = Game::resume(game.game().data().clone(), homeless.state().clone(), Options::default());
    assert_eq!(back.world().at, game.game().world().at);
}

#[test]
fn a_villager_can_still_open_a_tile_of_the_rows() {
    let porter = r#"<npc id="t-porter"><trigger on="talk"><do open="~"/></trigger></npc>"#;
    let mut game =
        Scenario::new(&xml(&format!(r#"{}<legend char="p" npc="t-porter"/>"#, rows("p@~.")), porter));
    assert_eq!(game.refused("move right"), Refusal::Blocked);
    game.play("move left; goto 3 0");
}

#[test]
fn the_largest_map_holds_only_its_things_and_can_be_crossed() {
    let plain = format!("\n{}", ".,~.".repeat(256));
    let map = format!(
        "<rows>@n{}{}</rows><legend char=\"n\" npc=\"t-walker\"/>",
        ".".repeat(1022),
        plain.repeat(1023)
    );
    let mut game = Scenario::open(data(&xml(&map, "")), Setup::default());
    assert!(
        matches!(game.game().level().layout.entities[..], [ref only] if matches!(only.kind, EntityKind::Npc(_)))
    );
    game.play("goto 0 1000");
    assert_eq!(cell(&game), (0, 1000));
}

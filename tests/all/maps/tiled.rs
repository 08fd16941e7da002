//! Maps from Tiled, as they look and play.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use sporespire::check;
use sporespire::game::JumpIn;
use sporespire::rules::Refusal;
use sporespire::session::{Notice, Session, Setup};
use sporespire::ui::gfx::Point;
use sporespire::xdata::Sources;

use super::{
    BLUE, GREEN, RED, TILESET, WHITE, color, layer, load, object, png, sheet, sources, tiled_mod, tmx,
    visitor,
};
use crate::support::Sandbox;
use crate::support::player::Player;
use crate::support::scenario::Scenario;

const QUARTERS: [(i32, i32); 4] = [(3, 3), (12, 3), (3, 12), (12, 12)];

fn started(body: &str) -> String {
    tmx(&format!("{body}{}", object(99, "start", (0, 1), "")))
}

fn shown(body: &str) -> Player {
    visitor(load(&tiled_mod(&started(body))).into_result().unwrap())
}

fn played(sandbox: &Sandbox) -> Scenario {
    Scenario::open(Arc::new(load(sandbox).into_result().unwrap()), Setup::default())
}

#[test]
fn tiles_are_scaled_to_ours_and_flipped_as_tiled_shows_them() {
    let [mirrored, upturned, across] = [1_u32 << 31, 1 << 30, 1 << 29];
    let tiles = [0, mirrored, upturned, across, across | mirrored].map(|flips| (flips | 1).to_string());
    let mut player = shown(&layer("", &format!("{},0,0,0,0,0", tiles.join(","))));
    let seen = [0, 1, 2, 3, 4].map(|x| QUARTERS.map(|at| color(&mut player, (x, 0), at)));
    let turned_clockwise = [BLUE, RED, WHITE, GREEN];
    let flipped = [[GREEN, RED, WHITE, BLUE], [BLUE, WHITE, RED, GREEN], [RED, BLUE, GREEN, WHITE]];
    assert_eq!(seen, [[RED, GREEN, BLUE, WHITE], flipped[0], flipped[1], flipped[2], turned_clockwise]);
}

#[test]
fn a_group_hides_fades_and_shifts_its_layers() {
    let grouped = |attributes, csv| format!("<group {attributes}><group>{}</group></group>", layer("", csv));
    let groups = [
        grouped(r#"visible="0""#, "3,0,0,0,0,0,0,0,0,0"),
        grouped(r#"opacity="0.2""#, "0,3,0,0,0,0,0,0,0,0"),
        grouped(r#"offsetx="48""#, "0,0,3,0,0,0,0,0,0,0"),
    ];
    let mut player = shown(&(layer("", "4,4,4,4,4,0,0,0,0,0") + &groups.concat()));
    assert_eq!([0, 1, 2].map(|x| color(&mut player, (x, 0), (3, 3))), [BLUE, [0, 51, 204], BLUE]);
    assert_eq!([3, 12].map(|x| color(&mut player, (3, 0), (x, 3))), [BLUE, GREEN]);
}

#[test]
fn a_layer_marked_over_covers_the_hero_and_blocks_nothing() {
    let roof = layer("", "0,0,0,0,0,0,2,0,0,0").replace(
        "<data",
        r#"<properties><property name="over" type="bool" value="true"/></properties><data"#,
    );
    let mut player = shown(&roof);
    player.script("move right");
    assert_eq!(color(&mut player, (1, 1), (8, 8)), RED);
}

#[test]
fn an_animated_tile_keeps_tileds_timing() {
    let sandbox = tiled_mod(&started(&layer("", "4,0,0,0,0,0,0,0,0,0")));
    let frames = r#"<tile id="3"><animation><frame tileid="3" duration="120"/><frame tileid="1" duration="60"/></animation></tile></tileset>"#;
    sandbox.write("mod/t.tsx", TILESET.replace("</tileset>", frames));
    let mut player = visitor(load(&sandbox).into_result().unwrap());
    let at: Point = player.point_of(0, 0);
    assert_eq!([110, 20, 60].map(|millis| player.wait(millis).pixel(at)), [BLUE, RED, BLUE]);
}

#[test]
fn properties_and_objects_give_walls_grass_villagers_and_exits() {
    let pond = r#"<objectgroup><object id="5" x="96" y="32" width="32" height="32"><properties>
        <property name="solid" type="bool" value="true"/></properties></object></objectgroup>"#;
    let walker = r#"<objectgroup><object id="1" x="144" y="16"><properties><property name="npc" value="child"/>
        </properties><polyline points="0,0 -32,0"/></object></objectgroup>"#;
    let body =
        [layer("", "2,0,0,0,0,0,3,0,0,0"), pond.into(), walker.into(), object(2, "", (1, 0), "map=village")];
    let mut game = played(&tiled_mod(&started(&body.concat())));
    assert_eq!([game.refused("move up"), game.refused("goto 3 1")], [Refusal::Blocked; 2]);
    game.play("time 1; move right");
    assert!(game.game().level().is_grass(game.game().world().at));
    assert!(!game.hears("goto 3 0").is_empty(), "the child has walked a step");
    game.play("move left");
    assert_eq!(game.profile().map(game.game().data()).id.as_str(), "village");
}

#[test]
fn a_map_saved_on_windows_reads_the_same() {
    let map = started(&layer("", "\n2,0,0,0,0,\n0,0,0,0,0\n")).replace("t.tsx", "图块/t &amp; u.tsx");
    let sandbox = tiled_mod(&format!("\u{feff}<?xml version=\"1.0\"?>\n{map}").replace('\n', "\r\n"));
    sandbox.write("mod/图块/t & u.tsx", TILESET.replace("sheet.png", "../sheet.png"));
    assert_eq!(played(&sandbox).refused("move up"), Refusal::Blocked);
}

#[test]
fn edits_to_the_map_the_tileset_and_the_sheet_show_at_once() {
    let sandbox = tiled_mod(&started(&layer("", "0,0,0,0,0,0,0,0,0,0")));
    let setup = Setup { sources: sources(&sandbox), watch: true, ..Setup::default() };
    let mut player = Player { app: sporespire::ui::App::new(Session::open(setup).unwrap(), "en").unwrap() };
    player.script("wait");
    let mut becomes = |file: &str, bytes: &[u8], wanted: [u8; 3]| {
        sandbox.write(Path::new("mod").join(file), bytes);
        let start = Instant::now();
        while color(player.wait(10), (2, 0), (8, 3)) != wanted {
            assert!(start.elapsed() < Duration::from_secs(60), "{file} was not reloaded");
            std::thread::sleep(Duration::from_millis(10));
        }
    };
    becomes("m.tmx", started(&layer("", "0,0,4,0,0,0,0,0,0,0")).as_bytes(), BLUE);
    becomes("t.tsx", TILESET.replace(r#"tilewidth="32""#, r#"tilewidth="24""#).as_bytes(), GREEN);
    becomes("sheet.png", &png(128, 32, |_, _| [255; 4]), WHITE);
}

#[test]
fn a_reload_names_the_map_whose_sheet_was_edited() {
    let sandbox = tiled_mod(&started(&layer("", "4,0,0,0,0,0,0,0,0,0")));
    let mut game = played(&sandbox);
    game.0.reload(load(&sandbox));
    assert!(game.notices().is_empty());
    sandbox.write("mod/sheet.png", png(128, 32, |_, _| [9; 4]));
    game.0.reload(load(&sandbox));
    assert!(matches!(&game.notices()[..], [Notice::Reloaded { changes, .. }] if changes[0].id == "m"));
}

#[cfg(feature = "window")]
#[test]
fn the_game_opens_a_map_by_its_file() {
    let sandbox = tiled_mod(&tmx(&layer("", "4,4,4,4,4,4,4,4,4,4")));
    sandbox.write("iso.tmx", tmx("").replace("orthogonal", "isometric"));
    sandbox.write("drawn.xml", r#"<data><map id="yard" rows="@.."/></data>"#);
    sandbox.write("none.xml", r#"<data><monster id="slime" hp="3"/></data>"#);
    let open = |file| -> crate::support::Ran {
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_sporespire"));
        command.args(["--map", file, "--screenshot", "out.png"]).output().unwrap().into()
    };
    open("mod/m.tmx").exits(0);
    open("drawn.xml").exits(0);
    open("iso.tmx").exits(1).says("isometric maps are not supported").says("iso.tmx:1:1");
    open("none.xml").exits(1).says("defines no map");
    open("absent.tmx").exits(1).says("there is no file absent.tmx");
    assert!(sandbox.path("out.png").is_file() && !sandbox.path("home").exists(), "nothing is saved");
}

#[test]
fn a_mod_can_use_a_sheet_of_the_base_data() {
    let sandbox = tiled_mod(&started(&layer("", "4,0,0,0,0,0,0,0,0,0")));
    std::fs::remove_file(sandbox.path("mod/sheet.png")).unwrap();
    let sources = Sources { data: Some(sandbox.copy_data()), ..sources(&sandbox) };
    sandbox.write("data/sheet.png", sheet());
    check::quick(&sources).into_result().unwrap();
    sandbox.write("mod/t.tsx", TILESET.replace("sheet.png", "../data/sheet.png"));
    check::quick(&sources).into_result().unwrap();
}

#[test]
#[ignore = "reads ../shared/tiled"]
fn every_map_that_tiled_saved_opens_and_all_encodings_look_alike() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/tiled");
    let picture = |name: &str| {
        let sources = Sources { data: None, mods: vec![folder.join(format!("tiled_{name}.tmx"))] };
        let setup = Setup { jump: Some(JumpIn::Map), ..Setup::default() };
        let mut player = Player::with(check::quick(&sources).into_result().unwrap(), setup, "en");
        let scenery = player
            .script("wait")
            .app
            .draws()
            .iter()
            .filter(|draw| matches!(draw, sporespire::ui::gfx::Draw::Image { .. }));
        scenery.cloned().collect::<Vec<_>>()
    };
    let plain = picture("csv");
    for name in ["base64_gzip", "base64_zlib", "base64_zstandard"] {
        assert_eq!(picture(name), plain, "{name}");
    }
    for name in ["csv", "base64_zlib_infinite", "flipped", "group_layers"] {
        assert!(!picture(name).is_empty(), "{name}");
    }
}

#[test]
fn an_edit_never_writes_over_a_tiled_file_that_is_given_by_itself() {
    let map = tmx("");
    let sandbox = tiled_mod(&map);
    sandbox.sporetool(&["set", "map", "lone-map", "name", "Mine", "--mod", "mod/m.tmx"]).exits(1);
    assert_eq!(sandbox.read("mod/m.tmx"), map);
}

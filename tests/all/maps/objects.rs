//! Tiled's templates, image collections and teleports, written as Tiled saves them.

use std::sync::Arc;

use sporespire::grid::Pos;
use sporespire::rules::{Refusal, village};
use sporespire::session::Setup;

use super::{BLUE, GREEN, RED, WHITE, color, fails, layer, load, object, png, tiled_mod, tmx, visitor};
use crate::support::Sandbox;
use crate::support::scenario::Scenario;

/// A blue floor with the start at its bottom left. `body` starts on line 3.
fn yard(body: &str) -> Sandbox {
    let (floor, start) = (layer("", "4,4,4,4,4,4,4,4,4,4"), object(99, "start", (0, 1), ""));
    tiled_mod(&tmx(&format!("{floor}{body}{start}")))
}

fn played(sandbox: &Sandbox) -> Scenario {
    Scenario::open(Arc::new(load(sandbox).into_result().unwrap()), Setup::default())
}

const GIFT: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<template>
 <object name="gift">
  <properties>
   <property name="item" value="bun"/>
  </properties>
  <point/>
 </object>
</template>"#;

#[test]
fn an_object_has_its_templates_properties_unless_it_overrides_them() {
    let sandbox = yard(
        r#"<objectgroup><object id="1" template="kit/gift.tx" x="48" y="48"/>
        <object id="2" template="kit/gift.tx" x="80" y="48"/>
        <object id="3" template="kit/gift.tx" x="112" y="48"><properties><property name="item" value="tea"/></properties></object>
        </objectgroup>"#,
    );
    sandbox.write("mod/kit/gift.tx", GIFT);
    let mut game = played(&sandbox);
    game.play("move right; move right; move right");
    assert_eq!([game.owns("bun"), game.owns("tea")], [2, 1]);
}

#[test]
fn an_object_has_its_templates_shape_and_tile() {
    let sandbox = yard(
        r#"<objectgroup><object id="1" template="kit/rock.tx" x="32" y="32"/>
        <object id="2" template="kit/pond.tx" x="96" y="0"/>
        <object id="3" template="kit/pond.tx" x="32" y="32" width="32" height="32"/></objectgroup>"#,
    );
    // A template names its tileset from its own folder.
    let rock = r#"<tileset firstgid="1" source="../t.tsx"/><object gid="2" width="32" height="32"/>"#;
    let pond = r#"<object width="64" height="32"><properties><property name="solid" type="bool" value="true"/></properties></object>"#;
    sandbox.write("mod/kit/rock.tx", format!("<template>{rock}</template>"));
    sandbox.write("mod/kit/pond.tx", format!("<template>{pond}</template>"));
    let game = played(&sandbox);
    let (level, world) = (game.game().level(), game.game().world());
    let row = |y| {
        (0..5)
            .map(|x| if level.is_wall(world, world.at.at(Pos::new(x, y))) { '#' } else { '.' })
            .collect::<String>()
    };
    assert_eq!([row(0), row(1)], [".#.##", ".#..."]);
    let mut player = visitor(load(&sandbox).into_result().unwrap());
    assert_eq!([1, 2].map(|x| color(&mut player, (x, 0), (8, 3))), [RED, BLUE]);
}

#[test]
fn a_villager_walks_the_line_of_its_template() {
    let sandbox = yard(r#"<objectgroup><object id="1" template="child.tx" x="144" y="16"/></objectgroup>"#);
    let child =
        r#"<properties><property name="npc" value="child"/></properties><polyline points="0,0 -32,0"/>"#;
    sandbox.write("mod/child.tx", format!("<template><object>{child}</object></template>"));
    let mut game = played(&sandbox);
    game.play("time 1");
    let walkers = village::villagers(game.game().level(), game.game().world()).map(|(_, pos)| pos);
    assert_eq!(walkers.collect::<Vec<_>>(), [Pos::new(3, 0)]);
}

#[test]
fn a_fault_in_a_template_is_reported_where_it_is_written() {
    let sandbox = yard(r#"<objectgroup><object id="1" template="gift.tx" x="48" y="48"/></objectgroup>"#);
    fails(load(&sandbox), "unreadable", "gift.tx", ("m.tmx", 3));
    sandbox.write("mod/gift.tx", GIFT.replace("bun", "bnu"));
    fails(load(&sandbox), "unknown-id", "there is no item `bnu`", ("gift.tx", 5));
    sandbox.write(
        "mod/gift.tx",
        r#"<template><tileset firstgid="2" source="t.tsx"/><object gid="3"/></template>"#,
    );
    fails(load(&sandbox), "limit", "`firstgid` is `2`", ("gift.tx", 1));
}

/// Its ids have gaps, as they do once a picture has been removed. Tile 7 is the blue end of the sheet.
const COLLECTION: &str = r#"<tileset firstgid="5" name="props" tilewidth="32" tileheight="64" tilecount="3" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0"><image source="art/slab.png" width="32" height="32"/></tile>
 <tile id="4">
  <image source="art/post.png" width="32" height="64"/>
  <objectgroup draworder="index"><object id="1" x="0" y="32" width="32" height="32"/></objectgroup>
 </tile>
 <tile id="7" x="96" y="0" width="32" height="32"><image source="sheet.png" width="128" height="32"/></tile>
</tileset>"#;

fn collected(body: &str) -> Sandbox {
    let sandbox = tiled_mod(&tmx(&format!("{COLLECTION}{body}{}", object(99, "start", (0, 1), ""))));
    sandbox.write("mod/art/slab.png", png(32, 32, |_, _| [255; 4]));
    sandbox.write(
        "mod/art/post.png",
        png(32, 64, |_, y| if y < 32 { [255, 0, 0, 255] } else { [0, 255, 0, 255] }),
    );
    sandbox
}

#[test]
fn each_tile_of_a_collection_has_its_own_picture_and_size() {
    let post = r#"<objectgroup><object id="1" gid="9" x="128" y="64" width="32" height="64"/></objectgroup>"#;
    let sandbox = collected(&(layer("", "0,5,0,12,0,0,0,9,0,0") + post));
    let mut player = visitor(load(&sandbox).into_result().unwrap());
    let cells = [(1, 0), (3, 0), (2, 0), (2, 1), (4, 0), (4, 1)];
    assert_eq!(cells.map(|cell| color(&mut player, cell, (8, 8))), [WHITE, BLUE, RED, GREEN, RED, GREEN]);

    // A tall picture blocks only the cell that it stands on.
    let mut game = played(&sandbox);
    assert_eq!([game.refused("goto 2 1"), game.refused("goto 4 1")], [Refusal::Blocked; 2]);
    game.play("goto 4 0");
}

#[test]
fn a_collection_that_lacks_a_picture_or_a_tile_says_which() {
    fails(
        load(&collected(&layer("", "0,6,0,0,0,0,0,0,0,0"))),
        "unknown-id",
        "tile 1 of the tileset `props`",
        ("m.tmx", 11),
    );
    let sandbox = collected(&layer("", "0,5,0,0,0,0,0,0,0,0"));
    std::fs::remove_file(sandbox.path("mod/art/slab.png")).unwrap();
    fails(load(&sandbox), "unreadable", "slab.png", ("m.tmx", 5));
}

fn at(game: &Scenario) -> (i16, i16) {
    let Pos { x, y } = game.game().world().at.pos;
    (x, y)
}

#[test]
fn a_teleport_names_its_target_by_name_or_by_id_and_fills_its_shape() {
    let pad = r#"<objectgroup><object id="1" x="32" y="0" width="32" height="64"><properties>
        <property name="to" type="object" value="2"/></properties></object></objectgroup>"#;
    let body = [
        pad.into(),
        object(2, "", (4, 0), ""),
        object(3, "", (4, 1), "to=porch"),
        object(4, "porch", (0, 0), ""),
    ];
    let mut game = played(&yard(&body.concat()));
    let landings = ["move right", "move down", "move right"].map(|step| {
        game.play(step);
        at(&game)
    });
    assert_eq!(landings, [(4, 0), (0, 0), (4, 0)]);
}

#[test]
fn two_teleports_that_name_each_other_take_one_hop_and_no_walk_crosses_them() {
    let mut game =
        played(&yard(&(object(1, "west", (1, 1), "to=east") + &object(2, "east", (4, 0), "to=west"))));
    game.play("goto 2 1");
    assert_eq!(at(&game), (2, 1));
    game.play("move left");
    assert_eq!(at(&game), (4, 0));
    game.play("goto 4 0");
    assert_eq!(at(&game), (1, 1));
}

#[test]
fn a_teleport_can_lead_to_the_start() {
    let mut game = played(&yard(&object(1, "", (2, 1), "to=start")));
    game.play("move right; move right");
    assert_eq!(at(&game), (0, 1));
}

#[test]
fn a_teleport_to_nothing_or_into_a_wall_is_an_error() {
    fails(
        load(&yard(&object(1, "", (1, 1), "to=attic"))),
        "conflict",
        "names the object `attic`",
        ("m.tmx", 3),
    );
    let walled = [
        layer("", "0,0,0,0,2,0,0,0,0,0"),
        object(1, "", (1, 1), "to=attic"),
        "\n".into(),
        object(2, "attic", (4, 0), ""),
    ];
    fails(load(&yard(&walled.concat())), "conflict", "solid cell 4 0", ("m.tmx", 4));
}

#[test]
fn the_largest_map_holds_thousands_of_teleports() {
    let cell = |index: u32| (index % 1000, 1000 + index / 1000 * 2);
    let pads = (0..9000)
        .map(|index| object(index + 1, &format!("p{index}"), cell(index), &format!("to=p{}", 8999 - index)));
    let body = pads.collect::<String>() + &object(9999, "start", (0, 999), "");
    let mut game =
        played(&tiled_mod(&tmx(&body).replace(r#"width="5" height="2""#, r#"width="1024" height="1024""#)));
    game.play("move down");
    assert_eq!(at(&game), (999, 1016));
}

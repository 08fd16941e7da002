//! What Tiled allows in a file, though it does not usually write it.

use std::io::Read;
use std::sync::Arc;

use base64::Engine;
use sporespire::grid::Pos;
use sporespire::session::Setup;

use super::{BLUE, GREEN, RED, TILESET, color, fails, layer, load, object, png, tiled_mod, tmx, visitor};
use crate::support::Sandbox;
use crate::support::scenario::Scenario;

/// A blue floor with the start at its bottom left.
fn yard(body: &str) -> Sandbox {
    let (floor, start) = (layer("", "4,4,4,4,4,4,4,4,4,4"), object(99, "start", (0, 1), ""));
    tiled_mod(&tmx(&format!("{floor}{body}{start}")))
}

fn played(sandbox: &Sandbox) -> Scenario {
    Scenario::open(Arc::new(load(sandbox).into_result().unwrap()), Setup::default())
}

/// The colours of the first three cells.
fn colors(sandbox: &Sandbox) -> [[u8; 3]; 3] {
    let mut player = visitor(load(sandbox).into_result().unwrap());
    [0, 1, 2].map(|x| color(&mut player, (x, 0), (3, 3)))
}

fn top_row(sandbox: &Sandbox) -> String {
    let game = played(sandbox);
    let (level, world) = (game.game().level(), game.game().world());
    (0..5).map(|x| if level.is_wall(world, world.at.at(Pos::new(x, 0))) { '#' } else { '.' }).collect()
}

fn solid(value: bool) -> String {
    format!(r#"<properties><property name="solid" type="bool" value="{value}"/></properties>"#)
}

#[test]
fn a_tileset_may_leave_out_its_tile_count_and_its_images_size() {
    let sandbox = yard(&layer("", "2,3,4,0,0,0,0,0,0,0"));
    let uncounted = TILESET.replace(r#" tilecount="4" columns="4""#, "");
    let bare = uncounted.replace(r#" width="128" height="32""#, "");
    for tileset in [&uncounted, &TILESET.replace(r#" width="128" height="32""#, ""), &bare] {
        sandbox.write("mod/t.tsx", tileset);
        assert_eq!(colors(&sandbox), [RED, GREEN, BLUE], "{tileset}");
    }
    let plain = sandbox.read("mod/m.tmx");
    let described = plain.replace("source=", r#"tilewidth="32" tileheight="32" source="#);
    sandbox.write("mod/m.tmx", described);
    assert_eq!(colors(&sandbox), [RED, GREEN, BLUE], "a tag with a `source` still names a file");
    let embedded = bare.replace("<tileset", r#"<tileset firstgid="1""#);
    let map = plain.replace(r#"<tileset firstgid="1" source="t.tsx"/>"#, &embedded);
    sandbox.write("mod/m.tmx", &map);
    assert_eq!(colors(&sandbox), [RED, GREEN, BLUE]);
    sandbox.write("mod/m.tmx", map.replace(r#"name="t" tilewidth="32""#, ""));
    fails(load(&sandbox), "syntax", "this tileset has no `tilewidth`", ("m.tmx", 2));
}

#[test]
fn uncounted_tiles_follow_the_margin_and_spacing_and_keep_to_the_limit() {
    let sandbox = yard(&layer("", "1,2,3,0,0,0,0,0,0,0"));
    // Two rows of two tiles, 8 pixels a side, with a margin of 3 and 2 between them.
    let pixel = |x, y| {
        let [red, green, blue] = [RED, GREEN, [9; 3], BLUE][usize::from(x > 11) + 2 * usize::from(y > 11)];
        [red, green, blue, 255]
    };
    sandbox.write("mod/sheet.png", png(24, 24, pixel));
    let tileset = |image| {
        format!(
            r#"<tileset tilewidth="8" tileheight="8" margin="3" spacing="2" tilerendersize="grid">{image}</tileset>"#
        )
    };
    sandbox.write("mod/t.tsx", tileset(r#"<image source="sheet.png"/>"#));
    assert_eq!(colors(&sandbox), [RED, GREEN, [9; 3]]);
    sandbox.write("mod/t.tsx", tileset(r#"<image source="sheet.png" width="1000000" height="1000000"/>"#));
    fails(load(&sandbox), "limit", "200000 tiles", ("t.tsx", 1));
}

#[test]
fn a_collection_may_leave_out_its_count_and_sizes() {
    let sandbox = yard("");
    sandbox.write("mod/green.png", png(32, 32, |_, _| [0, 255, 0, 255]));
    let tile = r#"<tile id="3"><image source="green.png"/></tile>"#;
    sandbox.write("mod/t.tsx", format!(r#"<tileset tilewidth="32" tileheight="32">{tile}</tileset>"#));
    assert_eq!(colors(&sandbox), [GREEN; 3]);
}

#[test]
fn the_transparent_colour_works_in_a_grey_picture() {
    let grey = r#"<tileset firstgid="5" tilewidth="32" tileheight="32"><image source="grey.png" trans="808080"/></tileset>"#;
    let sandbox = yard(&layer("", "5,6,0,0,0,0,0,0,0,0"));
    sandbox.write("mod/m.tmx", sandbox.read("mod/m.tmx").replacen("<layer", &format!("{grey}<layer"), 1));
    let mut file = Vec::new();
    let pixels = [[0x80; 32], [0x20; 32]].concat().repeat(32);
    png::Encoder::new(&mut file, 64, 32).write_header().unwrap().write_image_data(&pixels).unwrap();
    sandbox.write("mod/grey.png", file);
    assert_eq!(colors(&sandbox), [BLUE, [0x20; 3], BLUE]);
}

#[test]
fn an_object_overrules_its_layer_and_a_layer_its_tiles() {
    let rock = |x: u32, properties: &str| {
        format!(
            r#"<object id="{}" gid="2" x="{}" y="32" width="32" height="32">{properties}</object>"#,
            x + 1,
            x * 32
        )
    };
    let rocks = format!("<objectgroup>{}{}</objectgroup>", rock(0, ""), rock(1, &solid(false)));
    let walls =
        format!("<objectgroup>{}{}{}</objectgroup>", solid(true), rock(2, ""), rock(3, &solid(false)));
    let painted = layer("", "0,0,0,0,2,0,0,0,0,0").replace("<data", &(solid(false) + "<data"));
    assert_eq!(top_row(&yard(&(rocks + &walls + &painted))), "#.#..");
}

#[test]
fn a_rotated_line_is_walked_as_tiled_shows_it() {
    let line = r#"<polyline points="0,0 0,64"/>"#;
    let named = object(1, "", (4, 0), "npc=child round=way")
        + &format!(
            r#"<objectgroup><object id="2" name="way" x="112" y="16" rotation="90">{line}</object></objectgroup>"#
        );
    let own = format!(
        r#"<objectgroup><object id="1" x="144" y="16" rotation="90"><properties><property name="npc" value="child"/></properties>{line}</object></objectgroup>"#
    );
    for (body, stops) in [(named, &[Pos::new(3, 0), Pos::new(1, 0)][..]), (own, &[Pos::new(2, 0)])] {
        let data = load(&yard(&body)).into_result().unwrap();
        let tile_map = data.tile_map(data.game().village).unwrap();
        assert_eq!(tile_map.rounds.values().collect::<Vec<_>>(), [stops]);
    }
}

#[test]
fn a_rotated_polygon_or_start_is_where_tiled_shows_it() {
    let square = r#"<polygon points="0,0 32,0 32,64 0,64"/>"#;
    let wall = format!(
        r#"<objectgroup><object id="1" x="128" y="0" rotation="90">{}{square}</object></objectgroup>"#,
        solid(true)
    );
    assert_eq!(top_row(&yard(&wall)), "..##.");
    let start = r#"<objectgroup><object id="1" name="start" x="96" y="32" width="32" height="32" rotation="180"/></objectgroup>"#;
    assert_eq!(played(&tiled_mod(&tmx(start))).game().world().at.pos, Pos::new(2, 0));
}

#[test]
fn the_flag_that_turns_hexagons_is_ignored_in_every_encoding() {
    let ids = [2, 3, 4, 0, 0, 0, 0, 0, 0, 0].map(|id: u32| id | 1 << 28);
    assert_eq!(colors(&yard(&layer("", &ids.map(|id| id.to_string()).join(",\n")))), [RED, GREEN, BLUE]);
    let (bytes, level) = (ids.map(u32::to_le_bytes).concat(), flate2::Compression::default());
    let packers: [(&str, Box<dyn Read>); 4] = [
        ("", Box::new(&bytes[..])),
        (r#"compression="zlib""#, Box::new(flate2::read::ZlibEncoder::new(&bytes[..], level))),
        (r#"compression="gzip""#, Box::new(flate2::read::GzEncoder::new(&bytes[..], level))),
        (r#"compression="zstd""#, Box::new(zstd::stream::read::Encoder::new(&bytes[..], 0).unwrap())),
    ];
    for (compression, mut packer) in packers {
        let mut packed = Vec::new();
        packer.read_to_end(&mut packed).unwrap();
        let data = base64::engine::general_purpose::STANDARD.encode(packed);
        let body = layer("", &data).replace(r#""csv""#, &format!(r#""base64" {compression}"#));
        assert_eq!(colors(&yard(&body)), [RED, GREEN, BLUE], "{compression}");
    }
    let rock = format!(r#"<objectgroup><object id="1" gid="{}" x="32" y="32"/></objectgroup>"#, ids[0]);
    assert_eq!(top_row(&yard(&rock)), ".#...");
}

#[test]
fn a_white_tint_and_a_parallax_of_one_change_nothing() {
    for attribute in [r##"tintcolor="#ffffffff""##, r##"tintcolor="#FFFFFF""##, r#"parallaxx="1.0""#] {
        assert_eq!(colors(&yard(&layer(attribute, "2,3,0,0,0,0,0,0,0,0"))), [RED, GREEN, BLUE]);
    }
    let faint = yard(&layer(r##"tintcolor="#80ffffff""##, "2,3,0,0,0,0,0,0,0,0"));
    fails(load(&faint), "unsupported", "tinted layers", ("m.tmx", 3));
}

//! Mistakes in maps are named where they are written, and no map can reach outside its mod or past the limits.

use std::io::Write;

use base64::Engine;
use sporespire::check;
use sporespire::content::Loaded;
use sporespire::xdata::Overlay;

use super::{TILESET, fails, layer, load, object, png, rows, sheet, sources, tiled_mod, tmx};
use crate::support::scenario::loaded;

const FULL: &str = "1,1,1,1,1,1,1,1,1,1";

fn tiled(map: &str) -> Loaded {
    load(&tiled_mod(map))
}

/// A map whose `parts` start on line 1.
fn drawn(parts: &str) -> Loaded {
    loaded(&format!(r#"<data><map id="m">{parts}<legend char="~" tile="water"/></map></data>"#))
}

#[test]
fn mistakes_in_drawn_maps_are_located() {
    let layered = |layer: &str, own: &str| format!("<layer>{}</layer>{}", rows(layer), rows(own));
    let cases = [
        (layered("..", "@.."), "ragged-rows", "this layer is 2×1, but the map is 3×1", 2),
        (layered(".?", "@."), "no-legend", "no legend for `?`", 2),
        (layered(".e", "@.") + r#"<legend char="e" npc="elder"/>"#, "conflict", "only plain tiles", 2),
        (layered("~.", "@."), "conflict", "`@` stands on a solid tile", 4),
        (
            layered("..~", "@ab") + r#"<legend char="a" to="b"/><legend char="b"/>"#,
            "conflict",
            "`b` stands on a solid",
            4,
        ),
        (
            layered(".~.", "@.T") + r#"<legend char="T" tower="moss"/>"#,
            "unreachable-stairs",
            "no way leads",
            4,
        ),
        (
            layered("..~.", "@e.1") + r#"<legend char="e" npc="elder" round="1"/>"#,
            "conflict",
            "no way to its stop at 3 0",
            5,
        ),
        (rows("@e") + r#"<legend char="e" npc="elder" round="1"/>"#, "conflict", "`round` names `1`", 3),
        (
            rows("@x") + r#"<legend char="x" map="village" at="nowhere"/>"#,
            "conflict",
            "`at` names `nowhere`",
            3,
        ),
        (String::new(), "missing-field", "neither `rows` nor `file`", 1),
        (rows("@") + "<file>m.tmx</file>", "conflict", "cannot be used with `file`", 2),
    ];
    for (parts, code, words, line) in cases {
        fails(drawn(&parts), code, words, ("test.xml", line));
    }
}

#[test]
fn what_is_not_supported_is_refused_by_name() {
    for orientation in ["isometric", "staggered", "hexagonal"] {
        let map = tmx("").replace("orthogonal", orientation);
        fails(tiled(&map), "unsupported", &format!("{orientation} maps"), ("m.tmx", 1));
    }
    let cases = [
        (r#"<imagelayer><image source="sheet.png"/></imagelayer>"#.into(), "image layers"),
        (layer(r#"parallaxx="0.5""#, FULL), "parallax layers"),
        (layer(r##"tintcolor="#ff0000""##, FULL), "tinted layers"),
        (layer(r#"mode="multiply""#, FULL), "blend modes"),
        (r#"<layer width="5" height="2"><data><tile gid="1"/></data></layer>"#.into(), "the old XML format"),
        (r#"<objectgroup><object id="1"><text>Hi</text></object></objectgroup>"#.into(), "text objects"),
        (
            r#"<objectgroup><object id="1" gid="1" y="32" rotation="45"/></objectgroup>"#.into(),
            "rotated objects",
        ),
    ];
    for (body, name) in cases {
        let body: String = body;
        fails(tiled(&tmx(&body)), "unsupported", name, ("m.tmx", 3));
    }
}

#[test]
fn mistakes_in_tiled_maps_are_located() {
    let cases = [
        (object(1, "", (1, 1), "npc=eldr"), "unknown-id", "there is no npc `eldr`"),
        (object(1, "", (1, 1), "solid=very"), "wrong-type", "`solid` cannot be `very`"),
        (object(1, "", (9, 1), "npc=elder"), "conflict", "outside the map"),
        (object(1, "", (1, 1), "to=well"), "conflict", "`to` names the object `well`"),
        (
            object(1, "", (1, 1), "npc=elder") + &object(2, "", (1, 1), "npc=child"),
            "conflict",
            "share the cell 1 1",
        ),
        (object(1, "", (1, 1), "at=gate"), "conflict", "`at` is a place on `map`"),
        (
            layer("", "2,0,0,0,0,0,0,0,0,0") + &object(1, "start", (0, 0), ""),
            "conflict",
            "the solid cell 0 0",
        ),
        (layer("", "1,1,1"), "syntax", "3 tiles for 10 cells"),
        (layer(r#"id="1""#, "9,0,0,0,0,0,0,0,0,0"), "unknown-id", "tile 8"),
    ];
    for (body, code, words) in cases {
        fails(tiled(&tmx(&body)), code, words, ("m.tmx", 3));
    }
    let sandbox = tiled_mod(&tmx(&layer("", FULL)));
    sandbox.write("mod/sheet.png", png(8, 8, |_, _| [0; 4]));
    fails(load(&sandbox), "out-of-range", "lies outside this picture", ("t.tsx", 2));
    sandbox.write("mod/sheet.png", "GIF89a");
    fails(load(&sandbox), "unsupported", "not a sound PNG", ("t.tsx", 2));
    std::fs::remove_file(sandbox.path("mod/t.tsx")).unwrap();
    fails(load(&sandbox), "unreadable", "there is no file", ("m.tmx", 2));
}

#[test]
fn a_misspelt_property_and_a_map_that_nothing_names_are_warned_of() {
    let sandbox = tiled_mod(&tmx(&object(1, "", (1, 1), "soild=true")));
    sandbox.write("mod/spare.tmx", tmx(""));
    let found = check::thorough(&sources(&sandbox), &Overlay::default()).diagnostics;
    assert!(found.iter().any(|it| it.help.contains("`solid`") && it.location.line() == 3), "{found:#?}");
    assert!(found.iter().any(|it| it.message == "no map names spare.tmx"), "{found:#?}");
    assert!(!found.iter().any(|it| it.is_error()));
}

#[test]
fn a_half_written_map_is_an_error_at_every_length() {
    let map = tmx(&(layer("", FULL) + &object(1, "", (1, 1), "npc=elder")));
    let sandbox = tiled_mod(&map);
    for length in (0..map.len()).step_by(37) {
        sandbox.write("mod/m.tmx", &map[..length]);
        assert!(load(&sandbox).data.is_none(), "{length}");
    }
}

#[test]
fn a_mod_reads_nothing_outside_its_folder() {
    let sandbox = tiled_mod(&tmx(&layer("", FULL)));
    let outside = sandbox.write("private/sheet.png", sheet());
    for name in ["../private/sheet.png", "../private/absent.png", outside.to_str().unwrap()] {
        sandbox.write("mod/t.tsx", TILESET.replace("sheet.png", name));
        fails(load(&sandbox), "outside", "outside this folder", ("t.tsx", 2));
    }
    sandbox.write("private/t.tsx", TILESET);
    sandbox.write("mod/m.tmx", tmx("").replace("t.tsx", "../private/t.tsx"));
    fails(load(&sandbox), "outside", "outside this folder", ("m.tmx", 2));
    sandbox
        .write("mod/mod.xml", r#"<data><sprite id="s"><sheet file="../private/sheet.png"/></sprite></data>"#);
    fails(load(&sandbox), "outside", "outside this folder", ("mod.xml", 1));
    // A hidden link is passed over when the folder is listed, and so is met only here.
    #[cfg(unix)]
    {
        std::os::unix::fs::symlink(&outside, sandbox.path("mod/.link.png")).unwrap();
        sandbox.write("mod/mod.xml", r#"<data><sprite id="s"><sheet file=".link.png"/></sprite></data>"#);
        fails(load(&sandbox), "outside", "outside this folder", ("mod.xml", 1));
    }
}

#[test]
fn a_map_past_a_limit_is_refused_before_it_is_unpacked() {
    let mut packer = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(&vec![0; 1 << 20]).unwrap();
    let packed = base64::engine::general_purpose::STANDARD.encode(packer.finish().unwrap());
    let swollen = format!(
        r#"<layer width="5" height="2"><data encoding="base64" compression="zlib">{packed}</data></layer>"#
    );
    fails(tiled(&tmx(&swollen)), "syntax", "more tiles than its 10 cells", ("m.tmx", 3));
    fails(
        tiled(&tmx("").replace(r#"width="5""#, r#"width="2000000000""#)),
        "limit",
        "from 1 to 1024",
        ("m.tmx", 1),
    );
    fails(tiled(&tmx(&"<group>".repeat(100_000))), "limit", "inside one another", ("m.tmx", 3));
    let vast = r#"<objectgroup><object id="1" gid="1" y="32" width="4000" height="4000"/></objectgroup>"#;
    fails(tiled(&tmx(vast)), "limit", "a picture's far edge", ("m.tmx", 1));

    let chunk = |x| format!(r#"<chunk x="{x}" y="0" width="1" height="1">1</chunk>"#);
    let apart = format!(
        r#"<layer width="5" height="2"><data encoding="csv">{}{}</data></layer>"#,
        chunk(0),
        chunk(900_000)
    );
    fails(
        tiled(&tmx(&apart).replace("<map ", r#"<map infinite="1" "#)),
        "limit",
        "1024 cells a side",
        ("m.tmx", 1),
    );

    let sandbox = tiled_mod(&tmx(r#"<objectgroup><object id="1" template="self.tx"/></objectgroup>"#));
    sandbox.write("mod/self.tx", r#"<template><object template="self.tx"/></template>"#);
    fails(load(&sandbox), "unsupported", "templates inside templates", ("self.tx", 1));
    sandbox.write("mod/t.tsx", TILESET.replace(r#"tilecount="4""#, r#"tilecount="4000000000""#));
    fails(load(&sandbox), "limit", "tiles in the tilesets", ("t.tsx", 1));
}

#[test]
fn what_a_villager_can_add_counts_towards_a_maps_entity_limit() {
    let field = rows(&format!("@n{} {}", ".".repeat(118), vec![".".repeat(120); 119].join(" ")));
    let sower = r#"<npc id="sower"><trigger on="talk"><do replace="." with="k"/></trigger></npc>"#;
    let legend = r#"<legend char="n" npc="sower"/><legend char="k" item="yellow-key"/>"#;
    let xml = format!(r#"<data>{sower}<map id="m">{field}{legend}</map></data>"#);
    fails(loaded(&xml), "limit", "10000 things", ("test.xml", 1));
}

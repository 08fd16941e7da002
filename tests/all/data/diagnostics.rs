//! One mistake gives one error, at the right place, with a fix.

use sporespire::xdata::GetData;

use crate::support::faults::{assert_one, faults, toml_gives, wrapped, xml_gives, xml_is_clean};
use crate::support::{Sandbox, data_xml};

#[test]
fn a_misspelt_name_gets_a_suggestion() {
    xml_gives(
        r#"<monstr id="a" hp="1"/><monster id="b" extends="a"/>"#,
        "unknown-kind",
        "monstr",
        "`monster`?",
    );
    xml_gives(r#"<monster id="a" hp="1" ptak="2"/>"#, "unknown-field", "ptak", "`patk`?");
    xml_gives(
        r#"<monster id="a" HP="1"/><monster id="b" extends="a" hp="50%"/>"#,
        "unknown-field",
        "HP",
        "case",
    );
    xml_gives(r#"<monster ID="a" hp="1"/><monster id="b" extends="a"/>"#, "unknown-field", "ID", "`id`?");
    xml_gives(r#"<monster id="a" extends="slimee" hp="50%"/>"#, "unknown-id", "slimee", "`slime`?");
    xml_gives(
        r#"<monster id="a" hp="1"><trait kind="peirce"/></monster>"#,
        "wrong-type",
        "peirce",
        "`pierce`?",
    );
    xml_gives(r#"<item id="a"><effect stat="max_hp" add="1"/></item>"#, "wrong-type", "max_hp", "`max-hp`?");
    xml_gives(r#"<monster id="slimme" gold="1"/>"#, "missing-field", "slimme", "`slime`, to change");
    xml_gives(r#"<monster id="slimme" remove="true"/>"#, "unknown-id", "slimme", "`slime`?");
    toml_gives("[[monster]]\nid = 'a'\nhp = 1\nptak = 2", "unknown-field", "ptak", "`patk`?");
}

#[test]
fn an_ambiguous_number_names_its_cause() {
    for (written, words) in [
        ("1,200", "thousands"),
        ("３５", "full-width"),
        ("1.5", "decimal"),
        ("1 200", "space"),
        ("lots", "digits"),
        ("", "empty"),
    ] {
        xml_gives(&format!(r#"<monster id="a" hp="{written}"/>"#), "wrong-type", written, words);
    }
    toml_gives("[[monster]]\nid = 'a'\nhp = 1.0", "wrong-type", "1.0", "decimal");
}

#[test]
fn numbers_keep_to_their_range_even_when_scaled() {
    for written in ["0", "-5", "1000000000000001", "99999999999999999999999"] {
        xml_gives(&format!(r#"<monster id="a" hp="{written}"/>"#), "out-of-range", written, "1 to 10^15");
    }
    xml_gives(
        r#"<monster id="a" hp="1"/><monster id="b" extends="a" hp="50%"/>"#,
        "out-of-range",
        "50%",
        "50% of 1",
    );
    xml_gives(r#"<monster id="a" hp="50%"/>"#, "nothing-to-scale", "50%", "extends");
}

#[test]
fn a_missing_field_is_reported_for_the_parent_only() {
    xml_gives(
        r#"<monster id="t-a"/><monster id="t-b" extends="t-a"/>"#,
        "missing-field",
        "t-a",
        "needs `hp`",
    );
    xml_gives(
        r#"<monster id="a" hp="1"><trait kind="zone"/></monster>"#,
        "missing-field",
        "trait",
        "`amount`",
    );
}

#[test]
fn a_duplicate_shows_both_places() {
    let rat = wrapped(r#"<monster id="t-rat" hp="1"/>"#);
    let found = faults(&[("a.xml", &rat), ("b.toml", "[[monster]]\nid = 't-rat'\nhp = 2")]);
    assert_one(&found, "duplicate", "'t-rat'", "first at a.xml:2:14");
    assert_eq!(found[0].related[0].0.to_string(), "a.xml:2:14");
    xml_gives(r#"<monster id="a" hp="1"><hp>2</hp></monster>"#, "duplicate", "2", "first at mod.xml:2:21");
    xml_gives(r#"<monster id="a" hp="1" hp="2"/>"#, "duplicate", "2", "`hp`");
    toml_gives("[[monster]]\nid = 'a'\nhp = 1\nhp = 2\n", "duplicate", "hp", "first at mod.toml:3:1");
}

#[test]
fn a_cycle_is_reported_once() {
    let ring =
        r#"<monster id="a" extends="b"/><monster id="b" extends="a"/><monster id="c" extends="a" hp="9%"/>"#;
    xml_gives(ring, "cycle", "b", "`a` extends `b` extends `a`");
    xml_gives(r#"<monster id="a" extends="a" hp="1"/>"#, "cycle", "a", "`a` extends `a`");
}

#[test]
fn an_id_that_cannot_be_used_says_why() {
    let chest = r#"<item id="c"><give item="t-gem"/><give item="t-gem"/></item>"#;
    xml_gives(chest, "unknown-id", "t-gem", "used 2 times");
    xml_gives(&format!(r#"{chest}<item id="t-gem" abstract="true"/>"#), "unknown-id", "t-gem", "abstract");
    xml_gives(
        &format!(r#"{chest}<item id="t-jewel" was="t-gem"/>"#),
        "unknown-id",
        "t-gem",
        "write `t-jewel`",
    );
    xml_gives(&format!(r#"{chest}<monster id="t-gem" hp="1"/>"#), "unknown-id", "t-gem", "id of a `monster`");
    let found = faults(&[("mod.xml", &wrapped(r#"<item id="red-key" remove="true"/>"#))]);
    let errors: Vec<_> = found.into_iter().filter(|fault| fault.is_error()).collect();
    assert_eq!(errors.iter().map(|fault| fault.related[0].1.as_str()).collect::<Vec<_>>(), ["removed here"]);
}

#[test]
fn broken_xml_points_at_the_break() {
    xml_gives(
        "<monster id=\"a\" hp=\"1\">\n<monster id=\"b\" hp=\"1\"/>",
        "syntax",
        "monster",
        "never closed",
    );
    xml_gives(r#"<monster id="a" hp=1/>"#, "syntax", "1", "quotes");
    xml_gives(r#"<monster id="a" hp="1" name="A & B"/>"#, "syntax", "A & B", "&amp;");
    xml_gives(r#"<monster id="a" hp="1"><name>&nbsp;</name></monster>"#, "syntax", "&nbsp;", "entity");
    xml_gives(r#"<monster id="a" hp="1"></monstr>"#, "syntax", "</monstr>", "does not match");
    xml_gives(r#"<say>Hi</say><trigger on="talk"/></npc>"#, "syntax", "</npc>", "does not match");
    xml_gives(r#"npc id="a"><say>Hi</say></npc>"#, "syntax", r#"npc id="a">"#, "`<`");
}

#[test]
fn broken_toml_gives_one_error_with_its_likely_cause() {
    for (line, words) in [
        ("hp = 150%", "in quotes"),
        ("hp = 1,200", "thousands"),
        ("boss = True", "lower case"),
        ("```", "Markdown"),
        ("name = “Rat”", "curly"),
        ("name = \"Rat", "quotes"),
        ("trait = [{ kind = 'pierce' }", ""),
    ] {
        let found = faults(&[(
            "mod.toml",
            &format!("[[monster]]\nid = 'a'\n{line}\npatk = 1\n\n[[monster]]\nid = 'b'\nhp = 1\n"),
        )]);
        assert_eq!(found.len(), 1, "{line}: {found:#?}");
        assert!(found[0].help.contains(words) && (3..=4).contains(&found[0].location.line()), "{found:#?}");
    }
}

#[test]
fn a_file_cut_anywhere_is_one_error_though_others_use_what_is_lost() {
    let whole = wrapped(
        "<!-- é -->\n<monster id=\"t-a\" hp=\"1\"><name><![CDATA[A]]>&amp;</name></monster>\n<item id=\"t-b\"/>",
    );
    let user = wrapped(r#"<monster id="t-z" extends="t-a" hp="200%"><give item="t-b"/></monster>"#);
    for (end, _) in whole.char_indices() {
        let found = faults(&[("cut.xml", &whole[..end]), ("user.xml", &user)]);
        assert_eq!(
            found.iter().map(|fault| fault.code.name()).collect::<Vec<_>>(),
            ["truncated"],
            "{}",
            &whole[..end]
        );
    }
    assert_one(&faults(&[("cut.toml", "[[monster]]\nid = \"t-")]), "truncated", "", "ends in the middle");
}

#[test]
fn separate_mistakes_are_all_reported_in_one_run() {
    let found = faults(&[
        ("a.xml", "<data><item id=\"t-a\"/><item id=oops/></data>"),
        ("b.xml", &wrapped(r#"<monster id="b" patk="x"/><monster id="c" extends="nobody-at-all"/>"#)),
        ("c.toml", "[[floor-template]]\nid = 'c'\nrows = '@?>'"),
    ]);
    let codes: Vec<_> = found.iter().map(|fault| fault.code.name()).collect();
    assert_eq!(codes, ["syntax", "missing-field", "wrong-type", "unknown-id", "no-legend"]);
}

#[test]
fn nothing_is_silently_ignored() {
    xml_gives("hello", "stray-text", "hello", "outside any definition");
    xml_gives(r#"<monster id="a" hp="1">hello</monster>"#, "stray-text", "hello", "not text");
    xml_gives(
        r#"<monster id="a" hp="1"><trait kind="pierce" times="2"/></monster>"#,
        "unknown-field",
        "times",
        "`pierce`",
    );
    xml_gives(r#"<monster id="a"><hp unit="k">1</hp></monster>"#, "wrong-type", "hp", "single value");
    xml_gives(r#"<monster id="a" hp="1" append="hp"/>"#, "unknown-field", "hp", "to append");
    xml_gives(r#"<monster id="a" hp="1" unset="hp"/>"#, "conflict", "hp", "both set and unset");
    xml_gives(
        r#"<monster id="a" hp="1"/><monster id="b" extends="a" mdef="200%"/>"#,
        "no-effect",
        "200%",
        "of 0",
    );
    xml_gives(r#"<item id="a"><effect stat="hp"/></item>"#, "no-effect", "effect", "`add`");
    xml_gives(r#"<game id="other" extends="main"/>"#, "conflict", "other", "one `game`");
    toml_gives("hp = 3\npatk = 4", "unknown-kind", "hp", "it is a field");
    toml_gives("[[monster]]\nid = 'a'\nhp = 1\nname = true", "wrong-type", "true", "quotes");
    assert_one(&faults(&[("a.xml", r#"<data version="2"/>"#)]), "unknown-field", "version", "root");
    assert_one(&faults(&[("a.xml", "<data/><more/>")]), "syntax", "more", "second root");
}

#[test]
fn a_dtd_is_refused() {
    for dtd in
        [r#"<!DOCTYPE data [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>"#, r#"<!DOCTYPE data SYSTEM "other.dtd">"#]
    {
        let file = format!(r#"{dtd}<data><monster id="a" hp="1" name="&b;"/></data>"#);
        assert_one(&faults(&[("a.xml", &file)]), "doctype", dtd, "never expanded");
    }
}

#[test]
fn data_past_a_limit_is_refused() {
    xml_gives(&"<a>".repeat(100_000), "limit", "a", "32 deep");
    let deep = faults(&[("a.toml", &format!("a = {}1{}\n", "[".repeat(100_000), "]".repeat(100_000)))]);
    assert_eq!(deep.iter().map(|fault| fault.code.name()).collect::<Vec<_>>(), ["limit"]);
    let chain: String = (1..5000).map(|n| format!(r#"<monster id="m{n}" extends="m{}"/>"#, n - 1)).collect();
    xml_gives(&format!(r#"<monster id="m0" hp="1"/>{chain}"#), "limit", "m63", "limit of 64");
    let wide = ".".repeat(1025);
    xml_gives(&format!(r#"<floor-template id="a" rows="{wide}"/>"#), "limit", &wide, "1024");
    let lines = format!("<say>{}</say>", "x".repeat(1 << 20)).repeat(8);
    let heirs: String = (0..100).map(|n| format!(r#"<npc id="n{n}" extends="talker"/>"#)).collect();
    let found = faults(&[("a.xml", &wrapped(&format!(r#"<npc id="talker">{lines}</npc>{heirs}"#)))]);
    assert_eq!(found.iter().map(|fault| fault.code.name()).collect::<Vec<_>>(), ["limit"]);
}

#[test]
fn mota_js_names_get_our_names_as_suggestions() {
    let monster = |field: &str| format!(r#"<monster id="a" hp="1" {field}="1"/>"#);
    for (theirs, ours) in [
        ("atk", "patk"),
        ("DEF", "pdef"),
        ("money", "gold"),
        ("experience", "exp"),
        ("攻击", "patk"),
        ("mtak", "matk"),
    ] {
        xml_gives(&monster(theirs), "unknown-field", theirs, &format!("did you mean `{ours}`?"));
    }
    for (theirs, ours) in [("atk", "patk"), ("hpmax", "max-hp"), ("mana", "mp"), ("lv", "level")] {
        let gem = format!(r#"<item id="a"><effect stat="{theirs}" add="1"/></item>"#);
        xml_gives(&gem, "wrong-type", theirs, &format!("did you mean `{ours}`?"));
    }
    xml_gives(r#"<item id="a" cls="tools"/>"#, "unknown-field", "cls", "`keep`?");
    xml_gives(r#"<monster id="a" hp="1"><trait kind="魔攻"/></monster>"#, "wrong-type", "魔攻", "`pierce`?");
    xml_gives(&monster("special"), "unknown-field", "special", r#"<trait kind="first-strike"/>"#);
    let special = |value: &str| format!("[[monster]]\nid = 'a'\nhp = 1\nspecial = {value}");
    let traits = r#"trait = [{ kind = "sturdy" }, { kind = "multi-strike", times = 2 }]"#;
    toml_gives(&special("[3, 4]"), "unknown-field", "special", traits);
    toml_gives(&special("0"), "unknown-field", "special", "delete it");
    toml_gives(&special("99"), "unknown-field", "special", "`trait`?");
    Sandbox::new().sporetool(&["get", "monster", "bat", "def"]).exits(1).says("`pdef`?");
}

#[test]
fn a_percentage_in_an_effect_suggests_the_percent_field() {
    let potion = |effect: &str| format!(r#"<item id="a"><effect stat="hp" {effect}/></item>"#);
    xml_gives(&potion(r#"add="50%""#), "nothing-to-scale", "50%", r#"write percent="50""#);
    xml_gives(&potion(r#"add="-50%""#), "nothing-to-scale", "-50%", r#"write percent="-50""#);
    xml_gives(&potion(r#"percent="50%""#), "nothing-to-scale", "50%", r#"write percent="50""#);
    xml_is_clean(&potion(r#"percent="50""#));
    let toml = "[[item]]\nid = 'a'\neffect = [{ stat = 'hp', add = '50%' }]";
    toml_gives(toml, "nothing-to-scale", "'50%'", "write percent = 50");
}

#[test]
fn an_id_in_a_toml_heading_is_shown_where_it_goes() {
    for text in [
        "[monster.slime]\nhp = 40",
        "[[monster.slime]]\nhp = 40",
        "[monster]\nslime = { hp = 40 }",
        "[[monster]]\nid = 'bat'\n[monster.slime]\nhp = 40",
    ] {
        toml_gives(text, "unknown-field", "slime", r#"write [[monster]], and id = "slime""#);
    }
    toml_gives(
        "[[monster]]\nid = 'bat'\n[[monster.triat]]\nkind = 'pierce'",
        "unknown-field",
        "triat",
        "`trait`?",
    );
}

#[test]
fn a_bracket_drawn_for_the_stairs_down_is_told_what_to_draw() {
    let floor = |rows: &str| format!(r#"<floor-template id="a"><rows>{rows}</rows></floor-template>"#);
    for rows in ["<..>", "<a.>", "#.<\n#.>", "@.<"] {
        xml_gives(&floor(rows), "syntax", "<", "for the stairs down, draw `@`");
    }
    xml_gives(r#"<floor-template id="a" rows="<.>"/>"#, "syntax", "<.>", "draw `@`");
    xml_gives(&floor("&lt;.>"), "no-legend", "&lt;", "draw `@`");
    toml_gives("[[floor-template]]\nid = 'a'\nrows = '<.>'", "no-legend", "<", "draw `@`");
    xml_is_clean(&floor("<!-- a comment --><![CDATA[@.>]]>"));
    let unclosed = r#"<floor-template id="b"><rows>@.><legend char="x"/></floor-template>"#;
    xml_gives(&format!("{unclosed}{}", floor("@>")), "syntax", "rows", "never closed");
}

#[test]
fn another_cell_size_is_one_error_at_its_line() {
    for side in [8, 24, 32, 64] {
        toml_gives(
            &format!("[interface]\ntile = {side}"),
            "conflict",
            &side.to_string(),
            "cells of 16 pixels",
        );
    }
    let sandbox = Sandbox::new();
    sandbox.copy_data();
    sandbox
        .write("data/interface.toml", sandbox.read("data/interface.toml").replace("tile = 16", "tile = 32"));
    sandbox
        .sporetool(&["check", "--quick", "data"])
        .exits(1)
        .says("--> data/interface.toml")
        .says("1 error,");
    let small = r#"<sprite id="t-rim" rows="..&#10;..&#10;.."/><tile id="t" rim="t-rim"/>"#;
    xml_gives(small, "conflict", "t-rim", "a rim is 32×48 pixels, and this one is 2×3");
}

fn bat(mode: &str) -> String {
    format!(r#"<monster id="bat" {mode} name="My bat" sprite="bat" hp="35" patk="38" pdef="3" gold="3"/>"#)
}

#[test]
fn a_complete_definition_with_a_used_id_is_told_of_the_clash() {
    let found = faults(&[("mod.xml", &wrapped(&bat("")))]);
    assert_one(
        &found,
        "id-clash",
        "bat",
        "already a monster `bat`: this one overwrites it, and takes on its `exp`, `spd`",
    );
    assert!(found[0].related[0].0.path().ends_with("monsters/moss.xml"));
    xml_gives(r#"<monster id="bat" name="Fruit bat" extends="slime"/>"#, "id-clash", "bat", "mode=");
    xml_gives(
        r#"<item id="potion" name="Brew"><effect stat="hp" add="1"/></item>"#,
        "id-clash",
        "potion",
        "mode=",
    );
}

#[test]
fn a_change_to_what_exists_needs_no_mode() {
    for fields in [r#"hp="40" gold="3""#, r#"name="Blob" sprite="slime""#, r#"name="Big bat" hp="200%""#] {
        xml_is_clean(&format!(r#"<monster id="bat" {fields}/>"#));
    }
    xml_is_clean(r#"<item id="potion" name="Brew" sprite="bat"/>"#);
    let copied: Vec<_> = sporespire::content::shipped_files()
        .into_iter()
        .filter(|(path, _)| path.ends_with("monsters/moss.xml") || path.ends_with("monsters/cave.xml"))
        .collect();
    for (_, bytes) in copied {
        assert_eq!(faults(&[("copy.xml", str::from_utf8(bytes).unwrap())]), []);
    }
}

#[test]
fn a_mode_says_whether_a_definition_is_new_changed_or_replaced() {
    let speed = |mode: &str| data_xml(&bat(mode)).monsters.get_int("bat", "spd").unwrap();
    let shipped = data_xml("").monsters.get_int("bat", "spd").unwrap();
    assert!(shipped > 0);
    assert_eq!(["", r#"mode="change""#, r#"mode="replace""#].map(speed), [shipped, shipped, 0]);
    xml_is_clean(&bat(r#"mode="change""#));
    xml_is_clean(&bat(r#"mode="replace""#));
    xml_is_clean(r#"<monster id="t-bat" mode="new" hp="1"/>"#);
    xml_gives(&bat(r#"mode="new""#), "duplicate", "new", "there is already a monster `bat`");
    xml_gives(r#"<monster id="batt" mode="change" gold="1"/>"#, "unknown-id", "batt", "`bat`?");
    xml_gives(r#"<monster id="batt" mode="replace" hp="1"/>"#, "unknown-id", "batt", "to replace");
    xml_gives(r#"<monster id="bat" mode="replace" gold="1"/>"#, "missing-field", "bat", "needs `hp`");
    xml_gives(&bat(r#"mode="changed""#), "wrong-type", "changed", "`change`?");
}

#[test]
fn a_replaced_definition_keeps_its_former_ids() {
    let sandbox = Sandbox::new();
    sandbox.write("one/a.xml", r#"<monster id="t-rat" hp="1" spd="5" was="t-mouse"/>"#);
    sandbox.write("two/a.toml", "[[monster]]\nid = 't-rat'\nmode = 'replace'\nhp = 2");
    let get = |field| {
        sandbox.sporetool(&["--mod", "one", "--mod", "two", "get", "monster", "t-rat", field]).exits(0).stdout
    };
    assert_eq!(["hp", "spd", "was"].map(get), ["2\n", "0\n", "[t-mouse]\n"]);
}

//! Mistakes in maps, towers, sprites and texts.

use sporespire::check;
use sporespire::xdata::{Overlay, Sources};

use crate::support::faults::{assert_one, faults, toml_gives, wrapped, xml_gives, xml_is_clean};

/// A template whose rows are parted by spaces.
fn template(rows: &str, inside: &str) -> String {
    format!("<floor-template id=\"t\"><rows>\n{}\n</rows>{inside}</floor-template>", rows.replace(' ', "\n"))
}

const KEY: &str = r#"<legend char="k" item="yellow-key"/>"#;

#[test]
fn the_row_of_a_different_width_is_reported_even_if_it_is_first() {
    xml_gives(
        &template("@... ... ..>", ""),
        "ragged-rows",
        "@",
        "row 1 is 4 cells wide, but the others are 3",
    );
    toml_gives("[[floor-template]]\nid = 't'\nrows = '''\n@..\n>.\n...\n'''", "ragged-rows", ">", "row 2");
}

#[test]
fn a_character_with_no_legend_is_pointed_at() {
    let found = faults(&[("a.xml", &wrapped(&template("@&gt;. <!--?--><![CDATA[.?.]]>", "")))]);
    assert_one(&found, "no-legend", "?", "no legend for `?`");
    assert_eq!(found[0].location.to_string(), "a.xml:4:19");
    xml_gives(&template("@＃>", ""), "no-legend", "＃", "full-width");
    xml_gives(&template("@1>", r#"<piece chars="1" options=". ?"/>"#), "no-legend", "?", "no legend");
}

#[test]
fn a_legend_that_a_parent_lacks_is_one_error_for_all_its_children() {
    let heirs = ["a", "b"].map(|id| format!(r#"<floor-template id="t-{id}" extends="t" rows="@?!>"/>"#));
    xml_gives(&(template("@>", "") + &heirs.concat()), "no-legend", "?", "`!`, `?`");
}

#[test]
fn forgetting_to_append_a_legend_is_one_error() {
    let heir = r#"<floor-template id="h" extends="t" rows="@kjY>"><legend char="j" item="blue-key"/></floor-template>"#;
    let parent = template("@kY>", &format!(r#"{KEY}<legend char="Y" tile="yellow-door"/>"#));
    xml_gives(&(parent + heir), "no-legend", "legend", "append=\"legend\"");
}

#[test]
fn a_legend_means_one_thing_that_can_apply() {
    let with = |legend: &str| template("@a>", &format!(r#"<legend char="a" {legend}/>"#));
    xml_gives(&with(r#"monster="slime" item="red-key""#), "conflict", "red-key", "both `monster` and `item`");
    xml_gives(&with(r#"monster="slime" one-of="true""#), "conflict", "true", "only to items");
    xml_gives(&with(r#"tile="gate" opens-after="g""#), "conflict", "g", "does not have");
    xml_gives(&with(r#"tower="moss""#), "conflict", "moss", "from a map");
    xml_gives(&with(r#"monster="slimee""#), "unknown-id", "slimee", "`slime`?");
    xml_gives(&template("@k>", &KEY.repeat(2)), "no-effect", "legend", "overrules");
}

#[test]
fn there_is_one_arrival_under_every_option() {
    xml_gives(&template("..>", ""), "arrival", "..>", "0 of `@`");
    xml_gives(&template("@@>", ""), "arrival", "@", "2 of `@`");
    xml_gives(&template("12>", r#"<piece chars="12" options="@. .."/>"#), "arrival", "12>", "some options");
    xml_is_clean(&template("12>", r#"<piece chars="12" options="@. .@"/>"#));
    xml_gives(&template("@1>", r#"<piece chars="1" options=". .."/>"#), "conflict", "..", "as long as");
}

#[test]
fn stairs_behind_a_wall_or_a_person_cannot_be_reached() {
    xml_gives(&template("@#k>", KEY), "unreachable-stairs", ">", "stairs `>` at 3 0");
    let guard = template("@n>", r#"<legend char="n" npc="t-guard"/>"#);
    xml_gives(&format!(r#"{guard}<npc id="t-guard"/>"#), "unreachable-stairs", ">", "NPCs");
    xml_is_clean(&format!(r#"{guard}<npc id="t-guard"><trigger on="talk"><do open="@"/></trigger></npc>"#));
    let slope = template("@s>", r#"<legend char="s" tile="t-slope"/>"#);
    xml_gives(&format!(r#"{slope}<tile id="t-slope" one-way="left"/>"#), "unreachable-stairs", ">", "no way");
    xml_is_clean(&format!(r#"{slope}<tile id="t-slope" one-way="right"/>"#));
}

#[test]
fn what_can_be_opened_beaten_or_jumped_is_no_obstacle() {
    let legends = r#"<legend char="Y" tile="yellow-door"/><legend char="g" monster="slime"/>
        <legend char="G" tile="gate" opens-after="g"/><legend char="s" secret="true"/>
        <legend char="a" to="b"/><legend char="b"/>"#;
    xml_is_clean(&template("@YgGsa#b>", legends));
    xml_is_clean(
        &(template("@p#>", r#"<legend char="p" item="t-pick"/>"#) + r#"<item id="t-pick" power="dig"/>"#),
    );
}

#[test]
fn every_combination_of_pieces_must_leave_a_way() {
    let pieces = r##"<piece chars="1" options=". #"/><piece chars="2" options=". #"/>"##;
    xml_gives(&template("@1. .2>", pieces), "unreachable-stairs", ">", "when the pieces are `#`, `#`");
    xml_is_clean(&template("@1. .2>", r##"<piece chars="12" options=".# #."/>"##));
}

#[test]
fn sealed_loot_is_a_warning() {
    xml_gives(&template("@>#kk", KEY), "sealed-loot", "k", "nor to 1 more");
}

#[test]
fn a_tower_fills_every_floor_and_slot() {
    let tower = |fields: &str, inside: &str| {
        format!(r#"{}<tower id="t-t" {fields}>{inside}</tower>"#, template("@>", "<tags>t-tag</tags>"))
    };
    xml_gives(&tower(r#"floors="3""#, r#"<floor template="t"/>"#), "empty-floor", "t-t", "floor 2");
    xml_gives(
        &tower(r#"endless="true""#, r#"<draw tag="t-tag" floors="1-900000"/>"#),
        "empty-floor",
        "t-t",
        "floor 900001",
    );
    xml_gives(&tower(r#"floors="3""#, r#"<draw tag="t-tga"/>"#), "empty-floor", "t-tga", "`t-tag`?");
    xml_gives(
        &tower("", r#"<floor template="t"/><floor template="t" at="1"/>"#),
        "duplicate",
        "floor",
        "floor 1",
    );
    let slotted = template("@s>", r#"<legend char="s" slot="t-slot"/>"#) + r#"<slot id="t-slot"/>"#;
    let tower = |pick: &str| format!(r#"{slotted}<tower id="t-t"><floor template="t"/>{pick}</tower>"#);
    xml_gives(&tower(""), "empty-slot", "t-t", "`t-slot`");
    xml_is_clean(&tower(r#"<pick slot="t-slot" monster="slime"/>"#));
    xml_gives(r#"<slot id="t-a" like="t-b"/><slot id="t-b" like="t-a"/>"#, "cycle", "t-b", "like itself");
}

#[test]
fn a_sprite_is_drawn_in_the_palette() {
    xml_gives(r#"<sprite id="t" rows="0é0"/>"#, "unknown-color", "é", "not in the palette");
    xml_is_clean(r#"<sprite id="t" rows="0é0"><swap from="é" to="0"/></sprite>"#);
    xml_gives(r#"<sprite id="t" rows="00"><frame>0</frame></sprite>"#, "ragged-rows", "0", "1×1");
    xml_gives(r#"<monster id="t" hp="1" sprite="slimee"/>"#, "missing-sprite", "slimee", "`slime`?");
}

#[test]
fn languages_agree() {
    let both = |chinese: &str| {
        format!(
            r#"<language id="en"><text key="t.hit">{{n}} damage</text></language><language id="zh-CN">{chinese}</language>"#
        )
    };
    xml_gives(
        &both(r#"<text key="t.hit">{m}点</text>"#),
        "placeholders",
        "{m}点",
        "`{m}` in zh-CN, but `{n}` in en",
    );
    let named = r#"<tower id="t" name="Odd spire" extends="moss"/>"#;
    xml_gives(
        &(both(r#"<text key="t.hit">{n}点</text>"#) + named),
        "missing-translation",
        "Odd spire",
        "zh-CN lacks",
    );
    // A mod that translates nothing is not nagged.
    xml_is_clean(named);
}

#[test]
fn only_the_head_of_an_unused_chain_is_reported() {
    let chain = wrapped(r#"<item id="t-gem"/><monster id="t-rat" hp="1"><give item="t-gem"/></monster>"#);
    let loaded = check::thorough(&Sources::default(), &Overlay::of(&[("a.xml", &chain)]));
    assert_one(&loaded.diagnostics, "unused", "t-rat", "nothing uses the monster");
    assert!(loaded.data.is_some());
}

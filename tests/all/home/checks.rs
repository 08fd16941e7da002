//! Mistakes in the permanent game's data, each with one located error.

use crate::support::scenario::loaded;

#[test]
fn each_mistake_is_named_on_its_line() {
    let mistakes = [
        (r#"<item id="x" keep="gear"/>"#, "missing-field", "equipment needs `wear`"),
        (r#"<item id="x" wear="weapon"/>"#, "conflict", "`wear` is for an item whose `keep` is"),
        (r#"<item id="x" keep="gear" wear="wepon"/>"#, "unknown-id", "wepon"),
        (r#"<item id="x" keep="permanent" cheer="3"/>"#, "conflict", "`cheer` is for"),
        (r#"<item id="x" keep="skin"><effect stat="patk" add="1"/></item>"#, "conflict", "`effect` is for"),
        (
            r#"<item id="x" keep="gear" wear="charm"><effect stat="leech" add="9"/></item>"#,
            "conflict",
            "no tower can cap",
        ),
        (
            r#"<offer id="x" currency="mogu" price="1"><give item="thorn-blade"/></offer>"#,
            "conflict",
            "for ever",
        ),
        (r#"<achievement id="x"><need least="3"/></achievement>"#, "conflict", "about one thing"),
        (
            r#"<achievement id="x"><need count="meals" tower="moss"/></achievement>"#,
            "conflict",
            "tower by tower",
        ),
        (r#"<achievement id="x"><need stat="gold"/></achievement>"#, "conflict", "does not last"),
        (r#"<achievement id="x"><need achievement="x"/></achievement>"#, "cycle", "never be earned"),
        (
            r#"<home><lock tower="moss"><need count="wins" tower="moss"/></lock></home>"#,
            "cycle",
            "never be earned",
        ),
        (
            r#"<home append="lock"><lock tower="rime"><need count="runs"/></lock></home>"#,
            "duplicate",
            "two locks",
        ),
        (r#"<home><meadow><wild item="potion"/></meadow></home>"#, "conflict", "only for a run"),
        (r#"<home><meadow><wild weight="2"/></meadow></home>"#, "conflict", "one thing"),
        (r#"<home id="other"/>"#, "conflict", "there is one `home`"),
        (r#"<shop id="pedlar" buys="true"/>"#, "conflict", "stands in a tower"),
    ];
    for (xml, code, words) in mistakes {
        let found = loaded(&format!("<data>\n{xml}\n</data>")).diagnostics;
        let [fault] = &found[..] else { panic!("{xml}: {found:#?}") };
        assert!(fault.code.name() == code && fault.message.contains(words), "{xml}: {fault:#?}");
        assert_eq!(fault.location.file.layer, 1, "{xml}");
    }
}

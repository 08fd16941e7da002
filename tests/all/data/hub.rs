//! Definitions in either format, inheritance, mods, and what hubs offer.

use sporespire::check;
use sporespire::content::{Data, Trait};
use sporespire::xdata::{Edit, GetData, Id, Overlay, Sources, Text, Value, render};

use crate::support::{Sandbox, data_with, data_xml};

const FAMILY: &str = r#"
    <monster id="t-base" abstract="true" patk="10"><trait kind="pierce"/></monster>
    <monster id="t-rat" name="Rat" extends="t-base" hp="35"/>
    <monster id="t-king" extends="t-rat" hp="150%"/>"#;

/// The family, with each text as one more mod over it.
fn with_mods(mods: &[&str]) -> Data {
    let sandbox = Sandbox::new();
    let folder = |(index, text): (usize, &&str)| {
        sandbox.write(format!("{index}/mod.xml"), format!("<data>{text}</data>"));
        sandbox.path(index.to_string())
    };
    let mods = [FAMILY].iter().chain(mods).enumerate().map(folder).collect();
    check::quick(&Sources { data: None, mods }).into_result().unwrap()
}

fn traits<'a>(data: &'a Data, id: &str) -> &'a [Trait] {
    &data.monsters.find(id).unwrap().traits
}

#[test]
fn the_shipped_data_has_no_errors_or_warnings() {
    let found = check::thorough(&Sources::default(), &Overlay::default()).diagnostics;
    assert!(found.is_empty(), "\n{}", render(&found, false));
}

/// Every definition of the shipped data, written out again as one TOML file.
#[test]
fn every_kind_loads_the_same_from_toml() {
    let shipped = data_with(&[]);
    let mut document = serde_json::Map::new();
    for table in shipped.tables() {
        let definition =
            |entry: &sporespire::xdata::Entry| Value::Record(entry.fields.to_vec().into()).to_json();
        document.insert(table.kind.name.into(), table.entries.iter().map(definition).collect());
    }
    let sandbox = Sandbox::new();
    sandbox.write("all/all.toml", toml::to_string(&document).unwrap());
    for (path, bytes) in sporespire::content::shipped_files() {
        if path.extension().is_some_and(|end| end != "xml" && end != "toml") {
            sandbox.write(std::path::Path::new("all").join(path.file_name().unwrap()), bytes);
        }
    }
    let again =
        check::quick(&Sources { data: Some(sandbox.path("all")), mods: vec![] }).into_result().unwrap();
    assert_eq!(again.changes_since(&shipped).len(), 0);
    assert_eq!(again.fingerprint(), shipped.fingerprint());
    assert_eq!(again.sprites.iter().count(), shipped.sprites.iter().count());
}

#[test]
fn a_field_is_an_attribute_an_element_or_a_toml_key() {
    let xml = data_xml(
        r#"<monster id="t-bat" hp="9"><trait kind="pierce"/><patk>38</patk>
           <trait><kind>multi-strike</kind><times>2</times></trait></monster>"#,
    );
    let toml = "[[monster]]\nid = 't-bat'\nhp = 9\npatk = 0x26\n\
                trait = [{ kind = 'pierce' }, { kind = 'multi-strike', times = 2 }]";
    assert_eq!(data_with(&[("bat.toml", toml)]).changes_since(&xml).len(), 0);
    assert_eq!(traits(&xml, "t-bat"), [Trait::Pierce, Trait::MultiStrike { times: 2 }]);
}

#[test]
fn a_child_inherits_and_scales_rounding_down() {
    let data = with_mods(&[]);
    let king = data.monsters.find("t-king").unwrap();
    assert_eq!((king.hp, king.patk, king.gold), (52, 10, 0));
    assert_eq!(king.traits, [Trait::Pierce]);
    assert!(data.monsters.find("t-base").is_none());
}

#[test]
fn a_list_replaces_appends_or_is_unset() {
    let data = with_mods(&[r#"
        <monster id="a" extends="t-rat"><trait kind="sturdy"/></monster>
        <monster id="b" extends="t-rat" append="trait"><trait kind="sturdy"/></monster>
        <monster id="c" extends="t-rat" unset="trait name"/>"#]);
    assert_eq!(traits(&data, "a"), [Trait::Sturdy]);
    assert_eq!(traits(&data, "b"), [Trait::Pierce, Trait::Sturdy]);
    assert_eq!(traits(&data, "c"), []);
    assert_eq!(data.monsters.find("c").unwrap().name, None);
}

#[test]
fn a_mod_merges_field_by_field_and_affects_children() {
    let data =
        with_mods(&[r#"<monster id="t-rat" hp="100" gold="1"/>"#, r#"<monster id="t-rat" gold="2"/>"#]);
    let king = data.monsters.find("t-king").unwrap();
    assert_eq!((king.hp, king.patk, king.gold), (150, 10, 2));
}

#[test]
fn a_mods_percentage_scales_the_earlier_value_unless_it_names_a_parent() {
    let hp = |patch| with_mods(&[patch]).monsters.get_int("t-king", "hp");
    assert_eq!(hp(r#"<monster id="t-king" hp="200%"/>"#), Ok(104));
    assert_eq!(hp(r#"<monster id="t-king" extends="t-rat" hp="200%"/>"#), Ok(70));
}

#[test]
fn a_group_merges_field_by_field() {
    let data = data_xml(
        r#"<tower id="t-a" extends="moss"><par hp="400" patk="7"/></tower>
           <tower id="t-b" extends="t-a"><par hp="50%"/></tower>"#,
    );
    assert_eq!(data.towers.get_int("t-b", "par.hp"), Ok(200));
    assert_eq!(data.towers.get_int("t-b", "par.patk"), Ok(7));
}

#[test]
fn a_mod_removes_and_a_later_one_starts_afresh() {
    let removal = r#"<monster id="t-king" remove="true"/>"#;
    assert!(with_mods(&[removal, removal]).monsters.find("t-king").is_none());
    let data = with_mods(&[removal, r#"<monster id="t-king" hp="3"/>"#]);
    assert_eq!(data.monsters.get_int("t-king", "patk"), Ok(0));
}

#[test]
fn a_former_id_finds_the_definition_but_not_its_children() {
    let data = with_mods(&[
        r#"<monster id="t-rat" was="t-mouse t-shrew"/>"#,
        r#"<monster id="t-rat" was="t-vole"/>"#,
    ]);
    for old in ["t-mouse", "t-shrew", "t-vole"] {
        assert_eq!(data.monsters.get(Id::new(old)).unwrap().id.as_str(), "t-rat");
    }
}

#[test]
fn a_difference_names_the_field_and_both_values() {
    let old = with_mods(&[]);
    let new = with_mods(&[
        r#"<monster id="t-rat" gold="4" name="Vole"/><monster id="t-king" remove="true"/><item id="t-new"/>"#,
    ]);
    let changes = new.changes_since(&old);
    let field = |field: &str, old, new| Edit::Field { field: field.into(), old: Some(old), new: Some(new) };
    let seen: Vec<_> =
        changes.iter().map(|change| (change.id, change.edit.clone(), change.affects_rules)).collect();
    let expected = [
        ("t-king", Edit::Removed, true),
        ("t-rat", field("name", Value::Str("Rat".into()), Value::Str("Vole".into())), false),
        ("t-rat", field("gold", Value::Int(0), Value::Int(4)), true),
        ("t-new", Edit::Added, true),
    ];
    assert_eq!(seen, expected);
    assert!(changes[2].location.path().ends_with("1/mod.xml"));
}

#[test]
fn the_fingerprint_follows_the_rules_alone() {
    let with = |patch| with_mods(&[patch]).fingerprint();
    let plain = with("");
    assert_eq!(with(r#"<monster id="t-rat" name="Vole" sprite="slime" gold="0" hp="100%"/>"#), plain);
    assert_eq!(with(r#"<language id="en"><text key="t.new">New</text></language>"#), plain);
    assert_ne!(with(r#"<monster id="t-rat" gold="1"/>"#), plain);
    assert_ne!(with(r#"<monster id="t-rat" unset="trait"/>"#), plain);
}

#[test]
fn texts_merge_by_key_and_fall_back_to_english() {
    let data = data_with(&[
        ("a.toml", "[language]\nid = 'en'\n[language.text.t]\nhit = '{who} hits for {n}'\nonly = 'English'"),
        ("b.xml", r#"<data><language id="zh-CN"><text key="t.hit">{n}点：{who}</text></language></data>"#),
        ("c.toml", "[language]\nid = 'zh-CN'\nphrase = { 'A rat.' = '老鼠。' }"),
    ]);
    let texts = data.texts("zh_CN.UTF-8");
    assert_eq!(texts.format("t.hit", &[("who", &"{n}"), ("n", &3)]), "3点：{n}");
    assert_eq!((texts.get("t.only"), texts.get("t.none")), ("English", "t.none"));
    assert_eq!(texts.phrase(&Text("A rat.".into())), "老鼠。");
    assert_eq!(data.texts("en").phrase(&Text("A rat.".into())), "A rat.");
}

#[test]
fn xdata_loads_kinds_that_are_not_the_games() {
    use std::sync::{Arc, LazyLock};

    use sporespire::xdata::{
        self, DefKind, Hints, KindDeclaration, Layers, Purpose, ReadOptions, Report, Schema, XData,
    };

    #[derive(serde::Deserialize, schemars::JsonSchema)]
    struct Book {
        id: xdata::Id<Book>,
        pages: i64,
    }

    impl DefKind for Book {
        const KIND: &'static str = "book";
    }

    static SCHEMA: LazyLock<Schema> = LazyLock::new(|| {
        let json_schema = schemars::SchemaGenerator::subschema_for::<Book>;
        let book =
            KindDeclaration { name: Book::KIND, default_id: None, purpose: Purpose::Rules, json_schema };
        Schema { kinds: xdata::derive_kinds(&[book], &[]), synonyms: |_| Vec::new() }
    });
    let options =
        ReadOptions { built_in_files: Vec::new, built_in_folder: "", define_tiled_map: |_| String::new() };
    let hints = Hints { unknown_field: |_, _, _| None, percent_in_list: |_, _, _| None };
    let text =
        r#"<data><book id="a" pages="100"/><book id="b" extends="a" pages="150%"/><monster id="c"/></data>"#;
    let overlay = xdata::Overlay::of(&[("books.xml", text)]);

    let files = Arc::new(xdata::read_folders(&xdata::Sources::default(), &overlay, &options).files);
    let mut report = Report::new(&files);
    let layers = Layers::new(&SCHEMA, xdata::parse_files(&SCHEMA, &hints, &files), None, &mut report);
    let table = xdata::build_tables(layers, &files, &mut report).unwrap().remove(0);
    let books = XData::<Book>::new(table, &mut report);

    let loaded: Vec<_> = books.iter().map(|book| (book.id.as_str(), book.pages)).collect();
    assert_eq!(loaded, [("a", 100), ("b", 150)]);
    let errors: Vec<_> = report.diagnostics.iter().map(|error| &error.message).collect();
    assert_eq!(errors, ["unknown kind of definition `monster`"]);
}

//! Files as people and their editors save them.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use sporespire::check;
use sporespire::content::{Data, Loaded, shipped_files};
use sporespire::xdata::{self, Overlay, Sources};

use crate::support::Sandbox;
use crate::support::cases;
use crate::support::faults::assert_one;

const XML: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<data>
  <monster id="蝙蝠" name="洞穴 A&amp;B" hp="35" boss="true"/>
  <floor-template id="t">
    <rows>
      @.a
      #.>
    </rows>
    <legend char="a" monster="蝙蝠"/>
  </floor-template>
</data>
"#;

const TOML: &str = r#"[[monster]]
id = "蝙蝠"
name = "洞穴 A&B"
hp = 35
boss = true

[[floor-template]]
id = "t"
rows = """
  @.a
  #.>
"""
legend = [{ char = "a", monster = "蝙蝠" }]
"#;

fn load(files: &[(&str, &[u8])]) -> Loaded {
    let sandbox = Sandbox::new();
    for (name, bytes) in files {
        sandbox.write(format!("我的 模组/{name}"), bytes);
    }
    check::quick(&Sources { data: None, mods: vec![sandbox.path("我的 模组")] })
}

#[track_caller]
fn assert_same(clean: &Data, name: &str, bytes: &[u8]) {
    let changes = load(&[(name, bytes)]).into_result().unwrap().changes_since(clean);
    assert!(changes.is_empty(), "{}\n{changes:#?}", String::from_utf8_lossy(bytes));
}

fn clean() -> Data {
    load(&[("a.xml", XML.as_bytes())]).into_result().unwrap()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}

#[test]
fn layout_and_encoding_change_nothing() {
    let clean = clean();
    for (name, text) in [("怪物.XML", XML), ("deep/er/Monsters.Toml", TOML)] {
        let texts = [
            format!("\u{feff}{text}"),
            text.replace('\n', "\r\n"),
            text.replace("  ", "\t"),
            text.replace('\n', "  \t\n"),
            text.replace("  @.a", "\n\n@.a").replace("#.>", "#.>\n\n"),
            text.trim_end().into(),
        ];
        texts.iter().for_each(|text| assert_same(&clean, name, text.as_bytes()));
        assert_same(&clean, name, &utf16(text, u16::to_le_bytes));
        assert_same(&clean, name, &utf16(text, u16::to_be_bytes));
    }
    assert_same(&clean, "a.xml", &encoding_rs::GBK.encode(&XML.replace("UTF-8", "GBK")).0);
    assert_same(&clean, "a.xml", XML.replace("UTF-8", "UTF-16").as_bytes());
}

#[test]
fn other_spellings_of_a_value_change_nothing() {
    let clean = clean();
    let spellings = [
        ("\"35\"", "' 35 '"),
        ("\"true\"", "\"True\""),
        ("#.>", "#.&gt;"),
        ("#.>", "<![CDATA[#.>]]><!-- the way up -->"),
        ("洞穴 A&amp;B", "&#x6D1E;&#31348; A&#38;B"),
        (
            r#" name="洞穴 A&amp;B" hp="35" boss="true"/>"#,
            " boss='1'><name>\n洞穴 A<![CDATA[&]]>B\n</name><hp> +35 </hp></monster>",
        ),
        ("data>", "anything>"),
    ];
    assert_same(&clean, "a.xml", XML.replace("<data>", "").replace("</data>", "").as_bytes());
    for (old, new) in spellings {
        assert_same(&clean, "a.xml", XML.replace(old, new).as_bytes());
    }
}

#[test]
fn undeclared_gbk_is_named_as_an_encoding_fault() {
    for (name, text) in [("a.xml", XML), ("a.toml", TOML)] {
        let found = load(&[(name, &encoding_rs::GBK.encode(text).0)]).diagnostics;
        assert_one(&found, "encoding", "\u{fffd}", "not valid UTF-8");
    }
}

#[test]
fn swap_and_backup_files_are_skipped() {
    let litter = [
        ".a.xml.swp",
        "a.xml~",
        "#a.xml#",
        ".#a.xml",
        "a.xml.bak",
        "._a.xml",
        "~$a.xml",
        ".git/a.xml",
        "notes.md",
    ];
    let files: Vec<_> =
        litter.map(|name| (name, &b"\xff<"[..])).into_iter().chain([("a.xml", XML.as_bytes())]).collect();
    assert!(load(&files).into_result().unwrap().changes_since(&clean()).is_empty());
}

#[test]
fn a_huge_file_is_refused_unread() {
    let sandbox = Sandbox::new();
    let file = std::fs::File::options().write(true).open(sandbox.write("mod/huge.xml", "")).unwrap();
    file.set_len(xdata::limits::FILE_BYTES + 1).unwrap();
    sandbox.sporetool(&["check", "--quick", "--mod", "mod"]).exits(1).says("error[limit]").says("1 error,");
}
/// One careless edit of a file.
#[derive(Clone, Debug)]
enum Edit {
    Truncate,
    Delete { bytes: usize },
    DeleteLine,
    RepeatLine,
    Insert(&'static str),
}

/// One to three edits, each with where it falls and whether it moves on to the next value.
fn edits() -> impl Strategy<Value = Vec<(Edit, Index, bool)>> {
    const PIECES: &[&str] = &[
        "<",
        ">",
        "/>",
        "\"",
        "'",
        "&",
        "&#0;",
        "=",
        "[",
        "]]",
        "{",
        "\n",
        "\r",
        " ",
        "%",
        "-",
        "@",
        "#",
        ".",
        "0",
        "é",
        "孢",
        "\0",
        "\u{301}",
        "\u{feff}",
        "99999999999999999999",
        "<!--",
        "<![CDATA[",
        "\"\"\"",
        " extends=\"slime\"",
        " abstract=\"true\"",
        " remove=\"true\"",
        " unset=\"rows\"",
    ];
    let edit = prop_oneof![
        1 => Just(Edit::Truncate),
        1 => (0..12_usize).prop_map(|bytes| Edit::Delete { bytes }),
        1 => Just(Edit::DeleteLine),
        1 => Just(Edit::RepeatLine),
        4 => select(PIECES).prop_map(Edit::Insert),
    ];
    proptest::collection::vec((edit, any::<Index>(), any::<bool>()), 1..4)
}

fn mutate(text: &str, edits: Vec<(Edit, Index, bool)>) -> String {
    let mut text = text.to_owned();
    for (edit, at, is_in_value) in edits {
        // Edits beside a quote tend to change a value and leave the syntax whole, which reaches further in.
        let anywhere = text.floor_char_boundary(at.index(text.len() + 1));
        let start =
            text[anywhere..].find("=\"").filter(|_| is_in_value).map_or(anywhere, |at| anywhere + at + 2);
        let line = text[start..].split_inclusive('\n').nth(1).unwrap_or_default().to_owned();
        match edit {
            Edit::Truncate => text.truncate(start),
            Edit::Delete { bytes } => text.replace_range(start..text.floor_char_boundary(start + bytes), ""),
            Edit::DeleteLine => text = text.replacen(&line, "", 1),
            Edit::RepeatLine => text = text.replacen(&line, &line.repeat(2), 1),
            Edit::Insert(piece) => text.insert_str(start, piece),
        }
    }
    text
}

/// `MUTATIONS=20000` searches for longer.
#[test]
fn no_mutation_of_the_shipped_files_panics() {
    let sandbox = Sandbox::new();
    let (folder, files) = (sandbox.copy_data(), shipped_files());
    let sources = Sources { data: Some(folder.clone()), mods: vec![] };
    let (rounds, refused) =
        (std::env::var("MUTATIONS").map_or(200, |count| count.parse().unwrap()), Cell::new(0));
    proptest!(cases(rounds), |(file in 0..files.len(), edits in edits())| {
        let (path, bytes) = files[file];
        let text = mutate(&String::from_utf8_lossy(bytes), edits);
        let overlay = Overlay { replaced: vec![(folder.join(path), text)], ..Overlay::default() };
        let Loaded { data, diagnostics } = check::thorough(&sources, &overlay);
        prop_assert!(data.is_some() || diagnostics.iter().any(|fault| fault.is_error()));
        prop_assert!(diagnostics.iter().all(|fault| !fault.help.is_empty()));
        prop_assert!(xdata::render(&diagnostics, false).len() + xdata::render_json(&diagnostics).len() >= 2);
        refused.set(refused.get() + u32::from(data.is_none()));
    });
    assert!(refused.get() > rounds / 3, "only {} mutations were noticed", refused.get());
}

/// A large file is cut into stretches that are read side by side.
#[test]
fn a_large_file_reads_as_a_small_one_does() {
    let filler = |from: usize| {
        (from..from + 1500)
            .map(|n| format!("<item id=\"t-{n}\" about=\"{:800}\"/>\n", "x"))
            .collect::<String>()
    };
    let file = |middle: &str| format!("<data>\n{}{middle}{}</data>", filler(0), filler(5000));
    let items = |text: &str| load(&[("a.xml", text.as_bytes())]).into_result().unwrap().items.iter().count();
    let shipped = items("<data/>");
    assert_eq!(items(&file("")), shipped + 3000);
    assert_eq!(items(&file(&format!("<!-- {} -->", filler(2000)))), shipped + 3000);
    let faults = |text: &str| load(&[("a.xml", text.as_bytes())]).diagnostics;
    assert_one(&faults(&file("<item id=\"t-0\"/>")), "duplicate", "t-0", "a.xml:2:11");
    assert_one(&faults(&file("<item id=\"t-open\">")), "syntax", "item", "never closed");
    assert_one(&faults(file("").trim_end_matches("</data>")), "truncated", "", "inside <data>");
}

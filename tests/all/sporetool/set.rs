//! Writing one value back to its file.

use crate::support::Sandbox;

/// The text of a mod's file after `set KIND ID FIELD` to `value`.
#[track_caller]
fn after(name: &str, text: &str, target: &str, value: &str) -> String {
    let sandbox = Sandbox::new();
    sandbox.write(format!("mod/{name}"), text);
    let [kind, id, field] = target.splitn(3, ' ').collect::<Vec<_>>()[..] else { panic!("{target}") };
    sandbox.sporetool(&["set", "--mod", "mod", "--", kind, id, field, value]).exits(0);
    sandbox.read(format!("mod/{name}"))
}

/// Each case is a target, a value, and the only text that may change.
#[track_caller]
fn assert_edits(name: &str, text: &str, cases: &[(&str, &str, &str, &str)]) {
    for &(target, value, old, new) in cases {
        assert!(text.contains(old), "{old}");
        let expected = text.replacen(old, new, 1);
        assert_eq!(after(name, text, target, value), expected);
        assert_eq!(after(name, &text.replace('\n', "\r\n"), target, value), expected.replace('\n', "\r\n"));
    }
}

const XML: &str = r#"<data>
  <!-- hp="30" is for the first floor -->
  <monster id="t-rat"   hp='30' name="Rat">
    <patk> 4 </patk> <!-- weak -->
    <trait kind="zone" amount="2"/>
  </monster>
  <monster id="t-king" extends="t-rat" />
  <tower id="t" extends="moss"/>
  <language id="en"/>
</data>
"#;

const TOML: &str = r#"# Rats
[[monster]]
id   = "t-rat"
hp   = 30   # for the first floor

  [[monster.trait]]
  kind = "zone"
  amount = 2

[[monster]]
id = "t-king"
extends = "t-rat"
give = [{ item = "red-key" }]

[[tower]]
id = "t"
extends = "moss"
par.hp = 500

[language]
id = "en"
[language.text.t]
one = "One"
"#;

#[test]
fn xml_keeps_everything_but_the_value() {
    assert_edits(
        "a.xml",
        XML,
        &[
            ("monster t-rat hp", "45", "hp='30'", "hp='45'"),
            ("monster t-rat patk", "5", "> 4 <", "> 5 <"),
            ("monster t-rat name", "<\"R&D's\">", "\"Rat\"", "\"&lt;&quot;R&amp;D&apos;s&quot;&gt;\""),
            ("monster t-rat trait.0.amount", "3", "amount=\"2\"", "amount=\"3\""),
            ("monster t-rat trait.0.range", "2", "amount=\"2\"", "amount=\"2\" range=\"2\""),
            ("monster t-king hp", "150%", "\"t-rat\" />", "\"t-rat\" hp=\"150%\" />"),
            ("tower t par.mp", "9", "\"moss\"/>", "\"moss\">\n    <par mp=\"9\"/>\n  </tower>"),
            (
                "language en text.t.two",
                "Two",
                "\"en\"/>",
                "\"en\">\n    <text key=\"t.two\" value=\"Two\"/>\n  </language>",
            ),
        ],
    );
}

#[test]
fn toml_keeps_everything_but_the_value() {
    assert_edits(
        "a.toml",
        TOML,
        &[
            ("monster t-rat hp", "45", "= 30 ", "= 45 "),
            ("monster t-rat boss", "True", "first floor\n", "first floor\nboss = true\n"),
            ("monster t-rat name", "12", "first floor\n", "first floor\nname = \"12\"\n"),
            ("monster t-rat was", "t-a t-b", "first floor\n", "first floor\nwas = [\"t-a\", \"t-b\"]\n"),
            ("monster t-rat trait.0.range", "2", "amount = 2\n", "amount = 2\n  range = 2\n"),
            ("monster t-king hp", "150%", " }]\n", " }]\nhp = \"150%\"\n"),
            ("monster t-king give.0.count", "2", "\"red-key\" }", "\"red-key\", count = 2 }"),
            ("tower t par.mp", "9", "500\n", "500\npar.mp = 9\n"),
            ("tower t cap.mp", "9", "\"moss\"\n", "\"moss\"\ncap.mp = 9\n"),
            ("language en text.t.one", "Uno", "\"One\"", "\"Uno\""),
            ("language en text.t.two", "Two", "\"One\"\n", "\"One\"\ntwo = \"Two\"\n"),
            (
                "language en text.u.two",
                "Two",
                "[language.text.t]",
                "[language.text]\nu.two = \"Two\"\n\n[language.text.t]",
            ),
        ],
    );
}

#[test]
fn a_file_keeps_its_encoding() {
    let text =
        "<?xml version=\"1.0\" encoding=\"GBK\"?><data><monster id=\"t\" hp=\"1\" name=\"鼠\"/></data>";
    let gbk: fn(&str) -> Vec<u8> = |text| encoding_rs::GBK.encode(text).0.into();
    let utf16 = |text: &str| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for encode in [gbk, utf16] {
        let sandbox = Sandbox::new();
        let path = sandbox.write("mod/a.xml", encode(text));
        sandbox
            .sporetool(&["--mod", "mod", "set", "monster", "t", "name", "猫"])
            .exits(0)
            .says("name 鼠 > 猫");
        assert_eq!(std::fs::read(path).unwrap(), encode(&text.replace('鼠', "猫")));
    }
}

#[test]
fn a_change_that_would_not_validate_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", XML);
    let set =
        |rest: &[&str]| sandbox.sporetool(&[&["set", "--mod", "mod", "monster"], rest].concat()).exits(1);
    set(&["t-rat", "hp", "-5"]).says("range");
    set(&["t-rat", "hp", "1\" patk=\"2"]).says("whole number");
    set(&["t-rat", "ptak", "5"]).says("did you mean `patk`?");
    set(&["t-rat", "extends", "t-king"]).says("error[cycle]").says("nothing was written");
    set(&["t-king", "trait.0.amount", "5"]).says("inherited from `t-rat`");
    set(&["slime", "hp", "5"]).says("built into the program");
    assert_eq!(sandbox.read("mod/a.xml"), XML);
    assert_eq!(std::fs::read_dir(sandbox.path("mod")).unwrap().count(), 1);
}

#[test]
fn it_edits_the_last_layer_and_can_fix_an_error() {
    let sandbox = Sandbox::new();
    sandbox.copy_data();
    sandbox.write("mod/a.xml", r#"<data><monster id="slime" hp="lots"/></data>"#);
    sandbox
        .sporetool(&["--data", "data", "--mod", "mod", "set", "monster", "slime", "hp", "77"])
        .exits(0)
        .says("mod/a.xml:1");
    sandbox
        .sporetool(&["--data", "data", "set", "game", "main", "drafts", "7"])
        .exits(0)
        .says("data/game.toml");
    assert_eq!(sandbox.sporetool(&["--data", "data", "get", "game", "main", "drafts"]).stdout, "7\n");
    assert_ne!(sandbox.sporetool(&["--data", "data", "get", "monster", "slime", "hp"]).stdout, "77\n");
}

#[cfg(unix)]
#[test]
fn a_link_and_permissions_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let sandbox = Sandbox::new();
    let real = sandbox.write("mod/.real/a.xml", XML);
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o640)).unwrap();
    symlink(&real, sandbox.path("mod/a.xml")).unwrap();
    sandbox.sporetool(&["--mod", "mod", "set", "monster", "t-rat", "hp", "45"]).exits(0);
    assert!(sandbox.read("mod/.real/a.xml").contains("hp='45'") && sandbox.path("mod/a.xml").is_symlink());
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o640);
    std::fs::set_permissions(&real, PermissionsExt::from_mode(0o440)).unwrap();
    sandbox
        .sporetool(&["--mod", "mod", "set", "monster", "t-rat", "hp", "46"])
        .exits(1)
        .says("permission denied");
}

#[test]
fn commands_that_run_at_once_keep_every_edit() {
    let sandbox = Sandbox::new();
    let rats = |hp: i64| (0..8).map(|n| format!("<monster id='t{n}' hp='{hp}'/>\n")).collect::<String>();
    sandbox.write("mod/a.xml", rats(1));
    std::thread::scope(|scope| {
        for n in 0..8 {
            // The folder and its one file are the same data.
            let (sandbox, source) = (&sandbox, ["mod", "mod/a.xml"][n % 2]);
            scope.spawn(move || {
                sandbox.sporetool(&["--mod", source, "set", "monster", &format!("t{n}"), "hp", "2"]).exits(0)
            });
        }
    });
    assert_eq!(sandbox.read("mod/a.xml"), rats(2));
    assert_eq!(std::fs::read_dir(sandbox.path("mod")).unwrap().count(), 1, "no lock file is left");
}

#[test]
fn the_lock_of_a_killed_command_does_not_stop_the_next() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", XML);
    let set = || sandbox.sporetool(&["--mod", "mod", "set", "monster", "t-rat", "hp", "2"]);
    let lock = sandbox.write("mod/.sporetool.lock", "");
    set().exits(0);
    assert!(!lock.exists());
    sandbox.write(&lock, "someone's notes");
    set().exits(1).says(".sporetool.lock is in the way");
    assert_eq!(sandbox.read(&lock), "someone's notes");
}

#[test]
fn a_character_that_xml_forbids_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", XML);
    let set = |rest: &[&str]| sandbox.sporetool(&[&["set", "--mod", "mod"], rest].concat()).exits(1);
    set(&["monster", "t-rat", "name", "a\u{1}b"]).says("U+0001");
    set(&["monster", "t-king", "name", "\u{1b}[1m"]).says("U+001B");
    set(&["monster", "t-rat", "name", "a\u{ffff}"]).says("U+FFFF");
    set(&["monster", "t-rat", "patk", "5\u{c}"]).says("U+000C");
    set(&["language", "en", "text.t.a\u{8}", "Words"]).says("U+0008");
    assert_eq!(sandbox.read("mod/a.xml"), XML);
}

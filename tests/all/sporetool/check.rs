//! `sporetool check`, `get`, `schema` and `new`, as a modder runs them.

use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Ran, Sandbox};

fn with_mod(definitions: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", format!("<data>\n{definitions}\n</data>"));
    sandbox
}

#[test]
fn a_missing_folder_gets_one_message() {
    Sandbox::new().sporetool(&["check", "nowhere"]).exits(1).says("nowhere does not exist").says("1 error,");
}

#[test]
fn an_error_shows_its_code_place_line_and_fix() {
    let sandbox = with_mod(r#"<monster id="蝙蝠" hp="1" ptak="2"/>"#);
    let ran = sandbox.sporetool(&["check", "--mod", "mod"]).exits(1);
    ran.says("error[unknown-field]")
        .says("mod/a.xml:2:25")
        .says(r#"2 | <monster id="蝙蝠""#)
        .says("did you mean `patk`?");
    let listed = sandbox.sporetool(&["--mod", "mod", "check", "--format", "json"]).exits(1).json();
    let expected = json!([{
        "severity": "error", "code": "unknown-field", "file": "mod/a.xml", "line": 2, "column": 25,
        "message": "`monster` has no field `ptak`", "help": "did you mean `patk`?", "related": [],
    }]);
    assert_eq!(listed, expected);
}

#[test]
fn warnings_fail_only_when_denied_and_quick_skips_them() {
    let sandbox = with_mod(r#"<item id="t-spare"/>"#);
    sandbox.sporetool(&["check", "--mod", "mod", "--deny-warnings"]).exits(1).says("warning[unused]");
    sandbox.sporetool(&["check", "--mod", "mod"]).exits(0).says("0 errors, 1 warning");
    assert_eq!(
        sandbox.sporetool(&["check", "--mod", "mod", "--quick", "--format", "json"]).exits(0).json(),
        json!([])
    );
}

#[test]
fn a_long_list_is_cut_with_a_count() {
    let sandbox = with_mod(&(0..500).map(|n| format!(r#"<monster id="m{n}" hp="x"/>"#)).collect::<String>());
    let ran = sandbox.sporetool(&["check", "--mod", "mod"]).exits(1).says("480 more").says("500 errors");
    assert_eq!(ran.stdout.matches("error[wrong-type]").count(), 20);
    ran.says("mod/a.xml:2:507");
}

#[test]
fn a_mod_checked_as_data_is_told_to_use_the_option() {
    let sandbox = with_mod(r#"<monster id="slime" gold="2"/><game drafts="3"/>"#);
    sandbox.sporetool(&["check", "mod"]).exits(1).says("`--mod mod`").says("1 error,");
}

#[test]
fn wrong_usage_exits_with_2() {
    let sandbox = Sandbox::new();
    sandbox.sporetool(&["check", "--quik"]).exits(2);
    sandbox.sporetool(&["check", "--quick", "--lang", "xx"]).exits(2).says("unknown language `xx`");
    sandbox.sporetool(&["check", "--watch"]).exits(2).says("nothing to watch");
}

#[test]
fn watch_reports_again_after_each_save() {
    let sandbox = with_mod(r#"<monster id="slime" hp="x"/>"#);
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_sporetool"));
    command.args(["check", "--quick", "--watch", "--format", "json", "--mod", "mod"]);
    let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let first = lines.next().unwrap();
    sandbox.write("mod/a.xml", "<data/>");
    let mended = lines.any(|line| line == "[]");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.contains("wrong-type") && mended);
}

#[test]
fn get_shows_who_set_each_value_and_mods_count_on_both_sides() {
    let sandbox = with_mod(
        "<monster id=\"t-rat\" hp=\"30\" patk=\"4\"/>\n<monster id=\"t-king\" extends=\"t-rat\" hp=\"150%\"/>",
    );
    sandbox.write("late/b.toml", "[[monster]]\nid = 't-king'\ngold = 7");
    let get = |more: &[&str]| {
        sandbox.sporetool(&[&["--mod", "mod", "get", "--mod", "late", "monster"], more].concat())
    };
    let listing = get(&["t-king"]).exits(0).stdout;
    let line = |field: &str| {
        let mut lines = listing.lines().map(|line| line.split_whitespace().collect::<Vec<_>>());
        lines.find(|words| words[0] == field).unwrap()[1..].join(" ")
    };
    assert_eq!(line("hp"), "45 mod/a.xml:3, scaled by 150%, mod mod");
    assert_eq!(line("patk"), "4 mod/a.xml:2, inherited from t-rat, mod mod");
    assert_eq!(line("gold"), "7 late/b.toml:3, mod late");
    assert_eq!(line("exp"), "0 default");
    assert_eq!(get(&["t-king", "hp"]).exits(0).stdout, "45\n");
    assert_eq!(get(&["t-king", "--format", "json"]).json()["fields"][0]["value"], "t-king");
    get(&["t-knig"]).exits(1).says("did you mean `t-king`?");
    get(&["t-king", "glod"]).exits(1).says("did you mean `gold`?");
}

fn xmllint(sandbox: &Sandbox, schema: &str, files: &[String]) -> Ran {
    let mut command = sandbox.command("xmllint");
    command.args(["--noout", "--nonet", "--schema", schema]).args(files);
    command.output().expect("this test needs xmllint, from libxml2-utils").into()
}

#[test]
fn the_shipped_files_pass_the_xsd_and_mistakes_fail_it() {
    let sandbox = Sandbox::new();
    sandbox.copy_data();
    sandbox.sporetool(&["schema", "schema"]).exits(0);
    let files =
        sporespire::content::shipped_files().into_iter().map(|(path, _)| format!("data/{}", path.display()));
    let files: Vec<_> = files.filter(|path| path.ends_with(".xml")).collect();
    xmllint(&sandbox, "schema/sporespire.xsd", &files).exits(0);
    let verdict = |monster: &str| {
        sandbox.write("one.xml", format!("<monsters><monster id='a' {monster}</monster></monsters>"));
        xmllint(&sandbox, "schema/sporespire.xsd", &["one.xml".into()])
    };
    verdict("hp='150%' boss='True'><patk>3</patk><trait kind='pierce'/>").exits(0);
    for (mistake, word) in [
        ("ptak='1'>", "ptak"),
        ("hp='0'>", "'0'"),
        ("><trait kind='peirce'/>", "peirce"),
        ("><ptak>1</ptak>", "ptak"),
    ] {
        verdict(mistake).exits(3).says(word);
    }
}

#[test]
fn the_json_schema_describes_and_closes_each_kind() {
    let sandbox = Sandbox::new();
    sandbox.sporetool(&["schema", "."]).exits(0);
    let schema: serde_json::Value = serde_json::from_str(&sandbox.read("sporespire.schema.json")).unwrap();
    let monster = &schema["definitions"]["monster"];
    assert_eq!((&monster["additionalProperties"], &monster["required"]), (&json!(false), &json!(["id"])));
    assert_eq!(monster["properties"]["hp"]["anyOf"][0]["minimum"], 1);
    for target in
        schema.to_string().split("\"#/definitions/").skip(1).filter_map(|rest| rest.split('"').next())
    {
        assert!(schema["definitions"][target].is_object(), "{target}");
    }
}

#[test]
fn a_new_mod_is_clean_and_points_at_its_schemas() {
    let sandbox = Sandbox::new();
    sandbox.sporetool(&["new", "mine"]).exits(0).says("sporetool check --mod mine");
    sandbox.sporetool(&["check", "--mod", "mine", "--deny-warnings"]).exits(0);
    assert!(sandbox.read("mine/tower.xml").contains("\"schema/sporespire.xsd\""));
    xmllint(&sandbox, "mine/schema/sporespire.xsd", &["mine/tower.xml".into()]).exits(0);
    sandbox.write("mine/tower.xml", "my work");
    sandbox.sporetool(&["new", "mine"]).exits(1).says("not an empty folder");
    assert_eq!(sandbox.read("mine/tower.xml"), "my work");
    sandbox.sporetool(&["new", "all", "--full"]).exits(0);
    sandbox.sporetool(&["check", "all", "--quick"]).exits(0);
}

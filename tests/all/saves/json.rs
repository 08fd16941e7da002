//! `sporetool save export` and `import`.

use serde_json::{Value, json};
use sporespire::session::import;

use super::{AUTO, DATA, Machine};

const PLAY: &str =
    "enter test 1; explore; goto 4 0; goto 5 0; leave; buy t-drill; enter test; explore; goto 4 0; undo";

fn exported() -> Value {
    let machine = Machine::new();
    let mut game = machine.start();
    game.play(PLAY);
    serde_json::from_str(&game.0.export()).unwrap()
}

/// The JSON with one value set, at a path such as `/a/b`.
fn edited(json: &Value, path: &str, value: Value) -> Value {
    let (mut json, (parent, key)) = (json.clone(), path.rsplit_once('/').unwrap());
    json.pointer_mut(parent).unwrap()[key] = value;
    json
}

#[test]
fn export_and_import_give_back_the_same_bytes_however_the_json_was_saved() {
    let (from, to) = (Machine::new(), Machine::new());
    let played = from.play(PLAY).exits(0).stdout;
    let json = from.tool(&format!("save export {AUTO}")).exits(0).stdout;
    assert_eq!(json, played);
    let mut sorted: Value = serde_json::from_str(&json).unwrap();
    sorted.sort_all_objects();
    let utf16 =
        format!("\u{feff}{}", json.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [json.into_bytes(), sorted.to_string().into_bytes(), utf16] {
        to.sandbox.write("a.json", bytes);
        to.tool("save import a.json").exits(0).says("test, floor 1");
        assert_eq!(to.bytes(AUTO), from.bytes(AUTO));
    }
}

#[test]
fn no_number_is_too_large_for_tools_that_read_numbers_as_floats() {
    fn is_exact(value: &Value) -> bool {
        match value {
            Value::Array(items) => items.iter().all(is_exact),
            Value::Object(fields) => fields.values().all(is_exact),
            other => other.as_f64().is_none_or(|number| number.abs() <= 2f64.powi(53)),
        }
    }
    let json = exported();
    assert!(is_exact(&json) && json["save"]["player"]["seed"]["integer"].is_string());
}

#[test]
fn an_edit_to_either_part_counts() {
    let json = exported();
    let state = |json: Value| import(&json.to_string(), &DATA).unwrap().state;
    assert_eq!(state(edited(&json, "/mogu", json!(77))).profile.purse.mogu, 77);
    assert_eq!(state(edited(&json, "/save/player/purse/mogu", json!(78))).profile.purse.mogu, 78);
    assert!(state(edited(&json, "/items", json!({ "t-heart": 0 }))).profile.purse.items.is_empty());
    let run = state(edited(&json, "/tower_player/max_hp", json!(999))).run.unwrap();
    assert_eq!(run.history.current().hero[sporespire::content::Stat::MaxHp], 999);
}

#[test]
fn what_cannot_be_imported_is_named() {
    let json = exported();
    let both = edited(&json, "/save/player/runs", json!(9));
    for (json, words) in [
        (edited(&json, "/mogu", json!(-1)), "`mogu` must be a whole number from 0"),
        (edited(&json, "/mogu", json!("many")), "`mogu` must be a whole number"),
        (edited(&json, "/tower_player/hp", json!(0)), "`tower_player.hp` must be a whole number from 1"),
        (edited(&json, "/tower_state/floor", json!(9)), "`tower_state.floor` is unknown, or follows from"),
        (edited(&json, "/mugo", json!(9)), "`mugo` is unknown"),
        (edited(&both, "/mogu", json!(5)), "edit one or the other"),
        (edited(&json, "/save/player/runs", json!("x")), "record `player`: invalid type"),
        (edited(&json, "/save/player/purse/mugo", json!(1)), "record `player`: unknown field `mugo`"),
        (edited(&json, "/save/tower_player/cursor", json!(99)), "holds something impossible"),
        (edited(&json, "/save/playr", json!({})), "did you mean `player`?"),
        (json!({ "mogu": 5 }), "it has no `save`"),
        (json!([]), "it is not a save's JSON"),
    ] {
        let fault = import(&json.to_string(), &DATA).unwrap_err();
        assert!(fault.contains(words), "{fault}");
    }
}

#[test]
fn import_writes_nothing_that_is_wrong_and_loses_nothing_that_was_there() {
    let machine = Machine::new();
    let json = machine.play("enter test 1").exits(0).json();
    let (before, old) = (machine.files("saves"), machine.saved(AUTO));
    machine.sandbox.write("bad.json", edited(&json, "/mogu", json!(-5)).to_string());
    machine.sandbox.write("good.json", edited(&json, "/mogu", json!(5)).to_string());
    machine.tool("save import bad.json").exits(1).says("bad.json: `mogu`");
    let game = machine.start();
    machine.tool(&format!("save import good.json {AUTO}")).exits(1).says("in use");
    drop(game);
    assert_eq!(machine.files("saves"), before);

    machine.tool(&format!("save import good.json {AUTO}")).exits(0).says("goes to slot-0");
    assert_eq!((machine.saved(AUTO).summary().mogu, machine.saved("saves/default/slot-0.sav")), (5, old));
    machine.tool("save import good.json copy.sav").exits(0);
    machine.tool("save import good.json copy.sav").exits(1).says("--force");
    assert_eq!(machine.bytes("copy.sav"), machine.bytes(AUTO));
}

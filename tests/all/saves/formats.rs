//! Saves of every format open whole. The files of format 1 were written by the released game, and never change.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde_json::{Map, Value, json};
use sporespire::content::{Data, Stat};
use sporespire::game::{Game, Options};
use sporespire::rules::{EntityKind, cave};
use sporespire::save::{Container, RECORDS, SaveLoadGame};
use sporespire::session::{export, hero_json, import, report};

use super::continuity::{PLACES, played};
use crate::support::scenario::Scenario;
use crate::support::{data_with, data_xml};

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name)
}

fn text(name: &str) -> String {
    fs::read_to_string(fixture(name)).unwrap().replace('\r', "")
}

fn load(name: &str) -> SaveLoadGame {
    SaveLoadGame::from_bytes(&fs::read(fixture(name)).unwrap())
        .unwrap_or_else(|damage| panic!("{name}: {damage}"))
}

fn resume(data: &Arc<Data>, save: &SaveLoadGame) -> Game {
    Game::resume(data.clone(), save.state.clone(), Options::default())
}

/// A fixture's records as format 1 exported them, and then the summary of the state that they loaded as.
fn meaning(name: &str) -> (Map<String, Value>, Value) {
    let text = text(&format!("format-1/{name}.txt"));
    let (records, summary) = text.split_at(text.find("\n{\n").unwrap());
    let records = records.lines().map(|line| line.split_once(": ").unwrap());
    let records = records.map(|(tag, json)| (tag.into(), serde_json::from_str(json).unwrap()));
    (records.collect(), serde_json::from_str(summary).unwrap())
}

fn summary(save: &SaveLoadGame) -> Value {
    let (profile, run) = (&save.state.profile, save.state.run.as_ref());
    let world = run.map(|run| run.history.current());
    // Format 1 did not count a cave's monsters.
    let entities_left = run.map(|run| {
        let is_counted = |&entity: &usize| {
            !(run.is_cave() && matches!(run.layout.definition(entity).kind, EntityKind::Monster(_)))
        };
        run.history.current().entities().filter(is_counted).count()
    });
    json!({
        "seed of the next run": profile.next_seed(),
        "mogu": profile.purse.mogu,
        "items": profile.purse.items,
        "training": profile.training,
        "gloom": profile.home.gloom,
        "stamina spent": profile.home.stamina.spent,
        "worn": profile.home.gear.worn_in_order().iter().map(|piece| piece.item).collect::<Vec<_>>(),
        "tower": run.map(|run| (run.tower(), run.seed, run.floor(), run.earnings.earned.mogu)),
        "hero": world.map(|world| hero_json(&world.hero)),
        "at": world.map(|world| world.at).or(profile.village.at).map(|at| (at.floor, at.pos.x, at.pos.y)),
        "things left": entities_left,
    })
}

/// Asserts that every field which both formats have holds the same value.
fn assert_kept(old: &Value, new: &Value, path: &str) {
    match (old, new) {
        (Value::Object(old), Value::Object(new)) => {
            for (key, old) in old.iter().filter(|(key, _)| new.contains_key(*key)) {
                assert_kept(old, &new[key], &format!("{path}.{key}"));
            }
        }
        (Value::Array(old), Value::Array(new)) if old.len() == new.len() => {
            for (old, new) in old.iter().zip(new) {
                assert_kept(old, new, path);
            }
        }
        _ => assert_eq!(old, new, "{path}"),
    }
}

#[test]
fn the_saves_of_format_1_keep_their_meaning_and_play_on() {
    let data = Arc::new(data_xml(""));
    for name in PLACES {
        let (save, (records, loaded)) = (load(&format!("format-1/{name}.sav")), meaning(name));
        assert_eq!(summary(&save), loaded, "{name}");
        let today = save.to_json();
        // The next test follows a cave's monsters, which have moved between these two records.
        let has_moved = |tag: &str| name == "cave" && ["tower_state", "tower_player"].contains(&tag);
        for (tag, record) in records.iter().filter(|(tag, _)| !has_moved(tag)) {
            assert_kept(record, &today[tag], tag);
        }
        assert_eq!(SaveLoadGame::from_json(&records).as_ref(), Ok(&save), "{name} as format 1 exported it");
        assert_eq!(SaveLoadGame::from_bytes(&save.to_bytes()).as_ref(), Ok(&save));

        let mut game = resume(&data, &save);
        assert_eq!(import(&export(&save, &game), &data).as_ref(), Ok(&save));
        let onward = if game.run().is_some() { "leave" } else { "enter moss" };
        game.apply(&onward.parse().unwrap()).unwrap();
    }
}

#[test]
fn the_monsters_and_villagers_of_format_1_are_where_they_were() {
    let (game, (records, _)) = (resume(&Arc::new(data_xml("")), &load("format-1/cave.sav")), meaning("cave"));
    let saved = records["cave"]["creatures"].as_array().unwrap().iter();
    let saved: Vec<_> =
        saved.map(|creature| json!([creature["thing"], creature["pos"], creature["wounds"]])).collect();
    let creatures: Vec<_> = cave::creatures(game.level(), game.world()).collect();
    let loaded = creatures
        .iter()
        .map(|creature| json!([creature.entity, [creature.pos.x, creature.pos.y], creature.wounds]));
    assert_eq!(loaded.collect::<Vec<_>>(), saved);
    let monsters = game.world().entities().filter(|&entity| game.level().role(entity).foe().is_some());
    assert!(monsters.eq(creatures.iter().map(|creature| creature.entity)) && !saved.is_empty());

    let steps =
        records["village"]["strides"].as_array().unwrap().iter().map(|step| json!({ "RoundStep": step }));
    assert_eq!(load("format-1/cave.sav").to_json()["village"]["overrides"], Value::from_iter(steps));
}

#[test]
fn a_run_of_format_1_keeps_its_triggers_walls_spawns_and_undo_history() {
    let data = Arc::new(data_with(&[("tower.xml", &text("format-1-triggers/mod/tower.xml"))]));
    let mut old = resume(&data, &load("format-1-triggers/tower.sav"));
    let mut new = Scenario::open(data, Default::default());
    new.play(&text("format-1-triggers/script.txt"));
    let commands = "redo; undo; undo; undo; undo; undo; undo; undo; redo; redo; redo; redo; redo; redo; choose 1; goto 6 2; \
        goto 2 1; move left; goto 3 3";
    for command in commands.split(';') {
        old.apply(&command.parse().unwrap()).unwrap();
        new.play(command);
        for part in ["tower_state", "tower_player"] {
            assert_eq!(report(&old)[part], report(new.game())[part], "after {command}");
        }
    }
    assert_eq!((new.stat(Stat::Gold), new.has("yellow-key")), (100, 1));
}

/// Until format 2 is released, `UPDATE_FIXTURES=1` writes these files again.
#[test]
fn the_saves_of_format_2_keep_their_bytes() {
    let mut tags = Vec::new();
    for name in PLACES {
        let path = fixture(&format!("format-2/{name}.sav"));
        if std::env::var_os("UPDATE_FIXTURES").is_some() {
            fs::create_dir_all(fixture("format-2")).unwrap();
            fs::write(&path, played(&Arc::new(data_xml("")), name).to_bytes()).unwrap();
        }
        let bytes = fs::read(path).unwrap();
        let save = SaveLoadGame::from_bytes(&bytes).unwrap();
        assert!(save.to_bytes() == bytes, "{name} is written differently; see docs/saves.md");
        assert_eq!(SaveLoadGame::from_json(&save.to_json()), Ok(save));
        tags.extend(Container::read(&bytes).records.into_iter().map(|record| record.tag));
    }
    assert!(RECORDS.iter().all(|kind| tags.iter().any(|tag| tag == kind.tag)), "a record has no fixture");
}

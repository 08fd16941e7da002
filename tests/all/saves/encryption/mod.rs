//! Encrypted profiles: their keys, their edits, and what is left in the clear.

mod keys;

use std::fs;
use std::path::Path;
use std::sync::Arc;

use sporespire::file::Disk;
use sporespire::save::{Container, Damage, Keyring, Remedy, SaveError, Secrets, Slot};

use super::disk::Simulated;
use super::{AUTO, KEY, Machine, OTHER_KEY, after, holds, store_on, with_damaged};

const VARIABLE: &str = "SPORESPIRE_SAVE_KEY";
const KEY_FILE: &str = "home/.config/sporespire/save.key";
/// An id that is in every save of these tests.
const IN_THE_CLEAR: &str = "t-heart";

fn keyring() -> Keyring {
    Keyring::new(Secrets { key: Some(KEY.into()), ..Secrets::default() })
}

fn plain_files(machine: &Machine) -> usize {
    machine.files("saves").iter().filter(|(_, bytes)| holds(bytes, IN_THE_CLEAR)).count()
}

#[test]
#[cfg(target_os = "linux")]
fn turning_it_on_makes_a_private_key_and_leaves_nothing_plain() {
    use std::os::unix::fs::PermissionsExt;
    let machine = Machine::new();
    machine.play("enter test 1; save 1; explore; save 1; load 1").exits(0);
    let damaged = with_damaged(&machine.bytes(AUTO), "player");
    machine.sandbox.write(AUTO, &damaged);
    machine.sandbox.write("saves/default/.auto.sav.1-1.tmp", &damaged);
    machine.sandbox.write("saves/default/slot-2.sav", &damaged);
    let played = machine.play("").exits(0).stdout;
    let before = machine.files("saves");
    assert!(plain_files(&machine) > 6);

    machine.tool("save encrypt").exits(0).says("save.key");
    let key_file = machine.sandbox.path(KEY_FILE);
    assert_eq!(
        (plain_files(&machine), key_file.metadata().unwrap().permissions().mode() & 0o777),
        (0, 0o600)
    );
    assert_eq!(machine.tool(&format!("save export {AUTO}")).exits(0).stdout, played);
    machine.tool("save decrypt").exits(0);
    assert!(before.iter().all(|file| machine.files("saves").contains(file)));

    machine.tool("save encrypt").exits(0);
    fs::remove_file(machine.sandbox.path("saves/default/profile.toml")).unwrap();
    machine.play("undo; save 3").exits(0);
    assert_eq!(plain_files(&machine), 0, "losing the setting decrypts nothing");
    fs::set_permissions(&key_file, fs::Permissions::from_mode(0o644)).unwrap();
    machine.play("").exits(1).says("chmod 600");
}

#[test]
fn a_wrong_or_missing_key_is_named_is_no_damage_and_changes_nothing() {
    let mut machine = Machine::new().with(VARIABLE, KEY);
    machine.tool("save encrypt").exits(0).says(VARIABLE);
    machine.sandbox.write("a.json", machine.play("enter test 1; save 1").exits(0).stdout);
    let before = machine.files("saves");
    for (key, words) in [(OTHER_KEY, "wrong key"), ("", "there is no key")] {
        machine.env = vec![(VARIABLE, key.into())];
        let tools = [
            "save list",
            "save encrypt",
            "save decrypt",
            "save import a.json",
            &format!("save inspect {AUTO}"),
        ];
        for ran in tools.map(|words| machine.tool(words)).into_iter().chain([machine.play("leave")]) {
            let ran = ran.exits(1).says(words);
            assert!(!format!("{}{}", ran.stdout, ran.stderr).to_lowercase().contains("damage"), "{ran:?}");
        }
        assert_eq!(machine.files("saves"), before);
        assert!(machine.files("home").is_empty(), "no new key is made");
    }
}

#[test]
fn a_passphrase_opens_its_saves_however_it_is_spaced_and_the_setting_can_be_typed() {
    let mut machine = Machine::new();
    machine.play("enter test 1").exits(0);
    machine.sandbox.write("saves/default/profile.toml", "\u{feff}encrypt = true\r\n");
    machine.env = vec![(VARIABLE, "蘑菇 in the dark".into())];
    machine.play("explore").exits(0).says("were not encrypted, and now are");
    assert_eq!(plain_files(&machine), 0);
    machine.env = vec![(VARIABLE, " 蘑菇 in the dark\r\n".into())];
    machine.tool("save list").exits(0).says("test, floor 1");
    machine.sandbox.write("saves/default/profile.toml", "\nencrpyt = true");
    machine.play("").exits(1).says("profile.toml: line 2: unknown field `encrpyt`");
}

#[test]
fn every_edit_is_detected_though_its_checksums_are_recomputed() {
    let (keyring, path, save) = (keyring(), Path::new("x"), after("enter test 1"));
    let [good, twin] = [(); 2].map(|()| Container::read(&keyring.encrypt(&save.to_bytes(), path).unwrap()));
    assert_eq!(keyring.open_save(&good.to_bytes(), path).unwrap(), save);
    let is_noticed = |edit: &dyn Fn(&mut Container)| {
        let mut edited = good.clone();
        edit(&mut edited);
        let opened = keyring.open_save(&edited.to_bytes(), path);
        matches!(opened, Err(SaveError::Unreadable { damage: Damage::Altered, .. }))
    };
    let plain = save.to_records();
    for (index, record) in good.records.iter().enumerate() {
        assert!((0..record.payload.len()).all(|at| is_noticed(&|it| it.records[index].payload[at] ^= 1)));
        assert!(is_noticed(&|it| it.records[index].version += 1));
        assert!(is_noticed(&|it| drop(it.records.remove(index))));
        assert!(is_noticed(&|it| it.records.swap(index, (index + 1) % good.records.len())));
        assert!(is_noticed(&|it| it.records[index] = twin.records[index].clone()));
        assert!(is_noticed(&|it| it.records[index] = plain.records[index].clone()));
    }
}

#[test]
fn damage_to_an_encrypted_run_spares_what_is_permanent_and_is_kept_encrypted() {
    let (disk, save, path) =
        (Arc::new(Simulated::default()), after("enter test 1"), Path::new("/saves/p/auto.sav"));
    let save_store = store_on(&disk, Some(KEY));
    save_store.set_encryption(true).unwrap();
    disk.write(path, &with_damaged(&keyring().encrypt(&save.to_bytes(), path).unwrap(), "tower_state"))
        .unwrap();
    assert!(matches!(store_on(&disk, Some(OTHER_KEY)).load(Slot::Auto), Err(SaveError::WrongKey { .. })));
    let found = save_store.load(Slot::Auto).unwrap().unwrap();
    assert_eq!(
        (found.save.state.profile, found.recovery.unwrap().remedy),
        (save.state.profile, Remedy::Village)
    );
    assert!(disk.files().values().all(|bytes| !holds(bytes, IN_THE_CLEAR)));
}

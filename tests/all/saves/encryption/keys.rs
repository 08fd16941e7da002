//! One key for all of a profile's files, on each machine and on the server, and the file that holds the setting.

use std::fs;

use sporespire::save::Container;

use crate::saves::{AUTO, KEY, Machine, OTHER_KEY};

const VARIABLE: &str = "SPORESPIRE_SAVE_KEY";
const SETTINGS: &str = "saves/default/profile.toml";

/// A folder to sync with, and two machines with the same key that are in step through it.
fn synced_machines() -> (Machine, Machine, Machine) {
    let (stick, [home, away]) = (Machine::new(), [(); 2].map(|()| Machine::new().with(VARIABLE, KEY)));
    stick.sandbox.write("stick/readme.txt", "");
    home.play("enter test 1; save 1; move left; save 2").exits(0);
    for machine in [&home, &away] {
        join(machine, &stick);
    }
    (stick, home, away)
}

#[track_caller]
fn join(machine: &Machine, stick: &Machine) {
    let mut command = machine.command("save sync");
    crate::saves::Ran::from(command.arg(stick.sandbox.path("stick")).output().unwrap()).exits(0);
}

/// How many of the saves under a folder are plain, and how many are encrypted.
fn count_plain_and_encrypted(machine: &Machine, folder: &str) -> (usize, usize) {
    let saves =
        machine.files(folder).into_iter().filter(|(path, _)| path.extension() == Some("sav".as_ref()));
    let (sealed, plain): (Vec<_>, Vec<_>) =
        saves.partition(|(_, bytes)| Container::read(bytes).is_encrypted());
    (plain.len(), sealed.len())
}

fn change_key(machine: &mut Machine) {
    machine.tool("save decrypt").exits(0);
    machine.env = vec![(VARIABLE, OTHER_KEY.into())];
    machine.tool("save encrypt").exits(0);
}

#[test]
fn a_mistyped_key_writes_nothing_even_into_an_empty_slot() {
    for lost in [&[][..], &["auto.sav"], &["auto.sav", "backups/auto.000001.sav"]] {
        let mut machine = Machine::new().with(VARIABLE, KEY);
        machine.tool("save encrypt").exits(0);
        machine.sandbox.write("a.json", machine.play("save 1").exits(0).stdout);
        machine
            .sandbox
            .write("stick/default/slot-4.0000000000000001.sav", crate::saves::after("").to_bytes());
        for name in lost {
            fs::remove_file(machine.sandbox.path("saves/default").join(name)).unwrap();
        }
        let before = machine.files(".");
        machine.env = vec![(VARIABLE, OTHER_KEY.into())];
        for words in [
            "save import a.json --slot 3",
            "save import a.json saves/default/slot-3.sav",
            "save sync stick",
            "play script.txt --saves saves",
        ] {
            machine.tool(words).exits(1).says("wrong key");
        }
        assert_eq!(machine.files("."), before);
    }
}

#[test]
fn a_synced_machine_turns_encryption_on_before_it_sends() {
    let (stick, home, mut away) = synced_machines();
    home.start().0.delete(2).unwrap();
    home.tool("save encrypt").exits(0);
    home.tool("save sync").exits(0);
    assert_eq!(count_plain_and_encrypted(&stick, "stick"), (0, 3), "the deleted slot too");

    away.play("move left; save 3").exits(0);
    let key = std::mem::take(&mut away.env);
    away.tool("save sync").exits(1).says("there is no key");
    assert_eq!(count_plain_and_encrypted(&stick, "stick"), (0, 3));
    away.env = key;
    away.tool("save sync").exits(0).says("this profile now is too").says("sent auto");
    assert_eq!(
        (count_plain_and_encrypted(&stick, "stick"), count_plain_and_encrypted(&away, "saves").0),
        ((0, 4), 0)
    );
    home.tool("save sync").exits(0).says("received auto\nreceived slot-3");
}

#[test]
fn the_window_follows_encryption_too() {
    let (stick, mut home, away) = synced_machines();
    home.env.clear();
    home.tool("save encrypt").exits(0);
    home.tool("save sync").exits(0);
    let key = "home/.config/sporespire/save.key";
    fs::copy(home.sandbox.path(key), away.sandbox.write(key, "")).unwrap();
    away.window().script("move left");
    assert_eq!(
        (count_plain_and_encrypted(&stick, "stick"), count_plain_and_encrypted(&away, "saves").0),
        ((0, 3), 0)
    );
}

#[test]
fn a_plain_save_that_reaches_an_encrypted_profile_is_reported_and_encrypted() {
    let (stick, home, away) = synced_machines();
    away.play("move left").exits(0);
    away.tool("save sync").exits(0);
    home.tool("save encrypt").exits(0);
    home.tool("save sync").exits(0).says("the server held auto unencrypted").says("received auto");
    assert_eq!(
        (count_plain_and_encrypted(&stick, "stick"), count_plain_and_encrypted(&home, "saves").0),
        ((0, 3), 0)
    );
}

#[test]
fn decrypting_on_every_machine_decrypts_the_server() {
    let (stick, home, away) = synced_machines();
    for words in ["save encrypt", "save sync", "save decrypt", "save sync", "save sync"] {
        for machine in [&home, &away] {
            machine.tool(words).exits(0);
        }
    }
    assert_eq!(
        [count_plain_and_encrypted(&stick, "stick").1, count_plain_and_encrypted(&away, "saves").1],
        [0, 0]
    );
}

#[test]
fn a_changed_key_reaches_the_server_and_a_machine_with_the_old_one_waits_for_it() {
    let (stick, mut home, mut away) = synced_machines();
    home.start().0.delete(2).unwrap();
    home.tool("save encrypt").exits(0);
    for machine in [&home, &away] {
        machine.tool("save sync").exits(0);
    }
    let backup = stick.files("stick");
    change_key(&mut home);
    home.tool("save sync").exits(0).says("sent auto\nsent slot-1");
    join(&Machine::new().with(VARIABLE, OTHER_KEY), &stick);

    away.play("move left").exits(0);
    let before = stick.files("stick");
    away.tool("save sync").exits(1).says("wrong key").says("Every machine needs the same key");
    assert_eq!(stick.files("stick"), before);
    change_key(&mut away);
    away.tool("save sync").exits(0).says("sent auto\nsent slot-2");
    home.tool("save sync").exits(0).says("received auto");

    // The server is restored from a backup made under the old key.
    for (path, bytes) in backup {
        fs::write(path, bytes).unwrap();
    }
    home.tool("save sync").exits(0);
    join(&Machine::new().with(VARIABLE, OTHER_KEY), &stick);
}

#[test]
fn the_list_says_of_each_file_whether_it_is_encrypted() {
    let machine = Machine::new().with(VARIABLE, KEY);
    machine.play("enter test 1").exits(0);
    let plain = machine.bytes(AUTO);
    machine.tool("save encrypt").exits(0);
    machine.sandbox.write("saves/default/slot-1.sav", plain);
    let list = machine.tool("save list --format json").exits(0).json();
    assert_eq!([&list[0]["encrypted"], &list[1]["encrypted"]], [true, false]);
}

#[test]
fn a_save_copied_from_the_server_by_hand_loads() {
    let (stick, home, _) = synced_machines();
    home.sandbox.write("saves/default/slot-9.sav", &stick.files("stick/default")[0].1);
    home.play("leave; load 9").exits(0).says("\"is_in_tower\": true");
}

#[test]
fn damaged_settings_are_reported_and_restored_and_never_turn_encryption_off() {
    let (_stick, home, _) = synced_machines();
    home.tool("save encrypt").exits(0);
    let whole = home.sandbox.read(SETTINGS);
    let cuts = [0, 4, "encrypt = tr".len(), whole.find("address").unwrap(), whole.len() - 5];
    let damaged = cuts.map(|length| whole[..length].to_owned()).into_iter().chain(["\0".repeat(whole.len())]);
    for (text, has_backup) in damaged.flat_map(|text| [(text.clone(), true), (text, false)]) {
        for path in [SETTINGS, "saves/default/backups/profile.toml"] {
            home.sandbox.write(path, if has_backup && path != SETTINGS { &whole } else { &text });
        }
        if !has_backup {
            fs::remove_file(home.sandbox.path("saves/default/backups/profile.toml")).unwrap();
        }
        home.play("save 5").exits(0).says("The file is damaged");
        assert_eq!(home.sandbox.read(SETTINGS), if has_backup { &whole } else { "encrypt = true\n" });
        assert_eq!(count_plain_and_encrypted(&home, "saves").0, 0);
        assert!(home.files("saves/default/kept").iter().any(|(_, bytes)| bytes == text.as_bytes()));
    }
}

#[test]
fn the_window_opens_on_damaged_settings_and_says_so_once() {
    let machine = Machine::new();
    machine.start().play("enter test 1");
    machine.sandbox.write(SETTINGS, [0; 40]);
    machine.window().sees("settings were damaged").keys("return").sees("Continue");
    machine.window().does_not_see("damaged");
}

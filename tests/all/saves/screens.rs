//! The screens of slots and profiles, as a player uses them.

use sporespire::save::Container;
use sporespire::ui::Input;

use super::{AUTO, Machine, with_damaged};
use crate::support::player::Player;

fn menu<'a>(player: &'a mut Player, row: &str) -> &'a mut Player {
    player.keys("escape").app.wait_for_background().unwrap();
    // "Save and quit" is further down.
    let at = player.app.draws().iter().find_map(|draw| match draw {
        sporespire::ui::gfx::Draw::Text { at, text, .. } if text == row => Some(at.by(2, 6)),
        _ => None,
    });
    player.app.input(Input::Click(at.unwrap()));
    player
}

#[test]
fn a_slot_shows_what_it_holds_and_nothing_is_loaded_overwritten_or_deleted_unasked() {
    let (machine, slot) = (Machine::new(), "saves/default/slot-1.sav");
    let mut player = machine.window();
    player.script("enter test 1\ntime 3900");
    menu(&mut player, "Save").click("New slot 1").sees("Saved: Slot 1.").script("move left");
    let first = machine.saved(slot);

    menu(&mut player, "Save").click("Slot 1").sees("test, floor 1").sees("1 Level").sees("1:05 Played");
    player.sees(&first.summary().date()).keys("return").click("Slot 1").click("Delete it").keys("return");
    assert_eq!(player.sees("Overwrite it").cell(), (2, 0));
    assert_eq!(machine.saved(slot), first);
    player.click("Overwrite it").script("move left");
    assert_eq!(
        menu(&mut player, "Load").click("Slot 1").click("Load it").sees("Loaded: Slot 1.").cell(),
        (2, 0)
    );
    assert_eq!(menu(&mut player, "Load").click("Replaced game").click("Load it").cell(), (1, 0));

    menu(&mut player, "Load").click("Slot 1").click("Delete it").click("Yes, delete").sees("Backups");
    assert!(!player.texts().contains(&"Slot 1".into()));
    assert!(machine.files("saves").iter().all(|(path, _)| !path.to_string_lossy().contains("slot-1")));
}

#[test]
fn an_overwritten_slot_is_among_the_backups() {
    let machine = Machine::new();
    for commands in ["enter test 1; save 1", "leave; save 1"] {
        machine.start().play(commands);
    }
    let mut player = machine.window();
    assert!(player.click("Load").click("Backups").click("Slot 1").click("Load it").game().run().is_some());
}

#[test]
fn profiles_are_named_changed_and_deleted_from_the_title() {
    let machine = Machine::new();
    machine.start().play("enter test 1");
    let mut player = machine.window();
    player.click("Profile: default").click("New profile").keys("return").sees("1 to 40 characters");
    player.app.input(Input::Text("Default".into()));
    player.keys("return").sees("already").keys(&"backspace ".repeat(7));
    player.app.input(Input::Text("../小蘑菇".into()));
    assert!(player.keys("return").sees("Profile: ../小蘑菇").sees("Begin").game().run().is_none());
    assert_eq!(player.app.settings().profile.as_deref(), Some("../小蘑菇"));

    let other_copy = machine.start();
    player.click("Profile:").click("default").click("Play this profile").sees("Another copy of the game");
    drop(other_copy);
    assert!(player.keys("return").click("Play this profile").sees("Continue").game().run().is_some());
    player
        .click("Profile:")
        .click("../小蘑菇")
        .click("Delete it")
        .click("Yes, delete")
        .does_not_see("小蘑菇");
    assert!(machine.sandbox.path("saves/.deleted/%2E%2E%2F小蘑菇.1/auto.sav").exists());
}

#[test]
fn a_recovery_is_told_before_anything_else() {
    let machine = Machine::new();
    machine.start().play("enter test 1");
    machine.sandbox.write(AUTO, with_damaged(&machine.bytes(AUTO), "tower_state"));
    let mut player = machine.window();
    player.sees("Autosave was damaged").sees("Everything permanent is safe").sees("The damaged file is kept");
    assert!(player.keys("return").sees("Continue").game().run().is_some());
}

#[test]
fn encryption_is_a_setting_that_says_what_it_does_not_do() {
    let machine = Machine::new();
    let mut player = machine.window();
    player.script("enter test 1");
    menu(&mut player, "Settings").click("Encrypt saves").sees("does not stop").click("Encrypt them");
    assert!(Container::read(&machine.bytes(AUTO)).is_encrypted());
    player.click("Encrypt saves").click("Decrypt them");
    assert!(machine.saved(AUTO).state.run.is_some());
}

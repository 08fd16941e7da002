//! Lessons come one at a time, as their subjects do.

use sporespire::check;
use sporespire::settings::SettingsFile;
use sporespire::xdata::{Overlay, Sources};

use super::{newcomer, porch};
use crate::support::player::Player;

/// Time enough to read.
const READ: u64 = 1500;

fn in_the_tower(rows: &str) -> Player {
    let mut player = newcomer(porch(rows), SettingsFile::default());
    player
        .keys("return")
        .sees("Walk with ↑ ↓ ← →")
        .wait(READ)
        .keys("right right return")
        .does_not_see("Walk with");
    player
}

#[test]
fn the_first_floor_teaches_costs_undo_keys_doors_and_gems_in_turn() {
    let mut player = in_the_tower("@rkYg.>");
    let course = [
        ("exactly the HP", "right"),
        ("press Z to undo", "z y"),
        ("Take the key", "right"),
        ("Opening a door", "right"),
        ("Gems raise", "right right"),
    ];
    for (current, &(words, keys)) in course.iter().enumerate() {
        let screen = player.screen();
        let shown: Vec<_> = (0..course.len()).filter(|&other| screen.contains(course[other].0)).collect();
        assert_eq!(shown, [current], "{words} in {screen}");
        player.wait(READ).keys(keys);
    }
    let seen: Vec<_> = player.app.settings().lessons_seen.iter().map(String::as_str).collect();
    assert_eq!(seen, ["cost", "door", "gem", "key", "undo", "walk"]);
}

#[test]
fn a_lesson_speaks_of_the_device_in_use() {
    let mut player = in_the_tower("@r..>");
    player.wait(READ).keys("dpad-right").sees("press LB to undo");
    player.click_cell(2, 0).sees("click Undo");
}

#[test]
fn a_lesson_that_flashed_by_comes_up_again() {
    let mut player = in_the_tower("@r.r>");
    player.keys("right").sees("exactly the HP");
}

#[test]
fn one_lesson_or_all_can_be_skipped_and_the_settings_bring_them_back() {
    let mut player = in_the_tower("@rk>");
    player.click("The number on a monster is exactly").does_not_see("exactly the HP").sees("click Undo");
    player.keys("return").does_not_see("to undo").keys("right").sees("Take the key");
    player.click("Menu").click("Skip the lessons").does_not_see("Take the key");
    player
        .keys("z")
        .click("Menu")
        .click("Settings")
        .click("Lessons")
        .keys("escape escape")
        .sees("exactly the HP");
}

#[test]
fn a_lesson_that_could_not_be_shown_is_an_error_in_the_data() {
    let faults = [
        (r#"<lesson id="undo" text="Press {undoo}."/>"#, "did you mean `undo`"),
        (r#"<lesson id="cost" after="undo"/>"#, "never due"),
        (r#"<lesson id="cost" items="ruby"/>"#, "only in a lesson about an item"),
    ];
    for (lesson, words) in faults {
        let overlay = Overlay::of(&[("test.xml", &format!("<data>{lesson}</data>"))]);
        let found = check::quick_with(&Sources::default(), &overlay).diagnostics;
        assert!(
            found.iter().any(|fault| format!("{} {}", fault.message, fault.help).contains(words)),
            "{found:?}"
        );
    }
}

//! The settings file and its screen.

use sporespire::content::Stat;
use sporespire::file::SaveLoadFile;
use sporespire::settings::{Pace, SettingsFile};

use super::{newcomer, porch};
use crate::support::Sandbox;
use crate::support::player::Player;

const FILE: &str = "saves/settings.toml";

fn open(sandbox: &Sandbox) -> SettingsFile {
    SettingsFile::open(&sandbox.path("saves"), SaveLoadFile::default())
}

fn start(sandbox: &Sandbox) -> Player {
    newcomer(porch("@r..>"), open(sandbox))
}

#[test]
fn what_is_set_on_the_screen_is_there_next_time() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox);
    player.click("Settings").keys("down left left down right down left down return");
    player.click("Language").sees("设置");
    player.app.settings_file().flush().unwrap();
    let (kept, text) = (open(&sandbox), sandbox.read(FILE));
    assert_eq!(kept.get(), player.app.settings());
    for line in
        ["language = \"zh-CN\"", "music = 40", "effects = 90", "animation = \"slow\"", "full-screen = true"]
    {
        assert!(text.contains(line), "{line} in {text}");
    }
}

#[test]
fn a_write_keeps_comments_and_what_another_game_changed() {
    let sandbox = Sandbox::new();
    sandbox.write(FILE, "\u{feff}# mine\r\nmusic = 20 # quiet\r\n\r\n[keys]\r\nundo = [\"u\"]\r\n");
    let (mut one, mut other) = (open(&sandbox), open(&sandbox));
    one.change(|settings| settings.animation = Pace::Fast);
    one.flush().unwrap();
    other.change(|settings| settings.music = settings.music.stepped(1));
    other.flush().unwrap();
    let text = sandbox.read(FILE);
    assert!(text.contains("# mine") && text.contains("music = 30 # quiet"), "{text}");
    let both = open(&sandbox);
    assert_eq!((both.get().animation, both.get().keys.len(), both.error().is_none()), (Pace::Fast, 1, true));
}

#[test]
fn a_broken_file_is_named_its_good_lines_count_and_it_is_kept() {
    for fault in
        ["effects = 101", "efects = 5", "effects = ", "animation = \"quick\"", "keys = { undo = [\"uu\"] }"]
    {
        let (sandbox, broken) = (Sandbox::new(), format!("music = 20\n{fault}\nfull-screen = true\n"));
        sandbox.write(FILE, &broken);
        let mut player = start(&sandbox);
        player.sees("The settings file has an error").sees("settings.toml:2:");
        assert_eq!(
            (player.app.settings().music.percent(), player.app.settings().full_screen),
            (20, true),
            "{fault}"
        );
        player.app.settings_file().flush().unwrap();
        assert_eq!(sandbox.read(FILE), broken);

        player.keys("f11").app.settings_file().flush().unwrap();
        player.click("Begin").does_not_see("has an error").sees("settings.broken-1.toml");
        assert_eq!(sandbox.read("saves/settings.broken-1.toml"), broken);
        assert_eq!(open(&sandbox).get(), player.app.settings());
    }
}

#[test]
fn a_failed_write_is_shown_and_tried_again() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox);
    sandbox.write("saves", "a file in the folder's place");
    assert!(player.keys("f11").app.settings_file().flush().is_err());
    player.sees("The settings could not be read or saved");
    std::fs::remove_file(sandbox.path("saves")).unwrap();
    player.app.settings_file().flush().unwrap();
    assert!(open(&sandbox).get().full_screen);
}

#[test]
fn with_no_animation_a_result_is_on_the_very_next_frame() {
    let mut settings = SettingsFile::default();
    settings.change(|settings| settings.animation = Pace::None);
    let mut player = newcomer(porch("@r..>"), settings);
    player.script("enter t").click_cell(1, 0);
    assert!(player.texts().contains(&"980".into()) && !player.app.is_animating());
}

#[test]
fn a_rebound_key_works_shows_on_its_button_and_leaves_no_control_bare() {
    let sandbox = Sandbox::new();
    let mut player = start(&sandbox);
    player.click("Settings").click("Keys").click("Undo").sees("Press the key").keys("u");
    // Explore takes the only key of Redo, which gets Explore's in exchange.
    player.click("Take all").keys("y").click("Undo").keys("escape");
    player.app.settings_file().flush().unwrap();

    let mut player = start(&sandbox);
    player.script("enter t\nmove right").sees("Y Explore U Undo");
    assert_eq!(player.keys("z").stat(Stat::Hp), 980);
    assert_eq!(player.keys("u").stat(Stat::Hp), 1000);
    assert_eq!(player.keys("x").stat(Stat::Hp), 980);
    assert_eq!(player.keys("left-shoulder").sees("LB Undo").stat(Stat::Hp), 1000);
    player
        .click("Menu")
        .click("Settings")
        .click("Keys")
        .keys("up return escape escape escape")
        .sees("Z Undo");
}

#[test]
fn the_last_button_that_chooses_cannot_be_given_away() {
    let mut player = newcomer(porch("@>"), SettingsFile::default());
    player.click("Settings").click("Controller").click("Restart").keys("button-a").sees("has no other");
    assert!(player.app.settings().buttons.is_empty());
}

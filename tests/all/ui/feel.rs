//! An even walk, no stall, and no lost input.

use std::time::Duration;

use sporespire::check;
use sporespire::content::{Key, Stat};
use sporespire::session::Setup;
use sporespire::settings::{Pace, SettingsFile};
use sporespire::ui::Input;
use sporespire::ui::gfx::{Canvas, Draw};
use sporespire::xdata::{Overlay, Sources};

use super::{newcomer, porch, porch_xml};
use crate::support::player::Player;

#[test]
fn a_held_key_moves_the_hero_evenly_in_every_frame() {
    let mut player = Player::in_tower(porch("@...........>"), "t");
    player.app.wait_for_background().unwrap();
    player.app.input(Input::Press(Key::Right));
    let mut frame = || {
        player.app.tick(Duration::from_millis(16)).unwrap();
        let hero = |draw: &Draw| match draw {
            Draw::Sprite(picture) if picture.sprite.as_str().starts_with("hero") => Some(picture.foot.x),
            _ => None,
        };
        player.app.draws().iter().find_map(hero).unwrap()
    };
    let places: Vec<_> = (0..60).map(|_| frame()).collect();
    assert!(places.windows(2).all(|pair| (1..=2).contains(&(pair[1] - pair[0]))), "{places:?}");
    assert!(places.windows(9).all(|run| (15..=16).contains(&(run[8] - run[0]))), "{places:?}");
}

#[test]
fn at_any_speed_of_animation_a_tap_is_one_step_and_a_held_key_walks_on() {
    for pace in Pace::ALL {
        let mut settings = SettingsFile::default();
        settings.change(|settings| settings.animation = pace);
        let mut player =
            Player { app: Player::in_tower(porch("@...........>"), "t").app.with_settings(settings) };
        let mut press = |millis| {
            player.app.input(Input::Press(Key::Right));
            player.wait(millis).app.input(Input::Release(Key::Right));
            player.wait(500).cell().0
        };
        assert_eq!(press(120), 1, "{pace:?}");
        assert!(press(450) >= 4, "{pace:?}");
    }
}

#[test]
fn a_village_left_alone_is_painted_only_on_the_idle_beat() {
    let mut player = Player::with(crate::support::data_xml(""), Setup::default(), "en");
    let mut canvas = Canvas::default();
    player.keys("return").wait(20_000).app.paint(&mut canvas);
    assert_eq!((0..100).filter(|_| player.wait(30).app.paint(&mut canvas)).count(), 6);
}

#[test]
fn keys_pressed_while_floors_are_made_count_afterwards() {
    let mut player = newcomer(porch("@r..>"), SettingsFile::default());
    player.app.load_in_background();
    player.keys("return right right return right right");
    assert!(player.game().run().is_none() && player.app.is_animating());
    assert_eq!(player.sees("floor 1 / 2").cell(), (2, 0));
    assert_eq!(player.keys("right right return").cell(), (3, 0));
    assert!(player.sees("Banked").game().run().unwrap().layout.cloud);
    assert_eq!(player.stat(Stat::Hp), 980);
}

#[test]
fn floors_made_on_another_thread_are_the_same_floors() {
    let entered = |never_stalls: bool| {
        let mut player = Player::with(crate::support::data_xml(""), Setup::default(), "en");
        if never_stalls {
            player.app.load_in_background();
        }
        player.script("enter moss 5").game().state().clone()
    };
    assert!(entered(true) == entered(false));
}

#[test]
fn a_hint_on_show_is_worked_out_again_after_a_reload() {
    let mut player = Player::with(porch("@r>"), Setup::default(), "en");
    player.script("enter t").keys("h").sees("980").sees("Next: Rat.");
    let edited = format!("<data>{}</data>", porch_xml("@r>").replace(r#"hp="30""#, r#"hp="45""#));
    player
        .app
        .session()
        .reload(check::quick_with(&Sources::default(), &Overlay::of(&[("test.xml", &edited)])));
    player.sees("960").sees("Next: Rat.");
}

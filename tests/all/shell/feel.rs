//! An even walk, no stall, and no lost input.

use std::time::Duration;

use sporespire::check;
use sporespire::session::Setup;
use sporespire::settings::SettingsFile;
use sporespire::ui::Input;
use sporespire::ui::gfx::Draw;
use sporespire::xdata::defs::{Key, Stat};
use sporespire::xdata::{Overlay, Sources};

use super::{newcomer, porch, porch_xml};
use crate::player::Player;

#[test]
fn a_held_key_moves_the_hero_evenly_in_every_frame() {
    let mut player = Player::in_tower(porch("@...........>"), "t");
    player.app.settle().unwrap();
    player.app.input(Input::Press(Key::Right));
    let mut frame = || {
        player.app.tick(Duration::from_millis(16)).unwrap();
        let hero = |draw: &Draw| match draw {
            Draw::Sprite(picture) if picture.sprite.as_str().starts_with("hero") => Some(picture.foot.x),
            _ => None,
        };
        player.app.draws().iter().find_map(hero).unwrap()
    };
    let places: Vec<_> = (0..60).map(|_| frame()).skip(12).collect();
    assert!(places.windows(2).all(|pair| (2..=3).contains(&(pair[1] - pair[0]))), "{places:?}");
}

#[test]
fn keys_pressed_while_floors_are_made_count_afterwards() {
    let mut player = newcomer(porch("@r..>"), SettingsFile::default());
    player.app.never_stall();
    player.keys("return right right return right right");
    assert!(player.game().run().is_none() && player.app.is_lively());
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
            player.app.never_stall();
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

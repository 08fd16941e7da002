//! The second monkey: keys, buttons, clicks and typing, on every screen that it can open.

use std::collections::BTreeSet;
use std::time::Duration;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rayon::prelude::*;
use sporespire::content::Key;
use sporespire::session::{Script, Setup, Store};
use sporespire::ui::Input;
use sporespire::ui::gfx::{Canvas, Draw, Point};

use super::commands::RandomCommands;
use super::{Random, audit, edits, phase};
use crate::support::Sandbox;
use crate::support::player::Player;

fn input(player: &mut Player, random: &mut Random) -> Input {
    let text_at = |draw: &Draw| if let Draw::Text { at, .. } = draw { Some(at.by(2, 6)) } else { None };
    let texts: Vec<_> = player.app.draws().iter().filter_map(text_at).collect();
    let anywhere = Point::new(random.random_range(-20..500), random.random_range(-20..290));
    let key = *Key::ALL.choose(random).unwrap();
    let typed = ["../ 孢子", "\u{202e}\0\n"].choose(random).unwrap().repeat(random.random_range(0..30));
    match random.random_range(0..100) {
        0..30 => Input::Press(key),
        30..45 => {
            Input::Press(*[Key::Return, Key::Down, Key::Up, Key::Left, Key::Right].choose(random).unwrap())
        }
        45..50 => Input::Release(key),
        50..72 => Input::Click(texts.choose(random).copied().unwrap_or(anywhere)),
        72..80 => Input::Click(anywhere),
        80..88 => Input::Point(random.random_ratio(9, 10).then_some(anywhere)),
        88..94 => Input::Cancel,
        94..97 => Input::Scroll(*[-1, 1, 3, i32::MIN, i32::MAX].choose(random).unwrap()),
        97 => Input::Composing(typed),
        98 => Input::Text(typed),
        _ => Input::Paste,
    }
}

/// The kind of screen on top, such as `Menu`.
fn screen_name(player: &mut Player) -> String {
    player.app.open_screen().unwrap_or_default().0.chars().take_while(char::is_ascii_alphanumeric).collect()
}

/// The phases and the screens that were drawn.
fn fumble(seed: u64, inputs: u32) -> BTreeSet<String> {
    let (sandbox, mut random) = (Sandbox::new(), Random::seed_from_u64(seed));
    let is_on_disk = seed % 2 == 1;
    let on_disk = || Store::Profile { saves: sandbox.path("saves"), name: "monkey".into() };
    let store = if is_on_disk { on_disk() } else { Store::Memory };
    let language = if seed % 4 < 2 { "en" } else { "zh-CN" };
    let mut player = Player::with(edits::mildly(&mut random), Setup { store, ..Setup::default() }, language);
    let (mut whims, mut canvas, mut seen) = (RandomCommands::new(seed), Canvas::default(), BTreeSet::new());
    for number in 0..inputs {
        // With a profile on disk, typed text could become a folder or a server to sync with.
        let must_not_type = is_on_disk && screen_name(&mut player) == "Field";
        let input = if must_not_type { Input::Cancel } else { input(&mut player, &mut random) };
        player.app.input(input.clone());
        if let (Input::Press(key), true) = (&input, random.random_ratio(9, 10)) {
            player.app.input(Input::Release(*key));
        }
        // Fumbling alone would seldom leave the village.
        if random.random_ratio(1, 6) {
            let line = whims.next(player.game()).to_string();
            player.app.play(Script::parse(&line).unwrap());
            drop(player.app.wait_for_background());
        }
        if random.random_ratio(1, 1500) {
            let loaded = edits::wildly(player.game().data(), &mut random);
            player.app.session().reload(loaded);
        }
        drop(player.app.tick(Duration::from_millis(*[0, 16, 16, 90, 700].choose(&mut random).unwrap())));
        seen.extend([phase(player.game()).into(), screen_name(&mut player)]);
        if number % 32 == 0 {
            player.app.paint(&mut canvas);
            audit::saves(player.game()).unwrap_or_else(|fault| panic!("{seed}/{number}: {input:?}: {fault}"));
        }
    }
    seen
}

#[test]
fn random_keys_and_clicks_break_no_screen() {
    let seen: BTreeSet<_> = (0..4).into_par_iter().flat_map(|seed| fumble(seed, 1_000)).collect();
    assert!(seen.len() >= 15, "{seen:?}");
}

#[test]
#[ignore = "a long run"]
fn random_keys_and_clicks_at_length() {
    let seen: BTreeSet<_> = (0..40).into_par_iter().flat_map(|seed| fumble(seed, 10_000)).collect();
    println!("{seen:?}");
    assert!(seen.len() >= 25, "{seen:?}");
}

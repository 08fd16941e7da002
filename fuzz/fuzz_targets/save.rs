//! Any bytes as a save, with the checksums put right so that the records are reached.
//! What loads can be played, and saved again.

#![no_main]

use std::sync::{Arc, LazyLock};

use sporespire::check;
use sporespire::game::{Game, Options};
use sporespire::save::{Container, SaveLoadGame};
use sporespire::session::report;
use sporespire::content::Data;
use sporespire::xdata::Sources;

static DATA: LazyLock<Arc<Data>> =
    LazyLock::new(|| Arc::new(check::quick(&Sources::default()).into_result().expect("it ships sound")));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(save) = SaveLoadGame::from_bytes(&Container::read(bytes).to_bytes()) else { return };
    let mut game = Game::resume(DATA.clone(), save.state, Options::default());
    report(&game);
    for line in ["move up", "choose 1", "undo", "explore 9", "move left", "time 9", "restart", "leave", "equip 1"] {
        drop(game.apply(&line.parse().expect("it is a command")));
    }
    let again = SaveLoadGame { state: game.state().clone(), ..SaveLoadGame::default() };
    assert_eq!(SaveLoadGame::from_bytes(&again.to_bytes()).err(), None);
});

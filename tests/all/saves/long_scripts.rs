//! Long scripts do not take more and more memory.

use std::sync::Arc;

use sporespire::game::{Command, History};
use sporespire::grid::Pos;
use sporespire::rules::Action;

use super::{AUTO, Machine};
use crate::support::scenario::scenario;

#[test]
fn undo_keeps_the_opening_state_and_the_latest_steps() {
    let mut game = scenario("@t..>").game().clone();
    let (opening, mut early) = (game.world().clone(), None);
    for step in 0..History::MAX_UNDO * 3 / 2 {
        game.apply(&Action::Goto(Pos::new(1 + (step % 3) as i16, 0)).into()).unwrap();
        early.get_or_insert_with(|| Arc::downgrade(&game.run().unwrap().history.states()[1]));
    }
    assert!(early.unwrap().upgrade().is_none(), "the first step is freed");
    let last = game.world().clone();
    let count = |game: &mut sporespire::game::Game, command| {
        (0..).take_while(|_| game.apply(command).is_ok()).count()
    };
    assert_eq!((count(&mut game, &Command::Undo), game.world()), (History::MAX_UNDO, &opening));
    assert_eq!((count(&mut game, &Command::Redo), game.world()), (History::MAX_UNDO, &last));
    game.apply(&Command::Restart).unwrap();
    assert_eq!(game.world(), &opening);
}

/// Each copy of the game that waits for the writer holds on to the opening state of its run.
#[test]
fn a_script_that_outruns_the_disk_queues_few_copies_of_the_game_and_loses_nothing() {
    let (machine, mut openings, mut most) = (Machine::new(), Vec::new(), 0);
    let mut game = machine.start();
    let [enter, leave] = ["enter test 1", "leave"].map(|line| line.parse::<Command>().unwrap());
    for _ in 0..400 {
        game.0.send(&enter).unwrap();
        openings.push(Arc::downgrade(&game.game().run().unwrap().history.states()[0]));
        game.0.send(&leave).unwrap();
        openings.retain(|opening| opening.strong_count() > 0);
        most = most.max(openings.len());
    }
    game.0.close().unwrap();
    assert!(most <= 4, "{most} runs were in memory at once");
    assert_eq!(&machine.saved(AUTO).state, game.game().state());
    let replays = machine.files("saves/default/replays");
    assert_eq!(replays.iter().filter(|(_, text)| text.ends_with(b"leave\n")).count(), 400);
}

//! The text field, through the seed at a tower's door.

use sporespire::settings::SettingsFile;
use sporespire::ui::Input;

use super::{newcomer, porch};
use crate::support::player::Player;

fn at_the_seed() -> Player {
    let mut player = newcomer(porch("@>"), SettingsFile::default());
    player.click("Begin").click_cell(2, 0);
    assert!(player.app.caret().is_none());
    assert!(player.click("Seed").app.caret().is_some());
    player
}

fn entered(player: &mut Player) -> u64 {
    assert!(player.app.caret().is_none());
    player.keys("return").game().run().unwrap().seed
}

#[test]
fn a_keyboard_types_edits_and_pastes() {
    let mut player = at_the_seed();
    player.app.set_clipboard(|| " 77\r\n".into());
    player.app.input(Input::Text("1234".into()));
    player.keys("left backspace home delete z").app.input(Input::Paste);
    assert_eq!(entered(player.keys("return")), 7724);
}

#[test]
fn a_controller_types_on_the_screen() {
    let mut player = at_the_seed();
    player.keys("button-a dpad-right button-a button-a button-x dpad-down button-a button-start");
    assert_eq!(entered(&mut player), 127);
}

#[test]
fn keys_belong_to_an_input_method_while_it_composes() {
    let mut player = at_the_seed();
    player.app.input(Input::Text("5".into()));
    player.app.input(Input::Composing("liu".into()));
    player.sees("liu").keys("backspace return escape").sees("Type a seed");
    player.app.input(Input::Text("6".into()));
    assert_eq!(entered(player.does_not_see("liu").keys("return")), 56);
}

#[test]
fn text_that_cannot_be_taken_is_refused_with_its_reason_and_nothing_is_lost() {
    let mut player = at_the_seed();
    player.click("Paste").sees("nothing to paste");
    player.app.input(Input::Text("1e5".into()));
    player.sees("Only digits").app.input(Input::Text("9".repeat(21)));
    player.sees("room for 20").app.input(Input::Text("9".repeat(20)));
    player.keys("return").sees("The largest seed").keys("backspace return");
    assert_eq!(entered(&mut player), 9_999_999_999_999_999_999);
}

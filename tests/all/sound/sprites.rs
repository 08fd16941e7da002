//! The shipped cast can be told apart, and looks alive.

use sporespire::session::Setup;

use crate::support::data_xml;
use crate::support::player::Player;

#[test]
fn every_shipped_monster_has_an_idle_loop() {
    let player = Player::with(data_xml(""), Setup::default(), "en");
    for monster in data_xml("").monsters.iter() {
        let frames = player.app.art().frames(monster.sprite.unwrap());
        assert!(frames.iter().any(|frame| *frame != frames[0]), "{} stands stock still", monster.id);
    }
}

#[test]
fn no_two_shipped_characters_or_items_look_the_same() {
    let (data, player) = (data_xml(""), Player::with(data_xml(""), Setup::default(), "en"));
    let cast: Vec<_> = (data.monsters.iter().map(|it| (&it.name, it.sprite)))
        .chain(data.npcs.iter().map(|it| (&it.name, it.sprite)))
        .chain(data.shops.iter().map(|it| (&it.name, it.sprite)))
        .chain(data.items.iter().map(|it| (&it.name, it.sprite)))
        .map(|(name, sprite)| (name, player.app.art().frames(sprite.unwrap())[0].clone()))
        .collect();
    for (index, (name, picture)) in cast.iter().enumerate() {
        let double = cast[..index].iter().find(|other| other.0 != *name && other.1 == *picture);
        assert_eq!(double.map(|other| other.0), None, "{name:?} has a double");
    }
}

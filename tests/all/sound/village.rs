//! What is heard in the village.

use sporespire::session::Setup;

use crate::support::data_xml;
use crate::support::player::Player;

/// The hero stands between a purse and a stall, above tall grass that always hides `wild`.
fn lane(wild: &str) -> Player {
    let data = data_xml(&format!(
        r#"<game village="t-lane"/><home><meadow chance="100"><wild {wild}/></meadow></home>
        <map id="t-lane"><rows>
          o@$
          .g.
        </rows><legend char="o" item="t-purse"/><legend char="$" shop="t-stall"/><legend char="g" tile="tall-grass"/></map>
        <item id="t-purse"><effect stat="mogu" add="900"/></item><monster id="t-gnat" hp="1"/>
        <shop id="t-stall" buys="true" offers="train-attack twig-sword bun skin-bluecap"/>
        <achievement id="t-fed"><need count="meals" least="2"/></achievement>"#
    ));
    let mut player = Player::with(data, Setup::default(), "en");
    player.script("move left\nmove right").hears();
    player
}

#[test]
fn trading_training_and_dressing_are_heard() {
    let mut player = lane(r#"item="berries""#);
    let commands =
        ["buy train-attack", "buy twig-sword", "equip 1", "unequip 1", "buy skin-bluecap", "wear", "sell 1"];
    let heard = commands.map(|command| player.script(command).hears());
    // The first sale earns an achievement.
    assert_eq!(heard, ["trade gem", "trade item", "equip", "equip", "trade item", "equip", "trade reward"]);
}

#[test]
fn the_tall_grass_a_meal_and_an_achievement_are_heard() {
    let mut player = lane(r#"monster="t-gnat""#);
    assert_eq!(player.script("move down").hears(), "step alert");
    assert_eq!(player.script("fight").hears(), "kill");
    let mut player = lane(r#"item="berries""#);
    player.script("buy bun\nmove down").hears();
    let heard = ["forage", "use berries"].map(|command| player.script(command).hears());
    assert_eq!(heard, ["item", "heal"]);
    player.script("move left\nmove right\nforage").hears();
    assert_eq!(player.script("use bun").hears(), "heal reward");
}

//! The village's pages, through keys and clicks.

use sporespire::content::Stat;
use sporespire::session::Setup;
use sporespire::ui::gfx::Draw;

use super::{WIN, village_with};
use crate::support::data_xml;
use crate::support::player::Player;
use crate::support::scenario::{loaded, template, world};

fn player(xml: &str, script: &str) -> Player {
    let mut player = Player::with(loaded(xml).into_result().unwrap(), Setup::default(), "en");
    player.script(&format!("{script}; wait").replace(';', "\n"));
    player
}

fn villager(script: &str) -> Player {
    player(&village_with(&["x@>", "a@>"], ""), script)
}

#[test]
fn the_smith_compares_a_piece_offers_to_put_it_on_and_buys_the_old_one() {
    let mut player = villager(&format!("{WIN}; buy t-stick; equip 1"));
    player.keys("left down down").sees("In place of Stick").sees("11 > 15");
    player.keys("return").sees("New equipment: Blade").click("Wear it now");
    assert_eq!(player.stat(Stat::Patk), 15);
    player.click("Sell equipment").click("Stick").sees("Blade").does_not_see("Stick #1");
    assert_eq!(player.stat(Stat::Mogu), 77);
}

#[test]
fn ten_thousand_pieces_are_one_row() {
    let mut player = villager("buy t-crate");
    player
        .keys("i")
        .click("Equipment")
        .keys("return")
        .sees("Stick x10000")
        .keys("return")
        .sees("Stick #10000");
    assert_eq!(player.stat(Stat::Patk), 11);
}

#[test]
fn training_says_where_it_counts() {
    let mut player = villager(&format!("{WIN}; buy t-drill; buy t-drill"));
    player.keys("right up").sees("12 > 13").sees("at its cap");
}

#[test]
fn a_tower_shop_says_what_it_saves_against_the_monsters_left_and_a_cloud_shop_those_ahead() {
    let shop = r#"<legend char="$" shop="t-forge"/>"#;
    let forge = r#"<shop id="t-forge" offers="t-edge"/><offer id="t-edge" price="99"><effect stat="patk" add="5"/></offer>"#;
    let own = format!("{forge}{}", template("sky", &format!("$@>{shop}")));
    let xml = world(&[&format!("$@> aa.{shop}"), "@aaa>"], r#"segment="1" cloud="sky""#, &own);
    // Five more attack takes a round, and so 5 HP, off each rat.
    player(&xml, "enter test").keys("left").sees("10 > 15").sees("Saves 10 HP against the 2");
    player(&xml, "enter test; move right").keys("left").sees("Saves 15 HP against the 3");
}

#[test]
fn the_grass_shows_the_forecast_and_a_way_out() {
    let mut player = villager("wait");
    player.keys("down").sees("Hare").sees("40 HP").sees("4 stamina").click("Back away").sees("10/10");
    player.keys("down").click("Fight").sees("Beat Hare: 10 Mogu, Bun").sees("6/10");
}

#[test]
fn a_locked_door_says_what_opens_it() {
    let mut player = villager(WIN);
    player.keys("up").sees("Win test: done").sees("Attack 13: you have 10").keys("return");
    assert!(player.game().run().is_none());
}

#[test]
fn the_result_tells_of_stamina_gloom_and_achievements() {
    let mut player = villager("enter test; move right; move right");
    player.keys("right return").sees("Stamina").sees("0/10 (-10)").sees("Achievement: Something for the jar");
    let mut player = villager(&format!("{WIN}; enter test; move left; enter test; move right; move right"));
    player
        .keys("up")
        .sees("30%")
        .keys("right return")
        .sees("Lost to tiredness")
        .sees("Lost to gloom")
        .sees("10% (-20)");
}

#[test]
fn food_is_eaten_and_a_skin_is_drawn() {
    let mut player = villager(&format!("{WIN}; buy t-bun; buy t-hat"));
    player.keys("i").click("Food").sees("Stamina +3").keys("return").sees("3/10").keys("escape");
    player.click("Wardrobe").click("Hat").keys("escape escape").screen();
    let is_royal =
        |draw: &Draw| matches!(draw, Draw::Sprite(picture) if picture.sprite.as_str() == "skin-royal");
    assert!(player.app.draws().iter().any(is_royal));
}

/// Every row of every shipped shop and page, for a player who has everything and for one who has nothing.
#[test]
fn no_shipped_page_cuts_a_text_short_in_either_language() {
    let shops = ["trainer", "smith", "cook", "tailor", "friend"];
    for (language, is_rich) in [("en", false), ("en", true), ("zh-CN", true)] {
        let shipped = data_xml("");
        let all = shipped.items.iter().filter(|item| item.lasts());
        let gives: String = all.map(|item| format!(r#"<give item="{}" count="12"/>"#, item.id)).collect();
        for shop in shops {
            let data = data_xml(&format!(
                r#"<game village="t-lane"/><item id="t-all">{gives}</item>
                <map id="t-lane"><rows>a@$</rows><legend char="a" item="t-all"/><legend char="$" shop="{shop}"/></map>"#
            ));
            let mut player = Player::with(data, Setup::default(), language);
            player.script(if is_rich { "move left\nmove right\nequip 1" } else { "wait" });
            let mut pages = vec!["right".to_owned()];
            if shop == "smith" {
                pages.extend((0..6).map(|row| format!("i {} return", "down ".repeat(row))));
                pages.extend(["right return", "i return return", "i return down return"].map(String::from));
            }
            for keys in pages {
                player.keys(&keys);
                for _ in 0..32 {
                    player.keys("down").screen();
                    let cut: Vec<_> =
                        player.texts().into_iter().filter(|text| text.ends_with("..")).collect();
                    assert_eq!(cut, Vec::<String>::new(), "{language}, {shop}: {keys}");
                }
                player.script("wait");
            }
        }
    }
}

//! The permanent game, in a village of its own so that no test leans on shipped numbers.

mod campaign;
mod checks;
mod gear;
mod grass;
mod progress;
mod screens;
mod stamina_and_gloom;
mod vaults;

use sporespire::game::{Denial, GameEvent, HomeDenial, HomeEvent};
use sporespire::session::report;

use crate::support::scenario::{Scenario, template, world};

/// The hero starts between a smith and a stall, above tall grass. Ten stamina pay for two floors.
const VILLAGE: &str = r#"
    <home lunchbox="1">
      <stamina most="10" seconds="60" per-floor="5" tired-pay="50"/>
      <gloom most="40" death="30" give-up="10" win="20"/>
      <meadow chance="100" fight-stamina="4" forage-stamina="2"><wild monster="t-hare"/></meadow>
      <lock tower="high"><need count="wins" tower="test"/><need stat="patk" least="13"/></lock>
    </home>
    <tower id="high" name="High Tower"><floor template="f1"/></tower>
    <monster id="t-hare" name="Hare" hp="30" patk="20" mogu="10"><give item="t-bun"/></monster>
    <item id="t-stick" name="Stick" keep="gear" wear="weapon" worth="2"><effect stat="patk" add="1"/></item>
    <item id="t-blade" name="Blade" keep="gear" wear="weapon" worth="9"><effect stat="patk" add="5"/></item>
    <item id="t-coat" name="Coat" keep="gear" wear="armour" worth="3"><effect stat="max-hp" add="10"/></item>
    <item id="t-loan" name="Loan" keep="borrowed" wear="weapon"><effect stat="patk" add="7"/></item>
    <item id="t-bun" name="Bun" keep="food" stamina="3" cheer="5"><effect stat="hp" add="25"/></item>
    <item id="t-hat" name="Hat" keep="skin" sprite="skin-royal"/>
    <offer id="t-stick" currency="mogu" price="5"><give item="t-stick"/></offer>
    <offer id="t-blade" currency="mogu" price="20"><give item="t-blade"/></offer>
    <offer id="t-coat" currency="mogu" price="6"><give item="t-coat"/><need count="wins" least="2"/></offer>
    <offer id="t-crate" currency="mogu" price="0" rise="1"><give item="t-stick" count="10000"/></offer>
    <offer id="t-bun" currency="mogu" price="1"><give item="t-bun"/></offer>
    <offer id="t-hat" currency="mogu" price="1" limit="1"><give item="t-hat"/></offer>
    <offer id="t-chat" name="Chat" currency="mogu" price="0" cheer="4" once="true"/>
    <shop id="t-smith" buys="true" offers="t-stick t-blade t-coat t-crate"/>
    <shop id="t-stall" offers="t-bun t-hat t-chat t-drill"/>
    <tile id="t-grass" grass="true"/>
    <map id="green"><rows>
      #H#
      S@$
      gg.
      .g.
    </rows>
      <legend char="S" shop="t-smith"/><legend char="$" shop="t-stall"/>
      <legend char="g" tile="t-grass"/><legend char="H" tower="high"/>
    </map>"#;

/// More legends for a floor: borrowed equipment, gear, food, and a pit that ends the run.
const LOOT: &str = r#"<legend char="l" item="t-loan"/><legend char="b" item="t-blade"/>
    <legend char="u" item="t-bun"/><legend char="x"/><trigger on="enter" at="x"><do end="lose"/></trigger>"#;

/// The village, and a tower `test` of one-floor segments that pays 10 mogu a floor and 80 for a win.
fn village_with(floors: &[&str], definitions: &str) -> String {
    let floors: Vec<_> = floors.iter().map(|floor| format!("{floor}{}", loot_of(floor))).collect();
    let floors: Vec<_> = floors.iter().map(String::as_str).collect();
    let sky = template("sky", r#"r@>9<piece chars="9" options=". k"/>"#);
    let tower = r#"segment="1" cloud="sky" floor-mogu="10" win-mogu="80""#;
    world(&floors, tower, &format!("{VILLAGE}{sky}{definitions}"))
        .replace(r#"village="yard""#, r#"village="green""#)
}

fn loot_of(floor: &str) -> &'static str {
    if floor.contains('x') { LOOT } else { &LOOT[..LOOT.find(r#"<legend char="x""#).unwrap()] }
}

/// A new player, whose tower is won by three steps to the right and lost by one to the left.
fn newcomer() -> Scenario {
    Scenario::new(&village_with(&["x@>", "@>"], ""))
}

const WIN: &str = "enter test; move right; move right; move right";

/// A player who has won once: 100 mogu and no stamina.
fn winner() -> Scenario {
    let mut game = newcomer();
    game.play(WIN);
    game
}

impl Scenario {
    #[track_caller]
    fn turned_away(&mut self, command: &str) -> HomeDenial {
        match self.denied(command) {
            Denial::Home(denial) => denial,
            other => panic!("`{command}` gave {other:?}"),
        }
    }

    #[track_caller]
    fn news(&mut self, commands: &str) -> Vec<HomeEvent> {
        let own = |event| if let GameEvent::Home(event) = event { Some(event) } else { None };
        self.play(commands).into_iter().filter_map(own).collect()
    }

    fn json(&self) -> serde_json::Value {
        report(self.game())
    }

    fn stamina(&self) -> i64 {
        self.profile().home.stamina.left(self.game().data()).unwrap()
    }

    fn gloom(&self) -> i64 {
        self.profile().home.gloom
    }
}

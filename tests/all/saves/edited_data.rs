//! A save that meets edited data: nothing is had twice, and nothing paid for is lost.

use sporespire::content::Stat;
use sporespire::game::Daily;
use sporespire::session::Setup;
use sporespire::xdata::Id;

use crate::support::Sandbox;
use crate::support::scenario::{Scenario, data, loaded, on_disk, template, two_segments, world};

/// Plays some commands under each version of the data in turn, closing the game in between, and then again with
/// live reloads. Gives both games.
fn through_edits(versions: &[(&str, &str)]) -> [Scenario; 2] {
    let sandbox = Sandbox::new();
    let mut saved = None;
    let mut live = Scenario::new(versions[0].0);
    for (xml, commands) in versions {
        drop(saved.take());
        saved.insert(Scenario::open(data(xml), on_disk(&sandbox.path("saves")))).play(commands);
        live.0.reload(loaded(xml));
        live.play(commands);
    }
    [saved.unwrap(), live]
}

fn pays(at: &str, gold: i64) -> String {
    format!(r#"<trigger on="enter" at="{at}"><do stat="gold" add="{gold}"/></trigger>"#)
}

fn plates(triggers: &[String]) -> String {
    world(&[&format!(r#"@x.y.> <legend char="x"/><legend char="y"/>{}"#, triggers.concat())], "", "")
}

#[test]
fn a_spent_trigger_stays_spent_whatever_is_edited_round_it() {
    let speaks = r#"<trigger on="enter" at="x"><do say="Hm" give="t-gem"/></trigger>"#.to_owned();
    let edits = [
        (vec![pays("y", 1), pays("x", 100)], 101),
        (vec![pays("y", 1), pays("x", 70)], 101),
        (vec![pays("x", 1), pays("x", 100)], 101),
        (vec![speaks, pays("y", 1), pays("x", 70)], 101),
        (vec![pays("y", 100)], 100),
        (vec![pays("y", 1)], 101),
    ];
    for (triggers, gold) in edits {
        let (before, after) = (plates(&[pays("x", 100)]), plates(&triggers));
        for game in through_edits(&[(&before, "enter test 1; move right; move left"), (&after, "goto 3 0")]) {
            assert_eq!(game.stat(Stat::Gold), gold, "{triggers:?}");
        }
    }
}

#[test]
fn a_trigger_that_is_deleted_and_put_back_is_still_spent_and_undo_still_knows_it() {
    let (both, one) = (plates(&[pays("x", 100), pays("y", 1)]), plates(&[pays("y", 1)]));
    let swapped = plates(&[pays("y", 1), pays("x", 100)]);
    let versions = [(&*both, "enter test 1; goto 2 0"), (&*one, "move right"), (&*swapped, "goto 0 0")];
    for mut game in through_edits(&versions) {
        assert_eq!(game.stat(Stat::Gold), 101);
        game.play("undo; undo; goto 0 0; goto 4 0");
        assert_eq!(game.stat(Stat::Gold), 101);
    }
}

#[test]
fn an_open_question_stays_the_same_question() {
    let asks = r#"<trigger on="enter" at="x" ask="?"><choice text="Yes"><do stat="gold" add="7"/></choice></trigger>"#;
    let (before, after) = (plates(&[asks.into()]), plates(&[pays("y", 1), asks.into()]));
    for game in through_edits(&[(&before, "enter test 1; move right"), (&after, "choose 1")]) {
        assert_eq!(game.stat(Stat::Gold), 7);
    }
}

fn village(rows: &str, triggers: &str) -> String {
    let own = format!(
        r#"<npc id="uncle">{triggers}<trigger on="talk"><do give="t-coin"/></trigger></npc>
        <map id="green"><rows>{rows}</rows><legend char="u" npc="uncle"/><legend char="c" item="t-coin"/></map>"#
    );
    world(&["@>"], "", &own).replace(r#"village="yard""#, r#"village="green""#)
}

#[test]
fn a_villagers_gift_and_a_found_coin_are_not_had_again_when_the_map_is_redrawn() {
    let greets = r#"<trigger on="talk" once="true"><if flag="never"/><do set="never"/></trigger>"#;
    let (before, after) = (village("u@cc\n....", ""), village("....\n..@.\n.u..\n..cc", greets));
    let versions = [(&*before, "move left; move right"), (&*after, "goto 1 2; goto 2 3; goto 3 3")];
    for game in through_edits(&versions) {
        assert_eq!(game.mogu(), 30);
    }
}

#[test]
fn only_permanent_items_go_home_when_their_mod_is_removed() {
    let items = r#"<item id="blade" keep="borrowed" wear="weapon"><effect stat="patk" add="4"/></item><item id="pin"/>
        <item id="charm" keep="permanent"/>"#;
    let legend =
        r#"<legend char="1" item="blade"/><legend char="2" item="pin"/><legend char="3" item="charm"/>"#;
    let (with, without) = (world(&[&format!("@123> {legend}")], "", items), world(&["@...>"], "", ""));
    for game in through_edits(&[(&with, "enter test 1; goto 3 0"), (&without, "move right")]) {
        assert_eq!(["blade", "pin", "charm"].map(|item| game.owns(item)), [0, 0, 1]);
    }
}

#[test]
fn a_vault_door_that_was_paid_for_costs_no_key_in_a_run_that_is_given_up() {
    let mut game = Scenario::new(&two_segments("hPp@> ####P", "p@>"));
    game.play("enter test 1; goto 2 0; goto 1 0; goto 4 0; move right; move left; goto 2 0");
    assert_eq!(game.owns("t-pass"), 1);
    game.play("enter test 1; goto 1 0; leave");
    assert_eq!(game.owns("t-pass"), 1);
}

#[test]
fn a_vault_door_stays_paid_for_when_its_floor_is_redrawn() {
    let (before, after) = (world(&["hPpp@>"], "", ""), world(&["hP.pp@>"], "", "").replace("hP.pp", ".hPpp"));
    let versions = [
        (&*before, "enter test 1; goto 2 0; goto 1 0; goto 5 0"),
        (&*after, "enter test 1; goto 3 0; goto 2 0; goto 6 0"),
    ];
    for game in through_edits(&versions) {
        assert_eq!(game.owns("t-pass"), 1);
    }
}

#[test]
fn a_daily_run_under_a_wrong_clock_hides_no_later_record() {
    let xml = world(&[r#"@t>9 <piece chars="9" options=". k"/>"#], "", &template("spare", "@>"));
    let mut game = Scenario::open(data(&xml), Setup::default());
    let daily = |game: &Scenario| game.profile().best[&Id::new("test")].daily;
    game.play("clock 4070952000; enter test 20990101 pure; leave");
    game.play("clock 1799168612; enter test 20270105 pure; goto 2 0");
    assert_eq!(daily(&game), Some(Daily { seed: 20270105, score: 150 }));
    game.play("enter test 20270104 pure; leave; enter test 20270105 pure; leave");
    assert_eq!(daily(&game), Some(Daily { seed: 20270105, score: 150 }));
}

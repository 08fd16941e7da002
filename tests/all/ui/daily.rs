//! The daily seed.

use sporespire::game::Daily;
use sporespire::session::{Session, Setup, Store};
use sporespire::xdata::Id;

use crate::support::player::Player;
use crate::support::{Sandbox, data_xml};

/// The last second of 28 February 2028, in UTC.
const EVE: u64 = 1_835_395_199;
const VILLAGE: &str =
    r#"<map id="v"><rows>@T</rows><legend char="T" tower="moss"/></map><game village="v"/>"#;

fn best(player: &mut Player) -> Option<Daily> {
    player.game().profile().best.get(&Id::new("moss"))?.daily
}

#[test]
fn the_day_has_one_seed_and_keeps_its_best_unhinted_score() {
    let mut player = Player::with(data_xml(VILLAGE), Setup::default(), "en");
    player.script(&format!("clock {EVE}")).keys("right").click("Daily climb");
    assert_eq!(player.game().run().map(|run| (run.seed, run.pure)), Some((20_280_228, true)));
    player.script(&format!("clock {}\nleave", EVE + 1)).sees("today's best");
    assert_eq!(best(&mut player).map(|daily| daily.seed), Some(20_280_228));

    let before = best(&mut player);
    player.script(
        "enter moss 20280229 pure\nhint\nleave\nenter moss 20280229\nleave\nenter moss 20280301 pure\nleave",
    );
    assert_eq!(best(&mut player), before);
    player.script("enter moss 20280229 pure\nleave\nenter moss 20280228 pure\nleave");
    assert_eq!(best(&mut player).map(|daily| daily.seed), Some(20_280_229));
}

#[test]
fn the_days_best_is_saved() {
    let sandbox = Sandbox::new();
    let setup = Setup {
        store: Store::Profile { saves: sandbox.path("saves"), name: "p".into() },
        ..Setup::default()
    };
    let mut player = Player::with(data_xml(VILLAGE), setup.clone(), "en");
    let (data, kept) =
        (player.game().data().clone(), best(player.keys("return right").click("Daily").script("leave")));
    player.app.session().close().unwrap();
    drop(player);
    assert!(kept.is_some());
    assert_eq!(Session::with_data(data, setup).unwrap().game().profile().best[&Id::new("moss")].daily, kept);
}

//! Fights: the formula, every trait and status, and what monsters do to the cells round them.

use std::path::Path;

use sporespire::content::Stat;
use sporespire::game::{GameEvent, HeroSpec, RunEnd};
use sporespire::rules::{Event, Foe, Hero, Refusal, Scale};
use sporespire::xdata::Id;

use crate::support::data_xml;
use crate::support::scenario::{Scenario, data, scenario, scenario_with, world};

/// A floor on which `b` is a rat with more attributes and traits.
fn with_beast(rows: &str, attributes: &str, traits: &str) -> Scenario {
    let floor = format!(r#"{rows} <legend char="b" monster="t-beast"/><legend char="u" item="t-cure"/>"#);
    let cure =
        r#"<effect stat="poison" set="0"/><effect stat="weaken" set="0"/><effect stat="curse" set="0"/>"#;
    let beast = format!(r#"<monster id="t-beast" extends="t-rat" {attributes}>{traits}</monster>"#);
    scenario_with(&[&floor], &format!(r#"{beast}<item id="t-cure" keep="bag">{cure}</item>"#))
}

#[test]
fn a_fight_costs_hp_and_gives_gold_and_exp() {
    let mut game = scenario("@a>");
    game.play("move right");
    assert_eq!([Stat::Hp, Stat::Gold, Stat::Exp].map(|stat| game.stat(stat)), [90, 3, 1]);
    assert_eq!(game.floor_text(), ".@>");
}

#[test]
fn fatal_and_hopeless_fights_are_refused() {
    let monster = Id::new("t-beast");
    let fatal = Refusal::Fatal { monster, damage: 100, hp: 100 };
    assert_eq!(with_beast("@b>", r#"patk="50""#, "").refused("move right"), fatal);
    assert_eq!(with_beast("@b>", r#"pdef="10""#, "").refused("move right"), Refusal::Unbeatable(monster));
    let huge = r#"hp="1000000000000000" patk="1000000000000000""#;
    let fatal = Refusal::Fatal { monster, damage: i64::MAX, hp: 100 };
    assert_eq!(with_beast("@b>", huge, "").refused("move right"), fatal);
}

#[test]
fn each_trait_changes_the_damage_as_the_formula_says() {
    // Plain, the beast takes four rounds and strikes three times for 6, less a shield of 2.
    let hero = "hp=200,patk=10,pdef=4,matk=3,mdef=1,spd=5,shield=2";
    let cases = [
        (r#"mdef="3">"#, 16),
        (r#"mdef="0">"#, 16),
        (r#"mdef="0" pdef="3" matk="4">"#, 3 * (6 + 3) - 2),
        (r#"mdef="3" spd="5">"#, 16),
        (r#"mdef="3" spd="6">"#, 22),
        (r#"mdef="3"><trait kind="first-strike"/>"#, 22),
        (r#"mdef="3"><trait kind="mimic"/>"#, 4 * 8 - 2),
        (r#"mdef="3" patk="5"><trait kind="sturdy"/>"#, 39 - 2),
        (r#"mdef="3"><trait kind="vampire" percent="10"/>"#, 36),
        (r#"mdef="3"><trait kind="vampire" percent="10" heals="true"/>"#, 20 + 5 * 6 - 2),
        (r#"mdef="3"><trait kind="pierce"/>"#, 28),
        (r#"mdef="3"><trait kind="multi-strike" times="2"/><trait kind="multi-strike" times="3"/>"#, 106),
        (r#"mdef="3"><trait kind="armor-break" percent="90"/>"#, 19),
        (r#"mdef="3"><trait kind="purify" times="3"/>"#, 22),
        (r#"mdef="3"><trait kind="counter" percent="25"/>"#, 24),
        (r#"mdef="3" patk="0"><trait kind="fixed-damage" amount="7"/>"#, 7),
    ];
    let beasts = cases
        .iter()
        .enumerate()
        .map(|(at, (rest, _))| format!(r#"<monster id="b{at}" extends="b" {rest}</monster>"#));
    let beasts = beasts.fold(r#"<monster id="b" hp="40" patk="10"/>"#.to_owned(), |all, beast| all + &beast);
    let (data, hero) =
        (data(&world(&["@>"], "", &beasts)), hero.parse::<HeroSpec>().unwrap().over(Hero::default()));
    for (at, (beast, damage)) in cases.into_iter().enumerate() {
        let foe = Foe::new(data.monsters.find(&format!("b{at}")).unwrap(), Scale::NONE);
        assert_eq!(foe.fight(&hero).unwrap().damage, damage, "{beast}");
    }
}

#[test]
fn poison_adds_to_every_fight_until_cured() {
    let mut game = with_beast("@ubaa>", "", r#"<trait kind="poison" amount="4"/>"#);
    game.play("move right");
    assert_eq!(game.refused("use t-cure"), Refusal::NoEffect);
    game.play("move right; move right");
    assert_eq!(game.hp(), 100 - 10 - 14);
    game.play("use t-cure; move right");
    assert_eq!((game.hp(), game.has("t-cure")), (66, 0));
}

#[test]
fn weakness_lowers_the_heros_blow() {
    let mut game = with_beast("@ba>", "", r#"<trait kind="weaken" percent="50"/>"#);
    game.play("move right; move right");
    assert_eq!((game.hp(), game.stat(Stat::Patk)), (100 - 10 - 25, 10));
}

#[test]
fn a_curse_stops_gold_and_exp_from_the_next_fight_on() {
    let mut game = with_beast("@ba>", "", r#"<trait kind="curse"/>"#);
    game.play("move right; move right");
    assert_eq!((game.stat(Stat::Gold), game.stat(Stat::Exp)), (3, 1));
}

#[test]
fn relic_stats_heal_enrich_and_protect() {
    let mut game = with_beast("@.b>", "", r#"<trait kind="curse"/><trait kind="zone" amount="5"/>"#);
    game.play(
        "leave; enter test 1 as hp=100,patk=10,leech=50,gold-bonus=100,exp-bonus=200,immune=1,levitate=1",
    );
    game.play("goto 2 0");
    assert_eq!([Stat::Hp, Stat::Gold, Stat::Exp, Stat::Curse].map(|stat| game.stat(stat)), [95, 6, 3, 0]);
}

#[test]
fn a_zone_hurts_on_each_step_near_it_and_goto_walks_round() {
    let mut game = with_beast("..b.> @.... .....", "", r#"<trait kind="zone" amount="60"/>"#);
    game.play("goto 4 1");
    assert_eq!(game.hp(), 100);
    game.play("move left; move left");
    assert_eq!(game.hp(), 40);
    game.play("move left");
    assert_eq!(game.refused("move right"), Refusal::Deadly { damage: 60, hp: 40 });
}

#[test]
fn a_zone_ends_with_its_monster() {
    let mut game = with_beast("@..b.>", "", r#"<trait kind="zone" amount="7" range="2"/>"#);
    game.play("goto 3 0; move right");
    assert_eq!(game.hp(), 100 - 7 - 7 - 10);
}

#[test]
fn a_pincer_needs_two_of_the_same_monster() {
    let mut game = with_beast(".b.b. @...> .b.a.", "", r#"<trait kind="pincer" percent="50"/>"#);
    game.play("move right");
    assert_eq!(game.hp(), 50);
    game.play("move right; move right");
    assert_eq!(game.hp(), 50);
}

#[test]
fn an_aura_strengthens_the_others_until_its_monster_falls() {
    let mut game = with_beast("@aba>", "", r#"<trait kind="aura" percent="100"/>"#);
    let hp = ["move right"; 3].map(|step| {
        game.play(step);
        game.hp()
    });
    assert_eq!(hp, [50, 40, 30]);
}

#[test]
fn exp_buys_levels_and_levels_teach_skills() {
    let mut game = with_beast("@b>", r#"exp="250""#, "");
    let events = game.play("move right");
    assert_eq!([Stat::Level, Stat::Exp, Stat::Patk].map(|stat| game.stat(stat)), [3, 50, 16]);
    assert!(events.contains(&GameEvent::Rule(Event::LevelledUp { level: 3 })));
    assert!(events.contains(&GameEvent::Rule(Event::Learned(Id::new("t-dig")))));
}

#[test]
fn beating_a_final_monster_wins_with_what_it_drops() {
    let mut game = with_beast("b@>", r#"final="true" mogu="7""#, r#"<give item="t-heart"/>"#);
    game.play("move left");
    assert_eq!((game.result().end, game.mogu(), game.owns("t-heart")), (RunEnd::Won, 7, 1));
}

#[test]
#[ignore = "needs ../shared/combat"]
fn every_fight_agrees_with_mota_js() {
    let table = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/combat/fights.csv");
    let table = std::fs::read_to_string(table).unwrap();
    let rows: Vec<Vec<&str>> = table.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let monster = |(at, row): (usize, &Vec<&str>)| {
        let rule =
            |text: &str| format!(r#"<trait kind="{}"/>"#, text.replace(' ', "\" ").replace('=', "=\""));
        let traits: String = row[7].split_terminator(';').map(rule).collect();
        format!(
            r#"<monster id="row-{at}" hp="{}" patk="{}" pdef="{}">{traits}</monster>"#,
            row[4], row[5], row[6]
        )
    };
    let data = data_xml(&rows.iter().enumerate().map(monster).collect::<String>());
    assert_eq!(rows.len(), 1375);
    for (at, row) in rows.iter().enumerate() {
        let hero: HeroSpec =
            format!("hp={},patk={},pdef={},shield={}", row[0], row[1], row[2], row[3]).parse().unwrap();
        let foe = Foe::new(data.monsters.find(&format!("row-{at}")).unwrap(), Scale::NONE);
        let forecast = foe.forecast(&hero.over(Hero::default()));
        let (fight, next) = (forecast.fight, forecast.breakpoints.first());
        let ours = [
            fight.map(|fight| fight.damage),
            fight.map(|fight| fight.rounds),
            next.map(|next| next.attack),
            next.and_then(|next| next.saves),
            forecast.defence_saves,
        ];
        let theirs: Vec<Option<i64>> = row[8..].iter().map(|cell| cell.parse().ok()).collect();
        // The table has breakpoints for plain monsters only.
        let columns = if row[7].is_empty() { 5 } else { 2 };
        assert_eq!(ours[..columns], theirs[..columns], "{row:?}");
    }
}

//! Blows, speed, and how monsters sleep, patrol, chase and flee.

use std::collections::BTreeSet;

use sporespire::content::Stat;
use sporespire::grid::Pos;
use sporespire::rules::cave::CaveAction;
use sporespire::rules::{Mood, Outcome, Refusal, cave};

use super::{Den, den, den_with};

/// A den whose `x` has these attributes and children.
fn with_extra(rows: &str, monster: &str) -> Den {
    den_with(rows, r#"sight="9" ambush="200""#, &format!(r#"<monster id="c-extra" {monster}</monster>"#))
}

#[test]
fn a_bump_is_one_blow_and_wounds_stay() {
    let mut game = den("...@h");
    game.play("move right");
    assert_eq!((game.foe().wounds, game.hp(), game.at().x), (10, 95, 3));
    game.play("move left; move left; move right");
    assert_eq!((game.foe().wounds, game.hp()), (20, 90));
    game.play("move right");
    assert_eq!((game.creatures().len(), game.hp(), game.world.hero[Stat::Gold]), (0, 90, 3));
}

#[test]
fn standing_to_fight_costs_what_a_tower_would_charge_and_what_the_card_says() {
    let traits = ["", "pierce\"", "sturdy\"", "multi-strike\" times=\"3\"", "counter\" percent=\"30\""];
    for (rule, [pdef, shield, focus]) in
        traits.into_iter().flat_map(|rule| [[0, 0, 0], [2, 7, 0], [1, 0, 1]].map(|hero| (rule, hero)))
    {
        let rule = if rule.is_empty() { String::new() } else { format!(r#"<trait kind="{rule}/>"#) };
        let mut game = with_extra("@x", &format!(r#"hp="23" patk="4" matk="1" pdef="3">{rule}"#));
        let hero = &mut game.world.hero;
        [hero[Stat::Hp], hero[Stat::Pdef], hero[Stat::Shield], hero[Stat::Focus]] =
            [1000, pdef, shield, focus];
        let (foe, _) = cave::kind(&game.level, game.foe().entity).unwrap();
        let fight = foe.fight(&game.world.hero).unwrap();
        assert_eq!(cave::duel(&game.level, &game.world.hero, &game.foe(), foe), Some(fight), "{rule}");
        (0..fight.rounds).for_each(|_| _ = game.play("move right"));
        assert_eq!((game.creatures().len(), 1000 - game.hp()), (0, fight.damage), "{rule}");
    }
}

#[test]
fn speed_sets_how_often_each_acts() {
    for (hero_spd, spd, blows) in [(0, 0, 12), (10, 0, 6), (0, 5, 18), (0, 10, 24), (0, 1000, 48)] {
        let mut game = with_extra("@x", &format!(r#"hp="9" patk="1" spd="{spd}">"#));
        game.world.hero[Stat::Spd] = hero_spd;
        (0..=12).for_each(|_| _ = game.play("wait"));
        assert_eq!(100 - game.hp(), blows, "spd {spd} against {hero_spd}");
    }
}

#[test]
fn the_hero_can_die() {
    let mut game = with_extra("@xh", r#"hp="99" patk="60">"#);
    game.play("move right; move right");
    assert_eq!((game.hp(), game.world.outcome), (0, Some(Outcome::Lost)));
    assert_eq!(game.cave_action(CaveAction::Wait), Err(Refusal::Over));
}

#[test]
fn a_status_comes_with_a_blow_that_hurts_and_poison_costs_at_each_kill() {
    let toad = r#"hp="20" patk="1"><trait kind="poison" amount="7"/>"#;
    let mut game = with_extra("@x", toad);
    game.play("move right; move right");
    assert_eq!((game.world.hero[Stat::Poison], game.hp()), (7, 92));
    let mut game = with_extra("@x", toad);
    game.world.hero[Stat::Pdef] = 1;
    game.play("move right; move right");
    assert_eq!((game.world.hero[Stat::Poison], game.hp()), (0, 100));
}

#[test]
fn a_sleeper_lies_still_until_it_is_woken_or_ambushed() {
    let mut game = with_extra("@x", r#"hp="30" patk="5"><habit asleep="100" wake="0"/>"#);
    game.play("wait; wait; wait");
    assert_eq!((game.foe().mind.mood, game.hp()), (Mood::Asleep, 100));
    game.play("move right");
    assert_eq!((game.foe().wounds, game.hp()), (20, 95));

    let mut game = with_extra("@...x", r#"hp="30"><habit asleep="100" wake="100" sight="2"/>"#);
    game.play("move right; wait");
    assert_eq!(game.foe().mind.mood, Mood::Asleep);
    game.play("move right");
    assert!(game.foe().is_alert());
}

#[test]
fn a_patrol_keeps_moving_and_keeps_near_its_lair() {
    let mut game = den("@#....... .#....... .#...w... .#....... .#.......");
    let cells: Vec<_> = (0..80).map(|_| (game.play("wait"), game.foe().pos).1).collect();
    assert!(cells.windows(2).all(|pair| pair[0].distance(pair[1]) == 1));
    assert!(cells.iter().all(|pos| pos.is_within(2, Pos::new(5, 2))));
    assert!(BTreeSet::from_iter(cells).len() > 8);
}

#[test]
fn a_chaser_goes_round_water_and_gives_up_out_of_sight() {
    let mut game = den("@~h .~. ...");
    (0..7).for_each(|_| _ = game.play("wait"));
    assert_eq!((game.foe().pos, game.hp()), (Pos::new(0, 1), 95));

    let mut game = den("h....@.........");
    game.world.hero[Stat::Spd] = 90;
    (0..7).for_each(|_| _ = game.play("move right"));
    assert_eq!(game.foe().mind.mood, Mood::Calm);
}

#[test]
fn a_chaser_shoves_past_a_sleeper_in_a_tunnel() {
    let mut game = den("h.s.@");
    (0..5).for_each(|_| _ = game.play("wait"));
    assert_eq!(game.creatures().iter().map(|creature| creature.pos.x).collect::<Vec<_>>(), [3, 1]);
    assert_eq!(game.hp(), 95);
}

#[test]
fn a_pack_surrounds_the_hero() {
    let mut game = den("....... ..@.hhh .......");
    game.world.hero[Stat::Pdef] = 5;
    (0..12).for_each(|_| _ = game.play("wait"));
    assert!(game.creatures().iter().all(|creature| creature.pos.distance(game.at()) == 1));
}

#[test]
fn with_eight_neighbours_steps_and_blows_go_diagonally() {
    let mut game = den_with("@.... ..... ..... ..... ....h", r#"neighbours="8""#, "");
    game.play("goto 1 1; wait; wait; goto 2 2");
    assert_eq!((game.at(), game.foe().pos, game.foe().wounds), (Pos::new(1, 1), Pos::new(2, 2), 10));
}

#[test]
fn a_monster_flees_once_it_is_badly_hurt() {
    let mut game = with_extra("@x......", r#"hp="40" patk="5"><habit flee="50"/>"#);
    game.play("move right");
    assert_eq!((game.foe().pos.x, game.hp()), (1, 95));
    game.play("move right; wait; wait");
    assert_eq!((game.foe().pos.x, game.hp()), (4, 95));
}

#[test]
fn a_fugitive_goes_round_the_hero_to_open_ground() {
    for neighbours in [4, 8] {
        for rows in ["c@........... ............. .............", "c..#......... .@........... ...#........."]
        {
            let mut game = den_with(rows, &format!(r#"neighbours="{neighbours}""#), "");
            (0..16).for_each(|_| _ = game.play("wait"));
            assert!(game.foe().pos.x >= 10 && game.hp() == 100, "{rows}, {neighbours}: {:?}", game.foe());
        }
    }
}

#[test]
fn a_hunted_fugitive_never_freezes_beside_the_hero_and_fights_only_with_no_way_out() {
    let mut game = den_with("@...... ....... ...c... ....... .......", "", "");
    game.world.hero[Stat::Patk] = 0;
    game.play("wait");
    for _ in 0..100 {
        let before = game.foe().pos;
        game.play(&format!("goto {before}"));
        assert!(game.foe().pos != before || before.distance(game.at()) > 1, "frozen at {before}");
    }
    assert_eq!(game.hp(), 100);

    let mut game = den("c@......");
    game.play("wait; wait");
    assert_eq!(game.hp(), 95);
}

#[test]
fn skills_take_a_turn_and_no_hop_lands_on_a_monster() {
    let mut game = den("..#@.s .##### ......");
    let cast = |words: &str| CaveAction::Act(words.parse().unwrap());
    assert_eq!(game.cave_action(cast("cast t-blink right")), Err(Refusal::NoTarget));
    game.play("cast t-blink left");
    assert_eq!((game.at(), game.cave_state().ties.turn), (Pos::new(1, 0), 1));
    assert!(game.cave_state().sees(Pos::new(0, 1)) && !game.cave_state().sees(Pos::new(5, 0)));

    let mut game = den("### .@. ### ...");
    game.world.hero[Stat::Level] = 2;
    game.play("cast t-dig down; goto 1 3");
    assert_eq!(game.at(), Pos::new(1, 3));
}

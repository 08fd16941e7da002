//! The solver against a plain search of every state, on small towers made of random triggers, warps and tiles.

use std::collections::{HashMap, VecDeque};
use std::ops::RangeInclusive;
use std::sync::Arc;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};
use proptest::strategy::ValueTree;
use proptest::test_runner::{TestError, TestRunner};
use rayon::prelude::*;
use sporespire::content::{Data, Stat};
use sporespire::grid::Dir;
use sporespire::rules::{self, Action, Hero, Level, Outcome, WorldState};
use sporespire::solver::solve_for_hint;
use sporespire::worldgen::TowerGenerator;
use sporespire::xdata::{Id, Sources};

use crate::support::{Sandbox, cases};
use crate::towers::fixed::{replays, searched};

/// A tower with more states than this is passed over.
const MOST_STATES: usize = 4000;

const COMMON: &str = r#"
  <monster id="test-imp" hp="20" patk="40" gold="1"/>
  <monster id="test-brute" hp="24" patk="55" gold="2"><give item="yellow-key"/></monster>
  <monster id="test-thorn" hp="12" patk="30"><trait kind="zone" amount="30"/></monster>
  <monster id="test-leech" hp="10" patk="30" mogu="2"><trait kind="vampire" percent="30" heals="true"/></monster>
  <item id="test-salve"><effect stat="hp" add="40"/></item>
  <item id="test-blight"><effect stat="hp" percent="-50"/></item>
  <item id="test-flask" keep="bag"><effect stat="patk" add="2"/></item>
  <npc id="clerk"/>
  <offer id="cheap-key" price="1" rise="1" limit="2"><give item="yellow-key"/></offer>
  <shop id="locksmith" offers="cheap-key odd-key"/>
  <offer id="odd-key" currency="mogu" price="2" limit="1"><give item="yellow-key"/></offer>"#;

const LEGEND: &str = r#"
  <legend char="a" monster="test-imp"/> <legend char="b" monster="test-brute"/> <legend char="z" monster="test-thorn"/>
  <legend char="v" monster="test-leech"/> <legend char="k" item="yellow-key"/> <legend char="h" item="test-salve"/>
  <legend char="H" item="test-blight"/> <legend char="f" item="test-flask"/> <legend char="1" item="ruby" one-of="true"/>
  <legend char="Y" tile="yellow-door"/> <legend char="G" tile="gate"/> <legend char="S" secret="true"/>
  <legend char="A" tile="gate" opens-after="ak"/> <legend char="R" tile="arrow-right"/>
  <legend char="U" tile="arrow-up"/> <legend char="L" tile="arrow-left"/> <legend char="n" npc="clerk"/>
  <legend char="$" shop="locksmith"/> <legend char="x"/> <legend char="y"/>"#;

/// One of some texts.
fn one_of(texts: &'static [&'static str]) -> impl Strategy<Value = &'static str> {
    select(texts)
}

/// Several parts, one after another.
fn joined(
    part: impl Strategy<Value = String>,
    count: RangeInclusive<usize>,
) -> impl Strategy<Value = String> {
    vec(part, count).prop_map(|parts| parts.concat())
}

fn condition() -> impl Strategy<Value = String> {
    const TESTS: &[&str] = &[
        r#"flag="f""#,
        r#"not-flag="f""#,
        r#"flag="g""#,
        r#"item="yellow-key""#,
        r#"item="yellow-key" below="1""#,
        r#"stat="hp" below="60""#,
        r#"stat="gold""#,
        r#"cleared="ah""#,
    ];
    one_of(TESTS).prop_map(|test| format!("<if {test}/>"))
}

fn step() -> impl Strategy<Value = String> {
    const STEPS: &[&str] = &[
        r#"set="f""#,
        r#"clear="f""#,
        r#"set="g""#,
        r#"open="G""#,
        r#"open="G""#,
        r#"open="n""#,
        r#"open="Yz""#,
        r#"open="G" floor="1""#,
        r#"give="yellow-key""#,
        r#"take="yellow-key""#,
        r#"stat="hp" add="-30""#,
        r#"stat="levitate" add="1""#,
        r#"stat="levitate" add="-1""#,
        r##"replace="x" with="#""##,
        r#"replace="y" with="a""#,
        r#"replace="a" with="h""#,
        r#"replace="a" with="b""#,
        r#"replace="G" with="R""#,
        r#"replace="p" with=".""#,
        r#"teleport="y""#,
        r#"teleport="x" floor="1""#,
        r#"say="Hm""#,
        r#"end="lose""#,
    ];
    one_of(STEPS).prop_map(|step| format!("<do {step}/>"))
}

fn trigger() -> impl Strategy<Value = String> {
    const HEADS: &[&str] = &[
        r#"on="enter" at="x""#,
        r#"on="enter" at="yp""#,
        r#"on="enter" at="@>""#,
        r#"on="talk""#,
        r#"on="talk""#,
        r#"on="arrive""#,
        r#"on="take""#,
        r#"on="open""#,
        r#"on="defeat""#,
    ];
    let choice = (joined(condition(), 0..=1), joined(step(), 0..=2))
        .prop_map(|(tests, steps)| format!(r#"<choice text="So">{tests}{steps}</choice>"#));
    let choices = prop_oneof![2 => Just(String::new()), 1 => joined(choice, 0..=2)];
    let once = one_of(&["", "", r#"once="false""#]);
    (one_of(HEADS), once, joined(condition(), 0..=1), joined(step(), 1..=2), choices).prop_map(
        |(head, once, tests, steps, choices)| {
            format!("<trigger {head} {once}>{tests}{steps}{choices}</trigger>\n")
        },
    )
}

/// The inside of a floor template: four cells by three, with the stairs in a corner behind two obstacles.
fn floor(floors: usize) -> impl Strategy<Value = String> {
    let filler: Vec<char> = "....###aabzvkkhHf11YSARUL$pq".chars().collect();
    let cells = subsequence(filler, 5).prop_map(|filler| "@xyn".chars().chain(filler).collect::<Vec<_>>());
    let obstacle = || one_of(&["G", "G", "G", "Y", "A", "b", "#", "#"]);
    let warp = move |mark: char| {
        (one_of(&["p", "q", "x", "@"]), 1..=floors)
            .prop_map(move |(to, floor)| format!(r#"<legend char="{mark}" to="{to}" floor="{floor}"/>"#))
    };
    (cells.prop_shuffle(), obstacle(), obstacle(), warp('p'), warp('q'), joined(trigger(), 0..=4)).prop_map(
        |(cells, left, above, warp_p, warp_q, triggers)| {
            let [top, middle, bottom] = [0..4, 4..7, 7..9].map(|row| String::from_iter(&cells[row]));
            format!(
                "<rows>\n{top}\n{middle}{above}\n{bottom}{left}>\n</rows>{LEGEND}{warp_p}{warp_q}{triggers}"
            )
        },
    )
}

/// The floors of a tower.
fn floors() -> impl Strategy<Value = Vec<String>> {
    prop_oneof![vec(floor(1), 1), vec(floor(2), 2)]
}

fn tower_xml(id: &str, floors: &[String]) -> String {
    let (mut templates, mut listed) = (String::new(), String::new());
    for (index, floor) in floors.iter().enumerate() {
        templates += &format!("<floor-template id=\"{id}-{index}\">{floor}</floor-template>\n");
        listed += &format!(r#"<floor template="{id}-{index}"/>"#);
    }
    format!(r#"{templates}<tower id="{id}"><par hp="100" mp="0" patk="10" pdef="10"/>{listed}</tower>"#)
}

/// Whether any commands win, or `None` if there are too many states to tell.
fn is_winnable(level: &Level, start: WorldState) -> Option<bool> {
    // States are compared whole, so that this search does not share the solver's idea of equal states.
    let mut seen: HashMap<_, Vec<WorldState>> = HashMap::new();
    let (mut count, mut open) = (0, VecDeque::from([start]));
    while let Some(world) = open.pop_front().filter(|_| count < MOST_STATES) {
        if world.outcome == Some(Outcome::Won) {
            return Some(true);
        }
        let others = [
            Action::Goto(world.at.pos),
            Action::Buy(Id::new("cheap-key")),
            Action::Buy(Id::new("odd-key")),
            Action::Use(Id::new("test-flask"), None),
        ];
        for action in Dir::ALL.map(Action::Move).into_iter().chain([1, 2].map(Action::Choose)).chain(others) {
            let mut next = world.clone();
            if rules::act(level, &mut next, action, None).is_err() {
                continue;
            }
            let alike = seen.entry((next.at, next.hero[Stat::Hp], next.present.clone())).or_default();
            if !alike.contains(&next) {
                alike.push(next.clone());
                open.push_back(next);
                count += 1;
            }
        }
    }
    (count < MOST_STATES).then_some(false)
}

/// Whether a player wins who asks for a fresh hint before every step.
fn hints_win(level: &Level, mut world: WorldState) -> bool {
    let mut past = Vec::new();
    for _ in 0..200 {
        let Ok(hint) = solve_for_hint(level, &past, &world) else { return false };
        past.push(Arc::new(world.clone()));
        let Some(&step) = hint.route.first() else { return true };
        rules::act(level, &mut world, step, None).unwrap();
    }
    false
}

/// Loads towers without the checks, which would refuse most of them.
fn load(towers: &str) -> Arc<Data> {
    let sandbox = Sandbox::new();
    sandbox.write("mod/towers.xml", format!("<data>{COMMON}{towers}</data>"));
    let sources = Sources { mods: vec![sandbox.path("mod")], ..Sources::default() };
    Arc::new(sporespire::content::load(&sources).into_result().unwrap())
}

/// Fails unless the two searches agree on a tower. Returns whether it can be won, if that is known.
fn compare(data: &Arc<Data>, id: &str) -> Result<Option<bool>, TestCaseError> {
    let tower = data.towers.find(id).unwrap();
    let level = Level::new(data.clone(), TowerGenerator::new(data, tower, 0).sketch(data).unwrap().into());
    let Some(is_winnable) = is_winnable(&level, rules::begin(&level, Hero::par(data, tower), None)) else {
        return Ok(None);
    };
    let (level, segment) = searched(data, id);
    match &segment.proof {
        Ok(proof) => {
            prop_assert!(replays(&level, &segment, &proof.route), "the proof is false");
            prop_assert!(hints_win(&level, rules::begin(&level, segment.start.clone(), None)), "hints fail");
        }
        Err(failure) => {
            prop_assert!(failure.impossible && !is_winnable, "winnable: {is_winnable}, but {failure}")
        }
    }
    Ok(Some(is_winnable))
}

/// Compares the searches on `count` towers, and counts those that were won and ruled out.
///
/// The towers are loaded together, since loading takes longer than searching. One that fails is then shrunk alone.
fn compare_many(runner: &mut TestRunner, count: usize) -> (usize, usize) {
    let strategy = floors();
    let trees: Vec<_> = (0..count).map(|_| strategy.new_tree(runner).unwrap()).collect();
    let ids: Vec<_> = (0..count).map(|index| format!("t{index}")).collect();
    let data =
        load(&ids.iter().zip(&trees).map(|(id, tree)| tower_xml(id, &tree.current())).collect::<String>());
    let verdicts: Vec<_> = ids.par_iter().map(|id| compare(&data, id)).collect();
    if let Some((tree, _)) = trees.into_iter().zip(&verdicts).find(|(_, verdict)| verdict.is_err()) {
        match runner.run_one(tree, |floors| compare(&load(&tower_xml("t", &floors)), "t").map(drop)) {
            Err(TestError::Fail(why, floors)) => {
                panic!("{why} in\n{}", tower_xml("t", &floors).replace(LEGEND, "\n"))
            }
            alone => panic!("a tower failed among the others, but alone gave {alone:?}"),
        }
    }
    let count =
        |is_won| verdicts.iter().filter(|verdict| matches!(verdict, Ok(Some(won)) if *won == is_won)).count();
    (count(true), count(false))
}

#[test]
fn the_solver_wins_every_winnable_small_tower_and_rules_out_the_rest() {
    let (won, ruled_out) = compare_many(&mut TestRunner::new(cases(400)), 400);
    assert!(won > 100 && ruled_out > 100, "{won} won and {ruled_out} ruled out");
}

#[test]
#[ignore = "takes a minute"]
fn the_same_holds_at_length() {
    let mut runner = TestRunner::new(cases(1000));
    for _ in 0..40 {
        compare_many(&mut runner, 1000);
    }
}

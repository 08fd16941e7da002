//! The solver against a plain search of every state, on small towers made of random triggers, warps and tiles.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use rayon::prelude::*;
use sporespire::grid::Dir;
use sporespire::rules::{self, Action, Hero, Level, Outcome, WorldState};
use sporespire::solver::solve_for_hint;
use sporespire::worldgen::TowerGenerator;
use sporespire::xdata::{Id, Sources};

use crate::fixed_towers::{replays, searched};
use crate::support::Sandbox;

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

struct Author(Xoshiro256PlusPlus);

impl Author {
    fn pick<'a>(&mut self, choices: &[&'a str]) -> &'a str {
        choices.choose(&mut self.0).unwrap()
    }

    fn some(&mut self, least: usize, most: usize, part: impl Fn(&mut Self) -> String) -> String {
        (0..self.0.random_range(least..=most)).map(|_| part(self)).collect()
    }

    fn condition(&mut self) -> String {
        let tests = [
            r#"flag="f""#,
            r#"not-flag="f""#,
            r#"flag="g""#,
            r#"item="yellow-key""#,
            r#"item="yellow-key" below="1""#,
            r#"stat="hp" below="60""#,
            r#"stat="gold""#,
            r#"cleared="ah""#,
        ];
        format!("<if {}/>", self.pick(&tests))
    }

    fn step(&mut self) -> String {
        let steps = [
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
        format!("<do {}/>", self.pick(&steps))
    }

    fn trigger(&mut self) -> String {
        let heads = [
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
        let (head, once) = (self.pick(&heads), self.pick(&["", "", r#"once="false""#]));
        let choice = |author: &mut Self| {
            let (tests, steps) = (author.some(0, 1, Self::condition), author.some(0, 2, Self::step));
            format!(r#"<choice text="So">{tests}{steps}</choice>"#)
        };
        let most_choices = if self.0.random_ratio(1, 3) { 2 } else { 0 };
        let parts = [
            self.some(0, 1, Self::condition),
            self.some(1, 2, Self::step),
            self.some(0, most_choices, choice),
        ];
        format!("<trigger {head} {once}>{}</trigger>\n", parts.concat())
    }

    /// Four cells by three, with the stairs in a corner behind two obstacles.
    fn floor(&mut self, id: &str, floors: u32) -> String {
        let filler: Vec<char> = "....###aabzvkkhHf11YSARUL$pq".chars().collect();
        let mut cells: Vec<char> = "@xyn".chars().chain(filler.sample(&mut self.0, 5).copied()).collect();
        cells.shuffle(&mut self.0);
        let [left, above] = [(); 2].map(|()| self.pick(&["G", "G", "G", "Y", "A", "b", "#", "#"]));
        let part = |range: std::ops::Range<usize>| cells[range].iter().collect::<String>();
        let rows = format!("{}\n{}{above}\n{}{left}>", part(0..4), part(4..7), part(7..9));
        let [to_p, to_q] =
            [(); 2].map(|()| (self.pick(&["p", "q", "x", "@"]), self.0.random_range(1..=floors)));
        let warp = |mark, (to, floor)| format!(r#"<legend char="{mark}" to="{to}" floor="{floor}"/>"#);
        let children =
            [LEGEND.into(), warp('p', to_p), warp('q', to_q), self.some(0, 4, Self::trigger)].concat();
        format!("<floor-template id=\"{id}\"><rows>\n{rows}\n</rows>{children}</floor-template>\n")
    }

    fn tower(&mut self, id: &str) -> String {
        let floors = self.0.random_range(1..=2);
        let templates: String =
            (0..floors).map(|floor| self.floor(&format!("{id}-{floor}"), floors)).collect();
        let listed: String =
            (0..floors).map(|floor| format!(r#"<floor template="{id}-{floor}"/>"#)).collect();
        format!(r#"{templates}<tower id="{id}"><par hp="100" mp="0" patk="10" pdef="10"/>{listed}</tower>"#)
    }
}

/// Whether any commands win, or `None` if there are too many states to tell.
fn is_winnable(level: &Level, start: WorldState) -> Option<bool> {
    let (mut seen, mut open) = (HashSet::new(), VecDeque::from([start]));
    while let Some(world) = open.pop_front().filter(|_| seen.len() < MOST_STATES) {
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
            if rules::act(level, &mut next, action, None).is_ok()
                && next != world
                && seen.insert(format!("{next:?}"))
            {
                open.push_back(next);
            }
        }
    }
    (seen.len() < MOST_STATES).then_some(false)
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

/// Compares the two searches on some seeds, and counts the towers that were won and ruled out.
fn compare(seeds: std::ops::Range<u64>) -> (usize, usize) {
    let write = |seed| {
        (format!("t{seed}"), Author(Xoshiro256PlusPlus::seed_from_u64(seed)).tower(&format!("t{seed}")))
    };
    let towers: Vec<_> = seeds.map(write).collect();
    let all: String = towers.iter().map(|(_, text)| text.as_str()).collect();
    // Loaded without the checks, which would refuse most of these towers.
    let sandbox = Sandbox::new();
    sandbox.write("mod/towers.xml", format!("<data>{COMMON}{all}</data>"));
    let sources = Sources { mods: vec![sandbox.path("mod")], ..Sources::default() };
    let data = Arc::new(sporespire::content::load(&sources).into_result().unwrap());
    let verdicts = towers.par_iter().filter_map(|(id, text)| {
        let tower = data.towers.find(id).unwrap();
        let level =
            Level::new(data.clone(), TowerGenerator::new(&data, tower, 0).sketch(&data).unwrap().into());
        let is_winnable = is_winnable(&level, rules::begin(&level, Hero::par(&data, tower), None))?;
        let (level, segment) = searched(&data, id);
        let text = text.replace(LEGEND, "\n");
        match &segment.proof {
            Ok(proof) => {
                assert!(replays(&level, &segment, &proof.route), "a false proof of\n{text}");
                assert!(
                    hints_win(&level, rules::begin(&level, segment.start.clone(), None)),
                    "hints fail in\n{text}"
                );
            }
            Err(failure) => {
                assert!(failure.impossible && !is_winnable, "winnable: {is_winnable}, but {failure}\n{text}")
            }
        }
        Some(is_winnable)
    });
    let (won, ruled_out): (Vec<bool>, Vec<bool>) = verdicts.partition(|&is_won| is_won);
    (won.len(), ruled_out.len())
}

#[test]
fn the_solver_wins_every_winnable_small_tower_and_rules_out_the_rest() {
    let (won, ruled_out) = compare(0..400);
    assert!(won > 100 && ruled_out > 100, "{won} won and {ruled_out} ruled out");
}

#[test]
#[ignore = "takes a minute"]
fn the_same_holds_at_length() {
    for batch in 1..40 {
        compare(batch * 1000..(batch + 1) * 1000);
    }
}

//! Random one-floor puzzles, and their exact answers by a search that shares no code with the game.
//! The benchmark uses this file too.

use std::collections::HashMap;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

const SIDE: usize = 11;
/// Rooms are the cells with both coordinates even, and the gaps between them hold the obstacles.
const START: usize = 4 * SIDE + 4;
const START_HP: i64 = 1300;
/// The character, HP, attack and defence of each monster. `Z` ends the puzzle.
const MONSTERS: [(u8, i64, i64, i64); 5] =
    [(b'1', 40, 18, 1), (b'2', 55, 22, 3), (b'3', 45, 30, 5), (b'4', 90, 24, 2), (b'Z', 150, 34, 9)];

pub struct Puzzle {
    cells: Vec<u8>,
}

impl Puzzle {
    /// A maze with some loops, and `obstacles` fights and doors in it.
    pub fn new(seed: u64, obstacles: usize) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut cells = vec![b'#'; SIDE * SIDE];
        let mut trail = vec![START];
        cells[START] = b'@';
        while !trail.is_empty() {
            let at = rng.random_range(0..trail.len());
            let ways: Vec<_> = beside(trail[at])
                .filter_map(|wall| Some((wall, beside(wall).find(|room| room + trail[at] == 2 * wall)?)))
                .collect();
            let fresh: Vec<_> = ways.iter().filter(|(_, room)| cells[*room] == b'#').collect();
            match fresh.choose(&mut rng) {
                Some(&&(wall, room)) => {
                    (cells[wall], cells[room]) = (b'.', b'.');
                    trail.push(room);
                }
                None => drop(trail.swap_remove(at)),
            }
        }
        let is_gap = |cell: &usize| (cell / SIDE + cell % SIDE) % 2 == 1;
        for cell in (0..cells.len()).filter(is_gap) {
            cells[cell] = if rng.random_ratio(1, 8) { b'.' } else { cells[cell] };
        }
        let mut open: Vec<_> = (0..cells.len()).filter(|&cell| cells[cell] == b'.').collect();
        open.shuffle(&mut rng);
        let (gaps, rooms): (Vec<_>, Vec<_>) = open.into_iter().partition(is_gap);
        for (index, &gap) in gaps.iter().take(obstacles).enumerate() {
            cells[gap] = if index == 0 { b'Z' } else { b"11223344YY"[rng.random_range(0..10)] };
        }
        rooms.into_iter().for_each(|room| cells[room] = b"rrssppk..."[rng.random_range(0..10)]);
        Self { cells }
    }

    /// The puzzle as a mod with the tower `puzzle`.
    pub fn xml(&self) -> String {
        let rows: Vec<_> = self.cells.chunks(SIDE).map(String::from_utf8_lossy).collect();
        let (mut monsters, mut legend) = (String::new(), String::new());
        for (mark, hp, patk, pdef) in MONSTERS {
            let (mark, last) = (char::from(mark), mark == b'Z');
            monsters +=
                &format!(r#"<monster id="p{mark}" hp="{hp}" patk="{patk}" pdef="{pdef}" final="{last}"/>"#);
            legend += &format!(r#"<legend char="{mark}" monster="p{mark}"/>"#);
        }
        format!(
            r#"<data>{monsters}
            <item id="pr"><effect stat="patk" add="1"/></item><item id="ps"><effect stat="pdef" add="1"/></item>
            <item id="pp"><effect stat="hp" add="60"/></item>
            <floor-template id="puzzle"><rows>{}</rows>{legend}
              <legend char="r" item="pr"/><legend char="s" item="ps"/><legend char="p" item="pp"/>
              <legend char="k" item="yellow-key"/><legend char="Y" tile="yellow-door"/></floor-template>
            <tower id="puzzle"><par hp="{START_HP}" mp="0" patk="10" pdef="10"/><floor template="puzzle"/></tower></data>"#,
            rows.join("\n")
        )
    }

    /// The most HP with which it can be won, trying every set of cleared cells.
    pub fn optimum(&self) -> Option<i64> {
        let (mut best, mut least_damage) = (None, HashMap::from([(0_u128, 0)]));
        while !least_damage.is_empty() {
            for (cleared, taken) in std::mem::take(&mut least_damage) {
                let (reached, edge) = self.reach(cleared);
                let count = |mark| reached.iter().filter(|&&cell| self.cells[cell] == mark).count() as i64;
                let (hp, attack, defence) =
                    (START_HP + 60 * count(b'p') - taken, 10 + count(b'r'), 10 + count(b's'));
                for cell in edge {
                    let damage = match MONSTERS.iter().find(|monster| monster.0 == self.cells[cell]) {
                        Some(&(_, life, patk, pdef)) => {
                            (life - 1) / (attack - pdef) * (patk - defence).max(0)
                        }
                        None if count(b'k') > count(b'Y') => 0,
                        None => continue,
                    };
                    if damage < hp && self.cells[cell] == b'Z' {
                        best = best.max(Some(hp - damage));
                    } else if damage < hp {
                        let known = least_damage.entry(cleared | 1 << cell).or_insert(i64::MAX);
                        *known = (taken + damage).min(*known);
                    }
                }
            }
        }
        best
    }

    /// The cells that the hero can walk to, and the obstacles beside them.
    fn reach(&self, cleared: u128) -> (Vec<usize>, Vec<usize>) {
        let (mut reached, mut edge, mut seen, mut done) = (vec![START], Vec::new(), 1_u128 << START, 0);
        while let Some(&cell) = reached.get(done) {
            for next in beside(cell) {
                if seen >> next & 1 == 0 && self.cells[next] != b'#' {
                    let blocks = b"1234ZY".contains(&self.cells[next]) && cleared >> next & 1 == 0;
                    if blocks {
                        edge.push(next)
                    } else {
                        reached.push(next)
                    }
                    seen |= 1 << next;
                }
            }
            done += 1;
        }
        (reached, edge)
    }
}

fn beside(cell: usize) -> impl Iterator<Item = usize> {
    let (x, y) = (cell % SIDE, cell / SIDE);
    [
        (x > 0).then(|| cell - 1),
        (x + 1 < SIDE).then(|| cell + 1),
        (y > 0).then(|| cell - SIDE),
        (y + 1 < SIDE).then(|| cell + SIDE),
    ]
    .into_iter()
    .flatten()
}

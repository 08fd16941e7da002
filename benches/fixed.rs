//! The time and peak memory of `check` on fixed towers: the story tower, and towers of 50 floors in one segment.
//! It needs GNU time. Run it with `cargo bench --bench fixed`.

mod common;

use std::fs;

use common::{Cost, Result, race};

const FLOORS: i64 = 50;

/// Leaves one floor of each generated tower, so that the time is the fixed tower's.
const STUMPS: &str = r#"<data>
  <tower id="moss" floors="1"/><tower id="ember" floors="1"/><tower id="rime" floors="1"/>
  <tower id="endless" endless="false" floors="1"/>
</data>"#;

/// Fights, doors, a secret wall, a one-way tile, a teleport, and a clerk who opens the gate.
const ROWS: &str = "
  #############
  #@.a.#r.p#k.#
  #.#..#...#..#
  #k#b.##Y###a#
  #.#....a....#
  ##Y##b###Y#.#
  #s.p#..c#.#b#
  #...#.###o#.#
  ##S##a#n###t#
  #r.b....}b###
  ###Y#.####up#
  #pk.#cG.>#..#
  #############";

#[derive(Clone, Copy, PartialEq)]
enum Flaw {
    None,
    /// The last floor's stairs stand behind a monster that nobody can hurt.
    Rock,
    /// The monsters outgrow the hero halfway up.
    Steep,
}

fn floor(number: i64, flaw: Flaw, exp: i64) -> String {
    let growth = if flaw == Flaw::Steep { number * number / 8 } else { 0 };
    let monster = |(mark, strength): (char, i64)| {
        let (hp, patk, pdef) = ((20 + 2 * number) * strength, 12 + number + 4 * strength + growth, number);
        format!(
            r#"<monster id="{mark}{number}" hp="{hp}" patk="{patk}" pdef="{pdef}" gold="2" exp="{exp}"/>"#
        )
    };
    let monsters = [('a', 1), ('b', 2), ('c', 4)].map(monster).concat();
    let legends =
        ['a', 'b', 'c'].map(|mark| format!(r#"<legend char="{mark}" monster="{mark}{number}"/>"#)).concat();
    let rows = if flaw == Flaw::Rock && number == FLOORS { ROWS.replace("G.>", "GR>") } else { ROWS.into() };
    format!(
        r#"{monsters}<floor-template id="f{number}" extends="tall-floor" append="legend"><rows>{rows}</rows>{legends}
           <trigger on="talk" at="n" ask="Shall I?"><choice text="Yes"><do open="G"/></choice></trigger>
           </floor-template>"#
    )
}

fn tower(flaw: Flaw, exp: i64) -> String {
    let floors: String = (1..=FLOORS).map(|number| floor(number, flaw, exp)).collect();
    let listed: String = (1..=FLOORS).map(|number| format!(r#"<floor template="f{number}"/>"#)).collect();
    format!(
        r#"<data><monster id="rock" hp="1" pdef="9999999"/>
           <floor-template id="tall-floor" abstract="true">
             <legend char="r" item="ruby"/><legend char="s" item="sapphire"/><legend char="p" item="potion"/>
             <legend char="o" item="gold-pile"/><legend char="k" item="yellow-key"/>
             <legend char="Y" tile="yellow-door"/><legend char="G" tile="gate"/><legend char="S" secret="true"/>
             <legend char="}}" tile="arrow-right"/><legend char="n" npc="elder"/><legend char="R" monster="rock"/>
             <legend char="t" tile="portal" to="u"/><legend char="u" tile="portal" to="t"/>
           </floor-template>{floors}<tower id="tall" segment="{FLOORS}">{listed}</tower></data>"#
    )
}

fn main() -> Result<()> {
    let folder = tempfile::tempdir()?;
    fs::create_dir(folder.path().join("mod"))?;
    fs::write(folder.path().join("mod/stumps.xml"), STUMPS)?;
    let cases = [
        ("the story tower alone", "<data/>".into(), 0),
        ("and 50 floors, winnable", tower(Flaw::None, 0), 0),
        ("and 50 floors, winnable, with skills", tower(Flaw::None, 2), 0),
        ("and 50 floors, too steep", tower(Flaw::Steep, 0), 1),
        ("and 50 floors, blocked at the top", tower(Flaw::Rock, 0), 1),
        ("and 50 floors, blocked at the top, with skills", tower(Flaw::Rock, 2), 1),
    ];
    for (name, text, status) in cases {
        fs::write(folder.path().join("mod/tall.xml"), &text)?;
        let command = [env!("CARGO_BIN_EXE_sporetool"), "check", "--mod", "mod"];
        let [Cost { seconds, cpu_seconds, megabytes }] = race(folder.path(), [&command], status)?;
        println!("{name:48} {seconds:6.2} s ({cpu_seconds:.2} s of CPU) {megabytes:5.0} MB");
    }
    Ok(())
}

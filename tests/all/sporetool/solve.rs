//! `sporetool solve`: its routes win, and on small puzzles they are the best there are.

use crate::support::Sandbox;
use crate::support::puzzle::Puzzle;

/// Solves a tower, plays the printed script, and gives the HP that both agree on.
fn solve_and_play(sandbox: &Sandbox, tower: &[&str], mods: &[&str]) -> i64 {
    let solved = sandbox.sporetool(&[&["solve", "--format", "json"], tower, mods].concat()).exits(0).json();
    let script = solved["script"].as_str().unwrap();
    let played = sandbox.sporetool_fed(&[&["play", "--par"], mods].concat(), script).exits(0).json();
    assert_eq!((&solved["won"], &played["last_run"]["won"]), (&true.into(), &true.into()));
    assert_eq!(solved["hp"], played["last_run"]["hp"]);
    solved["hp"].as_i64().unwrap()
}

#[test]
fn the_route_up_a_generated_tower_wins_it() {
    assert!(solve_and_play(&Sandbox::new(), &["rime", "--seed", "7"], &[]) > 0);
}

#[test]
fn floors_stops_an_endless_climb_at_a_cloud_shop() {
    let sandbox = Sandbox::new();
    let script =
        sandbox.sporetool(&["solve", "endless", "--floors", "15"]).exits(0).says("Clears floor 20").stdout;
    let state = sandbox.sporetool_fed(&["play", "--par"], &script).exits(0).json();
    assert_eq!((&state["is_in_tower"], &state["tower_state"]["floor"]), (&true.into(), &20.into()));
}

#[test]
fn small_puzzles_are_solved_to_the_optimum() {
    let sandbox = Sandbox::new();
    let mut winnable = 0;
    for seed in 0..12 {
        let puzzle = Puzzle::new(seed, 14 + seed as usize);
        sandbox.write("mod/puzzle.xml", puzzle.xml());
        match puzzle.optimum() {
            Some(hp) => {
                assert_eq!(solve_and_play(&sandbox, &["puzzle"], &["--mod", "mod"]), hp, "seed {seed}");
                winnable += 1;
            }
            None => {
                drop(sandbox.sporetool(&["solve", "puzzle", "--mod", "mod"]).exits(1).says("no route exists"))
            }
        }
    }
    assert!(winnable >= 6);
}

#[test]
fn a_misspelt_tower_is_named() {
    Sandbox::new().sporetool(&["solve", "mos"]).exits(1).says("`moss`");
}

#[test]
#[ignore = "reads ../shared/puzzles"]
fn the_public_puzzles_reach_their_scores() {
    let mods = ["--mod", concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/puzzles")];
    assert_eq!(solve_and_play(&Sandbox::new(), &["puzzle-easy"], &mods), 13);
    assert!(solve_and_play(&Sandbox::new(), &["puzzle-hard"], &mods) >= 68);
}

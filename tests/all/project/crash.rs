//! What is left after a panic, and how the programs end when their reader has gone.

use std::process::Stdio;

use sporespire::session::{Setup, Store};

use crate::support::player::Player;
use crate::support::{Ran, Sandbox, data_with};

#[test]
fn an_abandoned_game_keeps_its_last_save_and_names_its_whole_replay() {
    let sandbox = Sandbox::new();
    let store = Store::Profile { saves: sandbox.path("saves"), name: "default".into() };
    let mut player = Player::with(data_with(&[]), Setup { store, ..Setup::default() }, "en");
    player.script("enter moss 7").app.session().wait_for_background();
    let save = || std::fs::read(sandbox.path("saves/default/auto.sav")).unwrap();
    let before = save();
    let words = player.script("explore\nrestart").app.abandon();
    drop(player);
    assert_eq!(save(), before);
    let (_, replay) = words.split_once("The replay of your run is in ").unwrap();
    assert!(sandbox.read(replay).ends_with("explore\nrestart\n"));
    sandbox.sporetool_fed(&["play", "--saves", "saves"], "explore").exits(0);
}

#[test]
fn a_closed_pipe_ends_every_command_quietly() {
    let sandbox = Sandbox::new();
    for args in [
        "check --quick",
        "get monster slime",
        "fight slime",
        "solve moss --floors 10",
        "balance moss --seeds 0..1 --floors 10",
        "play",
        "completions bash",
        "--help",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = sandbox.command(env!("CARGO_BIN_EXE_sporetool"));
        let ran: Ran =
            command.args(args.split(' ')).stdin(Stdio::null()).stdout(writer).output().unwrap().into();
        assert_eq!((ran.code, &*ran.stderr), (Some(0), ""), "{args}");
    }
}

#[test]
fn completions_know_the_subcommands_and_options() {
    for shell in ["bash", "zsh", "fish"] {
        Sandbox::new().sporetool(&["completions", shell]).exits(0).says("balance").says("deny-warnings");
    }
}

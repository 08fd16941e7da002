//! What a mod cannot do: read outside its folder, or take unbounded time or memory.
//! Each mod is tried in a process with a cap on both, so a miss ends as a failure and not as a hang.

use std::fs;
use std::os::unix::fs::symlink;

use crate::support::{Ran, Sandbox};

/// `sporetool ARGS --mod mod`, with 20 seconds of CPU time and 1 GiB of data.
fn capped(sandbox: &Sandbox, args: &str) -> Ran {
    let line = format!("ulimit -t 20; ulimit -d 1048576; exec \"$0\" {args} --mod mod");
    let mut shell = sandbox.command("sh");
    shell.env("RAYON_NUM_THREADS", "2").args(["-c", &line, env!("CARGO_BIN_EXE_sporetool")]);
    shell.output().unwrap().into()
}

fn check(name: &str, text: &str) -> Ran {
    let sandbox = Sandbox::new();
    sandbox.write(format!("mod/{name}"), text);
    capped(&sandbox, "check")
}

#[test]
fn a_link_out_of_a_mod_is_refused_unread() {
    for (target, link) in [("private/diary.toml", "mod/a.toml"), ("private", "mod/more")] {
        let sandbox = Sandbox::new();
        sandbox.write("private/diary.toml", "my secret = ");
        sandbox.write("mod/rat.xml", r#"<data><monster id="t-rat" hp="5"/></data>"#);
        symlink(sandbox.path(target), sandbox.path(link)).unwrap();
        let ran =
            capped(&sandbox, "check").exits(1).says(&format!("{link} is a link that leads out of its mod"));
        assert!(!ran.stdout.contains("secret") && !ran.stderr.contains("secret"));
    }
}

#[test]
fn a_mod_may_be_a_link_and_hold_links_to_itself() {
    let sandbox = Sandbox::new();
    sandbox.write("real/.parts/rat.xml", r#"<data><monster id="t-rat" hp="5"/></data>"#);
    symlink(".parts/rat.xml", sandbox.path("real/rat.xml")).unwrap();
    symlink("real", sandbox.path("mod")).unwrap();
    assert_eq!(capped(&sandbox, "get monster t-rat hp").exits(0).stdout, "5\n");
}

#[test]
fn links_that_multiply_a_folder_are_stopped() {
    let sandbox = Sandbox::new();
    for level in 0..20 {
        fs::create_dir_all(sandbox.path(format!("mod/{level}"))).unwrap();
        for name in 0..4 {
            symlink(format!("../{}", level + 1), sandbox.path(format!("mod/{level}/{name}"))).unwrap();
        }
    }
    (0..500).for_each(|name| drop(sandbox.write(format!("mod/20/{name}.txt"), "")));
    capped(&sandbox, "check").exits(1).says("files and folders");
}

#[test]
fn a_pipe_named_as_data_is_not_waited_on() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/rat.xml", r#"<data><monster id="t-rat" hp="5"/></data>"#);
    assert!(sandbox.command("mkfifo").arg("mod/pipe.xml").status().unwrap().success());
    capped(&sandbox, "get monster t-rat hp").exits(0);
}

#[test]
fn deep_nesting_is_refused() {
    let xml = format!("<data>{}{}</data>", "<monster>".repeat(200_000), "</monster>".repeat(200_000));
    check("deep.xml", &xml).exits(1).says("[limit]");
    check("deep.toml", &format!("monster = {}{}", "[".repeat(200_000), "]".repeat(200_000))).exits(1);
}

#[test]
fn inheritance_that_multiplies_a_list_is_refused() {
    let parent = format!(r#"<npc id="t-0">{}</npc>"#, "<say>Hello</say>".repeat(20_000));
    let heir = |n| format!(r#"<npc id="t-{n}" extends="t-0" append="say"><say>Hi</say></npc>"#);
    let heirs: String = (1..20_000).map(heir).collect();
    check("heirs.xml", &format!("<data>{parent}{heirs}</data>")).exits(1).says("[limit]");
}

#[test]
fn a_tower_of_absurd_numbers_is_settled_in_bounded_work() {
    for fields in [
        r#"floors="4000000000""#,
        r#"floors="100000" segment="100000""#,
        r#"floors="20"><supply item="potion" most="100"/><monster-curve linear="1000000000000"/><par hp="1""#,
    ] {
        let end = if fields.contains('>') { "/></tower>" } else { "/>" };
        let ran = check("tower.xml", &format!(r#"<data><tower id="t" extends="moss" {fields}{end}</data>"#));
        assert!(
            matches!(ran.code, Some(0 | 1)) && !ran.stdout.contains("[unknown-field]"),
            "{fields}: {ran:?}"
        );
    }
}

#[test]
fn a_segment_too_large_to_search_is_refused() {
    for (side, filler, floors) in [(400, ".", 1), (120, "a", 1), (50, ".", 100)] {
        let rows =
            format!("@{}>\n{}", filler.repeat(side - 2), (filler.repeat(side) + "\n").repeat(side - 1));
        let legend = r#"<legend char="a" monster="slime"/>"#;
        let template =
            format!(r#"<floor-template id="t" tags="t"><rows>{rows}</rows>{legend}</floor-template>"#);
        let tower = format!(r#"<tower id="t" floors="{floors}" segment="{floors}"><draw tag="t"/></tower>"#);
        let sandbox = Sandbox::new();
        sandbox.write("mod/big.xml", format!("<data>{template}{tower}</data>"));
        sandbox.write("enter.txt", "enter t");
        capped(&sandbox, "play enter.txt").exits(1).says("passes the limit of 100000 cells or 10000 things");
    }
}

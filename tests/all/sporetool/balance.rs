//! `sporetool balance`, and the difficulty that the shipped towers are tuned to.

use serde_json::Value;

use crate::support::Sandbox;

fn balance(sandbox: &Sandbox, args: &[&str]) -> Value {
    sandbox.sporetool(&[&["balance", "--format", "json"], args].concat()).exits(0).json()
}

fn wins(report: &Value, player: &str) -> f64 {
    report["win_rate"][player].as_f64().unwrap()
}

#[test]
fn moss_rewards_care_and_lets_nearly_everyone_start() {
    let report = balance(&Sandbox::new(), &["moss", "--seeds", "0..60"]);
    assert_eq!((&report["seeds"], &report["proven"], wins(&report, "par")), (&60.into(), &60.into(), 1.0));
    assert!((0.5..=0.9).contains(&wins(&report, "careful")), "{}", report["win_rate"]);
    assert!(
        wins(&report, "greedy") <= 0.2 && wins(&report, "trained_greedy") < 0.5,
        "{}",
        report["win_rate"]
    );
    let past_ten = &report["floors"][10]["reached"];
    assert!(past_ten["greedy"].as_f64().unwrap() >= 0.9 && past_ten["careful"] == 1.0, "{past_ten}");
}

#[test]
fn care_is_not_enough_for_rime() {
    let report = balance(&Sandbox::new(), &["rime", "--seeds", "1..=30"]);
    assert_eq!((&report["seeds"], wins(&report, "par")), (&30.into(), 1.0));
    assert!(wins(&report, "careful") < 0.2, "{}", report["win_rate"]);
}

#[test]
fn a_mod_is_shown_before_after_and_on_the_old_layouts() {
    let sandbox = Sandbox::new();
    // More than par can ever pay, until supplies are added.
    sandbox.write(
        "mod/a.xml",
        r#"<data><monster id="slime-king"><trait kind="fixed-damage" amount="3300"/></monster>
           <tower id="moss"><supply item="big-potion" most="20"/></tower></data>"#,
    );
    let report = balance(&sandbox, &["moss", "--seeds", "0..4", "--floors", "10", "--mod", "mod"]);
    let (before, same) = (&report["before"], &report["same_layouts"]);
    assert_eq!([before, &report, same].map(|side| wins(side, "par")), [1.0, 1.0, 0.0]);
    assert_eq!((&before["repair_rate"], &report["repair_rate"]), (&0.0.into(), &1.0.into()));
    assert_eq!(same["monsters"][0]["monster"], "slime-king");
}

#[test]
fn a_mod_that_changes_no_rule_changes_no_figure() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", r#"<data><monster id="slime" name="Blob"/></data>"#);
    let report = balance(&sandbox, &["rime", "--seeds", "0..4", "--mod", "mod"]);
    assert_eq!(report["before"], report["same_layouts"]);
    assert_eq!(report["before"]["floors"], report["floors"]);
}

#[test]
fn the_page_is_self_contained_and_names_stay_text() {
    let sandbox = Sandbox::new();
    let name = "&lt;script&gt;苔&amp;";
    sandbox.write(
        "mod/a.xml",
        format!(r#"<data><tower id="moss" name="{name}"/><item id="yellow-key" name="{name}"/></data>"#),
    );
    let args =
        ["balance", "moss", "--seeds", "0..2", "--floors", "10", "--mod", "mod", "--html", "page.html"];
    sandbox.sporetool(&args).exits(0).says("<script>苔&, seeds 0 to 1").says("same layouts");
    let page = sandbox.read("page.html");
    assert_eq!((page.matches(name).count(), page.matches("<figure>").count()), (3, 8));
    assert!(page.contains("Nothing that a run depends on") && !page.contains("class=\"up"));
    assert!(["<script", "src=", "href=", "url("].iter().all(|outside| !page.contains(outside)));
}

#[test]
fn the_page_names_a_tweak_and_marks_what_it_moved_even_on_a_harmless_monster() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/a.xml", r#"<data><monster id="slime" name="Blob" patk="25"/></data>"#);
    let args =
        ["balance", "moss", "--seeds", "0..2", "--floors", "10", "--mod", "mod", "--html", "page.html"];
    sandbox.sporetool(&args).exits(0).says("What the mod changes").says("Blob");
    let page = sandbox.read("page.html");
    let row = |name: &str| page.lines().find(|line| line.starts_with(&format!("<tr><td>{name}<"))).unwrap();
    assert!(row("monster slime").contains(">patk<") && row("monster slime").contains(">25<"));
    assert!(row("Blob (changed)").contains(r#"class="up far""#), "{}", row("Blob (changed)"));
}

#[test]
fn a_bad_range_is_wrong_usage() {
    for (range, cause) in [("5..5", "empty"), ("ten", "0..100"), ("0..99999999999", "limit")] {
        Sandbox::new().sporetool(&["balance", "moss", "--seeds", range]).exits(2).says(cause);
    }
}

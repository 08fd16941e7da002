//! What `check` says of towers that cannot be won, and of attached routes.

use sporespire::check;
use sporespire::xdata::{Code, Diagnostic, Overlay, Sources};

use crate::support::Sandbox;

/// A one-floor tower, with more of its fields or children in `tower`.
fn trial(rows: &str, tower: &str) -> String {
    format!(
        r#"<data>
  <monster id="ogre" hp="100" patk="200"/>
  <monster id="rock" hp="1" pdef="999999" mdef="999999"/>
  <floor-template id="trial-1">
    <rows>{rows}</rows>
    <legend char="o" monster="ogre"/>
    <legend char="k" item="yellow-key"/>
    <legend char="Y" tile="yellow-door"/>
  </floor-template>
  <tower id="trial"><floor template="trial-1"/>{tower}</tower>
</data>"#
    )
}

/// Cuts the shipped generated towers down to one floor, since they are not what is being proven.
const STUMPS: &str = r#"<data>
  <tower id="moss" floors="1"/><tower id="ember" floors="1"/><tower id="rime" floors="1"/>
  <tower id="endless" endless="false" floors="1"/>
</data>"#;

pub fn errors(text: &str) -> Vec<Diagnostic> {
    let loaded =
        check::full(&Sources::default(), &Overlay::of(&[("trial.xml", text), ("stumps.xml", STUMPS)]));
    loaded.diagnostics.into_iter().filter(Diagnostic::is_error).collect()
}

fn only_error(text: &str) -> Diagnostic {
    let [error] = errors(text).try_into().unwrap();
    error
}

#[test]
fn a_winnable_tower_passes() {
    assert_eq!(errors(&trial("@kY>", "")), []);
}

#[test]
fn an_unwinnable_tower_is_reported_at_the_cell_that_stops_it() {
    let error = only_error(&trial("@kY.o>", r#"<par mp="0"/>"#));
    assert_eq!((error.code, error.location.text(), error.location.line()), (Code::Unwinnable, "o", 5));
    assert_eq!(
        error.message,
        "tower `trial`: no route exists; the best try reached floor 1 with 1000 HP and stopped at 4 0: \
         fighting `ogre` would cost 1710 HP, and the hero has 1000"
    );
    assert_eq!(error.related[0].0.line(), 2);
}

#[test]
fn a_search_that_gave_up_says_so_and_asks_for_a_route() {
    let rooms = "k".repeat(20) + "@" + &"Y".repeat(21) + ">";
    let closets = "Y#".repeat(10) + &"#".repeat(23);
    let gems = "g#".repeat(10) + &"#".repeat(23);
    let text = trial(&[&gems, &closets, &rooms, &closets, &gems].map(String::as_str).join("\n"), "")
        .replace("</rows>", r#"</rows><legend char="g" item="ruby"/>"#);
    let error = only_error(&text);
    assert_eq!(error.code, Code::Unproven);
    assert!(error.message.contains("a route may still exist") && error.message.contains("`yellow-key`"));
    assert!(error.help.contains("`route`"), "{}", error.help);
}

#[test]
fn a_generated_tower_that_no_repair_saves_names_the_seed_floor_and_monster() {
    let tower = r#"<tower id="doomed" extends="moss" floors="30" append="pick"><pick slot="boss" monster="rock" floors="10"
        weight="1000000"/></tower></data>"#;
    let error = only_error(&trial("@>", "").replace("</data>", tower));
    assert_eq!(
        error.message,
        "tower `doomed`, seed 0: no draft or repair gets the par hero past floor 10: the hero cannot hurt `rock`"
    );
    assert_eq!(error.location.line(), 3);
}

#[test]
fn an_attached_route_is_replayed() {
    let route =
        |lines: &str| trial("@kY>", &format!("<route>\n  enter trial 0\n  # the key\n{lines}</route>"));
    assert_eq!(errors(&route("goto 1 0\ngoto 2 0\ngoto 3 0\n")), []);
    for (lines, line, words) in [
        ("goto 1 0\n\n  goto 3 0\n", 15, "at `goto 3 0` on floor 1: no way there"),
        ("goto 1 0\ngoto 2 0\n", 14, "the tower is not won"),
        ("goto 1 0\ngoto 2 0\ngoto 3 0\nmove up", 16, "already won"),
        ("goto 1\n", 13, "write it as `goto X Y`"),
    ] {
        let error = only_error(&route(lines));
        assert_eq!((error.code, error.location.line()), (Code::BrokenRoute, line), "{error}");
        assert!(error.message.contains(words), "{error}");
    }
}

#[test]
fn quick_skips_the_proofs() {
    let sandbox = Sandbox::new();
    sandbox.write("mod/trial.xml", trial("@o>", ""));
    sandbox.sporetool(&["check", "--mod", "mod", "--quick"]).exits(0);
    sandbox.sporetool(&["check", "--mod", "mod"]).exits(1).says("trial.xml:5:12");
}

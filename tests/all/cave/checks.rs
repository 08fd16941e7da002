//! What `check` says of a cave.

use sporespire::xdata::Code;

use crate::support::scenario::loaded;

/// The code and the line of each error in the cave `den`, whose monster `c-beast` is on line 2 and itself on line 3.
fn faults(monster: &str, attributes: &str, children: &str) -> Vec<(Code, usize)> {
    let xml = format!(
        r#"<data><slot id="c-slot"/><slot id="c-like" like="c-slot"/><slot id="c-empty"/>
        <monster id="c-beast" hp="9">{monster}</monster>
        <tower id="den" {attributes}><pick slot="c-slot" monster="c-beast"/>{children}</tower></data>"#
    );
    loaded(&xml).diagnostics.iter().map(|fault| (fault.code, fault.location.line())).collect()
}

const SPAWNING: &str = r#"<cave><spawn slot="c-like"/></cave>"#;

#[test]
fn a_trait_that_needs_a_whole_fight_is_an_error_at_that_trait() {
    let of = |rule: &str| faults(&format!("<trait kind={rule}/>"), r#"floors="3""#, SPAWNING);
    for rule in [
        r#""vampire" percent="5""#,
        r#""first-strike""#,
        r#""armor-break" percent="5""#,
        r#""purify" times="2""#,
        r#""fixed-damage" amount="5""#,
        r#""zone" amount="5""#,
        r#""pincer" percent="5""#,
        r#""aura" percent="5""#,
    ] {
        assert_eq!(of(rule), [(Code::CaveTrait, 2)], "{rule}");
    }
    for rule in [r#""mimic""#, r#""sturdy""#, r#""pierce""#, r#""curse""#, r#""counter" percent="5""#] {
        assert_eq!(of(rule), [], "{rule}");
    }
    assert_eq!(
        faults(r#"<trait kind="first-strike"/>"#, r#"floors="3""#, "<cave/>"),
        [],
        "it is never spawned"
    );
}

#[test]
fn what_a_cave_cannot_use_is_an_error() {
    assert_eq!(faults("", "", SPAWNING), [(Code::MissingField, 3)]);
    for (children, code) in [
        (r#"<cave neighbours="6"/>"#, Code::OutOfRange),
        (r#"<cave width="1000"/>"#, Code::OutOfRange),
        (r#"<cave><spawn slot="c-empty"/></cave>"#, Code::EmptySlot),
        (r#"<cave><spawn slot="cloud-shop"/></cave>"#, Code::Conflict),
        (r#"<cave><spawn slot="c-slot" guard="potion"/></cave>"#, Code::Conflict),
        (r#"<cave><patch tile="yellow-door"/></cave>"#, Code::Conflict),
        (r#"<cave/><draw tag="common"/>"#, Code::Conflict),
    ] {
        assert_eq!(faults("", r#"floors="3""#, children), [(code, 3)], "{children}");
    }
}

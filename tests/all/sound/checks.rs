//! Mistakes in instruments and sounds.

use crate::support::faults::{assert_one, faults, toml_gives, wrapped, xml_gives, xml_is_clean};

fn tune(notes: &str) -> String {
    format!(r#"<sound id="t" step="100"><part instrument="harp"><notes>{notes}</notes></part></sound>"#)
}

#[test]
fn a_wrong_word_is_pointed_at() {
    let found = faults(&[("a.xml", &wrapped(&tune("\n  C4 E4\n  G4 H4\n")))]);
    assert_one(&found, "wrong-type", "H", "`H4` is not a note");
    assert_eq!(found[0].location.to_string(), "a.xml:4:6");
    for word in ["C", "C9", "C44", "C4+", "C##4", "Ｃ4", "4"] {
        xml_gives(
            &tune(&format!("D4 {word}")),
            "wrong-type",
            &word[..word.ceil_char_boundary(1)],
            "not a note",
        );
    }
    xml_gives(&tune("C4 . -"), "wrong-type", "-", "none is sounding");
    xml_gives(&tune("|"), "wrong-type", "|", "no notes");
    toml_gives(
        "[[sound]]\nid = 't'\nstep = 100\npart = [{ instrument = 'harp', notes = 'C4 D4 | E4 | F4 G4' }]",
        "wrong-type",
        "E",
        "this bar has 1 steps, but the first has 2",
    );
}

#[test]
fn notes_may_be_typed_as_musicians_do() {
    xml_is_clean(&tune("| c4 f♯4 |\r\n\t| B♭3 bb3|- C4+e4||"));
}

#[test]
fn the_parts_of_a_loop_must_be_equally_long() {
    let sound = r#"<sound id="t" step="100"><part instrument="harp" notes="C4 - - -"/><part instrument="bass" notes="C2"/></sound>"#;
    xml_is_clean(sound);
    let found = faults(&[("a.xml", &wrapped(&format!(r#"{sound}<theme id="moss" music="t"/>"#)))]);
    assert_eq!(found.len(), 1);
    assert_eq!(found[0].message, "this part lasts 1 steps, but the loop lasts 4");
}

#[test]
fn what_would_swamp_the_synthesiser_is_refused() {
    let sound = |step, times, notes: &str| {
        format!(
            r#"<sound id="t" step="{step}"><part instrument="bell" times="{times}" notes="{notes}"/></sound>"#
        )
    };
    xml_gives(&sound(4000, 200, "C4"), "limit", "t", "lasts 800 seconds");
    xml_gives(&sound(10, 256, &"C4 ".repeat(100)), "limit", "t", "25600 notes");
    xml_gives(&sound(10, 100, "C4"), "limit", "t", "81 of its notes sound at once");
    // One note is harmless once, but not each hundredth of a second for ever.
    xml_is_clean(&sound(10, 1, "C4"));
    xml_gives(&(sound(10, 1, "C4") + r#"<feedback boss-music="t"/>"#), "limit", "t", "at once");
    xml_gives(r#"<instrument id="harp" harmonics="0 0"/>"#, "out-of-range", "0 0", "no sound");
    xml_gives(r#"<instrument id="harp" attack="0"/>"#, "out-of-range", "0", "at least 2");
}

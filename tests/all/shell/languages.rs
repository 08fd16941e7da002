//! A third language is one data file.

use sporespire::check;
use sporespire::session::Setup;
use sporespire::ui::gfx::Font;
use sporespire::xdata::{Code, Overlay, Sources};

use super::layout::flaws;
use crate::player::Player;
use crate::support::data_with;

const GERMAN: &str = r#"[language]
id = "de"
name = "Deutsch"
text.title.begin = "Spiel eröffnen"
text.stat.patk = "Stärke"
phrase."Moss Tower" = "Großer Moosturm"
"#;

#[test]
fn a_third_language_is_found_by_locale_offered_in_the_settings_and_falls_back_on_english() {
    let data = data_with(&[("de.toml", GERMAN)]);
    assert_eq!(data.language("de_AT.UTF-8").unwrap().id.as_str(), "de");
    let mut player = Player::with(data, Setup::default(), "en");
    player.click("Settings").keys("left").sees("Deutsch").keys("escape").sees("Spiel eröffnen");
    assert_eq!(player.app.settings().language.as_deref(), Some("de"));
    player.script("enter moss 1").sees("Großer Moosturm").sees("Stärke").sees("Defence");
    assert_eq!(flaws(&mut player.app), [""; 0]);
}

#[test]
fn the_fonts_have_the_letters_of_common_languages() {
    let samples = [
        "äöüßÄÖÜ„“ àâçéèêëîïôùûœÉÀ«»’ áíñóú¿¡ ãõ åøæ —–…·",
        "ąćęłńśźżŁŚŻ čďěňřšťůž ğışİ șță őű",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяЯ ґєії",
        "あんアンー々働込気戦剣「」・",
        "體戰劍門鑰這個遊戲",
        "한글탑열쇠공격",
    ];
    assert_eq!(samples.concat().chars().filter(|&letter| !Font::has(letter)).collect::<String>(), "");
}

#[test]
fn a_character_that_no_font_has_is_a_warning_at_its_line() {
    let overlay = Overlay::of(&[("ar.toml", "[language]\nid = \"ar\"\ntext.title.begin = \"عع\"\n")]);
    let found = check::thorough(&Sources::default(), &overlay).diagnostics;
    let lines: Vec<_> = found
        .iter()
        .filter(|fault| fault.code == Code::MissingGlyph)
        .map(|fault| fault.location.line())
        .collect();
    assert_eq!(lines, [3]);
}

#[test]
fn a_translation_that_does_not_fit_is_found() {
    let long = GERMAN.replace("Spiel eröffnen", "Ein ganz und gar neues Spiel eröffnen");
    let mut player = Player::with(data_with(&[("de.toml", &long)]), Setup::default(), "de");
    assert_eq!(flaws(&mut player.app), ["cut: Ein ganz und gar neues Spiel eröffnen"]);
}

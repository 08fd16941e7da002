//! A third language is one data file.

use std::ops::RangeInclusive;

use sporespire::check;
use sporespire::session::Setup;
use sporespire::ui::gfx::{Font, LINE, Point};
use sporespire::xdata::{Code, Overlay, Sources};

use super::layout::flaws;
use crate::support::data_with;
use crate::support::player::Player;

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
        "Καλημέρα κόσμε ΐΰώϊ Tiếng Việt ưởẫặ",
    ];
    assert_eq!(samples.concat().chars().filter(|&letter| !Font::has(letter)).collect::<String>(), "");
}

/// The characters of an encoding from one two-byte code to another.
fn encoded(encoding: &'static encoding_rs::Encoding, codes: RangeInclusive<u16>) -> Vec<char> {
    let decode = |code: u16| {
        let bytes = code.to_be_bytes();
        let text = encoding.decode_without_bom_handling_and_without_replacement(&bytes)?;
        text.chars().next().filter(|_| text.chars().count() == 1)
    };
    codes.filter_map(decode).filter(|letter| !('\u{e000}'..='\u{f8ff}').contains(letter)).collect()
}

#[test]
fn every_character_of_the_common_sets_is_drawn_within_its_line() {
    // GBK fills the gaps of GB 2312, so only the cells that the older standard assigns are taken.
    let symbols = [
        0xa1a2..=0xa1fe,
        0xa2b1..=0xa2e2,
        0xa2e5..=0xa2ee,
        0xa2f1..=0xa2fc,
        0xa3a1..=0xa3fe,
        0xa4a1..=0xa4f3,
        0xa5a1..=0xa5f6,
        0xa6a1..=0xa6b8,
        0xa6c1..=0xa6d8,
        0xa7a1..=0xa7c1,
        0xa7d1..=0xa7f1,
        0xa8a1..=0xa8ba,
        0xa8c5..=0xa8e9,
        0xa9a4..=0xa9ef,
    ];
    let ideographs = (0xb0..=0xf7).map(|row| row << 8 | 0xa1..=row << 8 | 0xfe);
    let gb2312: Vec<_> =
        symbols.into_iter().chain(ideographs).flat_map(|row| encoded(encoding_rs::GBK, row)).collect();
    assert_eq!(gb2312.len(), 7445 - 1, "all but the space");
    let big5 = encoded(encoding_rs::BIG5, 0xa440..=0xc67e);
    assert_eq!(big5.len(), 5401);
    let kanji = encoded(encoding_rs::EUC_JP, 0xb0a1..=0xf4a6);
    let ranges =
        ['ぁ'..='ゖ', 'ァ'..='ヺ', '가'..='힣', 'À'..='ɏ', 'Ḁ'..='ỹ', 'Ά'..='ώ', 'Ѐ'..='ҁ', 'Ҋ'..='ӿ'];
    let letters = ranges.into_iter().flatten().filter(|letter| letter.is_alphabetic());
    let font = Font::default();
    let is_drawn = |&letter: &char| {
        let glyph = font.glyph(letter);
        // An accent on a capital may rise into the gap under the line above.
        let fits = |dot: &Point| (0..glyph.advance).contains(&dot.x) && (-2..=LINE).contains(&dot.y);
        Font::has(letter) && !glyph.dots.is_empty() && glyph.advance <= LINE && glyph.dots.iter().all(fits)
    };
    let all = [gb2312, big5, kanji].concat().into_iter().chain(letters);
    assert_eq!(all.filter(|letter| !is_drawn(letter)).collect::<String>(), "");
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

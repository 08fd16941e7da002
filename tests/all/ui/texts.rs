//! The window's sentences: every key exists and is used, and in each language they can be drawn and they fit.

use std::collections::BTreeSet;
use std::path::Path;

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use sporespire::content::{Control, Key, Stat, Tally};
use sporespire::game::{JumpIn, Medal, RunEnd};
use sporespire::session::Setup;
use sporespire::ui::Input;
use sporespire::ui::gfx::{Font, Point};

use crate::support::data_xml;
use crate::support::player::Player;

const LANGUAGES: [&str; 2] = ["en", "zh-CN"];

/// Every string in the interface's source that is shaped like `group.key`.
fn spelt_in_source() -> BTreeSet<String> {
    let files = walkdir::WalkDir::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui"));
    let sources = files.into_iter().filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    let is_word = |word: &str| {
        !word.is_empty() && word.chars().all(|letter| letter.is_ascii_lowercase() || letter == '-')
    };
    let is_key =
        |text: &&str| text.split_once('.').is_some_and(|(group, key)| is_word(group) && is_word(key));
    sources
        .flat_map(|source| source.split('"').filter(is_key).map(String::from).collect::<Vec<_>>())
        .collect()
}

fn family(group: &str, names: impl IntoIterator<Item = &'static str>) -> Vec<String> {
    names.into_iter().map(|name| format!("{group}.{name}")).collect()
}

#[test]
fn every_key_exists_in_each_language_and_none_is_unused() {
    let stats = || Stat::ALL.iter().map(|stat| stat.name());
    let buttons = "menu explore undo redo restart hint look book floors bag messages help full-screen";
    let mut needed = spelt_in_source();
    needed.extend(family("stat", stats()));
    needed.extend(family("tally", Tally::ALL.iter().map(|tally| tally.name())));
    needed.extend(family("doing", "sleeping guarding patrolling chasing fleeing".split(' ')));
    needed.extend(family("about", "hp mp patk pdef matk mdef spd shield gold mogu".split(' ')));
    needed.extend(family("control", buttons.split(' ')));
    needed.extend(family(
        "help",
        Control::ALL.iter().map(|control| control.name()).filter(|name| !name.starts_with("slot")),
    ));
    needed.extend(family("medal", [Medal::Gold, Medal::Silver, Medal::Bronze].map(Medal::name)));
    needed.extend(family(
        "result",
        [RunEnd::Won, RunEnd::Left, RunEnd::GaveUp, RunEnd::Lost].map(RunEnd::name),
    ));
    // The interface asks whether these exist, and does without.
    let optional = [family("status", stats()), family("key", Key::ALL.iter().map(|key| key.name()))].concat();
    let data = data_xml("");
    for language in LANGUAGES {
        let keys = data.language(language).unwrap().text.keys().map(ToString::to_string);
        let keys: BTreeSet<_> = keys.filter(|key| !optional.contains(key)).collect();
        assert_eq!(
            needed.symmetric_difference(&keys).collect::<Vec<_>>(),
            Vec::<&String>::new(),
            "{language}"
        );
    }
}

#[test]
fn the_font_has_every_character_of_every_language() {
    for language in data_xml("").languages.iter() {
        let texts = language.text.values().chain(language.phrase.keys()).chain(language.phrase.values());
        let lacking: BTreeSet<_> =
            texts.flat_map(|text| text.chars()).filter(|&letter| !Font::has(letter)).collect();
        assert_eq!(lacking, BTreeSet::new(), "{}", language.id);
    }
}

#[test]
fn lines_break_between_words_and_never_before_chinese_punctuation() {
    let font = Font::default();
    assert_eq!(font.wrap("one two three", font.width("one two t")), ["one two", "three"]);
    assert_eq!(font.wrap("一二三，四五", font.width("一二三")), ["一二", "三，四", "五"]);
    assert_eq!(font.wrap("mmmm", font.width("mmm")), ["mmm", "m"]);
    assert_eq!(font.wrap("ab", 0).concat(), "ab");
    assert_eq!(font.wrap("one two three", font.width("one two")), ["one two", "three"]);
    assert_eq!(font.wrap("一二（三四）", font.width("一二（")), ["一二", "（三", "四）"]);
}

/// Random keys and clicks in every kind of place. Nothing may panic, and no text may be cut short.
#[test]
fn a_monkey_breaks_no_screen_in_either_language() {
    let places = [
        None,
        Some(("lantern", 1)),
        Some(("moss", 10)),
        Some(("rime", 4)),
        Some(("endless", 12)),
        Some(("cave", 3)),
    ];
    let keys = [Key::Up, Key::Down, Key::Left, Key::Right, Key::Return, Key::Escape];
    let mut cut = BTreeSet::new();
    for (seed, (place, language)) in
        (0..).zip(places.into_iter().flat_map(|place| LANGUAGES.map(|language| (place, language))))
    {
        let jump = place.map(|(id, floor)| JumpIn::Tower { id: id.into(), floor });
        let mut player = Player::with(data_xml(""), Setup { jump, ..Setup::default() }, language);
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        for _ in 0..1500 {
            let point = Point::new(random.random_range(-5..485), random.random_range(-5..275));
            let pool = if random.random_bool(0.6) { &keys } else { Key::ALL };
            let key = pool[random.random_range(0..pool.len())];
            match random.random_range(0..10) {
                0..2 => player.app.input(Input::Click(point)),
                2..5 => player.app.input(Input::Point(Some(point))),
                5 => player.app.input(Input::Scroll(random.random_range(-3..4))),
                // A hint's search is slow, and has its own test.
                _ if key == Key::H => {}
                _ => _ = player.keys(key.name()),
            }
            player.wait(random.random_range(0..4) * 20);
            cut.extend(
                player.texts().into_iter().filter(|text| text.ends_with("..") && !text.ends_with("...")),
            );
        }
    }
    assert_eq!(cut, BTreeSet::new());
}

//! Lays out every screen that keys can reach, and every card, in each language. No text may be cut, spill or collide.

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use sporespire::content::{Choice, Data, placeholders};
use sporespire::game::JumpIn;
use sporespire::rules::EntityKind;
use sporespire::save::sync::Remote;
use sporespire::session::{Session, Setup, Store};
use sporespire::settings::SettingsFile;
use sporespire::ui::App;
use sporespire::ui::gfx::{Draw, Font, LINE, Point, Rect};
use sporespire::xdata::Text;

use crate::support::player::Player;
use crate::support::{Sandbox, data_xml};

const LANGUAGES: [&str; 2] = ["en", "zh-CN"];

/// What is wrong with the frame on show.
pub fn flaws(app: &mut App) -> Vec<String> {
    let mut found: Vec<_> = app.cut_texts().iter().map(|text| format!("cut: {text}")).collect();
    let (draws, art) = (app.draws().to_vec(), app.art());
    let screen = Rect::new(0, 0, art.interface.width, art.interface.height);
    let (mut visible, mut panels, mut clip) = (Vec::<(Rect, &str)>::new(), vec![screen], screen);
    for draw in &draws {
        match draw {
            &Draw::Clip(area) => clip = area,
            &Draw::Fill { area, color, alpha } if alpha > 100 && area.h > LINE / 2 => {
                visible.retain(|(place, _)| place.clip(area).w * place.clip(area).h == 0);
                if color == art.interface.color.ink && area.w == screen.w {
                    panels.truncate(1);
                }
                panels.extend(
                    [art.interface.color.panel, art.interface.color.raised].contains(&color).then_some(area),
                );
            }
            // What is drawn on the map may be cut off by its edge.
            Draw::Text { at, text, scale: 1, .. } if clip == screen && !text.is_empty() => {
                let place = Rect::at(at.by(0, 2), Point::new(art.font.width(text), LINE - 3));
                let panel = panels.iter().rfind(|panel| panel.contains(place.centre())).unwrap_or(&screen);
                let hit = visible.iter().find(|(other, _)| other.clip(place).w * other.clip(place).h > 0);
                found.extend((place.clip(*panel) != place).then(|| format!("spills: {text}")));
                found.extend(hit.map(|(_, other)| format!("collides: {text} / {other}")));
                found.extend((!text.chars().all(Font::has)).then(|| format!("no glyph: {text}")));
                found.extend(
                    text.contains(['{', '}']).then(|| format!("unfilled: {text}")).filter(|_| text.len() > 1),
                );
                visible.push((place, text));
            }
            _ => {}
        }
    }
    found
}

#[derive(Default)]
struct LayoutChecker {
    flaws: BTreeSet<String>,
    screens: BTreeSet<String>,
}

impl LayoutChecker {
    fn check(&mut self, player: &mut Player) {
        player.app.wait_for_background().unwrap();
        self.flaws.extend(flaws(&mut player.app));
    }

    /// Looks at each row of the screen that some keys lead to, and at each new screen that a row opens.
    fn crawl(&mut self, start: &dyn Fn(&Sandbox) -> Player, keys: &[&str]) {
        let mut paths: VecDeque<String> = keys.iter().map(ToString::to_string).collect();
        while let Some(path) = paths.pop_front() {
            let sandbox = Sandbox::new();
            let mut player = start(&sandbox);
            for key in path.split_whitespace() {
                _ = player.keys(key).screen();
            }
            self.check(&mut player);
            let Some((name, rows)) = player.app.open_screen() else { continue };
            let kind = name.split(|letter: char| letter.is_ascii_digit()).collect::<String>();
            let kind = if kind.starts_with("Rebind") { "Rebind".into() } else { kind };
            if !self.screens.insert(kind) {
                continue;
            }
            for row in 0..rows {
                // Every row of a list of keys leads to the same screen.
                let is_new = row == 0 || !name.starts_with("Bindings");
                paths.extend(is_new.then(|| format!("{path} {} return", "down ".repeat(row))));
                self.check(player.keys("down"));
            }
        }
    }

    #[track_caller]
    fn assert_no_flaws(&self, least: usize) {
        assert_eq!(self.flaws, BTreeSet::new());
        assert!(self.screens.len() >= least, "only {:#?}", self.screens);
    }
}

fn start(data: &Arc<Data>, setup: Setup, language: &'static str) -> Player {
    let app = App::new(Session::with_data(data.clone(), setup).unwrap(), language).unwrap();
    Player { app: app.with_settings(SettingsFile::default()) }
}

fn profile(sandbox: &Sandbox) -> Setup {
    Setup {
        store: Store::Profile { saves: sandbox.path("saves"), name: "default".into() },
        ..Setup::default()
    }
}

fn menus(language: &'static str) {
    let (data, mut checker) = (Arc::new(data_xml("")), LayoutChecker::default());
    let veteran = |sandbox: &Sandbox| {
        let mut player = start(&data, profile(sandbox), language);
        player.script("enter cave 1\nleave\nsave 1").keys("return");
        player
    };
    checker.crawl(&|sandbox| start(&data, profile(sandbox), language), &[""]);
    checker.crawl(&veteran, &["escape", "i", "button-b", "dpad-up f1"]);
    checker.assert_no_flaws(15);
}

#[test]
fn every_menu_fits_in_english() {
    menus("en");
}

#[test]
fn every_menu_fits_in_chinese() {
    menus("zh-CN");
}

#[test]
fn the_pages_of_a_sync_and_its_conflict_fit() {
    let (data, mut checker) = (Arc::new(data_xml("")), LayoutChecker::default());
    for language in LANGUAGES {
        let [home, away, cloud] = [(); 3].map(|()| Sandbox::new());
        cloud.write("saves/empty", "");
        let remote = Remote::new(cloud.path("saves").to_str().unwrap(), None).unwrap();
        let [_, mut player] = [(&home, "enter cave 1"), (&away, "enter cave 2")].map(|(machine, script)| {
            let mut player = start(&data, profile(machine), language);
            player.script(script).app.session().start_syncing(remote.clone(), "").unwrap();
            player.app.wait_for_background().unwrap();
            player
        });
        // The conflict's rows, then the menu's way to the sync page, its rows, and the conflict again.
        let keys = "down down down escape escape up up up return up return down down down down return";
        assert_eq!(player.app.open_screen().unwrap().0, "Saves(Conflict)");
        for key in keys.split(' ') {
            checker.check(player.keys(key));
        }
        assert_eq!(player.app.open_screen().unwrap().0, "Saves(Conflict)");
        checker.check(player.keys("down return"));
        assert_eq!(player.game().run().unwrap().seed, 1);
    }
    checker.assert_no_flaws(0);
}

/// Each monster, item, person, and shop stands in turn beside the hero, who looks at it and walks into it.
#[test]
fn every_card_speech_and_shop_fits() {
    let shipped = Arc::new(data_xml(""));
    let village = start(&shipped, Setup::default(), "en").game().level().clone();
    let is_at_home = |id| village.layout.entities.iter().any(|entity| entity.kind == EntityKind::Shop(id));
    let mut entities: Vec<_> = shipped.monsters.iter().map(|def| ("monster", def.id.as_str())).collect();
    entities.extend(shipped.items.iter().map(|def| ("item", def.id.as_str())));
    entities.extend(shipped.npcs.iter().map(|def| ("npc", def.id.as_str())));
    entities
        .extend(shipped.shops.iter().filter(|def| !is_at_home(def.id)).map(|def| ("shop", def.id.as_str())));
    let mut flaws = BTreeSet::new();
    let floors: String = (entities.iter())
        .map(|(kind, id)| {
            format!(
                r#"<floor-template id="with-{kind}-{id}"><rows>@x.
..></rows><legend char="x" {kind}="{id}"/></floor-template>"#
            )
        })
        .collect();
    let data = Arc::new(data_xml(&floors));
    for (language, (kind, id)) in
        LANGUAGES.into_iter().flat_map(|language| entities.iter().map(move |entity| (language, entity)))
    {
        let jump = Some(JumpIn::Template(format!("with-{kind}-{id}")));
        let (mut player, mut checker) =
            (start(&data, Setup { jump, ..Setup::default() }, language), LayoutChecker::default());
        for key in "tab right tab m escape right".split(' ').chain(["down"; 8]).chain(["return"; 4]) {
            checker.check(player.keys(key));
        }
        flaws.extend(checker.flaws.into_iter().map(|flaw| format!("{id}: {flaw}")));
    }
    assert_eq!(flaws, BTreeSet::new());
}

/// Each question and line of the stories is put in the mouth of someone beside the hero.
#[test]
fn every_question_and_line_of_a_trigger_fits() {
    let shipped = data_xml("");
    let of_floors = shipped.templates.iter().flat_map(|template| &template.trigger);
    let escaped = |text: &Text| quick_xml::escape::escape(text.as_str()).into_owned();
    let mut talks = BTreeSet::new();
    for trigger in of_floors.chain(shipped.npcs.iter().flat_map(|npc| &npc.trigger)) {
        let choice = |choice: &Choice| format!(r#"<choice text="{}"/>"#, escaped(&choice.text));
        let choices: String = trigger.choice.iter().map(choice).collect();
        let ask = |ask| format!(r#"<trigger on="talk" ask="{}">{choices}</trigger>"#, escaped(ask));
        let steps = trigger.steps.iter().chain(trigger.choice.iter().flat_map(|choice| &choice.steps));
        let lines = steps.filter_map(|step| Some(format!("<say>{}</say>", escaped(step.say.as_ref()?))));
        talks.extend(trigger.ask.iter().map(ask).chain(lines));
    }
    let floor = |(n, talk)| {
        format!(
            r#"<npc id="t-{n}" name="Hermit" sprite="hermit">{talk}</npc>
            <floor-template id="t-{n}"><rows>>@x</rows><legend char="x" npc="t-{n}"/></floor-template>"#
        )
    };
    let data = Arc::new(data_xml(&talks.iter().enumerate().map(floor).collect::<String>()));
    let mut checker = LayoutChecker::default();
    for (language, n) in
        LANGUAGES.into_iter().flat_map(|language| (0..talks.len()).map(move |n| (language, n)))
    {
        let jump = Some(JumpIn::Template(format!("t-{n}")));
        let mut player = start(&data, Setup { jump, ..Setup::default() }, language);
        checker.check(player.keys("right"));
        assert!(player.app.open_screen().is_some(), "nothing is said in t-{n}");
    }
    assert!(talks.len() > 30);
    checker.assert_no_flaws(0);
}

#[test]
fn the_villages_shops_and_doors_and_the_screens_of_a_run_fit() {
    let (data, mut checker) = (Arc::new(data_xml("")), LayoutChecker::default());
    for language in LANGUAGES {
        let mut player = start(&data, Setup::default(), language);
        let entities = player.game().level().layout.entities.clone();
        for entity in
            entities.iter().filter(|entity| matches!(entity.kind, EntityKind::Shop(_) | EntityKind::Tower(_)))
        {
            let (mut player, pos) = (start(&data, Setup::default(), language), entity.place.pos);
            player.script(&format!("clock 1800000000\ngoto {} {}", pos.x, pos.y));
            checker.screens.extend(player.app.open_screen().map(|(name, _)| name));
            for _ in 0..20 {
                checker.check(player.keys("down"));
            }
        }
        for place in ["moss", "cave"] {
            player.script(&format!("enter {place} 1\nexplore"));
            for key in "z m f f i l f1 tab escape button-y button-back button-start".split(' ') {
                checker.check(player.keys(key));
                for _ in 0..4 {
                    checker.check(player.keys(if key.starts_with("button") { "dpad-up" } else { "up" }));
                }
                while player.app.open_screen().is_some() {
                    player.keys("escape");
                }
            }
            checker.check(player.script("leave"));
        }
    }
    checker.assert_no_flaws(8);
}

/// Texts that no screen above shows, such as a story's lines and rare messages, wrap in the narrowest panel.
#[test]
fn every_text_wraps_with_no_broken_word_and_no_stranded_mark() {
    let (data, font) = (data_xml(""), Font::default());
    for language in data.languages.iter() {
        for text in language.text.values().chain(language.phrase.keys()).chain(language.phrase.values()) {
            let lines = font.wrap(text, 116);
            let words = |text: &str| {
                text.split(|letter: char| !letter.is_ascii_alphabetic())
                    .filter(|word| !word.is_empty())
                    .count()
            };
            let is_name = text.contains(['_', '/']);
            assert!(
                is_name || lines.iter().map(|line| words(line)).sum::<usize>() == words(text),
                "{lines:?}"
            );
            assert!(lines.iter().all(|line| font.width(line) <= 116), "{lines:?}");
            let is_stranded = |line: &&str| {
                line.starts_with(['，', '。', '、', '！', '？', '：', '；', '”', '）'])
                    || line.ends_with(['“', '（'])
            };
            assert!(lines.len() == 1 || !lines.iter().any(is_stranded), "{lines:?}");
        }
    }
}

#[test]
fn every_lesson_fits_its_three_lines() {
    let (data, font) = (data_xml(""), Font::default());
    for (language, lesson) in
        LANGUAGES.into_iter().flat_map(|language| data.lessons.iter().map(move |lesson| (language, lesson)))
    {
        for text in [&lesson.text].into_iter().chain(&lesson.mouse).chain(&lesson.controller) {
            let keys: Vec<_> = placeholders(text.as_str()).map(|name| (name, &"LB" as _)).collect();
            let words = data.texts(language).format(data.texts(language).phrase(text), &keys);
            assert!(font.wrap(&words, 197).len() <= 3, "{words}");
        }
    }
}

//! What is heard and seen as the game is played.

use sporespire::analysis::cave_bot;
use sporespire::check;
use sporespire::content::Data;
use sporespire::game::JumpIn;
use sporespire::session::Setup;
use sporespire::settings::{Pace, Settings, SettingsFile};
use sporespire::ui::gfx::{Draw, Picture};
use sporespire::xdata::{Overlay, Sources};

use crate::support::data_xml;
use crate::support::player::Player;

fn tower(first: &str) -> Data {
    let floor = |id, rows| {
        format!(
            r#"<floor-template id="{id}"><rows>{rows}</rows><legend char="a" monster="t-rat"/>
            <legend char="B" monster="t-boss"/><legend char="k" item="yellow-key"/><legend char="r" item="ruby"/>
            <legend char="p" item="potion"/><legend char="Y" tile="yellow-door"/></floor-template>"#
        )
    };
    data_xml(&format!(
        r#"{}{}<monster id="t-rat" hp="30" patk="20"/>
        <monster id="t-boss" name="Big Cheese" sprite="slime-king" hp="1" boss="true"/>
        <tower id="t" theme="ember"><floor template="f1"/><floor template="f2"/></tower>"#,
        floor("f1", first),
        floor("f2", "@B>")
    ))
}

fn on(rows: &str) -> Player {
    let mut player = Player::in_tower(tower(rows), "t");
    player.wait(2000).hears();
    player
}

fn with_settings(player: Player, change: impl FnOnce(&mut Settings)) -> Player {
    let mut file = SettingsFile::default();
    file.change(change);
    Player { app: player.app.with_settings(file) }
}

impl Player {
    pub fn hears(&mut self) -> String {
        let effects = self.app.take_sounds(false).effects;
        effects.iter().map(|(id, _)| id.as_str()).collect::<Vec<_>>().join(" ")
    }

    pub fn music(&mut self) -> Option<&'static str> {
        self.app.take_sounds(false).music.map(|(id, _)| id.as_str())
    }

    /// Every picture that is drawn while some time passes.
    pub fn watch(&mut self, millis: u64) -> Vec<Picture> {
        let sprite = |draw: &Draw| if let Draw::Sprite(picture) = draw { Some(*picture) } else { None };
        (0..millis / 20)
            .flat_map(|_| self.wait(20).app.draws().iter().filter_map(sprite).collect::<Vec<_>>())
            .collect()
    }
}

#[test]
fn each_thing_that_happens_has_its_sound() {
    let mut player = on("@kYrpaY>");
    let mut next = || player.keys("right").wait(500).hears().replace("step", "").trim().to_owned();
    assert_eq!(next(), "key");
    assert_eq!(next(), "door");
    let rest: Vec<_> = (0..7).map(|_| next()).filter(|heard| !heard.is_empty()).take(4).collect();
    assert_eq!(rest, ["gem", "heal", "kill", "refuse"]);
    assert_eq!(player.keys("z").hears(), "undo");
    assert_eq!(player.keys("escape").hears(), "open");
    assert_eq!(player.keys("down").hears(), "cursor");
    assert_eq!(player.keys("escape").hears(), "close");
    assert_eq!(player.wait(500).hears(), "");
}

#[test]
fn the_music_follows_the_place_and_the_boss() {
    let mut player = Player::with(tower("@>"), Setup::default(), "en");
    assert_eq!(player.music(), Some("music-title"));
    assert_eq!(player.script("wait").music(), Some("music-village"));
    assert_eq!(player.script("enter t").music(), Some("music-ember"));
    assert_eq!(player.script("move right").music(), Some("music-boss"));
    assert_eq!(player.script("move right").music(), Some("music-ember"));
    assert_eq!(player.script("undo").music(), Some("music-boss"));
}

#[test]
fn a_hidden_or_muted_game_is_silent_and_saves_nothing_up() {
    let mut player = on("@k>");
    let heard = player.keys("right").wait(500).app.take_sounds(true);
    assert!(heard.music.is_none() && heard.effects.is_empty());
    assert_eq!(player.hears(), "");
    let mut player = with_settings(player, |settings| settings.music = 0.try_into().unwrap());
    assert_eq!((player.keys("left").hears().as_str(), player.music()), ("step", None));
}

#[test]
fn a_boss_makes_one_entrance_which_holds_up_no_key() {
    let is_enlarged = |picture: &Picture| picture.sprite.as_str() == "slime-king" && picture.scale > 1;
    let mut player = on("@>");
    assert!(player.keys("right").watch(800).iter().any(is_enlarged));
    assert!(player.texts().iter().any(|text| text == "Big Cheese") && player.hears().contains("boss"));
    assert!(player.keys("right").hears().contains("boss-kill"));
    assert!(!player.wait(2000).app.is_animating());
    assert!(!player.keys("q").wait(900).keys("e").watch(800).iter().any(is_enlarged));
}

#[test]
fn a_fight_flashes_and_bursts_unless_animation_is_off() {
    let seen = |pace| {
        let mut player = with_settings(on("@a.>"), |settings| settings.animation = pace);
        let is_animating = player.keys("right").app.is_animating();
        let pictures = player.watch(600);
        let winced = pictures.iter().any(|it| it.sprite.as_str().starts_with("hero") && it.flash.is_some());
        let burst = pictures.iter().any(|it| it.sprite.as_str() == "fx-puff");
        ([is_animating, winced, burst], player.hears().contains("kill"))
    };
    assert_eq!(seen(Pace::Normal), ([true; 3], true));
    assert_eq!(seen(Pace::None), ([false; 3], true));
}

#[test]
fn turning_the_volume_of_effects_plays_one_at_that_volume() {
    let mut player = Player::with(data_xml(""), Setup::default(), "en");
    player.click("Settings").keys("down down").hears();
    let heard = player.keys("left").app.take_sounds(false);
    assert_eq!((heard.volumes.effects, heard.effects.len()), (70, 1));
}

#[test]
fn the_cave_has_its_own_music_and_blows_and_keeps_its_boss_a_secret() {
    let jump = Some(JumpIn::Tower { id: "cave".into(), floor: 12 });
    let mut player = Player::with(data_xml(""), Setup { jump, ..Setup::default() }, "en");
    assert!(!player.wait(500).hears().contains("boss"));
    assert_eq!(player.music(), Some("music-cave"));
    let (mut player, mut heard) = (Player::in_tower(data_xml(""), "cave"), String::new());
    for _ in 0..300 {
        let command = cave_bot::next(player.game());
        heard += &player.script(&command.to_string()).hears();
        if ["alert", "hit", "hurt", "kill"].iter().all(|sound| heard.contains(sound)) {
            return;
        }
    }
    panic!("heard only {heard}");
}

#[test]
fn an_edited_tune_is_heard_at_once() {
    let mut player = Player::with(data_xml(""), Setup::default(), "en");
    let mut length_at = |step| {
        let tune = format!(r#"<data><sound id="music-title" step="{step}"/></data>"#);
        player
            .app
            .session()
            .reload(check::quick_with(&Sources::default(), &Overlay::of(&[("t.xml", &tune)])));
        player.wait(10).app.take_sounds(false).music.unwrap().1.length()
    };
    assert_eq!(2 * length_at(200), length_at(400));
}

#[test]
fn a_cave_boss_makes_its_entrance_when_it_is_first_seen() {
    let shipped = data_xml("");
    let bosses =
        shipped.monsters.iter().map(|monster| format!(r#"<monster id="{}" boss="true"/>"#, monster.id));
    let mut player = Player::in_tower(data_xml(&bosses.collect::<String>()), "cave");
    assert!((0..500).any(|_| player.keys("x").wait(200).hears().contains("boss")));
    assert_eq!(player.music(), Some("music-boss"));
    assert!(player.wait(500).texts().contains(&"BOSS".into()));
    assert!(!player.wait(2000).keys("return").wait(500).texts().contains(&"BOSS".into()));
}

//! Small towers drawn in a line, with a hero and entities of their own, so that no test leans on shipped numbers.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use sporespire::check;
use sporespire::content::{Data, Loaded, Stat};
use sporespire::game::{Denial, Game, GameEvent, Profile, RunResult};
use sporespire::rules::{Event, Refusal};
use sporespire::save::SaveLoadGame;
use sporespire::session::{Notice, Script, SendError, Session, Setup, Store, rows};
use sporespire::xdata::{Id, Overlay, Sources};

/// The hero has 100 HP and 10 attack, so a rat costs 10 HP.
const CAST: &str = r#"
    <game hero="tester" village="yard" segment="10" autosave-seconds="60" gold-medal="100" silver-medal="80"/>
    <actor id="tester" hp="100" mp="20" patk="10" skills="t-focus t-dig t-blink">
      <level-exp base="100"/><level-up stat="patk" add="3"/>
    </actor>
    <skill id="t-focus" mp="5"><effect stat="focus" set="1"/></skill>
    <skill id="t-dig" mp="15" level="2" power="dig"/>
    <skill id="t-blink" mp="8" power="blink"/>
    <monster id="t-rat" hp="30" patk="5" gold="3" exp="1"/>
    <item id="t-tonic"><effect stat="hp" add="50"/></item>
    <item id="t-gem"><effect stat="patk" add="5"/></item>
    <item id="t-coin"><effect stat="mogu" add="10"/></item>
    <item id="t-heart" keep="permanent"><effect stat="max-hp" add="20"/></item>
    <item id="t-pass" keep="permanent"/>
    <tile id="t-vault" key="t-pass"/>
    <offer id="t-drill" currency="mogu" price="10" rise="5"><effect stat="patk" add="1"/></offer>
    <shop id="t-coach" offers="t-drill"/>
    <npc id="t-aunt"><trigger on="talk"><do give="t-coin"/></trigger></npc>
    <map id="yard"><rows>
      .@$
      n..
    </rows><legend char="$" shop="t-coach"/><legend char="n" npc="t-aunt"/></map>"#;

const LEGEND: &str = r#"
    <legend char="a" monster="t-rat"/><legend char="t" item="t-tonic"/><legend char="r" item="t-gem"/>
    <legend char="k" item="yellow-key"/><legend char="Y" tile="yellow-door"/><legend char="c" item="t-coin"/>
    <legend char="h" item="t-heart"/><legend char="p" item="t-pass"/><legend char="P" tile="t-vault"/>"#;

/// A template. A floor is its rows, parted by spaces, and then any legends and triggers of its own.
pub fn template(id: &str, floor: &str) -> String {
    let (rows, own) = floor.split_at(floor.find('<').unwrap_or(floor.len()));
    let rows = rows.split_whitespace().collect::<Vec<_>>().join("\n");
    format!(r#"<floor-template id="{id}"><rows>{rows}</rows>{LEGEND}{own}</floor-template>"#)
}

/// The XML of the tower `test`, which scores HP alone, with `attributes` and more definitions.
pub fn world(floors: &[&str], attributes: &str, definitions: &str) -> String {
    let templates: String = (1..).zip(floors).map(|(at, floor)| template(&format!("f{at}"), floor)).collect();
    let floors: String = (1..=floors.len()).map(|at| format!(r#"<floor template="f{at}"/>"#)).collect();
    let tower = format!(
        r#"<tower id="test" {attributes}><cap hp="130" patk="12"/><score stat="hp"/>{floors}</tower>"#
    );
    format!("<data>{CAST}{templates}{tower}{definitions}</data>")
}

/// Two one-floor segments with a cloud shop between. Each floor pays 3 mogu, and a win 100.
/// A cell behind the shop's stairs varies, so each seed is a tower of its own.
pub fn two_segments(first: &str, second: &str) -> String {
    let attributes = r#"segment="1" cloud="sky" floor-mogu="3" win-mogu="100""#;
    world(&[first, second], attributes, &template("sky", r#"r@>9<piece chars="9" options=". k"/>"#))
}

pub fn loaded(xml: &str) -> Loaded {
    check::quick_with(&Sources::default(), &Overlay::of(&[("test.xml", xml)]))
}

#[track_caller]
pub fn data(xml: &str) -> Arc<Data> {
    Arc::new(loaded(xml).into_result().unwrap_or_else(|error| panic!("{error}")))
}

/// A hero who has just entered a tower of one floor.
#[track_caller]
pub fn scenario(floor: &str) -> Scenario {
    scenario_with(&[floor], "")
}

#[track_caller]
pub fn scenario_with(floors: &[&str], definitions: &str) -> Scenario {
    let mut game = Scenario::new(&world(floors, "", definitions));
    game.play("enter test 1");
    game
}

pub fn on_disk(saves: &Path) -> Setup {
    Setup { store: Store::Profile { saves: saves.into(), name: "default".into() }, ..Setup::default() }
}

pub struct Scenario(pub Session);

impl Scenario {
    /// A new player in the village.
    #[track_caller]
    pub fn new(xml: &str) -> Self {
        Self::open(data(xml), Setup::default())
    }

    #[track_caller]
    pub fn open(data: Arc<Data>, setup: Setup) -> Self {
        Self(Session::with_data(data, setup).unwrap())
    }

    pub fn game(&self) -> &Game {
        self.0.game()
    }

    /// Plays commands parted by `;`. After each, the game must come back from a save as it is.
    #[track_caller]
    pub fn play(&mut self, commands: &str) -> Vec<GameEvent> {
        let mut events = Vec::new();
        for line in Script::parse(&commands.replace(';', "\n")).unwrap().lines {
            events.extend(self.0.send_line(&line).unwrap_or_else(|error| panic!("{error}")));
            assert_eq!(SaveLoadGame::from_bytes(&self.saved().to_bytes()), Ok(self.saved()));
        }
        events
    }

    pub fn saved(&self) -> SaveLoadGame {
        SaveLoadGame { state: self.game().state().clone(), ..SaveLoadGame::default() }
    }

    /// What is said while some commands are played.
    #[track_caller]
    pub fn hears(&mut self, commands: &str) -> Vec<String> {
        let said = |event| match event {
            GameEvent::Rule(Event::Said { text, .. }) => Some(text.as_str().to_owned()),
            _ => None,
        };
        self.play(commands).into_iter().filter_map(said).collect()
    }

    /// Why a command is denied. It must have changed nothing.
    #[track_caller]
    pub fn denied(&mut self, command: &str) -> Denial {
        let before = (self.game().state().clone(), self.game().world().clone());
        let result = self.0.send(&command.parse().unwrap());
        assert_eq!((self.game().state(), self.game().world()), (&before.0, &before.1));
        match result {
            Err(SendError::Denied(denial)) => denial,
            other => panic!("`{command}` gave {other:?}"),
        }
    }

    #[track_caller]
    pub fn refused(&mut self, command: &str) -> Refusal {
        match self.denied(command) {
            Denial::Rule(refusal) => refusal,
            other => panic!("`{command}` gave {other:?}"),
        }
    }

    /// What the session has to tell once its background work is done.
    pub fn notices(&mut self) -> Vec<Notice> {
        self.0.wait_for_background();
        self.0.tick(Duration::ZERO)
    }

    /// The hero's floor, with spaces between its rows.
    pub fn floor_text(&self) -> String {
        rows(self.game()).join(" ")
    }

    pub fn stat(&self, stat: Stat) -> i64 {
        self.game().world().hero[stat]
    }

    pub fn hp(&self) -> i64 {
        self.stat(Stat::Hp)
    }

    pub fn has(&self, item: &str) -> i64 {
        self.game().world().hero.bag.count(Id::new(item))
    }

    pub fn floor(&self) -> u32 {
        self.game().run().unwrap().floor()
    }

    pub fn profile(&self) -> &Profile {
        self.game().profile()
    }

    pub fn mogu(&self) -> i64 {
        self.profile().purse.mogu
    }

    /// How many of a permanent item the profile holds.
    pub fn owns(&self, item: &str) -> i64 {
        self.profile().purse.count(Id::new(item))
    }

    #[track_caller]
    pub fn result(&self) -> &RunResult {
        assert!(self.game().run().is_none(), "the run goes on");
        self.profile().last_run.as_ref().unwrap()
    }
}

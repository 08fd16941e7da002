//! A player at the interface with no window: presses keys, clicks, and reads what is drawn.

use std::sync::Arc;
use std::time::Duration;

use sporespire::content::{Data, Key, Stat};
use sporespire::game::{Game, JumpIn};
use sporespire::session::{Script, Session, Setup};
use sporespire::ui::gfx::{Canvas, Draw, Point};
use sporespire::ui::{App, Input};

pub struct Player {
    pub app: App,
}

impl Player {
    pub fn with(data: Data, setup: Setup, language: &'static str) -> Self {
        Self { app: App::new(Session::with_data(Arc::new(data), setup).unwrap(), language).unwrap() }
    }

    /// On the first floor of a tower.
    pub fn in_tower(data: Data, id: &str) -> Self {
        Self::with(
            data,
            Setup { jump: Some(JumpIn::Tower { id: id.into(), floor: 1 }), ..Setup::default() },
            "en",
        )
    }

    pub fn game(&mut self) -> &Game {
        self.app.session().game()
    }

    pub fn stat(&mut self, stat: Stat) -> i64 {
        self.game().world().hero[stat]
    }

    pub fn cell(&mut self) -> (i16, i16) {
        let pos = self.game().world().at.pos;
        (pos.x, pos.y)
    }

    pub fn script(&mut self, script: &str) -> &mut Self {
        self.app.play(Script::parse(script).unwrap());
        self.app.wait_for_background().unwrap();
        self
    }

    pub fn wait(&mut self, millis: u64) -> &mut Self {
        for _ in 0..millis / 10 {
            self.app.tick(Duration::from_millis(10)).unwrap();
        }
        self
    }

    /// Taps keys, spelt as in data, with no time between them.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for name in keys.split_whitespace() {
            let key = *Key::ALL.iter().find(|key| key.name() == name).unwrap();
            self.app.input(Input::Press(key));
            self.app.input(Input::Release(key));
        }
        self
    }

    /// Clicks the topmost text that starts with some words.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        self.app.wait_for_background().unwrap();
        let found = self.app.draws().iter().rev().find_map(|draw| match draw {
            Draw::Text { at, text, .. } if text.starts_with(words) => Some(at.by(2, 6)),
            _ => None,
        });
        let Some(at) = found else { panic!("no {words:?} to click in: {}", self.screen()) };
        self.app.input(Input::Click(at));
        self
    }

    /// The middle of a cell on the screen, found from where the hero is drawn.
    pub fn point_of(&mut self, x: i16, y: i16) -> Point {
        self.app.wait_for_background().unwrap();
        let foot = self.app.draws().iter().find_map(|draw| match draw {
            Draw::Sprite(picture) if picture.sprite.as_str().starts_with("hero") => Some(picture.foot),
            _ => None,
        });
        let (tile, (hero_x, hero_y)) = (self.app.art().interface.tile, self.cell());
        foot.unwrap().by(i32::from(x - hero_x) * tile, i32::from(y - hero_y) * tile - tile / 2)
    }

    pub fn hover(&mut self, x: i16, y: i16) -> &mut Self {
        let point = self.point_of(x, y);
        self.app.input(Input::Point(Some(point)));
        self
    }

    pub fn click_cell(&mut self, x: i16, y: i16) -> &mut Self {
        let point = self.point_of(x, y);
        self.app.input(Input::Click(point));
        self
    }

    /// Each piece of text on the screen now.
    pub fn texts(&mut self) -> Vec<String> {
        let text = |draw: &Draw| if let Draw::Text { text, .. } = draw { Some(text.clone()) } else { None };
        self.app.draws().iter().filter_map(text).collect()
    }

    /// All the text on the screen, once everything has come to rest.
    pub fn screen(&mut self) -> String {
        self.app.wait_for_background().unwrap();
        self.texts().join(" ")
    }

    /// The small numbers on the map, row by row.
    pub fn numbers(&mut self) -> Vec<String> {
        self.app.wait_for_background().unwrap();
        let before_panels = self.app.draws().iter().take_while(|draw| !matches!(draw, Draw::Text { .. }));
        before_panels
            .filter_map(|draw| if let Draw::Digits { text, .. } = draw { Some(text.clone()) } else { None })
            .collect()
    }

    pub fn pixel(&mut self, at: Point) -> [u8; 3] {
        self.canvas().pixel(at)
    }

    pub fn canvas(&mut self) -> Canvas {
        let (mut canvas, draws) = (Canvas::default(), self.app.draws().to_vec());
        canvas.paint(self.app.art(), &draws);
        canvas
    }

    #[track_caller]
    pub fn sees(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(screen.contains(words), "expected {words:?} in: {screen}");
        self
    }

    #[track_caller]
    pub fn does_not_see(&mut self, words: &str) -> &mut Self {
        let screen = self.screen();
        assert!(!screen.contains(words), "did not expect {words:?} in: {screen}");
        self
    }
}

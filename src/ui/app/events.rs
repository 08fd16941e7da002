//! What each event shows when its turn comes: a line in the log, a floating number or a screen.

use super::App;
use crate::content::{Stat, Timings};
use crate::game::{Command, GameEvent, HomeEvent};
use crate::rules::{EntityKind, Event, Fight, short};
use crate::ui::intent::Screen;
use crate::ui::pages::HomeScreen;
use crate::ui::view::{View, number, say};
use crate::xdata::Rgb;

impl App {
    /// Starts playing what a command did.
    pub(super) fn show(&mut self, command: &Command, events: Vec<GameEvent>) {
        self.playback.target =
            if let Command::Act(action) = *command { self.view().target_of(action) } else { None };
        let time = self.art.look.time;
        let step = match command {
            Command::ExploreFor(_) => time.explore,
            // A key's first step lasts until the key counts as held, so that the hero never stops between steps.
            _ if time.step > 0 && !self.held.keys.is_empty() => {
                time.step.max(self.held.due.saturating_sub(self.playback.clock) as u32)
            }
            _ => time.step,
        };
        self.study(&events);
        self.playback.enqueue(events, &Timings { step, ..time });
        self.log.next_turn();
        self.is_stale = true;
        self.advance(false);
    }

    /// Plays the events whose time has come, or with `hurry` all of them. They wait while someone speaks.
    pub(super) fn advance(&mut self, hurry: bool) {
        let was_playing = self.playback.is_playing();
        while !self.screens.iter().any(|open| open.screen.is_speech()) {
            let Some(event) = self.playback.next(self.session.game(), &self.art.look.time, hurry) else {
                break;
            };
            self.is_stale = true;
            self.react(event);
        }
        self.hotkeys.update(&self.playback.level, &self.playback.world);
        if was_playing && !self.playback.is_playing() {
            self.is_stale = true;
            self.reopen_question();
            self.review_lesson();
        }
    }

    fn react(&mut self, event: GameEvent) {
        self.mark(&event);
        self.reproven.take_if(|_| event == GameEvent::LevelChanged);
        if matches!(event, GameEvent::Entered { .. }) {
            self.hotkeys = Default::default();
        }
        let view = self.view();
        let (news, float) = (view.news(&event), view.float(&event));
        match news {
            Some((text, color)) if matches!(event, GameEvent::Undone | GameEvent::Redone) => {
                self.log.add_once(text, color, self.playback.clock);
            }
            news => news.into_iter().for_each(|news| self.note(news)),
        }
        float.into_iter().for_each(|(text, color)| self.playback.float(text, color, &self.art.look.time));
        match event {
            GameEvent::Rule(Event::Cave(event)) => self.heed(&event),
            GameEvent::Rule(Event::Said { who, text }) => self.open(Screen::Talk { who, text }),
            GameEvent::Rule(Event::Browsed(entity)) => self.open(Screen::Shop(entity)),
            GameEvent::Rule(Event::Knocked(tower)) => self.open(Screen::Door { tower, seed: None }),
            GameEvent::Home(HomeEvent::Met(_)) => self.open(Screen::Home(HomeScreen::Encounter)),
            GameEvent::Home(HomeEvent::Stowed { first, .. })
                if matches!(self.screens.last().map(|open| &open.screen), Some(Screen::Shop(_))) =>
            {
                self.open(Screen::Home(HomeScreen::NewPiece(first.id)))
            }
            GameEvent::RunEnded(result) => {
                self.log = Default::default();
                self.open(Screen::Result(result));
            }
            // A key held through the stairs or into a fight must not go on into what lies behind.
            GameEvent::Rule(Event::Jumped { .. } | Event::Fought { .. }) | GameEvent::LevelChanged => {
                self.held.keys.clear()
            }
            _ => {}
        }
    }
}

impl View<'_> {
    fn news(&self, event: &GameEvent) -> Option<(String, Rgb)> {
        let color = self.color;
        Some(match event {
            GameEvent::Rule(event) => return self.rule_news(event),
            GameEvent::Home(event) => return self.home_news(event),
            GameEvent::Entered { tower, .. } => {
                (say!(self, "log.entered", name = self.name(*tower)), color.accent)
            }
            GameEvent::Unproven(failure) => {
                (say!(self, "log.unproven", why = self.failure_words(failure)), color.warn)
            }
            GameEvent::Banked(haul) => (say!(self, "log.banked", n = number(haul.mogu)), color.warn),
            GameEvent::Explored { taken } => match self.leftover_words() {
                Some(words) => (words, color.info),
                None if *taken == 0 => (say!(self, "log.nothing-free"), color.dim),
                None => return None,
            },
            GameEvent::Undone => (say!(self, "log.undone"), color.dim),
            GameEvent::Redone => (say!(self, "log.redone"), color.dim),
            GameEvent::Restarted => (say!(self, "log.restarted"), color.text),
            GameEvent::LevelChanged | GameEvent::RunEnded(_) => return None,
        })
    }

    fn rule_news(&self, event: &Event) -> Option<(String, Rgb)> {
        let color = self.color;
        Some(match *event {
            Event::Cave(ref event) => return self.cave_news(event),
            Event::Arrived { floor, .. } if self.level.mode.cave().is_some() => {
                (say!(self, "cave.arrived", n = floor), color.text)
            }
            Event::Arrived { floor, first_time: true } if !self.level.layout.cloud => match self.boss() {
                Some(boss) => (say!(self, "log.boss", n = floor, name = self.name(boss)), color.bad),
                None => match self.floor_title(self.world.at.floor) {
                    Some(name) => (say!(self, "log.arrived-at", n = floor, name = name), color.text),
                    None => (say!(self, "log.arrived", n = floor), color.text),
                },
            },
            Event::Fought { monster, fight, .. } => {
                let key = if fight.damage == 0 { "log.beat-free" } else { "log.beat" };
                (say!(self, key, name = self.name(monster), n = number(fight.damage)), color.text)
            }
            Event::Hurt { damage, .. } => (say!(self, "log.hurt", n = number(damage)), color.bad),
            Event::Got { item, count } => {
                (say!(self, "log.got", name = self.counted(item, count)), color.text)
            }
            Event::Spent { item, count } => {
                (say!(self, "log.spent", name = self.counted(item, count)), color.dim)
            }
            Event::Changed { stat: Stat::Exp | Stat::Level, .. } => return None,
            Event::Changed { stat, by } => (self.change_words(stat, by), self.change_color(stat, by)),
            Event::LevelledUp { level } => (say!(self, "log.level", n = level), color.accent),
            Event::Learned(skill) => (say!(self, "log.learned", name = self.name(skill)), color.magic),
            Event::Cast(skill) => (say!(self, "log.cast", name = self.name(skill)), color.magic),
            Event::Bought(offer) => (say!(self, "log.bought", name = self.offer_name(offer)), color.text),
            Event::Opened(entity) => match self.level.find_entity(entity)?.kind {
                EntityKind::Gate { .. } => (say!(self, "log.gate"), color.accent),
                EntityKind::Secret => (say!(self, "log.secret"), color.accent),
                _ => return None,
            },
            Event::Said { who, ref text } => {
                let text = self.texts.phrase(text);
                (
                    who.map_or_else(
                        || text.into(),
                        |who| say!(self, "log.said", name = self.name(who), text = text),
                    ),
                    color.dim,
                )
            }
            _ => return None,
        })
    }

    fn float(&self, event: &GameEvent) -> Option<(String, Rgb)> {
        match *event {
            GameEvent::Rule(
                Event::Fought { fight: Fight { damage, .. }, .. } | Event::Hurt { damage, .. },
            ) => (damage > 0).then(|| (short(-damage), self.color.bad)),
            GameEvent::Rule(Event::Cave(ref event)) => self.cave_float(event),
            GameEvent::Rule(Event::Changed { stat, by: by @ 1.. }) => {
                let is_plain = !matches!(stat, Stat::Exp | Stat::Level | Stat::MaxHp | Stat::MaxMp)
                    && self.status_words(stat, by).is_none();
                is_plain.then(|| (format!("+{}", short(by)), self.change_color(stat, by)))
            }
            _ => None,
        }
    }

    fn change_color(&self, stat: Stat, by: i64) -> Rgb {
        match stat {
            Stat::Poison | Stat::Weaken | Stat::Curse => {
                if by > 0 {
                    self.color.magic
                } else {
                    self.color.good
                }
            }
            _ if by < 0 => self.color.dim,
            Stat::Gold => self.color.gold,
            Stat::Mogu => self.color.warn,
            Stat::Mp | Stat::MaxMp => self.color.info,
            _ => self.color.good,
        }
    }
}

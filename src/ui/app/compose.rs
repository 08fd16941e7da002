//! Puts a frame together: the map or the title, the panels, the open page and the banner.

use super::{App, Mode};
use crate::content::Control;
use crate::grid::Pos;
use crate::rules::{self, Action, Hero, Pathfinder, Place, Refusal};
use crate::session::Advice;
use crate::ui::card::Card;
use crate::ui::cave;
use crate::ui::gfx::Point;
use crate::ui::hud::{self, Hud};
use crate::ui::intent::{Screen, rehearse};
use crate::ui::map::{self, Camera, Marks};
use crate::ui::pages::{self, Page, Pages, Paging};
use crate::ui::pen::{Frame, Pen};
use crate::ui::view::{View, say};

/// The cell being looked at, and what going there would do.
#[derive(Default)]
struct Focus {
    marks: Marks,
    subject: Option<(Pos, Card)>,
    prospect: Option<Hero>,
}

impl App {
    /// The texts that have no room in the present frame. A translator's test wants none.
    pub fn cut_texts(&mut self) -> &[String] {
        self.refresh();
        &self.frame.cut
    }

    /// The screen on top, as it prints for debugging, and how many places its cursor has.
    pub fn open_screen(&mut self) -> Option<(String, usize)> {
        self.refresh();
        Some((format!("{:?}", self.screens.last()?.screen), self.paging.count))
    }

    /// Makes the frame anew, if anything has changed.
    pub(super) fn refresh(&mut self) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        self.hotkeys.update(&self.playback.level, &self.playback.world);
        let page = self.top_page();
        let looked_at = if let Mode::Look(pos) = self.mode { Some(pos) } else { None };
        let (look, clock) = (&self.art.look, self.playback.clock);
        let half_life = if self.playback.fade.share(clock).is_some() { 0 } else { look.time.camera };
        let focus = Camera::focus(&self.playback, look.tile, looked_at);
        let locked = Camera::new(&self.view(), hud::map_window(&self.view()), focus);
        self.camera = self.follow.trail(locked, clock, half_life);
        self.outdoors.follow(&self.playback);
        let pointer = self.pointer.filter(|_| page.is_none());
        let mut pen = Pen { pointer, is_watched: self.is_watching(), ..Pen::new(self.view(), self.beat()) };
        if self.is_at_title() {
            pages::backdrop(&mut pen);
        } else if let Some(floor) = self.browsed_floor() {
            pen.frame = self.preview(floor);
        } else {
            self.draw_game(&mut pen);
            if let Some((teaching, words)) = self.teaching.filter(|_| page.is_none()).zip(self.lesson_words())
            {
                hud::lesson(
                    &mut pen,
                    &self.camera,
                    self.camera.hero_cell(&self.playback),
                    &words,
                    teaching.target,
                );
            }
        }
        pen.pointer = self.pointer;
        let mut room = hud::banner(
            &mut pen,
            self.session.data_errors(),
            self.session.read_only(),
            self.screens.is_empty(),
            self.failed_save.as_deref(),
            self.settings.trouble(),
        );
        let transport = self.transport();
        room.h -= transport.as_ref().map_or(0, |_| hud::Transport::area(&pen).h);
        let hero = self.camera.hero_cell(&self.playback).centre();
        let paging = page.zip(self.screens.last()).map(|(page, open)| match &open.screen {
            Screen::Field(field) => {
                Paging { caret: Some(pages::field::draw(&mut pen, room, field)), ..Paging::default() }
            }
            _ => pages::draw(&mut pen, room, self.camera.window, hero, &page, open.cursor),
        });
        transport.into_iter().for_each(|transport| transport.draw(&mut pen));
        if self.is_kept_waiting() {
            hud::please_wait(&mut pen);
        }
        let frame = pen.frame;
        (self.frame, self.paging, self.is_unpainted) = (frame, paging.unwrap_or_default(), true);
    }

    /// Closes any screen on top whose subject is gone.
    fn top_page(&mut self) -> Option<Page> {
        loop {
            let Self { session, log, language, playback, .. } = &*self;
            let faced = playback.world.at.pos.step(playback.facing);
            let pages = Pages {
                view: self.view(),
                session,
                log,
                language,
                settings: self.settings.get(),
                is_teaching: self.teaching.is_some(),
                faced,
            };
            match pages.page(&self.screens.last()?.screen) {
                None => self.screens.pop(),
                page => return page,
            };
        }
    }

    /// The floor that the cursor is on, while the list of floors is open.
    fn browsed_floor(&self) -> Option<u16> {
        let (open, view) = (self.screens.last().filter(|open| open.screen == Screen::Floors)?, self.view());
        view.visited().get(open.cursor).copied()
    }

    /// A visited floor as it would look on going there.
    fn preview(&self, floor: u16) -> Frame {
        let view = self.view();
        let (layout, tile) = (&view.level.layout, view.art.look.tile);
        let arrival = Place { floor, pos: layout.floor(floor).arrival };
        let there = self.playback.elsewhere(
            view.game,
            Pathfinder::new(view.level, view.world).landing(layout.number(floor)).unwrap_or(arrival),
        );
        let view = View { world: &there.world, ..view };
        let camera = Camera::new(&view, self.camera.window, Camera::focus(&there, tile, None));
        let mut pen = Pen::new(view, self.beat());
        map::draw(&mut pen, &there, &camera, &Marks::default(), &self.outdoors);
        hud::heading(&mut pen);
        pen.frame
    }

    fn draw_game(&self, pen: &mut Pen) {
        let (view, is_covered) = (pen.view, !self.screens.is_empty());
        let Focus { marks, subject, prospect } = if is_covered { Focus::default() } else { self.focus() };
        map::draw(pen, &self.playback, &self.camera, &marks, &self.outdoors);
        if self.mode == Mode::TileMap {
            pen.shade(self.camera.window, view.color.ink, 230);
        }
        self.chart().into_iter().for_each(|tile_map| cave::draw_chart(pen, &tile_map, &marks.path));
        let prompt = match self.mode {
            Mode::Walk => None,
            Mode::Explore => Some(say!(view, "cave.exploring")),
            Mode::TileMap => Some(say!(view, "cave.charting")),
            Mode::Look(_) => Some(say!(view, "hud.looking", key = pen.key_name(Control::Confirm))),
            Mode::Aim(tool) => Some(say!(view, "hud.aiming", name = view.tool_card(tool).title)),
        };
        let (log, clock, advice) = (&self.log, self.playback.clock, self.session.advice());
        hud::draw(
            pen,
            &Hud {
                log,
                hotkeys: &self.hotkeys,
                clock,
                camera: self.camera,
                subject,
                prospect,
                advice,
                reproven: self.reproven,
                prompt,
                is_covered,
            },
        );
    }

    /// The cell that the mouse means at a point: anywhere on a large picture or its label means what it shows.
    pub(super) fn cell_at(&self, point: Point) -> Option<Pos> {
        if let charted @ Some(_) = self.charted_at(point) {
            return charted;
        }
        let (view, pos) = (self.view(), self.camera.pos_at(point)?);
        if let Mode::Aim(_) = self.mode {
            return Some(pos);
        }
        hud::labelled_door(&view, &self.camera, point)
            .or_else(|| self.outdoors.villager_at(&self.playback, &self.camera, point))
            .or_else(|| map::pick(&view, &self.camera, point))
    }

    fn focus(&self) -> Focus {
        let (view, mut focus) = (self.view(), Focus::default());
        let (level, world) = (view.level, view.world);
        if let Some(&Advice::Winnable { next: Some(next), .. }) = self.session.advice() {
            focus.marks.advised = view.target_of(next);
            focus.marks.advised_path = focus
                .marks
                .advised
                .and_then(|pos| Pathfinder::new(level, world).path(pos).ok())
                .unwrap_or_default();
        }
        let pointed = match self.mode {
            Mode::Look(pos) => Some(pos),
            Mode::Explore => None,
            Mode::Walk | Mode::TileMap => self.pointer.and_then(|point| self.cell_at(point)),
            Mode::Aim(tool) => {
                focus.marks.targets = tool.targets(level, world).into_iter().map(|(_, pos)| pos).collect();
                focus.subject = Some((world.at.pos, view.tool_card(tool)));
                return focus;
            }
        };
        if let Some(pos) = pointed.filter(|_| level.mode.cave().is_some()) {
            // Trying the walk on a copy would give away what lies in wait.
            let path = rules::cave::path(level, world, pos);
            let is_charted = self.pointer.is_some_and(|point| self.charted_at(point).is_some());
            focus.subject = view.cave_card(pos).filter(|_| !is_charted).map(|card| (pos, card));
            focus.marks.cursor = Some((pos, path.is_ok()));
            focus.marks.path = path.ok().filter(|_| !self.playback.is_playing()).unwrap_or_default();
            return focus;
        }
        // With no cursor, the card is about what the hero faces.
        let faced = (!view.is_village() && !view.is_cave() && self.session.advice().is_none())
            .then(|| world.at.pos.step(self.playback.facing));
        let Some(pos) = pointed.or(faced) else { return focus };
        let mut card = view.cell_card(world.at.at(pos));
        if !self.playback.is_playing() && (pointed.is_some() || card.is_some()) {
            // On a large map, a way that is not close by is looked for only on a click.
            let is_far =
                view.is_village() && Pathfinder::new(level, world).short_path(pos) == Err(Refusal::NoPath);
            let tried = if is_far { Err(Refusal::NoPath) } else { rehearse(level, world, Action::Goto(pos)) };
            focus.marks.cursor = pointed.map(|pos| (pos, tried.is_ok()));
            match (tried, &mut card) {
                (Ok(after), _) => {
                    focus.marks.path = Pathfinder::new(level, world).path(pos).unwrap_or_default();
                    focus.prospect = Some(after.hero);
                }
                (Err(why @ (Refusal::Fatal { .. } | Refusal::Deadly { .. })), Some(card)) => {
                    card.text(view.refusal_words(why), view.color.bad);
                }
                _ => {}
            }
        }
        Focus { subject: card.map(|card| (pos, card)), ..focus }
    }
}

//! Builds each frame: the map or the title picture, the HUD, the banner and the open screen.

use super::inspection::{Inspection, inspect};
use super::parts::input_state::InputMode;
use super::presenter::Presenter;
use crate::content::Control;
use crate::grid::Pos;
use crate::rules::{Pathfinder, Place};
use crate::ui::describe::cards::item::tool_card;
use crate::ui::gfx::Point;
use crate::ui::scenes::camera::{Camera, CameraLag};
use crate::ui::scenes::hud::banner::draw_banner;
use crate::ui::scenes::hud::draw_hud;
use crate::ui::scenes::hud::layout::{Hud, bar_height, map_window};
use crate::ui::scenes::hud::lesson::draw_lesson;
use crate::ui::scenes::hud::replay_bar::draw_loading_notice;
use crate::ui::scenes::hud::tower::draw_floor_heading;
use crate::ui::scenes::hud::village::labelled_door;
use crate::ui::scenes::map::draw_map;
use crate::ui::scenes::map::marks::Marks;
use crate::ui::scenes::map::picking::pick_cell;
use crate::ui::scenes::map::tile_map::TileMapRenderer;
use crate::ui::scenes::minimap::{draw_minimap, minimap_camera, minimap_cell_at};
use crate::ui::scenes::title::draw_title_picture;
use crate::ui::screens::layout::{PageLayout, draw_page};
use crate::ui::screens::page::{Page, PageContext};
use crate::ui::screens::page_for;
use crate::ui::screens::text_field::draw_text_field;
use crate::ui::state::queries::visited_floors;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::intent::Screen;
use crate::ui::widgets::painter::{Frame, Painter};

/// The last frame built, with what input handling needs to know about its layout.
#[derive(Default)]
pub struct Renderer {
    pub frame: Frame,
    pub page_layout: PageLayout,
    pub camera: Camera,
    pub camera_lag: CameraLag,
    pub tile_map: TileMapRenderer,
    /// The frame has not been painted into pixels yet.
    pub is_unpainted: bool,
}

impl Renderer {
    /// Builds the frame again, if anything has changed.
    pub fn refresh(&mut self, presenter: &mut Presenter) {
        if !std::mem::take(&mut presenter.status.needs_redraw) {
            return;
        }
        presenter.hotkeys.update(&presenter.playback.level, &presenter.playback.world);
        let page = top_page(presenter);
        self.move_camera(presenter);
        self.tile_map.follow(&presenter.playback);

        let view = &presenter.view();
        let mut painter = Painter {
            pointer: presenter.input.pointer.filter(|_| page.is_none()),
            is_replay: presenter.script.is_active(),
            ..Painter::new(view, presenter.idle_frame())
        };
        if presenter.screens.is_at_title() {
            draw_title_picture(&mut painter);
        } else if let Some(floor) = selected_floor(presenter) {
            painter.frame = self.floor_preview(presenter, floor);
        } else {
            self.draw_game(&mut painter, presenter);
        }
        painter.pointer = presenter.input.pointer;
        self.page_layout = self.draw_overlays(&mut painter, presenter, page);
        (self.frame, self.is_unpainted) = (painter.frame, true);
    }

    /// The cell that the mouse points at.
    pub fn cell_at(&self, presenter: &Presenter, point: Point) -> Option<Pos> {
        let (view, mode, camera) = (&presenter.view(), presenter.input.mode, &self.camera);
        if let Some(pos) = self.minimap(presenter).and_then(|minimap| minimap_cell_at(view, &minimap, point))
        {
            return Some(pos);
        }
        let pos = camera.pos_at(point)?;
        if let InputMode::Aim(_) = mode {
            return Some(pos);
        }
        // Any part of a large picture, or of its label, stands for the cell of what it shows.
        labelled_door(view, camera, point)
            .or_else(|| self.tile_map.villager_at(&presenter.playback, camera, point))
            .or_else(|| pick_cell(view, camera, point))
    }

    fn minimap(&self, presenter: &Presenter) -> Option<Camera> {
        minimap_camera(&presenter.view(), self.camera.window, presenter.input.mode == InputMode::LargeMinimap)
    }

    fn move_camera(&mut self, presenter: &Presenter) {
        let (view, playback) = (&presenter.view(), &presenter.playback);
        let looked_at = if let InputMode::Look(pos) = presenter.input.mode { Some(pos) } else { None };
        let is_new_floor = playback.fade.progress(playback.clock).is_some();
        let half_life = if is_new_floor { 0 } else { view.art.interface.time.camera };
        let focus = Camera::focus(playback, view.art.interface.tile, looked_at);
        self.camera =
            self.camera_lag.trail(Camera::new(view, map_window(view), focus), playback.clock, half_life);
    }

    /// A visited floor as it would look if the hero went there.
    fn floor_preview(&self, presenter: &Presenter, floor: u16) -> Frame {
        let view = presenter.view();
        let layout = &view.level.layout;
        let arrival = Place { floor, pos: layout.floor(floor).arrival };
        let landing =
            Pathfinder::new(view.level, view.world).landing(layout.number(floor)).unwrap_or(arrival);
        let there = presenter.playback.with_hero_at(view.game, landing);
        let view = &View { world: &there.world, ..view };
        let camera =
            Camera::new(view, self.camera.window, Camera::focus(&there, view.art.interface.tile, None));
        let mut painter = Painter::new(view, presenter.idle_frame());
        draw_map(&mut painter, &there, &camera, &Marks::default(), &self.tile_map);
        draw_floor_heading(&mut painter);
        painter.frame
    }

    fn draw_game(&self, painter: &mut Painter, presenter: &Presenter) {
        let (view, playback, mode) = (painter.view, &presenter.playback, presenter.input.mode);
        let (is_covered, minimap) = (!presenter.screens.is_empty(), self.minimap(presenter));
        let Inspection { marks, card, preview_hero } = if is_covered {
            Inspection::default()
        } else {
            let pointer = presenter.input.pointer;
            let hovered = pointer.and_then(|point| self.cell_at(presenter, point));
            let is_on_minimap =
                minimap.zip(pointer).is_some_and(|(minimap, point)| minimap.pos_at(point).is_some());
            inspect(presenter, hovered, is_on_minimap)
        };
        draw_map(painter, playback, &self.camera, &marks, &self.tile_map);
        if mode == InputMode::LargeMinimap {
            painter.shade(self.camera.window, view.color.ink, 230);
        }
        if let Some(minimap) = minimap {
            draw_minimap(painter, &minimap, &marks.path);
        }
        let hud = Hud {
            log: &presenter.log,
            hotkeys: &presenter.hotkeys,
            clock: playback.clock,
            camera: self.camera,
            inspected: card,
            preview_hero,
            advice: presenter.session.advice(),
            par_after_reload: presenter.status.par_after_reload,
            prompt: mode_prompt(view, mode),
            is_covered,
        };
        draw_hud(painter, &hud);
        if let Some(lesson) = presenter.lesson.filter(|_| !is_covered)
            && let Some(text) = lesson.text(view)
        {
            draw_lesson(painter, &self.camera, self.camera.hero_cell(playback), &text, lesson.target);
        }
    }

    /// Draws the banner, the open screen, the replay bar and the loading notice.
    fn draw_overlays(&self, painter: &mut Painter, presenter: &Presenter, page: Option<Page>) -> PageLayout {
        let mut room = draw_banner(
            painter,
            presenter.session.data_errors(),
            presenter.session.read_only(),
            presenter.screens.is_empty(),
            presenter.status.save_error.as_deref(),
            presenter.preferences.file.error(),
        );
        let replay_bar = presenter.script.bar();
        if replay_bar.is_some() {
            room.h -= bar_height(painter.view);
        }
        let hero = self.camera.hero_cell(&presenter.playback).centre();
        let layout = page.zip(presenter.screens.top()).map(|(page, open)| match &open.screen {
            Screen::Field(field) => {
                PageLayout { caret: Some(draw_text_field(painter, room, field)), ..PageLayout::default() }
            }
            _ => draw_page(painter, room, self.camera.window, hero, &page, open.cursor),
        });
        if let Some(bar) = replay_bar {
            bar.draw(painter);
        }
        if presenter.loader.shows_notice(presenter.playback.clock) {
            draw_loading_notice(painter);
        }
        layout.unwrap_or_default()
    }
}

/// The page of the top screen. A screen whose subject no longer exists is closed first.
fn top_page(presenter: &mut Presenter) -> Option<Page> {
    loop {
        let context = PageContext {
            view: &presenter.view(),
            session: &presenter.session,
            log: &presenter.log,
            language: presenter.preferences.language,
            settings: presenter.preferences.settings(),
            has_lesson: presenter.lesson.is_some(),
            faced: presenter.playback.faced_cell(),
        };
        if let Some(page) = page_for(&context, presenter.screens.top_screen()?) {
            return Some(page);
        }
        presenter.screens.pop();
    }
}

/// The floor under the cursor, while the list of floors is open.
fn selected_floor(presenter: &Presenter) -> Option<u16> {
    let open = presenter.screens.top().filter(|open| open.screen == Screen::Floors)?;
    visited_floors(&presenter.view()).get(open.cursor).copied()
}

/// The instruction that replaces the buttons while the keys do something other than walk.
fn mode_prompt(view: &View, mode: InputMode) -> Option<String> {
    Some(match mode {
        InputMode::Walk => return None,
        InputMode::Explore => say!(view, "cave.exploring"),
        InputMode::LargeMinimap => say!(view, "cave.charting"),
        InputMode::Look(_) => say!(view, "hud.looking", key = view.prompt(Control::Confirm)),
        InputMode::Aim(tool) => say!(view, "hud.aiming", name = tool_card(view, tool).title),
    })
}

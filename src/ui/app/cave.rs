//! Playing a cave: the controls that differ there, and exploring a step at a time so that any key can stop it.

use super::{App, Mode};
use crate::content::Control;
use crate::game::{Command, Run};
use crate::grid::{Neighbours, Pos};
use crate::rules::{self, Action, CaveEvent};
use crate::ui::cave;
use crate::ui::gfx::Point;
use crate::ui::intent::{Screen, diagonal};
use crate::ui::map::Camera;
use crate::ui::view::say;

impl App {
    /// Obeys a control that does something else in a cave, and says whether it was one.
    pub(super) fn cave_control(&mut self, control: Control) -> bool {
        let (view, game) = (self.view(), self.session.game());
        let (floor, cave_state) = (view.level.layout.floor(0), view.world.cave.as_deref());
        let stairs = floor.exit.filter(|&pos| cave_state.is_none_or(|cave_state| cave_state.knows(pos)));
        if let Some([along, across]) = diagonal(control).filter(|_| view.has_diagonals()) {
            let to = view.world.at.pos.step(along).step(across);
            // As with any other step, walking into a wall explains itself.
            if rules::cave::is_ground(view.level, view.world, to) {
                self.playback.facing = across;
                self.attempt(Action::Goto(to));
            }
            return true;
        }
        match (control, stairs) {
            _ if !view.is_cave() => return false,
            (Control::FloorUp, _) if game.run().is_some_and(Run::is_at_haven) => self.open(Screen::Leave),
            (Control::FloorUp, _) => self.attempt(Action::Goto(floor.arrival)),
            (Control::FloorDown, Some(stairs)) => self.attempt(Action::Goto(stairs)),
            (Control::FloorDown, None) => self.complain(say!(view, "cave.no-stairs")),
            (Control::Hint, _) => self.attack(),
            (Control::Floors, _) if cave_state.is_none() => self.complain(say!(view, "cave.no-chart")),
            _ if cave_state.is_none() => return false,
            (Control::Confirm, _) => self.send(&Command::Wait),
            (Control::Floors, _) => self.mode = Mode::TileMap,
            (Control::Explore, _) => {
                self.mode = Mode::Explore;
                self.held.keys.clear();
                self.explore_on();
            }
            _ => return false,
        }
        true
    }

    /// One blow at the most pressing monster in view, or one step towards it. With no known way to one that is coming, a wait.
    fn attack(&mut self) {
        let view = self.view();
        let seen = view.creatures_in_view();
        let ways = seen.iter().map(|creature| rules::cave::path(view.level, view.world, creature.pos));
        match ways.reduce(Result::or) {
            None => self.complain(say!(view, "cave.none-to-attack")),
            Some(Err(_)) if seen.iter().any(|creature| creature.is_alert()) => self.send(&Command::Wait),
            Some(Err(why)) => self.complain(view.refusal_words(why)),
            Some(Ok(way)) => way.first().into_iter().for_each(|&pos| self.attempt(Action::Goto(pos))),
        }
    }

    /// Takes the next step of exploring, once the last has been shown.
    pub(super) fn explore_on(&mut self) {
        if self.mode != Mode::Explore || self.playback.is_playing() {
            return;
        }
        if self.session.game().level().mode.cave().is_some() {
            self.send(&Command::ExploreFor(1));
        } else {
            self.mode = Mode::Walk;
        }
    }

    pub(super) fn stop_exploring(&mut self) {
        self.mode = Mode::Walk;
        self.log.next_turn();
        self.note((say!(self.view(), "cave.interrupted"), self.art.look.color.dim));
    }

    /// Neither exploring nor a held key goes on into danger.
    pub(super) fn heed(&mut self, event: &CaveEvent) {
        if !matches!(event, CaveEvent::Seen(_)) {
            self.held.keys.clear();
        }
        if let CaveEvent::Stopped(stop) = *event {
            let (text, color) = self.view().stop_words(stop);
            self.log.add_once(text, color, self.playback.clock);
            self.halt();
        }
    }

    pub(super) fn chart(&self) -> Option<Camera> {
        cave::chart(&self.view(), self.camera.window, self.mode == Mode::TileMap)
    }

    /// The cell under a point of the chart.
    pub(super) fn charted_at(&self, point: Point) -> Option<Pos> {
        let (view, pos) = (self.view(), self.chart()?.pos_at(point)?);
        // Its cells are too small to hit exactly.
        let near = [pos].into_iter().chain(Neighbours::Eight.of(pos));
        let is_known = |pos| view.world.cave.as_ref().is_some_and(|cave_state| cave_state.knows(pos));
        let stairs =
            near.clone().find(|&near| view.level.layout.is_way_out(view.world.at.at(near)) && is_known(near));
        Some(
            stairs
                .or_else(|| {
                    near.clone()
                        .find(|&near| is_known(near) && rules::cave::is_ground(view.level, view.world, near))
                })
                .unwrap_or(pos),
        )
    }
}

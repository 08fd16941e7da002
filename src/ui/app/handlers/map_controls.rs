//! What each control does while no screen is open. This is where the keys of a tower, a cave and the village differ.

use super::actions::{
    ask_for_hint, attack_in_cave, attempt, choose_cell, interact, start_exploring, stop_exploring, use_tool,
};
use crate::content::Control;
use crate::game::{Command, Denial, Run};
use crate::grid::Dir;
use crate::rules::{Action, cave};
use crate::ui::app::parts::input_state::InputMode;
use crate::ui::app::presenter::Presenter;
use crate::ui::describe::words::refusals::denial_words;
use crate::ui::state::device::{diagonal, direction};
use crate::ui::state::location::Location;
use crate::ui::state::queries::{has_diagonals, known_exit};
use crate::ui::state::tool::SLOTS;
use crate::ui::state::view::say;
use crate::ui::widgets::intent::Screen;

pub fn map_control(presenter: &mut Presenter, control: Control) {
    match (presenter.input.mode, direction(control)) {
        (InputMode::LargeMinimap, None)
            if matches!(control, Control::Menu | Control::Floors | Control::Confirm) =>
        {
            presenter.input.mode = InputMode::Walk
        }
        (InputMode::Explore, _) => stop_exploring(presenter),
        (InputMode::Walk | InputMode::LargeMinimap, Some(dir)) => {
            presenter.playback.facing = dir;
            attempt(presenter, Action::Move(dir));
        }
        (InputMode::Look(pos), Some(dir)) => {
            let next = presenter.playback.world.at.at(pos.step(dir));
            if presenter.playback.level.layout.contains(next) {
                presenter.input.mode = InputMode::Look(next.pos);
            }
        }
        (InputMode::Aim(tool), Some(dir)) => {
            presenter.input.mode = InputMode::Walk;
            presenter.send(&tool.action(Some(dir)).into());
        }
        (InputMode::Look(pos), None) if control == Control::Confirm => choose_cell(presenter, pos),
        (InputMode::Look(_) | InputMode::Aim(_), None)
            if matches!(control, Control::Menu | Control::Look) =>
        {
            presenter.input.mode = InputMode::Walk
        }
        (_, None) => {
            presenter.input.mode = InputMode::Walk;
            presenter.dismiss_lesson_about(control);
            match (diagonal(control), presenter.view().location) {
                (Some(dirs), _) => step_diagonally(presenter, dirs),
                (None, Location::Tower) => tower_control(presenter, control),
                (None, Location::CaveLevel) => cave_level_control(presenter, control),
                (None, Location::CaveCamp) => cave_control(presenter, control),
                (None, Location::Village) => village_control(presenter, control),
            }
        }
    }
}

fn step_diagonally(presenter: &mut Presenter, [vertical, horizontal]: [Dir; 2]) {
    let view = &presenter.view();
    let to = view.world.at.pos.step(vertical).step(horizontal);
    if !has_diagonals(view) {
        presenter.refuse(say!(view, "refuse.no-diagonal"));
    } else if cave::is_ground(view.level, view.world, to) {
        presenter.playback.facing = horizontal;
        attempt(presenter, Action::Goto(to));
    }
}

/// The controls that work everywhere. The others need a run.
fn village_control(presenter: &mut Presenter, control: Control) {
    match control {
        Control::Menu => presenter.open(Screen::Menu),
        Control::Bag => presenter.open(Screen::Bag),
        Control::Help => presenter.open(Screen::Help),
        Control::Messages => presenter.open(Screen::Messages),
        Control::Look => presenter.input.mode = InputMode::Look(presenter.playback.world.at.pos),
        Control::Confirm => interact(presenter),
        _ => presenter.refuse(denial_words(&presenter.view(), &Denial::NotInTower)),
    }
}

fn tower_control(presenter: &mut Presenter, control: Control) {
    let view = &presenter.view();
    let floor = view.level.layout.number(view.world.at.floor);
    if let Some(slot) = SLOTS.into_iter().position(|slot| slot == control) {
        return match presenter.hotkeys.tool(slot) {
            Some(tool) => use_tool(presenter, tool),
            None => presenter.refuse(say!(view, "refuse.empty-slot")),
        };
    }
    match control {
        Control::Book => presenter.open(Screen::Book),
        Control::Floors => presenter.open(Screen::Floors),
        Control::FloorUp => attempt(presenter, Action::Floor(floor.saturating_add(1))),
        Control::FloorDown => attempt(presenter, Action::Floor(floor.saturating_sub(1))),
        Control::Hint => ask_for_hint(presenter),
        Control::Explore => presenter.send(&Command::Explore),
        Control::Undo => presenter.send(&Command::Undo),
        Control::Redo => presenter.send(&Command::Redo),
        Control::Restart => presenter.send(&Command::Restart),
        _ => village_control(presenter, control),
    }
}

/// The controls that a cave's camps and levels share.
fn cave_control(presenter: &mut Presenter, control: Control) {
    let view = &presenter.view();
    match control {
        Control::FloorUp if view.game.run().is_some_and(Run::can_leave_with_haul) => {
            presenter.open(Screen::Leave)
        }
        Control::FloorUp => attempt(presenter, Action::Goto(view.level.layout.floor(0).arrival)),
        Control::FloorDown => match known_exit(view) {
            Some(stairs) => attempt(presenter, Action::Goto(stairs)),
            None => presenter.refuse(say!(view, "cave.no-stairs")),
        },
        Control::Hint => attack_in_cave(presenter),
        Control::Floors => presenter.refuse(say!(view, "cave.no-chart")),
        _ => tower_control(presenter, control),
    }
}

fn cave_level_control(presenter: &mut Presenter, control: Control) {
    match control {
        Control::Confirm => presenter.send(&Command::Wait),
        Control::Floors => presenter.input.mode = InputMode::LargeMinimap,
        Control::Explore => start_exploring(presenter),
        _ => cave_control(presenter, control),
    }
}

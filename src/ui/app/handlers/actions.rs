//! The hero's actions on the map. Those that cannot be taken back ask first.

use crate::game::Command;
use crate::grid::Pos;
use crate::rules::{self, Action, Event, Mode, Outcome, Role, cave};
use crate::session::Advice;
use crate::ui::app::parts::input_state::InputMode;
use crate::ui::app::presenter::Presenter;
use crate::ui::describe::words::refusals::refusal_words;
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::monsters_in_view;
use crate::ui::state::tool::Tool;
use crate::ui::state::view::say;
use crate::ui::widgets::intent::Screen;

/// Sends an action, or opens a screen to confirm it if it takes one item of several or leaves the segment.
pub fn attempt(presenter: &mut Presenter, action: Action) {
    let (level, mut after, mut events) =
        (&presenter.playback.level, presenter.playback.world.clone(), Vec::new());
    let is_allowed = rules::act(level, &mut after, action, Some(&mut events)).is_ok();
    let chosen = events.iter().find_map(|event| match *event {
        Event::PickedUp(entity) if matches!(level.role(entity), Role::Item { one_of: true, .. }) => {
            Some(entity)
        }
        _ => None,
    });
    let departs =
        after.outcome.is_some_and(|outcome| outcome != Outcome::Lost) && level.layout.is_way_out(after.at);
    match chosen {
        Some(entity) if is_allowed => presenter.open(Screen::OneOf(entity)),
        _ if is_allowed && departs => presenter.open(Screen::Depart(action)),
        _ => presenter.send(&action.into()),
    }
}

/// Walks to a cell, or uses the tool that is being aimed on it.
pub fn choose_cell(presenter: &mut Presenter, pos: Pos) {
    let InputMode::Aim(tool) = std::mem::take(&mut presenter.input.mode) else {
        return attempt(presenter, Action::Goto(pos));
    };
    let targets = tool.targets(&presenter.playback.level, &presenter.playback.world);
    if let Some((dir, _)) = targets.into_iter().find(|&(_, target)| target == pos) {
        presenter.send(&tool.action(Some(dir)).into());
    }
}

/// A tool that acts on a cell is always aimed first, so that the player sees which cell.
pub fn use_tool(presenter: &mut Presenter, tool: Tool) {
    presenter.screens.clear();
    let (level, world) = (&presenter.playback.level, &presenter.playback.world);
    if tool.refusal(level, world).is_some() || tool.targets(level, world).is_empty() {
        presenter.send(&tool.action(None).into());
    } else {
        presenter.input.mode = InputMode::Aim(tool);
    }
}

/// The Confirm key on the map: follows a hint, talks to whoever the hero faces, or closes a lesson.
pub fn interact(presenter: &mut Presenter) {
    let Playback { level, world, facing, .. } = &presenter.playback;
    let can_talk = |entity| matches!(level.role(entity), Role::Npc(_) | Role::Shop(_) | Role::Tower(_));
    let faces_someone = level.entities_at(world, world.at.at(presenter.playback.faced_cell())).any(can_talk);
    match presenter.session.advice() {
        Some(&Advice::Winnable { next: Some(next), .. }) => attempt(presenter, next),
        _ if world.asking.is_some() => presenter.reopen_question(),
        _ if faces_someone => attempt(presenter, Action::Move(*facing)),
        _ => presenter.dismiss_lesson(),
    }
}

/// In a run for a medal, the first press only says whether the tower can still be won. The second asks
/// whether to give up the medal for the next step.
pub fn ask_for_hint(presenter: &mut Presenter) {
    let is_for_medal = presenter.session.game().run().is_some_and(|run| run.is_for_medal() && !run.practice);
    match presenter.session.advice() {
        _ if !is_for_medal => presenter.send(&Command::Hint),
        Some(Advice::Winnable { .. }) => presenter.open(Screen::TakeHint),
        _ => presenter.session.ask_verdict(),
    }
}

/// Attacks the most urgent monster in view, or steps towards it. If there is no known path to a monster
/// that is approaching, the hero waits for it.
pub fn attack_in_cave(presenter: &mut Presenter) {
    let view = &presenter.view();
    let monsters = monsters_in_view(view);
    let paths = monsters.iter().map(|monster| cave::path(view.level, view.world, monster.pos));
    match paths.reduce(Result::or) {
        None => presenter.refuse(say!(view, "cave.none-to-attack")),
        Some(Err(_)) if monsters.iter().any(|monster| monster.is_alert()) => presenter.send(&Command::Wait),
        Some(Err(why)) => presenter.refuse(refusal_words(view, why)),
        Some(Ok(path)) => {
            if let Some(&pos) = path.first() {
                attempt(presenter, Action::Goto(pos));
            }
        }
    }
}

/// A cave is explored one step at a time, so that any key can stop it.
pub fn start_exploring(presenter: &mut Presenter) {
    presenter.input.mode = InputMode::Explore;
    presenter.input.held_keys.clear();
    continue_exploring(presenter);
}

/// Takes the next step of exploring, once the last has been shown.
pub fn continue_exploring(presenter: &mut Presenter) {
    if presenter.input.mode != InputMode::Explore || presenter.playback.is_playing() {
        return;
    }
    match presenter.session.game().level().mode {
        Mode::Cave(_) => presenter.send(&Command::ExploreFor(1)),
        Mode::Tower | Mode::Village(_) => presenter.input.mode = InputMode::Walk,
    }
}

pub fn stop_exploring(presenter: &mut Presenter) {
    presenter.input.mode = InputMode::Walk;
    presenter.log.next_turn();
    let view = &presenter.view();
    presenter.add_message((say!(view, "cave.interrupted"), view.color.dim));
}

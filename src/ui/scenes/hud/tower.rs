//! The tower screen: the hero at the left, the floor's name and strip in the middle, the card and log at the right.

use super::buttons::draw_buttons;
use super::hero::draw_hero_panels;
use super::layout::{BAR, GAP, HEADER, Hud, SIDE, STRIP, map_window};
use crate::content::Control;
use crate::rules::Action;
use crate::ui::describe::cards::run::{advice_card, floor_card, run_card};
use crate::ui::describe::words::places::place_name;
use crate::ui::gfx::{LINE, Rect};
use crate::ui::state::queries::as_boss;
use crate::ui::widgets::card_panel::draw_card;
use crate::ui::widgets::intent::Intent;
use crate::ui::widgets::painter::Painter;

/// The card is at least this tall, and grows over the log when it has more to say.
const CARD: i32 = 151;

pub fn draw_tower_hud(painter: &mut Painter, hud: &Hud) {
    let mut area = painter.screen().inset(GAP, 0);
    area.cut_top(GAP);
    let (bar, left, right) = (area.cut_bottom(BAR), area.cut_left(SIDE), area.cut_right(SIDE));
    draw_floor_heading(painter);
    draw_hero_panels(painter, left, hud.preview_hero.as_ref(), hud.hotkeys);
    card_and_log(painter, right, hud);

    let history = painter.view.game.run().map(|run| &run.history);
    let mut wanted =
        vec![(Control::Explore, true), (Control::Undo, history.is_some_and(|history| history.can_undo()))];
    wanted.extend(history.filter(|history| history.can_redo()).map(|_| (Control::Redo, true)));
    wanted.extend(
        [Control::Book, Control::Floors, Control::Bag, Control::Hint, Control::Menu]
            .map(|control| (control, true)),
    );
    draw_buttons(painter, bar.inset(2, 0), hud, &wanted);
}

/// The floor's name over the map, and the strip of floors under it.
pub fn draw_floor_heading(painter: &mut Painter) {
    let map = map_window(painter.view);
    painter.centre(
        Rect { y: GAP, h: HEADER - 2, ..map },
        &place_name(painter.view),
        painter.view.color.accent,
    );
    floor_strip(painter, Rect { y: map.bottom(), h: STRIP, ..map });
}

fn card_and_log(painter: &mut Painter, mut area: Rect, hud: &Hud) {
    let view = painter.view;
    let inspected = painter.tooltip.take().or_else(|| hud.inspected.as_ref().map(|(_, card)| card.clone()));
    let card = inspected.unwrap_or_else(|| match hud.advice {
        Some(advice) => advice_card(view, advice, |control| view.prompt(control)),
        None => run_card(view, hud.par_after_reload),
    });
    let height = card.panel_height(&view.art.font, area.w).max(CARD);
    if height + GAP + 2 * LINE > area.h {
        return draw_card(painter, area, &card);
    }
    draw_card(painter, area.cut_top(height), &card);
    area.cut_top(GAP - 1);
    painter.clickable(area, Intent::Control(Control::Messages));
    let inside = painter.panel(area);
    let mut lines = Vec::new();
    let room = (inside.h / LINE) as usize;
    for message in hud.log.newest_first() {
        let color = if hud.log.is_latest(message) { message.color } else { view.color.faint };
        let mut parts = view.art.font.wrap(&message.text, inside.w + 2);
        // Only the newest message may be cut short.
        if !lines.is_empty() && lines.len() + parts.len() > room {
            break;
        }
        parts.truncate(room);
        lines.extend(parts.into_iter().rev().map(|part| (part, color)));
    }
    for (row, (text, color)) in (0..).zip(lines.into_iter().rev()) {
        painter.text(inside.corner().by(0, row * LINE + 1), text, color);
    }
}

/// One block for each floor of the segment. A click goes to a visited one.
fn floor_strip(painter: &mut Painter, area: Rect) {
    let (view, color) = (painter.view, painter.view.color);
    let count = i32::from(view.level.layout.last()) + 1;
    for index in (0..=view.level.layout.last()).filter(|_| count > 1) {
        let edge = |index: i32| area.x + (area.w + 2) * index / count;
        let (left, right) = (edge(index.into()), edge(i32::from(index) + 1));
        let block = Rect::new(left, area.y, (right - left - 2).max(1), area.h);
        let (number, visited) = (view.level.layout.number(index), view.world.visited.contains(index.into()));
        let is_over = visited && painter.clickable(block, Intent::Send(Action::Floor(number).into()));
        let is_boss = |entity| as_boss(view, entity).is_some();
        let (tone, alpha) = match () {
            () if index == view.world.at.floor || is_over => (color.gold, u8::MAX),
            () if view.level.entities_on(view.world, index).any(is_boss) => (color.health, 170),
            () if visited => (color.gold, 120),
            () => (color.raised, u8::MAX),
        };
        painter.shade(block.centred(block.w, 4), tone, alpha);
        if visited {
            painter.tooltip_over(block, |view| floor_card(view, index));
        }
    }
}

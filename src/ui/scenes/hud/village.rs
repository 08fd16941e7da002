//! The village's HUD: a bar of gauges and buttons, signs on the towers, recent messages, and a card by the cursor.

use super::buttons::draw_buttons;
use super::gauges::draw_gauges;
use super::layout::{GAP, Hud, SIDE, VILLAGE_BAR};
use crate::content::Control;
use crate::grid::Pos;
use crate::rules::{EntityId, Role};
use crate::ui::gfx::{Draw, LINE, Picture, Point, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::location::Location;
use crate::ui::state::queries::is_suggested_tower;
use crate::ui::state::view::{View, say};
use crate::ui::widgets::card::PAD;
use crate::ui::widgets::card_panel::draw_card;
use crate::ui::widgets::painter::Painter;

const MESSAGES: usize = 4;

pub fn draw_village_hud(painter: &mut Painter, hud: &Hud) {
    let view = painter.view;
    painter.draw(Draw::Clip(hud.camera.window));
    for entity in view.level.entities_on(view.world, view.world.at.floor) {
        sign(painter, hud, entity);
    }
    painter.draw(Draw::Clip(painter.screen()));
    let mut bar = painter.screen().cut_bottom(VILLAGE_BAR);
    painter.fill(bar.cut_top(1), view.color.edge);
    bar = bar.inset(2 * GAP, 0);
    draw_gauges(painter, &mut bar);
    draw_buttons(
        painter,
        bar,
        hud,
        &[Control::Bag, Control::Look, Control::Help, Control::Menu].map(|control| (control, true)),
    );

    draw_recent_messages(painter, hud, hud.camera.window.inset(GAP, GAP));
    card_by_cursor(painter, hud);
    if let Some(card) = painter.tooltip.take() {
        let (mut corner, width) = (hud.camera.window.inset(GAP, GAP), SIDE + SIDE / 2);
        draw_card(
            painter,
            corner.cut_bottom(card.panel_height(&view.art.font, width)).cut_right(width),
            &card,
        );
    }
}

fn card_by_cursor(painter: &mut Painter, hud: &Hud) {
    let (view, window) = (painter.view, hud.camera.window);
    if let Some((pos, card)) = hud.inspected.as_ref().filter(|_| !hud.is_covered) {
        let (cell, width) = (hud.camera.cell(*pos), SIDE + 4 * GAP);
        let x = if cell.x > window.centre().x { cell.x - width - cell.w } else { cell.right() + cell.w };
        let area =
            Rect::new(x, cell.y - cell.h, width, card.panel_height(&view.art.font, width).min(window.h));
        draw_card(painter, area.kept_in(window), card);
    }
}

/// Over a tower's door: its medal, its lock, or for a new player a pointer to the first tower.
fn sign(painter: &mut Painter, hud: &Hud, entity: EntityId) {
    let view = painter.view;
    let Role::Tower(tower) = *view.level.role(entity) else { return };
    let door = hud.camera.cell(view.level.place_of(view.world, entity).pos);
    let (top, best) = (door.foot().by(0, -door.h - 2), view.game.profile().best.get(&tower));
    if let Some(medal) = best.and_then(|best| best.medal) {
        painter.draw(Draw::Sprite(Picture::new(view.medal(medal), top)));
    } else if let Some(lock) = view.game.lock(tower).and_then(|_| view.data.home()?.lock_sprite) {
        painter.draw(Draw::Sprite(Picture::new(lock, door.foot())));
    } else if is_suggested_tower(view, tower) {
        painter.draw(Draw::Sprite(painter.picture(view.art.interface.icon.pointer, top)));
    }
    if let Some((label, words)) = start_label(view, &hud.camera, entity) {
        painter.bordered_box(label, view.color.panel, view.color.accent);
        painter.centre(label, &words, view.color.accent);
    }
}

/// The area and the text of the "Start here" label, if this tower has it. It is above the door, unless the hero stands
/// there.
fn start_label(view: &View, camera: &Camera, entity: EntityId) -> Option<(Rect, String)> {
    let Role::Tower(tower) = *view.level.role(entity) else { return None };
    if !is_suggested_tower(view, tower) || view.game.lock(tower).is_some() {
        return None;
    }
    let (door, words) =
        (camera.cell(view.level.place_of(view.world, entity).pos), say!(view, "door.start-here"));
    let size = Point::new(view.art.font.width(&words) + PAD + 2, LINE + 3);
    let above = Rect::standing(door.foot().by(0, -door.h - 14), size);
    let below = Rect { y: door.bottom() + 2, ..above };
    Some((if above.overlaps(camera.cell(view.world.at.pos)) { below } else { above }, words))
}

/// The door whose label is under a point.
pub fn labelled_door(view: &View, camera: &Camera, point: Point) -> Option<Pos> {
    let mut entities = view
        .level
        .entities_on(view.world, view.world.at.floor)
        .filter(|_| view.location == Location::Village);
    let door = entities
        .find(|&entity| start_label(view, camera, entity).is_some_and(|(label, _)| label.contains(point)))?;
    Some(view.level.place_of(view.world, door).pos)
}

/// Draws the recent messages upwards from the bottom of an area.
pub fn draw_recent_messages(painter: &mut Painter, hud: &Hud, mut area: Rect) {
    let view = painter.view;
    let fresh = hud
        .log
        .newest_first()
        .take_while(|message| hud.clock < message.at + u64::from(view.art.interface.time.read));
    for message in fresh.take(MESSAGES).filter(|_| !hud.is_covered) {
        for line in view.art.font.wrap(&message.text, area.w - PAD).into_iter().take(MESSAGES).rev() {
            let row = Rect { w: painter.width(line) + PAD, ..area.cut_bottom(LINE + 1) };
            painter.shade(row, view.color.ink, 215);
            painter.centre(row, line, message.color);
        }
    }
}

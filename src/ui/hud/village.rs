//! Round the village: a bar with the purse, signs on the towers, passing messages and a card by the cursor.

use super::{GAP, Hud, SIDE, VILLAGE_BAR, buttons, purse};
use crate::content::Control;
use crate::grid::Pos;
use crate::rules::{EntityId, Role};
use crate::ui::gfx::{Draw, LINE, Picture, Point, Rect};
use crate::ui::map::Camera;
use crate::ui::pen::{PAD, Pen};
use crate::ui::view::{View, say};

const MESSAGES: usize = 4;

pub fn draw(pen: &mut Pen, hud: &Hud) {
    let view = pen.view;
    pen.draw(Draw::Clip(hud.camera.window));
    view.level.entities_on(view.world, view.world.at.floor).for_each(|entity| sign(pen, hud, entity));
    pen.draw(Draw::Clip(pen.screen()));
    let mut bar = pen.screen().cut_bottom(VILLAGE_BAR);
    pen.fill(bar.cut_top(1), view.color.edge);
    bar = bar.inset(2 * GAP, 0);
    purse::draw(pen, &mut bar);
    buttons(
        pen,
        bar,
        hud,
        &[Control::Bag, Control::Look, Control::Help, Control::Menu].map(|control| (control, true)),
    );

    messages(pen, hud, hud.camera.window.inset(GAP, GAP));
    card_by_cursor(pen, hud);
    if let Some(card) = pen.tip.take() {
        let (mut corner, width) = (hud.camera.window.inset(GAP, GAP), SIDE + SIDE / 2);
        pen.card(corner.cut_bottom(card.panel_height(&view.art.font, width)).cut_right(width), &card);
    }
}

fn card_by_cursor(pen: &mut Pen, hud: &Hud) {
    let (view, window) = (pen.view, hud.camera.window);
    if let Some((pos, card)) = hud.subject.as_ref().filter(|_| !hud.is_covered) {
        let (cell, width) = (hud.camera.cell(*pos), SIDE + 4 * GAP);
        let x = if cell.x > window.centre().x { cell.x - width - cell.w } else { cell.right() + cell.w };
        let area =
            Rect::new(x, cell.y - cell.h, width, card.panel_height(&view.art.font, width).min(window.h));
        pen.card(area.kept_in(window), card);
    }
}

/// Over a tower's door: its medal, its lock, or for a new player a pointer to the first tower.
fn sign(pen: &mut Pen, hud: &Hud, entity: EntityId) {
    let view = pen.view;
    let Role::Tower(tower) = *view.level.role(entity) else { return };
    let door = hud.camera.cell(view.level.entity(entity).place.pos);
    let (top, best) = (door.foot().by(0, -door.h - 2), view.game.profile().best.get(&tower));
    if let Some(medal) = best.and_then(|best| best.medal) {
        pen.draw(Draw::Sprite(Picture::new(view.medal(medal), top)));
    } else if let Some(lock) = view.game.lock(tower).and_then(|_| view.data.home()?.lock_sprite) {
        pen.draw(Draw::Sprite(Picture::new(lock, door.foot())));
    } else if view.is_suggested(tower) {
        pen.draw(Draw::Sprite(pen.picture(view.art.look.icon.pointer, top)));
    }
    if let Some((label, words)) = start_label(&view, &hud.camera, entity) {
        pen.framed(label, view.color.panel, view.color.accent);
        pen.centre(label, &words, view.color.accent);
    }
}

/// The place and the words of "Start here", if an entity is the tower that has it. It is over the door, unless the hero is there.
fn start_label(view: &View, camera: &Camera, entity: EntityId) -> Option<(Rect, String)> {
    let Role::Tower(tower) = *view.level.role(entity) else { return None };
    if !view.is_suggested(tower) || view.game.lock(tower).is_some() {
        return None;
    }
    let (door, words) = (camera.cell(view.level.entity(entity).place.pos), say!(view, "door.start-here"));
    let size = Point::new(view.art.font.width(&words) + PAD + 2, LINE + 3);
    let above = Rect::standing(door.foot().by(0, -door.h - 14), size);
    let below = Rect { y: door.bottom() + 2, ..above };
    Some((if above.overlaps(camera.cell(view.world.at.pos)) { below } else { above }, words))
}

/// The door whose label is under a point.
pub fn labelled_door(view: &View, camera: &Camera, point: Point) -> Option<Pos> {
    let mut entities = view.level.entities_on(view.world, view.world.at.floor).filter(|_| view.is_village());
    let door = entities
        .find(|&entity| start_label(view, camera, entity).is_some_and(|(label, _)| label.contains(point)))?;
    Some(view.level.entity(door).place.pos)
}

/// The latest messages, for a while, up from the bottom of an area.
pub fn messages(pen: &mut Pen, hud: &Hud, mut area: Rect) {
    let view = pen.view;
    let fresh = hud
        .log
        .newest_first()
        .take_while(|message| hud.clock < message.at + u64::from(view.art.look.time.read));
    for message in fresh.take(MESSAGES).filter(|_| !hud.is_covered) {
        for line in view.art.font.wrap(&message.text, area.w - PAD).into_iter().take(MESSAGES).rev() {
            let row = Rect { w: pen.width(line) + PAD, ..area.cut_bottom(LINE + 1) };
            pen.shade(row, view.color.ink, 215);
            pen.centre(row, line, message.color);
        }
    }
}

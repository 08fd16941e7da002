//! The tower screen: the hero at the left, the floor's name and strip in the middle, the card and log at the right.

use super::{BAR, GAP, HEADER, Hud, SIDE, STRIP, buttons, hero, map_window};
use crate::content::Control;
use crate::rules::{Action, FloorSource, Role};
use crate::ui::card::Card;
use crate::ui::gfx::{LINE, Rect};
use crate::ui::intent::Intent;
use crate::ui::pen::Pen;
use crate::ui::view::{View, say};

/// The card is at least this tall, and grows over the log when it has more to say.
const CARD: i32 = 151;

pub fn draw(pen: &mut Pen, hud: &Hud) {
    let mut area = pen.screen().inset(GAP, 0);
    area.cut_top(GAP);
    let (bar, left, right) = (area.cut_bottom(BAR), area.cut_left(SIDE), area.cut_right(SIDE));
    heading(pen);
    hero::draw(pen, left, hud.prospect.as_ref(), hud.hotkeys);
    card_and_log(pen, right, hud);

    let history = pen.view.game.run().map(|run| &run.history);
    let mut wanted =
        vec![(Control::Explore, true), (Control::Undo, history.is_some_and(|history| history.can_undo()))];
    wanted.extend(history.filter(|history| history.can_redo()).map(|_| (Control::Redo, true)));
    wanted.extend(
        [Control::Book, Control::Floors, Control::Bag, Control::Hint, Control::Menu]
            .map(|control| (control, true)),
    );
    buttons(pen, bar.inset(2, 0), hud, &wanted);
}

/// The floor's name over the map, and the strip of floors under it.
pub fn heading(pen: &mut Pen) {
    let map = map_window(&pen.view);
    pen.centre(Rect { y: GAP, h: HEADER - 2, ..map }, &pen.view.place_name(), pen.view.color.accent);
    floor_strip(pen, Rect { y: map.bottom(), h: STRIP, ..map });
}

fn card_and_log(pen: &mut Pen, mut area: Rect, hud: &Hud) {
    let view = pen.view;
    let subject = pen.tip.take().or_else(|| hud.subject.as_ref().map(|(_, card)| card.clone()));
    let card = subject.unwrap_or_else(|| match hud.advice {
        Some(advice) => view.advice_card(advice, |control| pen.key_name(control)),
        None => view.run_card(hud.reproven),
    });
    let height = card.panel_height(&view.art.font, area.w).max(CARD);
    if height + GAP + 2 * LINE > area.h {
        return pen.card(area, &card);
    }
    pen.card(area.cut_top(height), &card);
    area.cut_top(GAP - 1);
    pen.spot(area, Intent::Control(Control::Messages));
    let inside = pen.panel(area);
    let mut lines = Vec::new();
    let room = (inside.h / LINE) as usize;
    for message in hud.log.newest_first() {
        let color = if hud.log.is_latest(message) { message.color } else { view.color.faint };
        let mut parts = view.art.font.wrap(&message.text, inside.w + 2);
        // Only the latest news is worth showing in part.
        if !lines.is_empty() && lines.len() + parts.len() > room {
            break;
        }
        parts.truncate(room);
        lines.extend(parts.into_iter().rev().map(|part| (part, color)));
    }
    for (row, (text, color)) in (0..).zip(lines.into_iter().rev()) {
        pen.text(inside.corner().by(0, row * LINE + 1), text, color);
    }
}

/// One block for each floor of the segment. A click goes to a visited one.
fn floor_strip(pen: &mut Pen, area: Rect) {
    let (view, color) = (pen.view, pen.view.color);
    let count = i32::from(view.level.layout.last()) + 1;
    for index in (0..=view.level.layout.last()).filter(|_| count > 1) {
        let edge = |index: i32| area.x + (area.w + 2) * index / count;
        let (left, right) = (edge(index.into()), edge(i32::from(index) + 1));
        let block = Rect::new(left, area.y, (right - left - 2).max(1), area.h);
        let (number, visited) = (view.level.layout.number(index), view.world.visited.contains(index.into()));
        let is_over = visited && pen.spot(block, Intent::Send(Action::Floor(number).into()));
        let is_boss = |entity| view.as_boss(entity).is_some();
        let (tone, alpha) = match () {
            () if index == view.world.at.floor || is_over => (color.gold, u8::MAX),
            () if view.level.entities_on(view.world, index).any(is_boss) => (color.health, 170),
            () if visited => (color.gold, 120),
            () => (color.raised, u8::MAX),
        };
        pen.shade(block.centred(block.w, 4), tone, alpha);
        if visited {
            pen.explain(block, |view| view.floor_card(index));
        }
    }
}

impl View<'_> {
    /// "Moss Tower, floor 7 / 30".
    fn place_name(&self) -> String {
        let (layout, floor) = (&self.level.layout, self.level.layout.number(self.world.at.floor));
        let own = || self.floor_title(self.world.at.floor).unwrap_or_default();
        let Some(tower) = layout.tower else {
            return match layout.floor(0).source {
                FloorSource::Template(id) if own().is_empty() => id.to_string(),
                _ => own().into(),
            };
        };
        let name = self.name(tower);
        match self.data.get(tower).and_then(|tower| tower.top()) {
            _ if layout.cloud => say!(self, "hud.cloud", name = name, place = own()),
            Some(top) => say!(self, "hud.floor-of", name = name, n = floor, top = top),
            None => say!(self, "hud.floor", name = name, n = floor),
        }
    }

    /// The name that a floor's template or map gives it.
    pub fn floor_title(&self, floor: u16) -> Option<&str> {
        let name = match self.level.layout.floor(floor).source {
            FloorSource::Template(id) => &self.data.get(id)?.name,
            FloorSource::Map(id) => &self.data.get(id)?.name,
            FloorSource::Cave(_) => &None,
        };
        Some(self.texts.phrase(name.as_ref()?))
    }

    /// What is left on a floor.
    pub fn floor_card(&self, floor: u16) -> Card {
        let mut card = Card::new(None, say!(self, "floors.floor", n = self.level.layout.number(floor)));
        card.note = self.floor_title(floor).map(|title| (title.into(), self.color.dim));
        let (mut monsters, mut items) = (0, std::collections::BTreeMap::new());
        for entity in self.level.entities_on(self.world, floor) {
            match *self.level.role(entity) {
                Role::Monster(_) => monsters += 1,
                Role::Item { item, .. } => *items.entry(item).or_insert(0) += 1,
                Role::Npc(npc) => card.text(self.name(npc), self.color.info),
                Role::Shop(shop) => card.text(self.name(shop), self.color.info),
                _ => {}
            }
        }
        card.pair(say!(self, "floors.monsters"), monsters.to_string(), self.color.text);
        for (item, count) in items {
            card.pair(self.name(item), count.to_string(), self.color.gold);
        }
        card
    }
}

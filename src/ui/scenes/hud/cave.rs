//! A cave's HUD: the hero's panels at the left, and the level's name and messages over the map.

use super::buttons::draw_buttons;
use super::gauges::draw_mood_gauges;
use super::hero::draw_hero_panels;
use super::layout::{BAR, GAP, Hud, SIDE};
use super::village::draw_recent_messages;
use crate::content::Control;
use crate::rules::{Exchange, cave};
use crate::ui::describe::words::controls::control_name;
use crate::ui::describe::words::places::depth_name;
use crate::ui::describe::words::stats::danger_color;
use crate::ui::gfx::{LINE, Rect};
use crate::ui::state::location::Location;
use crate::ui::state::queries::{known_exit, monsters_in_view};
use crate::ui::state::view::{View, number, say};
use crate::ui::widgets::card::PAD;
use crate::ui::widgets::card_panel::draw_card;
use crate::ui::widgets::painter::{BUTTON, Painter};
use crate::xdata::Rgb;

pub fn draw_cave_hud(painter: &mut Painter, hud: &Hud) {
    let (view, mut area) = (painter.view, painter.screen().inset(GAP, 0));
    area.cut_top(GAP);
    let (bar, left) = (area.cut_bottom(BAR), area.cut_left(SIDE));
    draw_hero_panels(painter, left, hud.preview_hero.as_ref(), hud.hotkeys);

    let mut head = hud.camera.window.inset(2, 2);
    label(painter, &mut head, &depth_name(view), view.color.accent);
    let nearest = monsters_in_view(view).into_iter().next().filter(|_| hud.inspected.is_none());
    if let Some((creature, (foe, _))) = nearest.and_then(|it| Some((it, cave::kind(view.level, it.entity)?)))
    {
        let (hero, name) = (&view.world.hero, view.name(foe.id));
        let [hp, dealt, taken] = [
            creature.hp(foe),
            cave::next_blow(view.level, hero, &creature, foe),
            Exchange::between(hero, foe).taken,
        ]
        .map(number);
        let words = say!(view, "cave.foe", name = name, hp = hp, dealt = dealt, taken = taken);
        label(
            painter,
            &mut head,
            &words,
            danger_color(view, cave::duel(view.level, hero, &creature, foe).map(|fight| fight.damage)),
        );
    }
    let mut foot = hud.camera.window.inset(GAP, 2);
    let mut beside_gauges = foot.cut_bottom(LINE + 2);
    draw_mood_gauges(painter, &mut beside_gauges);
    // The button stays after the last monster dies, so that one click too many does not move the hero.
    if hud.prompt.is_none() && view.location == Location::CaveLevel {
        let words = control_name(view, Control::Hint);
        let place = foot.cut_bottom(BUTTON + GAP).cut_right(painter.button_width(Control::Hint, &words));
        painter.shade(Rect { h: BUTTON, ..place }.inset(-2, -2), view.color.ink, 215);
        painter.button(place.corner(), Control::Hint, &words, !monsters_in_view(view).is_empty());
    }
    draw_recent_messages(painter, hud, Rect { w: beside_gauges.w, ..hud.camera.window.inset(GAP, GAP) });
    // The card goes at the side of the view, where it covers neither the hero nor the path to its cell.
    let inspected = hud.inspected.clone().map(|(pos, card)| (pos.x < view.world.at.pos.x, card));
    if let Some((is_right, card)) = painter.tooltip.take().map(|tooltip| (false, tooltip)).or(inspected) {
        let (mut room, width) = (hud.camera.window.inset(2, 0), SIDE + 4 * GAP);
        let side = if is_right { room.cut_right(width) } else { room.cut_left(width) };
        draw_card(painter, side.centred(width, card.panel_height(&view.art.font, width).min(side.h)), &card);
    }
    draw_buttons(painter, bar.inset(2, 0), hud, &button_list(view));
}

fn label(painter: &mut Painter, area: &mut Rect, text: &str, color: Rgb) {
    let row = Rect { w: (painter.width(text) + PAD).min(area.w), ..area.cut_top(LINE + 1) };
    painter.shade(row, painter.view.color.ink, 215);
    painter.centre(row, text, color);
}

/// Each button, and whether it is enabled.
fn button_list(view: &View) -> Vec<(Control, bool)> {
    let controls: &[Control] = if view.location == Location::CaveCamp {
        &[Control::Explore, Control::FloorDown, Control::FloorUp]
    } else {
        &[Control::Explore, Control::Confirm, Control::FloorDown, Control::FloorUp, Control::Floors]
    };
    let all = controls.iter().copied().chain([Control::Bag, Control::Look, Control::Menu]);
    all.map(|control| (control, control != Control::FloorDown || known_exit(view).is_some())).collect()
}

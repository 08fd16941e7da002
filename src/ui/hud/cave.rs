//! The cave screen: the hero at the left, and the level in all the rest, with its name and news over it.

use super::{BAR, GAP, Hud, SIDE, buttons, hero, purse, village};
use crate::content::Control;
use crate::game::Run;
use crate::rules::{Exchange, cave};
use crate::ui::gfx::{LINE, Rect};
use crate::ui::pen::{BUTTON, PAD, Pen};
use crate::ui::view::{View, number, say};
use crate::xdata::Rgb;

pub fn window(view: &View) -> Rect {
    let look = &view.art.look;
    Rect::new(SIDE + 2 * GAP, GAP, look.width - SIDE - 3 * GAP, look.height - BAR - GAP)
}

pub fn draw(pen: &mut Pen, hud: &Hud) {
    let (view, mut area) = (pen.view, pen.screen().inset(GAP, 0));
    area.cut_top(GAP);
    let (bar, left) = (area.cut_bottom(BAR), area.cut_left(SIDE));
    hero::draw(pen, left, hud.prospect.as_ref(), hud.hotkeys);

    let mut head = hud.camera.window.inset(2, 2);
    label(pen, &mut head, &view.depth_name(), view.color.accent);
    let nearest = view.creatures_in_view().into_iter().next().filter(|_| hud.subject.is_none());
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
            pen,
            &mut head,
            &words,
            view.danger(cave::duel(view.level, hero, &creature, foe).map(|fight| fight.damage)),
        );
    }
    let mut foot = hud.camera.window.inset(GAP, 2);
    let mut beside_gauges = foot.cut_bottom(LINE + 2);
    purse::mood(pen, &mut beside_gauges);
    // It stays when the last monster falls, so that one click too many is no walk.
    if hud.prompt.is_none() && view.level.mode.cave().is_some() {
        let words = view.control_name(Control::Hint);
        let place = foot.cut_bottom(BUTTON + GAP).cut_right(pen.button_width(Control::Hint, &words));
        pen.shade(Rect { h: BUTTON, ..place }.inset(-2, -2), view.color.ink, 215);
        pen.button(place.corner(), Control::Hint, &words, !view.creatures_in_view().is_empty());
    }
    village::messages(pen, hud, Rect { w: beside_gauges.w, ..hud.camera.window.inset(GAP, GAP) });
    // A card keeps to the side of the view, clear of the hero and of the way to what it is about.
    let subject = hud.subject.clone().map(|(pos, card)| (pos.x < view.world.at.pos.x, card));
    if let Some((is_right, card)) = pen.tip.take().map(|tip| (false, tip)).or(subject) {
        let (mut room, width) = (hud.camera.window.inset(2, 0), SIDE + 4 * GAP);
        let side = if is_right { room.cut_right(width) } else { room.cut_left(width) };
        pen.card(side.centred(width, card.panel_height(&view.art.font, width).min(side.h)), &card);
    }
    buttons(pen, bar.inset(2, 0), hud, &wanted(&view));
}

fn label(pen: &mut Pen, area: &mut Rect, text: &str, color: Rgb) {
    let row = Rect { w: (pen.width(text) + PAD).min(area.w), ..area.cut_top(LINE + 1) };
    pen.shade(row, pen.view.color.ink, 215);
    pen.centre(row, text, color);
}

fn wanted(view: &View) -> Vec<(Control, bool)> {
    let exit = view.level.layout.floor(0).exit;
    let knows_stairs =
        exit.is_some_and(|pos| view.world.cave.as_ref().is_none_or(|cave_state| cave_state.knows(pos)));
    let mut wanted = vec![(Control::Explore, true)];
    wanted.extend(view.level.mode.cave().is_some().then_some((Control::Confirm, true)));
    wanted.extend([(Control::FloorDown, knows_stairs), (Control::FloorUp, true)]);
    wanted.extend(view.level.mode.cave().is_some().then_some((Control::Floors, true)));
    wanted.extend([Control::Bag, Control::Look, Control::Menu].map(|control| (control, true)));
    wanted
}

impl View<'_> {
    /// The name of a control that does something else in a cave.
    pub fn cave_control_name(&self, control: Control) -> Option<String> {
        let key = match control {
            _ if !self.is_cave() => return None,
            Control::Explore => "cave.explore",
            Control::Confirm => "cave.wait",
            Control::FloorDown => "cave.to-stairs",
            Control::FloorUp if self.game.run().is_some_and(Run::is_at_haven) => "leave.home",
            Control::FloorUp => "cave.to-rope",
            Control::Floors => "cave.chart",
            Control::Hint => "cave.attack",
            _ => return None,
        };
        Some(say!(self, key))
    }
}

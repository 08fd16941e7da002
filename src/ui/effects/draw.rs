//! Draws bursts, a boss's glow and entrance, and the opening of a new floor.

use crate::content::MonsterData;
use crate::ui::gfx::{Draw, LINE, Picture, Point, Rect};
use crate::ui::map::Camera;
use crate::ui::pen::{PAD, Pen};
use crate::ui::playback::Playback;
use crate::ui::view::say;
use crate::xdata::Id;

/// The share of an entrance that its banner takes to come, and again to go.
const SWEEP: f32 = 0.14;
/// The height of that banner.
const BANNER: i32 = 66;

pub fn draw(pen: &mut Pen, playback: &Playback, camera: &Camera) {
    let (effects, clock) = (&playback.effects, playback.clock);
    for burst in &effects.bursts {
        let Some(share) = burst.spell.share(clock) else { continue };
        let foot = camera.cell(burst.pos).centre().by(0, pen.view.art.size(burst.sprite).y / 2);
        pen.play_once(burst.sprite, foot, share);
    }
    if let Some((boss, spell)) = effects.entrance
        && let Some(share) = spell.share(clock)
    {
        entrance(pen, camera.window, camera.hero_cell(playback), boss, share);
    }
}

/// The ground under a boss that stands its ground glows, and throbs with its idle loop.
pub fn menace(pen: &mut Pen, camera: &Camera) {
    let view = pen.view;
    if view.is_village() || view.world.cave.is_some() {
        return;
    }
    for boss in view
        .level
        .entities_on(view.world, view.world.at.floor)
        .filter(|&entity| view.as_boss(entity).is_some())
    {
        let centre = camera.cell(view.level.entity(boss).place.pos).centre();
        let strength = [u8::MAX, 215][pen.beat % 2];
        pen.draw(Draw::Light { centre, radius: 3 * camera.tile, color: view.color.bad, strength });
    }
}

/// A band opens across the map, and the boss strides into it out of shadow. Play goes on, so it keeps clear of the hero.
fn entrance(pen: &mut Pen, window: Rect, hero: Rect, boss: Id<MonsterData>, share: f32) {
    let (view, color) = (pen.view, pen.view.color);
    let open = (share.min(1.0 - share) / SWEEP).min(1.0);
    let top = window.y + PAD;
    let y = if hero.y < top + BANNER { window.bottom() - BANNER - PAD } else { top };
    let full = Rect { y, h: BANNER, ..window };
    let band = full.centred(full.w, (BANNER as f32 * open) as i32);
    pen.shade(band.inset(0, -1), color.bad, (open * 255.0) as u8);
    pen.draw(Draw::Clip(band));
    pen.draw(Draw::Gradient { area: full, colors: vec![color.ink, color.ink, color.health] });

    let (sprite, name) = (view.sprite(boss), view.name(boss));
    let (size, heading) = (view.art.size(sprite), say!(view, "boss.heading"));
    let scale = (BANNER / size.y.max(1)).max(1);
    let width = size.x * scale + PAD + pen.width(name).max(pen.width(&heading));
    let mut words = full.centred(width.min(full.w - PAD), 2 * LINE + 2);
    let foot = words.cut_left(size.x * scale + PAD).centre().by(-PAD / 2, size.y * scale / 2);
    let late = ((1.0 - share / (2.0 * SWEEP)).max(0.0).powi(2) * full.w as f32 / 2.0) as i32;
    let flash = (share < 2.0 * SWEEP).then_some(if share < 1.6 * SWEEP { color.panel } else { color.text });
    pen.draw(Draw::Sprite(Picture { scale, flash, ..pen.picture(sprite, foot.by(-late, 0)) }));
    words.x += late;
    pen.left(Rect { h: LINE, ..words }, &heading, color.bad);
    pen.left(Rect { y: words.bottom() - LINE, h: LINE, ..words }, name, color.accent);
    pen.draw(Draw::Clip(window));
}

/// A new floor opens out of the dark in a ring round the hero, which shows where the hero now is.
pub fn iris(pen: &mut Pen, window: Rect, centre: Point, share: f32) {
    let ink = pen.view.color.ink;
    let across = (centre.x - window.x).max(window.right() - centre.x) as f32;
    let radius = across.hypot((centre.y - window.y).max(window.bottom() - centre.y) as f32) * share;
    pen.shade(window, ink, ((1.0 - share) * 120.0) as u8);
    for y in (window.y..window.bottom()).step_by(2) {
        let half = (radius.powi(2) - ((y - centre.y) as f32).powi(2)).max(0.0).sqrt() as i32;
        for x in [centre.x - half - window.w, centre.x + half] {
            pen.fill(Rect::new(x, y, window.w, 2).clip(window), ink);
        }
    }
}

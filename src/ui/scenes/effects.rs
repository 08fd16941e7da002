//! Draws particle bursts, a boss's glow and entrance, and the reveal of a new floor.

use super::camera::Camera;
use crate::content::MonsterData;
use crate::ui::gfx::{Draw, LINE, Picture, Point, Rect};
use crate::ui::state::playback::Playback;
use crate::ui::state::queries::as_boss;
use crate::ui::state::view::say;
use crate::ui::widgets::card::PAD;
use crate::ui::widgets::painter::Painter;
use crate::xdata::Id;

/// The fraction of an entrance that its banner takes to slide in, and again to slide out.
const SLIDE_TIME: f32 = 0.14;
/// The height of that banner.
const BANNER: i32 = 66;

pub fn draw_effects(painter: &mut Painter, playback: &Playback, camera: &Camera) {
    let (effects, clock) = (&playback.effects, playback.clock);
    for burst in &effects.bursts {
        let Some(share) = burst.span.progress(clock) else { continue };
        let foot = camera.cell(burst.pos).centre().by(0, painter.view.art.size(burst.sprite).y / 2);
        painter.play_once(burst.sprite, foot, share);
    }
    if let Some((boss, span)) = effects.entrance
        && let Some(share) = span.progress(clock)
    {
        entrance(painter, camera.window, camera.hero_cell(playback), boss, share);
    }
}

/// Draws a pulsing glow on the ground under each boss.
pub fn draw_boss_glow(painter: &mut Painter, camera: &Camera) {
    let view = painter.view;

    for boss in view
        .level
        .entities_on(view.world, view.world.at.floor)
        .filter(|&entity| as_boss(view, entity).is_some())
    {
        let centre = camera.cell(view.level.place_of(view.world, boss).pos).centre();
        let strength = [u8::MAX, 215][painter.idle_frame % 2];
        painter.draw(Draw::Light { centre, radius: 3 * camera.tile, color: view.color.bad, strength });
    }
}

/// Draws a banner across the map, with the boss sliding in. Play continues, so it avoids covering the hero.
fn entrance(painter: &mut Painter, window: Rect, hero: Rect, boss: Id<MonsterData>, share: f32) {
    let (view, color) = (painter.view, painter.view.color);
    let open = (share.min(1.0 - share) / SLIDE_TIME).min(1.0);
    let top = window.y + PAD;
    let y = if hero.y < top + BANNER { window.bottom() - BANNER - PAD } else { top };
    let full = Rect { y, h: BANNER, ..window };
    let band = full.centred(full.w, (BANNER as f32 * open) as i32);
    painter.shade(band.inset(0, -1), color.bad, (open * 255.0) as u8);
    painter.draw(Draw::Clip(band));
    painter.draw(Draw::Gradient { area: full, colors: vec![color.ink, color.ink, color.health] });

    let (sprite, name) = (view.sprite(boss), view.name(boss));
    let (size, heading) = (view.art.size(sprite), say!(view, "boss.heading"));
    let scale = (BANNER / size.y.max(1)).max(1);
    let width = size.x * scale + PAD + painter.width(name).max(painter.width(&heading));
    let mut words = full.centred(width.min(full.w - PAD), 2 * LINE + 2);
    let foot = words.cut_left(size.x * scale + PAD).centre().by(-PAD / 2, size.y * scale / 2);
    let late = ((1.0 - share / (2.0 * SLIDE_TIME)).max(0.0).powi(2) * full.w as f32 / 2.0) as i32;
    let flash =
        (share < 2.0 * SLIDE_TIME).then_some(if share < 1.6 * SLIDE_TIME { color.panel } else { color.text });
    painter.draw(Draw::Sprite(Picture { scale, flash, ..painter.picture(sprite, foot.by(-late, 0)) }));
    words.x += late;
    painter.left(Rect { h: LINE, ..words }, &heading, color.bad);
    painter.left(Rect { y: words.bottom() - LINE, h: LINE, ..words }, name, color.accent);
    painter.draw(Draw::Clip(window));
}

/// Reveals a new floor in a circle that grows from the hero, which shows the player where the hero is.
pub fn draw_floor_reveal(painter: &mut Painter, window: Rect, centre: Point, share: f32) {
    let ink = painter.view.color.ink;
    let across = (centre.x - window.x).max(window.right() - centre.x) as f32;
    let radius = across.hypot((centre.y - window.y).max(window.bottom() - centre.y) as f32) * share;
    painter.shade(window, ink, ((1.0 - share) * 120.0) as u8);
    for y in (window.y..window.bottom()).step_by(2) {
        let half = (radius.powi(2) - ((y - centre.y) as f32).powi(2)).max(0.0).sqrt() as i32;
        for x in [centre.x - half - window.w, centre.x + half] {
            painter.fill(Rect::new(x, y, window.w, 2).clip(window), ink);
        }
    }
}

//! A cave's monsters, with their wounds and moods.

use crate::rules::{CaveState, Creature, Foe, Mood, cave};
use crate::ui::gfx::{Draw, Picture, Rect};
use crate::ui::map::Camera;
use crate::ui::pen::Pen;
use crate::ui::playback::{Motion, Playback};

/// The sleepers that are out of sight. They go under the fog, which greys them.
pub fn remembered(pen: &mut Pen, camera: &Camera, cave_state: &CaveState) {
    let view = pen.view;
    for creature in cave::known(view.level, pen.view.world).filter(|creature| !cave_state.sees(creature.pos))
    {
        let Some((foe, _)) = cave::kind(view.level, creature.entity) else { continue };
        pen.draw(Draw::Sprite(Picture::new(view.sprite(foe.id), camera.cell(creature.pos).foot())));
    }
}

pub fn seen(pen: &mut Pen, playback: &Playback, camera: &Camera, cave_state: &CaveState) {
    let level = pen.view.level;
    let mut creatures: Vec<_> =
        cave::known(level, pen.view.world).filter(|creature| cave_state.sees(creature.pos)).collect();
    creatures.sort_by_key(|creature| creature.pos.y);
    let placed = creatures.iter().filter_map(|creature| {
        Some((creature, cave::kind(level, creature.entity)?, cell_of(creature, playback, camera)))
    });
    placed.clone().for_each(|(creature, (foe, _), cell)| body(pen, playback, creature, foe, cell));
    for (creature, (foe, habit), cell) in
        placed.filter(|(creature, (foe, _), _)| !is_falling(playback, creature, foe))
    {
        let (view, icon) = (pen.view, pen.view.art.look.icon);
        let mark = match creature.mind.mood {
            Mood::Asleep => Some(icon.asleep),
            Mood::Calm => None,
            Mood::Alert(_) => Some(if creature.is_fleeing(foe, habit) { icon.fleeing } else { icon.alert }),
        };
        let above = cell.foot().by(cell.w / 3, 3 - view.art.size(view.sprite(foe.id)).y.max(cell.h));
        mark.into_iter().for_each(|mark| pen.draw(Draw::Sprite(pen.picture(mark, above))));
        if creature.wounds > 0 || creature.is_alert() {
            let bar = Rect::new(cell.x + 1, cell.bottom() - 1, cell.w - 2, 2);
            let left = (creature.hp(foe) as f64 / foe.hp as f64 * f64::from(bar.w)).ceil() as i32;
            pen.fill(bar.inset(-1, -1), view.color.ink);
            pen.fill(Rect { w: left, ..bar }, view.color.bad);
        }
    }
}

/// Whether the blow on show is its last.
fn is_falling(playback: &Playback, creature: &Creature, foe: &Foe) -> bool {
    match playback.motion() {
        Some((Motion::Blow(entity) | Motion::Fall(entity), _)) => {
            entity == creature.entity && creature.wounds >= foe.hp
        }
        _ => false,
    }
}

/// Where a monster is drawn: between two cells as it moves, and leaning at the hero as it strikes.
fn cell_of(creature: &Creature, playback: &Playback, camera: &Camera) -> Rect {
    let came_from = playback.slides.iter().find(|&&(entity, _)| entity == creature.entity);
    match (playback.motion(), came_from) {
        (Some((Motion::Step { .. } | Motion::Slide, share)), Some(&(_, from))) => {
            camera.between(from, creature.pos, share)
        }
        (Some((Motion::Bite(entity), share)), _) if entity == creature.entity => {
            camera.between(creature.pos, playback.world.at.pos, (1.0 - share) * 0.4)
        }
        _ => camera.cell(creature.pos),
    }
}

fn body(pen: &mut Pen, playback: &Playback, creature: &Creature, foe: &Foe, cell: Rect) {
    let view = pen.view;
    let frame = if creature.mind.mood == Mood::Asleep { 0 } else { pen.beat + creature.entity };
    let picture = Picture { frame, ..Picture::new(view.sprite(foe.id), cell.foot()) };
    crate::ui::map::shadow(pen, cell);
    match playback.motion() {
        Some((Motion::Blow(entity), share)) if entity == creature.entity => {
            pen.draw(Draw::Sprite(Picture { flash: (share < 0.5).then_some(view.color.text), ..picture }));
            pen.play_once(view.art.look.icon.slash, picture.foot, share);
        }
        Some((Motion::Fall(entity), share)) if entity == creature.entity => {
            pen.draw(Draw::Sprite(Picture { alpha: ((1.0 - share) * 255.0) as u8, ..picture }))
        }
        _ => pen.draw(Draw::Sprite(picture)),
    }
}

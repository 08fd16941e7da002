//! A cave's monsters, with their wounds and moods.

use super::figures::draw_shadow;
use crate::rules::{CaveState, Creature, Foe, Mood, cave};
use crate::ui::gfx::{Draw, Picture, Rect};
use crate::ui::scenes::camera::Camera;
use crate::ui::state::playback::{Motion, Playback};
use crate::ui::widgets::painter::Painter;

/// Draws sleeping monsters that are out of sight where they were seen. The fog then turns them grey.
pub fn draw_remembered_monsters(painter: &mut Painter, camera: &Camera, cave_state: &CaveState) {
    let view = painter.view;
    for creature in
        cave::known(view.level, painter.view.world).filter(|creature| !cave_state.sees(creature.pos))
    {
        let Some((foe, _)) = cave::kind(view.level, creature.entity) else { continue };
        painter.draw(Draw::Sprite(Picture::new(view.sprite(foe.id), camera.cell(creature.pos).foot())));
    }
}

pub fn draw_visible_monsters(
    painter: &mut Painter,
    playback: &Playback,
    camera: &Camera,
    cave_state: &CaveState,
) {
    let level = painter.view.level;
    let mut creatures: Vec<_> =
        cave::known(level, painter.view.world).filter(|creature| cave_state.sees(creature.pos)).collect();
    creatures.sort_by_key(|creature| creature.pos.y);
    let placed = creatures.iter().filter_map(|creature| {
        Some((creature, cave::kind(level, creature.entity)?, drawn_cell(creature, playback, camera)))
    });
    for (creature, (foe, _), cell) in placed.clone() {
        draw_monster(painter, playback, creature, foe, cell);
    }
    for (creature, (foe, habit), cell) in
        placed.filter(|(creature, (foe, _), _)| !is_falling(playback, creature, foe))
    {
        let (view, icon) = (painter.view, painter.view.art.interface.icon);
        let mark = match creature.mind.mood {
            Mood::Asleep => Some(icon.asleep),
            Mood::Calm => None,
            Mood::Alert(_) => Some(if creature.is_fleeing(foe, habit) { icon.fleeing } else { icon.alert }),
        };
        let above = cell.foot().by(cell.w / 3, 3 - view.art.size(view.sprite(foe.id)).y.max(cell.h));
        if let Some(mark) = mark {
            painter.draw(Draw::Sprite(painter.picture(mark, above)));
        }
        if creature.wounds > 0 || creature.is_alert() {
            let bar = Rect::new(cell.x + 1, cell.bottom() - 1, cell.w - 2, 2);
            let left = (creature.hp(foe) as f64 / foe.hp as f64 * f64::from(bar.w)).ceil() as i32;
            painter.fill(bar.inset(-1, -1), view.color.ink);
            painter.fill(Rect { w: left, ..bar }, view.color.bad);
        }
    }
}

/// Whether the attack being shown kills the monster.
fn is_falling(playback: &Playback, creature: &Creature, foe: &Foe) -> bool {
    match playback.motion() {
        Some((Motion::HeroAttack(entity) | Motion::Death(entity), _)) => {
            entity == creature.entity && creature.wounds >= foe.hp
        }
        _ => false,
    }
}

/// Where a monster is drawn: between two cells as it moves, and lunging at the hero as it attacks.
fn drawn_cell(creature: &Creature, playback: &Playback, camera: &Camera) -> Rect {
    let came_from = playback.slides.iter().find(|&&(entity, _)| entity == creature.entity);
    match (playback.motion(), came_from) {
        (Some((Motion::Step { .. } | Motion::Slide, share)), Some(&(_, from))) => {
            camera.between(from, creature.pos, share)
        }
        (Some((Motion::MonsterAttack(entity), share)), _) if entity == creature.entity => {
            camera.between(creature.pos, playback.world.at.pos, (1.0 - share) * 0.4)
        }
        _ => camera.cell(creature.pos),
    }
}

fn draw_monster(painter: &mut Painter, playback: &Playback, creature: &Creature, foe: &Foe, cell: Rect) {
    let view = painter.view;
    let frame = if creature.mind.mood == Mood::Asleep { 0 } else { painter.idle_frame + creature.entity };
    let picture = Picture { frame, ..Picture::new(view.sprite(foe.id), cell.foot()) };
    draw_shadow(painter, cell);
    match playback.motion() {
        Some((Motion::HeroAttack(entity), share)) if entity == creature.entity => {
            painter
                .draw(Draw::Sprite(Picture { flash: (share < 0.5).then_some(view.color.text), ..picture }));
            painter.play_once(view.art.interface.icon.slash, picture.foot, share);
        }
        Some((Motion::Death(entity), share)) if entity == creature.entity => {
            painter.draw(Draw::Sprite(Picture { alpha: ((1.0 - share) * 255.0) as u8, ..picture }))
        }
        _ => painter.draw(Draw::Sprite(picture)),
    }
}

//! The record `tower_state`: the run, par's state and the present segment.

use std::sync::Arc;

use super::convert::{id, load_triggers, name, save_triggers};
use super::history::{change_hero, hero_change};
use super::layout;
use crate::content::TowerData;
use crate::game::{Earnings, History, Origin, ParProgress, Run};
use crate::rules::Hero;
use crate::save::format::{SaveLoadBinary, wire};
use crate::worldgen::{SegmentId, TowerGenerator};
use crate::xdata::Id;

impl SaveLoadBinary for Run {
    type Template = wire::TowerState;
    type Context = wire::TowerPlayer;

    fn save_binary(&self) -> wire::TowerState {
        let origin = match &self.origin {
            Origin::Template(template) => wire::Origin::Template(name(*template)),
            Origin::Cave(cave) => wire::Origin::Cave(name(*cave)),
            Origin::Tower(par_progress) => wire::Origin::Tower {
                tower: name(par_progress.after.tower),
                before: save_generator(&par_progress.before).into(),
                after: save_generator(&par_progress.after).into(),
                proven: par_progress.proven,
            },
        };
        let Earnings { brought, earlier, earned, floors, temporary } = &self.earnings;
        let (layout, prototypes) = layout::save(&self.layout);
        wire::TowerState {
            origin,
            seed: self.seed,
            pure: self.pure,
            hinted: self.hinted,
            practice: self.practice,
            brought: brought.into(),
            earlier: earlier.into(),
            earned: earned.into(),
            floors_paid: *floors,
            layout,
            prototypes,
            triggers: save_triggers(&self.triggers),
            temporary_items: temporary.iter().copied().map(name).collect(),
        }
    }

    fn load_binary(saved: wire::TowerState, player: wire::TowerPlayer) -> Option<Self> {
        let wire::TowerState { seed, pure, hinted, practice, .. } = saved;
        let origin = match saved.origin {
            wire::Origin::Template(template) => Origin::Template(id(template)),
            wire::Origin::Cave(cave) => Origin::Cave(id(cave)),
            wire::Origin::Tower { tower, before, after, proven } => {
                let [before, after] =
                    [before, after].map(|generator| load_generator(*generator, Id::new(&tower), seed));
                Origin::Tower(ParProgress { before: before?, after: after?, proven }.into())
            }
        };
        let [brought, earlier, earned] = [saved.brought, saved.earlier, saved.earned].map(Into::into);
        let earnings = Earnings {
            brought,
            earlier,
            earned,
            floors: saved.floors_paid,
            temporary: saved.temporary_items.into_iter().map(id).collect(),
        };
        let layout = Arc::new(layout::load(saved.layout, saved.prototypes)?);
        let history = History::load_binary(player, layout.clone())?;
        Some(Self {
            origin,
            seed,
            pure,
            hinted,
            practice,
            layout,
            history,
            earnings,
            triggers: load_triggers(saved.triggers),
        })
    }
}

fn save_generator(generator: &TowerGenerator) -> wire::Generator {
    wire::Generator {
        first: generator.next.first,
        cloud: generator.next.cloud,
        par: hero_change(&Hero::default(), &generator.par),
        last_template: generator.last_template.map(name),
        route_at: (generator.route_at != usize::MAX).then_some(generator.route_at as u64),
    }
}

fn load_generator(saved: wire::Generator, tower: Id<TowerData>, seed: u64) -> Option<TowerGenerator> {
    let mut par = Hero::default();
    change_hero(&mut par, saved.par)?;
    Some(TowerGenerator {
        tower,
        seed,
        next: SegmentId { first: Some(saved.first).filter(|&first| first > 0)?, cloud: saved.cloud },
        par,
        last_template: saved.last_template.map(id),
        route_at: saved.route_at.map_or(Ok(usize::MAX), usize::try_from).ok()?,
    })
}

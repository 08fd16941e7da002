//! The levels of a cave. Each depends only on the data, the seed and the depth.

mod dig;
mod populate;

use rand::SeedableRng;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{DraftError, SegmentId, TowerGenerator};
use crate::content::{Data, TowerData};
use crate::grid::split_mix;
use crate::rules::{EntityKind, Floor, FloorSource, Goal, Layout};
use crate::xdata::Id;

/// The level at a depth, or the camp below it.
pub fn cave_level(
    data: &Data,
    id: Id<TowerData>,
    seed: u64,
    segment_id: SegmentId,
) -> Result<Layout, DraftError> {
    let found = data.get(id).and_then(|tower| Some((tower, tower.cave.as_ref()?)));
    let (tower, cave) = found.ok_or(DraftError::NoTower(id))?;
    if segment_id.cloud {
        return TowerGenerator { next: segment_id, ..TowerGenerator::new(data, tower, seed) }.sketch(data);
    }
    let (depth, seed) = (segment_id.first, split_mix(split_mix(seed) ^ u64::from(segment_id.first)));
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let (open, arrival) = dig::dig(cave, &mut rng);
    let (entities, stairs) =
        populate::populate(populate::CaveFloor { data, tower, cave, depth, open: &open, arrival }, &mut rng);

    let is_bottom = tower.top().is_some_and(|top| depth >= top);
    let is_final = |kind: &EntityKind| matches!(*kind, EntityKind::Monster(id) if data.get(id).is_some_and(|it| it.is_final));
    let exit = (!(is_bottom && entities.iter().any(|entity| is_final(&entity.kind)))).then_some(stairs);
    let marks = open.map(|&is_open| if is_open { '.' } else { '#' });
    let floors = vec![Floor { source: FloorSource::Cave(seed), marks, arrival, exit }];
    let goal = if is_bottom { Goal::Top } else { Goal::Onward };
    Ok(Layout {
        tower: Some(tower.id),
        first: depth,
        cloud: false,
        goal,
        floors,
        entities,
        prototypes: Vec::new(),
    })
}

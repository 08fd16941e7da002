//! Drafting a segment: which template each floor uses, how it is turned, and what fills its slots.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::SegmentId;
use super::build_layout::{Drawing, build_layout};
use super::slots::Pool;
use crate::content::{Data, FloorTemplateData, Legend, MapData, TowerData};
use crate::grid::{Grid, Pos};
use crate::rules::{EntityKind, FloorSource, Goal, Layout, Place};
use crate::xdata::Id;

/// The most cells and entities in one segment. Fifty classic floors have about 8,500 and 2,500.
const MAX_CELLS: usize = 100_000;
const MAX_ENTITIES: usize = 10_000;

/// Why a segment cannot even be drafted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DraftError {
    #[error("`{0}` is a cave, which has no par route to find: play it with `enter {0}`")]
    Cave(Id<TowerData>),
    #[error("there is no tower `{0}`")]
    NoTower(Id<TowerData>),
    #[error("tower `{tower}` has no template for floor {floor}")]
    NoTemplate { tower: Id<TowerData>, floor: u32 },
    #[error(
        "the segment of tower `{tower}` from floor {first} passes the limit of {MAX_CELLS} cells or {MAX_ENTITIES} things"
    )]
    TooLarge { tower: Id<TowerData>, first: u32 },
}

/// The village, or any other map.
pub fn village(data: &Data, map: &MapData) -> Layout {
    let tile_map = data.tile_map(map.id).expect("the loader refuses a map that it cannot chart");
    let drawing =
        Drawing { source: FloorSource::Map(map.id), marks: tile_map.marks.clone(), legend: &tile_map.legend };
    Drafter::new(data, None, 0).build_layout(empty(None, SegmentId::FIRST, Goal::Onward), &[drawing])
}

/// One template as a tower of one floor, its slots filled with their own picks.
pub fn preview(data: &Data, template: &FloorTemplateData, seed: u64) -> Layout {
    let mut drafter = Drafter::new(data, None, seed);
    let drawing = drafter.draw(template, false);
    drafter.build_layout(empty(None, SegmentId::FIRST, Goal::Top), &[drawing])
}

fn empty(tower: Option<Id<TowerData>>, segment_id: SegmentId, goal: Goal) -> Layout {
    Layout {
        tower,
        first: segment_id.first,
        cloud: segment_id.cloud,
        goal,
        floors: Vec::new(),
        entities: Vec::new(),
        prototypes: Vec::new(),
    }
}

/// Everything that decides a draft, apart from the data.
#[derive(Clone, Copy)]
pub struct DraftRequest {
    pub seed: u64,
    pub segment_id: SegmentId,
    /// Counts the drafts of this segment, from 0.
    pub attempt: u32,
    /// The template of the floor below.
    pub after: Option<Id<FloorTemplateData>>,
}

pub fn draft(data: &Data, tower: &TowerData, request: DraftRequest) -> Result<Layout, DraftError> {
    let DraftRequest { seed, segment_id, attempt, after } = request;
    let parts =
        [crc32fast::hash(tower.id.as_str().as_bytes()), segment_id.first, segment_id.cloud.into(), attempt];
    let mix = |seed, part: u32| Xoshiro256PlusPlus::seed_from_u64(seed).random::<u64>() ^ u64::from(part);
    let mut drafter = Drafter::new(data, Some(tower), parts.into_iter().fold(seed, mix));
    let last = segment_id.last(data, tower);
    let (mut drawings, mut cells) = (Vec::new(), 0);
    let too_large = DraftError::TooLarge { tower: tower.id, first: segment_id.first };
    let mut used: Vec<_> = after.into_iter().collect();
    for floor in segment_id.first..=last {
        let fixed = if segment_id.cloud { tower.cloud } else { tower.fixed_template(floor) };
        let above = tower.fixed_template(floor.saturating_add(1));
        let template = fixed.map_or_else(|| drafter.choose(tower, floor, &used, above), |id| data.get(id));
        let template = template.ok_or(DraftError::NoTemplate { tower: tower.id, floor })?;
        used.push(template.id);
        cells += template.rows.0.width() as usize * template.rows.0.height() as usize;
        if cells > MAX_CELLS {
            return Err(too_large);
        }
        drawings.push(drafter.draw(template, fixed.is_none()));
    }
    let goal = if !segment_id.cloud && tower.top().is_some_and(|top| last >= top) {
        Goal::Top
    } else {
        Goal::Onward
    };
    let layout = drafter.build_layout(empty(Some(tower.id), segment_id, goal), &drawings);
    if layout.entities.len() > MAX_ENTITIES { Err(too_large) } else { Ok(layout) }
}

struct Drafter<'a> {
    data: &'a Data,
    tower: Option<&'a TowerData>,
    rng: Xoshiro256PlusPlus,
}

impl<'a> Drafter<'a> {
    fn new(data: &'a Data, tower: Option<&'a TowerData>, seed: u64) -> Self {
        Self { data, tower, rng: Xoshiro256PlusPlus::seed_from_u64(seed) }
    }

    /// A template new to the segment if the pool has one, else any but the neighbouring floors'.
    fn choose(
        &mut self,
        tower: &TowerData,
        floor: u32,
        used: &[Id<FloorTemplateData>],
        above: Option<Id<FloorTemplateData>>,
    ) -> Option<&'a FloorTemplateData> {
        let draw = tower.draw.iter().rfind(|draw| draw.covers(floor))?;
        let mut pool: Vec<_> =
            self.data.templates.iter().filter(|template| template.tags.contains(&draw.tag)).collect();
        let staleness = |template: &FloorTemplateData| {
            (used.last() == Some(&template.id) || above == Some(template.id), used.contains(&template.id))
        };
        let freshest = pool.iter().map(|template| staleness(template)).min()?;
        pool.retain(|template| staleness(template) == freshest);
        // By id, so that moving a template to another file changes no tower.
        pool.sort_by_key(|template| template.id);
        pool.choose(&mut self.rng).copied()
    }

    fn draw(&mut self, template: &'a FloorTemplateData, may_turn: bool) -> Drawing<'a> {
        let mut swaps = Vec::new();
        for piece in &template.piece {
            let option = piece.options.choose(&mut self.rng);
            swaps.extend(piece.chars.chars().zip(option.into_iter().flat_map(|option| option.chars())));
        }
        let swapped =
            |&mark: &char| swaps.iter().find(|&&(from, _)| from == mark).map_or(mark, |&(_, to)| to);
        let mut marks = template.rows.0.map(swapped);
        let points = |legend: &Legend| legend.tile.and_then(|tile| self.data.get(tile)?.one_way).is_some();
        if may_turn && template.turn && !template.legend.iter().any(points) {
            marks = turned(&marks, self.rng.random());
        }
        Drawing { source: FloorSource::Template(template.id), marks, legend: &template.legend }
    }

    fn build_layout(&mut self, layout: Layout, drawings: &[Drawing]) -> Layout {
        let (data, tower, first) = (self.data, self.tower, layout.first);
        let ceiling = first.saturating_add(drawings.len() as u32 - 1);
        let mut pools = BTreeMap::new();
        let mut offered: BTreeMap<_, Vec<EntityKind>> = BTreeMap::new();
        build_layout(data, layout, drawings, &mut |place: Place, legend: &Legend| {
            let (slot, floor) = (legend.slot?, first.saturating_add(place.floor.into()));
            let pool = pools
                .entry((floor, legend.char))
                .or_insert_with(|| Pool::new(data, tower, slot, floor, ceiling));
            let kind = if legend.one_of {
                let taken = offered.entry((floor, legend.char)).or_default();
                pool.draw(&mut self.rng, taken).inspect(|kind| taken.push(kind.clone()))
            } else {
                pool.draw(&mut self.rng, &[])
            };
            Some((kind?, pool.scaled_for))
        })
    }
}

/// One of the eight ways to mirror and rotate a grid.
fn turned(grid: &Grid<char>, [across, down, diagonal]: [bool; 3]) -> Grid<char> {
    let (width, height) =
        if diagonal { (grid.height(), grid.width()) } else { (grid.width(), grid.height()) };
    Grid::from_fn(width, height, |Pos { x, y }| {
        let (x, y) = (if across { width - 1 - x } else { x }, if down { height - 1 - y } else { y });
        grid[if diagonal { Pos::new(y, x) } else { Pos::new(x, y) }]
    })
}

//! Turns drawn floors into a [`Layout`]: each character becomes the entities that its legend names.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Data, Legend, Trigger};
use crate::grid::{Grid, Pos};
use crate::rules::{Entity, EntityKind, Floor, FloorSource, Layout, Place};

/// A floor as drawn, after its pieces and turns.
pub struct Drawing<'a> {
    pub source: FloorSource,
    pub marks: Grid<char>,
    pub legend: &'a [Legend],
    pub triggers: &'a [Trigger],
}

/// Chooses what fills a slot's legend on a cell, and the floor that scales it.
pub type Fill<'a> = dyn FnMut(Place, &Legend) -> Option<(EntityKind, u32)> + 'a;

/// Adds floors, and all that stands or can ever stand on them, to a layout that has none.
pub fn lay(data: &Data, mut layout: Layout, drawings: &[Drawing], fill: &mut Fill) -> Layout {
    for drawing in drawings {
        let find = |mark| drawing.marks.iter().find(|&(_, &drawn)| drawn == mark).map(|(pos, _)| pos);
        let exit = find('>').filter(|_| matches!(drawing.source, FloorSource::Template(_)));
        let arrival = find('@').unwrap_or(Pos::new(0, 0));
        layout.floors.push(Floor { source: drawing.source, marks: drawing.marks.clone(), arrival, exit });
    }
    let legends = (0..)
        .zip(drawings)
        .flat_map(|(floor, drawing)| drawing.legend.iter().map(move |legend| ((floor, legend.char), legend)));
    let mut layer = Layer { layout, drawings, fill, legends: BTreeMap::new(), landings: BTreeMap::new() };
    layer.legends.extend(legends);
    for (floor, drawing) in (0..).zip(drawings) {
        for (pos, &mark) in drawing.marks.iter().filter(|(_, mark)| !matches!(mark, '#' | '.' | '@' | '>')) {
            layer.put(Place { floor, pos }, mark, false);
        }
    }
    layer.add_replacements(data);
    layer.layout.entities.sort_by_key(|entity| entity.place);
    layer.layout
}

struct Layer<'a, 'f> {
    layout: Layout,
    drawings: &'a [Drawing<'a>],
    fill: &'a mut Fill<'f>,
    /// The last legend for each character of each floor.
    legends: BTreeMap<(u16, char), &'a Legend>,
    /// For each floor that a teleport leads to, the first cell of each character.
    landings: BTreeMap<u16, BTreeMap<char, Pos>>,
}

impl Layer<'_, '_> {
    fn put(&mut self, place: Place, mark: char, hidden: bool) {
        let entity = |kind, scaled_for| Entity { place, mark, kind, scaled_for, hidden };
        let Some(&legend) = self.legends.get(&(place.floor, mark)) else {
            return self.layout.entities.extend((mark == '#').then(|| entity(EntityKind::Wall, None)));
        };
        let tile = legend.tile.map(|tile| match &legend.opens_after {
            Some(guards) => EntityKind::Gate { tile, guards: guards.clone() },
            None => EntityKind::Tile(tile),
        });
        let named =
            (legend.monster.map(EntityKind::Monster).or(legend.item.map(EntityKind::Item))).or(legend
                .npc
                .map(EntityKind::Npc)
                .or(legend.shop.map(EntityKind::Shop))
                .or(legend.tower.map(EntityKind::Tower)));
        let filled = || {
            legend
                .slot
                .and_then(|_| (self.fill)(place, legend))
                .map(|(kind, scaled_for)| (kind, Some(scaled_for)))
        };
        let occupant = named.map(|kind| (kind, None)).or_else(filled).map(|(kind, scaled_for)| match kind {
            EntityKind::Item(item) if legend.one_of => entity(EntityKind::OneOf(item), scaled_for),
            kind => entity(kind, scaled_for),
        });
        let floor = legend.floor.map_or(Some(place.floor), |number| self.layout.index(number));
        let warp = floor.zip(legend.to).and_then(|(floor, to)| self.landing(floor, to)).map(EntityKind::Warp);
        let under = tile.into_iter().chain(legend.secret.then_some(EntityKind::Secret)).chain(warp);
        self.layout.entities.extend(under.map(|kind| entity(kind, None)).chain(occupant));
    }

    fn landing(&mut self, floor: u16, mark: char) -> Option<Place> {
        let firsts = self.landings.entry(floor).or_insert_with(|| {
            let mut firsts = BTreeMap::new();
            self.layout
                .floor(floor)
                .marks
                .iter()
                .for_each(|(pos, &mark)| _ = firsts.entry(mark).or_insert(pos));
            firsts
        });
        firsts.get(&mark).map(|&pos| Place { floor, pos })
    }

    /// Adds, asleep, whatever a `replace` can bring to each cell, until that brings nothing new.
    fn add_replacements(&mut self, data: &Data) {
        let mut brought = BTreeSet::new();
        loop {
            let before = brought.len();
            let (replacements, drawings) = (self.replacements(data), self.drawings);
            let replaced: BTreeSet<_> = replacements.iter().map(|&(floor, old, _)| (floor, old)).collect();
            // Only a cell that is drawn with some replaced character can ever change.
            let mut changing = BTreeMap::new();
            for (floor, old, new) in replacements {
                let cells = changing.entry(floor).or_insert_with(|| {
                    let marks = drawings[usize::from(floor)].marks.iter();
                    marks.filter(|&(_, &drawn)| replaced.contains(&(floor, drawn))).collect::<Vec<_>>()
                });
                for &(pos, &drawn) in &*cells {
                    let place = Place { floor, pos };
                    let can_be_old = drawn == old || brought.contains(&(place, old));
                    if can_be_old && drawn != new && brought.insert((place, new)) {
                        self.put(place, new, true);
                    }
                }
            }
            if brought.len() == before {
                return;
            }
        }
    }

    /// Every `replace` of the floors and of the people on them, as (floor, old, new).
    fn replacements(&self, data: &Data) -> BTreeSet<(u16, char, char)> {
        let of_floors = (0..).zip(self.drawings).map(|(floor, drawing)| (floor, drawing.triggers));
        let of_people = self.layout.entities.iter().filter_map(|entity| match entity.kind {
            EntityKind::Npc(npc) => Some((entity.place.floor, data.get(npc)?.trigger.as_slice())),
            _ => None,
        });
        let steps = of_floors.chain(of_people).flat_map(|(floor, triggers)| {
            triggers.iter().flat_map(Trigger::all_steps).map(move |step| (floor, step))
        });
        let target = |own, number: Option<u32>| number.map_or(Some(own), |number| self.layout.index(number));
        steps.filter_map(|(own, step)| Some((target(own, step.floor)?, step.replace?, step.with?))).collect()
    }
}

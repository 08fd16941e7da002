//! Turns drawn floors into a [`Layout`]: each character becomes the entities that its legend names.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Data, Legend};
use crate::grid::{Grid, Pos};
use crate::rules::{Entity, EntityKind, Floor, FloorSource, Layout, Place};

/// A floor as drawn, after its pieces and turns.
pub struct Drawing<'a> {
    pub source: FloorSource,
    pub marks: Grid<char>,
    pub legend: &'a [Legend],
}

/// Chooses what fills a slot's legend on a cell, and the floor that scales it.
pub type Fill<'a> = dyn FnMut(Place, &Legend) -> Option<(EntityKind, u32)> + 'a;

/// Adds floors to a layout that has none, with the entities on them and the prototypes of those that triggers spawn.
pub fn build_layout(data: &Data, mut layout: Layout, drawings: &[Drawing], fill: &mut Fill) -> Layout {
    for drawing in drawings {
        let find = |mark| drawing.marks.iter().find(|&(_, &drawn)| drawn == mark).map(|(pos, _)| pos);
        let exit = find('>').filter(|_| matches!(drawing.source, FloorSource::Template(_)));
        let arrival = find('@').unwrap_or(Pos::new(0, 0));
        layout.floors.push(Floor { source: drawing.source, marks: drawing.marks.clone(), arrival, exit });
    }
    let legends = (0..)
        .zip(drawings)
        .flat_map(|(floor, drawing)| drawing.legend.iter().map(move |legend| ((floor, legend.char), legend)));
    let mut layer =
        LayoutBuilder { layout, drawings, fill, legends: BTreeMap::new(), landings: BTreeMap::new() };
    layer.legends.extend(legends);
    for (floor, drawing) in (0..).zip(drawings) {
        for (pos, &mark) in drawing.marks.iter().filter(|(_, mark)| !matches!(mark, '#' | '.' | '@' | '>')) {
            let entities = layer.entities(Place { floor, pos }, mark);
            layer.layout.entities.extend(entities);
        }
    }
    layer.add_prototypes(data);
    layer.layout.prototypes.sort_by_key(|prototype| prototype.place.floor);
    layer.layout.entities.sort_by_key(|entity| entity.place);
    layer.layout
}

struct LayoutBuilder<'a, 'f> {
    layout: Layout,
    drawings: &'a [Drawing<'a>],
    fill: &'a mut Fill<'f>,
    /// The last legend for each character of each floor.
    legends: BTreeMap<(u16, char), &'a Legend>,
    /// For each floor that a teleport leads to, the first cell of each character.
    landings: BTreeMap<u16, BTreeMap<char, Pos>>,
}

impl LayoutBuilder<'_, '_> {
    /// What a character puts on a cell, the tile first.
    fn entities(&mut self, place: Place, mark: char) -> impl Iterator<Item = Entity> + use<> {
        let entity = |kind, scaled_for| Entity { place, mark, kind, scaled_for, hidden: false };
        let Some(&legend) = self.legends.get(&(place.floor, mark)) else {
            return [(mark == '#').then(|| entity(EntityKind::Wall, None)), None, None, None]
                .into_iter()
                .flatten();
        };
        let [tile, secret, named] = EntityKind::named_by(legend);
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
        let [tile, secret, warp] = [tile, secret, warp].map(|kind| Some(entity(kind?, None)));
        [tile, secret, warp, occupant].into_iter().flatten()
    }

    fn landing(&mut self, floor: u16, mark: char) -> Option<Place> {
        let firsts = self.landings.entry(floor).or_insert_with(|| {
            let mut firsts = BTreeMap::new();
            for (pos, &mark) in self.layout.floor(floor).marks.iter() {
                firsts.entry(mark).or_insert(pos);
            }
            firsts
        });
        firsts.get(&mark).map(|&pos| Place { floor, pos })
    }

    /// Adds a prototype for each character that a `replace` brings. An NPC among them may bring more.
    ///
    /// A slot is filled differently on each cell, so no one prototype can stand for it. Its entities are put on
    /// their cells at once, hidden.
    fn add_prototypes(&mut self, data: &Data) {
        let (mut brought, mut filled) = (BTreeSet::new(), BTreeSet::new());
        loop {
            let (before, replacements) = ((brought.len(), filled.len()), self.layout.replacements(data));
            let replaced: BTreeSet<_> = replacements.iter().map(|&(floor, old, _)| (floor, old)).collect();
            for (floor, _, new) in replacements {
                if self.legends.get(&(floor, new)).is_some_and(|legend| legend.slot.is_some()) {
                    for (pos, &drawn) in self.drawings[usize::from(floor)].marks.iter() {
                        let place = Place { floor, pos };
                        if drawn != new && replaced.contains(&(floor, drawn)) && filled.insert((place, new)) {
                            let hidden =
                                self.entities(place, new).map(|entity| Entity { hidden: true, ..entity });
                            self.layout.entities.extend(hidden);
                        }
                    }
                } else if brought.insert((floor, new)) {
                    let prototypes = self.entities(Place { floor, pos: Pos::default() }, new);
                    self.layout.prototypes.extend(prototypes);
                }
            }
            if (brought.len(), filled.len()) == before {
                return;
            }
        }
    }
}

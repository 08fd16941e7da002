//! Imports Tiled's objects as legends, marks, patrol routes and decorations.

use std::collections::BTreeMap;

use tiled::{Object, PropertyValue};

use super::layers::{Importer, LayerStyle, tile, tile_terrain};
use super::properties::TerrainFlags;
use super::shapes::{Shape, cell};
use super::{properties, unsupported};
use crate::content::assets::map_builder::{MapBuilder, Terrain};
use crate::content::assets::tile_map::LayerHeight;
use crate::content::defs::Legend;
use crate::content::limits;
use crate::grid::Pos;
use crate::xdata::{Code, Diagnostic, Id, Location, quoted};

/// Each object's mark is a private-use character that is derived from its id, so that saves survive edits to the map.
const MARKS: std::ops::Range<u32> = 0xf_0000..0x11_0000;

fn mark_of(object: &Object) -> char {
    char::from_u32(MARKS.start + object.id() % (MARKS.end - MARKS.start)).unwrap_or_default()
}

fn is_start(object: &Object) -> bool {
    let named = [&object.name, &object.user_type].into_iter().any(|word| word.eq_ignore_ascii_case("start"));
    properties::flag(&object.properties, "start").unwrap_or(named)
}

/// NPCs, shops, items and monsters stand on one cell, and have their own sprites.
fn has_own_sprite(legend: &Legend) -> bool {
    legend.npc.is_some() || legend.shop.is_some() || legend.item.is_some() || legend.monster.is_some()
}

fn conflict(at: &Location, message: impl Into<String>, help: &str) -> Diagnostic {
    Diagnostic::new(Code::Conflict, at.clone(), message, help)
}

/// Finds the object that a property names.
struct ObjectIndex<'a>(BTreeMap<String, (Object<'a>, LayerStyle)>);

impl<'a> ObjectIndex<'a> {
    fn get(
        &self,
        object: &Object,
        property: &str,
        at: &Location,
    ) -> Result<Option<(Object<'a>, LayerStyle)>, Diagnostic> {
        let key = match object.properties.get(property) {
            None | Some(PropertyValue::ObjectValue(0)) => return Ok(None),
            Some(PropertyValue::ObjectValue(id)) => format!("#{id}"),
            Some(_) => properties::text(&object.properties, property).unwrap_or_default(),
        };
        let message =
            || format!("`{property}` names the object {}, which this map does not have", quoted(&key));
        self.0
            .get(&key)
            .copied()
            .map(Some)
            .ok_or_else(|| conflict(at, message(), "name an object that is there"))
    }
}

pub fn add_objects(importer: &mut Importer) -> Result<(), Diagnostic> {
    ObjectImporter { importer }.add_all()
}

/// Adds a map's objects, once its tile layers have been imported.
struct ObjectImporter<'i, 'a, 's> {
    importer: &'i mut Importer<'a, 's>,
}

impl<'a> ObjectImporter<'_, 'a, '_> {
    fn add_all(&mut self) -> Result<(), Diagnostic> {
        let objects = std::mem::take(&mut self.importer.objects);
        let keys =
            objects.iter().rev().flat_map(|&it| [(it.0.name.clone(), it), (format!("#{}", it.0.id()), it)]);
        let index = ObjectIndex(keys.filter(|(key, _)| !key.is_empty()).collect());
        let mut legends = Vec::new();
        for (object, style) in &objects {
            let (shape, at) = (Shape::new(self.importer, object, *style), self.place_of(object));
            let legend = self.legend(object, &shape, &index, at)?;
            self.add_scenery(object, &shape, *style, &legend)?;
            if !object.name.is_empty() && self.importer.builder.solid.contains(shape.anchor_cell()) {
                self.importer
                    .builder
                    .tile_map
                    .spots
                    .entry(object.name.as_str().into())
                    .or_insert(shape.anchor_cell());
            }
            legends.push((legend, shape));
        }
        let targets: std::collections::BTreeSet<char> =
            legends.iter().filter_map(|(legend, _)| legend.to).collect();
        for ((object, _), (legend, shape)) in objects.iter().zip(legends) {
            if is_start(object) {
                self.put('@', shape.anchor_cell(), None, self.place_of(object))?;
            }
            if targets.contains(&legend.char) || !MapBuilder::needs_ground(Some(&legend)) {
                self.add_entity(legend, &shape, self.place_of(object))?;
            }
        }
        self.default_start()
    }

    fn place_of(&self, object: &Object) -> &'a Location {
        self.importer.locations.objects.get(&object.id()).unwrap_or(&self.importer.locations.map)
    }

    fn legend(
        &mut self,
        object: &Object,
        shape: &Shape,
        index: &ObjectIndex,
        at: &Location,
    ) -> Result<Legend, Diagnostic> {
        let text = |name| properties::text(&object.properties, name);
        let mut entities =
            ["monster", "item", "npc", "shop", "tower"].into_iter().filter(|name| text(name).is_some());
        if let (Some(first), Some(second)) = (entities.next(), entities.next()) {
            let message = format!("a cell holds one thing, but this gives both `{first}` and `{second}`");
            return Err(conflict(at, message, "keep one of them"));
        }
        let mut legend = Legend {
            char: mark_of(object),
            tile: text("tile").map(|id| Id::new(&id)),
            monster: text("monster").map(|id| Id::new(&id)),
            item: text("item").map(|id| Id::new(&id)),
            npc: text("npc").map(|id| Id::new(&id)),
            shop: text("shop").map(|id| Id::new(&id)),
            tower: text("tower").map(|id| Id::new(&id)),
            map: text("map").map(|id| Id::new(&id)),
            at: text("at").map(Into::into),
            to: index
                .get(object, "to", at)?
                .map(|(target, _)| if is_start(&target) { '@' } else { mark_of(&target) }),
            pause: text("pause").and_then(|seconds| seconds.parse().ok()),
            ..Legend::default()
        };
        // A villager walks the line that `round` names, or else the line that it is.
        let line =
            index.get(object, "round", at)?.map(|(line, style)| Shape::new(self.importer, &line, style));
        let stops: Vec<_> = match line {
            Some(line) if line.points.is_empty() => vec![line.anchor_cell()],
            Some(line) => line.points.into_iter().map(cell).collect(),
            None => shape.points.iter().skip(1).filter(|_| legend.npc.is_some()).copied().map(cell).collect(),
        };
        if stops.len() > limits::STOPS {
            let message = format!("a round has at most {} stops", limits::STOPS);
            return Err(Diagnostic::new(Code::Limit, at.clone(), message, "give the line fewer corners"));
        } else if !stops.is_empty() {
            legend.round = Some("".into());
            self.importer.builder.tile_map.rounds.insert(legend.char, stops);
        }
        Ok(legend)
    }

    /// What an object shows, and does to the ground under it.
    fn add_scenery(
        &mut self,
        object: &Object,
        shape: &Shape,
        style: LayerStyle,
        legend: &Legend,
    ) -> Result<(), Diagnostic> {
        let (at, flags) = (self.place_of(object), TerrainFlags::of(&object.properties).or(style.terrain));
        let mut terrain = flags.over(Terrain::default());
        let is_used = terrain != Terrain::default()
            || object.get_tile().is_some()
            || !MapBuilder::needs_ground(Some(legend));
        if object.rotation != 0.0 && is_used && shape.points.is_empty() && shape.size != [0.0; 2] {
            return Err(unsupported(
                at.clone(),
                "rotated objects",
                "set its rotation to 0; a tile can be flipped, and a polygon can be rotated",
            ));
        }
        if let Some(shown) = object
            .get_tile()
            .filter(|_| !has_own_sprite(legend) && legend.tile.is_none() && !is_start(object))
        {
            let (tileset, last) = (shown.get_tileset(), self.last());
            let anchor_cell =
                Pos::new(shape.anchor_cell().x.clamp(0, last.x), shape.anchor_cell().y.clamp(0, last.y));
            let corner =
                [shape.corner[0] - f32::from(anchor_cell.x), shape.corner[1] - f32::from(anchor_cell.y)];
            let opacity = if object.visible { style.opacity * object.opacity } else { 0.0 };
            let pose = self.importer.pose(
                tileset,
                corner,
                shape.size,
                [shown.flip_d, shown.flip_h, shown.flip_v],
                opacity,
            );
            let height = if style.is_over { LayerHeight::Overhead } else { LayerHeight::Standing };
            let graphic = self.importer.graphic(tileset, shown.id(), pose, at)?;
            self.importer.builder.tile_map.ornaments.entry(anchor_cell).or_default().push((height, graphic));
            terrain = flags.over(tile_terrain(&tile(tileset, shown.id(), at)?));
        }
        if terrain != Terrain::default() && !style.is_over {
            for pos in self.covered(shape, at)? {
                self.importer.builder.cover(pos, terrain);
            }
        }
        Ok(())
    }

    fn last(&self) -> Pos {
        Pos::new(self.importer.builder.solid.width() - 1, self.importer.builder.solid.height() - 1)
    }

    /// The cells that a shape covers; if it is too small to cover any, the one that it is on.
    fn covered(&mut self, shape: &Shape, at: &Location) -> Result<Vec<Pos>, Diagnostic> {
        let [first, last] = shape.bounds(self.last());
        let area = u64::from(last.x.abs_diff(first.x) + 1) * u64::from(last.y.abs_diff(first.y) + 1);
        self.importer.asset_loader.cells.spend(area * shape.points.len().max(1) as u64, || at.clone())?;
        let all = (first.y..=last.y).flat_map(|y| (first.x..=last.x).map(move |x| Pos::new(x, y)));
        let covered: Vec<_> = all.filter(|&pos| shape.covers(pos)).collect();
        Ok(if covered.is_empty() { vec![shape.anchor_cell()] } else { covered })
    }

    /// An exit, a teleport or a tile fills its shape. Anything else stands on one cell.
    fn add_entity(&mut self, legend: Legend, shape: &Shape, at: &Location) -> Result<(), Diagnostic> {
        let is_one =
            has_own_sprite(&legend) || legend.tower.is_some() || MapBuilder::needs_ground(Some(&legend));
        for pos in if is_one { vec![shape.anchor_cell()] } else { self.covered(shape, at)? } {
            self.put(legend.char, pos, Some(&legend), at)?;
        }
        self.importer.builder.tile_map.legend.push(legend);
        Ok(())
    }

    fn put(
        &mut self,
        mark: char,
        pos: Pos,
        legend: Option<&Legend>,
        at: &Location,
    ) -> Result<(), Diagnostic> {
        let tile_map = &mut self.importer.builder.tile_map;
        let Some(cell) = tile_map.marks.get_mut(pos) else {
            return Err(conflict(at, "this object is outside the map", "move it onto the map"));
        };
        if let Some(other) = tile_map
            .object_locations
            .get(cell)
            .or(tile_map.object_locations.get(&mark).filter(|_| mark == '@'))
        {
            let message = if *cell == '.' {
                "the map has two starts".into()
            } else {
                format!("two objects share the cell {pos}")
            };
            return Err(conflict(at, message, "move or delete one of them").with(other.clone(), "the other"));
        } else if self.importer.builder.solid[pos] && MapBuilder::needs_ground(legend) {
            return Err(conflict(
                at,
                format!("the hero would stand on the solid cell {pos}"),
                "move it to open ground",
            ));
        }
        *cell = mark;
        tile_map.object_locations.insert(mark, at.clone());
        Ok(())
    }

    /// With no start, the hero begins on the open cell nearest to the middle of what is painted.
    fn default_start(&mut self) -> Result<(), Diagnostic> {
        let MapBuilder { tile_map, solid, .. } = &mut self.importer.builder;
        if tile_map.object_locations.contains_key(&'@') {
            return Ok(());
        }
        let is_painted = |pos: Pos| tile_map.layers.iter().any(|(_, cells)| cells[pos] != 0);
        let painted = solid.positions().filter(|&pos| is_painted(pos));
        let (count, x, y) =
            painted.fold((0, 0, 0), |(count, x, y), pos| (count + 1, x + pos.x as u64, y + pos.y as u64));
        let middle = Pos::new((x / count.max(1)) as i16, (y / count.max(1)) as i16);
        let open = solid.positions().filter(|&pos| !solid[pos] && tile_map.marks[pos] == '.');
        let start = open.min_by_key(|&pos| (!is_painted(pos), pos.distance(middle))).ok_or_else(|| {
            let help = "leave a cell open, and put an object named `start` on it";
            Diagnostic::new(
                Code::Arrival,
                self.importer.locations.map.clone(),
                "the hero has nowhere to stand",
                help,
            )
        })?;
        tile_map.marks[start] = '@';
        Ok(())
    }
}

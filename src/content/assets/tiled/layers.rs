//! Imports Tiled's tile layers, flattening any groups.

use std::collections::BTreeMap;

use tiled::{Layer, LayerType, Map, Object, RenderOrder, Tile, TileLayer, TileRenderSize, Tileset};

use super::properties::TerrainFlags;
use super::validator::SourceLocations;
use super::{properties, unsupported};
use crate::content::assets::loader::{self, AssetLoader, Budget, Cutout};
use crate::content::assets::map_builder::{MapBuilder, Terrain};
use crate::content::assets::tile_map::{CellGraphic, GraphicIndex, LayerHeight, Pose, TiledGraphic};
use crate::content::limits;
use crate::grid::Pos;
use crate::xdata::{Code, Diagnostic, Location, MAX_SIDE};

/// A layer's properties, combined with those of the groups that contain it.
#[derive(Clone, Copy)]
pub struct LayerStyle {
    /// In cells.
    pub offset: [f32; 2],
    /// 0 if it is hidden. It still blocks, so a layer of collisions can be hidden.
    pub opacity: f32,
    pub terrain: TerrainFlags,
    pub is_over: bool,
}

pub struct Importer<'a, 's> {
    pub map: &'a Map,
    pub locations: &'a SourceLocations,
    pub asset_loader: &'a mut AssetLoader<'s>,
    pub builder: MapBuilder,
    pub checksum: crc32fast::Hasher,
    /// The Tiled cell that becomes the tile map's top left. An infinite map may start anywhere.
    pub origin: [i32; 2],
    /// Every object, with its layer's style.
    pub objects: Vec<(Object<'a>, LayerStyle)>,
    /// The side of a cell on the screen, in pixels.
    tile: u64,
    graphics: BTreeMap<(*const Tileset, u32, Pose), GraphicIndex>,
}

/// Every layer but the groups, from the lowest up.
fn flatten<'a>(
    map: &Map,
    layers: impl Iterator<Item = Layer<'a>>,
    outer: LayerStyle,
    all: &mut Vec<(Layer<'a>, LayerStyle)>,
) {
    for layer in layers {
        let own = [layer.offset_x / map.tile_width as f32, layer.offset_y / map.tile_height as f32];
        let style = LayerStyle {
            offset: [outer.offset[0] + own[0], outer.offset[1] + own[1]],
            opacity: if layer.visible { outer.opacity * layer.opacity } else { 0.0 },
            terrain: TerrainFlags::of(&layer.properties).or(outer.terrain),
            is_over: outer.is_over || properties::flag(&layer.properties, "over") == Some(true),
        };
        match layer.layer_type() {
            LayerType::Group(group) => flatten(map, group.layers(), style, all),
            _ => all.push((layer, style)),
        }
    }
}

fn layers_of(map: &Map) -> Vec<(Layer<'_>, LayerStyle)> {
    let mut all = Vec::new();
    flatten(
        map,
        map.layers(),
        LayerStyle { offset: [0.0; 2], opacity: 1.0, terrain: TerrainFlags::default(), is_over: false },
        &mut all,
    );
    all
}

/// The first and last cells: of an infinite map, those of the rectangle round its tiles.
fn bounds(map: &Map) -> [[i32; 2]; 2] {
    let mut found: Option<[[i32; 2]; 2]> = None;
    for (layer, _) in layers_of(map) {
        let Some(TileLayer::Infinite(layer)) = layer.as_tile_layer() else { continue };
        for ((column, row), chunk) in layer.chunks() {
            let side = tiled::ChunkData::WIDTH as i32;
            for index in
                (0..side * side).filter(|index| chunk.get_tile_data(index % side, index / side).is_some())
            {
                let at = [column * side + index % side, row * side + index / side];
                let [first, last] = found.unwrap_or([at; 2]);
                found = Some([
                    [0, 1].map(|axis| first[axis].min(at[axis])),
                    [0, 1].map(|axis| last[axis].max(at[axis])),
                ]);
            }
        }
    }
    found.unwrap_or([[0; 2], [map.width, map.height].map(|side| side.clamp(1, MAX_SIDE as u32) as i32 - 1)])
}

impl<'a, 's> Importer<'a, 's> {
    pub fn new(
        map: &'a Map,
        locations: &'a SourceLocations,
        asset_loader: &'a mut AssetLoader<'s>,
        checksum: crc32fast::Hasher,
        tile: u64,
    ) -> Result<Self, Diagnostic> {
        let [origin, last] = bounds(map);
        let [width, height] = [0, 1].map(|axis| last[axis] - origin[axis] + 1);
        Budget::new(MAX_SIDE as u64, "cells a side")
            .spend(width.max(height) as u64, || locations.map.clone())?;
        asset_loader.cells.spend((width * height) as u64, || locations.map.clone())?;
        let builder = MapBuilder::new(width as i16, height as i16, locations.map.clone());
        Ok(Self {
            map,
            locations,
            asset_loader,
            builder,
            checksum,
            origin,
            objects: Vec::new(),
            tile,
            graphics: BTreeMap::new(),
        })
    }

    pub fn add_layers(&mut self) -> Result<(), Diagnostic> {
        let (mut is_over, mut count) = (false, Budget::new(limits::MAP_LAYERS, "tile layers in one map"));
        for (layer, style) in layers_of(self.map) {
            let at = self.locations.layers.get(&layer.id()).unwrap_or(&self.locations.map);
            is_over |= style.is_over;
            match layer.layer_type() {
                LayerType::Tiles(tiles) => {
                    count.spend(1, || at.clone())?;
                    // A hidden layer still sets the terrain, even if it comes after an overhead layer.
                    self.add_tiles(
                        &tiles,
                        LayerStyle { is_over: is_over && style.opacity > 0.0, ..style },
                        at,
                    )?
                }
                LayerType::Objects(objects) => {
                    self.objects.extend(objects.objects().map(|object| (object, style)))
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_tiles(&mut self, tiles: &TileLayer, style: LayerStyle, at: &Location) -> Result<(), Diagnostic> {
        let mut cells = self.builder.solid.map(|_| 0);
        if tiles.width() != Some(cells.width() as u32) || tiles.height() != Some(cells.height() as u32) {
            self.asset_loader.cells.spend(cells.cells().len() as u64, || at.clone())?;
        }
        let mut known = BTreeMap::new();
        for pos in cells.positions() {
            let Some(tile) =
                tiles.get_tile(self.origin[0] + i32::from(pos.x), self.origin[1] + i32::from(pos.y))
            else {
                continue;
            };
            let flips = [tile.flip_d, tile.flip_h, tile.flip_v];
            let key = (tile.tileset_index(), tile.id(), flips);
            let (graphic, terrain) = match known.get(&key) {
                Some(&known) => known,
                None => *known.entry(key).or_insert(self.layer_tile(
                    tile.get_tileset(),
                    tile.id(),
                    flips,
                    style,
                    at,
                )?),
            };
            cells[pos] = graphic;
            if !style.is_over {
                let [x, y] = style.offset.map(|cells| cells.round() as i16);
                self.builder.cover(Pos::new(pos.x.saturating_add(x), pos.y.saturating_add(y)), terrain);
            }
        }
        self.builder
            .tile_map
            .layers
            .push((if style.is_over { LayerHeight::Overhead } else { LayerHeight::Ground }, cells));
        Ok(())
    }

    /// The graphic and terrain of a tile in a tile layer, which aligns it with the bottom left corner of its cell.
    fn layer_tile(
        &mut self,
        tileset: &Tileset,
        id: u32,
        flips: [bool; 3],
        style: LayerStyle,
        at: &Location,
    ) -> Result<(GraphicIndex, Terrain), Diagnostic> {
        let pixels = self.cutout(tileset, id, at)?.size;
        let mut size = self.in_cells(pixels.map(|side| side as f32));
        if tileset.tile_render_size == TileRenderSize::Grid {
            size = [1.0; 2];
        } else if flips[0] {
            size =
                self.in_cells([size[1] * self.map.tile_height as f32, size[0] * self.map.tile_width as f32]);
        }
        if size.iter().any(|&side| side > 1.0) && self.map.render_order != RenderOrder::RightDown {
            let what = "render orders other than right-down, with tiles larger than a cell,";
            return Err(unsupported(self.locations.map.clone(), what, "change the map's tile render order"));
        }
        let corner = [style.offset[0], style.offset[1] + 1.0 - size[1]];
        let graphic =
            self.graphic(tileset, id, self.pose(tileset, corner, size, flips, style.opacity), at)?;
        Ok((graphic, style.terrain.over(tile_terrain(&tile(tileset, id, at)?))))
    }

    pub fn in_cells(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        [x / self.map.tile_width as f32, y / self.map.tile_height as f32]
    }

    /// `corner` and `size` are in cells.
    pub fn pose(
        &self,
        tileset: &Tileset,
        corner: [f32; 2],
        size: [f32; 2],
        flips: [bool; 3],
        opacity: f32,
    ) -> Pose {
        let shift = self.in_cells([tileset.offset_x as f32, tileset.offset_y as f32]);
        let [left, top] = [corner[0] + shift[0], corner[1] + shift[1]];
        let fine = |cells: f32| (cells.clamp(-1e4, 1e4) * Pose::CELL as f32).round() as i32;
        Pose {
            edges: [left, top, left + size[0], top + size[1]].map(fine),
            flips,
            alpha: (opacity * 255.0).round() as u8,
        }
    }

    pub fn graphic(
        &mut self,
        tileset: &Tileset,
        id: u32,
        pose: Pose,
        at: &Location,
    ) -> Result<GraphicIndex, Diagnostic> {
        let key = (std::ptr::from_ref(tileset), id, pose);
        if let Some(&graphic) = self.graphics.get(&key).or((pose.alpha == 0).then_some(&0)) {
            return Ok(graphic);
        }
        let (tile, still) = (tile(tileset, id, at)?, [tiled::Frame { tile_id: id, duration: 1 }]);
        let frames = tile.animation.as_deref().filter(|frames| !frames.is_empty()).unwrap_or(&still);
        self.asset_loader.cells.spend(frames.len() as u64 * limits::TAG_CELLS, || at.clone())?;
        let [wide, high] = [0, 1].map(|axis| u64::from(pose.edges[axis].abs_diff(pose.edges[axis + 2])));
        let pixels =
            (wide * self.tile / Pose::CELL as u64).saturating_mul(high * self.tile / Pose::CELL as u64);
        self.asset_loader.spend_pixels(pixels.saturating_mul(frames.len() as u64), at)?;
        let frames =
            frames.iter().map(|frame| Ok((self.cutout(tileset, frame.tile_id, at)?, frame.duration.max(1))));
        let frames = frames.collect::<Result<_, Diagnostic>>()?;
        let graphic = self.builder.add_graphic(CellGraphic::Cut(TiledGraphic { frames, pose }))?;
        Ok(*self.graphics.entry(key).or_insert(graphic))
    }

    /// A tile's place in its tileset's sheet, or in a picture of its own.
    pub fn cutout(&mut self, tileset: &Tileset, id: u32, at: &Location) -> Result<Cutout, Diagnostic> {
        let tile = tile(tileset, id, at)?;
        let image = tile.image.as_ref().or(tileset.image.as_ref()).ok_or_else(|| no_tile(tileset, id, at))?;
        let path = loader::normalize(&image.source);
        let named_at = self.locations.files.get(&path).unwrap_or(at);
        let clear = image.transparent_colour.map(|color| [color.red, color.green, color.blue]);
        let sheet = self.asset_loader.sheet(&path, clear, named_at)?;
        self.checksum.update(&sheet.checksum.to_le_bytes());
        let (corner, size) = match tile.image_rect {
            Some(part) => {
                ([part.x, part.y].map(|at| u64::from(at as u32)), [part.width as u32, part.height as u32])
            }
            None => {
                let (size, columns) = ([tileset.tile_width, tileset.tile_height], tileset.columns.max(1));
                let start = |index: u32, side| {
                    u64::from(tileset.margin) + u64::from(index) * u64::from(side + tileset.spacing)
                };
                ([start(id % columns, size[0]), start(id / columns, size[1])], size)
            }
        };
        Cutout::new(&sheet, corner, size).ok_or_else(|| {
            let message =
                format!("tile {id} lies outside this picture, which is {}×{}", sheet.width, sheet.height);
            Diagnostic::new(
                Code::OutOfRange,
                named_at.clone(),
                message,
                "open the tileset in Tiled and save it again",
            )
        })
    }
}

pub fn tile<'t>(tileset: &'t Tileset, id: u32, at: &Location) -> Result<Tile<'t>, Diagnostic> {
    tileset.get_tile(id).ok_or_else(|| no_tile(tileset, id, at))
}

fn no_tile(tileset: &Tileset, id: u32, at: &Location) -> Diagnostic {
    let message =
        format!("this uses tile {id} of the tileset {}, which has none", crate::xdata::quoted(&tileset.name));
    Diagnostic::new(Code::UnknownId, at.clone(), message, "erase the tiles that Tiled shows with a red cross")
}

/// A tile with a collision shape is solid, unless its properties say otherwise.
pub fn tile_terrain(tile: &Tile) -> Terrain {
    let has_shape = tile.collision.as_ref().is_some_and(|shapes| !shapes.object_data().is_empty());
    TerrainFlags::of(&tile.properties).over(Terrain { solid: has_shape, ..Terrain::default() })
}

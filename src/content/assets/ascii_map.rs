//! Builds the tile map of a map that is drawn in characters.

use std::collections::{BTreeMap, BTreeSet};

use smol_str::ToSmolStr;

use super::loader::AssetLoader;
use super::map_builder::{MapBuilder, Terrain};
use super::tile_map::{CellGraphic, GraphicIndex, LayerHeight};
use crate::content::defs::{Hubs, Legend, MapData, TileData, Trigger};
use crate::content::limits;
use crate::grid::{Grid, Pos};
use crate::xdata::{Code, Diagnostic, Place};

struct AsciiImporter<'a> {
    data: &'a Hubs,
    builder: MapBuilder,
    /// The legend that applies to each character, and its index in the list.
    legends: BTreeMap<char, (&'a Legend, usize)>,
    /// The characters that are nothing but scenery.
    scenery: BTreeMap<char, (GraphicIndex, Terrain)>,
    place: Place<'a>,
}

pub fn read(data: &Hubs, map: &MapData, asset_loader: &mut AssetLoader) -> Result<MapBuilder, Diagnostic> {
    let (place, none) = (data.place(map.id), Grid::default());
    let rows = map.rows.as_ref().map_or(&none, |rows| &rows.0);
    asset_loader.cells.spend((rows.cells().len() * (map.layer.len() + 1)) as u64, || place.location())?;
    let mut importer = AsciiImporter {
        data,
        builder: MapBuilder::new(rows.width(), rows.height(), place.location()),
        legends: map
            .legend
            .iter()
            .enumerate()
            .map(|(index, legend)| (legend.char, (legend, index)))
            .collect(),
        scenery: BTreeMap::new(),
        place,
    };
    importer.builder.tile_map.legend = map.legend.clone();
    importer.add_scenery()?;
    let mut height = LayerHeight::Ground;
    for (index, layer) in map.layer.iter().enumerate() {
        let written = place.field("layer").item(index).field("rows");
        height = if layer.over { LayerHeight::Overhead } else { height };
        // A mod that draws the map at another size has no use for the old layers.
        let is_older = written.location().file.layer < place.field("rows").location().file.layer;
        if !is_older || (layer.rows.0.width(), layer.rows.0.height()) == (rows.width(), rows.height()) {
            importer.layer(&layer.rows.0, height, written)?;
        }
    }
    let under =
        importer.builder.tile_map.layers.partition_point(|&(height, _)| height == LayerHeight::Ground);
    let standing = importer.rows(rows)?;
    importer.builder.tile_map.layers.insert(under, (LayerHeight::Standing, standing));
    importer.rounds()?;
    Ok(importer.builder)
}

impl AsciiImporter<'_> {
    fn add_scenery(&mut self) -> Result<(), Diagnostic> {
        for (&mark, &(legend, _)) in self.legends.iter().filter(|(_, (legend, _))| legend.is_only_a_tile()) {
            let Some(id) = legend.tile.filter(|_| !matches!(mark, '#' | '.' | '@' | '>')) else { continue };
            // A tile that is missing has been reported already.
            let tile = self.data.get(id);
            if tile.is_none_or(TileData::is_scenery) {
                let graphic = self.builder.add_graphic(CellGraphic::Tile(tile.map_or(id, |tile| tile.id)))?;
                self.scenery.insert(mark, (graphic, tile.map(Terrain::of).unwrap_or_default()));
            }
        }
        Ok(())
    }

    fn layer(&mut self, rows: &Grid<char>, height: LayerHeight, place: Place) -> Result<(), Diagnostic> {
        let [size, wanted] = [rows, &self.builder.tile_map.marks].map(|grid| (grid.width(), grid.height()));
        if size != wanted {
            let message =
                format!("this layer is {}×{}, but the map is {}×{}", size.0, size.1, wanted.0, wanted.1);
            return Err(Diagnostic::new(
                Code::RaggedRows,
                place.location(),
                message,
                "draw every layer the same size",
            ));
        }
        let mut cells = rows.map(|_| 0);
        for (pos, &mark) in rows.iter().filter(|&(_, &mark)| mark != '.') {
            let &(graphic, terrain) =
                self.scenery.get(&mark).ok_or_else(|| self.not_scenery(mark, pos, place))?;
            cells[pos] = graphic;
            if height == LayerHeight::Ground {
                self.builder.cover(pos, terrain);
            }
        }
        self.builder.tile_map.layers.push((height, cells));
        Ok(())
    }

    fn not_scenery(&self, mark: char, pos: Pos, place: Place) -> Diagnostic {
        if self.legends.contains_key(&mark) || matches!(mark, '#' | '@' | '>') {
            let message = format!("a layer holds only plain tiles, and `{mark}` is more than that");
            return Diagnostic::new(
                Code::Conflict,
                place.cell(pos),
                message,
                "draw it in the map's own `rows`",
            );
        }
        let help = format!("add a `legend` with char=\"{mark}\" and a `tile`, or use `.` for a clear cell");
        Diagnostic::new(Code::NoLegend, place.cell(pos), format!("no legend for `{mark}`"), help)
    }

    /// Splits the map's own rows into entities, which become marks, and scenery, which is returned.
    fn rows(&mut self, rows: &Grid<char>) -> Result<Grid<GraphicIndex>, Diagnostic> {
        let (referenced_marks, wall) =
            (self.referenced_marks(), self.builder.add_graphic(CellGraphic::Wall)?);
        let stops: BTreeSet<char> = self
            .legends
            .values()
            .flat_map(|(legend, _)| &legend.round)
            .flat_map(|stops| stops.chars())
            .collect();
        let (mut standing, mut seen) = (rows.map(|_| 0), BTreeSet::new());
        for (pos, &mark) in rows.iter().filter(|&(_, &mark)| mark != '.') {
            if seen.insert(mark) {
                self.builder.tile_map.spots.insert(mark.to_smolstr(), pos);
            }
            let legend = self.legends.get(&mark).map(|&(legend, _)| legend);
            match self.scenery.get(&mark).filter(|_| !referenced_marks.contains(&mark)) {
                Some(&(graphic, terrain)) => {
                    standing[pos] = graphic;
                    self.builder.cover(pos, terrain);
                }
                None if mark == '#' => (standing[pos], self.builder.solid[pos]) = (wall, true),
                None if self.builder.solid[pos] && MapBuilder::needs_ground(legend) => {
                    let message = format!("`{mark}` stands on a solid tile of a layer");
                    let at = self.place.field("rows").cell(pos);
                    return Err(Diagnostic::new(
                        Code::Conflict,
                        at,
                        message,
                        "move it, or clear the layer there",
                    ));
                }
                None if legend.is_none() && mark != '@' && stops.contains(&mark) => {}
                None => self.builder.tile_map.marks[pos] = mark,
            }
        }
        Ok(standing)
    }

    /// The characters that teleports, gates and the villagers' triggers refer to. They must be entities, not scenery.
    fn referenced_marks(&self) -> BTreeSet<char> {
        let (mut named, mut met) = (BTreeSet::new(), BTreeSet::new());
        for (legend, _) in self.legends.values() {
            named.extend(legend.opens_after.iter().flat_map(|guards| guards.chars()).chain(legend.to));
            let npc = legend.npc.filter(|&npc| met.insert(npc)).and_then(|npc| self.data.get(npc));
            let triggers = npc.iter().flat_map(|npc| &npc.trigger);
            let cleared = triggers.clone().flat_map(Trigger::all_conditions).flat_map(|test| &test.cleared);
            named.extend(cleared.flat_map(|marks| marks.chars()));
            for access in triggers.flat_map(Trigger::accesses) {
                named.extend(access.clears.chars().chain(access.lands_on));
                named.extend(access.replaces.into_iter().flat_map(<[char; 2]>::from));
            }
        }
        named
    }

    fn rounds(&mut self) -> Result<(), Diagnostic> {
        for (&mark, &(legend, index)) in &self.legends {
            let Some(stops) = &legend.round else { continue };
            let fault = |code, message: String, help| {
                Diagnostic::new(
                    code,
                    self.place.field("legend").item(index).field("round").location(),
                    message,
                    help,
                )
            };
            let find = |stop: char| {
                self.builder.tile_map.spots.get(&stop.to_smolstr()).copied().ok_or_else(|| {
                    let message = format!("`round` names `{stop}`, which the rows do not have");
                    fault(Code::Conflict, message, "draw that character where the villager is to stop")
                })
            };
            let stops: Vec<_> =
                stops.chars().filter(|stop| !stop.is_whitespace()).map(find).collect::<Result<_, _>>()?;
            if stops.len() > limits::STOPS {
                return Err(fault(
                    Code::Limit,
                    format!("a round has at most {} stops", limits::STOPS),
                    "use fewer",
                ));
            }
            self.builder.tile_map.rounds.insert(mark, stops);
        }
        Ok(())
    }
}

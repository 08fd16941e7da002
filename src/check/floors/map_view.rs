//! A common view of floor templates and maps, for the checks that read rows and legends.

use std::collections::{BTreeMap, BTreeSet};

use crate::content::{Access, Data, FloorTemplateData, Legend, MapData, Piece, TileMap, Trigger};
use crate::grid::{Grid, Pos};
use crate::xdata::{Location, Place, Table};

pub const WALL: char = '#';
const GROUND: char = '.';
pub const ARRIVAL: char = '@';
pub const STAIRS: char = '>';
/// The characters that need no legend.
pub const BUILT_IN: [char; 4] = [WALL, GROUND, ARRIVAL, STAIRS];

pub struct MapView<'a> {
    pub id: &'static str,
    pub table: &'a Table,
    /// `None` for a floor template.
    pub tile_map: Option<&'a TileMap>,
    pub place: Place<'a>,
    pub rows: &'a Grid<char>,
    pub legends: &'a [Legend],
    pub pieces: &'a [Piece],
    pub triggers: &'a [Trigger],
    /// The index in `legends` of the legend that applies to each character.
    legend_index: BTreeMap<char, usize>,
    /// How many cells each character of the rows fills.
    pub counts: BTreeMap<char, usize>,
    /// Every character that can be on the floor once the pieces are chosen and triggers have run.
    pub marks: BTreeSet<char>,
}

impl<'a> MapView<'a> {
    /// Every template, and then every map.
    pub fn all(data: &'a Data) -> Vec<Self> {
        let templates = data.templates.iter().map(|template| Self::template(data, template));
        templates.chain(Self::maps(data)).collect()
    }

    pub fn maps(data: &'a Data) -> impl Iterator<Item = Self> {
        data.maps.iter().filter_map(|map| Self::map(data, map))
    }

    pub fn template(data: &'a Data, template: &'a FloorTemplateData) -> Self {
        let view =
            Self::new(data.templates.table(), template.id.as_str(), &template.rows.0, &template.legend);
        let (pieces, triggers) = (&template.piece, &template.trigger);
        let piece_chars: BTreeSet<char> = pieces.iter().flat_map(|piece| piece.chars.chars()).collect();
        let drawn = view.marks.difference(&piece_chars).copied();
        let chosen = pieces.iter().flat_map(|piece| &piece.options).flat_map(|option| option.chars());
        let here = triggers.iter().flat_map(Trigger::accesses).filter(|access| access.floor.is_none());
        let added = here.filter_map(|access| Some(access.replaces?.1));
        Self { pieces, triggers, marks: drawn.chain(chosen).chain(added).collect(), ..view }
    }

    /// Its rows hold only its entities, and walls where scenery is solid. `None` if its tile map could not be built.
    pub fn map(data: &'a Data, map: &'a MapData) -> Option<Self> {
        let tile_map = data.tile_map(map.id)?;
        Some(Self {
            tile_map: Some(tile_map),
            ..Self::new(data.maps.table(), map.id.as_str(), &tile_map.marks, &tile_map.legend)
        })
    }

    fn new(table: &'a Table, id: &'static str, rows: &'a Grid<char>, legends: &'a [Legend]) -> Self {
        let legend_index = legends.iter().enumerate().map(|(index, legend)| (legend.char, index)).collect();
        let mut counts = BTreeMap::new();
        for run in rows.cells().chunk_by(char::eq) {
            *counts.entry(run[0]).or_default() += run.len();
        }
        let (place, marks) = (table.place(id), counts.keys().copied().collect());
        Self {
            id,
            table,
            tile_map: None,
            place,
            rows,
            legends,
            pieces: &[],
            triggers: &[],
            legend_index,
            counts,
            marks,
        }
    }

    pub fn legend(&self, mark: char) -> Option<&'a Legend> {
        self.legends.get(*self.legend_index.get(&mark)?)
    }

    pub fn legend_place(&self, mark: char) -> Place<'a> {
        self.place.field("legend").item(self.legend_index.get(&mark).copied().unwrap_or(usize::MAX))
    }

    pub fn cell(&self, pos: Pos) -> Location {
        match self.tile_map.and_then(|tile_map| tile_map.file.as_ref()) {
            Some((file, _)) => self.rows.get(pos).and_then(|&mark| self.object(mark)).unwrap_or(file.clone()),
            None => self.place.field("rows").cell(pos),
        }
    }

    /// Where the Tiled object behind a mark is written.
    pub fn object(&self, mark: char) -> Option<Location> {
        self.tile_map?.object_locations.get(&mark).cloned()
    }

    pub fn legend_field(&self, mark: char, field: &str) -> Location {
        self.object(mark).unwrap_or_else(|| self.legend_place(mark).field(field).location())
    }

    /// The cells of the rows that are drawn with a character.
    pub fn cells_of(&self, mark: char) -> impl Iterator<Item = Pos> {
        self.rows.iter().filter(move |&(_, &drawn)| drawn == mark).map(|(pos, _)| pos)
    }

    /// The legends of [`Self::marks`].
    pub fn legends_in_use(&self) -> impl Iterator<Item = &'a Legend> {
        self.marks.iter().filter_map(|&mark| self.legend(mark))
    }

    /// What each effect of its own triggers, and of those of the NPCs that it names, reads and writes.
    pub fn accesses(&self, data: &'a Data) -> impl Iterator<Item = Access<'a>> {
        let npcs = self.legends_in_use().filter_map(|legend| data.get(legend.npc?));
        self.triggers.iter().chain(npcs.flat_map(|npc| &npc.trigger)).flat_map(Trigger::accesses)
    }
}

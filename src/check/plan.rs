//! A floor template or a map, seen the same way by the checks that read drawings.

use std::collections::{BTreeMap, BTreeSet};

use crate::grid::{Grid, Pos};
use crate::xdata::defs::{FloorTemplateData, Legend, MapData, Piece, Step, Trigger};
use crate::xdata::{Chart, Data, Location, Place, Table};

pub const WALL: char = '#';
pub const GROUND: char = '.';
pub const ARRIVAL: char = '@';
pub const STAIRS: char = '>';
/// The characters that need no legend.
pub const BUILT_IN: [char; 4] = [WALL, GROUND, ARRIVAL, STAIRS];

pub struct Plan<'a> {
    pub id: &'static str,
    pub table: &'a Table,
    /// Of a map.
    pub chart: Option<&'a Chart>,
    pub place: Place<'a>,
    pub rows: &'a Grid<char>,
    pub legends: &'a [Legend],
    pub pieces: &'a [Piece],
    pub triggers: &'a [Trigger],
    /// The legend in force for each character, by its place in `legends`.
    in_force: BTreeMap<char, usize>,
    /// How many cells each character of the rows fills.
    pub counts: BTreeMap<char, usize>,
}

impl<'a> Plan<'a> {
    pub fn all(data: &'a Data) -> impl Iterator<Item = Self> {
        let templates = data.templates.iter().map(|template| Self::template(data, template));
        templates.chain(Self::maps(data))
    }

    pub fn maps(data: &'a Data) -> impl Iterator<Item = Self> {
        data.maps.iter().filter_map(|map| Self::map(data, map))
    }

    pub fn template(data: &'a Data, template: &'a FloorTemplateData) -> Self {
        let plan =
            Self::new(data.templates.table(), template.id.as_str(), &template.rows.0, &template.legend);
        Self { pieces: &template.piece, triggers: &template.trigger, ..plan }
    }

    /// Its rows hold only its things, and walls where scenery is solid. `None` if it could not be charted.
    pub fn map(data: &'a Data, map: &'a MapData) -> Option<Self> {
        let chart = data.chart(map.id)?;
        Some(Self {
            chart: Some(chart),
            ..Self::new(data.maps.table(), map.id.as_str(), &chart.marks, &chart.legend)
        })
    }

    fn new(table: &'a Table, id: &'static str, rows: &'a Grid<char>, legends: &'a [Legend]) -> Self {
        let in_force = legends.iter().enumerate().map(|(index, legend)| (legend.char, index)).collect();
        let mut counts = BTreeMap::new();
        rows.cells().iter().for_each(|&mark| *counts.entry(mark).or_default() += 1);
        let place = table.place(id);
        Self { id, table, chart: None, place, rows, legends, pieces: &[], triggers: &[], in_force, counts }
    }

    pub fn legend(&self, mark: char) -> Option<&'a Legend> {
        self.legends.get(*self.in_force.get(&mark)?)
    }

    pub fn legend_place(&self, mark: char) -> Place<'a> {
        self.place.field("legend").item(self.in_force.get(&mark).copied().unwrap_or(usize::MAX))
    }

    pub fn cell(&self, pos: Pos) -> Location {
        match self.chart.and_then(|chart| chart.file.as_ref()) {
            Some((file, _)) => self.rows.get(pos).and_then(|&mark| self.object(mark)).unwrap_or(file.clone()),
            None => self.place.field("rows").cell(pos),
        }
    }

    /// Where the Tiled object behind a mark is written.
    pub fn object(&self, mark: char) -> Option<Location> {
        self.chart?.sites.get(&mark).cloned()
    }

    pub fn legend_field(&self, mark: char, field: &str) -> Location {
        self.object(mark).unwrap_or_else(|| self.legend_place(mark).field(field).location())
    }

    /// The cells of the rows that are drawn with a character.
    pub fn cells_of(&self, mark: char) -> impl Iterator<Item = Pos> {
        self.rows.iter().filter(move |&(_, &drawn)| drawn == mark).map(|(pos, _)| pos)
    }

    /// Every character that can be on the floor once the pieces are chosen and triggers have run.
    pub fn marks(&self) -> BTreeSet<char> {
        let stand_ins: BTreeSet<char> = self.pieces.iter().flat_map(|piece| piece.chars.chars()).collect();
        let drawn = self.counts.keys().copied().filter(|mark| !stand_ins.contains(mark));
        let chosen = self.pieces.iter().flat_map(|piece| &piece.options).flat_map(|option| option.chars());
        let brought = self
            .triggers
            .iter()
            .flat_map(Trigger::all_steps)
            .filter_map(|step| step.with.filter(|_| step.floor.is_none()));
        drawn.chain(chosen).chain(brought).collect()
    }

    /// The legends of [`Self::marks`].
    pub fn legends_in_use(&self) -> impl Iterator<Item = &'a Legend> {
        self.marks().into_iter().filter_map(|mark| self.legend(mark))
    }

    /// The steps of its own triggers and of those of the NPCs that it names.
    pub fn steps(&self, data: &'a Data) -> impl Iterator<Item = &'a Step> {
        let people = self.legends_in_use().filter_map(|legend| data.get(legend.npc?));
        self.triggers.iter().chain(people.flat_map(|npc| &npc.trigger)).flat_map(Trigger::all_steps)
    }
}

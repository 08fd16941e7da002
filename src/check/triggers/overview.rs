//! Which floors and NPCs each tower has, and what triggers can add to each floor.

use std::collections::{BTreeMap, BTreeSet};

use super::LocatedTrigger;
use crate::check::floors::map_view::MapView;
use crate::content::{Data, FloorTemplateData, Legend, Moment, NpcData, TowerData};
use crate::xdata::Id;

pub struct Overview<'a> {
    pub data: &'a Data,
    /// Every template, and then every map.
    pub scripted_floors: Vec<ScriptedFloor<'a>>,
    pub towers: Vec<TowerFloors<'a>>,
}

/// A template or map, with the triggers that run on it.
pub struct ScriptedFloor<'a> {
    pub view: &'a MapView<'a>,
    /// Every character that can be on it, whichever floor's trigger brings it.
    pub marks: BTreeSet<char>,
    /// Those that a `replace` changes.
    pub replaced: BTreeSet<char>,
    /// Its own triggers, and then those of its NPCs.
    pub scripts: Vec<LocatedTrigger<'a>>,
}

/// A tower's floors, as indices into [`Overview::scripted_floors`].
pub struct TowerFloors<'a> {
    pub tower: &'a TowerData,
    pub fixed: BTreeMap<u32, usize>,
    /// The floors with no fixed number: the cloud floor, and the templates in its pools.
    pub unnumbered: BTreeSet<usize>,
}

impl<'a> Overview<'a> {
    /// `plans` are [`MapView::all`].
    pub fn new(data: &'a Data, views: &'a [MapView<'a>]) -> Self {
        let index: BTreeMap<_, _> = data.templates.iter().map(|template| template.id).zip(0..).collect();
        let index_of = |id: Id<FloorTemplateData>| index.get(&data.get(id)?.id).copied();
        let mut tagged: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (scripted, template) in data.templates.iter().enumerate() {
            for tag in template.tags.iter() {
                tagged.entry(tag).or_default().push(scripted);
            }
        }
        let tower_floors = |tower: &'a TowerData| {
            let fixed = tower.fixed_floors().filter_map(|(at, floor)| Some((at, index_of(floor.template)?)));
            let drawn = tower.draw.iter().filter_map(|draw| tagged.get(draw.tag.as_str())).flatten().copied();
            TowerFloors {
                tower,
                fixed: fixed.collect(),
                unnumbered: drawn.chain(tower.cloud.and_then(index_of)).collect(),
            }
        };
        let scripted_floors = views.iter().map(ScriptedFloor::new).collect();
        let mut overview =
            Self { data, scripted_floors, towers: data.towers.iter().map(tower_floors).collect() };
        overview.add_replacements_and_npcs();
        overview
    }

    /// Adds the characters that `replace` steps create and the triggers of NPCs, repeating until nothing new is added.
    fn add_replacements_and_npcs(&mut self) {
        let mut uses: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for (at, tower_floors) in self.towers.iter().enumerate() {
            for &scripted in tower_floors.fixed.values() {
                uses.entry(scripted).or_default().insert(at);
            }
        }
        let mut met = BTreeSet::new();
        let mut changed: BTreeSet<usize> = (0..self.scripted_floors.len()).collect();
        while let Some(at) = changed.pop_first() {
            let scripted = &mut self.scripted_floors[at];
            let npcs: Vec<_> = scripted.legends().filter_map(|legend| self.data.get(legend.npc?)).collect();
            for npc in npcs.into_iter().filter(|npc| met.insert((at, npc.id))) {
                scripted.scripts.extend(scripts_of(self.data, npc));
            }
            let accesses = scripted.scripts.iter().flat_map(|script| script.trigger.accesses());
            let replacements: Vec<_> =
                accesses.filter_map(|access| Some((access.floor, access.replaces?))).collect();
            for (floor, (old, new)) in replacements {
                let towers =
                    uses.get(&at).into_iter().flatten().map(|&tower_floors| &self.towers[tower_floors]);
                let remote = towers.filter_map(|tower_floors| tower_floors.fixed.get(&floor?).copied());
                for target in remote.chain(floor.is_none().then_some(at)) {
                    self.scripted_floors[target].replaced.insert(old);
                    changed.extend(self.scripted_floors[target].marks.insert(new).then_some(target));
                }
            }
        }
    }
}

pub fn scripts_of<'a>(data: &'a Data, npc: &'a NpcData) -> impl Iterator<Item = LocatedTrigger<'a>> + Clone {
    LocatedTrigger::all(&npc.trigger, data.place(npc.id), true)
}

impl<'a> ScriptedFloor<'a> {
    fn new(view: &'a MapView<'a>) -> Self {
        let scripts = LocatedTrigger::all(view.triggers, view.place, false).collect();
        Self { marks: view.marks.clone(), replaced: BTreeSet::new(), scripts, view }
    }

    pub fn legends(&self) -> impl Iterator<Item = &'a Legend> {
        self.marks.iter().filter_map(|&mark| self.view.legend(mark))
    }

    /// Whether what a character stands for can set off a moment.
    pub fn can_trigger(&self, data: &Data, mark: char, moment: Moment) -> bool {
        let has = |test: &dyn Fn(&Legend) -> bool| self.view.legend(mark).is_some_and(test);
        let is_door = |legend: &Legend| legend.tile.and_then(|tile| data.get(tile)?.key).is_some();
        match moment {
            Moment::Arrive | Moment::Enter => true,
            Moment::Talk => has(&|legend| legend.npc.is_some() || legend.slot.is_some()),
            Moment::Take => has(&|legend| legend.item.is_some() || legend.slot.is_some()),
            Moment::Defeat => has(&|legend| legend.monster.is_some() || legend.slot.is_some()),
            Moment::Open => has(&|legend| legend.secret || is_door(legend) && legend.opens_after.is_none()),
        }
    }

    /// Whether a trigger names only characters that are not here, as one inherited from a parent may.
    pub fn lacks_cells(&self, script: LocatedTrigger) -> bool {
        script.trigger.at.as_ref().is_some_and(|at| !at.chars().any(|mark| self.marks.contains(&mark)))
    }
}

impl TowerFloors<'_> {
    pub fn scripted_floors(&self) -> BTreeSet<usize> {
        self.fixed.values().chain(&self.unnumbered).copied().collect()
    }
}

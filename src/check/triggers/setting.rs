//! Which floors and people each tower has, and what triggers can bring to each floor.

use std::collections::{BTreeMap, BTreeSet};

use super::Script;
use crate::check::plan::Drawing;
use crate::content::{Data, FloorTemplateData, Legend, Moment, NpcData, TowerData};
use crate::xdata::Id;

pub struct Overview<'a> {
    pub data: &'a Data,
    /// Every template, and then every map.
    pub floor_plans: Vec<ScriptedFloor<'a>>,
    pub settings: Vec<TowerFloors<'a>>,
}

/// A drawing with the triggers that run on it.
pub struct ScriptedFloor<'a> {
    pub plan: &'a Drawing<'a>,
    /// Every character that can be on it, whichever floor's trigger brings it.
    pub marks: BTreeSet<char>,
    /// Those that a `replace` changes.
    pub replaced: BTreeSet<char>,
    /// Its own triggers, and then those of the people that it names.
    pub scripts: Vec<Script<'a>>,
}

/// A tower's scenes, by their places in [`Overview::floor_plans`].
pub struct TowerFloors<'a> {
    pub tower: &'a TowerData,
    pub fixed: BTreeMap<u32, usize>,
    /// The cloud shop and whatever its pools hold.
    pub roaming: BTreeSet<usize>,
}

impl<'a> Overview<'a> {
    /// `plans` are [`Drawing::all`].
    pub fn new(data: &'a Data, plans: &'a [Drawing<'a>]) -> Self {
        let index: BTreeMap<_, _> = data.templates.iter().map(|template| template.id).zip(0..).collect();
        let floor_plan_of = |id: Id<FloorTemplateData>| index.get(&data.get(id)?.id).copied();
        let mut tagged: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (floor_plan, template) in data.templates.iter().enumerate() {
            template.tags.iter().for_each(|tag| tagged.entry(tag).or_default().push(floor_plan));
        }
        let setting = |tower: &'a TowerData| {
            let fixed =
                tower.fixed_floors().filter_map(|(at, floor)| Some((at, floor_plan_of(floor.template)?)));
            let drawn = tower.draw.iter().filter_map(|draw| tagged.get(draw.tag.as_str())).flatten().copied();
            TowerFloors {
                tower,
                fixed: fixed.collect(),
                roaming: drawn.chain(tower.cloud.and_then(floor_plan_of)).collect(),
            }
        };
        let floor_plans = plans.iter().map(ScriptedFloor::new).collect();
        let mut overview = Self { data, floor_plans, settings: data.towers.iter().map(setting).collect() };
        overview.populate();
        overview
    }

    /// Adds what `replace` brings and the triggers of the people, until those bring nothing new.
    fn populate(&mut self) {
        let mut uses: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for (at, setting) in self.settings.iter().enumerate() {
            setting.fixed.values().for_each(|&floor_plan| _ = uses.entry(floor_plan).or_default().insert(at));
        }
        let mut met = BTreeSet::new();
        let mut changed: BTreeSet<usize> = (0..self.floor_plans.len()).collect();
        while let Some(at) = changed.pop_first() {
            let floor_plan = &mut self.floor_plans[at];
            let people: Vec<_> =
                floor_plan.legends().filter_map(|legend| self.data.get(legend.npc?)).collect();
            for npc in people.into_iter().filter(|npc| met.insert((at, npc.id))) {
                floor_plan.scripts.extend(scripts_of(self.data, npc));
            }
            let accesses = floor_plan.scripts.iter().flat_map(|script| script.trigger.accesses());
            let replacements: Vec<_> =
                accesses.filter_map(|access| Some((access.floor, access.replaces?))).collect();
            for (floor, (old, new)) in replacements {
                let towers = uses.get(&at).into_iter().flatten().map(|&setting| &self.settings[setting]);
                let far = towers.filter_map(|setting| setting.fixed.get(&floor?).copied());
                for target in far.chain(floor.is_none().then_some(at)) {
                    self.floor_plans[target].replaced.insert(old);
                    changed.extend(self.floor_plans[target].marks.insert(new).then_some(target));
                }
            }
        }
    }
}

pub fn scripts_of<'a>(data: &'a Data, npc: &'a NpcData) -> impl Iterator<Item = Script<'a>> + Clone {
    Script::all(&npc.trigger, data.place(npc.id), true)
}

impl<'a> ScriptedFloor<'a> {
    fn new(plan: &'a Drawing<'a>) -> Self {
        let scripts = Script::all(plan.triggers, plan.place, false).collect();
        Self { marks: plan.marks.clone(), replaced: BTreeSet::new(), scripts, plan }
    }

    pub fn legends(&self) -> impl Iterator<Item = &'a Legend> {
        self.marks.iter().filter_map(|&mark| self.plan.legend(mark))
    }

    /// Whether what a character stands for can set off a moment.
    pub fn suits(&self, data: &Data, mark: char, moment: Moment) -> bool {
        let has = |test: &dyn Fn(&Legend) -> bool| self.plan.legend(mark).is_some_and(test);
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
    pub fn lacks_cells(&self, script: Script) -> bool {
        script.trigger.at.as_ref().is_some_and(|at| !at.chars().any(|mark| self.marks.contains(&mark)))
    }
}

impl TowerFloors<'_> {
    pub fn floor_plans(&self) -> BTreeSet<usize> {
        self.fixed.values().chain(&self.roaming).copied().collect()
    }
}

//! Which floors and people each tower has, and what triggers can bring to each floor.

use std::collections::{BTreeMap, BTreeSet};

use super::Script;
use crate::check::plan::Plan;
use crate::xdata::defs::{FloorTemplateData, Legend, Moment, NpcData, TowerData};
use crate::xdata::{Data, Id};

pub struct World<'a> {
    pub data: &'a Data,
    /// Every template, and then every map.
    pub scenes: Vec<Scene<'a>>,
    pub settings: Vec<Setting<'a>>,
}

/// A drawing with the triggers that run on it.
pub struct Scene<'a> {
    pub plan: &'a Plan<'a>,
    /// Every character that can be on it, whichever floor's trigger brings it.
    pub marks: BTreeSet<char>,
    /// Those that a `replace` changes.
    pub replaced: BTreeSet<char>,
    /// Its own triggers, and then those of the people that it names.
    pub scripts: Vec<Script<'a>>,
}

/// A tower's scenes, by their places in [`World::scenes`].
pub struct Setting<'a> {
    pub tower: &'a TowerData,
    pub fixed: BTreeMap<u32, usize>,
    /// The cloud shop and whatever its pools hold.
    pub roaming: BTreeSet<usize>,
}

impl<'a> World<'a> {
    /// `plans` are [`Plan::all`].
    pub fn new(data: &'a Data, plans: &'a [Plan<'a>]) -> Self {
        let index: BTreeMap<_, _> = data.templates.iter().map(|template| template.id).zip(0..).collect();
        let scene_of = |id: Id<FloorTemplateData>| index.get(&data.get(id)?.id).copied();
        let mut tagged: BTreeMap<&str, Vec<usize>> = BTreeMap::new();
        for (scene, template) in data.templates.iter().enumerate() {
            template.tags.iter().for_each(|tag| tagged.entry(tag).or_default().push(scene));
        }
        let setting = |tower: &'a TowerData| {
            let fixed = tower.fixed_floors().filter_map(|(at, floor)| Some((at, scene_of(floor.template)?)));
            let drawn = tower.draw.iter().filter_map(|draw| tagged.get(draw.tag.as_str())).flatten().copied();
            Setting {
                tower,
                fixed: fixed.collect(),
                roaming: drawn.chain(tower.cloud.and_then(scene_of)).collect(),
            }
        };
        let scenes = plans.iter().map(Scene::new).collect();
        let mut world = Self { data, scenes, settings: data.towers.iter().map(setting).collect() };
        world.populate();
        world
    }

    /// Adds what `replace` brings and the triggers of the people, until those bring nothing new.
    fn populate(&mut self) {
        let mut uses: BTreeMap<usize, BTreeSet<usize>> = BTreeMap::new();
        for (at, setting) in self.settings.iter().enumerate() {
            setting.fixed.values().for_each(|&scene| _ = uses.entry(scene).or_default().insert(at));
        }
        let mut met = BTreeSet::new();
        let mut changed: BTreeSet<usize> = (0..self.scenes.len()).collect();
        while let Some(at) = changed.pop_first() {
            let scene = &mut self.scenes[at];
            let people: Vec<_> = scene.legends().filter_map(|legend| self.data.get(legend.npc?)).collect();
            for npc in people.into_iter().filter(|npc| met.insert((at, npc.id))) {
                scene.scripts.extend(scripts_of(self.data, npc));
            }
            let steps: Vec<_> = scene.scripts.iter().flat_map(|script| script.trigger.all_steps()).collect();
            for (floor, old, new) in
                steps.iter().filter_map(|step| Some((step.floor, step.replace?, step.with?)))
            {
                let towers = uses.get(&at).into_iter().flatten().map(|&setting| &self.settings[setting]);
                let far = towers.filter_map(|setting| setting.fixed.get(&floor?).copied());
                for target in far.chain(floor.is_none().then_some(at)) {
                    self.scenes[target].replaced.insert(old);
                    changed.extend(self.scenes[target].marks.insert(new).then_some(target));
                }
            }
        }
    }
}

pub fn scripts_of<'a>(data: &'a Data, npc: &'a NpcData) -> impl Iterator<Item = Script<'a>> + Clone {
    Script::all(&npc.trigger, data.place(npc.id), true)
}

impl<'a> Scene<'a> {
    fn new(plan: &'a Plan<'a>) -> Self {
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

impl Setting<'_> {
    pub fn scenes(&self) -> BTreeSet<usize> {
        self.fixed.values().chain(&self.roaming).copied().collect()
    }
}

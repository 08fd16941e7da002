//! What a purchase would do for the hero, in HP.

use std::borrow::Borrow;
use std::collections::BTreeSet;

use crate::content::{Data, Stat, StatBlock, TowerData};
use crate::game::profile::Profile;
use crate::rules::{Foe, Hero, Level, Scale, WorldState};

/// How some monsters compare for a hero before and after a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct HpSaving {
    pub monsters: usize,
    /// The HP saved on those that the hero could beat already.
    pub hp: i64,
    /// How many others the hero can beat now.
    pub in_reach: usize,
}

impl HpSaving {
    /// Each fight is taken by itself, from the hero's present HP.
    fn against(foes: impl IntoIterator<Item = impl Borrow<Foe>>, before: &Hero, after: &Hero) -> Self {
        let mut saving = Self::default();
        for foe in foes {
            let cost = |hero: &Hero| foe.borrow().fight(hero).map(|fight| fight.damage);
            let is_survived = |hero: &Hero, cost: i64| cost < hero[Stat::Hp];
            saving.monsters += 1;
            match (cost(before).filter(|&was| is_survived(before, was)), cost(after)) {
                (Some(was), Some(is)) => saving.hp = saving.hp.saturating_add(was - is),
                (None, Some(is)) if is_survived(after, is) => saving.in_reach += 1,
                _ => {}
            }
        }
        saving
    }

    /// What becoming `after` saves against the monsters that are left on a level.
    pub fn on_level(level: &Level, world: &WorldState, after: &Hero) -> Self {
        Self::against(world.entities().filter_map(|entity| level.foe(world, entity)), &world.hero, after)
    }

    /// What a change to the profile saves in a tower, on one of each monster of its first segment.
    /// `None` if the tower's cap lets none of it in.
    pub fn in_tower(data: &Data, profile: &Profile, tower: &TowerData, changed: &Profile) -> Option<Self> {
        let [before, after] = [profile, changed].map(|profile| {
            let mut hero = profile.hero(data);
            hero.cap(data, tower);
            hero
        });
        let floors = 1..=tower.segment_length(data);
        let picks =
            tower.pick.iter().filter(|pick| floors.clone().any(|floor| pick.floors.distance(floor) == 0));
        let fixed = floors.clone().filter_map(|floor| data.get(tower.fixed_template(floor)?));
        let placed = fixed.flat_map(|template| &template.legend).filter_map(|legend| legend.monster);
        let kinds: BTreeSet<_> = picks.filter_map(|pick| pick.monster).chain(placed).collect();
        let foes =
            kinds.into_iter().filter_map(|kind| Some(Foe::new(data.get(kind)?, Scale::on_floor(tower, 1))));
        let has_effect = StatBlock::STATS.into_iter().any(|stat| before[stat] != after[stat]);
        has_effect.then(|| Self::against(foes, &before, &after))
    }
}

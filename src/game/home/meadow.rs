//! The tall grass: what a step stirs up, and fighting, picking or leaving it.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{HomeDenial, HomeEvent};
use crate::content::{Data, ItemData, Meadow, MonsterData, Stat, Tally};
use crate::game::{Denial, Game, GameEvent, Haul, Profile};
use crate::rules::{Event, Foe, Refusal, Scale};
use crate::xdata::Id;

/// What the hero has met in the tall grass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    Monster(Id<MonsterData>),
    Forage(Id<ItemData>),
}

impl Find {
    /// The stamina that fighting or picking it costs.
    pub fn cost(self, data: &Data) -> i64 {
        data.meadow().map_or(0, |meadow| match self {
            Self::Monster(_) => meadow.fight_stamina,
            Self::Forage(_) => meadow.forage_stamina,
        })
    }
}

impl Profile {
    /// What the next step in the grass finds. It follows from the seed and the count of steps, so loading changes nothing.
    fn step_in_grass(&mut self, data: &Data, meadow: &Meadow) -> Option<Find> {
        self.home.grass_steps = self.home.grass_steps.wrapping_add(1);
        let salt = Xoshiro256PlusPlus::seed_from_u64(!self.seed).random::<u64>();
        let mut random = Xoshiro256PlusPlus::seed_from_u64(salt ^ self.home.grass_steps);
        if random.random_range(0..100) >= meadow.chance {
            return None;
        }
        let about: Vec<_> = meadow.wild.iter().filter(|wild| self.meets(data, &wild.need)).collect();
        let wild = about.choose_weighted(&mut random, |wild| u64::from(wild.weight)).ok()?;
        wild.monster.map(Find::Monster).or(wild.item.map(Find::Forage))
    }
}

impl Game {
    /// A walk meets something only where it ends, so grass on the way to somewhere else never stops it.
    pub(super) fn stir(&mut self, events: &[GameEvent]) -> Option<HomeEvent> {
        let (level, profile) = (&self.level, &mut self.state.profile);
        let meadow = level.data.meadow()?;
        let steps = events.iter().rev().take_while(|event| **event != GameEvent::LevelChanged);
        let steps = steps.filter_map(|event| match *event {
            GameEvent::Rule(Event::Stepped { to, .. }) => Some(to),
            _ => None,
        });
        let in_grass = steps.take_while(|&place| level.is_grass(place)).count();
        let find = (0..in_grass).find_map(|_| profile.step_in_grass(&level.data, meadow))?;
        if self.vet_stamina(find).is_err() {
            return Some(HomeEvent::TooTired);
        }
        self.state.profile.home.find = Some(find);
        Some(HomeEvent::Met(find))
    }

    fn vet_stamina(&self, find: Find) -> Result<(), HomeDenial> {
        let (needs, has) =
            (find.cost(self.data()), self.profile().home.stamina.left(self.data()).unwrap_or(0));
        if has < needs { Err(HomeDenial::Tired { needs, has }) } else { Ok(()) }
    }

    /// What beating a wild monster would pay now.
    pub fn wild_loot(&self, monster: &MonsterData) -> Haul {
        let mogu = monster.mogu - self.profile().home.gloom_takes(self.data(), monster.mogu);
        let mut loot = Haul { mogu, ..Haul::default() };
        for give in &monster.give {
            loot.credit(&Haul::of(give.item, give.count));
        }
        loot
    }

    /// Why the hero cannot fight or pick what was met.
    pub fn vet_find(&self, find: Find) -> Result<(), Denial> {
        if let Find::Monster(monster) = find {
            let hero = self.profile().hero(self.data());
            let foe = Foe::new(self.data().get(monster).ok_or(HomeDenial::NothingMet)?, Scale::NONE);
            let (damage, hp) = (foe.fight(&hero).ok_or(Refusal::Unbeatable(monster))?.damage, hero[Stat::Hp]);
            if damage >= hp {
                return Err(Refusal::Fatal { monster, damage, hp }.into());
            }
        }
        Ok(self.vet_stamina(find)?)
    }

    pub(super) fn fight_wild(&mut self) -> Result<HomeEvent, Denial> {
        let Some(find @ Find::Monster(monster)) = self.profile().home.find else {
            return Err(HomeDenial::NothingMet.into());
        };
        let loot = self.wild_loot(self.data().get(monster).ok_or(HomeDenial::NothingMet)?);
        self.take_find(find, &loot, Tally::WildWins)?;
        Ok(HomeEvent::Beat { monster, loot })
    }

    pub(super) fn forage(&mut self) -> Result<HomeEvent, Denial> {
        let Some(find @ Find::Forage(item)) = self.profile().home.find else {
            return Err(HomeDenial::NothingMet.into());
        };
        let item = self.data().get(item).ok_or(HomeDenial::NothingMet)?.id;
        self.take_find(find, &Haul::of(item, 1), Tally::Forage)?;
        Ok(HomeEvent::Picked(item))
    }

    fn take_find(&mut self, find: Find, loot: &Haul, tally: Tally) -> Result<(), Denial> {
        self.vet_find(find)?;
        let (data, profile) = (&self.level.data, &mut self.state.profile);
        profile.purse.credit(loot);
        profile.home.stamina.spend(data, find.cost(data));
        profile.home.add(Tally::MoguEarned, loot.mogu);
        profile.home.add(tally, 1);
        profile.home.find = None;
        Ok(())
    }

    pub(super) fn flee(&mut self) -> Result<HomeEvent, HomeDenial> {
        self.state.profile.home.find.take().map(|_| HomeEvent::Fled).ok_or(HomeDenial::NothingMet)
    }
}

//! Encounters in the tall grass: rolling for one, and fighting, picking or leaving it.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::content::{Data, Meadow, MonsterData, Stat, Tally};
use crate::game::event::{Denial, GameEvent, HomeDenial, HomeEvent};
use crate::game::profile::{Encounter, Haul, Profile};
use crate::rules::{Event, Foe, Level, Refusal, Scale};

/// What the next step in the grass finds. It follows from the seed and the count of steps, so loading changes nothing.
fn step_in_grass(data: &Data, profile: &mut Profile, meadow: &Meadow) -> Option<Encounter> {
    profile.home.grass_steps = profile.home.grass_steps.wrapping_add(1);
    let salt = Xoshiro256PlusPlus::seed_from_u64(!profile.seed).random::<u64>();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(salt ^ profile.home.grass_steps);
    if random.random_range(0..100) >= meadow.chance {
        return None;
    }
    let available: Vec<_> = meadow.wild.iter().filter(|wild| profile.meets(data, &wild.need)).collect();
    let wild = available.choose_weighted(&mut random, |wild| u64::from(wild.weight)).ok()?;
    wild.monster.map(Encounter::Monster).or(wild.item.map(Encounter::Forage))
}

/// Rolls for each step in grass at the end of a walk. An encounter happens only there, so grass on the way never
/// stops a walk.
pub fn roll_encounter(level: &Level, profile: &mut Profile, events: &[GameEvent]) -> Option<HomeEvent> {
    let (data, meadow) = (&level.data, level.data.meadow()?);
    let steps = events.iter().rev().take_while(|event| **event != GameEvent::LevelChanged);
    let steps = steps.filter_map(|event| match *event {
        GameEvent::Rule(Event::Stepped { to, .. }) => Some(to),
        _ => None,
    });
    let in_grass = steps.take_while(|&place| level.is_grass(place)).count();
    let encounter = (0..in_grass).find_map(|_| step_in_grass(data, profile, meadow))?;
    if check_stamina(data, profile, encounter).is_err() {
        return Some(HomeEvent::TooTired);
    }
    profile.home.encounter = Some(encounter);
    Some(HomeEvent::Met(encounter))
}

fn check_stamina(data: &Data, profile: &Profile, encounter: Encounter) -> Result<(), HomeDenial> {
    let (needs, has) = (encounter.cost(data), profile.home.stamina.left(data).unwrap_or(0));
    if has < needs { Err(HomeDenial::Tired { needs, has }) } else { Ok(()) }
}

/// What beating a wild monster would pay now.
pub fn loot(data: &Data, profile: &Profile, monster: &MonsterData) -> Haul {
    let foe = Foe::new(monster, Scale::NONE);
    let mogu = foe.mogu - profile.home.gloom_penalty(data, foe.mogu);
    let mut loot = Haul { mogu, ..Haul::default() };
    for give in &foe.loot {
        loot.credit(&Haul::of(give.item, give.count));
    }
    loot
}

/// Why the hero cannot fight or pick what was met.
pub fn check_encounter(data: &Data, profile: &Profile, encounter: Encounter) -> Result<(), Denial> {
    if let Encounter::Monster(monster) = encounter {
        let hero = profile.hero(data);
        let foe = Foe::new(data.get(monster).ok_or(HomeDenial::NothingMet)?, Scale::NONE);
        let (damage, hp) = (foe.fight(&hero).ok_or(Refusal::Unbeatable(monster))?.damage, hero[Stat::Hp]);
        if damage >= hp {
            return Err(Refusal::Fatal { monster, damage, hp }.into());
        }
    }
    Ok(check_stamina(data, profile, encounter)?)
}

pub fn fight(data: &Data, profile: &mut Profile) -> Result<HomeEvent, Denial> {
    let Some(encounter @ Encounter::Monster(monster)) = profile.home.encounter else {
        return Err(HomeDenial::NothingMet.into());
    };
    let loot = loot(data, profile, data.get(monster).ok_or(HomeDenial::NothingMet)?);
    win_encounter(data, profile, encounter, &loot, Tally::WildWins)?;
    Ok(HomeEvent::Beat { monster, loot })
}

pub fn forage(data: &Data, profile: &mut Profile) -> Result<HomeEvent, Denial> {
    let Some(encounter @ Encounter::Forage(item)) = profile.home.encounter else {
        return Err(HomeDenial::NothingMet.into());
    };
    let item = data.get(item).ok_or(HomeDenial::NothingMet)?.id;
    win_encounter(data, profile, encounter, &Haul::of(item, 1), Tally::Forage)?;
    Ok(HomeEvent::Picked(item))
}

fn win_encounter(
    data: &Data,
    profile: &mut Profile,
    encounter: Encounter,
    loot: &Haul,
    tally: Tally,
) -> Result<(), Denial> {
    check_encounter(data, profile, encounter)?;
    profile.purse.credit(loot);
    profile.home.stamina.spend(data, encounter.cost(data));
    profile.home.add_to_record(Tally::MoguEarned, loot.mogu);
    profile.home.add_to_record(tally, 1);
    profile.home.encounter = None;
    Ok(())
}

pub fn flee(profile: &mut Profile) -> Result<HomeEvent, HomeDenial> {
    profile.home.encounter.take().map(|_| HomeEvent::Fled).ok_or(HomeDenial::NothingMet)
}

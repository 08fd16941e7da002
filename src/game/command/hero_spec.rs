//! A hero written on one line, as in `hp=500,patk=20,item:yellow-key=2`.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use crate::content::{ItemData, Stat, did_you_mean};
use crate::rules::Hero;
use crate::xdata::{Id, quoted};

const ITEM: &str = "item:";

/// Some of a hero's stats and items.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct HeroSpec {
    stats: BTreeMap<Stat, i64>,
    items: BTreeMap<Id<ItemData>, i64>,
}

/// Why a text is not a [`HeroSpec`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}: {help}", quoted(part))]
pub struct HeroSpecError {
    part: String,
    help: String,
}

impl HeroSpec {
    /// Every stat that is not 0, and the whole bag.
    pub fn of(hero: &Hero) -> Self {
        let stats = Stat::ALL.iter().map(|&stat| (stat, hero[stat])).filter(|&(_, value)| value != 0);
        Self { stats: stats.collect(), items: hero.bag.iter().collect() }
    }

    /// A hero with these values in place of its own.
    pub fn over(&self, mut hero: Hero) -> Hero {
        for (&stat, &value) in &self.stats {
            hero[stat] = value;
        }
        for (&item, &count) in &self.items {
            hero.bag.add(item, count - hero.bag.count(item));
        }
        hero
    }

    pub fn has_items(&self) -> bool {
        !self.items.is_empty()
    }

    fn read(&mut self, part: &str) -> Result<(), String> {
        let (name, value) = part.split_once('=').ok_or("write each as STAT=NUMBER, such as `hp=500`")?;
        let (name, least) = (name.trim(), i64::from(name.trim() == Stat::Hp.name()));
        let value = value.trim().parse().ok().filter(|&value| value >= least);
        let value = value.ok_or(format!("give a whole number from {least} to {}", i64::MAX))?;
        let is_new = if let Some(item) = name.strip_prefix(ITEM) {
            self.items.insert(Id::new(item), value).is_none()
        } else {
            let names = Stat::ALL.iter().map(|stat| stat.name());
            let stat = Stat::from_name(name)
                .ok_or_else(|| format!("no such stat; {}", did_you_mean(name, names)))?;
            self.stats.insert(stat, value).is_none()
        };
        if is_new { Ok(()) } else { Err(format!("`{name}` is given twice")) }
    }
}

impl FromStr for HeroSpec {
    type Err = HeroSpecError;

    fn from_str(text: &str) -> Result<Self, HeroSpecError> {
        let mut hero_spec = Self::default();
        for part in text.split(',').map(str::trim).filter(|part| !part.is_empty()) {
            hero_spec.read(part).map_err(|help| HeroSpecError { part: part.into(), help })?;
        }
        Ok(hero_spec)
    }
}

impl fmt::Display for HeroSpec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let stats = self.stats.iter().map(|(stat, value)| format!("{}={value}", stat.name()));
        let items = self.items.iter().map(|(item, count)| format!("{ITEM}{item}={count}"));
        f.write_str(&stats.chain(items).collect::<Vec<_>>().join(","))
    }
}

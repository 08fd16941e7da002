//! How a floor scales what its slots give.

use crate::content::{Stat, TowerData};
use crate::rules::number::percent;

/// The percentages by which a floor scales what its slots give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scale {
    pub monster: i64,
    pub gem: i64,
    pub healing: i64,
    pub gold: i64,
}

impl Scale {
    pub const NONE: Self = Self { monster: 100, gem: 100, healing: 100, gold: 100 };

    pub fn on_floor(tower: &TowerData, floor: u32) -> Self {
        Self {
            monster: tower.monster_curve.at(floor),
            gem: tower.gem_curve.at(floor),
            healing: tower.healing_curve.at(floor),
            gold: tower.gold_curve.at(floor),
        }
    }

    /// An amount of a stat, as this floor gives or asks it.
    #[inline]
    pub fn of(self, stat: Stat, amount: i64) -> i64 {
        match stat {
            Stat::Hp | Stat::MaxHp => percent(amount, self.healing),
            Stat::Patk | Stat::Matk | Stat::Pdef | Stat::Mdef | Stat::Shield => percent(amount, self.gem),
            Stat::Gold | Stat::Exp => percent(amount, self.gold),
            _ => amount,
        }
    }
}

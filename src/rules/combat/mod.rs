//! Monsters as they stand on a floor, the one function that settles a fight, and the forecasts built on it.

mod fight;
mod forecast;

pub use fight::{Exchange, Fight, Foe, MonsterStat, blow};
pub use forecast::{Breakpoint, Forecast};

//! `sporetool solve`: the best route found, as a script.

use std::fmt::Write;

use serde_json::json;
use sporespire::rules::score;
use sporespire::worldgen::best_ascent;
use sporespire::xdata::defs::{Stat, TowerData};
use sporespire::xdata::{DataArgs, GetData, MAX_FLOOR};

use crate::common::{Failure, Format, Outcome, load, print};

/// How far an endless tower is climbed unless `--floors` says.
const ENDLESS_FLOORS: u32 = 100;

/// Prints the best route found for the par hero, as a script for `play --par`
#[derive(clap::Args)]
pub struct Args {
    /// The tower's id
    tower: String,
    /// The tower's seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[command(flatten)]
    height: Height,
    /// JSON is {won, hp, script, floor, score, stuck}
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(clap::Args)]
pub struct Height {
    /// Stop after the segment that holds this floor [default: the top, or 100 in an endless tower]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..=i64::from(MAX_FLOOR)))]
    floors: Option<u32>,
}

impl Height {
    pub fn of(&self, tower: &TowerData) -> u32 {
        self.floors.or(tower.top()).unwrap_or(ENDLESS_FLOORS)
    }
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let data = load(options)?;
    let tower = data.towers.get_data(&args.tower)?;
    let floors = args.height.of(tower);
    let ascent = best_ascent(&data, tower, args.seed, floors)?;
    let (hp, floor) = (ascent.hero[Stat::Hp], ascent.floor);
    let points = score(&data, tower, &ascent.hero, floor);

    let mut script = format!("enter {} {}\n", tower.id, args.seed);
    for action in ascent.legs.iter().flatten() {
        writeln!(script, "{action}")?;
    }
    let stuck = ascent.stuck.map(|stuck| format!("tower `{}`, seed {}: {stuck}", tower.id, args.seed));
    match args.format {
        // `won` is true when the route clears all the floors that were asked for.
        Format::Json => print(json!({
            "won": stuck.is_none(), "hp": hp, "script": script, "floor": floor, "score": points, "stuck": stuck,
        }))?,
        Format::Text if ascent.legs.is_empty() => {}
        Format::Text => print(format!(
            "# Clears floor {floor} with {hp} HP and a score of {points}.\n{}",
            script.trim_end()
        ))?,
    }
    stuck.map_or(Ok(()), |stuck| Err(Failure::Fault(stuck)))
}

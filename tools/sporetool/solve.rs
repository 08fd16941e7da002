//! `sporetool solve`: the best route found, as a script.

use std::fmt::Write;

use serde_json::json;
use sporespire::content::{DataArgs, MAX_FLOOR, Stat, TowerData};
use sporespire::rules::score;
use sporespire::worldgen::best_route;
use sporespire::xdata::GetData;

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
    let tower_route = best_route(&data, tower, args.seed, floors)?;
    let (hp, floor) = (tower_route.hero[Stat::Hp], tower_route.floor);
    let points = score(&data, tower, &tower_route.hero, floor);

    let mut script = format!("enter {} {}\n", tower.id, args.seed);
    for action in tower_route.segments.iter().flatten() {
        writeln!(script, "{action}")?;
    }
    let failure =
        tower_route.failure.map(|failure| format!("tower `{}`, seed {}: {failure}", tower.id, args.seed));
    match args.format {
        // `won` is true when the route clears all the floors that were asked for.
        Format::Json => print(json!({
            "won": failure.is_none(), "hp": hp, "script": script, "floor": floor, "score": points, "stuck": failure,
        }))?,
        Format::Text if tower_route.segments.is_empty() => {}
        Format::Text => print(format!(
            "# Clears floor {floor} with {hp} HP and a score of {points}.\n{}",
            script.trim_end()
        ))?,
    }
    failure.map_or(Ok(()), |failure| Err(Failure::Fault(failure)))
}

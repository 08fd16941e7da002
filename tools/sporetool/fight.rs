//! `sporetool fight`: the forecast of one fight.

use serde_json::{Value, json};
use sporespire::content::{DataArgs, Stat};
use sporespire::game::HeroSpec;
use sporespire::rules::{Breakpoint, Fight, Foe, Forecast, Hero, Scale};
use sporespire::xdata::GetData;

use crate::common::{Failure, Format, Outcome, load, print};

/// Forecasts a fight: its damage, its rounds and what more attack or defence would save
#[derive(clap::Args)]
pub struct Args {
    /// The monster's id
    monster: String,
    /// Any of the hero's stats, such as hp=500,patk=20,shield=5; the rest are a new hero's
    #[arg(long, value_name = "STAT=N,...")]
    hero: Option<HeroSpec>,
    /// JSON is {damage, rounds, fatal, breakpoints, defence_saves, gold, exp}
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let hero_spec = args.hero.clone().unwrap_or_default();
    if hero_spec.has_items() {
        return Err(Failure::Usage(
            "--hero takes stats only: give the stats that the items would add".into(),
        ));
    }
    let data = load(options)?;
    let foe = Foe::new(data.monsters.get_data(&args.monster)?, Scale::NONE);
    let hero = hero_spec.over(Hero::new(&data));
    let forecast = foe.forecast(&hero);
    match args.format {
        Format::Json => print(to_json(&forecast, foe.reward(&hero))),
        Format::Text => print(to_lines(&foe, &hero, &forecast).join("\n")),
    }
}

fn to_json(forecast: &Forecast, (gold, exp): (i64, i64)) -> Value {
    let breakpoint =
        |&Breakpoint { attack, damage, saves }| json!({ "attack": attack, "damage": damage, "saves": saves });
    json!({
        "damage": forecast.fight.map(|fight| fight.damage),
        "rounds": forecast.fight.map(|fight| fight.rounds),
        "fatal": forecast.fatal,
        "breakpoints": forecast.breakpoints.iter().map(breakpoint).collect::<Vec<_>>(),
        "defence_saves": forecast.defence_saves,
        "gold": gold,
        "exp": exp,
    })
}

fn to_lines(foe: &Foe, hero: &Hero, forecast: &Forecast) -> Vec<String> {
    let (id, hp, (gold, exp)) = (foe.id, hero[Stat::Hp], foe.reward(hero));
    let mut lines = vec![match forecast.fight {
        None => format!("{id}: unbeatable, since the hero's blow does nothing"),
        Some(Fight { damage, rounds }) => {
            let cost =
                format!("{id}: {damage} damage in {rounds} round{}", if rounds == 1 { "" } else { "s" });
            match forecast.fatal {
                true => format!("{cost}, which is fatal with {hp} HP"),
                false => {
                    format!("{cost}, leaving {} of {hp} HP; gives {gold} gold and {exp} exp", hp - damage)
                }
            }
        }
    }];
    lines.extend(foe.statuses().map(|(status, strength)| format!("  leaves {} {strength}", status.name())));
    for &Breakpoint { attack, damage, saves } in &forecast.breakpoints {
        lines.push(format!("  +{attack} patk: {damage} damage{}", saves.map(saving).unwrap_or_default()));
    }
    if let Some((fight, saves)) = forecast.fight.zip(forecast.defence_saves) {
        lines.push(format!("  +1 pdef: {} damage{}", fight.damage - saves, saving(saves)));
    }
    lines
}

/// Some traits turn the hero's strength against it.
fn saving(hp: i64) -> String {
    if hp < 0 { format!(" ({} more)", hp.unsigned_abs()) } else { format!(" (saves {hp})") }
}

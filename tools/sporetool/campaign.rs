//! `sporetool campaign`: a bot plays the whole game, to show its pace.

use std::fmt::Write;

use rayon::prelude::*;
use sporespire::analysis::campaign::{Campaign, Pace, Plan, RunSummary, Skill};
use sporespire::content::DataArgs;

use crate::common::{self, Failure, Format, Outcome};

/// Plays a new profile through every tower with a bot, and says how long each took to earn.
///
/// The bot sends a player's commands, and each costs the play time that the report states.
/// Exit status 1 if a campaign does not finish.
#[derive(clap::Args)]
pub struct Args {
    /// The first campaign's seed
    #[arg(long, default_value_t = 0)]
    seed: u32,
    /// How many campaigns to play. With more than one, the runs are not listed
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=1000))]
    campaigns: u32,
    #[arg(long, value_enum, default_value_t)]
    skill: Skill,
    /// The time that everything takes, as a percentage
    #[arg(long, default_value_t = 100, value_name = "PERCENT", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    time: u32,
    /// Stop for the night after this many minutes of play [default: never]
    #[arg(long, value_name = "MINUTES")]
    sitting: Option<u32>,
    /// Give up after this many hours of play
    #[arg(long, default_value_t = Plan::default().most_hours)]
    hours: u32,
    /// Print the bot's commands instead, for `sporetool play`
    #[arg(long, conflicts_with_all = ["campaigns", "format"])]
    script: bool,
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let data = common::load(options)?;
    let (skill, pace) = (args.skill, Pace::default().scaled(args.time));
    let plan = |index| Plan {
        seed: args.seed.wrapping_add(index),
        skill,
        pace,
        sitting: args.sitting,
        most_hours: args.hours,
    };
    let played = (0..args.campaigns).into_par_iter().map(|index| Campaign::play(&data, plan(index)));
    let played = played.collect::<Result<Vec<_>, _>>()?;
    match args.format {
        _ if args.script => {
            common::print(played[0].script.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"))
        }
        Format::Json => common::print(serde_json::to_string_pretty(&played)?),
        Format::Text => common::print(report(&played, pace)?.trim_end()),
    }?;
    match played.iter().filter(|campaign| !campaign.finished).count() {
        0 => Ok(()),
        unfinished => Err(Failure::Fault(format!(
            "{unfinished} of {} did not finish in {} hours",
            played.len(),
            args.hours
        ))),
    }
}

fn clock(seconds: u64) -> String {
    format!("{}:{:02}", seconds / 3600, seconds / 60 % 60)
}

fn report(played: &[Campaign], pace: Pace) -> Result<String, std::fmt::Error> {
    let mut text = String::new();
    if let [campaign] = played {
        writeln!(text, " time  tower     end      floor  mogu  stamina  gloom  patk/pdef  bought")?;
        campaign.runs.iter().try_for_each(|run| writeln!(text, "{}", line(run).trim_end()))?;
        text.push('\n');
    }
    writeln!(text, "tower     {:<24}first won", "opened")?;
    for (index, tower) in played[0].towers.iter().enumerate() {
        let opened = spread(played.iter().map(|campaign| campaign.towers[index].opened));
        let won = spread(played.iter().map(|campaign| campaign.towers[index].won));
        writeln!(text, "{:<9} {opened:<23} {won}", tower.tower)?;
    }
    let bought =
        played.iter().filter(|campaign| campaign.runs.first().is_some_and(|run| !run.bought.is_empty()));
    writeln!(text, "\nThe first run bought something in {} of {}.", bought.count(), played.len())?;
    writeln!(text, "Every tower was open after {}.", spread(played.iter().map(Campaign::earned_all)))?;
    let Pace { step, command, choice, line, look, rethink } = pace;
    let [step, command, choice, line, look, rethink] =
        [step, command, choice, line, look, rethink].map(|time| time as f64 / 1000.0);
    writeln!(
        text,
        "Times are hours:minutes of play, at {command} s a command, {step} s a step, {choice} s a fight, door or purchase,"
    )?;
    writeln!(
        text,
        "{line} s a line of dialogue, {look} s a new floor, shop or result, and {rethink} s to think again when stuck."
    )?;
    Ok(text)
}

fn line(run: &RunSummary) -> String {
    let counted = |same: &[_]| {
        if same.len() > 1 { format!("{} x{}", same[0], same.len()) } else { format!("{}", same[0]) }
    };
    let mut bought = run.bought.clone();
    bought.sort();
    let bought: Vec<_> = bought.chunk_by(PartialEq::eq).map(counted).collect();
    let RunSummary { tower, floor, mogu, gloom, .. } = run;
    let (time, stats) = (clock(run.ended_at), format!("{}/{}", run.patk, run.pdef));
    let (end, stamina) =
        (format!("{}{}", run.end, if run.pure { " pure" } else { "" }), run.stamina.unwrap_or(0));
    format!(
        "{time:>5}  {tower:<9} {end:<10} {floor:>3} {mogu:>5} {stamina:>8} {gloom:>6}  {stats:>9}  {}",
        bought.join(", ")
    )
}

/// The median, then the range if there is one, then how many never got there.
fn spread(times: impl ExactSizeIterator<Item = Option<u64>>) -> String {
    let (all, mut times) = (times.len(), times.flatten().collect::<Vec<_>>());
    times.sort_unstable();
    let Some((&least, &most)) = times.first().zip(times.last()) else { return "never".into() };
    let range = if least < most { format!(" ({} to {})", clock(least), clock(most)) } else { String::new() };
    let missing = if times.len() < all { format!(", {} never", all - times.len()) } else { String::new() };
    format!("{}{range}{missing}", clock(times[times.len() / 2]))
}

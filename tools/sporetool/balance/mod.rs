//! `sporetool balance`: how hard a tower is, and what a mod does to it.

mod chart;
mod html;
mod table;
mod tables;

use std::ops::Range;
use std::path::PathBuf;

use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use sporespire::analysis::balance::{Comparison, Report, Study};
use sporespire::content::DataArgs;
use sporespire::file::SaveLoadFile;
use sporespire::xdata::GetData;

use crate::common::{Failure, Format, Outcome, load, print};
use crate::solve::Height;

/// The most seeds in one run: about a day's work for a laptop.
const MAX_SEEDS: u64 = 10_000_000;

/// Plays many seeds of a tower with par and the bots; with --mod, before and after
#[derive(clap::Args)]
pub struct Args {
    /// The tower's id
    tower: String,
    /// The seeds: A..B stops before B, A..=B includes it
    #[arg(long, value_name = "A..B", default_value = "0..100", value_parser = seeds)]
    seeds: Range<u64>,
    #[command(flatten)]
    height: Height,
    /// Also write the report, with charts, as one page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// JSON includes {seeds, proven, win_rate}; with --mod, also `before` and `same_layouts`
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

fn seeds(text: &str) -> Result<Range<u64>, String> {
    let number = |part: &str| part.trim().parse::<u64>().ok();
    let range = text.split_once("..").and_then(|(first, end)| match end.strip_prefix('=') {
        Some(last) => Some(number(first)?..number(last)?.checked_add(1)?),
        None => Some(number(first)?..number(end)?),
    });
    match range.ok_or("write a range such as 0..100")? {
        range if range.is_empty() => Err("the range is empty: A..B stops before B".into()),
        range if range.end - range.start > MAX_SEEDS => Err(format!("the limit is {MAX_SEEDS} seeds")),
        range => Ok(range),
    }
}

#[derive(Serialize)]
struct Json<'a> {
    tower: &'a str,
    #[serde(flatten)]
    report: &'a Report,
    #[serde(skip_serializing_if = "Option::is_none")]
    before: Option<&'a Report>,
    #[serde(skip_serializing_if = "Option::is_none")]
    same_layouts: Option<&'a Report>,
}

pub fn run(args: &Args, options: &DataArgs) -> Outcome {
    let data = load(options)?;
    let tower = data.towers.get_data(&args.tower)?;
    let study = Study { tower: tower.id, seeds: args.seeds.clone(), floors: args.height.of(tower) };
    let unmodded = DataArgs { mods: Vec::new(), lang: None, ..options.clone() };
    // A tower that only the mod has, or data that only works with it, has no "before".
    let old = (!options.mods.is_empty())
        .then(|| load(&unmodded).ok())
        .flatten()
        .filter(|old| old.get(tower.id).is_some());

    let style = ProgressStyle::with_template("{bar:40} {pos}/{len} seeds, {eta} left")?;
    let bar = ProgressBar::new(study.seeds.end - study.seeds.start).with_style(style);
    let (report, others) = match &old {
        Some(old) => {
            let Comparison { before, after, same_layouts } = study.compare(old, &data, &|| bar.inc(1))?;
            (after, Some((before, same_layouts)))
        }
        None => (study.run(&data, &|| bar.inc(1))?, None),
    };
    bar.finish_and_clear();

    let sides = match &others {
        Some((before, same)) => vec![("before", before), ("after", &report), ("same layouts", same)],
        None => vec![("", &report)],
    };
    let texts = data.texts(options.language(&data)?);
    let Range { start, end } = study.seeds;
    let title = format!("{}, seeds {start} to {}", texts.name(&tower.name, tower.id), end - 1);
    let changes = old.map(|old| data.changes_since(&old));
    let tables =
        tables::Subject { data: &data, texts: &texts, sides: &sides, changes: changes.as_deref() }.tables();
    match args.format {
        Format::Text => print(format!(
            "{title}\n{}",
            tables
                .summary
                .iter()
                .chain(&tables.details)
                .map(|table| format!("\n{table}"))
                .collect::<String>()
                .trim_end()
        ))?,
        Format::Json => {
            let (before, same_layouts) = others.as_ref().map(|(before, same)| (before, same)).unzip();
            print(serde_json::to_string_pretty(&Json {
                tower: tower.id.as_str(),
                report: &report,
                before,
                same_layouts,
            })?)?;
        }
    }
    let page = args
        .html
        .as_ref()
        .map(|path| SaveLoadFile::default().write(path, html::page(&title, &sides, &tables).as_bytes()));
    page.transpose().map(drop).map_err(Failure::from)
}

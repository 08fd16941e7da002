//! The report as tables of text, which the terminal and the page both show.

use std::fmt;

use sporespire::balance::{ByPlayer, Report};
use sporespire::rules::short;
use sporespire::xdata::{Data, Texts};
use unicode_width::UnicodeWidthStr;

/// How many monsters and templates are listed.
const DEADLIEST: usize = 10;
/// About how many floors are listed; the charts and the JSON have them all.
const FLOORS: usize = 10;

/// A report and its label. There are three with a mod; otherwise one, with no label.
pub type Side<'a> = (&'a str, &'a Report);

pub struct Table {
    pub title: &'static str,
    /// The first row is the heading.
    pub rows: Vec<Vec<String>>,
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        let width = |column: usize| self.rows.iter().map(|row| row[column].width()).max().unwrap_or(0);
        for row in self.rows.iter().filter(|row| row.iter().any(|cell| !cell.is_empty())) {
            for (column, cell) in row.iter().enumerate() {
                let padding = " ".repeat(width(column) - cell.width());
                if column == 0 { write!(f, "  {cell}{padding}") } else { write!(f, "   {padding}{cell}") }?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

fn rate(share: f64) -> String {
    format!("{:.1}%", share * 100.0)
}

fn amount(mean: Option<f64>) -> String {
    mean.map_or("-".into(), |mean| short(mean.round() as i64))
}

pub fn tables(data: &Data, texts: &Texts, sides: &[Side]) -> Vec<Table> {
    // The modded tower decides which rows are shown.
    let main = sides[sides.len() / 2].1;
    let table = |title, head: &[&str], rows: Vec<Vec<String>>| {
        let head = head.iter().map(ToString::to_string).collect();
        Table { title, rows: [head].into_iter().chain(rows).collect() }
    };
    // Each cell holds the figure of every side.
    let row = |name: &str, figures: &dyn Fn(&Report) -> Vec<String>| {
        let all: Vec<_> = sides.iter().map(|(_, report)| figures(report)).collect();
        let cell = |column| {
            all.iter()
                .map(|figures| figures.get(column).map_or("-", String::as_str))
                .collect::<Vec<_>>()
                .join(" | ")
        };
        let columns = all.iter().map(Vec::len).max().unwrap_or(0);
        let name = name.replace(char::is_control, " ");
        [name].into_iter().chain((0..columns).map(cell)).collect::<Vec<_>>()
    };
    let players = |figures: ByPlayer<String>| figures.named().map(|(_, figure)| figure).to_vec();

    let step = main.floors.len().div_ceil(FLOORS).max(1);
    let shown = main.floors.iter().enumerate().filter(|(at, _)| *at == 0 || (at + 1) % step == 0);
    let floors = shown.map(|(_, shown)| {
        row(&shown.floor.to_string(), &|report| {
            let same = report.floors.iter().find(|other| other.floor == shown.floor);
            same.map_or(Vec::new(), |same| players(same.hp.map(amount)))
        })
    });
    let keys = main.keys.iter().map(|shown| {
        let name = data.get(shown.key).map_or(shown.key.as_str(), |item| texts.name(&item.name, item.id));
        row(name, &|report| {
            let same = report.keys.iter().filter(|other| other.key == shown.key);
            same.flat_map(|key| [key.laid, key.doors, key.spent_by_par].map(|mean| format!("{mean:.1}")))
                .collect()
        })
    });
    let monsters = main.monsters.iter().take(DEADLIEST).map(|shown| {
        let name = data
            .get(shown.monster)
            .map_or(shown.monster.as_str(), |monster| texts.name(&monster.name, monster.id));
        row(name, &|report| {
            let same = report.monsters.iter().filter(|other| other.monster == shown.monster);
            same.flat_map(|row| [row.stops.to_string(), amount(row.par_damage), amount(row.careful_damage)])
                .collect()
        })
    });
    let templates = main.templates.iter().take(DEADLIEST).map(|shown| {
        row(shown.template.as_str(), &|report| {
            let same = report.templates.iter().filter(|other| other.template == shown.template);
            same.flat_map(|row| [row.stops.to_string(), amount(row.careful_damage)]).collect()
        })
    });
    let unproven = main.unproven.iter().map(|(seed, why)| vec![seed.to_string(), why.clone()]);
    let mut tables = vec![
        overview(sides),
        table(
            "Mean HP on first reaching a floor",
            &["floor", "par", "careful", "greedy", "trained greedy"],
            floors.collect(),
        ),
        table("Keys in one tower", &["key", "laid", "doors", "spent by par"], keys.collect()),
        table(
            "Deadliest monsters",
            &["monster", "runs ended", "costs par", "costs careful"],
            monsters.collect(),
        ),
        table("Deadliest templates", &["template", "runs ended", "costs careful"], templates.collect()),
        table("Seeds with no proof", &["seed", "why"], unproven.collect()),
    ];
    tables.retain(|table| table.rows.len() > 1);
    tables
}

fn overview(sides: &[Side]) -> Table {
    let row = |name: String, figure: &dyn Fn(&Side) -> String| {
        [name].into_iter().chain(sides.iter().map(figure)).collect()
    };
    let mut rows = vec![row(String::new(), &|(label, _)| label.to_string())];
    for (player, (name, _)) in sides[0].1.win_rate.named().into_iter().enumerate() {
        rows.push(row(format!("{name} wins"), &|(_, report)| rate(report.win_rate.named()[player].1)));
    }
    // The third side borrows its layouts, so nothing is generated for it.
    let generated = |name: &str, figure: &dyn Fn(&Report) -> String| {
        row(name.into(), &|side| {
            if sides.get(2).is_some_and(|third| third.0 == side.0) { "-".into() } else { figure(side.1) }
        })
    };
    rows.extend([
        generated("seeds proven", &|report| format!("{} of {}", report.proven, report.seeds)),
        generated("segments repaired", &|report| rate(report.repair_rate)),
        generated("segments redrafted", &|report| rate(report.redraft_rate)),
        generated("supplies added a seed", &|report| {
            format!("{:.2}", report.supplies.values().fold(0.0, |sum, mean| sum + mean))
        }),
    ]);
    let title = match sides.len() {
        1 => "Overview",
        _ => {
            "Overview (\"same layouts\" is the mod on the old floors, with no repair; cells below read before | after | same layouts)"
        }
    };
    Table { title, rows }
}

//! The report as tables, which the terminal and the page both show.

use sporespire::analysis::balance::Report;
use sporespire::content::{Data, MonsterData, Texts};
use sporespire::xdata::{Change, DefKind, Edit, Value};

use super::table::{Figure, Row, Table};

/// How many monsters and templates are listed, beside the monsters that a mod changes.
const DEADLIEST: usize = 10;
/// About how many floors are listed; the charts and the JSON have them all.
const FLOORS: usize = 10;
/// How many of a mod's changes are listed, and the most characters of a value.
const CHANGES: usize = 12;
const VALUE: usize = 40;

/// A report and its label. There are three with a mod; otherwise one, with no label.
pub type Side<'a> = (&'a str, &'a Report);

/// What the tables are about.
pub struct Subject<'a> {
    pub data: &'a Data,
    pub texts: &'a Texts<'a>,
    pub sides: &'a [Side<'a>],
    /// What the mods do to the data, if there is a "before".
    pub changes: Option<&'a [Change]>,
}

/// In the order that they are shown.
pub struct Tables {
    /// They go above the charts.
    pub summary: Vec<Table>,
    pub details: Vec<Table>,
}

impl Subject<'_> {
    pub fn tables(&self) -> Tables {
        let summary = [self.overview()].into_iter().chain(self.changes.map(changes)).collect();
        let details = [self.unproven(), self.monsters(), self.templates(), self.floors(), self.keys()];
        Tables { summary, details: details.into_iter().filter(|table| !table.rows.is_empty()).collect() }
    }

    /// The modded tower, which decides the rows that are shown.
    fn main(&self) -> &Report {
        self.sides[self.sides.len() / 2].1
    }

    /// `figures` gives a side's columns, if it has such a row.
    fn row<const N: usize>(&self, name: &str, figures: impl Fn(&Report) -> Option<[Figure; N]>) -> Row {
        let sides: Vec<_> = self.sides.iter().map(|(_, report)| figures(report)).collect();
        let cell = |column: usize| {
            sides
                .iter()
                .map(|side| side.as_ref().map_or_else(Figure::none, |it| it[column].clone()))
                .collect()
        };
        Row { name: Figure::words(name), cells: (0..N).map(cell).collect() }
    }

    fn overview(&self) -> Table {
        let players = self.main().win_rate.named().into_iter().enumerate();
        let wins = players.map(|(player, (name, _))| {
            self.row(&format!("{name} wins"), |it| Some([Figure::rate(it.win_rate.named()[player].1)]))
        });
        let generated = |name, figure: fn(&Report) -> Figure| {
            let mut row = self.row(name, |report| Some([figure(report)]));
            // The third side borrows its layouts, so nothing is generated for it.
            for figure in row.cells[0].iter_mut().skip(2) {
                *figure = Figure::none();
            }
            row
        };
        let rows = wins.chain([
            generated("seeds proven", |it| Figure {
                text: format!("{} of {}", it.proven, it.seeds),
                value: Some(it.proven as f64),
            }),
            generated("segments repaired", |it| Figure::rate(it.repair_rate)),
            generated("segments redrafted", |it| Figure::rate(it.redraft_rate)),
            generated("supplies added a seed", |it| {
                let mean = it.supplies.values().fold(0.0, |sum, mean| sum + mean);
                Figure { text: format!("{mean:.2}"), value: Some(mean) }
            }),
        ]);
        // 1.96 standard errors of a rate of one half, where they are widest.
        let margin = (98.0 / (self.main().seeds as f64).sqrt()).ceil();
        let mut note = format!(
            "Par plays the route that proves each seed. Careful takes the cheapest fight and greedy the nearest.\n\
             Other seeds could move a win rate by up to {margin} points (95% confidence)."
        );
        if self.changes.is_some() {
            note += "\nFigures read before | after | same layouts. After is generated afresh, so a repair can hide\n\
                     a tweak. Same layouts is the mod on the floors of before, with no repair.";
        }
        Table { title: "Overview", note, head: &["", ""], rows: rows.collect() }
    }

    fn unproven(&self) -> Table {
        let row = |(seed, why): (&u64, &String)| words(&seed.to_string(), [why]);
        let rows = self.main().unproven.iter().map(row).collect();
        Table { title: "Seeds with no proof", note: String::new(), head: &["seed", "why"], rows }
    }

    fn monsters(&self) -> Table {
        let is_changed = |id| {
            let mut changes = self.changes.into_iter().flatten();
            changes.any(|change| change.affects_rules && (change.kind, change.id) == (MonsterData::KIND, id))
        };
        let ranked = self.main().monsters.iter().map(|row| row.monster).enumerate();
        let rows = ranked.filter(|&(rank, id)| rank < DEADLIEST || is_changed(id.as_str())).map(|(_, id)| {
            let name = self.data.get(id).map_or(id.as_str(), |monster| self.texts.name(&monster.name, id));
            let changed = if is_changed(id.as_str()) { " (changed)" } else { "" };
            self.row(&format!("{name}{changed}"), |report| {
                let row = report.monsters.iter().find(|row| row.monster == id)?;
                Some([Some(row.stops as f64), row.par_damage, row.careful_damage].map(Figure::amount))
            })
        });
        Table {
            title: "Deadliest monsters",
            note:
                "The runs of all players that ended in front of each, and the mean HP that one fight costs."
                    .into(),
            head: &["monster", "runs ended", "costs par", "costs careful"],
            rows: rows.collect(),
        }
    }

    fn templates(&self) -> Table {
        let rows = self.main().templates.iter().take(DEADLIEST).map(|shown| {
            self.row(shown.template.as_str(), |report| {
                let row = report.templates.iter().find(|row| row.template == shown.template)?;
                Some([Some(row.stops as f64), row.careful_damage].map(Figure::amount))
            })
        });
        Table {
            title: "Deadliest templates",
            note: "The runs that ended on each, and the mean HP lost on it.".into(),
            head: &["template", "runs ended", "costs careful"],
            rows: rows.collect(),
        }
    }

    fn floors(&self) -> Table {
        let floors = &self.main().floors;
        let step = floors.len().div_ceil(FLOORS).max(1);
        let is_shown = |at: usize| at == 0 || (at + 1).is_multiple_of(step) || at + 1 == floors.len();
        let rows = floors.iter().enumerate().filter(|&(at, _)| is_shown(at)).map(|(_, shown)| {
            self.row(&shown.floor.to_string(), |report| {
                let row = report.floors.iter().find(|row| row.floor == shown.floor)?;
                Some(row.hp.named().map(|(_, hp)| Figure::amount(hp)))
            })
        });
        Table {
            title: "Mean HP on first reaching a floor",
            note: "Among the runs that get there, so it can rise where the weak fall.".into(),
            head: &["floor", "par", "careful", "greedy", "trained greedy"],
            rows: rows.collect(),
        }
    }

    fn keys(&self) -> Table {
        let rows = self.main().keys.iter().map(|shown| shown.key).map(|id| {
            let name = self.data.get(id).map_or(id.as_str(), |item| self.texts.name(&item.name, id));
            self.row(name, |report| {
                let row = report.keys.iter().find(|row| row.key == id)?;
                Some([row.laid, row.doors, row.spent_by_par].map(Figure::mean))
            })
        });
        Table {
            title: "Key supply",
            note: "The mean of one tower, with the keys in chests.".into(),
            head: &["key", "laid", "doors", "spent by par"],
            rows: rows.collect(),
        }
    }
}

fn words<const N: usize>(name: &str, cells: [&str; N]) -> Row {
    Row { name: Figure::words(name), cells: cells.map(|cell| vec![Figure::words(cell)]).into() }
}

fn changes(changes: &[Change]) -> Table {
    let brief = |value: &Option<Value>| {
        let text = value.as_ref().map_or("(not set)".into(), Value::to_string);
        text.char_indices().nth(VALUE).map_or(text.clone(), |(end, _)| format!("{}…", &text[..end]))
    };
    let row = |change: &&Change| {
        let name = format!("{} {}", change.kind, change.id);
        match &change.edit {
            Edit::Added => words(&name, ["", "", "added"]),
            Edit::Removed => words(&name, ["", "", "removed"]),
            Edit::Field { field, old, new } => words(&name, [field, &brief(old), &brief(new)]),
        }
    };
    let changes: Vec<_> = changes.iter().filter(|change| change.affects_rules).collect();
    let note = match changes.len() {
        0 => "Nothing that a run depends on.".into(),
        count if count > CHANGES => format!("The first {CHANGES} of {count} changes to the rules."),
        _ => String::new(),
    };
    let rows = changes.iter().take(CHANGES).map(row).collect();
    Table { title: "What the mod changes", note, head: &["definition", "field", "before", "after"], rows }
}

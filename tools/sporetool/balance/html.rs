//! The report as one page that loads nothing else. Every word from data is escaped.

use quick_xml::escape::escape;
use sporespire::analysis::balance::{ByPlayer, FloorRow, Report};
use sporespire::rules::short;

use super::chart::{Axes, Series};
use super::table::{Figure, Row, Table};
use super::tables::{Side, Tables};

/// A figure that has moved by this share of itself is shaded.
const MARKED: f64 = 0.05;

pub fn page(title: &str, sides: &[Side], tables: &Tables) -> String {
    let (title, style) = (escape(title), include_str!("page.css"));
    let [summary, details] = [&tables.summary, &tables.details]
        .map(|tables| tables.iter().map(|it| table(it, sides)).collect::<String>());
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{title}</title>\n<style>{style}</style></head>\n\
         <body><h1>{title}</h1>\n<main>{summary}{}{details}</main></body></html>\n",
        charts(sides)
    )
}

fn charts(sides: &[Side]) -> String {
    let amount = |hp: f64| short(hp.round() as i64);
    let each = |figure: fn(&FloorRow) -> ByPlayer<Option<f64>>| -> Vec<(&str, Series)> {
        let series = |report: &Report| report.floors.iter().map(|row| (row.floor, figure(row))).collect();
        sides.iter().map(|&(label, report)| (label, series(report))).collect()
    };
    let gains: Vec<_> =
        sides[1..].iter().map(|&(label, after)| (label, hp_gained(sides[0].1, after))).collect();
    let row = |title, panels: &[_], label| chart_row(title, panels, label, sides[0].1);
    [
        row("Runs that reach each floor", &each(|it| it.reached.map(Some)), |it| {
            format!("{:.0}%", it * 100.0)
        }),
        row("Mean HP by floor", &each(|it| it.hp), amount),
        row("HP gained or lost by floor, against before", &gains, amount),
    ]
    .concat()
}

/// A tweak seldom shows on the scale of the whole climb.
fn hp_gained(before: &Report, after: &Report) -> Series {
    let gain = |(old, new): (&FloorRow, &FloorRow)| {
        let mut old = old.hp.named().into_iter();
        (new.floor, new.hp.map(|hp| old.next()?.1.zip(hp).map(|(old, new)| new - old)))
    };
    before.floors.iter().zip(&after.floors).map(gain).collect()
}

/// One chart for each side, on the same axes.
fn chart_row(title: &str, panels: &[(&str, Series)], label: fn(f64) -> String, any: &Report) -> String {
    if panels.is_empty() {
        return String::new();
    }
    let axes = Axes::around(panels.iter().map(|(_, series)| series), label);
    let key = any.win_rate.named().into_iter().enumerate().map(|(player, (name, _))| {
        format!(r#"<span><svg viewBox="0 0 30 8"><polyline class="p{player}" points="0,4 30,4"/></svg>{name}</span>"#)
    });
    let figures = panels.iter().map(|(side, series)| {
        format!("<figure><figcaption>{side}</figcaption>{}</figure>", axes.svg(title, series))
    });
    let (key, figures) = (key.collect::<String>(), figures.collect::<String>());
    let class = if panels.len() > 1 { "wide" } else { "chart" };
    format!(
        "<section class=\"{class}\"><h2>{title}</h2>\n<p class=\"key\">{key}</p><div class=\"charts\">{figures}</div></section>\n"
    )
}

fn table(table: &Table, sides: &[Side]) -> String {
    let (compares, columns) = (table.compares(), &table.head[1..]);
    let span = if compares { sides.len() } else { 1 };
    let heads: String = columns.iter().map(|head| format!("<th colspan=\"{span}\">{head}</th>")).collect();
    let mut rows = format!("<tr><th>{}</th>{heads}</tr>\n", table.head[0]);
    if table.rows.is_empty() || columns.concat().is_empty() {
        rows.clear();
    }
    if compares {
        let labels: String = sides.iter().map(|(label, _)| format!("<th>{label}</th>")).collect();
        rows += &format!("<tr class=\"sides\"><th></th>{}</tr>\n", labels.repeat(columns.len()));
    }
    rows.extend(table.rows.iter().map(row));
    format!(
        "<section><h2>{}</h2>\n<p>{}</p><table class=\"{}\">\n{rows}</table></section>\n",
        table.title,
        escape(&table.note),
        if compares { "compares" } else { "plain" }
    )
}

fn row(Row { name, cells }: &Row) -> String {
    let cells =
        cells.iter().flat_map(|sides| sides.iter().enumerate().map(|(at, it)| cell(it, sides[..at].first())));
    format!("<tr><td>{}</td>{}</tr>\n", escape(&name.text), cells.collect::<String>())
}

/// A figure that differs from `before` is marked with the way that it went.
fn cell(figure: &Figure, before: Option<&Figure>) -> String {
    let class = match before {
        None if figure.value.is_none() => "words",
        None => "first",
        Some(before) if before.text == figure.text || figure.value.is_none() => "same",
        Some(before) if figure.value > before.value => "up",
        Some(_) => "down",
    };
    let values = before.and_then(|before| before.value).zip(figure.value);
    let is_marked = values.is_some_and(|(old, new)| class != "same" && (new - old).abs() >= old * MARKED);
    let marked = if is_marked { " far" } else { "" };
    format!("<td class=\"{class}{marked}\">{}</td>", escape(&figure.text))
}

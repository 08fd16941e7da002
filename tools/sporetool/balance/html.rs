//! The report as one page that loads nothing else. Every word from data is escaped.

use quick_xml::escape::escape;
use sporespire::rules::short;

use super::chart::Chart;
use super::tables::{Side, Table};

const CHARTS: [Chart; 2] = [
    Chart { title: "Mean HP by floor", figure: |row| row.hp, label: |hp| short(hp as i64) },
    Chart {
        title: "Runs that reach each floor",
        figure: |row| row.reached.map(Some),
        label: |share| format!("{:.0}%", share * 100.0),
    },
];

pub fn page(title: &str, sides: &[Side], tables: &[Table]) -> String {
    let (title, style) = (escape(title), include_str!("page.css"));
    let mut tables = tables.iter().map(table);
    let overview = tables.next().unwrap_or_default();
    let charts: String = CHARTS.iter().map(|chart| charts(chart, sides)).collect();
    format!(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta name=\"viewport\" content=\"width=device-width\"><title>{title}</title>\n<style>{style}</style></head>\n\
         <body><h1>{title}</h1>\n{overview}{charts}{}</body></html>\n",
        tables.collect::<String>()
    )
}

/// One chart for each side, on the same scale.
fn charts(chart: &Chart, sides: &[Side]) -> String {
    let ceiling = chart.ceiling(sides.iter().flat_map(|(_, report)| &report.floors));
    let key = sides[0].1.win_rate.named().into_iter().enumerate().map(|(player, (name, _))| {
        format!(r#"<span><svg viewBox="0 0 30 8"><polyline class="p{player}" points="0,4 30,4"/></svg>{name}</span>"#)
    });
    let figures = sides.iter().map(|(label, report)| {
        format!("<figure><figcaption>{label}</figcaption>{}</figure>", chart.svg(&report.floors, ceiling))
    });
    let (key, figures) = (key.collect::<String>(), figures.collect::<String>());
    format!("<h2>{}</h2>\n<p class=\"key\">{key}</p><div class=\"charts\">{figures}</div>\n", chart.title)
}

fn table(table: &Table) -> String {
    let rows = table.rows.iter().enumerate().map(|(at, row)| {
        let tag = if at == 0 { "th" } else { "td" };
        format!(
            "<tr>{}</tr>\n",
            row.iter().map(|cell| format!("<{tag}>{}</{tag}>", escape(cell))).collect::<String>()
        )
    });
    format!("<h2>{}</h2>\n<table>\n{}</table>\n", escape(table.title), rows.collect::<String>())
}

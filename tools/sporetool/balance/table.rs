//! A table of figures, with one figure for each side in a cell, and its form on a terminal.

use std::fmt;

use sporespire::rules::short;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, PartialEq)]
pub struct Figure {
    pub text: String,
    /// `None` for words, and where there is nothing to measure.
    pub value: Option<f64>,
}

impl Figure {
    /// Words from data stay on one line.
    pub fn words(text: &str) -> Self {
        Self { text: text.replace(char::is_control, " "), value: None }
    }

    pub fn none() -> Self {
        Self::words("-")
    }

    pub fn rate(share: f64) -> Self {
        Self { text: format!("{:.1}%", share * 100.0), value: Some(share) }
    }

    pub fn mean(mean: f64) -> Self {
        Self { text: format!("{mean:.1}"), value: Some(mean) }
    }

    pub fn amount(amount: Option<f64>) -> Self {
        amount.map_or_else(Self::none, |it| Self { text: short(it.round() as i64), value: amount })
    }
}

pub struct Row {
    pub name: Figure,
    /// By column, and then by side.
    pub cells: Vec<Vec<Figure>>,
}

pub struct Table {
    pub title: &'static str,
    /// How to read it.
    pub note: String,
    /// That of the names, and then one for each column.
    pub head: &'static [&'static str],
    pub rows: Vec<Row>,
}

impl Table {
    /// Whether its cells hold several sides.
    pub fn compares(&self) -> bool {
        self.rows.iter().flat_map(|row| &row.cells).any(|cell| cell.len() > 1)
    }
}

/// Sides that agree are shown once, so that what differs stands out.
fn joined(cell: &[Figure]) -> String {
    let mut texts: Vec<_> = cell.iter().map(|figure| figure.text.as_str()).collect();
    if texts.iter().all(|text| *text == texts[0]) {
        texts.truncate(1);
    }
    texts.join(" | ")
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.title)?;
        self.note.lines().try_for_each(|line| writeln!(f, "  {line}"))?;
        let line = |row: &Row| {
            [row.name.text.clone()].into_iter().chain(row.cells.iter().map(|it| joined(it))).collect()
        };
        let head = self.head.iter().map(ToString::to_string).collect();
        let lines: Vec<Vec<String>> = [head].into_iter().chain(self.rows.iter().map(line)).collect();
        let width = |column: usize| lines.iter().map(|line| line[column].width()).max().unwrap_or(0);
        for line in lines.iter().filter(|line| !self.rows.is_empty() && !line.concat().is_empty()) {
            for (column, cell) in line.iter().enumerate() {
                let padding = " ".repeat(width(column) - cell.width());
                if column == 0 { write!(f, "  {cell}{padding}") } else { write!(f, "   {padding}{cell}") }?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

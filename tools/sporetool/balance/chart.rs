//! A line chart as inline SVG: one figure by floor, a line for each player.

use sporespire::balance::{ByPlayer, FloorRow};

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 230.0;
/// The room for labels on the left and at the bottom, and the margin on the other sides.
const LEFT: f64 = 48.0;
const BOTTOM: f64 = 26.0;
const MARGIN: f64 = 12.0;
const GRID_LINES: u32 = 4;

pub struct Chart {
    pub title: &'static str,
    pub figure: fn(&FloorRow) -> ByPlayer<Option<f64>>,
    pub label: fn(f64) -> String,
}

impl Chart {
    /// A round top for the axis that all these floors fit under.
    pub fn ceiling<'a>(&self, floors: impl Iterator<Item = &'a FloorRow>) -> f64 {
        let highest = floors
            .flat_map(|row| (self.figure)(row).named())
            .filter_map(|(_, value)| value)
            .fold(1.0, f64::max);
        let power = 10_f64.powf(highest.log10().floor());
        let rounds = [1.0, 2.0, 4.0, 6.0, 8.0].map(|round| round * power);
        rounds.into_iter().find(|&top| top >= highest).unwrap_or(10.0 * power)
    }

    pub fn svg(&self, floors: &[FloorRow], ceiling: f64) -> String {
        let last = floors.last().map_or(1, |row| row.floor).max(2);
        let x = |floor: u32| LEFT + (WIDTH - LEFT - MARGIN) * f64::from(floor - 1) / f64::from(last - 1);
        let y = |value: f64| HEIGHT - BOTTOM - (HEIGHT - BOTTOM - MARGIN) * value / ceiling;
        let mut svg =
            format!(r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{}">"#, self.title);
        for line in 0..=GRID_LINES {
            let value = ceiling * f64::from(line) / f64::from(GRID_LINES);
            let (y, label, end) = (y(value), (self.label)(value), WIDTH - MARGIN);
            svg += &format!(r#"<path class="grid" d="M{LEFT} {y:.1}H{end}"/>"#);
            svg +=
                &format!(r#"<text x="{}" y="{:.1}" text-anchor="end">{label}</text>"#, LEFT - 6.0, y + 4.0);
        }
        for floor in (0..=3).map(|third| (last * third / 3).max(1)) {
            svg += &format!(
                r#"<text x="{:.1}" y="{}" text-anchor="middle">{floor}</text>"#,
                x(floor),
                HEIGHT - 8.0
            );
        }
        for player in 0..4 {
            let point = |row: &FloorRow| {
                Some(format!("{:.1},{:.1} ", x(row.floor), y((self.figure)(row).named()[player].1?)))
            };
            svg += &format!(
                r#"<polyline class="p{player}" points="{}"/>"#,
                floors.iter().filter_map(point).collect::<String>()
            );
        }
        svg + "</svg>"
    }
}

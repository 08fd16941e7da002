//! A line chart as inline SVG: one figure by floor, a line for each player.

use std::ops::RangeInclusive;

use sporespire::analysis::balance::ByPlayer;

const WIDTH: f64 = 420.0;
const HEIGHT: f64 = 230.0;
/// The room for labels on the left and at the bottom, and the margin on the other sides.
const LEFT: f64 = 48.0;
const BOTTOM: f64 = 26.0;
const MARGIN: f64 = 12.0;
const GRID_LINES: u32 = 4;
/// The most floors that are numbered, beside the first.
const TICKS: u32 = 6;

/// Each floor, with the figure of each player who gets there.
pub type Series = Vec<(u32, ByPlayer<Option<f64>>)>;

/// What the charts in one row share, so that they can be compared.
pub struct Axes {
    last_floor: u32,
    values: RangeInclusive<f64>,
    label: fn(f64) -> String,
}

/// The least round number that is at least `least`, and at least 1.
fn round_up(least: f64, rounds: &[f64]) -> f64 {
    let power = 10_f64.powf(least.max(1.0).log10().floor());
    rounds.iter().map(|round| round * power).find(|&round| round >= least).unwrap_or(10.0 * power)
}

impl Axes {
    /// With a value below 0, they reach as far down as up.
    pub fn around<'a>(all: impl Iterator<Item = &'a Series> + Clone, label: fn(f64) -> String) -> Self {
        let values = all.clone().flatten().flat_map(|(_, figures)| figures.named()).filter_map(|(_, it)| it);
        let top = round_up(values.clone().map(f64::abs).fold(0.0, f64::max), &[1.0, 2.0, 4.0, 6.0, 8.0]);
        let bottom = if values.into_iter().any(|value| value < 0.0) { -top } else { 0.0 };
        let last_floor = all.flatten().map(|&(floor, _)| floor).fold(2, u32::max);
        Self { last_floor, values: bottom..=top, label }
    }

    fn x(&self, floor: u32) -> f64 {
        LEFT + (WIDTH - LEFT - MARGIN) * f64::from(floor - 1) / f64::from(self.last_floor - 1)
    }

    fn y(&self, value: f64) -> f64 {
        let (bottom, top) = (self.values.start(), self.values.end());
        HEIGHT - BOTTOM - (HEIGHT - BOTTOM - MARGIN) * (value - bottom) / (top - bottom)
    }

    pub fn svg(&self, title: &str, series: &Series) -> String {
        let line = |player: usize| {
            let points = series.iter().filter_map(|(floor, figures)| {
                Some(format!("{:.1},{:.1} ", self.x(*floor), self.y(figures.named()[player].1?)))
            });
            format!(r#"<polyline class="p{player}" points="{}"/>"#, points.collect::<String>())
        };
        let lines: String = (0..series.first().map_or(0, |(_, it)| it.named().len())).map(line).collect();
        let (grid, tips) = (self.grid(), self.tips(series));
        format!(
            r#"<svg viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="{title}">{grid}{lines}{tips}</svg>"#
        )
    }

    fn grid(&self) -> String {
        let (bottom, top) = (self.values.start(), self.values.end());
        let levels = (0..=GRID_LINES).map(|line| {
            let value = bottom + (top - bottom) * f64::from(line) / f64::from(GRID_LINES);
            let (y, label, end, x) = (self.y(value), (self.label)(value), WIDTH - MARGIN, LEFT - 6.0);
            format!(
                r#"<path class="grid" d="M{LEFT} {y:.1}H{end}"/><text x="{x}" y="{y:.1}" dy="4" text-anchor="end">{label}</text>"#
            )
        });
        let step = round_up(f64::from(self.last_floor) / f64::from(TICKS), &[1.0, 2.0, 5.0]) as u32;
        let floors = (0..=self.last_floor).step_by(step as usize).map(|floor| floor.max(1)).map(|floor| {
            format!(
                r#"<text x="{:.1}" y="{}" text-anchor="middle">{floor}</text>"#,
                self.x(floor),
                HEIGHT - 8.0
            )
        });
        levels.chain(floors).collect()
    }

    /// A band over each floor, which gives its figures to the pointer.
    fn tips(&self, series: &Series) -> String {
        let (width, height) = (self.x(2) - self.x(1), HEIGHT - BOTTOM - MARGIN);
        let tip = |(floor, figures): &(u32, ByPlayer<Option<f64>>)| {
            let figure =
                |(name, value): (_, Option<f64>)| Some(format!("\n{name}: {}", (self.label)(value?)));
            let figures: String = figures.named().into_iter().filter_map(figure).collect();
            let x = self.x(*floor) - width / 2.0;
            format!(
                r#"<rect x="{x:.1}" y="{MARGIN}" width="{width:.1}" height="{height}"><title>floor {floor}{figures}</title></rect>"#
            )
        };
        series.iter().map(tip).collect()
    }
}

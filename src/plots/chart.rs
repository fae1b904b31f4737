//! Two axes, with shares from 0 to 100% up the side.

use super::svg::{Ink, Point, Svg};

const WIDTH: f64 = 400.0;
const LEFT: f64 = 46.0;
const RIGHT: f64 = WIDTH - 24.0;
pub(super) const TOP: f64 = 44.0;
pub(super) const LINE: f64 = 18.0;

pub(super) struct Chart {
    pub svg: Svg,
    across: [f64; 2],
    pub bottom: f64,
}

impl Chart {
    /// `across` is the range along the bottom, with its ticks. `titles` name the side, then the bottom.
    pub fn new(height: f64, across: [f64; 2], ticks: &[(f64, String)], titles: [&str; 2]) -> Self {
        let mut chart = Self { svg: Svg::default(), across, bottom: TOP + height };
        for (share, label) in shares() {
            let [start, end] = across.map(|value| chart.at([value, share]));
            chart.svg.line(Ink::RULE, 1.0, "none", &[start, end]);
            chart.svg.text(Ink::MUTED, "end", [LEFT - 6.0, start[1]], &label);
        }
        for (value, label) in ticks {
            let [start, end] = [0.0, 1.0].map(|share| chart.at([*value, share]));
            chart.svg.line(Ink::RULE, 1.0, "none", &[start, end]);
            chart.svg.text(Ink::MUTED, "middle", [start[0], chart.bottom + 14.0], label);
        }
        chart.svg.text(Ink::MUTED, "start", [4.0, 10.0], titles[0]);
        chart.svg.text(Ink::MUTED, "middle", [LEFT.midpoint(RIGHT), chart.bottom + 14.0 + LINE], titles[1]);
        chart
    }

    /// Where a value and a share stand. What is out of range stands at the edge.
    pub fn at(&self, [value, share]: Point) -> Point {
        let [from, to] = self.across;
        let along = ((value - from) / (to - from)).clamp(0.0, 1.0);
        [LEFT + along * (RIGHT - LEFT), self.bottom - share.clamp(0.0, 1.0) * (self.bottom - TOP)]
    }

    pub fn curve(&mut self, ink: Ink, dashes: &str, points: impl Iterator<Item = Point>) {
        let points: Vec<Point> = points.map(|point| self.at(point)).collect();
        self.svg.line(ink, 2.5, dashes, &points);
    }

    /// Adds a key of two lines under the axes, each with its dashes and meaning.
    pub fn finish(mut self, key: [(Ink, &str, &str); 2], label: &str, description: &str) -> String {
        let y = self.bottom + 18.0 + 2.0 * LINE;
        for ((ink, dashes, meaning), x) in key.into_iter().zip([LEFT, LEFT + 160.0]) {
            self.svg.line(ink, 2.5, dashes, &[[x, y], [x + 28.0, y]]);
            self.svg.text(ink, "start", [x + 34.0, y], meaning);
        }
        self.svg.finish([WIDTH, y + 12.0], label, description)
    }
}

/// The ticks of an axis of shares.
pub(super) fn shares() -> [(f64, String); 5] {
    [0, 25, 50, 75, 100].map(|percent| (f64::from(percent) / 100.0, format!("{percent}%")))
}

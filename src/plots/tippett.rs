//! The share of each kind of case that reaches each ratio. The further apart the curves, the better.

use super::chart::{Chart, TOP};
use super::svg::Ink;
use crate::TippettPoint;
use crate::style::ratio_in_figures;
use crate::text::grouped;

/// The furthest log10 ratio that is drawn.
const FURTHEST: f64 = 6.0;
const DASHES: &str = "6 4";

/// `case` is the log10 ratio of one case to mark.
pub(crate) fn tippett(points: &[TippettPoint], case: Option<f64>) -> String {
    let reach = points.iter().fold(1.0, |reach: f64, point| reach.max(point.log10_lr.abs())).min(FURTHEST);
    let tick = |power: i32| {
        let ratio = grouped(10_usize.pow(power.unsigned_abs()));
        (f64::from(power), if power < 0 { format!("1/{ratio}") } else { ratio })
    };
    let (decades, step) = (reach as i32, (reach as i32 + 2) / 3);
    let ticks: Vec<_> = (-decades..=decades).filter(|power| power % step == 0).map(tick).collect();
    let titles = ["Cases that reach each ratio", "Ratio, for one author"];
    let mut chart = Chart::new(150.0, [-reach, reach], &ticks, titles);
    chart.curve(Ink::SAME, "none", points.iter().map(|point| [point.log10_lr, point.same]));
    chart.curve(Ink::DIFFERENT, DASHES, points.iter().map(|point| [point.log10_lr, point.different]));

    let mut label = "Tippett plot of cases with a known answer".to_owned();
    if let Some(log10_lr) = case {
        let (ratio, [x, bottom]) = (ratio_in_figures(log10_lr), chart.at([log10_lr, 0.0]));
        let anchor = match log10_lr / reach {
            ..-0.6 => "start",
            0.6.. => "end",
            _ => "middle",
        };
        chart.svg.line(Ink::TEXT, 2.0, "none", &[[x, TOP - 5.0], [x, bottom]]);
        chart.svg.text(Ink::TEXT, anchor, [x, TOP - 14.0], &format!("This case: {ratio}"));
        label += &format!(", with this case at {ratio}");
    }
    let key = [(Ink::SAME, "none", "One author"), (Ink::DIFFERENT, DASHES, "Different authors")];
    chart.finish(
        key,
        &label,
        "The further apart the two curves, the better the two kinds of case are told apart.",
    )
}

//! How a set of problems came out: the ROC curve, and the calibration of its ratios.

use super::Marker;
use super::chart::{Chart, shares};
use super::svg::{Ink, Point};

const HEIGHT: f64 = 330.0;
const BINS: usize = 10;
/// A curve's points are no closer than this share of the plot.
const GRAIN: f64 = 0.002;

fn square(titles: [&str; 2]) -> Chart {
    let mut chart = Chart::new(HEIGHT, [0.0, 1.0], &shares(), titles);
    let diagonal = [[0.0, 0.0], [1.0, 1.0]].map(|point| chart.at(point));
    chart.svg.line(Ink::MUTED, 1.0, "2 4", &diagonal);
    chart
}

/// Takes the scores of the same-author and of the different-author problems, and the area to state.
pub(crate) fn roc(same: &[f64], different: &[f64], area: f64) -> String {
    let mut chart = square(["Same-author cases above a threshold", "Different-author cases above it"]);
    chart.curve(Ink::SAME, "none", roc_points(same, different).into_iter());
    let area = format!("Area {area:.3}");
    chart.finish([(Ink::SAME, "none", &area), (Ink::MUTED, "2 4", "Guessing")], "ROC curve", &area)
}

fn roc_points(same: &[f64], different: &[f64]) -> Vec<Point> {
    let kinds = [different, same];
    let mut scores: Vec<(f64, usize)> =
        (0..2).flat_map(|kind| kinds[kind].iter().map(move |&score| (score, kind))).collect();
    scores.sort_by(|one, other| other.0.total_cmp(&one.0));
    let (mut points, mut above) = (vec![[0.0; 2]], [0.0; 2]);
    for tied in scores.chunk_by(|one, other| one.0 == other.0) {
        tied.iter().for_each(|&(_, kind)| above[kind] += 1.0);
        let (point, last) =
            ([0, 1].map(|kind| above[kind] / kinds[kind].len() as f64), points[points.len() - 1]);
        if point[0] + point[1] - last[0] - last[1] > GRAIN || point == [1.0; 2] {
            points.push(point);
        }
    }
    points
}

/// Takes the probabilities of one author that were stated for the two kinds of problem.
pub(crate) fn calibration(same: &[f64], different: &[f64]) -> String {
    let mut chart = square(["Cases that had one author", "Probability of one author, from even odds"]);
    let bins = bins(same, different);
    chart.curve(Ink::SAME, "none", bins.iter().map(|&(point, _)| point));
    for (point, cases) in bins {
        chart.svg.mark(Marker::Writer(0), chart.at(point), &format!("{cases} cases"));
    }
    let key = [(Ink::SAME, "none", "Observed"), (Ink::MUTED, "2 4", "Well calibrated")];
    chart.finish(key, "Calibration plot", "Ratios mean what they say where the curve follows the diagonal.")
}

/// For each tenth of the range that has cases: their mean probability, their share with one author, and their
/// number. The two kinds weigh alike, as even odds assume.
fn bins(same: &[f64], different: &[f64]) -> Vec<(Point, usize)> {
    let mut sums = [([0.0; 2], 0.0, 0); BINS];
    for (probabilities, truth) in [(same, 1.0), (different, 0.0)] {
        let weight = 1.0 / probabilities.len() as f64;
        for probability in probabilities {
            let ([stated, found], all, cases) =
                &mut sums[((probability * BINS as f64) as usize).min(BINS - 1)];
            *stated += weight * probability;
            *found += weight * truth;
            *all += weight;
            *cases += 1;
        }
    }
    let filled = sums.into_iter().filter(|&(.., cases)| cases > 0);
    filled.map(|(point, all, cases)| (point.map(|sum| sum / all), cases)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tied_scores_make_one_slanting_step() {
        let points = roc_points(&[2.0, 0.0], &[0.0, -1.0]);
        assert_eq!(points, [[0.0, 0.0], [0.0, 0.5], [0.5, 1.0], [1.0, 1.0]]);
    }

    #[test]
    fn the_rarer_kind_weighs_as_much_as_the_other() {
        let bins = bins(&[0.75, 1.0], &[0.75, 0.0, 0.0, 0.0]);
        assert_eq!(bins, [([0.0, 0.0], 3), ([0.75, 2.0 / 3.0], 2), ([1.0, 1.0], 1)]);
    }
}

//! Texts as points on a plane, as near to their true distances as two dimensions allow.

use std::f64::consts::TAU;

use super::svg::{Ink, Point, Svg, shortened, width_of};
use super::{Marker, Plotted, labels};

/// The frame at its largest, unless the names need more room.
const FRAME: Point = [600.0, 460.0];
/// The names that fit that frame, set end to end.
const ROOM: f64 = 2400.0;
const MARGIN: Point = [60.0, 30.0];
const ROUNDS: usize = 300;
const LINE: f64 = 20.0;

/// Takes two or more texts. `order` has alike ones side by side, as a tree's does.
pub(crate) fn map(items: &[Plotted], distances: &[Vec<f64>], order: &[usize]) -> String {
    let mut svg = Svg::default();
    let named = items.iter().enumerate().filter(|(_, item)| item.writer.is_none());
    let names: Vec<_> = named.map(|(at, item)| (at, shortened(item.name))).collect();
    let growth = (names.iter().map(|(_, name)| width_of(name)).sum::<f64>() / ROOM).sqrt().max(1.0);
    let [width, tallest] = FRAME.map(|side| side * growth);
    let (points, height) = fitted(&levelled(&laid_out(distances, order)), [width, tallest]);
    let frame = [[1.0, 1.0], [width - 1.0, 1.0], [width - 1.0, height], [1.0, height], [1.0, 1.0]];
    svg.line(Ink::RULE, 1.0, "none", &frame);
    items.iter().zip(&points).for_each(|(item, &point)| svg.mark(item.mark, point, item.name));
    labels::place(&mut svg, [width, height], &points, &names);
    let bottom = key(&mut svg, items, [width, height]);

    let nearest = |at: usize| {
        let others = (0..items.len()).filter(|&other| other != at);
        let other = others.min_by(|&a, &b| distances[at][a].total_cmp(&distances[at][b])).unwrap_or(at);
        format!("{} is nearest to {}.", shortened(items[at].name), shortened(items[other].name))
    };
    let description: Vec<String> = (0..items.len()).map(nearest).collect();
    svg.finish([width, bottom], "Map of the texts", &description.join(" "))
}

/// Says whose each mark is, below the frame, and gives the drawing's height.
fn key(svg: &mut Svg, items: &[Plotted], [across, top]: Point) -> f64 {
    let mut entries: Vec<(Marker, &str)> = Vec::new();
    for item in items {
        let name = if item.mark == Marker::Questioned { Some("Questioned") } else { item.writer };
        entries.extend(name.map(|name| (item.mark, name)).filter(|entry| !entries.contains(entry)));
    }
    let [mut x, mut y] = [across, top];
    for (mark, name) in entries {
        let width = 34.0 + width_of(&shortened(name));
        if x + width > across {
            [x, y] = [12.0, y + LINE];
        }
        svg.mark(mark, [x, y], name);
        svg.text(Ink::TEXT, "start", [x + 13.0, y], &shortened(name));
        x += width;
    }
    y + LINE / 2.0
}

/// Sammon's mapping, which keeps short distances best, by stress majorisation from a circle.
fn laid_out(distances: &[Vec<f64>], order: &[usize]) -> Vec<Point> {
    let furthest = distances.iter().flatten().fold(f64::MIN_POSITIVE, |furthest, &each| furthest.max(each));
    let mut points = vec![[0.0; 2]; order.len()];
    for (place, &at) in order.iter().enumerate() {
        let (sin, cos) = libm::sincos(TAU * place as f64 / order.len() as f64);
        points[at] = [cos / 2.0, sin / 2.0];
    }
    for at in (0..ROUNDS).flat_map(|_| 0..order.len()) {
        let (mut sum, mut weights) = ([0.0; 2], 0.0);
        for other in (0..order.len()).filter(|&other| other != at) {
            let wanted = (distances[at][other] / furthest).max(0.01);
            let away = [0, 1].map(|axis| points[at][axis] - points[other][axis]);
            let stretch = wanted / (away[0] * away[0] + away[1] * away[1]).sqrt().max(1e-9);
            sum = [0, 1].map(|axis| sum[axis] + (points[other][axis] + stretch * away[axis]) / wanted);
            weights += 1.0 / wanted;
        }
        points[at] = sum.map(|sum| sum / weights);
    }
    points
}

/// Turns the points about their centre, so that they spread most from left to right.
fn levelled(points: &[Point]) -> Vec<Point> {
    let centre = [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<f64>() / points.len() as f64);
    let centred = points.iter().map(|[x, y]| [x - centre[0], y - centre[1]]);
    let [across, along] =
        centred.clone().fold([0.0; 2], |[a, b], [x, y]| [a + 2.0 * x * y, b + x * x - y * y]);
    let (sin, cos) = libm::sincos(libm::atan2(across, along) / 2.0);
    centred.map(|[x, y]| [x * cos + y * sin, y * cos - x * sin]).collect()
}

/// The points in the frame, on one scale both ways, and the frame's height.
fn fitted(points: &[Point], frame: Point) -> (Vec<Point>, f64) {
    let end = |axis: usize, pick: fn(f64, f64) -> f64| points.iter().map(|point| point[axis]).fold(0.0, pick);
    let [low, high] = [f64::min, f64::max].map(|pick| [0, 1].map(|axis| end(axis, pick)));
    let room = |axis: usize| (frame[axis] - 2.0 * MARGIN[axis]) / (high[axis] - low[axis]).max(1e-9);
    let scale = room(0).min(room(1));
    let size = [frame[0], (scale * (high[1] - low[1]) + 2.0 * MARGIN[1]).max(frame[1] / 2.0)];
    let place = |point: &Point| {
        [0, 1].map(|axis| size[axis] / 2.0 + scale * (point[axis] - low[axis].midpoint(high[axis])))
    };
    (points.iter().map(place).collect(), size[1])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::plots::Tree;

    #[test]
    fn distances_that_fit_a_plane_are_kept_in_proportion() {
        let places = [[0.0, 0.0], [1.0, 8.0], [0.5, 0.5], [3.0, 4.0], [2.0, 9.0], [-2.0, 5.0]];
        let between = |points: &[Point]| -> Vec<Vec<f64>> {
            points.iter().map(|a| points.iter().map(|b| (a[0] - b[0]).hypot(a[1] - b[1])).collect()).collect()
        };
        let wanted = between(&places);
        let (points, height) = fitted(&levelled(&laid_out(&wanted, &Tree::new(&wanted).order)), FRAME);
        let drawn = between(&points);
        let scale = drawn[0][1] / wanted[0][1];
        assert!(
            drawn
                .concat()
                .iter()
                .zip(wanted.concat())
                .all(|(drawn, wanted)| (drawn / scale - wanted).abs() < 0.01)
        );
        assert!(
            points.iter().all(|[x, y]| (0.0..FRAME[0]).contains(x) && (0.0..height).contains(y))
                && height < 400.0
        );
    }
}

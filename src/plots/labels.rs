//! Names on a map, set where they hide the least.

use super::svg::{FONT_SIZE, Ink, Point, Svg, width_of};

/// A box's centre, and half its width and height.
type Area = [Point; 2];

const MARK: f64 = 7.0;
const DIRECTIONS: [Point; 8] =
    [[1.0, 0.0], [-1.0, 0.0], [0.0, -1.0], [0.0, 1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [-1.0, 1.0]];
/// The gaps that are tried between a mark and its name. Past the first, a line joins them.
const GAPS: [f64; 4] = [MARK + 3.0, 22.0, 40.0, 62.0];

/// `names` gives the index of a point and its name. All stays within `size`.
pub(super) fn place(svg: &mut Svg, size: Point, points: &[Point], names: &[(usize, String)]) {
    let mut taken: Vec<Area> = points.iter().map(|&point| [point, [MARK; 2]]).collect();
    let frame = [size.map(|side| side / 2.0); 2];
    for (at, name) in names {
        let (point, half) = (points[*at], [width_of(name) / 2.0, 0.6 * FONT_SIZE]);
        let area =
            |gap: f64, way: Point| [[0, 1].map(|axis| point[axis] + way[axis] * (gap + half[axis])), half];
        let cost = |&(gap, way): &(f64, Point)| {
            let area = area(gap, way);
            let hidden: f64 = taken.iter().map(|&other| overlap(area, other)).sum();
            let outside = 4.0 * half[0] * half[1] - overlap(area, frame);
            // A name beside its mark is better than one at a corner, or further off.
            hidden + 10.0 * outside + 0.5 * gap + 3.0 * (way[0] * way[1]).abs() + 0.5 * way[1].abs()
        };
        let options = GAPS.into_iter().flat_map(|gap| DIRECTIONS.map(|way| (gap, way)));
        let (gap, way) =
            options.min_by(|one, other| cost(one).total_cmp(&cost(other))).expect("there are gaps");
        let [near, far] = [MARK - 1.0, gap].map(|reach| [0, 1].map(|axis| point[axis] + way[axis] * reach));
        if gap > GAPS[0] {
            svg.line(Ink::MUTED, 0.6, "none", &[near, far]);
        }
        let anchor = ["end", "middle", "start"][(way[0] + 1.0) as usize];
        svg.text(Ink::TEXT, anchor, [far[0], area(gap, way)[0][1]], name);
        taken.push(area(gap, way));
    }
}

fn overlap([centre, half]: Area, [other_centre, other_half]: Area) -> f64 {
    let along = |axis: usize| {
        let start = (centre[axis] - half[axis]).max(other_centre[axis] - other_half[axis]);
        ((centre[axis] + half[axis]).min(other_centre[axis] + other_half[axis]) - start).max(0.0)
    };
    along(0) * along(1)
}

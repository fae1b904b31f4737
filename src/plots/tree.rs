//! Texts joined into a tree, the nearest first.

use super::Plotted;
use super::svg::{Ink, Svg, shortened, width_of};

const ROW: f64 = 19.0;
const BRANCHES: f64 = 200.0;
const MARGIN: f64 = 12.0;

/// By average linkage: two groups are as far apart as their texts are on average.
pub(crate) struct Tree {
    /// The texts from top to bottom.
    pub order: Vec<usize>,
    /// Two nodes and their distance. The texts are the first nodes, and each join is the next.
    joins: Vec<([usize; 2], f64)>,
}

impl Tree {
    /// Takes the distances between two or more texts.
    pub fn new(distances: &[Vec<f64>]) -> Self {
        let mut groups: Vec<(usize, Vec<usize>)> = (0..distances.len()).map(|at| (at, vec![at])).collect();
        let mut joins = Vec::new();
        while groups.len() > 1 {
            let apart = |one: &[usize], other: &[usize]| {
                let all = one.iter().flat_map(|&a| other.iter().map(move |&b| distances[a][b]));
                all.sum::<f64>() / (one.len() * other.len()) as f64
            };
            let pairs = (0..groups.len()).flat_map(|second| (0..second).map(move |first| (first, second)));
            let (first, second, distance) = pairs
                .map(|(first, second)| (first, second, apart(&groups[first].1, &groups[second].1)))
                .min_by(|one, other| one.2.total_cmp(&other.2))
                .expect("two groups make a pair");
            let (node, texts) = groups.remove(second);
            joins.push(([groups[first].0, node], distance));
            groups[first].0 = distances.len() + joins.len() - 1;
            groups[first].1.extend(texts);
        }
        Self { order: groups.remove(0).1, joins }
    }

    /// The names stand on the right, and a branch that reaches further left joins texts that are less alike.
    pub fn draw(&self, items: &[Plotted]) -> String {
        let names: Vec<String> = items.iter().map(label).collect();
        let (mut svg, tips) = (Svg::default(), MARGIN + BRANCHES);
        let mut nodes = vec![[tips, 0.0]; items.len()];
        for (row, &at) in self.order.iter().enumerate() {
            let y = MARGIN + ROW * row as f64;
            nodes[at][1] = y;
            svg.mark(items[at].mark, [tips + 11.0, y], items[at].name);
            svg.text(Ink::TEXT, "start", [tips + 24.0, y], &names[at]);
        }
        let furthest = self.joins.iter().fold(f64::MIN_POSITIVE, |furthest, join| furthest.max(join.1));
        for &(pair, distance) in &self.joins {
            let ([upper, lower], x) = (pair.map(|node| nodes[node]), tips - BRANCHES * distance / furthest);
            svg.line(Ink::MUTED, 1.5, "none", &[upper, [x, upper[1]], [x, lower[1]], lower]);
            nodes.push([x, upper[1].midpoint(lower[1])]);
        }
        let bottom = MARGIN + ROW * items.len() as f64 + 4.0;
        svg.text(Ink::MUTED, "start", [MARGIN, bottom], "← Less alike");
        svg.text(Ink::MUTED, "end", [tips, bottom], "More alike →");
        let width = tips + 24.0 + names.iter().map(|name| width_of(name)).fold(0.0, f64::max) + MARGIN;
        let order: Vec<&str> = self.order.iter().map(|&at| names[at].as_str()).collect();
        let description = format!("Alike texts stand together. From the top: {}.", order.join("; "));
        svg.finish([width, bottom + MARGIN], "Tree of the texts' distances", &description)
    }
}

fn label(item: &Plotted) -> String {
    match item.writer.filter(|writer| !item.name.starts_with(writer)) {
        Some(writer) => format!("{}: {}", shortened(writer), shortened(item.name)),
        None => shortened(item.name),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_nearest_are_joined_first_and_groups_by_their_mean_distance() {
        let places = [0.0, 10.0, 1.0, 13.0];
        let tree = Tree::new(&places.map(|one: f64| places.map(|other| (one - other).abs()).to_vec()));
        assert_eq!(tree.order, [0, 2, 1, 3]);
        assert_eq!(tree.joins, [([0, 2], 1.0), ([1, 3], 3.0), ([4, 5], 11.0)]);
    }
}

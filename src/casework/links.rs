//! Scored pairs of accounts, arranged as groups and as a matrix.

/// Two places in a crowd, the earlier first.
pub(super) struct Link {
    pub first: usize,
    pub second: usize,
    /// What it is ranked by, since ratios crowd together at their bound.
    pub log_odds: f32,
    pub log10_lr: f64,
}

/// The places that the links join, directly or through others, the largest group first.
pub(super) fn groups(size: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut groups = joined(size, links);
    groups.retain(|group| group.len() > 1);
    groups.sort_by_key(|group| std::cmp::Reverse(group.len()));
    groups
}

/// An order in which each group's members are side by side. The links come strongest first.
pub(super) fn alike_together(size: usize, links: &[Link]) -> Vec<usize> {
    joined(size, links).concat()
}

fn joined(size: usize, links: &[Link]) -> Vec<Vec<usize>> {
    let mut groups: Vec<Vec<usize>> = (0..size).map(|place| vec![place]).collect();
    let mut group_of: Vec<usize> = (0..size).collect();
    for link in links {
        let (one, other) = (group_of[link.first], group_of[link.second]);
        if one != other {
            // The larger group leads, which brings the likeliest writers to the top corner.
            let (kept, joined) =
                if groups[one].len() >= groups[other].len() { (one, other) } else { (other, one) };
            let members = std::mem::take(&mut groups[joined]);
            members.iter().for_each(|&member| group_of[member] = kept);
            groups[kept].extend(members);
        }
    }
    groups
}

pub(super) fn matrix(order: &[usize], links: &[Link]) -> Vec<Vec<f64>> {
    let mut row_of = vec![0; order.len()];
    order.iter().enumerate().for_each(|(row, &place)| row_of[place] = row);
    let mut matrix: Vec<Vec<f64>> = (0..order.len()).map(|row| vec![0.0; row]).collect();
    for link in links {
        let (one, other) = (row_of[link.first], row_of[link.second]);
        matrix[one.max(other)][one.min(other)] = link.log10_lr;
    }
    matrix
}

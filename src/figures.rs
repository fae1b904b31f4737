//! Rates and shares as they are written.

use crate::text::grouped;

/// A number that is not negative, to two significant figures: "0.043", "7", "1,200".
pub(crate) fn two_figures(value: f64) -> String {
    let rounded: f64 = format!("{value:.1e}").parse().unwrap_or(value);
    if rounded >= 1_000.0 { grouped(rounded as usize) } else { rounded.to_string() }
}

/// A share, such as "0.4%" or "37%".
pub(crate) fn percent(share: f64) -> String {
    format!("{}%", two_figures(100.0 * share))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_figures_are_kept() {
        let written = [0.0, 0.04349, 0.996, 7.0, 12.7, 999.0, 1_249.0].map(two_figures);
        assert_eq!(written, ["0", "0.043", "1", "7", "13", "1,000", "1,200"]);
        assert_eq!([0.004, 0.372, 1.0].map(percent), ["0.4%", "37%", "100%"]);
    }
}

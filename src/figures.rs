//! Numbers and lists as they are written.

use std::borrow::Borrow;

/// A number with commas between its thousands.
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1_000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1_000), number % 1_000),
    }
}

/// "1 word" or "1,200 words".
pub(crate) fn words(count: usize) -> String {
    format!("{} word{}", grouped(count), if count == 1 { "" } else { "s" })
}

/// "a, b and c".
pub(crate) fn listed(items: &[impl Borrow<str>]) -> String {
    match items {
        [] => String::new(),
        [only] => only.borrow().to_owned(),
        [most @ .., last] => format!("{} and {}", most.join(", "), last.borrow()),
    }
}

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

//! Numbers in sentences.

use crate::text::grouped;

/// "1 row", "1,200 rows".
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{} {noun}{}", grouped(number), if number == 1 { "" } else { "s" })
}

/// An expected number, no more exactly than it is known: "fewer than 1", "about 7", "about 1,200".
pub(crate) fn about(expected: f64) -> String {
    if expected < 0.75 {
        return "fewer than 1".to_owned();
    }
    let whole = expected.round() as usize;
    let unit = 10_usize.pow(whole.ilog10().saturating_sub(1));
    format!("about {}", grouped((whole + unit / 2) / unit * unit))
}

/// A share, no more exactly than it is known: "about 35 in 100".
pub(crate) fn in_a_hundred(share: f64) -> String {
    match (share * 20.0).round() as usize {
        0 => "fewer than 5 in 100".to_owned(),
        twentieths => format!("about {} in 100", 5 * twentieths),
    }
}

/// The form of a verb that goes with a number.
pub(crate) fn agree<'a>(number: usize, one: &'a str, many: &'a str) -> &'a str {
    if number == 1 { one } else { many }
}

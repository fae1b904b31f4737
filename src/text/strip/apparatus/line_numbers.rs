//! Numbers that count a text's lines.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::text::ExclusionReason::Numbering;
use crate::text::strip::Cuts;
use crate::text::strip::page::{Line, Page};

/// A number that may count lines.
struct Count {
    range: Range<usize>,
    value: usize,
}

/// Numbers that count up in the left margin, in the right one, or through lines that were joined.
pub fn find(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    let (mut left, mut points, mut right, mut inside) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for digits in page.numbers.iter().filter(|digits| digits.len() < 6) {
        let line = &page.lines[page.lines.partition_point(|line| line.end() < digits.end)];
        let (before, after) = (&text[line.start..digits.start], &text[digits.end..line.end()]);
        let count = |range| Count { range, value: text[digits.clone()].parse().unwrap_or(0) };
        let is_apart = |rest: &str| rest.is_empty() || rest.starts_with(char::is_whitespace);
        if matches!(before, "" | "[" | "(" | "L" | "§" | "¶" | "§ " | "¶ ") {
            let bar = after.trim_start().strip_prefix(['|', '│']);
            let (rest, list) = match after.strip_prefix(['.', ')', ']', ':']) {
                Some(rest) => (rest, &mut points),
                None => (bar.unwrap_or(after), &mut left),
            };
            if is_apart(rest) || bar.is_some() || after.starts_with(char::is_alphabetic) && before.is_empty()
            {
                list.push(count(line.start..line.end() - rest.trim_start().len()));
            }
        }
        if is_apart(after) && (before.is_empty() || before.ends_with(char::is_whitespace)) {
            if after.is_empty() { &mut right } else { &mut inside }.push(count(digits.clone()));
        }
    }
    let filled = page.paragraphs().map(<[Line]>::len).sum::<usize>();
    let mut found = [series(&left, 3), series(&right, 4)].concat();
    if found.is_empty() {
        let is_even = |run: &[&Count]| {
            let gaps = || run.array_windows().map(|[number, next]| next.range.start - number.range.end);
            gaps().filter(|gap| (30..130).contains(gap)).count() * 4 >= gaps().count() * 3
        };
        let previous_word =
            |count: &Count| text[..count.range.start].trim_end().rsplit(char::is_whitespace).next();
        // "Day 1 ... Day 2" is the writer's own counting.
        let is_named = |run: &[&Count]| previous_word(run[1]) == previous_word(run[2]);
        found = series(&inside, 6).into_iter().filter(|run| is_even(run) && !is_named(run)).collect();
    }
    // Numbered points are the writer's, unless every line or paragraph has a number.
    let points = series(&points, 4);
    let numbered = points.iter().map(Vec::len).sum::<usize>();
    if numbered * 10 >= filled.min(page.paragraphs().count().max(filled / 8)) * 9
        && points.first().is_some_and(|run| run[0].range.start * 8 < text.len())
    {
        found.extend(points);
    }
    found.iter().flatten().for_each(|count| cuts.remove(count.range.clone(), Numbering));
}

/// The runs that count up by one, or by five or ten, and are long enough to be no accident.
fn series(counts: &[Count], fewest: usize) -> Vec<Vec<&Count>> {
    let mut found = Vec::new();
    for step in [1, 5, 10].into_iter().filter(|_| counts.len() >= fewest.min(2)) {
        let (mut runs, mut waiting): (Vec<Vec<&Count>>, FxHashMap<usize, usize>) = Default::default();
        for count in counts.iter().filter(|count| count.value % step == 0 && count.value < 1400 || step == 1)
        {
            // A blank line may have had a number too.
            let skipped = count.value.checked_sub(1).filter(|_| step == 1);
            let run =
                waiting.remove(&count.value).or_else(|| waiting.remove(&skipped?)).unwrap_or_else(|| {
                    runs.push(Vec::new());
                    runs.len() - 1
                });
            runs[run].push(count);
            waiting.insert(count.value + step, run);
        }
        let starts_page = |run: &[&Count]| run[0].value == step;
        // Years count up too.
        let is_long = |run: &[&Count]| {
            run.len() >= if (1400..2100).contains(&run[0].value) { 30 } else { fewest }
                || step == 5 && fewest == 3 && run.len() == 2 && starts_page(run)
        };
        if runs.iter().any(|run| is_long(run)) {
            found.extend(runs.into_iter().filter(|run| is_long(run) || starts_page(run) && fewest == 3));
            break;
        }
    }
    found
}

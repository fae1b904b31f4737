//! What stands around a page's text: line numbers, running heads and feet, page numbers and footnotes.

use rustc_hash::FxHashMap;

use super::lines::{Body, Line, Page};
use super::words::{self, Word};
use crate::documents::OmissionReason;
use crate::documents::draft::Draft;

/// The shares of a page's height, at its head and foot, where repeated and lone lines are furniture.
const EDGE: f64 = 0.15;
const OUTER_EDGE: f64 = 0.09;
/// TeX sets a page's number farther in.
const NUMBER_EDGE: f64 = 0.25;
/// A lone line with more characters than this is no label.
const LONGEST_LABEL: usize = 60;
/// A letter's head or foot has at most so many lines.
const MOST_LINES: usize = 5;
/// In points: repeated lines stand this near the same height.
const SAME_HEIGHT: f64 = 6.0;

/// Drops a rising column of numbers that stands clear of the text, on either side.
pub(super) fn without_line_numbers(mut lines: Vec<Vec<Word>>, draft: &mut Draft) -> Vec<Vec<Word>> {
    let number = |word: &Word| word.text.parse::<u32>().ok();
    let spans = lines.iter().filter_map(|line| {
        let text = || line.iter().filter(|word| number(word).is_none());
        Some((
            text().map(|word| word.left).reduce(f64::min)?,
            text().map(|word| word.right).reduce(f64::max)?,
        ))
    });
    let (mut lefts, mut rights): (Vec<f64>, Vec<f64>) = spans.unzip();
    lefts.sort_by(f64::total_cmp);
    rights.sort_by(|a, b| b.total_cmp(a));
    // Not the very widest, which may be a running head.
    let Some((&left, &right)) = lefts.get(lefts.len() / 10).zip(rights.get(rights.len() / 10)) else {
        return lines;
    };
    let sides: [&dyn Fn(&Word) -> bool; 2] =
        [&|it| it.right < left - it.size / 2.0, &|it| it.left > right + it.size / 2.0];
    for is_clear in sides {
        let is_number = |word: &Word| is_clear(word) && number(word).is_some();
        let numbers: Vec<u32> =
            lines.iter().flatten().filter(|word| is_number(word)).filter_map(number).collect();
        let rises = numbers.array_windows().filter(|[number, next]| number < next).count();
        if rises > 0 && 2 * rises >= numbers.len() {
            let dropped: Vec<Word> = lines
                .iter_mut()
                .flat_map(|line| line.extract_if(.., |it| is_number(it)).collect::<Vec<_>>())
                .collect();
            let dropped: Vec<String> = dropped.iter().map(|word| words::text([word])).collect();
            draft.leave_out(OmissionReason::Margin, &dropped.join(" "));
        }
    }
    lines
}

/// Drops running heads and feet, page numbers, and the head and foot of a letter.
pub(super) fn drop_furniture(pages: &mut [Page], body: Body, draft: &mut Draft) {
    let pattern = |line: &Line| {
        ((line.y / SAME_HEIGHT).round() as i32, line.text.replace(|it: char| it.is_ascii_digit(), ""))
    };
    let mut uses = FxHashMap::<_, usize>::default();
    for line in pages.iter().flat_map(|page| &page.lines) {
        *uses.entry(pattern(line)).or_default() += 1;
    }
    for Page { height, lines } in pages {
        let edge = |line: &Line| line.y.min(*height - line.y) / *height;
        let mut is_furniture: Vec<bool> =
            lines.iter().map(|it| edge(it) < EDGE && uses[&pattern(it)] > 1).collect();
        let mut order: Vec<usize> = (0..lines.len()).collect();
        order.sort_by(|a, b| lines[*a].y.total_cmp(&lines[*b].y));
        let blocks: Vec<&[usize]> =
            order.chunk_by(|a, b| lines[*b].y - lines[*a].y <= body.wide_gap()).collect();
        for (at, block) in
            blocks.iter().enumerate().filter(|(_, block)| blocks.len() > 1 && block.len() <= MOST_LINES)
        {
            let members = || block.iter().map(|at| &lines[*at]);
            let (first, last) = (&lines[block[0]], &lines[block[block.len() - 1]]);
            let is_label =
                |it: &Line| edge(it) < OUTER_EDGE && it.text.len() < LONGEST_LABEL && !it.ends_sentence();
            let is_lone =
                last.y - first.y < 1.0 && members().all(|it| is_label(it) || is_page_number(&it.text));
            let is_small = !first.is_numbered && members().all(|it| body.is_small(it));
            let above = at.checked_sub(1).and_then(|above| blocks[above].last());
            let is_far_below = above.is_some_and(|above| first.y - lines[*above].y > 3.0 * body.wide_gap());
            let is_foot =
                is_far_below && !first.is_numbered && first.y > *height / 2.0 && edge(last) < OUTER_EDGE;
            let is_last_number = at + 1 == blocks.len()
                && block.len() == 1
                && edge(last) < NUMBER_EDGE
                && last.text.parse::<u16>().is_ok();
            if is_last_number || members().all(|it| edge(it) < EDGE) && (is_lone || is_small || is_foot) {
                block.iter().for_each(|at| is_furniture[*at] = true);
            }
        }
        let mut is_furniture = is_furniture.into_iter();
        for line in lines.extract_if(.., |_| is_furniture.next() == Some(true)) {
            draft.leave_out(OmissionReason::Margin, &line.text);
        }
    }
}

/// Whether it is like `7`, `- 7 -`, `Page 7` or `Seite 7 von 9`.
fn is_page_number(text: &str) -> bool {
    let words = text.split([' ', '/', '-', '–', '—']).filter(|word| !word.is_empty());
    let shape: String = words.map(|word| if word.parse::<u16>().is_ok() { '7' } else { 'a' }).collect();
    ["7", "77", "7a7", "a7", "a77", "a7a7"].contains(&shape.as_str())
}

/// Drops the small type at the foot of each column, from the first note on.
pub(super) fn without_footnotes(lines: Vec<Line>, body: Body, draft: &mut Draft) -> Vec<Line> {
    let (mut kept, mut notes) = (Vec::new(), Vec::<Line>::new());
    let mut leave_out = |notes: &mut Vec<Line>| {
        draft.leave_out(
            OmissionReason::Note,
            &notes.drain(..).map(|it| it.text).collect::<Vec<_>>().join("\n"),
        );
    };
    for line in lines {
        if body.is_small(&line) && !kept.is_empty() && (!notes.is_empty() || line.is_numbered) {
            notes.push(line);
            continue;
        }
        // Small type with more text under it was no footnote.
        if notes.first().is_some_and(|first| line.y > first.y) {
            kept.append(&mut notes);
        }
        leave_out(&mut notes);
        kept.push(line);
    }
    leave_out(&mut notes);
    kept
}

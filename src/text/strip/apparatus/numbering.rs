//! Page numbers, running heads, and the cues of subtitles.

use rustc_hash::FxHashMap;

use crate::text::ExclusionReason::Numbering;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{outline, pattern};
use crate::text::strip::page::{Line, Page, ends_sentence, has_time, is_listed};

/// In a line, "Page 3 of 9" has the shape of "Part 3 of 9", so the word decides.
const PAGE: &str = "Page|Seite|Pagina|Página|Sida|Strona|Σελίδα";

/// A line of running text is at least so long.
const FULL_LINE: usize = 35;

/// Short lines that are a page's number, come back on every page, or interrupt a sentence.
pub fn pages(page: &Page, cuts: &mut Cuts) {
    let lines = &page.lines;
    let is_set_off = |at: usize| {
        let mut near = lines[at.saturating_sub(3)..].iter().take(7);
        near.any(|line| line.text.len() > FULL_LINE)
            || page.is_blank_at(at.checked_sub(1)) && page.is_blank_at(Some(at + 1))
    };
    let is_short = |&at: &usize| {
        let line = &lines[at];
        (1..100).contains(&line.text.len()) && line.has_at_most(12) && !has_time(line.text) && !line.is_rule()
    };
    let short: Vec<usize> = (0..lines.len()).filter(is_short).filter(|&at| is_set_off(at)).collect();
    let wording = |at: usize| lines[at].text.replace(|c: char| c.is_ascii_digit() || c.is_whitespace(), "");
    let may_be_head = |at: usize| {
        let text = lines[at].text;
        !ends_sentence(text)
            && !text.ends_with(',')
            && !text.starts_with(char::is_lowercase)
            && page.ends_by_choice(at)
            && text.chars().filter(|c| c.is_alphabetic()).count() > 3
    };
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    short.iter().filter(|&&at| may_be_head(at)).for_each(|&at| *uses.entry(wording(at)).or_default() += 1);
    let has_number = |at: usize| page.numbers_in(lines[at].range()).next().is_some();
    let is_number = |at: usize| has_number(at) && is_page_number(&lines[at]);
    for group in short.chunk_by(|&one, &next| lines[one + 1..next].iter().all(Line::is_blank)) {
        // The last line before a page's foot may be short too.
        let is_furniture =
            |&at: &usize| is_number(at) || may_be_head(at) && page.is_blank_at(at.checked_sub(1));
        let Some(first) = group.iter().copied().find(is_furniture) else { continue };
        let run = group.iter().copied().skip_while(|&at| at < first);
        let last = run.take_while(|&at| is_number(at) || may_be_head(at)).last().unwrap_or(first);
        let (above, below) = (page.above(first), page.below(last));
        let interrupts = last - first < 8
            && above.is_some_and(|line| line.text.len() > FULL_LINE && !ends_sentence(line.text))
            && below.is_some_and(|line| line.text.starts_with(char::is_lowercase))
            && (is_number(first)
                || page.is_blank_at(Some(last + 1))
                    && lines[first].has_at_most(8)
                    && above.is_some_and(|line| line.text.len() < 130));
        if let (true, Some(above), Some(below)) = (interrupts, above, below) {
            cuts.replace(above.end()..below.start, "\n", Numbering);
        }
        for &at in group {
            let recurs = || {
                may_be_head(at)
                    && uses[&wording(at)]
                        > if has_number(at) || group.iter().take(4).any(|&at| is_number(at)) { 1 } else { 2 }
            };
            if is_number(at) || recurs() {
                cuts.remove(lines[at].range(), Numbering);
            }
        }
    }
}

/// "12", "- 12 -", "Page 3 of 9", "Seite 3/9", "[p. 3]", "Lee 3" or "3 | Page".
fn is_page_number(line: &Line) -> bool {
    let number = pattern!(r"^[-\[(<{~*#=]*(?:(?:W|[sWI]\.|page)?N(?:(?:s|/)N)?|N\|(?:W|I?s*))[-\])>}~*#=]*$");
    let lower = line.text.strip_prefix("page ").unwrap_or(line.text);
    line.has_at_most(6)
        && !line.text.ends_with(char::is_alphabetic) | line.text.contains('|')
        && number.is_match(&outline(lower))
}

/// "Page 3 of 9", where lines were joined around it.
pub fn pages_in_lines(page: &Page, cuts: &mut Cuts) {
    for [number, total] in
        page.numbers.array_windows().filter(|[number, next]| (3..=6).contains(&(next.start - number.end)))
    {
        let before = page.text[..number.start].strip_suffix(' ').unwrap_or("");
        let word = &before[before.trim_end_matches(char::is_alphabetic).len()..];
        if is_listed(PAGE, word) && outline(&page.text[number.start..total.end]) == "NsN" {
            cuts.remove_inline(page.text, before.len() - word.len()..total.end, Numbering);
        }
    }
}

/// SubRip, WebVTT and YouTube: a number, then the times, on lines of their own.
pub fn cues(page: &Page, cuts: &mut Cuts) {
    let times = || pattern!(r"^\d+:\d\d[\d:.,]*(?: *--?> *|,)\d+:\d\d");
    for (at, line) in page.lines.iter().enumerate() {
        if line.text.starts_with(|c: char| c.is_ascii_digit())
            && line.text.len() < 100
            && has_time(line.text)
            && times().is_match(line.text)
        {
            let name = at.checked_sub(1).map(|above| &page.lines[above]).filter(|above| {
                !above.is_blank()
                    && !above.text.contains(' ')
                    && above.text.contains(|c: char| c.is_ascii_digit())
            });
            cuts.remove(name.unwrap_or(line).start..line.end(), Numbering);
        } else if line.text.starts_with("WEBVTT") {
            cuts.remove(line.range(), Numbering);
        }
    }
}

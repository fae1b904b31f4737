//! Tables and captions.

use super::remove_from_prose;
use crate::text::ExclusionReason::Table;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{count, outline, pattern};
use crate::text::strip::page::{Line, Page, ends_sentence, extent, has, head, plain};

/// "Figure 2: ..." has the shape of "Step 2: ...", which is prose. So away from a table, the word decides.
const CAPTIONS: &str = "fig|tab|abb|afb|rys|ryc|ill|graf|gráf|graph|chart|diagram|exhibit|plate|map|imag|immag|\
    foto|photo|pict|bild|cuadro|quadro|listing|schem|wykres|πίν|εικ|σχή|γράφ|рис|табл";

pub fn find(page: &Page, cuts: &mut Cuts) {
    let mut blocks: Vec<std::ops::Range<usize>> = Vec::new();
    let lines: Vec<Line> = page.paragraphs().flatten().copied().collect();
    let rows: Vec<bool> = lines.iter().map(|line| is_row(page, line)).collect();
    let mut at = 0;
    while at < lines.len() {
        let is_inside = |&next: &usize| rows[next] || next > at && lines[next].is_rule();
        let end = (at..lines.len()).find(|next| !is_inside(next)).unwrap_or(lines.len());
        if rows[at..end].iter().filter(|&&row| row).count() < 2 {
            at = end.max(at + 1);
            continue;
        }
        // The columns' names and the table's title stand above it.
        let is_title = |line: &&Line| {
            line.is_rule() || is_numbered(line) || line.has_at_most(8) && !ends_sentence(line.text)
        };
        let titles = lines[..at].iter().rev().take(3).take_while(is_title).count();
        let notes =
            lines[end..].iter().take(1).take_while(|line| is_numbered(line) || is_credit(line)).count();
        blocks.push(extent(&lines[at - titles..end + notes]));
        at = end;
    }
    remove_from_prose(page, blocks, Table, cuts);
    for (at, line) in page.lines.iter().enumerate().filter(|(_, line)| is_caption(line)) {
        if at == 0
            || page.lines[at - 1].is_blank()
            || ends_sentence(page.lines[at - 1].text)
            || page.ends_by_choice(at - 1)
        {
            let last = (at..page.lines.len()).take(4).find(|&last| page.ends_by_choice(last)).unwrap_or(at);
            let credit = page.below(last).filter(|line| is_credit(line));
            cuts.remove(line.start..credit.unwrap_or(&page.lines[last]).end(), Table);
        }
    }
}

fn is_row(page: &Page, line: &Line) -> bool {
    let text = line.text;
    if text.len() > 400 {
        return false;
    }
    let numbers = page.numbers_in(line.range()).count();
    let has_bars =
        memchr::memchr2(b'|', b'\t', text.as_bytes()).is_some() || page.has_byte(0x94) && has(text, "│");
    if !has_bars && numbers < 2 && !has(text, "   ") {
        return false;
    }
    let cells = |separator: &str| {
        if !has(text, separator) {
            return 0;
        }
        let cells = text.split(separator).map(str::trim).filter(|cell| !cell.is_empty());
        let (count, words) =
            cells.fold((0, 0), |(count, words), cell| (count + 1, words + cell.split(' ').count()));
        if words <= count * 4 { count } else { 0 }
    };
    let is_barred = text.starts_with(['|', '│']) && text.ends_with(['|', '│']) && text.len() > 3;
    // A time or a number before a tab or a bar starts a line of a log.
    let is_log = crate::text::strip::page::has_time(head(text, 30)) && numbers < 7;
    let is_figures = || {
        let shape = if ends_sentence(text) { String::new() } else { outline(text) };
        count(&shape, "NY") >= 2 && count(&shape, "NY") > count(&shape, "Wws")
    };
    is_barred
        || !is_log
            && (cells("|") > 2
                || cells("\t")
                    > 2 - usize::from(numbers > 0 && !text.starts_with(|c: char| c.is_ascii_digit()))
                || cells("   ") > 2
                || is_figures())
}

/// "Table 2.", "Fig. 3:" or "Abbildung 4 –", with a few words after it.
fn is_numbered(line: &Line) -> bool {
    let start = head(line.text, 30);
    start.contains(|c: char| c.is_ascii_digit())
        && line.has_at_most(40)
        && pattern!(r"^[*_\[(]*W\.?N(?:\.N)?[*_]*(?:[.:|-]|W|$)").is_match(&outline(start))
}

fn is_caption(line: &Line) -> bool {
    is_numbered(line) && {
        let label = plain(head(line.text.trim_start_matches(['*', '_', '[', '(']), 12));
        CAPTIONS.split('|').any(|stem| label.starts_with(stem))
    }
}

/// "Source: the author".
fn is_credit(line: &Line) -> bool {
    line.has_at_most(12) && outline(head(line.text, 20)).starts_with("W:")
}

//! From lines to paragraphs.

use rustc_hash::FxHashMap;

use super::lines::{Body, Line, Page};
use super::margins;
use crate::documents::draft::{Draft, Fate, Kind, usual};

/// In points: lines that start farther apart than this are in different columns.
const COLUMN: f64 = 120.0;
/// In points: lines that start nearer together than this are flush.
const FLUSH: f64 = 6.0;
/// A column is measured on so many of its lines.
const MOST_MEASURED: usize = 500;

/// A line, and how far it stands from the two edges of its column.
struct PlacedLine {
    line: Line,
    indent: f64,
    room: f64,
}

pub(super) fn write(mut pages: Vec<Page>, draft: &mut Draft) {
    let body = Body::of(&pages);
    margins::drop_furniture(&mut pages, body, draft);
    let lines: Vec<PlacedLine> = pages
        .into_iter()
        .flat_map(|page| placed(margins::without_footnotes(page.lines, body, draft)))
        .collect();
    let mut start = 0;
    for end in 1..=lines.len() {
        if !lines.get(end).is_some_and(|next| continues(&lines[start..end], next, body)) {
            write_paragraph(&lines[start..end], draft);
            start = end;
        }
    }
}

fn placed(lines: Vec<Line>) -> Vec<PlacedLine> {
    let column_at = |start: i32| {
        let near =
            || lines.iter().filter(|it| (it.left - f64::from(start)).abs() < COLUMN).take(MOST_MEASURED);
        let mut rights: Vec<f64> = near().map(|line| line.right).collect();
        rights.sort_by(f64::total_cmp);
        // Not the very widest, which may be a title over two columns.
        let right = rights.get(rights.len() * 4 / 5).copied().unwrap_or(0.0);
        (f64::from(usual(near().map(|it| (it.left.round() as i32, it.text.len()))).unwrap_or(0)), right)
    };
    let mut columns = FxHashMap::default();
    for start in lines.iter().map(|line| line.left.round() as i32) {
        columns.entry(start).or_insert_with(|| column_at(start));
    }
    let place = |line: Line| {
        let (left, right) = columns[&(line.left.round() as i32)];
        PlacedLine { indent: line.left - left, room: right - line.right, line }
    };
    lines.into_iter().map(place).collect()
}

fn continues(paragraph: &[PlacedLine], next: &PlacedLine, body: Body) -> bool {
    let [.., last] = paragraph else { return false };
    let (text, is_flush) = (&next.line.text, (next.indent - last.indent).abs() < FLUSH);
    let letter_width = (next.line.right - next.line.left) / text.chars().count() as f64;
    let next_word = (text.chars().take_while(|it| *it != ' ').count() + 2) as f64 * letter_width * 1.25;
    // A block quotation may be set in from the right as well.
    let inset = if is_flush { last.indent.max(0.0) } else { 0.0 };
    let is_short = last.room - inset > next_word;
    !(next.line.y - last.line.y > body.wide_gap()
        || (next.line.size - last.line.size).abs() > 1.0
        || text.starts_with(is_bullet)
        || is_short && (last.line.ends_sentence() || !text.starts_with(char::is_lowercase))
        || paragraph.len() > 1 && !is_flush && last.line.ends_sentence())
}

fn write_paragraph(lines: &[PlacedLine], draft: &mut Draft) {
    for (at, PlacedLine { line, .. }) in lines.iter().enumerate() {
        let fate = if line.is_monospaced { Fate::Monospaced } else { Fate::Kept };
        // Line ends stay, so that the engine can rejoin the words that they split.
        draft.write(fate, if at == 0 { "" } else { "\n" });
        draft.write(fate, line.text.trim_start_matches(is_bullet));
    }
    let first = &lines[0].line.text;
    let label = first.split_once(' ').and_then(|(word, _)| word.strip_suffix(['.', ')']));
    let is_listed =
        label.is_some_and(|it| it.parse::<u8>().is_ok() || it.len() == 1 && it != it.to_uppercase());
    let least = lines.iter().map(|line| line.indent).fold(f64::MAX, f64::min);
    let is_block = lines.len() > 1 && lines.iter().all(|line| line.indent - least < FLUSH);
    let kind = if is_listed || first.starts_with(is_bullet) { Kind::ListItem } else { Kind::Prose };
    draft.end_paragraph(kind, if is_block { least } else { 0.0 });
}

fn is_bullet(character: char) -> bool {
    "•◦▪‣●○■".contains(character) || ('\u{e000}'..='\u{f8ff}').contains(&character)
}

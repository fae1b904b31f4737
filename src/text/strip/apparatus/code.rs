//! Blocks of source code, fenced or not.

use super::remove_from_prose;
use crate::text::ExclusionReason::Code;
use crate::text::strip::Cuts;
use crate::text::strip::outline::pattern;
use crate::text::strip::page::{Line, Page, extent};

pub fn fenced(page: &Page, cuts: &mut Cuts) {
    let mut open: Option<&Line> = None;
    for line in page.lines.iter().filter(|line| line.text.starts_with("```")) {
        match open.take() {
            // A fence around the whole text is there to keep its line breaks.
            Some(first) if (line.end() - first.start) * 10 > page.text.trim().len() * 9 => {
                [first, line].iter().for_each(|fence| cuts.remove(fence.range(), Code));
            }
            Some(first) => cuts.remove(first.start..line.end(), Code),
            None if line.text.len() > 6 && line.text.ends_with("```") => cuts.remove(line.range(), Code),
            None => open = Some(line),
        }
    }
}

/// Paragraphs in which most lines are statements, and runs of such lines among prose.
pub fn unmarked(page: &Page, cuts: &mut Cuts) {
    let mut blocks = Vec::new();
    for lines in page.paragraphs() {
        let statements: Vec<usize> = (0..lines.len()).filter(|&at| is_statement(&lines[at])).collect();
        let is_short = |line: &Line| line.has_at_most(6) || line.text.starts_with(['/', '#', '*']);
        for run in
            statements.chunk_by(|&one, &next| next - one < 5 && lines[one + 1..next].iter().all(is_short))
        {
            let is_all =
                run.len() * 3 >= lines.len() && lines.iter().all(|line| is_short(line) || is_statement(line));
            let follows_code =
                blocks.last().is_some_and(|last: &std::ops::Range<usize>| lines[0].start < last.end + 12);
            if is_all && (run.len() > 1 || follows_code) {
                blocks.push(extent(lines));
                break;
            } else if run.len() > 1 {
                blocks.push(extent(&lines[run[0]..=run[run.len() - 1]]));
            }
        }
    }
    remove_from_prose(page, blocks, Code, cuts);
}

fn is_statement(line: &Line) -> bool {
    let text = line.text;
    if text.len() > 130 || text.is_empty() {
        return false;
    }
    let has_marks =
        memchr::memchr3(b'=', b'(', b'$', text.as_bytes()).is_some() || text.ends_with(['{', '}', ';', '>']);
    has_marks
        && line.has_at_most(14)
        && {
            let statement = pattern!(
                r"^[{}\[\]();,]+$|[{}];?$|\w\(.*\)[;:]?$|^[\w.:*&<>\[\]$-]+(?: [\w*]+){0,2} [-+*:|]?= \S+(?:.*[^.!?])?$",
                r"|^[a-z-]+: [^ ]+;$|^(?:\$|>>>) [a-z./]|^#include|^(?:use|import|return) \S+;$"
            );
            statement.is_match(text) && !text.ends_with("(s)")
        }
}

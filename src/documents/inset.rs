//! A paragraph that is set in from the margin is a block quotation, or else the answer to a worksheet's question.

use std::ops::RangeInclusive;

use super::draft::{Kind, Paragraph, usual};

/// In points. Style guides indent a block quotation by half an inch, and a narrow tab stop is a quarter.
const INDENT: RangeInclusive<f64> = 17.0..=110.0;
/// A shorter paragraph is a heading, an address or a signature.
const LONG: usize = 80;
/// A longer paragraph that ends in a question is an essay's.
const LONGEST_QUESTION: usize = 300;

/// Paragraphs that are set in, and the one before them.
struct Block {
    lead: Option<usize>,
    members: Vec<usize>,
}

pub(super) fn mark_quotations(paragraphs: &mut [Paragraph]) {
    let blocks = blocks(paragraphs);
    let is_worksheet = takes_turns(paragraphs, &blocks);
    for Block { lead, members } in blocks {
        let lead = lead.map(|lead| &paragraphs[lead]);
        let is_answer = is_worksheet || lead.is_some_and(asks);
        if !is_answer || members.last().is_some_and(|last| is_cited(&paragraphs[*last].text)) {
            for member in members {
                if paragraphs[member].text.len() >= LONG {
                    paragraphs[member].kind = Kind::Quotation;
                }
            }
        }
    }
}

fn blocks(paragraphs: &[Paragraph]) -> Vec<Block> {
    let prose = paragraphs.iter().filter(|paragraph| paragraph.kind == Kind::Prose);
    let margin = usual(prose.map(|it| (it.indent.round() as i32, it.text.len()))).unwrap_or(0);
    let mut blocks = Vec::<Block>::new();
    for (at, paragraph) in paragraphs.iter().enumerate() {
        if paragraph.kind != Kind::Prose || !INDENT.contains(&(paragraph.indent - f64::from(margin))) {
            continue;
        }
        match blocks.last_mut() {
            Some(block) if block.members.last() == Some(&(at - 1)) => block.members.push(at),
            _ => blocks.push(Block { lead: at.checked_sub(1), members: vec![at] }),
        }
    }
    blocks
}

/// Whether margin and inset take turns to the very end. An essay introduces its quotations and has the last word.
fn takes_turns(paragraphs: &[Paragraph], blocks: &[Block]) -> bool {
    let [first, .., last] = blocks else { return false };
    let long =
        |from: usize, to: usize| paragraphs[from..to].iter().filter(|it| it.text.len() >= LONG).count();
    let end = |block: &Block| block.members[0] + block.members.len();
    let between: usize = blocks.array_windows().map(|[block, next]| long(end(block), next.members[0])).sum();
    let leads = blocks.iter().filter_map(|block| block.lead);
    let introduced = leads.filter(|lead| paragraphs[*lead].text.trim_end().ends_with([':', ','])).count();
    first.lead.is_some()
        && long(end(last), paragraphs.len()) == 0
        && between < blocks.len()
        && 2 * introduced < blocks.len()
}

/// Whether it is a question, or numbered as a task is.
fn asks(paragraph: &Paragraph) -> bool {
    let text = paragraph.text.trim();
    let is_numbered = text.split_whitespace().take(2).enumerate().any(|(at, word)| {
        let number = word.trim_end_matches(['.', ')', ':']);
        let digits = if at == 0 { number.trim_start_matches('Q') } else { number };
        number.len() < word.len() && (1..=2).contains(&digits.len()) && digits.parse::<u8>().is_ok()
    });
    text.len() <= LONGEST_QUESTION
        && (paragraph.kind == Kind::ListItem || is_numbered || text.ends_with(['?', '？']))
}

/// Whether it ends in a bracketed year or page, or stands between quotation marks.
fn is_cited(text: &str) -> bool {
    let text = text.trim().trim_end_matches('.');
    let source = text.strip_suffix([')', ']']).and_then(|text| text.rsplit_once(['(', '[']));
    source.is_some_and(|(_, source)| source.contains(|it: char| it.is_ascii_digit()))
        || text.starts_with(['"', '“', '„', '«']) && text.ends_with(['"', '”', '“', '»'])
}

//! Title blocks and headings: short lines that are no sentences, above lines that are.

use crate::text::ExclusionReason::Heading;
use crate::text::strip::Cuts;
use crate::text::strip::outline::{count, outline};
use crate::text::strip::page::{Line, Page, ends_sentence, head, is_listed, plain};

/// A greeting has a heading's shape, but is the writer's own.
const GREETINGS: &str = "hi|hello|hey|dear|greetings|good|thanks|thank|hallo|liebe|lieber|moin|servus|guten|hoi|beste|dag|\
    bonjour|bonsoir|salut|coucou|cher|chère|merci|hola|querido|querida|estimado|estimada|buenas|buenos|gracias|ciao|\
    salve|caro|cara|olá|oi|prezado|hej|tack|cześć|witam|witaj|γεια|αγαπητέ";

const MOST_TITLE_LINES: usize = 14;

pub fn find(page: &Page, cuts: &mut Cuts) {
    let lines = &page.lines;
    let mut is_punctuated = None;
    let mut at = 0;
    while at < lines.len() {
        let is_top = page.above(at).is_none() && at < 12;
        let starts_block = !lines[at].is_blank()
            && (is_top
                || page.above(at).is_some_and(|line| ends_sentence(line.text) && !line.text.ends_with(':')));
        if !starts_block || !is_label(page, at, is_top) {
            at += 1;
            continue;
        }
        let end = (at..lines.len())
            .find(|&next| !lines[next].is_blank() && !is_label(page, next, is_top))
            .unwrap_or(lines.len());
        let block: Vec<&Line> = lines[at..end].iter().filter(|line| !line.is_blank()).collect();
        let body = lines.get(end).map_or("", |line| head(&page.text[line.start..], 600));
        let has_sentences = body.len() > 20 && body.contains(['.', '!', '?', '。']);
        let fits = block.len() <= if is_top { MOST_TITLE_LINES } else { 2 };
        let is_cover = is_top
            && block.len() > 1
            && block.iter().all(|line| is_title_case(line.text) || line.text.contains(':'));
        if has_sentences
            && fits
            && (is_cover
                || !body.starts_with(char::is_lowercase)
                    && *is_punctuated.get_or_insert_with(|| page.is_punctuated()))
        {
            cuts.remove(block[0].start..block[block.len() - 1].end(), Heading);
        }
        at = end;
    }
}

fn is_label(page: &Page, at: usize, is_top: bool) -> bool {
    let line = &page.lines[at];
    let text = line.text;
    if !line.has_at_most(if is_top { 18 } else { 10 }) || !page.ends_by_choice(at) {
        return false;
    }
    let is_field =
        is_top && head(text, 25).contains(": ") || is_top && text.contains('@') && !text.contains(' ');
    let is_wrapped = page.lines.get(at + 1).is_some_and(|next| {
        next.text.starts_with(char::is_lowercase)
            && !head(next.text, 25).contains([':', '@'])
            && !is_byline(next)
    });
    let starts_well = is_field
        || is_top && page.above(at).is_some() && is_byline(line)
        || text
            .trim_start_matches(['"', '“', '„', '«', '('])
            .starts_with(|c: char| c.is_alphanumeric() && !c.is_lowercase());
    let last_word = text.rsplit(' ').next().unwrap_or("");
    let ends_well = match text.chars().next_back() {
        Some('?' | '.') => {
            is_top
                && is_title_case(text)
                && (page.above(at).is_some() || text.ends_with('?'))
                && outline(text).len() > 3
        }
        // Not an emoticon.
        _ => {
            !ends_sentence(text)
                && !text.ends_with([',', '-', '–', '—'])
                && last_word.starts_with(|c: char| c.is_alphanumeric() || "(#<".contains(c))
                && last_word.contains(char::is_alphanumeric)
                && last_word != "<3"
        }
    };
    let first_word = || plain(text.split(|c: char| !c.is_alphabetic()).next().unwrap_or(""));
    let has_sentence = || outline(text).split_once('.').is_some_and(|(first, _)| count(first, "ws") > 3);
    starts_well
        && ends_well
        && !is_wrapped
        && !has_sentence()
        && !(line.has_at_most(5) && is_listed(GREETINGS, &first_word()))
}

/// "by Al Ames".
fn is_byline(line: &Line) -> bool {
    line.has_at_most(5) && outline(line.text).strip_prefix("sW").is_some_and(|rest| count(rest, "sw.,") == 0)
}

/// Short words may keep their small letters.
pub(super) fn is_title_case(text: &str) -> bool {
    let shape = outline(text);
    !shape.contains('w') && count(&shape, "WINY") > count(&shape, "s") * 3 / 2
}

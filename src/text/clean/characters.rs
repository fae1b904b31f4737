//! The first pass: one spelling for each character, and one space for all white space.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::line_breaks::LineBreaks;
use crate::text::rewrite::{Edits, Rewriter};

const BLOCK: usize = 16;
const SOFT_HYPHEN: char = '\u{ad}';

pub(super) fn fold(original: &str) -> (String, Edits) {
    let bytes = original.as_bytes();
    let mut rewriter = Rewriter::new(original);
    let line_breaks = LineBreaks::of(original);
    let mut place = blank_end(original, 0);
    rewriter.replace(0..place, "");
    while let Some(&byte) = bytes.get(place) {
        if byte == b' ' && bytes[place..].first_chunk().is_some_and(is_plain_block) {
            place += BLOCK
                * bytes[place..]
                    .windows(BLOCK + 1)
                    .step_by(BLOCK)
                    .map_while(<[u8]>::first_chunk)
                    .take_while(|block| is_plain_block(block))
                    .count();
            continue;
        }
        let lone_space = byte == b' ' && bytes.get(place + 1).is_some_and(|&next| starts_visible(next));
        if byte.is_ascii_graphic() || lone_space {
            place += 1;
            continue;
        }
        let Some(character) = original[place..].chars().next() else { break };
        let end = place + character.len_utf8();
        place = if is_plain_letter(character) {
            end
        } else {
            fold_one(&mut rewriter, original, &line_breaks, place, character)
        };
    }
    rewriter.finish()
}

/// Whether all is ASCII that stays as it is. The last byte only shows what follows the block.
fn is_plain_block(block: &[u8; BLOCK + 1]) -> bool {
    // With no early exit, the compiler tests a whole block at once.
    (0..BLOCK).fold(true, |is_plain, at| {
        is_plain & (block[at].is_ascii_graphic() | (block[at] == b' ') & block[at + 1].is_ascii_graphic())
    })
}

/// Whether a character that starts with this byte is surely neither blank nor an accent.
fn starts_visible(byte: u8) -> bool {
    byte.is_ascii_graphic() || matches!(byte, 0xc3..=0xc5 | 0xce..=0xd1 | 0xe4..=0xed)
}

/// The common letters beyond ASCII, which need no look-up.
fn is_plain_letter(character: char) -> bool {
    matches!(character, 'À'..='ı' | 'Ĵ'..='ő' | 'Ŕ'..='ž' | 'Έ'..='ώ' | 'Ѐ'..='џ' | 'ぁ'..='ゖ' | 'ァ'..='ー' | '一'..='鿿' | '가'..='힣')
}

/// Deals with the character at `start`, and gives the place to go on from.
fn fold_one(
    rewriter: &mut Rewriter,
    original: &str,
    line_breaks: &LineBreaks,
    start: usize,
    character: char,
) -> usize {
    let mut end = start + character.len_utf8();
    if character.is_whitespace() {
        end = blank_end(original, end);
        let vanishes = end == original.len() || line_breaks.vanishes(start, end);
        rewriter.replace(start..end, if vanishes { "" } else { " " });
    } else if is_invisible(character) {
        end += if character == SOFT_HYPHEN { line_break_in_word(&original[end..]) } else { 0 };
        rewriter.replace(start..end, "");
    } else if let Some(typed) = as_typed(character) {
        rewriter.replace(start..end, typed);
    } else if may_compose(character) {
        let rest = &original[end..];
        end += rest.len() - rest.trim_start_matches(|next| may_compose(next) && !is_invisible(next)).len();
        let base = original[rewriter.position()..start].chars().next_back().map_or(0, char::len_utf8);
        let cluster = start - base..end;
        let composed: String = original[cluster.clone()].nfc().collect();
        if composed != original[cluster.clone()] {
            rewriter.replace(cluster, &composed);
        }
    }
    end
}

fn may_compose(character: char) -> bool {
    is_combining_mark(character) || is_nfc_quick([character].into_iter()) != IsNormalized::Yes
}

/// The length of the line break that follows a soft hyphen, if the word goes on after it.
fn line_break_in_word(rest: &str) -> usize {
    let next_line = ["\r\n", "\n", "\r"].into_iter().find_map(|line_end| rest.strip_prefix(line_end));
    next_line.filter(|line| line.starts_with(char::is_lowercase)).map_or(0, |line| rest.len() - line.len())
}

fn blank_end(text: &str, start: usize) -> usize {
    text.len()
        - text[start..].trim_start_matches(|next: char| next.is_whitespace() || is_invisible(next)).len()
}

/// Controls, soft hyphens, zero-width characters, direction marks and variation selectors.
fn is_invisible(character: char) -> bool {
    character.is_control()
        || matches!(character,
            SOFT_HYPHEN | '\u{34f}' | '\u{61c}' | '\u{180e}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{fffc}' | '\u{fffe}'
            | '\u{e0000}'..='\u{e01ef}')
}

/// What a writer types to get this character from a word processor or a typesetter.
fn as_typed(character: char) -> Option<&'static str> {
    Some(match character {
        '‘' | '’' | '‚' | '‛' | '‹' | '›' | 'ʼ' | '′' => "'",
        '“' | '”' | '„' | '‟' | '″' => "\"",
        '\u{2010}' | '\u{2011}' | '−' => "-",
        '‒' | '–' | '—' | '―' => "--",
        '…' => "...",
        'ﬀ' => "ff",
        'ﬁ' => "fi",
        'ﬂ' => "fl",
        'ﬃ' => "ffi",
        'ﬄ' => "ffl",
        'ﬅ' | 'ﬆ' => "st",
        'ĳ' => "ij",
        'Ĳ' => "IJ",
        'œ' => "oe",
        'Œ' => "Oe",
        '©' => "(c)",
        '®' => "(r)",
        '™' => "(tm)",
        '¼' => "1/4",
        '½' => "1/2",
        '¾' => "3/4",
        '→' => "->",
        '←' => "<-",
        // PDF fonts often give the micro sign for mu.
        'µ' => "μ",
        _ => return None,
    })
}

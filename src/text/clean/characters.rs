//! The first pass: one spelling for each character, and one space for all white space.

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::line_breaks::LineBreaks;
use crate::text::rewrite::{Edits, Rewriter};
use crate::text::scan::{Nearby, scan, within};
use crate::text::script::is_hangul;

const SOFT_HYPHEN: char = '\u{ad}';

pub(super) fn fold(original: &str) -> (String, Edits) {
    let mut rewriter = Rewriter::new(original);
    let line_breaks = LineBreaks::of(original);
    let mut done = blank_end(original, 0);
    rewriter.replace(0..done, "");
    for place in scan(original, |at| !surely_stays(at)) {
        if let Some(character) = original[place..].chars().next().filter(|_| place >= done) {
            done = fold_one(&mut rewriter, original, &line_breaks, place, character);
        }
    }
    rewriter.finish()
}

/// Whether a byte is ASCII, a lone space, the start of a common letter, or not the start of any character.
#[inline(always)]
fn surely_stays(at: Nearby) -> bool {
    let (byte, next) = (at[0], at[1]);
    let is_graphic = |byte| within(byte, b'!', b'~');
    // Such a character is neither blank nor an accent.
    let is_before_visible =
        is_graphic(next) | within(next, 0xc3, 0xc5) | within(next, 0xce, 0xd1) | within(next, 0xe4, 0xed);
    let is_latin = (byte == 0xc3)
        | (byte == 0xc4) & !within(next, 0xb2, 0xb3) // But ĳ.
        | (byte == 0xc5) & !within(next, 0x92, 0x93); // But œ.
    let is_greek_or_cyrillic = (byte == 0xce) & (next >= 0x88) | within(byte, 0xcf, 0xd1);
    // But the marks of voice, which follow the last hiragana.
    let is_kana = (byte == 0xe3) & within(next, 0x81, 0x83) & !((next == 0x82) & within(at[2], 0x99, 0x9a));
    let is_han_or_hangul = within(byte, 0xe4, 0xe9) | within(byte, 0xeb, 0xed);
    is_graphic(byte)
        | within(byte, 0x80, 0xbf)
        | (byte == b' ') & is_before_visible
        | is_latin
        | is_greek_or_cyrillic
        | is_kana
        | is_han_or_hangul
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
    character >= '\u{300}'
        && !is_hangul(character)
        && (is_combining_mark(character) || is_nfc_quick([character].into_iter()) != IsNormalized::Yes)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scan_passes_over_no_character_that_would_change() {
        for character in '!'..='\u{ffff}' {
            if scan(&character.to_string(), |at| !surely_stays(at)).next().is_none() {
                let changes = character.is_whitespace() || is_invisible(character) || may_compose(character);
                assert!(!changes && as_typed(character).is_none(), "{character:?}");
            }
        }
    }
}

//! From glyphs to the words of each line.

use unicode_normalization::UnicodeNormalization;

use super::glyphs::Glyph;

/// In shares of the type's size: the gap that parts words, where there is a space glyph and where there is none.
const GAP_AT_SPACE: f64 = 0.05;
const GAP: f64 = 0.13;
/// A gap narrower than this parts words only if the line's other words stand about as close.
const SURE_GAP: f64 = 0.22;
/// So many gaps in a row are the spacing of a word's letters, up to this share of the type's size.
const SPACED_GAPS: usize = 5;
const WIDEST_SPACING: f64 = 0.6;
/// Notes and their marks are set smaller than this share of the type around them.
pub(super) const SMALL_TYPE: f64 = 0.9;

/// Accents that stand alone, and their combining forms.
const ACCENTS: [(char, char); 16] = [
    ('`', '\u{300}'),
    ('´', '\u{301}'),
    ('^', '\u{302}'),
    ('ˆ', '\u{302}'),
    ('~', '\u{303}'),
    ('˜', '\u{303}'),
    ('¯', '\u{304}'),
    ('ˉ', '\u{304}'),
    ('˘', '\u{306}'),
    ('˙', '\u{307}'),
    ('¨', '\u{308}'),
    ('˚', '\u{30a}'),
    ('˝', '\u{30b}'),
    ('ˇ', '\u{30c}'),
    ('¸', '\u{327}'),
    ('˛', '\u{328}'),
];

/// Glyphs that touch and have one size. Lengths are in points.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub y: f64,
    pub size: f64,
    pub follows_space: bool,
    /// The least and the greatest width of its letters.
    pub letter_widths: (f64, f64),
}

/// The lines, in the order in which they are drawn, which is how programs store columns.
pub(super) fn words(glyphs: Vec<Glyph>) -> Vec<Vec<Word>> {
    let mut lines = Vec::<Vec<Glyph>>::new();
    for glyph in glyphs {
        match lines.last_mut() {
            Some(line) if (glyph.y - line[0].y).abs() < glyph.size.max(line[0].size) * 0.55 => {
                line.push(glyph)
            }
            _ if is_space(&glyph) => {}
            _ => lines.push(vec![glyph]),
        }
    }
    lines.into_iter().map(words_of_line).collect()
}

pub(super) fn text<'a>(words: impl IntoIterator<Item = &'a Word>) -> String {
    let pieces = words.into_iter().flat_map(|word| [if word.follows_space { " " } else { "" }, &word.text]);
    pieces.collect::<String>().trim().nfc().collect()
}

fn is_space(glyph: &Glyph) -> bool {
    glyph.text.chars().all(char::is_whitespace)
}

fn words_of_line(mut line: Vec<Glyph>) -> Vec<Word> {
    place_accents(&mut line);
    line.sort_by(|a, b| a.left.total_cmp(&b.left));
    // Bold type is sometimes faked by drawing twice.
    line.dedup_by(|next, last| {
        next.text == last.text && next.left - last.left < (last.right - last.left) / 4.0
    });
    let (mut letters, mut after_space) = (Vec::<(Glyph, bool)>::new(), false);
    for glyph in line {
        if is_space(&glyph) {
            after_space |= !glyph.text.is_empty();
        } else {
            letters.push((glyph, std::mem::take(&mut after_space)));
        }
    }
    let spaces = spaces(&letters);
    let mut words = Vec::<Word>::new();
    for ((Glyph { text, left, right, y, size, .. }, _), follows_space) in letters.into_iter().zip(spaces) {
        let width = right - left;
        match words.last_mut() {
            Some(word) if !follows_space && size.min(word.size) > SMALL_TYPE * size.max(word.size) => {
                word.text.push_str(&text);
                word.right = word.right.max(right);
                word.letter_widths = (word.letter_widths.0.min(width), word.letter_widths.1.max(width));
            }
            _ => {
                words.push(Word { text, left, right, y, size, follows_space, letter_widths: (width, width) })
            }
        }
    }
    turn_right_to_left(&mut words);
    words
}

/// Whether a space stands before each glyph, given whether a space glyph does.
fn spaces(letters: &[(Glyph, bool)]) -> Vec<bool> {
    let gap =
        |[(glyph, _), (next, _)]: &[(Glyph, bool); 2]| (next.left - glyph.right) / glyph.size.max(next.size);
    let gaps: Vec<f64> = [0.0].into_iter().chain(letters.array_windows().map(gap)).collect();
    let unspaced: Vec<f64> =
        gaps.iter().zip(letters).map(|(gap, (_, at_space))| if *at_space { 0.0 } else { *gap }).collect();
    let mut wide: Vec<f64> = gaps.iter().copied().filter(|gap| *gap > GAP).collect();
    wide.sort_by(f64::total_cmp);
    let least = wide.get(wide.len() / 2).map_or(GAP, |usual| (0.75 * usual).clamp(GAP, SURE_GAP));
    let spacing = |at: usize| {
        let near = &unspaced[at.saturating_sub(SPACED_GAPS - 1)..unspaced.len().min(at + SPACED_GAPS)];
        let least = near.windows(SPACED_GAPS).map(|run| run.iter().copied().fold(f64::MAX, f64::min));
        least.filter(|least| *least < WIDEST_SPACING).fold(0.0, f64::max)
    };
    let is_space = |(at, gap): (usize, &f64)| {
        if letters[at].1 { *gap > GAP_AT_SPACE } else { *gap > least && *gap > spacing(at) + GAP }
    };
    gaps.iter().take(letters.len()).enumerate().map(is_space).collect()
}

/// TeX draws an accent over the letter before or after it.
fn place_accents(line: &mut Vec<Glyph>) {
    for at in 0..line.len() {
        let mut characters = line[at].text.chars();
        let (Some(accent), None) = (characters.next(), characters.next()) else { continue };
        let combining = ACCENTS.iter().find(|(alone, combining)| accent == *alone || accent == *combining);
        let Some((_, combining)) = combining else { continue };
        let middle = line[at].left.midpoint(line[at].right);
        let is_under = |letter: &Glyph| {
            (letter.left..letter.right).contains(&middle)
                && letter.text.starts_with(|it: char| it.is_alphabetic() && it < 'ʰ')
        };
        let neighbours =
            if accent == *combining { [at.wrapping_sub(1), at + 1] } else { [at + 1, at.wrapping_sub(1)] };
        // A combining accent that has no width of its own is drawn after its letter.
        let follows = (accent == *combining && line[at].right - line[at].left < 0.01)
            .then(|| at.checked_sub(1))
            .flatten();
        if let Some(letter) =
            follows.or(neighbours.into_iter().find(|near| line.get(*near).is_some_and(is_under)))
        {
            line[letter].text = format!("{}{combining}", line[letter].text.replace('ı', "i"));
            line[at].text.clear();
        }
    }
    line.retain(|glyph| !glyph.text.is_empty());
}

/// Hebrew and Arabic are drawn in the order in which they stand on the page.
fn turn_right_to_left(words: &mut [Word]) {
    let is_turned = |word: &Word| {
        word.text.contains(|it| {
            matches!(it, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fefc}') && it.is_alphabetic()
        })
    };
    let turned = words.iter().filter(|word| is_turned(word)).count();
    for word in words.iter_mut().filter(|word| is_turned(word)) {
        word.text = word.text.chars().rev().nfkc().collect();
    }
    if 2 * turned > words.len() {
        words.reverse();
        for at in (1..words.len()).rev() {
            words[at].follows_space = words[at - 1].follows_space;
        }
    }
}

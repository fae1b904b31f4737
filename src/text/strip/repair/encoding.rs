//! Text that was read in the wrong encoding, or was never unescaped.

use std::ops::Range;

use crate::text::scan::{Nearby, scan, within};
use crate::text::strip::Cuts;
use crate::text::strip::outline::{matches, pattern};
use crate::text::strip::page::Page;

/// The characters for the bytes from 0x80 in Windows-1252. The rest are as in Latin-1.
const WINDOWS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// The same in Mac OS Roman, as far as UTF-8's first bytes go.
const MAC: &str = "ÄÅÇÉÑÖÜáàâäãåçéèêëíìîïñóòôöõúùûü†°¢£§•¶ß®©™´¨≠ÆØ∞±≤≥¥µ∂∑∏π∫ªºΩæø¿¡¬√ƒ≈∆«»…\u{a0}ÀÃÕŒœ–—“”‘’÷◊ÿŸ⁄€‹›ﬁﬂ‡·‚";

fn in_windows(character: char) -> Option<u8> {
    u8::try_from(character).ok().or_else(|| place_in(WINDOWS, character))
}

/// What a control character of Latin-1 is in Windows-1252, as browsers read "&#146;".
pub fn as_in_windows(character: char) -> char {
    (character as usize).checked_sub(0x80).and_then(|place| WINDOWS.chars().nth(place)).unwrap_or(character)
}

fn place_in(table: &str, character: char) -> Option<u8> {
    table.chars().position(|listed| listed == character).map(|place| 0x80 + place as u8)
}

/// UTF-8 that was read as Windows-1252, Latin-1 or Mac OS Roman.
pub fn misread(page: &Page, cuts: &mut Cuts) {
    if page.is_ascii {
        return;
    }
    let has_any = |signs: &[&str]| signs.iter().any(|sign| page.has(sign));
    // The second bytes of Â, Ã, Ä, Å, Î, Ï, Ð and Ñ. Most texts have none of them.
    let is_lead = |at: Nearby| (at[0] == 0xc3) & (within(at[1], 0x82, 0x85) | within(at[1], 0x8e, 0x91));
    let may_be_misread = page.has_byte(0xc3) && scan(page.text, is_lead).next().is_some();
    let is_sure = has_any(&["â€", "â\u{80}", "ðŸ", "ï»¿"]);
    if is_sure || may_be_misread {
        let found = sequences(page.text, in_windows);
        // "IRMÃ”" and "PÅ…" are sound, but few texts have them more often than the letters alone.
        let alone = || page.text.matches(['Â', 'Ã', 'Ä', 'Å', 'Î', 'Ï', 'Ð', 'Ñ']).count();
        let in_word = |(range, _): &(Range<usize>, char)| {
            page.text[..range.start].ends_with(char::is_lowercase)
                || page.text[range.end..].starts_with(char::is_lowercase)
                    && page.text[range.start..].starts_with('Ã')
        };
        if is_sure || found.iter().any(in_word) || found.len() > 3 && found.len() * 2 > alone() {
            found.into_iter().for_each(|(range, character)| cuts.repair(range, character.to_string()));
            // These lost a byte that Windows-1252 lacks, or that became a plain space.
            for (remains, whole) in [("â€", "”"), ("Ã ", "à"), ("Â ", " ")] {
                page.places(remains).for_each(|at| cuts.repair(at..at + remains.len(), whole));
            }
        }
    }
    if has_any(&["‚Ä", "√©", "√§", "√º", "√≥", "√£", "√†"]) {
        let found = sequences(page.text, |character| place_in(MAC, character));
        found.into_iter().for_each(|(range, character)| cuts.repair(range, character.to_string()));
    }
}

/// The runs of characters whose bytes spell one character of UTF-8.
fn sequences(text: &str, byte_of: impl Fn(char) -> Option<u8>) -> Vec<(Range<usize>, char)> {
    let sequence = |(start, first): (usize, char)| {
        let length = match byte_of(first)? {
            0xc2..=0xc6 | 0xc8 | 0xcb | 0xcc | 0xce..=0xd1 => 2,
            0xe1..=0xe3 | 0xef => 3,
            0xf0 => 4,
            _ => return None,
        };
        let characters = || text[start..].chars().take(length);
        let bytes: Vec<u8> = characters().map(&byte_of).collect::<Option<_>>()?;
        let character = str::from_utf8(&bytes).ok()?.chars().next()?;
        Some((start..start + characters().map(char::len_utf8).sum::<usize>(), character))
    };
    text.char_indices().filter(|(_, first)| !first.is_ascii()).filter_map(sequence).collect()
}

/// The escapes of JSON and SQL, of quoted-printable mail, and of a terminal's colours.
pub fn escapes(page: &Page, cuts: &mut Cuts) {
    let text = page.text;
    matches(page, 0x1b, || pattern!(r"^\x1b\[[0-9;]*m"))
        .into_iter()
        .for_each(|colour| cuts.repair(colour, ""));
    if page.has_byte(b'\\') {
        // A text with line breaks of its own means something else by \n.
        let lines_are_escaped = page.paragraphs().flatten().all(|line| line.text.len() > 200)
            && ([".\\n", "\\n\\n", "\\r\\n"].iter().any(|sign| page.has(sign))
                || page.places("\\n").count() > 3);
        for escape in matches(page, b'\\', || pattern!(r#"^(?:(?:\\u[0-9a-fA-F]{4})+|\\+['"]|\\[nrt])"#)) {
            let units =
                text[escape.clone()].split("\\u").skip(1).filter_map(|hex| u16::from_str_radix(hex, 16).ok());
            match &text[escape.clone()] {
                "\\n" | "\\r" | "\\t" if !lines_are_escaped => {}
                "\\n" => cuts.repair(escape, "\n"),
                "\\r" | "\\t" => cuts.repair(escape, " "),
                quote if quote.ends_with(['"', '\'']) => cuts.repair(escape.start..escape.end - 1, ""),
                _ => cuts.repair(escape, String::from_utf16_lossy(&units.collect::<Vec<_>>())),
            }
        }
    }
    let soft_breaks = page.lines.iter().filter(|line| (60..=78).contains(&line.text.len()));
    let soft_breaks = soft_breaks.filter(|line| line.text.ends_with('=') && !line.text.ends_with("=="));
    if soft_breaks.count() > 1 || ["=E2=80", "=C3=", "=20\n", "=20\r"].iter().any(|sign| page.has(sign)) {
        for escape in matches(page, b'=', || pattern!(r"^(?:=[0-9A-F]{2}|=\r?\n)+")) {
            let hexes = text[escape.clone()].split('=');
            let bytes: Vec<u8> = hexes.filter_map(|hex| u8::from_str_radix(hex, 16).ok()).collect();
            let latin = || bytes.iter().map(|&byte| char::from(byte)).collect();
            cuts.repair(escape, str::from_utf8(&bytes).map_or_else(|_| latin(), str::to_owned));
        }
    }
}

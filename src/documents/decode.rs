//! From bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use super::Unreadable;

/// The detector is slow, and sure long before it has seen this many bytes past the first accent.
const SAMPLE_BYTES: usize = 1 << 20;
/// A text in a language with accents has more different ones than this.
const FEW_SIGNS: usize = 3;

/// Reads UTF-8, UTF-16 with its byte-order mark, or a code page. The mark is not part of the text.
///
/// # Errors
/// Bytes that are no text.
pub fn decode(bytes: &[u8]) -> Result<String, Unreadable> {
    if is_unicode(bytes) {
        return decode_unicode(bytes);
    }
    let (text, malformed) = code_page_of(bytes).decode_without_bom_handling(bytes);
    // Nearly any bytes are valid in some code page, so NUL gives them away.
    if malformed || text.contains('\0') { Err(Unreadable::NotText) } else { Ok(text.into_owned()) }
}

/// The same without code pages, whose tables the WebAssembly engine leaves to the reader.
pub(crate) fn decode_unicode(bytes: &[u8]) -> Result<String, Unreadable> {
    let utf16 = |bytes: &[u8], unit: fn([u8; 2]) -> u16| {
        let (pairs, []) = bytes.as_chunks() else { return None };
        let text: String =
            char::decode_utf16(pairs.iter().copied().map(unit)).collect::<Result<_, _>>().ok()?;
        (!text.contains('\0')).then_some(text)
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes),
        // An export may leave a stray NUL.
        [0xef, 0xbb, 0xbf, rest @ ..] | rest => str::from_utf8(rest)
            .ok()
            .filter(|text| memchr::memchr_iter(0, rest).count() <= text.len() / 100)
            .map(|text| text.replace('\0', " ")),
    };
    text.ok_or(Unreadable::NotText)
}

fn is_unicode(bytes: &[u8]) -> bool {
    Encoding::for_bom(bytes).is_some() || Encoding::utf8_valid_up_to(bytes) == bytes.len()
}

fn code_page_of(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A pound sign is Ł in Central Europe. With so little to go on, the detector is told to expect the West.
    let signs = (0xa0..=0xff).filter(|byte| memchr::memchr(*byte, &bytes[..end]).is_some()).count();
    detector.guess((signs <= FEW_SIGNS).then_some(b"uk"), Utf8Detection::Allow)
}

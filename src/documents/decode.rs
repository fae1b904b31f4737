//! From bytes to characters.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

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
    let (text, encoding, malformed) = encoding_of(bytes).decode(bytes);
    // Nearly any bytes are valid in some code page, so NUL gives them away. An export may leave a stray one.
    let stray = if encoding == UTF_8 { text.len() / 100 } else { 0 };
    if malformed || memchr::memchr_iter(0, text.as_bytes()).count() > stray {
        return Err(Unreadable::NotText);
    }
    Ok(text.replace('\0', " "))
}

fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    if Encoding::utf8_valid_up_to(bytes) == bytes.len() {
        return UTF_8;
    }
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // A pound sign is Ł in Central Europe. With so little to go on, the detector is told to expect the West.
    let signs = (0xa0..=0xff).filter(|byte| memchr::memchr(*byte, &bytes[..end]).is_some()).count();
    detector.guess((signs <= FEW_SIGNS).then_some(b"uk"), Utf8Detection::Allow)
}

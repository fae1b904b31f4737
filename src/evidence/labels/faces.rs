//! Finds the emoticons that marks belong to, so that a wink is not taken for a semicolon.

use std::ops::Range;

/// No emoticon starts further than this before any of its bytes.
const REACH: usize = 8;

/// The emoticon that these bytes of a clean text touch.
pub(super) fn around<'a>(text: &'a str, bytes: &Range<usize>) -> Option<&'a str> {
    let face_at = |start: usize| Some(start..start + face_length(&text.as_bytes()[start..])?);
    let mut faces = (bytes.start.saturating_sub(REACH)..bytes.end).filter_map(face_at);
    faces.find(|face| bytes.start < face.end).map(|face| &text[face])
}

/// A face ends before a space or a stop, unlike the "):" of an aside.
#[inline]
fn face_length(text: &[u8]) -> Option<usize> {
    let row = |from: usize, byte: u8| from + text[from..].iter().take_while(|&&next| next == byte).count();
    let is_at = |at: usize, bytes: &[u8]| text.get(at).is_some_and(|byte| bytes.contains(byte));
    let closed_by = |eyes: &[u8]| Some(row(1, b'_')).filter(|&at| is_at(at, eyes)).map(|at| at + 1);
    let length = match text {
        [b':' | b';' | b'=', ..] => {
            let mouth = 1 + usize::from(is_at(1, b"'-"));
            match *text.get(mouth)? {
                bracket @ (b'(' | b')') => row(mouth, bracket),
                _ => is_at(mouth, b"DPpOo3/|*[]").then_some(mouth + 1)?,
            }
        }
        [b'<', b'3', ..] => 2,
        [b'^', ..] => closed_by(b"^")?,
        [eye, b'_', ..] if b"-oOT>".contains(eye) => closed_by(b"-oOT<")?,
        _ => return None,
    };
    (length == text.len() || is_at(length, b" .,!?")).then_some(length)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_face_is_told_from_punctuation() {
        let at_mark = |text: &'static str| {
            let mark = text.find([';', ':', '^']).unwrap();
            around(text, &(mark..mark + 1))
        };
        let faces = ["so ;) yes", "sí :-D", "да :)))", "ok ^_^."].map(at_mark);
        assert_eq!(faces, [";)", ":-D", ":)))", "^_^"].map(Some));
        assert_eq!(["this; (that)", "at 10:30", "Note:Do it", "(so): yes"].map(at_mark), [None; 4]);
    }
}

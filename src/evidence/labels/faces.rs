//! Finds the emoticons that marks belong to, so that a wink is not taken for a semicolon.

use std::ops::Range;
use std::sync::LazyLock;

use regex_lite::Regex;

/// No emoticon reaches further than this from any of its bytes.
const REACH: usize = 8;

/// Upright faces stand anywhere. Sideways ones end before a space or a stop, unlike the "):" of an aside.
static FACE: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"([:;=]['-]?(?:\)+|\(+|[DPpOo3/|*\]\[])|<3|\^_*\^|[-oOT>]_+[-oOT<])(?:[ .,!?]|$)")
        .expect("the pattern is valid")
});

/// The emoticon that these bytes of a clean text touch.
pub(super) fn around<'a>(text: &'a str, bytes: &Range<usize>) -> Option<&'a str> {
    let start = text.floor_char_boundary(bytes.start.saturating_sub(REACH));
    let near = &text[start..text.ceil_char_boundary(bytes.end + 2 * REACH)];
    let mut faces = FACE.captures_iter(near).filter_map(|found| found.get(1));
    let face = faces.find(|face| start + face.start() < bytes.end && bytes.start < start + face.end())?;
    Some(face.as_str())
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

use std::ops::Range;

use super::{PutBack, strip};
use crate::text::ExclusionReason;

/// The quotations and bibliographies of a text as it was given: byte ranges, sorted and disjoint.
fn borrowed(raw: &str) -> Vec<(Range<usize>, ExclusionReason)> {
    let removals = strip(raw, &PutBack::default()).removals.into_iter();
    let mut found: Vec<_> = removals.filter_map(|removal| Some((removal.passage?, removal.reason))).collect();
    found.retain(|(_, reason)| matches!(reason, ExclusionReason::Quotation | ExclusionReason::Bibliography));
    crate::text::span::merged(raw, found)
}

/// Each text has its borrowed passages between « and ».
fn check(reason: ExclusionReason, texts: &[&str]) {
    for marked in texts {
        for line_end in ["\n", "\r\n", "\r", " \n"] {
            let marked = marked.replace('\n', line_end);
            let text = marked.replace(['«', '»'], "");
            let expected: Vec<_> =
                marked.split(['«', '»']).skip(1).step_by(2).map(|part| (part, reason)).collect();
            let found: Vec<_> = borrowed(&text).into_iter().map(|(range, why)| (&text[range], why)).collect();
            assert_eq!(found, expected, "{marked:?}");
        }
    }
}

#[test]
fn finds_quotations_and_quoted_replies() {
    check(
        ExclusionReason::Quotation,
        &[
            "The poem closes on a question, as so many of them do:\n\n«> Who keeps the light\n>\n> when we are gone?»\n\nNobody.",
            "«Al wrote:\n> Is it on?»\nYes.\n«>> And Monday?»\nNo.",
            "Fine by me.\n\n«On Mon, 2 Mar 2026 at 09:14, Al Ames <\nal@example.org> wrote:\n\n> Shall we?»",
            "Gern.\n\n«Am 02.03.2026 um 09:14 schrieb Al:\n> Morgen?»",
            "«From: Al\nDate: Monday\nSubject: tides»\n\nNote: a mail that was pasted with its own header.",
            "«&gt; too dear»\n\nNot if you book early.",
            "Agreed.\n\n«-----Original Message-----\nFrom: Al\n\nShall we?»\n",
            "Agreed.\n\n«From: Al\nSent: Monday\nTo: Bo\n\nShall we?»",
            "«[QUOTE=al][quote]Why?[/quote]Because.[/QUOTE]» No reason at all. «<blockquote>So?</blockquote>» So.",
        ],
    );
}

#[test]
fn finds_bibliographies() {
    check(
        ExclusionReason::Bibliography,
        &[
            "So it ends.\n\n«Works Cited\n\nAmes, Al. Tides. Harbour Press, 1998.\n\nBell, Bo. “Mud.” Shore, vol. 3, 2004, pp. 1-9.»",
            "So it ends.\n«## 7. REFERENCES:\nAmes, A. (1998). The effect of rain on\nbeans. Botany, 12(3), 45-67.\nBell, B. (n.d.). Mud.»\n\n\
         The appendix below lists the questions that I put to each of the people I met in 2020 by the harbour.",
            "Ende.\n\n«Quellen\n\nInternet\n\nhttps://example.org/ebbe»",
        ],
    );
}

#[test]
fn leaves_the_writers_own_words() {
    check(
        ExclusionReason::Quotation,
        &[
            "Choose File\n> Open and wait.",
            ">>Guten Morgen<<, sagte sie.",
            ">:( not again\n>_< sorry",
            "In her last letter to the council, which nobody answered, she wrote:\nno more.",
            "An open [quote tag and a [quoted] word.",
            "Literature\n\nAmes (1998) was the first to notice that beans grow faster in the rain than they do indoors.",
            "I checked all of my\nsources\nin 2020.",
        ],
    );
}

#[test]
fn passages_are_sorted_and_disjoint_in_any_text() {
    let pieces = [
        "> ",
        "\n",
        "\r",
        "é",
        "Sources",
        "1999.",
        "[quote]",
        "[/quote]",
        "From:",
        "Sent:",
        "9:14 wrote:",
        " ",
    ];
    let mut random = fastrand::Rng::with_seed(2);
    for _ in 0..3000 {
        let text: String = (0..random.usize(..20)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let found = borrowed(&text);
        assert!(
            found.iter().all(|(range, _)| text.get(range.clone()).is_some_and(|part| !part.is_empty())),
            "{text:?}"
        );
        assert!(found.windows(2).all(|pair| pair[0].0.end <= pair[1].0.start), "{text:?}");
    }
}

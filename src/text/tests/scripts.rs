//! Scripts other than Latin and Greek.

use crate::Case;
use crate::text::{Casing, ExclusionReason, Kind, Minimum, Prose, Source, Supported, prepare, screen};

use super::support::{LETTER, case, language, paragraph, slice};

const ANY_LENGTH: Minimum = Minimum { known: 0, questioned: 0 };

fn spelt(text: &str) -> String {
    let prose = Prose::new(text);
    prose.tokens().iter().map(|token| &prose.text()[token.range()]).collect::<Vec<_>>().join("|")
}

fn wrapped(text: &str, width: usize) -> String {
    let letters: Vec<char> = text.chars().collect();
    letters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join("\r\n")
}

#[test]
fn each_script_is_split_in_its_own_way() {
    for (text, tokens, words) in [
        ("क्योंकि हिन्दी में।", "क्योंकि|हिन्दी|में|।", 3),
        ("كَتَبَ ٣٤ درساً؟", "كَتَبَ|٣٤|درساً|؟", 2),
        ("за\u{301}мок", "за\u{301}мок", 1),
        ("私はRustでコードを書く。", "私|は|Rust|で|コード|を|書|く|。", 5),
        ("我们，１２个", "我|们|，|１２|个", 1),
        ("그리고 TLS를 학교에서 배웠습니다.", "그리고|TLS|를|학교|에서|배웠|습니다|.", 4),
        ("ที่นี่ดี", "ที่|นี่|ดี", 2),
    ] {
        assert_eq!((spelt(text).as_str(), Prose::new(text).words()), (tokens, words));
    }
    let sorts: Vec<_> =
        Prose::new("本をコピー３").tokens().iter().map(|token| (token.kind, token.case)).collect();
    let parts = [Casing::Han, Casing::Hiragana, Casing::Katakana].map(|sort| (Kind::Word, sort));
    assert_eq!(sorts, [&parts[..], &[(Kind::Number, Casing::Lower)]].concat());
}

#[test]
fn line_breaks_vanish_where_there_are_no_spaces() {
    for (code, width) in [("ja", 17), ("ja", 40), ("zh", 23)] {
        assert_eq!(Prose::new(&wrapped(paragraph(code), width)).text(), Prose::new(paragraph(code)).text());
    }
    assert_eq!(Prose::new("これは Go と\nRust の話").text(), "これは Go と Rust の話");
    assert_eq!(Prose::new("これはGoと\nRustの話").text(), "これはGoとRustの話");
    assert_eq!(Prose::new("한참\n이야기").text(), "한참 이야기");
}

#[test]
fn decomposed_letters_are_composed() {
    use unicode_normalization::UnicodeNormalization;
    for text in ["ko", "ja", "uk", "hi", "ar"].map(paragraph) {
        assert_eq!(Prose::new(&text.nfd().collect::<String>()).text(), Prose::new(text).text());
    }
}

#[test]
fn prose_in_any_script_is_named_and_loses_nothing() {
    for code in "ca oc gl no da hu tr az ru uk be bg mk sr kk ja zh ko ar hi th".split(' ') {
        let mut prose = Prose::new(paragraph(code));
        let screened = screen(&mut prose, "It", Supported::Any, None).unwrap();
        assert_eq!((screened.language, screened.notices), (Some(language(code)), vec![]));
        assert_eq!(
            (prose.exclusions(Source::Questioned), prose.left_out(ExclusionReason::Damage)),
            (vec![], 0)
        );
    }
}

#[test]
fn without_a_cohort_the_refusal_says_what_to_bring() {
    let supported = Supported::WithoutCohort(&[language("en")]);
    let refusal = prepare(&case(&[LETTER], paragraph("hi")), supported, ANY_LENGTH).unwrap_err();
    assert!(refusal.notices[0].message.contains("To judge Hindi, bring other writers"), "{refusal:?}");
}

#[test]
fn no_choice_reads_one_script_as_another() {
    for (chosen, code) in [("en", "ru"), ("ru", "en"), ("ja", "ko")] {
        let refusal = screen(&mut Prose::new(paragraph(code)), "It", Supported::Any, Some(language(chosen)));
        assert!(refusal.unwrap_err().message.contains("other letters"));
    }
}

#[test]
fn an_address_takes_no_prose_with_it() {
    assert_eq!(
        Prose::new("詳しくはhttps://example.org/aを見てください。次の文。").text(),
        "詳しくはを見てください。次の文。"
    );
}

#[test]
fn a_shared_sentence_of_japanese_is_left_out_and_a_stock_phrase_is_not() {
    let shared_in = |borrowed: &str| {
        let questioned = format!(
            "駅前のパン屋は朝七時に開く。焼きたての匂いにつられて、つい余計なものまで買ってしまう。{borrowed}来週こそは控えようと思う。"
        );
        let prepared = prepare(&case(&[paragraph("ja")], &questioned), Supported::Any, ANY_LENGTH).unwrap();
        let exclusions = prepared.questioned.exclusions(Source::Questioned);
        exclusions.iter().map(|exclusion| slice(&questioned, exclusion.span)).collect::<String>()
    };
    assert_eq!(shared_in("それから決めることにした。"), "");
    let found = shared_in(
        "もう実がならないし、枝が屋根にかかっているから切ったほうがいい、と彼は言う。けれども私は切りたくない。",
    );
    assert!(
        found.contains("枝が屋根にかかっているから切ったほうがいい") && !found.contains("来週"),
        "{found}"
    );
}

#[test]
fn lost_stops_are_noticed_in_the_scripts_that_have_stops() {
    let refused = |code: &str| {
        let bare = paragraph(code).replace(['。', '।', '.'], " ");
        let case = Case {
            keep: vec![crate::Keep::Kind(ExclusionReason::Shared)],
            ..case(&[paragraph(code)], &bare)
        };
        prepare(&case, Supported::Any, ANY_LENGTH).err().map(|refusal| refusal.notices[0].code)
    };
    assert_eq!(["ja", "ko", "hi", "ar"].map(refused), [Some("no-punctuation"); 4]);
    assert_eq!(refused("th"), None);
}

use samehand::documents::{Unreadable, limits, read, read_all};

use crate::support::{fixture, zip};

type Outcome = (String, Result<String, Unreadable>);

fn outcomes(archive: &[u8]) -> Result<Vec<Outcome>, Unreadable> {
    let files = read_all("a.zip", archive, &mut |_| {})?;
    Ok(files.into_iter().map(|file| (file.path, file.document.map(|document| document.text))).collect())
}

/// Changes the size that an archive's directory gives for each file.
fn claiming(mut archive: Vec<u8>, size: u32) -> Vec<u8> {
    for at in 0..archive.len() {
        if archive[at..].starts_with(b"PK\x01\x02") {
            archive[at + 24..at + 28].copy_from_slice(&size.to_le_bytes());
        }
    }
    archive
}

#[test]
fn every_file_is_given_with_its_date_but_clutter_is_not() {
    let inner = zip(&[("Zoe\u{308}/a.txt", b"One."), ("~$a.docx", b"lock")]);
    let archive = zip(&[
        ("inner", &inner),
        ("Draft 1.2", b"Two."),
        ("Draft 1.2", b"Three."),
        ("run.py", b"print()"),
        ("__MACOSX/a.txt", b"fork"),
        ("cut.zip", &inner[..50]),
    ]);
    let expected = [
        ("a.zip/inner/Zoë/a.txt", Ok("One.")),
        ("a.zip/Draft 1.2", Ok("Two.")),
        ("a.zip/Draft 1.2", Ok("Three.")),
        ("a.zip/run.py", Err(Unreadable::UnknownFormat)),
        ("a.zip/cut.zip", Err(Unreadable::Damaged)),
    ];
    assert_eq!(
        outcomes(&archive).unwrap(),
        expected.map(|(path, text)| (path.to_owned(), text.map(str::to_owned)))
    );
    let first = &read_all("a.zip", &archive, &mut |_| {}).unwrap()[0];
    assert_eq!((first.size, first.modified), (4, Some(1.7e12)));
}

#[test]
fn names_in_old_code_pages_are_right_or_at_least_distinct() {
    let mut paths: Vec<String> =
        outcomes(&fixture("station/names.zip")).unwrap().into_iter().map(|(path, _)| path).collect();
    assert_eq!(paths[..2], ["a.zip/José Müller/a.txt", "a.zip/Zoë Núñez/a.txt"]);
    paths.dedup();
    assert!(paths.len() == 6 && !paths.concat().contains('\u{fffd}'));
}

#[test]
fn the_limits_hold_before_anything_is_unpacked() {
    let two = zip(&[("a.txt", b"Some words."), ("b.txt", b"Some words.")]);
    let too_large = |bytes, limit| Unreadable::UnpacksTooLarge { bytes, limit };
    assert_eq!(
        outcomes(&claiming(two.clone(), 600_000_000)),
        Err(too_large(1_200_000_000, limits::ARCHIVE_BYTES))
    );
    assert_eq!(outcomes(&claiming(two, 3)).unwrap()[0].1, Err(Unreadable::Damaged));
    let word = claiming(zip(&[("word/document.xml", b"<a/>")]), 200_000_000);
    assert_eq!(read("a.docx", &word), Err(too_large(200_000_000, limits::FILE_BYTES)));

    let nested = |depth| (0..depth).fold(b"Text.".to_vec(), |inner, _| zip(&[("a", &inner)]));
    assert_eq!(outcomes(&nested(3)).unwrap()[0].1, Ok("Text.".into()));
    assert_eq!(outcomes(&nested(4)).unwrap()[0].1, Err(Unreadable::TooDeep));
    let many = zip(&[("a.txt", &b"a"[..]); 3000]);
    assert_eq!(outcomes(&zip(&[("a.zip", &many), ("b.zip", &many)])), Err(Unreadable::TooManyFiles));
}

//! The words in file names.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that mark the essay to check, in the supported languages.
const CHECKED: &str = "check checked questioned question unknown disputed suspect suspicious new current latest \
    final neu aktuell prufen nieuw nieuwe nouveau nouveaux nouvelle \
    nuevo nuevos nueva nuovo nuovi nuova novo novos nowy nowe nowa ny nya nytt νεο νεα";

/// Words that mark earlier work.
const EARLIER: &str = "earlier known old older previous prev prior past baseline sample samples archive before \
    supervised fruher fruhere bekannt alte eerder oud oude ancien anciens precedent precedents anterior \
    anteriores previo previos precedente precedenti vecchio vecchi antigo antigos stare wczesniejsze poprzednie \
    tidigare gamla παλια προηγουμενα";

/// Other words that name a piece of work, and so not a person.
const WORK: &str = "class course students submission submitted submissions abgabe portfolio untitled \
    klasse klas classe clase turma klasa klass \
    essay essays assignment assignments homework hw coursework work works paper papers report \
    reports draft drafts exam exams test task week wk term semester unit lesson project reflection review \
    response text texts doc document documents file files writing version v copy late midterm part \
    aufsatz aufsatze aufgabe hausarbeit klausur arbeit arbeiten woche opstel opdracht verslag devoir devoirs \
    dissertation redaction semaine texte ensayo ensayos tarea trabajo trabajos redaccion semana texto tema \
    compito saggio testo redacao trabalho trabalhos ensaio praca prace esej wypracowanie zadanie uppsats \
    uppgift vecka εργασια εκθεση";

/// Splits at punctuation, between letters and digits, and before a capital in "JaneDoe".
pub(super) fn split(name: &str) -> Vec<&str> {
    let mut words = Vec::new();
    for run in name.split(|c: char| !c.is_alphanumeric() && !is_combining_mark(c)) {
        let mut start = 0;
        for (before, (at, after)) in run.chars().zip(run.char_indices().skip(1)) {
            if before.is_numeric() != after.is_numeric() || (before.is_lowercase() && after.is_uppercase()) {
                words.push(&run[start..at]);
                start = at;
            }
        }
        words.extend(Some(&run[start..]).filter(|word| !word.is_empty()));
    }
    words
}

/// A word without case and accents.
pub(super) fn fold(word: &str) -> String {
    let mut folded = String::new();
    // Other combining marks, such as India's vowel signs, are letters in all but name.
    for letter in word.nfd().flat_map(char::to_lowercase).filter(|c| !matches!(c, '\u{300}'..='\u{36f}')) {
        match letter {
            'ß' => folded += "ss",
            'æ' => folded += "ae",
            'œ' => folded += "oe",
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            _ => folded.push(letter),
        }
    }
    folded
}

/// What all spellings of a name have in common.
pub(super) fn key(name: &str) -> String {
    let (numbers, letters): (Vec<&str>, Vec<&str>) =
        split(name).into_iter().partition(|word| is_number(word));
    let mut words: Vec<String> = letters.into_iter().map(fold).collect();
    words.sort_unstable();
    words.extend(numbers.into_iter().map(str::to_owned));
    words.join(" ")
}

pub(super) fn is_number(word: &str) -> bool {
    word.chars().all(char::is_numeric)
}

fn lists(list: &str, word: &str) -> bool {
    list.split(' ').any(|listed| listed == word)
}

pub(super) fn names_work(word: &str) -> bool {
    let word = fold(word);
    [CHECKED, EARLIER, WORK, "to of the"].iter().any(|list| lists(list, &word))
}

/// What a whole name says of its files' use. A word in a title, as in "The Old Mill", says nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Mark {
    /// "earlier", "old essays", "known 2"
    Earlier,
    #[default]
    None,
    /// "final essay", which may be last term's.
    Perhaps,
    /// "final", "to check"
    Checked,
}

pub(super) fn mark(name: &str) -> Mark {
    let mut words: Vec<String> = split(name).into_iter().map(fold).collect();
    words.retain(|word| word != "to");
    let has = |list| words.iter().any(|word| lists(list, word));
    let is_plain =
        |word: &String| is_number(word) || [CHECKED, EARLIER, WORK].iter().any(|list| lists(list, word));
    match () {
        () if !words.iter().all(is_plain) => Mark::None,
        () if has(EARLIER) => Mark::Earlier,
        () if !has(CHECKED) || words.iter().any(|word| is_number(word)) => Mark::None,
        () if has(WORK) => Mark::Perhaps,
        () => Mark::Checked,
    }
}

/// The number of a folder such as Teams's `Version 2` or Schoology's `Revision 2 - Late`.
pub(super) fn attempt(folder: &str) -> Option<f64> {
    const ATTEMPT: &str = "version versie versione versao wersja revision attempt εκδοση";
    let (word, number) = folder.split(" - ").next()?.split_once(' ')?;
    number.parse::<u16>().ok().filter(|_| lists(ATTEMPT, &fold(word))).map(f64::from)
}

/// A folder's name without what tells of its download: a browser's `(1)`, or Drive's or Brightspace's date.
pub(super) fn without_download(name: &str) -> &str {
    let copy = name.strip_suffix(')').and_then(|name| name.rsplit_once('('));
    let name =
        copy.filter(|(_, number)| number.len() < 3 && is_number(number)).map_or(name, |(name, _)| name);
    let is_stamp = |part: &str| part.len() == 16 && part.ends_with('Z') && part.get(8..9) == Some("T");
    let stamp = name.match_indices('-').find(|&(at, _)| name.get(at + 1..at + 17).is_some_and(is_stamp));
    let end = stamp.map(|(at, _)| at).or_else(|| name.rfind(" Download ")).unwrap_or(name.len());
    if name.starts_with("OneDrive_") || name.starts_with("drive-download-") { "" } else { name[..end].trim() }
}

/// Whether a name is only that of a piece of work, such as "Essay 2". A student may be called Old.
pub(super) fn is_work(name: &str) -> bool {
    let words = split(name);
    let mut letters = words.iter().filter(|word| !is_number(word)).peekable();
    letters.peek().is_some() && letters.all(|word| names_work(word))
}

/// Whether a name has the shape of a first and a last name.
pub(super) fn is_full_name(name: &str) -> bool {
    let count = name.split([' ', '_', ',', '.']).filter(|word| word.contains(char::is_alphabetic)).count();
    (2..=5).contains(&count) && !name.contains(char::is_numeric) && !split(name).into_iter().any(names_work)
}

/// The words of a name that may be a person's. "essay 2" goes whole, while "student 12" and "s4711" stay.
pub(super) fn person(name: &str) -> Vec<&str> {
    let mut after_work = false;
    let mut kept = Vec::new();
    for chunk in name.split([' ', '_', '-', '.', ',', '(', ')']).filter(|chunk| !chunk.is_empty()) {
        let words = split(chunk);
        let mut own = Vec::new();
        for &word in &words {
            after_work = if is_number(word) { after_work && word.len() < 5 } else { names_work(word) };
            own.extend((!after_work).then_some(word));
        }
        // A chunk that loses nothing keeps its spelling, as "McKay" and "O'Neill" must.
        if own.len() == words.len() { kept.push(chunk) } else { kept.extend(own) }
    }
    let is_date =
        |run: &[&str]| run.iter().all(|word| is_number(word)) && run[0].len().max(run[2].len()) == 4;
    if let Some(at) = kept.windows(3).position(is_date) {
        kept.drain(at..at + 3);
    }
    kept
}

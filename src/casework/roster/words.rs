//! The words in file names.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Words that mark the essay to check, in the supported languages.
const CHECKED: &str = "check checked questioned question unknown disputed suspect suspicious new current latest \
    final submission submitted submissions neu aktuell abgabe prufen nieuw nieuwe nouveau nouveaux nouvelle \
    nuevo nuevos nueva nuovo nuovi nuova novo novos nowy nowe nowa ny nya nytt νεο νεα";

/// Words that mark earlier work.
const EARLIER: &str = "earlier known old older previous prev prior past baseline sample samples archive before \
    portfolio supervised fruher fruhere bekannt alte eerder oud oude ancien anciens precedent precedents anterior \
    anteriores previo previos precedente precedenti vecchio vecchi antigo antigos stare wczesniejsze poprzednie \
    tidigare gamla παλια προηγουμενα";

/// Other words that name a piece of work, and so not a person.
const WORK: &str = "class course students klasse klas classe clase turma klasa klass \
    essay essays assignment assignments homework hw coursework work works paper papers report \
    reports draft drafts exam exams test task week wk term semester unit lesson project reflection review \
    response text texts doc document documents file files writing version v copy late midterm part to of the \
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
    [CHECKED, EARLIER, WORK].iter().any(|list| lists(list, &word))
}

/// 1 if a label says "check this", -1 if it says "earlier work" (as "old submissions" does), else 0.
pub(super) fn hint(label: &str) -> i8 {
    let words: Vec<String> = split(label).into_iter().map(fold).collect();
    let has = |list| words.iter().any(|word| lists(list, word));
    if has(EARLIER) { -1 } else { i8::from(has(CHECKED)) }
}

//! Dates in names, in milliseconds since 1970.

use mail_parser::DateTime;

use super::{File, words};

pub(super) const DAY: f64 = 86_400_000.0;

/// How each month starts in the supported languages, without accents.
const MONTHS: [&str; 12] = [
    "jan ene gen sty ιαν",
    "feb fev lut φεβ",
    "mar mrt maa μαρ",
    "apr avr abr kwi απρ",
    "may mai mei mag maj μαι",
    "jun juin giu cze ιουν",
    "jul juil lug lip ιουλ",
    "aug aou ago sie αυγ",
    "sep set wrz σεπ",
    "oct okt ott out paz οκτ",
    "nov lis νοε",
    "dec dez dic gru δεκ",
];

/// The first date in a name, with the time of day that follows it. 03-04-2026 is none: it could be either month.
pub(super) fn find(name: &str) -> Option<f64> {
    let mut words = words::split(name);
    words.retain(|word| !matches!(*word, "de" | "T"));
    (0..words.len()).find_map(|at| {
        let (length, year, month, day) = date(&words[at..], name)?;
        if !(1990..2100).contains(&year) || !(1..=12).contains(&month) || !(1..=31).contains(&day) {
            return None;
        }
        let date = DateTime { year, month: month as u8, day: day as u8, ..DateTime::from_timestamp(0) };
        Some((date.to_timestamp() as f64 + seconds(&words[at + length..]).unwrap_or(0.0)) * 1000.0)
    })
}

/// How many of the first words make a date, and its year, month and day.
fn date(words: &[&str], name: &str) -> Option<(usize, u16, u16, u16)> {
    if words[0].len() == 8
        && let Ok(digits) = words[0].parse::<u32>()
    {
        return Some((1, (digits / 10_000) as u16, (digits / 100 % 100) as u16, (digits % 100) as u16));
    }
    let &[first, second, third, ..] = words else { return None };
    let (year, month, day) = match [first, second, third].map(|word| word.parse::<u16>().ok()) {
        [Some(year @ 1000..), Some(month), Some(day)] => (year, month, day),
        [None, Some(day), Some(year)] => (year, month(first)?, day),
        [Some(day), None, Some(year)] => (year, month(second)?, day),
        [Some(month), Some(day @ 13..), Some(year)] => (year, month, day),
        [Some(day), Some(month), Some(year)] => {
            let is_plain = day > 12 || day == month || name.contains(&format!("{first}.{second}."));
            (is_plain.then_some(year)?, month, day)
        }
        _ => return None,
    };
    Some((3, year, month, day))
}

fn month(word: &str) -> Option<u16> {
    let word = words::fold(word);
    (1..)
        .zip(MONTHS)
        .find(|(_, starts)| starts.split(' ').any(|start| word.starts_with(start)))
        .map(|(at, _)| at)
}

/// `10-11-12`, or `915 PM`, from which the colon was dropped.
fn seconds(words: &[&str]) -> Option<f64> {
    let numbers: Vec<u32> = words.iter().take(3).map_while(|word| word.parse().ok()).collect();
    let (hour, minute, second) = match numbers[..] {
        [time] if words[0].len() > 2 => (time / 100, time % 100, 0),
        [hour, minute] => (hour, minute, 0),
        [hour, minute, second] => (hour, minute, second),
        _ => return None,
    };
    let hour = match words.get(numbers.len()).map(|word| word.to_lowercase()).as_deref() {
        Some("am" | "a") => hour % 12,
        Some("pm" | "p") => hour % 12 + 12,
        _ => hour,
    };
    (hour < 24 && minute < 60 && second < 60).then(|| f64::from((hour * 60 + minute) * 60 + second))
}

/// `2026-03-01`
pub(super) fn written(time: f64) -> String {
    let date = DateTime::from_timestamp((time / 1000.0).clamp(0.0, 1e11) as i64);
    format!("{}-{:02}-{:02}", date.year, date.month, date.day)
}

/// Two students do not finish in the same minute; a download or a copy dates their files so.
pub(super) fn mark_download_times(files: &mut [File]) {
    const MOMENT: f64 = 60_000.0;
    let mut times: Vec<(f64, usize)> =
        files.iter().enumerate().filter_map(|(at, file)| Some((file.entry.modified?, at))).collect();
    times.sort_by(|one, other| one.0.total_cmp(&other.0));
    for run in times.chunk_by(|one, next| next.0 - one.0 < MOMENT) {
        if run.iter().any(|&(_, at)| files[at].student != files[run[0].1].student) {
            run.iter().for_each(|&(_, at)| files[at].has_download_time = true);
        }
    }
}

//! Which of several pieces of work is the latest, if dates and numbers settle it.

use super::File;
use super::dates::{self, DAY};
use super::words::{self, Mark};

/// Files that were saved all at once may show only the order of two downloads, unless they are this far apart.
const BETWEEN_DOWNLOADS: f64 = 14.0 * DAY;

/// An assignment, or one student's part of it.
pub(super) struct Work<'w> {
    pub title: &'w str,
    pub mark: Mark,
    pub files: Vec<&'w File<'w>>,
}

/// The latest work, and what shows it. The surest signs that say anything decide, and they must agree.
pub(super) fn find(works: &[Work]) -> Option<(usize, &'static str)> {
    if works.len() == 1 {
        return Some((0, "as nothing else can be the essay"));
    }
    let highest = |margin: f64, value: &dyn Fn(&Work) -> Option<f64>| {
        let values: Vec<f64> = works.iter().map(value).collect::<Option<_>>()?;
        (0..values.len())
            .find(|&at| (0..values.len()).all(|other| other == at || values[at] - values[other] > margin))
    };
    let marked = |mark: Mark| highest(0.0, &|work| Some(f64::from(work.mark == mark)));
    let platform = works.first()?.files.first()?.origin.platform;
    let by_id = |id: fn(&File) -> Option<f64>| {
        highest(0.0, &|work| work.median(|file| id(file).filter(|_| file.origin.platform == platform)))
    };
    let date = |work: &Work| work.median(|file| file.origin.submitted.or(file.entry.modified));
    let own_date = |work: &Work| {
        work.median(|file| file.origin.submitted.or(file.entry.modified.filter(|_| !file.has_download_time)))
    };
    let titles: Vec<Vec<&str>> = works.iter().map(|work| words::split(work.title)).collect();
    let submitted = |work: &Work| work.median(|file| file.origin.submitted);
    let (by_name, by_date) = ("going by its name", "because its files are the newest");
    let sure = [
        (marked(Mark::Checked), by_name),
        (highest(DAY / 2.0, &submitted), "because it was handed in last"),
        (by_id(|file| file.origin.serial), "because the platform's numbers show that it was handed in last"),
    ];
    let likely = [
        (highest(0.0, &|work| dates::find(work.title)), "because its name has the latest date"),
        (last_in_series(&titles), "because it has the highest number"),
        (highest(DAY, &own_date), by_date),
    ];
    let faint = [
        (highest(BETWEEN_DOWNLOADS, &date), by_date),
        (by_id(|file| file.origin.assignment_id), "because the platform's numbers show that it was set last"),
        (marked(Mark::Perhaps).filter(|_| platform.is_none()), by_name),
    ];
    let [sure, likely, faint]: [Vec<(usize, &str)>; 3] = [sure, likely, faint]
        .map(|signs| signs.into_iter().filter_map(|(work, why)| Some((work?, why))).collect());
    let deciding = [&sure, &likely, &faint].into_iter().find(|signs| !signs.is_empty())?;
    let against = |signs: &[(usize, &str)]| signs.iter().filter(|(work, _)| *work != deciding[0].0).count();
    // Two faint signs put a likely one in doubt: last term's week 12 came before this term's week 3.
    (against(deciding) == 0 && (!sure.is_empty() || against(&faint) < 2)).then_some(deciding[0])
}

impl Work<'_> {
    /// None unless most of the files have a value.
    fn median(&self, value: impl Fn(&File) -> Option<f64>) -> Option<f64> {
        let mut values: Vec<f64> = self.files.iter().filter_map(|file| value(file)).collect();
        values.sort_by(f64::total_cmp);
        values.get(values.len() / 2).copied().filter(|_| values.len() * 2 >= self.files.len())
    }
}

/// "Essay 2: The Mill" follows "Essay 1: Sonnets". HIS102 need not follow HIS101, nor Sonnet 73 Sonnet 18.
fn last_in_series(titles: &[Vec<&str>]) -> Option<usize> {
    let mut open: Vec<usize> = (0..titles.len()).collect();
    for place in 0.. {
        let words: Vec<&str> =
            open.iter().map(|&at| titles[at].get(place).copied()).collect::<Option<_>>()?;
        if words.iter().all(|word| words::fold(word) == words::fold(words[0])) {
            continue;
        }
        let numbers: Vec<u32> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let (low, high) = (*numbers.iter().min()?, *numbers.iter().max()?);
        let is_run = ((high - low) as usize) < numbers.len();
        let is_number =
            |offset: usize| titles[open[0]].get(place + offset).is_some_and(|word| words::is_number(word));
        let counts = match place.checked_sub(1).map(|before| titles[open[0]][before]) {
            Some(word)
                if word.len() > 1 && word.chars().all(char::is_uppercase) && !words::names_work(word) =>
            {
                false
            }
            _ if (2000..2100).contains(&low) => is_run,
            // The start of a date, which could be the day or the month.
            _ if is_number(1) && is_number(2) => false,
            Some(word) => high < 100 && (words::names_work(word) || is_run),
            None => high < 100,
        };
        open = open
            .into_iter()
            .zip(numbers)
            .filter(|&(_, number)| counts && number == high)
            .map(|(at, _)| at)
            .collect();
        if open.len() < 2 {
            break;
        }
    }
    open.first().copied()
}

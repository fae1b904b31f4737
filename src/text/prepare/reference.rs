//! Texts by other writers: each is used, or skipped with the reason.

use std::cell::LazyCell;
use std::sync::{Arc, Mutex};

use rustc_hash::{FxHashMap, FxHashSet};

use super::content;
use super::messages::first_few;
use crate::text::copied::runs;
use crate::text::screen::{UNSUPPORTED, Wishes, screen_as};
use crate::text::{Language, Notice, Prose, Source, Span, Supported, detect, leave_out_repeats, words};
use crate::{Case, Keep};

/// A reference text with fewer words says more about chance than about its genre.
const FEWEST_WORDS: usize = 50;

/// The language that a group's texts are read in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Expected {
    pub language: Language,
    /// Whether the user chose it.
    pub is_chosen: bool,
    /// What detection makes of the texts that it was chosen for.
    pub looks_like: Option<Language>,
}

/// Screens one reference text and leaves out its repeats. `label` names it in messages.
///
/// # Errors
/// Why it can't serve as a reference for texts in that language.
pub(crate) fn prepare_reference(mut prose: Prose, label: &str, expected: Expected) -> Result<Prose, Notice> {
    let Expected { language, is_chosen, looks_like } = expected;
    // The choice overrides detection for texts like those that it was made for, and not for a stray one.
    let is_overridden = is_chosen && [None, looks_like].contains(&detect(&prose));
    let chosen = is_overridden.then_some(language);
    let wishes = Wishes { supported: Supported::Only(&[language]), chosen, preferred: Some(language) };
    screen_as(&mut prose, label, wishes).map_err(|fault| match fault.code {
        UNSUPPORTED => Notice::new(fault.code, format!("{label} is not in {}.", language.name())),
        _ => fault,
    })?;
    leave_out_repeats([&mut prose]);
    if prose.words() < FEWEST_WORDS {
        let message = format!("{label} has {}, and needs at least {FEWEST_WORDS}.", words(prose.words()));
        return Err(Notice::new("too-short", message));
    }
    Ok(prose)
}

/// The runs of words on each side of a case.
pub(super) struct Originals([Vec<u64>; 2]);

impl Originals {
    pub fn of(known: &[Prose], questioned: &Prose) -> Self {
        Self([known.iter().flat_map(runs).collect(), runs(questioned)])
    }
}

/// Keeps the latest reference texts as they were read, since a batch brings the same ones for every case.
#[derive(Debug, Default)]
pub(crate) struct ReferenceMemo(Mutex<Vec<Arc<References>>>);

/// One for each language that a batch is likely to have.
const MOST_KEPT: usize = 4;

impl ReferenceMemo {
    fn get(&self, case: &Case, expected: Expected) -> Arc<References> {
        let is_reference = |span: &&Span| matches!(span.source, Source::Reference(_));
        let spans =
            [&case.exclude, &case.common].map(|spans| spans.iter().filter(is_reference).copied().collect());
        let settings = Settings { expected, keep: case.keep.clone(), spans };
        let lock = || self.0.lock().expect("nothing panics while the lock is held");
        let mut kept = lock();
        kept.retain(|read| read.texts == case.reference);
        if let Some(read) = kept.iter().find(|read| read.settings == settings) {
            return read.clone();
        }
        // Other cases need not wait for these.
        drop(kept);
        let read = Arc::new(References::of(case, settings));
        let mut kept = lock();
        kept.insert(0, read.clone());
        kept.truncate(MOST_KEPT);
        read
    }
}

/// All that reading the reference texts depends on, besides themselves.
#[derive(Debug, PartialEq)]
struct Settings {
    expected: Expected,
    keep: Vec<Keep>,
    spans: [Vec<Span>; 2],
}

/// A case's reference texts, as far as they can be read without its other texts.
#[derive(Debug)]
struct References {
    texts: Vec<String>,
    settings: Settings,
    /// Each text that is not blank, by its index: ready to use, or with the reason why not.
    read: Vec<(usize, Result<Arc<Prose>, String>)>,
    /// How many runs of words each of those has.
    lengths: Vec<usize>,
    /// Which of them have each run, as a chain: its last link, and for each link a text and the link before.
    last_links: FxHashMap<u64, u32>,
    links: Vec<(u32, Option<u32>)>,
}

impl References {
    fn of(case: &Case, settings: Settings) -> Self {
        let read_one = |(index, text): (usize, &String)| {
            let source = Source::Reference(index);
            let prose = Some(case.read(source, text)).filter(|prose| !prose.text().is_empty())?;
            let prepared = prepare_reference(prose, &case.label(source), settings.expected);
            Some((index, prepared.map(Arc::new).map_err(|fault| fault.message)))
        };
        let read: Vec<_> = case.reference.iter().enumerate().filter_map(read_one).collect();
        let (mut lengths, mut last_links, mut links) = (Vec::new(), FxHashMap::default(), Vec::new());
        for (text, (_, prose)) in (0..).zip(&read) {
            let runs = prose.as_ref().map_or(Vec::new(), |prose| runs(prose));
            lengths.push(runs.len());
            last_links.reserve(runs.len());
            for run in runs {
                links.push((text, last_links.insert(run, links.len() as u32)));
            }
        }
        Self { texts: case.reference.clone(), settings, read, lengths, last_links, links }
    }

    /// For each text, whether it is half made of this side, or holds half of it.
    fn copying(&self, side: &[u64]) -> Vec<bool> {
        let mut shared = vec![0; self.read.len()];
        let found: FxHashSet<u32> = side.iter().filter_map(|run| self.last_links.get(run).copied()).collect();
        for last in found {
            let chain = std::iter::successors(Some(last), |&link| self.links[link as usize].1);
            chain.for_each(|link| shared[self.links[link as usize].0 as usize] += 1);
        }
        let distinct = LazyCell::new(|| side.iter().collect::<FxHashSet<_>>().len());
        let copies = |(shared, &length): (usize, &usize)| shared > 0 && shared * 2 >= length.min(*distinct);
        shared.into_iter().zip(&self.lengths).map(copies).collect()
    }
}

pub(super) fn usable(
    case: &Case,
    expected: Expected,
    originals: &Originals,
    memo: &ReferenceMemo,
    notices: &mut Vec<Notice>,
) -> Vec<Arc<Prose>> {
    let references = memo.get(case, expected);
    let copying = originals.0.each_ref().map(|side| references.copying(side));
    let (mut usable, mut skipped) = (Vec::new(), Vec::new());
    for (at, (index, read)) in references.read.iter().enumerate() {
        let reason = match read {
            Ok(prose) if !copying.iter().any(|side| side[at]) => {
                usable.push(prose.clone());
                continue;
            }
            Ok(_) => {
                let label = case.label(Source::Reference(*index));
                format!("{label} copies a known or the questioned text, and must be by someone else.")
            }
            Err(fault) => fault.clone(),
        };
        skipped.push(Notice::new("reference-skipped", format!("{reason} It was not used.")));
    }
    notices.extend(first_few(skipped));
    usable.sort_by(|one, other| content(one).cmp(&content(other)));
    usable.dedup_by(|one, other| content(one) == content(other));
    usable
}

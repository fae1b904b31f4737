//! A group's texts, without what its writers have in common, and the cases that they make.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::wording::count;
use super::{CaseworkError, NamedCase};
use crate::text::{ExclusionReason, Language, Notice, Prose, Source, leave_out_common, limits, screen};
use crate::{Case, Verifier};

/// A passage that even two writers have is a copy: a prompt, a source or one another's work.
const COMMON_TO: usize = 2;

/// So many texts tell a group's language.
const LANGUAGE_VOTERS: usize = 25;

/// One text of a group.
pub(super) struct Sample<'a> {
    pub name: &'a str,
    pub prose: Prose,
}

/// Reads each writer's named texts, and leaves out the passages that other writers have too.
pub(super) fn read<'a>(
    writers: &[Vec<(&'a str, impl AsRef<str>)>],
) -> Result<Vec<Vec<Sample<'a>>>, CaseworkError> {
    check_size(writers.iter().flatten().map(|(_, text)| text.as_ref()))?;
    let mut texts: Vec<Vec<Prose>> =
        writers.iter().map(|own| own.iter().map(|(_, text)| Prose::new(text.as_ref())).collect()).collect();
    leave_out_common(&mut texts, COMMON_TO);
    let named = writers.iter().zip(texts).map(|(own, texts)| {
        own.iter().zip(texts).map(|(&(name, _), prose)| Sample { name, prose }).collect()
    });
    Ok(named.collect())
}

fn check_size<'a>(texts: impl Iterator<Item = &'a str>) -> Result<(), CaseworkError> {
    let (bytes, limit) = (texts.map(str::len).sum(), limits::CASE_BYTES);
    if bytes > limit { Err(CaseworkError::TooLarge { what: "The texts have", bytes, limit }) } else { Ok(()) }
}

/// The language that was chosen, or else the one that most of the longest texts are in.
pub(super) fn language<'a>(
    verifier: &Verifier,
    chosen: Option<&str>,
    samples: impl Iterator<Item = &'a Sample<'a>>,
) -> Result<Option<Language>, CaseworkError> {
    let supported = verifier.languages();
    if let Some(code) = chosen.map(str::trim).filter(|code| !code.is_empty()) {
        let language = Language::from_code(code).filter(|language| supported.contains(language));
        return language.map(Some).ok_or_else(|| CaseworkError::UnsupportedLanguage(code.to_owned()));
    }
    let mut texts: Vec<&Prose> = samples.map(|sample| &sample.prose).collect();
    texts.sort_by_key(|prose| Reverse(prose.words()));
    let found =
        texts.into_iter().filter_map(|prose| screen(&mut prose.clone(), "", &supported, None).ok()?.language);
    let mut votes: BTreeMap<Language, usize> = BTreeMap::new();
    found.take(LANGUAGE_VOTERS).for_each(|language| *votes.entry(language).or_default() += 1);
    Ok(votes.into_iter().max_by_key(|&(_, votes)| votes).map(|(language, _)| language))
}

/// Says how much was left out as common, and which texts are mostly so: copying may matter in itself.
pub(super) fn common_notice<'a>(samples: impl Iterator<Item = &'a Sample<'a>>, noun: &str) -> Option<Notice> {
    const MOST_NAMED: usize = 8;
    const FEWEST_WORDS_TO_NAME: usize = 50;
    let lost = |sample: &Sample| sample.prose.left_out(ExclusionReason::Common);
    let losers: Vec<&Sample> = samples.filter(|sample| lost(sample) > 0).collect();
    let words = count(losers.iter().map(|sample| lost(sample)).sum(), "word");
    let mut message =
        format!("Left out text that more than one writer has: {words} in {}.", count(losers.len(), noun));
    let copies = losers.iter().filter(|sample| lost(sample) > sample.prose.words().max(FEWEST_WORDS_TO_NAME));
    let names: Vec<&str> = copies.map(|sample| sample.name).collect();
    if !names.is_empty() {
        message += &format!(" It is most of {}", names[..names.len().min(MOST_NAMED)].join(", "));
        message += &if names.len() > MOST_NAMED {
            format!(" and {} more.", names.len() - MOST_NAMED)
        } else {
            ".".to_owned()
        };
    }
    (!losers.is_empty()).then(|| Notice::new("common-passages", message))
}

/// The samples that make one case.
pub(super) struct Parts<'a> {
    pub known: Vec<&'a Sample<'a>>,
    pub questioned: &'a Sample<'a>,
    pub reference: Vec<&'a Sample<'a>>,
}

impl Parts<'_> {
    /// The case in which the engine reads each text just as the group did.
    pub fn case(&self, language: Option<&str>, topic_blind: bool) -> Case {
        let known = self.known.iter().enumerate().map(|(at, sample)| (Source::Known(at), sample));
        let reference = self.reference.iter().enumerate().map(|(at, sample)| (Source::Reference(at), sample));
        let all = known.chain([(Source::Questioned, &self.questioned)]).chain(reference);
        let left_out = all.flat_map(|(source, sample)| sample.prose.exclusions(source));
        let text = |sample: &&Sample| sample.prose.original().to_owned();
        Case {
            known: self.known.iter().map(text).collect(),
            questioned: text(&self.questioned),
            reference: self.reference.iter().map(text).collect(),
            common: left_out
                .filter(|part| part.reason == ExclusionReason::Common)
                .map(|part| part.span)
                .collect(),
            language: language.map(str::to_owned),
            topic_blind,
            ..Case::default()
        }
    }

    pub fn named(&self, title: String, language: Option<&str>, topic_blind: bool) -> NamedCase {
        let name = |sample: &&Sample| sample.name.to_owned();
        NamedCase {
            title,
            case: self.case(language, topic_blind),
            known: self.known.iter().map(name).collect(),
            questioned: name(&self.questioned),
            reference: self.reference.iter().map(name).collect(),
        }
    }
}

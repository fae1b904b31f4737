//! A group's texts, without what its writers have in common, and the cases that they make.

use std::collections::BTreeMap;

use super::wording::count;
use super::{CaseworkError, NamedCase};
use crate::text::{
    ExclusionReason, Expected, Language, Notice, Prose, Source, detect, leave_out_common, limits,
};
use crate::{Case, Group};

/// A passage that even two writers have is a copy: a prompt, a source or one another's work.
const COMMON_TO: usize = 2;

/// One text of a group.
pub(super) struct NamedProse<'a> {
    pub name: &'a str,
    pub prose: Prose,
}

/// Reads each writer's named texts, and leaves out the passages that other writers have too.
pub(super) fn read<'a>(
    writers: &[Vec<(&'a str, impl AsRef<str>)>],
) -> Result<Vec<Vec<NamedProse<'a>>>, CaseworkError> {
    check_size(writers.iter().flatten().map(|(_, text)| text.as_ref()))?;
    let mut texts: Vec<Vec<Prose>> =
        writers.iter().map(|own| own.iter().map(|(_, text)| Prose::new(text.as_ref())).collect()).collect();
    leave_out_common(&mut texts, COMMON_TO);
    let named = writers.iter().zip(texts).map(|(own, texts)| {
        own.iter().zip(texts).map(|(&(name, _), prose)| NamedProse { name, prose }).collect()
    });
    Ok(named.collect())
}

pub(super) fn check_size<'a>(texts: impl Iterator<Item = &'a str>) -> Result<(), CaseworkError> {
    let (bytes, limit) = (texts.map(str::len).sum(), limits::CASE_BYTES);
    if bytes > limit { Err(CaseworkError::TooLarge { what: "The texts have", bytes, limit }) } else { Ok(()) }
}

/// The language that was chosen, or else the one that most writers use. Each writer has one vote.
pub(super) fn language<'a>(
    chosen: Option<&str>,
    writers: impl Iterator<Item = &'a Prose>,
) -> Result<Option<Expected>, CaseworkError> {
    let mut votes: BTreeMap<Language, usize> = BTreeMap::new();
    writers.filter_map(detect).for_each(|language| *votes.entry(language).or_default() += 1);
    let commonest = |is_eligible: &dyn Fn(&Language) -> bool| {
        votes
            .iter()
            .filter(|(language, _)| is_eligible(language))
            .max_by_key(|&(_, votes)| votes)
            .map(|(&language, _)| language)
    };
    let Some(language) = self::chosen(chosen)? else {
        let language = commonest(&|_| true);
        return Ok(language.map(|language| Expected { language, is_chosen: false, looks_like: None }));
    };
    // Where some writers are found to use it, the choice picks them out. Else it corrects detection.
    let looks_like = commonest(&|_| votes.get(&language).is_none_or(|&votes| votes < 2));
    Ok(Some(Expected { language, is_chosen: true, looks_like: looks_like.or(Some(language)) }))
}

/// The language that a code stands for, if one was given.
pub(super) fn chosen(code: Option<&str>) -> Result<Option<Language>, CaseworkError> {
    let Some(code) = code.map(str::trim).filter(|code| !code.is_empty()) else { return Ok(None) };
    Language::from_code(code).map(Some).ok_or_else(|| CaseworkError::UnsupportedLanguage(code.to_owned()))
}

/// Warns that texts which look like another language were read in the chosen one.
pub(super) fn overridden_notice(expected: Option<Expected>) -> Option<Notice> {
    let Expected { language, looks_like, .. } = expected?;
    let (found, chosen) = (looks_like.filter(|&found| found != language)?.name(), language.name());
    let message = format!(
        "The texts look like {found}, but were read as {chosen}, as you chose. If they are not {chosen}, the results mean nothing."
    );
    Some(Notice::new("language-overridden", message))
}

/// Says how much was left out as common, and which texts are mostly so: copying may matter in itself.
pub(super) fn common_notice<'a>(
    samples: impl Iterator<Item = &'a NamedProse<'a>>,
    noun: &str,
) -> Option<Notice> {
    const MOST_NAMED: usize = 8;
    const FEWEST_WORDS_TO_NAME: usize = 50;
    let lost = |sample: &NamedProse| sample.prose.left_out(ExclusionReason::Common);
    let losers: Vec<&NamedProse> = samples.filter(|sample| lost(sample) > 0).collect();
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
    pub known: Vec<&'a NamedProse<'a>>,
    pub questioned: &'a NamedProse<'a>,
}

impl Parts<'_> {
    /// The case in which the engine reads each text just as the group did.
    pub fn case(&self, language: Option<&str>, topic_blind: bool) -> Case {
        let known = self.known.iter().enumerate().map(|(at, sample)| (Source::Known(at), sample));
        let all = known.chain([(Source::Questioned, &self.questioned)]);
        let left_out = all.flat_map(|(source, sample)| sample.prose.exclusions(source));
        let text = |sample: &&NamedProse| sample.prose.original().to_owned();
        Case {
            known: self.known.iter().map(text).collect(),
            questioned: text(&self.questioned),
            common: left_out
                .filter(|part| part.reason == ExclusionReason::Common)
                .map(|part| part.span)
                .collect(),
            language: language.map(str::to_owned),
            topic_blind,
            ..Case::default()
        }
    }

    pub fn named(&self, title: String, group: Group, language: Option<&str>, topic_blind: bool) -> NamedCase {
        let name = |sample: &&NamedProse| sample.name.to_owned();
        NamedCase {
            title,
            case: Case { group: Some(group), ..self.case(language, topic_blind) },
            known: self.known.iter().map(name).collect(),
            questioned: name(&self.questioned),
            reference: Vec::new(),
        }
    }
}

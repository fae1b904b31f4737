//! Posts pooled by account.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::sample::{self, Parts, Sample};
use super::wording::count;
use super::{Account, CaseworkError, NamedCase};
use crate::Verifier;
use crate::style::{MINIMUM, cohort};
use crate::text::{
    ExclusionReason, Language, Notice, Prose, borrowed, leave_out_repeats, prepare_reference, screen,
};

/// The most accounts, with or without enough text, that a job takes.
const MOST_ACCOUNTS: usize = 100_000;

/// Accounts, and how to compare them.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub struct Accounts {
    /// The accounts.
    pub accounts: Vec<Account>,
    /// The ISO 639-1 code of the language whose accounts are compared; by default the commonest.
    #[serde(default)]
    pub language: Option<String>,
    /// Use only features that carry no content words.
    #[serde(default)]
    pub topic_blind: bool,
}

/// What became of one account.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(target_arch = "wasm32", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct AccountSummary {
    /// The account's name.
    pub name: String,
    /// How many posts it has.
    pub posts: usize,
    /// How many of its words were compared.
    pub words: usize,
    /// Why it was compared with nothing, if so.
    pub refusal: Option<Notice>,
}

/// Accounts as the engine reads them.
pub(super) struct Crowd<'a> {
    given: &'a Accounts,
    samples: Vec<Sample<'a>>,
    /// A text that was read with them, as if by one more writer.
    pub outsider: Option<Sample<'a>>,
    pub language: Option<Language>,
    /// The index and the prose of each account that can be compared, longest first.
    pub usable: Vec<(usize, Prose)>,
    pub summaries: Vec<AccountSummary>,
    pub notices: Vec<Notice>,
}

impl<'a> Crowd<'a> {
    pub fn read(
        verifier: &Verifier,
        given: &'a Accounts,
        outsider: Option<&str>,
    ) -> Result<Self, CaseworkError> {
        CaseworkError::check_limit("accounts", given.accounts.len(), MOST_ACCOUNTS)?;
        let mut replies = 0;
        let pooled =
            given.accounts.iter().map(|account| (account.name.as_str(), pool(&account.posts, &mut replies)));
        let texts = pooled.chain(outsider.map(|text| ("The questioned text", text.to_owned())));
        let writers: Vec<_> = texts.map(|text| vec![text]).collect();
        let mut samples: Vec<Sample> = sample::read(&writers)?.into_iter().flatten().collect();
        let outsider = outsider.and_then(|_| samples.pop());
        // The questioned text sets the language where it can.
        let language = match sample::language(verifier, given.language.as_deref(), outsider.iter())? {
            None => sample::language(verifier, None, samples.iter())?,
            found => found,
        };

        let (mut usable, mut summaries) = (Vec::new(), Vec::new());
        for (index, (account, sample)) in given.accounts.iter().zip(&samples).enumerate() {
            let prepared =
                prepare(verifier, sample, "This account", language, MINIMUM.known.max(MINIMUM.questioned));
            let words = prepared.as_ref().map_or(0, Prose::words);
            let refusal = prepared.map(|prose| usable.push((index, prose))).err();
            summaries.push(AccountSummary {
                name: account.name.clone(),
                posts: account.posts.len(),
                words,
                refusal,
            });
        }
        // By content too, so that the order of a table's rows does not decide which text is the known one.
        usable.sort_by(|(_, one), (_, other)| {
            (Reverse(one.words()), one.text()).cmp(&(Reverse(other.words()), other.text()))
        });
        let notices = notices(replies, &samples);
        Ok(Self { given, samples, outsider, language, usable, summaries, notices })
    }

    /// The places in [`Self::usable`] of the reference texts for a comparison of the accounts at `own`.
    pub fn references(&self, own: &[usize]) -> impl Iterator<Item = usize> {
        cohort(self.usable.len()).into_iter().filter(|place| !own.contains(place))
    }

    /// An account's place in [`Self::usable`].
    pub fn place_of(&self, account: usize) -> Result<usize, CaseworkError> {
        self.usable.iter().position(|&(index, _)| index == account).ok_or(CaseworkError::NoSuchCase(account))
    }

    pub fn sample_at(&self, place: usize) -> &Sample<'a> {
        &self.samples[self.usable[place].0]
    }

    /// The case of `questioned` against the first account of `own`.
    pub fn case(&self, title: String, own: &[usize], questioned: &Sample) -> NamedCase {
        let reference = self.references(own).map(|place| self.sample_at(place)).collect();
        let parts = Parts { known: vec![self.sample_at(own[0])], questioned, reference };
        parts.named(title, self.language.as_ref().map(Language::code), self.given.topic_blind)
    }
}

/// Joins posts without their quoted replies. Each is searched alone, since a reply can run to a post's end.
fn pool(posts: &[String], replies: &mut usize) -> String {
    let mut own = Vec::new();
    for post in posts {
        let mut start = 0;
        for (quoted, _) in
            borrowed(post).into_iter().filter(|&(_, reason)| reason == ExclusionReason::Quotation)
        {
            own.push(post[start..quoted.start].trim());
            start = quoted.end;
        }
        *replies += usize::from(start > 0);
        own.push(post[start..].trim());
    }
    own.retain(|part| !part.is_empty());
    own.join("\n\n")
}

/// One text, ready to stand on either side of a case or among its reference texts.
pub(super) fn prepare(
    verifier: &Verifier,
    sample: &Sample,
    label: &str,
    language: Option<Language>,
    fewest_words: usize,
) -> Result<Prose, Notice> {
    let mut prose = sample.prose.clone();
    let prepared = match language {
        Some(language) => prepare_reference(prose, label, language),
        None => screen(&mut prose, label, &verifier.languages(), None).map(|_| prose),
    };
    let words = match prepared {
        Ok(prose) if prose.words() >= fewest_words && language.is_some() => return Ok(prose),
        Ok(prose) => prose.words(),
        Err(fault) if fault.code == "too-short" => {
            let mut prose = sample.prose.clone();
            leave_out_repeats([&mut prose]);
            prose.words()
        }
        Err(fault) => return Err(fault),
    };
    let copied = match sample.prose.left_out(ExclusionReason::Common) {
        0 => String::new(),
        words => format!(" Left out, since another text here has them too: {}.", count(words, "word")),
    };
    let message = format!(
        "{label} has {} of its own, and needs at least {fewest_words}.{copied}",
        count(words, "word")
    );
    Err(Notice::new("too-short", message))
}

fn notices(replies: usize, samples: &[Sample]) -> Vec<Notice> {
    let quoted = format!("Left out quoted replies in {}.", count(replies, "post"));
    let quoted = (replies > 0).then(|| Notice::new("quotations", quoted));
    quoted.into_iter().chain(sample::common_notice(samples.iter(), "account")).collect()
}

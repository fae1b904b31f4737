//! Posts pooled by account.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::sample::{self, NamedProse, Parts};
use super::wording::{agree, count};
use super::{Account, CaseworkError, NamedCase, copies, links};
use crate::GroupKind;
use crate::cohort::Member;
use crate::cohort::members::{chosen, to_group};
use crate::style::MINIMUM;
use crate::text::{
    ExclusionReason, Expected, Notice, Prose, Supported, grouped, hash_token, join_posts, leave_out_repeats,
    listed, prepare_reference, screen, words,
};

/// The most accounts, with or without enough text, that a job takes.
const MOST_ACCOUNTS: usize = 100_000;
/// The share of a job's time that reading the accounts takes, roughly.
pub(super) const READING: f64 = 0.3;

/// Accounts, and how to compare them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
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
    /// Which other accounts post the same text, if any.
    pub copied: Option<Notice>,
}

/// Accounts as the engine reads them.
pub(super) struct Crowd<'a> {
    given: &'a Accounts,
    samples: Vec<NamedProse<'a>>,
    /// A text that was read with them, as if by one more writer.
    pub outsider: Option<NamedProse<'a>>,
    pub language: Option<Expected>,
    /// The index and the prose of each account that can be compared, longest first.
    pub usable: Vec<(usize, Prose)>,
    pub summaries: Vec<AccountSummary>,
    pub notices: Vec<Notice>,
    /// Names the accounts whose posts were left out for being the outsider's text.
    pub set_aside: Option<Notice>,
}

impl<'a> Crowd<'a> {
    /// `progress` gets the share that is done.
    pub fn read(
        given: &'a Accounts,
        outsider: Option<&str>,
        progress: &mut dyn FnMut(f64),
    ) -> Result<Self, CaseworkError> {
        CaseworkError::check_limit("accounts", given.accounts.len(), MOST_ACCOUNTS)?;
        let posts = given.accounts.iter().flat_map(|account| &account.posts);
        sample::check_size(posts.map(String::as_str).chain(outsider))?;
        let aside = outsider.map(|text| copies::posts_of(text, &given.accounts)).unwrap_or_default();
        let pooled = given.accounts.iter().enumerate().map(|(index, account)| {
            progress(0.5 * index as f64 / given.accounts.len() as f64);
            let posts = account.posts.iter().enumerate().filter(|&(at, _)| !aside.contains(&(index, at)));
            (account.name.as_str(), pool(posts.map(|(_, post)| post.clone()).collect()))
        });
        let texts = pooled.chain(outsider.map(|text| ("The questioned text", text.to_owned())));
        let writers: Vec<_> = texts.map(|text| vec![text]).collect();
        let mut samples: Vec<NamedProse> = sample::read(&writers)?.into_iter().flatten().collect();
        let outsider = outsider.and_then(|_| samples.pop());
        // The questioned text sets the language where it can.
        let vote = |voters: &[NamedProse]| {
            sample::language(given.language.as_deref(), voters.iter().map(|voter| &voter.prose))
        };
        let language = match vote(outsider.as_slice())? {
            Some(found) if !found.is_chosen => Some(found),
            _ => vote(&samples)?,
        };

        let matches = copies::find(&Vec::from_iter(samples.iter().enumerate()), false);
        let (mut usable, mut summaries) = (Vec::new(), Vec::new());
        for (index, (account, sample)) in given.accounts.iter().zip(&samples).enumerate() {
            progress(0.8 + 0.2 * index as f64 / given.accounts.len() as f64);
            let prepared = prepare(sample, "This account", language, MINIMUM.known.max(MINIMUM.questioned));
            let words = prepared.as_ref().map_or(0, Prose::words);
            let refusal = prepared.map(|prose| usable.push((index, prose))).err();
            summaries.push(AccountSummary {
                name: account.name.clone(),
                posts: account.posts.len(),
                words,
                refusal,
                copied: matches[index].as_ref().map(|found| {
                    let found = found.describe(|other| format!("the posts of {}", samples[other].name));
                    Notice::new("copied", format!("Matching text: {found}"))
                }),
            });
        }
        usable.sort_by(|(_, one), (_, other)| links::longest_first(one, other));
        let set_aside = set_aside_notice(&aside, &given.accounts);
        let notices = notices(&samples, language);
        Ok(Self { given, samples, outsider, language, usable, summaries, notices, set_aside })
    }

    /// How a headline starts where accounts post the same text.
    pub fn copying(&self) -> String {
        match self.summaries.iter().filter(|summary| summary.copied.is_some()).count() {
            0 => String::new(),
            some => format!(
                "{} {} text that another has too. ",
                count(some, "account"),
                agree(some, "posts", "post")
            ),
        }
    }

    /// The accounts that can be compared, in their order.
    pub fn writers(&self) -> Vec<Member<'_>> {
        self.usable.iter().map(|(_, prose)| Member::of(prose)).collect()
    }

    /// Which accounts a headline speaks of, and how many it does not.
    pub fn scope(&self) -> String {
        let language =
            self.language.map_or(String::new(), |expected| format!(" in {}", expected.language.name()));
        let left_out = self.summaries.len() - self.usable.len();
        let refusals = self.summaries.iter().filter_map(|summary| summary.refusal.as_ref());
        let foreign = refusals.filter(|refusal| refusal.code == "unsupported-language").count();
        let rest = match (left_out, foreign) {
            (0, _) => String::new(),
            (_, 0) => format!("; left out: {}", grouped(left_out)),
            _ => {
                format!("; left out: {}, {} of them for their language", grouped(left_out), grouped(foreign))
            }
        };
        format!("Compared: {}{language}{rest}.", count(self.usable.len(), "account"))
    }

    /// An account's place in [`Self::usable`].
    pub fn place_of(&self, account: usize) -> Result<usize, CaseworkError> {
        self.usable.iter().position(|&(index, _)| index == account).ok_or(CaseworkError::NoSuchCase(account))
    }

    pub fn sample_at(&self, place: usize) -> &NamedProse<'a> {
        &self.samples[self.usable[place].0]
    }

    /// The case of `questioned` against the account at `known`. `other` is the questioned account's place, if any.
    pub fn case(
        &self,
        title: String,
        known: usize,
        other: Option<usize>,
        questioned: &NamedProse,
    ) -> NamedCase {
        let (members, numbers) = chosen(&self.writers());
        let group =
            to_group(GroupKind::Accounts, &members, [numbers[known], other.and_then(|place| numbers[place])]);
        let language = self.language.as_ref().map(|expected| expected.language.code());
        Parts { known: vec![self.sample_at(known)], questioned }.named(
            title,
            group,
            language,
            self.given.topic_blind,
        )
    }
}

/// Joins posts in an order that depends on their content alone, and mixes their subjects.
pub(super) fn pool(mut posts: Vec<String>) -> String {
    // By what remains of each, so that markup and quoted replies do not move a post.
    posts.sort_by_cached_key(|post| {
        let kept = Prose::new(post).kept();
        (hash_token(&kept), kept)
    });
    join_posts(&posts)
}

/// One text, ready to stand on either side of a case or among its reference texts.
pub(super) fn prepare(
    sample: &NamedProse,
    label: &str,
    language: Option<Expected>,
    fewest_words: usize,
) -> Result<Prose, Notice> {
    let mut prose = sample.prose.clone();
    let prepared = match language {
        Some(language) => prepare_reference(prose, label, language),
        None => screen(&mut prose, label, Supported::Any, None).map(|_| prose),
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

fn set_aside_notice(posts: &FxHashSet<(usize, usize)>, accounts: &[Account]) -> Option<Notice> {
    const MOST_NAMED: usize = 8;
    let mut names: Vec<&str> = posts.iter().map(|&(account, _)| accounts[account].name.as_str()).collect();
    names.sort_unstable();
    names.dedup();
    if names.len() > MOST_NAMED {
        names.splice(MOST_NAMED.., ["others"]);
    }
    let message = format!(
        "The questioned text is itself in the table, under {}. The accounts are ranked with {} set aside.",
        listed(&names),
        count(posts.len(), "such post")
    );
    (!posts.is_empty()).then(|| Notice::new("questioned-in-table", message))
}

fn notices(samples: &[NamedProse], language: Option<Expected>) -> Vec<Notice> {
    let quoted: usize = samples.iter().map(|sample| sample.prose.left_out(ExclusionReason::Quotation)).sum();
    let quoted = (quoted > 0)
        .then(|| Notice::new("quotations", format!("Left out quoted replies: {}.", words(quoted))));
    let common = sample::common_notice(samples.iter(), "account");
    [sample::overridden_notice(language), quoted, common].into_iter().flatten().collect()
}

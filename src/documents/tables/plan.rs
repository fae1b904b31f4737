//! Which columns hold a post's account and its text.

use std::cmp::Reverse;

use super::names::{self, ADDRESSES, AUTHORS, BODIES, IDS, STAMPS, TEXTS};
use super::screen::Screen;
use super::survey::Survey;
use super::{Columns, TableError};

/// The columns for each purpose. A row's first that is filled counts.
pub(super) struct Plan {
    pub texts: Vec<usize>,
    pub names: Vec<usize>,
    pub ids: Vec<usize>,
    pub addresses: Vec<usize>,
    pub stamps: Vec<usize>,
    pub screen: Screen,
}

impl Plan {
    pub fn new(survey: &Survey, chosen: &Columns) -> Result<Self, TableError> {
        let (name, text) = (author(survey, chosen)?, text(survey, chosen)?);
        if name == text {
            return Err(TableError::SameColumn(survey.columns[name].name.clone()));
        }
        let with_others = |first: usize, others: Vec<usize>| {
            let stands_in = |&other: &usize| survey.columns[other].stands_in_for(&survey.columns[first]);
            Vec::from_iter([first].into_iter().chain(others.into_iter().filter(stands_in)))
        };
        let unchosen = Columns::default();
        let mut plan = Self {
            texts: vec![text],
            names: vec![name],
            ids: Vec::new(),
            addresses: Vec::new(),
            stamps: survey.named(STAMPS),
            screen: Screen::new(survey),
        };
        if self::text(survey, &unchosen) == Ok(text) {
            plan.texts = with_others(text, survey.named(BODIES));
        }
        // Whoever chooses another column, such as an address, wants the posts pooled by that.
        if author(survey, &unchosen) == Ok(name) {
            plan.ids = ids(survey).first().map(|&first| with_others(first, ids(survey))).unwrap_or_default();
            plan.names = with_others(name, survey.named(AUTHORS));
            plan.names.retain(|place| !plan.ids.contains(place));
            plan.addresses = survey.named(ADDRESSES);
        }
        Ok(plan)
    }
}

/// Slack's `user` is an id, and so is the `author` beside WordPress's `author_name`.
fn ids(survey: &Survey) -> Vec<usize> {
    let mut ids = survey.named(IDS);
    ids.extend(survey.named("user").into_iter().filter(|_| survey.has("ts")));
    let is_number = |&at: &usize| survey.columns[at].lettered == 0;
    ids.extend(
        survey
            .named("author user")
            .into_iter()
            .filter(is_number)
            .filter(|_| survey.has("authorname username")),
    );
    // An `account_id` may be the whole forum's, and a `uid` the post's.
    let names = survey.named(AUTHORS).first().map(|&at| survey.columns[at].variety());
    ids.retain(|&at| {
        let column = &survey.columns[at];
        let is_unlike = |names: usize| column.variety() * 2 < names || column.variety() > names * 10;
        column.filled > 0 && !(names::lists("accountid uid", &column.plain) && names.is_some_and(is_unlike))
    });
    ids
}

pub(super) fn author(survey: &Survey, chosen: &Columns) -> Result<usize, TableError> {
    if let Some(name) = &chosen.author {
        return find(survey, name);
    }
    let ids = ids(survey);
    let mut names = survey.named(AUTHORS);
    // In Slack only bots have a `username`, and in phpBB only guests a `post_username`.
    let is_for_others =
        |at: usize| ids.first().is_some_and(|&id| survey.columns[at].stands_in_for(&survey.columns[id]));
    let is_guests = |at: usize| survey.columns[at].plain == "postusername" && !ids.is_empty();
    names.retain(|&at| !ids.contains(&at) && survey.columns[at].filled > 0 && !is_guests(at));
    let (own, others): (Vec<usize>, Vec<usize>) =
        names.into_iter().partition(|&at| !is_for_others(at) || survey.has("dccreator"));
    let bare = survey.named("name").into_iter().filter(|&at| survey.columns[at].filled > 0);
    let mut found =
        own.into_iter().chain(ids.iter().copied()).chain(others).chain(bare).chain(survey.named(AUTHORS));
    found.next().ok_or_else(|| TableError::ColumnNeeded { role: "author", columns: survey.names() })
}

pub(super) fn text(survey: &Survey, chosen: &Columns) -> Result<usize, TableError> {
    if let Some(name) = &chosen.text {
        return find(survey, name);
    }
    let words = |at: usize| survey.columns[at].words;
    let mut named = survey.named(TEXTS);
    named.sort_by_key(|&at| survey.columns[at].lettered == 0);
    let mut others: Vec<usize> = (0..survey.columns.len()).filter(|at| !named.contains(at)).collect();
    others.retain(|&at| {
        let column = &survey.columns[at];
        column.is_prose() && !names::is_about_a_post(&column.plain) && !names::is_author(&column.plain)
    });
    others.sort_by_key(|&at| Reverse(words(at)));
    // The likeliest name wins unless it holds a number or a label, as `post` and `content` may.
    let most = named.iter().map(|&at| words(at)).max().unwrap_or(0);
    let by_name = named.iter().copied().find(|&at| words(at) * 3 >= most);
    let found = match (by_name, others.first().copied()) {
        (Some(named), Some(other)) if words(other) <= 4 * words(named) => Some(named),
        (named, Some(other)) => {
            let stands_out = others.get(1).is_none_or(|&next| words(other) > 3 * words(next));
            let is_hinted = names::hints_at_text(&survey.columns[other].plain);
            let has_rival = named.is_some_and(|named| survey.columns[named].is_prose());
            (stands_out && (is_hinted || !has_rival)).then_some(other)
        }
        (named, None) => named,
    };
    found.ok_or_else(|| TableError::ColumnNeeded { role: "text", columns: survey.names() })
}

fn find(survey: &Survey, name: &str) -> Result<usize, TableError> {
    let columns = survey.names();
    let in_any_case =
        || columns.iter().position(|column| column.to_lowercase() == name.trim().to_lowercase());
    let found = columns.iter().position(|column| column == name).or_else(in_any_case);
    found.ok_or_else(|| TableError::NoSuchColumn { name: name.to_owned(), columns })
}
